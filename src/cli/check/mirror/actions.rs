//! Each action's printed command parses back to that action.

use std::collections::{BTreeSet, HashSet};

use super::cast::{Cast, Trial};
use super::glass::Meaning;
use super::{Mirror, Miss, Run};
use crate::ActionId;
use crate::cli::kit::{Entry, Sort, is_own, place};
use crate::message::Act;
use crate::world::{Action, Takes};

/// What stands for free text in a command.
const WORDS: &str = "qwv";

impl<'a> Run<'a> {
    /// Gives the actions that parse back.
    pub(super) fn actions(&mut self, cast: &Cast, mirror: &mut Mirror) -> Vec<ActionId> {
        let (world, mut sound) = (self.world, Vec::new());
        let wanted = |(id, action): &(ActionId, &Action)| {
            !action.off
                && !mirror.checked.contains(world.actions.name(*id))
                && self
                    .language
                    .patterns
                    .iter()
                    .any(|own| own.sense == action.sense && !own.borrowed)
        };
        let mut actions: Vec<_> = world.actions.iter().filter(wanted).collect();
        // An order is tried with the first plain command that is known to work.
        actions
            .sort_by_key(|(_, action)| action.roles.iter().any(|role| role.takes == Takes::Order));
        let mut order = None;
        for (id, action) in actions {
            let required: usize =
                (0..).zip(&action.roles).filter(|own| !own.1.optional).map(|own| 1 << own.0).sum();
            // Optional roles are tried in the sets that some pattern has.
            let patterns = self.language.patterns.iter().filter(|own| own.sense == action.sense);
            let spoken = patterns.filter_map(|own| {
                own.roles().map(|role| Some(1 << action.slot(role)?)).sum::<Option<usize>>()
            });
            let fillings: BTreeSet<usize> = spoken
                .map(|roles| roles | required)
                .filter(|roles| self.has_pattern(action, *roles))
                .collect();
            let mut fillings = std::iter::once(required)
                .filter(|_| fillings.is_empty())
                .chain(fillings.iter().copied());
            match fillings.try_fold(None, |first, filled| {
                Ok(first.or(self.action(cast, id, filled, order.as_deref())?))
            }) {
                Ok(Some(command)) => {
                    order =
                        order.or(Some(command).filter(|_| action.roles.is_empty() && !action.meta));
                    sound.push(id);
                }
                Ok(None) => {}
                Err(miss) => self.broken_action(id, miss, &mut mirror.shadowed),
            }
        }
        sound
    }

    /// Whether some pattern has these roles, leaving aside the thing that offers the action.
    fn has_pattern(&self, action: &Action, filled: usize) -> bool {
        let offerer = action.offerer.map_or(0, |slot| 1 << slot);
        self.language.patterns.iter().filter(|own| own.sense == action.sense).any(|own| {
            let spoken: Option<usize> = own.roles().map(|role| Some(1 << action.slot(role)?)).sum();
            spoken.is_some_and(|spoken| spoken | offerer == filled | offerer)
        })
    }

    /// Gives a command that parsed back, or nothing if the world has no things to try it on.
    fn action(
        &mut self,
        cast: &Cast,
        id: ActionId,
        filled: usize,
        order: Option<&str>,
    ) -> Result<Option<String>, Miss> {
        let (action, empty, mut first_miss) =
            (&self.world.actions[id], self.glass.empty.clone(), None);
        let is_order = action.roles.iter().any(|role| role.takes == Takes::Order);
        let Some(words) = (if is_order { order } else { Some(WORDS) }) else { return Ok(None) };
        for Trial { game, act, apt } in cast.trials(&empty, id, filled) {
            let mut worded = game.clone();
            if let Some(stand_in) = cast.stand_in.filter(|own| act.things.contains(own)) {
                worded.state_mut().set_label(self.world, stand_in, words);
            }
            let Some(command) = self.glass.print(&worded, act) else {
                let text = format!(
                    "{} has no pattern with the roles of `{}`",
                    self.language.tag,
                    self.world.actions.name(id)
                );
                self.note_on_verb(id, text);
                return Ok(None);
            };
            let (meaning, reply) = self.glass.read(&game, &command);
            let same = |heard: Act| {
                (0..).zip(&action.roles).all(|(slot, role)| {
                    let (meant, heard) = (act.things[slot], heard.things[slot]);
                    // In "take the cloak from the hook", the place may be read as part of the name.
                    let is_place = action.roles.iter().any(|own| own.within == Some(slot));
                    role.takes.is_text()
                        || !meant.exists()
                        || meant == heard
                        || (is_place && !heard.exists())
                })
            };
            match meaning {
                Meaning::Act(heard) if heard.action == id && same(heard) => {
                    return Ok(Some(command));
                }
                Meaning::Remapped(original) if original == id => return Ok(Some(command)),
                Meaning::Act(_) | Meaning::Remapped(_) | Meaning::Unresolved if !apt => {}
                _ => _ = first_miss.get_or_insert(Miss { command, meaning, reply }),
            }
        }
        first_miss.map_or(Ok(None), Err)
    }

    fn broken_action(&mut self, id: ActionId, miss: Miss, shadowed: &mut HashSet<ActionId>) {
        let world = self.world;
        let winner = match miss.meaning {
            Meaning::Act(Act { action, .. }) | Meaning::Remapped(action) => Some(action),
            Meaning::Unresolved | Meaning::Nothing => None,
        };
        let yields = !self.is_own(id) && winner.is_some_and(|winner| self.is_own(winner));
        if yields && (self.language.tag == world.language || shadowed.contains(&id)) {
            shadowed.insert(id);
            return;
        }
        let culprit = winner.filter(|_| yields).unwrap_or(id);
        let span = self.entry_of_verb(culprit).map_or(world.actions[id].span, |entry| entry.span);
        let fault = self.fault(span, &format!("the action `{}`", world.actions.name(id)), &miss);
        // No player is shown the command of an action that is not listed, and languages differ in
        // which of the standard ones they tell apart.
        let harmless = winner.is_some() || !self.edition.of_locale;
        if harmless && !self.is_own(id) && !world.listed.contains(&id) {
            let text = format!("{}: {}", fault.cause, fault.help.unwrap_or_default());
            return self.note_on_verb(culprit, text);
        }
        self.faults.push(fault);
    }

    /// Whether the world, or one of its own bundles, defines an action.
    fn is_own(&self, id: ActionId) -> bool {
        let (action, sources) = (&self.world.actions[id], &self.world.sources);
        let file = |span| sources.file(span).map(|file| file.base);
        let own = self.world.translations.iter().filter(|layer| is_own(layer));
        action.of_world
            || own
                .flat_map(|layer| layer.glossary.verbs.keys())
                .any(|verb| file(verb.span) == file(action.span))
    }

    /// The first patterns of an action's verb, which are the ones that are printed.
    fn entry_of_verb(&self, id: ActionId) -> Option<Entry<'a>> {
        let verb = self.world.senses.name(self.world.actions[id].sense);
        self.edition.layers.list.iter().find_map(|layer| Entry::of(layer, Sort::Verb, verb))
    }

    fn note_on_verb(&mut self, id: ActionId, text: String) {
        if let Some(entry) =
            self.entry_of_verb(id).filter(|entry| self.edition.concerns(entry.layer))
        {
            self.report.note(&place(&self.edition.layers.sources, entry.span), text);
        }
    }
}
