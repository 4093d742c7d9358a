//! `tidy`: common sense about where things belong.

use schemars::JsonSchema;
use serde::Deserialize;
use wordglass_core::world::{Generator, Solution, TaskSpec};
use wordglass_core::{Property, State, ThingId, World};

use super::dice::Deck;
use super::house::Design;
use super::options::{Between, Split};
use super::plan::Moves;
use super::{Loaded, find};

/// Put the things that lie about a house where they belong.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many rooms there are.
    rooms: Between<1, 6>,
    /// How many things are to be put away.
    items: Between<1, 10>,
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
            rooms: Between(3),
            items: Between(4),
            doors: false,
            limit_inventory: false,
            split: Split::Train,
        }
    }
}

#[derive(Debug)]
struct Tidy {
    design: Design,
    moves: Moves,
    items: usize,
    home: Property,
    astray: Property,
}

impl TaskSpec for Options {
    fn build(&self, world: &World) -> Loaded<Box<dyn Generator>> {
        let mut design = Design::new(world, self.split, self.rooms.0, self.doors)?;
        design.load = self.limit_inventory.into();
        design.fixtures = usize::MAX;
        let (rooms, belongings) = (&mut design.catalogue.rooms, &design.catalogue.belongings);
        rooms.retain(|room| belongings.iter().any(|stock| room.fixtures.contains(&stock.home)));
        Ok(Box::new(Tidy {
            design,
            moves: Moves::new(world)?,
            items: self.items.0,
            home: find(&world.properties, "home")?,
            astray: find(&world.properties, "astray")?,
        }))
    }
}

impl Generator for Tidy {
    fn generate(&self, world: &World, state: &mut State) {
        let mut house = self.design.anywhere(world, state);
        let start = house.any_room();
        house.put(world.player, start);
        let belongings = self.design.catalogue.belongings.iter();
        let housed: Deck<_> = belongings.filter(|stock| house.has(stock.home)).collect();
        // A small house may have homes for too few kinds, and then some come twice.
        for stock in house.dice.draw(self.items, housed).iter().cycle().take(self.items) {
            let (room, home) = (house.any_room(), house.fixture(stock.home).unwrap_or_default());
            let thing = house.make(stock.kind, room);
            house.set(self.home, thing, home.value());
        }
        house.set(self.astray, ThingId::NOTHING, self.items as i32);
    }

    fn solve(&self, world: &World, start: &State) -> Solution {
        let home = |thing| ThingId::of(start.get(world, self.home, thing));
        let mut astray = start.things().filter(|&thing| home(thing).exists()).collect();
        let mut plan = self.moves.plan(world, start);
        while let Some(thing) = plan.nearest(&mut astray) {
            plan.fetch(thing);
            plan.stow(thing, home(thing));
        }
        Ok(plan.steps)
    }
}
