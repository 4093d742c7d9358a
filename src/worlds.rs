//! The worlds that ship inside the crate.

use include_dir::{Dir, include_dir};
use wordglass_core::source::Folder;
use wordglass_core::world::ShippedWorld;

static WORLDS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/worlds");

macro_rules! worlds {
    ($($name:literal),*) => {$(
        wordglass_core::inventory::submit!(ShippedWorld {
            name: $name,
            folder: || Folder::Embedded(WORLDS.get_dir($name).expect("the folder is embedded")),
        });
    )*};
}

worlds!("cloak", "hall", "lighthouse");
