//! Tasks: worlds that lay out a new game for each seed. Kinds, words and rules are compiled once,
//! and a game is only new state.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::World;
use crate::ids::ThingId;
use crate::message::{Act, StageError};
use crate::source::{Fault, Folder, RawValue, decode};
use crate::state::State;

/// Makes the games of a task.
pub trait Generator: Send + Sync + std::fmt::Debug {
    /// Lays out a game in a copy of the world's start. It depends on [`State::seed`] alone.
    fn generate(&self, world: &World, state: &mut State);

    /// What to do, and who does it, to win a game that has just been generated.
    fn solve(&self, world: &World, start: &State) -> Solution;
}

/// The acts that win a game, each with its actor, or why none were found.
pub type Solution = Result<Vec<(ThingId, Act)>, StageError>;

/// The options of a task, written as `name:key=value`. Its doc comment is the task's summary.
pub trait TaskSpec: DeserializeOwned + JsonSchema {
    /// Builds the generator, or gives the option that is wrong and the cause.
    fn build(&self, world: &World) -> Result<Box<dyn Generator>, (&'static str, String)>;
}

type Built = Result<Box<dyn Generator>, Fault>;

/// A task that a crate provides: `inventory::submit!` one, and it can be loaded like a world.
pub struct Task {
    /// What users call it.
    pub name: &'static str,
    /// The folder of its world.
    pub folder: fn() -> Folder,
    /// The file in that folder.
    pub file: &'static str,
    /// The JSON Schema of its options, whose description is its summary.
    pub schema: fn() -> serde_json::Value,
    pub(super) build: fn(&World, RawValue<'_>) -> Built,
}

inventory::collect!(Task);

impl Task {
    /// Describes a spec type.
    pub const fn of<S: TaskSpec>(
        name: &'static str,
        folder: fn() -> Folder,
        file: &'static str,
    ) -> Self {
        let schema = || schemars::schema_for!(S).to_value();
        Self { name, folder, file, schema, build: build::<S> }
    }

    /// Every registered task, by name.
    pub fn all() -> Vec<&'static Self> {
        let mut all: Vec<&Self> = inventory::iter::<Self>.into_iter().collect();
        all.sort_by_key(|task| task.name);
        all
    }
}

fn build<S: TaskSpec>(world: &World, options: RawValue<'_>) -> Built {
    decode::<S>(options.clone())?.build(world).map_err(|(option, cause)| {
        Fault::new(options.get_ref().get(option).unwrap_or(&options).span().into(), cause)
    })
}
