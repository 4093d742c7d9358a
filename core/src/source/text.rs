//! Text in the one form in which it is compared, however it was saved.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::Error;

/// Reads UTF-8, or whatever a byte order mark announces, with its accents [`composed`].
pub fn decode_text(name: &str, bytes: &[u8]) -> Result<String, Error> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no mark is often valid UTF-8, with a NUL beside each letter.
    if let Some(at) = text.find(if damaged { '\u{fffd}' } else { '\0' }) {
        let line = 1 + text[..at].matches('\n').count();
        let cause = if damaged { "this is not UTF-8" } else { "this holds a NUL character" };
        return Err(Error::new(format!("{name}:{line}: {cause}; save the file as UTF-8 text")));
    }
    // Lone carriage returns would make the whole file one line, and often one comment.
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
    Ok(composed(&text).into_owned())
}

/// The text with each letter and its accents as one character, where Unicode has one (NFC).
#[inline]
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        return text.into();
    }
    text.nfc().collect()
}

/// The whole lines that these bytes lie in, without the last line's end.
pub(super) fn lines_around(text: &str, at: Range<usize>) -> Range<usize> {
    let [start, end] = [at.start, at.end].map(|at| text.floor_char_boundary(at));
    let first = text[..start].rfind('\n').map_or(0, |before| before + 1);
    first..text[end..].find('\n').map_or(text.len(), |rest| end + rest)
}

/// What to do about a character that passes for ASCII, as word processors and web pages leave them.
pub(super) fn lookalike(character: char) -> Option<String> {
    let plain = match character {
        '‘' | '’' | '‚' | '“' | '”' | '„' | '«' | '»' => {
            "a straight quote".to_owned()
        }
        _ if character.is_ascii() => return None,
        _ if character.is_whitespace() => "a plain space".to_owned(),
        _ => format!(
            "`{}`",
            std::iter::once(character).nfkc().next().filter(char::is_ascii_punctuation)?
        ),
    };
    Some(format!("this has `{character}` (U+{:04X}) in place of {plain}", character as u32))
}
