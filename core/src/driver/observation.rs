//! How things stand for one observer: the room, the inventory and the action list.

use super::{Game, Input, Scratch};
use crate::limits::FUEL;
use crate::message::{Act, Datum, Happening, Lines, StageError, Utterance, Witness};
use crate::perception::Scene;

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
        let page = scratch.observed.page(place);
        Ok(Observation {
            look: page.texts.get(0),
            inventory: page.texts.get(1),
            actions: &page.commands,
        })
    }

    /// The action list of a seat, as actions and things instead of words.
    pub fn acts(&mut self, seat: usize, scratch: &mut Scratch) -> Result<Vec<Act>, StageError> {
        // Filters can take suggestions out of the list, so it is read from the finished account.
        self.describe(seat, Wanted::ACTIONS, scratch)?;
        let account = &scratch.account;
        let act = |suggestion: &crate::message::Suggestion| {
            let thing = |figure: u32| account.figures[figure as usize].thing;
            let things = suggestion.figures.map(|figure| figure.map(thing).unwrap_or_default());
            Act { action: suggestion.action, things }
        };
        Ok(account.suggestions.iter().map(act).collect())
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
