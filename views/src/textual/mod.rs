//! Sentences, lists and styles. One layout serves every format; a [`Format`] supplies the markup.

mod formats;
mod lists;

use icu_list::ListFormatter;
use wordglass_core::Error;
use wordglass_core::language::Language;
use wordglass_core::message::{Layout, Lines, Mark, Page, Phrases, StageError};
use wordglass_core::stage::TextualView;

pub use formats::{Ansi, Format, Html, Json, Plain, Style};
use lists::Separators;

/// The textual view that writes any [`Format`].
pub struct Typesetter<F> {
    format: F,
    /// For "and" and for "or".
    lists: [Separators; 2],
    spaces: bool,
}

impl<F: Format> Typesetter<F> {
    /// Lays out sentences and lists as `language` does.
    pub fn new(format: F, language: &Language) -> Result<Self, Error> {
        let locale: icu_locale_core::Locale = language.tag.parse().map_err(Error::new)?;
        let and = ListFormatter::try_new_and((&locale).into(), Default::default());
        let or = ListFormatter::try_new_or((&locale).into(), Default::default());
        let lists = [and.map_err(Error::new)?, or.map_err(Error::new)?].map(Separators::new);
        Ok(Self { format, lists, spaces: language.grammar.syntax().spaces })
    }

    /// The style and the brackets of a percept that stands apart.
    #[inline]
    fn frame(&self, layout: Layout) -> Option<(Style, [&'static str; 2])> {
        match layout {
            Layout::Heading => Some((Style::Heading, ["", ""])),
            Layout::Aside if self.spaces => Some((Style::Aside, ["(", ")"])),
            Layout::Aside => Some((Style::Aside, ["（", "）"])),
            Layout::Notice => Some((Style::Notice, ["[", "]"])),
            _ => None,
        }
    }

    #[inline]
    fn close(&self, open: Option<Layout>, out: &mut String) {
        if let Some((style, brackets)) = open.and_then(|layout| self.frame(layout)) {
            F::words(brackets[1], out);
            F::close(style, out);
        }
    }

    /// Ends one percept and starts the next.
    #[inline]
    fn turn(&self, previous: Option<Layout>, layout: Layout, out: &mut String) {
        let in_prose = matches!(previous, Some(Layout::Sentence | Layout::Paragraph));
        match layout {
            Layout::Sentence if in_prose && self.spaces => F::words(" ", out),
            Layout::Sentence if in_prose => {}
            Layout::Paragraph if in_prose => F::words("\n\n", out),
            _ => {
                self.close(previous, out);
                match (previous, layout) {
                    (None, _) => {}
                    (_, Layout::Heading) => F::words("\n\n", out),
                    _ => F::words("\n", out),
                }
                if let Some((style, brackets)) = self.frame(layout) {
                    F::open(style, out);
                    F::words(brackets[0], out);
                }
            }
        }
    }

    /// Appends words, with a capital first if that is due.
    #[inline(always)]
    fn copy(words: &str, capital: &mut bool, out: &mut String) {
        let mut rest = words.chars();
        match std::mem::take(capital).then(|| rest.next()).flatten() {
            Some(first) if first.is_ascii() => {
                F::words(first.to_ascii_uppercase().encode_utf8(&mut [0; 4]), out)
            }
            first => first.into_iter().for_each(|first| Self::capitalise(first, out)),
        }
        F::words(rest.as_str(), out);
    }

    #[inline(never)]
    fn capitalise(letter: char, out: &mut String) {
        letter.to_uppercase().for_each(|upper| F::words(upper.encode_utf8(&mut [0; 4]), out));
    }

    /// Ends the text that began at `start`.
    fn finish(&self, start: usize, texts: &mut Lines) {
        F::close(Style::Text, &mut texts.buffer);
        if let Some(width) = self.format.width() {
            let wrapped = textwrap::fill(&texts.buffer[start..], width);
            texts.buffer.replace_range(start.., &wrapped);
        }
        texts.finish();
    }
}

impl<F: Format> TextualView for Typesetter<F> {
    fn write(&self, phrases: &Phrases, page: &mut Page) -> Result<(), StageError> {
        let (mut unwritten, mut written) = (phrases.text.as_str(), 0);
        let (mut open, mut capital) = (None, false);
        let mut start = page.texts.buffer.len();
        F::open(Style::Text, &mut page.texts.buffer);
        for &(position, mark) in &phrases.marks {
            let out = &mut page.texts.buffer;
            if !F::STYLED && matches!(mark, Mark::Name(_) | Mark::NameEnd) {
                continue;
            }
            if position > written {
                let words;
                (words, unwritten) = unwritten.split_at((position - written) as usize);
                written = position;
                Self::copy(words, &mut capital, out);
            }
            match mark {
                Mark::Start(Layout::Section) => {
                    self.close(open.take(), out);
                    self.finish(start, &mut page.texts);
                    start = page.texts.buffer.len();
                    F::open(Style::Text, &mut page.texts.buffer);
                }
                Mark::Start(layout) => self.turn(open.replace(layout), layout, out),
                Mark::Capital => capital = true,
                Mark::Name(_) => F::open(Style::Name, out),
                Mark::NameEnd => F::close(Style::Name, out),
                Mark::Item { index, of, or } => {
                    self.lists[usize::from(or)]
                        .write(index, of, unwritten, |words| F::words(words, out));
                }
            }
        }
        Self::copy(unwritten, &mut capital, &mut page.texts.buffer);
        self.close(open, &mut page.texts.buffer);
        self.finish(start, &mut page.texts);
        // Commands are there to be typed back, so no format marks them up.
        page.commands.clone_from(&phrases.commands);
        Ok(())
    }
}
