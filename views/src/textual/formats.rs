//! The markup of each format. All are written from the same styled spans.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::TextualView;
use wordglass_core::{Error, register};

use super::Typesetter;

/// What a span of text is.
#[derive(Clone, Copy)]
pub enum Style {
    /// One whole text.
    Text,
    /// A title, such as that of a room.
    Heading,
    /// A step that was taken unasked.
    Aside,
    /// The framework speaking, not the story.
    Notice,
    /// The name of a thing. Which thing is not told, since a disguise must hold in markup too.
    Name,
}

/// The markup that a [`Typesetter`] writes.
pub trait Format: Send + Sync + 'static {
    /// Whether it marks any style.
    const STYLED: bool = true;

    /// Starts a span.
    fn open(_style: Style, _out: &mut String) {}

    /// Ends a span.
    fn close(_style: Style, _out: &mut String) {}

    /// Appends words so that they stay words.
    fn words(words: &str, out: &mut String);

    /// The number of columns to wrap at.
    fn width(&self) -> Option<usize> {
        None
    }
}

/// Plain text.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Plain {
    /// The number of columns to wrap at. Wide characters count as two.
    pub width: Option<std::num::NonZeroU16>,
}

impl Format for Plain {
    const STYLED: bool = false;

    #[inline]
    fn words(words: &str, out: &mut String) {
        out.push_str(words);
    }

    fn width(&self) -> Option<usize> {
        self.width.map(|width| width.get().into())
    }
}

/// Text for terminals, with headings in bold and the names of things in colour.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Ansi {
    /// The number of columns to wrap at. Wide characters count as two, and codes as none.
    pub width: Option<std::num::NonZeroU16>,
}

impl Format for Ansi {
    fn open(style: Style, out: &mut String) {
        out.push_str(["", "\x1b[1m", "\x1b[2m", "\x1b[2m", "\x1b[36m"][style as usize]);
    }

    fn close(style: Style, out: &mut String) {
        out.push_str(["", "\x1b[22m", "\x1b[22m", "\x1b[22m", "\x1b[39m"][style as usize]);
    }

    fn words(words: &str, out: &mut String) {
        out.extend(words.chars().filter(|&character| character == '\n' || !character.is_control()));
    }

    fn width(&self) -> Option<usize> {
        self.width.map(|width| width.get().into())
    }
}

/// An HTML fragment, in which all words are escaped.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Html {}

impl Format for Html {
    fn open(style: Style, out: &mut String) {
        let tags = ["", "<strong>", "<small>", "<small>", r#"<span class="thing">"#];
        out.push_str(tags[style as usize]);
    }

    fn close(style: Style, out: &mut String) {
        out.push_str(["", "</strong>", "</small>", "</small>", "</span>"][style as usize]);
    }

    fn words(words: &str, out: &mut String) {
        for character in words.chars() {
            match character {
                '&' => out.push_str("&amp;"),
                '<' => out.push_str("&lt;"),
                '>' => out.push_str("&gt;"),
                '"' => out.push_str("&quot;"),
                '\'' => out.push_str("&#39;"),
                '\n' => out.push_str("<br>\n"),
                _ => out.push(character),
            }
        }
    }
}

/// A JSON list of spans. Each is a string, or an object with a `style` and `spans` of its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Json {}

impl Json {
    fn separate(out: &mut String) {
        out.extend((!out.ends_with('[')).then_some(','));
    }
}

impl Format for Json {
    fn open(style: Style, out: &mut String) {
        if !matches!(style, Style::Text) {
            Self::separate(out);
            let name = ["", "heading", "aside", "notice", "name"][style as usize];
            out.extend([r#"{"style":""#, name, r#"","spans":"#]);
        }
        out.push('[');
    }

    fn close(style: Style, out: &mut String) {
        out.push_str(if matches!(style, Style::Text) { "]" } else { "]}" });
    }

    fn words(words: &str, out: &mut String) {
        let quoted = serde_json::Value::from(words).to_string();
        match out.strip_suffix('"').map(str::len) {
            _ if words.is_empty() => {}
            Some(open) => out.replace_range(open.., &quoted[1..]),
            None => {
                Self::separate(out);
                out.push_str(&quoted);
            }
        }
    }
}

macro_rules! formats {
    ($($name:literal => $format:ident $example:literal,)*) => {$(
        register!($name => $format, example = $example);

        impl StageSpec for $format {
            type Stage = dyn TextualView;

            fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
                Ok(Box::new(Typesetter::new(self.clone(), workshop.language)?))
            }
        }
    )*};
}

formats! {
    "plain" => Plain "plain:width=72",
    "ansi" => Ansi "ansi:width=72",
    "html" => Html "html",
    "json" => Json "json",
}
