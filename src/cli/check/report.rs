//! What a check finds: faults, which fail it, and notes, which do not.

use std::io::Write;

use crate::Error;
use crate::cli::Outcome;
use crate::source::{Faults, Sources};

/// A list of notes that is longer than this is cut to half of it.
const LISTED: usize = 12;

pub struct Report {
    errors: Vec<Error>,
    notes: Vec<String>,
    /// Whether long lists of notes are given whole.
    whole: bool,
}

impl Report {
    pub fn new(whole: bool) -> Self {
        Self { errors: Vec::new(), notes: Vec::new(), whole }
    }

    /// The value, or nothing once the error is recorded. A dialect repeats those of its language.
    pub fn keep<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        let record = |error| self.errors.extend((!self.errors.contains(&error)).then_some(error));
        result.map_err(record).ok()
    }

    pub fn faults(&mut self, faults: Faults, sources: &Sources) {
        self.keep(faults.finish(sources));
    }

    pub fn note(&mut self, place: &str, text: String) {
        let note = if place.is_empty() {
            format!("note: {text}")
        } else {
            format!("note: {place}: {text}")
        };
        self.notes.extend((!self.notes.contains(&note)).then_some(note));
    }

    /// Notes of one sort, each with its place. `rest` words those that are left out.
    pub fn list(&mut self, notes: Vec<(String, String)>, rest: impl FnOnce(usize) -> String) {
        let shown = if self.whole || notes.len() <= LISTED { notes.len() } else { LISTED / 2 };
        let left = notes.len() - shown;
        notes.into_iter().take(shown).for_each(|(place, text)| self.note(&place, text));
        if left > 0 {
            self.note("", format!("{} (--all lists them)", rest(left)));
        }
    }

    pub fn finish(self, out: &mut impl Write) -> Outcome {
        self.notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
        let errors: Vec<String> = self.errors.iter().map(Error::to_string).collect();
        match errors.join("\n\n").strip_prefix("error: ") {
            Some(all) => Err(Error::new(all).into()),
            None => Ok(()),
        }
    }
}
