//! Pronouns that lean on the verb, as in "dáselo", "donne-la-lui" and "je la prends". Each is tried
//! as the phrases that it can stand for, and the first choice that fits a frame is taken.

use arrayvec::ArrayVec;
use smallvec::SmallVec;
use wordglass_core::Span;
use wordglass_core::language::Class;

use super::fitting::Fitter;
use super::tokens::Token;
use super::vocabulary::{Vocabulary, WordId};

/// The most clitics on one side of a verb.
const CLITICS: usize = 2;

/// A word taken apart into a verb and the clitics that are written onto it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fused {
    pub verb: WordId,
    /// Positions in [`Vocabulary::endings`] counted from one, last clitic first.
    clitics: [u8; CLITICS],
}

/// Where a clitic was typed, and what it can stand for.
type Clitic<'a> = (Span, &'a [Vec<WordId>]);
type Clitics<'a> = ArrayVec<Clitic<'a>, { 2 * CLITICS }>;

impl Vocabulary {
    /// The word need not be unknown: "tomate" is both a fruit and "toma" with "te".
    #[inline]
    pub fn take_apart(&self, folded: &str) -> Fused {
        let fuses = !self.endings.is_empty();
        fuses.then(|| self.strip(folded, Fused::default(), 0)).flatten().unwrap_or_default()
    }

    fn strip(&self, folded: &str, mut fused: Fused, depth: usize) -> Option<Fused> {
        (1..=u8::MAX).zip(&self.endings).find_map(|(number, (ending, _))| {
            let stem = folded.strip_suffix(ending.as_str())?;
            (*fused.clitics.get_mut(depth)?, fused.verb) = (number, self.find(stem));
            let is_verb = !self[fused.verb].verbs.is_empty();
            if is_verb { Some(fused) } else { self.strip(stem, fused, depth + 1) }
        })
    }
}

impl<'a> Fitter<'a> {
    /// Fits the frames of a verb to the tokens after it, with its clitics written out in front.
    #[inline]
    pub fn lean(&mut self, before: &[Token], token: &Token, body: &[Token], negated: bool) {
        match self.parser.vocabulary.has_clitics {
            true => self.write_out(before, token, body, negated),
            false => self.frames(token, body, negated),
        }
    }

    #[inline(never)]
    fn write_out(&mut self, before: &[Token], token: &Token, body: &[Token], negated: bool) {
        let vocabulary = &self.parser.vocabulary;
        let leaning = before.iter().rev().take(CLITICS).take_while(|t| t.has(Token::PROCLITIC));
        let proclitics: Clitics<'a> =
            leaning.map(|token| (token.span, &vocabulary[token.word].proclitic[..])).collect();

        let loose = if vocabulary.endings.is_empty() { loose_enclitics(body) } else { 0 };
        let mut clitics = proclitics.clone();
        clitics.extend(body[..loose].iter().map(|t| (t.span, &vocabulary[t.word].enclitic[..])));
        if !self.expand(&clitics, &[], token, &body[loose..], negated) && loose > 0 {
            self.expand(&proclitics, &[], token, body, negated);
        }

        if token.fused.verb != 0 {
            let (mut clitics, mut stem) = (proclitics, token.span);
            for &number in token.fused.clitics.iter().filter(|&&number| number > 0) {
                let (ending, word) = &vocabulary.endings[usize::from(number) - 1];
                let mut letters = self.readings.said.typed(stem).char_indices();
                let cut = letters.nth_back(ending.chars().count() - 1).map_or(0, |found| found.0);
                let span = Span { start: stem.start + cut as u32, ..stem };
                clitics.push((span, &vocabulary[*word].enclitic));
                stem.end = span.start;
            }
            self.expand(&clitics, &[], &Token { word: token.fused.verb, ..*token }, body, negated);
        }
    }

    /// Tells whether any choice for the clitics gave a reading.
    fn expand(
        &mut self,
        clitics: &[Clitic<'_>],
        written: &[Token],
        verb: &Token,
        body: &[Token],
        negated: bool,
    ) -> bool {
        let Some((&(span, choices), rest)) = clitics.split_first() else {
            let (found, mut whole) = (self.readings.list.len(), SmallVec::<[Token; 24]>::new());
            if !written.is_empty() {
                whole.extend(written.iter().chain(body).copied());
            }
            self.frames(verb, if written.is_empty() { body } else { &whole }, negated);
            return self.readings.list.len() > found;
        };
        choices.iter().any(|words| {
            let mut written = SmallVec::<[Token; 8]>::from_slice(written);
            written.extend(words.iter().map(|&word| {
                let classes = self.parser.vocabulary[word].classes | Token::EXPANDED;
                Token { span, word, classes, ..Token::default() }
            }));
            self.expand(rest, &written, verb, body, negated)
        })
    }

    /// Whether a token that stands for a clitic can be a phrase. It is then the whole phrase.
    pub fn is_pronoun(&self, token: &Token) -> bool {
        let agrees = self.parser.vocabulary[token.word].anaphor != Default::default();
        agrees || token.is(Class::Me) || token.is(Class::You)
    }
}

/// How many tokens after a verb are clitics. In "prends la pomme", "la" is none.
fn loose_enclitics(body: &[Token]) -> usize {
    let leans = |&at: &usize| {
        let could_lead = body[at].is(Class::Article) || body[at].has(Token::MARKER);
        let leads_nothing = body
            .get(at + 1)
            .is_none_or(|next| next.has(Token::ENCLITIC | Token::MARKER) || next.is_padding());
        body[at].has(Token::ENCLITIC) && (!could_lead || leads_nothing)
    };
    (0..body.len().min(CLITICS)).take_while(leans).count()
}
