//! Wordglass runs parser text games through a pipeline whose way out mirrors its way in. One world
//! serves every player in their own language, and shows each only what they can perceive.
//!
//! # Playing
//!
//! A [`World`] is compiled once. A [`PipelineSpec`] lists the stages, and builds them against it.
//! A [`Game`] holds the state, and a [`Scratch`] the buffers and the latest text.
//!
//! ```
//! use wordglass::{Game, PipelineSpec, Scratch, World};
//!
//! let world = World::load("hall")?;
//! let pipeline = PipelineSpec::standard()?.locale("en-AU").build(&world)?;
//! let (mut game, mut scratch) = (Game::new(&pipeline, 1), Scratch::default());
//!
//! game.step("Push the port against the door.", &mut scratch)?;
//! assert_eq!(scratch.text(0), "Which port (the big, red one or the little, blue one)?");
//!
//! // A second observer has a pipeline, and so a dialect, of their own.
//! let bob = game.watch(game.character("bob")?, &PipelineSpec::standard()?.build(&world)?)?;
//! game.step("The red one.", &mut scratch)?;
//! assert_eq!(scratch.text(0), "You push the big red port against the wooden door.");
//! assert_eq!(scratch.text(bob), "The player pushes the large red suitcase against the wooden door.");
//! # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
//! ```
//!
//! # Writing a stage
//!
//! A spec holds a stage's options, and builds it. Once it is registered, pipeline files and
//! `--filter` can name it. The traits are listed in [`stage`].
//!
//! ```
//! use wordglass::prelude::*;
//!
//! /// Some commands come to nothing.
//! #[derive(Clone, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
//! struct Drowsy {
//!     /// How many in a hundred.
//!     percent: u32,
//! }
//!
//! register!("drowsy" => Drowsy, example = "drowsy:percent=20");
//!
//! impl StageSpec for Drowsy {
//!     type Stage = dyn EnvironmentalFilter;
//!     // An action that is listed may not be done.
//!     const BREAKS: &[Law] = &[Law::Mirror];
//!
//!     fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
//!         Ok(Box::new(self.clone()))
//!     }
//! }
//!
//! impl EnvironmentalFilter for Drowsy {}
//!
//! impl Filter for Drowsy {
//!     fn inbound(&self, context: &mut Inbound<'_>, _: &mut Readings) -> Result<(), Halt> {
//!         if context.random(100) < self.percent {
//!             return Err(Stop::saying("You yawn instead.").into());
//!         }
//!         Ok(())
//!     }
//! }
//!
//! let spec = PipelineSpec::standard()?.with_named("drowsy:percent=100")?;
//! let (mut game, mut scratch) = (Game::new(&spec.build(&World::load("hall")?)?, 1), Scratch::default());
//! game.step("take the apple", &mut scratch)?;
//! assert_eq!(scratch.text(0), "You yawn instead.");
//! # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
//! ```
//!
//! # Testing it
//!
//! The kit in [`laws`] plays seeded games through a pipeline, and checks that it keeps the five
//! laws. A violation gives the lines that were typed and the two texts that differ.
//!
//! ```
//! use wordglass::{PipelineSpec, laws::Kit};
//!
//! let spec = PipelineSpec::standard()?.with_named("dim")?;
//! Kit::new(&spec).locales(["en"]).cases(1).check()?;
//! # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
//! ```

#[cfg(feature = "cli")]
pub mod cli;
pub mod laws;
mod worlds;

/// What it takes to write a stage and to play it.
pub mod prelude {
    pub use wordglass_core::engine::{Matcher, Turn};
    pub use wordglass_core::message::*;
    pub use wordglass_core::pipeline::{Formula, Law, StageSpec, Workshop};
    pub use wordglass_core::stage::*;
    pub use wordglass_core::{
        Error, Game, Look, PipelineSpec, Scene, Scratch, Senses, ThingId, World, inventory,
        register,
    };
}

pub use wordglass_core::*;
pub use wordglass_filters as filters;
// A crate that is never named is left out by the linker, and its registrations with it.
use wordglass_plugins as _;
#[cfg(feature = "server")]
pub use wordglass_plugins::server;
pub use wordglass_views as views;

/// Runs the Rust examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/bundles.md")]
#[doc = include_str!("../docs/stages.md")]
#[doc = include_str!("../docs/translating.md")]
struct Manual;
