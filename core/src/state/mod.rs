//! Everything that changes in play. It is flat, cheap to copy, and all that a replay needs.

mod change;
mod conversation;
mod facts;
mod ledger;
mod save;
mod tree;
mod watch;

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

pub use change::{Cell, Change};
pub use conversation::{Answer, Conversation, Job, Memory, Pending, RECENT};
pub use ledger::Ledger;
pub use tree::{Link, Thing, flag};

use crate::dice::Dice;
use crate::ids::{Id, Property, ThingId};
use crate::limits::ROLES;
use crate::world::{Storage, World, builtin};

/// What a property holds: a truth, a number, or the index of a thing, concept or text.
pub type Value = i32;

/// The independent streams of randomness, so that drawing from one never disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// For rules.
    World,
    /// For inbound filters.
    Filters,
    /// For varying text.
    Narration,
}

/// The state of one game.
#[derive(Debug, Default)]
pub struct State {
    seed: u64,
    things: Vec<Thing>,
    variables: Vec<Value>,
    /// Properties that differ from their kind's default and have no faster home.
    cells: FxHashMap<Cell, Value>,
    /// Bit `n % 64` is set once property `n` has been in `cells`. Most never are.
    stored: u64,
    /// Sorted.
    links: Vec<Link>,
    labels: Vec<String>,
    /// For each change since the oldest turn that can be undone, the change that reverses it.
    journal: VecDeque<Change>,
    undoable_turns: usize,
    watch: watch::Watch,
    /// What each player has been saying. Undo leaves it alone.
    pub(crate) conversations: Vec<Conversation>,
    /// What the filters remember. Undo leaves it alone.
    pub(crate) memory: Memory,
    pub(crate) commands_issued: u64,
}

impl State {
    /// A state with no things, in which every variable has its default.
    pub fn empty(world: &World) -> Self {
        let variables = world.properties.iter().filter_map(|(_, property)| {
            matches!(property.storage, Storage::Variable(_)).then_some(property.default)
        });
        Self { things: vec![Thing::default()], variables: variables.collect(), ..Self::default() }
    }

    /// The seed of all randomness.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Sets the seed of all randomness.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// The value of a property of one thing.
    #[inline]
    pub fn get(&self, world: &World, property: Property, thing: ThingId) -> Value {
        self.value(world, Cell::of(property, thing))
    }

    /// The value of a variable.
    pub fn variable(&self, world: &World, property: Property) -> Value {
        self.get(world, property, ThingId::NOTHING)
    }

    /// The value of [`builtin::ENDING`], which is asked between any two rules.
    #[inline]
    pub(crate) fn ending(&self) -> Value {
        self.variables[(builtin::ENDING.0 - builtin::SCORE.0) as usize]
    }

    /// The value of any property, variable or relation.
    #[inline(always)]
    pub fn value(&self, world: &World, cell: Cell) -> Value {
        let (thing, spec) = (self.thing(cell.things[0]), &world.properties[cell.property]);
        if spec.restless {
            self.watch.note_restless_read();
        }
        match spec.storage {
            Storage::Flag(bit) => Value::from(thing.flags & bit != 0),
            Storage::Variable(index) => self.variables[index],
            Storage::Near => thing.near.0 as Value,
            Storage::Cell => {
                let stored = (self.stored & cell.bit() != 0).then(|| self.stored_value(cell));
                stored.flatten().unwrap_or_else(|| world.default_value(thing.kind, cell.property))
            }
        }
    }

    #[inline(never)]
    fn stored_value(&self, cell: Cell) -> Option<Value> {
        self.cells.get(&cell).copied()
    }

    /// Whether every thing is sure to have its kind's default for a property that is no flag.
    pub(crate) fn is_untouched(&self, property: Property) -> bool {
        property != builtin::NEAR && self.stored & Cell::variable(property).bit() == 0
    }

    /// A number that changes whenever [`is_untouched`](Self::is_untouched) does.
    pub(crate) fn touched(&self) -> u64 {
        self.stored
    }

    /// The name that a thing was given in play.
    #[inline]
    pub fn label(&self, thing: ThingId) -> Option<&str> {
        if !self.thing(thing).is(flag::LABELLED) {
            return None;
        }
        let index = *self.cells.get(&Cell::of(builtin::LABEL, thing))?;
        self.labels.get(index as usize - 1).map(String::as_str)
    }

    /// Names a thing in play. A proper name is replaced; a common noun is followed by it.
    pub fn set_label(&mut self, world: &World, thing: ThingId, label: &str) {
        self.add_label(crate::source::composed(label).replace(char::is_control, " "));
        self.set(world, Cell::of(builtin::LABEL, thing), self.labels.len() as Value);
        self.set(world, Cell::of(builtin::LABELLED, thing), 1);
    }

    fn add_label(&mut self, label: String) {
        self.watch.note_change((self.labels.len(), &label), 0, 1);
        self.labels.push(label);
    }

    /// The `draw`th number of a stream, below `bound`.
    pub fn random(&self, stream: Stream, draw: u64, bound: u32) -> u32 {
        Dice::of_stream(self.seed, stream as u64).after(draw + 1).below(bound)
    }

    /// The world's next random number below `bound`. Undo takes the draw back.
    pub fn roll(&mut self, world: &World, bound: u32) -> u32 {
        let draw = self.variable(world, builtin::ROLLS);
        self.set(world, Cell::variable(builtin::ROLLS), draw.wrapping_add(1));
        self.random(Stream::World, u64::from(draw as u32), bound)
    }

    /// What `player` has been saying.
    pub fn conversation(&self, player: ThingId) -> Option<&Conversation> {
        self.watch.note_restless_read();
        let found = self.conversations.binary_search_by_key(&player, |talk| talk.player);
        found.ok().map(|index| &self.conversations[index])
    }

    /// The same, to be changed.
    pub fn conversation_mut(&mut self, player: ThingId) -> &mut Conversation {
        let found = self.conversations.binary_search_by_key(&player, |talk| talk.player);
        let index = found.unwrap_or_else(|index| {
            self.conversations.insert(index, Conversation { player, ..Conversation::default() });
            index
        });
        &mut self.conversations[index]
    }

    /// What the filters remember.
    pub fn memory(&self) -> &Memory {
        self.watch.note_restless_read();
        &self.memory
    }
}

impl Cell {
    /// A property of one thing.
    #[inline]
    pub fn of(property: Property, thing: ThingId) -> Self {
        let mut things = [ThingId::NOTHING; ROLES];
        things[0] = thing;
        Self { property, things }
    }

    #[inline]
    fn bit(self) -> u64 {
        1 << (self.property.0 % 64)
    }

    /// A variable.
    pub fn variable(property: Property) -> Self {
        Self::of(property, ThingId::NOTHING)
    }
}

impl ThingId {
    /// The thing that a value of type `thing` stands for.
    #[inline]
    pub fn of(value: Value) -> Self {
        Self::at(value as usize)
    }

    /// This thing as a value.
    #[inline]
    pub fn value(self) -> Value {
        self.0 as Value
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    /// Reuses every buffer, so that starting a new episode allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        self.seed = source.seed;
        self.things.clone_from(&source.things);
        self.variables.clone_from(&source.variables);
        self.cells.clear();
        self.cells.extend(&source.cells);
        self.stored = source.stored;
        self.links.clone_from(&source.links);
        self.labels.clone_from(&source.labels);
        self.journal.clone_from(&source.journal);
        self.undoable_turns = source.undoable_turns;
        self.watch.fingerprint = source.watch.fingerprint;
        self.conversations.iter_mut().for_each(Conversation::forget);
        for talk in &source.conversations {
            self.conversation_mut(talk.player).clone_from(talk);
        }
        self.memory.clone_from(&source.memory);
        self.commands_issued = source.commands_issued;
    }
}
