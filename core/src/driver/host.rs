//! Where saves and transcripts go.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use crate::limits::FILE_BYTES;
use crate::source::{Error, on_disk, read_bytes};

/// Characters in a name. Sixty of the widest still fit the 255 bytes that file systems allow.
const NAME: usize = 60;

/// The outside world, as far as a player's commands can touch it. Each method is given a name that
/// the player chose, and gives the name to show them.
pub trait Host {
    /// Keeps a save.
    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<String, Error>;

    /// Fetches a save.
    fn load(&mut self, name: &str) -> Result<(String, Vec<u8>), Error>;

    /// Starts a transcript or, with no name, ends it.
    fn record(&mut self, name: Option<&str>) -> Result<String, Error>;
}

/// Keeps `NAME.wgsave` and `NAME.log` in one folder, which no name can lead out of.
#[derive(Debug, Default)]
pub struct FolderHost {
    folder: PathBuf,
    transcript: Option<File>,
}

impl FolderHost {
    /// A host for `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), transcript: None }
    }

    /// Appends to the transcript, if one is being kept.
    pub fn note(&mut self, text: impl FnOnce() -> String) -> std::io::Result<()> {
        self.transcript.as_mut().map_or(Ok(()), |file| file.write_all(text().as_bytes()))
    }

    fn file(name: &str, extension: &str) -> Result<String, Error> {
        let name = name.trim().to_lowercase();
        let name = name.strip_suffix(extension).unwrap_or(&name);
        let allowed = |c: char| crate::language::is_letter(c) || matches!(c, '-' | '_' | ' ');
        if name.is_empty() || name.chars().count() > NAME || !name.chars().all(allowed) {
            return Err(Error::new(format!(
                "a name is up to {NAME} letters, digits, spaces, hyphens and underscores"
            )));
        }
        Ok(format!("{name}{extension}"))
    }
}

impl Host for FolderHost {
    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<String, Error> {
        let file = Self::file(name, ".wgsave")?;
        if bytes.len() as u64 > FILE_BYTES {
            return Err(Error::new(format!("the limit for a save is {FILE_BYTES} bytes")));
        }
        // The old save stays whole until the new one is safely on disk.
        let mut draft = tempfile::NamedTempFile::new_in(PathBuf::from(".").join(&self.folder))
            .map_err(failed)?;
        draft.write_all(bytes).and_then(|()| draft.as_file().sync_all()).map_err(failed)?;
        draft.persist(on_disk(&self.folder.join(&file))).map_err(|e| failed(e.error))?;
        Ok(file)
    }

    fn load(&mut self, name: &str) -> Result<(String, Vec<u8>), Error> {
        let file = Self::file(name, ".wgsave")?;
        let bytes = read_bytes(&on_disk(&self.folder.join(&file))).map_err(failed)?;
        Ok((file, bytes))
    }

    fn record(&mut self, name: Option<&str>) -> Result<String, Error> {
        let file = name.map(|name| Self::file(name, ".log")).transpose()?;
        let open =
            |file: &String| File::options().create(true).append(true).open(self.folder.join(file));
        self.transcript = file.as_ref().map(open).transpose().map_err(failed)?;
        Ok(file.unwrap_or_default())
    }
}

/// The cause in a player's words, without the system's error number.
fn failed(error: std::io::Error) -> Error {
    let cause = error.to_string();
    Error::new(cause.split(" (os error").next().unwrap_or_default().to_lowercase())
}
