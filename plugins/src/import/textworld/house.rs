//! What TextWorld's usual names mean. Narration and the parser need it, and no rule depends on it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub const PLAYER: &str = "P";
/// What is in this constant is carried.
pub const INVENTORY: &str = "I";
pub const ROOM: &str = "r";
pub const CONTAINER: &str = "c";
pub const SUPPORTER: &str = "s";
/// The predicates that say where their first thing is.
pub const PLACES: [&str; 3] = ["at", "in", "on"];
/// The predicate of a room, a door, and the room behind it.
pub const DOORWAY: &str = "link";
/// Each way and its reverse. `north_of(a, b)` says that north from `b` is `a`.
pub const WAYS: [[&str; 2]; 4] =
    [["north", "south"], ["south", "north"], ["east", "west"], ["west", "east"]];

pub static HOUSE: LazyLock<House> =
    LazyLock::new(|| toml::from_str(include_str!("house.toml")).expect("it ships with the crate"));

/// See `house.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    pub states: Vec<String>,
    pub reasons: BTreeMap<String, toml::Value>,
    pub verbs: Vec<Verb>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verb {
    pub template: String,
    pub commands: Vec<String>,
    pub report: Option<String>,
    pub shows: Option<String>,
    pub unfit: Option<String>,
}
