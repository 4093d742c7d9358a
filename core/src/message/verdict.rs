//! How a command ends.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::Datum;
use crate::ids::{MessageId, Role, RuleId, Span, ThingId};

/// What became of a command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It was carried out.
    #[default]
    Done,
    /// It waits for an answer.
    Question,
    /// It was understood and not done.
    Refused,
    /// Its verb or its grammar was not understood.
    NotUnderstood,
}

/// An error of a stage's own. It reaches the caller as itself, and the turn is rolled back.
pub type StageError = Box<dyn std::error::Error + Send + Sync>;

/// Why a command goes no further.
#[derive(Debug)]
pub enum Halt {
    /// The player is told, and the game goes on.
    Stop(Stop),
    /// The stage is broken.
    Failed(StageError),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<StageError> for Halt {
    fn from(error: StageError) -> Self {
        Self::Failed(error)
    }
}

/// A command turned away before any rule ran. It takes no turn.
#[derive(Clone, Debug)]
pub struct Stop {
    /// Refused, or not understood.
    pub outcome: Outcome,
    /// What the player is told. Its id is the reported reason.
    pub message: MessageId,
    /// The message's values. Words are spans of the [`Utterance`](super::Utterance).
    pub data: ArrayVec<Datum, 3>,
    /// Words of the stage's own, as the message's last value.
    pub note: Option<Box<str>>,
    /// Where the line goes on, if what follows this command still stands.
    pub resumes: Option<u32>,
    /// The word that is most likely to be misspelt.
    pub suspect: Option<Span>,
}

impl Stop {
    /// The command was understood and will not be done.
    pub fn refused(message: impl Into<MessageId>) -> Self {
        let (message, data) = (message.into(), ArrayVec::new());
        Self { outcome: Outcome::Refused, message, data, note: None, resumes: None, suspect: None }
    }

    /// The command is refused, and the player reads `words` in whatever language they are.
    pub fn saying(words: &str) -> Self {
        Self::refused(super::Notice::Verbatim).noting(words)
    }

    /// Adds words of the stage's own, as the message's last value.
    pub fn noting(self, words: &str) -> Self {
        Self { note: Some(words.into()), ..self }
    }

    /// The command was not understood.
    pub fn not_understood(message: impl Into<MessageId>) -> Self {
        Self { outcome: Outcome::NotUnderstood, ..Self::refused(message) }
    }

    /// Adds the message's next value.
    pub fn with(mut self, datum: Datum) -> Self {
        self.data.push(datum);
        self
    }

    /// Points at a word for "oops" and spelling help to replace.
    pub fn suspecting(self, word: Span) -> Self {
        Self { suspect: Some(word), ..self }
    }
}

/// What the game core did with a clause.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    /// Which of the candidate commands it took.
    pub command: usize,
    /// What became of it.
    pub outcome: Outcome,
    /// The action with its nouns resolved: with the first thing, if there were several.
    pub act: Option<super::Act>,
    /// The rule that refused it.
    pub rule: Option<RuleId>,
    /// What the core needs to know.
    pub asked: Option<Asked>,
    /// Whether time passes.
    pub takes_turn: bool,
}

/// A question that holds up a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Asked {
    /// The role in doubt.
    pub role: Role,
    /// Which item of that role's phrase.
    pub item: u32,
    /// The things to choose between. With none, the role is empty and anything may fill it.
    pub options: Vec<ThingId>,
}

/// What a rule asks of the driver, because it reaches beyond the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Read these words as a command for this actor.
    Order(ThingId, Span),
    /// Repeat the last command.
    Again,
    /// Repeat the last failed command with these words in place of the suspect one.
    Correct(Span),
    /// Take back the last turn.
    Undo,
    /// Start over.
    Restart,
    /// Save under this name.
    Save(Span),
    /// Restore from this name.
    Restore(Span),
    /// Start a transcript under this name.
    Record(Span),
    /// End the transcript.
    StopRecording,
    /// Leave the game.
    Quit,
}
