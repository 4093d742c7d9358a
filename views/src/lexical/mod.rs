//! Percepts to inflected words, by the locale's messages and paradigms.

mod commands;
mod joins;
mod names;
mod pronouns;
mod render;
mod sentences;
mod speech;
mod steps;

use std::sync::Arc;

use icu_plurals::PluralRules;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Features, Language};
use wordglass_core::message::{Account, Layout, Mark, Phrases, StageError};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::source::Faults;
use wordglass_core::stage::{Buffers, LexicalView};
use wordglass_core::{Error, Id, MessageId, register};

use commands::Commands;
use names::Namer;
use render::Renderer;
use steps::{Binder, Forms, Step};

/// Words each percept with the locale's messages, and inflects its names and verbs.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Messages {
    /// How the reader's character is spoken of.
    pub person: Person,
    /// When events are said to happen.
    pub tense: Tense,
    /// Whether a subject that has just been named becomes a pronoun, where nothing else fits it.
    pub pronouns: bool,
    /// Leaves the action list to a view that wraps this one.
    #[serde(skip)]
    pub unlisting: bool,
}

/// The person of narration.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Person {
    First,
    #[default]
    Second,
    Third,
}

/// The tense of narration.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Tense {
    #[default]
    Present,
    Past,
}

register!("messages" => Messages, example = "messages:person=first,tense=past");

impl StageSpec for Messages {
    type Stage = dyn LexicalView;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let (world, language, mut faults) =
            (workshop.world, workshop.language.clone(), Faults::default());
        let person = [Features::FIRST, Features::SECOND, Features::THIRD][self.person as usize];
        let tense = [Features::PRESENT, Features::PAST][self.tense as usize];
        let mut binder = Binder::new(world, &language, tense, &mut faults);
        let bind = |(id, values): (MessageId, &Vec<String>)| {
            let steps = binder.message(&language.templates[id.index()], values);
            Message { used: Step::values_used(&steps), steps, is_authored: false }
        };
        let mut messages: Vec<Message> = world.messages.iter().map(bind).collect();
        let agreeing = binder.agreeing;
        let locale: icu_locale_core::Locale = language.tag.parse().map_err(Error::new)?;
        let plurals = PluralRules::try_new_cardinal((&locale).into()).map_err(Error::new)?;
        let namer = Namer::new(language.clone(), person, plurals, &mut faults);
        let commands = Commands::new(world, &language, &namer.joins, &mut faults);
        faults.finish(&language.sources)?;
        let own =
            world.translations.iter().filter(|text| text.of_world).flat_map(|text| &text.messages);
        own.filter_map(|message| world.messages.id(&message.0))
            .for_each(|id| messages[id.index()].is_authored = true);
        let Self { pronouns, unlisting, .. } = *self;
        Ok(Box::new(Wordsmith {
            language,
            messages,
            pronouns,
            unlisting,
            agreeing,
            namer,
            commands,
        }))
    }
}

struct Wordsmith {
    language: Arc<Language>,
    messages: Vec<Message>,
    pronouns: bool,
    unlisting: bool,
    agreeing: Vec<Forms>,
    namer: Namer,
    commands: Commands,
}

struct Message {
    steps: Vec<Step>,
    /// A bit for each value that the steps read.
    used: u32,
    /// Whether the world itself words it.
    is_authored: bool,
}

impl LexicalView for Wordsmith {
    fn word(
        &self,
        account: &Account,
        phrases: &mut Phrases,
        buffers: &mut Buffers,
    ) -> Result<(), StageError> {
        let mut renderer = Renderer::new(self, account, buffers.get(self.language.serial));
        let mut follows_other_account = !phrases.marks.is_empty();
        for percept in &account.percepts {
            let (marks, length) = (phrases.marks.len(), phrases.text.len());
            let new_paragraph = follows_other_account && percept.layout == Layout::Sentence;
            phrases.mark(Mark::Start(if new_paragraph {
                Layout::Paragraph
            } else {
                percept.layout
            }));
            if percept.layout != Layout::Section {
                renderer.percept(percept, phrases);
                if phrases.text.len() == length {
                    phrases.marks.truncate(marks);
                    continue;
                }
            }
            follows_other_account = false;
        }
        if !self.unlisting {
            renderer.suggestions(&mut phrases.commands);
        }
        Ok(())
    }
}
