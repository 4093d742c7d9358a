//! Politeness, hedges and adverbs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Class, Language};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::source::{Faults, decode, parse_toml};
use wordglass_core::stage::{CulturalFilter, Filter};
use wordglass_core::{Error, World, register};

/// Lets commands carry words such as "please", "I'd like to" and "carefully".
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Courtesy {}

register!("courtesy" => Courtesy);

/// A locale's `courtesy.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Phrases {
    /// What can stand anywhere.
    fillers: Vec<String>,
    /// What can stand before the verb.
    preambles: Vec<String>,
}

impl StageSpec for Courtesy {
    type Stage = dyn CulturalFilter;

    fn teach(&self, _: &World, language: &mut Language) -> Result<(), Error> {
        let (mut faults, mut sources) = (Faults::default(), Default::default());
        for file in language.resources("courtesy.toml", &mut sources)? {
            let phrases = parse_toml(&file, &mut faults).and_then(|root| faults.keep(decode(root)));
            let Phrases { fillers, preambles } = phrases.unwrap_or_default();
            language.grammar.words.entry(Class::Filler).or_default().extend(fillers);
            language.grammar.words.entry(Class::Preamble).or_default().extend(preambles);
        }
        faults.finish(&sources)
    }

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

// Its whole work is to teach the objectifier, which then passes over these words.
impl Filter for Courtesy {}

impl CulturalFilter for Courtesy {}
