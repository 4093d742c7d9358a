//! Rewrites of whole clauses, such as "use {a} to {b}" into "{b} with {a}".

use std::ops::Range;

use arrayvec::ArrayVec;
use wordglass_core::language::{Class, Language};
use wordglass_core::source::{Fault, Faults, Located};

use super::frames::bit;
use super::tokens::Token;
use super::vocabulary::{Vocabulary, WordId};

const GAPS: usize = 4;

pub struct Sentence {
    from: Vec<Item>,
    /// The [`bit`] of each of its words, to rule it out quickly.
    pub needs: u64,
    /// The first that makes a command is used.
    pub to: Vec<Vec<Item>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Word(WordId),
    Gap(usize),
}

/// The tokens that each gap of a sentence stands for.
pub type Filling = ArrayVec<Range<usize>, GAPS>;

impl Sentence {
    /// A world's rewrites are tried before its bundles' and its locale's.
    pub fn all(language: &Language, vocabulary: &mut Vocabulary, faults: &mut Faults) -> Vec<Self> {
        let parsed = language
            .sentences
            .iter()
            .rev()
            .map(|(from, to)| Self::parse(language, vocabulary, from, to));
        parsed.filter_map(|sentence| faults.keep(sentence)).collect()
    }

    fn parse(
        language: &Language,
        vocabulary: &mut Vocabulary,
        from: &Located,
        to: &[Located],
    ) -> Result<Self, Fault> {
        let names: Vec<&str> = wordglass_core::language::Pattern::role_names(from).collect();
        let mut items = |text: &Located| {
            let mut items = Vec::new();
            for (index, piece) in text.split(['{', '}']).enumerate() {
                if index % 2 == 0 {
                    items.extend(
                        vocabulary.sequence(&language.grammar, piece).into_iter().map(Item::Word),
                    );
                } else {
                    let gap = names.iter().position(|name| *name == piece.trim());
                    items.push(Item::Gap(gap.ok_or_else(|| {
                        Fault::unknown(text.span, "gap", piece, names.iter().copied())
                    })?));
                }
            }
            Ok(items)
        };
        let mut sentence = Self {
            from: items(from)?,
            needs: 0,
            to: to.iter().map(&mut items).collect::<Result<_, Fault>>()?,
        };
        let adjacent =
            sentence.from.windows(2).any(|pair| matches!(pair, [Item::Gap(_), Item::Gap(_)]));
        let words = || {
            sentence
                .from
                .iter()
                .filter_map(|item| if let Item::Word(word) = item { Some(*word) } else { None })
        };
        let word = words().next();
        sentence.needs = words().fold(0, |all, word| all | bit(word));
        let cause =
            format!("a sentence needs a word, words between its gaps, and at most {GAPS} gaps");
        let word = word
            .filter(|_| !adjacent && names.len() <= GAPS)
            .ok_or_else(|| Fault::new(from.span, cause))?;
        vocabulary.mark(word, Token::OPENER);
        Ok(sentence)
    }

    /// Whether a replacement leaves out the gap that ends the sentence.
    pub fn drops_end(&self, replacement: &[Item]) -> bool {
        matches!(self.from.last(), Some(last @ Item::Gap(_)) if !replacement.contains(last))
    }

    /// Each gap takes as few tokens as it can, and at least one.
    pub fn fit(&self, tokens: &[Token]) -> Option<Filling> {
        let (mut filling, mut at) = (Filling::new(), 0);
        for (index, item) in self.from.iter().enumerate() {
            match (item, self.from.get(index + 1)) {
                (Item::Word(word), _) if tokens.get(at)?.word == *word => at += 1,
                (Item::Word(_), _) => return None,
                (Item::Gap(_), next) => {
                    let rest = tokens.get(at + 1..)?;
                    let length = match next {
                        Some(Item::Word(word)) => rest
                            .iter()
                            .position(|token| token.word == *word && !token.has(Token::QUOTED))?,
                        _ => rest.len(),
                    };
                    filling.push(at..at + 1 + length);
                    at += 1 + length;
                }
            }
        }
        tokens[at..].iter().all(Token::is_padding).then_some(filling)
    }
}

/// A replacement can end in "then" and a gap, which is then the next clause. Gives the replacement
/// without those, and the gap.
pub fn split_off_next<'a>(
    items: &'a [Item],
    vocabulary: &Vocabulary,
) -> (&'a [Item], Option<usize>) {
    match *items {
        [ref first @ .., Item::Word(word), Item::Gap(gap)]
            if vocabulary[word].classes >> Class::Then as u64 & 1 == 1 =>
        {
            (first, Some(gap))
        }
        _ => (items, None),
    }
}

/// Writes out a replacement. Its own words take the place of the clause's first.
pub fn write(
    items: &[Item],
    filling: &Filling,
    tokens: &[Token],
    vocabulary: &Vocabulary,
    out: &mut Vec<Token>,
) {
    for item in items {
        match *item {
            Item::Word(word) => out.push(Token {
                span: tokens[0].span,
                word,
                classes: vocabulary[word].classes
                    | if vocabulary[word].verbs.is_empty() { 0 } else { Token::VERB },
                ..Token::default()
            }),
            Item::Gap(gap) => out.extend(&tokens[filling[gap].clone()]),
        }
    }
}
