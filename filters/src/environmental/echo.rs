//! Sound that carries.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::{Error, Senses, register};

/// Half of what is said in the next room is heard, and half of what is whispered in this one.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Echo {}

register!("echo" => Echo);

impl StageSpec for Echo {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl EnvironmentalFilter for Echo {}

impl Filter for Echo {
    fn sense(&self, _: Outbound<'_>, senses: &mut Senses) {
        senses.hearing = senses.hearing.saturating_add(50);
    }
}
