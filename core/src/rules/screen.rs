//! An action's gates, sorted by the roles that they read.
//!
//! An action list asks the same checks about every thing in view. Sorted this way, a check on one
//! role is asked once for each thing, not once for each pair. Most are a test of bits, and those
//! that several actions share, such as "is it held?", are asked once for them all.

use super::{Expr, Frame, Rule};
use crate::ids::ThingId;
use crate::limits::ROLES;
use crate::perception::Scene;

/// Conditions on the roles of an action, all of which must be met.
#[derive(Debug, Default)]
pub struct Screen {
    /// Those that read no role.
    pub(crate) general: Tests,
    pub(crate) roles: [Tests; ROLES],
    /// What rules out a combination of things.
    pub(crate) joint: Vec<Expr>,
}

/// What rules out one thing. The expressions find it in the first role, whichever role it is for.
#[derive(Debug, Default)]
pub(crate) struct Tests {
    pub required: u64,
    pub forbidden: u64,
    /// A bit for each of the world's [`SharedTests`].
    pub shared: u64,
    pub own: Vec<Expr>,
}

/// The tests that the screens of a world have in common.
#[derive(Debug, Default)]
pub(crate) struct SharedTests {
    pub list: arrayvec::ArrayVec<Expr, 64>,
    /// A bit for each that reads nothing but the thing, the actor, and what those are inside.
    pub local: u64,
}

impl Screen {
    /// Passes what none of the gates applies to.
    pub(crate) fn against<'a>(
        gates: impl Iterator<Item = &'a Rule>,
        mut shared: Option<&mut SharedTests>,
    ) -> Self {
        let mut screen = Self::default();
        gates.for_each(|gate| screen.forbid(&gate.guard, true, &mut shared));
        screen
    }

    /// Passes what one gate applies to.
    pub(crate) fn of(gate: &Rule, shared: &mut Option<&mut SharedTests>) -> Self {
        let mut screen = Self::default();
        screen.forbid(&gate.guard, false, shared);
        screen
    }

    /// Rules out whatever gives `condition` the value `when`.
    fn forbid(&mut self, condition: &Expr, when: bool, shared: &mut Option<&mut SharedTests>) {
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
        let roles = test.roles_read();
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
        match shared.as_mut().and_then(|shared| shared.index_of(&mut test)) {
            Some(index) => tests.shared |= 1 << index,
            None => tests.own.push(test),
        }
    }

    /// Whether one thing meets the conditions on a role alone.
    pub(crate) fn admits(
        &self,
        slot: usize,
        thing: ThingId,
        scene: &Scene<'_>,
        frame: Frame,
    ) -> bool {
        let (tests, flags, frame) =
            (&self.roles[slot], scene.state.thing(thing).flags, &mut frame.about(thing));
        let shared = bits(tests.shared).map(|index| &scene.world.shared_tests.list[index]);
        flags & tests.required == tests.required
            && flags & tests.forbidden == 0
            && !shared.chain(&tests.own).any(|test| test.holds(scene, frame))
    }
}

impl SharedTests {
    /// Gives nothing for a test that depends on the action, or when there is no room left.
    fn index_of(&mut self, test: &mut Expr) -> Option<usize> {
        if let Some(index) = self.list.iter().position(|known| known == test) {
            return Some(index);
        }
        (test.slots_read() >> Frame::ACTION & 1 == 0 && self.list.try_push(test.clone()).is_ok())
            .then_some(())?;
        let mut local = true;
        test.walk(&mut |part| {
            local &= match part {
                // A thing that is named outright could be anywhere.
                Expr::Constant(value) => *value == 0,
                other => !matches!(
                    other,
                    Expr::Get(..) | Expr::Call(..) | Expr::Quantified(..) | Expr::Says(..)
                ),
            };
        });
        self.local |= u64::from(local) << (self.list.len() - 1);
        Some(self.list.len() - 1)
    }
}

/// The positions of the bits that are set.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
