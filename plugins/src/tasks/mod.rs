//! The research tasks. Each is an ordinary world in `tasks/`, and a generator that lays out a game
//! of it from a seed. All names are resolved when the task is loaded, so a new game only draws
//! numbers and changes the state.

mod catalogue;
mod coin;
mod cooking;
mod dice;
mod errand;
mod house;
mod options;
mod plan;
mod relay;
mod tidy;
mod wishes;

use include_dir::{Dir, include_dir};
use wordglass_core::source::Folder;
use wordglass_core::world::Task;
use wordglass_core::{Id, Table};

static TASKS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tasks");

fn folder() -> Folder {
    Folder::Embedded(&TASKS)
}

inventory::submit!(Task::of::<coin::Options>("coin", folder, "coin.toml"));
inventory::submit!(Task::of::<tidy::Options>("tidy", folder, "tidy.toml"));
inventory::submit!(Task::of::<cooking::Options>("cooking", folder, "cooking.toml"));
inventory::submit!(Task::of::<errand::Options>("errand", folder, "errand.toml"));
inventory::submit!(Task::of::<relay::Options>("relay", folder, "relay.toml"));

/// What loading gives, or else the option that is at fault, if any, and the cause.
type Loaded<T> = Result<T, (&'static str, String)>;

/// The id of something that a generator needs its world to declare.
fn find<I: Id, T>(table: &Table<I, T>, name: &str) -> Loaded<I> {
    table.id(name).ok_or_else(|| ("", format!("the task's world does not declare `{name}`")))
}
