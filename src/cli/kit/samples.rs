//! Small worlds that stand for all others, for a locale to be written and tried against.

use std::sync::Arc;

use crate::source::Folder;
use crate::state::flag;
use crate::world::{Bundle, Location};
use crate::{Error, World, inventory};

/// The name of a sample's main file.
pub const FILE: &str = "sample.toml";

const ROOM: &str = "rooms.room = {}\n";

/// A room with the standard bundle, and nothing else.
pub fn empty() -> Result<Arc<World>, Error> {
    World::parse(ROOM)
}

/// The standard world, and one for each other registered bundle, since bundles can clash. They
/// count as translated into `tag`, and have only words that a locale supplies.
pub fn all(tag: &str) -> Result<Vec<Arc<World>>, Error> {
    let standard = furnished(tag, "")?;
    let has = |name| standard.translations.iter().any(|text| text.bundle.as_deref() == Some(name));
    let mut names: Vec<&str> = inventory::iter::<Bundle>.into_iter().map(|own| own.name).collect();
    names.sort_unstable();
    names.retain(|name| !has(name));
    // A bundle may need what only its own worlds have.
    let others =
        names.iter().filter_map(|name| furnished(tag, &format!("bundles = '{name}'\n")).ok());
    Ok(std::iter::once(standard.clone()).chain(others).collect())
}

/// Each kind has a thing under each noun that the bundles give to kinds of its sort.
fn furnished(tag: &str, head: &str) -> Result<Arc<World>, Error> {
    let bare = World::parse(&format!("{head}{ROOM}"))?;
    let kinds = || {
        bare.kinds.iter().filter(|&(id, kind)| {
            bare.kinds.name(id).starts_with(char::is_alphabetic)
                && kind.flags & (flag::ROOM | flag::DIRECTION) == 0
        })
    };
    let mut things = std::collections::BTreeSet::new();
    for (id, kind) in kinds() {
        let alike = kinds().filter(|other| (other.1.flags ^ kind.flags) & flag::ANIMATE == 0);
        let nouns = alike.flat_map(|other| other.1.name.synonyms.last());
        things.extend(nouns.map(|&noun| (bare.kinds.name(id), bare.concepts.name(noun))));
    }
    let things = things.iter().enumerate().map(|(number, (kind, noun))| {
        format!("things.sample{number} = {{ is = {kind:?}, noun = {noun:?} }}\n")
    });
    let text = format!("{head}{ROOM}{}", things.collect::<String>());
    let files = vec![(FILE.into(), text), (format!("sample.{tag}.toml"), String::new())];
    Location::new(&Folder::Memory(files), FILE).load(&[])
}
