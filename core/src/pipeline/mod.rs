//! Pipelines: specs found by name in the registry, and the stages that they build.

mod entry;
mod one_way;
mod registry;
mod seats;
mod spec;
mod workshop;

use std::sync::Arc;

pub use entry::Entry;
pub use one_way::OneWay;
pub use registry::{Built, Law, Registration, Slotted, Spec, StageSpec};
pub use seats::{Seat, Seats};
pub use spec::{PipelineSpec, Preset};
pub use workshop::{Formula, Workshop};

use crate::ids::ThingId;
use crate::language::{Language, Locale, falls_back_to};
use crate::perception::Scene;
use crate::source::{Error, Fault};
use crate::stage::{
    Analyser, Filter, GameCore, LexicalView, ObjectView, Objectifier, Repair, Slot, TextualView,
};
use crate::world::World;

/// The stages for one player, built against one world. It is immutable, and games share it.
pub struct Pipeline {
    pub(crate) world: Arc<World>,
    pub(crate) language: Arc<Language>,
    /// The locale that was asked for, if the world has no translation into it.
    pub(crate) lacking: Option<String>,
    /// Text to readings.
    pub objectifier: Box<dyn Objectifier>,
    /// The cultural filters, in the order of the way in.
    pub cultural: Vec<Conditional>,
    /// The environmental filters, in the same order.
    pub environmental: Vec<Conditional>,
    /// Readings to commands.
    pub analyser: Box<dyn Analyser>,
    /// Commands to events.
    pub core: Box<dyn GameCore>,
    /// Events to percepts.
    pub object_view: Box<dyn ObjectView>,
    /// Percepts to phrases.
    pub lexical_view: Box<dyn LexicalView>,
    /// Phrases to text.
    pub textual_view: Box<dyn TextualView>,
    /// What is asked when a word was not understood.
    pub repairs: Vec<Box<dyn Repair>>,
}

/// A filter, and the condition on `actor` under which it applies.
pub struct Conditional {
    /// The filter.
    pub filter: Box<dyn Filter>,
    /// What the pipeline calls it.
    pub name: String,
    when: Option<Formula>,
}

impl Conditional {
    /// Whether it applies to `actor` now.
    #[inline]
    pub fn applies(&self, scene: &Scene<'_>, actor: ThingId) -> bool {
        self.when
            .as_ref()
            .is_none_or(|when| when.holds(&Scene { viewer: None, ..*scene }, actor, actor))
    }
}

impl Pipeline {
    /// The world that it was built against.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The language that it reads and writes.
    pub fn language(&self) -> &Arc<Language> {
        &self.language
    }

    fn build(
        spec: &PipelineSpec,
        world: &Arc<World>,
        locales: &[Arc<dyn Locale>],
        doubts: Option<&std::cell::RefCell<Vec<Error>>>,
    ) -> Result<Self, Error> {
        let wanted = spec.locale_tag().unwrap_or(&world.language);
        let mut language = Language::new(world, wanted, locales)?;
        let base = language.tag.split('-').next().unwrap_or_default().to_owned();
        // The author's words serve every dialect, and a translation only its own and those below it.
        let translated = falls_back_to(&world.language, &base)
            || world.languages().iter().any(|tag| language.speaks(tag));
        let lacking = (!translated).then(|| language.tag.clone());
        if !translated {
            language = Language::new(world, &world.language, locales)?;
        }
        let entries = spec.ordered()?;
        for entry in &entries {
            entry.spec.teach(world, &mut language)?;
        }
        let language = Arc::new(language);
        let mut parts = Parts::default();
        for entry in entries {
            let vocabulary =
                || parts.objectifier.as_ref().map_or_else(Vec::new, |stage| stage.vocabulary());
            let sources = if entry.in_world { &world.sources } else { &spec.sources };
            let workshop = Workshop {
                world,
                language: &language,
                vocabulary: &vocabulary,
                entry,
                sources,
                doubts,
            };
            let (when, built) = match (workshop.condition()?, entry.spec.build(&workshop)) {
                (_, Err(error)) if workshop.is_in_doubt(&error) => continue,
                (when, built) => (when, built?),
            };
            let conditional = |filter| Conditional { filter, name: entry.name().to_owned(), when };
            match built {
                Built::Objectifier(stage) => parts.objectifier = Some(stage),
                Built::Cultural(filter) => parts.cultural.push(conditional(filter)),
                Built::Environmental(filter) => parts.environmental.push(conditional(filter)),
                Built::Analyser(stage) => parts.analyser = Some(stage),
                Built::Core(stage) => parts.core = Some(stage),
                Built::ObjectView(stage) => parts.object_view = Some(stage),
                Built::LexicalView(stage) => parts.lexical_view = Some(stage),
                Built::TextualView(stage) => parts.textual_view = Some(stage),
                Built::Repairs(stage) => parts.repairs.push(stage),
            }
        }
        let missing = |slot: Slot| {
            let fault = Fault::new(spec.start(), format!("the pipeline has no `{}`", slot.name()));
            spec.report(fault.help("add one, or start the file with `extends = \"default\"`"))
        };
        if !parts.cultural.iter().any(|stage| stage.filter.gives_meanings()) {
            let fault = Fault::new(spec.start(), "no cultural filter maps words to concepts");
            return Err(spec.report(fault.help("keep the one that the default pipeline has")));
        }
        Ok(Self {
            world: world.clone(),
            language,
            lacking,
            objectifier: parts.objectifier.ok_or_else(|| missing(Slot::Objectifier))?,
            cultural: parts.cultural,
            environmental: parts.environmental,
            analyser: parts.analyser.ok_or_else(|| missing(Slot::Analyser))?,
            core: parts.core.ok_or_else(|| missing(Slot::Core))?,
            object_view: parts.object_view.ok_or_else(|| missing(Slot::ObjectView))?,
            lexical_view: parts.lexical_view.ok_or_else(|| missing(Slot::LexicalView))?,
            textual_view: parts.textual_view.ok_or_else(|| missing(Slot::TextualView))?,
            repairs: parts.repairs,
        })
    }
}

#[derive(Default)]
struct Parts {
    objectifier: Option<Box<dyn Objectifier>>,
    cultural: Vec<Conditional>,
    environmental: Vec<Conditional>,
    analyser: Option<Box<dyn Analyser>>,
    core: Option<Box<dyn GameCore>>,
    object_view: Option<Box<dyn ObjectView>>,
    lexical_view: Option<Box<dyn LexicalView>>,
    textual_view: Option<Box<dyn TextualView>>,
    repairs: Vec<Box<dyn Repair>>,
}
