//! The driver: it walks a line through the stages, and the events back out to each observer.
//!
//! ```text
//! text ─▶ objectifier ─▶ cultural ─▶ environmental ─▶ command analyser ─┐
//!                         filter        filter                          ▼
//!                           ║             ║                         game core
//!                           ║             ║                             │ events
//! text ◀─ textual ◀─ lexical ◀─ cultural ◀─ environmental ◀─ object view ◀┘   (once per observer)
//! ```
//!
//! This file is that diagram. `line.rs` decides which clause goes in next, and what follows from it.

mod changes;
mod filters;
mod game;
mod host;
mod intervention;
mod line;
mod observation;
mod observed;
mod questions;
mod repair;
mod requests;
mod snapshot;
mod stops;
mod terms;
mod told;
mod walkthrough;

pub use changes::Change;
/// The value of a stage in a trace, which any serde format can write.
pub use erased_serde::Serialize as Snapshot;
pub use game::{Game, Input, Report, Scratch, Ticket};
pub use host::{FolderHost, Host};
pub use observation::{Observation, Wanted};
pub use snapshot::Tracer;
pub use terms::Terms;

use crate::message::{Halt, Outcome, StageError, Utterance, Verdict};
use crate::perception::Scene;
use crate::pipeline::Pipeline;
use crate::stage::{Outbound, Slot, Speakers};
use crate::state::Job;
use line::Run;
use snapshot::Names;

/// Why a clause went no further, and in which slot.
type Halted = (Slot, Halt);

/// Enters the tracing span of a stage.
macro_rules! stage {
    ($name:literal, $command:expr) => {
        let is_on = tracing::Level::DEBUG <= tracing::level_filters::LevelFilter::current();
        let _span =
            is_on.then(|| Box::new(tracing::debug_span!($name, command = $command).entered()));
    };
}

impl Run<'_, '_> {
    /// From the text of a clause to its candidate commands.
    fn way_in(&mut self, job: &Job) -> Result<(), Halted> {
        let pipeline = self.pipeline();
        {
            stage!("objectifier", self.id);
            self.objectify(job).map_err(|halt| (Slot::Objectifier, halt))?;
            self.trace(Slot::Objectifier, |names, scratch| names.readings(&scratch.readings));
        }
        let actor = self.scratch.resuming.as_ref().map_or(job.actor, |held| held.actor);
        {
            stage!("cultural", self.id);
            self.filter_in(Slot::Cultural, &pipeline.cultural, actor)?;
        }
        {
            stage!("environmental", self.id);
            self.filter_in(Slot::Environmental, &pipeline.environmental, actor)?;
        }
        stage!("analyser", self.id);
        let Scratch { readings, commands, fuel, .. } = &mut *self.scratch;
        let scene = Scene {
            world: self.world,
            state: self.state,
            viewer: Some(&self.seats[self.seat]),
            said: &readings.said,
            fuel,
        };
        commands.clear();
        let speakers = Speakers { issuer: self.player, actor: job.actor, resumed_actor: actor };
        pipeline
            .analyser
            .analyse(scene, speakers, readings, commands)
            .map_err(|halt| (Slot::Analyser, halt))?;
        self.trace(Slot::Analyser, |names, scratch| {
            names.commands(&scratch.commands, &scratch.readings.said)
        });
        Ok(())
    }

    /// From commands to events.
    fn core(&mut self) -> Result<Verdict, Halted> {
        stage!("core", self.id);
        let core = &self.pipeline().core;
        let verdict =
            self.with_turn(|turn, commands, buffers| core.execute(turn, commands, buffers));
        verdict.map_err(|halt| match (halt, self.scratch.readings.otherwise.take()) {
            (Halt::Stop(stop), Some(own)) if stop.outcome == Outcome::NotUnderstood => {
                (Slot::Objectifier, own.into())
            }
            (halt, _) => (Slot::Core, halt),
        })
    }

    /// From events to phrases, for each observer.
    #[inline]
    fn way_out(&mut self) -> Result<(), StageError> {
        if !self.scratch.events.list.is_empty() {
            self.tell_observers()?;
        }
        self.scratch.events.clear();
        Ok(())
    }

    fn tell_observers(&mut self) -> Result<(), StageError> {
        let Scratch { events, account, phrases, buffers, fuel, told, .. } = &mut *self.scratch;
        for &index in told.add(events) {
            let (seat, said) = (&self.seats[index], Utterance::silence());
            let (pipeline, viewer) = (&*seat.pipeline, Some(seat));
            let scene = Scene { world: self.world, state: self.state, viewer, said, fuel };
            let context = Outbound { scene, observer: seat.actor };
            let mut tracer = self.tracer.as_deref_mut().filter(|_| index == self.traced);
            let names = Names {
                world: self.world,
                state: self.state,
                language: &pipeline.language,
                seats: self.seats,
            };
            account.clear();
            {
                stage!("object_view", self.id);
                pipeline.object_view.view(context, events, account, buffers)?;
                if let Some(trace) = &mut tracer {
                    let changes = names.watch_senses(&pipeline.environmental, context, account);
                    trace(Slot::ObjectView, &names.percepts(account), &changes);
                }
            }
            let mut filter_out = |slot, filters| {
                let watcher = tracer.as_mut().map(|trace| (trace, names));
                filters::filter_out((slot, filters), context, account, watcher)
            };
            {
                stage!("environmental", self.id);
                filter_out(Slot::Environmental, &pipeline.environmental)?;
            }
            {
                stage!("cultural", self.id);
                filter_out(Slot::Cultural, &pipeline.cultural)?;
            }
            stage!("lexical_view", self.id);
            let earlier = phrases[index].marks.len();
            pipeline.lexical_view.word(account, &mut phrases[index], buffers)?;
            tracer.iter_mut().for_each(|trace| {
                trace(Slot::LexicalView, &snapshot::phrases(&phrases[index], earlier), &[])
            });
        }
        Ok(())
    }

    /// From phrases to text, once the whole line is done.
    fn write(&mut self) -> Result<(), StageError> {
        stage!("textual_view", self.id);
        let Scratch { phrases, pages, told, .. } = &mut *self.scratch;
        for &index in told.all().iter().filter(|&&index| !phrases[index].marks.is_empty()) {
            self.seats[index].pipeline.textual_view.write(&phrases[index], &mut pages[index])?;
        }
        let seat = self.traced;
        self.trace(Slot::TextualView, |_, scratch| scratch.text(seat).to_owned());
        Ok(())
    }
}

impl<'a> Run<'a, '_> {
    fn pipeline(&self) -> &'a Pipeline {
        &self.seats[self.seat].pipeline
    }
}
