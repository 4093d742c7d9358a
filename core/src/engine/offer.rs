//! The action list: what the rules would let an actor do now, with no implicit action.

use super::resolve::{gather_offerers, is_object};
use crate::ids::{ActionId, ThingId};
use crate::limits::{ATTEMPT_DEPTH, ROLES};
use crate::message::Act;
use crate::perception::{Perception, Scene};
use crate::rules::{Candidate, Frame, Screen};
use crate::world::{Action, Takes};

#[derive(Default)]
pub(super) struct Work {
    perceived: Vec<ThingId>,
    /// Each thing with the first that looks just like it in the same place, and right after that one.
    objects: Vec<(ThingId, Candidate)>,
    directions: Vec<(ThingId, Candidate)>,
    offering: Vec<(ThingId, Candidate)>,
    nobody: [(ThingId, Candidate); 1],
    /// For each role, the things that pass the checks on it alone.
    admitted: [Vec<ThingId>; ROLES],
}

pub(super) fn list(scene: Scene<'_>, actor: ThingId, acts: &mut Vec<Act>, work: &mut Work) {
    let perception = scene.perception(actor);
    work.survey(&scene, &perception);
    let start = Frame::new(&scene, actor);
    for &id in &scene.world.listed {
        let (action, frame) = (&scene.world.actions[id], &mut start.typed(actor, id));
        if action.offerer.is_some() && !work.find_offerers(&scene, &perception, id) {
            continue;
        }
        // Where a gate can let an attempt succeed, the order of the gates matters, so they are asked in full.
        let exception = |frame: &mut Frame| {
            action.exceptions.iter().position(|pair| pair.0.guard.holds(&scene, frame))
        };
        work.each(&scene, action, &action.screen, frame, |things, frame| {
            if exception(frame).is_none() {
                acts.push(Act { action: id, things });
            }
        });
        for (index, (_, screen)) in action.exceptions.iter().enumerate() {
            work.each(&scene, action, screen, frame, |things, frame| {
                if exception(frame) == Some(index) && would_be_done(&scene, action, frame, 0) {
                    acts.push(Act { action: id, things });
                }
            });
        }
    }
}

impl Work {
    fn survey(&mut self, scene: &Scene<'_>, perception: &Perception<'_>) {
        let Self { perceived, objects, directions, nobody, .. } = self;
        let alone = |&thing: &ThingId| (thing, Candidate::new(scene, thing));
        perceived.clear();
        perception.gather(perceived);
        objects.clear();
        // A bit for each noun so far spares most things the search for a double.
        let mut nouns = [0u64; 16];
        for &thing in
            perceived.iter().filter(|&&thing| is_object(scene, perception.observer, thing))
        {
            let (noun, parent) =
                (perception.name(thing).noun.0 as usize, scene.state.thing(thing).parent);
            let (word, bit) = (&mut nouns[noun / 64 % 16], 1 << (noun % 64));
            let alike = |other: &(ThingId, Candidate)| {
                scene.state.thing(other.0).parent == parent
                    && perception.are_namesakes(other.0, thing)
            };
            match (*word & bit != 0).then(|| objects.iter().rposition(alike)).flatten() {
                Some(double) => {
                    objects.insert(double + 1, (objects[double].0, Candidate::new(scene, thing)))
                }
                None => objects.push(alone(&thing)),
            }
            *word |= bit;
        }
        directions.clear();
        directions.extend(scene.world.directions.iter().map(alone));
        *nobody = Default::default();
    }

    /// Tells whether a command could be worded so that it raises no question.
    fn find_offerers(
        &mut self,
        scene: &Scene<'_>,
        perception: &Perception<'_>,
        action: ActionId,
    ) -> bool {
        let found = &mut self.admitted[0];
        found.clear();
        gather_offerers(scene, perception, &self.perceived, action, found);
        let known = |&thing: &ThingId| {
            self.objects
                .iter()
                .find(|object| object.1.thing == thing)
                .copied()
                .unwrap_or((thing, Candidate::new(scene, thing)))
        };
        self.offering.clear();
        self.offering.extend(found.iter().map(known));
        self.offering.sort_by_key(|offerer| offerer.0);
        scene.world.actions[action].names_offerer
            || self.offering.windows(2).all(|pair| pair[0].0 == pair[1].0)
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
        if !screen.passes(&mut self.nobody[0].1, scene, frame)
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
                    if screen.passes_jointly(scene, frame)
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
        let pool: &mut [(ThingId, Candidate)] = match &action.roles[slot] {
            role if role.optional => &mut self.nobody,
            _ if action.offerer == Some(slot) => &mut self.offering,
            role if role.takes == Takes::Direction => &mut self.directions,
            _ => &mut self.objects,
        };
        let (admitted, mut latest) = (&mut self.admitted[slot], None);
        admitted.clear();
        for (original, candidate) in pool {
            if screen.admits(slot, candidate, scene, frame)
                && latest.replace(*original) != Some(*original)
            {
                admitted.push(candidate.thing);
            }
        }
        !admitted.is_empty()
    }
}

fn is_placed(scene: &Scene<'_>, action: &Action, things: [ThingId; ROLES]) -> bool {
    action.roles.iter().zip(things).all(|(role, thing)| {
        role.within.is_none_or(|other| {
            !things[other].exists() || scene.state.is_within(thing, things[other])
        })
    })
}

fn would_be_done(scene: &Scene<'_>, action: &Action, frame: &mut Frame, depth: usize) -> bool {
    let Some(gate) = action.gates.iter().find(|gate| gate.guard.holds(scene, frame)) else {
        return true;
    };
    match &gate.redirect {
        Some(redirect) if depth < ATTEMPT_DEPTH => would_be_done(
            scene,
            &scene.world.actions[redirect.action],
            &mut redirect.frame(scene, frame),
            depth + 1,
        ),
        Some(_) => false,
        None => !gate.refuses,
    }
}
