//! An action's checks, sorted by the roles that they read.
//!
//! An action list asks the same checks about every thing in view. Sorted this way, a check on one
//! role is asked once for each thing, not once for each pair, and most are a test of bits.

use std::sync::Arc;

use super::{Expr, Frame, Rule};
use crate::ids::ThingId;
use crate::limits::ROLES;
use crate::perception::Scene;

/// The conditions under which an action is not done.
#[derive(Debug, Default)]
pub struct Screen {
    general: Vec<Expr>,
    roles: [RoleScreen; ROLES],
    joint: Vec<Expr>,
    /// From this gate on, order matters, because one of them may count as done.
    pub unsorted: usize,
}

#[derive(Debug, Default)]
struct RoleScreen {
    required: u64,
    forbidden: u64,
    others: Vec<Expr>,
}

impl Screen {
    /// Sorts the gates up to the first that can let an attempt succeed.
    pub fn new(gates: &[Arc<Rule>]) -> Self {
        let unsorted = gates.iter().take_while(|gate| gate.refuses).count();
        let mut screen = Self { unsorted, ..Self::default() };
        gates[..unsorted].iter().for_each(|gate| screen.add(&gate.guard, true));
        screen
    }

    /// Adds that the action is not done if `condition` has the value `when`.
    fn add(&mut self, condition: &Expr, when: bool) {
        let read = roles_read(condition);
        let role =
            (read.count_ones() == 1).then(|| &mut self.roles[read.trailing_zeros() as usize]);
        match (condition, role) {
            (Expr::Not(inner), _) => self.add(inner, !when),
            (Expr::Or(parts), _) if when => parts.iter().for_each(|part| self.add(part, when)),
            (Expr::And(parts), _) if !when => parts.iter().for_each(|part| self.add(part, when)),
            (Expr::Flag(of, bit), Some(role)) if matches!(**of, Expr::Slot(_)) => {
                *if when { &mut role.forbidden } else { &mut role.required } |= bit;
            }
            (_, role) => {
                let whole = if read == 0 { &mut self.general } else { &mut self.joint };
                let list = role.map_or(whole, |role| &mut role.others);
                list.push(if when {
                    condition.clone()
                } else {
                    Expr::Not(condition.clone().into())
                });
            }
        }
    }

    /// Whether the checks that read no role pass.
    #[inline]
    pub fn passes(&self, scene: &Scene<'_>, frame: &mut Frame) -> bool {
        !self.general.iter().any(|check| check.holds(scene, frame))
    }

    /// Whether the checks that read only this role pass. It is left filled with `thing`.
    #[inline]
    pub fn admits(
        &self,
        slot: usize,
        thing: ThingId,
        scene: &Scene<'_>,
        frame: &mut Frame,
    ) -> bool {
        let (role, flags) = (&self.roles[slot], scene.state.thing(thing).flags);
        *frame.role(slot) = thing.value();
        flags & role.required == role.required
            && flags & role.forbidden == 0
            && !role.others.iter().any(|check| check.holds(scene, frame))
    }

    /// Whether the checks that read several roles pass.
    #[inline]
    pub fn passes_jointly(&self, scene: &Scene<'_>, frame: &mut Frame) -> bool {
        !self.joint.iter().any(|check| check.holds(scene, frame))
    }
}

/// One bit for each role that `expr` reads.
fn roles_read(expr: &Expr) -> u8 {
    match *expr {
        Expr::Slot(slot @ Frame::ROLES..Frame::LOCALS) => 1 << (slot - Frame::ROLES),
        _ => expr.parts().into_iter().fold(0, |read, part| read | roles_read(part)),
    }
}
