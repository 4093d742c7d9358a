//! Things that are wanted one after another: the variable `wanted`, and each one's `following`.

use wordglass_core::{Property, State, ThingId, World};

use super::house::House;
use super::{Loaded, find};

#[derive(Debug)]
pub struct Wishes {
    wanted: Property,
    following: Property,
}

impl Wishes {
    pub fn new(world: &World) -> Loaded<Self> {
        let property = |name| find(&world.properties, name);
        Ok(Self { wanted: property("wanted")?, following: property("following")? })
    }

    pub fn write(&self, house: &mut House<'_>, things: &[ThingId]) {
        let mut last = (self.wanted, ThingId::NOTHING);
        for &thing in things {
            house.set(last.0, last.1, thing.value());
            last = (self.following, thing);
        }
    }

    pub fn read(&self, world: &World, state: &State) -> impl Iterator<Item = ThingId> {
        let first = ThingId::of(state.variable(world, self.wanted));
        let next = |&thing: &ThingId| Some(ThingId::of(state.get(world, self.following, thing)));
        std::iter::successors(Some(first), next).take_while(|thing| thing.exists())
    }
}
