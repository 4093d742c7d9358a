//! What a player has been saying: pronouns, the last command, and any open question.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::ids::{Span, ThingId};
use crate::message::Asked;

/// How many things a pronoun can reach back to.
pub const RECENT: usize = 8;

/// One player's side of the dialogue with the parser.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Conversation {
    /// Whose it is.
    pub player: ThingId,
    /// The things most recently named alone, newest first.
    pub recent: ArrayVec<ThingId, RECENT>,
    /// How many of those the latest command named.
    pub fresh: usize,
    /// The things most recently named together.
    pub group: Vec<ThingId>,
    /// The text of the last command, for "again".
    pub last: String,
    /// The answers that the last command needed.
    pub last_answers: Vec<Answer>,
    /// The commands that wait for an answer or a correction.
    pub pending: Option<Box<Pending>>,
}

/// Commands that are held up. They are kept as typed, from before the filters, and pass through
/// the whole way in again when they resume.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pending {
    /// The text that the jobs point into.
    pub text: String,
    /// What is left to do. The last job is the one that is held up.
    pub jobs: Vec<Job>,
    /// The question that was asked.
    pub asked: Option<Asked>,
    /// The word that was not understood.
    pub suspect: Option<Span>,
    /// The word that "yes" would put in its place.
    pub suggestion: Option<String>,
}

/// Text that is still to be read as commands for one actor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Job {
    /// Who is to act.
    pub actor: ThingId,
    /// The text.
    pub span: Span,
    /// The answers so far to questions about its first clause.
    pub answers: Vec<Answer>,
    /// Whether the next job has the same order for another actor, in the same turn.
    pub shares_turn: bool,
    /// How many orders it is inside.
    pub depth: u8,
    /// Whether it is a command being repeated.
    pub repeated: bool,
}

/// A question and what the player said to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The question.
    pub asked: Asked,
    /// The answer.
    pub text: String,
}

impl Conversation {
    /// Makes `thing` the first that a pronoun would mean.
    pub fn mention(&mut self, thing: ThingId) {
        self.recent.retain(|other| *other != thing);
        self.recent.truncate(RECENT - 1);
        self.recent.insert(0, thing);
    }

    pub(super) fn forget(&mut self) {
        self.clone_from(&Self { player: self.player, ..Self::default() });
    }

    /// Drops what points at things whose making was undone.
    pub(super) fn forget_things_after(&mut self, newest: ThingId) {
        let stale = |asked: &Asked| asked.options.iter().any(|&thing| thing > newest);
        self.recent.retain(|thing| *thing <= newest);
        self.group.retain(|thing| *thing <= newest);
        self.last_answers.retain(|answer| !stale(&answer.asked));
        self.pending.take_if(|pending| {
            let mut answers = pending.jobs.iter().flat_map(|job| &job.answers);
            pending.jobs.iter().any(|job| job.actor > newest)
                || pending.asked.as_ref().is_some_and(stale)
                || answers.any(|answer| stale(&answer.asked))
        });
    }
}

impl Clone for Conversation {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.player = source.player;
        self.recent.clone_from(&source.recent);
        self.fresh = source.fresh;
        self.group.clone_from(&source.group);
        self.last.clone_from(&source.last);
        self.last_answers.clone_from(&source.last_answers);
        self.pending.clone_from(&source.pending);
    }
}

/// What the filters remember. It is saved and forked with the rest of the state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// How many random numbers the filters have drawn.
    pub(crate) draws: u64,
    slots: Vec<(String, Vec<u8>)>,
}

impl Memory {
    /// What is kept under `key`.
    pub fn get(&self, key: &str) -> &[u8] {
        self.slots.iter().find(|slot| slot.0 == key).map_or(&[], |slot| &slot.1)
    }

    /// What is kept under `key`, to be changed.
    pub fn slot(&mut self, key: &str) -> &mut Vec<u8> {
        let index = self.slots.iter().position(|slot| slot.0 == key).unwrap_or_else(|| {
            self.slots.push((key.to_owned(), Vec::new()));
            self.slots.len() - 1
        });
        &mut self.slots[index].1
    }
}
