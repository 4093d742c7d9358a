//! Many episodes, stepped together on a pool of threads.

use numpy::{Element, PyArray1};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use rayon::prelude::*;

use crate::episode::{Episode, Move};
use crate::frame::{Field, Frame, turns};
use crate::strings::{line, string};

/// The episodes of a vector environment. Each has its own stream of seeds, so that no result
/// depends on which thread ran it.
#[pyclass(module = "wordglass._native")]
pub struct Batch {
    episodes: Vec<Episode>,
    frames: Vec<Frame>,
    /// With one thread there is none, and the caller's does the work.
    pool: Option<rayon::ThreadPool>,
    /// The process that has the pool's threads. A forked child does not, and would wait for ever.
    process: u32,
}

type Array<'py> = Bound<'py, PyAny>;
type Steps<'py> = (Bound<'py, PyTuple>, Array<'py>, Array<'py>, Array<'py>, Bound<'py, PyDict>);

#[pymethods]
impl Batch {
    #[new]
    fn new(episodes: Vec<PyRef<'_, Episode>>, threads: Option<usize>) -> PyResult<Self> {
        let count = episodes.len();
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = threads.unwrap_or_else(cores).min(count);
        let pool =
            (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        let join = |episode: &PyRef<'_, Episode>| {
            let mut own = Episode::clone(episode);
            own.batch = count;
            own
        };
        Ok(Self {
            episodes: episodes.iter().map(join).collect(),
            process: std::process::id(),
            frames: (0..count).map(|_| Frame::default()).collect(),
            pool: pool.transpose().map_err(|error| PyOSError::new_err(error.to_string()))?,
        })
    }

    /// Resets the episodes that `mask` picks. The others keep their latest text.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<u64>>,
        mask: Vec<bool>,
    ) -> PyResult<Steps<'py>> {
        self.expect("seeds", seeds.len())?;
        self.expect("entries in the mask", mask.len())?;
        self.advance(py, |index, _| mask[index].then_some(Move::Reset(seeds[index])))?;
        self.steps(py, &mask)
    }

    /// Plays a line in each episode or, with `autoreset`, starts anew those that are over.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: Vec<Bound<'py, PyAny>>,
        autoreset: bool,
    ) -> PyResult<Steps<'py>> {
        self.expect("actions", actions.len())?;
        let lines = actions.iter().map(line).collect::<PyResult<Vec<_>>>()?;
        self.advance(py, |index, episode| {
            let anew = autoreset && (episode.terminated() || episode.truncated());
            Some(if anew { Move::Reset(None) } else { Move::Line(0, &lines[index]) })
        })?;
        self.steps(py, &vec![true; lines.len()])
    }

    /// A copy of one episode.
    fn fork(&self, index: usize) -> Episode {
        self.episodes[index].clone()
    }

    fn close(&mut self) {
        self.pool = None;
    }
}

impl Batch {
    fn expect(&self, what: &str, given: usize) -> PyResult<()> {
        let count = self.episodes.len();
        let cause = || PyValueError::new_err(format!("expected {count} {what}, and got {given}"));
        if given == count { Ok(()) } else { Err(cause()) }
    }

    /// If a Python filter raises in any episode, none moves, and the first one's error is given.
    fn advance<'a>(
        &mut self,
        py: Python<'_>,
        choose: impl Fn(usize, &Episode) -> Option<Move<'a>> + Sync,
    ) -> PyResult<()> {
        let Self { episodes, frames, pool, process } = self;
        let pool = pool.as_ref().filter(|_| *process == std::process::id());
        let hooked = episodes.iter().any(|episode| episode.hooked);
        let before = hooked.then(|| (episodes.clone(), frames.clone()));
        let failure = |(index, (episode, frame)): (usize, (&mut Episode, &mut Frame))| {
            episode.advance(choose(index, episode)?, std::slice::from_mut(frame)).err()
        };
        let earlier = |first, _| first;
        let first = py.detach(|| match pool {
            Some(pool) => pool.install(|| {
                let all = episodes.par_iter_mut().zip(&mut *frames).enumerate();
                all.filter_map(failure).reduce_with(earlier)
            }),
            None => episodes
                .iter_mut()
                .zip(&mut *frames)
                .enumerate()
                .filter_map(failure)
                .reduce(earlier),
        });
        if let (Some(_), Some(before)) = (&first, before) {
            (*episodes, *frames) = before;
        }
        first.map_or(Ok(()), Err)
    }

    fn array<'py, T: Element>(&self, py: Python<'py>, of: fn(&Episode) -> T) -> Array<'py> {
        PyArray1::from_iter(py, self.episodes.iter().map(of)).into_any()
    }

    fn steps<'py>(&self, py: Python<'py>, mask: &[bool]) -> PyResult<Steps<'py>> {
        let info = PyDict::new(py);
        for field in self.episodes.iter().take(1).flat_map(|episode| episode.fields.iter()) {
            info.set_item(field.key(py), self.column(py, field)?)?;
            info.set_item(format!("_{}", field.key(py)), PyArray1::from_slice(py, mask))?;
        }
        Ok((
            PyTuple::new(py, self.frames.iter().map(|frame| string(py, &frame.text)))?,
            PyArray1::from_iter(py, self.frames.iter().map(|frame| frame.reward)).into_any(),
            self.array(py, Episode::terminated),
            self.array(py, Episode::truncated),
            info,
        ))
    }

    fn column<'py>(&self, py: Python<'py>, field: Field) -> PyResult<Array<'py>> {
        Ok(match field {
            Field::Score => self.array(py, |episode| i64::from(episode.game.score())),
            Field::Turns => self.array(py, |episode| i64::from(turns(&episode.game))),
            Field::Seed => self.array(py, |episode| episode.game.state().seed()),
            Field::Won => self.array(py, |episode| episode.game.won()),
            Field::Lost => self.array(py, |episode| episode.game.lost()),
            _ => {
                let values = self.episodes.iter().zip(&self.frames).map(|(episode, frame)| {
                    frame.value(py, field, &episode.game).map(Bound::unbind)
                });
                PyArray1::from_vec(py, values.collect::<PyResult<_>>()?).into_any()
            }
        })
    }
}
