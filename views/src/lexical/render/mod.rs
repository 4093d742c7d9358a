//! Writes the words of one account.

mod values;

use wordglass_core::language::Features;
use wordglass_core::message::{Account, Arg, Mark, Mention, Notice, Percept, Phrases};
use wordglass_core::world::Manner;
use wordglass_core::{Id, Span};

use super::Wordsmith;
use super::names::Cache;
use super::pronouns::Antecedents;
use super::sentences::{Digest, Sentences};
use super::speech::Ear;
use super::steps::{Key, Step};

/// Buffers that are reused from one account to the next.
#[derive(Default)]
pub struct Work {
    cache: Cache,
    sentences: Sentences,
    antecedents: Antecedents,
    /// The names in the action list, written once each.
    names: Phrases,
    /// For each figure, the form of it that is in `names`.
    written: Vec<Option<(Features, Span)>>,
}

pub struct Renderer<'a> {
    smith: &'a Wordsmith,
    account: &'a Account,
    work: &'a mut Work,
    ear: Ear<'a>,
    /// Where the percept at hand starts in the text.
    start: usize,
    /// Whether the latest word was left unsaid, as a pronoun can be.
    unsaid: bool,
    /// Whether the percept's words are prose that a plugin wrote, and were not typed.
    verbatim: bool,
}

/// The values of the message that is being written.
#[derive(Clone, Copy)]
struct Values<'a> {
    args: &'a [Arg],
    mentions: &'a [Mention],
    /// For a message that is part of a name: the form that the name must have.
    within_name: Option<Features>,
}

impl<'a> Values<'a> {
    /// Typed words are speech wherever they stand, so that no mark in them can end it.
    fn is_spoken(&self, step: &Step, quoted: bool) -> bool {
        match step {
            Step::Value { index, .. } => {
                quoted || matches!(self.args.get(*index), Some(Arg::Words(_)))
            }
            Step::Agreeing { .. } | Step::Measure { .. } => quoted,
            Step::Text(_) | Step::Capital | Step::Select { .. } => false,
        }
    }

    fn mentions(&self, index: usize) -> &'a [Mention] {
        match self.args.get(index) {
            Some(Arg::Things(span) | Arg::Options(span, ..)) => &self.mentions[span.range()],
            _ => &[],
        }
    }
}

impl<'a> Renderer<'a> {
    pub fn new(smith: &'a Wordsmith, account: &'a Account, work: &'a mut Work) -> Self {
        work.antecedents.forget();
        Self { smith, account, work, ear: Ear::default(), start: 0, unsaid: false, verbatim: false }
    }

    #[inline]
    pub fn percept(&mut self, percept: &Percept, out: &mut Phrases) {
        let (account, message) = (self.account, &self.smith.messages[percept.message.index()]);
        let is_reworded =
            percept.speech.is_some() || (account.prose.is_some() && message.is_authored);
        let (stands_alone, known) =
            (!is_reworded && !self.smith.pronouns, &mut self.work.sentences);
        match stands_alone.then(|| known.turn_to(percept, message.used, account)).flatten() {
            Some(digest) if self.work.sentences.recall(digest, out) => {}
            digest => self.word_anew(percept, digest, out),
        }
    }

    #[inline(never)]
    fn word_anew(&mut self, percept: &Percept, digest: Option<Digest>, out: &mut Phrases) {
        let (start, first_mark) = (out.text.len(), out.marks.len());
        self.word(percept, out);
        if let Some(digest) = digest {
            self.work.sentences.learn(digest, &out.text[start..], &out.marks[first_mark..], start);
        }
    }

    fn word(&mut self, percept: &Percept, out: &mut Phrases) {
        let values = Values {
            args: &self.account.args[percept.args.range()],
            mentions: &self.account.mentions,
            within_name: None,
        };
        let (account, message) = (self.account, &self.smith.messages[percept.message.index()]);
        let authored = message.is_authored;
        self.verbatim = percept.message == Notice::Verbatim.into();
        self.ear = Ear {
            speech: percept.speech.and_then(|speech| account.speeches.get(speech as usize)),
            prose: account.prose.as_ref().filter(|_| authored || self.verbatim),
            quoted: false,
        };
        (self.start, self.unsaid) = (out.text.len(), false);
        if self.smith.pronouns {
            self.work.antecedents.advance(percept, authored);
        }
        self.steps(&message.steps, values, out);
        self.ear = Ear::default();
        if authored {
            self.work.antecedents.forget();
        }
    }

    fn steps(&mut self, steps: &[Step], values: Values<'_>, out: &mut Phrases) {
        for step in steps {
            let (length, marks, joins) = (out.text.len(), out.marks.len(), &self.smith.namer.joins);
            match step {
                Step::Text(text) => {
                    let text = if self.unsaid { self.close_gap(text, out) } else { text };
                    if self.ear.is_idle() {
                        out.text.push_str(text)
                    } else {
                        self.ear.prose(text, &mut out.text)
                    }
                }
                Step::Capital if values.within_name.is_some() => {}
                Step::Capital => out.mark(Mark::Capital),
                Step::Value { index, features, subject } => {
                    self.value(values, *index, *features, *subject, out)
                }
                Step::Agreeing { forms, subject } => {
                    let features = subject.map_or(Features::THIRD, |subject| {
                        self.agreement(values.mentions(subject))
                    });
                    let word = joins.attach(self.smith.agreeing[*forms].get(features), out);
                    out.text.push_str(word);
                }
                Step::Measure { index, unit } => self.measure(values.args.get(*index), *unit, out),
                Step::Select { index, cases, default } => {
                    let exact =
                        cases.iter().find(|case| self.selects(&case.0, values, *index, true));
                    let case = exact.or_else(|| {
                        cases.iter().find(|case| self.selects(&case.0, values, *index, false))
                    });
                    self.steps(&case.unwrap_or(&cases[*default]).1, values, out);
                }
            }
            if self.ear.speech.is_some()
                && values.within_name.is_none()
                && values.is_spoken(step, self.ear.quoted)
                && self.ear.hear(out.text.floor_char_boundary(length), &mut out.text)
            {
                out.marks.truncate(marks);
            }
            let is_word = match step {
                Step::Value { index, .. } => !values.mentions(*index).is_empty(),
                _ => matches!(step, Step::Agreeing { .. }),
            };
            self.unsaid = out.text.len() == length && (is_word || self.unsaid);
        }
    }

    /// An unsaid word takes one of the spaces around it along.
    fn close_gap<'t>(&self, text: &'t str, out: &mut Phrases) -> &'t str {
        let unmarked = out.marks.last().is_none_or(|mark| (mark.0 as usize) < out.text.len());
        if text.starts_with(['.', ',', ':', ';', '!', '?']) && out.text.ends_with(' ') && unmarked {
            out.text.pop();
        }
        let follows_word =
            out.text.get(self.start..).is_some_and(|own| own.ends_with(char::is_alphanumeric));
        if follows_word { text } else { text.trim_start_matches(' ') }
    }

    /// A list is plural, has the person of the reader if the reader is in it, and is feminine only
    /// if all of it is.
    #[inline]
    fn agreement(&self, mentions: &[Mention]) -> Features {
        let features = |mention: &Mention| {
            self.smith
                .namer
                .features(&self.account.figures[mention.figure as usize].wording, mention.count)
        };
        match mentions {
            [only] => features(only),
            several => {
                let reader = several.iter().find(|mention| {
                    self.account.figures[mention.figure as usize].wording.manner.has(Manner::READER)
                });
                let feminine = several.iter().all(|one| features(one).has(Features::FEMININE));
                Features::PLURAL
                    | if feminine { Features::FEMININE } else { Features::MASCULINE }
                    | reader.map_or(Features::THIRD, |reader| features(reader) & Features::PERSONS)
            }
        }
    }

    /// An exact key is preferred to a plural category, as in Fluent.
    fn selects(&self, key: &Key, values: Values<'_>, index: usize, exact: bool) -> bool {
        let counted = |number: i32| match exact {
            true => key.number == Some(number),
            false => key.category == Some(self.smith.namer.category(number)),
        };
        match values.args.get(index) {
            Some(Arg::Number(number)) => counted(*number),
            Some(Arg::Concept(concept, _)) => key.concept == Some(*concept),
            Some(Arg::Words(words)) => counted((!words.is_empty()).into()),
            Some(Arg::Things(_) | Arg::Options(..)) => {
                let mentions = values.mentions(index);
                key.features.is_some_and(|features| self.agreement(mentions).has(features))
                    || counted(mentions.iter().map(|mention| mention.count as i32).sum())
            }
            Some(Arg::Gap(..)) | None => false,
        }
    }
}
