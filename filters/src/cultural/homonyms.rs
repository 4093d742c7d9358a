//! Finds words that fit one thing and nothing else in sight.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wordglass_core::language::{Features, Language, WordClass};
use wordglass_core::state::flag;
use wordglass_core::{Concept, LexemeId, Look, Perception, World};

/// For each noun, all the words that can be printed in its place.
pub struct Thesaurus(FxHashMap<Concept, Vec<LexemeId>>);

impl Thesaurus {
    pub fn new(language: &Language) -> Self {
        // "Luggage" and "bones" cannot be counted as a suitcase and a skeleton can.
        let odd = Features::MASS | Features::PLURAL | Features::FIXED;
        let mut words = FxHashMap::<_, Vec<_>>::default();
        for (id, word) in language.lexicon.iter().filter(|pair| {
            pair.1.class == WordClass::Noun && !pair.1.coined && !pair.1.features.meets(odd)
        }) {
            word.meanings.iter().for_each(|&concept| words.entry(concept).or_default().push(id));
        }
        // The order of the lexicon depends on things that the player may not know of.
        for (&concept, list) in &mut words {
            let printed = language.lexicon.printed(WordClass::Noun, concept);
            list.sort_by_key(|&id| (Some(id) != printed, &language.lexicon[id].lemma));
        }
        Self(words)
    }

    pub fn words(&self, concept: Concept) -> &[LexemeId] {
        self.0.get(&concept).map_or(&[], Vec::as_slice)
    }
}

/// How all that is perceived looks.
pub fn in_sight(perception: &Perception<'_>) -> SmallVec<[Look; 64]> {
    let mut things = SmallVec::<[_; 64]>::new();
    perception.gather(&mut things);
    let looks = things.into_iter().map(|thing| perception.look(thing));
    looks.filter(|look| look.flags & flag::ROOM == 0).collect()
}

/// Whether no thing among `looks` answers to one of `meanings`, unless `own` is in its name.
pub fn is_clear(world: &World, looks: &[Look], meanings: &[Concept], own: Concept) -> bool {
    looks.iter().all(|look| {
        let (name, adjectives) = (look.name(world), look.adjectives(world));
        let mut words = adjectives.iter().chain(&name.synonyms).chain([&name.noun]);
        name.noun == own || !words.any(|word| *word != own && meanings.contains(word))
    })
}
