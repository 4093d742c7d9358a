//! `bench`: the work that TextWorldExpress is measured on. An episode is a new game and up to 50
//! random listed actions, given as text. Each step gives the reply, the description of the room,
//! the inventory and the action list, as strings.

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use serde_json::{Value, json};

use super::session::{Session, Setup};
use super::{Failure, Outcome};
use crate::driver::Wanted;
use crate::language::Dice;
use crate::message::StageError;
use crate::{Game, Scratch};

const EPISODE: usize = 50;
const SAMPLES: usize = 5;
/// The most games that are kept alive to see what memory each takes, and the most things in them all.
const GAMES: usize = 5000;
const THINGS: usize = 1_000_000;

/// What to measure.
#[derive(clap::Args)]
pub struct Options {
    /// Tasks or worlds
    #[arg(default_values = ["coin", "tidy", "cooking"])]
    worlds: Vec<PathBuf>,
    #[command(flatten)]
    setup: Setup,
    /// Print one JSON line for each
    #[arg(long)]
    json: bool,
    /// The milliseconds in each of the five samples of a rate
    #[arg(long, default_value_t = 400, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=60_000))]
    sample: u64,
}

struct Walker {
    game: Game,
    scratch: Scratch,
    seed: u64,
    dice: Dice,
    next: String,
}

impl Walker {
    fn new(game: &Game, seed: u64) -> Self {
        let (scratch, next) = Default::default();
        Self { game: game.clone(), scratch, seed, dice: Dice::new(seed, ""), next }
    }

    /// Picks the next command. Gives the number of actions, and the description.
    fn observe(&mut self) -> Result<(usize, &str), StageError> {
        let seen = self.game.observe(0, Wanted::ALL, &mut self.scratch)?;
        let pick = self.dice.below(seen.actions.len() as u32) as usize;
        seen.actions.get(pick).clone_into(&mut self.next);
        Ok((black_box(seen).actions.len(), seen.look))
    }

    fn begin(&mut self) -> Result<usize, StageError> {
        self.seed = self.seed.wrapping_add(1);
        self.game.reset(self.seed);
        self.game.open(&mut self.scratch)?;
        self.observe().map(|seen| seen.0)
    }

    /// Gives the number of steps, and adds to the totals of actions and of characters if there are any.
    #[inline(never)]
    fn episode(
        &mut self,
        most: usize,
        mut sizes: Option<&mut [usize; 3]>,
    ) -> Result<usize, StageError> {
        let (mut choices, mut steps) = (self.begin()?, 0);
        while choices > 0 && steps < most {
            self.game.step(&self.next, &mut self.scratch)?;
            let reply = sizes.as_ref().map_or(0, |_| self.scratch.text(0).chars().count());
            let (actions, look) = self.observe()?;
            if let Some([all_actions, replies, looks]) = &mut sizes {
                (*all_actions, *replies, *looks) =
                    (*all_actions + choices, *replies + reply, *looks + look.chars().count());
            }
            (choices, steps) = (actions, steps + 1);
        }
        Ok(steps)
    }
}

/// How many units `work` gets through in about `time`.
fn count(
    time: Duration,
    mut work: impl FnMut() -> Result<usize, StageError>,
) -> Result<f64, StageError> {
    let (start, mut units) = (Instant::now(), 0);
    while start.elapsed() < time {
        units += (0..16).map(|_| work()).sum::<Result<usize, _>>()?;
    }
    Ok(units as f64)
}

fn median(mut sample: impl FnMut() -> Result<f64, StageError>) -> Result<f64, StageError> {
    let mut samples = (0..SAMPLES).map(|_| sample()).collect::<Result<Vec<_>, _>>()?;
    samples.sort_by(f64::total_cmp);
    Ok(samples[SAMPLES / 2])
}

/// Units for each second of CPU time.
fn rate(
    time: Duration,
    mut work: impl FnMut() -> Result<usize, StageError>,
) -> Result<f64, StageError> {
    median(|| {
        let start = ProcessTime::now();
        Ok(count(time, &mut work)? / start.elapsed().as_secs_f64())
    })
}

/// Steps for each second on the clock, with a game on each thread.
fn throughput(game: &Game, threads: u64, time: Duration) -> Result<f64, StageError> {
    let start = Instant::now();
    let steps = std::thread::scope(|scope| {
        let walk = |seed| {
            let mut walker = Walker::new(game, seed << 32);
            count(time, || walker.episode(EPISODE, None))
        };
        let running: Vec<_> = (0..threads).map(|seed| scope.spawn(move || walk(seed))).collect();
        running
            .into_iter()
            .map(|thread| thread.join().expect("a step does not panic"))
            .sum::<Result<f64, _>>()
    });
    Ok(steps? / start.elapsed().as_secs_f64())
}

fn measure(game: &Game, time: Duration, live: &mut Vec<Game>) -> Result<Value, StageError> {
    let (mut walker, mut sizes, mut steps) = (Walker::new(game, game.state().seed()), [0; 3], 0);
    for _ in 0..300 {
        steps += walker.episode(EPISODE, Some(&mut sizes))?;
    }
    let [actions, reply, look] = sizes.map(|total| total as f64 / steps.max(1) as f64);
    let steps = rate(time, || walker.episode(EPISODE, None))?;
    let games = rate(time / 4, || walker.begin().map(|_| 1))?;
    walker.episode(EPISODE / 2, None)?;
    let forks = rate(time / 8, || {
        Ok((0..64).fold(0, |made, _| {
            drop(black_box(walker.game.clone()));
            made + 1
        }))
    })?;
    let two_cores = median(|| Ok(throughput(game, 2, time / 2)? / throughput(game, 1, time / 2)?))?;

    let resident = || memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem);
    let count = THINGS.div_ceil(walker.game.state().things().len()).min(GAMES);
    let mut add_games = || {
        let before = resident();
        live.extend((0..count as u64).map(|seed| {
            walker.game.reset(seed);
            walker.game.clone()
        }));
        resident().saturating_sub(before) / count
    };
    // The first lot fills the holes that loading has left in the heap.
    let bytes = (add_games(), add_games()).1;
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    Ok(json!({
        "steps_per_second": steps.round(),
        "actions": tenths(actions),
        "reply_chars": tenths(reply),
        "look_chars": tenths(look),
        "games_per_second": games.round(),
        "bytes_per_game": bytes,
        "fork_ns": (1e9 / forks).round(),
        "two_cores": (two_cores * 100.0).round() / 100.0,
    }))
}

pub fn bench(options: &Options, out: &mut impl Write) -> Outcome {
    // Memory that was freed would be used again unseen, so the games live until the end.
    let mut live = Vec::with_capacity(2 * GAMES * options.worlds.len());
    for world in &options.worlds {
        let game = Session::new(world, &options.setup, |spec| spec)?.game;
        let figures = measure(&game, Duration::from_millis(options.sample), &mut live)
            .map_err(Failure::Fault)?;
        let figures = figures
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, value)| (key.clone(), value.clone()));
        let task = world.display().to_string();
        if options.json {
            writeln!(
                out,
                "{}",
                Value::from_iter([("task".to_owned(), task.into())].into_iter().chain(figures))
            )?;
        } else {
            writeln!(out, "{task}")?;
            figures
                .into_iter()
                .try_for_each(|(name, value)| writeln!(out, "  {name:<17} {value}"))?;
        }
        out.flush()?;
    }
    Ok(())
}
