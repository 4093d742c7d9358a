//! A moment of an episode, to go back to.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyType;
use wordglass::{Error, Game, State, World};

use crate::episode::Progress;

/// A moment of an episode. It can be restored any number of times, and pickled.
#[pyclass(frozen, module = "wordglass._native")]
pub struct Snapshot {
    state: Kept,
    progress: Progress,
}

enum Kept {
    Live(Arc<World>, Box<State>),
    /// A save names things, so it opens in any compilation of its world.
    Saved(Vec<u8>),
}

#[pymethods]
impl Snapshot {
    #[new]
    fn new(save: &[u8], progress: Progress) -> Self {
        Self { state: Kept::Saved(save.to_vec()), progress }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Vec<u8>, Progress)) {
        (py.get_type::<Self>(), (self.save(), self.progress))
    }
}

impl Snapshot {
    pub fn of(game: &Game, progress: Progress) -> Self {
        Self { state: Kept::Live(game.world().clone(), Box::new(game.state().clone())), progress }
    }

    pub fn put_into(&self, game: &mut Game) -> Result<Progress, Error> {
        match &self.state {
            Kept::Live(world, state) if Arc::ptr_eq(world, game.world()) => {
                game.state_mut().clone_from(state);
            }
            _ => *game.state_mut() = State::load(game.world(), &self.save())?,
        }
        Ok(self.progress)
    }

    fn save(&self) -> Vec<u8> {
        match &self.state {
            Kept::Live(world, state) => state.save(world),
            Kept::Saved(bytes) => bytes.clone(),
        }
    }
}
