//! Picks the candidate command that fits the surroundings best.

use super::resolve::{OFFERER, Problem, Resolution, Work, resolve};
use crate::ids::{Span, ThingId};
use crate::message::{Argument, Command, Datum, Notice, Stop};
use crate::perception::Scene;
use crate::world::Action;

/// What speaks against a command. Earlier fields weigh more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flaws {
    pub ruled_out: bool,
    pub unresolved: bool,
    /// An answer to the open question beats a new command.
    pub fresh: bool,
    /// A reading that takes in more of the line beats one that leaves words over.
    pub short: std::cmp::Reverse<u32>,
    /// Roles that were matched by adjectives alone.
    pub unnamed: u8,
    /// A command that something here offers beats a general one.
    general: bool,
    pub unlikely: u8,
    cost: u8,
    /// Roles that were not given a whole name.
    pub inexact: u8,
}

impl Flaws {
    /// Those that are known before any noun is resolved.
    fn of(command: &Command, action: &Action) -> Self {
        let (fresh, short) = (!command.resumed, std::cmp::Reverse(command.end));
        Self {
            fresh,
            short,
            general: action.offerer.is_none(),
            cost: command.cost,
            ..Self::default()
        }
    }
}

pub(super) fn choose(
    scene: Scene<'_>,
    issuer: ThingId,
    continues: bool,
    commands: &[Command],
    work: &mut Work,
) -> (usize, Resolution) {
    work.picked.clear();
    work.pool_of = ThingId::NOTHING;
    let mut best: Option<(usize, Resolution)> = None;
    let mut rivals = smallvec::SmallVec::<[ThingId; 4]>::new();
    for (index, command) in commands.iter().enumerate() {
        let action = &scene.world.actions[command.action];
        // Resolving can only add flaws. Of equals the first wins, unless things vie to offer them.
        let flaws = Flaws::of(command, action);
        if best
            .as_ref()
            .is_some_and(|best| flaws > best.1.flaws || flaws == best.1.flaws && flaws.general)
        {
            continue;
        }
        let resolution = resolve(scene, issuer, continues, command, flaws, work);
        let order = best
            .as_ref()
            .map_or(std::cmp::Ordering::Less, |best| resolution.flaws.cmp(&best.1.flaws));
        if order.is_lt() {
            rivals.clear();
        }
        if order.is_le() {
            rivals.extend_from_slice(offerers(action, command, &resolution, work));
        }
        if order.is_lt() {
            best = Some((index, resolution));
        }
    }
    let (index, mut resolution) = best.expect("an analyser gives at least one command");
    rivals.sort_unstable();
    rivals.dedup();
    let (command, action) = (&commands[index], &scene.world.actions[commands[index].action]);
    if let Some(slot) =
        action.offerer.filter(|_| rivals.len() > offerers(action, command, &resolution, work).len())
    {
        let start = work.picked.len();
        work.picked.extend(rivals);
        let options = Span::new(start, work.picked.len());
        resolution.problem = Some(Problem::Doubt { slot, role: OFFERER, item: 0, options });
    }
    if resolution.flaws.ruled_out {
        let stop = Stop::not_understood(Notice::UnknownVerb).with(Datum::Words(command.verb));
        resolution.problem = Some(Problem::Stop(stop.suspecting(command.verb)));
    }
    (index, resolution)
}

/// The things that would offer a command, if the player did not say which.
fn offerers<'a>(
    action: &Action,
    command: &Command,
    resolution: &Resolution,
    work: &'a Work,
) -> &'a [ThingId] {
    let slot = action.offerer.filter(|&slot| command.args[slot] == Argument::Missing);
    match (slot, &resolution.problem) {
        (None, _) | (_, Some(Problem::Stop(_))) => &[],
        (_, Some(Problem::Doubt { role: OFFERER, options, .. })) => &work.picked[options.range()],
        (Some(slot), _) => &work.picked[resolution.things[slot].range()],
    }
}
