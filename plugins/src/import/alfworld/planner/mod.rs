//! Finds a walkthrough by a search over the game's own actions.

mod ground;
mod search;

use wordglass_core::World;
use wordglass_core::message::Act;
use wordglass_core::state::State;
use wordglass_core::world::{Generator, Solution};

use super::Loaded;
use super::limits::{GROUNDING, SEARCH};
use super::pddl::Row;
use ground::Ground;
use search::Failure;

/// Every seed gives the same game.
#[derive(Debug)]
pub struct Planner;

impl Generator for Planner {
    fn generate(&self, _: &World, _: &mut State) {}

    fn solve(&self, world: &World, _: &State) -> Solution {
        let Loaded { game, narrator, actions, .. } =
            Loaded::of(world).ok_or("this is no ALFWorld game")?;
        let ground = Ground::new(game).map_err(|_| {
            format!("grounding `{}` passes the limit of {GROUNDING} steps", world.id)
        })?;
        let plan = ground.plan().map_err(|failure| match failure {
            Failure::Unwinnable => format!("`{}` cannot be won", world.id),
            Failure::TooLong => {
                format!("solving `{}` passes the limit of {SEARCH} steps", world.id)
            }
        })?;
        let act = |(action, objects): &(usize, Row)| {
            let mut roles = objects.iter().map(|&it| narrator.things[it]);
            let things = std::array::from_fn(|_| roles.next().unwrap_or_default());
            (world.player, Act { action: actions[*action], things })
        };
        Ok(plan.iter().flat_map(|step| &step.act).map(act).collect())
    }
}
