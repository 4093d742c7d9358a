//! Text between Rust and Python.

use std::borrow::Cow;
use std::cell::RefCell;
use std::hash::BuildHasher;

use arrayvec::ArrayString;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use rustc_hash::FxBuildHasher;

/// How many strings are kept for reuse, and the most bytes in one.
const KEPT: usize = 1 << 11;
const LONGEST: usize = 52;

type Kept = Option<(ArrayString<LONGEST>, Py<PyString>)>;

thread_local! {
    static RECENT: RefCell<Vec<Kept>> = RefCell::new((0..KEPT).map(|_| None).collect());
}

/// A Python string. Commands and short replies recur, and finding one is cheaper than making it.
pub fn string<'py>(py: Python<'py>, text: &str) -> Bound<'py, PyString> {
    if text.len() > LONGEST {
        return PyString::new(py, text);
    }
    RECENT.with_borrow_mut(|recent| {
        match &mut recent[FxBuildHasher.hash_one(text) as usize % KEPT] {
            Some((old, kept)) if old == text => kept.bind(py).clone(),
            place => {
                let new = PyString::new(py, text);
                *place = ArrayString::from(text).ok().map(|key| (key, new.clone().unbind()));
                new
            }
        }
    })
}

/// Any `str` as a line of input. Lone surrogates become U+FFFD.
pub fn line<'a>(action: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, str>> {
    match action.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy()),
        Err(_) => {
            let kind = action.get_type().name()?;
            Err(PyTypeError::new_err(format!("an action must be a str, not {kind}")))
        }
    }
}
