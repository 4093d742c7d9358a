//! The compiled world: all that never changes in play. It is shared between games and threads.

mod action;
pub mod builtin;
mod check;
mod compile;
pub mod file;
mod gather;
mod importer;
mod location;
mod task;

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use action::{Action, Remap, RoleSpec, Takes};
pub use gather::{Bundle, Defaults, ShippedWorld};
pub use importer::{Facts, Finish, Import, Importer};
pub use location::Location;
pub use task::{Generator, Solution, Task, TaskSpec};

use crate::ids::{
    ActionId, Concept, KindId, MessageId, Property, Role, RuleId, Sense, Span, Table, TextId,
    ThingId,
};
use crate::language::Translation;
use crate::limits::ADJECTIVES;
use crate::rules::{Definition, Expr, Rule, Text, Type};
use crate::source::{Error, Folder, Sources};
use crate::state::{State, Value};

/// A compiled world.
#[derive(Debug, Default)]
pub struct World {
    /// What saves know it by.
    pub id: String,
    /// Tells apart the caches of different worlds in one scratch.
    pub serial: u64,
    /// The language that it is written in.
    pub language: String,
    /// The character that is played unless another is chosen.
    pub player: ThingId,
    /// The characters that are played beside that one, in a game for several.
    pub partners: Vec<ThingId>,
    /// The heading and the text that open the game.
    pub preface: Vec<(TextId, crate::message::Layout)>,
    /// The declared things, and where each was written.
    pub things: Table<ThingId, Span>,
    /// The kinds. That of a declared thing is named `#` and the thing's id.
    pub kinds: Table<KindId, Kind>,
    /// The meanings of nouns and adjectives.
    pub concepts: Table<Concept, Meaning>,
    /// The names of the facets, in the order of their bits.
    pub facets: Vec<String>,
    /// The properties, variables and relations.
    pub properties: Table<Property, PropertySpec>,
    /// The actions.
    pub actions: Table<ActionId, Action>,
    /// The meanings of verbs, each with the actions that it can stand for.
    pub senses: Table<Sense, Vec<ActionId>>,
    /// The names of roles.
    pub roles: Table<Role, ()>,
    /// The names of rules, and where each was written.
    pub rules: Table<RuleId, Span>,
    /// The messages, each with the names of its values.
    pub messages: Table<MessageId, Vec<String>>,
    /// The texts that properties hold.
    pub texts: Table<TextId, Text>,
    /// The global remaps, as declared.
    pub remaps: Vec<Remap>,
    /// The rules that run as the game opens.
    pub opening: Vec<Arc<Rule>>,
    /// The rules that run after each turn, timers included.
    pub every_turn: Vec<Arc<Rule>>,
    /// Whether any kind offers a command.
    pub(crate) has_offers: bool,
    /// The directions.
    pub directions: Vec<ThingId>,
    /// The actions that action lists offer.
    pub listed: Vec<ActionId>,
    /// Its words in each language. Those of bundles come first.
    pub translations: Vec<Translation>,
    /// The files that it was compiled from.
    pub sources: Sources,
    /// The folder that holds its files.
    pub(crate) folder: Option<Folder>,
    /// The state in which every game of it starts, or from which a task lays one out.
    pub start: State,
    /// For a task, what makes its games.
    pub generator: Option<Box<dyn Generator>>,
    /// For an imported world, what its importer keeps for its own stages.
    pub annex: Option<Arc<dyn Any + Send + Sync>>,
    /// For an imported world, what words [`State::facts`] as its own format does.
    pub facts: Option<Facts>,
    /// The shipped pipeline that it is played through unless another is chosen.
    pub pipeline: Option<String>,
    /// The filters that it adds to every pipeline.
    pub filters: Vec<crate::pipeline::Entry>,
    /// Conditions that no thing should meet at the start, each with what is wrong if one does.
    lints: Vec<(Expr, String)>,
    /// How many sets of tests the screens of the listed actions have.
    pub(crate) listed_tests: usize,
    pub(crate) definitions: FxHashMap<String, Definition>,
}

/// What the things of one kind have in common.
#[derive(Clone, Debug, Default)]
pub struct Kind {
    /// The kind that it refines.
    pub parent: Option<KindId>,
    /// What its things are called.
    pub name: Name,
    /// The kind that gave that name. Things that share it are interchangeable.
    pub named_by: KindId,
    /// The kind whose name a stranger knows its characters by, or whose name its clothes give
    /// their wearer.
    pub guise: Option<KindId>,
    /// The flags that its things start with.
    pub flags: u64,
    /// The defaults of its other properties.
    pub values: Vec<(Property, Value)>,
    /// The commands that its things offer, and to whom.
    pub offers: Vec<(ActionId, Position)>,
    /// The declared things that are of it, or of a kind that refines it.
    pub(crate) members: Vec<ThingId>,
}

/// Where an actor stands, seen from a thing that offers a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// In or on it.
    Inside,
    /// Within sight of it.
    Beside,
    /// Carrying it.
    Carrying,
}

/// The adjectives of one name, as concepts or as words.
pub type Adjectives<T> = tinyvec::ArrayVec<[T; ADJECTIVES]>;

/// A name, in no language.
#[derive(Clone, Debug, Default)]
pub struct Name {
    /// What the thing is.
    pub noun: Concept,
    /// What it is like.
    pub adjectives: Adjectives<Concept>,
    /// What else it answers to.
    pub synonyms: Vec<Concept>,
    /// How the name behaves in a sentence.
    pub manner: Manner,
    /// The [bit](Concept::bit) of each of its words, to rule it out quickly.
    pub(crate) bits: u64,
    /// The first kind that has this noun and these adjectives.
    pub(crate) first_bearer: KindId,
}

impl Concept {
    /// One of 64 bits, which other concepts share.
    #[inline]
    pub(crate) fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }
}

/// What grammar needs to know about a name, beyond its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Manner(pub u16);

impl Manner {
    /// It takes no article.
    pub const PROPER: Self = Self(1);
    /// It is a substance.
    pub const MASS: Self = Self(1 << 1);
    /// It is one thing with a plural name.
    pub const PLURAL: Self = Self(1 << 2);
    /// It is spoken of as male.
    pub const MALE: Self = Self(1 << 3);
    /// It is spoken of as female.
    pub const FEMALE: Self = Self(1 << 4);
    /// It is a character.
    pub const ANIMATE: Self = Self(1 << 5);
    /// It is the reader.
    pub const READER: Self = Self(1 << 6);
    /// The reader cannot make it out.
    pub const UNKNOWN: Self = Self(1 << 7);
    /// It is what a question asks for.
    pub const ASKED: Self = Self(1 << 8);
    /// It is a direction that a question asks for.
    pub const WAY: Self = Self(1 << 10);
    /// Its noun has just been said, and is left out.
    pub const ELIDED: Self = Self(1 << 9);

    /// Whether any of `other` applies.
    #[inline]
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The same, with `other` turned on or off.
    #[inline]
    pub fn with(self, other: Self, on: bool) -> Self {
        Self(if on { self.0 | other.0 } else { self.0 & !other.0 })
    }
}

/// What the world knows about a concept.
#[derive(Clone, Debug, Default)]
pub struct Meaning {
    /// Whether it is used as a noun.
    pub noun: bool,
    /// Whether it is used as an adjective.
    pub adjective: bool,
    /// Whether the author's word for it is a plural already, as "trousers" is.
    pub plural: bool,
    /// The facets, such as colour, that it belongs to.
    pub facets: u32,
    /// For a meaning that some language packs into one word: its noun and its adjectives.
    pub parts: Option<(Concept, Vec<Concept>)>,
    /// For a passing quality such as "open": when a thing has it.
    pub state: Option<Expr>,
}

/// The declaration of a property, variable or relation.
#[derive(Clone, Debug)]
pub struct PropertySpec {
    /// The type of its values.
    pub holds: Type,
    /// How many things it is about: none for a variable, several for a relation.
    pub arity: usize,
    /// Its value wherever nothing says otherwise.
    pub default: Value,
    /// The values that a property of named choices can have.
    pub choices: Vec<Concept>,
    /// Where the state keeps it.
    pub storage: Storage,
    /// Whether any rule changes it.
    pub changes: bool,
    /// Whether it changes in play, while no description or listed action mentions it.
    pub(crate) restless: bool,
    /// Where it was written.
    pub span: Span,
}

/// Where the state keeps a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// In this bit of each thing.
    Flag(u64),
    /// At this index of the variables.
    Variable(usize),
    /// In the field of that name.
    Near,
    /// In the map of all others.
    Cell,
}

impl World {
    /// Loads whatever [`Location::find`] finds.
    pub fn load(world: impl AsRef<Path>) -> Result<Arc<Self>, Error> {
        Location::find(world.as_ref())?.load(&[])
    }

    /// Compiles a world that is written in one text.
    pub fn parse(text: &str) -> Result<Arc<Self>, Error> {
        let folder = Folder::Memory(vec![(location::MAIN.to_owned(), text.to_owned())]);
        Location::new(&folder, location::MAIN).load(&[])
    }

    /// Makes `state` the start of the game that has this seed.
    pub fn begin(&self, state: &mut State, seed: u64) {
        state.clone_from(&self.start);
        state.reseed(seed);
        self.generator.iter().for_each(|generator| generator.generate(self, state));
    }

    /// The value of a property for a kind's things until it is changed.
    #[inline]
    pub fn default_value(&self, kind: KindId, property: Property) -> Value {
        let given = self.kinds[kind].values.iter().find(|pair| pair.0 == property);
        given.map_or_else(|| self.properties[property].default, |pair| pair.1)
    }

    /// Whether `kind` is `ancestor` or refines it.
    pub fn is_a(&self, kind: KindId, ancestor: KindId) -> bool {
        std::iter::successors(Some(kind), |&kind| self.kinds[kind].parent).any(|k| k == ancestor)
    }

    /// The bit of a facet, or zero if no word has it.
    pub fn facet(&self, name: &str) -> u32 {
        self.facets.iter().position(|facet| facet == name).map_or(0, |bit| 1 << bit)
    }

    /// The languages that its own text is available in.
    pub fn languages(&self) -> Vec<&str> {
        let own = self.translations.iter().filter(|translation| translation.of_world);
        let mut tags: Vec<&str> = own.map(|translation| translation.tag.as_str()).collect();
        tags.sort_unstable();
        tags.dedup();
        tags
    }
}
