//! What happens with no line typed: a player comes or goes, or a clock strikes.

use super::{Game, Input, Scratch};
use crate::engine::Turn;
use crate::message::{Halt, StageError};
use crate::stage::{Buffers, GameCore, Slot};

impl Game {
    /// Lets the host take a turn in a seat's name, with that seat's game core. Whoever notices it
    /// is told in `scratch`. Open questions stay open, and what rules ask of the driver is ignored.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn intervene(
        &mut self,
        seat: usize,
        scratch: &mut Scratch,
        act: impl FnOnce(&dyn GameCore, &mut Turn<'_>, &mut Buffers) -> Result<(), Halt>,
    ) -> Result<(), StageError> {
        let mut run =
            self.run(Input { seat, ..Input::default() }, self.state.commands_issued, scratch);
        run.scratch.readings.clear();
        run.scratch.requests.clear();
        let (core, ending) = (&*run.pipeline().core, run.begin_turn());
        match run.with_turn(|turn, _, buffers| act(core, turn, buffers)) {
            Err(halt) => run.halt((Slot::Core, halt), None)?,
            Ok(()) if run.scratch.fuel.is_spent() => run.run_dry(Slot::Core),
            Ok(()) => run.end_turn(ending),
        }
        run.way_out()?;
        run.write()
    }
}
