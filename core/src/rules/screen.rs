//! An action's gates, sorted by the roles that they read.
//!
//! An action list asks the same checks about every thing in view. Sorted this way, a check on one
//! role is asked once for each thing, not once for each pair.

use super::{Expr, Frame, Query, Rule};
use crate::ids::ThingId;
use crate::limits::ROLES;
use crate::perception::Scene;

/// Conditions on the roles of an action, all of which must be met.
#[derive(Debug, Default)]
pub(crate) struct Screen {
    /// Those that read no role.
    pub general: Tests,
    pub roles: [Tests; ROLES],
    /// What rules out a combination of things.
    pub joint: Vec<Expr>,
}

/// What rules out one thing. The expressions find it in the first role, whichever role it is for.
#[derive(Debug, Default)]
pub(crate) struct Tests {
    pub list: Vec<Expr>,
    /// Whether every direction is ruled out in which the actor's room has no exit.
    pub needs_exit: bool,
    /// Its number among all that the world's action lists use.
    pub number: usize,
}

impl Screen {
    /// Passes what none of the gates applies to.
    pub fn against<'a>(gates: impl Iterator<Item = &'a Rule>) -> Self {
        let mut screen = Self::default();
        gates.for_each(|gate| screen.forbid(&gate.guard, true));
        screen
    }

    /// Passes what one gate applies to.
    pub fn of(gate: &Rule) -> Self {
        let mut screen = Self::default();
        screen.forbid(&gate.guard, false);
        screen
    }

    /// Numbers the tests of a screen that action lists use, from `next` on.
    pub fn number(&mut self, roles: usize, next: &mut usize) {
        for tests in self.roles[..roles].iter_mut().chain([&mut self.general]) {
            (tests.number, *next) = (*next, *next + 1);
        }
    }

    /// Rules out whatever gives `condition` the value `when`.
    fn forbid(&mut self, condition: &Expr, when: bool) {
        match condition {
            Expr::Not(inner) => return self.forbid(inner, !when),
            Expr::Or(parts) if when => {
                return parts.iter().for_each(|part| self.forbid(part, when));
            }
            Expr::And(parts) if !when => {
                return parts.iter().for_each(|part| self.forbid(part, when));
            }
            _ => {}
        }
        let mut test = if when { condition.clone() } else { Expr::Not(condition.clone().into()) };
        let roles = test.roles_read();
        let tests = match roles.count_ones() {
            0 => &mut self.general,
            1 => &mut self.roles[roles.trailing_zeros() as usize],
            _ => return self.joint.push(test),
        };
        test.walk(&mut |part| {
            if let Expr::Slot(slot @ Frame::ROLES..Frame::LOCALS) = part {
                *slot = Frame::ROLES;
            }
        });
        tests.needs_exit |= test == Query::lacks_exit();
        tests.list.push(test);
    }

    /// Whether one thing meets the conditions on a role alone.
    pub fn admits(&self, slot: usize, thing: ThingId, scene: &Scene<'_>, frame: Frame) -> bool {
        let frame = &mut frame.about(thing);
        !self.roles[slot].list.iter().any(|test| test.holds(scene, frame))
    }
}
