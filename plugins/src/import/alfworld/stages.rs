//! The stages that make a game answer exactly as the reference does.

use std::borrow::Cow;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::engine::{RuleEngine, Turn};
use wordglass_core::message::{
    Account, Arg, Argument, Clause, Command, Datum, Events, Figure, Halt, Happening, Layout, Mark,
    Notice, Phrases, Reading, Readings, StageError, Stop, Suggestion, Verdict,
};
use wordglass_core::pipeline::{Law, StageSpec, Workshop};
use wordglass_core::rules::Frame;
use wordglass_core::stage::{
    Analyser, Buffers, GameCore, LexicalView, ObjectView, Objectifier, Outbound, Speakers,
};
use wordglass_core::world::builtin::{ENDING, SCORE};
use wordglass_core::{Error, Id, Scene, Span, ThingId, register};

use super::phrasebook::{Phrasebook, reword};
use super::{FORMAT, Loaded};

/// The reference's reply to all that it does not do.
const REFUSAL: &str = "Nothing happens.";

/// It is every one of these stages.
struct Exact {
    loaded: Arc<Loaded>,
    phrasebook: Phrasebook,
}

macro_rules! stages {
    ($($(#[$doc:meta])* $name:literal => $spec:ident: $slot:ident, breaks $laws:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
        struct $spec {}

        register!($name => $spec);

        impl StageSpec for $spec {
            type Stage = dyn $slot;
            const BREAKS: &[Law] = &$laws;
            const FORMAT: Option<&str> = Some(FORMAT);

            fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
                Ok(Box::new(Exact::new($name, workshop)?))
            }
        }
    )*};
}

stages! {
    /// For ALFWorld games: takes the whole line, just as it was typed.
    "alfworld-line" => Line: Objectifier, breaks [Law::OneGame];
    /// For ALFWorld games: understands only the very commands of the game's grammar.
    "alfworld-commands" => Commands: Analyser, breaks [Law::NoLeak];
    /// For ALFWorld games: runs the rules, lists what is out of sight too, and plays on after a win.
    "alfworld-rules" => Rules: GameCore, breaks [Law::NoLeak];
    /// For ALFWorld games: tells what the game's grammar says, or else "Nothing happens."
    "alfworld-feedback" => Feedback: ObjectView, breaks [Law::NoLeak];
    /// For ALFWorld games: words the action list as the game's grammar does, and sorts it.
    "alfworld-words" => Words: LexicalView, breaks [];
}

impl Exact {
    fn new(name: &str, workshop: &Workshop<'_>) -> Result<Self, Error> {
        let loaded = workshop.world.annex.clone().and_then(|annex| annex.downcast::<Loaded>().ok());
        let loaded =
            loaded.ok_or_else(|| Error::new(format!("`{name}` needs an ALFWorld game")))?;
        Ok(Self { phrasebook: Phrasebook::new(&loaded), loaded })
    }
}

impl Objectifier for Exact {
    fn read(
        &self,
        clause: Clause<'_>,
        readings: &mut Readings,
        _: &mut Buffers,
    ) -> Result<(), Halt> {
        let mut reading = Reading { end: clause.span.end, ..Reading::default() };
        reading.verb.span = clause.span;
        readings.list.push(reading);
        Ok(())
    }

    fn is_literal(&self) -> bool {
        true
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
        // A line must be worded as the action list is, so the filters are asked how that would be.
        let mut account = Account::default();
        let filters = scene.viewer.iter().flat_map(|seat| seat.pipeline.cultural.iter().rev());
        for stage in filters.filter(|stage| stage.applies(&scene, actor)) {
            stage.filter.outbound(Outbound { scene, observer: actor }, &mut account)?;
        }
        let (phrasebook, mut best) = (self.phrasebook.reworded(account.prose.as_ref()), None);
        // Python's `strip` also takes the four separators of ASCII.
        let is_space = |c: char| c.is_whitespace() || ('\x1c'..='\x1f').contains(&c);
        let line = readings.said.text.trim_matches(is_space);
        phrasebook.read(line, &self.loaded.nameable, &mut |act| {
            let mut frame = Frame::new(&scene, actor).typed(actor, act.action);
            (0..).zip(act.things).for_each(|(slot, thing)| *frame.role(slot) = thing.value());
            // Actions can share a command. The one that gets past the most checks is meant.
            let gates = &scene.world.actions[act.action].gates;
            let stop = gates.iter().position(|gate| gate.guard.holds(&scene, &mut frame));
            let passed = stop.unwrap_or(usize::MAX);
            best = best.filter(|old: &(usize, _)| old.0 >= passed).or(Some((passed, act)));
        });
        let (_, act) = best.ok_or_else(|| Stop::not_understood(Notice::NothingHappens))?;
        let whole = Span::new(0, readings.said.text.len());
        commands.push(Command {
            action: act.action,
            original: act.action,
            actor,
            addressee: actor,
            args: act.things.map(Argument::Thing),
            verb: whole,
            cost: 0,
            tentative: false,
            resumed: false,
            end: whole.end,
            lends_verb: false,
        });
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

/// The commands of an action list, before they are sorted.
#[derive(Default)]
struct Unsorted {
    text: String,
    commands: Vec<Span>,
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
        let (Unsorted { text, commands }, phrasebook) =
            (buffers.get(0), self.phrasebook.reworded(prose));
        text.clear();
        commands.clear();
        for Suggestion { action, figures } in &account.suggestions {
            let thing = |figure: u32| account.figures[figure as usize].thing;
            let (start, things) = (text.len(), figures.map(|it| it.map(thing).unwrap_or_default()));
            phrasebook.write(action.index(), things, text);
            commands.push(Span::new(start, text.len()));
        }
        commands.sort_unstable_by_key(|command| &text[command.range()]);
        commands.dedup_by_key(|command| &text[command.range()]);
        for command in commands {
            phrases.commands.buffer.push_str(&text[command.range()]);
            phrases.commands.finish();
        }
        Ok(())
    }
}
