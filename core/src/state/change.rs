//! The mutators. Every change to the world passes through [`State::apply`], which records undo.

use super::{Link, State, Thing, Value, flag};
use crate::ids::{Id, KindId, Property, ThingId};
use crate::limits::{ROLES, THINGS, UNDO_TURNS};
use crate::world::{Storage, World, builtin};

/// The place of one value: a property and the things that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Which property, variable or relation.
    pub property: Property,
    /// Its arguments, padded with nothing.
    pub things: [ThingId; ROLES],
}

/// One step of change. The reverse of a change is a change too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Gives a thing a parent.
    Place(ThingId, ThingId),
    /// Gives a cell a value.
    Set(Cell, Value),
    /// Adds or removes an exit or backdrop.
    Link(Link, bool),
    /// Makes a thing.
    Make(KindId),
    /// Forgets the newest thing.
    Unmake,
    /// Marks the start of a turn.
    Turn,
}

impl State {
    /// Puts `thing` in or on `parent`, or out of play. Nothing can end up inside itself.
    pub fn place(&mut self, world: &World, thing: ThingId, parent: ThingId) -> bool {
        let fixed = !thing.exists() || self.thing(thing).is(flag::ROOM | flag::DIRECTION);
        let holds_things = self.children(thing).next().is_some();
        if fixed || thing == parent || (holds_things && self.is_within(parent, thing)) {
            return false;
        }
        if self.thing(thing).is(flag::APPROACHED) {
            let beside = self.children(self.thing(thing).parent);
            let near: smallvec::SmallVec<[ThingId; 16]> =
                beside.filter(|&other| self.thing(other).near == thing).collect();
            near.into_iter().for_each(|other| self.set(world, Cell::of(builtin::NEAR, other), 0));
        }
        if self.thing(thing).near.exists() || self.thing(thing).is(flag::WORN | flag::PART) {
            for attachment in [builtin::NEAR, builtin::WORN, builtin::PART] {
                self.set(world, Cell::of(attachment, thing), 0);
            }
        }
        self.apply(world, Change::Place(thing, parent));
        true
    }

    /// Gives a cell a value. Nothing has no properties, so setting one does nothing.
    #[inline]
    pub fn set(&mut self, world: &World, cell: Cell, value: Value) {
        let about = &cell.things[..world.properties[cell.property].arity];
        if about.iter().all(|thing| thing.exists()) && self.value(world, cell) != value {
            self.apply(world, Change::Set(cell, value));
            if cell.property == builtin::NEAR {
                self.set(world, Cell::of(builtin::APPROACHED, ThingId::of(value)), 1);
            }
        }
    }

    /// Adds an exit or backdrop. An exit replaces any other that leads the same way, and one that
    /// leads nowhere only removes it.
    pub fn connect(&mut self, world: &World, link: Link) {
        let old = self.exit(link.room, link.way);
        if old.room.exists() {
            self.apply(world, Change::Link(old, false));
        }
        let real = if link.way.exists() { link.to } else { link.via }.exists();
        if real && link.room.exists() && self.links(link.room).binary_search(&link).is_err() {
            self.apply(world, Change::Link(link, true));
            self.set(world, Cell::of(builtin::SHARED, link.via), 1);
        }
    }

    /// Makes a thing, out of play, unless the game already holds as many as it can.
    pub fn make(&mut self, world: &World, kind: KindId) -> Option<ThingId> {
        (self.things.len() <= THINGS).then(|| {
            self.apply(world, Change::Make(kind));
            ThingId::at(self.things.len() - 1)
        })
    }

    /// Starts a turn that [`undo`](Self::undo) can take back.
    pub(crate) fn begin_turn(&mut self) {
        if self.undoable_turns > UNDO_TURNS {
            let oldest = self.journal.iter().skip(1).take_while(|&&c| c != Change::Turn).count();
            self.journal.drain(..=oldest);
            self.undoable_turns -= 1;
        }
        self.journal.push_back(Change::Turn);
        self.undoable_turns += 1;
    }

    /// Forgets the start of a turn in which nothing changed.
    pub(crate) fn drop_empty_turn(&mut self) {
        if self.journal.back() == Some(&Change::Turn) {
            self.journal.pop_back();
            self.undoable_turns -= 1;
        }
    }

    /// Takes back the latest turn, if there is one.
    pub fn undo(&mut self, world: &World) -> bool {
        if self.undoable_turns == 0 {
            return false;
        }
        while let Some(change) = self.journal.pop_back().filter(|&c| c != Change::Turn) {
            self.perform(world, change);
        }
        self.undoable_turns -= 1;
        let newest = ThingId::at(self.things.len() - 1);
        self.conversations.iter_mut().for_each(|talk| talk.forget_things_after(newest));
        true
    }

    #[inline(always)]
    fn apply(&mut self, world: &World, change: Change) {
        let reverse = self.perform(world, change);
        if self.undoable_turns > 0 {
            self.journal.push_back(reverse);
        }
    }

    /// Makes a change, and gives its reverse.
    #[inline(always)]
    pub(super) fn perform(&mut self, world: &World, change: Change) -> Change {
        match change {
            Change::Place(thing, parent) => {
                let old = self.thing(thing).parent;
                self.watch.note_change((0u32, thing), old.value(), parent.value());
                self.reparent(thing, parent);
                Change::Place(thing, old)
            }
            Change::Set(cell, value) => {
                let old = self.value(world, cell);
                if !world.properties[cell.property].restless {
                    let [first, second, third] = cell.things;
                    self.watch.note_change((!cell.property.0, first, second, third), old, value);
                }
                self.store(world, cell, value);
                Change::Set(cell, old)
            }
            Change::Link(link, present) => {
                let was_present = self.relink(link, present);
                self.watch.note_change(link, was_present.into(), present.into());
                Change::Link(link, !present)
            }
            Change::Make(kind) => {
                self.watch.note_change((1u32, self.things.len() as u32, kind), 0, 1);
                self.things.push(Thing::new(kind, world.kinds[kind].flags));
                Change::Unmake
            }
            Change::Unmake => {
                let kind = self.things.pop().unwrap_or_default().kind;
                self.watch.note_change((1u32, self.things.len() as u32, kind), 1, 0);
                Change::Make(kind)
            }
            Change::Turn => Change::Turn,
        }
    }

    fn store(&mut self, world: &World, cell: Cell, value: Value) {
        let thing = &mut self.things[cell.things[0].index()];
        match world.properties[cell.property].storage {
            Storage::Flag(bit) if value == 0 => thing.flags &= !bit,
            Storage::Flag(bit) => thing.flags |= bit,
            Storage::Variable(index) => self.variables[index] = value,
            Storage::Near => thing.near = ThingId::of(value),
            Storage::Cell if value == world.default_value(thing.kind, cell.property) => {
                self.cells.remove(&cell);
            }
            Storage::Cell => {
                self.stored |= cell.bit();
                self.cells.insert(cell, value);
            }
        }
    }
}
