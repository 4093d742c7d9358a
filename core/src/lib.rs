//! The frame of Wordglass: the messages between stages, the stage traits, the registry and the
//! driver, with the world, perception, rules and lexicon types that stages share.
//!
//! It names no language, verb or concrete filter. Start reading at [`driver`].

mod dice;
pub mod driver;
pub mod engine;
mod ids;
pub mod language;
pub mod limits;
pub mod message;
mod order;
mod perception;
pub mod pipeline;
pub mod rules;
pub mod source;
pub mod stage;
pub mod state;
pub mod world;

pub use driver::{Game, Input, Report, Scratch};
pub use ids::{
    ActionId, Concept, Id, KindId, LexemeId, MessageId, Property, Role, RuleId, Sense, Span, Table,
    TextId, ThingId,
};
pub use perception::{Look, Namesakes, Perception, Scene, Senses, Voice};
pub use pipeline::{Pipeline, PipelineSpec};
pub use source::Error;
pub use state::State;
pub use world::World;
pub use {inventory, typetag};
