//! The way out: the object, lexical and textual views.
//!
//! Everything here registers as a stranger's crate would, and uses only the public API of the core.

mod lexical;
mod object;
mod textual;

pub use lexical::{Messages, Person, Tense};
pub use object::{Detail, Frames};
pub use textual::{Ansi, Format, Html, Json, Plain, Style, Typesetter};
