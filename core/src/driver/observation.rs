//! How things stand for one observer: the room, the inventory and the action list.

use std::sync::Arc;

use super::{Game, Input, Scratch};
use crate::ids::ThingId;
use crate::limits::FUEL;
use crate::message::{Act, Datum, Happening, Lines, Page, StageError, Utterance, Witness};
use crate::perception::Scene;
use crate::pipeline::Seats;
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
    source: Option<(Revision, usize, Wanted, Arc<Seats>)>,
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
        // Filters can take suggestions out of the list, so it is read from the finished account.
        let described = self.clone().describe(seat, Wanted::ACTIONS, scratch);
        let account = &scratch.account;
        let act = |suggestion: &crate::message::Suggestion| {
            let thing = |figure: u32| account.figures[figure as usize].thing;
            let things = suggestion.figures.map(|figure| figure.map(thing).unwrap_or_default());
            Act { action: suggestion.action, things }
        };
        described.iter().flat_map(|()| &account.suggestions).map(act).collect()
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
        let scene = Scene {
            world: run.world,
            state: run.state,
            viewer: Some(&run.seats[seat]),
            said: &said,
            fuel,
        };
        let witness = [Witness::new(seat, scene.perception(observer).senses)];
        if wanted.look {
            events.tell(witness, Happening::Surroundings, []);
        }
        events.tell(witness, Happening::Section, []);
        if wanted.inventory {
            events.tell(witness, Happening::Contents, [Datum::Thing(observer)]);
        }
        if wanted.actions {
            run.seats[seat].pipeline.core.offer(scene, observer, events, buffers);
            events.tell(witness, Happening::Possibilities, []);
        }
        if fuel.is_spent() {
            return Err(format!("the action list needs more than {FUEL} units of fuel").into());
        }
        run.way_out()?;
        run.write()
    }
}
