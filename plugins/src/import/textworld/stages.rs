//! The stages that make a game take and list exactly the reference's commands.

use std::sync::Arc;

use wordglass_core::engine::{RuleEngine, Turn};
use wordglass_core::message::{
    Account, Act, Command, Datum, Events, Halt, Notice, Phrases, Readings, StageError, Stop,
    Verdict,
};
use wordglass_core::pipeline::{Law, StageSpec, Workshop};
use wordglass_core::stage::{Analyser, Buffers, GameCore, LexicalView, Objectifier, Speakers};
use wordglass_core::world::builtin::{ENDING, WON_AND_LOST};
use wordglass_core::{Error, Scene, ThingId};
use wordglass_views::Messages;

use super::{FORMAT, Loaded};
use crate::import::literal::{self, WholeLine, stages};

stages! {
    /// For TextWorld games: takes the whole line, just as it was typed.
    "textworld-line" => Line: Objectifier = whole_line, breaks [Law::OneGame];
    /// For TextWorld games: understands only the admissible commands, just as they are listed.
    "textworld-commands" => Commands: Analyser = Exact::new, breaks [Law::NoLeak];
    /// For TextWorld games: runs the rules, lists all that they allow, and plays on after the end.
    "textworld-rules" => Rules: GameCore = Exact::new, breaks [Law::NoLeak];
    /// For TextWorld games: like `messages`, but words the action list as the game does, and sorts it.
    "textworld-words" => Words: LexicalView = Narrator::new, breaks [];
}

fn whole_line(name: &str, workshop: &Workshop<'_>) -> Result<WholeLine, Error> {
    Exact::new(name, workshop).map(|_| WholeLine)
}

struct Exact(Arc<Loaded>);

impl Exact {
    fn new(name: &str, workshop: &Workshop<'_>) -> Result<Self, Error> {
        let loaded = workshop.world.annex.clone().and_then(|annex| annex.downcast().ok());
        loaded.map(Self).ok_or_else(|| Error::new(format!("`{name}` needs a TextWorld game")))
    }

    /// The game's own rules are the first gates of their action.
    fn is_admissible(&self, scene: &Scene<'_>, actor: ThingId, act: Act) -> bool {
        let mut commands = self.0.actions.iter().zip(&self.0.game.commands);
        let rules = commands.find(|it| *it.0 == act.action).map_or(0, |it| it.1.rules.len());
        literal::first_gate(scene, actor, act).is_some_and(|gate| gate < rules)
    }

    fn settle(&self, turn: &mut Turn<'_>) {
        let [won, lost] = self.0.endings.map(|it| turn.state.variable(turn.world, it));
        turn.set_variable(ENDING, if won + lost == 2 { WON_AND_LOST } else { won - lost });
    }
}

impl Analyser for Exact {
    fn analyse(
        &self,
        scene: Scene<'_>,
        Speakers { actor, .. }: Speakers,
        readings: &Readings,
        commands: &mut Vec<Command>,
    ) -> Result<(), Halt> {
        let (Loaded { phrasebook, nameable, .. }, mut is_worded, mut meant) =
            (&*self.0, false, None);
        phrasebook.hear(scene, actor, readings, nameable, |act| {
            is_worded = true;
            meant = meant.or_else(|| self.is_admissible(&scene, actor, act).then_some(act));
        })?;
        let stop = if is_worded { Stop::refused } else { Stop::not_understood };
        let act = meant.ok_or_else(|| stop(Notice::NothingHappens).with(Datum::Thing(actor)))?;
        commands.push(literal::command(actor, act, readings));
        Ok(())
    }
}

impl GameCore for Exact {
    fn open(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        RuleEngine::default().open(turn).map(|()| self.settle(turn))
    }

    fn execute(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<Verdict, Halt> {
        turn.set_variable(ENDING, 0);
        let verdict = RuleEngine::default().execute(turn, commands, buffers);
        self.settle(turn);
        verdict
    }

    fn pass_time(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        RuleEngine::default().pass_time(turn)
    }

    fn offer(&self, scene: Scene<'_>, actor: ThingId, events: &mut Events, buffers: &mut Buffers) {
        RuleEngine::default().offer_among(scene, actor, &self.0.nameable, events, buffers);
    }
}

struct Narrator {
    loaded: Arc<Loaded>,
    messages: Box<dyn LexicalView>,
}

impl Narrator {
    fn new(name: &str, workshop: &Workshop<'_>) -> Result<Self, Error> {
        let loaded = Exact::new(name, workshop)?.0;
        Ok(Self {
            loaded,
            messages: Messages { unlisting: true, ..Messages::default() }.build(workshop)?,
        })
    }
}

impl LexicalView for Narrator {
    fn word(
        &self,
        account: &Account,
        phrases: &mut Phrases,
        buffers: &mut Buffers,
    ) -> Result<(), StageError> {
        self.messages.word(account, phrases, buffers)?;
        self.loaded.phrasebook.list(account, &mut phrases.commands, buffers);
        Ok(())
    }
}
