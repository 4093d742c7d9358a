//! Splits text into words, and folds fixed phrases as it goes. It reads no further than it is
//! asked to, so a chain of a thousand commands is not split a thousand times.

use std::collections::VecDeque;

use wordglass_core::Span;
use wordglass_core::language::{Class, Grammar};

use super::boundaries::{next_spaced, next_unspaced};
use super::clitics::Fused;
use super::vocabulary::{Rewrite, VerbForm, Vocabulary, WordId};

#[derive(Clone, Copy, Debug, Default)]
pub struct Token {
    pub span: Span,
    pub word: WordId,
    pub classes: u64,
    pub fused: Fused,
}

/// The most tokens of padding that are kept in a row.
const PADDING: usize = 16;

const fn bits<const N: usize>(classes: [Class; N]) -> u64 {
    let (mut all, mut index) = (0, 0);
    while index < N {
        all |= 1 << classes[index] as u64;
        index += 1;
    }
    all
}

impl Token {
    /// It can lean on a verb that follows.
    pub const PROCLITIC: u64 = 1 << 52;
    /// It can lean on a verb that precedes.
    pub const ENCLITIC: u64 = 1 << 53;
    /// It stands for a clitic.
    pub const EXPANDED: u64 = 1 << 54;
    /// It is a form of a verb.
    pub const VERB: u64 = 1 << 56;
    /// It is a form of a verb that exists only where a thing offers it.
    pub const OFFERED: u64 = 1 << 55;
    /// It is a verb form that another clause follows.
    pub const LINKING: u64 = 1 << 57;
    /// It names a direction.
    pub const DIRECTION: u64 = 1 << 58;
    /// It marks a role in some pattern.
    pub const MARKER: u64 = 1 << 59;
    /// It stands between quotation marks.
    pub const QUOTED: u64 = 1 << 60;
    /// It may be the verb of the next clause.
    pub const DOUBTFUL: u64 = 1 << 61;
    /// A sentence rewrite starts with it.
    pub const OPENER: u64 = 1 << 62;

    #[inline]
    pub fn is(&self, class: Class) -> bool {
        self.has(1 << class as u64)
    }

    #[inline]
    pub fn has(&self, classes: u64) -> bool {
        self.classes & classes != 0
    }

    /// Whether it can be passed over between phrases.
    #[inline]
    pub fn is_padding(&self) -> bool {
        self.has(bits([Class::Filler, Class::Comma, Class::And, Class::Quote, Class::Negation]))
    }

    /// Whether it can be passed over before a verb.
    #[inline]
    pub fn is_preamble(&self) -> bool {
        self.is_padding() || self.has(bits([Class::Preamble]) | Self::PROCLITIC)
    }

    #[inline]
    pub fn ends_clause(&self) -> bool {
        self.has(bits([Class::Then, Class::Stop])) && !self.has(Self::QUOTED)
    }

    #[inline]
    pub fn joins(&self) -> bool {
        self.has(bits([Class::And, Class::Comma]))
    }

    /// The verbs that it can be a form of, with or without clitics.
    pub fn verbs<'v>(&self, vocabulary: &'v Vocabulary) -> impl Iterator<Item = &'v VerbForm> {
        vocabulary[self.word].verbs.iter().chain(&vocabulary[self.fused.verb].verbs)
    }

    #[inline]
    pub fn starts_command(&self) -> bool {
        self.has(Self::VERB | Self::DIRECTION)
    }
}

/// The tokens of a text so far.
#[derive(Default)]
pub struct Tokens {
    pub ready: Vec<Token>,
    /// Words that were looked ahead at, and are not yet folded.
    ahead: VecDeque<Token>,
    rest: Span,
    quoted: bool,
    folded: String,
}

/// What tokens are read from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub vocabulary: &'a Vocabulary,
    pub grammar: &'a Grammar,
    pub text: &'a str,
    /// The verbs that something offers where the actor stands.
    pub offered: &'a [wordglass_core::LexemeId],
}

/// Every token of a short text.
pub fn all(vocabulary: &Vocabulary, grammar: &Grammar, text: &str, span: Span) -> Vec<Token> {
    let mut tokens = Tokens::default();
    tokens.reset(span);
    tokens.get(Source { vocabulary, grammar, text, offered: &[] }, usize::MAX);
    tokens.ready
}

impl Tokens {
    pub fn reset(&mut self, span: Span) {
        self.ready.clear();
        self.ahead.clear();
        (self.rest, self.quoted) = (span, false);
    }

    /// Whether [`Self::ready`] holds them all.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.rest.is_empty() && self.ahead.is_empty()
    }

    #[inline(never)]
    pub fn get(&mut self, source: Source<'_>, index: usize) -> Option<Token> {
        while self.ready.len() <= index {
            self.fold_next(source)?;
        }
        Some(self.ready[index])
    }

    fn fold_next(&mut self, source: Source<'_>) -> Option<()> {
        let first = self.ahead.pop_front().or_else(|| self.scan(source))?;
        let rewrite = self.rewrite(source, first.word);
        let (used, words) = rewrite
            .map_or((0, std::slice::from_ref(&first.word)), |found| (found.0.len(), &found.1));
        let taken = (0..used).filter_map(|_| self.ahead.pop_front());
        let span = taken.fold(first.span, |span, token| span.join(token.span));
        for &word in words {
            let fused = if rewrite.is_none() { first.fused } else { Fused::default() };
            let as_verb = source.vocabulary[fused.verb].classes & (Token::VERB | Token::OFFERED);
            let mut token =
                Token { span, word, classes: source.vocabulary[word].classes | as_verb, fused };
            let inside = self.quoted;
            self.quoted ^= token.is(Class::Quote);
            token.classes |= if inside { Token::QUOTED } else { 0 };
            if token.has(Token::OFFERED) {
                let is_offered = token
                    .verbs(source.vocabulary)
                    .any(|verb| source.offered.contains(&verb.lexeme));
                token.classes |= if is_offered { Token::VERB } else { 0 };
            }
            // A long run of padding says no more than a short one, and would be slow to search.
            let run =
                self.ready.iter().rev().take(PADDING).take_while(|earlier| earlier.is_preamble());
            if token.is_preamble()
                && run.count() == PADDING
                && let Some(last) = self.ready.last_mut()
                && (last.is(Class::Negation) || !token.is(Class::Negation))
            {
                last.span = last.span.join(span);
            } else {
                self.ready.push(token);
            }
        }
        Some(())
    }

    /// The longest phrase that starts with `first` and goes on as the text does.
    #[inline]
    fn rewrite<'a>(&mut self, source: Source<'a>, first: WordId) -> Option<&'a Rewrite> {
        let rewrites = &source.vocabulary[first].rewrites;
        let second = rewrites.first().and_then(|_| self.peek(source, 0));
        rewrites.iter().find(|(rest, _)| {
            rest.first().is_none_or(|&word| Some(word) == second)
                && rest
                    .iter()
                    .enumerate()
                    .skip(1)
                    .all(|(at, &word)| self.peek(source, at) == Some(word))
        })
    }

    fn peek(&mut self, source: Source<'_>, index: usize) -> Option<WordId> {
        while self.ahead.len() <= index {
            let token = self.scan(source)?;
            self.ahead.push_back(token);
        }
        Some(self.ahead[index].word)
    }

    fn scan(&mut self, source: Source<'_>) -> Option<Token> {
        let text = &source.text[..self.rest.end as usize];
        let span = if source.grammar.syntax().spaces {
            next_spaced(source.grammar, text, self.rest.start as usize)?
        } else {
            next_unspaced(Source { text, ..source }, self.rest.start as usize, &mut self.folded)?
        };
        self.rest.start = span.end;
        let mut folded = &text[span.range()];
        if !folded.bytes().all(|byte| byte.is_ascii_lowercase()) {
            self.folded.clear();
            folded.chars().for_each(|letter| source.grammar.fold_into(letter, &mut self.folded));
            folded = &self.folded;
        }
        let (word, fused) = (source.vocabulary.find(folded), source.vocabulary.take_apart(folded));
        Some(Token { span, word, classes: 0, fused })
    }
}
