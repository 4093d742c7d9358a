//! One observer's account of events, as language-free frames.

use std::sync::Arc;

use super::Notice;
use crate::ids::{ActionId, Concept, LexemeId, MessageId, Span, ThingId};
use crate::limits::ROLES;
use crate::world::{Adjectives, Manner};

/// What one observer is told. No stage after the object view needs the state.
#[derive(Clone, Debug, Default)]
pub struct Account {
    /// The frames, in order.
    pub percepts: Vec<Percept>,
    /// The values of all frames.
    pub args: Vec<Arg>,
    /// The members of all lists of things.
    pub mentions: Vec<Mention>,
    /// How each thing appears. A filter that changes a figure changes it everywhere.
    pub figures: Vec<Figure>,
    /// Typed words and names given in play.
    pub quotes: String,
    /// Commands that the observer could give.
    pub suggestions: Vec<Suggestion>,
    /// How the speech in the percepts is heard.
    pub speeches: Vec<Speech>,
    /// What changes the words of the world's own texts.
    pub prose: Option<Rewording>,
}

/// How the spoken words of a percept reach the observer: those that were typed, and those that its
/// message has in quotation marks.
#[derive(Clone, Debug)]
pub struct Speech {
    /// Whose they are.
    pub speaker: ThingId,
    /// The share of them, out of 100, that is caught.
    pub caught: u8,
    /// Decides which ones.
    pub seed: u64,
    /// What changes those that are caught.
    pub rewording: Option<Rewording>,
}

/// A filter's change to words that have yet to be chosen. The lexical view applies it.
#[derive(Clone)]
pub struct Rewording {
    /// The change.
    pub by: Arc<dyn Reword>,
    /// What it is to be told, since it cannot read the state by then.
    pub key: u64,
}

impl std::fmt::Debug for Rewording {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Rewording({})", self.key)
    }
}

/// Changes single words.
pub trait Reword: Send + Sync {
    /// Appends the word, or what takes its place.
    fn reword(&self, word: &str, key: u64, out: &mut String);
}

/// One message with its values.
#[derive(Clone, Copy, Debug)]
pub struct Percept {
    /// Which message.
    pub message: MessageId,
    /// How it stands among the others.
    pub layout: Layout,
    /// Its values in [`Account::args`].
    pub args: Span,
    /// Its entry in [`Account::speeches`], if it holds speech.
    pub speech: Option<u32>,
}

/// How a percept stands on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// It continues the paragraph.
    Sentence,
    /// It starts a paragraph.
    Paragraph,
    /// It is a heading.
    Heading,
    /// It tells of a step taken unasked, such as opening a box first.
    Aside,
    /// It is the framework speaking, not the story.
    Notice,
    /// It has no words, and ends one text of a [`Page`](super::Page).
    Section,
}

/// A value in a percept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arg {
    /// One or more things, in [`Account::mentions`].
    Things(Span),
    /// Things to choose between, as they would stand in a role of an action.
    Options(Span, ActionId, usize),
    /// A command with a question word in place of the given role.
    Gap(Suggestion, usize),
    /// A number.
    Number(i32),
    /// A named choice, and the word for it once a cultural filter has picked one.
    Concept(Concept, Option<LexemeId>),
    /// Words in [`Account::quotes`].
    Words(Span),
}

/// Some number of things that look alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Their entry in [`Account::figures`].
    pub figure: u32,
    /// How many.
    pub count: u32,
}

/// How a thing appears to the observer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figure {
    /// The thing, or nothing if the observer cannot make it out.
    pub thing: ThingId,
    /// What it is.
    pub noun: Concept,
    /// What it is like.
    pub adjectives: Adjectives<Concept>,
    /// The words for those, which the cultural filters choose.
    pub wording: Wording,
    /// A name given in play, in [`Account::quotes`].
    pub label: Span,
    /// The figure that tells this one from its namesakes, and the message that joins them.
    pub place: Option<(Notice, u32)>,
}

/// The words of a name. Equal wordings inflect alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wording {
    /// The noun.
    pub noun: LexemeId,
    /// The adjectives.
    pub adjectives: Adjectives<LexemeId>,
    /// What else grammar needs to know.
    pub manner: Manner,
}

/// A command that could be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// What to do.
    pub action: ActionId,
    /// For each role, its entry in [`Account::figures`].
    pub figures: [Option<u32>; ROLES],
}

impl Account {
    /// Forgets everything.
    pub fn clear(&mut self) {
        self.percepts.clear();
        self.args.clear();
        self.mentions.clear();
        self.figures.clear();
        self.quotes.clear();
        self.suggestions.clear();
        self.speeches.clear();
        self.prose = None;
    }

    /// Adds a percept.
    #[inline(always)]
    pub fn push(&mut self, message: impl Into<MessageId>, layout: Layout, args: &[Arg]) {
        let start = self.args.len();
        self.args.extend_from_slice(args);
        let args = Span::new(start, self.args.len());
        self.percepts.push(Percept { message: message.into(), layout, args, speech: None });
    }

    /// A value that mentions one figure.
    #[inline]
    pub fn mention(&mut self, figure: u32) -> Arg {
        let start = self.mentions.len();
        self.mentions.push(Mention { figure, count: 1 });
        Arg::Things(Span::new(start, start + 1))
    }
}
