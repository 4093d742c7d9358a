//! Filters between a player's words and the world's concepts.

mod courtesy;
mod dialect;
mod markup;

pub use courtesy::Courtesy;
pub use dialect::Dialect;
pub use markup::Markup;
