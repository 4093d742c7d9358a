//! How a thing appears to one observer. Matching and naming both start here, so a thing answers to
//! just the words that it is shown by.

use super::{Perception, Scene};
use crate::ids::{Concept, KindId, ThingId};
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
    pub(crate) fn veils(self, world: &World, word: Concept) -> bool {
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
}
