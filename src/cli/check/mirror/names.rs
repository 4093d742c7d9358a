//! Each thing's printed name parses back to that thing.

use std::collections::{HashMap, HashSet};

use super::glass::Meaning;
use super::{Miss, Run};
use crate::cli::kit::{Entry, Sort, place, spell};
use crate::language::{Features, Part};
use crate::message::Act;
use crate::state::flag;
use crate::world::Takes;
use crate::{ActionId, Game, Span, ThingId};

impl Run<'_> {
    /// For each case that a lone role can have, the action that is least particular about it.
    fn carriers(&self, sound: &[ActionId], ways: bool) -> Vec<(ActionId, usize)> {
        let mut found: Vec<(usize, Features, ActionId, usize)> = Vec::new();
        for &id in sound {
            let action = &self.world.actions[id];
            let required: Vec<_> =
                action.roles.iter().enumerate().filter(|own| !own.1.optional).collect();
            let &[(slot, role)] = &required[..] else { continue };
            let mut patterns =
                self.language.patterns.iter().filter(|own| own.sense == action.sense);
            let parts = patterns
                .find(|own| own.roles().eq([role.role]))
                .into_iter()
                .flat_map(|own| &own.parts);
            let fits = !role.takes.is_text()
                && (role.takes == Takes::Direction) == ways
                && action.offerer.is_none();
            for part in parts.filter(|_| fits) {
                if let Part::Slot(_, _, features) = part {
                    found.push((
                        role.likely.len(),
                        *features & self.language.features.cases,
                        id,
                        slot,
                    ));
                }
            }
        }
        found.sort_by_key(|carrier| carrier.0);
        let (least, mut cases) = (found.first().map(|carrier| carrier.0), HashSet::new());
        found.retain(|carrier| Some(carrier.0) == least && cases.insert(carrier.1));
        found.into_iter().map(|carrier| (carrier.2, carrier.3)).collect()
    }

    pub(super) fn names(&mut self, sound: &[ActionId]) {
        let (start, carriers) =
            (self.glass.start.clone(), [false, true].map(|ways| self.carriers(sound, ways)));
        let (mut seen, mut printed) = (HashSet::new(), HashMap::new());
        for thing in start.state().things() {
            let here = start.state().thing(thing);
            // A direction that no exit has is for the locale's check.
            let idle = here.is(flag::DIRECTION)
                && !self.edition.of_locale
                && start.state().all_links().iter().all(|link| link.way != thing);
            if idle || !self.is_translated(thing) || !seen.insert((here.kind, here.parent)) {
                continue;
            }
            let game = self.glass.visiting(thing);
            let mut carriers = carriers[usize::from(here.is(flag::DIRECTION))].iter();
            match carriers
                .try_fold(None, |first, &carrier| Ok(first.or(self.thing(&game, thing, carrier)?)))
            {
                Ok(Some(command)) => {
                    let other = *printed.entry(command).or_insert(thing);
                    self.note_twins(thing, other);
                }
                Ok(None) => {}
                Err(miss) => {
                    let fault = self.fault(self.span_of_name(thing), &self.show(thing), &miss);
                    self.faults.push(fault);
                }
            }
        }
    }

    fn thing(
        &mut self,
        game: &Game,
        thing: ThingId,
        (action, slot): (ActionId, usize),
    ) -> Result<Option<String>, Miss> {
        let things = std::array::from_fn(|at| if at == slot { thing } else { ThingId::NOTHING });
        let Some(command) = self.glass.print(game, Act { action, things }) else { return Ok(None) };
        let (meaning, reply) = self.glass.read(game, &command);
        // Things that the author named alike, and put in one place, are one to the player.
        let is_it = |&heard: &ThingId| {
            let (meant, state) = (game.state().thing(thing), game.state());
            let (a, b) = (self.name(thing), self.name(heard));
            heard.exists()
                && a.noun == b.noun
                && a.adjectives == b.adjectives
                && meant.parent == state.thing(heard).parent
        };
        match meaning {
            Meaning::Act(heard) if heard.things.iter().any(is_it) => Ok(Some(command)),
            Meaning::Remapped(_) => Ok(None),
            _ => Err(Miss { command, meaning, reply }),
        }
    }

    /// Two things that start apart can be carried to one place.
    fn note_twins(&mut self, thing: ThingId, other: ThingId) {
        let (world, state) = (self.world, self.glass.start.state());
        let is_fixed = |own| {
            world.properties.id("fixed").is_some_and(|fixed| state.get(world, fixed, own) != 0)
        };
        let stays = |own| {
            is_fixed(own)
                || state.thing(own).is(flag::SCENERY | flag::PART)
                || !state.thing(own).parent.exists()
        };
        let in_play = |own| state.thing(own).parent.exists();
        let differ = spell(world, self.name(thing)) != spell(world, self.name(other));
        if differ && in_play(thing) && in_play(other) && !(stays(thing) && stays(other)) {
            let (tag, a, b) = (&self.language.tag, self.show(thing), self.show(other));
            let text = format!(
                "in {tag}, {a} has the same name as {b}, so no player could tell them apart if they met"
            );
            self.report.note(&place(&self.edition.layers.sources, self.span_of_name(thing)), text);
        }
    }

    fn span_of_name(&self, thing: ThingId) -> Span {
        let (name, layers) = (self.name(thing), &self.edition.layers.list);
        let keys = [spell(self.world, name), self.world.concepts.name(name.noun).to_owned()];
        let entry = keys
            .iter()
            .find_map(|key| layers.iter().rev().find_map(|own| Entry::of(own, Sort::Noun, key)));
        let declared = self.world.things.iter().find(|own| own.0 == thing).map(|own| *own.1);
        entry.map(|entry| entry.span).or(declared).unwrap_or_default()
    }
}
