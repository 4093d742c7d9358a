//! Writes a game as a world file. Types become kinds, and predicates become flags and relations.

mod actions;
mod join;
mod prose;
mod quests;
mod things;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use wordglass_core::Error;
use wordglass_core::source::{SourceFile, Sources};

use super::game::{Fact, Game, rows};
use super::house::HOUSE;
use super::places::Places;
use super::rules::{Command, Variable};
use crate::import::ids::Ids;
use crate::import::literal::Piece;
use join::Index;

/// The ids that the world uses itself.
const TAKEN: &str = "north south east west item target tool one two earlier change loose entity \
    has_won has_lost word name";
/// The same for actions and rules, with those of the `system` bundle.
const TAKEN_ACTIONS: &str = "judge begin study clear undo again oops cancel \
    save restore restart quit stop_transcript transcript verbosity version help";

/// The id in the world of each part of a game.
pub struct Glossary {
    pub types: Vec<String>,
    pub predicates: Vec<String>,
    pub things: Vec<String>,
    /// For each command.
    pub actions: Vec<String>,
    rules: Vec<String>,
    variables: BTreeMap<String, String>,
}

impl Glossary {
    pub fn new(game: &Game, places: &Places) -> Self {
        let (mut ids, mut actions) =
            (Ids::new(TAKEN.split(' ')), Ids::new(TAKEN_ACTIONS.split(' ')));
        // Perception reads `open`, so that fact is kept in the flag that every world has.
        let predicates = game.predicates.iter().map(|it| match (it.name.as_str(), it.arity) {
            ("open", 1) => it.name.clone(),
            _ => ids.coin(&it.name),
        });
        let predicates = predicates.collect();
        let things = game.things.iter().enumerate().map(|(index, thing)| {
            if index == places.player { "player".to_owned() } else { ids.coin(&thing.id) }
        });
        let things = things.collect();
        let names = game.rules.iter().flat_map(|rule| &rule.variables).map(|it| it.name.clone());
        let variables =
            BTreeSet::from_iter(names).into_iter().map(|it| (it.clone(), ids.coin(&it)));
        let words = |command: &Command| {
            let words = command.pieces.iter().filter_map(|piece| match piece {
                Piece::Words(words) => Some(words.trim()),
                Piece::Role(_) => None,
            });
            words.collect::<Vec<_>>().join(" ")
        };
        Self {
            predicates,
            things,
            variables: variables.collect(),
            types: game.types.0.iter().map(|kind| ids.coin(&format!("is {}", kind.name))).collect(),
            actions: game.commands.iter().map(|command| actions.coin(&words(command))).collect(),
            rules: game.rules.iter().map(|it| actions.coin(&format!("rule {}", it.name))).collect(),
        }
    }
}

pub struct Translation<'a> {
    game: &'a Game,
    places: &'a Places,
    ids: &'a Glossary,
    /// Those that the rules have turned out to use.
    indexes: RefCell<BTreeSet<Index>>,
}

impl<'a> Translation<'a> {
    pub fn new(game: &'a Game, places: &'a Places, ids: &'a Glossary) -> Self {
        Self { game, places, ids, indexes: RefCell::default() }
    }

    /// The text of the world file. `sources` holds the game's logic.
    pub fn world(&self, file: &SourceFile, sources: &Sources) -> Result<String, Error> {
        let Self { game, ids, places, .. } = *self;
        let refuse = |place: &str, cause| Error::new(format!("{} ({place}): {cause}", file.name));
        let listed = ids.actions.iter().zip(&game.commands).filter(|it| !it.1.rules.is_empty());
        let mut lines = vec![
            "pipeline = 'textworld'\nbare = true\nbundles = 'system'".to_owned(),
            format!("listed = {:?}", listed.map(|it| it.0).collect::<Vec<_>>()),
        ];
        lines.push(format!("messages.help = {}", quoted(&self.help())));
        let intro = self.prose(&game.objective, places.player);
        let intro = intro.map_err(|cause| refuse("objective", cause))?;
        lines.extend(intro.map(|text| format!("intro = {text}")));
        for command in 0..game.commands.len() {
            self.action(command, &mut lines).map_err(|fault| fault.report(sources))?;
        }
        self.judge(&mut lines);
        self.declare(&mut lines);
        self.furnish(&mut lines).map_err(|(id, cause)| refuse(&format!("infos, {id}"), cause))?;
        for state in HOUSE.states.iter().filter_map(|name| game.predicate(name, 1)) {
            let (id, name) = (&ids.predicates[state], &game.predicates[state].name);
            lines.push(format!("[rules.study-{name}]\ncarry_out = 'study'\nif = 'item.{id}'"));
            lines.push(format!("say = '{{$item}} {{-be}} {name}.'"));
        }
        Ok(lines.join("\n") + "\n" + include_str!("common.toml"))
    }

    fn declare(&self, lines: &mut Vec<String>) {
        let Self { game, ids, .. } = *self;
        let events = game.quests.iter().flat_map(|quest| quest.wins.iter().chain(&quest.fails));
        let needs = game.rules.iter().map(|rule| &rule.needs).chain(events);
        let read: BTreeSet<_> = needs.flatten().map(|fact| fact.predicate).collect();
        let with_arity = |arity| {
            let all = game.predicates.iter().enumerate();
            all.filter(move |it| it.1.arity == arity).map(|it| it.0)
        };
        // A type is also a flag. The first flags are the fastest, so those that rules read lead.
        let (early, late): (Vec<_>, Vec<_>) = with_arity(1).partition(|it| read.contains(it));
        let id = |it: &usize| &ids.predicates[*it];
        let flags = ids.types.iter().chain(early.iter().map(id)).chain(late.iter().map(id));
        lines.push("[properties]\nloose = false".to_owned());
        lines.extend(flags.filter(|id| *id != "open").map(|id| format!("{id} = false")));
        for index in self.indexes.borrow().iter() {
            lines.extend((0..index.width(self)).map(|it| format!("{} = 'thing'", index.id(it))));
        }
        lines.push("[relations]".to_owned());
        for predicate in with_arity(2).chain(with_arity(3)) {
            let (own, things) = (&game.predicates[predicate], &ids.things);
            let row = |fact: &Fact| fact.terms.iter().map(|&it| &things[it]).collect::<Vec<_>>();
            // Every copy of a game pays for these rows.
            if own.changes || read.contains(&predicate) {
                lines.push(format!(
                    "{} = {{ of = {:?}, holds = {:?} }}",
                    id(&predicate),
                    &["first", "second", "third"][..own.arity],
                    rows(&game.start, predicate).map(row).collect::<Vec<_>>()
                ));
            }
        }
        // A kind would be named by its id, and "s" and "t" would become nouns.
        lines.push("[kinds]\nentity = { noun = 'thing' }".to_owned());
        for (kind, id) in game.types.0.iter().zip(&ids.types) {
            let parent = kind.parent.map_or("entity", |parent| &ids.types[parent]);
            lines.push(format!("{id} = {{ is = '{parent}', noun = 'thing' }}"));
        }
    }

    /// The cell that holds a fact, given what to call its terms.
    fn cell<'t>(&self, fact: &Fact, term: impl Fn(usize) -> &'t str) -> String {
        let id = &self.ids.predicates[fact.predicate];
        match fact.terms.iter().map(|&it| term(it)).collect::<Vec<_>>()[..] {
            [] => id.clone(),
            [thing] => format!("{thing}.{id}"),
            ref things => format!("{id}({})", things.join(", ")),
        }
    }

    /// Where a quantifier finds all that can fill a placeholder. Things that are never anywhere,
    /// such as the slots of the inventory, are kept in a drawer for their type.
    fn among(&self, Variable { domain, kind, .. }: &Variable) -> String {
        let is_plain = |thing: usize| self.game.things[thing].kind == *kind;
        if domain.is_disjoint(&self.places.staged) && domain.ones().all(is_plain) {
            format!("in {}", self.drawer(*kind))
        } else {
            "of entity".to_owned()
        }
    }

    fn drawer(&self, kind: usize) -> String {
        format!("drawer-{}", self.ids.types[kind])
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}
