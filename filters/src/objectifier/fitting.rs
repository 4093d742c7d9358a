//! Fits the tokens of one clause to the frames of its verb. Marked phrases may come in any order.

use std::ops::Range;

use arrayvec::ArrayVec;
use wordglass_core::language::{Class, VerbPlace};
use wordglass_core::limits::ROLES;
use wordglass_core::message::{Quantity, Reading, Readings, Verb};
use wordglass_core::world::Takes;
use wordglass_core::{Role, Span};

use super::Parser;
use super::frames::{Frame, Words, bit};
use super::phrases::{self};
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
pub struct Attempt<'a> {
    pub frame: &'a Frame,
    pub body: &'a [Token],
    pub verb: Verb,
    pub negated: bool,
}

/// How far a fit has come.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The tokens of each slot's phrase. An empty range is a marker with no phrase.
    pub phrases: [Option<Span>; ROLES],
    /// A word such as "all" that has floated out of its phrase.
    pub floated: [Option<u32>; ROLES],
    pub fixed: u8,
    pub cost: u8,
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
                if tokens[at].has(Token::VERB) {
                    self.lean(
                        &tokens[..at],
                        &tokens[at],
                        &tokens[at + 1..],
                        negates(&tokens[..at]),
                    );
                }
            }
        }
        if place != VerbPlace::First && (tokens.len() > 1 || place == VerbPlace::Last) {
            for at in tokens.len().saturating_sub(closing + 1)..tokens.len() {
                let lead = opening.min(at);
                self.frames(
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
                let is_spare = |token: &Token| {
                    token.has(Token::DIRECTION) || token.is_padding() || token.is(Class::Article)
                };
                if frame.is_bare_direction() && !tokens[lead..].iter().all(is_spare) {
                    continue;
                }
                let verb = Verb { span: Span::default(), lexeme: None, sense: frame.sense };
                self.fit(
                    &Attempt {
                        frame,
                        body: &tokens[lead..],
                        verb,
                        negated: negates(&tokens[..lead]),
                    },
                    0,
                    &Progress::default(),
                );
            }
        }
    }

    pub fn frames(&mut self, token: &Token, body: &[Token], negated: bool) {
        if !token.has(Token::VERB) {
            return;
        }
        for &VerbForm { lexeme, negative, particle } in &self.parser.vocabulary[token.word].verbs {
            // Most frames of a verb lack one of their words in the clause, and that is quick to see.
            let words = body.iter().fold(bit(particle), |all, token| all | bit(token.word));
            for frame in self.parser.frames.of(Some(lexeme)) {
                let needs = if self.pass == Pass::Partial {
                    &frame.needs[..frame.fixed_needs]
                } else {
                    &frame.needs
                };
                if needs.iter().any(|need| need & words == 0) {
                    continue;
                }
                let has_particle =
                    |words: &Words| words.iter().any(|words| words[..] == [particle]);
                let fused =
                    (particle != 0).then(|| frame.fixed.iter().position(has_particle)).flatten();
                if particle == 0 || fused.is_some() {
                    let verb = Verb { span: token.span, lexeme: Some(lexeme), sense: frame.sense };
                    let progress = Progress {
                        fixed: fused.map_or(0, |index| 1 << index),
                        ..Progress::default()
                    };
                    self.fit(
                        &Attempt { frame, body, verb, negated: negated || negative },
                        0,
                        &progress,
                    );
                }
            }
        }
    }

    fn fit(&mut self, attempt: &Attempt<'_>, at: usize, progress: &Progress) {
        let Attempt { frame, body, .. } = *attempt;
        let next = at + body[at..].iter().take_while(|token| token.is_padding()).count();
        if next == body.len() {
            self.emit(attempt, progress);
        }
        if at == body.len() {
            return;
        }
        // A word that can be padding can also be one of the frame's own, as "back" is.
        let last =
            if frame.fixed.is_empty() { at } else { body.len().min(next + 1).min(at + UNMARKED) };
        for start in at..last {
            for (index, words) in
                (0..).zip(&frame.fixed).filter(|(index, _)| progress.fixed >> index & 1 == 0)
            {
                if let Some(length) =
                    starts_with(&body[start..], words).filter(|_| !body[start].has(Token::QUOTED))
                {
                    // The "on" that ends "put it on" may also be waiting for a phrase.
                    let doubtful =
                        at > 0 && start + 1 == body.len() && body[start].is(Class::Place);
                    self.fit(
                        attempt,
                        start + length,
                        &Progress {
                            fixed: progress.fixed | 1 << index,
                            cost: progress.cost + u8::from(doubtful),
                            ..*progress
                        },
                    );
                }
            }
        }
        let postpositions = self.parser.language.grammar.syntax().verb == VerbPlace::Last;
        let mut first_bare = true;
        for (index, slot) in
            frame.slots.iter().enumerate().filter(|(index, _)| progress.phrases[*index].is_none())
        {
            if postpositions {
                self.fit_before_marker(attempt, at, index, progress);
            } else if let Some((start, length)) = (at..=next.min(at + UNMARKED))
                .find_map(|start| Some((start, starts_with(&body[start..], &slot.markers)?)))
            {
                self.fit_phrase(attempt, start + length, index, progress, true);
            }
            if slot.bare && std::mem::take(&mut first_bare) {
                let cost = progress.cost + u8::from(!slot.markers.is_empty() && postpositions);
                self.fit_phrase(attempt, at, index, &Progress { cost, ..*progress }, false);
            }
        }
    }

    /// Tries each end for a phrase that starts at `start`.
    fn fit_phrase(
        &mut self,
        attempt: &Attempt<'_>,
        start: usize,
        index: usize,
        progress: &Progress,
        marked: bool,
    ) {
        let Attempt { frame, body, .. } = *attempt;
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
        if let Some(clitic) = body.get(start).filter(|token| token.has(Token::EXPANDED)) {
            if self.is_pronoun(clitic) && !is_text {
                let mut progress = *progress;
                progress.phrases[index] = Some(Span::new(start, start + 1));
                self.fit(attempt, start + 1, &progress);
            }
            return;
        }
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
        let mut attempt_end = |end: usize, strain: u8| {
            let mut progress = Progress { cost: progress.cost + strain, ..*progress };
            progress.phrases[index] = Some(Span::new(start, end));
            self.fit(attempt, end, &progress);
        };
        if frame.slots.len() == 1 && frame.fixed.is_empty() {
            return attempt_end(body.len(), 0);
        }
        let mut ends = outermost(first..body.len(), goes_on);
        ends.push(body.len());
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
    #[inline(never)]
    fn fit_before_marker(
        &mut self,
        attempt: &Attempt<'_>,
        start: usize,
        index: usize,
        progress: &Progress,
    ) {
        let (body, slot) = (attempt.body, &attempt.frame.slots[index]);
        let marker = |end: usize| {
            starts_with(&body[end..], &slot.markers).filter(|_| !body[end].has(Token::QUOTED))
        };
        for end in outermost(start + 1..body.len(), |&end| marker(end).is_some()) {
            let (mut progress, after) = (*progress, end + marker(end).unwrap_or(0));
            progress.phrases[index] = Some(Span::new(start, end));
            let floats = body.get(after).is_some_and(|token| self.quantity(token).is_some());
            self.fit(
                attempt,
                after,
                &Progress { cost: progress.cost + u8::from(floats), ..progress },
            );
            if floats {
                progress.floated[index] = Some(after as u32);
                self.fit(attempt, after + 1, &progress);
            }
        }
    }

    pub fn quantity(&self, token: &Token) -> Option<Quantity> {
        let all = (token.is(Class::All) || token.is(Class::Both)).then_some(Quantity::All);
        all.or_else(|| {
            phrases::number(self.parser, token, &self.readings.said).map(Quantity::Count)
        })
    }
}

/// The length of the longest of `words` that `tokens` start with.
#[inline]
pub fn starts_with(tokens: &[Token], words: &Words) -> Option<usize> {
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
