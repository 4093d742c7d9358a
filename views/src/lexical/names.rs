//! Noun phrases: article, adjectives and noun, or a pronoun.

use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::HashTable;
use icu_plurals::{PluralCategory, PluralRules};
use rustc_hash::FxBuildHasher;
use wordglass_core::Span;
use wordglass_core::language::{Cells, Features, Language, Lexeme, Unit};
use wordglass_core::message::Wording;
use wordglass_core::source::Faults;
use wordglass_core::world::Manner;

use super::joins::Joins;

/// A cache that grows past this is emptied, so that odd counts cannot fill the memory.
pub const CACHE_BYTES: usize = 4 << 20;

pub struct Namer {
    language: Arc<Language>,
    /// The person in which the reader is spoken of.
    person: Features,
    articles: Cells<String>,
    pronouns: Cells<String>,
    pub joins: Joins,
    plurals: PluralRules,
}

/// Phrases that have been inflected before. A phrase is a function of its key alone.
#[derive(Default)]
pub struct Cache {
    spans: HashTable<(u64, Wording, Features, u32, Span)>,
    text: String,
}

impl Namer {
    pub fn new(
        language: Arc<Language>,
        person: Features,
        plurals: PluralRules,
        faults: &mut Faults,
    ) -> Self {
        let (grammar, names) = (&language.grammar, &language.features);
        let mut cells = |table: &mut dyn Iterator<Item = (_, &String)>| {
            names.cells(table.map(|(key, word)| (key, word.clone())), faults)
        };
        let (articles, pronouns) =
            (cells(&mut grammar.articles.iter()), cells(&mut grammar.pronouns.iter()));
        Self { joins: Joins::new(&language), language, person, articles, pronouns, plurals }
    }

    pub fn pronoun(&self, features: Features) -> Option<&String> {
        self.pronouns.get(features)
    }

    /// The plural category of a number, in the terms of the Unicode CLDR.
    pub fn category(&self, number: i32) -> PluralCategory {
        self.plurals.category_for(number)
    }

    /// What a number asks of its noun: its category and `two`, where the locale has such features.
    fn counted(&self, number: i32) -> Features {
        let category =
            ["zero", "one", "two", "few", "many", "other"][self.category(number) as usize];
        let names = [category, if number == 2 { "two" } else { category }].into_iter();
        names
            .filter_map(|name| self.language.features.get(name))
            .fold(Features::COUNTED, |a, b| a | b)
    }

    /// An amount in figures, with the noun of its unit.
    pub fn measure<'c>(&self, unit: &Unit, amount: i32, cache: &'c mut Cache) -> &'c str {
        let number = if amount == 1 { Features::SINGULAR } else { Features::PLURAL };
        let wording = Wording { noun: unit.word, ..Wording::default() };
        self.name(
            &wording,
            number | Features::BARE | self.counted(amount).without(Features::COUNTED),
            1,
            cache,
        )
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
        cache.spans.insert_unique(hash, (hash, *wording, wanted, count, span), |entry| entry.0);
        span
    }

    fn compose(&self, wording: &Wording, wanted: Features, count: u32) -> String {
        let Language { grammar, lexicon, inflection, features: names, .. } = &*self.language;
        let syntax = grammar.syntax();
        let (own, wanted) =
            (self.features(wording, count), wanted.or_default(names.cases, Features::OBJECT));
        let own =
            if wanted.meets(Features::NUMBERS) { own.without(Features::NUMBERS) } else { own };
        let mut features = wanted | own.without(Features::DETERMINERS | self.joins.onset_features);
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
            () if count > 1 => features.without(Features::DETERMINERS) | self.counted(count as i32),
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
        let noun = if elided {
            syntax.prop_word.clone()
        } else {
            inflection.inflect(grammar, &lexicon[wording.noun], features)
        };
        // An adjective takes the noun's gender and number, and keeps its own class of inflection.
        let agreement = features.without(Features::POSSESSIVE | Features::FIXED | Features::AFTER);
        let usual = if syntax.noun_first { Features::AFTER } else { Features::BEFORE };
        let side =
            |word: &Lexeme| word.features.or_default(Features::AFTER | Features::BEFORE, usual);
        let adjectives = |place: Features| {
            let words = wording.adjectives.iter().map(|&word| &lexicon[word]);
            words.filter(move |word| side(word).has(place) && !word.lemma.is_empty())
        };
        let comma = if elided { &syntax.adjective_comma } else { space };
        let mut gap = space;
        let follow =
            |first: String, rest: String, gap: &str| match rest.is_empty() || first.is_empty() {
                true => first + &rest,
                false => first + gap + &rest,
            };
        // What stands nearest to the noun stays nearest, but a fixed phrase such as "de cristal" ends the name.
        let mut after: Vec<&Lexeme> = adjectives(Features::AFTER).rev().collect();
        after.sort_by_key(|word| word.features.has(Features::FIXED));
        let after = after.into_iter().map(|word| inflection.inflect(grammar, word, agreement));
        let tail =
            follow(noun, after.fold(String::new(), |all, word| follow(all, word, comma)), space);
        // A word can change with the next one, as "beau" does, so those before the noun go last to first.
        let words = adjectives(Features::BEFORE).rfold(tail, |rest, word| {
            let form = inflection.inflect(grammar, word, agreement | self.joins.onset(&rest));
            follow(form, rest, std::mem::replace(&mut gap, comma))
        });
        let onset = self.joins.onset(&words);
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
