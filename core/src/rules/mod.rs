//! The rule language. It is compiled at load to trees that are run directly.

mod compile;
mod expr;
mod frame;
mod functions;
mod query;
mod screen;
mod syntax;

use std::cell::Cell;

pub(crate) use compile::{Compiler, Definition, Scope};
pub use expr::{Domain, Expr, Operator, Quantifier};
pub use frame::Frame;
pub use functions::{Body, Function};
pub use query::Query;
pub(crate) use screen::{Screen, Tests};

use crate::ids::{ActionId, Id, MessageId, Property, RuleId, Span};
use crate::limits::FUEL;
use crate::message::Datum;
use crate::perception::Scene;
use crate::state::{Stream, Value};
use crate::world::builtin;

/// The type of a value in a rule. It is checked at load, and not kept at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// True or false.
    Flag,
    /// A whole number. Arithmetic stops at the ends of its 32 bits.
    Number,
    /// A thing, or `nothing`.
    Thing,
    /// One of a property's named choices.
    Choice,
    /// A text that a property holds.
    Text,
    /// Words that the player typed.
    Words,
    /// An action.
    Action,
    /// A kind.
    Kind,
    /// A timer rule.
    Timer,
}

/// A rule, compiled for the roles of one action.
#[derive(Debug)]
pub struct Rule {
    /// Its name.
    pub id: RuleId,
    /// When it applies.
    pub guard: Expr,
    /// What a check tries before it gives up.
    pub first: Option<Attempt>,
    /// What an instead rule turns the attempt into.
    pub redirect: Option<Attempt>,
    /// Whether the attempt counts as refused once the rule has applied.
    pub refuses: bool,
    /// Whether its author keeps what it applies to off the action list.
    pub unlisted: bool,
    /// What it does.
    pub effects: Vec<Effect>,
    /// What it says, and to whom.
    pub tells: Vec<(Audience, Text)>,
    /// Onlookers are those who perceive any of these.
    pub sources: Vec<Expr>,
    /// If its texts hold speech: whose, and how loud.
    pub speech: Option<(Expr, crate::Voice)>,
}

impl Rule {
    /// Whether a gate keeps what it applies to off the action list: it says so, it refuses, or
    /// it leads to an action that the list has a wording for already.
    pub(crate) fn is_unlisted(&self, listed: &[ActionId]) -> bool {
        let is_listed = |redirect: &Attempt| listed.contains(&redirect.action);
        self.unlisted || self.redirect.as_ref().map_or(self.refuses, is_listed)
    }
}

/// Who is told a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The actor, and whoever gave the order.
    Actor,
    /// The actor and the onlookers.
    All,
    /// Only the onlookers.
    Onlookers,
}

/// An action with expressions for its roles.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Who attempts it, if not the actor.
    pub actor: Option<Expr>,
    /// What to do.
    pub action: ActionId,
    /// What fills each role.
    pub args: Vec<Expr>,
}

/// A statement.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Gives a value to a property, variable or relation.
    Set(Property, Vec<Expr>, Expr),
    /// Gives a value to a local name.
    Let(usize, Expr),
    /// Calls a function that changes something, and perhaps keeps its result in a local name.
    Call(&'static Function, Vec<Expr>, Option<usize>),
    /// Attempts an action.
    Try(Attempt),
    /// Tells the actor the text in a thing's property.
    Show(Expr, Property),
    /// Runs one of two lists.
    If(Expr, Vec<Effect>, Vec<Effect>),
    /// Runs a list for each thing of a domain.
    For(usize, Domain, Vec<Effect>),
    /// Runs a list for as long as a condition holds.
    While(Expr, Vec<Effect>),
}

/// A text that varies with the state.
#[derive(Clone, Debug, Default)]
pub struct Text {
    /// The first whose condition holds is used. Of its messages, one is picked at random.
    pub cases: Vec<(Expr, Vec<Saying>)>,
}

/// A message with an expression for each of its values.
#[derive(Clone, Debug)]
pub struct Saying {
    /// Which message.
    pub message: MessageId,
    /// Its values.
    pub values: Vec<(Expr, Type)>,
    /// A bit for each value that the author's wording uses.
    pub used: u16,
}

impl Text {
    /// What to say now, if anything.
    #[inline]
    pub fn choose(&self, scene: &Scene<'_>, frame: &mut Frame) -> Option<&Saying> {
        match self.cases.iter().find(|case| case.0.holds(scene, frame))?.1.as_slice() {
            [only] => Some(only),
            several => Self::vary(several, scene),
        }
    }

    #[inline(never)]
    fn vary<'a>(sayings: &'a [Saying], scene: &Scene<'_>) -> Option<&'a Saying> {
        // A function of the turn, so that rendering a text or not changes nothing.
        let turn = scene.state.variable(scene.world, builtin::TURNS) as u64;
        let draw = turn << 24 | sayings.first()?.message.index() as u64;
        sayings.get(scene.state.random(Stream::Narration, draw, sayings.len() as u32) as usize)
    }
}

impl Type {
    /// A value of this type as an event would hold it. Words are a span of the utterance.
    #[inline]
    pub fn datum(self, value: Value, scene: &Scene<'_>) -> Datum {
        match self {
            Self::Thing => Datum::Thing(crate::ThingId::of(value)),
            Self::Choice => Datum::Concept(crate::Concept(value as u32)),
            Self::Words => Datum::Words(typed_span(scene.said, value)),
            _ => Datum::Number(value),
        }
    }
}

/// A value of type words is one more than the index of its phrase, so that zero can mean none.
/// Below zero it is a thing, negated, that a remap has put in the place of words.
impl crate::message::PhraseId {
    /// This phrase as a value.
    pub fn value(self) -> Value {
        self.0 as Value + 1
    }

    /// The phrase that a value of type words stands for.
    pub fn of(value: Value) -> Option<Self> {
        (value > 0).then(|| Self(value as u32 - 1))
    }
}

fn typed_span(said: &crate::message::Utterance, words: Value) -> Span {
    crate::message::PhraseId::of(words).map_or_else(Span::default, |id| said.phrase(id).span)
}

/// The work left for one command. Remaps, implicit actions, triggers and loops all draw on it.
#[derive(Debug)]
pub struct Fuel(Cell<u32>);

impl Default for Fuel {
    fn default() -> Self {
        Self(Cell::new(FUEL))
    }
}

impl Fuel {
    /// Uses some up, and tells whether any is left.
    #[inline]
    pub fn burn(&self, units: u32) -> bool {
        self.0.set(self.0.get().saturating_sub(units));
        !self.is_spent()
    }

    /// Whether none is left.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
