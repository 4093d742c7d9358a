//! What a player can be called. Others must be able to type it, and not mistake it.

use unicode_normalization::UnicodeNormalization;
use unicode_security::MixedScript;
use wordglass_core::Span;
use wordglass_core::language::{Language, WordClass};
use wordglass_core::message::{Clause, Readings};

use crate::server::limits::NAME_LENGTH;
use crate::server::screen::Voice;

/// The form in which it is shown, which is the form that typed lines are put in.
pub fn normal(name: &str) -> String {
    name.trim().nfkc().collect()
}

/// Equal for names that are the same.
pub fn key(name: &str) -> String {
    normal(name).to_lowercase()
}

/// One word in one script, so that no Cyrillic letter can pass for a Latin one.
pub fn is_well_formed(name: &str) -> bool {
    NAME_LENGTH.contains(&name.chars().count())
        && name.starts_with(char::is_alphabetic)
        && name.chars().all(char::is_alphanumeric)
        && name.is_single_script()
}

/// Whether a command would mean something else by it: "all", "north", or a thing of the world.
pub fn is_a_word(name: &str, language: &Language) -> bool {
    let grammar = &language.grammar;
    let name = grammar.fold(name);
    let lexemes = language.lexicon.iter().map(|pair| pair.1);
    let naming = lexemes.filter(|word| word.class != WordClass::Verb && !word.meanings.is_empty());
    let counting = grammar.numbers.iter().chain(&grammar.ordinals).flat_map(|all| all.split('|'));
    let pointing = grammar.anaphors.keys().chain(grammar.possessives.keys());
    let words = grammar.words.values().flatten().chain(pointing);
    let words = words.chain(naming.map(|word| &word.lemma)).map(String::as_str);
    let rewritten = language.rewrites.iter().map(|pair| pair.0.as_str());
    words.chain(counting).chain(rewritten).any(|word| grammar.fold(word) == name)
}

/// Whether a command can hold it as one word. A language with no spaces may find others in it.
pub fn stays_whole(name: &str, voice: &Voice) -> bool {
    let Some(command) = voice.examine(name) else { return true };
    let mut readings = Readings::default();
    let clause = Clause {
        span: Span::append(&mut readings.said.text, &command),
        supplied: &[],
        offered: &[],
    };
    voice.pipeline.objectifier.read(clause, &mut readings, &mut Default::default()).ok();
    readings.said.terms.iter().any(|term| readings.said.typed(term.span) == name)
}
