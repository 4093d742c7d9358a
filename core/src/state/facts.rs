//! The true state as lists of ids, for tests and experiments.

use super::{Cell, State, flag};
use crate::ids::{Concept, Id, ThingId};
use crate::rules::Type;
use crate::world::{Storage, World};

impl State {
    /// The stable name of a thing: its id in the world, or its kind and a number if it was made.
    pub fn id_of(&self, world: &World, thing: ThingId) -> String {
        if thing.index() < world.things.len() {
            world.things.name(thing).to_owned()
        } else {
            let made = thing.index() - world.things.len() + 1;
            format!("{}#{made}", world.kinds.name(self.thing(thing).kind))
        }
    }

    /// The thing that has a stable name.
    pub fn thing_of(&self, world: &World, id: &str) -> Option<ThingId> {
        world.things.id(id).or_else(|| {
            let made: u32 = id.rsplit_once('#')?.1.parse().ok()?;
            let thing = ThingId(made.checked_add(world.things.len() as u32 - 1)?);
            (self.has(thing) && self.id_of(world, thing) == id).then_some(thing)
        })
    }

    /// Where everything is, and the value of every property that rules can change.
    pub fn facts(&self, world: &World) -> Vec<Vec<String>> {
        if let Some(own) = world.facts {
            return own(world, self);
        }
        let id = |thing| self.id_of(world, thing);
        let mut facts = Vec::new();
        for thing in self.things() {
            let parent = self.thing(thing).parent;
            if parent.exists() {
                let on =
                    self.thing(parent).is(flag::SUPPORTER) && !self.thing(thing).is(flag::PART);
                facts.push(vec![if on { "on" } else { "in" }.to_owned(), id(thing), id(parent)]);
            }
        }
        for cell in self.live_cells(world) {
            let (property, value) = (&world.properties[cell.property], self.value(world, cell));
            let name = world.properties.name(cell.property);
            if !property.changes || name.starts_with('_') {
                continue;
            }
            let shown = match property.holds {
                Type::Flag | Type::Thing if value == 0 => continue,
                Type::Flag => None,
                Type::Thing => Some(id(ThingId::of(value))),
                Type::Choice => Some(world.concepts.name(Concept(value as u32)).to_owned()),
                _ if value == property.default && property.arity > 0 => continue,
                _ => Some(value.to_string()),
            };
            let about = cell.things[..property.arity].iter().map(|&thing| id(thing));
            facts.push(std::iter::once(name.to_owned()).chain(about).chain(shown).collect());
        }
        facts
    }

    /// Every cell that may hold something other than its property's default, sorted.
    pub fn live_cells(&self, world: &World) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.cells.keys().copied().collect();
        for (id, property) in world.properties.iter() {
            if matches!(property.storage, Storage::Variable(_)) {
                cells.push(Cell::variable(id));
            } else if property.arity == 1 && (property.changes || property.storage != Storage::Cell)
            {
                let all = self.things().map(|thing| Cell::of(id, thing));
                cells.extend(all.filter(|&cell| self.value(world, cell) != property.default));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
