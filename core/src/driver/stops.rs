//! Telling the player why a clause went no further.

use super::game::Reason;
use super::line::Run;
use super::{Halted, Report, Scratch};
use crate::ids::{MessageId, Span};
use crate::message::{
    Datum, Halt, Happening, Layout, Notice, Outcome, Readings, StageError, Stop, Witness,
};
use crate::rules::Fuel;
use crate::stage::Slot;
use crate::state::Job;

impl Run<'_, '_> {
    #[cold]
    pub fn halt(&mut self, (slot, halt): Halted, job: Option<Job>) -> Result<(), StageError> {
        let stop = match halt {
            Halt::Stop(_) if self.scratch.fuel.is_spent() => {
                self.run_dry(slot);
                return Ok(());
            }
            Halt::Stop(stop) => stop,
            Halt::Failed(error) => {
                self.roll_back();
                return Err(error);
            }
        };
        self.trace(slot, |names, _| names.stop(&stop));
        if let Some(job) = &job
            && self.repair(job, &stop)?
        {
            self.end_turn(self.state.ending());
            return Ok(());
        }
        self.tell_stop(slot, &stop);
        let ending = self.begin_turn();
        if slot == Slot::Core && stop.outcome == Outcome::Refused && job.is_some() && ending == 0 {
            let core = &self.pipeline().core;
            self.with_turn(|turn, commands, buffers| core.miss(turn, commands, buffers))?;
        }
        self.end_turn(ending);
        self.scratch.resuming = None;
        let rest = |job: &Job, start: u32| Job {
            span: Span { start: start.clamp(job.span.start, job.span.end), ..job.span },
            answers: Vec::new(),
            ..job.clone()
        };
        if let (Some(job), Some(start)) = (&job, stop.resumes) {
            self.scratch.jobs.extend(Some(rest(job, start)).filter(|rest| !rest.span.is_empty()));
        } else if let Some(job) = job.filter(|job| !job.shares_turn) {
            let Readings { list, unread, .. } = &self.scratch.readings;
            let next = list
                .iter()
                .filter(|reading| !reading.tentative && !reading.resumed)
                .map(|reading| reading.end)
                .max();
            self.drop_rest(&rest(&job, next.or(*unread).unwrap_or(job.span.end)));
            if stop.suspect.is_some() {
                self.hold(job, |pending| pending.suspect = stop.suspect);
            }
        }
        self.way_out()
    }

    /// After a failure, the same actor's later commands are dropped, and not in silence.
    pub fn drop_rest(&mut self, rest: &Job) {
        let said = &self.scratch.readings.said;
        if !said.typed(rest.span).trim().is_empty() && !rest.shares_turn {
            let words = said.typed(rest.span).trim().to_owned();
            self.notify(Notice::RestDropped, &[&words]);
        }
    }

    pub fn tell_stop(&mut self, slot: Slot, stop: &Stop) {
        let Scratch { events, readings, .. } = &mut *self.scratch;
        let mut data: arrayvec::ArrayVec<Datum, 4> =
            stop.data
                .iter()
                .map(|&datum| match datum {
                    Datum::Words(span) => events
                        .quote(&excerpt(readings.said.text.get(span.range()).unwrap_or_default())),
                    other => other,
                })
                .collect();
        data.extend(stop.note.as_deref().map(|words| events.quote(words)));
        let player = self.player;
        self.with_turn(|turn, _, _| {
            turn.tell(player, Happening::Told(stop.message, Layout::Sentence), data)
        });
        self.refuse(stop.outcome, slot, stop.message);
    }

    pub fn refuse(&mut self, outcome: Outcome, slot: Slot, reason: impl Into<MessageId>) {
        self.report = Report {
            outcome,
            act: None,
            stage: Some(slot),
            reason: Some(Reason::Message(reason.into())),
            ..self.report
        };
    }

    /// Tells the player something in the framework's own voice.
    #[cold]
    pub fn notify(&mut self, notice: Notice, words: &[&str]) {
        let events = &mut self.scratch.events;
        let data: Vec<Datum> = words.iter().map(|words| events.quote(&excerpt(words))).collect();
        let witnesses =
            self.seats.of(self.player).map(|seat| Witness::new(seat.number, Default::default()));
        events.tell(witnesses, Happening::Told(notice.into(), Layout::Notice), data);
    }

    fn roll_back(&mut self) {
        if std::mem::take(&mut self.turn_open) {
            self.state.undo(self.world);
        }
    }

    /// Rolls the turn back, and names the rules that were going round.
    #[cold]
    pub fn run_dry(&mut self, slot: Slot) {
        let mut chain: Vec<&str> = Vec::new();
        for &rule in self.scratch.events.fired.iter().rev().take(24) {
            let name = self.world.rules.name(rule);
            chain.extend((!chain.contains(&name)).then_some(name));
        }
        chain.reverse();
        self.roll_back();
        self.scratch.jobs.clear();
        self.scratch.events.clear();
        self.scratch.fuel = Fuel::default();
        self.notify(Notice::OutOfFuel, &[&chain.join(" → ")]);
        self.refuse(Outcome::Refused, slot, Notice::OutOfFuel);
    }
}

/// Typed words, cut visibly short if quoting them all would bury the message.
fn excerpt(words: &str) -> std::borrow::Cow<'_, str> {
    match words.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &words[..end]).into(),
        None => words.into(),
    }
}
