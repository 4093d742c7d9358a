//! What rules ask of the driver: orders, repeats, undo, and files.

use super::line::Run;
use crate::ids::Span;
use crate::limits::ORDER_DEPTH;
use crate::message::{Happening, Notice, Outcome, Request, StageError};
use crate::source::Error;
use crate::stage::Slot;
use crate::state::{Job, State};

impl Run<'_, '_> {
    pub fn serve_requests(&mut self, job: &Job) -> Result<(), StageError> {
        // Jobs are taken from the end, so the first addressee is pushed last.
        let mut follows = false;
        while let Some(request) = self.scratch.requests.pop() {
            match request {
                _ if self.terms.forbid(request) => self.decline(Notice::Shared, &[]),
                Request::Order(..) if job.depth >= ORDER_DEPTH => {
                    self.decline(Notice::DeepOrder, &[&ORDER_DEPTH.to_string()]);
                }
                Request::Order(actor, span) => {
                    self.scratch.jobs.push(Job {
                        actor,
                        span,
                        shares_turn: follows,
                        depth: job.depth + 1,
                        repeated: job.repeated,
                        answers: Vec::new(),
                    });
                    follows = true;
                }
                Request::Again => self.again(job),
                Request::Correct(words) => {
                    let word = self.scratch.readings.said.typed(words).to_owned();
                    if !self.correct(&word) {
                        self.decline(Notice::NothingToCorrect, &[]);
                    }
                }
                Request::Undo if self.state.undo(self.world) => self.notify(Notice::Undone, &[]),
                Request::Undo => self.decline(Notice::NothingToUndo, &[]),
                Request::Restart => {
                    let (seed, issued) = (self.state.seed(), self.state.commands_issued);
                    self.way_out()?;
                    self.world.begin(self.state, seed);
                    self.state.commands_issued = issued;
                    self.scratch.jobs.retain(|job| job.actor == self.player);
                    self.open()?;
                }
                Request::Quit => {
                    self.scratch.jobs.clear();
                    self.report.quit = true;
                }
                Request::Save(_)
                | Request::Restore(_)
                | Request::Record(_)
                | Request::StopRecording => {
                    self.way_out()?;
                    self.use_host(request);
                }
            }
        }
        Ok(())
    }

    fn again(&mut self, job: &Job) {
        let talk = self.state.conversation_mut(self.player);
        if talk.last.is_empty() || job.repeated {
            return self.decline(Notice::NothingToRepeat, &[]);
        }
        let span = Span::append(&mut self.scratch.readings.said.text, &talk.last);
        let answers = talk.last_answers.clone();
        self.scratch.jobs.push(Job {
            actor: self.player,
            span,
            answers,
            repeated: true,
            ..Job::default()
        });
    }

    fn use_host(&mut self, request: Request) {
        let Some(host) = self.host.as_deref_mut() else {
            return self.decline(Notice::NoFiles, &[]);
        };
        let name = match request {
            Request::Save(name) | Request::Restore(name) | Request::Record(name)
                if !name.is_empty() =>
            {
                self.scratch.readings.said.typed(name).to_owned()
            }
            _ => self.world.id.clone(),
        };
        let result = match request {
            Request::Save(_) => {
                host.save(&name, &self.state.save(self.world)).map(|file| (Notice::Saved, file))
            }
            Request::Record(_) => host.record(Some(&name)).map(|file| (Notice::Recording, file)),
            Request::Restore(_) => host.load(&name).and_then(|(file, bytes)| {
                let loaded = State::load(self.world, &bytes)?;
                let seated = self.seats.iter().all(|seat| loaded.has(seat.actor));
                *self.state = seated
                    .then_some(loaded)
                    .ok_or(Error::new("the save lacks one of the players"))?;
                Ok((Notice::Restored, file))
            }),
            _ => host.record(None).map(|file| (Notice::NotRecording, file)),
        };
        match result {
            Ok((Notice::Restored, file)) => {
                self.scratch.jobs.retain(|job| job.actor == self.player);
                self.notify(Notice::Restored, &[&file]);
                let player = self.player;
                self.with_turn(|turn, _, _| turn.tell(player, Happening::Surroundings, []));
                self.end_turn(0);
            }
            Ok((notice, file)) => self.notify(notice, &[&file]),
            Err(error) => self.decline(
                Notice::FileFailed,
                &[&name, error.to_string().trim_start_matches("error: ")],
            ),
        }
    }

    fn decline(&mut self, notice: Notice, words: &[&str]) {
        self.scratch.jobs.clear();
        self.notify(notice, words);
        self.refuse(Outcome::Refused, Slot::Core, notice);
    }
}
