//! No sight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::{Error, Senses, register};

/// The character sees nothing, and knows only what they carry or sit on.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Blind {}

register!("blind" => Blind);

impl StageSpec for Blind {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl EnvironmentalFilter for Blind {}

impl Filter for Blind {
    fn sense(&self, context: Outbound<'_>, senses: &mut Senses) {
        senses.sight = false;
        senses.veiled |= context.scene.world.facet("colour");
    }
}
