//! What happened, and who was there to notice. Events hold no prose.

use super::Layout;
use crate::ids::{ActionId, Concept, MessageId, Span, ThingId};
use crate::limits::ROLES;
use crate::perception::{Look, Senses};

/// All that has happened since the observers were last told.
#[derive(Clone, Debug, Default)]
pub struct Events {
    /// In order.
    pub list: Vec<Event>,
    /// The values that events mention.
    pub data: Vec<Datum>,
    /// Who noticed each.
    pub witnesses: Vec<Witness>,
    /// How things looked to witnesses whose filters change that.
    pub looks: Vec<Look>,
    /// For each seat, how those whom it gave orders in this line last looked to it. Out of sight
    /// they go on being called that, whatever they put on or take off.
    pub addressees: Vec<(usize, ThingId, Look)>,
    /// Words that were typed, for [`Datum::Words`].
    pub quotes: String,
    /// What could be done now, for [`Happening::Possibilities`].
    pub acts: Vec<Act>,
    /// The names of the rules that applied, for traces.
    pub fired: Vec<crate::ids::RuleId>,
}

/// One thing that happened.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// What it was.
    pub happening: Happening,
    /// Its values in [`Events::data`].
    pub data: Span,
    /// Its entries in [`Events::witnesses`], in the order of their seats.
    pub witnesses: Span,
    /// Whose speech it holds, if anyone's.
    pub speaker: ThingId,
    /// Whether it happened as time passed, after the command.
    pub later: bool,
}

impl Event {
    /// An event with no values and no witnesses.
    pub fn new(happening: Happening) -> Self {
        let (data, witnesses, speaker) = Default::default();
        Self { happening, data, witnesses, speaker, later: false }
    }
}

/// The sorts of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// Something with a message of its own. The data are the message's values.
    Told(MessageId, Layout),
    /// The witness takes in where they are.
    Surroundings,
    /// The same, in passing, where they have been before.
    Glance,
    /// The witness takes in what the one datum holds or carries.
    Contents,
    /// Which thing should fill a role? The data are the actor and then the options.
    Which(ActionId, usize),
    /// What should fill a role? The data are the actor and then all roles, unfilled ones as nothing.
    What(ActionId, usize),
    /// The witness could do any of [`Events::acts`].
    Possibilities,
    /// What follows is a separate text.
    Section,
}

/// A value that an event mentions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Datum {
    /// A thing.
    Thing(ThingId),
    /// A number, or a truth as one or zero.
    Number(i32),
    /// The value of a property with named choices.
    Concept(Concept),
    /// Typed words, in [`Events::quotes`].
    Words(Span),
}

impl Datum {
    /// The thing that it is, or else nothing.
    #[inline]
    pub fn thing(&self) -> ThingId {
        if let Self::Thing(thing) = *self { thing } else { ThingId::NOTHING }
    }
}

/// One observer's share in an event, settled when it happened.
#[derive(Clone, Copy, Debug)]
pub struct Witness {
    /// The number of their seat.
    pub seat: usize,
    /// Bit `n` is set if they could not make out the `n`th datum.
    pub unseen: u16,
    /// The share of its spoken words, out of 100, that they caught.
    pub caught: u8,
    /// What their senses were like.
    pub senses: Senses,
    /// How each datum looked to them, in [`Events::looks`], unless all looked as they are.
    pub looks: Span,
}

impl Witness {
    /// One who missed nothing.
    pub fn new(seat: usize, senses: Senses) -> Self {
        Self { seat, unseen: 0, caught: 100, senses, looks: Span::default() }
    }
}

/// An action with all its roles filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    /// What to do.
    pub action: ActionId,
    /// The things, in the order of the action's roles.
    pub things: [ThingId; ROLES],
}

impl Events {
    /// Forgets everything but the addressees, who last for the whole line.
    pub fn clear(&mut self) {
        self.list.clear();
        self.data.clear();
        self.witnesses.clear();
        self.looks.clear();
        self.quotes.clear();
        self.acts.clear();
        self.fired.clear();
    }

    /// Adds an event that some witnesses notice. They must be in the order of their seats.
    pub fn tell(
        &mut self,
        witnesses: impl IntoIterator<Item = Witness>,
        happening: Happening,
        data: impl IntoIterator<Item = Datum>,
    ) {
        let (start, first) = (self.data.len(), self.witnesses.len());
        self.data.extend(data);
        witnesses.into_iter().for_each(|witness| self.witnesses.push(witness));
        let (data, witnesses) =
            (Span::new(start, self.data.len()), Span::new(first, self.witnesses.len()));
        if !witnesses.is_empty() {
            self.list.push(Event { data, witnesses, ..Event::new(happening) });
        }
    }

    /// Keeps typed words for an event to mention.
    pub fn quote(&mut self, words: &str) -> Datum {
        Datum::Words(Span::append(&mut self.quotes, words))
    }

    /// The events that a seat noticed, each with its data.
    pub fn noticed_by(
        &self,
        seat: usize,
    ) -> impl Iterator<Item = (&Event, &[Datum], &Witness)> + Clone {
        self.list.iter().filter_map(move |event| {
            Some((event, &self.data[event.data.range()], self.witness(event, seat)?))
        })
    }

    /// A seat's share in an event, if it has one.
    #[inline]
    pub fn witness(&self, event: &Event, seat: usize) -> Option<&Witness> {
        let witnesses = &self.witnesses[event.witnesses.range()];
        match witnesses {
            [only] => Some(only).filter(|only| only.seat == seat),
            _ => witnesses.get(witnesses.binary_search_by_key(&seat, |it| it.seat).ok()?),
        }
    }
}
