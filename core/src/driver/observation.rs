//! How things stand for one observer: the room, the inventory and the action list.

use std::sync::Arc;

use super::{Game, Input, Scratch};
use crate::limits::FUEL;
use crate::message::{Act, Datum, Happening, Lines, Page, StageError, Utterance, Witness};
use crate::perception::Scene;
use crate::pipeline::Seats;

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

/// The observations of recent states, since play often returns to one.
#[derive(Default)]
pub(super) struct Observed {
    /// These are held, so that no others can come to have their address.
    seats: Option<Arc<Seats>>,
    /// Each page, with all that it was made from if that is known. The last takes the long ones.
    pages: Vec<(Option<Source>, Page)>,
}

/// A state's fingerprint, a seat, and what was wanted.
type Source = (u64, usize, Wanted);

impl Observed {
    const KEPT: usize = 64;
    /// Keeping many pages that are longer than this would take more memory than it is worth.
    const SHORT: usize = 16 << 10;

    fn place(source: Source) -> usize {
        (source.0 as usize).wrapping_add(source.1) % Self::KEPT
    }

    fn find(&mut self, seats: &Arc<Seats>, source: Source) -> Option<usize> {
        if !self.seats.as_ref().is_some_and(|own| Arc::ptr_eq(own, seats)) {
            self.seats = Some(seats.clone());
            self.pages.resize_with(Self::KEPT + 1, Default::default);
            self.pages.iter_mut().for_each(|page| page.0 = None);
        }
        [Self::place(source), Self::KEPT].into_iter().find(|&at| self.pages[at].0 == Some(source))
    }

    fn keep(&mut self, page: &Page, source: Option<Source>) -> usize {
        let is_short = page.texts.buffer.len() + page.commands.buffer.len() <= Self::SHORT;
        let place = source.filter(|_| is_short).map_or(Self::KEPT, Self::place);
        let (own_source, own) = &mut self.pages[place];
        *own_source = source;
        own.texts.clone_from(&page.texts);
        own.commands.clone_from(&page.commands);
        place
    }
}

impl Game {
    /// Describes how things stand for a seat. It may replace the text in `scratch`.
    pub fn observe<'s>(
        &mut self,
        seat: usize,
        wanted: Wanted,
        scratch: &'s mut Scratch,
    ) -> Result<Observation<'s>, StageError> {
        let source = (self.state.fingerprint(), seat, wanted);
        let place = match scratch.observed.find(&self.seats, source) {
            Some(place) => place,
            None => {
                self.describe(seat, wanted, scratch)?;
                let source = (!self.state.was_restless()).then_some(source);
                let place = scratch.observed.keep(&scratch.pages[seat], source);
                scratch.pages[seat].clear();
                place
            }
        };
        let page = &scratch.observed.pages[place].1;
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
        let observer = run.player;
        let scene = Scene {
            world: run.world,
            state: run.state,
            viewer: Some(&run.seats[seat]),
            said: Utterance::silence(),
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
