//! The texts that one language has for one world.

use std::sync::Arc;

use super::catalogue::toml_list;
use super::{Item, Sort, language_of};
use crate::language::{Locale, Translation, canonical_tag, falls_back_to, locale_chain};
use crate::source::{Faults, Many, SourceFile, Sources};
use crate::{Error, Span, World};

/// The locale's texts and the world's, with those that win last.
pub struct Layers {
    pub tag: String,
    pub list: Vec<Translation>,
    pub sources: Sources,
}

/// What a layer says for an item.
pub struct Entry<'a> {
    pub layer: &'a Translation,
    pub span: Span,
    /// In the syntax of its file.
    pub text: String,
}

impl Layers {
    /// A locale that does not exist adds nothing. Faults are left for the pipeline to report.
    pub fn new(world: &World, tag: &str, folders: &[Arc<dyn Locale>]) -> Result<Self, Error> {
        let mut sources = world.sources.clone();
        let chain = locale_chain(tag, folders).unwrap_or_default();
        let mut list = chain
            .iter()
            .map(|locale| Translation::load(&**locale, &mut sources, &mut Faults::default()))
            .collect::<Result<Vec<_>, _>>()?;
        list.extend(world.translations.iter().filter(|own| falls_back_to(tag, &own.tag)).cloned());
        list.sort_by_key(|layer| layer.tag.len());
        Ok(Self { tag: tag.to_owned(), list, sources })
    }

    /// The entry that is used for an item.
    pub fn entry(&self, item: &Item) -> Option<Entry<'_>> {
        // A world that rewords a standard message does not want the locale's wording.
        let fits =
            |layer: &&Translation| !(layer.of_locale && item.own && item.sort == Sort::Message);
        self.list.iter().rev().filter(fits).find_map(|layer| Entry::of(layer, item.sort, &item.id))
    }

    /// Whether a file is one of the world's translations into this language.
    pub fn is_beside(&self, file: &SourceFile) -> bool {
        let tag = file.name.rsplit('.').nth(1).and_then(canonical_tag);
        tag.is_some_and(|tag| falls_back_to(&self.tag, &tag))
    }

    /// Whether a player would meet the author's words, or the locale's, in place of a translation.
    pub fn lacks(&self, item: &Item) -> bool {
        // Rewrites are of the author's language, so another may well need none.
        !matches!(item.sort, Sort::Rewrite | Sort::Sentence)
            && language_of(&item.tag) != language_of(&self.tag)
            && self.entry(item).is_none()
    }
}

impl<'a> Entry<'a> {
    pub fn of(layer: &'a Translation, sort: Sort, id: &str) -> Option<Self> {
        let glossary = &layer.glossary;
        let table = match sort {
            Sort::Message => {
                let (_, template) = layer.messages.iter().rfind(|message| message.0 == id)?;
                return Some(Self { layer, span: template.span, text: template.to_string() });
            }
            Sort::Rewrite => {
                let (key, to) = glossary.rewrites.iter().find(|entry| entry.0.value == id)?;
                let text = toml_list(std::slice::from_ref(&to.value));
                return Some(Self { layer, span: key.span, text });
            }
            Sort::Noun => &glossary.nouns,
            Sort::Adjective => &glossary.adjectives,
            Sort::Verb => &glossary.verbs,
            Sort::Sentence => &glossary.sentences,
        };
        let Many(list) = table.iter().find(|entry| entry.0.value == id)?.1;
        let texts: Vec<String> = list.iter().map(|text| text.value.clone()).collect();
        Some(Self { layer, span: list.first()?.span, text: toml_list(&texts) })
    }
}
