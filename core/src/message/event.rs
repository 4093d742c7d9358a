//! What happened, and who was there to notice. Events hold no prose.

use super::Layout;
use crate::ids::{ActionId, Concept, MessageId, Span, ThingId};
use crate::limits::ROLES;
use crate::perception::Senses;

/// All that has happened since the observers were last told.
#[derive(Clone, Debug, Default)]
pub struct Events {
    /// In order.
    pub list: Vec<Event>,
    /// The values that events mention.
    pub data: Vec<Datum>,
    /// Who noticed each.
    pub witnesses: Vec<Witness>,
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
    /// Its entries in [`Events::witnesses`].
    pub witnesses: Span,
}

/// The sorts of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// Something with a message of its own. The data are the message's values.
    Told(MessageId, Layout),
    /// The witness takes in where they are.
    Surroundings,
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

/// One observer's share in an event, settled when it happened.
#[derive(Clone, Copy, Debug)]
pub struct Witness {
    /// Who noticed.
    pub observer: ThingId,
    /// Bit `n` is set if they could not make out the `n`th datum.
    pub unseen: u16,
    /// What their senses were like.
    pub senses: Senses,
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
    /// Forgets everything.
    pub fn clear(&mut self) {
        self.list.clear();
        self.data.clear();
        self.witnesses.clear();
        self.quotes.clear();
        self.acts.clear();
        self.fired.clear();
    }

    /// Adds an event that one observer notices in full.
    pub fn tell(
        &mut self,
        observer: ThingId,
        senses: Senses,
        happening: Happening,
        data: impl IntoIterator<Item = Datum>,
    ) {
        let start = self.data.len();
        self.data.extend(data);
        self.witnesses.push(Witness { observer, unseen: 0, senses });
        self.list.push(Event {
            happening,
            data: Span::new(start, self.data.len()),
            witnesses: Span::new(self.witnesses.len() - 1, self.witnesses.len()),
        });
    }

    /// Keeps typed words for an event to mention.
    pub fn quote(&mut self, words: &str) -> Datum {
        Datum::Words(Span::append(&mut self.quotes, words))
    }

    /// The events that `observer` noticed, each with its data.
    pub fn noticed_by(
        &self,
        observer: ThingId,
    ) -> impl Iterator<Item = (&Event, &[Datum], &Witness)> {
        self.list.iter().filter_map(move |event| {
            let witnesses = &self.witnesses[event.witnesses.range()];
            let witness = witnesses.iter().find(|witness| witness.observer == observer)?;
            Some((event, &self.data[event.data.range()], witness))
        })
    }
}
