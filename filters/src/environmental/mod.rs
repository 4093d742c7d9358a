//! Filters between a character and the world.

mod anonymous;
mod blind;
mod confusion;
mod dark;
mod deaf;
mod dim;
mod disguise;
mod echo;
mod fog;
mod gag;
mod noise;
mod strangers;
mod tongues;

pub use blind::Blind;
pub use confusion::Confusion;
pub use dark::Dark;
pub use deaf::Deaf;
pub use dim::Dim;
pub use disguise::Disguise;
pub use echo::Echo;
pub use fog::Fog;
pub use gag::Gag;
pub use noise::Noise;
pub use strangers::Strangers;
pub use tongues::{Skill, Tongues};
