//! Joins events that differ in one thing: "Alice and Bob go north".

use std::iter::Peekable;

use wordglass_core::message::{Arg, Datum, Event, Events, Witness};

use super::Viewer;

type Noticed<'e> = (&'e Event, &'e [Datum], &'e Witness);

impl Viewer<'_, '_> {
    /// Takes in the like events that follow one. Gives the value in which they differ, as a list.
    pub fn join<'e>(
        &mut self,
        events: &Events,
        (event, data, witness): Noticed<'e>,
        rest: &mut Peekable<impl Iterator<Item = Noticed<'e>>>,
    ) -> Option<(usize, Arg)> {
        let mut varying = None;
        self.work.things.clear();
        // Two speakers may be heard differently, so their words are told apart.
        let alike = |(other, _, seen): &Noticed<'_>| {
            (other.happening, other.later, other.speaker)
                == (event.happening, event.later, event.speaker)
                && seen.unseen | witness.unseen == 0
        };
        while let Some(&(_, next, seen)) = rest.peek().filter(|next| alike(next))
            && let Some(place) = sole_difference(data, next, &events.quotes)
            && *varying.get_or_insert(place) == place
        {
            self.note_looks(next, &events.looks[seen.looks.range()]);
            self.work.things.push(next[place].thing());
            rest.next();
        }
        self.work.things.insert(0, data[varying?].thing());
        self.work.things.sort_by_key(|&thing| thing != self.perception.observer);
        varying.map(|place| (place, self.list()))
    }
}

/// The position of the one thing in which two lists of values differ.
fn sole_difference(a: &[Datum], b: &[Datum], quotes: &str) -> Option<usize> {
    let differ = |&index: &usize| match (a[index], b[index]) {
        (Datum::Words(first), Datum::Words(second)) => {
            quotes[first.range()] != quotes[second.range()]
        }
        (first, second) => first != second,
    };
    let mut differences = (0..a.len().min(b.len())).filter(differ);
    let things = |&index: &usize| a[index].thing().exists() && b[index].thing().exists();
    differences.next().filter(things).filter(|_| differences.next().is_none())
}
