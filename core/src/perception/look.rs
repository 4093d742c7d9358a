//! How a thing appears to one observer. Matching and naming both start here, so a thing answers to
//! just the words that it is shown by.

use rustc_hash::FxHashMap;

use super::{Perception, Scene};
use crate::ids::{Concept, Id, KindId, ThingId};
use crate::state::{Thing, flag};
use crate::world::{Adjectives, Manner, Name, World};

/// How a thing appears. Environmental filters change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// The kind whose name it goes by.
    pub kind: KindId,
    /// The flags that it seems to have. Of these, its sex and whether it has a label count.
    pub flags: u64,
    /// The facets, such as colour, that are lost.
    pub veiled: u32,
    /// Whether all its adjectives are lost.
    pub vague: bool,
    /// Whether its description and appearance apply.
    pub described: bool,
    /// Whether it is in sight, and not only heard or remembered.
    pub seen: bool,
}

impl Look {
    /// How a thing appears when nothing is in the way.
    #[inline]
    pub fn of(thing: &Thing) -> Self {
        let (kind, flags) = (thing.kind, thing.flags);
        Self { kind, flags, veiled: 0, vague: false, described: true, seen: true }
    }

    /// Makes it go by the name of another kind, and not by any that it was given in play.
    pub fn pass_for(&mut self, kind: KindId) {
        (self.kind, self.flags) = (kind, self.flags & !flag::LABELLED);
    }

    /// Its name, lost adjectives included.
    #[inline]
    pub fn name(self, world: &World) -> &Name {
        &world.kinds[self.kind].name
    }

    /// Whether an adjective of its name can be made out.
    #[inline]
    pub fn shows(self, world: &World, adjective: Concept) -> bool {
        !self.vague && !self.veils(world, adjective)
    }

    /// Whether a word belongs to a facet that is lost.
    #[inline]
    pub fn veils(self, world: &World, word: Concept) -> bool {
        self.veiled != 0 && world.concepts[word].facets & self.veiled != 0
    }

    /// The adjectives that can be made out.
    #[inline]
    pub fn adjectives(self, world: &World) -> Adjectives<Concept> {
        let all = &self.name(world).adjectives;
        if self.vague || self.veiled != 0 { self.shown_of(all, world) } else { *all }
    }

    #[inline(never)]
    fn shown_of(self, adjectives: &[Concept], world: &World) -> Adjectives<Concept> {
        adjectives.iter().copied().filter(|&word| self.shows(world, word)).collect()
    }

    /// The manner of its name, with its sex and whether it is a character.
    #[inline]
    pub fn manner(self, world: &World) -> Manner {
        let traits = [
            (Manner::MALE, flag::MALE),
            (Manner::FEMALE, flag::FEMALE),
            (Manner::ANIMATE, flag::ANIMATE),
        ];
        let add = |manner: Manner, (own, bit)| manner.with(own, self.flags & bit != 0u64);
        traits.into_iter().fold(self.name(world).manner, add)
    }

    /// The name that `thing` was given in play, if it goes by it.
    #[inline]
    pub fn label<'a>(self, scene: &Scene<'a>, thing: ThingId) -> Option<&'a str> {
        if self.flags & flag::LABELLED == 0 { None } else { scene.state.label(thing) }
    }
}

impl<'a> Perception<'a> {
    /// How `thing` appears now.
    #[inline]
    pub fn look(&self, thing: ThingId) -> Look {
        if self.senses.guises { self.guise(thing) } else { self.own_look(thing) }
    }

    #[inline(never)]
    fn guise(&self, thing: ThingId) -> Look {
        self.look_if(self.perceives(thing), thing)
    }

    #[inline]
    fn own_look(&self, thing: ThingId) -> Look {
        Look { veiled: self.senses.veiled, ..Look::of(self.scene.state.thing(thing)) }
    }

    /// How `thing` would appear if it were in sight, or if it were not.
    #[inline]
    pub fn look_if(&self, seen: bool, thing: ThingId) -> Look {
        let mut look = Look { seen, ..self.own_look(thing) };
        if self.senses.guises {
            self.scene.disguise(thing, &mut look);
        }
        look
    }

    /// What the observer would call `thing`.
    #[inline]
    pub fn name(&self, thing: ThingId) -> &'a Name {
        self.look(thing).name(self.scene.world)
    }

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
        let Perception { scene, senses, .. } = perception;
        self.clear();
        self.plain.resize(self.plain.len().max(scene.world.kinds.len()), (0, None));
        let is_met = |thing| {
            let own = scene.state.thing(thing);
            let entry = &mut self.plain[scene.world.kinds[own.kind].name.first_bearer.index()];
            std::mem::replace(&mut entry.0, self.round) == self.round || own.is(flag::LABELLED)
        };
        senses.guises || senses.veiled != 0 || things.any(is_met)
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
