//! The pipelines that players can choose, each built once while it is in use.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use wordglass_core::language::{canonical_tag, falls_back_to};
use wordglass_core::message::{Page, Phrases, StageError};
use wordglass_core::stage::TextualView;
use wordglass_core::{Error, Pipeline, PipelineSpec, World};

use super::chat::Chat;
use crate::server::Options;
use crate::server::limits::FILTER_SETS;
use crate::server::screen::Voice;

/// The filters that take from a player and give nothing. `echo` would let them overhear whispers.
const HARMLESS: [&str; 12] = [
    "blind",
    "confusion",
    "dark",
    "deaf",
    "dim",
    "drift",
    "fog",
    "gag",
    "invented-words",
    "noise",
    "strangers",
    "typos",
];

/// What a player has chosen.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Choice {
    pub locale: String,
    /// Sorted.
    pub filters: Vec<String>,
}

pub struct Voices {
    world: Arc<World>,
    base: PipelineSpec,
    pub languages: Vec<String>,
    /// The name of each filter on offer, and the whole of it with the host's options.
    pub offered: Vec<(String, String)>,
    pub usual: Arc<Voice>,
    built: tokio::sync::Mutex<Built>,
}

#[derive(Default)]
struct Built {
    all: HashMap<Choice, Weak<Voice>>,
    /// Those with no filters of a player's own are few, and are kept.
    kept: Vec<Arc<Voice>>,
}

impl Voices {
    pub fn new(world: &Arc<World>, base: PipelineSpec, options: &Options) -> Result<Self, Error> {
        let imposed = base.in_world(world);
        let harmless = HARMLESS.into_iter().filter(|name| !imposed.has(name));
        let mut offered: Vec<_> = harmless.map(|it| (it.to_owned(), it.to_owned())).collect();
        if let Some(stages) = &options.offered {
            offered.clear();
            for stage in stages {
                let name = stage.split(':').next().unwrap_or_default().to_lowercase();
                if imposed.has(&name) || offered.iter().any(|known| known.0 == name) {
                    let cause = format!("`{name}` cannot be offered twice, or on top of itself");
                    return Err(Error::new(cause));
                }
                base.clone().with_named(stage)?.build(world)?;
                offered.push((name, stage.clone()));
            }
        }
        Ok(Self {
            usual: Voice::new(build(&base, world)?)?.into(),
            languages: options.languages(world),
            world: world.clone(),
            base,
            offered,
            built: Default::default(),
        })
    }

    /// The language on offer that is nearest to a tag.
    pub fn language(&self, tag: &str) -> Option<String> {
        let tag = canonical_tag(tag)?;
        self.languages.iter().rfind(|known| falls_back_to(&tag, known)).cloned()
    }

    /// A choice from an earlier day, without what is no longer on offer.
    pub fn still_offered(&self, mut choice: Choice) -> Choice {
        choice.filters.retain(|name| self.offered.iter().any(|known| known.0 == *name));
        let locale = self.language(&choice.locale).unwrap_or_else(|| self.usual.tag().to_owned());
        Choice { locale, ..choice }
    }

    /// Gives nothing if too many different ones are in use.
    pub async fn get(&self, choice: &Choice) -> Result<Option<Arc<Voice>>, Error> {
        if choice.filters.is_empty() && choice.locale == self.usual.tag() {
            return Ok(Some(self.usual.clone()));
        }
        let mut built = self.built.lock().await;
        if let Some(voice) = built.all.get(choice).and_then(Weak::upgrade) {
            return Ok(Some(voice));
        }
        built.all.retain(|_, voice| voice.strong_count() > 0);
        if !choice.filters.is_empty() && built.all.len() - built.kept.len() >= FILTER_SETS {
            return Ok(None);
        }
        let mut stages = self.offered.iter().filter(|it| choice.filters.contains(&it.0));
        let spec = self.base.clone().locale(&choice.locale);
        let spec = stages.try_fold(spec, |spec, stage| spec.with_named(&stage.1))?;
        let world = self.world.clone();
        let voice = tokio::task::spawn_blocking(move || Voice::new(build(&spec, &world)?));
        let voice = Arc::new(voice.await.map_err(Error::new)??);
        built.all.insert(choice.clone(), Arc::downgrade(&voice));
        built.kept.extend(choice.filters.is_empty().then(|| voice.clone()));
        Ok(Some(voice))
    }
}

/// The markup filter is left out, since it would take the asterisks and brackets out of chat.
pub fn chatting(spec: &PipelineSpec, world: &Arc<World>) -> Result<Pipeline, Error> {
    let built = spec.clone().without("markup").build(world)?;
    let mut pipeline = Arc::into_inner(built).expect("no game has the pipeline yet");
    let language = pipeline.language().clone();
    pipeline.objectifier = Box::new(Chat::new(pipeline.objectifier, world, language));
    Ok(pipeline)
}

fn build(spec: &PipelineSpec, world: &Arc<World>) -> Result<Arc<Pipeline>, Error> {
    let mut pipeline = chatting(spec, world)?;
    pipeline.textual_view = Box::new(Unwritten);
    Ok(pipeline.into())
}

/// The server lays the phrases out itself.
struct Unwritten;

impl TextualView for Unwritten {
    fn write(&self, _: &Phrases, _: &mut Page) -> Result<(), StageError> {
        Ok(())
    }
}
