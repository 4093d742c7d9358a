//! Writes a game as a world file. Types become kinds, predicates become properties and relations,
//! and objects become things.

mod actions;
mod conditions;

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;

use super::grammar::Piece;
use super::household::Sight;
use super::names::Name;
use super::pddl::{ROOT, Row};
use super::{Definition, NARRATE};
use crate::import::ids::Ids;
use conditions::Writer;

/// The ids that the world uses itself, and those of the `system` bundle.
const TAKEN: &str = "house store feel judge survey undo again oops cancel save restore restart \
    quit stop_transcript transcript verbosity version help word name";

/// The id in the world of each part of a game.
pub struct Glossary {
    pub types: Vec<String>,
    pub predicates: Vec<String>,
    /// For each predicate, the relation of its undone facts, if a text asks for it.
    pub undone: Vec<Option<String>>,
    pub objects: Vec<String>,
    pub variables: Vec<String>,
    pub actions: Vec<String>,
    /// A flag for each set of objects that some role is limited to.
    pub sieves: Vec<(String, FixedBitSet)>,
}

impl Glossary {
    pub fn new(game: &Definition, names: &[Name], undone: &[usize]) -> Self {
        let (pddl, mut ids) = (&game.pddl, Ids::new(TAKEN.split(' ')));
        let mut variables: Vec<String> = Vec::new();
        for (index, variable) in pddl.variables.iter().enumerate() {
            // Parameters of different actions are never in scope together, and can share an id.
            let owner =
                |it: usize| pddl.actions.iter().position(|own| own.parameters.contains(&it));
            let first = pddl.variables.iter().position(|other| other.name == variable.name);
            let shared =
                first.filter(|&it| owner(it).zip(owner(index)).is_some_and(|it| it.0 != it.1));
            variables
                .push(shared.map_or_else(|| ids.coin(&variable.name), |it| variables[it].clone()));
        }
        let mut sieves: Vec<(String, FixedBitSet)> = Vec::new();
        for (action, script) in pddl.actions.iter().zip(&game.scripts) {
            for objects in
                script.roles.iter().map(|&it| &game.survey.candidates[action.parameters[it]])
            {
                if sieves.iter().all(|known| known.1 != *objects) {
                    sieves.push((ids.coin(&format!("suits {}", action.name)), objects.clone()));
                }
            }
        }
        let undone = pddl.predicates.iter().enumerate().map(|(index, predicate)| {
            undone.contains(&index).then(|| ids.coin(&format!("not_{}", predicate.name)))
        });
        Self {
            undone: undone.collect(),
            predicates: pddl.predicates.iter().map(|it| ids.coin(&it.name)).collect(),
            types: pddl.types.iter().map(|it| ids.coin(&it.name)).collect(),
            actions: pddl.actions.iter().map(|it| ids.coin(&it.name)).collect(),
            objects: names.iter().map(|name| ids.coin(&name.printed())).collect(),
            variables,
            sieves,
        }
    }
}

pub struct Translation<'a> {
    pub game: &'a Definition,
    pub ids: &'a Glossary,
    pub names: &'a [Name],
    pub sight: Option<&'a Sight>,
    /// The objects that a command can name.
    pub nameable: &'a FixedBitSet,
}

impl Translation<'_> {
    /// The text of the world file.
    pub fn world(&self) -> String {
        let Self { game, ids, .. } = *self;
        let player = game.agent.map_or("player", |agent| &ids.objects[agent]);
        let mut lines = vec![
            format!("id = {}\nplayer = {}", quoted(&game.pddl.name), quoted(player)),
            "pipeline = 'alfworld'\nbare = true\nbundles = 'system'".to_owned(),
            format!("listed = {:?}", ids.actions),
            // The grammar describes the room.
            "messages.room-title = '{\"\"}'".to_owned(),
            format!(
                "rules.begin = {{ opening = true, do = '{NARRATE}({}, nothing, nothing, nothing); try feel; try survey; try judge' }}",
                ids.actions.len()
            ),
        ];
        let is_help = |script: &super::Script| script.command == [Piece::Words("help".into())];
        lines.extend(game.scripts.iter().any(is_help).then(|| "off = 'help'".to_owned()));
        self.declare(&mut lines);
        self.furnish(&mut lines);
        self.rewrite(&mut lines);
        let goal = Writer::new(self).test(&game.pddl.goal);
        let judge = format!("score = if {goal} then 1 else 0; if score > 0: win()");
        lines.push(format!("[actions.judge]\ndo = {}", quoted(&judge)));
        for (id, statements) in ["feel", "survey"].iter().zip(self.surveys()) {
            lines.push(format!("[actions.{id}]\ndo = {statements:?}"));
        }
        (0..ids.actions.len()).for_each(|action| self.action(action, &mut lines));
        lines.join("\n")
    }

    fn declare(&self, lines: &mut Vec<String>) {
        let (Definition { pddl, survey, .. }, ids) = (self.game, self.ids);
        // A type is also a flag, which an action list can test for many things at once.
        let flags = ids.types.iter().chain(ids.sieves.iter().map(|sieve| &sieve.0));
        let mut properties: Vec<_> = flags.map(|id| format!("{id} = false")).collect();
        let (mut variables, mut relations) = (Vec::new(), Vec::new());
        for (index, predicate) in pddl.predicates.iter().enumerate() {
            let own = (&ids.predicates[index], &predicate.rows[..], survey.single[index]);
            let undone = ids.undone[index].iter().map(|id| (id, &[][..], false));
            for (id, rows, single) in undone.chain([own]) {
                let things = |row: &Row| row.iter().map(|&it| &ids.objects[it]).collect::<Vec<_>>();
                match predicate.arity {
                    0 => variables.push(format!("{id} = {}", !rows.is_empty())),
                    1 => properties.push(format!("{id} = false")),
                    _ if single => properties.push(format!("{id} = 'thing'")),
                    arity => relations.push(format!(
                        "{id} = {{ of = {:?}, holds = {:?} }}",
                        &["first", "second", "third"][..arity],
                        rows.iter().map(things).collect::<Vec<_>>()
                    )),
                }
            }
        }
        let kinds = pddl.types.iter().zip(&ids.types).enumerate().map(|(index, (kind, id))| {
            let parent = (index != ROOT).then(|| format!(", is = '{}'", ids.types[kind.parent]));
            format!("{id} = {{ {id} = true, noun = 'thing'{} }}", parent.unwrap_or_default())
        });
        let tables =
            [("properties", properties), ("variables", variables), ("relations", relations)];
        for (table, entries) in tables.into_iter().chain([("kinds", kinds.collect())]) {
            lines.push(format!("[{table}]"));
            lines.extend(entries);
        }
    }

    /// What is in sight is in the house. What could come into sight waits in the store.
    fn furnish(&self, lines: &mut Vec<String>) {
        let (Definition { pddl, survey, agent, .. }, ids) = (self.game, self.ids);
        let mut keys: Vec<Vec<String>> = vec![Vec::new(); pddl.objects.len()];
        for (index, predicate) in pddl.predicates.iter().enumerate() {
            let id = &ids.predicates[index];
            for row in &predicate.rows {
                match row[..] {
                    [object] => keys[object].push(format!("{id} = true")),
                    [object, value] if survey.single[index] => {
                        keys[object].push(format!("{id} = '{}'", ids.objects[value]));
                    }
                    _ => {}
                }
            }
        }
        for (id, objects) in &ids.sieves {
            objects.ones().for_each(|object| keys[object].push(format!("{id} = true")));
        }
        lines.push("[rooms.house]\n[things]\nstore = { container = true }".to_owned());
        lines.extend(
            agent.is_none().then(|| "player = { in = 'house', animate = true }".to_owned()),
        );
        for index in survey.used.ones() {
            let (object, name, keys) = (&pddl.objects[index], &self.names[index], &mut keys[index]);
            let fixtures = self.sight.map(|sight| pddl.variables[sight.variables[2]].kind);
            let place = match fixtures {
                _ if *agent == Some(index) => "in = 'house', animate = true",
                Some(kind) if pddl.is_a(object.kind, kind) => {
                    "in = 'house', scenery = true, supporter = true"
                }
                _ if !self.nameable[index] => "",
                Some(_) => "in = 'store'",
                None => "in = 'house', scenery = true",
            };
            if !place.is_empty() {
                let synonyms = toml::Value::from(name.synonyms(object));
                keys.push(format!("{place}, noun = {}, synonyms = {synonyms}", quoted(&name.noun)));
            }
            keys.push(format!("is = '{}'", ids.types[object.kind]));
            lines.push(format!("{} = {{ {} }}", ids.objects[index], keys.join(", ")));
        }
    }

    /// A command with "in/on" in it is understood as it is printed.
    fn rewrite(&self, lines: &mut Vec<String>) {
        let pieces = self.game.scripts.iter().flat_map(|script| &script.command);
        let words = pieces.flat_map(|piece| match piece {
            Piece::Words(words) => words.split_whitespace(),
            Piece::Role(_) => "".split_whitespace(),
        });
        let choices = words.filter_map(|word| Some((word, word.split_once('/')?.0)));
        lines.push("[words.rewrites]".to_owned());
        for (word, first) in choices.collect::<BTreeSet<_>>() {
            lines.push(format!("{} = {}", quoted(word), quoted(first)));
        }
    }

    /// The statements that keep in the house just what is in sight: those for the agent's hands,
    /// and those for the receptacles.
    fn surveys(&self) -> [Vec<String>; 2] {
        let Some(Sight { variables, conditions }) = self.sight else { return Default::default() };
        let [_, object, place] = variables.map(|variable| &self.ids.variables[variable]);
        let mut writer = Writer::new(self);
        for (&variable, name) in variables.iter().zip(["actor", object, place]) {
            writer.name(variable, name);
        }
        let [held, inside, exposed] = conditions.each_ref().map(|it| writer.test(it));
        let shift = |from: &str, test: &str, to: &str| {
            format!("for {object} in {from} {{ if {test}: move({object}, {to}) }}")
        };
        let hide = shift(place, &format!("not ({exposed} and {inside})"), "store");
        let show = shift("store", &inside.to_string(), place);
        let hands = vec![
            shift("actor", &format!("not {held}"), "store"),
            format!("for {object} within house {{ if {held}: move({object}, actor) }}"),
            shift("store", &held.to_string(), "actor"),
        ];
        let receptacles = vec![
            format!("for {place} in house {{ if not {place}.animate {{ {hide} }} }}"),
            format!("for {place} in house {{ if {exposed} {{ {show} }} }}"),
        ];
        [hands, receptacles]
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}
