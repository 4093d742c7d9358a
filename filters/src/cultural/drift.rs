//! Synonym drift.

use std::cell::LazyCell;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Dice, Language, WordClass};
use wordglass_core::message::{Account, StageError};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{CulturalFilter, Filter, Outbound};
use wordglass_core::world::{Manner, builtin};
use wordglass_core::{Error, Scene, register};

use super::homonyms::{Thesaurus, in_sight, is_clear};

/// As turns pass, things come to be called by their synonyms. Every one of those is understood.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Drift {
    /// For how many turns a word lasts.
    pub turns: std::num::NonZeroU32,
}

impl Default for Drift {
    fn default() -> Self {
        Self { turns: const { std::num::NonZeroU32::new(5).unwrap() } }
    }
}

register!("drift" => Drift, example = "drift:turns=1");

impl StageSpec for Drift {
    type Stage = dyn CulturalFilter;
    const BEFORE: &[&str] = &["dialect"];

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let (language, turns) = (workshop.language.clone(), self.turns.get().into());
        Ok(Box::new(Synonyms { thesaurus: Thesaurus::new(&language), language, turns }))
    }
}

struct Synonyms {
    language: Arc<Language>,
    thesaurus: Thesaurus,
    turns: u64,
}

impl CulturalFilter for Synonyms {}

impl Filter for Synonyms {
    fn outbound(&self, context: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        let (Scene { world, state, .. }, lexicon) = (context.scene, &self.language.lexicon);
        let age = state.variable(world, builtin::TURNS) as u64 / self.turns;
        let looks = LazyCell::new(|| in_sight(&context.scene.perception(context.observer)));
        for figure in
            account.figures.iter_mut().filter(|own| !own.wording.manner.has(Manner::PROPER))
        {
            let (noun, words) = (figure.noun, self.thesaurus.words(figure.noun));
            if words.len() < 2 {
                continue;
            }
            let mut dice = Dice::new(state.seed() ^ age << 32, world.concepts.name(noun));
            let word = words[dice.below(words.len() as u32) as usize];
            let meanings = &lexicon[word].meanings;
            // A compound holds adjectives too, and a word that stands in for a homonym must stay.
            if lexicon.printed(WordClass::Noun, noun) == Some(figure.wording.noun)
                && (meanings.len() == 1 || is_clear(world, &looks, meanings, noun))
            {
                figure.wording.noun = word;
            }
        }
        Ok(())
    }
}
