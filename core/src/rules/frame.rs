//! What the names in a rule stand for while it runs.

use crate::ids::{ActionId, ThingId};
use crate::limits::{ROLES, SLOTS};
use crate::perception::Scene;
use crate::state::Value;

/// The values of the names that a rule can use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame(pub [Value; SLOTS]);

impl Frame {
    /// Who acts.
    pub const ACTOR: usize = 0;
    /// Who gave the command.
    pub const ISSUER: usize = 1;
    /// What is attempted.
    pub const ACTION: usize = 2;
    /// The room in which the attempt began.
    pub const ORIGIN: usize = 3;
    /// Whether the attempt comes straight from a command, not from another rule.
    pub const TYPED: usize = 4;
    /// The first role, or the thing that a text or state is about.
    pub const ROLES: usize = 5;
    /// The first local name.
    pub const LOCALS: usize = Self::ROLES + ROLES;

    /// The frame in which `actor` acts on their own account.
    #[inline]
    pub fn new(scene: &Scene<'_>, actor: ThingId) -> Self {
        let mut slots = [0; SLOTS];
        slots[Self::ACTOR] = actor.value();
        slots[Self::ISSUER] = actor.value();
        slots[Self::ACTION] = -1;
        slots[Self::ORIGIN] = scene.state.room_of(actor).value();
        Self(slots)
    }

    /// The same, about one thing.
    #[inline]
    pub fn about(mut self, thing: ThingId) -> Self {
        self.0[Self::ROLES] = thing.value();
        self
    }

    /// The same, for a command that `issuer` typed.
    #[inline]
    pub fn typed(mut self, issuer: ThingId, action: ActionId) -> Self {
        self.0[Self::ISSUER] = issuer.value();
        self.0[Self::ACTION] = action.0 as Value;
        self.0[Self::TYPED] = 1;
        self
    }

    /// Who acts.
    #[inline]
    pub fn actor(&self) -> ThingId {
        ThingId::of(self.0[Self::ACTOR])
    }

    /// Who gave the command.
    #[inline]
    pub fn issuer(&self) -> ThingId {
        ThingId::of(self.0[Self::ISSUER])
    }

    /// What is attempted.
    #[inline]
    pub fn action(&self) -> ActionId {
        ActionId(self.0[Self::ACTION] as u32)
    }

    /// The value of a role.
    #[inline]
    pub fn role(&mut self, slot: usize) -> &mut Value {
        &mut self.0[Self::ROLES + slot]
    }
}
