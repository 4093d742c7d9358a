//! Copies of the world and the locales that came from files, so that results outlive their edits.
//! They lie where `python/wordglass/lab/sources.py` would put them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use wordglass_core::language::FolderLocale;
use wordglass_core::source::Folder;
use wordglass_core::{Error, World};

use crate::server::Options;
use crate::server::database::fault;
use crate::server::secrets::digest;

/// Contents, by their path among the results.
#[derive(Default)]
pub struct Copies(pub BTreeMap<PathBuf, Vec<u8>>);

impl Copies {
    /// Gives what a record calls the world.
    pub fn of_world(&mut self, options: &Options, world: &World) -> Result<String, Error> {
        let Folder::Disk(folder) = &options.world.folder else { return Ok(options.name.clone()) };
        let sources = world.sources.files().iter().map(|file| Path::new(&file.name));
        let inside = sources.filter_map(|file| file.strip_prefix(folder).ok());
        let names = inside.chain([Path::new("transcripts/win.txt")]).map(Path::to_owned);
        let main = &options.world.file;
        let place = self.add(folder, names.collect(), main == "world.toml")?;
        Ok(if Path::new(&options.name).is_dir() { place } else { format!("{place}/{main}") })
    }

    pub fn of_locale(&mut self, locale: &FolderLocale) -> Result<String, Error> {
        let is_read = |name: &PathBuf| {
            name.extension().is_some_and(|it| ["toml", "ftl", "txt"].iter().any(|own| it == *own))
        };
        let names = locale.folder.list(Path::new("")).into_iter().map(PathBuf::from);
        self.add(Path::new(&locale.folder.path("")), names.filter(is_read).collect(), true)
    }

    /// A copy keeps the name of its folder if an id or a tag comes from that.
    fn add(&mut self, folder: &Path, names: Vec<PathBuf>, is_named: bool) -> Result<String, Error> {
        let folder = Path::new(".").join(folder).canonicalize().map_err(|it| fault(folder, it))?;
        let mut files = BTreeMap::new();
        for name in names.iter().filter(|name| folder.join(name).is_file()) {
            let bytes = std::fs::read(folder.join(name)).map_err(|it| fault(name, it))?;
            files.insert(name.to_string_lossy().replace('\\', "/"), bytes);
        }
        let parts = files.iter().map(|(name, bytes)| format!("('{name}', '{}')", digest(bytes)));
        let listing = format!("[{}]", parts.collect::<Vec<_>>().join(", "));
        let mut place = format!("sources/{}", &digest(listing.as_bytes())[..16]);
        for name in folder.file_name().iter().filter(|_| is_named) {
            place += &format!("/{}", name.display());
        }
        self.0.extend(files.into_iter().map(|(name, bytes)| (Path::new(&place).join(name), bytes)));
        Ok(place)
    }
}
