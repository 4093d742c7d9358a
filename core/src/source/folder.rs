//! Folders of data, on disk or compiled into a crate.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Error, composed, decode_text};
use crate::limits::FILE_BYTES;

/// Where a world, bundle or locale keeps its files.
#[derive(Clone, Debug)]
pub enum Folder {
    /// A folder on disk.
    Disk(PathBuf),
    /// A folder embedded with `include_dir!`.
    Embedded(&'static include_dir::Dir<'static>),
    /// Pairs of file name and text.
    Memory(Vec<(String, String)>),
}

impl Folder {
    /// The folder that holds `file`, and the file's name in it.
    pub fn holding(file: &Path) -> (Self, String) {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (Self::Disk(file.parent().unwrap_or(file).to_owned()), name)
    }

    /// The name to show for one of its files.
    pub fn path(&self, name: &str) -> String {
        match self {
            Self::Disk(path) => on_disk(&path.join(name)).display().to_string(),
            Self::Embedded(dir) => dir.path().join(name).display().to_string(),
            Self::Memory(_) => name.to_owned(),
        }
    }

    /// The sorted names of the files directly inside `subfolder`, each with that prefix. Those
    /// that start with a dot are left out: macOS and editors leave them beside the real ones.
    pub fn list(&self, subfolder: &Path) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::Disk(path) => {
                std::fs::read_dir(on_disk(&Path::new(".").join(path).join(subfolder)))
                    .into_iter()
                    .flatten()
                    .flatten()
                    .map(|entry| entry.path())
                    .filter(|path| path.is_file())
                    .collect()
            }
            Self::Embedded(dir) => std::iter::once(*dir)
                .chain(dir.dirs())
                .filter(|inner| inner.path() == dir.path().join(subfolder))
                .flat_map(|inner| inner.files().map(|file| file.path().to_owned()))
                .collect(),
            Self::Memory(files) => files
                .iter()
                .map(|(name, _)| PathBuf::from(name))
                .filter(|path| path.parent() == Some(subfolder))
                .collect(),
        };
        let names = paths.iter().filter_map(|path| path.file_name());
        let inside = names
            .filter(|name| !name.as_encoded_bytes().starts_with(b"."))
            .map(|name| subfolder.join(name));
        let mut names: Vec<String> = inside.map(|path| path.display().to_string()).collect();
        names.sort();
        names
    }

    /// Whether it has a file of that name directly inside it.
    pub fn has(&self, name: &str) -> bool {
        self.list(Path::new("")).iter().any(|file| file_key(file) == file_key(name))
    }

    /// The text of one of its files.
    pub fn read(&self, name: &str) -> Result<String, Error> {
        let shown = self.path(name);
        let missing = || Error::new(format!("{shown}: there is no such file"));
        match self {
            Self::Disk(path) => {
                let bytes = read_bytes(&on_disk(&path.join(name)));
                decode_text(
                    &shown,
                    &bytes.map_err(|cause| Error::new(format!("{shown}: {cause}")))?,
                )
            }
            Self::Embedded(dir) => {
                let file = dir.get_file(dir.path().join(name)).ok_or_else(missing)?;
                decode_text(&shown, file.contents())
            }
            Self::Memory(files) => {
                let file = files.iter().find(|file| file.0 == name).ok_or_else(missing)?;
                Ok(file.1.clone())
            }
        }
    }
}

/// What a file holds, unless that passes the limit for a file.
pub fn read_bytes(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > FILE_BYTES {
        return Err(std::io::Error::other(format!("the limit is {FILE_BYTES} bytes")));
    }
    Ok(bytes)
}

/// A file's name as it is compared. Windows ignores its letter case, and macOS also the form of its
/// accents, so a folder that works there must work everywhere.
pub fn file_key(name: &str) -> String {
    composed(name).to_lowercase()
}

/// The path itself or, if there is nothing there, the only one with the same [`file_key`].
pub fn on_disk(path: &Path) -> PathBuf {
    let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), path.exists()) else {
        return path.to_owned();
    };
    let (folder, key) = (on_disk(folder), file_key(&name.to_string_lossy()));
    let entries = std::fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name());
    match &names.filter(|name| file_key(&name.to_string_lossy()) == key).collect::<Vec<_>>()[..] {
        [only] => folder.join(only),
        _ => path.to_owned(),
    }
}
