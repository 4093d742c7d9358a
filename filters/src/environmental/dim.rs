//! Poor light.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::{Error, Senses, register};

/// Dim light: colours neither show nor match.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Dim {
    /// The facet of things that is lost, if not `colour`.
    pub facet: Option<String>,
}

register!("dim" => Dim, example = "dim:facet=size");

impl StageSpec for Dim {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let world = workshop.world;
        match &self.facet {
            Some(facet) if world.facet(facet) == 0 => {
                Err(workshop.unknown("facet", facet, world.facets.iter().map(String::as_str)))
            }
            facet => Ok(Box::new(Veil(world.facet(facet.as_deref().unwrap_or("colour"))))),
        }
    }
}

struct Veil(u32);

impl EnvironmentalFilter for Veil {}

impl Filter for Veil {
    fn sense(&self, _: Outbound<'_>, senses: &mut Senses) {
        senses.veiled |= self.0;
    }
}
