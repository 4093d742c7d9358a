//! Writes the values of a message: names, lists, numbers and commands.

use std::fmt::Write;

use wordglass_core::language::Features;
use wordglass_core::message::{Arg, Lines, Mark, Mention, Phrases, Suggestion};
use wordglass_core::world::Manner;
use wordglass_core::{Id, MessageId, Span};

use super::{Digest, Renderer, Values};

const LISTED: usize = 10_000;

impl Renderer<'_> {
    pub fn suggestions(&mut self, out: &mut Lines) {
        self.work.names.clear();
        self.work.written.clear();
        for suggestion in &self.account.suggestions {
            let digest = Digest::of_command(suggestion, self.account);
            if let Some(known) = digest.and_then(|digest| self.work.sentences.command(digest)) {
                out.buffer.push_str(known);
                out.finish();
            } else {
                self.suggest(suggestion, digest, out);
            }
        }
    }

    #[inline(never)]
    fn suggest(&mut self, suggestion: &Suggestion, digest: Option<Digest>, out: &mut Lines) {
        let filled = suggestion.figures.map(|figure| figure.is_some());
        let Some(phrasing) = self.smith.commands.phrasing(suggestion.action, filled) else {
            return;
        };
        let (mut names, start) = (std::mem::take(&mut self.work.names), out.buffer.len());
        self.work.written.resize(self.account.figures.len(), None);
        for blank in &phrasing.slots {
            let figure = suggestion.figures[blank.slot].unwrap_or_default();
            let span = match self.work.written[figure as usize] {
                Some((features, span)) if features == blank.features => span,
                _ => {
                    let start = names.text.len();
                    self.mention(Mention { figure, count: 1 }, blank.features, &mut names);
                    let span = Span::new(start, names.text.len());
                    self.work.written[figure as usize] = Some((blank.features, span));
                    span
                }
            };
            out.buffer.push_str(&blank.before);
            let (name, joins) = (&names.text[span.range()], &self.smith.namer.joins);
            let name = if blank.joins { joins.join(&mut out.buffer, name) } else { name };
            out.buffer.push_str(name);
        }
        out.buffer.push_str(&phrasing.end);
        // The commands of a very long list would push each other out before they came again.
        if let Some(digest) = digest.filter(|_| self.account.suggestions.len() <= LISTED) {
            self.work.sentences.learn(digest, &out.buffer[start..], &[], 0);
        }
        out.finish();
        self.work.names = names;
    }

    pub(super) fn measure(&mut self, amount: Option<&Arg>, unit: usize, out: &mut Phrases) {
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

    #[inline]
    pub(super) fn value(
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
        self.steps(&self.smith.messages[MessageId::from(link).index()].steps, values, out);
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
        let own;
        let (name, number) = match (labelled, manner.has(Manner::PROPER)) {
            (true, true) => {
                let lemma = &self.smith.language.lexicon[figure.wording.noun].lemma;
                own = in_place_of(lemma, name, label, features);
                (&*own, None)
            }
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

/// A name given in play, with the preposition or possessive ending of the proper noun that it
/// replaces. Other endings belong to that noun's own declension.
fn in_place_of<'a>(
    lemma: &str,
    form: &str,
    label: &'a str,
    features: Features,
) -> std::borrow::Cow<'a, str> {
    let (before, after) = form.rsplit_once(lemma).unwrap_or_default();
    match (before, if features.has(Features::POSSESSIVE) { after } else { "" }) {
        ("", "") => label.into(),
        (before, after) => [before, label, after].concat().into(),
    }
}
