//! The game, as a Python filter sees it.

use std::sync::Arc;

use pyo3::prelude::*;
use wordglass::world::builtin;
use wordglass::{State, ThingId, World};

/// A copy of the state, since Python may keep it for longer than the call lasts.
#[pyclass(module = "wordglass._native")]
pub struct Scene {
    world: Arc<World>,
    state: State,
    actor: ThingId,
    /// The filter's memory, pickled.
    #[pyo3(get, set)]
    pub memory: Vec<u8>,
}

impl Scene {
    pub fn new(world: &Arc<World>, state: &State, actor: ThingId, memory: &[u8]) -> Self {
        Self { world: world.clone(), state: state.clone(), actor, memory: memory.to_vec() }
    }
}

#[pymethods]
impl Scene {
    #[getter]
    fn actor(&self) -> String {
        self.state.id_of(&self.world, self.actor)
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.state.seed()
    }

    #[getter]
    fn turns(&self) -> i32 {
        self.state.variable(&self.world, builtin::TURNS)
    }

    fn facts(&self) -> Vec<Vec<String>> {
        self.state.facts(&self.world)
    }
}
