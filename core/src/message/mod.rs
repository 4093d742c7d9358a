//! What the stages hand to one another, in the order of the pipeline.
//!
//! Each message keeps its parts in flat lists that point at one another by index. The lists are
//! cleared and refilled for every command, so a running game allocates nothing.

mod command;
mod event;
mod notice;
mod percept;
mod phrase;
mod reading;
mod verdict;

pub use command::{Argument, Command};
pub use event::{Act, Datum, Event, Events, Happening, Witness};
pub use notice::Notice;
pub use percept::{
    Account, Arg, Figure, Layout, Mention, Percept, Reword, Rewording, Speech, Suggestion, Wording,
};
pub use phrase::{Lines, Mark, Page, Phrases};
pub use reading::{
    Choice, Clause, Link, Noun, Phrase, PhraseId, Pronoun, Quantity, Reading, Readings, Term,
    Utterance, Verb,
};
pub use verdict::{Asked, Halt, Outcome, Request, StageError, Stop, Verdict};
