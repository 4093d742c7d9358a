//! No voice.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::message::{Account, Datum, Halt, Notice, Reading, Readings, StageError, Stop};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Inbound, Outbound};
use wordglass_core::{Error, register};

/// The character cannot speak, ask or give orders, and is offered no command that would.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Gag {}

register!("gag" => Gag);

impl StageSpec for Gag {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl EnvironmentalFilter for Gag {}

impl Filter for Gag {
    fn inbound(&self, context: &mut Inbound<'_>, readings: &mut Readings) -> Result<(), Halt> {
        let world = context.scene.world;
        // A question that was left open may still hold an order.
        let is_spoken = |reading: &Reading| {
            (reading.resumed && context.actor != context.issuer)
                || world.senses[reading.verb.sense].iter().any(|&id| world.actions[id].spoken)
        };
        if !readings.list.iter().any(is_spoken) {
            return Ok(());
        }
        let best = readings.list.iter().min_by_key(|reading| (reading.cost, is_spoken(reading)));
        if best.is_some_and(is_spoken) {
            return Err(Stop::refused(Notice::Speechless)
                .with(Datum::Thing(context.issuer))
                .into());
        }
        readings.list.retain(|reading| !is_spoken(reading));
        Ok(())
    }

    fn outbound(&self, context: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        account.suggestions.retain(|command| !context.scene.world.actions[command.action].spoken);
        Ok(())
    }
}
