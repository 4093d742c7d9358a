//! A textual view. The typesetter lays out sentences and lists, and a format adds the markup.

use wordglass::prelude::*;
use wordglass::views::{Format, Style, Typesetter};

/// Markdown, with headings in bold and the names of things in italics.
#[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
struct Markdown {}

register!("markdown" => Markdown);

impl StageSpec for Markdown {
    type Stage = dyn TextualView;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Typesetter::new(Self {}, workshop.language)?))
    }
}

impl Format for Markdown {
    fn open(style: Style, out: &mut String) {
        out.push_str(match style {
            Style::Heading => "**",
            Style::Name => "*",
            _ => "",
        });
    }

    fn close(style: Style, out: &mut String) {
        Self::open(style, out);
    }

    /// What a player types must stay text.
    fn words(words: &str, out: &mut String) {
        for character in words.chars() {
            out.extend(r"\`*_~[]<>#&".contains(character).then_some('\\'));
            out.push(character);
        }
    }
}
