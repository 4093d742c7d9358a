//! The things that offer a command to whoever is near them.

use crate::ids::{ActionId, ThingId};
use crate::perception::{Perception, Scene};
use crate::world::Position;

/// Whether `thing` offers `action` to the observer where they stand.
fn offers(scene: &Scene<'_>, actor: ThingId, thing: ThingId, action: ActionId) -> bool {
    let state = scene.state;
    let mut offers =
        scene.world.kinds[state.thing(thing).kind].offers.iter().filter(|offer| offer.0 == action);
    offers.any(|offer| match offer.1 {
        Position::Inside => state.is_within(actor, thing),
        Position::Carrying => state.is_within(thing, actor),
        Position::Beside => {
            thing != actor && !state.is_within(actor, thing) && !state.is_within(thing, actor)
        }
    })
}

/// Appends the things that offer an action. A room offers its commands even in the dark.
pub(super) fn gather_offerers(
    scene: &Scene<'_>,
    perception: &Perception<'_>,
    perceived: &[ThingId],
    action: ActionId,
    out: &mut Vec<ThingId>,
) {
    let unseen =
        scene.state.ancestors(perception.observer).filter(|&place| !perception.perceives(place));
    out.extend(
        perceived
            .iter()
            .copied()
            .chain(unseen)
            .filter(|&thing| offers(scene, perception.observer, thing, action)),
    );
}
