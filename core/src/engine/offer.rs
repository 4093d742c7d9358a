//! The action list: what the rules would let an actor do now, with no implicit action.

use std::sync::Arc;

use super::offerers::gather_offerers;
use super::resolve::is_object;
use super::shapes::{Candidate, Shapes};
use crate::ids::{ActionId, ThingId};
use crate::limits::{ATTEMPT_DEPTH, ROLES};
use crate::message::Act;
use crate::perception::{Doubles, Namesakes, Perception, Scene};
use crate::rules::{Frame, Rule, Screen};
use crate::world::{Action, Takes};

#[derive(Default)]
pub(super) struct Work {
    perceived: Vec<ThingId>,
    shapes: Shapes,
    /// Sorted.
    objects: Vec<Candidate>,
    /// Those for the role at hand, unless it takes objects.
    others: Vec<Candidate>,
    offerers: Vec<ThingId>,
    namesakes: Namesakes,
    met: Doubles,
    /// Each object that looks just like an earlier one in the same place, with the first of those. Sorted.
    doubles: Vec<(ThingId, ThingId)>,
    /// The first doubles of the things that a role has admitted so far.
    worded: rustc_hash::FxHashSet<ThingId>,
    /// For each role, the things that pass the checks on it alone.
    admitted: [Vec<ThingId>; ROLES],
}

/// Roles are filled from `among` or, without that, from what the actor perceives.
pub(super) fn list(
    scene: Scene<'_>,
    actor: ThingId,
    among: Option<&[ThingId]>,
    acts: &mut Vec<Act>,
    work: &mut Work,
) {
    let perception = scene.perception(actor);
    work.perceived.clear();
    match among {
        Some(things) => work.perceived.extend(things),
        None => perception.gather(&mut work.perceived),
    }
    work.survey(&scene, &perception);
    let nobody = work.shapes.candidate(&scene, ThingId::NOTHING);
    let mut lister = Lister { scene: &scene, frame: Frame::new(&scene, actor), nobody, work };
    for &id in &scene.world.listed {
        let action = &scene.world.actions[id];
        lister.frame = lister.frame.typed(actor, id);
        if action.offerer.is_some() && !lister.work.find_offerers(&scene, &perception, id) {
            continue;
        }
        if !action.is_closed {
            lister.each(action, &action.screen, |things, frame| {
                if !action.exceptions.iter().any(|pair| pair.0.guard.holds(&scene, frame)) {
                    acts.push(Act { action: id, things });
                }
            });
        }
        // A gate that can let an attempt succeed decides only if no earlier one applies.
        for (gate, screen) in &action.exceptions {
            lister.each(action, screen, |things, frame| {
                let mut earlier = action.gates.iter().take_while(|other| !Arc::ptr_eq(other, gate));
                if !earlier.any(|other| other.guard.holds(&scene, frame))
                    && lets_through(&scene, gate, frame, 0)
                {
                    acts.push(Act { action: id, things });
                }
            });
        }
    }
}

impl Work {
    fn survey(&mut self, scene: &Scene<'_>, perception: &Perception<'_>) {
        let Self { perceived, shapes, objects, namesakes, met, doubles, .. } = self;
        shapes.turn_to(scene.state, perception.observer);
        objects.clear();
        for &thing in perceived.iter().filter(|&&it| is_object(scene, perception.observer, it)) {
            objects.push(shapes.candidate(scene, thing));
        }
        objects.sort_unstable_by_key(|object| object.thing);
        doubles.clear();
        if !namesakes.are_among(perception, objects.iter().map(|object| object.thing)) {
            return;
        }
        met.clear();
        let firsts = objects.iter().map(|it| (it.thing, met.meet(perception, it.thing)));
        doubles.extend(firsts.filter(|pair| pair.0 != pair.1));
    }

    /// Tells whether a command could be worded so that it raises no question.
    #[inline(never)]
    fn find_offerers(
        &mut self,
        scene: &Scene<'_>,
        perception: &Perception<'_>,
        action: ActionId,
    ) -> bool {
        self.offerers.clear();
        gather_offerers(scene, perception, &self.perceived, action, &mut self.offerers);
        self.offerers.sort_unstable();
        let alike =
            |pair: &[ThingId]| original(&self.doubles, pair[0]) == original(&self.doubles, pair[1]);
        scene.world.actions[action].names_offerer || self.offerers.windows(2).all(alike)
    }

    /// Things that look alike have one wording, which means the first of them that is admitted.
    fn drop_doubles(&mut self, slot: usize) {
        self.worded.clear();
        self.admitted[slot].retain(|&thing| self.worded.insert(original(&self.doubles, thing)));
    }
}

struct Lister<'a> {
    scene: &'a Scene<'a>,
    frame: Frame,
    /// What fills an empty role.
    nobody: Candidate,
    work: &'a mut Work,
}

impl Lister<'_> {
    /// Visits each way to fill the roles that passes a screen.
    #[inline]
    fn each(
        &mut self,
        action: &Action,
        screen: &Screen,
        mut visit: impl FnMut([ThingId; ROLES], &mut Frame),
    ) {
        if !(0..action.roles.len()).all(|slot| self.sift(action, screen, slot)) {
            return;
        }
        let Self { scene, frame, nobody, work } = self;
        if !work.shapes.passes(*nobody, &screen.general, scene, frame) {
            return;
        }
        let mut try_with = |things: [ThingId; ROLES]| {
            frame.0[Frame::ROLES..Frame::LOCALS].copy_from_slice(&things.map(ThingId::value));
            if !screen.joint.iter().any(|test| test.holds(scene, frame)) {
                visit(things, frame);
            }
        };
        let ([firsts, seconds, thirds], none) = (&work.admitted, ThingId::NOTHING);
        match action.roles.len() {
            0 => try_with([none; ROLES]),
            1 => firsts.iter().for_each(|&first| try_with([first, none, none])),
            roles => {
                let thirds = if roles == ROLES { thirds } else { &[none][..] };
                for &first in firsts {
                    for &second in seconds {
                        let all = thirds.iter().map(|&third| [first, second, third]);
                        all.filter(|&things| is_placed(scene, action, things))
                            .for_each(&mut try_with);
                    }
                }
            }
        }
    }

    /// Finds the things that pass the checks on one role alone, and tells whether there are any.
    fn sift(&mut self, action: &Action, screen: &Screen, slot: usize) -> bool {
        let Self { scene, frame, nobody, work } = self;
        let Work { shapes, objects, others, offerers, admitted, .. } = work;
        let (role, tests) = (&action.roles[slot], &screen.roles[slot]);
        let mut among = |things: &mut dyn Iterator<Item = ThingId>| {
            others.clear();
            things.for_each(|thing| others.push(shapes.candidate(scene, thing)));
        };
        let candidates = if role.optional {
            std::slice::from_ref(nobody)
        } else if action.offerer == Some(slot) {
            among(&mut offerers.iter().copied());
            others
        } else if role.takes != Takes::Direction {
            objects
        } else if tests.needs_exit {
            let exits = scene.state.links(ThingId::of(frame.0[Frame::ORIGIN]));
            let is_direction = |way: &ThingId| scene.world.directions.contains(way);
            among(&mut exits.iter().map(|link| link.way).filter(is_direction));
            others
        } else {
            among(&mut scene.world.directions.iter().copied());
            others
        };
        admitted[slot].clear();
        for &candidate in candidates {
            if shapes.passes(candidate, tests, scene, frame) {
                admitted[slot].push(candidate.thing);
            }
        }
        if !work.doubles.is_empty() && work.admitted[slot].len() > 1 {
            work.drop_doubles(slot);
        }
        !work.admitted[slot].is_empty()
    }
}

fn original(doubles: &[(ThingId, ThingId)], thing: ThingId) -> ThingId {
    doubles.binary_search_by_key(&thing, |pair| pair.0).map_or(thing, |index| doubles[index].1)
}

fn is_placed(scene: &Scene<'_>, action: &Action, things: [ThingId; ROLES]) -> bool {
    action.roles.iter().zip(things).all(|(role, thing)| {
        role.within.is_none_or(|other| {
            !things[other].exists() || scene.state.is_within(thing, things[other])
        })
    })
}

fn would_be_done(scene: &Scene<'_>, action: &Action, frame: &mut Frame, depth: usize) -> bool {
    let gate = action.gates.iter().find(|gate| gate.guard.holds(scene, frame));
    gate.is_none_or(|gate| lets_through(scene, gate, frame, depth))
}

fn lets_through(scene: &Scene<'_>, gate: &Rule, frame: &mut Frame, depth: usize) -> bool {
    match &gate.redirect {
        _ if gate.is_unlisted(&scene.world.listed) => false,
        Some(redirect) => {
            let target = &scene.world.actions[redirect.action];
            depth < ATTEMPT_DEPTH
                && would_be_done(scene, target, &mut redirect.frame(scene, frame), depth + 1)
        }
        None => true,
    }
}
