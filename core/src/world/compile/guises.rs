//! The names that characters go by when they are not recognised. Each becomes a kind with no things.

use super::Builder;
use super::kinds::Member;
use crate::ids::KindId;
use crate::source::Located;
use crate::world::Kind;
use crate::world::file::ThingEntry;

impl Builder<'_> {
    /// A guise is inherited, like all else about a kind.
    pub(super) fn define_guises(&mut self, cast: &[Member<'_>]) {
        for member in cast {
            self.current = member.document;
            let guise = member.entry.guise.as_ref().map(|name| self.guise(member, name));
            self.world.kinds[member.kind].guise = guise;
        }
        let any = cast.iter().any(|member| member.entry.guise.is_some());
        for member in cast.iter().filter(|_| any) {
            let kinds = &mut self.world.kinds;
            let mut line = std::iter::successors(Some(member.kind), |&kind| kinds[kind].parent);
            kinds[member.kind].guise = line.find_map(|kind| kinds[kind].guise);
        }
    }

    /// The guise "tall woman" has the sex and synonyms of the kind `woman`, if there is one.
    fn guise(&mut self, member: &Member<'_>, name: &Located) -> KindId {
        let grammar = &self.grammars[self.current];
        let words: Vec<&str> = name.split_whitespace().collect();
        let noun = words.get(grammar.head_of(&words)).and_then(|noun| self.world.kinds.id(noun));
        let model = noun.map(|kind| &self.world.kinds[kind]);
        let (flags, mut called) =
            model.map(|kind| (kind.flags, kind.name.clone())).unwrap_or_default();
        called.manner = Default::default();
        let id = self.world.kinds.intern(&format!("#{} guise", self.world.kinds.name(member.kind)));
        let mut kind = Kind { flags, name: called, ..Kind::default() };
        let entry = ThingEntry { name: Some(name.clone()), ..ThingEntry::default() };
        self.name(&mut kind, &member.stand_in(id, entry));
        self.world.kinds[id] = kind;
        id
    }
}
