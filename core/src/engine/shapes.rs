//! What the checks on a role say about all things of one shape.
//!
//! A thing's shape is its kind, the flags of it, of the actor and of all that those two are inside,
//! and where their ways out meet. Most checks read nothing else, so their answer for a closed
//! cabinet on the floor holds for every such cabinet, in any room of any game. A direction's shape
//! includes whether an exit leads that way, and the flags of its door.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use rustc_hash::FxHashMap;

use crate::ids::ThingId;
use crate::perception::Scene;
use crate::rules::{Expr, Frame, Operator, Query, Tests};
use crate::state::{Link, State, flag};

/// Past this many standings, all are forgotten.
const KEPT: usize = 1 << 22;

const THING: Expr = Expr::Slot(Frame::ROLES);

#[derive(Default)]
pub(super) struct Shapes {
    /// For the digest of each shape, where its standings start.
    starts: FxHashMap<u64, usize>,
    /// For each shape, one for each of the world's numbered [`Tests`].
    standings: Vec<Standing>,
    /// The actor and all that they are inside.
    around: Vec<ThingId>,
    room: ThingId,
    /// The digest of those.
    viewpoint: u64,
}

/// A thing that may fill roles.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub thing: ThingId,
    standings: usize,
}

/// A bit for each test that a shape leaves open. The last bit stands for all the later ones too.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Standing(u32);

impl Standing {
    const LAST: u32 = 29;
    const UNASKED: Self = Self(1 << 30);
    const RULED_OUT: Self = Self(1 << 31);

    fn bit(test: usize) -> u32 {
        1 << test.min(Self::LAST as usize)
    }
}

#[inline]
fn digest(earlier: u64, more: u64) -> u64 {
    FixedState::default().hash_one((earlier, more))
}

impl Shapes {
    /// Starts an action list. Earlier candidates are void.
    pub fn turn_to(&mut self, state: &State, actor: ThingId) {
        if self.standings.len() > KEPT {
            self.starts.clear();
            self.standings.clear();
        }
        self.around.clear();
        (self.viewpoint, self.room) = (state.touched(), state.room_of(actor));
        for place in std::iter::once(actor).chain(state.ancestors(actor)) {
            self.around.push(place);
            self.viewpoint = digest(self.viewpoint, state.thing(place).flags);
        }
        self.viewpoint = digest(self.viewpoint, self.around.len() as u64);
    }

    #[inline]
    pub fn candidate(&mut self, scene: &Scene<'_>, thing: ThingId) -> Candidate {
        let (mut shape, mut at) = (self.viewpoint, thing);
        let meeting = loop {
            let meeting = self.around.iter().position(|&place| place == at);
            if meeting.is_some() || !at.exists() {
                break meeting.map_or(0, |depth| depth as u64 + 1);
            }
            let own = scene.state.thing(at);
            (shape, at) = (digest(shape, own.flags), own.parent);
        };
        let own = scene.state.thing(thing);
        if own.is(flag::DIRECTION) {
            let Link { to, via, .. } = scene.state.exit(self.room, thing);
            shape = digest(digest(shape, to.exists().into()), scene.state.thing(via).flags);
        }
        let shape = digest(shape, meeting << 32 | u64::from(own.kind.0));
        let known = self.starts.get(&shape).copied();
        Candidate { thing, standings: known.unwrap_or_else(|| self.add(scene, shape)) }
    }

    #[cold]
    fn add(&mut self, scene: &Scene<'_>, shape: u64) -> usize {
        let start = self.standings.len();
        self.standings.resize(start + scene.world.listed_tests, Standing::UNASKED);
        self.starts.insert(shape, start);
        start
    }

    /// Whether no test rules a candidate out. It disturbs the frame's first role.
    #[inline]
    pub fn passes(
        &mut self,
        candidate: Candidate,
        tests: &Tests,
        scene: &Scene<'_>,
        frame: &mut Frame,
    ) -> bool {
        match &mut self.standings[candidate.standings + tests.number] {
            &mut Standing::RULED_OUT => false,
            Standing(0) => true,
            standing => ask(standing, candidate.thing, &tests.list, scene, frame),
        }
    }
}

#[inline(never)]
fn ask(
    standing: &mut Standing,
    thing: ThingId,
    tests: &[Expr],
    scene: &Scene<'_>,
    frame: &mut Frame,
) -> bool {
    *frame.role(0) = thing.value();
    if *standing == Standing::UNASKED {
        let mut answers = tests.iter().map(|test| settle(test, scene, frame)).enumerate();
        let open = answers.try_fold(0, |open, (index, answer)| match answer {
            Some(rules_out) => (!rules_out).then_some(open),
            None => Some(open | Standing::bit(index)),
        });
        *standing = open.map_or(Standing::RULED_OUT, Standing);
    }
    let (first, last) =
        (standing.0.trailing_zeros() as usize, standing.0.checked_ilog2().unwrap_or(0));
    let end = if last < Standing::LAST { last as usize + 1 } else { tests.len() };
    let mut open =
        (first..end.min(tests.len())).filter(|&index| standing.0 & Standing::bit(index) != 0);
    *standing != Standing::RULED_OUT && !open.any(|index| tests[index].holds(scene, frame))
}

/// Whether a test holds, if the shape decides that.
#[cold]
fn settle(test: &Expr, scene: &Scene<'_>, frame: &mut Frame) -> Option<bool> {
    let thing = scene.state.thing(ThingId::of(*frame.role(0)));
    let is = |flags| thing.is(flags);
    match test {
        Expr::Not(inner) => settle(inner, scene, frame).map(|holds| !holds),
        Expr::And(parts) | Expr::Or(parts) => {
            let (decisive, mut answer) = (matches!(test, Expr::Or(_)), true);
            for part in parts {
                match settle(part, scene, frame) {
                    Some(holds) if holds == decisive => return Some(decisive),
                    other => answer &= other.is_some(),
                }
            }
            answer.then_some(!decisive)
        }
        Expr::Binary(operator @ (Operator::Equal | Operator::Unequal), sides)
            if let [own, Expr::Constant(other @ 1..)] = &**sides
                && *own == THING
                && scene.state.thing(ThingId::of(*other)).kind != thing.kind =>
        {
            Some(*operator == Operator::Unequal)
        }
        Expr::Where(Query::WayTo, of) if of[1] == THING && !is(flag::ROOM | flag::SHARED) => {
            Some(false)
        }
        _ => {
            let is_known = is_test_of_shape(test, scene.state)
                || (is(flag::DIRECTION) && is_test_of_exit(test));
            is_known.then(|| test.holds(scene, frame))
        }
    }
}

fn is_test_of_exit(test: &Expr) -> bool {
    match test {
        Expr::Flag(of, _) => **of == Query::Door.of_way(),
        _ => *test == Query::lacks_exit(),
    }
}

fn is_test_of_shape(test: &Expr, state: &State) -> bool {
    is_value_of_shape(test, state) || is_place_in_shape(test, state)
}

/// Whether an expression gives the same value for all things of a shape.
fn is_value_of_shape(expr: &Expr, state: &State) -> bool {
    let places = |all: &[Expr]| all.iter().all(|part| is_place_in_shape(part, state));
    match expr {
        Expr::Constant(_) | Expr::Slot(Frame::ACTION | Frame::TYPED) => true,
        Expr::Flag(of, _) => is_place_in_shape(of, state),
        Expr::Is(of, _) => **of == THING,
        Expr::Get(property, of) => of[..] == [THING] && state.is_untouched(*property),
        Expr::Where(Query::Inside, of) => places(&of[..]),
        Expr::Binary(Operator::Equal | Operator::Unequal, sides) if places(&sides[..]) => true,
        Expr::Binary(_, sides) => sides.iter().all(|side| is_value_of_shape(side, state)),
        Expr::Not(inner) => is_test_of_shape(inner, state),
        Expr::And(parts) | Expr::Or(parts) => parts.iter().all(|it| is_test_of_shape(it, state)),
        _ => false,
    }
}

/// Whether an expression gives nothing, or one of the things that a shape is made of.
fn is_place_in_shape(expr: &Expr, state: &State) -> bool {
    let is_place = |part: &Expr| is_place_in_shape(part, state);
    match expr {
        Expr::Constant(0) => true,
        Expr::Slot(Frame::ACTOR | Frame::ISSUER | Frame::ORIGIN | Frame::ROLES) => true,
        Expr::Where(Query::Parent | Query::Room | Query::Holder | Query::Barrier, of) => {
            is_place(&of[0])
        }
        Expr::If(parts) => is_test_of_shape(&parts[0], state) && parts[1..].iter().all(is_place),
        _ => false,
    }
}
