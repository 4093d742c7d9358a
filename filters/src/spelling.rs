//! Spelling help that gives nothing away.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Language, WordClass};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::source::SourceFile;
use wordglass_core::stage::{Correction, Outbound, Repair};
use wordglass_core::{Error, LexemeId, register};

/// From this many letters on, a word may have two slips.
const LONG: usize = 8;

/// Corrects a typo that has exactly one near word among the verbs and the perceivable things, or
/// asks if the typo could be a word in its own right.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Spelling {}

register!("spelling" => Spelling);

impl StageSpec for Spelling {
    type Stage = dyn Repair;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let common = workshop.language.resources("common.txt", &mut Default::default())?;
        Ok(Box::new(Speller {
            language: workshop.language.clone(),
            words: (workshop.vocabulary)(),
            common,
        }))
    }
}

struct Speller {
    language: Arc<Language>,
    words: Vec<(String, Vec<LexemeId>)>,
    /// Everyday words of the language. They come from the locale, never from the world.
    common: Vec<SourceFile>,
}

impl Repair for Speller {
    fn repair(
        &self,
        context: Outbound<'_>,
        typed: &str,
        fits: &mut dyn FnMut(&str) -> bool,
    ) -> Option<Correction> {
        let typed = self.language.grammar.fold(typed);
        let length = typed.chars().count();
        if length < 3
            || !typed.chars().all(char::is_alphabetic)
            || self.names_something(context, &typed)
        {
            return None;
        }
        let slips = if length < LONG { 1 } else { 2 };
        let similar = self.words.iter().filter(|word| {
            word.0.len().abs_diff(typed.len()) <= 2 * slips && word.0.chars().count() > 1
        });
        let scored = similar.map(|word| (slip(&typed, &word.0), word.0.as_str(), &word.1));
        let mut near: Vec<_> =
            scored.filter(|&(slip, word, _)| (1..=slips).contains(&slip.0) && fits(word)).collect();
        // The order of the vocabulary depends on things that the player may not know of.
        near.sort_unstable();
        let (slip, word, lexemes) = *near.first()?;
        let is_form = |other: &Vec<LexemeId>| other.iter().any(|lexeme| lexemes.contains(lexeme));
        let rivals = near
            .iter()
            .filter(|other| other.0 == slip && !other.1.starts_with(word) && !is_form(other.2));
        let short = length <= 4 && strsim::hamming(&typed, word) == Ok(1);
        let grammar = &self.language.grammar;
        let is_function_word =
            grammar.words.values().flatten().any(|known| grammar.fold(known) == typed);
        let plausible =
            is_function_word || self.is_common(&typed) || (short && self.looks_like_a_word(&typed));
        // A real word is never questioned for looking like "and" or "the".
        let names =
            lexemes.iter().any(|&word| self.language.lexicon[word].class != WordClass::Verb);
        (rivals.count() == 0 && (names || !plausible))
            .then(|| Correction { word: word.to_owned(), certain: !plausible })
    }
}

/// The words of a locale's `common.txt`.
pub(crate) fn everyday_words(files: &[SourceFile]) -> impl Iterator<Item = &str> {
    let lines = files.iter().flat_map(|file| file.text.lines());
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

/// How far a typo is from a word. Swapped letters are the likeliest slip, then a lost last letter.
fn slip(typed: &str, word: &str) -> (usize, bool, bool) {
    let sorted = |text: &str| {
        let mut letters: Vec<char> = text.chars().collect();
        letters.sort_unstable();
        letters
    };
    let distance = strsim::osa_distance(typed, word);
    (distance, distance > 2 || sorted(typed) != sorted(word), !word.starts_with(typed))
}

impl Speller {
    /// A regular plural of a common word is common too.
    fn is_common(&self, typed: &str) -> bool {
        self.common_words().any(|lemma| {
            let word =
                || wordglass_core::language::Lexeme { lemma: lemma.clone(), ..Default::default() };
            let plural = || {
                self.language.inflection.inflect(
                    &self.language.grammar,
                    &word(),
                    wordglass_core::language::Features::PLURAL,
                )
            };
            lemma == typed
                || (lemma.as_bytes().first() == typed.as_bytes().first() && plural() == typed)
        })
    }

    fn common_words(&self) -> impl Iterator<Item = String> {
        everyday_words(&self.common).map(|word| self.language.grammar.fold(word))
    }

    /// Whether common words have each run of three letters that it has. With no list, anything could be a word.
    fn looks_like_a_word(&self, typed: &str) -> bool {
        let known: String = self.common_words().map(|word| format!(" {word} ")).collect();
        let letters: Vec<char> = format!(" {typed} ").chars().collect();
        known.is_empty() || letters.windows(3).all(|run| known.contains(&String::from_iter(run)))
    }

    /// "Ruby" beside a ruby is no slip for "rub".
    fn names_something(&self, context: Outbound<'_>, typed: &str) -> bool {
        let lexemes = self.words.iter().filter(|word| word.0 == typed).flat_map(|word| &word.1);
        let meanings: Vec<_> =
            lexemes.flat_map(|&word| &self.language.lexicon[word].meanings).collect();
        let (perception, mut things) = (context.scene.perception(context.observer), Vec::new());
        perception.gather(&mut things);
        let world = context.scene.world;
        things.into_iter().map(|thing| perception.look(thing)).any(|look| {
            let (name, adjectives) = (look.name(world), look.adjectives(world));
            let mut words = adjectives.iter().chain(&name.synonyms).chain([&name.noun]);
            words.any(|word| meanings.contains(&word))
        })
    }
}
