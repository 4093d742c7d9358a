//! Putting one word in the place of another: for spelling help, and for "oops".

use super::Scratch;
use super::line::Run;
use crate::ids::Span;
use crate::message::{Halt, Notice, Outcome, StageError, Stop, Utterance};
use crate::perception::Scene;
use crate::rules::Fuel;
use crate::stage::{Outbound, Slot};
use crate::state::Job;

impl Run<'_, '_> {
    /// Asks the pipeline's repairs about a stop, and tells whether one took the matter over.
    pub fn repair(&mut self, job: &Job, stop: &Stop) -> Result<bool, StageError> {
        let repairs = &self.pipeline().repairs;
        let Some(suspect) = stop.suspect.filter(|word| !word.is_empty() && !repairs.is_empty())
        else {
            return Ok(false);
        };
        self.corrections += 1;
        if self.corrections > crate::limits::CORRECTIONS
            || suspect.start < job.span.start
            || suspect.end > job.span.end
        {
            return Ok(false);
        }
        let typed = self.scratch.readings.said.typed(suspect).to_owned();
        // The trials run on a copy of the text and of the filters' memory, and leave no trace.
        let mut trial = Scratch::default();
        let (said, fuel, state) = (Utterance::default(), Fuel::default(), &*self.state);
        let context = Outbound {
            scene: Scene {
                world: self.world,
                state,
                viewer: Some(&self.seats[self.seat]),
                said: &said,
                fuel: &fuel,
            },
            observer: job.actor,
        };
        let mut copy = None;
        let mut fits = |word: &str| {
            let text = &self.scratch.readings.said.text;
            trial.readings.said.text = replaced(text, job.span, suspect, word);
            let beyond = suspect.start - job.span.start + word.len() as u32;
            let job = Job { span: Span::new(0, trial.readings.said.text.len()), ..job.clone() };
            let state = copy.get_or_insert_with(|| state.clone());
            let mut run = Run {
                state,
                scratch: &mut trial,
                ticket: None,
                host: None,
                tracer: None,
                held: None,
                ..*self
            };
            // Someone who is called and is not here is no misspelt verb.
            let is_called = stop.outcome == Outcome::Refused && beyond as usize == word.len();
            run.gets_past(&job, beyond)
                && !(is_called && trial.commands.iter().any(|command| command.verb.end == beyond))
        };
        let Some(correction) =
            repairs.iter().find_map(|repair| repair.repair(context, &typed, &mut fits))
        else {
            return Ok(false);
        };
        if correction.certain {
            self.notify(Notice::Corrected, &[&typed, &correction.word]);
            let text = &mut self.scratch.readings.said.text;
            let span = Span::append(text, &replaced(text, job.span, suspect, &correction.word));
            self.scratch.jobs.push(Job { span, ..job.clone() });
        } else if stop.outcome == Outcome::Refused {
            self.notify(Notice::Suggestion, &[&typed, &correction.word]);
            self.refuse(Outcome::Question, Slot::Core, Notice::Suggestion);
            self.hold(job.clone(), |pending| {
                (pending.suspect, pending.suggestion) = (Some(suspect), Some(correction.word))
            });
        } else {
            return Ok(false);
        }
        self.scratch.resuming = None;
        Ok(true)
    }

    /// Whether a clause is understood, or fails only at a word after position `beyond`.
    fn gets_past(&mut self, job: &Job, beyond: u32) -> bool {
        let understood = self.way_in(job).map_err(|halted| halted.1).and_then(|()| {
            let (core, issuer) = (&self.pipeline().core, self.player);
            self.with_turn(|turn, commands, buffers| {
                core.understand(turn.scene(), issuer, commands, buffers)
            })
        });
        match understood {
            Err(Halt::Stop(stop)) => {
                stop.outcome == Outcome::Refused
                    && stop.suspect.is_some_and(|word| word.start >= beyond)
            }
            other => other.is_ok(),
        }
    }

    /// Resumes the held-up jobs with `word` in place of the suspect one, if there is one.
    pub fn correct(&mut self, word: &str) -> bool {
        let Some(mut held) = self.held.take() else { return false };
        let (Some(suspect), Some(job)) = (held.suspect, held.jobs.last_mut()) else { return false };
        let text = &mut self.scratch.readings.said.text;
        job.span = Span::append(text, &replaced(text, job.span, suspect, word));
        self.scratch.jobs.append(&mut held.jobs);
        true
    }
}

/// The text of `whole`, with `word` in place of `part`.
fn replaced(text: &str, whole: Span, part: Span, word: &str) -> String {
    [
        &text[whole.start as usize..part.start as usize],
        word,
        &text[part.end as usize..whole.end as usize],
    ]
    .concat()
}
