//! `errand`: a request that is ambiguous until the player asks.

use schemars::JsonSchema;
use serde::Deserialize;
use wordglass_core::world::{Generator, Solution, TaskSpec};
use wordglass_core::{ActionId, Property, State, ThingId, World};

use super::dice::Deck;
use super::house::{Design, ROOMS};
use super::options::{Between, Split};
use super::plan::Moves;
use super::wishes::Wishes;
use super::{Loaded, find};

/// Fetch things for a neighbour, who says which colour she means only when she is asked.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many rooms there are.
    rooms: Between<1, ROOMS>,
    /// How many things she asks for, one after another.
    requests: Between<1, 5>,
    /// How many things fit each request.
    candidates: Between<2, 6>,
    /// Whether some exits have doors, which start closed.
    doors: bool,
    /// Which things and houses the games have.
    split: Split,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rooms: Between(4),
            requests: Between(3),
            candidates: Between(6),
            doors: false,
            split: Split::Train,
        }
    }
}

#[derive(Debug)]
struct Errand {
    design: Design,
    moves: Moves,
    wishes: Wishes,
    requests: usize,
    candidates: usize,
    neighbour: ThingId,
    clarify: ActionId,
    give: ActionId,
    sort: Property,
}

impl TaskSpec for Options {
    fn build(&self, world: &World) -> Loaded<Box<dyn Generator>> {
        Ok(Box::new(Errand {
            design: Design::new(world, self.split, self.rooms.0, self.doors)?,
            moves: Moves::new(world)?,
            wishes: Wishes::new(world)?,
            requests: self.requests.0,
            candidates: self.candidates.0,
            neighbour: find(&world.things, "neighbour")?,
            clarify: find(&world.actions, "clarify")?,
            give: find(&world.actions, "give")?,
            sort: find(&world.properties, "sort")?,
        }))
    }
}

impl Generator for Errand {
    fn generate(&self, world: &World, state: &mut State) {
        let mut house = self.design.around_kitchen(world, state);
        let start = house.any_room();
        house.put(world.player, start);
        house.put(self.neighbour, start);
        let mut wanted = Deck::new();
        for ware in house.dice.draw(self.requests, &self.design.catalogue.wares) {
            // They lie together, so that naming one by its noun makes the parser ask which.
            let room = house.other_room(start);
            let place = house.in_view(room);
            let kinds = house.dice.draw(self.candidates, &ware.coloured);
            let things: Deck<_> = kinds.iter().map(|&&kind| house.make(kind, place)).collect();
            let thing = things[house.dice.below(things.len())];
            let sort = house.make(ware.plain, ThingId::NOTHING);
            house.set(self.sort, thing, sort.value());
            wanted.push(thing);
        }
        self.wishes.write(&mut house, &wanted);
    }

    fn solve(&self, world: &World, start: &State) -> Solution {
        let mut plan = self.moves.plan(world, start);
        for thing in self.wishes.read(world, start) {
            plan.act(self.clarify, &[self.neighbour]);
            plan.fetch(thing);
            plan.approach(self.neighbour);
            plan.act(self.give, &[thing, self.neighbour]);
        }
        Ok(plan.steps)
    }
}
