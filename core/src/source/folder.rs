//! Folders of data, on disk or compiled into a crate.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::Error;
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
            Self::Disk(path) => path.join(name).display().to_string(),
            Self::Embedded(dir) => dir.path().join(name).display().to_string(),
            Self::Memory(_) => name.to_owned(),
        }
    }

    /// The sorted names of the files directly inside `subfolder`, each with that prefix.
    pub fn list(&self, subfolder: &Path) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::Disk(path) => std::fs::read_dir(Path::new(".").join(path).join(subfolder))
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .filter(|path| path.is_file())
                .collect(),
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
        let inside = paths.iter().filter_map(|path| Some(subfolder.join(path.file_name()?)));
        let mut names: Vec<String> = inside.map(|path| path.display().to_string()).collect();
        names.sort();
        names
    }

    /// The text of one of its files.
    pub fn read(&self, name: &str) -> Result<String, Error> {
        let shown = self.path(name);
        let missing = || Error::new(format!("{shown}: there is no such file"));
        match self {
            Self::Disk(path) => {
                let mut bytes = Vec::new();
                std::fs::File::open(path.join(name))
                    .and_then(|file| file.take(FILE_BYTES + 1).read_to_end(&mut bytes))
                    .map_err(|cause| Error::new(format!("{shown}: {cause}")))?;
                if bytes.len() as u64 > FILE_BYTES {
                    return Err(Error::new(format!("{shown}: the limit is {FILE_BYTES} bytes")));
                }
                decode_text(&shown, &bytes)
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

/// Reads UTF-8, or whatever a byte order mark announces.
pub fn decode_text(name: &str, bytes: &[u8]) -> Result<String, Error> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged {
        let line = 1 + text.lines().take_while(|line| !line.contains('\u{fffd}')).count();
        return Err(Error::new(format!(
            "{name}:{line}: this is not UTF-8; save the file as UTF-8"
        )));
    }
    Ok(text.into_owned())
}
