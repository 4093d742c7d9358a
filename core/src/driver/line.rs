//! One line of input: its clauses, and the turns that they take.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

use super::changes::Hook;
use super::game::Reason;
use super::snapshot::Names;
use super::{Halted, Host, Report, Scratch, Terms, Ticket, Tracer};
use crate::engine::Turn;
use crate::ids::{Span, ThingId};
use crate::limits::LINE_BYTES;
use crate::message::{
    Command, Datum, Halt, Happening, Layout, Notice, Outcome, StageError, Stop, Verdict, Witness,
};
use crate::perception::Scene;
use crate::pipeline::Seats;
use crate::rules::Fuel;
use crate::source::composed;
use crate::stage::{Buffers, Slot};
use crate::state::{Job, Pending, State};
use crate::world::{World, builtin};

/// A line on its way through a game.
pub(super) struct Run<'a, 'i> {
    pub world: &'a World,
    pub seats: &'a Seats,
    pub state: &'a mut State,
    pub scratch: &'a mut Scratch,
    pub seat: usize,
    pub player: ThingId,
    pub id: u64,
    pub ticket: Option<&'i Ticket>,
    pub host: Option<&'i mut dyn Host>,
    pub tracer: Option<&'i mut Tracer<'i>>,
    pub traced: usize,
    pub terms: Terms,
    /// What was held up when the line came. Its text starts the utterance.
    pub held: Option<Box<Pending>>,
    pub continues: bool,
    /// How many typos have been corrected.
    pub corrections: usize,
    /// Whether the turn has begun with an earlier addressee of the same order.
    pub turn_open: bool,
    pub report: Report,
}

impl Run<'_, '_> {
    pub fn opening(mut self) -> Result<Report, StageError> {
        self.scratch.readings.said.text.clear();
        self.open()?;
        self.way_out()?;
        self.write().map(|()| self.report)
    }

    pub fn open(&mut self) -> Result<(), StageError> {
        let core = &self.pipeline().core;
        self.scratch.readings.clear();
        if let Some(wanted) = &self.pipeline().lacking {
            self.notify(Notice::Untranslated, &[wanted, &self.world.languages().join(", ")]);
        }
        self.with_turn(|turn, _, _| core.open(turn))?;
        if self.scratch.fuel.is_spent() {
            self.run_dry(Slot::Core);
        }
        self.trace(Slot::Core, |names, scratch| names.events(&scratch.events, None, None));
        Ok(())
    }

    pub fn line(mut self, line: &str) -> Result<Report, StageError> {
        self.held = self.state.conversation_mut(self.player).pending.take();
        self.scratch.jobs.clear();
        self.scratch.resuming = None;
        if let Err(halted) = self.take_in(line) {
            self.halt(halted, None)?;
        }
        let mut commands = 0;
        while let Some(job) = self.scratch.jobs.pop() {
            commands += 1;
            if commands > self.terms.commands {
                self.scratch.jobs.clear();
                let stop = Stop::refused(Notice::LongChain)
                    .with(Datum::Number(self.terms.commands as i32));
                self.halt((Slot::Core, stop.into()), None)?;
            } else if let Err(halted) = self.clause(&job) {
                self.halt(halted, Some(job))?;
            }
        }
        self.way_out()?;
        self.write().map(|()| self.report)
    }

    /// Cleans the line, lets the filters touch it, and makes it the first job.
    fn take_in(&mut self, line: &str) -> Result<(), Halted> {
        let pipeline = self.pipeline();
        let text = &mut self.scratch.readings.said.text;
        text.clear();
        if line.len() <= LINE_BYTES {
            if pipeline.objectifier.is_literal() {
                text.push_str(&composed(line))
            } else {
                clean(line, text)
            }
        }
        if line.len().max(text.len() / 2) > LINE_BYTES {
            let stop =
                Stop::not_understood(Notice::LongLine).with(Datum::Number(LINE_BYTES as i32));
            return Err((Slot::Objectifier, stop.into()));
        }
        for (slot, filters) in
            [(Slot::Cultural, &pipeline.cultural), (Slot::Environmental, &pipeline.environmental)]
        {
            self.each_filter(filters, self.player, Hook::Line).map_err(|halt| (slot, halt))?;
        }
        let text = &mut self.scratch.readings.said.text;
        let earlier = self.held.as_ref().map_or("", |held| &held.text);
        if !earlier.is_empty() {
            text.insert_str(0, earlier);
        }
        let span = Span::new(earlier.len(), text.len());
        let suggestion = self.held.as_ref().and_then(|held| held.suggestion.clone());
        match suggestion
            .and_then(|word| Some((word, pipeline.objectifier.assent(&text[span.range()])?)))
        {
            Some((word, true)) => drop(self.correct(&word)),
            Some((_, false)) => {
                return Err((Slot::Objectifier, Stop::refused(Notice::Aborted).into()));
            }
            None => {
                self.scratch.jobs.push(Job { actor: self.player, span, ..Job::default() });
                let asking = self.held.as_ref().filter(|held| held.asked.is_some());
                self.scratch.resuming = asking.and_then(|held| held.jobs.last().cloned());
            }
        }
        Ok(())
    }

    fn clause(&mut self, job: &Job) -> Result<(), Halted> {
        self.scratch.fuel = Fuel::default();
        self.scratch.requests.clear();
        let waiting = self.scratch.resuming.as_ref().map(|held| held.actor);
        if let Some(actor) = waiting.or(Some(job.actor)).filter(|&actor| actor != self.player) {
            self.note_addressee(actor, waiting.is_some());
        }
        self.way_in(job)?;
        if self.ticket.is_some_and(|ticket| !ticket.take()) {
            self.scratch.jobs.clear();
            return Err((Slot::Analyser, Stop::refused(Notice::Aborted).into()));
        }
        let ending = self.begin_turn();
        let verdict = self.core()?;
        let command = self.scratch.commands[verdict.command];
        let job = self.job_of(&command, job);
        self.trace(Slot::Core, |names, scratch| {
            names.events(&scratch.events, Some(verdict.outcome), verdict.rule)
        });
        self.conclude(&verdict);
        if let Some(asked) = verdict.asked {
            self.hold(job, |pending| pending.asked = Some(asked));
            self.end_turn(ending);
            return self.way_out().map_err(failed);
        }
        let rest = Job { span: self.rest_of(&job, &command), answers: Vec::new(), ..job };
        let done = verdict.outcome == Outcome::Done;
        self.continues |= done && verdict.takes_turn;
        let passes = verdict.takes_turn && !self.terms.clocked;
        if passes && !job.shares_turn && !self.scratch.fuel.is_spent() {
            self.pass_time().map_err(failed)?;
        }
        if self.scratch.fuel.is_spent() {
            self.run_dry(Slot::Core);
            return Ok(());
        }
        if !job.shares_turn || !verdict.takes_turn {
            self.end_turn(ending);
        }
        self.remember(&job, &command);
        if done {
            self.scratch.jobs.extend((!rest.span.is_empty()).then_some(rest));
        } else {
            self.drop_rest(&rest);
        }
        self.serve_requests(&job).map_err(failed)?;
        // The reports of one order to several actors are told together, so that they can be joined.
        if job.shares_turn { Ok(()) } else { self.way_out().map_err(failed) }
    }

    /// Keeps how someone looks who is about to follow an order, unless they have left sight since.
    #[cold]
    fn note_addressee(&mut self, actor: ThingId, resumes: bool) {
        let Scratch { readings, events, fuel, .. } = &mut *self.scratch;
        let (world, state, said) = (self.world, &*self.state, &readings.said);
        for seat in self.seats.of(self.player) {
            let scene = Scene { world, state, viewer: Some(seat), said, fuel };
            let (perception, known) = (scene.perception(seat.actor), &mut events.addressees);
            match known.iter_mut().find(|old| (old.0, old.1) == (seat.number, actor)) {
                Some(old) if perception.perceives(actor) => old.2 = perception.look(actor),
                None if perception.senses.guises => {
                    // A question may have come between, and the order may have been given face to face.
                    let seen = resumes || perception.perceives(actor);
                    known.push((seat.number, actor, perception.look_if(seen, actor)))
                }
                _ => {}
            }
        }
    }

    /// The text after a command, with the verb that it lends in front.
    fn rest_of(&mut self, job: &Job, command: &Command) -> Span {
        let (rest, said) =
            (Span { start: command.end, ..job.span }, &mut self.scratch.readings.said);
        if !command.lends_verb {
            return rest;
        }
        let whole = format!("{} {}", said.typed(command.verb), said.typed(rest));
        Span::append(&mut said.text, &whole)
    }

    fn conclude(&mut self, verdict: &Verdict) {
        let asking = verdict
            .asked
            .as_ref()
            .map(|asked| if asked.options.is_empty() { Notice::AskWhat } else { Notice::AskWhich });
        (self.report.outcome, self.report.act) = (verdict.outcome, verdict.act);
        self.report.stage = (verdict.outcome != Outcome::Done).then_some(Slot::Core);
        self.report.reason =
            verdict.rule.map(Reason::Rule).or(asking.map(|notice| Reason::Message(notice.into())));
    }

    /// Gives how the game stood, for [`end_turn`](Self::end_turn).
    pub fn begin_turn(&mut self) -> i32 {
        if !std::mem::replace(&mut self.turn_open, true) {
            self.state.begin_turn();
        }
        self.state.ending()
    }

    pub fn end_turn(&mut self, old_ending: i32) {
        if std::mem::take(&mut self.turn_open) {
            self.state.drop_empty_turn();
        }
        let ending = self.state.ending();
        if ending != old_ending && ending != 0 {
            let value = |variable| Datum::Number(self.state.variable(self.world, variable));
            let data = [builtin::SCORE, builtin::TURNS].map(value);
            let notice = if ending > 0 { Notice::Won } else { Notice::Lost };
            let witnesses =
                self.seats.iter().map(|seat| Witness::new(seat.number, Default::default()));
            self.scratch.events.tell(
                witnesses,
                Happening::Told(notice.into(), Layout::Heading),
                data,
            );
        }
    }

    /// The action is told before time passes, so that a description does not run ahead of events.
    fn pass_time(&mut self) -> Result<(), StageError> {
        let describes =
            |event: &crate::message::Event| !matches!(event.happening, Happening::Told(..));
        if self.scratch.events.list.iter().any(describes) {
            self.way_out()?;
        }
        let (core, told, fired) = (
            &self.pipeline().core,
            self.scratch.events.list.len(),
            self.scratch.events.fired.len(),
        );
        self.with_turn(|turn, _, _| core.pass_time(turn))?;
        let events = &mut self.scratch.events.list[told..];
        events.iter_mut().for_each(|event| event.later = true);
        if events.iter().any(|event| !event.witnesses.is_empty()) {
            self.trace(Slot::Core, |names, scratch| {
                names.later_events(&scratch.events, told, fired)
            });
        }
        Ok(())
    }

    fn remember(&mut self, job: &Job, command: &Command) {
        let replays = |request: &crate::message::Request| {
            matches!(request, crate::message::Request::Again | crate::message::Request::Correct(_))
        };
        if job.actor == self.player && !job.repeated && !self.scratch.requests.iter().any(replays) {
            let talk = self.state.conversation_mut(self.player);
            self.scratch
                .readings
                .said
                .typed(Span { end: command.end, ..job.span })
                .clone_into(&mut talk.last);
            talk.last_answers.clone_from(&job.answers);
        }
    }

    pub fn with_turn<T>(
        &mut self,
        act: impl FnOnce(&mut Turn<'_>, &[Command], &mut Buffers) -> T,
    ) -> T {
        let Scratch { readings, commands, events, requests, buffers, fuel, .. } =
            &mut *self.scratch;
        let (world, seats, issuer, continues) =
            (self.world, self.seats, self.player, self.continues);
        let mut turn = Turn {
            world,
            state: self.state,
            seats,
            seat: self.seat,
            said: &readings.said,
            fuel,
            events,
            requests,
            issuer,
            continues,
        };
        act(&mut turn, commands, buffers)
    }

    #[inline]
    pub fn trace<T: serde::Serialize>(
        &mut self,
        slot: Slot,
        snapshot: impl FnOnce(Names<'_>, &Scratch) -> T,
    ) {
        if self.tracer.is_some() {
            self.show(slot, snapshot);
        }
    }

    #[cold]
    #[inline(never)]
    fn show<T: serde::Serialize>(
        &mut self,
        slot: Slot,
        snapshot: impl FnOnce(Names<'_>, &Scratch) -> T,
    ) {
        let language = &self.pipeline().language;
        let names = Names { world: self.world, state: self.state, language, seats: self.seats };
        if let Some(trace) = &mut self.tracer {
            let changes = std::mem::take(&mut self.scratch.changes);
            trace(slot, &snapshot(names, self.scratch), &changes);
        }
    }
}

fn failed(error: StageError) -> Halted {
    (Slot::Core, Halt::Failed(error))
}

/// Puts a line in one Unicode form, and keeps control characters from ever reaching a terminal.
fn clean(line: &str, out: &mut String) {
    let invisible = |c: char| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let plain =
        |c: char| if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c };
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        out.push_str(line);
    } else if is_nfkc_quick(line.chars()) == IsNormalized::Yes {
        out.extend(line.chars().filter(|&c| !invisible(c)).map(plain));
    } else {
        out.extend(line.chars().filter(|&c| !invisible(c)).nfkc().map(plain));
    }
}
