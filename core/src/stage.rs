//! The stages, one small trait each:
//!
//! 1. [`Objectifier`]: text to readings.
//! 2. [`CulturalFilter`]: local words to concepts, and back.
//! 3. [`EnvironmentalFilter`]: what body and surroundings do to acting, and to perceiving.
//! 4. [`Analyser`]: readings to commands.
//! 5. [`GameCore`]: commands to events.
//! 6. [`ObjectView`]: events to one observer's percepts.
//! 7. [`LexicalView`]: percepts to phrases.
//! 8. [`TextualView`]: phrases to text.
//!
//! A [`Repair`] stands beside the way in, and is asked only when a word was not understood.
//!
//! Stages are immutable and shared between threads. They keep what they must remember in the state's
//! [`Memory`], and their working space in the caller's [`Buffers`].

use std::any::{Any, TypeId};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::engine::Turn;
use crate::ids::{LexemeId, Span, ThingId};
use crate::message::{
    Account, Clause, Command, Events, Halt, Page, Phrases, Readings, StageError, Verdict,
};
use crate::perception::{Look, Scene, Senses};
use crate::state::{Memory, Stream};

/// A place in the pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Slot {
    Objectifier,
    Cultural,
    Environmental,
    Analyser,
    Core,
    ObjectView,
    LexicalView,
    TextualView,
    Repairs,
}

impl Slot {
    /// Every slot, in order.
    pub const ALL: [Self; 9] = [
        Self::Objectifier,
        Self::Cultural,
        Self::Environmental,
        Self::Analyser,
        Self::Core,
        Self::ObjectView,
        Self::LexicalView,
        Self::TextualView,
        Self::Repairs,
    ];

    /// The slots of the mirrored filters.
    pub(crate) const FILTERS: [Self; 2] = [Self::Cultural, Self::Environmental];

    /// Whether it holds mirrored filters.
    pub fn is_filter(self) -> bool {
        Self::FILTERS.contains(&self)
    }

    /// Its name in files and traces.
    pub fn name(self) -> &'static str {
        [
            "objectifier",
            "cultural",
            "environmental",
            "analyser",
            "core",
            "object_view",
            "lexical_view",
            "textual_view",
            "repairs",
        ][self as usize]
    }

    /// Whether it holds any number of stages, not exactly one.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Cultural | Self::Environmental | Self::Repairs)
    }
}

/// Splits text into words and finds the ways to read them, for one language.
pub trait Objectifier: Send + Sync {
    /// Appends the readings of the first clause.
    fn read(
        &self,
        clause: Clause<'_>,
        readings: &mut Readings,
        buffers: &mut Buffers,
    ) -> Result<(), Halt>;

    /// Reads the answer to "which one?". Gives the phrase, and where the next clause starts.
    fn read_answer(
        &self,
        _span: Span,
        _readings: &mut Readings,
        _buffers: &mut Buffers,
    ) -> Option<(crate::message::PhraseId, u32)> {
        None
    }

    /// Whether it wants each line just as it was typed, with its control characters and in any
    /// Unicode form. No stage after it may then quote the line.
    fn is_literal(&self) -> bool {
        false
    }

    /// Whether a line says yes or no, if it says only that.
    fn assent(&self, _line: &str) -> Option<bool> {
        None
    }

    /// The words that a typo may have been meant for, folded, each with the lexemes it is a form of.
    fn vocabulary(&self) -> Vec<(String, Vec<LexemeId>)> {
        Vec::new()
    }
}

/// What a filter sees on the way in.
pub struct Inbound<'a> {
    /// The game. Its `said` is empty, since the readings hold the words.
    pub scene: Scene<'a>,
    /// Who typed the line.
    pub issuer: ThingId,
    /// Who is to act.
    pub actor: ThingId,
    /// What filters remember.
    pub memory: &'a mut Memory,
}

impl Inbound<'_> {
    /// A seeded number below `bound`, from a stream that only filters use.
    pub fn random(&mut self, bound: u32) -> u32 {
        self.memory.draws += 1;
        self.scene.state.random(Stream::Filters, self.memory.draws, bound)
    }
}

/// What a filter sees on the way out. It can change nothing but the account, so that whether text
/// is rendered never changes the game.
#[derive(Clone, Copy)]
pub struct Outbound<'a> {
    /// The game.
    pub scene: Scene<'a>,
    /// Who is being told.
    pub observer: ThingId,
}

impl Outbound<'_> {
    /// The number of the seat that is being told.
    pub fn seat(&self) -> usize {
        self.scene.viewer.map_or(0, |seat| seat.number)
    }
}

/// A stage that acts in both directions, so that the mirror cannot drift.
pub trait Filter: Send + Sync {
    /// Touches the raw line, before the objectifier.
    fn line(&self, _context: &mut Inbound<'_>, _line: &mut String) -> Result<(), Halt> {
        Ok(())
    }

    /// Rewrites, vetoes or masks the readings. Only the core resolves them.
    fn inbound(&self, _context: &mut Inbound<'_>, _readings: &mut Readings) -> Result<(), Halt> {
        Ok(())
    }

    /// Changes what the observer is told.
    fn outbound(&self, _context: Outbound<'_>, _account: &mut Account) -> Result<(), StageError> {
        Ok(())
    }

    /// Whether it turns lexemes into concepts, and back. One cultural filter must.
    fn gives_meanings(&self) -> bool {
        false
    }

    /// Dulls the observer's senses. This feeds the one perception query, so what is lost here
    /// neither shows nor matches. Only environmental filters are asked.
    fn sense(&self, _context: Outbound<'_>, _senses: &mut Senses) {}

    /// Changes how one thing appears, and so what it answers to. It is asked only while some filter
    /// sets [`Senses::guises`], and never about the observer.
    fn look(&self, _context: Outbound<'_>, _thing: ThingId, _look: &mut Look) {}
}

/// A [`Filter`] between words and concepts.
pub trait CulturalFilter: Filter {}

/// A [`Filter`] between a character and the world.
pub trait EnvironmentalFilter: Filter {}

/// Picks the action for each reading by its roles, and applies the global remaps.
pub trait Analyser: Send + Sync {
    /// Appends at least one command. The scene's `said` holds the readings' phrases.
    fn analyse(
        &self,
        scene: Scene<'_>,
        speakers: Speakers,
        readings: &Readings,
        commands: &mut Vec<Command>,
    ) -> Result<(), Halt>;
}

/// Who gives a command, and to whom.
#[derive(Clone, Copy, Debug)]
pub struct Speakers {
    /// Who typed it.
    pub issuer: ThingId,
    /// Who is to act.
    pub actor: ThingId,
    /// Who is to act on the readings that resume an earlier clause.
    pub resumed_actor: ThingId,
}

/// Resolves nouns, runs the rules and changes the state. It knows no language.
pub trait GameCore: Send + Sync {
    /// Opens the game.
    fn open(&self, turn: &mut Turn<'_>) -> Result<(), StageError>;

    /// Carries out the command that fits best, asks about it, or turns it away.
    fn execute(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<Verdict, Halt>;

    /// Lets the world react to a command that `execute` refused for what it named.
    fn miss(
        &self,
        _turn: &mut Turn<'_>,
        _commands: &[Command],
        _buffers: &mut Buffers,
    ) -> Result<(), StageError> {
        Ok(())
    }

    /// Lets the world take its turn.
    fn pass_time(&self, _turn: &mut Turn<'_>) -> Result<(), StageError> {
        Ok(())
    }

    /// Says, without acting, whether all that a command names is here.
    fn understand(
        &self,
        _scene: Scene<'_>,
        _issuer: ThingId,
        _commands: &[Command],
        _buffers: &mut Buffers,
    ) -> Result<(), Halt> {
        Ok(())
    }

    /// Appends to [`Events::acts`] all that `actor` could do now with no implicit action.
    fn offer(
        &self,
        _scene: Scene<'_>,
        _actor: ThingId,
        _events: &mut Events,
        _buffers: &mut Buffers,
    ) {
    }
}

/// Turns events into one observer's account. It is the last stage that reads the state.
pub trait ObjectView: Send + Sync {
    /// Fills the account.
    fn view(
        &self,
        context: Outbound<'_>,
        events: &Events,
        account: &mut Account,
        buffers: &mut Buffers,
    ) -> Result<(), StageError>;
}

/// Chooses referring expressions, and inflects them.
pub trait LexicalView: Send + Sync {
    /// Appends to the phrases.
    fn word(
        &self,
        account: &Account,
        phrases: &mut Phrases,
        buffers: &mut Buffers,
    ) -> Result<(), StageError>;
}

/// Lays out sentences, lists and styles.
pub trait TextualView: Send + Sync {
    /// Fills the page.
    fn write(&self, phrases: &Phrases, page: &mut Page) -> Result<(), StageError>;
}

/// Proposes another word for one that was not understood.
pub trait Repair: Send + Sync {
    /// `fits` tells whether the clause would get past that word with another in its place.
    fn repair(
        &self,
        context: Outbound<'_>,
        typed: &str,
        fits: &mut dyn FnMut(&str) -> bool,
    ) -> Option<Correction>;
}

/// What a [`Repair`] proposes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The word.
    pub word: String,
    /// Whether to act on it at once. Otherwise the player is asked.
    pub certain: bool,
}

/// Working space that stages reuse from one command to the next.
#[derive(Default)]
pub struct Buffers(Vec<(TypeId, u64, Box<dyn Any + Send + Sync>)>);

impl Buffers {
    /// Beyond this many, the oldest is dropped, so that short-lived pipelines leak nothing.
    const KEPT: usize = 256;

    /// A number that no other call gives.
    pub fn serial() -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        NEXT.fetch_add(1, Ordering::Relaxed)
    }

    /// The buffer of type `T`. A cache that is only right for one world or language passes its serial.
    pub fn get<T: Any + Default + Send + Sync>(&mut self, serial: u64) -> &mut T {
        let found =
            self.0.iter().position(|entry| entry.1 == serial && entry.0 == TypeId::of::<T>());
        let index = found.unwrap_or_else(|| {
            self.0.drain(..self.0.len().saturating_sub(Self::KEPT));
            self.0.push((TypeId::of::<T>(), serial, Box::<T>::default()));
            self.0.len() - 1
        });
        self.0[index].2.downcast_mut().expect("a buffer is filed under its own type")
    }
}
