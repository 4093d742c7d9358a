//! Where words start and end, in languages with spaces and in those without.

use wordglass_core::Span;
use wordglass_core::language::{Grammar, is_letter};

use super::tokens::Source;

/// The most characters of one word where no spaces are written, those that fold to nothing included.
const LONGEST: usize = 256;

/// The next word or punctuation mark, in a language with spaces.
#[inline]
pub fn next_spaced(grammar: &Grammar, text: &str, from: usize) -> Option<Span> {
    let bytes = text.as_bytes();
    let start = from + usize::from(*bytes.get(from)? == b' ');
    let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let is_plain = start < end && matches!(bytes.get(end), None | Some(b' '));
    if is_plain { Some(Span::new(start, end)) } else { next_marked(grammar, text, from) }
}

/// The same, where there may be more than plain letters between two spaces.
#[inline(never)]
fn next_marked(grammar: &Grammar, text: &str, from: usize) -> Option<Span> {
    let starts =
        |at: usize, test: &dyn Fn(char) -> bool| text[at..].chars().next().is_some_and(test);
    let is_digit = |c: char| c.is_ascii_digit();
    let mut start = from;
    let first = loop {
        let character = text[start..].chars().next()?;
        let after = start + character.len_utf8();
        let after_letter = || text[..start].chars().next_back().is_some_and(is_letter);
        let separates = match character {
            '-' => after_letter() || !starts(after, &is_digit),
            '\'' | '’' | '‘' => !(after_letter() && starts(after, &is_letter)),
            _ => character == '_' || character.is_whitespace(),
        };
        if !separates {
            break character;
        }
        start = after;
    };
    let mut end = start + first.len_utf8();
    // The dots of a path or a file name are no full stops.
    if let Some(dots) = ["./", "../", ".wgsave"]
        .iter()
        .find(|dots| first == '.' && text[start..].starts_with(**dots))
    {
        return Some(Span::new(start, start + dots.len()));
    }
    if !is_letter(first) && !matches!(first, '-' | '\'' | '’' | '‘') {
        return Some(Span::new(start, end));
    }
    let clitics = || grammar.syntax().clitics.iter();
    while let Some(character) = text[end..].chars().next() {
        let after = end + character.len_utf8();
        match character {
            _ if is_letter(character) => {}
            '.' if text[..end].ends_with(is_digit) && starts(after, &is_digit) => {}
            '\'' | '’'
                if clitics().any(|clitic| {
                    clitic
                        .strip_suffix('\'')
                        .is_some_and(|word| word.eq_ignore_ascii_case(&text[start..end]))
                }) =>
            {
                return Some(Span::new(start, after));
            }
            '\'' | '’' if starts(after, &is_letter) => {
                let ending = text[after..].split(|c| !is_letter(c)).next().unwrap_or_default();
                if clitics().any(|clitic| {
                    clitic.strip_prefix('\'').is_some_and(|word| word.eq_ignore_ascii_case(ending))
                }) {
                    break;
                }
            }
            _ => break,
        }
        end = after;
    }
    Some(Span::new(start, end))
}

/// Takes the known word that, with the word after it, covers the most. Letters that start no
/// known word run together as one unknown word.
#[inline(never)]
pub fn next_unspaced(source: Source<'_>, from: usize, folded: &mut String) -> Option<Span> {
    let text = source.text;
    let start = text.len() - text[from..].trim_start().len();
    let first = text[start..].chars().next()?;
    // A word in a Western alphabet is whole, accents and all.
    let is_western = |letter: char| letter.is_alphanumeric() && letter < '\u{530}';
    if is_western(first) {
        let run = text[start..].len() - text[start..].trim_start_matches(is_western).len();
        let known = known_ends(source, start, folded).last().copied().unwrap_or(0);
        return Some(Span::new(start, known.max(start + run)));
    }
    let ends = known_ends(source, start, folded);
    let best = ends
        .iter()
        .max_by_key(|&&end| known_ends(source, end, folded).last().copied().unwrap_or(end));
    let end = best.copied().unwrap_or_else(|| {
        let mut later = text[start..]
            .char_indices()
            .skip(1)
            .map(|(offset, character)| (start + offset, character));
        let next = later.find(|&(at, character)| {
            !character.is_alphabetic() || !known_ends(source, at, folded).is_empty()
        });
        next.map_or(text.len(), |(at, _)| at)
    });
    Some(Span::new(start, end))
}

fn known_ends(
    source: Source<'_>,
    start: usize,
    folded: &mut String,
) -> smallvec::SmallVec<[usize; 8]> {
    folded.clear();
    let mut ends = smallvec::SmallVec::new();
    for (offset, character) in source.text[start..].char_indices().take(LONGEST) {
        source.grammar.fold_into(character, folded);
        if !source.vocabulary.may_start(folded) {
            break;
        }
        let word = source.vocabulary.find(folded);
        // A particle has one spelling, so a letter that only folds to it is part of a longer word.
        let is_folded_particle = offset == 0
            && !folded.starts_with(character)
            && character.is_alphabetic()
            && source.vocabulary[word].lexemes.is_empty();
        if word != 0 && !is_folded_particle {
            ends.push(start + offset + character.len_utf8());
        }
    }
    ends
}
