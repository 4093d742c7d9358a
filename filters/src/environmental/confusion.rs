//! No sense of direction.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::message::{Account, Arg, Halt, Notice, Readings, StageError};
use wordglass_core::pipeline::{Law, StageSpec, Workshop};
use wordglass_core::stage::{EnvironmentalFilter, Filter, Inbound, Outbound};
use wordglass_core::state::{Stream, flag};
use wordglass_core::world::{Takes, builtin};
use wordglass_core::{Concept, Error, Scene, ThingId, register};

/// Directions go astray: those that the character types, and the exits that they are told of.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Confusion {
    /// How many directions in a hundred.
    pub percent: u32,
}

impl Default for Confusion {
    fn default() -> Self {
        Self { percent: 50 }
    }
}

register!("confusion" => Confusion, example = "confusion:percent=100");

impl StageSpec for Confusion {
    type Stage = dyn EnvironmentalFilter;
    const BREAKS: &[Law] = &[Law::Mirror, Law::OneGame];

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self { percent: workshop.percent("percent", self.percent)? }))
    }
}

impl EnvironmentalFilter for Confusion {}

impl Filter for Confusion {
    fn inbound(&self, context: &mut Inbound<'_>, readings: &mut Readings) -> Result<(), Halt> {
        let (scene, Readings { list, said, .. }) = (context.scene, readings);
        let mut dice = None;
        for (reading, &(role, phrase)) in
            list.iter().flat_map(|own| own.phrases.iter().map(move |pair| (own, pair)))
        {
            let mut roles = scene.world.senses[reading.verb.sense]
                .iter()
                .flat_map(|&id| &scene.world.actions[id].roles);
            if !roles.any(|spec| spec.role == role && spec.takes == Takes::Direction) {
                continue;
            }
            // One throw serves all readings of the clause.
            let (chance, pick) =
                *dice.get_or_insert_with(|| (context.random(100), context.random(u32::MAX)));
            let terms = said.items(phrase).next().map_or(0..0, |item| item[0].terms.range());
            for term in said.terms[terms].iter_mut().filter(|_| chance < self.percent) {
                let other = astray(scene, context.actor, &term.concepts, pick);
                term.concepts = other.map(|way| noun(scene, way)).into_iter().collect();
            }
        }
        Ok(())
    }

    fn outbound(&self, context: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        let (scene, Account { percepts, args, mentions, figures, .. }) = (context.scene, account);
        let of_exits = [Notice::Exits.into(), Notice::DoorExit.into()];
        let told = percepts.iter().filter(|percept| of_exits.contains(&percept.message));
        for arg in told.flat_map(|percept| &args[percept.args.range()]) {
            let Arg::Things(span) = arg else { continue };
            for mention in &mut mentions[span.range()] {
                let mut figure = figures[mention.figure as usize];
                let draw = (scene.state.variable(scene.world, builtin::TURNS) as u64) << 32
                    | u64::from(figure.thing.0);
                let throw = scene.state.random(Stream::Narration, draw, u32::MAX);
                let is_lost = scene.state.thing(figure.thing).is(flag::DIRECTION)
                    && throw % 100 < self.percent;
                if let Some(way) =
                    astray(scene, ThingId::NOTHING, &[figure.noun], throw / 100).filter(|_| is_lost)
                {
                    (figure.thing, figure.noun, mention.figure) =
                        (way, noun(scene, way), figures.len() as u32);
                    figures.push(figure);
                }
            }
        }
        Ok(())
    }
}

fn noun(scene: Scene<'_>, way: ThingId) -> Concept {
    scene.world.kinds[scene.state.thing(way).kind].name.noun
}

/// A direction other than the one meant: if possible, one in which `walker` can leave.
fn astray(scene: Scene<'_>, walker: ThingId, meant: &[Concept], pick: u32) -> Option<ThingId> {
    let others =
        scene.world.directions.iter().copied().filter(|&way| !meant.contains(&noun(scene, way)));
    let leads_out = |&way: &ThingId| {
        let exit = scene.state.exit(scene.state.room_of(walker), way);
        exit.to.exists() && !scene.state.thing(exit.via).is(flag::HIDDEN)
    };
    let any_exit = others.clone().any(|way| leads_out(&way));
    let mut choices = others.filter(|way| !any_exit || leads_out(way));
    choices.nth((pick as usize).checked_rem(choices.clone().count())?)
}
