//! How things stand for one observer: the room, the inventory and the action list.

use std::sync::Arc;

use super::{Game, Input, Scratch};
use crate::ids::ThingId;
use crate::limits::FUEL;
use crate::message::{Act, Datum, Events, Happening, Lines, Page, StageError, Utterance};
use crate::perception::Scene;
use crate::pipeline::Seat;
use crate::state::Revision;

/// Which parts of an [`Observation`] to make. The others cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Wanted {
    pub look: bool,
    pub inventory: bool,
    pub actions: bool,
}

impl Wanted {
    /// Every part.
    pub const ALL: Self = Self { look: true, inventory: true, actions: true };
    /// Only the action list.
    pub const ACTIONS: Self = Self { look: false, inventory: false, actions: true };
}

/// How things stand for one observer. Taking it changes nothing and costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Observation<'a> {
    /// The description of the room.
    pub look: &'a str,
    /// What they carry.
    pub inventory: &'a str,
    /// The commands that would be done now, one wording each.
    pub actions: &'a Lines,
}

/// The latest observation, and all that it was made from.
#[derive(Default)]
pub(super) struct Observed {
    page: Page,
    /// The seats are held, so that no others can come to have their address.
    source: Option<(Revision, usize, Wanted, Arc<[Seat]>)>,
}

impl Game {
    /// Describes how things stand for a seat. It may replace the text in `scratch`.
    pub fn observe<'s>(
        &mut self,
        seat: usize,
        wanted: Wanted,
        scratch: &'s mut Scratch,
    ) -> Result<Observation<'s>, StageError> {
        let revision = self.state.revision();
        let old = scratch.observed.source.take();
        let same_seats = old.filter(|old| Arc::ptr_eq(&old.3, &self.seats));
        let fresh = same_seats
            .as_ref()
            .is_some_and(|old| (old.0, old.1, old.2) == (revision, seat, wanted));
        if !fresh {
            self.describe(seat, wanted, scratch)?;
            std::mem::swap(&mut scratch.observed.page, &mut scratch.pages[seat]);
            scratch.pages[seat].clear();
        }
        let seats = same_seats.map_or_else(|| self.seats.clone(), |old| old.3);
        scratch.observed.source =
            (!self.state.was_restless()).then_some((revision, seat, wanted, seats));
        let page = &scratch.observed.page;
        Ok(Observation {
            look: page.texts.get(0),
            inventory: page.texts.get(1),
            actions: &page.commands,
        })
    }

    /// The action list of a seat, as actions and things instead of words.
    pub fn acts(&self, seat: usize, scratch: &mut Scratch) -> Vec<Act> {
        let (Seat { actor, pipeline }, (said, fuel, mut events)) =
            (&self.seats[seat], <(_, _, Events)>::default());
        let scene = Scene {
            world: &self.world,
            state: &self.state,
            seats: &self.seats,
            said: &said,
            fuel: &fuel,
        };
        pipeline.core.offer(scene, *actor, &mut events, &mut scratch.buffers);
        events.acts
    }

    fn describe(
        &mut self,
        seat: usize,
        wanted: Wanted,
        scratch: &mut Scratch,
    ) -> Result<(), StageError> {
        let mut run =
            self.run(Input { seat, ..Input::default() }, self.state.commands_issued, scratch);
        let Scratch { events, buffers, fuel, .. } = &mut *run.scratch;
        let (observer, said): (ThingId, _) = (run.player, Utterance::default());
        let scene =
            Scene { world: run.world, state: run.state, seats: run.seats, said: &said, fuel };
        let senses = scene.perception(observer).senses;
        if wanted.look {
            events.tell(observer, senses, Happening::Surroundings, []);
        }
        events.tell(observer, senses, Happening::Section, []);
        if wanted.inventory {
            events.tell(observer, senses, Happening::Contents, [Datum::Thing(observer)]);
        }
        if wanted.actions {
            run.seats[seat].pipeline.core.offer(scene, observer, events, buffers);
            events.tell(observer, senses, Happening::Possibilities, []);
        }
        if fuel.is_spent() {
            return Err(format!("the action list needs more than {FUEL} units of fuel").into());
        }
        run.only = Some(seat);
        run.way_out()?;
        run.write()
    }
}
