//! What is left of spoken words once they have reached the listener. The filters have decided how
//! much; the words exist only here.

use wordglass_core::language::{Dice, words_of};
use wordglass_core::message::{Rewording, Speech};

const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '»', '「', '」'];

/// The state of one percept whose words are being changed.
#[derive(Clone, Copy, Default)]
pub struct Ear<'a> {
    pub speech: Option<&'a Speech>,
    /// What changes the author's own words, spoken or not.
    pub prose: Option<&'a Rewording>,
    /// Whether a quotation is open.
    pub quoted: bool,
}

impl Ear<'_> {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.speech.is_none() && self.prose.is_none()
    }

    /// Writes an author's text, in which quotation marks enclose what is spoken.
    pub fn prose(&mut self, text: &str, out: &mut String) {
        for part in text.split_inclusive(QUOTES) {
            let (words, start) = (part.trim_end_matches(QUOTES), out.len());
            match self.prose {
                Some(rewording) => {
                    words_of(words).for_each(|piece| write(piece, Some(rewording), out))
                }
                None => out.push_str(words),
            }
            if self.quoted {
                self.hear(start, out);
            }
            out.push_str(&part[words.len()..]);
            self.quoted ^= words.len() < part.len();
        }
    }

    /// Replaces the text from `start` on with what is heard of it. Tells whether that differs.
    pub fn hear(&self, start: usize, out: &mut String) -> bool {
        let changes = |speech: &&Speech| speech.caught < 100 || speech.rewording.is_some();
        let Some(speech) = self.speech.filter(changes) else { return false };
        let (said, mut gap, mut joined) = (out.split_off(start), false, false);
        let mut dice = Dice::new(speech.seed, &said);
        for piece in words_of(&said) {
            let lost = if piece.1 && !std::mem::take(&mut joined) {
                dice.below(100) >= speech.caught.into()
            } else {
                gap || speech.caught == 0
            };
            match lost {
                // A run of lost words is one gap, so that not even their number gets through.
                true if !gap => out.push('…'),
                true => {}
                false => {
                    out.extend((gap && said.contains(' ')).then_some(' '));
                    write(piece, speech.rewording.as_ref(), out);
                }
            }
            // An apostrophe ties a word to the one before it.
            (gap, joined) = (lost, matches!(piece.0, "'" | "’"));
        }
        true
    }
}

fn write((piece, is_word): (&str, bool), rewording: Option<&Rewording>, out: &mut String) {
    match rewording.filter(|_| is_word) {
        Some(Rewording { by, key }) => by.reword(piece, *key, out),
        None => out.push_str(piece),
    }
}
