//! Keeps the player of an episode from trying a move and taking it back.

use crate::engine::Turn;
use crate::message::{Command, Events, Halt, Notice, Request, StageError, Stop, Verdict};
use crate::stage::{Buffers, GameCore};
use crate::{Scene, ThingId};

/// A game core that refuses "undo" and "restart", whatever the world or the language calls them.
pub struct OneWay(pub Box<dyn GameCore>);

#[warn(clippy::missing_trait_methods)]
impl GameCore for OneWay {
    fn execute(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<Verdict, Halt> {
        let verdict = self.0.execute(turn, commands, buffers)?;
        let rewinds = |request: &Request| matches!(request, Request::Undo | Request::Restart);
        // A story may turn time back as part of its plot; only commands about the game are refused.
        if turn.requests.iter().any(rewinds)
            && turn.world.actions[commands[verdict.command].action].meta
        {
            turn.requests.clear();
            return Err(Stop::refused(Notice::NothingHappens).into());
        }
        Ok(verdict)
    }

    fn open(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        self.0.open(turn)
    }

    fn miss(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<(), StageError> {
        self.0.miss(turn, commands, buffers)
    }

    fn pass_time(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        self.0.pass_time(turn)
    }

    fn understand(
        &self,
        scene: Scene<'_>,
        issuer: ThingId,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<(), Halt> {
        self.0.understand(scene, issuer, commands, buffers)
    }

    fn offer(&self, scene: Scene<'_>, actor: ThingId, events: &mut Events, buffers: &mut Buffers) {
        self.0.offer(scene, actor, events, buffers);
    }
}
