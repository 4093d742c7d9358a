//! A din.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::{Error, Senses, register};

/// Some of the words that others speak are lost. A shout in the same room still gets through.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Noise {
    /// How many words in a hundred are lost.
    pub percent: u32,
}

impl Default for Noise {
    fn default() -> Self {
        Self { percent: 50 }
    }
}

register!("noise" => Noise, example = "noise:percent=30");

impl StageSpec for Noise {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self { percent: workshop.percent("percent", self.percent)? }))
    }
}

impl EnvironmentalFilter for Noise {}

impl Filter for Noise {
    fn sense(&self, _: Outbound<'_>, senses: &mut Senses) {
        senses.hearing = senses.hearing.saturating_sub_unsigned(self.percent);
    }
}
