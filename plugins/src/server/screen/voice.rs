//! A pipeline, with what the server needs to show its phrases.

use std::sync::Arc;

use wordglass_core::message::{
    Account, Figure, Layout, Mark, Page, Phrases, StageError, Suggestion, Wording,
};
use wordglass_core::stage::{Buffers, TextualView};
use wordglass_core::world::Manner;
use wordglass_core::{Error, Pipeline, Span};
use wordglass_views::Typesetter;

use super::styled::{Marked, Styled};
use crate::server::texts::Texts;

/// Stands for the name in a command that is worded once for all things.
const BLANK: &str = "\u{fffc}";

pub struct Voice {
    pub pipeline: Arc<Pipeline>,
    pub texts: &'static Texts,
    pub title: String,
    typesetter: Typesetter<Marked>,
    /// The command that examines a thing, if the world has one.
    examine: Option<String>,
}

impl Voice {
    pub fn new(pipeline: Arc<Pipeline>) -> Result<Self, Error> {
        let (world, language) = (pipeline.world(), pipeline.language());
        let mut account = Account::default();
        world
            .messages
            .id("title")
            .into_iter()
            .for_each(|it| account.push(it, Layout::Heading, &[]));
        let label = Span::append(&mut account.quotes, BLANK);
        let wording = Wording { manner: Manner::PROPER, ..Wording::default() };
        account.figures.push(Figure { label, wording, ..Figure::default() });
        let examine = world.actions.id("examine");
        let figures = [Some(0), None, None];
        account.suggestions.extend(examine.map(|action| Suggestion { action, figures }));
        let mut phrases = Phrases::default();
        let worded = pipeline.lexical_view.word(&account, &mut phrases, &mut Buffers::default());
        worded.map_err(Error::new)?;
        Ok(Self {
            texts: Texts::of(&language.tag),
            title: if phrases.text.is_empty() { world.id.clone() } else { phrases.text },
            typesetter: Typesetter::new(Marked, language)?,
            examine: phrases.commands.iter().find(|it| it.contains(BLANK)).map(str::to_owned),
            pipeline,
        })
    }

    pub fn tag(&self) -> &str {
        &self.pipeline.language().tag
    }

    pub fn typeset(&self, phrases: &Phrases) -> Result<Styled, StageError> {
        let mut page = Page::default();
        page.texts.buffer.reserve(phrases.text.len() + 2 * phrases.marks.len());
        self.typesetter.write(phrases, &mut page)?;
        Ok(Styled { marked: page.texts.buffer, ..Styled::default() })
    }

    /// The title as a heading.
    pub fn heading(&self) -> Result<Styled, StageError> {
        let marks = vec![(0, Mark::Start(Layout::Heading))];
        self.typeset(&Phrases { text: self.title.clone(), marks, ..Phrases::default() })
    }

    pub fn examine(&self, name: &str) -> Option<String> {
        self.examine.as_ref().map(|command| command.replace(BLANK, name))
    }
}
