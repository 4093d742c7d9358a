//! Made-up words, so that an agent cannot lean on what it knows of the real ones.

mod coining;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Dice, Features, Language, WordClass, write_like};
use wordglass_core::message::{Account, Arg, Halt, Readings, Reword, Rewording, StageError};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{CulturalFilter, Filter, Inbound, Outbound};
use wordglass_core::{Concept, Error, LexemeId, World, register};

/// Things go by made-up words, in prose too, and no longer by their real ones. Each game's seed
/// gives other words. Proper names and directions stay.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct InventedWords {
    /// Decides which words there are for a game to pick from.
    pub seed: u32,
    /// Whether adjectives are made up too.
    pub adjectives: bool,
    /// Whether the verbs of commands are. Those depend on this `seed` alone.
    pub verbs: bool,
}

register!("invented-words" => InventedWords, example = "invented-words:adjectives=true,verbs=true");

impl StageSpec for InventedWords {
    type Stage = dyn CulturalFilter;
    const BEFORE: &[&str] = &["drift", "dialect"];

    fn teach(&self, world: &World, language: &mut Language) -> Result<(), Error> {
        coining::teach(self, world, language)
    }

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let (world, language) = (workshop.world.clone(), workshop.language.clone());
        let (mut words, mut forms) = (FxHashMap::<_, Vec<_>>::default(), FxHashMap::default());
        for (id, word) in language.lexicon.iter().filter(|pair| pair.1.coined) {
            word.meanings
                .iter()
                .for_each(|&own| words.entry((word.class, own)).or_default().push(id));
        }
        // Where a form belongs to two words, prose takes it for the noun, and for the first.
        let mut renamed: Vec<_> = words.keys().copied().collect();
        renamed.sort_by_key(|&(class, concept)| (class as u8, world.concepts.name(concept)));
        for (class, concept) in renamed {
            let Some(real) = language.lexicon.printed(class, concept) else { continue };
            let typed = language.grammar.typed.get(&class).into_iter().flatten();
            let features = typed.filter_map(|form| language.features.parse(form, form.span).ok());
            for features in [Features::FIXED].into_iter().chain(features) {
                let form = language.inflection.inflect(
                    &language.grammar,
                    &language.lexicon[real],
                    features,
                );
                forms.entry(form.to_lowercase()).or_insert((class, concept, features));
            }
        }
        Ok(Box::new(Renaming(Arc::new(Coinage { world, language, words, forms }))))
    }
}

struct Coinage {
    world: Arc<World>,
    language: Arc<Language>,
    /// The words that a game can pick from.
    words: FxHashMap<(WordClass, Concept), Vec<LexemeId>>,
    /// The forms of the real words, to find them in prose.
    forms: FxHashMap<String, (WordClass, Concept, Features)>,
}

impl Coinage {
    fn word(&self, seed: u64, class: WordClass, concept: Concept) -> Option<LexemeId> {
        let words = self.words.get(&(class, concept))?;
        Some(
            words[Dice::new(seed, self.world.concepts.name(concept)).below(words.len() as u32)
                as usize],
        )
    }

    /// Replaces a word by that of the first of its meanings which `fits`.
    fn replace(&self, seed: u64, word: &mut LexemeId, fits: impl Fn(Concept) -> bool) {
        let real = &self.language.lexicon[*word];
        let concept = real.meanings.iter().copied().find(|&concept| fits(concept));
        *word = concept.and_then(|concept| self.word(seed, real.class, concept)).unwrap_or(*word);
    }
}

impl Reword for Coinage {
    fn reword(&self, word: &str, seed: u64, out: &mut String) {
        let Language { lexicon, inflection, grammar, .. } = &*self.language;
        let found = self.forms.get(&word.to_lowercase());
        match found
            .and_then(|&(class, concept, form)| Some((self.word(seed, class, concept)?, form)))
        {
            Some((made, form)) => {
                write_like(word, &inflection.inflect(grammar, &lexicon[made], form), out)
            }
            None => out.push_str(word),
        }
    }
}

struct Renaming(Arc<Coinage>);

impl CulturalFilter for Renaming {}

impl Filter for Renaming {
    fn inbound(&self, context: &mut Inbound<'_>, readings: &mut Readings) -> Result<(), Halt> {
        let (coinage, seed) = (&*self.0, context.scene.state.seed());
        for term in &mut readings.said.terms {
            term.lexemes.retain(|&mut id| {
                let word = &coinage.language.lexicon[id];
                let stands = |&concept: &Concept| {
                    coinage.word(seed, word.class, concept).is_none_or(|made| made == id)
                };
                word.meanings.is_empty() || word.meanings.iter().any(stands)
            });
        }
        Ok(())
    }

    fn outbound(&self, context: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        let (coinage, seed) = (&*self.0, context.scene.state.seed());
        for figure in &mut account.figures {
            let is_noun = |concept: Concept| {
                let compound = coinage.world.concepts[concept].parts.as_ref();
                compound.map_or(concept, |parts| parts.0) == figure.noun
            };
            coinage.replace(seed, &mut figure.wording.noun, is_noun);
            for word in &mut figure.wording.adjectives {
                coinage.replace(seed, word, |concept| figure.adjectives.contains(&concept));
            }
        }
        for arg in &mut account.args {
            if let Arg::Concept(own, Some(word)) = arg {
                coinage.replace(seed, word, |concept| concept == *own);
            }
        }
        account.prose = Some(Rewording { by: self.0.clone(), key: seed });
        Ok(())
    }
}
