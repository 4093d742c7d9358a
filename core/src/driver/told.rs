//! The seats that have been told something in this step, so that the others cost nothing.

use crate::message::Events;

#[derive(Default)]
pub(super) struct Told {
    /// Both are sorted.
    all: Vec<usize>,
    latest: Vec<usize>,
}

impl Told {
    /// Notes the seats that noticed any of `events`, and gives them.
    pub fn add(&mut self, events: &Events) -> &[usize] {
        self.latest.clear();
        for event in &events.list {
            for witness in &events.witnesses[event.witnesses.range()] {
                if self.latest.last() != Some(&witness.seat) {
                    self.latest.push(witness.seat);
                }
            }
        }
        settle(&mut self.latest);
        self.all.extend_from_slice(&self.latest);
        settle(&mut self.all);
        &self.latest
    }

    pub fn all(&self) -> &[usize] {
        &self.all
    }

    pub fn drain(&mut self) -> impl Iterator<Item = usize> {
        self.all.drain(..)
    }
}

fn settle(seats: &mut Vec<usize>) {
    if seats.len() > 1 {
        seats.sort_unstable();
        seats.dedup();
    }
}
