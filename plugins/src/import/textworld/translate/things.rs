//! Writes a game's things, with their names, places and first facts.

use std::collections::BTreeSet;

use super::prose::without_lists;
use super::{Translation, quoted};
use crate::import::textworld::game::Thing;
use crate::import::textworld::house::{CONTAINER, ROOM, SUPPORTER};

impl<'a> Translation<'a> {
    /// A fault is the id of a thing and a cause.
    pub(super) fn furnish(&self, lines: &mut Vec<String>) -> Result<(), (&'a str, String)> {
        let Self { game, ids, places, .. } = *self;
        let mut keys: Vec<Vec<String>> = vec![Vec::new(); game.things.len()];
        for fact in game.start.iter().filter(|fact| fact.terms.len() == 1) {
            keys[fact.terms[0]].push(format!("{} = true", ids.predicates[fact.predicate]));
        }
        for index in self.indexes.borrow().iter() {
            for (thing, values) in index.entries(self) {
                let entry =
                    |(rank, it): (_, usize)| format!("{} = '{}'", index.id(rank), ids.things[it]);
                keys[thing].extend(values.into_iter().enumerate().map(entry));
            }
        }
        for (&(room, way), &(to, door)) in &places.exits {
            let door = door.map(|it| format!(", door = '{}'", ids.things[it])).unwrap_or_default();
            let to = &ids.things[to];
            keys[room].push(format!("exits.{way} = {{ to = '{to}', one_way = true{door} }}"));
        }
        let holders: BTreeSet<_> = places.parents.iter().flatten().copied().collect();
        let build = |thing| match thing {
            _ if thing == places.player => Some("animate"),
            _ if game.is_a(thing, ROOM) => Some("room"),
            _ if game.is_a(thing, CONTAINER) => Some("container"),
            _ => (game.is_a(thing, SUPPORTER) || holders.contains(&thing)).then_some("supporter"),
        };
        for (index, (thing, mut keys)) in game.things.iter().zip(keys).enumerate() {
            // No placeholder but its own stands for a constant, so it has the flag of no type.
            let lineage = game.types.0[thing.kind].lineage.iter().map(|&it| ids.types[it].as_str());
            let flags = lineage.filter(|_| !game.is_constant(index)).chain(build(index));
            let flags = flags.chain(places.loose[index].then_some("loose"));
            keys.extend(flags.map(|flag| format!("{flag} = true")));
            keys.extend(match places.parents[index] {
                Some(parent) => {
                    let word = if build(parent) == Some("supporter") { "on" } else { "in" };
                    Some(format!("{word} = '{}'", ids.things[parent]))
                }
                None if places.staged[index] => None,
                None => Some(format!("in = '{}'", self.drawer(thing.kind))),
            });
            let text = thing.info.desc.clone().unwrap_or_default();
            let text = if build(index) == Some("room") { without_lists(&text) } else { text };
            let text = self.prose(&text, index).map_err(|cause| (thing.id.as_str(), cause))?;
            keys.extend(text.map(|text| format!("description = {text}")));
            keys.extend(naming(thing).filter(|_| index != places.player));
            lines.push(format!("[things.{}]\nis = '{}'", ids.things[index], ids.types[thing.kind]));
            lines.extend(keys);
        }
        for kind in 0..game.types.0.len() {
            lines.push(format!("[things.{}]\nnoun = 'thing'\ncontainer = true", self.drawer(kind)));
        }
        Ok(())
    }
}

fn naming(Thing { info, .. }: &Thing) -> impl Iterator<Item = String> {
    let name = info.name.as_deref().filter(|name| name.contains(char::is_alphanumeric));
    let manner = match info.indefinite.as_deref() {
        Some("a pair of") => Some("plural = true".to_owned()),
        Some("some") if name.is_some_and(|it| it.ends_with('s')) => {
            Some("plural = true".to_owned())
        }
        Some("some") => Some("mass = true".to_owned()),
        _ => None,
    };
    let synonyms =
        info.synonyms.clone().map(|all| format!("synonyms = {}", toml::Value::from(all)));
    let name = format!("name = {}\nproper = false", quoted(name.unwrap_or("thing")));
    [name].into_iter().chain(manner).chain(synonyms)
}
