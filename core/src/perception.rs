//! What an observer can perceive and reach. Noun resolution, views, errors and action lists all
//! ask here, so they cannot disagree.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::ids::{Concept, Id, ThingId};
use crate::limits::ADJECTIVES;
use crate::message::Utterance;
use crate::pipeline::Seat;
use crate::rules::Fuel;
use crate::state::{State, Thing, flag};
use crate::world::{Name, World};

/// A read-only view of a game in progress.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// What never changes.
    pub world: &'a World,
    /// What does.
    pub state: &'a State,
    /// The observers, whose environmental filters shape their senses.
    pub seats: &'a [Seat],
    /// The words of the command under way.
    pub said: &'a Utterance,
    /// The work left for the command under way.
    pub fuel: &'a Fuel,
}

/// The state of an observer's senses. Environmental filters dull them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Senses {
    /// Whether they can see, given light.
    pub sight: bool,
    /// The facets of things, such as colour, that neither show nor match.
    pub veiled: u32,
}

impl Default for Senses {
    fn default() -> Self {
        Self { sight: true, veiled: 0 }
    }
}

/// One observer's access to the world at one moment.
#[derive(Clone, Copy)]
pub struct Perception<'a> {
    scene: Scene<'a>,
    /// Who is perceiving.
    pub observer: ThingId,
    /// The room, or the closed container, that bounds their view.
    pub horizon: ThingId,
    /// Their senses. Sight is off where there is no light.
    pub senses: Senses,
}

impl<'a> Scene<'a> {
    /// What `observer` can perceive now.
    pub fn perception(self, observer: ThingId) -> Perception<'a> {
        let state = self.state;
        let mut horizon = observer;
        for place in state.ancestors(observer) {
            horizon = place;
            if state.thing(place).is_opaque() {
                break;
            }
        }
        let mut senses = Senses::default();
        if let Some(seat) = self.seats.iter().find(|seat| seat.actor == observer) {
            // A filter's own condition may ask what is perceived, and must not meet the filter.
            seat.pipeline.sense(Self { seats: &[], ..self }, observer, &mut senses);
        }
        let mut perception = Perception { scene: self, observer, horizon, senses };
        perception.senses.sight &= perception.has_light();
        perception
    }

    /// The closed container that keeps `actor` from touching `thing`, or nothing.
    pub fn barrier(self, actor: ThingId, thing: ThingId) -> ThingId {
        let state = self.state;
        if !thing.exists()
            || !state
                .ancestors(actor)
                .chain(state.ancestors(thing))
                .any(|above| state.thing(above).is_shut())
        {
            return ThingId::NOTHING;
        }
        let enclosures = |inner: ThingId| {
            let path = std::iter::once(inner).chain(state.ancestors(inner));
            let held = path.map(|id| state.thing(id)).filter(|thing| !thing.is(flag::PART));
            held.map(|thing| thing.parent).filter(|&parent| state.thing(parent).is_shut())
        };
        let apart = |shut: ThingId, other| shut != other && !state.is_within(other, shut);
        let around_actor = enclosures(actor).find(|&shut| apart(shut, thing));
        let around_thing = || enclosures(thing).filter(|&shut| apart(shut, actor)).last();
        around_actor.or_else(around_thing).unwrap_or(ThingId::NOTHING)
    }
}

impl<'a> Perception<'a> {
    /// Whether the observer can see `thing` or, in the dark, feel it.
    #[inline]
    pub fn perceives(&self, thing: ThingId) -> bool {
        let state = self.scene.state;
        if thing == self.observer || state.thing(thing).is(flag::DIRECTION) {
            return true;
        }
        if !self.senses.sight {
            return self.feels(thing);
        }
        let mut at = thing;
        while at != self.horizon {
            let here = state.thing(at);
            if here.is(flag::SHARED) && self.guests().any(|guest| guest == at) {
                return true;
            }
            if !here.parent.exists() || !self.shows(here) {
                return false;
            }
            at = here.parent;
        }
        true
    }

    /// Appends all that the observer perceives, but for directions.
    pub fn gather(&self, things: &mut Vec<ThingId>) {
        let state = self.scene.state;
        let start = things.len();
        if self.senses.sight {
            for root in std::iter::once(self.horizon).chain(self.guests()) {
                things.push(root);
                things.extend(state.descendants(root, |thing| self.shows(thing)));
            }
        } else {
            let near = [state.thing(self.observer).parent, self.observer].into_iter();
            let carried = state.descendants(self.observer, |thing| self.shows(thing));
            things.extend(near.chain(carried).filter(|&thing| self.perceives(thing)));
        }
        if !things[start..].contains(&self.observer) {
            things.push(self.observer);
        }
    }

    /// What the observer would call `thing`.
    #[inline]
    pub fn name(&self, thing: ThingId) -> &'a Name {
        &self.scene.world.kinds[self.scene.state.thing(thing).kind].name
    }

    /// Whether the observer can tell that something is `concept`.
    #[inline]
    pub fn discerns(&self, concept: Concept) -> bool {
        self.senses.discerns(self.scene.world, concept)
    }

    /// Whether the observer would call two things by the same name.
    #[inline]
    pub fn are_namesakes(&self, a: ThingId, b: ThingId) -> bool {
        let (first, second) = (self.name(a), self.name(b));
        let shown = |name: &'a Name| name.adjectives.iter().filter(|&&word| self.discerns(word));
        first.noun == second.noun
            && shown(first).eq(shown(second))
            && self.scene.state.label(a) == self.scene.state.label(b)
    }

    /// Whether a thing shows to someone who can see its parent.
    #[inline]
    pub fn shows(&self, thing: &Thing) -> bool {
        !thing.is(flag::HIDDEN) && self.lets_light_out(thing)
    }

    #[inline]
    fn lets_light_out(&self, thing: &Thing) -> bool {
        thing.parent == self.horizon
            || thing.is(flag::PART)
            || !self.scene.state.thing(thing.parent).is_opaque()
    }

    /// The doors and backdrops that are present here and have their place elsewhere.
    fn guests(&self) -> impl Iterator<Item = ThingId> {
        let (state, links) = (self.scene.state, self.scene.state.links(self.horizon));
        links.iter().enumerate().filter_map(move |(index, link)| {
            let guest = state.thing(link.via);
            let present = link.via.exists() && guest.parent.exists() && !guest.is(flag::HIDDEN);
            let first = || links[..index].iter().all(|earlier| earlier.via != link.via);
            (present && guest.parent != self.horizon && first()).then_some(link.via)
        })
    }

    fn feels(&self, thing: ThingId) -> bool {
        let state = self.scene.state;
        if thing == state.thing(self.observer).parent {
            return thing.exists() && !state.thing(thing).is(flag::ROOM);
        }
        let path = std::iter::once(thing).chain(state.ancestors(thing));
        state.is_within(thing, self.observer)
            && !self.scene.barrier(self.observer, thing).exists()
            && path.take_while(|&at| at != self.observer).all(|at| self.shows(state.thing(at)))
    }

    fn has_light(&self) -> bool {
        let state = self.scene.state;
        let horizon = state.thing(self.horizon);
        let glows = |root: ThingId| {
            let inside = state.descendants(root, |thing| self.lets_light_out(thing));
            std::iter::once(root).chain(inside).any(|thing| state.thing(thing).is(flag::LIT))
        };
        (horizon.is(flag::ROOM) && !horizon.is(flag::DARK))
            || glows(self.horizon)
            || self.guests().any(glows)
    }
}

impl Senses {
    /// Whether these senses can tell that something is `concept`.
    #[inline]
    pub fn discerns(&self, world: &World, concept: Concept) -> bool {
        self.veiled == 0 || world.concepts[concept].facets & self.veiled == 0
    }
}

/// Groups things by what an observer would call them, and keeps a number for each group.
#[derive(Default)]
pub struct Namesakes {
    /// For each of the world's names, the round in which it was last met, and its number.
    plain: Vec<(u64, Option<usize>)>,
    /// The same for names that are partly veiled or were given in play.
    others: FxHashMap<(Concept, ArrayVec<Concept, ADJECTIVES>, Option<String>), Option<usize>>,
    round: u64,
}

impl Namesakes {
    /// Starts a new round.
    #[inline]
    pub fn clear(&mut self) {
        self.round += 1;
        if !self.others.is_empty() {
            self.others.clear();
        }
    }

    /// The number of a thing's group, which starts each round as none.
    #[inline]
    pub fn entry(&mut self, perception: &Perception<'_>, thing: ThingId) -> &mut Option<usize> {
        let Scene { world, state, .. } = perception.scene;
        if perception.senses.veiled != 0 || state.thing(thing).is(flag::LABELLED) {
            return self.unusual(perception, thing);
        }
        if self.plain.len() < world.kinds.len() {
            self.plain.resize(world.kinds.len(), (0, None));
        }
        let entry = &mut self.plain[perception.name(thing).first_bearer.index()];
        if entry.0 != self.round {
            *entry = (self.round, None);
        }
        &mut entry.1
    }

    fn unusual(&mut self, perception: &Perception<'_>, thing: ThingId) -> &mut Option<usize> {
        let (name, label) = (perception.name(thing), perception.scene.state.label(thing));
        let shown = name.adjectives.iter().copied().filter(|&word| perception.discerns(word));
        self.others.entry((name.noun, shown.collect(), label.map(str::to_owned))).or_default()
    }
}
