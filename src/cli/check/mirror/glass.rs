//! A game in which any act can be printed as a command, and any line read with no lasting effect.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::driver::Wanted;
use crate::engine::Turn;
use crate::message::{Act, Command, Events, Halt, StageError, Verdict};
use crate::stage::{Buffers, GameCore};
use crate::state::{Cell, flag};
use crate::{ActionId, Game, Pipeline, Scene, Scratch, ThingId};

/// What passes between the glass and the probe inside its pipeline.
#[derive(Default)]
struct Exchange {
    to_print: Option<Act>,
    /// For each clause that reached the core.
    heard: Vec<Meaning>,
}

/// What a line was taken to mean.
#[derive(Clone, Copy)]
pub enum Meaning {
    Act(Act),
    /// A remap turned this action into another, with things of its own choosing.
    Remapped(ActionId),
    /// Its words were understood, and its nouns found no single thing.
    Unresolved,
    /// It was not understood as one command.
    Nothing,
}

/// The real core, but it offers what it is told to, and neither time passes nor requests are met.
struct Probe {
    core: Box<dyn GameCore>,
    exchange: Arc<Mutex<Exchange>>,
}

fn lock(exchange: &Mutex<Exchange>) -> MutexGuard<'_, Exchange> {
    exchange.lock().unwrap_or_else(PoisonError::into_inner)
}

impl GameCore for Probe {
    fn open(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        self.core.open(turn)
    }

    fn execute(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<Verdict, Halt> {
        let verdict = self.core.execute(turn, commands, buffers);
        let taken = verdict.as_ref().map_or(0, |verdict| verdict.command);
        let meaning = match (&commands[taken], &verdict) {
            (command, _) if command.original != command.action => {
                Meaning::Remapped(command.original)
            }
            (_, Ok(Verdict { act: Some(act), .. })) => Meaning::Act(*act),
            _ => Meaning::Unresolved,
        };
        lock(&self.exchange).heard.push(meaning);
        turn.requests.clear();
        verdict
    }

    fn offer(&self, _: Scene<'_>, _: ThingId, events: &mut Events, _: &mut Buffers) {
        events.acts.extend(lock(&self.exchange).to_print);
    }
}

pub struct Glass {
    /// The game as it starts.
    pub start: Game,
    /// The player alone in a lit room.
    pub empty: Game,
    scratch: Scratch,
    prints: u64,
    exchange: Arc<Mutex<Exchange>>,
}

impl Glass {
    /// Surroundings can keep a good command from being understood, and repairs can mend a bad one.
    pub fn new(mut pipeline: Pipeline) -> Self {
        let exchange = Arc::<Mutex<Exchange>>::default();
        pipeline.core = Box::new(Probe { core: pipeline.core, exchange: exchange.clone() });
        pipeline.environmental.clear();
        pipeline.repairs.clear();
        let mut start = Game::new(&Arc::new(pipeline), 0);
        let world = start.world().clone();
        // A task has kinds of which this game happens to have no thing.
        for (kind, _) in world.kinds.iter().filter(|pair| pair.1.named_by.0 != 0) {
            let state = start.state_mut();
            if state.things().all(|thing| state.thing(thing).kind != kind) {
                state.make(&world, kind);
            }
        }
        let mut empty = start.clone();
        let room = empty.state().room_of(world.player);
        for thing in start.state().things().filter(|&thing| thing != world.player) {
            let here = start.state().thing(thing);
            if !here.is(flag::ROOM | flag::DIRECTION) {
                place(&mut empty, thing, ThingId::NOTHING);
            }
        }
        place(&mut empty, world.player, room);
        set(&mut empty, room, "dark", false);
        Self { start, empty, scratch: Scratch::default(), prints: 0, exchange }
    }

    /// The command for an act, if the language has a pattern for it.
    pub fn print(&mut self, game: &Game, act: Act) -> Option<String> {
        lock(&self.exchange).to_print = Some(act);
        let mut game = game.clone();
        // An observation is reused when the state is the same, and the seed is part of the state.
        self.prints += 1;
        game.state_mut().reseed(self.prints);
        let actions = game.observe(0, Wanted::ACTIONS, &mut self.scratch).ok()?.actions;
        actions.iter().next().map(str::to_owned)
    }

    /// What a line means, and the reply to it.
    pub fn read(&mut self, game: &Game, line: &str) -> (Meaning, String) {
        let played = game.clone().step(line, &mut self.scratch);
        let meaning = match std::mem::take(&mut lock(&self.exchange).heard)[..] {
            [only] => only,
            _ => Meaning::Nothing,
        };
        (
            meaning,
            played.map_or_else(|error| error.to_string(), |_| self.scratch.text(0).to_owned()),
        )
    }

    /// A game in which the player sees a thing among its usual neighbours, if it has any.
    pub fn visiting(&self, thing: ThingId) -> Game {
        let (state, player) = (self.start.state(), self.start.world().player);
        let path: Vec<ThingId> = std::iter::once(thing).chain(state.ancestors(thing)).collect();
        let top = path[path.len() - 1];
        if state.thing(top).is(flag::DIRECTION) {
            return self.start.clone();
        }
        // A room's name is a heading, and need not stand out from those of the things in it.
        if top == thing && state.thing(top).is(flag::ROOM) {
            let mut game = self.empty.clone();
            place(&mut game, player, top);
            set(&mut game, top, "dark", false);
            return game;
        }
        if !state.thing(top).is(flag::ROOM) {
            let mut game = self.empty.clone();
            bring(&mut game, thing, self.empty.state().room_of(player));
            return game;
        }
        let mut game = self.start.clone();
        place(&mut game, player, top);
        set(&mut game, top, "dark", false);
        for &holder in &path {
            set(&mut game, holder, "hidden", false);
            if holder != thing && state.thing(holder).is_opaque() {
                set(&mut game, holder, "open", true);
            }
        }
        game
    }
}

/// Puts a thing where it can be seen.
pub fn bring(game: &mut Game, thing: ThingId, parent: ThingId) {
    place(game, thing, parent);
    set(game, thing, "hidden", false);
    if game.state().thing(parent).is_opaque() {
        set(game, parent, "open", true);
    }
}

pub fn place(game: &mut Game, thing: ThingId, parent: ThingId) {
    let world = game.world().clone();
    game.state_mut().place(&world, thing, parent);
}

pub fn set(game: &mut Game, thing: ThingId, flag: &str, on: bool) {
    let world = game.world().clone();
    if let Some(property) = world.properties.id(flag) {
        game.state_mut().set(&world, Cell::of(property, thing), on.into());
    }
}
