//! What has changed since a save, in small entries. Like a save, an entry goes by stable names.

use serde::{Deserialize, Serialize};

use super::save::{Finder, Named, Namer};
use super::{Change, Memory, State};
use crate::limits::UNDO_TURNS;
use crate::source::Error;
use crate::world::World;

#[derive(Serialize, Deserialize)]
struct Entry {
    labels: Vec<String>,
    changes: Vec<Named>,
    memory: Option<Memory>,
}

/// Keeps up with a state at the cost of what changes, not of its size. It uses up the undo journal,
/// and leaves out what players have been saying to the parser.
#[derive(Debug)]
pub struct Ledger {
    labels: usize,
    memory: Memory,
}

impl Ledger {
    /// Starts from a state that is kept elsewhere as it is now.
    pub fn new(state: &State) -> Self {
        Self { labels: state.labels.len(), memory: state.memory.clone() }
    }

    /// Starts an entry. Changes between entries are not recorded.
    pub fn open(&mut self, state: &mut State) {
        state.journal.clear();
        state.undoable_turns = 0;
        state.begin_turn();
    }

    /// Ends the entry, and gives it unless nothing has changed.
    ///
    /// # Panics
    /// If it spans more turns than can be undone.
    pub fn close(&mut self, world: &World, state: &mut State) -> Option<Vec<u8>> {
        assert!(state.undoable_turns <= UNDO_TURNS, "the journal has lost the start of the entry");
        state.undoable_turns = 0;
        // The journal holds the way back, and walking it gives the way forward.
        let mut forward = Vec::new();
        while let Some(change) = state.journal.pop_back() {
            forward.extend((change != Change::Turn).then(|| state.perform(world, change)));
        }
        forward.reverse();
        forward.iter().for_each(|&change| _ = state.perform(world, change));
        let namer = Namer { world, state };
        let entry = Entry {
            labels: state.labels[self.labels..].to_vec(),
            changes: forward.into_iter().map(|change| namer.change(change)).collect(),
            memory: (state.memory != self.memory).then(|| state.memory.clone()),
        };
        self.labels = state.labels.len();
        entry.memory.iter().for_each(|memory| self.memory.clone_from(memory));
        let changed =
            !(entry.labels.is_empty() && entry.changes.is_empty() && entry.memory.is_none());
        changed.then(|| rmp_serde::to_vec(&entry).expect("plain data can be written to memory"))
    }

    /// Reads a save, and the entries that were made after it.
    pub fn load(world: &World, save: &[u8], entries: &[Vec<u8>]) -> Result<State, Error> {
        let mut state = State::load(world, save)?;
        let mut finder = Finder::new(world, &state);
        for bytes in entries {
            let entry: Entry =
                rmp_serde::from_slice(bytes).map_err(|_| Error::new("the save is damaged"))?;
            entry.labels.into_iter().for_each(|label| state.add_label(label));
            finder.perform(&mut state, &entry.changes)?;
            entry.memory.into_iter().for_each(|memory| state.memory = memory);
        }
        Ok(state)
    }
}
