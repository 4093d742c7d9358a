//! Noun phrases: article, adjectives and noun, or a pronoun.

use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use wordglass_core::Span;
use wordglass_core::language::{Cells, Features, Language};
use wordglass_core::message::Wording;
use wordglass_core::source::Faults;
use wordglass_core::world::Manner;

/// A cache that grows past this is emptied, so that odd counts cannot fill the memory.
const CACHE_BYTES: usize = 4 << 20;

pub struct Namer {
    language: Arc<Language>,
    /// The person in which the reader is spoken of.
    person: Features,
    articles: Cells<String>,
    pronouns: Cells<String>,
    /// Beginnings of words, longest first, and the feature that each gives.
    onsets: Vec<(String, Features)>,
}

/// Phrases that have been inflected before. A phrase is a function of its key alone.
#[derive(Default)]
pub struct Cache {
    spans: HashTable<(u64, Wording, Features, u32, Span)>,
    text: String,
}

impl Namer {
    pub fn new(language: Arc<Language>, person: Features, faults: &mut Faults) -> Self {
        let (grammar, names) = (&language.grammar, &language.features);
        let mut cells = |table: &mut dyn Iterator<Item = (_, &String)>| {
            names.cells(table.map(|(key, word)| (key, word.clone())), faults)
        };
        let (articles, pronouns) =
            (cells(&mut grammar.articles.iter()), cells(&mut grammar.pronouns.iter()));
        let onsets = grammar.onsets.iter().flat_map(|(name, starts)| {
            starts.iter().map(|start| (start.to_lowercase(), names.get(name).unwrap_or_default()))
        });
        let mut onsets: Vec<_> = onsets.collect();
        onsets.sort_by_key(|onset| std::cmp::Reverse(onset.0.len()));
        Self { language, person, articles, pronouns, onsets }
    }

    /// The person, number and gender with which a verb or a variant agrees.
    #[inline]
    pub fn features(&self, wording: &Wording, count: u32) -> Features {
        let own = Features::of_name(self.language.lexicon[wording.noun].features, wording.manner);
        let own = if count > 1 { own.without(Features::SINGULAR) | Features::PLURAL } else { own };
        own | if wording.manner.has(Manner::READER) { self.person } else { Features::THIRD }
    }

    #[inline]
    pub fn name<'c>(
        &self,
        wording: &Wording,
        wanted: Features,
        count: u32,
        cache: &'c mut Cache,
    ) -> &'c str {
        let words = wording
            .adjectives
            .iter()
            .fold(u64::from(wording.noun.0), |all, word| all.rotate_left(16) ^ u64::from(word.0));
        let hash =
            FxBuildHasher.hash_one((words, wanted.0 ^ u64::from(wording.manner.0) << 48, count));
        let found = cache
            .spans
            .find(hash, |entry| (&entry.1, entry.2, entry.3) == (wording, wanted, count))
            .map(|entry| entry.4);
        let span = found.unwrap_or_else(|| self.learn(hash, wording, wanted, count, cache));
        &cache.text[span.range()]
    }

    #[cold]
    fn learn(
        &self,
        hash: u64,
        wording: &Wording,
        wanted: Features,
        count: u32,
        cache: &mut Cache,
    ) -> Span {
        if cache.text.len() > CACHE_BYTES {
            *cache = Cache::default();
        }
        let span = Span::append(&mut cache.text, &self.compose(wording, wanted, count));
        cache
            .spans
            .insert_unique(hash, (hash, wording.clone(), wanted, count, span), |entry| entry.0);
        span
    }

    fn compose(&self, wording: &Wording, wanted: Features, count: u32) -> String {
        let Language { grammar, lexicon, inflection, features: names, .. } = &*self.language;
        let syntax = grammar.syntax();
        let (own, wanted) =
            (self.features(wording, count), wanted.or_default(names.cases, Features::OBJECT));
        let own =
            if wanted.meets(Features::NUMBERS) { own.without(Features::NUMBERS) } else { own };
        let mut features = wanted | own.without(Features::DETERMINERS);
        let in_command = wording.manner.has(Manner::READER) && wanted.has(Features::COMMAND);
        let pronominal = Features::PRONOUN
            | Features::REFLEXIVE
            | Features::UNKNOWN
            | Features::ASKED
            | Features::FIRST
            | Features::SECOND;
        if in_command {
            features = features.without(Features::PERSONS) | Features::FIRST;
        }
        if let Some(pronoun) = self.pronouns.get(features).filter(|_| features.meets(pronominal)) {
            return grammar.respell(pronoun);
        }
        // A proper name has no article, unless its word insists on one, as "the Nile" does.
        features = match () {
            () if count > 1 => features.without(Features::DETERMINERS) | Features::COUNTED,
            () if own.meets(Features::DETERMINERS) && !wanted.has(Features::BARE) => {
                features.without(Features::DETERMINERS) | (own & Features::DETERMINERS)
            }
            () if features.has(Features::PROPER) => {
                features.without(Features::DETERMINERS) | Features::BARE
            }
            () => features.or_default(Features::DETERMINERS, Features::DEFINITE),
        };
        let space = if syntax.spaces { " " } else { "" };
        let elided = features.has(Features::ELIDED);
        // An adjective takes the noun's gender and number, and keeps its own class of inflection.
        let agreement = features.without(Features::POSSESSIVE | Features::FIXED | Features::AFTER);
        let adjectives = |after: bool| {
            let placed = wording.adjectives.iter().map(|&word| &lexicon[word]).filter(|word| {
                (word.features.has(Features::AFTER) || word.lemma.is_empty()) == after
            });
            let forms: Vec<String> = placed
                .filter(|word| !word.lemma.is_empty())
                .map(|word| inflection.inflect(grammar, word, agreement))
                .collect();
            forms.join(if elided { &syntax.adjective_comma } else { space })
        };
        let noun = if elided {
            syntax.prop_word.clone()
        } else {
            inflection.inflect(grammar, &lexicon[wording.noun], features)
        };
        let parts = [adjectives(false), noun, adjectives(true)];
        let words =
            parts.iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(space);
        let lowercase = words.to_lowercase();
        let onset = self
            .onsets
            .iter()
            .find(|onset| lowercase.starts_with(&onset.0))
            .map_or_else(Features::default, |onset| onset.1);
        let spelt =
            grammar.numbers.get(count as usize).and_then(|spellings| spellings.split('|').next());
        let article = self.articles.get(features | onset).map_or_else(String::new, |article| {
            article.replace('#', &spelt.map_or_else(|| count.to_string(), str::to_owned))
        });
        let space = if article.is_empty() || words.is_empty() || article.ends_with(['\'', '’']) {
            ""
        } else {
            space
        };
        grammar.respell(&format!("{article}{space}{words}"))
    }
}
