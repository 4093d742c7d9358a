//! Spelling help that gives nothing away.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Features, Language, Lexeme, WordClass};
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
            words: (workshop.vocabulary)()
                .into_iter()
                .map(|(word, lexemes)| (letters(&word), word, lexemes))
                .collect(),
            common,
            everyday: OnceLock::new(),
        }))
    }
}

struct Speller {
    language: Arc<Language>,
    /// Each with its [`letters`].
    words: Vec<(u64, String, Vec<LexemeId>)>,
    /// Everyday words of the language. They come from the locale, never from the world.
    common: Vec<SourceFile>,
    /// Worked out at the first typo.
    everyday: OnceLock<Everyday>,
}

/// What could be a word in its own right.
struct Everyday {
    /// Folded, with function words and regular plurals.
    words: FxHashSet<String>,
    /// Each run of three letters in a common word, with a space at each end.
    runs: FxHashSet<[char; 3]>,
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
        let own = letters(&typed);
        let similar = self.words.iter().filter(|(letters, word, _)| {
            (own & !letters).count_ones().max((letters & !own).count_ones()) as usize <= slips
                && word.len().abs_diff(typed.len()) <= 2 * slips
                && word.chars().count() > 1
        });
        let scored = similar.map(|(_, word, lexemes)| (slip(&typed, word), word.as_str(), lexemes));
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
        let everyday = self.everyday.get_or_init(|| Everyday::new(&self.language, &self.common));
        let plausible = everyday.words.contains(&typed) || (short && everyday.has_runs_of(&typed));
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

/// A bit for each letter of a word. A slip adds at most one, and takes at most one away.
fn letters(word: &str) -> u64 {
    word.chars().fold(0, |bits, letter| bits | 1 << (u32::from(letter) % 64))
}

fn runs(word: &str) -> Vec<[char; 3]> {
    let letters: Vec<char> = format!(" {word} ").chars().collect();
    letters.array_windows().copied().collect()
}

impl Everyday {
    fn new(language: &Language, common: &[SourceFile]) -> Self {
        let Language { grammar, inflection, .. } = language;
        let common: Vec<String> = everyday_words(common).map(|word| grammar.fold(word)).collect();
        let plurals = common.iter().map(|lemma| {
            let word = Lexeme { lemma: lemma.clone(), ..Default::default() };
            inflection.inflect(grammar, &word, Features::PLURAL)
        });
        let function_words = grammar.words.values().flatten().map(|word| grammar.fold(word));
        Self {
            words: plurals.chain(function_words).chain(common.iter().cloned()).collect(),
            runs: common.iter().flat_map(|word| runs(word)).collect(),
        }
    }

    /// With no list of common words, anything could be a word.
    fn has_runs_of(&self, typed: &str) -> bool {
        self.runs.is_empty() || runs(typed).iter().all(|run| self.runs.contains(run))
    }
}

impl Speller {
    /// "Ruby" beside a ruby is no slip for "rub".
    fn names_something(&self, context: Outbound<'_>, typed: &str) -> bool {
        let lexemes = self.words.iter().filter(|word| word.1 == typed).flat_map(|word| &word.2);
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
