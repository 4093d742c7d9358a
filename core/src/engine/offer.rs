//! The action list: what the rules would let an actor do now, with no implicit action.

use std::sync::Arc;

use super::resolve::{gather_offerers, is_object};
use crate::ids::ThingId;
use crate::limits::{ATTEMPT_DEPTH, ROLES};
use crate::message::Act;
use crate::perception::{Perception, Scene};
use crate::rules::{Frame, Rule};
use crate::world::{Action, Takes};

#[derive(Default)]
pub(super) struct Work {
    perceived: Vec<ThingId>,
    objects: Vec<ThingId>,
    offering: Vec<ThingId>,
    /// The things that look exactly like an earlier one in the same place, each with that one.
    doubles: Vec<(ThingId, ThingId)>,
    candidates: [Vec<ThingId>; ROLES],
}

pub(super) fn list(scene: Scene<'_>, actor: ThingId, acts: &mut Vec<Act>, work: &mut Work) {
    let perception = scene.perception(actor);
    work.perceived.clear();
    perception.gather(&mut work.perceived);
    work.objects.clear();
    work.objects.extend(work.perceived.iter().filter(|&&thing| is_object(&scene, actor, thing)));
    find_doubles(&scene, &perception, work);
    let start = Frame::new(&scene, actor);
    for &id in &scene.world.listed {
        let (action, mut frame) = (&scene.world.actions[id], start.typed(actor, id));
        if action.offerer.is_some() {
            work.offering.clear();
            gather_offerers(&scene, &perception, &work.perceived, id, &mut work.offering);
            if work.offering.len() > 1 && !action.names_offerer {
                continue;
            }
        }
        if !action.screen.passes(&scene, &mut frame)
            || !(0..ROLES).all(|slot| sift(&scene, action, slot, &mut frame, work))
        {
            continue;
        }
        let [firsts, seconds, thirds] = &work.candidates;
        for &first in firsts {
            for &second in seconds {
                for &third in thirds {
                    let things = [first, second, third];
                    frame.0[Frame::ROLES..Frame::LOCALS]
                        .copy_from_slice(&things.map(ThingId::value));
                    if action.screen.passes_jointly(&scene, &mut frame)
                        && is_placed(&scene, action, things)
                        && would_be_done(
                            &scene,
                            &action.gates[action.screen.unsorted..],
                            &mut frame,
                            0,
                        )
                    {
                        acts.push(Act { action: id, things });
                    }
                }
            }
        }
    }
}

/// Finds the things that pass the checks on one role, and tells whether there are any.
#[inline]
fn sift(
    scene: &Scene<'_>,
    action: &Action,
    slot: usize,
    frame: &mut Frame,
    work: &mut Work,
) -> bool {
    let pool: &[ThingId] = match action.roles.get(slot) {
        None => &[ThingId::NOTHING],
        Some(role) if role.optional => &[ThingId::NOTHING],
        Some(_) if action.offerer == Some(slot) => &work.offering,
        Some(role) if role.takes == Takes::Direction => &scene.world.directions,
        Some(_) => &work.objects,
    };
    let candidates = &mut work.candidates[slot];
    candidates.clear();
    candidates
        .extend(pool.iter().filter(|&&thing| action.screen.admits(slot, thing, scene, frame)));
    // Things that look alike have one wording, which means the first that the rules admit.
    if !work.doubles.is_empty() {
        let original = |thing| {
            work.doubles
                .binary_search_by_key(&thing, |pair| pair.0)
                .map_or(thing, |at| work.doubles[at].1)
        };
        candidates.dedup_by_key(|thing| original(*thing));
    }
    !candidates.is_empty()
}

/// Also moves each double next to its original, so that they can be told by comparing neighbours.
fn find_doubles(scene: &Scene<'_>, perception: &Perception<'_>, work: &mut Work) {
    let Work { objects, doubles, .. } = work;
    doubles.clear();
    let key = |thing: ThingId| (scene.state.thing(thing).parent, perception.name(thing).noun);
    let sorted = &mut work.offering;
    sorted.clone_from(objects);
    sorted.sort_unstable_by_key(|&thing| (key(thing), thing));
    for run in sorted.chunk_by(|&a, &b| key(a) == key(b)) {
        for (index, &thing) in run.iter().enumerate().skip(1) {
            let original =
                run[..index].iter().find(|&&earlier| perception.are_namesakes(earlier, thing));
            doubles.extend(original.map(|&original| (thing, original)));
        }
    }
    doubles.sort_unstable();
    let original = |thing| {
        doubles.binary_search_by_key(&thing, |pair| pair.0).map_or(thing, |at| doubles[at].1)
    };
    objects.sort_unstable_by_key(|&thing| (original(thing), thing));
}

#[inline]
fn is_placed(scene: &Scene<'_>, action: &Action, things: [ThingId; ROLES]) -> bool {
    action.roles.iter().zip(things).all(|(role, thing)| {
        role.within.is_none_or(|other| {
            !things[other].exists() || scene.state.is_within(thing, things[other])
        })
    })
}

#[inline]
fn would_be_done(scene: &Scene<'_>, gates: &[Arc<Rule>], frame: &mut Frame, depth: usize) -> bool {
    let Some(gate) = gates.iter().find(|gate| gate.guard.holds(scene, frame)) else { return true };
    match &gate.redirect {
        Some(redirect) if depth < ATTEMPT_DEPTH => would_be_done(
            scene,
            &scene.world.actions[redirect.action].gates,
            &mut redirect.frame(scene, frame),
            depth + 1,
        ),
        Some(_) => false,
        None => !gate.refuses,
    }
}
