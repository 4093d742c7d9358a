//! One line of input: its clauses, the orders that they give, and the questions that hold them up.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

use super::game::Reason;
use super::snapshot::Names;
use super::{Halted, Host, Report, Scratch, Ticket, Tracer};
use crate::engine::Turn;
use crate::ids::{MessageId, Role, Span, ThingId};
use crate::limits::{COMMANDS_PER_LINE, LINE_BYTES};
use crate::message::{
    Choice, Clause, Command, Datum, Halt, Happening, Layout, Notice, Outcome, Readings, StageError,
    Stop, Verdict,
};
use crate::pipeline::Seat;
use crate::rules::Fuel;
use crate::stage::{Buffers, Slot};
use crate::state::{Answer, Job, Pending, State};
use crate::world::{World, builtin};

/// A line on its way through a game.
pub(super) struct Run<'a, 'i> {
    pub world: &'a World,
    pub seats: &'a [Seat],
    pub state: &'a mut State,
    pub scratch: &'a mut Scratch,
    pub seat: usize,
    pub player: ThingId,
    pub id: u64,
    pub ticket: Option<&'i Ticket>,
    pub host: Option<&'i mut dyn Host>,
    pub tracer: Option<&'i mut Tracer<'i>>,
    /// The only seat to tell, if not all.
    pub only: Option<usize>,
    /// What was held up when the line came. Its text starts the utterance.
    pub held: Option<Box<Pending>>,
    pub continues: bool,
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
            if commands > COMMANDS_PER_LINE {
                self.scratch.jobs.clear();
                let stop =
                    Stop::refused(Notice::LongChain).with(Datum::Number(COMMANDS_PER_LINE as i32));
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
        let text = &mut self.scratch.readings.said.text;
        text.clear();
        if line.len() <= LINE_BYTES {
            clean(line, text);
        }
        if line.len().max(text.len() / 2) > LINE_BYTES {
            let stop =
                Stop::not_understood(Notice::LongLine).with(Datum::Number(LINE_BYTES as i32));
            return Err((Slot::Objectifier, stop.into()));
        }
        let pipeline = self.pipeline();
        for (slot, filters) in
            [(Slot::Cultural, &pipeline.cultural), (Slot::Environmental, &pipeline.environmental)]
        {
            let touch = |filter: &dyn crate::stage::Filter,
                         context: &mut crate::stage::Inbound<'_>,
                         readings: &mut Readings| {
                filter.line(context, &mut readings.said.text)
            };
            self.each_filter(filters, self.player, touch).map_err(|halt| (slot, halt))?;
        }
        let text = &mut self.scratch.readings.said.text;
        let earlier = self.held.as_ref().map_or("", |held| &held.text);
        text.insert_str(0, earlier);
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

    /// Reads a job's first clause and, if a question is open, the held-up clause with this as its answer.
    pub fn objectify(&mut self, job: &Job) -> Result<(), Halt> {
        self.scratch.readings.clear();
        let asked = self.held.as_ref().and_then(|held| held.asked.clone());
        let wants_words = asked.as_ref().is_some_and(|asked| asked.options.is_empty());
        if let (Some(mut held), Some(asked)) = (self.scratch.resuming.clone(), asked) {
            held.answers.push(Answer {
                asked,
                text: self.scratch.readings.said.typed(job.span).to_owned(),
            });
            if let Err(Halt::Failed(error)) = self.read(&held) {
                return Err(error.into());
            }
        }
        let answers = self.scratch.readings.list.len();
        let result = self.read(job);
        match result {
            Err(Halt::Stop(stop)) if answers > 0 => self.scratch.readings.otherwise = Some(stop),
            _ if answers == 0 => return result,
            _ => result?,
        }
        // Any line could be the words that were asked for, so there a command comes first.
        let (answering, commands) = self.scratch.readings.list.split_at_mut(answers);
        let is_command = commands.iter().any(|reading| reading.cost == 0 && !reading.tentative);
        answering.iter_mut().for_each(|reading| reading.tentative |= is_command);
        let takes_words =
            |&(_, phrase): &(Role, _)| self.scratch.readings.said.phrase(phrase).is_text;
        if is_command
            && wants_words
            && answering.iter().flat_map(|reading| &reading.phrases).any(takes_words)
        {
            self.scratch.readings.list.drain(..answers);
        }
        Ok(())
    }

    fn read(&mut self, job: &Job) -> Result<(), Halt> {
        let objectifier = &self.pipeline().objectifier;
        let Scratch { readings, buffers, .. } = &mut *self.scratch;
        let (first, mut supplied) = (readings.list.len(), Vec::new());
        for Answer { asked, text } in &job.answers {
            let span = Span::append(&mut readings.said.text, text);
            if asked.options.is_empty() {
                supplied.push((asked.role, span));
            } else {
                let Some((answer, _)) = objectifier.read_answer(span, readings, buffers) else {
                    return Err(Stop::not_understood(Notice::UnknownVerb)
                        .with(Datum::Words(span))
                        .into());
                };
                readings.said.choices.push(Choice {
                    role: asked.role,
                    item: asked.item,
                    options: asked.options.clone(),
                    answer,
                });
            }
        }
        objectifier.read(Clause { span: job.span, supplied: &supplied }, readings, buffers)?;
        readings.list[first..]
            .iter_mut()
            .for_each(|reading| reading.resumed = !job.answers.is_empty());
        Ok(())
    }

    fn clause(&mut self, job: &Job) -> Result<(), Halted> {
        self.scratch.fuel = Fuel::default();
        self.scratch.requests.clear();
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
        if verdict.takes_turn && !job.shares_turn && !self.scratch.fuel.is_spent() {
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

    /// The job that a command came from: the held-up one, if the line answered its question.
    fn job_of(&mut self, command: &Command, job: &Job) -> Job {
        let Some(mut resumed) = self.scratch.resuming.take().filter(|_| command.resumed) else {
            return job.clone();
        };
        let objectifier = &self.pipeline().objectifier;
        let Scratch { readings, buffers, jobs, .. } = &mut *self.scratch;
        let end = objectifier
            .read_answer(job.span, readings, buffers)
            .map_or(job.span.end, |answer| answer.1);
        jobs.extend(
            (end < job.span.end)
                .then(|| Job { span: Span { start: end, ..job.span }, ..job.clone() }),
        );
        if let Some(Pending { jobs: waiting, asked: Some(asked), .. }) =
            self.held.take().map(|held| *held)
        {
            jobs.extend_from_slice(&waiting[..waiting.len() - 1]);
            let same = |old: &Answer| {
                !old.asked.options.is_empty()
                    && (old.asked.role, old.asked.item) == (asked.role, asked.item)
            };
            resumed.answers.retain(|old| !same(old));
            resumed.answers.push(Answer {
                asked,
                text: readings.said.typed(Span { end, ..job.span }).to_owned(),
            });
        }
        resumed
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
    fn begin_turn(&mut self) -> i32 {
        if !std::mem::replace(&mut self.turn_open, true) {
            self.state.begin_turn();
        }
        self.state.variable(self.world, builtin::ENDING)
    }

    fn end_turn(&mut self, old_ending: i32) {
        if std::mem::take(&mut self.turn_open) {
            self.state.drop_empty_turn();
        }
        let value = |variable| self.state.variable(self.world, variable);
        let (ending, data) = (
            value(builtin::ENDING),
            [builtin::SCORE, builtin::TURNS].map(|v| Datum::Number(value(v))),
        );
        if ending != old_ending && ending != 0 {
            let notice = if ending > 0 { Notice::Won } else { Notice::Lost };
            for seat in self.seats {
                if self
                    .scratch
                    .events
                    .noticed_by(seat.actor)
                    .all(|told| told.0.happening != Happening::Told(notice.into(), Layout::Heading))
                {
                    self.scratch.events.tell(
                        seat.actor,
                        Default::default(),
                        Happening::Told(notice.into(), Layout::Heading),
                        data,
                    );
                }
            }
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
        let events = &mut self.scratch.events;
        let first_told = events.list[told..].iter_mut().find(|event| !event.witnesses.is_empty());
        if let Some(crate::message::Event { happening: Happening::Told(_, layout), .. }) =
            first_told
        {
            *layout = Layout::Paragraph;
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

    /// Puts a job and all after it aside, until the next line.
    pub fn hold(&mut self, job: Job, describe: impl FnOnce(&mut Pending)) {
        let (mut jobs, all) =
            (std::mem::take(&mut self.scratch.jobs), &self.scratch.readings.said.text);
        let held = job.span;
        jobs.push(job);
        // Only what the jobs still need is kept, so that a run of questions does not pile up text.
        let mut text = String::new();
        let mut copies: Vec<(Span, Span)> = Vec::new();
        for job in &mut jobs {
            if copies.last().is_none_or(|copy| copy.0 != job.span) {
                copies.push((job.span, Span::append(&mut text, &all[job.span.range()])));
            }
            job.span = copies[copies.len() - 1].1;
        }
        let moved = jobs[jobs.len() - 1].span;
        let mut pending = Pending { text, jobs, asked: None, suspect: None, suggestion: None };
        describe(&mut pending);
        let inside =
            pending.suspect.filter(|word| held.start <= word.start && word.end <= held.end);
        pending.suspect = inside.map(|word| Span {
            start: word.start - held.start + moved.start,
            end: word.end - held.start + moved.start,
        });
        self.state.conversation_mut(self.player).pending = Some(pending.into());
    }

    /// After a failure, the same actor's later commands are dropped, and not in silence.
    fn drop_rest(&mut self, rest: &Job) {
        let said = &self.scratch.readings.said;
        if !rest.span.is_empty() && !rest.shares_turn {
            let words = said.typed(rest.span).trim().to_owned();
            self.notify(Notice::RestDropped, &[&words]);
        }
    }

    fn halt(&mut self, (slot, halt): Halted, job: Option<Job>) -> Result<(), StageError> {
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
            self.end_turn(self.state.variable(self.world, builtin::ENDING));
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
    pub fn notify(&mut self, notice: Notice, words: &[&str]) {
        let events = &mut self.scratch.events;
        let data: Vec<Datum> = words.iter().map(|words| events.quote(&excerpt(words))).collect();
        events.tell(
            self.player,
            Default::default(),
            Happening::Told(notice.into(), Layout::Notice),
            data,
        );
    }

    fn roll_back(&mut self) {
        if std::mem::take(&mut self.turn_open) {
            self.state.undo(self.world);
        }
    }

    /// Rolls the turn back, and names the rules that were going round.
    fn run_dry(&mut self, slot: Slot) {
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
        let language = &self.pipeline().language;
        if let Some(trace) = &mut self.tracer {
            trace(
                slot,
                &snapshot(Names { world: self.world, state: self.state, language }, self.scratch),
            );
        }
    }
}

fn failed(error: StageError) -> Halted {
    (Slot::Core, Halt::Failed(error))
}

/// Typed words, cut visibly short if quoting them all would bury the message.
fn excerpt(words: &str) -> std::borrow::Cow<'_, str> {
    match words.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &words[..end]).into(),
        None => words.into(),
    }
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
