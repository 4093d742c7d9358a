//! Fits the tokens of one clause to the frames of its verb. Marked phrases may come in any order.

use std::ops::Range;

use arrayvec::ArrayVec;
use wordglass_core::language::{Class, Features, VerbPlace};
use wordglass_core::limits::ROLES;
use wordglass_core::message::{Phrase, PhraseId, Quantity, Reading, Readings, Utterance, Verb};
use wordglass_core::world::Takes;
use wordglass_core::{Role, Span};

use super::Parser;
use super::frames::{Frame, Slot, Words};
use super::phrases::{self, Misfit, Mode, span_of};
use super::tokens::Token;
use super::vocabulary::VerbForm;

/// Of the markers at which a phrase could end, this many are tried from each end of the clause.
/// That keeps a long line linear, and only a line with seven equal prepositions can tell.
const ENDS: usize = 3;
/// The most words in a phrase that nothing marks the end of, as "Bob" in "give Bob the apple".
const UNMARKED: usize = 8;

/// Which readings are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// Those with every slot filled.
    Complete,
    /// Those that leave something to be inferred or asked.
    Partial,
    /// Those that take function words as parts of names.
    Literal,
}

pub struct Fitter<'a> {
    pub parser: &'a Parser,
    pub readings: &'a mut Readings,
    /// Answers that fill empty slots, each with the role that was asked for.
    pub supplied: &'a [(Role, Vec<Token>)],
    /// The readings to come are copies of this.
    pub model: Reading,
    pub pass: Pass,
    /// Set once a reading fits with no strain and needs nothing to offer it.
    pub settled: bool,
    pub too_deep: bool,
}

/// One frame being fitted to the tokens around one verb.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    frame: &'a Frame,
    body: &'a [Token],
    verb: Verb,
    negated: bool,
}

/// How far a fit has come.
#[derive(Clone, Default)]
struct Progress {
    /// The tokens of each slot's phrase. An empty range is a marker with no phrase.
    phrases: [Option<Range<usize>>; ROLES],
    /// A word such as "all" that has floated out of its phrase.
    floated: [Option<usize>; ROLES],
    fixed: u8,
    cost: u8,
}

impl Fitter<'_> {
    /// Tries the verb at the start of the clause or at its end, and the frames that have none.
    pub fn clause(&mut self, tokens: &[Token]) {
        let place = self.parser.language.grammar.syntax().verb;
        let opening = tokens.iter().take_while(|token| token.is_preamble()).count();
        let closing = tokens.iter().rev().take_while(|token| token.is_padding()).count();
        let negates = |tokens: &[Token]| tokens.iter().any(|token| token.is(Class::Negation));
        if place != VerbPlace::Last {
            for at in 0..tokens.len().min(opening + 1) {
                self.verb(&tokens[at], &tokens[at + 1..], negates(&tokens[..at]));
            }
        }
        if place != VerbPlace::First && (tokens.len() > 1 || place == VerbPlace::Last) {
            for at in tokens.len().saturating_sub(closing + 1)..tokens.len() {
                let lead = opening.min(at);
                self.verb(
                    &tokens[at],
                    &tokens[lead..at],
                    negates(&tokens[..lead]) || negates(&tokens[at + 1..]),
                );
            }
        }
        if self.pass == Pass::Complete
            && self.supplied.is_empty()
            && tokens.iter().any(|token| token.has(Token::DIRECTION))
        {
            let lead =
                tokens[..opening].iter().take_while(|token| !token.has(Token::DIRECTION)).count();
            for frame in self.parser.frames.of(None) {
                let verb = Verb { span: Span::default(), lexeme: None, sense: frame.sense };
                self.fit(
                    Attempt {
                        frame,
                        body: &tokens[lead..],
                        verb,
                        negated: negates(&tokens[..lead]),
                    },
                    0,
                    Progress::default(),
                );
            }
        }
    }

    fn verb(&mut self, token: &Token, body: &[Token], negated: bool) {
        for &VerbForm { lexeme, negative, particle } in &self.parser.vocabulary[token.word].verbs {
            for frame in self.parser.frames.of(Some(lexeme)) {
                let fused = frame
                    .fixed
                    .iter()
                    .position(|words| words.iter().any(|words| words[..] == [particle]));
                if particle == 0 || fused.is_some() {
                    let verb = Verb { span: token.span, lexeme: Some(lexeme), sense: frame.sense };
                    let progress = Progress {
                        fixed: fused.map_or(0, |index| 1 << index),
                        ..Progress::default()
                    };
                    self.try_frame(
                        Attempt { frame, body, verb, negated: negated || negative },
                        progress,
                    );
                }
            }
        }
    }

    /// Most frames of a verb lack one of their words in the clause, and that is quick to see.
    #[inline]
    fn try_frame(&mut self, attempt: Attempt<'_>, progress: Progress) {
        let Attempt { frame, body, .. } = attempt;
        let present = |words: &Words| {
            words.iter().any(|words| {
                words.first().is_none_or(|&first| body.iter().any(|token| token.word == first))
            })
        };
        let mut fixed =
            (0..).zip(&frame.fixed).filter(|(index, _)| progress.fixed >> index & 1 == 0);
        if fixed.all(|(_, words)| present(words))
            && (self.pass == Pass::Partial
                || frame.slots.iter().all(|slot| slot.bare || present(&slot.markers)))
        {
            self.fit(attempt, 0, progress);
        }
    }

    fn fit(&mut self, attempt: Attempt<'_>, at: usize, progress: Progress) {
        let Attempt { frame, body, .. } = attempt;
        let next = at + body[at..].iter().take_while(|token| token.is_padding()).count();
        if next == body.len() {
            self.emit(attempt, &progress);
        }
        // A word that can be padding can also be one of the frame's own, as "back" is.
        for start in at..body.len().min(next + 1).min(at + UNMARKED) {
            for (index, words) in
                (0..).zip(&frame.fixed).filter(|(index, _)| progress.fixed >> index & 1 == 0)
            {
                if let Some(length) = starts_with(&body[start..], words) {
                    // The "on" that ends "put it on" may also be waiting for a phrase.
                    let doubtful =
                        at > 0 && start + 1 == body.len() && body[start].is(Class::Place);
                    self.fit(
                        attempt,
                        start + length,
                        Progress {
                            fixed: progress.fixed | 1 << index,
                            cost: progress.cost + u8::from(doubtful),
                            ..progress.clone()
                        },
                    );
                }
            }
        }
        if at == body.len() {
            return;
        }
        let postpositions = self.parser.language.grammar.syntax().verb == VerbPlace::Last;
        let mut first_bare = true;
        for (index, slot) in
            frame.slots.iter().enumerate().filter(|(index, _)| progress.phrases[*index].is_none())
        {
            if postpositions {
                self.fit_before_marker(attempt, at, index, &progress);
            } else if let Some((start, length)) = (at..=next.min(at + UNMARKED))
                .find_map(|start| Some((start, starts_with(&body[start..], &slot.markers)?)))
            {
                self.fit_phrase(attempt, start + length, index, &progress, true);
            }
            if slot.bare && std::mem::take(&mut first_bare) {
                let cost = progress.cost + u8::from(!slot.markers.is_empty() && postpositions);
                self.fit_phrase(attempt, at, index, &Progress { cost, ..progress.clone() }, false);
            }
        }
    }

    /// Tries each end for a phrase that starts at `start`.
    fn fit_phrase(
        &mut self,
        attempt: Attempt<'_>,
        start: usize,
        index: usize,
        progress: &Progress,
        marked: bool,
    ) {
        let Attempt { frame, body, .. } = attempt;
        let open = || {
            frame
                .slots
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != index && progress.phrases[*other].is_none())
                .map(|pair| pair.1)
        };
        let is_text = frame.slots[index].takes.is_text();
        let postpositions = self.parser.language.grammar.syntax().verb == VerbPlace::Last;
        let goes_on = |end: &usize| {
            let mut fixed = (0..)
                .zip(&frame.fixed)
                .filter(|(group, _)| progress.fixed >> group & 1 == 0)
                .map(|pair| pair.1);
            !(is_text && body[*end].has(Token::QUOTED))
                && (fixed.any(|words| starts_with(&body[*end..], words).is_some())
                    || open().any(|slot| {
                        !postpositions && starts_with(&body[*end..], &slot.markers).is_some()
                    }))
        };
        let first = start + usize::from(!marked);
        let mut ends = outermost(first..body.len(), goes_on);
        ends.push(body.len());
        let mut attempt_end = |end: usize, strain: u8| {
            let mut progress = Progress { cost: progress.cost + strain, ..progress.clone() };
            progress.phrases[index] = Some(start..end);
            self.fit(attempt, end, progress);
        };
        ends.iter().for_each(|&end| attempt_end(end, 0));
        if open().any(|slot| slot.bare || postpositions) {
            let within =
                (start + 1..body.len().min(start + 1 + UNMARKED)).filter(|end| !ends.contains(end));
            for end in within.filter(|&end| {
                !(body[end - 1].is(Class::And)
                    || body[end].joins()
                    || (is_text && body[end].has(Token::QUOTED)))
            }) {
                let beside_text = is_text || open().any(|slot| slot.takes == Takes::Words);
                let evident =
                    body[end].is(Class::Quote) || (body[end].is(Class::Article) && !beside_text);
                attempt_end(end, if evident { 0 } else { 1 + u8::from(beside_text) });
            }
        }
    }

    /// The same for a phrase that its marker follows.
    fn fit_before_marker(
        &mut self,
        attempt: Attempt<'_>,
        start: usize,
        index: usize,
        progress: &Progress,
    ) {
        let (body, slot) = (attempt.body, &attempt.frame.slots[index]);
        let marker = |end: usize| {
            starts_with(&body[end..], &slot.markers).filter(|_| !body[end].has(Token::QUOTED))
        };
        for end in outermost(start + 1..body.len(), |&end| marker(end).is_some()) {
            let (mut progress, after) = (progress.clone(), end + marker(end).unwrap_or(0));
            progress.phrases[index] = Some(start..end);
            let floats = body.get(after).is_some_and(|token| self.quantity(token).is_some());
            self.fit(
                attempt,
                after,
                Progress { cost: progress.cost + u8::from(floats), ..progress.clone() },
            );
            if floats {
                progress.floated[index] = Some(after);
                self.fit(attempt, after + 1, progress);
            }
        }
    }

    fn quantity(&self, token: &Token) -> Option<Quantity> {
        let all = (token.is(Class::All) || token.is(Class::Both)).then_some(Quantity::All);
        all.or_else(|| {
            phrases::number(self.parser, token, &self.readings.said).map(Quantity::Count)
        })
    }

    fn emit(&mut self, attempt: Attempt<'_>, progress: &Progress) {
        let Attempt { frame, body, verb, negated } = attempt;
        let lacking = |(index, words): (u8, &Words)| {
            progress.fixed >> index & 1 == 0 && words.iter().all(|words| !words.is_empty())
        };
        let mut filled: ArrayVec<Option<&[Token]>, ROLES> = (0..frame.slots.len())
            .map(|index| {
                progress.phrases[index]
                    .clone()
                    .map(|range| &body[range])
                    .filter(|tokens| !tokens.is_empty())
            })
            .collect();
        if (0..).zip(&frame.fixed).any(lacking)
            || filled.iter().any(Option::is_none) != (self.pass == Pass::Partial)
        {
            return;
        }
        let mut reading = Reading {
            verb,
            cost: progress.cost,
            negated: negated || is_negated(frame, body, progress),
            ..self.model.clone()
        };
        for (role, tokens) in self.supplied {
            let Some((index, tokens, strain)) = self.place_answer(frame, &filled, *role, tokens)
            else {
                return;
            };
            filled[index] = Some(tokens);
            reading.cost += strain;
        }
        let regrouped = regroup_exceptions(frame, &filled);
        let mut filled = filled;
        if let Some((list, tokens, place, rest)) = &regrouped {
            (filled[*list], filled[*place]) = (Some(&tokens[..]), Some(*rest));
        }
        let said = &mut self.readings.said;
        let before = (said.phrases.len(), said.nouns.len(), said.terms.len());
        let mut qualifiers = 0u8;
        for (index, (slot, tokens)) in frame.slots.iter().zip(filled).enumerate() {
            let Some(tokens) = tokens else {
                reading.lacking.push(slot.role);
                // Leaving out the marker too strains more than stopping after it.
                reading.cost += 2 + u8::from(progress.phrases[index].is_none() && !slot.bare);
                continue;
            };
            match self.phrase(slot, tokens) {
                Ok((phrase, strain)) => {
                    reading.phrases.push((slot.role, phrase));
                    let nouns =
                        &self.readings.said.nouns[self.readings.said.phrase(phrase).nouns.range()];
                    qualifiers += u8::from(
                        !slot.takes.is_text() && nouns.iter().any(|noun| noun.qualifies.is_some()),
                    )
                    .min(strain);
                    reading.cost = reading.cost.saturating_add(strain).min(200);
                    if let Some(quantity) =
                        progress.floated[index].and_then(|at| self.quantity(&body[at]))
                    {
                        let nouns = self.readings.said.phrase(phrase).nouns.range();
                        self.readings.said.nouns[nouns]
                            .iter_mut()
                            .take(1)
                            .for_each(|noun| noun.quantity = quantity);
                    }
                }
                Err(misfit) => {
                    self.too_deep |= misfit == Misfit::TooDeep;
                    return truncate(&mut self.readings.said, before);
                }
            }
        }
        self.settled |= reading.cost == qualifiers && !frame.offered;
        self.readings.list.push(reading);
    }

    /// The empty slot that an answer fills, the answer without its marker, and the strain.
    fn place_answer<'t>(
        &self,
        frame: &Frame,
        filled: &[Option<&[Token]>],
        role: Role,
        tokens: &'t [Token],
    ) -> Option<(usize, &'t [Token], u8)> {
        let empty = frame.slots.iter().enumerate().filter(|(index, _)| filled[*index].is_none());
        let places = empty.map(|(index, slot)| {
            let leading = starts_with(tokens, &slot.markers).map(|length| &tokens[length..]);
            let trailing = || {
                (1..tokens.len())
                    .find(|&end| {
                        starts_with(&tokens[end..], &slot.markers) == Some(tokens.len() - end)
                    })
                    .map(|end| &tokens[..end])
            };
            let unmarked = if self.parser.language.grammar.syntax().verb == VerbPlace::Last {
                trailing()
            } else {
                leading
            };
            (index, unmarked.unwrap_or(tokens), u8::from(slot.role != role && unmarked.is_none()))
        });
        places.filter(|place| !place.1.is_empty()).min_by_key(|place| place.2)
    }

    fn phrase(&mut self, slot: &Slot, tokens: &[Token]) -> Result<(PhraseId, u8), Misfit> {
        let said = &mut self.readings.said;
        let content =
            || tokens.iter().filter(|token| !token.is_padding() && !token.is(Class::Article));
        match slot.takes {
            Takes::Direction => {
                let mut ways = tokens.iter().filter(|token| token.has(Token::DIRECTION));
                let way = ways.next().filter(|_| {
                    ways.next().is_none() && content().all(|token| token.has(Token::DIRECTION))
                });
                phrases::read(
                    self.parser,
                    &[Token { classes: 0, ..*way.ok_or(Misfit::Grammar)? }],
                    Mode::Literal,
                    said,
                )
            }
            // Free text would swallow the clause that follows, unless that clause is the order.
            Takes::Order | Takes::Words
                if self.model.tentative
                    && !(slot.takes == Takes::Order
                        && content().next().is_some_and(|token| token.has(Token::DOUBTFUL))) =>
            {
                Err(Misfit::Grammar)
            }
            Takes::Order => {
                let verb_first = self.parser.language.grammar.syntax().verb == VerbPlace::First;
                let mut leading = tokens.iter().take(if verb_first {
                    1 + tokens.iter().take_while(|token| token.is_preamble()).count()
                } else {
                    tokens.len()
                });
                let phrase =
                    Phrase { span: text_span(tokens), nouns: Span::default(), is_text: true };
                leading
                    .any(Token::starts_command)
                    .then(|| (said.push(phrase), 0))
                    .ok_or(Misfit::Grammar)
            }
            Takes::Words => {
                let nouns = phrases::read(self.parser, tokens, Mode::Strict, said)
                    .or_else(|_| phrases::read(self.parser, tokens, Mode::Literal, said));
                let phrase = nouns.map_or_else(|_| said.push(Phrase::default()), |found| found.0);
                let entry = &mut said.phrases[phrase.0 as usize];
                (entry.span, entry.is_text) = (text_span(tokens), true);
                // Words that hold another slot's marker were more likely meant to end there.
                Ok((
                    phrase,
                    tokens
                        .iter()
                        .any(|token| token.has(Token::MARKER) && !token.has(Token::QUOTED))
                        .into(),
                ))
            }
            Takes::Thing | Takes::Things if content().next().is_none() => {
                let words: Vec<Token> = tokens
                    .iter()
                    .filter(|token| token.is(Class::Filler))
                    .map(|&token| Token { classes: 0, ..token })
                    .collect();
                let pronoun = phrases::read(self.parser, tokens, Mode::Strict, said);
                pronoun.or_else(|_| {
                    phrases::read(self.parser, &words, Mode::Literal, said)
                        .map(|found| (found.0, 1))
                })
            }
            Takes::Thing | Takes::Things => {
                let mode = if self.pass == Pass::Literal { Mode::Literal } else { Mode::Strict };
                let (phrase, cost) = phrases::read(self.parser, tokens, mode, said)?;
                let cases = self.parser.vocabulary[tokens[0].word].cases;
                let wrong_case = cases != Features::default() && !cases.meets(slot.case);
                let stray_particle = tokens.len() > 1
                    && [0, tokens.len() - 1].iter().any(|&edge| tokens[edge].is(Class::Particle));
                Ok((phrase, cost + u8::from(wrong_case) + u8::from(stray_particle)))
            }
        }
    }
}

/// The length of the longest of `words` that `tokens` start with.
#[inline]
fn starts_with(tokens: &[Token], words: &Words) -> Option<usize> {
    let fits = |words: &&Vec<_>| {
        !words.is_empty()
            && words.len() <= tokens.len()
            && words.iter().zip(tokens).all(|(&word, token)| word == token.word)
    };
    words.iter().find(fits).map(Vec::len)
}

/// The first few and the last few positions that pass a test, with room for one more.
#[inline]
fn outermost(
    mut positions: Range<usize>,
    test: impl Fn(&usize) -> bool,
) -> ArrayVec<usize, { 2 * ENDS + 1 }> {
    let mut found: ArrayVec<_, _> = positions.by_ref().filter(&test).take(ENDS).collect();
    found.extend(positions.rev().filter(&test).take(ENDS));
    found
}

/// A "not" negates, unless it is part of free text or excepts from a list.
fn is_negated(frame: &Frame, body: &[Token], progress: &Progress) -> bool {
    let negations = body.iter().enumerate().filter(|(_, token)| token.is(Class::Negation));
    negations.into_iter().any(|(at, _)| {
        let mut phrases = frame
            .slots
            .iter()
            .zip(&progress.phrases)
            .filter_map(|(slot, range)| Some((slot, range.as_ref()?)));
        let excepts = |range: &Range<usize>| {
            at > range.start
                && at + 1 < range.end
                && (body[at - 1].joins() || body[at - 1].is(Class::Except))
        };
        !phrases
            .any(|(slot, range)| range.contains(&at) && (slot.takes.is_text() || excepts(range)))
    })
}

/// Free text, without the quotation marks and commas around it.
pub fn text_span(tokens: &[Token]) -> Span {
    let edge = |token: &&Token| token.is(Class::Quote) || token.joins();
    let inner = &tokens[tokens.iter().take_while(edge).count()..];
    let inner = &inner[..inner.len() - inner.iter().rev().take_while(edge).count()];
    if inner.is_empty() {
        Span { start: span_of(tokens).end, ..span_of(tokens) }
    } else {
        span_of(inner)
    }
}

fn truncate(said: &mut Utterance, (phrases, nouns, terms): (usize, usize, usize)) {
    said.phrases.truncate(phrases);
    said.nouns.truncate(nouns);
    said.terms.truncate(terms);
}

/// In "take all from the table but the key", the exception belongs to the list, not to the table.
/// Gives the list's slot with its new tokens, and then the other's.
fn regroup_exceptions<'t>(
    frame: &Frame,
    filled: &[Option<&'t [Token]>],
) -> Option<(usize, Vec<Token>, usize, &'t [Token])> {
    let list = frame.slots.iter().position(|slot| slot.takes == Takes::Things)?;
    frame.slots.iter().enumerate().filter(|(_, slot)| slot.takes == Takes::Thing).find_map(
        |(other, _)| {
            let tokens = filled[other]?;
            let (place, exception) = tokens.split_at(
                tokens
                    .iter()
                    .position(|token| token.is(Class::Except) || token.is(Class::Negation))?,
            );
            (exception.len() > 1 && !place.is_empty()).then_some((
                list,
                [filled[list]?, exception].concat(),
                other,
                place,
            ))
        },
    )
}
