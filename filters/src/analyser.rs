//! Picks the action by its roles, and applies the global remaps.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::message::{Argument, Command, Datum, Halt, Notice, Reading, Readings, Stop};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{Analyser, Speakers};
use wordglass_core::world::Takes;
use wordglass_core::{Error, Scene, World, register};

use crate::remap::Remaps;

/// Picks the action whose roles fit a reading, then applies the global remaps.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Roles {}

register!("roles" => Roles);

impl StageSpec for Roles {
    type Stage = dyn Analyser;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(RoleAnalyser { remaps: Remaps::new(workshop.world) }))
    }
}

struct RoleAnalyser {
    remaps: Remaps,
}

impl Analyser for RoleAnalyser {
    fn analyse(
        &self,
        scene: Scene<'_>,
        speakers: Speakers,
        readings: &Readings,
        commands: &mut Vec<Command>,
    ) -> Result<(), Halt> {
        if let Some(negated) =
            readings.list.iter().find(|reading| reading.negated && !reading.tentative)
        {
            return Err(Stop {
                resumes: (!negated.resumed).then_some(negated.end),
                ..Stop::refused(Notice::Negated)
            }
            .into());
        }
        let mut refusal = None;
        for reading in readings.list.iter().filter(|reading| !reading.negated) {
            let fitting = || candidates(scene.world, speakers, reading);
            let has_rivals = scene.world.senses[reading.verb.sense].len() > 1;
            let fewest = has_rivals.then(|| fitting().map(|(gaps, _)| gaps).min()).flatten();
            for (_, command) in fitting().filter(|pair| fewest.is_none_or(|gaps| gaps == pair.0)) {
                let action = &scene.world.actions[command.action];
                // A new address takes over from an order, but no character can restart the game.
                if command.actor != command.addressee
                    && action.roles.iter().all(|role| role.takes != Takes::Order)
                {
                    refusal = Some(
                        Stop::refused(Notice::OrderFailed).with(Datum::Thing(command.addressee)),
                    );
                    continue;
                }
                commands.push(self.remaps.apply(scene, speakers.issuer, command)?);
            }
        }
        if commands.is_empty() {
            let verb = readings.list.first().map(|reading| reading.verb.span).unwrap_or_default();
            let unknown = || Stop::not_understood(Notice::UnknownVerb).with(Datum::Words(verb));
            return Err(refusal.or(readings.otherwise.clone()).unwrap_or_else(unknown).into());
        }
        Ok(())
    }
}

/// The actions of a reading's verb that have a role for each of its phrases, each with the number
/// of roles that it would still need.
fn candidates(
    world: &World,
    speakers: Speakers,
    reading: &Reading,
) -> impl Iterator<Item = (usize, Command)> {
    world.senses[reading.verb.sense].iter().filter_map(move |&id| {
        let action = Some(&world.actions[id]).filter(|action| !action.off)?;
        reading.lacking.iter().try_for_each(|&role| action.slot(role).map(drop))?;
        let mut args = [Argument::Missing; _];
        for &(role, phrase) in &reading.phrases {
            args[action.slot(role)?] = Argument::Phrase(phrase);
        }
        let needed = action
            .roles
            .iter()
            .enumerate()
            .filter(|&(slot, role)| !role.optional && action.offerer != Some(slot));
        let gaps = needed.filter(|&(slot, _)| args[slot] == Argument::Missing).count();
        let addressee = if reading.resumed { speakers.resumed_actor } else { speakers.actor };
        let actor = if action.meta { speakers.issuer } else { addressee };
        let Reading { cost, tentative, resumed, end, verb, lends_verb, .. } = *reading;
        Some((
            gaps,
            Command {
                action: id,
                original: id,
                actor,
                addressee,
                args,
                verb: verb.span,
                cost,
                tentative,
                resumed,
                end,
                lends_verb,
            },
        ))
    })
}
