//! Pure expressions, and how they are evaluated.

use super::{Body, Frame, Function, Query};
use crate::ids::{Id, KindId, Property, ThingId};
use crate::limits::{ROLES, SLOTS};
use crate::perception::Scene;
use crate::state::{Cell, Value};

/// A compiled expression.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub enum Expr {
    /// A fixed value.
    Constant(Value),
    /// A name from the [`Frame`].
    Slot(usize),
    /// A question about where a thing is, and for one of them, a second thing.
    Where(Query, Box<[Expr; 2]>),
    /// Whether a thing has a flag.
    Flag(Box<Expr>, u64),
    /// A property, variable or relation.
    Get(Property, Vec<Expr>),
    /// Whether a thing is of a kind.
    Is(Box<Expr>, KindId),
    /// Whether a phrase was typed as these words.
    Says(Box<Expr>, String),
    /// The opposite.
    Not(Box<Expr>),
    /// Whether all hold.
    And(Vec<Expr>),
    /// Whether any holds.
    Or(Vec<Expr>),
    /// A comparison or a sum.
    Binary(Operator, Box<[Expr; 2]>),
    /// The second if the first holds, and otherwise the third.
    If(Box<[Expr; 3]>),
    /// A registered test.
    Call(&'static Function, Vec<Expr>),
    /// A condition tried on each thing of a domain, which is bound to a slot.
    Quantified(Quantifier, usize, Box<Domain>, Box<Expr>),
}

/// The operators between two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Operator {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Plus,
    Minus,
    Times,
    Divided,
    Remainder,
}

/// What to make of a condition over many things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    /// Whether it holds for any.
    Some,
    /// Whether it holds for each.
    All,
    /// For how many it holds.
    Count,
    /// The first for which it holds, or nothing.
    First,
    /// The total of a number.
    Sum,
}

/// The things that a quantifier or loop ranges over.
#[derive(Clone, Debug, PartialEq)]
pub enum Domain {
    /// Those directly in or on a thing.
    In(Expr),
    /// Those anywhere inside a thing.
    Within(Expr),
    /// Those of a kind, wherever they are.
    Of(KindId),
}

impl Expr {
    /// Always true.
    pub const TRUE: Self = Self::Constant(1);

    /// Whether the value is true, or anything but nothing.
    #[inline]
    pub fn holds(&self, scene: &Scene<'_>, frame: &mut Frame) -> bool {
        self.branch(scene, frame) != 0
    }

    /// The value as a thing.
    #[inline]
    pub fn thing(&self, scene: &Scene<'_>, frame: &mut Frame) -> ThingId {
        ThingId::of(self.value(scene, frame))
    }

    /// The value.
    #[inline(always)]
    pub fn value(&self, scene: &Scene<'_>, frame: &mut Frame) -> Value {
        // Most arguments are names, and this spares them a call.
        match *self {
            Self::Slot(slot) => frame.0[slot % SLOTS],
            _ => self.branch(scene, frame),
        }
    }

    /// Each sort of node has a function of its own, so that choosing between them needs no stack.
    #[inline(never)]
    fn branch(&self, scene: &Scene<'_>, frame: &mut Frame) -> Value {
        match self {
            Self::Constant(value) => *value,
            Self::Slot(slot) => frame.0[slot % SLOTS],
            Self::Flag(of, bit) if let Self::Slot(slot) = **of => {
                scene.state.thing(ThingId::of(frame.0[slot % SLOTS])).is(*bit).into()
            }
            Self::Flag(of, bit) => has_flag(of, *bit, scene, frame),
            Self::Where(Query::Parent, of) if let Self::Slot(slot) = of[0] => {
                scene.state.thing(ThingId::of(frame.0[slot % SLOTS])).parent.value()
            }
            Self::Where(query, of) => query.ask(of, scene, frame),
            Self::Get(property, of) => get(*property, of, scene, frame),
            Self::Not(inner) => not(inner, scene, frame),
            Self::And(parts) => all(parts, scene, frame),
            Self::Or(parts) => any(parts, scene, frame),
            Self::Binary(operator, sides) => operator.apply(sides, scene, frame),
            Self::Quantified(..) => self.quantify(scene, frame),
            _ => self.rare(scene, frame),
        }
    }

    #[inline(never)]
    fn rare(&self, scene: &Scene<'_>, frame: &mut Frame) -> Value {
        let Scene { world, state, .. } = *scene;
        match self {
            Self::Is(of, kind) => {
                world.is_a(state.thing(of.thing(scene, frame)).kind, *kind).into()
            }
            Self::Says(phrase, words) => says(scene, phrase.value(scene, frame), words).into(),
            Self::If(parts) => {
                parts[if parts[0].holds(scene, frame) { 1 } else { 2 }].value(scene, frame)
            }
            Self::Call(function, args) => match function.body {
                Body::Test(test) => test(scene, frame.actor(), Self::values(args, scene, frame)),
                Body::Effect(_) => unreachable!("the compiler keeps effects out of expressions"),
            },
            _ => self.value(scene, frame),
        }
    }

    #[inline(never)]
    fn quantify(&self, scene: &Scene<'_>, frame: &mut Frame) -> Value {
        let Self::Quantified(quantifier, slot, ref domain, ref body) = *self else {
            return self.value(scene, frame);
        };
        let mut result = Value::from(quantifier == Quantifier::All);
        // A definition's quantifier may share its slot with one around the call.
        let outer = frame.0[slot];
        domain.each(scene, frame, |thing, frame| {
            frame.0[slot] = thing.value();
            let value = body.value(scene, frame);
            let (next, go_on) = match quantifier {
                Quantifier::Some => ((value != 0).into(), value == 0),
                Quantifier::All => ((value != 0).into(), value != 0),
                Quantifier::Count => (result + Value::from(value != 0), true),
                Quantifier::First => (if value == 0 { 0 } else { thing.value() }, value == 0),
                Quantifier::Sum => (result.saturating_add(value), true),
            };
            result = next;
            go_on
        });
        frame.0[slot] = outer;
        result
    }

    /// The values of a list of arguments, padded with zeros.
    #[inline]
    pub fn values(args: &[Self], scene: &Scene<'_>, frame: &mut Frame) -> [Value; 4] {
        let mut values = [0; 4];
        values.iter_mut().zip(args).for_each(|(value, arg)| *value = arg.value(scene, frame));
        values
    }

    /// The cell of `property` for these arguments.
    #[inline]
    pub fn cell(property: Property, args: &[Self], scene: &Scene<'_>, frame: &mut Frame) -> Cell {
        let mut thing =
            |at: usize| args.get(at).map_or(ThingId::NOTHING, |it| it.thing(scene, frame));
        Cell { property, things: [thing(0), thing(1), thing(2)] }
    }

    /// A bit for each slot of the frame that it reads.
    pub(crate) fn slots_read(&mut self) -> u32 {
        let mut slots = 0;
        self.walk(&mut |part| slots |= if let Self::Slot(slot) = part { 1 << *slot } else { 0 });
        slots
    }

    /// A bit for each role that it reads.
    pub(crate) fn roles_read(&mut self) -> u32 {
        self.slots_read() >> Frame::ROLES & ((1 << ROLES) - 1)
    }

    /// Calls `visit` on this expression and on every one inside it.
    pub(crate) fn walk(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        let parts: &mut [Self] = match self {
            Self::Constant(_) | Self::Slot(_) => &mut [],
            Self::Flag(of, _) | Self::Is(of, _) | Self::Says(of, _) | Self::Not(of) => {
                std::slice::from_mut(of)
            }
            Self::Get(_, all) | Self::And(all) | Self::Or(all) | Self::Call(_, all) => all,
            Self::Binary(_, sides) | Self::Where(_, sides) => &mut **sides,
            Self::If(parts) => &mut **parts,
            Self::Quantified(_, _, domain, body) => {
                if let Domain::In(of) | Domain::Within(of) = &mut **domain {
                    of.walk(visit);
                }
                std::slice::from_mut(body)
            }
        };
        parts.iter_mut().for_each(|part| part.walk(visit));
    }
}

#[inline(never)]
fn has_flag(of: &Expr, bit: u64, scene: &Scene<'_>, frame: &mut Frame) -> Value {
    scene.state.thing(of.thing(scene, frame)).is(bit).into()
}

#[inline(never)]
fn get(property: Property, of: &[Expr], scene: &Scene<'_>, frame: &mut Frame) -> Value {
    scene.state.value(scene.world, Expr::cell(property, of, scene, frame))
}

#[inline(never)]
fn not(test: &Expr, scene: &Scene<'_>, frame: &mut Frame) -> Value {
    (!test.holds(scene, frame)).into()
}

#[inline(never)]
fn all(tests: &[Expr], scene: &Scene<'_>, frame: &mut Frame) -> Value {
    tests.iter().all(|test| test.holds(scene, frame)).into()
}

#[inline(never)]
fn any(tests: &[Expr], scene: &Scene<'_>, frame: &mut Frame) -> Value {
    tests.iter().any(|test| test.holds(scene, frame)).into()
}

#[inline(never)]
fn says(scene: &Scene<'_>, phrase: Value, words: &str) -> bool {
    plain_words(scene.said.typed(super::typed_span(scene.said, phrase))).eq(plain_words(words))
}

/// The letters of a text in lower case, with one space between words.
fn plain_words(text: &str) -> impl Iterator<Item = char> {
    let words =
        text.split(|c: char| !crate::language::is_letter(c)).filter(|word| !word.is_empty());
    words.flat_map(|word| word.chars().flat_map(char::to_lowercase).chain([' ']))
}

impl Operator {
    #[inline(never)]
    fn apply(self, sides: &[Expr; 2], scene: &Scene<'_>, frame: &mut Frame) -> Value {
        let (a, b) = (sides[0].value(scene, frame), sides[1].value(scene, frame));
        match self {
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Greater => (a > b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::Plus => a.saturating_add(b),
            Self::Minus => a.saturating_sub(b),
            Self::Times => a.saturating_mul(b),
            Self::Divided => a.checked_div(b).unwrap_or(0),
            Self::Remainder => a.checked_rem(b).unwrap_or(0),
        }
    }
}

impl Domain {
    /// Visits each thing until `visit` says to stop or the fuel runs out.
    #[inline]
    pub fn each(
        &self,
        scene: &Scene<'_>,
        frame: &mut Frame,
        mut visit: impl FnMut(ThingId, &mut Frame) -> bool,
    ) {
        let Scene { world, state, fuel, .. } = *scene;
        let root = match self {
            Self::In(of) | Self::Within(of) => of.thing(scene, frame),
            Self::Of(_) => ThingId::NOTHING,
        };
        let mut step = |thing| fuel.burn(1) && visit(thing, frame);
        match *self {
            Self::In(_) => state.children(root).all(step),
            Self::Within(_) => state.descendants(root, |_| true).all(step),
            Self::Of(kind) => {
                let mut made = (world.things.len()..=state.things().len()).map(ThingId::at);
                world.kinds[kind].members.iter().all(|&thing| step(thing))
                    && made.all(|thing| {
                        if world.is_a(state.thing(thing).kind, kind) {
                            step(thing)
                        } else {
                            fuel.burn(1)
                        }
                    })
            }
        };
    }
}
