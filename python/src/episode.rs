//! A game as an environment sees it: with a step limit, rewards, and a stream of seeds.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use wordglass::message::StageError;
use wordglass::{Game, Input, Report, Scratch};

use crate::frame::{Fields, Frame};
use crate::setup::Pipeline;
use crate::snapshot::Snapshot;
use crate::strings::{line, string};
use crate::{failed, hooks, invalid};

pyo3::import_exception!(gymnasium.error, ResetNeeded);

/// What can happen to an episode next.
#[derive(Clone, Copy)]
pub enum Move<'a> {
    /// A new game, with this seed or else the next of the stream.
    Reset(Option<u64>),
    /// A line from a seat.
    Line(usize, &'a str),
    /// Nothing: the observers only look.
    Stay,
}

/// Where an episode stands, apart from its game.
#[derive(Clone, Copy, Default, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Progress {
    /// The steps taken, once there has been a reset.
    steps: Option<u64>,
    /// The state of the stream of seeds, once it has one.
    seeds: Option<u64>,
}

/// One environment's game. It holds no buffers, so that a fork is cheap.
#[pyclass(module = "wordglass._native")]
#[derive(Clone)]
pub struct Episode {
    pub game: Game,
    pub fields: Fields,
    /// Whether Python runs in the middle of a step, and so can raise anywhere in it.
    pub hooked: bool,
    /// How many episodes are stepped together with it, itself included.
    pub batch: usize,
    max_steps: Option<u64>,
    progress: Progress,
}

type Step<'py> = (Bound<'py, PyString>, f64, bool, bool, Bound<'py, PyDict>);

#[pymethods]
impl Episode {
    #[new]
    fn new(
        seats: Vec<(String, PyRef<'_, Pipeline>)>,
        info: Vec<String>,
        max_steps: Option<u64>,
    ) -> PyResult<Self> {
        let first = seats.first().ok_or(crate::Error::new_err("there must be an agent"))?;
        let (game, fields) = (Game::new(&first.1.stages, 0), Fields::named(&info)?);
        let mut episode = Self {
            game,
            fields,
            hooked: false,
            batch: 1,
            max_steps,
            progress: Progress::default(),
        };
        for (seat, (actor, pipeline)) in seats.iter().enumerate() {
            episode.seat(seat, actor, pipeline)?;
        }
        Ok(episode)
    }

    /// Gives a seat to a character and a pipeline.
    fn seat(&mut self, seat: usize, actor: &str, pipeline: &Pipeline) -> PyResult<()> {
        let actor = self.game.character(actor).map_err(invalid)?;
        self.hooked |= pipeline.hooked;
        self.game.set_seat(seat, actor, &pipeline.stages).map_err(invalid)
    }

    /// The step of a game for one.
    fn step<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        self.with_frames(Move::Line(0, &line(action)?), |episode, frames| {
            episode.step_of(action.py(), &frames[0])
        })
    }

    /// A line from one seat, and the step that each seat sees.
    fn act<'py>(&mut self, seat: usize, action: &Bound<'py, PyAny>) -> PyResult<Vec<Step<'py>>> {
        self.steps(action.py(), Move::Line(seat, &line(action)?))
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Vec<Step<'py>>> {
        self.steps(py, Move::Reset(seed))
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Vec<Step<'py>>> {
        self.steps(py, Move::Stay)
    }

    /// The description of the room, whichever fields are wanted.
    fn look(&mut self, seat: usize) -> PyResult<String> {
        let wanted = wordglass::driver::Wanted { look: true, inventory: false, actions: false };
        self.attempt(|episode, scratch| {
            Ok(episode.game.observe(seat, wanted, scratch)?.look.to_owned())
        })
    }

    fn facts(&self) -> PyResult<Vec<Vec<String>>> {
        self.started().map(|_| self.game.state().facts(self.game.world()))
    }

    fn walkthrough(&mut self) -> PyResult<Vec<(usize, String)>> {
        self.started()?;
        self.attempt(|episode, scratch| {
            episode.game.walkthrough(scratch).map_err(|error| match error.is::<PyErr>() {
                true => error,
                false => crate::Error::new_err(error.to_string()).into(),
            })
        })
    }

    fn fork(&self) -> Self {
        self.clone()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.game, self.progress)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> PyResult<()> {
        self.progress = snapshot.put_into(&mut self.game).map_err(invalid)?;
        Ok(())
    }
}

impl Episode {
    pub fn terminated(&self) -> bool {
        self.game.won() || self.game.lost()
    }

    pub fn truncated(&self) -> bool {
        self.max_steps.is_some_and(|most| self.progress.steps >= Some(most)) && !self.terminated()
    }

    /// Makes a move, and fills a frame for each seat.
    pub fn advance(&mut self, next: Move<'_>, frames: &mut [Frame]) -> PyResult<()> {
        let steps = match next {
            Move::Reset(_) => 0,
            Move::Line(..) => self.started()? + 1,
            Move::Stay => self.started()?,
        };
        self.attempt(|episode, scratch| {
            let score = episode.game.score();
            let (report, reward) = match next {
                Move::Reset(seed) => {
                    let seed = episode.next_seed(seed);
                    episode.game.reset(seed);
                    (episode.game.open(scratch)?, 0.0)
                }
                Move::Line(seat, line) => {
                    let input = Input { line, seat, ..Input::default() };
                    let report = episode.game.play(input, scratch)?;
                    (report, f64::from(episode.game.score()) - f64::from(score))
                }
                Move::Stay => (Report::default(), 0.0),
            };
            episode.progress.steps = Some(steps);
            for (seat, frame) in frames.iter_mut().enumerate() {
                let text = if matches!(next, Move::Stay) { "" } else { scratch.text(seat) };
                text.clone_into(&mut frame.text);
                (frame.report, frame.reward) = (report, reward);
            }
            frames.iter_mut().enumerate().try_for_each(|(seat, frame)| {
                frame.observe(&mut episode.game, seat, episode.fields, scratch)
            })
        })
    }

    fn started(&self) -> PyResult<u64> {
        self.progress.steps.ok_or_else(|| ResetNeeded::new_err("call reset() first"))
    }

    /// The driver takes back only the clause that failed. This takes back the whole step.
    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Scratch) -> Result<T, StageError>,
    ) -> PyResult<T> {
        thread_local!(static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) });
        let before = self.hooked.then(|| self.clone());
        // It is taken out, not borrowed, because a Python filter may step another environment.
        let mut scratch = SCRATCH.take().unwrap_or_default();
        scratch.share_among(self.batch);
        let result = work(self, &mut scratch).map_err(failed);
        let result = hooks::take_failure().map_or(result, Err);
        match (&result, before) {
            (Ok(_), _) => SCRATCH.set(Some(scratch)),
            (Err(_), Some(before)) => *self = before,
            (Err(_), None) => {}
        }
        result
    }

    /// A given seed restarts the stream. Drawn ones have 53 bits, so that JSON keeps them exact.
    fn next_seed(&mut self, given: Option<u64>) -> u64 {
        if let Some(seed) = given {
            self.progress.seeds = given;
            return seed;
        }
        // SplitMix64.
        let state = self.progress.seeds.unwrap_or_else(|| RandomState::new().hash_one(()));
        let state = *self.progress.seeds.insert(state.wrapping_add(0x9e37_79b9_7f4a_7c15));
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ mixed >> 31) >> 11
    }

    fn with_frames<T>(
        &mut self,
        next: Move<'_>,
        read: impl FnOnce(&Self, &[Frame]) -> PyResult<T>,
    ) -> PyResult<T> {
        thread_local!(static FRAMES: Cell<Vec<Frame>> = const { Cell::new(Vec::new()) });
        let mut frames = FRAMES.take();
        frames.resize_with(self.game.seats().len(), Frame::default);
        let result = self.advance(next, &mut frames).and_then(|()| read(self, &frames));
        FRAMES.set(frames);
        result
    }

    fn steps<'py>(&mut self, py: Python<'py>, next: Move<'_>) -> PyResult<Vec<Step<'py>>> {
        self.with_frames(next, |episode, frames| {
            frames.iter().map(|frame| episode.step_of(py, frame)).collect()
        })
    }

    fn step_of<'py>(&self, py: Python<'py>, frame: &Frame) -> PyResult<Step<'py>> {
        let info = frame.info(py, self.fields, &self.game)?;
        Ok((string(py, &frame.text), frame.reward, self.terminated(), self.truncated(), info))
    }
}
