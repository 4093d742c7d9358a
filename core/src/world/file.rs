//! The format of world and bundle files. The doc comments here become the JSON Schema.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use toml::de::DeValue;

use super::Takes;
use crate::language::Glossary;
use crate::perception::Voice;
use crate::pipeline::Entry;
use crate::source::{
    Fault, Faults, Located, Many, RawTable, RawValue, decode, decode_with_rest, items,
};
use crate::stage::Slot;

/// A table of entries by their ids.
pub type Entries<T> = IndexMap<Located, T>;

/// A Wordglass world, one of its included files, or a bundle.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WorldFile {
    /// The heading of the opening.
    pub title: Option<Located>,
    /// What saves know the world by. By default, the name of its file or folder.
    pub id: Option<String>,
    /// The BCP 47 tag of the language that this file is written in.
    pub language: Option<Located>,
    /// The text of the opening.
    pub intro: Text,
    /// The id of the character that is played. By default, `player`.
    pub player: Option<Located>,
    /// The characters that are played beside that one, in a game for several.
    pub partners: Many,
    /// The shipped pipeline that it is played through unless another is chosen.
    pub pipeline: Option<Located>,
    /// The filters that every pipeline gets, written as in a pipeline file.
    #[serde(skip_deserializing)]
    #[schemars(with = "Vec<serde_json::Value>")]
    pub filters: Vec<Entry>,
    /// The room that the player starts in, if the player is not declared as a thing.
    pub start: Option<Located>,
    /// The bundles that this needs.
    pub bundles: Many,
    /// Whether the world does without the `standard` bundle.
    pub bare: bool,
    /// More files of this world.
    pub include: Many,
    /// The only actions that action lists offer.
    pub listed: Option<Many>,
    /// Rules, remaps and actions to switch off.
    pub off: Many,
    /// In a bundle: what each thing that has the bundle is given.
    pub gives: ThingEntry,
    /// Properties of things, each with its default, or "thing", "text" or a list of choices.
    pub properties: Entries<Located<serde_json::Value>>,
    /// Variables, declared like properties.
    pub variables: Entries<Located<serde_json::Value>>,
    /// Relations between things.
    pub relations: Entries<RelationEntry>,
    /// Named expressions, such as `"held(x)" = "parent(x) == actor"`.
    pub definitions: Entries<Located>,
    /// Adjectives that come and go, each with a condition on `it`.
    pub states: Entries<Located>,
    /// Groups of adjectives that a sense can lose, such as `colour`.
    pub facets: Entries<Many>,
    /// Faults for `check` to find: what is wrong with a thing, and the condition on `it`.
    pub lints: Entries<Located>,
    /// Kinds of thing, with their defaults.
    pub kinds: Entries<ThingEntry>,
    /// Rooms.
    pub rooms: Entries<ThingEntry>,
    /// Things and characters.
    pub things: Entries<ThingEntry>,
    /// Groups of checks that a role can ask for by name.
    pub needs: Entries<NeedEntry>,
    /// Actions.
    pub actions: Entries<ActionEntry>,
    /// Rules.
    pub rules: Entries<RuleEntry>,
    /// Rewrites of commands, before their nouns are resolved.
    pub remaps: Entries<RemapEntry>,
    /// New wordings of messages, by id.
    pub messages: Entries<Located>,
    /// Synonyms, more commands for existing verbs, and rewrites of input.
    pub words: Glossary,
}

/// A text, or a list of texts of which the first whose condition holds is used.
pub type Text = Many<Short<Variant>>;

/// One case of a text.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Variant {
    /// When it is used.
    #[serde(rename = "if")]
    pub guard: Option<Located>,
    /// The words. One of several is picked at random.
    pub text: Many,
}

/// A thing, room or kind. Any other key sets the property of that name.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ThingEntry {
    /// Its kind.
    pub is: Option<Located>,
    /// Its name: adjectives and a noun. By default its kind's, or else its id.
    pub name: Option<Located>,
    /// Its noun, where `name` would be split wrongly.
    pub noun: Option<Located>,
    /// Its adjectives, to go with `noun`.
    pub adjectives: Many,
    /// Other words that it answers to.
    pub synonyms: Many,
    /// What strangers call this character, or what all call whoever wears this thing.
    pub guise: Option<Located>,
    /// Whether its name takes no article. By default, whether its noun has a capital.
    pub proper: Option<bool>,
    /// Whether it is a substance, as oil is.
    pub mass: Option<bool>,
    /// Whether its name is plural, as "trousers" is.
    pub plural: Option<bool>,
    /// The room, container or character that it starts in.
    #[serde(rename = "in")]
    pub inside: Option<Located>,
    /// The supporter that it starts on.
    pub on: Option<Located>,
    /// The thing that it is a part of.
    pub part_of: Option<Located>,
    /// More rooms that it is present in, as a backdrop.
    pub also_in: Many,
    /// How many identical ones there are. Their ids end in `_1`, `_2` and so on.
    pub count: Option<Located<usize>>,
    /// Where each direction leads from this room.
    pub exits: Entries<Located<Short<ExitEntry>>>,
    /// The bundles that it has.
    pub bundles: Many,
    /// The commands that it offers.
    pub offers: OffersEntry,
    /// The values of its properties.
    #[serde(skip)]
    pub values: Vec<(Located, Given)>,
}

/// The value given to a property, before its type is known.
#[derive(Clone, Debug)]
pub enum Given {
    /// True or false.
    Flag(Located<bool>),
    /// A whole number.
    Number(Located<i32>),
    /// A text, an id or a choice.
    Words(Text),
}

/// An exit.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExitEntry {
    /// The room that it leads to.
    pub to: String,
    /// The door in the way.
    pub door: Option<Located>,
    /// Whether to leave out the exit back.
    #[serde(default)]
    pub one_way: bool,
}

/// The actions that a thing offers, by where the actor stands.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct OffersEntry {
    /// To those in or on it.
    pub inside: Many,
    /// To those who perceive it and do not carry it.
    pub beside: Many,
    /// To whoever carries it.
    pub carried: Many,
}

/// A relation.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RelationEntry {
    /// What each of its two or three places is for. Left out, the entry adds to a bundle's relation.
    #[serde(default)]
    pub of: Vec<String>,
    /// The things that it holds between at the start.
    #[serde(default)]
    pub holds: Vec<Located<Vec<Located>>>,
}

/// Checks on a role, which they call `it`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NeedEntry {
    /// Whether they come before instead rules. Otherwise they come after all other checks.
    pub early: bool,
    /// The checks.
    pub checks: Entries<RuleEntry>,
}

/// An action.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ActionEntry {
    /// What players type, such as "dig|excavate {ground} with {tool}".
    pub commands: Many,
    /// The verb sense that it shares with other actions, whose roles differ. By default, its id.
    pub verb: Option<Located>,
    /// Details of its roles. Those named only in `commands` take one thing.
    pub roles: Entries<RoleEntry>,
    /// The role of the thing that offers it. By default an extra role, `self`.
    pub offerer: Option<Located>,
    /// Whether it is outside the story, and takes no turn.
    pub meta: bool,
    /// Whether it is done by speaking.
    pub spoken: bool,
    /// Whether action lists offer it. By default, unless it is meta or takes words.
    pub listed: Option<bool>,
    /// Whether it takes the place of an earlier action with this id.
    pub replace: bool,
    /// Its own checks, in order.
    pub checks: Entries<RuleEntry>,
    /// What it does.
    #[serde(rename = "do")]
    pub effects: Many,
    /// What only the actor is told.
    pub say: Text,
    /// What the actor and all onlookers are told.
    pub report: Text,
    /// What only onlookers are told.
    pub others: Text,
    /// The refusal that it ends in, unless an instead rule steps in.
    pub refuse: Text,
    /// Who counts as an onlooker: those who perceive any of these. By default, the actor.
    pub at: Many,
    /// How loudly the words in its texts' quotation marks are spoken, if they are speech.
    pub voice: Option<Voice>,
    /// Whose speech they are. By default, the actor's.
    pub speaker: Option<Located>,
    /// More values for its texts, each with its expression.
    pub with: Entries<Located>,
}

/// A role of an action.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RoleEntry {
    /// What can fill it.
    pub takes: Takes,
    /// Whether it may stay empty.
    pub optional: bool,
    /// Whether a character is expected.
    pub person: bool,
    /// Whether to always ask when it is left out, even if only one thing is likely.
    pub ask: bool,
    /// Conditions that make a thing likely to be meant, the weightiest first.
    pub likely: Many,
    /// What a likely thing must also meet to be part of a bare "all".
    pub all: Option<Located>,
    /// Which things can be named although they are not perceived.
    pub also: Option<Located>,
    /// The role whose thing, if given, must hold this one.
    pub within: Option<Located>,
    /// The groups of checks that it must pass, such as `reach` and `hold`.
    pub needs: Many,
}

/// A rule. It has one of `check`, `instead`, `carry_out`, `react`, `every_turn`, `timer` and
/// `opening`. In a list of actions, "*" means all that are not meta.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RuleEntry {
    /// The actions that it can refuse, or hold up with `first`.
    pub check: Many,
    /// The actions that it takes the place of.
    pub instead: Many,
    /// The actions that it helps to carry out.
    pub carry_out: Many,
    /// The actions that it follows.
    pub react: Many,
    /// Whether it runs after every turn.
    pub every_turn: bool,
    /// Whether it runs when the countdown that `start` began runs out.
    pub timer: bool,
    /// Whether it runs as the game opens.
    pub opening: bool,
    /// Actions to leave out of "*".
    pub except: Many,
    /// The outcome that a react rule follows.
    pub outcome: After,
    /// Whether a check comes before all instead rules.
    pub early: bool,
    /// When it applies.
    #[serde(rename = "if")]
    pub guard: Option<Located>,
    /// Whether it applies only the first time.
    pub once: bool,
    /// The action that a check tries first, such as "open(barrier(thing))".
    pub first: Option<Located>,
    /// The action that an instead rule turns the attempt into.
    pub redirect: Option<Located>,
    /// Whether action lists have the attempts that an instead rule takes over. By default they do.
    pub listed: Option<bool>,
    /// What it does.
    #[serde(rename = "do")]
    pub effects: Many,
    /// What only the actor is told.
    pub say: Text,
    /// What the actor and all onlookers are told.
    pub report: Text,
    /// What only onlookers are told.
    pub others: Text,
    /// What the actor is told as the attempt is refused.
    pub refuse: Text,
    /// Who counts as an onlooker: those who perceive any of these. By default, the actor.
    pub at: Many,
    /// How loudly the words in its texts' quotation marks are spoken, if they are speech.
    pub voice: Option<Voice>,
    /// Whose speech they are. By default, the actor's.
    pub speaker: Option<Located>,
    /// More values for its texts, each with its expression.
    pub with: Entries<Located>,
    /// Rules that it must come before.
    pub before: Many,
    /// Rules that it must come after.
    pub after: Many,
    /// The rule whose place it takes.
    pub replaces: Option<Located>,
}

/// The outcomes that a react rule can follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum After {
    /// The action was done.
    #[default]
    Done,
    /// It was refused, or named something that is not here.
    Refused,
    /// Either.
    Any,
}

/// A rewrite of a command, before its nouns are resolved.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RemapEntry {
    /// The action that it rewrites.
    pub from: Located,
    /// When it applies. Here every role holds words.
    #[serde(rename = "if")]
    pub guard: Option<Located>,
    /// The new action with its arguments, such as "eat(thing)".
    pub to: Located,
    /// The new actor.
    pub actor: Option<Located>,
    /// Lower ones are tried first. By default, 100.
    pub priority: Option<i32>,
}

/// A table that may be written as the string for its main key.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged)]
pub enum Short<T> {
    /// The string.
    Plain(String),
    /// The table.
    Full(T),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Short<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Visitor<T>(std::marker::PhantomData<T>);

        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Visitor<T> {
            type Value = Short<T>;

            fn expecting(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str("a string or a table")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
                Ok(Short::Plain(text.to_owned()))
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map)).map(Short::Full)
            }
        }

        source.deserialize_any(Visitor(std::marker::PhantomData))
    }
}

impl ThingEntry {
    /// The keys that are not properties.
    pub const KEYS: [&str; 17] = [
        "guise",
        "is",
        "name",
        "noun",
        "adjectives",
        "synonyms",
        "proper",
        "mass",
        "plural",
        "in",
        "on",
        "part_of",
        "also_in",
        "count",
        "exits",
        "bundles",
        "offers",
    ];

    fn read(mut value: RawValue<'_>, faults: &mut Faults) -> Option<Self> {
        let mut values = Vec::new();
        if let DeValue::Table(table) = value.get_mut() {
            for (key, value) in std::mem::take(table) {
                if Self::KEYS.contains(&&**key.get_ref()) {
                    table.insert(key, value);
                    continue;
                }
                let given = match value.get_ref() {
                    DeValue::Boolean(_) => decode(value).map(Given::Flag),
                    DeValue::Integer(_) | DeValue::Float(_) => decode(value).map(Given::Number),
                    _ => decode(value).map(Given::Words),
                };
                values.extend(faults.keep(given).map(|given| (located(&key), given)));
            }
        }
        Some(Self { values, ..decode_with_rest(value, faults)? })
    }
}

impl WorldFile {
    /// Reads a file one entry at a time, so that a fault in one hides none in another.
    pub(super) fn read(mut root: RawValue<'_>, faults: &mut Faults) -> Self {
        fn plain<T: DeserializeOwned>(value: RawValue<'_>, faults: &mut Faults) -> Option<T> {
            decode_with_rest(value, faults)
        }
        let DeValue::Table(table) = root.get_mut() else { return Self::default() };
        let gives = table.remove("gives").and_then(|value| ThingEntry::read(value, faults));
        let filters = table.remove("filters").map(items).unwrap_or_default().into_iter();
        let filters = filters.filter_map(|stage| faults.keep(Entry::read(stage, &Slot::FILTERS)));
        Self {
            filters: filters.collect(),
            gives: gives.unwrap_or_default(),
            kinds: entries(table, "kinds", faults, ThingEntry::read),
            rooms: entries(table, "rooms", faults, ThingEntry::read),
            things: entries(table, "things", faults, ThingEntry::read),
            actions: entries(table, "actions", faults, plain),
            rules: entries(table, "rules", faults, plain),
            ..decode_with_rest(root, faults).unwrap_or_default()
        }
    }

    /// The JSON Schema of the format, for editors.
    pub fn schema() -> serde_json::Value {
        schemars::schema_for!(Self).to_value()
    }
}

fn located(key: &toml::Spanned<std::borrow::Cow<'_, str>>) -> Located {
    Located { value: key.get_ref().to_string(), span: key.span().into() }
}

fn entries<T>(
    file: &mut RawTable<'_>,
    key: &str,
    faults: &mut Faults,
    read: fn(RawValue<'_>, &mut Faults) -> Option<T>,
) -> Entries<T> {
    let Some(section) = file.remove(key) else { return Entries::default() };
    let span = section.span().into();
    let DeValue::Table(table) = section.into_inner() else {
        let fault = Fault::new(span, format!("`{key}` must be a table of entries"));
        faults.push(fault.help(format!("start each entry with `[{key}.its_id]`")));
        return Entries::default();
    };
    table.into_iter().filter_map(|(id, value)| Some((located(&id), read(value, faults)?))).collect()
}
