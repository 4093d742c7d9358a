//! An action's gates, sorted by the roles that they read.
//!
//! An action list asks the same checks about every thing in view. Sorted this way, a check on one
//! role is asked once for each thing, not once for each pair. Most are a test of bits, and those
//! that several actions share, such as "is it held?", are asked once for them all.

use std::sync::Arc;

use super::{Expr, Frame, Rule};
use crate::ids::ThingId;
use crate::limits::ROLES;
use crate::perception::Scene;

/// The most tests whose answers a [`Candidate`] remembers.
const SHARED: usize = 64;

/// Conditions on the roles of an action, all of which must be met.
#[derive(Debug, Default)]
pub struct Screen {
    general: Tests,
    roles: [Tests; ROLES],
    joint: Vec<Expr>,
}

/// What rules out one thing, or with no thing, the whole action.
#[derive(Debug, Default)]
struct Tests {
    required: u64,
    forbidden: u64,
    /// A bit for each of the world's shared tests.
    shared: u64,
    own: Vec<Expr>,
}

/// A thing that may fill roles, and the answers so far of the shared tests about it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Candidate {
    /// The thing.
    pub thing: ThingId,
    flags: u64,
    asked: u64,
    failed: u64,
}

impl Candidate {
    /// A thing that nothing has been asked about.
    #[inline]
    pub fn new(scene: &Scene<'_>, thing: ThingId) -> Self {
        Self { thing, flags: scene.state.thing(thing).flags, asked: 0, failed: 0 }
    }
}

impl Screen {
    /// Passes what none of the refusing gates applies to. `shared` collects the world's tests.
    pub(crate) fn of_refusals(gates: &[Arc<Rule>], shared: &mut Vec<Expr>) -> Self {
        let mut screen = Self::default();
        gates
            .iter()
            .filter(|gate| gate.refuses)
            .for_each(|gate| screen.forbid(&gate.guard, true, shared));
        screen
    }

    /// Passes what one gate applies to.
    pub(crate) fn of_guard(gate: &Rule) -> Self {
        let mut screen = Self::default();
        screen.forbid(&gate.guard, false, &mut Self::no_sharing());
        screen
    }

    /// A list of shared tests that has no room left.
    pub(crate) fn no_sharing() -> Vec<Expr> {
        vec![Expr::TRUE; SHARED]
    }

    /// Rules out whatever gives `condition` the value `when`.
    fn forbid(&mut self, condition: &Expr, when: bool, shared: &mut Vec<Expr>) {
        match condition {
            Expr::Not(inner) => return self.forbid(inner, !when, shared),
            Expr::Or(parts) if when => {
                return parts.iter().for_each(|part| self.forbid(part, when, shared));
            }
            Expr::And(parts) if !when => {
                return parts.iter().for_each(|part| self.forbid(part, when, shared));
            }
            _ => {}
        }
        let mut test = if when { condition.clone() } else { Expr::Not(condition.clone().into()) };
        let (slots, roles) = (test.slots_read(), test.roles_read());
        let tests = match roles.count_ones() {
            0 => &mut self.general,
            1 => &mut self.roles[roles.trailing_zeros() as usize],
            _ => return self.joint.push(test),
        };
        if let (Expr::Flag(of, bit), 1..) = (condition, roles)
            && matches!(**of, Expr::Slot(_))
        {
            return *if when { &mut tests.forbidden } else { &mut tests.required } |= bit;
        }
        test.walk(&mut |part| {
            if let Expr::Slot(slot @ Frame::ROLES..Frame::LOCALS) = part {
                *slot = Frame::ROLES;
            }
        });
        let index = shared.iter().position(|known| *known == test).unwrap_or(shared.len());
        if index >= SHARED || slots >> Frame::ACTION & 1 == 1 || test == Expr::TRUE {
            return tests.own.push(test);
        }
        shared.extend((index == shared.len()).then_some(test));
        tests.shared |= 1 << index;
    }

    /// Whether the conditions on no role are met. `nobody` keeps the answers.
    #[inline]
    pub fn passes(&self, nobody: &mut Candidate, scene: &Scene<'_>, frame: &mut Frame) -> bool {
        self.general.admit(nobody, scene, frame)
    }

    /// Whether the conditions on this role alone are met. It disturbs the frame's first role.
    #[inline]
    pub fn admits(
        &self,
        slot: usize,
        candidate: &mut Candidate,
        scene: &Scene<'_>,
        frame: &mut Frame,
    ) -> bool {
        self.roles[slot].admit(candidate, scene, frame)
    }

    /// Whether the conditions on several roles are met.
    #[inline]
    pub fn passes_jointly(&self, scene: &Scene<'_>, frame: &mut Frame) -> bool {
        !self.joint.iter().any(|test| test.holds(scene, frame))
    }
}

impl Tests {
    #[inline(always)]
    fn admit(&self, candidate: &mut Candidate, scene: &Scene<'_>, frame: &mut Frame) -> bool {
        let against = (!candidate.flags & self.required)
            | (candidate.flags & self.forbidden)
            | (candidate.failed & self.shared);
        against == 0
            && ((self.shared & !candidate.asked == 0 && self.own.is_empty())
                || self.ask(candidate, scene, frame))
    }

    fn ask(&self, candidate: &mut Candidate, scene: &Scene<'_>, frame: &mut Frame) -> bool {
        *frame.role(0) = candidate.thing.value();
        while let unasked @ 1.. = self.shared & !candidate.asked {
            let index = unasked.trailing_zeros();
            candidate.asked |= 1 << index;
            if scene.world.shared_tests[index as usize].holds(scene, frame) {
                candidate.failed |= 1 << index;
                return false;
            }
        }
        !self.own.iter().any(|test| test.holds(scene, frame))
    }
}
