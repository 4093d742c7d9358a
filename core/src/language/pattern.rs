//! The ways to phrase a verb sense. One pattern serves both to read a command and to print it.

use super::{Features, Language, VerbPlace, WordClass};
use crate::ids::{LexemeId, Role, Sense};
use crate::limits::{ROLES, SPELLINGS};
use crate::source::{Fault, Located};
use crate::world::{Takes, World};

/// A phrasing such as "put|place {thing} on {support}".
#[derive(Clone, Debug)]
pub struct Pattern {
    /// What it means.
    pub sense: Sense,
    /// Its words and slots, as written.
    pub parts: Vec<Part>,
    /// Whether the world itself gives it, so that it wins a tie with a bundle's.
    pub of_world: bool,
    /// Whether it is in the author's language, for want of a translation.
    pub borrowed: bool,
}

/// A piece of a pattern. Among alternatives, the first is printed.
#[derive(Clone, Debug)]
pub enum Part {
    /// The verb.
    Verb(Vec<LexemeId>),
    /// A fixed word. An empty alternative makes it optional.
    Word(Vec<String>),
    /// A phrase in a role, with its case.
    Slot(Role, Takes, Features),
}

impl Pattern {
    /// The names of the roles in the text of a pattern.
    pub fn role_names(text: &str) -> impl Iterator<Item = &str> {
        text.split('{').skip(1).filter_map(|slot| Some(slot.split(['}', ':']).next()?.trim()))
    }

    /// The roles of its slots.
    pub fn roles(&self) -> impl Iterator<Item = Role> {
        self.parts.iter().filter_map(|part| match part {
            Part::Slot(role, ..) => Some(*role),
            _ => None,
        })
    }

    pub(super) fn parse(
        world: &World,
        sense: Sense,
        text: &Located,
        language: &mut Language,
    ) -> Result<Self, Fault> {
        let fault = |cause: &str| Fault::new(text.span, cause);
        let mut parts = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let (part, after) = match rest.strip_prefix('{') {
                Some(open) => {
                    let (slot, after) =
                        open.split_once('}').ok_or_else(|| fault("expected `}`"))?;
                    (Self::slot(world, sense, slot, text, language)?, after)
                }
                None => {
                    let end =
                        rest.find(|c: char| c == '{' || c.is_whitespace()).unwrap_or(rest.len());
                    let words = rest[..end].split('|').map(|word| word.replace('_', " "));
                    (Part::Word(words.collect()), &rest[end..])
                }
            };
            parts.push(part);
            rest = after.trim_start();
        }
        let verb_last = language.grammar.syntax().verb == VerbPlace::Last;
        let end = if verb_last { parts.last_mut() } else { parts.first_mut() };
        let end = end.ok_or_else(|| fault("the pattern is empty"))?;
        if let Part::Word(lemmas) = end {
            if lemmas.iter().any(String::is_empty) {
                return Err(fault("the verb cannot be optional"));
            }
            let verbs = lemmas.iter().map(|lemma| language.lexicon.intern(WordClass::Verb, lemma));
            *end = Part::Verb(verbs.collect());
        }
        let ways = |ways: usize, part: &Part| match part {
            Part::Word(words) => ways.saturating_mul(words.len()),
            _ => ways,
        };
        let mut runs = parts.split(|part| matches!(part, Part::Slot(..)));
        if runs.any(|run| run.iter().fold(1, ways) > SPELLINGS) {
            return Err(fault(&format!("words in a row can be typed in at most {SPELLINGS} ways")));
        }
        let pattern = Self { sense, parts, of_world: false, borrowed: false };
        let roles: Vec<Role> = pattern.roles().collect();
        let fits = |&action: &crate::ActionId| {
            roles.iter().all(|&role| world.actions[action].slot(role).is_some())
        };
        let repeated = roles.iter().enumerate().any(|(index, role)| roles[..index].contains(role));
        if roles.len() > ROLES || repeated || !world.senses[sense].iter().any(fits) {
            return Err(fault("no action of this verb has these roles, once each"));
        }
        Ok(pattern)
    }

    fn slot(
        world: &World,
        sense: Sense,
        slot: &str,
        text: &Located,
        language: &Language,
    ) -> Result<Part, Fault> {
        let (name, features) = slot.split_once(':').unwrap_or((slot, ""));
        let specs = || world.senses[sense].iter().flat_map(|&action| &world.actions[action].roles);
        let spec =
            specs().find(|spec| world.roles.name(spec.role) == name.trim()).ok_or_else(|| {
                Fault::unknown(
                    text.span,
                    "role",
                    name,
                    specs().map(|spec| world.roles.name(spec.role)),
                )
            })?;
        Ok(Part::Slot(spec.role, spec.takes, language.features.parse(features, text.span)?))
    }
}
