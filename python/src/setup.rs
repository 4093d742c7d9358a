//! What environments share: compiled worlds and built pipelines.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use wordglass::Span;
use wordglass::language::{FolderLocale, Locale, locale_chain};
use wordglass::source::SourceFile;
use wordglass::world::Location;

use crate::hooks::Hooks;
use crate::invalid;

/// A compiled world.
#[pyclass(frozen, module = "wordglass._native")]
pub struct World(Arc<wordglass::World>);

#[pymethods]
impl World {
    #[new]
    fn new(py: Python<'_>, world: PathBuf, locales: Vec<PathBuf>) -> PyResult<Self> {
        let open = |folder: &PathBuf| FolderLocale::open(folder).map(|it| Arc::new(it) as _);
        let locales: Result<Vec<Arc<dyn Locale>>, _> = locales.iter().map(open).collect();
        py.detach(|| Location::find(&world)?.load(&locales?)).map(Self).map_err(invalid)
    }

    /// The ids of the player and the partners.
    #[getter]
    fn players(&self) -> Vec<&str> {
        let all = std::iter::once(&self.0.player).chain(&self.0.partners);
        all.map(|&thing| self.0.things.name(thing)).collect()
    }

    /// The names of the files that it was compiled from.
    #[getter]
    fn files(&self) -> Vec<&str> {
        let at = |place: usize| self.0.sources.file(Span::new(place, place));
        let next = |file: &&SourceFile| {
            at(file.base + file.text.len() + 1).filter(|next| next.base > file.base)
        };
        std::iter::successors(at(1), next).map(|file| file.name.as_str()).collect()
    }
}

/// The description of a pipeline.
#[pyclass(frozen, module = "wordglass._native")]
pub struct PipelineSpec(wordglass::PipelineSpec);

#[pymethods]
impl PipelineSpec {
    #[staticmethod]
    fn load(pipeline: PathBuf) -> PyResult<Self> {
        wordglass::PipelineSpec::load(pipeline).map(Self).map_err(invalid)
    }

    #[staticmethod]
    fn of(world: &World) -> PyResult<Self> {
        wordglass::PipelineSpec::of(&world.0).map(Self).map_err(invalid)
    }

    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        wordglass::PipelineSpec::parse(text).map(Self).map_err(invalid)
    }

    fn with_stage(&self, stage: &str) -> PyResult<Self> {
        self.0.clone().with_named(stage).map(Self).map_err(invalid)
    }

    fn with_locale(&self, tag: &str) -> PyResult<Self> {
        locale_chain(tag, &[]).map_err(|fault| invalid(fault.report(&Default::default())))?;
        Ok(Self(self.0.clone().locale(tag)))
    }

    fn with_locale_folder(&self, folder: PathBuf) -> PyResult<Self> {
        let locale = FolderLocale::open(&folder).map_err(invalid)?;
        Ok(Self(self.0.clone().locale(&locale.tag).with_locale(Arc::new(locale))))
    }

    fn to_toml(&self, world: &World) -> PyResult<String> {
        self.0.in_world(&world.0).to_toml().map_err(invalid)
    }

    fn build(
        &self,
        py: Python<'_>,
        world: &World,
        hooks: Vec<Bound<'_, PyAny>>,
        undo: bool,
    ) -> PyResult<Pipeline> {
        let hooked = !hooks.is_empty();
        let hooks = Hooks::read(&hooks)?;
        let spec = hooks.add_to(self.0.in_world(&world.0));
        let built = py.detach(|| spec.build(&world.0)).map_err(invalid)?;
        let mut stages = Arc::into_inner(built).expect("no game has the pipeline yet");
        stages.textual_view = hooks.around(stages.textual_view);
        if !undo {
            stages.core = Box::new(wordglass::pipeline::OneWay(stages.core));
        }
        Ok(Pipeline { stages: Arc::new(stages), hooked })
    }
}

/// The stages for one player.
#[pyclass(frozen, module = "wordglass._native")]
pub struct Pipeline {
    pub stages: Arc<wordglass::Pipeline>,
    /// Whether any of them is written in Python.
    pub hooked: bool,
}

#[pymethods]
impl Pipeline {
    /// The tag of the language that it speaks: the world's own, if that lacks a translation.
    #[getter]
    fn language(&self) -> &str {
        &self.stages.language().tag
    }
}
