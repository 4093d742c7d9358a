//! Night.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::{Error, Senses, register};

/// Every room is dark, unless something in it gives light.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Dark {}

register!("dark" => Dark);

impl StageSpec for Dark {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl EnvironmentalFilter for Dark {}

impl Filter for Dark {
    fn sense(&self, _: Outbound<'_>, senses: &mut Senses) {
        senses.daylight = false;
    }
}
