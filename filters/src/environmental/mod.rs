//! Filters between a character and the world.

mod blind;
mod dim;

pub use blind::Blind;
pub use dim::Dim;
