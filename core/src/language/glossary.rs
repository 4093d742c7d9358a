//! The words and messages that a locale, bundle or world has for one language.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Locale, Template};
use crate::source::{
    Error, Faults, Located, Many, SourceFile, Sources, decode_with_rest, file_key, parse_toml,
};

/// Content words and phrasings. A word is a lemma, then in brackets its features and any
/// irregular forms: "Buch (n; pl = Bücher)".
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Glossary {
    /// The words for each noun, or for adjectives and a noun together. The first is printed.
    pub nouns: IndexMap<Located, Many>,
    /// The words for each adjective. The first is printed.
    pub adjectives: IndexMap<Located, Many>,
    /// More words for a noun or adjective, which are understood and never printed.
    pub synonyms: IndexMap<Located, Many>,
    /// The patterns for each verb sense, such as "take|get {thing}".
    pub verbs: IndexMap<Located, Many>,
    /// The features and irregular forms of nouns, for wherever they are used.
    pub noun_forms: Vec<Located>,
    /// The same for adjectives.
    pub adjective_forms: Vec<Located>,
    /// The same for verbs.
    pub verb_forms: Vec<Located>,
    /// Phrases that are replaced while the input is split into words.
    pub rewrites: IndexMap<Located, Located>,
    /// Whole clauses that are replaced, such as `"use {a} to {b}" = "{b} with {a}"`.
    pub sentences: IndexMap<Located, Many>,
}

/// One source of words for one language.
#[derive(Clone, Debug, Default)]
pub struct Translation {
    /// The language.
    pub tag: String,
    /// Whether it belongs to the world itself, not to a bundle or locale.
    pub of_world: bool,
    /// The bundle that it belongs to.
    pub bundle: Option<String>,
    /// Whether it belongs to a locale, and so may speak of what this world lacks.
    pub of_locale: bool,
    /// Whether it is the text that the author wrote inline.
    pub is_original: bool,
    /// Its words.
    pub glossary: Glossary,
    /// Its messages by id.
    pub messages: Vec<(String, Template)>,
}

impl Translation {
    /// Whether a locale's file of this name has words or messages: `words*.toml` and `*.ftl` do.
    pub fn is_in(file: &str) -> bool {
        let name = file_key(file);
        name.ends_with(".ftl") || (name.starts_with("words") && name.ends_with(".toml"))
    }

    /// Reads a locale's words and messages.
    pub fn load(
        locale: &dyn Locale,
        sources: &mut Sources,
        faults: &mut Faults,
    ) -> Result<Self, Error> {
        let folder = locale.folder();
        let mut all = Self { tag: locale.tag().to_owned(), of_locale: true, ..Self::default() };
        for name in folder.list("".as_ref()) {
            if Self::is_in(&name) {
                all.read(&sources.read(&folder, &name)?, faults);
            }
        }
        Ok(all)
    }

    /// Adds a glossary or a file of messages.
    pub(crate) fn read(&mut self, file: &SourceFile, faults: &mut Faults) {
        if file_key(&file.name).ends_with(".ftl") {
            return self.messages.extend(Template::parse_file(file, faults));
        }
        let root = parse_toml(file, faults);
        let more: Glossary =
            root.and_then(|root| decode_with_rest(root, faults)).unwrap_or_default();
        let own = &mut self.glossary;
        for (table, entries) in [
            (&mut own.nouns, more.nouns),
            (&mut own.adjectives, more.adjectives),
            (&mut own.synonyms, more.synonyms),
            (&mut own.verbs, more.verbs),
            (&mut own.sentences, more.sentences),
        ] {
            entries
                .into_iter()
                .for_each(|(key, list)| table.entry(key).or_default().0.extend(list.0));
        }
        own.noun_forms.extend(more.noun_forms);
        own.adjective_forms.extend(more.adjective_forms);
        own.verb_forms.extend(more.verb_forms);
        own.rewrites.extend(more.rewrites);
    }
}
