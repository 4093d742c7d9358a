//! A pronoun stands for a subject only if the sentence before names it, and nothing else there or
//! in its own sentence could be meant.

use wordglass_core::language::Features;
use wordglass_core::message::{Account, Arg, Layout, Mention, Percept};
use wordglass_core::world::Manner;

use super::names::Namer;

/// What has been named in the sentence at hand, and in the one before.
#[derive(Default)]
pub struct Antecedents {
    previous: Vec<Mention>,
    current: Vec<Mention>,
}

impl Antecedents {
    pub fn forget(&mut self) {
        self.previous.clear();
        self.current.clear();
    }

    /// Moves on to a percept. An author's prose may name anything, so no pronoun reaches across it.
    pub fn advance(&mut self, percept: &Percept, authored: bool) {
        std::mem::swap(&mut self.previous, &mut self.current);
        self.current.clear();
        if percept.layout != Layout::Sentence || authored {
            self.previous.clear();
        }
    }

    pub fn note(&mut self, mention: Mention) {
        self.current.push(mention);
    }

    pub fn is_clear(
        &self,
        subject: Mention,
        args: &[Arg],
        account: &Account,
        namer: &Namer,
    ) -> bool {
        let figure = |mention: &Mention| &account.figures[mention.figure as usize];
        let pronoun = |mention: &Mention| {
            namer.pronoun(
                namer.features(&figure(mention).wording, mention.count) | Features::SUBJECT,
            )
        };
        let own = figure(&subject);
        let alike = |other: &&Mention| {
            !figure(other).wording.manner.has(Manner::READER) && pronoun(other) == pronoun(&subject)
        };
        let is_it = |other: &Mention| other.count == 1 && figure(other).thing == own.thing;
        let here = args.iter().flat_map(|arg| match arg {
            Arg::Things(span) => &account.mentions[span.range()],
            _ => &[],
        });
        let named = here.filter(|other| figure(other).thing.exists());
        let features = namer.features(&own.wording, subject.count);
        own.thing.exists()
            && features.has(Features::THIRD | Features::SINGULAR)
            && !features.has(Features::ANIMATE | Features::NEUTER)
            && self.previous.iter().any(is_it)
            && self.previous.iter().chain(named).filter(alike).all(is_it)
    }
}
