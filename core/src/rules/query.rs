//! Questions about where things are. Most conditions ask them, and action lists rely on knowing
//! what each reads, so they are nodes of an expression and not registered functions.

use super::{Expr, Frame, Operator, Type};
use crate::ids::ThingId;
use crate::perception::Scene;
use crate::state::{Value, flag};

/// A question about one thing or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// What it is in, on or carried by.
    Parent,
    /// The room that it is in.
    Room,
    /// The character who has it.
    Holder,
    /// The closed container between it and the actor.
    Barrier,
    /// Whether it is anywhere inside the second thing.
    Inside,
    /// Whether anything is in or on it, which rules write as `some x in it`.
    Holds,
    /// The room to which a direction leads from it.
    Exit,
    /// The door in that exit.
    Door,
    /// The direction of its exit that has the second thing as its door, or as the room at its end.
    WayTo,
}

impl Query {
    /// Each with its name, the number of its arguments and the type of its result.
    pub(crate) const ALL: [(&str, Self, usize, Type); 8] = [
        ("parent", Self::Parent, 1, Type::Thing),
        ("room", Self::Room, 1, Type::Thing),
        ("holder", Self::Holder, 1, Type::Thing),
        ("barrier", Self::Barrier, 1, Type::Thing),
        ("inside", Self::Inside, 2, Type::Flag),
        ("exit", Self::Exit, 2, Type::Thing),
        ("door", Self::Door, 2, Type::Thing),
        ("way_to", Self::WayTo, 2, Type::Thing),
    ];

    /// This question about the actor's room, and the direction in the first role.
    pub(crate) fn of_way(self) -> Expr {
        Expr::Where(self, [Frame::ORIGIN, Frame::ROLES].map(Expr::Slot).into())
    }

    /// The test that no exit leads that way.
    pub(crate) fn lacks_exit() -> Expr {
        Expr::Binary(Operator::Equal, [Self::Exit.of_way(), Expr::Constant(0)].into())
    }

    #[inline(never)]
    pub(super) fn ask(self, of: &[Expr; 2], scene: &Scene<'_>, frame: &mut Frame) -> Value {
        let (state, thing) = (scene.state, of[0].thing(scene, frame));
        let mut other = || of[1].thing(scene, frame);
        let found = match self {
            Self::Parent => state.thing(thing).parent,
            Self::Room => state.room_of(thing),
            Self::Holder => {
                let is_character = |&above: &ThingId| state.thing(above).is(flag::ANIMATE);
                state.ancestors(thing).find(is_character).unwrap_or_default()
            }
            Self::Barrier => scene.barrier(frame.actor(), thing),
            Self::Inside => return state.is_within(thing, other()).into(),
            Self::Holds => return state.children(thing).next().is_some().into(),
            Self::Exit => state.exit(thing, other()).to,
            Self::Door => state.exit(thing, other()).via,
            Self::WayTo => {
                let goal = other();
                let is_goal = state.thing(goal).is(flag::ROOM | flag::SHARED);
                let mut exits = state.links(thing).iter().filter(|link| link.way.exists());
                let exit = exits.find(|link| is_goal && (link.to == goal || link.via == goal));
                exit.map_or(ThingId::NOTHING, |link| link.way)
            }
        };
        found.value()
    }
}
