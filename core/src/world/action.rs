//! Actions, their roles, and the remaps between them.

use std::sync::Arc;

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::ids::{ActionId, Role, RuleId, Sense, Span};
use crate::limits::ROLES;
use crate::rules::{Expr, Rule, Screen, Type};

/// Something that an actor can attempt.
#[derive(Debug, Default)]
pub struct Action {
    /// Where it was written.
    pub span: Span,
    /// Whether it is the world's own, not a bundle's.
    pub of_world: bool,
    /// Whether the world has switched it off, so that no command reaches it.
    pub off: bool,
    /// The meaning of the verbs that ask for it.
    pub sense: Sense,
    /// What it is done to and with.
    pub roles: ArrayVec<RoleSpec, ROLES>,
    /// Whether it is outside the story: it takes no turn, and is always its issuer's.
    pub meta: bool,
    /// Whether it is done by speaking.
    pub spoken: bool,
    /// For an action that exists only where a thing offers it: the role which that thing fills.
    pub offerer: Option<usize>,
    /// Whether a command can name that thing, so that it need not be the only one.
    pub(crate) names_offerer: bool,
    /// The check and instead rules. The first that applies has the say.
    pub gates: Vec<Arc<Rule>>,
    /// How many gates, from the first on, refuse without reading a role.
    pub(crate) outright: usize,
    /// The rules that do the work if no gate applies.
    pub carry_out: Vec<Arc<Rule>>,
    /// The rules that follow when it was done.
    pub after_done: Vec<Arc<Rule>>,
    /// The rules that follow when it was refused.
    pub after_refused: Vec<Arc<Rule>>,
    /// The gates that refuse, rearranged to sift many things at once.
    pub(crate) screen: Screen,
    /// The gates that can let an attempt succeed, each with a screen for what it applies to.
    pub(crate) exceptions: Vec<(Arc<Rule>, Screen)>,
    /// Whether its screen passes nothing, so that only an exception can be listed.
    pub(crate) is_closed: bool,
}

impl Action {
    /// The position of a role.
    pub fn slot(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|spec| spec.role == role)
    }
}

/// One role of an action.
#[derive(Clone, Debug, Default)]
pub struct RoleSpec {
    /// Its name.
    pub role: Role,
    /// What can fill it.
    pub takes: Takes,
    /// Whether it may stay empty.
    pub optional: bool,
    /// Whether a character is expected, so that a question asks "whom".
    pub person: bool,
    /// Whether to fill it unasked when only one thing is likely.
    pub infer: bool,
    /// The more of these a thing meets, from the first on, the likelier it is meant.
    pub likely: Vec<Expr>,
    /// What a likely thing must also meet to be part of a bare "all".
    pub all: Option<Expr>,
    /// Which things can be named although they are not perceived.
    pub also: Option<Expr>,
    /// The role whose thing, if given, must hold this one.
    pub within: Option<usize>,
}

/// What can fill a role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Takes {
    /// One thing.
    #[default]
    Thing,
    /// Any number of things. The action is attempted for each.
    Things,
    /// A direction.
    Direction,
    /// Any words, which rules can compare with names.
    Words,
    /// Words that are a command for someone else.
    Order,
}

impl Takes {
    /// Whether the role holds words, not a thing.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Words | Self::Order)
    }

    /// The type that the role has in rules.
    pub(crate) fn type_in_rules(self) -> Type {
        if self.is_text() { Type::Words } else { Type::Thing }
    }
}

/// A rewrite of one command as another, before its nouns are resolved.
#[derive(Clone, Debug)]
pub struct Remap {
    /// Its name.
    pub id: RuleId,
    /// Lower ones are tried first.
    pub priority: i32,
    /// The action that it rewrites.
    pub from: ActionId,
    /// When it applies. Here every role holds words.
    pub guard: Expr,
    /// The new action.
    pub to: ActionId,
    /// The new arguments: words, or known things.
    pub args: Vec<(Expr, Type)>,
    /// The new actor.
    pub actor: Expr,
}
