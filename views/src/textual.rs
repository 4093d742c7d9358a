//! Sentences, lists and styles. One layout serves every format; a [`Style`] supplies the markup.

use std::fmt::Write;

use icu_list::ListFormatter;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::message::{Layout, Mark, Page, Phrases, StageError};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::TextualView;
use wordglass_core::{Error, register};

/// The markup of one format.
trait Style: Send + Sync + 'static {
    /// What goes around the name of a thing, if anything.
    const NAME: Option<[&str; 2]> = None;
    /// What starts a new line, and what starts a new paragraph.
    const LINES: [&str; 2] = ["\n", "\n\n"];

    /// What goes around a percept.
    fn around(_layout: Layout) -> [&'static str; 2] {
        ["", ""]
    }

    /// Appends words so that they stay words.
    #[inline]
    fn words(words: &str, out: &mut String) {
        out.push_str(words);
    }
}

/// Plain text.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Plain {}

impl Style for Plain {}

/// Text for terminals, with headings in bold and the names of things in colour.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Ansi {}

impl Style for Ansi {
    const NAME: Option<[&str; 2]> = Some(["\x1b[36m", "\x1b[39m"]);

    fn around(layout: Layout) -> [&'static str; 2] {
        match layout {
            Layout::Heading => ["\x1b[1m", "\x1b[22m"],
            Layout::Aside | Layout::Notice => ["\x1b[2m", "\x1b[22m"],
            _ => ["", ""],
        }
    }

    fn words(words: &str, out: &mut String) {
        out.extend(words.chars().filter(|&character| character == '\n' || !character.is_control()));
    }
}

/// An HTML fragment, in which all words are escaped.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Html {}

impl Style for Html {
    const NAME: Option<[&str; 2]> = Some([r#"<span class="thing">"#, "</span>"]);
    const LINES: [&str; 2] = ["<br>\n", "<br><br>\n"];

    fn around(layout: Layout) -> [&'static str; 2] {
        match layout {
            Layout::Heading => ["<strong>", "</strong>"],
            Layout::Aside | Layout::Notice => ["<small>", "</small>"],
            _ => ["", ""],
        }
    }

    fn words(words: &str, out: &mut String) {
        for character in words.chars() {
            match character {
                '&' => out.push_str("&amp;"),
                '<' => out.push_str("&lt;"),
                '>' => out.push_str("&gt;"),
                '"' => out.push_str("&quot;"),
                '\'' => out.push_str("&#39;"),
                '\n' => out.push_str(Self::LINES[0]),
                _ => out.push(character),
            }
        }
    }
}

macro_rules! formats {
    ($($name:literal => $style:ident,)*) => {$(
        register!($name => $style);

        impl StageSpec for $style {
            type Stage = dyn TextualView;

            fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
                Ok(Box::new(Typesetter::<Self>::new(workshop)?))
            }
        }
    )*};
}

formats! {
    "plain" => Plain,
    "ansi" => Ansi,
    "html" => Html,
}

struct Typesetter<S> {
    /// For "and" and for "or": what joins a pair, the middle of a longer list, and its end.
    separators: [[String; 3]; 2],
    /// For "and" and for "or": the formatter, if the word changes with the next, as "y" does to "e".
    varying: [Option<ListFormatter>; 2],
    spaces: bool,
    style: std::marker::PhantomData<S>,
}

impl<S: Style> Typesetter<S> {
    fn new(workshop: &Workshop<'_>) -> Result<Self, Error> {
        let locale: icu_locale_core::Locale = workshop.language.tag.parse().map_err(Error::new)?;
        let and = ListFormatter::try_new_and((&locale).into(), Default::default());
        let or = ListFormatter::try_new_or((&locale).into(), Default::default());
        let formatters = [and.map_err(Error::new)?, or.map_err(Error::new)?];
        let separators = |formatter: &ListFormatter| {
            [(2, 1), (3, 1), (3, 2)].map(|(length, index)| {
                let list = formatter.format_to_string(std::iter::repeat_n("§", length));
                list.split('§').nth(index).unwrap_or_default().to_owned()
            })
        };
        let varies = |formatter: &ListFormatter| {
            let before =
                |word: &str| formatter.format_to_string(["", word].iter()).replace(word, "");
            ["I", "O"].into_iter().any(|word| before(word) != before("§"))
        };
        Ok(Self {
            separators: formatters.each_ref().map(separators),
            varying: formatters.map(|formatter| Some(formatter).filter(varies)),
            spaces: workshop.language.grammar.syntax().spaces,
            style: Default::default(),
        })
    }

    fn brackets(&self, layout: Layout) -> [&'static str; 2] {
        match layout {
            Layout::Aside if self.spaces => ["(", ")"],
            Layout::Aside => ["（", "）"],
            Layout::Notice => ["[", "]"],
            _ => ["", ""],
        }
    }

    fn close(&self, open: Option<Layout>, out: &mut String) {
        if let Some(layout @ (Layout::Heading | Layout::Aside | Layout::Notice)) = open {
            out.extend([self.brackets(layout)[1], S::around(layout)[1]]);
        }
    }

    fn open(&self, previous: Option<Layout>, layout: Layout, out: &mut String) {
        out.push_str(match (previous, layout) {
            (None, _) => "",
            (Some(Layout::Sentence | Layout::Paragraph), Layout::Sentence) if self.spaces => " ",
            (Some(Layout::Sentence | Layout::Paragraph), Layout::Sentence) => "",
            (Some(Layout::Sentence | Layout::Paragraph), Layout::Paragraph)
            | (_, Layout::Heading) => S::LINES[1],
            _ => S::LINES[0],
        });
        if !matches!(layout, Layout::Sentence | Layout::Paragraph) {
            out.extend([S::around(layout)[0], self.brackets(layout)[0]]);
        }
    }
}

impl<S: Style> TextualView for Typesetter<S> {
    fn write(&self, phrases: &Phrases, page: &mut Page) -> Result<(), StageError> {
        let (mut written, mut open, mut capital) = (0, None, false);
        let mut copy = |up_to: usize, capital: &mut bool, out: &mut String| {
            let mut words = phrases.text[written..up_to].chars();
            if *capital && let Some(first) = words.next() {
                first
                    .to_uppercase()
                    .for_each(|upper| S::words(upper.encode_utf8(&mut [0; 4]), out));
                *capital = false;
            }
            S::words(words.as_str(), out);
            written = up_to;
        };
        for &(position, mark) in &phrases.marks {
            let out = &mut page.texts.buffer;
            if S::NAME.is_none() && matches!(mark, Mark::Name(_) | Mark::NameEnd) {
                continue;
            }
            copy(position as usize, &mut capital, out);
            match mark {
                Mark::Start(layout) => {
                    self.close(open, out);
                    if layout == Layout::Section {
                        page.texts.finish();
                        open = None;
                    } else {
                        self.open(open.replace(layout), layout, out);
                    }
                }
                Mark::Capital => capital = true,
                Mark::Name(_) => out.extend(S::NAME.map(|around| around[0])),
                Mark::NameEnd => out.extend(S::NAME.map(|around| around[1])),
                Mark::Item { index, of, or } => {
                    let place = if of == 2 { 0 } else { 1 + usize::from(index + 1 == of) };
                    match self.varying[usize::from(or)].as_ref().filter(|_| place != 1) {
                        Some(formatter) => {
                            let next = phrases.text[position as usize..]
                                .split(' ')
                                .next()
                                .unwrap_or_default();
                            write!(out, "{}", formatter.format(["", next].iter()))?;
                            out.truncate(out.len() - next.len());
                        }
                        None => out.push_str(&self.separators[usize::from(or)][place]),
                    }
                }
            }
        }
        copy(phrases.text.len(), &mut capital, &mut page.texts.buffer);
        self.close(open, &mut page.texts.buffer);
        page.texts.finish();
        // Commands are there to be typed back, so no format marks them up.
        page.commands.clone_from(&phrases.commands);
        Ok(())
    }
}
