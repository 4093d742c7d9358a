//! Makes a reading of a frame whose slots have found their tokens.

use super::fitting::{Attempt, Fitter, Pass, Progress, starts_with};
use super::frames::{Frame, Slot, Words};
use super::phrases::{self, Misfit, Mode, span_of};
use super::tokens::Token;
use wordglass_core::language::{Class, Features, VerbPlace};
use wordglass_core::limits::ROLES;
use wordglass_core::message::{Phrase, PhraseId, Reading, Utterance};
use wordglass_core::world::Takes;
use wordglass_core::{Role, Span};

impl Fitter<'_> {
    #[inline(never)]
    pub fn emit(&mut self, attempt: &Attempt<'_>, progress: &Progress) {
        let Attempt { frame, body, verb, negated } = *attempt;
        let lacking = |(index, words): (u8, &Words)| {
            progress.fixed >> index & 1 == 0 && words.iter().all(|words| !words.is_empty())
        };
        let mut all: [Option<&[Token]>; ROLES] = [None; ROLES];
        let (filled, mut is_partial) = (&mut all[..frame.slots.len()], false);
        for (tokens, span) in filled.iter_mut().zip(progress.phrases) {
            *tokens = span.filter(|span| !span.is_empty()).map(|span| &body[span.range()]);
            is_partial |= tokens.is_none();
        }
        if is_partial != (self.pass == Pass::Partial) || (0..).zip(&frame.fixed).any(lacking) {
            return;
        }
        let mut reading = Reading {
            verb,
            cost: progress.cost,
            negated: negated || is_negated(frame, body, progress),
            ..self.model.clone()
        };
        for (role, tokens) in self.supplied {
            let Some((index, tokens, strain)) = self.place_answer(frame, filled, *role, tokens)
            else {
                return;
            };
            filled[index] = Some(tokens);
            reading.cost += strain;
        }
        let regrouped = (filled.len() > 1).then(|| regroup_exceptions(frame, filled)).flatten();
        let mut filled = all;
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
                        progress.floated[index].and_then(|at| self.quantity(&body[at as usize]))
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
    #[cold]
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
            Takes::Direction if tokens[0].is(Class::And) => Err(Misfit::Grammar),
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
                // The marks that end the clause belong to what is said, too.
                let mut span = text_span(tokens);
                let after = &said.text[span.end as usize..];
                span.end += (after.len() - after.trim_start_matches(['!', '?']).len()) as u32;
                let entry = &mut said.phrases[phrase.0 as usize];
                (entry.span, entry.is_text) = (span, true);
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
                let stray_particle =
                    [0, tokens.len() - 1].iter().any(|&edge| tokens[edge].is(Class::Particle));
                Ok((
                    phrase,
                    cost + u8::from(wrong_case)
                        + u8::from(stray_particle)
                        + 2 * u8::from(tokens[0].joins()),
                ))
            }
        }
    }
}

/// A "not" negates, unless it is part of free text or excepts from a list.
fn is_negated(frame: &Frame, body: &[Token], progress: &Progress) -> bool {
    let negations = body.iter().enumerate().filter(|(_, token)| token.is(Class::Negation));
    negations.into_iter().any(|(at, _)| {
        let mut phrases = frame
            .slots
            .iter()
            .zip(&progress.phrases)
            .filter_map(|(slot, range)| Some((slot, range.as_ref()?.range())));
        let excepts = |range: &std::ops::Range<usize>| {
            at > range.start
                && at + 1 < range.end
                && (body[at - 1].joins() || body[at - 1].is(Class::Except))
        };
        !phrases
            .any(|(slot, range)| range.contains(&at) && (slot.takes.is_text() || excepts(&range)))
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
