//! Reads tokens as a list of nouns, with their quantities, places and owners.

use arrayvec::ArrayVec;
use wordglass_core::Span;
use wordglass_core::language::{Class, Features, VerbPlace, WordClass};
use wordglass_core::limits::QUALIFIERS;
use wordglass_core::message::{Link, Noun, Phrase, PhraseId, Pronoun, Quantity, Term, Utterance};

use super::Parser;
use super::tokens::Token;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// By the grammar of noun phrases.
    Strict,
    /// As an answer, in which "not" excepts and a figure picks an option.
    Answer,
    /// As one name, in which function words may be padding: "the key to the cellar".
    Literal,
}

/// Why tokens are no phrase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Misfit {
    Grammar,
    TooDeep,
}

pub fn span_of(tokens: &[Token]) -> Span {
    tokens.iter().map(|token| token.span).reduce(Span::join).unwrap_or_default()
}

/// Adds a phrase to the utterance. Gives it with its cost: a qualifier strains a reading.
pub fn read(
    parser: &Parser,
    tokens: &[Token],
    mode: Mode,
    said: &mut Utterance,
) -> Result<(PhraseId, u8), Misfit> {
    let (nouns, terms) = (said.nouns.len(), said.terms.len());
    let mut reader = PhraseReader {
        parser,
        said,
        mode,
        first: nouns,
        item: ArrayVec::new(),
        at: 0,
        excepted: false,
        article: Features::default(),
        cost: 0,
    };
    reader.item.push(Noun::default());
    let result = (0..tokens.len())
        .try_for_each(|index| reader.token(tokens, index))
        .and_then(|()| reader.finish_item());
    let cost = reader.cost;
    if result.is_ok() && said.nouns.len() > nouns {
        return Ok((
            said.push(Phrase {
                span: span_of(tokens),
                nouns: Span::new(nouns, said.nouns.len()),
                is_text: false,
            }),
            cost,
        ));
    }
    said.nouns.truncate(nouns);
    said.terms.truncate(terms);
    Err(result.err().unwrap_or(Misfit::Grammar))
}

/// The number that a token is, in words or in figures. One too large to count is the largest.
pub fn number(parser: &Parser, token: &Token, said: &Utterance) -> Option<u32> {
    let figures = said.typed(token.span);
    let in_figures = || {
        (!figures.is_empty() && figures.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| figures.parse().unwrap_or(u32::MAX))
    };
    parser.vocabulary[token.word].number.or_else(in_figures)
}

struct PhraseReader<'a> {
    parser: &'a Parser,
    said: &'a mut Utterance,
    mode: Mode,
    /// The first of its nouns that a later "not" could still except.
    first: usize,
    /// A noun and its qualifiers.
    item: ArrayVec<Noun, { QUALIFIERS + 1 }>,
    /// The one that is being read.
    at: usize,
    excepted: bool,
    /// What the article of the current noun shows.
    article: Features,
    cost: u8,
}

impl PhraseReader<'_> {
    #[inline]
    fn token(&mut self, tokens: &[Token], index: usize) -> Result<(), Misfit> {
        let (token, rest) = (&tokens[index], &tokens[index + 1..]);
        let word = &self.parser.vocabulary[token.word];
        let grammatical = token.classes & (u64::from(u32::MAX) | Token::MARKER) != 0;
        if self.mode == Mode::Literal {
            self.term(token, grammatical);
            // No name ends in a preposition.
            let dangles = rest.is_empty()
                && token.has(Token::MARKER)
                && self.parser.language.grammar.syntax().spaces;
            return if dangles { Err(Misfit::Grammar) } else { Ok(()) };
        }
        let head_last = self.parser.language.grammar.syntax().verb == VerbPlace::Last;
        let opening = !self.is_described();
        let ends = rest
            .iter()
            .find(|next| !next.is(Class::Filler))
            .is_none_or(|next| self.separates(next) || next.is(Class::All));
        let number = number(self.parser, token, self.said);
        match () {
            () if token.is(Class::Quote) => {}
            () if token.is(Class::Personal)
                && !self.is_filled()
                && self.at == 0
                && !rest.is_empty() => {}
            () if token.is(Class::Mine) && self.mode == Mode::Answer && tokens.len() == 1 => {
                self.owned_by(token, Pronoun::Speaker)?
            }
            () if token.is(Class::Comma) && self.is_between_adjectives(tokens, index) => {}
            () if token.joins() => self.finish_item()?,
            () if self.excepts_backwards(token, rest) => {
                self.finish_item()?;
                let read = std::mem::replace(&mut self.first, self.said.nouns.len());
                self.said.nouns[read..]
                    .iter_mut()
                    .for_each(|noun| noun.excepted = noun.qualifies.is_none());
            }
            () if token.is(Class::Except) && rest.is_empty() => return Err(Misfit::Grammar),
            () if token.is(Class::Except)
                || (token.is(Class::Negation) && (opening || self.mode == Mode::Answer)) =>
            {
                self.finish_item()?;
                self.excepted = true;
            }
            () if token.is(Class::Negation) => {}
            () if token.is(Class::Of)
                && opening
                && self.item[self.at].quantity != Quantity::The => {}
            () if token.is(Class::Genitive)
                && !(token.is(Class::Prop) && ends)
                && self.is_filled() =>
            {
                self.qualify_next(Link::Owner)?
            }
            // In "la de latón", the article stands for the noun.
            () if (self.is_filled()
                || (index > 0 && tokens[index - 1].is(Class::Article) && !head_last))
                && let Some(link) = link(token) =>
            {
                if head_last { self.qualify_next(link) } else { self.start_qualifier(link) }?;
            }
            () if opening
                && !ends
                && let Some(pronoun) = possessive(token, word.possessive) =>
            {
                self.owned_by(token, pronoun)?;
            }
            () if opening
                && ((ends && !self.leads_name(rest)) || !token.is(Class::Article))
                && let Some(pronoun) = pronoun(token, word.anaphor) =>
            {
                self.cover(token).pronoun = Some(pronoun);
            }
            () if opening && token.is(Class::Article) => self.article = word.cases,
            () if token.is(Class::Prop)
                && (number.is_none()
                    || !opening
                    || (index > 0 && !self.separates(&tokens[index - 1]))) =>
            {
                self.term(token, true);
                if token.is(Class::All) && self.item[self.at].quantity == Quantity::The {
                    self.item[self.at].quantity = Quantity::All;
                }
            }
            () if token.is(Class::Both) && rest.iter().any(|next| next.is(Class::And)) => {}
            () if token.is(Class::All)
                && matches!(self.item[self.at].quantity, Quantity::Count(_)) => {}
            () if token.is(Class::All) || token.is(Class::Both) => {
                self.cover(token).quantity = Quantity::All
            }
            () if opening && token.is(Class::Any) => {
                self.cover(token).quantity = Quantity::Count(1)
            }
            () if let Some(quantity) = position(token, word.ordinal).filter(|_| opening) => {
                self.term(token, true);
                self.item[self.at].quantity = quantity;
            }
            () if let Some(number) = number.filter(|_| opening || head_last) => {
                let picks = self.mode == Mode::Answer
                    && rest.is_empty()
                    && if index == 0 {
                        word.number.is_none()
                    } else {
                        tokens[index - 1].is(Class::Prop)
                    };
                self.term(token, true);
                self.item[self.at].quantity = if picks {
                    Quantity::Nth(number.saturating_sub(1))
                } else {
                    Quantity::Count(number)
                };
            }
            () if token.is(Class::Filler) => self.term(token, true),
            () if self.item[self.at].pronoun.is_some() => return Err(Misfit::Grammar),
            () if token.has(Token::MARKER) || token.is(Class::Article) || link(token).is_some() => {
                return Err(Misfit::Grammar);
            }
            () => self.term(token, false),
        }
        Ok(())
    }

    /// Whether an article before these tokens starts a name that lacks its noun.
    fn leads_name(&self, rest: &[Token]) -> bool {
        self.parser.language.grammar.syntax().noun_first && rest.first().and_then(link).is_some()
    }

    /// "La roja no" and "赤じゃないほう" except what has been read, and not what follows.
    fn excepts_backwards(&self, token: &Token, rest: &[Token]) -> bool {
        let head_last = self.parser.language.grammar.syntax().verb == VerbPlace::Last;
        token.is(Class::Negation)
            && self.mode == Mode::Answer
            && self.is_described()
            && (head_last || rest.is_empty())
    }

    fn separates(&self, token: &Token) -> bool {
        token.joins()
            || token.is(Class::Except)
            || token.has(Token::MARKER)
            || link(token).is_some()
    }

    /// "The big, red one" is one thing, and "the brass, gold and small keys" are three.
    fn is_between_adjectives(&self, tokens: &[Token], index: usize) -> bool {
        let Parser { vocabulary, language, .. } = self.parser;
        let only = |token: &Token, class| {
            let words = &vocabulary[token.word].lexemes;
            !words.is_empty() && words.iter().all(|&word| language.lexicon[word].class == class)
        };
        let rest = &tokens[index + 1..tokens.len().min(index + 8)];
        let head =
            rest.iter().find(|token| !token.is(Class::Comma) && !only(token, WordClass::Adjective));
        index > 0
            && only(&tokens[index - 1], WordClass::Adjective)
            && rest.first().is_some_and(|next| only(next, WordClass::Adjective))
            && head.is_some_and(|head| !head.joins())
    }

    /// Whether the current noun has a word that must match.
    fn is_described(&self) -> bool {
        let noun = &self.item[self.at];
        noun.pronoun.is_some() || self.said.has_words(noun)
    }

    fn is_filled(&self) -> bool {
        let noun = &self.item[self.at];
        !noun.terms.is_empty() || noun.pronoun.is_some() || noun.quantity != Quantity::The
    }

    fn cover(&mut self, token: &Token) -> &mut Noun {
        let noun = &mut self.item[self.at];
        noun.span = if noun.span.is_empty() { token.span } else { noun.span.join(token.span) };
        noun
    }

    fn term(&mut self, token: &Token, optional: bool) {
        let (word, next) = (&self.parser.vocabulary[token.word], self.said.terms.len());
        // Where singular and plural are spelt alike, an article that fits no singular decides.
        let agrees = |&lexeme: &_| {
            self.parser.language.lexicon[lexeme].features.meets(self.article & Features::GENDERS)
        };
        let plural = word.plural
            && (!word.singular
                || (self.article.has(Features::PLURAL) && !word.lexemes.iter().any(agrees)));
        let noun = if optional && token.is(Class::Filler) && self.is_filled() {
            &mut self.item[self.at]
        } else {
            self.cover(token)
        };
        noun.terms = Span::new(
            if noun.terms.is_empty() { next } else { noun.terms.start as usize },
            next + 1,
        );
        self.said.terms.push(Term {
            span: token.span,
            lexemes: smallvec::SmallVec::from_slice(&word.lexemes),
            concepts: Default::default(),
            borrowed: 0,
            adjectival: 0,
            plural,
            optional,
            doubtful: token.has(Token::DOUBTFUL),
        });
    }

    fn owned_by(&mut self, token: &Token, pronoun: Pronoun) -> Result<(), Misfit> {
        let owner = Noun {
            span: token.span,
            pronoun: Some(pronoun),
            qualifies: Some(Link::Owner),
            ..Noun::default()
        };
        self.item.try_push(owner).map_err(|_| Misfit::TooDeep)
    }

    /// What follows is the place or owner of what has been read.
    fn start_qualifier(&mut self, link: Link) -> Result<(), Misfit> {
        self.cost = 1;
        self.item
            .try_push(Noun { qualifies: Some(link), ..Noun::default() })
            .map_err(|_| Misfit::TooDeep)?;
        self.at = self.item.len() - 1;
        Ok(())
    }

    /// What has been read is the place or owner of what follows.
    fn qualify_next(&mut self, link: Link) -> Result<(), Misfit> {
        let read = &mut self.item[self.at];
        let head = Noun {
            qualifies: read.qualifies.replace(link),
            quantity: std::mem::take(&mut read.quantity),
            ..Noun::default()
        };
        self.item.try_insert(self.at, head).map_err(|_| Misfit::TooDeep)
    }

    fn finish_item(&mut self) -> Result<(), Misfit> {
        let (noun, alone) = (self.item[self.at], self.item.len() == 1);
        let mere_padding = !self.is_described() && noun.quantity == Quantity::The && alone;
        if !(self.is_filled() || alone || (self.mode == Mode::Answer && self.at == 0)) {
            return Err(Misfit::Grammar);
        }
        if !mere_padding {
            self.item[0].excepted = self.excepted;
            self.said.nouns.extend_from_slice(&self.item);
        }
        self.item.clear();
        self.item.push(Noun::default());
        (self.at, self.article) = (0, Features::default());
        Ok(())
    }
}

fn link(token: &Token) -> Option<Link> {
    let links = [(Class::Place, Link::Place), (Class::Near, Link::Near), (Class::Of, Link::Owner)];
    links.into_iter().find(|pair| token.is(pair.0)).map(|pair| pair.1)
}

fn pronoun(token: &Token, agrees: Features) -> Option<Pronoun> {
    let fixed = [
        (Class::Me, Pronoun::Speaker),
        (Class::You, Pronoun::Addressee),
        (Class::Everyone, Pronoun::Everyone),
    ];
    let fixed = fixed.into_iter().find(|pair| token.is(pair.0)).map(|pair| pair.1);
    fixed.or((agrees != Features::default()).then_some(Pronoun::Agreeing(agrees)))
}

fn possessive(token: &Token, agrees: Features) -> Option<Pronoun> {
    let fixed = [(Class::My, Pronoun::Speaker), (Class::Your, Pronoun::Addressee)];
    let fixed = fixed.into_iter().find(|pair| token.is(pair.0)).map(|pair| pair.1);
    fixed.or((agrees != Features::default()).then_some(Pronoun::Agreeing(agrees)))
}

fn position(token: &Token, ordinal: Option<u32>) -> Option<Quantity> {
    let named = [(Class::Last, Quantity::Last), (Class::Other, Quantity::Other)];
    ordinal
        .map(Quantity::Nth)
        .or(named.into_iter().find(|pair| token.is(pair.0)).map(|pair| pair.1))
}
