//! Text between Rust and Python.

use std::borrow::Cow;
use std::cell::RefCell;
use std::hash::BuildHasher;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use rustc_hash::FxBuildHasher;

/// How many strings are kept for reuse, and the most bytes in one.
const KEPT: usize = 1 << 12;
const LONGEST: usize = 1 << 12;

thread_local! {
    static RECENT: RefCell<Vec<Option<Py<PyString>>>> =
        RefCell::new((0..KEPT).map(|_| None).collect());
}

/// A Python string. Commands and descriptions recur, and finding one is cheaper than making it.
pub fn string<'py>(py: Python<'py>, text: &str) -> Bound<'py, PyString> {
    if text.len() > LONGEST {
        return PyString::new(py, text);
    }
    RECENT.with_borrow_mut(|recent| {
        match &mut recent[FxBuildHasher.hash_one(text) as usize % KEPT] {
            Some(old) if old.bind(py) == text => old.bind(py).clone(),
            place => place.insert(PyString::new(py, text).unbind()).bind(py).clone(),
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
