//! `wordglass._native`: the engine, as the Python package needs it. Users see only that package.

#![cfg(feature = "extension")]

mod batch;
mod episode;
mod frame;
mod hooks;
mod setup;
mod snapshot;
mod strings;

use pyo3::prelude::*;
use wordglass::message::StageError;

pyo3::import_exception!(wordglass.errors, Error);

/// A bad world, pipeline, locale or option.
fn invalid(error: wordglass::Error) -> PyErr {
    Error::new_err(error.to_string().trim_start_matches("error: ").to_owned())
}

/// A stage's failure. One that began as a Python exception is that exception again.
fn failed(error: StageError) -> PyErr {
    match error.downcast::<PyErr>() {
        Ok(exception) => *exception,
        Err(error) => pyo3::exceptions::PyRuntimeError::new_err(error.to_string()),
    }
}

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;
    use wordglass::world::{Importer, ShippedWorld, Task};

    #[pymodule_export]
    use crate::{
        batch::Batch,
        episode::Episode,
        hooks::Scene,
        setup::{Pipeline, PipelineSpec, World},
        snapshot::Snapshot,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The names of the shipped worlds.
    #[pyfunction]
    fn worlds() -> Vec<&'static str> {
        wordglass::inventory::iter::<ShippedWorld>.into_iter().map(|world| world.name).collect()
    }

    /// Each task's name, with the JSON Schema of its options.
    #[pyfunction]
    fn tasks() -> Vec<(&'static str, String)> {
        Task::all().iter().map(|task| (task.name, (task.schema)().to_string())).collect()
    }

    /// The files in a folder that importers read.
    #[pyfunction]
    fn games_in(folder: PathBuf) -> PyResult<Vec<PathBuf>> {
        Importer::games_in(&folder).map_err(crate::invalid)
    }

    /// The text of a file, read as a world's files are.
    #[pyfunction]
    fn read_text(file: PathBuf) -> PyResult<String> {
        let (folder, name) = wordglass::source::Folder::holding(&file);
        folder.read(&name).map_err(crate::invalid)
    }

    /// The path as the disk spells it.
    #[pyfunction]
    fn on_disk(path: PathBuf) -> PathBuf {
        wordglass::source::on_disk(&path)
    }

    /// Runs the command line, and gives its exit status.
    #[pyfunction]
    fn run_cli(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| wordglass::cli::run(args))
    }
}
