//! Things to try an action on.

use super::glass::{Glass, bring, place, set};
use crate::limits::ROLES;
use crate::message::Act;
use crate::rules::Frame;
use crate::state::flag;
use crate::world::{Action, Position, Takes};
use crate::{ActionId, Game, Scene, ThingId};

/// How many sets of things an action is tried on before it counts as broken.
const TRIES: usize = 4;

/// The things that can fill roles, lying in one room and held by the player.
pub struct Cast {
    things: Vec<ThingId>,
    directions: Vec<ThingId>,
    /// For words, a direction stands in, since a name given to it is printed as it is.
    pub stand_in: Option<ThingId>,
    stages: [Game; 2],
}

/// An act, in a game that holds only its things.
pub struct Trial {
    pub game: Game,
    pub act: Act,
    /// Whether the things suit their roles, so that no other action has a better claim to them.
    pub apt: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    thing: ThingId,
    held: bool,
    /// How many of the role's conditions it meets.
    score: usize,
}

impl Cast {
    /// `usable` tells which things have a name in the language.
    pub fn new(glass: &Glass, usable: impl Fn(ThingId) -> bool) -> Self {
        let (world, state) = (glass.start.world(), glass.start.state());
        let mut kinds = std::collections::HashSet::new();
        let things: Vec<ThingId> = state
            .things()
            .filter(|&thing| thing != world.player && !state.thing(thing).is(flag::DIRECTION))
            .filter(|&thing| usable(thing) && kinds.insert(state.thing(thing).kind))
            .collect();
        let stages = [glass.empty.state().room_of(world.player), world.player].map(|parent| {
            let mut game = glass.empty.clone();
            let objects = things.iter().filter(|&&thing| !state.thing(thing).is(flag::ROOM));
            objects.for_each(|&thing| bring(&mut game, thing, parent));
            game
        });
        let directions = world.directions.iter().copied().filter(|&way| usable(way)).collect();
        Self { things, directions, stand_in: world.directions.last().copied(), stages }
    }

    /// The ways to fill the roles that `filled` has a bit for, likeliest first.
    pub fn trials(&self, empty: &Game, id: ActionId, filled: usize) -> impl Iterator<Item = Trial> {
        let action = &empty.world().actions[id];
        let slots = (0..action.roles.len()).filter(move |slot| filled >> slot & 1 == 1);
        let ranked: Vec<_> = slots.map(|slot| (slot, self.rank(id, slot))).collect();
        (0..TRIES).filter_map(move |skip| {
            let noun = |thing| empty.world().kinds[empty.state().thing(thing).kind].name.noun;
            let mut chosen: Vec<(usize, Candidate)> = Vec::new();
            for (slot, candidates) in &ranked {
                let is_text = action.roles[*slot].takes.is_text();
                let free = |new: &&Candidate| {
                    is_text || chosen.iter().all(|old| noun(old.1.thing) != noun(new.thing))
                };
                chosen.push((*slot, *candidates.iter().filter(free).take(skip + 1).last()?));
            }
            Some(stage(empty, id, action, &chosen))
        })
    }

    fn rank(&self, id: ActionId, slot: usize) -> Vec<Candidate> {
        let world = self.stages[0].world();
        let (action, role) = (&world.actions[id], &world.actions[id].roles[slot]);
        let as_is = |&thing: &ThingId| Candidate { thing, held: false, score: usize::MAX };
        match role.takes {
            Takes::Direction => return self.directions.iter().map(as_is).collect(),
            Takes::Words | Takes::Order => return self.stand_in.iter().map(as_is).collect(),
            Takes::Thing | Takes::Things => {}
        }
        let (said, fuel) = Default::default();
        let mut all = Vec::new();
        for (game, held) in self.stages.iter().zip([false, true]) {
            let scene =
                Scene { world, state: game.state(), viewer: None, said: &said, fuel: &fuel };
            for &thing in &self.things {
                let suits = match action.offerer == Some(slot) {
                    true => offer(game, thing, id).is_some(),
                    false => !game.state().thing(thing).is(flag::ROOM),
                };
                let mut frame = Frame::new(&scene, world.player).typed(world.player, id);
                *frame.role(slot) = thing.value();
                let met =
                    role.likely.iter().take_while(|condition| condition.holds(&scene, &mut frame));
                all.extend(suits.then(|| Candidate { thing, held, score: met.count() }));
            }
        }
        all.sort_by_key(|candidate| std::cmp::Reverse(candidate.score));
        all
    }
}

/// Where the player must stand for a thing to offer an action.
fn offer(game: &Game, thing: ThingId, action: ActionId) -> Option<Position> {
    let offers = &game.world().kinds[game.state().thing(thing).kind].offers;
    offers.iter().find(|offer| offer.0 == action).map(|offer| offer.1)
}

fn stage(empty: &Game, id: ActionId, action: &Action, chosen: &[(usize, Candidate)]) -> Trial {
    let (mut game, player, mut things) =
        (empty.clone(), empty.world().player, [ThingId::NOTHING; ROLES]);
    chosen.iter().for_each(|&(slot, candidate)| things[slot] = candidate.thing);
    let is_room = |thing: &ThingId| empty.state().thing(*thing).is(flag::ROOM);
    let room = things.into_iter().find(is_room).unwrap_or(empty.state().room_of(player));
    place(&mut game, player, room);
    set(&mut game, room, "dark", false);
    for &(slot, Candidate { thing, held, .. }) in chosen {
        if empty.state().thing(thing).is(flag::ROOM | flag::DIRECTION) {
            continue;
        }
        let position = offer(empty, thing, id).filter(|_| action.offerer == Some(slot));
        let held = position.map_or(held, |position| position == Position::Carrying);
        let holder =
            action.roles[slot].within.map(|other| things[other]).filter(|own| own.exists());
        bring(&mut game, thing, holder.unwrap_or(if held { player } else { room }));
        if position == Some(Position::Inside) {
            bring(&mut game, player, thing);
        }
    }
    let apt =
        chosen.iter().all(|(slot, own)| own.score > 0 || action.roles[*slot].likely.is_empty());
    Trial { game, act: Act { action: id, things }, apt }
}
