//! Fog, smoke or distance.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{Formula, StageSpec, Workshop};
use wordglass_core::rules::Type;
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::state::flag;
use wordglass_core::{Error, Look, Senses, ThingId, register};

use super::anonymous::Anonymous;

/// Detail falls away from what is not at hand: adjectives, descriptions, and who people are.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Fog {
    /// The condition under which `it` is too far from `actor` to make out.
    pub far: String,
}

impl Default for Fog {
    fn default() -> Self {
        Self { far: "not (inside(it, actor) or inside(actor, it))".to_owned() }
    }
}

register!("fog" => Fog, example = "fog:far=it.distant");

impl StageSpec for Fog {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let far = workshop.formula("far", &self.far, Type::Flag)?;
        Ok(Box::new(Haze { far, anonymous: Anonymous::new(workshop.world) }))
    }
}

struct Haze {
    far: Formula,
    anonymous: Anonymous,
}

impl EnvironmentalFilter for Haze {}

impl Filter for Haze {
    fn sense(&self, _: Outbound<'_>, senses: &mut Senses) {
        senses.guises = true;
    }

    fn look(&self, context: Outbound<'_>, thing: ThingId, look: &mut Look) {
        // Rooms and directions are known, not seen.
        let is_seen = look.flags & (flag::ROOM | flag::DIRECTION) == 0;
        if is_seen && self.far.holds(&context.scene, context.observer, thing) {
            (look.vague, look.described) = (true, false);
            self.anonymous.apply(context.scene.world, look);
        }
    }
}
