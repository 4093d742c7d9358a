//! What `translate` and `check` share: what there is to translate, and what has been.

mod catalogue;
pub mod comments;
mod layers;
pub mod samples;

use std::path::Path;
use std::sync::Arc;

pub use catalogue::{Catalogue, Item, Sort, is_own, spell};
pub use layers::{Entry, Layers};

use super::Failure;
use crate::Span;
use crate::language::{FolderLocale, Locale, canonical_tag, locale_chain};
use crate::source::Sources;

/// Reads an argument that is a tag or a locale's folder, and gives the tag. A folder joins `folders`.
pub fn choose_locale(
    argument: &str,
    folders: &mut Vec<Arc<dyn Locale>>,
) -> Result<String, Failure> {
    let (chain, path) = (locale_chain(argument, folders), Path::new(argument));
    let tag = canonical_tag(argument).unwrap_or_default();
    // `en-IE` would fall back to `en`, but a folder of that name is what the user means.
    let exact = chain.iter().flatten().any(|locale| locale.tag() == tag);
    if argument.contains(['/', '\\']) || (!exact && path.is_dir()) {
        let folder = FolderLocale::open(path)?;
        folders.push(Arc::new(folder.clone()));
        return Ok(folder.tag);
    }
    chain.map(|_| tag).map_err(|fault| Failure::Usage(fault.report(&Sources::default())))
}

/// `file:line`.
pub fn place(sources: &Sources, span: Span) -> String {
    sources.file(span).map_or_else(String::new, |file| {
        let before = &file.text.as_bytes()[..span.start as usize - file.base];
        format!("{}:{}", file.name, 1 + before.iter().filter(|&&byte| byte == b'\n').count())
    })
}

/// The language of a tag, without its region or script.
pub fn language_of(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

/// Text on one line, with single spaces.
pub fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
