//! Things that an observer would call by one name, and those that no word at all tells apart.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::RandomState;
use rustc_hash::FxHashMap;

use super::{Look, Perception, Scene};
use crate::ids::{Concept, Id, ThingId};
use crate::state::flag;
use crate::world::Adjectives;

impl Perception<'_> {
    /// Whether no word for their places can tell two things apart: they are in one place, or in
    /// places that are themselves namesakes and together.
    #[inline]
    pub fn are_together(&self, a: ThingId, b: ThingId) -> bool {
        let state = self.scene.state;
        let mut pairs = state.ancestors(a).zip(state.ancestors(b));
        let is_like = |a, b| !state.thing(a).is(flag::ROOM) && self.are_namesakes(a, b);
        state.thing(a).parent == state.thing(b).parent
            || pairs.find(|&(a, b)| a == b || !is_like(a, b)).is_some_and(|(a, b)| a == b)
    }

    /// Whether the observer would call two things by the same name.
    pub fn are_namesakes(&self, a: ThingId, b: ThingId) -> bool {
        let (world, first, second) = (self.scene.world, self.look(a), self.look(b));
        first.name(world).noun == second.name(world).noun
            && first.adjectives(world) == second.adjectives(world)
            && first.label(&self.scene, a) == second.label(&self.scene, b)
    }
}

/// Groups things by what an observer would call them, and keeps a number for each group.
#[derive(Default)]
pub struct Namesakes {
    /// For each of the world's names, the round in which it was last met, and its number.
    plain: Vec<(u64, Option<usize>)>,
    /// The same for names that are partly lost or were given in play.
    others: FxHashMap<(Concept, Adjectives<Concept>, Option<String>), Option<usize>>,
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

    /// A quick test, which fails only if no two of `things` have one name.
    #[inline]
    pub fn are_among(
        &mut self,
        perception: &Perception<'_>,
        mut things: impl Iterator<Item = ThingId>,
    ) -> bool {
        let Perception { scene: Scene { world, state, .. }, senses, .. } = perception;
        self.clear();
        let names = world.kinds.len().max(world.concepts.len());
        self.plain.resize(self.plain.len().max(names), (0, None));
        let mut is_met =
            |name: usize| std::mem::replace(&mut self.plain[name].0, self.round) == self.round;
        if senses.guises || senses.veiled != 0 {
            return things.any(|thing| is_met(perception.name(thing).noun.index()));
        }
        things.any(|thing| is_met(world.kinds[state.thing(thing).kind].name.first_bearer.index()))
    }

    /// The number of a thing's group, which starts each round as none.
    #[inline]
    pub fn entry(
        &mut self,
        perception: &Perception<'_>,
        thing: ThingId,
        look: Look,
    ) -> &mut Option<usize> {
        let Perception { scene, senses, .. } = perception;
        // Where any name can lose words, a whole one may equal what is left of another.
        if look.veiled != 0 || look.flags & flag::LABELLED != 0 || senses.guises || look.vague {
            return self.unusual(scene, thing, look);
        }
        if self.plain.len() < scene.world.kinds.len() {
            self.plain.resize(scene.world.kinds.len(), (0, None));
        }
        let entry = &mut self.plain[look.name(scene.world).first_bearer.index()];
        if entry.0 != self.round {
            *entry = (self.round, None);
        }
        &mut entry.1
    }

    fn unusual(&mut self, scene: &Scene<'_>, thing: ThingId, look: Look) -> &mut Option<usize> {
        let (noun, label) = (look.name(scene.world).noun, look.label(scene, thing));
        self.others
            .entry((noun, look.adjectives(scene.world), label.map(str::to_owned)))
            .or_default()
    }
}

/// Groups the things that have one name and are [together](Perception::are_together).
#[derive(Default)]
pub(crate) struct Doubles {
    /// The first thing that was met with each digest of a name and of the names of its places.
    firsts: FxHashMap<u64, ThingId>,
    hasher: RandomState,
}

impl Doubles {
    pub fn clear(&mut self) {
        self.firsts.clear();
    }

    /// Meets a thing, and gives the first double of it that was met, which may be itself.
    pub fn meet(&mut self, perception: &Perception<'_>, thing: ThingId) -> ThingId {
        *self.firsts.entry(self.digest(perception, thing)).or_insert(thing)
    }

    /// Whether a thing or a double of it has been met.
    pub fn has(&self, perception: &Perception<'_>, thing: ThingId) -> bool {
        self.firsts.contains_key(&self.digest(perception, thing))
    }

    fn digest(&self, perception: &Perception<'_>, thing: ThingId) -> u64 {
        let (scene, mut hasher) = (&perception.scene, self.hasher.build_hasher());
        for at in std::iter::once(thing).chain(scene.state.ancestors(thing)) {
            let own = scene.state.thing(at);
            if at != thing && (own.is(flag::ROOM) || !own.parent.exists()) {
                at.hash(&mut hasher);
            } else {
                let look = perception.look(at);
                let noun = look.name(scene.world).noun;
                (noun, look.adjectives(scene.world), look.label(scene, at)).hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}
