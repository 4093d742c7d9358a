//! Finds who is being addressed, and how far an order runs.

use super::clause::Reader;
use super::phrases::{self, Mode};
use super::readings::text_span;
use super::tokens::Token;
use wordglass_core::Span;
use wordglass_core::language::{Class, VerbPlace};
use wordglass_core::message::{Phrase, PhraseId, Reading, Verb};

/// The most words in the names of those who are addressed.
const ADDRESS: usize = 256;

impl Reader<'_> {
    /// In "tell Bob to take the key and go north", the order runs to the end of the sentence.
    pub fn extend_orders(&mut self, end: usize) {
        let last = self.work.tokens.ready[end - 1];
        for index in self.first..self.readings.list.len() {
            let said = &self.readings.said;
            let open_ended = |&phrase: &PhraseId| {
                said.phrase(phrase).nouns.is_empty()
                    && said.phrase(phrase).span.end == last.span.end
            };
            let order =
                self.readings.list[index].phrases.iter().map(|pair| pair.1).find(open_ended);
            if let Some(order) = order.filter(|_| !last.has(Token::QUOTED)) {
                let stop = self.sentence_end(end);
                self.readings.said.phrases[order.0 as usize].span.end =
                    self.work.tokens.ready[stop - 1].span.end;
                self.readings.list[index].end = self.offset_after(stop);
            }
        }
    }

    /// Where the command starts, if the tokens from `start` on are names and then a command.
    fn after_names(&mut self, start: usize) -> Option<usize> {
        let verb_first = self.parser.language.grammar.syntax().verb == VerbPlace::First;
        let mut after_comma = None;
        for at in start + 1..start + ADDRESS {
            let token = self.token(at).filter(|token| !token.ends_clause())?;
            let previous = self.work.tokens.ready[at - 1];
            if previous.is(Class::Comma)
                && (verb_first || after_comma.is_none_or(|last| at == last + 2))
            {
                after_comma = Some(at);
            }
            if token.starts_command() && !previous.is(Class::Article) {
                let lead = self.work.tokens.ready[start + 1..at]
                    .iter()
                    .rev()
                    .take_while(|token| token.is_preamble() && !token.joins())
                    .count();
                return after_comma.filter(|_| !verb_first).or(Some(at - lead));
            }
        }
        None
    }

    /// Adds the readings "Bob, go north" and "go north, Bob".
    pub fn address(&mut self, start: usize, end: usize, settled: bool) {
        let verb_first = self.parser.language.grammar.syntax().verb == VerbPlace::First;
        let comma = self.work.tokens.ready[start..end]
            .iter()
            .rposition(|token| token.is(Class::Comma) && !token.has(Token::QUOTED));
        if (!settled
            || (!verb_first
                && (comma.is_some()
                    || self.token(end).is_some_and(|token| token.is(Class::Comma)))))
            && let Some(order) = self.after_names(start)
            && (!settled || self.work.tokens.ready[order - 1].is(Class::Comma))
        {
            // The orders run on until a sentence is addressed to someone else.
            let mut stop = self.sentence_end(order);
            while let next = self.skip_padding(stop)
                && self.token(next).is_some()
                && !self.is_addressed(next)
            {
                stop = self.sentence_end(next);
            }
            let sure = self.work.tokens.ready[order - 1].is(Class::Comma)
                && self.found().iter().all(|reading| reading.tentative);
            // Names before a comma are likelier to be called than to start a list.
            let strain = u8::from(self.work.tokens.ready[order - 1].is(Class::Comma));
            self.readings.list[self.first..]
                .iter_mut()
                .for_each(|reading| reading.cost += 2 * strain);
            self.add_order(start..order, order..stop, stop, !sure);
        }
        if let Some(comma) = comma.filter(|_| self.work.tokens.ready[start].starts_command()) {
            self.add_order(start + comma..end, start..start + comma, end, true);
        } else if !verb_first && self.token(end).is_some_and(|token| token.is(Class::Comma)) {
            // A verb at the end has ended the clause, and names with no verb can be no other.
            let stop = self.sentence_end(end);
            if !self.work.tokens.ready[end..stop].iter().any(Token::starts_command) {
                self.add_order(end..stop, start..end, stop, true);
            }
        }
    }

    fn is_addressed(&mut self, start: usize) -> bool {
        !self.work.tokens.ready[start].starts_command()
            && self
                .after_names(start)
                .is_some_and(|order| self.work.tokens.ready[order - 1].is(Class::Comma))
    }

    #[inline(never)]
    fn add_order(
        &mut self,
        names: std::ops::Range<usize>,
        order: std::ops::Range<usize>,
        end: usize,
        tentative: bool,
    ) {
        let Some((sense, who, what)) = self.parser.frames.vocative else { return };
        let (end, tokens, said) =
            (self.offset_after(end), &self.work.tokens.ready, &mut self.readings.said);
        if let Ok((addressees, _)) = phrases::read(self.parser, &tokens[names], Mode::Strict, said)
        {
            let order = said.push(Phrase {
                span: text_span(&tokens[order]),
                nouns: Span::default(),
                is_text: true,
            });
            let phrases = [(who, addressees), (what, order)].into_iter().collect();
            self.readings.list.push(Reading {
                verb: Verb { sense, ..Verb::default() },
                phrases,
                cost: 1,
                tentative,
                end,
                ..Reading::default()
            });
        }
    }
}
