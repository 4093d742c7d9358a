//! Text with its styles, laid out once and then turned into what each client wants.
//!
//! Styles are marked by control characters, and no word can hold one.

use serde_json::{Value, json};
use wordglass_views::{Format, Style};

const HEADING: char = '\u{1}';
const ASIDE: char = '\u{2}';
const NOTICE: char = '\u{3}';
const END: char = '\u{4}';
const NAME: char = '\u{5}';
const NAME_END: char = '\u{6}';

/// The format that a typesetter writes for the server.
pub struct Marked;

impl Format for Marked {
    fn open(style: Style, out: &mut String) {
        out.extend(match style {
            Style::Text => None,
            Style::Heading => Some(HEADING),
            Style::Aside => Some(ASIDE),
            Style::Notice => Some(NOTICE),
            Style::Name => Some(NAME),
        });
    }

    fn close(style: Style, out: &mut String) {
        out.extend(match style {
            Style::Text => None,
            Style::Name => Some(NAME_END),
            _ => Some(END),
        });
    }

    fn words(words: &str, out: &mut String) {
        // Every control character has one of these bytes, and few words have any.
        if words.bytes().any(|byte| matches!(byte, ..0x20 | 0x7f | 0xc2)) {
            out.extend(words.split(|letter: char| letter.is_control() && letter != '\n'));
        } else {
            out.push_str(words);
        }
    }
}

#[derive(Default)]
pub struct Styled {
    pub marked: String,
    /// For each name in turn, the line that a click on it sends.
    pub links: Vec<Option<String>>,
    /// The lines that answer the question that it asks.
    pub answers: Vec<String>,
    /// Whether the words are the server's, not the game's.
    pub from_server: bool,
}

impl Styled {
    pub fn plain(text: &str) -> Self {
        let mut styled = Self::default();
        Marked::words(text, &mut styled.marked);
        styled
    }

    /// Appends it for a terminal.
    pub fn write(&self, colour: bool, out: &mut String) {
        // Many MUD clients know no way to end one style but to reset them all.
        let mut around = "";
        for (words, mark) in self.runs() {
            out.push_str(words);
            match mark.filter(|_| colour) {
                Some(HEADING) => around = "\x1b[1m",
                Some(ASIDE | NOTICE) => around = "\x1b[33m",
                Some(END) => around = "",
                Some(NAME) => out.push_str("\x1b[36m"),
                _ => {}
            }
            if colour && mark.is_some_and(|mark| mark != NAME) {
                out.extend(["\x1b[0m", around]);
            }
        }
    }

    /// A flat list of spans, for the page.
    pub fn to_json(&self) -> Value {
        let (mut spans, mut links) = (Vec::new(), self.links.iter());
        let (mut style, mut link) = (None, None);
        for (words, mark) in self.runs() {
            if !words.is_empty() {
                spans.push(json!({ "words": words, "style": style, "link": link }));
            }
            match mark {
                Some(HEADING) => style = Some("heading"),
                Some(ASIDE) => style = Some("aside"),
                Some(NOTICE) => style = Some("notice"),
                Some(NAME) => link = links.next().and_then(Option::as_ref),
                Some(NAME_END) => link = None,
                _ => style = None,
            }
        }
        json!({ "text": spans, "answers": self.answers, "from_server": self.from_server })
    }

    /// Words, each with the mark that follows them.
    fn runs(&self) -> impl Iterator<Item = (&str, Option<char>)> {
        let mut rest = Some(self.marked.as_str());
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let Some(at) = text.bytes().position(|byte| char::from(byte) <= NAME_END) else {
                return Some((text, None));
            };
            rest = Some(&text[at + 1..]);
            Some((&text[..at], Some(text.as_bytes()[at].into())))
        })
    }
}
