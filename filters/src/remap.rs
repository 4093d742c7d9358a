//! Global remaps: rewrites of one command as another, before its nouns are resolved.

use std::sync::Arc;

use wordglass_core::message::{Argument, Command, Notice, PhraseId, Stop};
use wordglass_core::rules::{Frame, Type};
use wordglass_core::{ActionId, Id, Scene, ThingId, World};

/// A rewrite of commands.
///
/// A remap can read a phrase's text through `scene.said`, and ask what it could mean through a
/// [`Matcher`](wordglass_core::engine::Matcher). Moving a phrase to a role that takes words
/// re-reads it as a topic. If it leaves `addressee` and `original` alone, "you" keeps its meaning
/// and the command remembers what was asked.
pub trait Remap: Send + Sync {
    /// What a cycle calls it.
    fn name(&self) -> &str;

    /// Lower ones are tried first.
    fn priority(&self) -> i32 {
        100
    }

    /// The one action that it rewrites, so that it need not be asked about others.
    fn action(&self) -> Option<ActionId> {
        None
    }

    /// The new command, or nothing if this one is not its business.
    fn remap(&self, scene: Scene<'_>, issuer: ThingId, command: &Command) -> Option<Command>;
}

/// A remap that a crate provides: `inventory::submit!` one. It gives nothing for a world that
/// lacks the actions that it needs.
pub struct RegisteredRemap(pub fn(&World) -> Option<Box<dyn Remap>>);

inventory::collect!(RegisteredRemap);

/// By priority. Among equals a world's come as declared, and then the registered ones by name.
pub(crate) struct Remaps {
    all: Vec<Box<dyn Remap>>,
    /// For each action, the positions of those that may rewrite it.
    by_action: Vec<Vec<usize>>,
}

impl Remaps {
    pub fn new(world: &Arc<World>) -> Self {
        let declared = (0..world.remaps.len())
            .map(|index| Box::new(Declared { world: world.clone(), index }) as Box<dyn Remap>);
        let mut registered: Vec<_> = inventory::iter::<RegisteredRemap>
            .into_iter()
            .filter_map(|entry| entry.0(world))
            .collect();
        registered.sort_by(|a, b| a.name().cmp(b.name()));
        let mut all: Vec<_> = declared.chain(registered).collect();
        all.sort_by_key(|remap| remap.priority());
        let mut by_action = vec![Vec::new(); world.actions.len()];
        for (position, remap) in all.iter().enumerate() {
            let actions =
                remap.action().map_or(0..by_action.len(), |own| own.index()..own.index() + 1);
            by_action[actions].iter_mut().for_each(|positions| positions.push(position));
        }
        Self { all, by_action }
    }

    /// Scans from the first again after each rewrite, so that remaps chain in any order.
    pub fn apply(
        &self,
        scene: Scene<'_>,
        issuer: ThingId,
        mut command: Command,
    ) -> Result<Command, Stop> {
        let mut history: smallvec::SmallVec<[_; 4]> = Default::default();
        let rewrite = |command: &Command| {
            let mut remaps = self.by_action[command.action.index()].iter().map(|&at| &self.all[at]);
            remaps.find_map(|remap| Some((remap, remap.remap(scene, issuer, command)?)))
        };
        while let Some((remap, next)) = rewrite(&command) {
            history.push((remap.name(), (command.action, command.actor, command.args)));
            let repeat =
                history.iter().position(|step| step.1 == (next.action, next.actor, next.args));
            if let Some(start) = repeat.or((!scene.fuel.burn(1000)).then_some(0)) {
                let names: Vec<&str> =
                    history[start..].iter().map(|step| step.0).take(24).collect();
                return Err(Stop::refused(Notice::OutOfFuel).noting(&names.join(" → ")));
            }
            command = next;
        }
        Ok(command)
    }
}

/// A remap from a world's `[remaps]`.
struct Declared {
    world: Arc<World>,
    index: usize,
}

impl Remap for Declared {
    fn name(&self) -> &str {
        self.world.rules.name(self.world.remaps[self.index].id)
    }

    fn priority(&self) -> i32 {
        self.world.remaps[self.index].priority
    }

    fn action(&self) -> Option<ActionId> {
        Some(self.world.remaps[self.index].from)
    }

    fn remap(&self, scene: Scene<'_>, issuer: ThingId, command: &Command) -> Option<Command> {
        let remap = &self.world.remaps[self.index];
        let mut frame = Frame::new(&scene, command.actor).typed(issuer, command.action);
        for (slot, argument) in command.args.iter().enumerate() {
            *frame.role(slot) = match *argument {
                Argument::Missing => 0,
                Argument::Phrase(phrase) => phrase.value(),
                Argument::Thing(thing) => -thing.value(),
            };
        }
        if !remap.guard.holds(&scene, &mut frame) {
            return None;
        }
        let mut args = [Argument::Missing; _];
        for (argument, (expr, holds)) in args.iter_mut().zip(&remap.args) {
            *argument = match (expr.value(&scene, &mut frame), holds) {
                (0, _) => Argument::Missing,
                (value, Type::Words) if let Some(phrase) = PhraseId::of(value) => {
                    Argument::Phrase(phrase)
                }
                (value, _) => Argument::Thing(ThingId::of(value.abs())),
            };
        }
        let actor = Some(remap.actor.thing(&scene, &mut frame)).filter(|actor| actor.exists())?;
        Some(Command { action: remap.to, actor, args, ..*command })
    }
}
