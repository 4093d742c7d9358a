//! The standard game core. For each clause it:
//!
//! 1. resolves the nouns of every candidate command against what the actor perceives;
//! 2. takes the command that fits best, and asks or stops if it is still in doubt;
//! 3. performs the action once for each thing: gates, carry-out, reactions;
//! 4. settles who notices each event, as it happens.

mod answer;
mod choose;
mod matcher;
mod offer;
mod offerers;
mod perform;
mod resolve;
mod select;
mod shapes;
mod witness;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use choose::choose;
pub use matcher::Matcher;
use perform::Performer;
use resolve::{Problem, Resolution, Work};

use crate::ids::{Property, ThingId};
use crate::message::{
    Argument, Asked, Command, Datum, Events, Halt, Happening, Layout, Notice, Outcome, Request,
    StageError, Stop, Utterance, Verdict, Witness,
};
use crate::perception::Scene;
use crate::pipeline::{Seats, StageSpec, Workshop};
use crate::rules::{Frame, Fuel};
use crate::source::Error;
use crate::stage::{Buffers, GameCore};
use crate::state::{Cell, State, Value, flag};
use crate::world::{Takes, World, builtin};

/// A game that is being changed.
pub struct Turn<'a> {
    /// What never changes.
    pub world: &'a World,
    /// What does.
    pub state: &'a mut State,
    /// The observers.
    pub seats: &'a Seats,
    /// The number of the seat that typed the line.
    pub seat: usize,
    /// The words of the command.
    pub said: &'a Utterance,
    /// The work left.
    pub fuel: &'a Fuel,
    /// What has happened.
    pub events: &'a mut Events,
    /// What is asked of the driver.
    pub requests: &'a mut Vec<Request>,
    /// Who typed the line.
    pub issuer: ThingId,
    /// Whether an earlier clause of this line was carried out.
    pub continues: bool,
}

impl Turn<'_> {
    /// The game as it stands.
    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            world: self.world,
            state: self.state,
            viewer: Some(&self.seats[self.seat]),
            said: self.said,
            fuel: self.fuel,
        }
    }

    /// Adds an event that only `observer` notices, if anyone plays or watches them.
    pub fn tell(
        &mut self,
        observer: ThingId,
        happening: Happening,
        data: impl IntoIterator<Item = Datum>,
    ) {
        self.tell_as(observer, observer, happening, data);
    }

    /// The same, with things named as the senses of `source` make them out.
    fn tell_as(
        &mut self,
        source: ThingId,
        observer: ThingId,
        happening: Happening,
        data: impl IntoIterator<Item = Datum>,
    ) {
        let Self { world, state, said, fuel, .. } = self;
        let witnesses = self.seats.of(observer).map(|seat| {
            let scene = Scene { world, state, viewer: Some(seat), said, fuel };
            Witness::new(seat.number, scene.perception(source).senses)
        });
        self.events.tell(witnesses, happening, data);
    }

    /// Sets a variable.
    pub fn set_variable(&mut self, variable: Property, value: Value) {
        self.state.set(self.world, Cell::variable(variable), value);
    }

    fn is_over(&self) -> bool {
        self.state.ending() != 0
    }
}

/// Resolves nouns, asks when in doubt, and runs the world's rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct RuleEngine {}

crate::register!("rules" => RuleEngine);

impl RuleEngine {
    /// Like [`GameCore::offer`], with `things` in place of what the actor perceives, and even if
    /// the game is over.
    pub fn offer_among(
        &self,
        scene: Scene<'_>,
        actor: ThingId,
        things: &[ThingId],
        events: &mut Events,
        buffers: &mut Buffers,
    ) {
        offer::list(scene, actor, Some(things), &mut events.acts, buffers.get(scene.world.serial));
    }
}

impl StageSpec for RuleEngine {
    type Stage = dyn GameCore;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl GameCore for RuleEngine {
    fn open(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        let (world, seats) = (turn.world, turn.seats);
        let is_first = |seat: &&crate::pipeline::Seat| {
            seats.of(seat.actor).all(|other| other.number >= seat.number)
        };
        let observers: Vec<ThingId> =
            seats.iter().filter(is_first).map(|seat| seat.actor).collect();
        for &observer in &observers {
            for &(text, layout) in &world.preface {
                let mut frame = Frame::new(&turn.scene(), observer);
                witness::say(turn, &world.texts[text], &mut frame, layout, None);
            }
        }
        let frame = Frame::new(&turn.scene(), turn.issuer);
        Performer::new(turn).apply_all(&world.opening, frame);
        observers.into_iter().for_each(|observer| turn.tell(observer, Happening::Surroundings, []));
        Ok(())
    }

    fn execute(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<Verdict, Halt> {
        let work = buffers.get::<Work>(0);
        let (index, resolution) = choose(turn.scene(), turn.issuer, turn.continues, commands, work);
        let command = &commands[index];
        let action = &turn.world.actions[command.action];
        if turn.is_over() && !action.meta {
            return Err(Stop::refused(Notice::GameOver).into());
        }
        let verdict = Verdict { command: index, ..Verdict::default() };
        match &resolution.problem {
            None => Ok(carry_out(turn, command, &resolution, work, verdict)),
            // Someone who will not obey does not stop to ask which.
            Some(_)
                if command.actor != turn.issuer
                    && !command.tentative
                    && refuses_outright(turn, command) =>
            {
                Ok(carry_out(turn, command, &Resolution::default(), work, verdict))
            }
            Some(Problem::Stop(stop)) => Err(stop.clone().into()),
            Some(Problem::Doubt { slot, role, item, options }) => {
                let options = work.picked[options.range()].to_vec();
                let (happening, things) = if options.is_empty() {
                    let filled = resolution
                        .things
                        .map(|span| work.picked[span.range()].first().copied().unwrap_or_default());
                    (Happening::What(command.action, *slot), filled.to_vec())
                } else {
                    (Happening::Which(command.action, *slot), options.clone())
                };
                let data = std::iter::once(command.actor).chain(things).map(Datum::Thing);
                turn.tell_as(command.actor, turn.issuer, happening, data);
                let asked = Some(Asked { role: *role, item: *item, options });
                Ok(Verdict { outcome: Outcome::Question, asked, ..verdict })
            }
        }
    }

    fn miss(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<(), StageError> {
        let (index, _) =
            choose(turn.scene(), turn.issuer, turn.continues, commands, buffers.get(0));
        let (command, world) = (&commands[index], turn.world);
        let frame = Frame::new(&turn.scene(), command.actor).typed(turn.issuer, command.action);
        Performer::new(turn).apply_all(&world.actions[command.action].after_refused, frame);
        Ok(())
    }

    fn pass_time(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        let world = turn.world;
        turn.set_variable(
            builtin::TURNS,
            turn.state.variable(world, builtin::TURNS).saturating_add(1),
        );
        let frame = Frame::new(&turn.scene(), turn.issuer);
        Performer::new(turn).apply_all(&world.every_turn, frame);
        Ok(())
    }

    fn understand(
        &self,
        scene: Scene<'_>,
        issuer: ThingId,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<(), Halt> {
        match choose(scene, issuer, false, commands, buffers.get(0)).1.problem {
            Some(Problem::Stop(stop)) => Err(stop.into()),
            _ => Ok(()),
        }
    }

    fn offer(&self, scene: Scene<'_>, actor: ThingId, events: &mut Events, buffers: &mut Buffers) {
        if scene.state.ending() == 0 {
            offer::list(scene, actor, None, &mut events.acts, buffers.get(scene.world.serial));
        }
    }
}

fn refuses_outright(turn: &Turn<'_>, command: &Command) -> bool {
    let (scene, action) = (turn.scene(), &turn.world.actions[command.action]);
    let mut frame = Frame::new(&scene, command.actor).typed(turn.issuer, command.action);
    action.gates[..action.outright].iter().any(|gate| gate.guard.holds(&scene, &mut frame))
}

fn carry_out(
    turn: &mut Turn<'_>,
    command: &Command,
    resolution: &Resolution,
    work: &Work,
    verdict: Verdict,
) -> Verdict {
    let action = &turn.world.actions[command.action];
    let picked = |slot: usize| &work.picked[resolution.things[slot].range()];
    let slots = 0..action.roles.len();
    remember(
        turn,
        slots
            .clone()
            .filter(|&slot| action.offerer != Some(slot) || command.args[slot] != Argument::Missing)
            .map(picked),
    );
    let mut frame = Frame::new(&turn.scene(), command.actor).typed(turn.issuer, command.action);
    for slot in slots.clone() {
        *frame.role(slot) = match command.args[slot] {
            Argument::Phrase(phrase) if action.roles[slot].takes.is_text() => phrase.value(),
            _ => picked(slot).first().map_or(0, |thing| thing.value()),
        };
    }
    let many = slots
        .clone()
        .find(|&slot| action.roles[slot].takes == Takes::Things && picked(slot).len() > 1);
    let told = turn.events.list.len();
    let mut result = Err(None);
    for index in 0..many.map_or(1, |slot| picked(slot).len()) {
        if let Some(slot) = many {
            *frame.role(slot) = picked(slot)[index].value();
        }
        let attempt = Performer::new(turn).attempt(frame);
        result = result.or(attempt);
        if turn.is_over() || turn.fuel.is_spent() {
            break;
        }
    }
    let noticed = |event| turn.events.witness(event, turn.seat).is_some();
    if turn.requests.is_empty() && !turn.events.list[told..].iter().any(noticed) {
        let notice = match result {
            _ if command.actor == turn.issuer => Notice::NothingHappens,
            Ok(()) => Notice::OrderDone,
            Err(_) => Notice::OrderFailed,
        };
        turn.tell(
            turn.issuer,
            Happening::Told(notice.into(), Layout::Sentence),
            [Datum::Thing(command.actor)],
        );
    }
    let outcome = if result.is_ok() { Outcome::Done } else { Outcome::Refused };
    let things = std::array::from_fn(|slot| picked(slot).first().copied().unwrap_or_default());
    let act = Some(crate::message::Act { action: command.action, things });
    Verdict { outcome, act, rule: result.err().flatten(), takes_turn: !action.meta, ..verdict }
}

/// Notes what pronouns now mean. The first role ends up the most recent.
fn remember<'a>(turn: &mut Turn<'_>, roles: impl DoubleEndedIterator<Item = &'a [ThingId]>) {
    let mut fresh = 0;
    for things in roles.rev() {
        match *things {
            [] => {}
            [thing]
                if thing == turn.issuer
                    || turn.state.thing(thing).is(flag::DIRECTION | flag::ROOM) => {}
            [thing] => {
                fresh += 1;
                let talk = turn.state.conversation_mut(turn.issuer);
                talk.mention(thing);
                talk.fresh = fresh;
            }
            _ => {
                let talk = turn.state.conversation_mut(turn.issuer);
                things.clone_into(&mut talk.group);
                talk.fresh = 0;
            }
        }
    }
}
