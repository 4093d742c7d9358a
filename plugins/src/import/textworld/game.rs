//! All that a file says, with its names resolved.

use std::collections::{BTreeMap, BTreeSet};

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use wordglass_core::limits::ROLES;
use wordglass_core::source::Fault;
use wordglass_core::{Error, Span};

use super::file::{Event, GameFile, Info, Proposition};
use super::limits::THINGS;
use super::rules::{Command, Rule};
use super::types::Types;

pub struct Game {
    pub types: Types,
    /// By type and then by id, which is the order in which the reference tries them.
    pub things: Vec<Thing>,
    pub predicates: Vec<Predicate>,
    pub start: BTreeSet<Fact>,
    /// Those that could ever apply, in the order in which they are tried.
    pub rules: Vec<Rule>,
    pub commands: Vec<Command>,
    pub quests: Vec<Quest>,
    pub objective: String,
    /// The one that the file gives, if any.
    pub walkthrough: Vec<String>,
    things_by_id: FxHashMap<String, usize>,
    predicates_by_name: FxHashMap<(String, usize), usize>,
}

pub struct Thing {
    pub id: String,
    pub kind: usize,
    pub info: Info,
}

/// A name has one for each number of things that it is used with.
pub struct Predicate {
    pub name: String,
    pub arity: usize,
    /// Whether any rule adds or removes one of its facts.
    pub changes: bool,
}

/// A predicate with things or, in a rule, with its placeholders.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    pub predicate: usize,
    pub terms: ArrayVec<usize, ROLES>,
}

pub struct Quest {
    pub reward: i32,
    /// It is won once all the facts of any of these hold.
    pub wins: Vec<Vec<Fact>>,
    pub fails: Vec<Vec<Fact>>,
    pub optional: bool,
    pub repeatable: bool,
}

impl Quest {
    pub fn is_required(&self) -> bool {
        !self.optional && !self.wins.is_empty()
    }
}

impl Thing {
    /// What a command calls it. The reference writes Python's null for a missing name.
    pub fn typed(&self) -> &str {
        self.info.name.as_deref().unwrap_or("None")
    }

    /// What a fact calls it.
    pub fn label(&self) -> &str {
        self.info.name.as_deref().filter(|name| !name.is_empty()).unwrap_or(&self.id)
    }
}

/// The facts of one predicate.
pub fn rows(facts: &BTreeSet<Fact>, predicate: usize) -> impl Iterator<Item = &Fact> + Clone {
    let first = |predicate| Fact { predicate, terms: ArrayVec::new() };
    facts.range(first(predicate)..first(predicate + 1))
}

impl Game {
    /// It has no rules yet. `name` is that of the file.
    pub fn new(name: &str, file: &GameFile, types: Types) -> Result<Self, Error> {
        let refuse = |place: &str, cause| Error::new(format!("{name} ({place}): {cause}"));
        let things = cast(file, &types).map_err(|(place, cause)| refuse(&place, cause))?;
        let things_by_id = things.iter().zip(0..).map(|it| (it.0.id.clone(), it.1)).collect();
        let (predicates, start, rules, commands, quests, predicates_by_name) = Default::default();
        let mut game = Self {
            types,
            things,
            predicates,
            start,
            rules,
            commands,
            quests,
            objective: file.objective(),
            walkthrough: file.walkthrough(),
            things_by_id,
            predicates_by_name,
        };
        let start = game.facts(&file.world).map_err(|cause| refuse("world", cause))?;
        game.start = start.into_iter().collect();
        for (index, quest) in file.quests.iter().enumerate() {
            let refuse = |cause: String| refuse(&format!("quests[{index}]"), cause);
            let wins = game.events(&quest.win_events).map_err(refuse)?;
            let fails = game.events(&quest.fail_events).map_err(refuse)?;
            let (optional, repeatable) = (quest.optional, quest.repeatable);
            if repeatable && !optional {
                return Err(refuse("only an optional quest can be repeatable".to_owned()));
            }
            let reward = quest.reward.unwrap_or(i32::from(!wins.is_empty()));
            game.quests.push(Quest { reward, wins, fails, optional, repeatable });
        }
        Ok(game)
    }

    pub fn thing(&self, id: &str) -> Option<usize> {
        self.things_by_id.get(id).copied()
    }

    pub fn predicate(&self, name: &str, arity: usize) -> Option<usize> {
        self.predicates_by_name.get(&(name.to_owned(), arity)).copied()
    }

    /// The facts of that name with which the game starts.
    pub fn stated(&self, name: &str, arity: usize) -> impl Iterator<Item = &[usize]> {
        let facts = self.predicate(name, arity).into_iter().flat_map(|it| rows(&self.start, it));
        facts.map(|fact| &fact.terms[..])
    }

    /// Whether a thing is of the type with this name.
    pub fn is_a(&self, thing: usize, name: &str) -> bool {
        let lineage = &self.types.0[self.things[thing].kind].lineage;
        lineage.iter().any(|&kind| self.types.0[kind].name == name)
    }

    pub fn is_constant(&self, thing: usize) -> bool {
        let kind = &self.types.0[self.things[thing].kind];
        kind.is_constant() && kind.name == self.things[thing].id
    }

    /// Declares the predicate if it is new.
    pub fn fact(&mut self, name: &str, terms: &[usize], at: Span) -> Result<Fact, Fault> {
        let too_wide = |_| Fault::new(at, format!("`{name}` is about more than {ROLES} things"));
        let (arity, terms) = (terms.len(), terms.try_into().map_err(too_wide)?);
        let predicate = self.predicates_by_name.entry((name.to_owned(), arity));
        let predicate = *predicate.or_insert_with(|| {
            self.predicates.push(Predicate { name: name.to_owned(), arity, changes: false });
            self.predicates.len() - 1
        });
        Ok(Fact { predicate, terms })
    }

    fn facts(&mut self, propositions: &[Proposition]) -> Result<Vec<Fact>, String> {
        let facts = propositions.iter().map(|Proposition { name, arguments }| {
            let things: Vec<_> = arguments.iter().map(|it| self.things_by_id[&it.name]).collect();
            self.fact(name, &things, Span::default()).map_err(|fault| fault.cause)
        });
        facts.collect()
    }

    fn events(&mut self, events: &[Event]) -> Result<Vec<Vec<Fact>>, String> {
        let events = events.iter().map(|event| match &event.condition.preconditions[..] {
            [] => Err("an event with no condition is not supported".to_owned()),
            propositions => self.facts(propositions),
        });
        events.collect()
    }
}

/// The constants, and all that the facts and quests mention. A fault is a place and a cause.
fn cast(file: &GameFile, types: &Types) -> Result<Vec<Thing>, (String, String)> {
    let constants = types.0.iter().zip(0..).filter(|kind| kind.0.is_constant());
    let mut kinds: BTreeMap<&str, usize> = constants.map(|it| (it.0.name.as_str(), it.1)).collect();
    let stated = file.world.iter().enumerate().map(|(index, fact)| ("world", index, fact));
    let wanted = file.quests.iter().enumerate().flat_map(|(index, quest)| {
        let events = quest.win_events.iter().chain(&quest.fail_events);
        events.flat_map(|it| &it.condition.preconditions).map(move |fact| ("quests", index, fact))
    });
    for (key, index, fact) in stated.chain(wanted) {
        let fault = |cause| (format!("{key}[{index}]"), cause);
        for argument in &fact.arguments {
            let kind = types.position(&argument.kind);
            let kind = kind.ok_or_else(|| fault(format!("unknown type `{}`", argument.kind)))?;
            if *kinds.entry(&argument.name).or_insert(kind) != kind {
                return Err(fault(format!("`{}` has two types", argument.name)));
            }
            if kinds.len() > THINGS {
                return Err(fault(format!("a game can have at most {THINGS} things")));
            }
        }
    }
    let infos: FxHashMap<_, _> = file.infos.iter().map(|(id, info)| (id.as_str(), info)).collect();
    let things = kinds.into_iter().map(|(id, kind)| {
        let info = infos.get(id).copied().cloned().unwrap_or_default();
        Thing { id: id.to_owned(), kind, info }
    });
    let mut things: Vec<_> = things.collect();
    things.sort_by_key(|thing| thing.kind);
    Ok(things)
}
