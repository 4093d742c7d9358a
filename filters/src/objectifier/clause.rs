//! Finds where the first clause ends, and gathers its readings.

use arrayvec::ArrayVec;
use wordglass_core::language::{Class, VerbPlace};
use wordglass_core::limits::QUALIFIERS;
use wordglass_core::message::{Datum, Notice, PhraseId, Reading, Readings, Stop};
use wordglass_core::{Role, Span};

use super::fitting::{Fitter, Pass};
use super::frames::bit;
use super::phrases::{self, Mode, span_of};
use super::tokens::{self, Source, Token, Tokens};
use super::{Parser, sentences};

/// How many of the places where a clause could end are tried.
const ENDINGS: usize = 3;

/// The most words in clauses that share one verb. Each is read again with all that follows it.
const LENDING: usize = 256;

/// Buffers that are reused from one clause to the next.
#[derive(Default)]
pub struct Work {
    pub tokens: Tokens,
    rewritten: Vec<Token>,
    pub offered: Vec<wordglass_core::LexemeId>,
}

pub struct Reader<'a> {
    pub parser: &'a Parser,
    span: Span,
    pub readings: &'a mut Readings,
    pub work: &'a mut Work,
    /// Where this clause's readings start in the list.
    pub first: usize,
    too_deep: bool,
    /// Whether a rewrite has thrown away the end of the clause.
    drops_rest: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        parser: &'a Parser,
        span: Span,
        readings: &'a mut Readings,
        work: &'a mut Work,
    ) -> Self {
        work.tokens.reset(span);
        Self {
            parser,
            span,
            first: readings.list.len(),
            readings,
            work,
            too_deep: false,
            drops_rest: false,
        }
    }

    pub fn clause(mut self, supplied: &[(Role, Span)]) -> Result<(), Stop> {
        let start = self.skip_padding(0);
        if self.token(start).is_none() {
            return Err(Stop::not_understood(Notice::EmptyLine));
        }
        let supplied: Vec<_> =
            supplied.iter().map(|&(role, span)| (role, self.fragment(span))).collect();
        let endings = self.endings(start);
        let mut settled = false;
        for (index, &end) in endings.iter().enumerate() {
            let tentative = self.found().iter().any(|reading| !reading.tentative);
            settled |= self.fit(start, end, tentative, &supplied);
            if index == 0 && supplied.is_empty() {
                self.share_object(start, &endings);
            }
            let next = self.skip_padding(end);
            self.work
                .tokens
                .ready
                .iter_mut()
                .skip(next)
                .take(1)
                .for_each(|token| token.classes |= Token::DOUBTFUL);
        }
        self.lend_verb(start, endings[0], &supplied);
        self.extend_orders(endings[0]);
        // A "not" covers the rest of its sentence, unless its verb links to the next, and so does a reason that a rewrite has dropped.
        let last = self.work.tokens.ready[endings[0] - 1];
        let runs_on = last.has(Token::LINKING)
            && self.token(endings[0]).is_some_and(|next| !next.ends_clause());
        if self.drops_rest || (!runs_on && self.found().iter().any(|reading| reading.negated)) {
            let end = self.sentence_end(endings[0]);
            let end = self.offset_after(end);
            self.readings.list[self.first..]
                .iter_mut()
                .filter(|reading| reading.negated || self.drops_rest)
                .for_each(|reading| reading.end = end);
        }
        if supplied.is_empty() {
            self.address(start, endings[0], settled);
        }
        if self.found().iter().any(|reading| !reading.tentative) {
            return Ok(());
        }
        let stop = self.failure(start, endings[0]);
        self.readings.unread = Some(self.offset_after(endings[0]));
        if self.found().is_empty() {
            return Err(stop);
        }
        self.readings.otherwise = Some(stop);
        Ok(())
    }

    pub fn answer(mut self) -> Option<(PhraseId, u32)> {
        let end = (0..).find(|&at| self.token(at).is_none_or(|token| token.ends_clause()))?;
        let next = self.offset_after(end);
        let tokens = &self.work.tokens.ready[..end];
        let interjects = matches!(tokens, [first, second, _, ..] if first.is_preamble() && second.is(Class::Comma));
        let (tokens, end) = if interjects { (&tokens[2..], end - 2) } else { (tokens, end) };
        let marks = |token: &Token| token.has(Token::MARKER) && !token.is(Class::Place);
        let mut read = |tokens: &[Token]| {
            phrases::read(self.parser, tokens, Mode::Answer, &mut self.readings.said).ok()
        };
        let lead = tokens
            .iter()
            .take_while(|token| marks(token) || token.is(Class::Preamble) || token.is(Class::No))
            .count();
        let unmarked =
            &tokens[lead..(end - usize::from(tokens.last().is_some_and(marks))).max(lead)];
        // "On the table" is short for "the one on the table", and "mine" for "my one".
        let one = Token {
            classes: 1 << Class::Prop as u64,
            span: Span { end: self.span.start, ..self.span },
            ..Token::default()
        };
        let found =
            read(tokens).or_else(|| read(unmarked)).or_else(|| read(&[&[one], tokens].concat()));
        found.map(|found| (found.0, next))
    }

    #[inline]
    pub fn token(&mut self, index: usize) -> Option<Token> {
        let known = self.work.tokens.ready.get(index).copied();
        if known.is_some() || self.work.tokens.is_complete() {
            return known;
        }
        let Parser { vocabulary, language, .. } = self.parser;
        self.work.tokens.get(
            Source {
                vocabulary,
                offered: &self.work.offered,
                grammar: &language.grammar,
                text: &self.readings.said.text,
            },
            index,
        )
    }

    pub fn found(&self) -> &[Reading] {
        &self.readings.list[self.first..]
    }

    #[cold]
    fn fragment(&self, span: Span) -> Vec<Token> {
        let mut tokens = tokens::all(
            &self.parser.vocabulary,
            &self.parser.language.grammar,
            &self.readings.said.text,
            span,
        );
        tokens.truncate(tokens.iter().take_while(|token| !token.ends_clause()).count());
        tokens
    }

    /// The first token from `at` on that can matter to a command.
    pub fn skip_padding(&mut self, mut at: usize) -> usize {
        let idle = |token: Token| {
            let matters = token.starts_command()
                || token.is(Class::Negation)
                || token.is(Class::Quote)
                || token.has(Token::PROCLITIC);
            token.ends_clause()
                || (token.is_preamble()
                    && !matters
                    && !token.is(Class::You)
                    && !token.is(Class::Me))
        };
        while self.token(at).is_some_and(idle) {
            at += 1;
        }
        at
    }

    /// Where the text of the next clause starts, if this one ends at token `end`.
    pub fn offset_after(&mut self, end: usize) -> u32 {
        let next = self.skip_padding(end);
        self.token(next).map_or(self.span.end, |token| token.span.start)
    }

    /// A clause must end at "then" or a full stop, and may at an "and" that stands next to a verb.
    fn endings(&mut self, start: usize) -> ArrayVec<usize, ENDINGS> {
        let place = self.parser.language.grammar.syntax().verb;
        let (mut endings, mut at) = (ArrayVec::new(), start + 1);
        while let Some(token) =
            self.token(at).filter(|token| !token.ends_clause() && !endings.is_full())
        {
            let previous = self.work.tokens.ready[at - 1];
            let after_verb = previous.has(Token::VERB) && place != VerbPlace::First;
            let tokens = &self.work.tokens.ready[start..at];
            let unpadded = || tokens.iter().rfind(|token| !token.is_padding() || token.joins());
            let linked = place != VerbPlace::First
                && unpadded().is_some_and(|verb| verb.has(Token::LINKING));
            let may_end = !token.has(Token::QUOTED)
                && match token.joins() {
                    true if previous.joins() => false,
                    true => after_verb || (place != VerbPlace::Last && self.command_follows(at)),
                    false => linked && !token.is_padding(),
                };
            endings.extend(may_end.then_some(at));
            at += 1;
        }
        endings.extend((!endings.is_full()).then_some(at));
        endings
    }

    fn command_follows(&mut self, mut at: usize) -> bool {
        while self.token(at).is_some_and(|token| token.is_preamble() && !token.starts_command()) {
            at += 1;
        }
        let stands_alone =
            self.token(at + 1).is_none_or(|next| next.is_padding() || next.ends_clause());
        self.token(at).is_some_and(|token| {
            !token.has(Token::QUOTED)
                && (token.has(Token::VERB) || (token.has(Token::DIRECTION) && stands_alone))
        })
    }

    /// Adds the readings of some tokens, and tells whether one of them fits with no strain.
    fn fit(
        &mut self,
        start: usize,
        end: usize,
        tentative: bool,
        supplied: &[(Role, Vec<Token>)],
    ) -> bool {
        let (parser, model) =
            (self.parser, Reading { end: self.offset_after(end), tentative, ..Reading::default() });
        let Work { tokens, rewritten, .. } = &mut *self.work;
        let (tokens, before) = (&tokens.ready[start..end], self.readings.list.len());
        let mut fitter = Fitter {
            parser,
            readings: self.readings,
            supplied,
            model,
            pass: Pass::Complete,
            settled: false,
            too_deep: false,
        };
        let opening = tokens
            .iter()
            .take_while(|token| token.is_preamble() && !token.has(Token::OPENER))
            .count();
        let (lead, rest) = tokens.split_at(opening);
        let openers = rest.iter().any(|token| token.has(Token::OPENER));
        let words = rest.iter().fold(0, |all, token| all | bit(token.word));
        let sentences = if openers { &parser.sentences[..] } else { &[] };
        for sentence in sentences.iter().filter(|sentence| sentence.needs & !words == 0) {
            let Some(filling) = sentence.fit(rest) else { continue };
            for replacement in &sentence.to {
                let (first, next) = sentences::split_off_next(replacement, &parser.vocabulary);
                let next = next.map(|gap| rest[filling[gap].start]);
                if next.is_some_and(|token| !token.has(Token::VERB)) {
                    continue;
                }
                lead.clone_into(rewritten);
                sentences::write(first, &filling, rest, &parser.vocabulary, rewritten);
                for pass in [Pass::Complete, Pass::Partial] {
                    fitter.pass = pass;
                    fitter.clause(rewritten);
                    if fitter.readings.list.len() > before {
                        self.drops_rest |= !tentative && sentence.drops_end(replacement);
                        for reading in &mut fitter.readings.list[before..] {
                            reading.end = next.map_or(reading.end, |token| token.span.start);
                        }
                        return true;
                    }
                }
            }
        }
        fitter.pass = Pass::Complete;
        if supplied.is_empty() {
            fitter.clause(tokens);
        }
        if fitter.settled {
            drop_strained_text(fitter.readings, before);
        }
        if !fitter.settled && (!tentative || !supplied.is_empty()) {
            fitter.pass = Pass::Partial;
            fitter.clause(tokens);
        }
        // A name can hold the marker of a role, as "brosse à dents" does.
        let splits_name = |around: &[Token]| {
            let words = |at: usize| &parser.vocabulary[around[at].word].lexemes;
            around[1].has(Token::MARKER)
                && words(1).iter().any(|name| words(0).contains(name) && words(2).contains(name))
        };
        if !tentative
            && (fitter.readings.list.len() == before || tokens.windows(3).any(splits_name))
        {
            // With no spaces, a name that is unknown can seem to hold function words.
            (fitter.pass, fitter.model.tentative) =
                (Pass::Literal, parser.language.grammar.syntax().spaces);
            fitter.clause(tokens);
        }
        self.too_deep |= fitter.too_deep;
        fitter.settled
    }

    /// In "unlock and open the door", the first verb borrows the object of the second.
    fn share_object(&mut self, start: usize, endings: &[usize]) {
        let [first, .., last] = *endings else { return };
        let (second, end) = (self.skip_padding(first), self.offset_after(first));
        let Work { tokens, rewritten, .. } = &mut *self.work;
        let object = &tokens.ready[(second + 1).min(last)..last];
        let object = &object[object.iter().take_while(|token| token.is(Class::Particle)).count()..];
        let object = &object[..object
            .iter()
            .take_while(|token| !token.joins() && !token.has(Token::MARKER))
            .count()];
        if tokens.ready[start + 1..first].iter().all(|token| token.is(Class::Particle))
            && tokens.ready[first].is(Class::And)
        {
            tokens.ready[start..first].clone_into(rewritten);
            rewritten.extend(object);
            let model = Reading { end, tentative: true, ..Reading::default() };
            Fitter {
                parser: self.parser,
                readings: self.readings,
                supplied: &[],
                model,
                pass: Pass::Complete,
                settled: false,
                too_deep: false,
            }
            .clause(rewritten);
        }
    }

    /// In "put the apple on the chair and the key in the box", the second clause borrows the verb.
    fn lend_verb(&mut self, start: usize, end: usize, supplied: &[(Role, Vec<Token>)]) {
        let tokens = &self.work.tokens.ready[start..end];
        let Some(marker) = tokens.iter().position(|token| token.has(Token::MARKER)) else { return };
        let Some(and) =
            tokens[marker..].iter().position(Token::joins).map(|offset| marker + offset)
        else {
            return;
        };
        let simple = tokens[0].has(Token::VERB)
            && tokens.len() <= LENDING
            && !tokens.iter().any(|token| token.is(Class::Except));
        if simple && tokens[and + 1..].iter().any(|token| token.has(Token::MARKER)) {
            let before = self.readings.list.len();
            self.fit(start, start + and, true, supplied);
            self.readings.list[before..].iter_mut().for_each(|reading| reading.lends_verb = true);
        }
    }

    pub fn sentence_end(&mut self, mut at: usize) -> usize {
        while self.token(at).is_some_and(|token| !(token.ends_clause() && token.is(Class::Stop))) {
            at += 1;
        }
        at
    }

    /// A verb that nothing here offers must look like no verb at all.
    #[cold]
    fn failure(&self, start: usize, end: usize) -> Stop {
        let Parser { vocabulary, frames, language, .. } = self.parser;
        let tokens = &self.work.tokens.ready[start..end];
        if self.too_deep {
            return Stop::not_understood(Notice::DeepPhrase).with(Datum::Number(QUALIFIERS as i32));
        }
        let is_verb = |token: &&Token| {
            token
                .verbs(vocabulary)
                .flat_map(|verb| frames.of(Some(verb.lexeme)))
                .any(|frame| !frame.offered)
        };
        let first = tokens.iter().find(|token| !token.is_preamble()).unwrap_or(&tokens[0]);
        let last = tokens.iter().rfind(|token| !token.is_padding()).unwrap_or(first);
        let places = match language.grammar.syntax().verb {
            VerbPlace::First => [first, first],
            VerbPlace::Last => [last, last],
            VerbPlace::Either => [first, last],
        };
        match places.into_iter().find(is_verb) {
            Some(verb) => {
                let odd = tokens
                    .iter()
                    .find(|token| token.classes & !Token::OFFERED == 0)
                    .map(|token| token.span);
                let stop =
                    Stop::not_understood(Notice::UnknownGrammar).with(Datum::Words(verb.span));
                Stop { suspect: odd, ..stop.with(Datum::Words(span_of(tokens))) }
            }
            None => Stop::not_understood(Notice::UnknownVerb)
                .with(Datum::Words(places[0].span))
                .suspecting(places[0].span),
        }
    }
}

/// Free text fits anything, so a strained reading with it must not compete with a perfect one.
fn drop_strained_text(readings: &mut Readings, first: usize) {
    let mut index = 0;
    readings.list.retain(|reading| {
        index += 1;
        index <= first
            || reading.cost < 2
            || reading.phrases.iter().all(|pair| !readings.said.phrase(pair.1).is_text)
    });
}
