//! `coin`: exploration.

use schemars::JsonSchema;
use serde::Deserialize;
use wordglass_core::world::{Generator, Solution, TaskSpec};
use wordglass_core::{KindId, State, World};

use super::house::{Design, ROOMS};
use super::options::{Between, Split};
use super::plan::{Moves, first_of};
use super::{Loaded, find};

/// Search a house for a coin, and take it.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many rooms there are.
    rooms: Between<1, ROOMS>,
    /// How many other things lie about.
    distractors: Between<0, 10>,
    /// Whether some exits have doors, which start closed.
    doors: bool,
    /// Whether the player can carry only one thing.
    limit_inventory: bool,
    /// Which things and houses the games have.
    split: Split,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rooms: Between(ROOMS),
            distractors: Between(0),
            doors: true,
            limit_inventory: true,
            split: Split::Train,
        }
    }
}

#[derive(Debug)]
struct Coin {
    design: Design,
    moves: Moves,
    coin: KindId,
    distractors: usize,
}

impl TaskSpec for Options {
    fn build(&self, world: &World) -> Loaded<Box<dyn Generator>> {
        let mut design = Design::new(world, self.split, self.rooms.0, self.doors)?;
        design.load = self.limit_inventory.into();
        Ok(Box::new(Coin {
            design,
            moves: Moves::new(world)?,
            coin: find(&world.kinds, "coin")?,
            distractors: self.distractors.0,
        }))
    }
}

impl Generator for Coin {
    fn generate(&self, world: &World, state: &mut State) {
        let mut house = self.design.around_kitchen(world, state);
        let start = house.any_room();
        house.put(world.player, start);
        let room = house.other_room(start);
        let place = house.in_view(room);
        house.make(self.coin, place);
        for stock in house.dice.draw(self.distractors, &self.design.catalogue.belongings) {
            let room = house.any_room();
            let place = house.in_view(room);
            house.make(stock.kind, place);
        }
    }

    fn solve(&self, world: &World, start: &State) -> Solution {
        let mut plan = self.moves.plan(world, start);
        plan.fetch(first_of(start, self.coin));
        Ok(plan.steps)
    }
}
