//! Lets a compound be named by its head, as "Reisekoffer" is by "Koffer".

use rustc_hash::FxHashSet;
use wordglass_core::language::{Language, Lexeme, WordClass, write_like};
use wordglass_core::{Error, World};

/// The fewest letters in a head, and before it.
const SHORTEST: usize = 3;

/// A head is one of the locale's everyday words, so that no hidden thing decides what counts as one.
pub fn teach_heads(world: &World, language: &mut Language) -> Result<(), Error> {
    if !language.grammar.syntax().compounds {
        return Ok(());
    }
    let files = language.resources("common.txt", &mut Default::default())?;
    let everyday: FxHashSet<String> =
        crate::spelling::everyday_words(&files).map(str::to_lowercase).collect();
    // A word for a noun with its adjectives has that noun's word for its head already.
    for (concept, _) in world.concepts.iter().filter(|pair| pair.1.parts.is_none()) {
        let Some(word) = language.lexicon.printed(WordClass::Noun, concept) else { continue };
        let Lexeme { lemma, features, .. } = language.lexicon[word].clone();
        let mut endings = lemma.char_indices().skip(SHORTEST).map(|(start, _)| &lemma[start..]);
        let is_head =
            |ending: &&str| ending.chars().count() >= SHORTEST && everyday.contains(*ending);
        if let Some(ending) = endings.find(is_head) {
            let mut head = String::new();
            write_like(&lemma, ending, &mut head);
            let known = language.lexicon.find(WordClass::Noun, &head);
            let new = Lexeme { lemma: head, features, ..Lexeme::default() };
            let head = known.unwrap_or_else(|| language.lexicon.add(new));
            language.lexicon.teach(head, concept);
        }
    }
    Ok(())
}
