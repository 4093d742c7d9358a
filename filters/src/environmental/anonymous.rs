//! What a character is called by someone who does not recognise them.

use wordglass_core::state::flag;
use wordglass_core::world::Manner;
use wordglass_core::{KindId, Look, World};

/// The kinds that stand in for a character who has no `guise`, each with the flags that it needs.
pub struct Anonymous(Vec<(u64, KindId)>);

impl Anonymous {
    pub fn new(world: &World) -> Self {
        let kinds = [(flag::FEMALE, "woman"), (flag::MALE, "man"), (flag::ANIMATE, "person")];
        Self(kinds.into_iter().filter_map(|(sex, id)| Some((sex, world.kinds.id(id)?))).collect())
    }

    /// A character with no name of their own, such as "the guard", has nothing to lose.
    pub fn apply(&self, world: &World, look: &mut Look) {
        let kind = &world.kinds[look.kind];
        let is_named = kind.name.manner.has(Manner::PROPER) || look.flags & flag::LABELLED != 0;
        let usual = || self.0.iter().find(|pair| look.flags & pair.0 != 0).map(|pair| pair.1);
        if look.flags & flag::ANIMATE != 0 && (is_named || kind.guise.is_some()) {
            look.pass_for(kind.guise.or_else(usual).or(kind.parent).unwrap_or(look.kind));
        }
    }
}
