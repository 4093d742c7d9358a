//! Commands that win a game, each in the words of the seat that types it.

use super::{Game, Input, Report, Scratch};
use crate::message::{Act, Happening, Outcome, StageError, Witness};
use crate::pipeline::PipelineSpec;

/// What stands in for a generator's solution in a world that has no generator.
const TRANSCRIPT: &str = "transcripts/win.txt";

/// How often a command is typed before it is given up, since a filter may spoil it at random.
const ATTEMPTS: usize = 20;

/// A game that keeps what is typed into it.
#[derive(Clone)]
struct Rehearsal {
    game: Game,
    lines: Vec<(usize, String)>,
}

impl Game {
    /// Lines that win this game from its start, each with the seat that types it. They have been
    /// played on a fresh copy with the same seed and seats, so they are known to win.
    ///
    /// A task's come from its generator, and are worded as the action list words them. Any other
    /// world's come from its `transcripts/win.txt`. It may replace the text in `scratch`.
    pub fn walkthrough(&self, scratch: &mut Scratch) -> Result<Vec<(usize, String)>, StageError> {
        let mut start = self.clone();
        start.reset(self.state.seed());
        let solution = self.world.generator.as_ref().map(|it| it.solve(&self.world, &start.state));
        start.open(scratch)?;
        let mut rehearsal = Rehearsal { game: start, lines: Vec::new() };
        match solution {
            Some(solution) => {
                for (actor, act) in solution? {
                    let seat = self.seats.iter().position(|seat| seat.actor == actor);
                    let name = || self.state.id_of(&self.world, actor);
                    let missing = || format!("the walkthrough needs a seat for `{}`", name());
                    rehearsal.perform(seat.ok_or_else(missing)?, act, scratch)?;
                }
            }
            None => rehearsal.follow(&self.transcript()?, scratch)?,
        }
        if !rehearsal.game.won() {
            return Err("the walkthrough does not win with this seed and these seats".into());
        }
        Ok(rehearsal.lines)
    }

    /// The commands of the world's winning transcript, in the first seat's language if it has one.
    fn transcript(&self) -> Result<Vec<String>, StageError> {
        let language = self.seats[0].pipeline.language.tag.split('-').next().unwrap_or_default();
        let files =
            [TRANSCRIPT.replace(".txt", &format!(".{language}.txt")), TRANSCRIPT.to_owned()];
        let text = files.iter().find_map(|file| self.world.folder.as_ref()?.read(file).ok());
        let text = text.ok_or_else(|| {
            format!(
                "`{}` has no walkthrough: it is no task, and has no {TRANSCRIPT}",
                self.world.id
            )
        })?;
        let commands = text.lines().filter_map(|line| line.trim_start().strip_prefix('>'));
        Ok(commands.map(|command| command.trim().to_owned()).collect())
    }

    /// An act as a seat's action list would word it now.
    fn word(&mut self, seat: usize, act: Act, scratch: &mut Scratch) -> Result<String, StageError> {
        let mut run =
            self.run(Input { seat, ..Input::default() }, self.state.commands_issued, scratch);
        let (Scratch { events, fuel, .. }, said) = (&mut *run.scratch, Default::default());
        let scene = crate::Scene {
            world: run.world,
            state: run.state,
            viewer: Some(&run.seats[seat]),
            said: &said,
            fuel,
        };
        events.acts.push(act);
        for happening in [Happening::Section, Happening::Possibilities] {
            events.tell([Witness::new(seat, scene.perception(run.player).senses)], happening, []);
        }
        run.way_out()?;
        run.write()?;
        Ok(scratch.pages[seat].commands.get(0).to_owned())
    }
}

impl Rehearsal {
    fn enter(
        &mut self,
        seat: usize,
        line: &str,
        scratch: &mut Scratch,
    ) -> Result<Report, StageError> {
        self.lines.push((seat, line.to_owned()));
        self.game.play(Input { line, seat, ..Input::default() }, scratch)
    }

    fn perform(&mut self, seat: usize, act: Act, scratch: &mut Scratch) -> Result<(), StageError> {
        let line = self.game.word(seat, act, scratch)?;
        if line.is_empty() {
            let action = self.game.world.actions.name(act.action);
            return Err(format!("`{action}` has no command in the language of seat {seat}").into());
        }
        for _ in 0..ATTEMPTS {
            if self.enter(seat, &line, scratch)?.outcome == Outcome::Done {
                return Ok(());
            }
        }
        Err(format!("the walkthrough stops at “{line}”: {}", scratch.text(seat)).into())
    }

    /// Types a transcript as it stands or, if that does not win, in the first seat's own words.
    fn follow(&mut self, commands: &[String], scratch: &mut Scratch) -> Result<(), StageError> {
        let mut literal = self.clone();
        for command in commands {
            literal.enter(0, command, scratch)?;
        }
        if literal.game.won() {
            *self = literal;
            return Ok(());
        }
        let world = &self.game.world;
        let pipeline = PipelineSpec::of(world)?.locale(&world.language).build(world)?;
        let mut original = Game::new(&pipeline, self.game.state.seed());
        original.open(scratch)?;
        for command in commands {
            let act = original.step(command, scratch)?.act;
            self.catch_up(&original, act, command, scratch)?;
        }
        Ok(())
    }

    /// Types whatever leaves this game as `command` left the original, which may be nothing.
    fn catch_up(
        &mut self,
        original: &Game,
        act: Option<Act>,
        command: &str,
        scratch: &mut Scratch,
    ) -> Result<(), StageError> {
        let facts = |game: &Game| {
            let turns = game.state.variable(&game.world, crate::world::builtin::TURNS);
            (game.state.facts(&game.world), turns)
        };
        let wanted = facts(original);
        if facts(&self.game) == wanted {
            return Ok(());
        }
        let roles = |act: &Act| &original.world.actions[act.action].roles;
        let act = act.filter(|act| roles(act).iter().all(|role| !role.takes.is_text()));
        let worded = act.map(|act| self.game.word(0, act, scratch)).transpose()?;
        for line in worded.as_deref().into_iter().chain([command]) {
            let mut trial = self.clone();
            trial.enter(0, line, scratch)?;
            if facts(&trial.game) == wanted {
                *self = trial;
                return Ok(());
            }
        }
        Err(format!("{TRANSCRIPT}: “{command}” cannot be put into this player's words").into())
    }
}
