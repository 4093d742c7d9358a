//! The words of finished text, for whatever changes them one by one.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use unicode_normalization::char::is_combining_mark;

/// Splits text into words and what lies between them. Where no spaces are written, a change of
/// script ends a word.
pub fn words_of(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let script = |letter: char| match letter {
        '\u{3041}'..='\u{309f}' => 1,
        '\u{30a1}'..='\u{30fa}' | 'ー' => 2,
        '\u{3400}'..='\u{9fff}' | '々' => 3,
        _ if letter.is_alphanumeric() || is_combining_mark(letter) => 4,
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

/// Random numbers that depend on a seed and on a word in any letter case, and on no platform.
pub struct Dice(Pcg32);

impl Dice {
    /// The dice of a word.
    pub fn new(seed: u64, word: &str) -> Self {
        let mut bytes = smallvec::SmallVec::<[u8; 48]>::from_slice(&seed.to_le_bytes());
        if word.is_ascii() {
            bytes.extend(word.bytes().map(|byte| byte.to_ascii_lowercase()));
        } else {
            bytes.extend(word.chars().flat_map(char::to_lowercase).collect::<String>().bytes());
        }
        Self(Pcg32::seed_from_u64(crc32fast::hash(&bytes).into()))
    }

    /// The next number below `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }
}
