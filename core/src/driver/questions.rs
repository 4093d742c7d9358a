//! Clauses that a question holds up, and how an answer resumes them.

use super::Scratch;
use super::line::Run;
use crate::ids::{Role, Span};
use crate::message::{Choice, Clause, Command, Datum, Halt, Notice, Stop};
use crate::state::{Answer, Job, Pending};

impl Run<'_, '_> {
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
        let may_be_command = commands.iter().any(|reading| !reading.tentative);
        answering.iter_mut().for_each(|reading| {
            reading.tentative |= is_command || (may_be_command && !wants_words)
        });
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
        let Scratch { readings, buffers, fuel, things, offered, .. } = &mut *self.scratch;
        offered.clear();
        if self.world.has_offers {
            let scene = crate::Scene {
                world: self.world,
                state: self.state,
                viewer: Some(&self.seats[self.seat]),
                said: &readings.said,
                fuel,
            };
            things.clear();
            scene.perception(job.actor).gather(things);
            things.extend(self.state.ancestors(job.actor));
            let offers = things
                .iter()
                .flat_map(|&thing| &self.world.kinds[self.state.thing(thing).kind].offers);
            offered.extend(offers.map(|offer| self.world.actions[offer.0].sense));
        }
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
        objectifier.read(
            Clause { span: job.span, supplied: &supplied, offered },
            readings,
            buffers,
        )?;
        readings.list[first..]
            .iter_mut()
            .for_each(|reading| reading.resumed = !job.answers.is_empty());
        Ok(())
    }

    /// The job that a command came from: the held-up one, if the line answered its question.
    pub fn job_of(&mut self, command: &Command, job: &Job) -> Job {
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

    /// Puts a job and all after it aside, until the next line.
    #[cold]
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
}
