//! A game in progress, and the caller's side of a step.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::line::Run;
use super::observed::Observed;
use super::{Host, Terms, Tracer};
use crate::ids::{MessageId, RuleId, Span, ThingId};
use crate::message::{
    Account, Act, Command, Events, Outcome, Page, Phrases, Readings, Request, StageError,
};
use crate::pipeline::{Pipeline, Seat, Seats};
use crate::rules::Fuel;
use crate::source::{Error, Fault, composed};
use crate::stage::{Buffers, Slot};
use crate::state::{Job, State, flag};
use crate::world::{World, builtin};

/// A world, its state and its observers. Cloning it forks the game.
#[derive(Clone)]
pub struct Game {
    pub(super) world: Arc<World>,
    pub(super) seats: Arc<Seats>,
    pub(super) state: State,
}

/// Buffers that belong to the caller and are reused. They also hold the latest text.
#[derive(Default)]
pub struct Scratch {
    pub(super) readings: Readings,
    pub(super) commands: Vec<Command>,
    pub(super) events: Events,
    pub(super) requests: Vec<Request>,
    pub(super) account: Account,
    pub(super) phrases: Vec<Phrases>,
    pub(super) pages: Vec<Page>,
    pub(super) told: super::told::Told,
    pub(super) buffers: Buffers,
    pub(super) fuel: Fuel,
    pub(super) observed: Observed,
    /// What the actor perceives, and the verb senses that those things offer.
    pub(super) things: Vec<ThingId>,
    pub(super) offered: Vec<crate::Sense>,
    /// What is left of the line. The last job is next.
    pub(super) jobs: Vec<Job>,
    /// The held-up job that the clause at hand may be answering.
    pub(super) resuming: Option<Job>,
    /// What the filters have done that the tracer has not yet been shown.
    pub(super) changes: Vec<super::Change>,
}

impl Scratch {
    /// Makes room to keep the recent observations of several games that take turns with it.
    #[inline]
    pub fn share_among(&mut self, games: usize) {
        self.observed.make_room(games);
    }

    /// What the observer in `seat` read in the latest step.
    pub fn text(&self, seat: usize) -> &str {
        self.pages.get(seat).map_or("", |page| page.texts.get(0))
    }

    /// The same text before it was laid out, with its names and lists marked.
    ///
    /// # Panics
    /// If the latest step had no such seat.
    pub fn phrases(&self, seat: usize) -> &Phrases {
        &self.phrases[seat]
    }

    /// The seats that were told anything in the latest step, in order.
    pub fn told(&self) -> &[usize] {
        self.told.all()
    }
}

/// A line, with all that can come with it.
#[derive(Default)]
pub struct Input<'a> {
    /// What was typed.
    pub line: &'a str,
    /// Who typed it. Seat 0 is the first player's.
    pub seat: usize,
    /// The id of the command, and the means to abort it.
    pub ticket: Option<&'a Ticket>,
    /// Where saves and transcripts go. Without one, the game touches no file.
    pub host: Option<&'a mut dyn Host>,
    /// Is shown what each stage made of the line.
    pub tracer: Option<&'a mut Tracer<'a>>,
    /// The seat whose way out the tracer is shown, if not that of the one who typed.
    pub traced: Option<usize>,
    /// What the line may do.
    pub terms: Terms,
}

/// The id of a command, which any thread can use to abort it until the game core has it.
#[derive(Clone, Debug)]
pub struct Ticket {
    id: u64,
    progress: Arc<AtomicU8>,
}

impl Ticket {
    const ABORTED: u8 = 1;
    const TAKEN: u8 = 2;

    /// The id of the command.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Drops whatever of the line has not reached the core. Tells whether that was all of it.
    pub fn abort(&self) -> bool {
        self.progress.fetch_or(Self::ABORTED, Ordering::AcqRel) & Self::TAKEN == 0
    }

    /// Hands a clause to the core, unless it has been aborted.
    pub(super) fn take(&self) -> bool {
        let unless_aborted = |progress| (progress & Self::ABORTED == 0).then_some(Self::TAKEN);
        self.progress.fetch_update(Ordering::AcqRel, Ordering::Acquire, unless_aborted).is_ok()
    }
}

/// What became of a line: of the last command attempted, if it held several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The id of the command.
    pub id: u64,
    /// What became of it.
    pub outcome: Outcome,
    /// What it was taken to mean, if it got as far as the rules.
    pub act: Option<Act>,
    /// Where it stopped, unless it was done.
    pub stage: Option<Slot>,
    /// Whether the player asked to leave.
    pub quit: bool,
    pub(super) reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Message(MessageId),
    Rule(RuleId),
}

impl Report {
    /// Why it stopped, as a stable id: that of a rule, or of one of the framework's messages.
    pub fn reason<'a>(&self, world: &'a World) -> Option<&'a str> {
        self.reason.map(|reason| match reason {
            Reason::Message(message) => world.messages.name(message),
            Reason::Rule(rule) => world.rules.name(rule),
        })
    }
}

impl Game {
    /// A game of the pipeline's world, with the world's player in seat 0.
    pub fn new(pipeline: &Arc<Pipeline>, seed: u64) -> Self {
        let world = pipeline.world.clone();
        let mut seats = Seats::default();
        seats.set(Seat { number: 0, actor: world.player, pipeline: pipeline.clone() });
        let mut game = Self { world, seats: seats.into(), state: State::default() };
        game.reset(seed);
        game
    }

    /// Returns to the start, and keeps the seats.
    pub fn reset(&mut self, seed: u64) {
        self.world.begin(&mut self.state, seed);
    }

    /// The character with this id.
    pub fn character(&self, id: &str) -> Result<ThingId, Error> {
        let state = &self.state;
        let playable =
            |&thing: &ThingId| state.thing(thing).is(flag::ANIMATE) || thing == self.world.player;
        let found = self.world.things.id(&composed(id)).filter(playable);
        found.ok_or_else(|| {
            let declared = self.world.things.iter().map(|pair| pair.0).filter(playable);
            let known = declared.map(|thing| self.world.things.name(thing));
            Fault::unknown(Span::default(), "character", id, known).report(&self.world.sources)
        })
    }

    /// Gives a seat to a character and a pipeline. One past the last adds an observer.
    pub fn set_seat(
        &mut self,
        index: usize,
        actor: ThingId,
        pipeline: &Arc<Pipeline>,
    ) -> Result<(), Error> {
        if !Arc::ptr_eq(&pipeline.world, &self.world) {
            return Err(Error::new("the pipeline was built for another world"));
        }
        if index > self.seats.len() || !self.state.has(actor) {
            return Err(Error::new("there is no such seat or character"));
        }
        Arc::make_mut(&mut self.seats).set(Seat {
            number: index,
            actor,
            pipeline: pipeline.clone(),
        });
        Ok(())
    }

    /// Adds an observer, and gives their seat.
    pub fn watch(&mut self, actor: ThingId, pipeline: &Arc<Pipeline>) -> Result<usize, Error> {
        self.set_seat(self.seats.len(), actor, pipeline).map(|()| self.seats.len() - 1)
    }

    /// Tells each observer how the game opens.
    pub fn open(&mut self, scratch: &mut Scratch) -> Result<Report, StageError> {
        self.open_with(Input::default(), scratch)
    }

    /// The same, with a tracer.
    pub fn open_with(
        &mut self,
        input: Input<'_>,
        scratch: &mut Scratch,
    ) -> Result<Report, StageError> {
        self.run(input, 0, scratch).opening()
    }

    /// Plays one line for the first player. The reply is in `scratch`.
    pub fn step(&mut self, line: &str, scratch: &mut Scratch) -> Result<Report, StageError> {
        self.play(Input { line, ..Input::default() }, scratch)
    }

    /// Plays one line. What each observer reads is in `scratch`.
    ///
    /// # Panics
    /// If the input names a seat that does not exist.
    pub fn play(&mut self, input: Input<'_>, scratch: &mut Scratch) -> Result<Report, StageError> {
        let (line, id) = (input.line, input.ticket.map_or_else(|| self.next_id(), Ticket::id));
        self.run(input, id, scratch).line(line)
    }

    /// Hands out the id of the next command, for [`Input::ticket`].
    pub fn ticket(&mut self) -> Ticket {
        Ticket { id: self.next_id(), progress: Arc::default() }
    }

    /// Drops the question that is open for a seat, if there is one, and says so in `scratch`.
    pub fn drop_question(
        &mut self,
        seat: usize,
        scratch: &mut Scratch,
    ) -> Result<bool, StageError> {
        let pending = &mut self.state.conversation_mut(self.seats[seat].actor).pending;
        if pending
            .take_if(|pending| pending.asked.is_some() || pending.suggestion.is_some())
            .is_none()
        {
            return Ok(false);
        }
        let mut run =
            self.run(Input { seat, ..Input::default() }, self.state.commands_issued, scratch);
        run.notify(crate::message::Notice::Aborted, &[]);
        run.way_out()?;
        run.write().map(|()| true)
    }

    /// The world.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The observers.
    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// The state.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The state, to be changed through its mutators or replaced by a loaded one.
    pub fn state_mut(&mut self) -> &mut State {
        &mut self.state
    }

    /// The score.
    pub fn score(&self) -> i32 {
        self.state.variable(&self.world, builtin::SCORE)
    }

    /// Whether the game has been won.
    pub fn won(&self) -> bool {
        matches!(self.state.ending(), 1.. | builtin::WON_AND_LOST)
    }

    /// Whether the game has been lost.
    pub fn lost(&self) -> bool {
        self.state.ending() < 0
    }

    fn next_id(&mut self) -> u64 {
        self.state.commands_issued = self.state.commands_issued.wrapping_add(1);
        self.state.commands_issued
    }

    pub(super) fn run<'a, 'i>(
        &'a mut self,
        input: Input<'i>,
        id: u64,
        scratch: &'a mut Scratch,
    ) -> Run<'a, 'i> {
        for seat in scratch.told.drain() {
            scratch.phrases[seat].clear();
            scratch.pages[seat].clear();
        }
        scratch.phrases.resize_with(self.seats.len(), Phrases::default);
        scratch.pages.resize_with(self.seats.len(), Page::default);
        scratch.events.clear();
        scratch.events.addressees.clear();
        scratch.changes.clear();
        scratch.fuel = Fuel::default();
        let Input { seat, ticket, host, tracer, traced, terms, .. } = input;
        let (world, seats, state) = (&*self.world, &*self.seats, &mut self.state);
        let report = Report { id, ..Report::default() };
        Run {
            world,
            seats,
            state,
            scratch,
            seat,
            player: seats[seat].actor,
            id,
            ticket,
            host,
            tracer,
            traced: traced.unwrap_or(seat),
            terms,
            held: None,
            continues: false,
            corrections: 0,
            turn_open: false,
            report,
        }
    }
}
