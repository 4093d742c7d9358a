//! Filters written in Python. Each is wrapped by `wordglass._hooks.Hook`, which speaks in tuples.

mod account;
mod readings;
mod scene;

use std::cell::Cell;
use std::sync::Arc;

use pyo3::prelude::*;
use wordglass::message::{Account, Halt, Lines, Page, Phrases, Readings, StageError, Stop};
use wordglass::pipeline::{Built, Registration, Spec, Workshop};
use wordglass::source::Fault;
use wordglass::stage::{
    CulturalFilter, EnvironmentalFilter, Filter, Inbound, Outbound, Slot, TextualView,
};
use wordglass::{Error, PipelineSpec, Senses, World, typetag};

pub use scene::Scene;

use crate::invalid;

pyo3::import_exception!(wordglass.filters, Refuse);

thread_local!(static FAILURE: Cell<Option<PyErr>> = const { Cell::new(None) });

/// The first exception from a `senses` hook on this thread, since the engine cannot pass one on.
pub fn take_failure() -> Option<PyErr> {
    FAILURE.take()
}

/// One filter. It has only the methods that its class defines.
#[derive(FromPyObject)]
struct Hook {
    /// Where the state keeps its memory.
    key: String,
    slot: String,
    line: Option<Py<PyAny>>,
    inbound: Option<Py<PyAny>>,
    outbound: Option<Py<PyAny>>,
    senses: Option<Py<PyAny>>,
    text: Option<Py<PyAny>>,
    command: Option<Py<PyAny>>,
}

/// The Python filters of a pipeline, in the order of the way in.
pub struct Hooks(Vec<Arc<Hook>>);

impl Hooks {
    pub fn read(hooks: &[Bound<'_, PyAny>]) -> PyResult<Self> {
        let mut hooks: Vec<Hook> = hooks.iter().map(|it| it.extract()).collect::<PyResult<_>>()?;
        hooks.sort_by_key(|hook| hook.slot != Slot::Cultural.name());
        Ok(Self(hooks.into_iter().map(Arc::new).collect()))
    }

    /// Puts them last in their slots.
    pub fn add_to(&self, spec: PipelineSpec) -> PipelineSpec {
        let stages = REGISTRATIONS.iter().enumerate().map(|(index, registration)| {
            let hooks = self.0.iter().filter(|hook| hook.slot == registration.slot.name());
            InSlot { index, hooks: hooks.cloned().collect() }
        });
        stages.filter(|stage| !stage.hooks.is_empty()).fold(spec, PipelineSpec::with)
    }

    /// Lets them rewrite what a textual view has written.
    pub fn around(&self, view: Box<dyn TextualView>) -> Box<dyn TextualView> {
        let rewriting = self.0.iter().filter(|hook| hook.text.is_some() || hook.command.is_some());
        rewriting.rev().fold(view, |view, hook| Box::new(Rewritten(view, hook.clone())))
    }
}

/// They are not submitted to the registry, since no file can name a Python object.
static REGISTRATIONS: [Registration; 2] = [
    registration("python-cultural", Slot::Cultural),
    registration("python-environmental", Slot::Environmental),
];

const fn registration(name: &'static str, slot: Slot) -> Registration {
    let (schema, after) = (Default::default, &["dialect"]);
    Registration {
        name,
        slot,
        example: name,
        schema,
        before: &[],
        after,
        breaks: &[],
        format: None,
    }
}

/// The spec of the Python filters in one slot.
#[derive(serde::Serialize, serde::Deserialize)]
struct InSlot {
    index: usize,
    #[serde(skip)]
    hooks: Vec<Arc<Hook>>,
}

#[typetag::serde(name = "python")]
impl Spec for InSlot {
    fn registration(&self) -> &'static Registration {
        &REGISTRATIONS[self.index]
    }

    fn teach(&self, _: &World, _: &mut wordglass::language::Language) -> Result<(), Error> {
        Ok(())
    }

    fn build(&self, workshop: &Workshop<'_>) -> Result<Built, Error> {
        let chain = Box::new(Chain { world: workshop.world.clone(), hooks: self.hooks.clone() });
        Ok(match self.registration().slot {
            Slot::Cultural => Built::Cultural(chain),
            _ => Built::Environmental(chain),
        })
    }
}

struct Chain {
    world: Arc<World>,
    hooks: Vec<Arc<Hook>>,
}

impl CulturalFilter for Chain {}

impl EnvironmentalFilter for Chain {}

impl Filter for Chain {
    fn line(&self, context: &mut Inbound<'_>, line: &mut String) -> Result<(), Halt> {
        self.way_in(
            context,
            |hook| &hook.line,
            |method, scene| {
                *line = rewritten(method.call1((scene, &*line))?)?;
                Ok(())
            },
        )
    }

    fn inbound(&self, context: &mut Inbound<'_>, readings: &mut Readings) -> Result<(), Halt> {
        self.way_in(
            context,
            |hook| &hook.inbound,
            |method, scene| readings::pass(method, scene, &self.world, readings),
        )
    }

    fn outbound(&self, context: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        let pass =
            |method: &Bound<'_, PyAny>, scene| account::pass(method, scene, context.scene, account);
        Ok(self.way_out(context, |hook| &hook.outbound, pass)?)
    }

    fn sense(&self, context: Outbound<'_>, senses: &mut Senses) {
        let facets = &self.world.facets;
        let pass = |method: &Bound<'_, PyAny>, scene| {
            let veiled = facets.iter().filter(|facet| senses.veiled & self.world.facet(facet) != 0);
            let shown =
                (scene, senses.sight, senses.daylight, senses.hearing, veiled.collect::<Vec<_>>());
            let (sight, daylight, hearing, veiled): (_, _, _, Vec<String>) =
                method.call1(shown)?.extract()?;
            *senses = Senses { sight, daylight, hearing, veiled: 0, ..*senses };
            for facet in &veiled {
                senses.veiled |= Some(self.world.facet(facet))
                    .filter(|&bit| bit != 0)
                    .ok_or_else(|| unknown("facet", facet, facets.iter().map(String::as_str)))?;
            }
            Ok(())
        };
        let earlier = FAILURE.take();
        FAILURE.set(earlier.or_else(|| self.way_out(context, |hook| &hook.senses, pass).err()));
    }
}

type Method = fn(&Hook) -> &Option<Py<PyAny>>;

impl Chain {
    /// What a filter remembers is kept even if it refuses the command.
    fn way_in(
        &self,
        context: &mut Inbound<'_>,
        method: Method,
        mut pass: impl FnMut(&Bound<'_, PyAny>, &Py<Scene>) -> PyResult<()>,
    ) -> Result<(), Halt> {
        for (hook, method) in self.hooks.iter().filter_map(|it| Some((it, method(it).as_ref()?))) {
            let (state, key) = (context.scene.state, hook.key_for(context.issuer, context.scene));
            Python::attach(|py| {
                let scene = Scene::new(&self.world, state, context.actor, context.memory.get(&key));
                let result = Py::new(py, scene).and_then(|scene| {
                    let result = pass(method.bind(py), &scene);
                    context.memory.slot(&key).clone_from(&scene.borrow(py).memory);
                    result
                });
                result.map_err(|error| match error.is_instance_of::<Refuse>(py) {
                    true => Stop::saying(&error.value(py).to_string()).into(),
                    false => Halt::Failed(error.into()),
                })
            })?;
        }
        Ok(())
    }

    fn way_out(
        &self,
        Outbound { scene, observer }: Outbound<'_>,
        method: Method,
        mut pass: impl FnMut(&Bound<'_, PyAny>, Scene) -> PyResult<()>,
    ) -> PyResult<()> {
        let mut having = self.hooks.iter().rev().filter_map(|it| Some((it, method(it).as_ref()?)));
        having.try_for_each(|(hook, method)| {
            let memory = scene.state.memory().get(&hook.key_for(observer, scene));
            let scene = Scene::new(&self.world, scene.state, observer, memory);
            Python::attach(|py| pass(method.bind(py), scene))
        })
    }
}

impl Hook {
    /// Each player's copy of a filter has a memory of its own.
    fn key_for(&self, player: wordglass::ThingId, scene: wordglass::Scene<'_>) -> String {
        format!("{}/{}", self.key, scene.state.id_of(scene.world, player))
    }
}

struct Rewritten(Box<dyn TextualView>, Arc<Hook>);

impl TextualView for Rewritten {
    fn write(&self, phrases: &Phrases, page: &mut Page) -> Result<(), StageError> {
        self.0.write(phrases, page)?;
        for (method, lines) in
            [(&self.1.text, &mut page.texts), (&self.1.command, &mut page.commands)]
        {
            if let Some(method) = method {
                *lines = Python::attach(|py| rewrite_all(method.bind(py), lines))?;
            }
        }
        Ok(())
    }
}

fn rewrite_all(method: &Bound<'_, PyAny>, lines: &Lines) -> PyResult<Lines> {
    let mut new = Lines::default();
    for text in lines.iter() {
        if !text.is_empty() {
            new.buffer += &rewritten(method.call1((text,))?)?;
        }
        new.finish();
    }
    Ok(new)
}

fn rewritten(text: Bound<'_, PyAny>) -> PyResult<String> {
    Ok(text.cast::<pyo3::types::PyString>()?.to_string_lossy().into_owned())
}

/// A filter named something that the world lacks.
fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> PyErr {
    invalid(Fault::unknown(Default::default(), what, name, known).report(&Default::default()))
}

fn concept(world: &World, name: &str) -> PyResult<wordglass::Concept> {
    world.concepts.id(name).ok_or_else(|| unknown("concept", name, world.concepts.names()))
}
