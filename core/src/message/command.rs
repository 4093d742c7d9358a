//! An action whose nouns are still categories.

use super::PhraseId;
use crate::ids::{ActionId, Span, ThingId};
use crate::limits::ROLES;

/// One candidate for what a clause asks.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// What to do.
    pub action: ActionId,
    /// Who is to do it.
    pub actor: ThingId,
    /// Who "you" and "your" mean. A remap that changes the actor leaves this alone.
    pub addressee: ThingId,
    /// One for each role of the action, in its order.
    pub args: [Argument; ROLES],
    /// The action that the player asked for, before any remap.
    pub original: ActionId,
    /// Where its verb was typed.
    pub verb: Span,
    /// See [`Reading::cost`](super::Reading::cost).
    pub cost: u8,
    /// See [`Reading::tentative`](super::Reading::tentative).
    pub tentative: bool,
    /// See [`Reading::resumed`](super::Reading::resumed).
    pub resumed: bool,
    /// Where the next clause starts in the text.
    pub end: u32,
    /// See [`Reading::lends_verb`](super::Reading::lends_verb).
    pub lends_verb: bool,
}

/// What fills a role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Argument {
    /// Nothing: the core infers it or asks.
    #[default]
    Missing,
    /// Words, which the core resolves.
    Phrase(PhraseId),
    /// A known thing, put there by a remap.
    Thing(ThingId),
}
