//! Masks and costumes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Outbound};
use wordglass_core::state::flag;
use wordglass_core::{Error, Look, Scene, Senses, ThingId, register};

/// Whoever wears a thing that has a `guise` goes by that, even among friends. A voice from out of
/// sight is not disguised.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Disguise {}

register!("disguise" => Disguise);

impl StageSpec for Disguise {
    type Stage = dyn EnvironmentalFilter;
    const AFTER: &[&str] = &["strangers", "fog"];

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl EnvironmentalFilter for Disguise {}

impl Filter for Disguise {
    fn sense(&self, _: Outbound<'_>, senses: &mut Senses) {
        senses.guises = true;
    }

    fn look(&self, context: Outbound<'_>, thing: ThingId, look: &mut Look) {
        const SEX: u64 = flag::MALE | flag::FEMALE;
        let Scene { world, state, .. } = context.scene;
        let carried =
            state.children(thing).take_while(|_| look.seen && state.thing(thing).is(flag::ANIMATE));
        let mut worn = carried.map(|id| state.thing(id)).filter(|item| item.is(flag::WORN));
        if let Some(guise) = worn.find_map(|item| world.kinds[item.kind].guise) {
            look.pass_for(guise);
            (look.flags, look.described) =
                (look.flags & !SEX | world.kinds[guise].flags & SEX, false);
        }
    }
}
