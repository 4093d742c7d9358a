//! The Mirror law: each name and each command that is printed parses back to what it stands for.

mod cast;
mod glass;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cast::{Cast, Trial};
use glass::{Glass, Meaning};

use super::{Edition, Report};
use crate::cli::kit::{Entry, Sort, place, spell, squeeze};
use crate::language::{Features, Language, Part};
use crate::message::Act;
use crate::pipeline::Law;
use crate::source::{Fault, Faults};
use crate::state::flag;
use crate::world::{Action, Name, Takes};
use crate::{ActionId, Error, Game, Pipeline, PipelineSpec, Span, ThingId, World};

/// What stands for free text in a command.
const WORDS: &str = "xyzzy";

/// What carries over from one world or language to the next.
#[derive(Default)]
pub struct Mirror {
    /// The actions that need no second check.
    pub checked: HashSet<String>,
    /// The bundles' actions whose words the author has taken for the world's own.
    shadowed: HashSet<ActionId>,
}

impl Mirror {
    pub fn check(
        &mut self,
        edition: &Edition<'_>,
        (spec, pipeline): (PipelineSpec, Arc<Pipeline>),
        report: &mut Report,
    ) -> Result<(), Error> {
        let whole = spec.in_world(edition.world);
        let stages = whole.ordered()?;
        let lawless: Vec<_> = stages
            .iter()
            .filter(|stage| stage.spec.registration().breaks.contains(&Law::Mirror))
            .collect();
        let pipeline = match lawless.is_empty() {
            true => pipeline,
            false => lawless
                .iter()
                .fold(whole.clone(), |spec, stage| {
                    spec.without(stage.name()).without(stage.spec.registration().name)
                })
                .build(edition.world)?,
        };
        let language = pipeline.language().clone();
        let glass = Glass::new(Arc::into_inner(pipeline).expect("no game has the pipeline yet"));
        let (world, faults) = (&**edition.world, Faults::default());
        let mut run = Run { edition, world, language: &language, glass, faults, report };
        let cast = Cast::new(&run.glass, |thing| run.is_translated(thing));
        let sound = run.actions(&cast, self);
        run.names(&sound);
        run.report.faults(run.faults, &edition.layers.sources);
        Ok(())
    }
}

struct Run<'a> {
    edition: &'a Edition<'a>,
    world: &'a World,
    language: &'a Language,
    glass: Glass,
    faults: Faults,
    report: &'a mut Report,
}

/// A command that did not parse back.
struct Miss {
    command: String,
    meaning: Meaning,
    reply: String,
}

impl<'a> Run<'a> {
    fn name(&self, thing: ThingId) -> &'a Name {
        &self.world.kinds[self.glass.start.state().thing(thing).kind].name
    }

    fn is_translated(&self, thing: ThingId) -> bool {
        let (name, lacking) = (self.name(thing), self.language.lexicon.untranslated());
        lacking.iter().all(|&(word, class)| match class {
            crate::language::WordClass::Noun => word != name.noun,
            _ => !name.adjectives.contains(&word),
        })
    }

    /// Gives the actions that parse back.
    fn actions(&mut self, cast: &Cast, mirror: &mut Mirror) -> Vec<ActionId> {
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
            let roles = |optional| {
                (0..)
                    .zip(&action.roles)
                    .filter(|own| own.1.optional == optional)
                    .map(|own| 1 << own.0)
                    .sum::<usize>()
            };
            let (required, optional) = (roles(false), roles(true));
            let mut fillings =
                (0..=optional).filter(|extra| extra & !optional == 0).map(|extra| required | extra);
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
                self.report.note(&place(&self.edition.layers.sources, self.span_of_verb(id)), text);
                return Ok(None);
            };
            let (meaning, reply) = self.glass.read(&game, &command);
            let same = |heard: Act| {
                let mut roles = action.roles.iter().zip(act.things).zip(heard.things);
                roles.all(|((role, meant), heard)| {
                    role.takes.is_text() || !meant.exists() || meant == heard
                })
            };
            match meaning {
                Meaning::Act(heard) if heard.action == id && same(heard) => {
                    return Ok(Some(command));
                }
                Meaning::Remapped(original) if original == id => return Ok(Some(command)),
                Meaning::Act(_) | Meaning::Remapped(_) if !apt => {}
                _ => _ = first_miss.get_or_insert(Miss { command, meaning, reply }),
            }
        }
        first_miss.map_or(Ok(None), Err)
    }

    fn broken_action(&mut self, id: ActionId, miss: Miss, shadowed: &mut HashSet<ActionId>) {
        let world = self.world;
        let winner = match miss.meaning {
            Meaning::Act(Act { action, .. }) | Meaning::Remapped(action) => Some(action),
            Meaning::Nothing => None,
        };
        let yields =
            !world.actions[id].of_world && winner.is_some_and(|own| world.actions[own].of_world);
        if yields && (self.language.tag == world.language || shadowed.contains(&id)) {
            shadowed.insert(id);
            return;
        }
        let span = self.span_of_verb(winner.filter(|_| yields).unwrap_or(id));
        let fault = self.fault(span, &format!("the action `{}`", world.actions.name(id)), &miss);
        // No player is shown the command of an action that is not listed.
        if yields && !world.listed.contains(&id) {
            let text = format!("{}: {}", fault.cause, fault.help.unwrap_or_default());
            return self.report.note(&place(&self.edition.layers.sources, span), text);
        }
        self.faults.push(fault);
    }

    fn span_of_verb(&self, id: ActionId) -> Span {
        let action = &self.world.actions[id];
        let mut layers = self.edition.layers.list.iter();
        let entry = layers
            .find_map(|layer| Entry::of(layer, Sort::Verb, self.world.senses.name(action.sense)));
        entry.map_or(action.span, |entry| entry.span)
    }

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

    fn names(&mut self, sound: &[ActionId]) {
        let (start, carriers) =
            (self.glass.start.clone(), [false, true].map(|ways| self.carriers(sound, ways)));
        let (mut seen, mut printed) = (HashSet::new(), HashMap::new());
        for thing in start.state().things() {
            let here = start.state().thing(thing);
            if !self.is_translated(thing) || !seen.insert((here.kind, here.parent)) {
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
        // Things that the author named alike are one to the player, and a room yields to a thing.
        let is_it = |&heard: &ThingId| {
            let (meant, state) = (game.state().thing(thing), game.state());
            let (a, b) = (self.name(thing), self.name(heard));
            heard.exists()
                && a.noun == b.noun
                && (meant.is(flag::ROOM)
                    || (a.adjectives == b.adjectives && meant.parent == state.thing(heard).parent))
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

    /// A sample's things, and those that a task makes, have no id that a user knows.
    fn show(&self, thing: ThingId) -> String {
        let declared =
            self.world.things.iter().any(|own| own.0 == thing) && !self.edition.of_locale;
        let name = if declared {
            self.world.things.name(thing).into()
        } else {
            spell(self.world, self.name(thing))
        };
        format!("`{name}`")
    }

    fn fault(&self, span: Span, what: &str, Miss { command, meaning, reply }: &Miss) -> Fault {
        let help = match *meaning {
            Meaning::Act(Act { action, things }) => {
                let things: Vec<_> = things
                    .into_iter()
                    .filter(|own| own.exists())
                    .map(|own| self.show(own))
                    .collect();
                let with = if things.is_empty() {
                    String::new()
                } else {
                    format!(" with {}", things.join(", "))
                };
                format!("it is read as `{}`{with}", self.world.actions.name(action))
            }
            Meaning::Remapped(action) => {
                format!("it is read as `{}`", self.world.actions.name(action))
            }
            Meaning::Nothing => format!("the reply is: {}", squeeze(reply)),
        };
        Fault::new(
            span,
            format!("in {}, “{command}” does not parse back to {what}", self.language.tag),
        )
        .help(help)
    }
}
