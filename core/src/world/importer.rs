//! Importers: they translate the game files of other systems into worlds.

use std::path::{Path, PathBuf};

use super::World;
use crate::source::{Error, Folder, SourceFile};
use crate::state::State;

/// A format that a crate can read: `inventory::submit!` one, and its files load like any world.
pub struct Importer {
    /// What the format is called.
    pub name: &'static str,
    /// How the names of its files end, without the dot.
    pub extension: &'static str,
    /// Some text that each of its files holds, which tells them from others in a folder. It is
    /// empty if the extension is enough.
    pub marker: &'static str,
    /// Translates one file.
    pub import: fn(&SourceFile) -> Result<Import, Error>,
}

inventory::collect!(Importer);

/// What a game file comes to.
pub struct Import {
    /// The text of a world file.
    pub world: String,
    /// Completes the compiled world with what no world file says, such as its
    /// [`generator`](World::generator) and its [`annex`](World::annex).
    pub finish: Finish,
}

/// See [`Import::finish`].
pub type Finish = Box<dyn FnOnce(&mut World) -> Result<(), Error>>;

/// See [`World::facts`].
pub type Facts = fn(&World, &State) -> Vec<Vec<String>>;

impl Importer {
    /// Every registered importer, by name.
    pub fn all() -> Vec<&'static Self> {
        let mut all: Vec<&Self> = inventory::iter::<Self>.into_iter().collect();
        all.sort_by_key(|importer| importer.name);
        all
    }

    /// The game files in a folder, at any depth, sorted.
    pub fn games_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let mut games = Vec::new();
        for entry in walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            let path = entry.map_err(Error::new)?.into_path();
            let Some(importer) = Self::of(&path).filter(|_| path.is_file()) else { continue };
            let (folder, file) = Folder::holding(&path);
            if importer.marker.is_empty() || folder.read(&file)?.contains(importer.marker) {
                games.push(path);
            }
        }
        Ok(games)
    }

    /// The one that reads files with this name's extension.
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?;
        Self::all().into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension))
    }
}
