//! The words of finished text, for whatever changes them one by one.

use unicode_normalization::char::is_combining_mark;

/// Whether it can be part of a word: a letter, a digit, or a mark that Unicode joins to no letter.
#[inline]
pub fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || (!character.is_ascii() && is_combining_mark(character))
}

/// Splits text into words and what lies between them. Where no spaces are written, a change of
/// script ends a word.
pub fn words_of(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let script = |letter: char| match letter {
        '\u{3041}'..='\u{309f}' => 1,
        '\u{30a1}'..='\u{30fa}' | 'ー' => 2,
        '\u{3400}'..='\u{9fff}' | '々' => 3,
        _ if is_letter(letter) => 4,
        _ => 0,
    };
    let mut rest = text;
    std::iter::from_fn(move || {
        let sort = script(rest.chars().next()?);
        let end = rest.find(|letter| script(letter) != sort).unwrap_or(rest.len());
        let piece;
        (piece, rest) = rest.split_at(end);
        Some((piece, sort != 0))
    })
}

/// Appends `word`, with a capital if `model` starts with one.
pub fn write_like(model: &str, word: &str, out: &mut String) {
    let mut letters = word.chars();
    if model.starts_with(char::is_uppercase) {
        out.extend(letters.next().into_iter().flat_map(char::to_uppercase));
    }
    out.push_str(letters.as_str());
}
