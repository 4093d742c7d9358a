//! Builds a solution, and keeps track of where its steps leave people, things and doors.

use std::collections::VecDeque;

use wordglass_core::message::Act;
use wordglass_core::state::{Cell, Link, flag};
use wordglass_core::{ActionId, KindId, Property, State, ThingId, World};

use super::{Loaded, find};

/// The standard actions that every solution is made of.
#[derive(Debug)]
pub struct Moves {
    go: ActionId,
    open: ActionId,
    take: ActionId,
    put_in: ActionId,
    put_on: ActionId,
    is_open: Property,
}

pub struct Plan<'a> {
    pub steps: Vec<(ThingId, Act)>,
    /// Who takes the next steps.
    actor: ThingId,
    world: &'a World,
    moves: &'a Moves,
    state: State,
}

impl Moves {
    pub fn new(world: &World) -> Loaded<Self> {
        let action = |name| find(&world.actions, name);
        Ok(Self {
            go: action("go")?,
            open: action("open")?,
            take: action("take")?,
            put_in: action("put_in")?,
            put_on: action("put_on")?,
            is_open: find(&world.properties, "open")?,
        })
    }

    /// An empty plan for the player.
    pub fn plan<'a>(&'a self, world: &'a World, start: &State) -> Plan<'a> {
        Plan { steps: Vec::new(), actor: world.player, world, moves: self, state: start.clone() }
    }
}

impl Plan<'_> {
    /// Has someone else take the next steps.
    pub fn by(&mut self, actor: ThingId) -> &mut Self {
        self.actor = actor;
        self
    }

    /// Adds a step that moves nothing that later steps look for.
    pub fn act(&mut self, action: ActionId, roles: &[ThingId]) {
        let things = std::array::from_fn(|slot| roles.get(slot).copied().unwrap_or_default());
        self.steps.push((self.actor, Act { action, things }));
    }

    /// Walks by a shortest way to the room that `thing` is in.
    pub fn approach(&mut self, thing: ThingId) {
        for Link { way, via, to, .. } in self.route(thing) {
            if via.exists() {
                self.open(via);
            }
            self.act(self.moves.go, &[way]);
            self.state.place(self.world, self.actor, to);
        }
    }

    /// Goes to `thing`, and takes it.
    pub fn fetch(&mut self, thing: ThingId) {
        self.approach(thing);
        let holder = self.state.thing(thing).parent;
        if self.state.thing(holder).is_shut() {
            self.open(holder);
        }
        self.act(self.moves.take, &[thing]);
        self.state.place(self.world, thing, self.actor);
    }

    /// Goes to `holder`, and puts `thing` in or on it.
    pub fn stow(&mut self, thing: ThingId, holder: ThingId) {
        self.approach(holder);
        if self.state.thing(holder).is(flag::CONTAINER) {
            self.open(holder);
            self.act(self.moves.put_in, &[thing, holder]);
        } else {
            self.act(self.moves.put_on, &[thing, holder]);
        }
        self.state.place(self.world, thing, holder);
    }

    /// Removes from `things` the first of those that are nearest, and gives it.
    pub fn nearest(&self, things: &mut Vec<ThingId>) -> Option<ThingId> {
        let index = (0..things.len()).min_by_key(|&index| self.route(things[index]).len())?;
        Some(things.remove(index))
    }

    fn open(&mut self, thing: ThingId) {
        if !self.state.thing(thing).is(flag::OPEN) {
            self.act(self.moves.open, &[thing]);
            self.state.set(self.world, Cell::of(self.moves.is_open, thing), 1);
        }
    }

    fn route(&self, thing: ThingId) -> Vec<Link> {
        let (start, goal) = (self.state.room_of(self.actor), self.state.room_of(thing));
        let (mut seen, mut frontier) = (vec![start], VecDeque::from([(start, Vec::new())]));
        while let Some((room, route)) = frontier.pop_front() {
            if room == goal {
                return route;
            }
            for &link in self.state.links(room) {
                if !seen.contains(&link.to) {
                    seen.push(link.to);
                    frontier.push_back((link.to, [&route[..], &[link]].concat()));
                }
            }
        }
        Vec::new()
    }
}

/// The first thing of exactly this kind, or nothing.
pub fn first_of(state: &State, kind: KindId) -> ThingId {
    state.things().find(|&thing| state.thing(thing).kind == kind).unwrap_or_default()
}
