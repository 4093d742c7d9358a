//! What a check comes to.

use std::fmt::{Debug, Display, Formatter, Result};

use wordglass_core::Error;

use super::Law;

/// How much a check that passed has looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The laws that some stage breaks on purpose, and that were left out.
    pub waived: Vec<Law>,
    pub(super) compared: [usize; Law::ALL.len()],
}

impl Tally {
    /// How many comparisons were made for a law. With none, the check says nothing about it.
    pub fn compared(&self, law: Law) -> usize {
        self.compared[law as usize]
    }
}

/// Why a check did not pass. `unwrap` prints it as a person would read it.
pub enum Failure {
    /// A world could not be loaded, or the pipeline could not be built for it.
    Setup(Error),
    /// A law was broken.
    Violation(Box<Violation>),
}

/// A game in which a law was broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// The law. A panic or a stage's error breaks Bounded, whichever law was being checked.
    pub law: Law,
    /// What went wrong.
    pub what: String,
    /// The seed of the kit.
    pub seed: u64,
    /// The id of the world.
    pub world: String,
    /// The seed of the game.
    pub game_seed: u64,
    /// In a world that the seed lays out, where each thing started.
    pub layout: Vec<String>,
    /// The character and the locale of each seat.
    pub seats: Vec<(String, String)>,
    /// What was typed, and in which seat.
    pub lines: Vec<(usize, String)>,
    /// What the law calls for.
    pub expected: String,
    /// What came instead.
    pub found: String,
}

impl Display for Violation {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Self { law, what, seed, world, game_seed, .. } = self;
        writeln!(out, "the law \"{law}\" is broken: {what}")?;
        writeln!(out, "kit seed {seed}, world `{world}`, game seed {game_seed}")?;
        self.layout.iter().try_for_each(|place| writeln!(out, "  {place}"))?;
        for (number, (actor, locale)) in self.seats.iter().enumerate() {
            writeln!(out, "seat {number}: {actor}, in {locale}")?;
        }
        for (seat, line) in &self.lines {
            writeln!(out, "{seat}> {}", legible(line))?;
        }
        write!(out, "expected: {}\n   found: {}", legible(&self.expected), legible(&self.found))
    }
}

/// Test input has control characters and long runs of one character, which a terminal cannot show.
fn legible(text: &str) -> String {
    let (characters, mut shown): (Vec<char>, _) = (text.chars().collect(), String::new());
    for run in characters.chunk_by(|a, b| a == b) {
        let one = match run[0] {
            '\n' => "\n          ".to_owned(),
            control if control.is_control() => control.escape_default().to_string(),
            other => other.to_string(),
        };
        shown += &if run.len() > 40 {
            format!("<{} × {:?}>", run.len(), run[0])
        } else {
            one.repeat(run.len())
        };
    }
    shown
}

impl Display for Failure {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Setup(error) => Display::fmt(error, out),
            Self::Violation(violation) => Display::fmt(violation, out),
        }
    }
}

impl Debug for Failure {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        Display::fmt(self, out)
    }
}

impl std::error::Error for Failure {}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Setup(error)
    }
}
