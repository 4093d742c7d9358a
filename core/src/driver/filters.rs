//! Runs the filters of one slot, in either direction.

use super::changes::Hook;
use super::line::Run;
use super::snapshot::Names;
use super::{Halted, Scratch, Tracer};
use crate::ids::ThingId;
use crate::message::{Account, Halt, Readings, StageError, Utterance};
use crate::perception::Scene;
use crate::pipeline::Conditional;
use crate::stage::{Inbound, Outbound, Slot};

impl Run<'_, '_> {
    #[inline(always)]
    pub fn filter_in(
        &mut self,
        slot: Slot,
        filters: &[Conditional],
        actor: ThingId,
    ) -> Result<(), Halted> {
        self.each_filter(filters, actor, Hook::Inbound).map_err(|halt| (slot, halt))?;
        self.trace(slot, |names, scratch| names.readings(&scratch.readings));
        Ok(())
    }

    #[inline(always)]
    pub fn each_filter(
        &mut self,
        filters: &[Conditional],
        actor: ThingId,
        hook: Hook,
    ) -> Result<(), Halt> {
        if filters.is_empty() {
            return Ok(());
        }
        // The state keeps its copy, which a filter may read as it is asked what is perceived.
        let mut memory = self.state.memory.clone();
        let Scratch { readings, fuel, changes, .. } = &mut *self.scratch;
        let scene = Scene {
            world: self.world,
            state: self.state,
            viewer: Some(&self.seats[self.seat]),
            said: Utterance::silence(),
            fuel,
        };
        let mut context = Inbound { scene, issuer: self.player, actor, memory: &mut memory };
        let mut applying = filters.iter().filter(|stage| stage.applies(&scene, self.player));
        let mut pass = |stage: &Conditional, readings: &mut Readings| match hook {
            Hook::Line => stage.filter.line(&mut context, &mut readings.said.text),
            Hook::Inbound => stage.filter.inbound(&mut context, readings),
        };
        let result = if self.tracer.is_none() {
            applying.try_for_each(|stage| pass(stage, readings))
        } else {
            let language = &self.seats[self.seat].pipeline.language;
            let names = Names { world: self.world, state: self.state, language, seats: self.seats };
            applying.try_for_each(|stage| {
                names.watch_in((stage, hook), readings, changes, |readings| pass(stage, readings))
            })
        };
        self.state.memory = memory;
        result
    }
}

/// A pipeline lists its filters once, and the way out runs them in reverse.
#[inline]
pub(super) fn filter_out(
    (slot, filters): (Slot, &[Conditional]),
    context: Outbound<'_>,
    account: &mut Account,
    watcher: Option<(&mut &mut Tracer<'_>, Names<'_>)>,
) -> Result<(), StageError> {
    let applies = |stage: &&Conditional| stage.applies(&context.scene, context.observer);
    let mut applying = filters.iter().rev().filter(applies);
    match watcher {
        None => applying.try_for_each(|stage| stage.filter.outbound(context, account)),
        Some((trace, names)) => {
            let changes = names.watch_out(applying, context, account)?;
            trace(slot, &names.percepts(account), &changes);
            Ok(())
        }
    }
}
