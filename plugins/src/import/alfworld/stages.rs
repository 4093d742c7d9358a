//! The stages that make a game answer exactly as the reference does.

use std::borrow::Cow;
use std::sync::Arc;

use wordglass_core::engine::{RuleEngine, Turn};
use wordglass_core::message::{
    Account, Arg, Command, Datum, Events, Figure, Halt, Happening, Layout, Mark, Notice, Phrases,
    Readings, StageError, Stop, Suggestion, Verdict,
};
use wordglass_core::pipeline::{Law, Workshop};
use wordglass_core::stage::{
    Analyser, Buffers, GameCore, LexicalView, ObjectView, Objectifier, Outbound, Speakers,
};
use wordglass_core::world::builtin::{ENDING, SCORE};
use wordglass_core::{Error, Scene, Span, ThingId};

use super::{FORMAT, Loaded};
use crate::import::literal::{self, Phrasebook, WholeLine, reword, stages};

/// The reference's reply to all that it does not do.
const REFUSAL: &str = "Nothing happens.";

/// It is every one of these stages.
struct Exact {
    loaded: Arc<Loaded>,
    phrasebook: Phrasebook,
}

stages! {
    /// For ALFWorld games: takes the whole line, just as it was typed.
    "alfworld-line" => Line: Objectifier = whole_line, breaks [Law::OneGame];
    /// For ALFWorld games: understands only the very commands of the game's grammar.
    "alfworld-commands" => Commands: Analyser = Exact::new, breaks [Law::NoLeak];
    /// For ALFWorld games: runs the rules, lists what is out of sight too, and plays on after a win.
    "alfworld-rules" => Rules: GameCore = Exact::new, breaks [Law::NoLeak];
    /// For ALFWorld games: tells what the game's grammar says, or else "Nothing happens."
    "alfworld-feedback" => Feedback: ObjectView = Exact::new, breaks [Law::NoLeak];
    /// For ALFWorld games: words the action list as the game's grammar does, and sorts it.
    "alfworld-words" => Words: LexicalView = Exact::new, breaks [];
}

fn whole_line(name: &str, workshop: &Workshop<'_>) -> Result<WholeLine, Error> {
    Exact::new(name, workshop).map(|_| WholeLine)
}

impl Exact {
    fn new(name: &str, workshop: &Workshop<'_>) -> Result<Self, Error> {
        let loaded = workshop.world.annex.clone().and_then(|annex| annex.downcast::<Loaded>().ok());
        let loaded =
            loaded.ok_or_else(|| Error::new(format!("`{name}` needs an ALFWorld game")))?;
        let commands = loaded.game.scripts.iter().map(|script| &script.command[..]);
        let commands = loaded.actions.iter().copied().zip(commands);
        Ok(Self { phrasebook: Phrasebook::new(commands, loaded.narrator.names.clone()), loaded })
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
        let mut best = None;
        self.phrasebook.hear(scene, actor, readings, &self.loaded.nameable, |act| {
            // Actions can share a command. The one that gets past the most checks is meant.
            let passed = literal::first_gate(&scene, actor, act).unwrap_or(usize::MAX);
            best = best.filter(|old: &(usize, _)| old.0 >= passed).or(Some((passed, act)));
        })?;
        let (_, act) = best.ok_or_else(|| Stop::not_understood(Notice::NothingHappens))?;
        commands.push(literal::command(actor, act, readings));
        Ok(())
    }
}

impl GameCore for Exact {
    fn open(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        RuleEngine::default().open(turn)
    }

    /// The game is won for as long as its goal holds, and the score says whether it does.
    fn execute(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        buffers: &mut Buffers,
    ) -> Result<Verdict, Halt> {
        turn.set_variable(ENDING, 0);
        let verdict = RuleEngine::default().execute(turn, commands, buffers);
        turn.set_variable(ENDING, turn.state.variable(turn.world, SCORE));
        verdict
    }

    fn pass_time(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        RuleEngine::default().pass_time(turn)
    }

    fn offer(&self, scene: Scene<'_>, actor: ThingId, events: &mut Events, buffers: &mut Buffers) {
        RuleEngine::default().offer_among(scene, actor, &self.loaded.nameable, events, buffers);
    }
}

impl ObjectView for Exact {
    fn view(
        &self,
        context: Outbound<'_>,
        events: &Events,
        account: &mut Account,
        _: &mut Buffers,
    ) -> Result<(), StageError> {
        let (loaded, scene, [look, inventory]) =
            (&*self.loaded, &context.scene, &self.loaded.game.previews);
        for (event, data, _) in events.noticed_by(context.seat()) {
            let (start, mut layout) = (account.quotes.len(), Layout::Sentence);
            match (event.happening, data) {
                (Happening::Told(message, _), _) if message == Notice::Won.into() => continue,
                (Happening::Told(message, _), [Datum::Words(words)])
                    if message == Notice::Verbatim.into() =>
                {
                    account.quotes.push_str(&events.quotes[words.range()]);
                }
                // The reference has no words for these, such as a limit that was passed.
                (Happening::Told(message, Layout::Notice), _) => {
                    account.quotes.push_str(scene.world.messages.name(message));
                    layout = Layout::Notice;
                }
                // The opening has its own description.
                (Happening::Surroundings | Happening::Glance, _) if start > 0 => continue,
                (Happening::Surroundings | Happening::Glance, _) => {
                    loaded.tell(scene, look, [], &mut account.quotes);
                }
                (Happening::Contents, _) => loaded.tell(scene, inventory, [], &mut account.quotes),
                (Happening::Section, _) => layout = Layout::Section,
                (Happening::Possibilities, _) => suggest(events, account),
                _ => account.quotes.push_str(REFUSAL),
            }
            let words = Arg::Words(Span::new(start, account.quotes.len()));
            account.push(Notice::Verbatim, layout, &[words]);
        }
        Ok(())
    }
}

fn suggest(events: &Events, account: &mut Account) {
    for act in &events.acts {
        let figure = |thing: ThingId| {
            account.figures.extend(thing.exists().then(|| Figure { thing, ..Figure::default() }));
            thing.exists().then(|| account.figures.len() as u32 - 1)
        };
        let figures = act.things.map(figure);
        account.suggestions.push(Suggestion { action: act.action, figures });
    }
}

impl LexicalView for Exact {
    fn word(
        &self,
        account: &Account,
        phrases: &mut Phrases,
        buffers: &mut Buffers,
    ) -> Result<(), StageError> {
        let prose = account.prose.as_ref();
        for percept in &account.percepts {
            let words = match account.args[percept.args.range()] {
                [Arg::Words(words)] => &account.quotes[words.range()],
                _ => "",
            };
            if !words.is_empty() || percept.layout == Layout::Section {
                phrases.mark(Mark::Start(percept.layout));
                phrases
                    .text
                    .push_str(&prose.map_or(Cow::from(words), |by| reword(words, by).into()));
            }
        }
        self.phrasebook.list(account, &mut phrases.commands, buffers);
        Ok(())
    }
}
