//! A file that a translator may have written in.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::source::{decode_text, on_disk, read_bytes};

pub struct Draft {
    pub path: PathBuf,
    pub text: String,
    /// What it holds on disk.
    old: Option<Vec<u8>>,
}

impl Draft {
    /// A file that does not exist is empty.
    pub fn open(path: PathBuf) -> Result<Self, Error> {
        let path = on_disk(&path);
        let shown = path.display().to_string();
        let old = match read_bytes(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => None,
            read => Some(read.map_err(|cause| Error::new(format!("{shown}: {cause}")))?),
        };
        let text = decode_text(&shown, old.as_deref().unwrap_or_default())?;
        Ok(Self { path, text, old })
    }

    pub fn is_new(&self) -> bool {
        self.old.is_none()
    }

    /// Adds whole lines, with the line ends that the file has.
    pub fn insert(&mut self, at: usize, lines: &str) {
        let unfinished = at > 0 && !self.text[..at].ends_with('\n');
        let lines = format!("{}{lines}", if unfinished { "\n" } else { "" });
        let end = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        self.text.insert_str(at, &lines.replace('\n', end));
    }

    /// An old file is replaced in one step, so that a failure loses nothing.
    pub fn save(&self) -> Result<(), Error> {
        let write = || -> std::io::Result<()> {
            if self.is_new() {
                std::fs::create_dir_all(self.path.parent().unwrap_or(Path::new("")))?;
                return std::fs::write(&self.path, &self.text);
            }
            let path = self.path.canonicalize()?;
            let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
            new.write_all(&self.encoded())?;
            new.as_file().set_permissions(path.metadata()?.permissions())?;
            Ok(new.persist(path).map(drop)?)
        };
        write().map_err(|cause| Error::new(format!("{}: {cause}", self.path.display())))
    }

    /// The text in the encoding that the file had.
    fn encoded(&self) -> Vec<u8> {
        let marked = format!("\u{feff}{}", self.text);
        match self.old.as_deref().unwrap_or_default() {
            [0xff, 0xfe, ..] => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [0xfe, 0xff, ..] => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            [0xef, 0xbb, 0xbf, ..] => marked.into_bytes(),
            _ => self.text.clone().into_bytes(),
        }
    }
}
