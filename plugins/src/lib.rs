//! The locales, bundles, pipelines and research tasks that ship with Wordglass. They register as a
//! stranger's would.

mod import;
#[cfg(feature = "server")]
pub mod server;
mod tasks;

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use wordglass_core::language::{FolderLocale, Locale, RegisteredLocale};
use wordglass_core::pipeline::Preset;
use wordglass_core::source::Folder;
use wordglass_core::world::{Bundle, Defaults};

static BUNDLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/bundles");
static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

inventory::submit!(Defaults { language: "en", bundle: "standard" });
inventory::submit!(Preset { name: "default", text: include_str!("../pipelines/default.toml") });
inventory::submit!(Preset { name: "strict", text: include_str!("../pipelines/strict.toml") });
inventory::submit!(Preset { name: "lenient", text: include_str!("../pipelines/lenient.toml") });
inventory::submit!(RegisteredLocale(locales));

macro_rules! bundles {
    ($($name:literal),*) => {
        $(inventory::submit!(Bundle { name: $name, folder: || Folder::Embedded(&BUNDLES) });)*
    };
}

bundles!(
    "standard", "basics", "looking", "travel", "handling", "locks", "gear", "talk", "system",
    "gestures", "portable", "diggable"
);

fn locales() -> Vec<Arc<dyn Locale>> {
    let locale = |folder: &'static Dir<'static>| -> Arc<dyn Locale> {
        let tag = folder.path().display().to_string();
        Arc::new(FolderLocale { tag, folder: Folder::Embedded(folder) })
    };
    LOCALES.dirs().map(locale).collect()
}
