//! One seeded game of a check, and the means to play and compare it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use wordglass_core::driver::Wanted;
use wordglass_core::language::Dice;
use wordglass_core::message::{Act, Outcome, StageError};
use wordglass_core::state::flag;
use wordglass_core::{Game, Input, Pipeline, Scratch, ThingId, World};

use super::typist::Typist;
use super::{Failure, Law, Violation, generated};

/// The pipelines of a check, built for one world.
pub struct Setting {
    /// One for each locale.
    pub players: Vec<Arc<Pipeline>>,
    /// The same for a world that has more words, if there is one.
    pub twins: Vec<Arc<Pipeline>>,
    pub onlookers: Vec<Arc<Pipeline>>,
}

/// Why a case ends early.
pub enum Breach {
    Differs { what: String, expected: String, found: String },
    Failed(StageError),
}

impl From<StageError> for Breach {
    fn from(error: StageError) -> Self {
        Self::Failed(error)
    }
}

pub type Checked<T = ()> = Result<T, Breach>;

/// A game, with the lines that led to it. Cloning it forks the game.
#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub lines: Vec<(usize, String)>,
}

/// What came of a line.
pub struct Reply {
    pub outcome: Outcome,
    pub act: Option<Act>,
    /// What each seat read.
    pub texts: Vec<String>,
}

impl Table {
    pub fn play(&mut self, seat: usize, line: &str, scratch: &mut Scratch) -> Checked<Reply> {
        self.lines.push((seat, line.to_owned()));
        let report = self.game.play(Input { seat, line, ..Input::default() }, scratch)?;
        let texts = (0..self.game.seats().len()).map(|seat| scratch.text(seat).to_owned());
        Ok(Reply { outcome: report.outcome, act: report.act, texts: texts.collect() })
    }

    /// The room, the inventory and the action list of a seat, as one text.
    pub fn view(&mut self, seat: usize, scratch: &mut Scratch) -> Checked<String> {
        let seen = self.game.observe(seat, Wanted::ALL, scratch)?;
        let parts = [seen.look, seen.inventory].into_iter().chain(seen.actions.iter());
        Ok(parts.collect::<Vec<_>>().join("\n"))
    }

    pub fn facts(&self) -> String {
        let facts = self.game.state().facts(self.game.world());
        facts.iter().map(|fact| fact.join(" ")).collect::<Vec<_>>().join("\n")
    }

    /// An act by its ids, which are the same in every locale.
    pub fn name(&self, act: Option<Act>) -> String {
        let (world, state) = (self.game.world(), self.game.state());
        let Some(Act { action, things }) = act else { return "no action".to_owned() };
        let things = things.into_iter().filter(|thing| thing.exists());
        let ids: Vec<String> = things.map(|thing| state.id_of(world, thing)).collect();
        format!("{}({})", world.actions.name(action), ids.join(", "))
    }

    /// The characters who are in play.
    pub fn characters(&self) -> Vec<ThingId> {
        let state = self.game.state();
        let present =
            |&id: &ThingId| state.thing(id).is(flag::ANIMATE) && state.room_of(id).exists();
        state.things().filter(present).collect()
    }

    pub fn watch(&mut self, actor: ThingId, pipeline: &Arc<Pipeline>) -> Checked<usize> {
        Ok(self.game.watch(actor, pipeline).map_err(StageError::from)?)
    }
}

/// Seeded choices.
pub struct Chance(Dice);

impl Chance {
    pub fn new(seed: u64, purpose: &str) -> Self {
        Self(Dice::new(seed, purpose))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

pub struct Case<'a> {
    pub setting: &'a Setting,
    pub chance: Chance,
    pub scratch: &'a mut Scratch,
    law: Law,
    seed: u64,
    number: usize,
    game_seed: u64,
    compared: usize,
    /// The game that was last played, with its line in place before any stage can panic.
    latest: Option<Table>,
}

impl<'a> Case<'a> {
    pub fn new(
        setting: &'a Setting,
        law: Law,
        seed: u64,
        number: usize,
        scratch: &'a mut Scratch,
    ) -> Self {
        let mut chance = Chance::new(seed, &format!("{law} {number}"));
        let game_seed = chance.below(1_000_000) as u64;
        Self { setting, chance, scratch, law, seed, number, game_seed, compared: 0, latest: None }
    }

    pub fn world(&self) -> &'a Arc<World> {
        self.setting.players[0].world()
    }

    /// Which of the locales a seat has. Each comes first in turn.
    pub fn locale(&self, seat: usize) -> usize {
        (self.number + seat) % self.setting.players.len()
    }

    /// This case's game with its first player alone, in the locale of some seat.
    pub fn alone(&self, seat: usize) -> Table {
        let game = Game::new(&self.setting.players[self.locale(seat)], self.game_seed);
        Table { game, lines: Vec::new() }
    }

    /// This case's game with up to three players, not yet opened.
    pub fn table(&mut self) -> Checked<Table> {
        let mut table = self.alone(0);
        let mut others = table.characters();
        others.retain(|&other| other != self.world().player);
        for seat in 1..=others.len().min(self.chance.below(4).min(2)) {
            let actor = others.swap_remove(self.chance.below(others.len()));
            table.watch(actor, &self.setting.players[self.locale(seat)])?;
        }
        Ok(table)
    }

    /// Opens a game, and gives what each seat reads.
    pub fn open(&mut self, table: &mut Table) -> Checked<Vec<String>> {
        self.latest = Some(table.clone());
        table.game.open(self.scratch)?;
        Ok((0..table.game.seats().len()).map(|seat| self.scratch.text(seat).to_owned()).collect())
    }

    /// A new game of up to three players, opened.
    pub fn start(&mut self) -> Checked<Table> {
        let mut table = self.table()?;
        self.open(&mut table).map(|_| table)
    }

    pub fn play(&mut self, table: &mut Table, seat: usize, line: &str) -> Checked<Reply> {
        self.blame(table).lines.push((seat, line.to_owned()));
        table.play(seat, line, self.scratch)
    }

    /// Makes this the game that a violation tells of.
    pub fn blame(&mut self, table: &Table) -> &mut Table {
        self.latest.insert(table.clone())
    }

    /// One of the players, ready to type.
    pub fn typist(&mut self, table: &mut Table) -> Checked<Typist> {
        let seat = self.chance.below(table.game.seats().len());
        self.blame(table);
        Typist::new(table, seat, self.scratch)
    }

    /// Plays up to `most` lines of any sort.
    pub fn wander(&mut self, table: &mut Table, most: usize) -> Checked {
        for _ in 0..self.chance.below(most + 1) {
            let typist = self.typist(table)?;
            let line = typist.anything(&mut self.chance);
            self.play(table, typist.seat, &line)?;
        }
        Ok(())
    }

    /// Counts a comparison, and ends the case unless it holds.
    pub fn require(&mut self, holds: bool, what: &str, expected: &str, found: &str) -> Checked {
        self.compared += 1;
        if holds {
            return Ok(());
        }
        Err(Breach::Differs { what: what.into(), expected: expected.into(), found: found.into() })
    }

    pub fn same(&mut self, what: &str, expected: &str, found: &str) -> Checked {
        self.require(expected == found, what, expected, found)
    }

    /// Compares two long lists, and keeps for the report only the lines that one of them lacks.
    pub fn same_lists(&mut self, what: &str, expected: &str, found: &str) -> Checked {
        let surplus = |own: &str, other: &str| {
            let lines = own.lines().filter(|line| other.lines().all(|theirs| theirs != *line));
            lines.collect::<Vec<_>>().join("\n")
        };
        match (expected != found).then(|| (surplus(expected, found), surplus(found, expected))) {
            Some((lost, gained)) if lost != gained => self.same(what, &lost, &gained),
            _ => self.same(what, expected, found),
        }
    }

    /// Compares what each seat of the first game read with what it read in the second.
    pub fn same_texts(&mut self, what: &str, expected: &[String], found: &[String]) -> Checked {
        let mut pairs = expected.iter().zip(found).enumerate();
        pairs.try_for_each(|(seat, (a, b))| self.same(&format!("{what}, for seat {seat}"), a, b))
    }

    /// Gives the number of comparisons that `check` made.
    pub fn run(mut self, check: fn(&mut Case<'_>) -> Checked) -> Result<usize, Failure> {
        let broken = |what: &str, cause| (Law::Bounded, what.into(), "a reply".into(), cause);
        let (law, what, expected, found) = match catch_unwind(AssertUnwindSafe(|| check(&mut self)))
        {
            Ok(Ok(())) => return Ok(self.compared),
            Ok(Err(Breach::Differs { what, expected, found })) => (self.law, what, expected, found),
            Ok(Err(Breach::Failed(error))) => broken("a stage failed", error.to_string()),
            Err(panic) => {
                let message = panic.downcast_ref::<String>().map(String::as_str);
                let message = message.or_else(|| panic.downcast_ref::<&str>().copied());
                broken("a stage panicked", message.unwrap_or("a panic").to_owned())
            }
        };
        let Table { game, lines } = self.latest.take().unwrap_or_else(|| self.alone(0));
        let seats = game.seats().iter().map(|seat| {
            (game.state().id_of(game.world(), seat.actor), seat.pipeline.language().tag.clone())
        });
        Err(Failure::Violation(Box::new(Violation {
            law,
            what,
            seed: self.seed,
            world: self.world().id.clone(),
            game_seed: self.game_seed,
            layout: generated::layout(&self.alone(0).game),
            seats: seats.collect(),
            lines,
            expected,
            found,
        })))
    }
}
