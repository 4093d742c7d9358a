//! The tests and effects that rules can call. The built-in ones register as a plugin's do.

use super::{Type, typed_span};
use crate::engine::{Matcher, Turn};
use crate::ids::{KindId, Property, ThingId};
use crate::message::{Datum, Happening, PhraseId, Request};
use crate::perception::Scene;
use crate::state::{Cell, Link, Value, flag};
use crate::world::builtin;

/// A function of the rule language. `inventory::submit!` one to add it to every world.
#[derive(Debug)]
pub struct Function {
    /// What rules call it.
    pub name: &'static str,
    /// The types of its arguments, of which there are at most four.
    pub params: &'static [Type],
    /// The type of its result.
    pub returns: Type,
    /// What it does, given the actor and the arguments.
    pub body: Body,
}

/// The code of a [`Function`].
#[derive(Clone, Copy, Debug)]
pub enum Body {
    /// It only reads, so conditions can use it.
    Test(fn(&Scene<'_>, ThingId, [Value; 4]) -> Value),
    /// It changes something.
    Effect(fn(&mut Turn<'_>, ThingId, [Value; 4]) -> Value),
}

inventory::collect!(Function);

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Function {
    /// Every registered function.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>.into_iter()
    }

    /// The function of that name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|function| function.name == name)
    }
}

/// Conversions between the Rust types of built-in functions and the types of the rule language.
trait Passed {
    const TYPE: Type;
    fn of(value: Value) -> Self;
    fn value(self) -> Value;
}

macro_rules! passed {
    ($($rust:ty: $holds:ident, $of:expr, $value:expr;)*) => {$(
        impl Passed for $rust {
            const TYPE: Type = Type::$holds;
            fn of(value: Value) -> Self {
                $of(value)
            }
            fn value(self) -> Value {
                $value(self)
            }
        }
    )*};
}

struct Words(Value);

passed! {
    ThingId: Thing, ThingId::of, ThingId::value;
    bool: Flag, |value| value != 0, Value::from;
    (): Flag, |_| (), |()| 1;
    i32: Number, |value| value, |value| value;
    Words: Words, Words, |words: Words| words.0;
    KindId: Kind, |value| KindId(value as u32), |kind: KindId| kind.0 as Value;
    Property: Timer, |value| Property(value as u32), |timer: Property| timer.0 as Value;
}

macro_rules! functions {
    ($sort:ident |$context:ident, $actor:ident|
     $($name:literal ($($arg:ident: $holds:ty),*) -> $result:ty $body:block)*) => {$(
        inventory::submit!(Function {
            name: $name,
            params: &[$(<$holds>::TYPE),*],
            returns: <$result>::TYPE,
            body: Body::$sort(|$context, $actor, args| {
                let [$($arg,)* ..] = args;
                $(let $arg = <$holds as Passed>::of($arg);)*
                let _ = (&$context, $actor);
                let result: $result = $body;
                Passed::value(result)
            }),
        });
    )*};
}

functions! { Test |scene, actor|
    "perceives"(who: ThingId, thing: ThingId) -> bool { scene.perception(who).perceives(thing) }
    "makes_out"(who: ThingId, thing: ThingId) -> bool { scene.perception(who).look(thing).described }
    "can_see"(who: ThingId) -> bool { scene.perception(who).senses.sight }
    "route"(from: ThingId, to: ThingId) -> ThingId { route(scene, from, to, |_| true) }
    "known_route"(from: ThingId, to: ThingId) -> ThingId {
        let visited = scene.world.properties.id("visited");
        let known = |room| visited.is_some_and(|property| {
            let things = [actor, room, ThingId::NOTHING];
            scene.state.value(scene.world, Cell { property, things }) != 0
        });
        route(scene, from, to, known)
    }
    "means"(words: Words, thing: ThingId) -> bool {
        let matcher = Matcher::new(*scene, actor, actor, actor);
        PhraseId::of(words.0).map_or(thing.exists() && -words.0 == thing.value(), |phrase| matcher.could_mean(phrase, thing))
    }
    "is_me"(words: Words) -> bool {
        let mut items = PhraseId::of(words.0).into_iter().flat_map(|id| scene.said.items(id));
        items.any(|item| item[0].pronoun == Some(crate::message::Pronoun::Speaker))
    }
    "number"(words: Words) -> i32 { number(scene, words).unwrap_or(-1) }
    "remaining"(timer: Property) -> i32 { scene.state.variable(scene.world, timer) }
}

functions! { Effect |turn, actor|
    "move"(thing: ThingId, place: ThingId) -> bool { turn.state.place(turn.world, thing, place) }
    "remove"(thing: ThingId) -> bool { turn.state.place(turn.world, thing, ThingId::NOTHING) }
    "make"(kind: KindId, place: ThingId) -> ThingId {
        let made = turn.state.make(turn.world, kind).unwrap_or_default();
        turn.fuel.burn(if made.exists() { 20 } else { u32::MAX });
        turn.state.place(turn.world, made, place);
        made
    }
    "connect"(room: ThingId, way: ThingId, to: ThingId) -> () {
        turn.state.connect(turn.world, Link { room, way, to, via: turn.state.exit(room, way).via });
    }
    "random"(low: i32, high: i32) -> i32 {
        let roll = turn.state.roll(turn.world, low.abs_diff(high).saturating_add(1));
        low.min(high).saturating_add_unsigned(roll)
    }
    "start"(timer: Property, turns: i32) -> () { turn.set_variable(timer, turns.max(1).saturating_add(1)) }
    "stop"(timer: Property) -> () { turn.set_variable(timer, 0) }
    "win"() -> () { turn.set_variable(builtin::ENDING, 1) }
    "lose"() -> () { turn.set_variable(builtin::ENDING, -1) }
    "describe"(who: ThingId) -> () { turn.tell(who, Happening::Surroundings, []) }
    "glance"(who: ThingId) -> () { turn.tell(who, Happening::Glance, []) }
    "list"(place: ThingId) -> () { turn.tell(actor, Happening::Contents, [Datum::Thing(place)]) }
    "order"(who: ThingId, words: Words) -> () { ask(turn, |span| Request::Order(who, span), words) }
    "correct"(words: Words) -> () { ask(turn, Request::Correct, words) }
    "save"(name: Words) -> () { ask(turn, Request::Save, name) }
    "restore"(name: Words) -> () { ask(turn, Request::Restore, name) }
    "record"(name: Words) -> () { ask(turn, Request::Record, name) }
    "stop_recording"() -> () { turn.requests.push(Request::StopRecording) }
    "again"() -> () { turn.requests.push(Request::Again) }
    "undo"() -> () { turn.requests.push(Request::Undo) }
    "restart"() -> () { turn.requests.push(Request::Restart) }
    "quit"() -> () { turn.requests.push(Request::Quit) }
}

fn ask(turn: &mut Turn<'_>, request: impl FnOnce(crate::Span) -> Request, words: Words) {
    turn.requests.push(request(typed_span(turn.said, words.0)));
}

/// The number that a phrase is, in figures or in words.
fn number(scene: &Scene<'_>, words: Words) -> Option<i32> {
    let figures = scene.said.typed(typed_span(scene.said, words.0)).parse().ok();
    figures.or_else(|| match scene.said.items(PhraseId::of(words.0)?).next()? {
        [noun] if !scene.said.has_words(noun) => match noun.quantity {
            crate::message::Quantity::Count(count) => count.try_into().ok(),
            _ => None,
        },
        _ => None,
    })
}

/// The first step of a shortest way between rooms, through those that are `allowed`.
fn route(
    scene: &Scene<'_>,
    from: ThingId,
    to: ThingId,
    allowed: impl Fn(ThingId) -> bool,
) -> ThingId {
    let exits = |room| {
        let usable = |link: &&Link| !scene.state.thing(link.via).is(flag::HIDDEN);
        scene.state.links(room).iter().filter(|link| link.way.exists()).filter(usable)
    };
    let onward = |&room: &ThingId| {
        exits(room).map(|link| link.to).filter(|&next| scene.fuel.burn(4) && allowed(next))
    };
    let path = pathfinding::directed::bfs::bfs(&from, onward, |&room| room == to);
    let next = path.and_then(|rooms| rooms.get(1).copied());
    exits(from).find(|link| Some(link.to) == next).map_or_else(Default::default, |link| link.way)
}
