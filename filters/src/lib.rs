//! The way in: the objectifier, the mirrored filters, the command analyser and spelling help.
//!
//! Everything here registers as a stranger's crate would, and uses only the public API of the core.

mod analyser;
mod cultural;
mod environmental;
mod objectifier;
mod remap;
mod sounds;
mod spelling;

pub use analyser::Roles;
pub use cultural::{Courtesy, Dialect, Drift, InventedWords, Markup, Typos};
pub use environmental::{
    Blind, Confusion, Dark, Deaf, Dim, Disguise, Echo, Fog, Gag, Noise, Skill, Strangers, Tongues,
};
pub use objectifier::Patterns;
pub use remap::{RegisteredRemap, Remap};
pub use spelling::Spelling;
