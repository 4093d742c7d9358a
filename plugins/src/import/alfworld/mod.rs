//! ALFWorld's games: a PDDL domain, a problem and a grammar in one JSON file.
//!
//! [`pddl`] and [`grammar`] read them, and [`translate`] writes them as a world whose rules the
//! engine runs. Those rules call the grammar for their texts. [`stages`] has what makes play exactly
//! like the reference's, and [`planner`] finds walkthroughs.

mod grammar;
mod household;
mod limits;
mod names;
mod pddl;
mod planner;
mod stages;
mod translate;

use std::sync::Arc;

use fixedbitset::FixedBitSet;
use serde::Deserialize;
use wordglass_core::engine::Turn;
use wordglass_core::message::{Datum, Happening, Layout, Notice};
use wordglass_core::pipeline::Preset;
use wordglass_core::rules::{Body, Function, Type};
use wordglass_core::source::{Fault, SourceFile, Sources};
use wordglass_core::state::Value;
use wordglass_core::world::{Import, Importer};
use wordglass_core::{ActionId, Error, Id, Scene, Span, ThingId, World};

use grammar::{Compiler, Document, Narrator, Piece, Relation, Script, Text};
use household::HOUSEHOLD;
use names::Name;
use pddl::{Action, Pddl, Survey};
use planner::Planner;
use translate::{Glossary, Translation};

const FORMAT: &str = "ALFWorld";

/// The effect that tells an action's feedback, by the action's number, or else the opening.
const NARRATE: &str = "alfworld_text";

inventory::submit!(Importer { name: FORMAT, extension: "tw-pddl", marker: "", import });
inventory::submit!(Preset {
    name: "alfworld",
    text: include_str!("../../../pipelines/alfworld.toml")
});
inventory::submit!(Function {
    name: NARRATE,
    params: &[Type::Number, Type::Thing, Type::Thing, Type::Thing],
    returns: Type::Flag,
    body: Body::Effect(narrate),
});

#[derive(Deserialize)]
struct GameFile {
    pddl_domain: String,
    pddl_problem: String,
    grammar: String,
}

/// All that a file says.
struct Definition {
    pddl: Pddl,
    survey: Survey,
    /// The object that the player is: the only one of the type `agent`.
    agent: Option<usize>,
    /// For each action.
    scripts: Vec<Script>,
    intro: Text,
    /// What "look" and "inventory" would say.
    previews: [Text; 2],
}

/// A definition, tied to the world that was made of it. It is that world's annex.
struct Loaded {
    game: Definition,
    narrator: Narrator,
    /// For each action of the definition, that of the world.
    actions: Vec<ActionId>,
    /// The things that a command can name.
    nameable: Vec<ThingId>,
}

fn import(file: &SourceFile) -> Result<Import, Error> {
    let parts: GameFile = serde_json::from_str(&file.text).map_err(|cause| {
        let what =
            if cause.is_eof() { "the file is cut short" } else { "this is no ALFWorld game" };
        Error::new(format!("{}:{}:{}: {what}: {cause}", file.name, cause.line(), cause.column()))
    })?;
    let mut sources = Sources::default();
    let parts = [
        ("pddl_domain", &parts.pddl_domain),
        ("pddl_problem", &parts.pddl_problem),
        ("grammar", &parts.grammar),
    ];
    let parts = parts.map(|(key, text)| sources.add(&format!("{} ({key})", file.name), text));
    translate(&parts).map_err(|fault| fault.report(&sources))
}

fn translate([domain, problem, grammar]: &[SourceFile; 3]) -> Result<Import, Fault> {
    let (mut pddl, document) = (Pddl::read(domain, problem)?, Document::read(grammar)?);
    let sight = HOUSEHOLD.sight(&mut pddl);
    let survey = Survey::new(&pddl, sight.as_ref().map_or(&[], |sight| &sight.conditions));
    let agent = find_agent(&pddl, &survey, problem.start())?;
    let (scripts, intro, previews) = Default::default();
    let mut game = Definition { pddl, survey, agent, scripts, intro, previews };

    let mut compiler = Compiler::new(&game.pddl, &game.survey, &document);
    let mut nameable = FixedBitSet::with_capacity(game.pddl.objects.len());
    game.intro = compiler.intro(grammar.start())?;
    for action in &game.pddl.actions {
        let script = compiler.script(action, game.agent_of(action))?;
        for (preview, command) in game.previews.iter_mut().zip(["look", "inventory"]) {
            if script.command == [Piece::Words(command.to_owned())] {
                *preview = compiler.preview(action).unwrap_or_default();
            }
        }
        for &role in &script.roles {
            nameable.union_with(&game.survey.candidates[action.parameters[role]]);
        }
        game.scripts.push(script);
    }

    let names = Name::all(&game.pddl, &game.survey);
    let ids = Glossary::new(&game, &names, &compiler.undone);
    let (sight, nameable_ref) = (sight.as_ref(), &nameable);
    let world =
        Translation { game: &game, ids: &ids, names: &names, sight, nameable: nameable_ref }
            .world();
    let finish = move |world: &mut World| {
        let loaded = Arc::new(Loaded::new(game, &ids, &names, &nameable, world));
        world.generator = Some(Box::new(Planner));
        world.annex = Some(loaded);
        Ok(())
    };
    Ok(Import { world, finish: Box::new(finish) })
}

fn find_agent(pddl: &Pddl, survey: &Survey, at: Span) -> Result<Option<usize>, Fault> {
    let kind = pddl.kind("agent");
    let mut agents = survey.used.ones().filter(|&it| Some(pddl.objects[it].kind) == kind);
    match (agents.next(), agents.next()) {
        (only, None) => Ok(only),
        _ => Err(Fault::new(at, "more than one `agent` is not supported")),
    }
}

impl Definition {
    /// The position of the parameter that stands for the player.
    fn agent_of(&self, action: &Action) -> Option<usize> {
        let kind = self.pddl.objects[self.agent?].kind;
        action.parameters.iter().position(|&it| self.pddl.variables[it].kind == kind)
    }
}

impl Loaded {
    /// Also gives each thing its number.
    fn new(
        game: Definition,
        ids: &Glossary,
        names: &[Name],
        nameable: &FixedBitSet,
        world: &mut World,
    ) -> Self {
        let property = |id: &String| world.properties.id(id).expect("the world declares it");
        let relations = (0..ids.predicates.len()).map(|index| Relation {
            property: property(&ids.predicates[index]),
            single: game.survey.single[index],
            undone: ids.undone[index].as_ref().map(property),
        });
        let mut narrator = Narrator {
            relations: relations.collect(),
            things: ids.objects.iter().map(|id| world.things.id(id).unwrap_or_default()).collect(),
            objects: vec![0; world.things.len()],
            names: vec![String::new(); world.things.len()],
        };
        let mut start = std::mem::take(&mut world.start);
        for object in game.survey.used.ones() {
            let (thing, name) = (narrator.things[object], &names[object]);
            narrator.objects[thing.index()] = object;
            narrator.names[thing.index()] = name.printed();
            if let Some(number) = name.number.filter(|_| start.thing(thing).parent.exists()) {
                start.set_label(world, thing, &number.to_string());
            }
        }
        world.start = start;
        let actions = ids.actions.iter().filter_map(|id| world.actions.id(id)).collect();
        let nameable = nameable.ones().map(|object| narrator.things[object]).collect();
        Self { game, narrator, actions, nameable }
    }

    fn of(world: &World) -> Option<&Self> {
        world.annex.as_ref()?.downcast_ref()
    }

    fn tell(
        &self,
        scene: &Scene<'_>,
        text: &Text,
        given: impl IntoIterator<Item = (usize, ThingId)>,
        out: &mut String,
    ) {
        self.narrator.tell(&self.game.pddl, scene, text, given, out);
    }
}

fn narrate(turn: &mut Turn<'_>, actor: ThingId, [number, things @ ..]: [Value; 4]) -> Value {
    let Some(loaded) = Loaded::of(turn.world) else { return 0 };
    let (game, mut quotes) = (&loaded.game, std::mem::take(&mut turn.events.quotes));
    let start = quotes.len();
    match game.scripts.iter().zip(&game.pddl.actions).nth(number as usize) {
        Some((script, action)) => {
            let given = script.told.iter().copied().zip(things.map(ThingId::of));
            let given = given.chain(game.agent_of(action).map(|slot| (slot, actor)));
            loaded.tell(&turn.scene(), &script.feedback, given, &mut quotes);
        }
        None => loaded.tell(&turn.scene(), &game.intro, [], &mut quotes),
    }
    let words = Datum::Words(Span::new(start, quotes.len()));
    turn.events.quotes = quotes;
    turn.tell(actor, Happening::Told(Notice::Verbatim.into(), Layout::Sentence), [words]);
    1
}
