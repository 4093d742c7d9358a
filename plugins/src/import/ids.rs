//! Ids for a world that is written by a program.

use rustc_hash::FxHashSet;
use wordglass_core::rules::Function;
use wordglass_core::state::flag;
use wordglass_core::world::file::ThingEntry;

/// The words that mean something in every world, beside its keys, flags and functions.
const RESERVED: &str = "action actor all and appearance barrier count description else false \
    first for holder if inside issuer it let near not nothing of opposite or origin other parent \
    player score self show some sum then thing tries true try turns typed while within";

/// Hands out ids that the rule language accepts, and that clash with nothing.
pub struct Ids(FxHashSet<String>);

impl Ids {
    /// `taken` are the ids that the world or its bundles use already.
    pub fn new<'a>(taken: impl IntoIterator<Item = &'a str>) -> Self {
        let mut ids: FxHashSet<String> = taken.into_iter().map(str::to_owned).collect();
        let own = RESERVED.split(' ').chain(ThingEntry::KEYS).chain(flag::NAMES.iter().copied());
        ids.extend(own.chain(Function::all().map(|it| it.name)).map(str::to_owned));
        Self(ids)
    }

    /// A new id, as near to `name` as can be.
    pub fn coin(&mut self, name: &str) -> String {
        let mut stem = name.trim().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        if !stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            stem.insert(0, 'x');
        }
        let (mut id, mut number) = (stem.clone(), 1);
        while !self.0.insert(id.clone()) {
            number += 1;
            id = format!("{stem}_{number}");
        }
        id
    }
}
