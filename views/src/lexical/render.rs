//! Writes the words of one account.

use std::fmt::Write;

use wordglass_core::language::Features;
use wordglass_core::message::{
    Account, Arg, Lines, Mark, Mention, Notice, Percept, Phrases, Suggestion,
};
use wordglass_core::world::Manner;
use wordglass_core::{Id, MessageId, Span};

use super::Wordsmith;
use super::names::Cache;
use super::pronouns::Antecedents;
use super::sentences::Sentences;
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
        let is_reworded = percept.speech.is_some()
            || self.account.prose.is_some() && self.smith.authored[percept.message.index()];
        let stands_alone = !is_reworded && !self.smith.pronouns;
        match stands_alone.then(|| self.work.sentences.turn_to(percept, self.account)).flatten() {
            Some(hash) if self.work.sentences.recall(hash, out) => {}
            hash => {
                let (start, first_mark) = (out.text.len(), out.marks.len());
                self.word(percept, out);
                hash.into_iter()
                    .for_each(|hash| self.work.sentences.learn(hash, out, start, first_mark));
            }
        }
    }

    fn word(&mut self, percept: &Percept, out: &mut Phrases) {
        let values = Values {
            args: &self.account.args[percept.args.range()],
            mentions: &self.account.mentions,
            within_name: None,
        };
        let (account, authored) = (self.account, self.smith.authored[percept.message.index()]);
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
        self.steps(&self.smith.messages[percept.message.index()], values, out);
        self.ear = Ear::default();
        if authored {
            self.work.antecedents.forget();
        }
    }

    pub fn suggestions(&mut self, out: &mut Lines) {
        let mut names = std::mem::take(&mut self.work.names);
        names.clear();
        self.work.written.clear();
        self.work.written.resize(self.account.figures.len(), None);
        for suggestion in &self.account.suggestions {
            let Some(phrasing) = self
                .smith
                .commands
                .phrasing(suggestion.action, suggestion.figures.map(|figure| figure.is_some()))
            else {
                continue;
            };
            for blank in &phrasing.slots {
                let figure = suggestion.figures[blank.slot].unwrap_or_default();
                let span = match self.work.written[figure as usize] {
                    Some((features, span)) if features == blank.features => span,
                    _ => {
                        let start = names.text.len();
                        self.mention(Mention { figure, count: 1 }, blank.features, &mut names);
                        self.work.written[figure as usize]
                            .insert((blank.features, Span::new(start, names.text.len())))
                            .1
                    }
                };
                out.buffer.push_str(&blank.before);
                let name = &names.text[span.range()];
                let name = if blank.joins {
                    self.smith.namer.joins.join(&mut out.buffer, name)
                } else {
                    name
                };
                out.buffer.push_str(name);
            }
            if !phrasing.end.is_empty() {
                out.buffer.push_str(&phrasing.end);
            }
            out.finish();
        }
        self.work.names = names;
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

    fn measure(&mut self, amount: Option<&Arg>, unit: usize, out: &mut Phrases) {
        let (Some(&Arg::Number(amount)), language) = (amount, &self.smith.language) else { return };
        let (unit, space) =
            (&language.units[unit], if language.grammar.syntax().spaces { " " } else { "" });
        let amount = unit.local(amount);
        _ = write!(
            out.text,
            "{amount}{space}{}",
            self.smith.namer.measure(unit, amount, &mut self.work.cache)
        );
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

    #[inline]
    fn value(
        &mut self,
        values: Values<'_>,
        index: usize,
        mut features: Features,
        subject: Option<usize>,
        out: &mut Phrases,
    ) {
        let (language, mentions) = (&*self.smith.language, values.mentions(index));
        match values.args.get(index) {
            Some(Arg::Things(_)) => {
                if let Some(outer) = values.within_name {
                    let own = if features.meets(Features::DETERMINERS) {
                        outer.without(Features::DETERMINERS)
                    } else {
                        outer
                    };
                    features = features | if index == 0 { own } else { outer & Features::COMMAND };
                    if index == 0 {
                        return self.plain_name(mentions[0], features, out);
                    }
                }
                let thing = |mentions: &[Mention]| {
                    if let [only] = mentions {
                        self.account.figures[only.figure as usize].thing
                    } else {
                        Default::default()
                    }
                };
                if subject.is_some_and(|subject| {
                    thing(mentions).exists() && thing(values.mentions(subject)) == thing(mentions)
                }) {
                    features = features | Features::REFLEXIVE;
                }
                if self.smith.pronouns {
                    let antecedents = &mut self.work.antecedents;
                    let is_subject =
                        features.has(Features::SUBJECT) && !features.meets(Features::DETERMINERS);
                    if let [only] = *mentions
                        && is_subject
                        && antecedents.is_clear(only, values.args, self.account, &self.smith.namer)
                    {
                        features = features | Features::PRONOUN;
                    }
                    mentions.iter().for_each(|&mention| antecedents.note(mention));
                }
                // Several people have one pronoun between them.
                let whole = features.or_default(language.features.cases, Features::OBJECT);
                let shared = (mentions.len() > 1
                    && features.meets(Features::REFLEXIVE | Features::PRONOUN))
                .then(|| self.smith.namer.pronoun(whole | self.agreement(mentions)));
                match shared.flatten() {
                    Some(pronoun) => out.text.push_str(pronoun),
                    None => self.list(mentions, features, false, out),
                }
            }
            Some(&Arg::Options(_, action, slot)) => {
                // A question keeps the case of its role, and the preposition that governs it.
                let keeps = language.grammar.syntax().questions_keep_prepositions;
                let blank = self.smith.commands.blank(action, slot).filter(|_| keeps);
                if let Some(blank) = blank.filter(|_| features.has(Features::WHICH)) {
                    out.text.push_str(&blank.marker);
                }
                self.list(
                    mentions,
                    features
                        | blank.map_or(features, |blank| blank.features & language.features.cases),
                    true,
                    out,
                );
            }
            Some(&Arg::Gap(suggestion, _)) => self.command(suggestion, out),
            Some(Arg::Number(number)) => drop(write!(out.text, "{number}")),
            Some(Arg::Concept(_, word)) => {
                out.text.extend(word.map(|word| language.lexicon[word].lemma.as_str()))
            }
            Some(Arg::Words(words)) => {
                // Typed words are shown as they were typed.
                out.marks.pop_if(|mark| *mark == (out.text.len() as u32, Mark::Capital));
                let words = &self.account.quotes[words.range()];
                if self.verbatim {
                    self.ear.prose(words, &mut out.text)
                } else {
                    out.text.push_str(words)
                }
            }
            None => {}
        }
    }

    fn command(&mut self, suggestion: Suggestion, out: &mut Phrases) {
        let Some(phrasing) = self
            .smith
            .commands
            .phrasing(suggestion.action, suggestion.figures.map(|figure| figure.is_some()))
        else {
            return;
        };
        for blank in &phrasing.slots {
            out.text.push_str(&blank.before);
            let mention =
                Mention { figure: suggestion.figures[blank.slot].unwrap_or_default(), count: 1 };
            self.mention(
                mention,
                blank.features.without(Features::DETERMINERS | Features::COMMAND),
                out,
            );
        }
        out.text.push_str(&phrasing.end);
    }

    #[inline]
    fn list(&mut self, mentions: &[Mention], features: Features, or: bool, out: &mut Phrases) {
        let features = if mentions.len() > 1 { features | Features::JOINED } else { features };
        for (index, &mention) in (0..).zip(mentions) {
            if index > 0 {
                out.mark(Mark::Item { index, of: mentions.len() as u32, or });
            }
            self.mention(mention, features, out);
        }
    }

    #[inline]
    fn mention(&mut self, mention: Mention, features: Features, out: &mut Phrases) {
        let Some((link, place)) = self.account.figures[mention.figure as usize].place else {
            return self.plain_name(mention, features, out);
        };
        let (args, mentions) = (
            [Arg::Things(Span::new(0, 1)), Arg::Things(Span::new(1, 2))],
            [mention, Mention { figure: place, count: 1 }],
        );
        let values = Values { args: &args, mentions: &mentions, within_name: Some(features) };
        self.steps(&self.smith.messages[MessageId::from(link).index()], values, out);
    }

    #[inline]
    fn plain_name(&mut self, mention: Mention, features: Features, out: &mut Phrases) {
        let figure = &self.account.figures[mention.figure as usize];
        let (label, manner) = (&self.account.quotes[figure.label.range()], figure.wording.manner);
        let labelled = !label.is_empty()
            && !manner.has(Manner::READER)
            && !features.meets(Features::PRONOUN | Features::REFLEXIVE);
        let features = if labelled {
            features.without(Features::DETERMINERS) | Features::BARE
        } else {
            features
        };
        let name =
            self.smith.namer.name(&figure.wording, features, mention.count, &mut self.work.cache);
        let (name, number) = match (labelled, manner.has(Manner::PROPER)) {
            (true, true) => (label, None),
            _ => (name, labelled.then_some(label)),
        };
        let name = self.smith.namer.joins.attach(name, out);
        if name.is_empty() {
            return;
        }
        out.mark(Mark::Name(figure.thing));
        out.text.push_str(name);
        if let Some(number) = number {
            out.text.extend([" ", number]);
        }
        out.mark(Mark::NameEnd);
    }
}
