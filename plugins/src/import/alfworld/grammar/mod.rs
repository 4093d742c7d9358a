//! The grammar of a game: it gives the words of each command, and all that the player reads.

mod compile;
mod document;
mod narrate;
mod symbols;

pub use crate::import::literal::Piece;
pub use compile::{Compiler, Script};
pub use document::Document;
pub use narrate::{Narrator, Relation};

/// A text with its rules written out. A variable is a slot: an action's parameters come first.
#[derive(Default)]
pub struct Text(Vec<Part>);

enum Part {
    Words(String),
    Name(usize),
    Id(usize),
    /// The first text whose query has an answer.
    Choice(Vec<(Query, Text)>),
    /// A text for each answer.
    Each(Query, Text, Option<List>),
}

struct List {
    empty: Text,
    separator: Text,
    last_separator: Text,
}

/// The steps that find each way to meet a condition.
type Query = Vec<Step>;

enum Step {
    /// Fills a slot with each of these objects that no earlier slot has.
    Try(usize, Vec<usize>),
    /// Fills a slot with what a single-valued predicate gives for another, if that is of a type.
    Follow { slot: usize, predicate: usize, from: usize, kind: usize },
    /// Goes on only if a fact is true.
    Test(Fact),
}

struct Fact {
    predicate: usize,
    /// Whether it is written `not_…`, which asks if an action has made the fact false.
    undone: bool,
    slots: Vec<usize>,
}
