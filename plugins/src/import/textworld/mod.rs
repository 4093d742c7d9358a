//! TextWorld's games: types, rules, facts and quests in one JSON file.
//!
//! [`file`] and [`logic`] read them into a [`Game`], and [`translate`] writes that as a world whose
//! rules the engine runs. [`stages`] has what makes play exactly like the reference's, and
//! [`planner`] finds walkthroughs.

mod file;
mod game;
mod house;
mod limits;
mod logic;
mod places;
mod planner;
mod rules;
mod stages;
mod translate;
mod types;

use std::collections::BTreeSet;
use std::sync::Arc;

use wordglass_core::pipeline::Preset;
use wordglass_core::source::{SourceFile, Sources};
use wordglass_core::state::{Cell, State};
use wordglass_core::world::{Import, Importer};
use wordglass_core::{ActionId, Error, Id, Property, ThingId, World};

use super::literal::Phrasebook;
use file::GameFile;
use game::{Game, rows};
use logic::Logic;
use places::Places;
use planner::Planner;
use translate::{Glossary, Translation};
use types::Types;

const FORMAT: &str = "TextWorld";

inventory::submit!(Importer { name: FORMAT, extension: "json", marker: "\"KB\"", import });
inventory::submit!(Preset {
    name: "textworld",
    text: include_str!("../../../pipelines/textworld.toml")
});

/// A game, tied to the world that was made of it. It is that world's annex.
struct Loaded {
    game: Game,
    places: Places,
    phrasebook: Phrasebook,
    /// For each command of the game, the world's action.
    actions: Vec<ActionId>,
    /// For each thing of the game, that of the world. They are in the same order.
    things: Vec<ThingId>,
    /// The things that a command can name.
    nameable: Vec<ThingId>,
    /// For each predicate that changes, where the world keeps it.
    properties: Vec<Option<Property>>,
    /// The variables that say whether the game is won, and whether it is lost.
    endings: [Property; 2],
}

fn import(source: &SourceFile) -> Result<Import, Error> {
    let (name, file, mut sources) = (&source.name, GameFile::read(source)?, Sources::default());
    let logic = sources.add(&format!("{name} (KB.logic)"), &file.knowledge.logic);
    let logic = Logic::read(&logic).map_err(|fault| fault.report(&sources))?;
    let types = Types::new(&logic).map_err(|fault| fault.report(&sources))?;
    let mut game = Game::new(name, &file, types)?;
    game.add_rules(&logic).map_err(|fault| fault.report(&sources))?;
    let nowhere = || Error::new(format!("{name} (world): the player `P` is in no room"));
    let places = Places::new(&game).ok_or_else(nowhere)?;
    let ids = Glossary::new(&game, &places);
    let world = Translation::new(&game, &places, &ids).world(source, &sources)?;
    let finish = move |world: &mut World| {
        world.annex = Some(Arc::new(Loaded::new(game, places, &ids, world)));
        world.generator = Some(Box::new(Planner));
        world.facts = Some(facts);
        Ok(())
    };
    Ok(Import { world, finish: Box::new(finish) })
}

impl Loaded {
    fn new(game: Game, places: Places, ids: &Glossary, world: &World) -> Self {
        const DECLARED: &str = "the world declares it";
        let property = |id: &str| world.properties.id(id).expect(DECLARED);
        let actions: Vec<_> =
            ids.actions.iter().map(|id| world.actions.id(id).expect(DECLARED)).collect();
        let things: Vec<_> =
            ids.things.iter().map(|id| world.things.id(id).expect(DECLARED)).collect();
        let mut names = vec![String::new(); world.things.len()];
        for (id, thing) in things.iter().zip(&game.things) {
            names[id.index()] = thing.typed().to_owned();
        }
        let commands = actions.iter().copied().zip(game.commands.iter().map(|it| &it.pieces[..]));
        let roles =
            game.rules.iter().flat_map(|it| it.roles.iter().map(|&role| &it.variables[role]));
        let nameable: BTreeSet<_> = roles.flat_map(|role| role.domain.ones()).collect();
        let properties = game.predicates.iter().zip(&ids.predicates);
        Self {
            phrasebook: Phrasebook::new(commands, names),
            nameable: nameable.into_iter().map(|thing| things[thing]).collect(),
            properties: properties.map(|(it, id)| it.changes.then(|| property(id))).collect(),
            endings: ["has_won", "has_lost"].map(property),
            game,
            places,
            actions,
            things,
        }
    }

    fn of(world: &World) -> Option<&Self> {
        world.annex.as_ref()?.downcast_ref()
    }
}

/// The facts in the file's own words, sorted.
fn facts(world: &World, state: &State) -> Vec<Vec<String>> {
    let Some(Loaded { game, things, properties, .. }) = Loaded::of(world) else {
        return Vec::new();
    };
    let (cells, mut facts) = (state.live_cells(world), Vec::new());
    for (index, predicate) in game.predicates.iter().enumerate() {
        let mut add = |terms: &[usize]| {
            let labels = terms.iter().map(|&thing| game.things[thing].label());
            facts.push([&*predicate.name].into_iter().chain(labels).map(str::to_owned).collect());
        };
        let Some(property) = properties[index] else {
            rows(&game.start, index).for_each(|fact| add(&fact.terms));
            continue;
        };
        let holds = |cell: &&Cell| cell.property == property && state.value(world, **cell) != 0;
        for cell in cells.iter().filter(holds) {
            let own = cell.things.iter().filter_map(|thing| things.binary_search(thing).ok());
            add(&own.collect::<Vec<_>>());
        }
    }
    facts.sort_unstable();
    facts
}
