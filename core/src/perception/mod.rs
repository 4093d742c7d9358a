//! What an observer can perceive and reach. Noun resolution, views, errors and action lists all
//! ask here, so they cannot disagree.

mod hearing;
mod likeness;
mod look;

pub use hearing::Voice;
pub(crate) use likeness::Doubles;
pub use likeness::Namesakes;
pub use look::Look;

use crate::ids::ThingId;
use crate::message::Utterance;
use crate::pipeline::Seat;
use crate::rules::Fuel;
use crate::stage::{Filter, Outbound};
use crate::state::{State, Thing, flag};
use crate::world::World;

/// A read-only view of a game in progress.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// What never changes.
    pub world: &'a World,
    /// What does.
    pub state: &'a State,
    /// Who is acting or being told. Only their filters count, so that no onlooker's can change what
    /// a command does.
    pub viewer: Option<&'a Seat>,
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
    /// Whether rooms that are not dark have light of their own.
    pub daylight: bool,
    /// Whether some filter changes how single things look, in [`Filter::look`](crate::stage::Filter::look).
    pub guises: bool,
    /// The facets of things, such as colour, that neither show nor match.
    pub veiled: u32,
    /// What to add to the share of spoken words, out of 100, that they catch.
    pub hearing: i32,
}

impl Default for Senses {
    fn default() -> Self {
        Self { sight: true, daylight: true, guises: false, veiled: 0, hearing: 0 }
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
    /// Whether they could not see even with light.
    pub blinded: bool,
}

impl<'a> Scene<'a> {
    /// What `observer` can perceive now.
    #[inline]
    pub fn perception(self, observer: ThingId) -> Perception<'a> {
        let state = self.state;
        let mut horizon = observer;
        for place in state.ancestors(observer) {
            horizon = place;
            if state.thing(place).is_opaque() {
                break;
            }
        }
        let is_filtered = self.viewer.is_some_and(|seat| !seat.pipeline.environmental.is_empty());
        let senses = if is_filtered { self.senses(observer) } else { Senses::default() };
        let mut perception =
            Perception { scene: self, observer, horizon, senses, blinded: !senses.sight };
        let is_day = state.thing(horizon).flags & (flag::ROOM | flag::DARK) == flag::ROOM;
        perception.senses.sight &= (is_day && senses.daylight) || perception.has_lamp();
        perception
    }

    #[inline(never)]
    fn senses(self, observer: ThingId) -> Senses {
        let mut senses = Senses::default();
        self.each_filter(|filter, context| filter.sense(context, &mut senses));
        match self.viewer {
            // Another character has senses of their own, but the words in an order are its giver's.
            Some(seat) if seat.actor != observer => {
                Senses { guises: senses.guises, ..Senses::default() }
            }
            _ => senses,
        }
    }

    fn disguise(self, thing: ThingId, look: &mut Look) {
        if self.viewer.is_some_and(|viewer| viewer.actor != thing) {
            self.each_filter(|filter, context| filter.look(context, thing, look));
        }
    }

    #[inline]
    fn each_filter(self, mut ask: impl FnMut(&dyn Filter, Outbound<'_>)) {
        let Some(Seat { actor, pipeline, .. }) = self.viewer else { return };
        // A filter's own condition may ask what is perceived, and must not meet the filter.
        let context = Outbound { scene: Self { viewer: None, ..self }, observer: *actor };
        let applying =
            pipeline.environmental.iter().filter(|own| own.applies(&context.scene, *actor));
        applying.for_each(|stage| ask(&*stage.filter, context));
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
            let is_linked = || state.links(self.horizon).iter().any(|link| link.via == at);
            if here.is(flag::SHARED) && self.may_be_guest(here) && is_linked() {
                return true;
            }
            if !here.parent.exists() || !self.shows(here) {
                return false;
            }
            at = here.parent;
        }
        true
    }

    /// Appends all that the observer perceives, but for directions. A thing comes after its parent.
    pub fn gather(
        &self,
        things: &mut (impl Extend<ThingId> + std::ops::Deref<Target = [ThingId]>),
    ) {
        let (state, start) = (self.scene.state, things.len());
        if self.senses.sight {
            things.extend([self.horizon]);
            self.guests().for_each(|guest| things.extend([guest]));
            for next in start.. {
                let Some(&holder) = things.get(next) else { break };
                let is_opaque = next > start && state.thing(holder).is_opaque();
                for id in state.children(holder) {
                    let thing = state.thing(id);
                    if !thing.is(flag::HIDDEN) && (!is_opaque || thing.is(flag::PART)) {
                        things.extend([id]);
                    }
                }
            }
        } else {
            let near = [state.thing(self.observer).parent, self.observer].into_iter();
            let carried = state.descendants(self.observer, |thing| self.shows(thing));
            things.extend(near.chain(carried).filter(|&thing| self.perceives(thing)));
        }
        // A hidden observer is not met on the way, nor one who is inside what is hidden.
        let own = state.thing(self.observer);
        let is_met = own.parent == self.horizon && !own.is(flag::HIDDEN);
        if !is_met && !things[start..].contains(&self.observer) {
            things.extend([self.observer]);
        }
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
    #[inline]
    fn guests(&self) -> impl Iterator<Item = ThingId> {
        let (state, links) = (self.scene.state, self.scene.state.links(self.horizon));
        links.iter().enumerate().filter_map(move |(index, link)| {
            // Backdrops come first, and none comes twice.
            let first = || !link.way.exists() || links[..index].iter().all(|it| it.via != link.via);
            (self.may_be_guest(state.thing(link.via)) && first()).then_some(link.via)
        })
    }

    #[inline]
    fn may_be_guest(&self, thing: &Thing) -> bool {
        thing.parent.exists() && thing.parent != self.horizon && !thing.is(flag::HIDDEN)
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

    #[inline(never)]
    fn has_lamp(self) -> bool {
        let state = self.scene.state;
        let glows = |root: ThingId| {
            let inside = state.descendants(root, |thing| self.lets_light_out(thing));
            std::iter::once(root).chain(inside).any(|thing| state.thing(thing).is(flag::LIT))
        };
        glows(self.horizon) || self.guests().any(glows)
    }
}
