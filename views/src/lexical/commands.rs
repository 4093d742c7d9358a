//! Commands as a player would type them, printed from the patterns that read them.

use wordglass_core::language::{Features, Language, Part, Pattern, VerbPlace};
use wordglass_core::limits::ROLES;
use wordglass_core::source::Faults;
use wordglass_core::world::Action;
use wordglass_core::{ActionId, Id, World};

use super::joins::Joins;

/// The words of a command: fixed text before each slot, and after the last.
#[derive(Clone, Default)]
pub struct Phrasing {
    pub slots: Vec<Blank>,
    pub end: String,
}

#[derive(Clone)]
pub struct Blank {
    pub before: String,
    /// Whether its last word can merge with the name.
    pub joins: bool,
    pub slot: usize,
    pub features: Features,
    /// The preposition that marks it, with its space.
    pub marker: String,
}

/// For each action, its phrasing for each set of filled roles.
pub struct Commands(Vec<[Option<Phrasing>; 1 << ROLES]>);

impl Commands {
    pub fn new(world: &World, language: &Language, joins: &Joins, faults: &mut Faults) -> Self {
        let nouns = &language.grammar.syntax().command_nouns;
        let nouns = faults.keep(language.features.parse(nouns, nouns.span)).unwrap_or_default()
            | Features::COMMAND;
        let mut patterns = vec![Vec::new(); world.senses.len()];
        language.patterns.iter().for_each(|pattern| patterns[pattern.sense.index()].push(pattern));
        let phrasings = world.actions.iter().map(|(_, action)| {
            let roles = |pattern: &Pattern| {
                pattern.roles().try_fold(0, |set, role| Some(set | 1 << action.slot(role)?))
            };
            let own: Vec<(usize, &Pattern)> = patterns[action.sense.index()]
                .iter()
                .filter_map(|&pattern| Some((roles(pattern)?, pattern)))
                .collect();
            let spoken = own.iter().fold(0, |all, pattern| all | pattern.0);
            std::array::from_fn(|filled: usize| {
                let covering = own.iter().filter(|pattern| {
                    filled < 1 << action.roles.len() && filled & spoken & !pattern.0 == 0
                });
                let (_, pattern) = covering.min_by_key(|pattern| pattern.0.count_ones())?;
                Some(phrase(language, joins, action, pattern, filled, nouns))
            })
        });
        Self(phrasings.collect())
    }

    #[inline]
    pub fn phrasing(&self, action: ActionId, filled: [bool; ROLES]) -> Option<&Phrasing> {
        self.0[action.index()]
            [(0..).zip(filled).map(|(slot, filled)| usize::from(filled) << slot).sum::<usize>()]
        .as_ref()
    }

    /// How a role stands in the fullest phrasing of its action.
    pub fn blank(&self, action: ActionId, slot: usize) -> Option<&Blank> {
        self.0[action.index()]
            .iter()
            .flatten()
            .flat_map(|phrasing| &phrasing.slots)
            .find(|blank| blank.slot == slot)
    }
}

/// An empty slot is left out, and its marker with it.
fn phrase(
    language: &Language,
    joins: &Joins,
    action: &Action,
    pattern: &Pattern,
    filled: usize,
    nouns: Features,
) -> Phrasing {
    let Language { grammar, lexicon, inflection, .. } = language;
    let (space, postpositions) =
        (if grammar.syntax().spaces { " " } else { "" }, grammar.syntax().verb == VerbPlace::Last);
    let (mut phrasing, mut marker, mut dropping) = (Phrasing::default(), String::new(), false);
    for part in &pattern.parts {
        match part {
            Part::Verb(verbs) => {
                let features = if pattern.borrowed { Features::FIXED } else { Features::COMMAND };
                phrasing.end += &(std::mem::take(&mut marker)
                    + &inflection.inflect(grammar, &lexicon[verbs[0]], features)
                    + space);
            }
            Part::Word(words) if words[0].is_empty() || dropping => {}
            Part::Word(words) => marker += &(words[0].clone() + space),
            Part::Slot(role, _, case) => {
                let slot = action.slot(*role).filter(|slot| filled >> slot & 1 == 1);
                dropping = slot.is_none() && postpositions;
                let marker = std::mem::take(&mut marker);
                if slot.is_some() || postpositions || phrasing.slots.is_empty() {
                    phrasing.end += &marker;
                }
                if let Some(slot) = slot {
                    let before =
                        grammar.respell(&std::mem::replace(&mut phrasing.end, space.to_owned()));
                    let features = if case.meets(Features::DETERMINERS) {
                        nouns.without(Features::DETERMINERS)
                    } else {
                        nouns
                    };
                    phrasing.slots.push(Blank {
                        joins: joins.can_join(&before),
                        before,
                        slot,
                        features: *case | features,
                        marker: if postpositions { String::new() } else { marker },
                    });
                }
            }
        }
    }
    phrasing.end = grammar.respell((phrasing.end + &marker).trim_end());
    phrasing
}
