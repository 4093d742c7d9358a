//! No hearing.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::{Error, Senses, register};

/// The character catches no word that others speak, and notices only the speakers that they see.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Deaf {}

register!("deaf" => Deaf);

impl StageSpec for Deaf {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl EnvironmentalFilter for Deaf {}

impl Filter for Deaf {
    fn sense(&self, _: Outbound<'_>, senses: &mut Senses) {
        senses.hearing = i32::MIN;
    }
}
