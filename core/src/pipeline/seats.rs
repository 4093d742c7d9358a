//! The observers of a game, and how to find the few who are near an event.

use std::sync::Arc;

use super::Pipeline;
use crate::ids::ThingId;
use crate::state::{State, flag};

/// An observer of a game: a character, and the pipeline through which they act and perceive.
#[derive(Clone)]
pub struct Seat {
    /// Its position among the seats of its game.
    pub number: usize,
    /// The character.
    pub actor: ThingId,
    /// Their pipeline.
    pub pipeline: Arc<Pipeline>,
}

/// All the seats of a game, in order.
#[derive(Clone, Default)]
pub struct Seats {
    list: Vec<Seat>,
    /// Sorted.
    by_actor: Vec<(ThingId, usize)>,
}

impl std::ops::Deref for Seats {
    type Target = [Seat];

    #[inline]
    fn deref(&self) -> &[Seat] {
        &self.list
    }
}

impl Seats {
    /// Fills a seat that exists, or the one after the last.
    pub(crate) fn set(&mut self, seat: Seat) {
        let (number, key) = (seat.number, (seat.actor, seat.number));
        for old in self.list.splice(number..self.list.len().min(number + 1), [seat]) {
            self.by_actor.retain(|&entry| entry != (old.actor, number));
        }
        self.by_actor.insert(self.by_actor.partition_point(|&entry| entry < key), key);
    }

    /// The seats that a character has.
    #[inline]
    pub fn of(&self, actor: ThingId) -> impl Iterator<Item = &Seat> {
        let from = &self.by_actor[self.by_actor.partition_point(|entry| entry.0 < actor)..];
        from.iter().take_while(move |entry| entry.0 == actor).map(|entry| &self.list[entry.1])
    }

    /// Adds the number of every seat that might perceive `thing`, and perhaps others. It searches
    /// the room or the seats, whichever is less work.
    pub(crate) fn near(&self, state: &State, thing: ThingId, found: &mut impl Extend<usize>) {
        let path = || std::iter::once(thing).chain(state.ancestors(thing));
        let shared = |id: ThingId| state.thing(id).is(flag::SHARED | flag::DIRECTION);
        let mut budget = self.len().saturating_sub(1);
        let mut search = |root: ThingId| {
            std::iter::once(root).chain(state.descendants(root, |_| true)).all(|inside| {
                found.extend(self.of(inside).map(|seat| seat.number));
                budget.checked_sub(1).map(|left| budget = left).is_some()
            })
        };
        let elsewhere = |search: &mut dyn FnMut(ThingId) -> bool| {
            let links = state.all_links();
            let mut rooms = links.iter().filter(|link| path().any(|id| id == link.via));
            !state.thing(thing).is(flag::DIRECTION) && rooms.all(|link| search(link.room))
        };
        let complete = self.len() > 1
            && search(path().last().unwrap_or(thing))
            && (!path().any(shared) || elsewhere(&mut search));
        if !complete {
            found.extend(0..self.len());
        }
    }
}
