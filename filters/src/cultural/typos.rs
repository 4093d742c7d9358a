//! Typing noise.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::words_of;
use wordglass_core::message::Halt;
use wordglass_core::pipeline::{Law, StageSpec, Workshop};
use wordglass_core::stage::{CulturalFilter, Filter, Inbound};
use wordglass_core::{Error, register};

/// Some typed words have a letter dropped, doubled or swapped with the next. The game's seed decides.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Typos {
    /// How many words in a hundred.
    pub percent: u32,
}

impl Default for Typos {
    fn default() -> Self {
        Self { percent: 20 }
    }
}

register!("typos" => Typos, example = "typos:percent=50");

impl StageSpec for Typos {
    type Stage = dyn CulturalFilter;
    const AFTER: &[&str] = &["markup"];
    const BREAKS: &[Law] = &[Law::Mirror, Law::OneGame];

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self { percent: workshop.percent("percent", self.percent)? }))
    }
}

impl CulturalFilter for Typos {}

impl Filter for Typos {
    fn line(&self, context: &mut Inbound<'_>, line: &mut String) -> Result<(), Halt> {
        let typed = std::mem::take(line);
        for (piece, is_word) in words_of(&typed) {
            let mut letters: Vec<char> = piece.chars().collect();
            if is_word && letters.len() > 1 && context.random(100) < self.percent {
                let at = context.random(letters.len() as u32 - 1) as usize;
                match context.random(3) {
                    0 => drop(letters.remove(at)),
                    1 if letters[at] != letters[at + 1] => letters.swap(at, at + 1),
                    _ => letters.insert(at, letters[at]),
                }
            }
            line.extend(letters);
        }
        Ok(())
    }
}
