//! A world that each seed lays out anew. It keeps the rooms and the words of `hall`, and so has all
//! its translations.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use wordglass_core::source::Folder;
use wordglass_core::state::{Cell, flag};
use wordglass_core::world::{Generator, Location};
use wordglass_core::{Error, Game, KindId, State, ThingId, World};

use super::case::Chance;

const NOUNS: [&str; 5] = ["key", "box", "lamp", "skeleton", "suitcase"];
const ADJECTIVES: [&str; 6] = ["", "red", "blue", "small", "brass", "skeleton"];
const SORTS: [(&str, &str); 10] = [
    ("thing", "is = 'thing'"),
    ("food", "is = 'food'"),
    ("clothing", "is = 'clothing'"),
    ("light", "is = 'light'"),
    ("open", "is = 'container'"),
    ("closed", "is = 'box'"),
    ("glass", "is = 'box', transparent = true"),
    ("walk_in", "is = 'box', open = true, enterable = true"),
    ("seat", "is = 'seat'"),
    ("creature", "is = 'friend'"),
];

/// A game has one of each group.
const PEOPLE: [&[(&str, &str)]; 3] = [
    &[
        ("alice", "is = 'friend', name = 'Alice', female = true"),
        ("guised_alice", "is = 'friend', name = 'Alice', female = true, guise = 'large woman'"),
    ],
    &[
        ("bob", "is = 'friend', name = 'Bob', male = true"),
        ("guised_bob", "is = 'friend', name = 'Bob', male = true, guise = 'small man'"),
    ],
    &[
        ("bystander", "is = 'man', name = 'large man'"),
        ("stray", "is = 'woman', name = 'small woman'"),
    ],
];
const MASKS: [(&str, &str); 2] = [
    ("red_mask", "is = 'clothing', name = 'red jacket', guise = 'red man'"),
    ("blue_mask", "is = 'clothing', name = 'blue jacket', guise = 'blue person'"),
];

/// The kinds that only the wordier world has.
const SECRETS: [(&str, &str); 3] = [
    ("pearl", "is = 'thing', name = 'pearl'"),
    ("velvet_box", "is = 'box', name = 'velvet box'"),
    ("goblin", "is = 'friend', name = 'red goblin'"),
];

static PLAIN: LazyLock<Arc<World>> =
    LazyLock::new(|| compile(&[]).expect("the kit's world is sound"));
static WORDIER: LazyLock<Arc<World>> =
    LazyLock::new(|| compile(&SECRETS).expect("the kit's world is sound"));

/// A world that each game's seed lays out anew. It has three rooms, one of them dark; things with
/// clashing names in open, closed and transparent containers; and people, guises and masks.
pub fn generated() -> Arc<World> {
    PLAIN.clone()
}

pub(super) fn is(world: &Arc<World>) -> bool {
    world.generator.is_some() && Arc::ptr_eq(world, &PLAIN)
}

/// For the generated world, one that also has the words of some [`secrets`].
pub(super) fn wordier(world: &Arc<World>) -> Option<Arc<World>> {
    is(world).then(|| WORDIER.clone())
}

pub(super) fn secrets(world: &World) -> Vec<KindId> {
    SECRETS.iter().filter_map(|secret| world.kinds.id(&kind_id(secret.0))).collect()
}

/// Where each thing is that a game has made.
pub(super) fn layout(game: &Game) -> Vec<String> {
    let (world, state) = (game.world(), game.state());
    let describe = |id| {
        let (thing, name) = (state.thing(id), |id| state.id_of(world, id));
        format!(
            "{} {} {}",
            name(id),
            if thing.is(flag::WORN) { "worn by" } else { "in" },
            name(thing.parent)
        )
    };
    state.things().filter(|&id| !world.start.has(id)).map(describe).collect()
}

fn kind_id(name: &str) -> String {
    format!("a_{}", name.split_whitespace().collect::<Vec<_>>().join("_"))
}

fn compile(extra: &[(&str, &str)]) -> Result<Arc<World>, Error> {
    let mut kinds = String::new();
    let mut declare =
        |name: &str, keys: &str| kinds += &format!("kinds.{} = {{ {keys} }}\n", kind_id(name));
    for name in names() {
        for (sort, keys) in SORTS {
            declare(&format!("{name} {sort}"), &format!("name = '{name}', {keys}"));
        }
    }
    PEOPLE
        .into_iter()
        .flatten()
        .chain(&MASKS)
        .chain(extra)
        .for_each(|kind| declare(kind.0, kind.1));

    let Location { folder, file, .. } = Location::find(Path::new("hall"))?;
    let mut files = vec![("kinds.toml".to_owned(), kinds)];
    for name in folder.list(Path::new("")) {
        let first = if name == file { "include = 'kinds.toml'\n" } else { "" };
        files.push((name.clone(), first.to_owned() + &folder.read(&name)?));
    }
    let mut world = Location::new(&Folder::Memory(files), &file).load(&[])?;
    let own = Arc::get_mut(&mut world).ok_or_else(|| Error::new("the new world is shared"))?;
    own.id = "generated".to_owned();
    own.generator = Some(Box::new(Scatter));
    Ok(world)
}

fn names() -> impl Iterator<Item = String> {
    let name = |noun| ADJECTIVES.map(|adjective| format!("{adjective} {noun}").trim().to_owned());
    NOUNS.into_iter().flat_map(name)
}

#[derive(Debug)]
struct Scatter;

impl Generator for Scatter {
    fn generate(&self, world: &World, state: &mut State) {
        Self::lay_out(world, state).expect("`hall` has its rooms and its door");
    }

    fn solve(&self, _: &World, _: &State) -> crate::world::Solution {
        Err("these games cannot be won".into())
    }
}

impl Scatter {
    fn lay_out(world: &World, state: &mut State) -> Option<()> {
        let chance = &mut Chance::new(state.seed(), "layout");
        let set = |state: &mut State, property, thing, value: bool| {
            state.set(world, Cell::of(world.properties.id(property)?, thing), value.into());
            Some(())
        };
        let make = |state: &mut State, name: &str, place| {
            let thing = state.make(world, world.kinds.id(&kind_id(name))?)?;
            state.place(world, thing, place).then_some(thing)
        };
        let door = world.things.id("door")?;
        for thing in state.things().filter(|&thing| thing != door && thing != world.player) {
            state.place(world, thing, ThingId::NOTHING);
        }
        set(state, "locked", door, false)?;

        let rooms =
            ["hall", "hall", "hall", "hall", "garden", "cellar"].map(|room| world.things.id(room));
        let rooms: Vec<ThingId> = rooms.into_iter().collect::<Option<_>>()?;
        let mut people = vec![world.player];
        for group in PEOPLE {
            people.push(make(state, chance.pick(group)?.0, *chance.pick(&rooms)?)?);
        }
        for (name, _) in MASKS {
            let mask = make(state, name, *chance.pick(&people)?)?;
            set(state, "worn", mask, chance.one_in(2))?;
        }
        // In one game a name has one sort, as in a world that passes `check`.
        let names: Vec<String> =
            names().map(|name| format!("{name} {}", SORTS[chance.below(SORTS.len())].0)).collect();
        let mut places = [&rooms[..], &people].concat();
        for _ in 0..4 + chance.below(9) {
            let name = chance.pick(&names)?;
            let place = chance.pick(if name.ends_with("creature") { &rooms } else { &places })?;
            let thing = make(state, name, *place)?;
            if state.thing(thing).is(flag::CONTAINER | flag::SUPPORTER | flag::ANIMATE) {
                places.extend([thing; 3]);
            }
        }
        Some(())
    }
}
