//! `relay`: one agent sees, and the other acts.

use schemars::JsonSchema;
use serde::Deserialize;
use wordglass_core::world::{Generator, Solution, TaskSpec};
use wordglass_core::{ActionId, State, ThingId, World};

use super::dice::Deck;
use super::house::{Design, ROOMS};
use super::options::{Between, Split};
use super::plan::Moves;
use super::wishes::Wishes;
use super::{Loaded, find};

/// How many colours the catalogue has.
const COLOURS: usize = 6;

/// A guide who sees colours and a porter who does not must pack things of the right colours.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many rooms there are.
    rooms: Between<1, ROOMS>,
    /// How many things are to be packed, one after another. It is less than `candidates`.
    requests: Between<1, { COLOURS - 1 }>,
    /// How many things there are to choose from, each of its own colour.
    candidates: Between<2, COLOURS>,
    /// Whether some exits have doors, which start closed.
    doors: bool,
    /// Which things and houses the games have.
    split: Split,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rooms: Between(3),
            requests: Between(3),
            candidates: Between(COLOURS),
            doors: false,
            split: Split::Train,
        }
    }
}

#[derive(Debug)]
struct Relay {
    design: Design,
    moves: Moves,
    wishes: Wishes,
    requests: usize,
    candidates: usize,
    porter: ThingId,
    basket: ThingId,
    point: ActionId,
    give: ActionId,
}

impl TaskSpec for Options {
    fn build(&self, world: &World) -> Loaded<Box<dyn Generator>> {
        let (requests, candidates) = (self.requests.0, self.candidates.0);
        if requests >= candidates {
            let most = candidates - 1;
            let cause =
                format!("with {candidates} candidates, `requests` must be from 1 to {most}");
            return Err(("requests", cause));
        }
        Ok(Box::new(Relay {
            design: Design::new(world, self.split, self.rooms.0, self.doors)?,
            moves: Moves::new(world)?,
            wishes: Wishes::new(world)?,
            requests,
            candidates,
            porter: find(&world.things, "porter")?,
            basket: find(&world.things, "basket")?,
            point: find(&world.actions, "point")?,
            give: find(&world.actions, "give")?,
        }))
    }
}

impl Generator for Relay {
    fn generate(&self, world: &World, state: &mut State) {
        let mut house = self.design.around_kitchen(world, state);
        let start = house.any_room();
        house.put(world.player, start);
        house.put(self.porter, start);
        // Nouns, colours and wishes are drawn apart, so that nothing the porter sees is a clue.
        let wares = house.dice.draw(self.candidates, &self.design.catalogue.wares);
        let colours = house.dice.draw(self.candidates, 0..COLOURS);
        let things = wares.iter().zip(colours).map(|(ware, colour)| {
            let room = house.any_room();
            let place = house.in_view(room);
            house.make(ware.coloured[colour], place)
        });
        let things: Deck<_> = things.collect();
        let wanted = house.dice.draw(self.requests, things);
        self.wishes.write(&mut house, &wanted);
    }

    fn solve(&self, world: &World, start: &State) -> Solution {
        let (guide, mut plan) = (world.player, self.moves.plan(world, start));
        for thing in self.wishes.read(world, start) {
            plan.by(guide).approach(thing);
            plan.by(self.porter).approach(thing);
            plan.by(guide).act(self.point, &[thing]);
            plan.by(self.porter).fetch(thing);
            plan.act(self.give, &[thing, guide]);
            plan.by(guide).stow(thing, self.basket);
        }
        Ok(plan.steps)
    }
}
