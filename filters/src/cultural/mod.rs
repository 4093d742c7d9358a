//! Filters between a player's words and the world's concepts.

mod compounds;
mod courtesy;
mod dialect;
mod drift;
mod homonyms;
mod invented;
mod markup;
mod typos;

pub use courtesy::Courtesy;
pub use dialect::Dialect;
pub use drift::Drift;
pub use invented::InventedWords;
pub use markup::Markup;
pub use typos::Typos;
