//! Acquaintance.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{Formula, StageSpec, Workshop};
use wordglass_core::rules::Type;
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::state::flag;
use wordglass_core::{Error, Look, Senses, ThingId, register};

use super::anonymous::Anonymous;

/// Until they are introduced, characters go by their `guise`, such as "a tall woman", and answer
/// only to that.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Strangers {
    /// The condition under which `actor` knows the name of `it`.
    pub known: String,
}

impl Default for Strangers {
    fn default() -> Self {
        Self { known: "acquainted(actor, it)".to_owned() }
    }
}

register!("strangers" => Strangers, example = "strangers:known=it.female");

impl StageSpec for Strangers {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let known = workshop.formula("known", &self.known, Type::Flag)?;
        Ok(Box::new(Recognition { known, anonymous: Anonymous::new(workshop.world) }))
    }
}

struct Recognition {
    known: Formula,
    anonymous: Anonymous,
}

impl EnvironmentalFilter for Recognition {}

impl Filter for Recognition {
    fn sense(&self, _: Outbound<'_>, senses: &mut Senses) {
        senses.guises = true;
    }

    fn look(&self, context: Outbound<'_>, thing: ThingId, look: &mut Look) {
        if look.flags & flag::ANIMATE != 0
            && !self.known.holds(&context.scene, context.observer, thing)
        {
            self.anonymous.apply(context.scene.world, look);
        }
    }
}
