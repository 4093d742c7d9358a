//! The files that people write, and faults that point into them.

mod decode;
mod fault;
mod folder;
mod text;

use std::sync::Arc;

pub use decode::{
    Located, Many, RawTable, RawValue, decode, decode_with_rest, items, options_as_toml, parse_toml,
};
pub use fault::{Error, Fault, Faults, nearest};
pub use folder::{Folder, file_key, on_disk, read_bytes};
pub use text::{composed, decode_text};

use crate::ids::Span;

/// One file's name and text.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The name shown in faults.
    pub name: String,
    /// What the file holds.
    pub text: Arc<str>,
    /// Where the file starts among all the positions of its [`Sources`].
    pub base: usize,
}

impl SourceFile {
    /// The place for a fault of the whole file.
    pub fn start(&self) -> Span {
        Span::new(self.base, self.base)
    }
}

/// Files laid end to end, so that one [`Span`] identifies both a file and a place in it.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    /// Takes in a file, with its accents [`composed`].
    pub fn add(&mut self, name: &str, text: &str) -> SourceFile {
        let file =
            SourceFile { name: name.to_owned(), text: composed(text).into(), base: self.len() + 1 };
        self.files.push(file.clone());
        file
    }

    /// Reads a file from a folder.
    pub fn read(&mut self, folder: &Folder, name: &str) -> Result<SourceFile, Error> {
        let path = folder.path(name);
        let text = folder.read(name)?;
        if self.len() + text.len() > crate::limits::WORLD_BYTES {
            let limit = crate::limits::WORLD_BYTES;
            return Err(Error::new(format!("{path}: these files pass {limit} bytes together")));
        }
        Ok(self.add(&path, &text))
    }

    /// The file that `span` lies in. The default span lies in none.
    pub fn file(&self, span: Span) -> Option<&SourceFile> {
        let after = self.files.partition_point(|file| file.base <= span.start as usize);
        self.files.get(after.checked_sub(1)?)
    }

    /// Every file, in the order of reading.
    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    fn len(&self) -> usize {
        self.files.last().map_or(0, |file| file.base + file.text.len())
    }
}
