//! Locales, and how a tag finds one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Features, Lexeme, falls_back_to};
use crate::source::{Error, Fault, Folder};

/// A language or dialect: a folder of data, and Rust only where data cannot serve.
pub trait Locale: Send + Sync {
    /// Its BCP 47 tag. A dialect is laid over the locales whose tags are prefixes of its own.
    fn tag(&self) -> &str;

    /// The folder with its `grammar.toml`, `words*.toml` and `*.ftl`.
    fn folder(&self) -> Folder;

    /// A form that the paradigms cannot make.
    fn inflect(&self, _lexeme: &Lexeme, _features: Features) -> Option<String> {
        None
    }
}

/// Locales that a crate provides: `inventory::submit!` one to make them available by tag.
pub struct RegisteredLocale(pub fn() -> Vec<Arc<dyn Locale>>);

inventory::collect!(RegisteredLocale);

impl RegisteredLocale {
    /// Every registered locale, sorted by tag.
    pub fn all() -> Vec<Arc<dyn Locale>> {
        let mut all: Vec<_> =
            inventory::iter::<Self>.into_iter().flat_map(|entry| entry.0()).collect();
        all.sort_by(|a, b| a.tag().cmp(b.tag()));
        all
    }
}

/// A locale that is nothing but a folder.
#[derive(Clone, Debug)]
pub struct FolderLocale {
    /// Its tag.
    pub tag: String,
    /// Its files.
    pub folder: Folder,
}

impl FolderLocale {
    /// Opens a folder on disk that is named by its tag.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let shown = path.display();
        let full: PathBuf = path.canonicalize().map_err(|e| Error::new(format!("{shown}: {e}")))?;
        let tag = full.file_name().and_then(|name| canonical_tag(name.to_str()?));
        let unnamed =
            || Error::new(format!("{shown}: name the folder by its language tag, such as `pt-BR`"));
        Ok(Self { tag: tag.ok_or_else(unnamed)?, folder: Folder::Disk(path.to_owned()) })
    }
}

impl Locale for FolderLocale {
    fn tag(&self) -> &str {
        &self.tag
    }

    fn folder(&self) -> Folder {
        self.folder.clone()
    }
}

/// A tag in its standard spelling: `en_au` gives `en-AU`.
pub fn canonical_tag(tag: &str) -> Option<String> {
    let parsed = tag.trim().replace('_', "-").parse::<icu_locale_core::Locale>();
    parsed.ok().map(|parsed| parsed.to_string())
}

/// The locales that make up `tag`, from the language to the dialect. Those in `extra` are laid over
/// registered ones with the same tag.
pub fn locale_chain(tag: &str, extra: &[Arc<dyn Locale>]) -> Result<Vec<Arc<dyn Locale>>, Fault> {
    let registered = RegisteredLocale::all();
    if let Some(twins) = registered.windows(2).find(|pair| pair[0].tag() == pair[1].tag()) {
        let cause = format!("two crates register the locale `{}`", twins[0].tag());
        return Err(Fault::new(Default::default(), cause));
    }
    let all = || registered.iter().chain(extra);
    let canonical = canonical_tag(tag).unwrap_or_default();
    let mut chain: Vec<_> = all().filter(|l| falls_back_to(&canonical, l.tag())).cloned().collect();
    chain.sort_by_key(|locale| locale.tag().len());
    if chain.is_empty() {
        return Err(Fault::unknown(Default::default(), "locale", tag, all().map(|l| l.tag())));
    }
    Ok(chain)
}
