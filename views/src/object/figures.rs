//! How things appear to the observer, singly and in lists.

use wordglass_core::message::{Arg, Datum, Figure, Notice, Witness, Wording};
use wordglass_core::state::flag;
use wordglass_core::world::Manner;
use wordglass_core::{Id, Look, Namesakes, Span, State, ThingId};

use super::Viewer;

/// How many places deep a name is qualified: "the coin in the box on the table" is two.
const PLACES: usize = 3;

/// Buffers that are reused from one account to the next.
#[derive(Default)]
pub struct Work {
    /// The things to be listed.
    pub things: Vec<ThingId>,
    /// The things in a room that have no sentence of their own.
    pub undescribed: Vec<ThingId>,
    /// For each thing, the account that last had a figure for it, and that figure.
    figures: Vec<(u64, u32)>,
    account: u64,
    /// How the things in the event at hand looked then.
    looks: rustc_hash::FxHashMap<ThingId, Look>,
    namesakes: Namesakes,
    /// The things that have a namesake in another place, sorted.
    scattered: Vec<ThingId>,
}

impl Work {
    /// Starts an account.
    #[inline]
    pub fn turn_to(&mut self, state: &State) {
        self.figures.resize(self.figures.len().max(state.things().len() + 1), (0, 0));
        self.forget_figures();
    }

    fn forget_figures(&mut self) {
        self.account += 1;
    }
}

impl Viewer<'_, '_> {
    /// Goes back to how things looked when an event happened.
    #[inline]
    pub fn recall(&mut self, witness: &Witness) {
        let veiled = std::mem::replace(&mut self.veiled, witness.senses.veiled);
        if veiled != self.veiled || !witness.looks.is_empty() || !self.work.looks.is_empty() {
            self.work.looks.clear();
            self.work.forget_figures();
        }
        let now = self.perception.senses;
        self.is_plain = self.veiled == 0
            && !now.guises
            && witness.looks.is_empty()
            && self.addressees.is_empty();
    }

    /// Whoever asks about some things has them in sight, even if the observer has not.
    pub fn see_through_another(&mut self, things: &[ThingId]) {
        for &thing in things.iter().filter(|_| self.perception.senses.guises) {
            let look = Look { veiled: self.veiled, ..self.perception.look_if(true, thing) };
            self.work.looks.insert(thing, look);
        }
    }

    /// Adds the looks that the things in an event had.
    #[inline]
    pub fn note_looks(&mut self, data: &[Datum], looks: &[Look]) {
        for (datum, &look) in data.iter().zip(looks) {
            self.is_plain = false;
            if let Datum::Thing(thing) = *datum {
                self.work.looks.entry(thing).or_insert(look);
            }
        }
    }

    #[inline(always)]
    pub fn look(&self, thing: ThingId) -> Look {
        if self.is_plain { Look::of(self.scene.state.thing(thing)) } else { self.guise(thing) }
    }

    #[inline(never)]
    fn guise(&self, thing: ThingId) -> Look {
        let seat = self.scene.viewer.map_or(0, |seat| seat.number);
        let addressed = self.addressees.iter().find(|own| (own.0, own.1) == (seat, thing));
        let addressed = addressed.filter(|_| !self.perception.perceives(thing)).map(|own| own.2);
        let earlier = addressed.or_else(|| self.work.looks.get(&thing).copied());
        earlier.unwrap_or_else(|| Look { veiled: self.veiled, ..self.perception.look(thing) })
    }

    #[inline(always)]
    pub fn describe(&mut self, thing: ThingId) -> Figure {
        let (world, look) = (self.scene.world, self.look(thing));
        let manner = look.manner(world).with(Manner::READER, thing == self.perception.observer);
        let label = look
            .label(&self.scene, thing)
            .map_or_else(Span::default, |label| Span::append(&mut self.account.quotes, label));
        Figure {
            thing,
            noun: look.name(world).noun,
            adjectives: look.adjectives(world),
            wording: Wording { manner, ..Wording::default() },
            label,
            place: None,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, figure: Figure) -> u32 {
        let number = self.account.figures.len() as u32;
        self.account.figures.push(figure);
        number
    }

    /// A figure with no name, such as "someone".
    pub fn blank(&mut self, manner: Manner) -> u32 {
        self.add(Figure { wording: Wording { manner, ..Wording::default() }, ..Figure::default() })
    }

    /// The figure that all mentions of a thing share.
    #[inline(always)]
    pub fn figure(&mut self, thing: ThingId) -> u32 {
        match self.work.figures[thing.index()] {
            (account, figure) if account == self.work.account => figure,
            _ => self.new_figure(thing),
        }
    }

    #[inline(never)]
    fn new_figure(&mut self, thing: ThingId) -> u32 {
        let figure = self.describe(thing);
        let number = self.add(figure);
        self.work.figures[thing.index()] = (self.work.account, number);
        number
    }

    #[inline]
    pub fn one(&mut self, thing: ThingId) -> Arg {
        let figure = self.figure(thing);
        self.account.mention(figure)
    }

    /// Mentions [`Work::things`], counting together those that look alike.
    pub fn list(&mut self) -> Arg {
        if let [only] = self.work.things[..] {
            return self.one(only);
        }
        let start = self.account.mentions.len();
        self.work.namesakes.clear();
        for index in 0..self.work.things.len() {
            let (thing, next) = (self.work.things[index], self.account.mentions.len());
            let look = self.look(thing);
            match *self.work.namesakes.entry(&self.perception, thing, look).get_or_insert(next) {
                mention if mention < next => self.account.mentions[mention].count += 1,
                _ => _ = self.one(thing),
            }
        }
        Arg::Things(Span::new(start, self.account.mentions.len()))
    }

    /// Notes which of `things` need a place to be told apart.
    pub fn find_namesakes(&mut self, things: &[ThingId]) {
        let Work { namesakes, scattered, .. } = &mut *self.work;
        let parent = |index: usize| self.scene.state.thing(things[index]).parent;
        scattered.clear();
        if !namesakes.are_among(&self.perception, things.iter().copied()) {
            return;
        }
        namesakes.clear();
        // A group's number is the position of its first member until it turns out to be scattered.
        let mut any = false;
        for (index, &thing) in things.iter().enumerate() {
            let first = namesakes
                .entry(&self.perception, thing, self.perception.look(thing))
                .get_or_insert(index);
            if *first < index && parent(*first) != parent(index) {
                (*first, any) = (usize::MAX, true);
            }
        }
        if any {
            scattered.extend(things.iter().filter(|&&thing| {
                *namesakes.entry(&self.perception, thing, self.perception.look(thing))
                    == Some(usize::MAX)
            }));
            scattered.sort_unstable();
        }
    }

    /// The figure of a thing, with its place if it has a namesake elsewhere.
    #[inline(always)]
    pub fn told_apart(&mut self, thing: ThingId, depth: usize) -> u32 {
        if self.work.scattered.is_empty() { self.figure(thing) } else { self.placed(thing, depth) }
    }

    fn placed(&mut self, thing: ThingId, depth: usize) -> u32 {
        match self.place_of(thing, depth) {
            Some(place) => {
                let figure = Figure { place: Some(place), ..self.describe(thing) };
                self.add(figure)
            }
            None => self.figure(thing),
        }
    }

    #[inline]
    pub fn place_of(&mut self, thing: ThingId, depth: usize) -> Option<(Notice, u32)> {
        self.work.scattered.binary_search(&thing).ok().filter(|_| depth < PLACES)?;
        let parent = self.scene.state.thing(thing).parent;
        let link = match self.scene.state.thing(parent) {
            // An owner who needs a place of their own cannot stand in the possessive.
            holder
                if holder.is(flag::ANIMATE)
                    && self.work.scattered.binary_search(&parent).is_ok() =>
            {
                Notice::NameOn
            }
            holder if holder.is(flag::ANIMATE) => Notice::NameOwned,
            holder
                if holder.is(flag::SUPPORTER) || self.scene.state.thing(thing).is(flag::PART) =>
            {
                Notice::NameOn
            }
            _ => Notice::NameIn,
        };
        // The far side of a door is not perceived, and must not be named.
        let known = self.perception.perceives(parent) || !self.perception.perceives(thing);
        known.then(|| (link, self.told_apart(parent, depth + 1)))
    }
}
