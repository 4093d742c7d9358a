//! The action list: what the rules would let an actor do now, with no implicit action.

use std::sync::Arc;

use super::offerers::gather_offerers;
use super::pool::{Pool, digest};
use super::resolve::is_object;
use crate::ids::{ActionId, ThingId};
use crate::limits::{ATTEMPT_DEPTH, ROLES};
use crate::message::Act;
use crate::perception::{Namesakes, Perception, Scene};
use crate::rules::{Frame, Rule, Screen};
use crate::world::{Action, Takes};

#[derive(Default)]
pub(super) struct Work {
    perceived: Vec<ThingId>,
    objects: Pool,
    directions: Pool,
    offerers: Pool,
    nobody: Pool,
    namesakes: Namesakes,
    /// For each object, the last earlier one that has its name.
    earlier: Vec<Option<usize>>,
    /// Each object that looks just like an earlier one in the same place, with the first of those. Sorted.
    doubles: Vec<(ThingId, ThingId)>,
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
    let (perception, viewpoint) = (scene.perception(actor), digest(&scene, actor, 0));
    work.perceived.clear();
    match among {
        Some(things) => work.perceived.extend(things),
        None => perception.gather(&mut work.perceived),
    }
    work.survey(&scene, &perception, viewpoint);
    let frame = &mut Frame::new(&scene, actor);
    for &id in &scene.world.listed {
        let action = &scene.world.actions[id];
        *frame = frame.typed(actor, id);
        if action.offerer.is_some() && !work.find_offerers(&scene, &perception, viewpoint, id) {
            continue;
        }
        if !action.is_closed {
            work.each(&scene, action, &action.screen, frame, |things, frame| {
                if !action.exceptions.iter().any(|pair| pair.0.guard.holds(&scene, frame)) {
                    acts.push(Act { action: id, things });
                }
            });
        }
        // A gate that can let an attempt succeed decides only if no earlier one applies.
        for (gate, screen) in &action.exceptions {
            work.each(&scene, action, screen, frame, |things, frame| {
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
    fn survey(&mut self, scene: &Scene<'_>, perception: &Perception<'_>, viewpoint: u64) {
        let Self { perceived, objects, directions, nobody, namesakes, earlier, doubles, .. } = self;
        objects.things.clear();
        objects.things.extend(
            perceived.iter().filter(|&&thing| is_object(scene, perception.observer, thing)),
        );
        objects.things.sort_unstable();
        directions.things.clone_from(&scene.world.directions);
        nobody.things.resize(1, ThingId::NOTHING);
        [&mut *objects, directions, nobody]
            .into_iter()
            .for_each(|pool| pool.refresh(scene, viewpoint));
        namesakes.clear();
        earlier.clear();
        doubles.clear();
        for (index, &thing) in objects.things.iter().enumerate() {
            earlier.push(namesakes.entry(perception, thing, perception.look(thing)).replace(index));
            let namesakes = std::iter::successors(earlier[index], |&other| earlier[other])
                .map(|other| objects.things[other]);
            let mut beside = namesakes.filter(|&other| perception.are_together(other, thing));
            if let Some(double) = beside.next() {
                doubles.push((thing, original(doubles, double)));
            }
        }
    }

    /// Tells whether a command could be worded so that it raises no question.
    fn find_offerers(
        &mut self,
        scene: &Scene<'_>,
        perception: &Perception<'_>,
        viewpoint: u64,
        action: ActionId,
    ) -> bool {
        self.offerers.things.clear();
        gather_offerers(scene, perception, &self.perceived, action, &mut self.offerers.things);
        self.offerers.things.sort_unstable();
        self.offerers.refresh(scene, viewpoint);
        let alike =
            |pair: &[ThingId]| original(&self.doubles, pair[0]) == original(&self.doubles, pair[1]);
        scene.world.actions[action].names_offerer || self.offerers.things.windows(2).all(alike)
    }

    /// Visits each way to fill the roles that passes a screen.
    #[inline]
    fn each(
        &mut self,
        scene: &Scene<'_>,
        action: &Action,
        screen: &Screen,
        frame: &mut Frame,
        mut visit: impl FnMut([ThingId; ROLES], &mut Frame),
    ) {
        let mut open = false;
        self.nobody.sift(&screen.general, scene, frame, |_| open = true);
        if !open
            || !(0..action.roles.len()).all(|slot| self.sift(scene, action, screen, slot, frame))
        {
            return;
        }
        let [firsts, seconds, thirds] = std::array::from_fn(|slot| {
            if slot < action.roles.len() { &self.admitted[slot][..] } else { &[ThingId::NOTHING] }
        });
        let placed = action
            .roles
            .iter()
            .any(|role| role.within.is_some_and(|place| !action.roles[place].optional));
        for &first in firsts {
            for &second in seconds {
                for &third in thirds {
                    let things = [first, second, third];
                    frame.0[Frame::ROLES..Frame::LOCALS]
                        .copy_from_slice(&things.map(ThingId::value));
                    if !screen.joint.iter().any(|test| test.holds(scene, frame))
                        && (!placed || is_placed(scene, action, things))
                    {
                        visit(things, frame);
                    }
                }
            }
        }
    }

    /// Things that look alike have one wording, which means the first of them that is admitted.
    fn sift(
        &mut self,
        scene: &Scene<'_>,
        action: &Action,
        screen: &Screen,
        slot: usize,
        frame: &mut Frame,
    ) -> bool {
        let pool = match &action.roles[slot] {
            role if role.optional => &mut self.nobody,
            _ if action.offerer == Some(slot) => &mut self.offerers,
            role if role.takes == Takes::Direction => &mut self.directions,
            _ => &mut self.objects,
        };
        let admitted = &mut self.admitted[slot];
        admitted.clear();
        pool.sift(&screen.roles[slot], scene, frame, |thing| admitted.push(thing));
        if admitted.len() > 1 {
            let mut worded: smallvec::SmallVec<[ThingId; 8]> = Default::default();
            for &(double, original) in &self.doubles {
                let Ok(position) = admitted.binary_search(&double) else { continue };
                if worded.contains(&original) || admitted.binary_search(&original).is_ok() {
                    admitted.remove(position);
                } else {
                    worded.push(original);
                }
            }
        }
        !admitted.is_empty()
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
