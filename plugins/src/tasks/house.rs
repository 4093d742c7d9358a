//! Lays out a house: rooms on a grid, an exit wherever two lie side by side, doors and fixtures.

use arrayvec::ArrayVec;
use wordglass_core::state::{Cell, Link, Value, flag};
use wordglass_core::{KindId, Property, State, ThingId, World};

use super::catalogue::{Catalogue, Room};
use super::dice::Dice;
use super::options::Split;
use super::{Loaded, find};

/// How many rooms the catalogue has.
pub const ROOMS: usize = 11;
/// How many fixtures a room has, unless a task wants more.
const FIXTURES: usize = 5;
/// How often an exit has a door, in a house with doors.
const DOOR_PERCENT: usize = 65;
/// The sides of a room. Each is two places from its opposite.
const SIDES: [(&str, (i8, i8)); 4] =
    [("north", (0, 1)), ("east", (1, 0)), ("south", (0, -1)), ("west", (-1, 0))];

/// What all the houses of a task have in common.
#[derive(Debug)]
pub struct Design {
    pub catalogue: Catalogue,
    /// The most fixtures in a room.
    pub fixtures: usize,
    /// How many things the player can carry. Zero is no limit.
    pub load: usize,
    pub kitchen: ThingId,
    split: Split,
    rooms: usize,
    doors: bool,
    ways: Vec<ThingId>,
    capacity: Property,
}

/// A house that is being laid out.
pub struct House<'a> {
    pub dice: Dice,
    pub state: &'a mut State,
    world: &'a World,
    design: &'a Design,
    plots: ArrayVec<Plot<'a>, ROOMS>,
}

/// A room and its place on the grid.
struct Plot<'a> {
    room: ThingId,
    entry: &'a Room<KindId>,
    fixtures: &'a [KindId],
    at: (i8, i8),
    /// A bit for each kind of door that it has, so that no two of its doors share a name.
    doors: u32,
    /// A bit for each side that has no neighbour.
    free: u8,
}

impl Design {
    pub fn new(world: &World, split: Split, rooms: usize, doors: bool) -> Loaded<Self> {
        Ok(Self {
            catalogue: Catalogue::load(world, split)?,
            fixtures: FIXTURES,
            load: 0,
            kitchen: find(&world.things, "kitchen")?,
            split,
            rooms,
            doors,
            ways: SIDES.iter().map(|side| find(&world.things, side.0)).collect::<Loaded<_>>()?,
            capacity: find(&world.properties, "capacity")?,
        })
    }

    /// Lays out the kitchen and a random choice of other rooms.
    pub fn around_kitchen<'a>(&'a self, world: &'a World, state: &'a mut State) -> House<'a> {
        self.lay_out(world, state, 1)
    }

    /// Lays out a random choice of rooms.
    pub fn anywhere<'a>(&'a self, world: &'a World, state: &'a mut State) -> House<'a> {
        self.lay_out(world, state, 0)
    }

    /// The first `certain` rooms of the catalogue are in every house.
    fn lay_out<'a>(&'a self, world: &'a World, state: &'a mut State, certain: usize) -> House<'a> {
        let (entries, mut dice) = (&self.catalogue.rooms, Dice::new(state.seed(), self.split));
        let mut chosen = dice.draw(self.rooms - certain, certain..entries.len());
        chosen.extend(0..certain);
        chosen.sort_unstable();
        let mut house = House { dice, state, world, design: self, plots: ArrayVec::new() };
        chosen.into_iter().for_each(|index| house.add_room(&entries[index]));
        house.set(self.capacity, world.player, self.load as Value);
        house
    }
}

impl<'a> House<'a> {
    pub fn any_room(&mut self) -> ThingId {
        self.plots[self.dice.below(self.plots.len())].room
    }

    /// A random room other than `room`, unless that is the only one.
    pub fn other_room(&mut self, room: ThingId) -> ThingId {
        let others = self.plots.iter().map(|plot| plot.room).filter(|&other| other != room);
        self.dice.pick(others).unwrap_or(room)
    }

    /// The floor of `room` or a surface in it, at random.
    pub fn in_view(&mut self, room: ThingId) -> ThingId {
        let state = &*self.state;
        let surfaces = state.children(room).filter(|&thing| state.thing(thing).is(flag::SUPPORTER));
        self.dice.pick(surfaces.chain([room])).unwrap_or(room)
    }

    /// Whether the house has a fixture of this kind.
    pub fn has(&self, kind: KindId) -> bool {
        self.plots.iter().any(|plot| plot.fixtures.contains(&kind))
    }

    /// A fixture of this kind, if the house has any.
    pub fn fixture(&mut self, kind: KindId) -> Option<ThingId> {
        let state = &*self.state;
        let plots = self.plots.iter().filter(|plot| plot.fixtures.contains(&kind));
        let room = self.dice.pick(plots)?.room;
        state.children(room).find(|&thing| state.thing(thing).kind == kind)
    }

    /// Makes a thing in a place, or offstage if that is nothing.
    pub fn make(&mut self, kind: KindId, place: ThingId) -> ThingId {
        let thing = self.state.make(self.world, kind).unwrap_or_default();
        self.put(thing, place);
        thing
    }

    pub fn put(&mut self, thing: ThingId, place: ThingId) {
        self.state.place(self.world, thing, place);
    }

    /// Sets a property of a thing, or a variable if that is nothing.
    pub fn set(&mut self, property: Property, thing: ThingId, value: Value) {
        self.state.set(self.world, Cell::of(property, thing), value);
    }

    fn add_room(&mut self, entry: &'a Room<KindId>) {
        let kitchen = self.design.kitchen;
        let room = match self.world.is_a(self.state.thing(kitchen).kind, entry.kind) {
            true => kitchen,
            false => self.make(entry.kind, ThingId::NOTHING),
        };
        let fixtures = &entry.fixtures[..entry.fixtures.len().min(self.design.fixtures)];
        for &fixture in fixtures {
            self.make(fixture, room);
        }
        let site = self.site(|plot| entry.adjoins.contains(&plot.entry.kind));
        let site = site.or_else(|| self.site(|_| true));
        let at = site.map_or((0, 0), |(anchor, side)| self.plots[anchor].beside(side));
        self.plots.push(Plot { room, entry, fixtures, at, doors: 0, free: (1 << SIDES.len()) - 1 });
        let new = self.plots.len() - 1;
        for side in 0..SIDES.len() {
            let at = self.plots[new].beside(side);
            let Some(other) = self.plots.iter().position(|plot| plot.at == at) else { continue };
            self.join(new, side, other);
        }
    }

    /// A suitable plot, and a side of it that is still free.
    fn site(&mut self, suits: impl Fn(&Plot<'_>) -> bool) -> Option<(usize, usize)> {
        let mut sites = ArrayVec::<_, { ROOMS * SIDES.len() }>::new();
        for (index, plot) in self.plots.iter().enumerate().filter(|pair| suits(pair.1)) {
            let free = |&side: &usize| plot.free >> side & 1 == 1;
            sites.extend((0..SIDES.len()).filter(free).map(|side| (index, side)));
        }
        self.dice.pick(sites.iter().copied())
    }

    fn join(&mut self, from: usize, side: usize, to: usize) {
        let wants_door = self.design.doors && self.dice.chance(DOOR_PERCENT);
        let via = if wants_door { self.hang_door(from, to) } else { ThingId::NOTHING };
        for (from, side, to) in [(from, side, to), (to, (side + 2) % SIDES.len(), from)] {
            let (room, way, to) =
                (self.plots[from].room, self.design.ways[side], self.plots[to].room);
            self.state.connect(self.world, Link { room, way, via, to });
            self.plots[from].free &= !(1 << side);
        }
    }

    fn hang_door(&mut self, from: usize, to: usize) -> ThingId {
        let (kinds, used) =
            (&self.design.catalogue.doors, self.plots[from].doors | self.plots[to].doors);
        let unused = (0..kinds.len()).filter(|index| used >> index & 1 == 0);
        self.dice.pick(unused).map_or(ThingId::NOTHING, |index| {
            self.plots[from].doors |= 1 << index;
            self.plots[to].doors |= 1 << index;
            self.make(kinds[index], self.plots[from].room)
        })
    }
}

impl Plot<'_> {
    fn beside(&self, side: usize) -> (i8, i8) {
        let step = SIDES[side].1;
        (self.at.0 + step.0, self.at.1 + step.1)
    }
}
