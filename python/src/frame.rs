//! What one observer gets from a step. It is filled without the GIL, and then handed to Python.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString};
use pyo3::{IntoPyObjectExt, intern};
use wordglass::driver::Wanted;
use wordglass::message::{Lines, Outcome, StageError};
use wordglass::source::Fault;
use wordglass::world::builtin;
use wordglass::{Game, Report, Scratch};

use crate::invalid;
use crate::strings::string;

macro_rules! fields {
    ($($field:ident $name:literal,)*) => {
        /// A key of `info`.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Field {
            $($field,)*
        }

        const FIELDS: &[(Field, &str)] = &[$((Field::$field, $name),)*];
    };
}

fields! {
    AdmissibleCommands "admissible_commands",
    Look "look",
    Inventory "inventory",
    Outcome "outcome",
    Stage "stage",
    Reason "reason",
    Score "score",
    Won "won",
    Lost "lost",
    Seed "seed",
    Turns "turns",
    Facts "facts",
}

impl Field {
    pub fn key(self, py: Python<'_>) -> &Bound<'_, PyString> {
        static KEYS: PyOnceLock<Vec<Py<PyString>>> = PyOnceLock::new();
        let keys = || FIELDS.iter().map(|field| PyString::intern(py, field.1).unbind()).collect();
        KEYS.get_or_init(py, keys)[self as usize].bind(py)
    }
}

/// The fields that the caller wants.
#[derive(Clone, Copy)]
pub struct Fields(u16);

impl Fields {
    pub fn named(names: &[String]) -> PyResult<Self> {
        names.iter().try_fold(Self(0), |fields, name| {
            let found = FIELDS.iter().find(|field| field.1 == name).ok_or_else(|| {
                let known = FIELDS.iter().map(|field| field.1);
                let fault = Fault::unknown(Default::default(), "info field", name, known);
                invalid(fault.report(&Default::default()))
            })?;
            Ok(Self(fields.0 | 1 << found.0 as u16))
        })
    }

    pub fn has(self, field: Field) -> bool {
        self.0 & 1 << field as u16 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Field> {
        FIELDS.iter().map(|field| field.0).filter(move |&field| self.has(field))
    }
}

/// One observer's view of a step. Its buffers are reused.
#[derive(Clone, Default)]
pub struct Frame {
    pub text: String,
    pub report: Report,
    pub reward: f64,
    look: String,
    inventory: String,
    commands: Lines,
    facts: Vec<Vec<String>>,
}

impl Frame {
    /// Notes how things stand for a seat. It may replace the text in `scratch`.
    pub fn observe(
        &mut self,
        game: &mut Game,
        seat: usize,
        fields: Fields,
        scratch: &mut Scratch,
    ) -> Result<(), StageError> {
        let wanted = Wanted {
            look: fields.has(Field::Look),
            inventory: fields.has(Field::Inventory),
            actions: fields.has(Field::AdmissibleCommands),
        };
        if wanted.look || wanted.inventory || wanted.actions {
            let seen = game.observe(seat, wanted, scratch)?;
            seen.look.clone_into(&mut self.look);
            seen.inventory.clone_into(&mut self.inventory);
            self.commands.clone_from(seen.actions);
        }
        if fields.has(Field::Facts) {
            self.facts = game.state().facts(game.world());
        }
        Ok(())
    }

    pub fn value<'py>(
        &self,
        py: Python<'py>,
        field: Field,
        game: &Game,
    ) -> PyResult<Bound<'py, PyAny>> {
        let text = |text: &str| string(py, text);
        match field {
            Field::AdmissibleCommands => {
                PyList::new(py, self.commands.iter().map(text)).map(Bound::into_any)
            }
            Field::Look => Ok(text(&self.look).into_any()),
            Field::Inventory => Ok(text(&self.inventory).into_any()),
            Field::Outcome => match self.report.outcome {
                Outcome::Done => intern!(py, "done"),
                Outcome::Question => intern!(py, "question"),
                Outcome::Refused => intern!(py, "refused"),
                Outcome::NotUnderstood => intern!(py, "not_understood"),
            }
            .into_bound_py_any(py),
            Field::Stage => self.report.stage.map(|slot| text(slot.name())).into_bound_py_any(py),
            Field::Reason => self.report.reason(game.world()).map(text).into_bound_py_any(py),
            Field::Score => game.score().into_bound_py_any(py),
            Field::Won => game.won().into_bound_py_any(py),
            Field::Lost => game.lost().into_bound_py_any(py),
            Field::Seed => game.state().seed().into_bound_py_any(py),
            Field::Turns => turns(game).into_bound_py_any(py),
            Field::Facts => (&self.facts).into_bound_py_any(py),
        }
    }

    pub fn info<'py>(
        &self,
        py: Python<'py>,
        fields: Fields,
        game: &Game,
    ) -> PyResult<Bound<'py, PyDict>> {
        let info = PyDict::new(py);
        for field in fields.iter() {
            info.set_item(field.key(py), self.value(py, field, game)?)?;
        }
        Ok(info)
    }
}

/// How many turns have passed.
pub fn turns(game: &Game) -> i32 {
    game.state().variable(game.world(), builtin::TURNS)
}
