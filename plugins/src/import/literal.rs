//! Commands that must be typed just as a game words them. The same pieces write them and read them.

use std::borrow::Cow;

use wordglass_core::language::words_of;
use wordglass_core::message::{
    Account, Act, Argument, Clause, Command, Halt, Lines, Reading, Readings, Rewording, Suggestion,
};
use wordglass_core::rules::Frame;
use wordglass_core::source::composed;
use wordglass_core::stage::{Buffers, Objectifier, Outbound};
use wordglass_core::{ActionId, Id, Scene, Span, ThingId};

/// Registers stages for the games of `FORMAT`. Each is made by a function of its name and the workshop.
macro_rules! stages {
    ($($(#[$doc:meta])* $name:literal => $spec:ident: $slot:ident = $new:path, breaks $laws:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        struct $spec {}

        wordglass_core::register!($name => $spec);

        impl wordglass_core::pipeline::StageSpec for $spec {
            type Stage = dyn $slot;
            const BREAKS: &[Law] = &$laws;
            const FORMAT: Option<&str> = Some(FORMAT);

            fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
                Ok(Box::new($new($name, workshop)?))
            }
        }
    )*};
}

pub(super) use stages;

/// The objectifier that takes the whole line, just as it was typed.
pub struct WholeLine;

impl Objectifier for WholeLine {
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

/// A piece of a command.
#[derive(Clone, PartialEq, Eq)]
pub enum Piece {
    Words(String),
    /// The name of the thing in a role.
    Role(usize),
}

#[derive(Clone)]
pub struct Phrasebook {
    /// For each action of the world. One that the game lacks has no pieces.
    commands: Vec<Vec<Piece>>,
    /// For each thing.
    names: Vec<String>,
}

/// The commands of an action list, before they are sorted.
#[derive(Default)]
struct Unsorted {
    text: String,
    commands: Vec<Span>,
}

impl Phrasebook {
    pub fn new<'a>(own: impl Iterator<Item = (ActionId, &'a [Piece])>, names: Vec<String>) -> Self {
        // Typed lines are composed, and JSON's escapes can give text that is not.
        let compose = |piece: &Piece| match piece {
            Piece::Words(words) => Piece::Words(composed(words).into()),
            role => role.clone(),
        };
        let mut commands = Vec::new();
        for (action, pieces) in own {
            commands.resize(commands.len().max(action.index() + 1), Vec::new());
            commands[action.index()] = pieces.iter().map(compose).collect();
        }
        let names = names.iter().map(|name| composed(name).into()).collect();
        Self { commands, names }
    }

    pub fn line(&self, act: Act) -> String {
        self.pieces(act).collect()
    }

    /// Writes an account's suggestions, sorted and each once.
    pub fn list(&self, account: &Account, out: &mut Lines, buffers: &mut Buffers) {
        if account.suggestions.is_empty() {
            return;
        }
        let (Unsorted { text, commands }, phrasebook) =
            (buffers.get(0), self.reworded(account.prose.as_ref()));
        text.clear();
        commands.clear();
        for &Suggestion { action, figures } in &account.suggestions {
            let thing = |figure: u32| account.figures[figure as usize].thing;
            let (start, things) = (text.len(), figures.map(|it| it.map(thing).unwrap_or_default()));
            text.extend(phrasebook.pieces(Act { action, things }));
            commands.push(Span::new(start, text.len()));
        }
        commands.sort_unstable_by_key(|command| &text[command.range()]);
        commands.dedup_by_key(|command| &text[command.range()]);
        for command in commands {
            out.buffer.push_str(&text[command.range()]);
            out.finish();
        }
    }

    /// Visits each act, with roles filled from `things`, that would be listed as the typed line.
    pub fn hear(
        &self,
        scene: Scene<'_>,
        actor: ThingId,
        readings: &Readings,
        things: &[ThingId],
        mut visit: impl FnMut(Act),
    ) -> Result<(), Halt> {
        // A line must be worded as the action list is, so the filters are asked how that would be.
        let mut account = Account::default();
        let filters = scene.viewer.iter().flat_map(|seat| seat.pipeline.cultural.iter().rev());
        for stage in filters.filter(|stage| stage.applies(&scene, actor)) {
            stage.filter.outbound(Outbound { scene, observer: actor }, &mut account)?;
        }
        let phrasebook = self.reworded(account.prose.as_ref());
        // Python's `strip` also takes the four separators of ASCII.
        let is_space = |c: char| c.is_whitespace() || ('\x1c'..='\x1f').contains(&c);
        let line = readings.said.text.trim_matches(is_space);
        for (index, pieces) in self.commands.iter().enumerate().filter(|it| !it.1.is_empty()) {
            let act = Act { action: ActionId::at(index), things: Default::default() };
            phrasebook.follow(pieces, line, things, act, &mut visit);
        }
        Ok(())
    }

    /// As it is once a filter has changed the words of the game.
    fn reworded(&self, prose: Option<&Rewording>) -> Cow<'_, Self> {
        let Some(by) = prose else { return Cow::Borrowed(self) };
        let names = self.names.iter().map(|name| reword(name, by)).collect();
        Cow::Owned(Self { commands: self.commands.clone(), names })
    }

    fn pieces(&self, act: Act) -> impl Iterator<Item = &str> {
        self.commands[act.action.index()].iter().map(move |piece| match piece {
            Piece::Words(words) => words.as_str(),
            Piece::Role(slot) => &self.names[act.things[*slot].index()],
        })
    }

    fn follow(
        &self,
        pieces: &[Piece],
        line: &str,
        things: &[ThingId],
        mut act: Act,
        visit: &mut impl FnMut(Act),
    ) {
        match pieces {
            [] if line.is_empty() => visit(act),
            [] => {}
            [Piece::Words(words), pieces @ ..] => {
                if let Some(line) = line.strip_prefix(words) {
                    self.follow(pieces, line, things, act, visit);
                }
            }
            [Piece::Role(slot), pieces @ ..] => {
                for &thing in things {
                    if let Some(line) = line.strip_prefix(&self.names[thing.index()]) {
                        act.things[*slot] = thing;
                        self.follow(pieces, line, things, act, visit);
                    }
                }
            }
        }
    }
}

/// The position of the gate that would decide an act, if any would.
pub fn first_gate(scene: &Scene<'_>, actor: ThingId, act: Act) -> Option<usize> {
    let mut frame = Frame::new(scene, actor).typed(actor, act.action);
    (0..).zip(act.things).for_each(|(slot, thing)| *frame.role(slot) = thing.value());
    scene.world.actions[act.action].gates.iter().position(|it| it.guard.holds(scene, &mut frame))
}

/// The command by which a whole line stands for an act.
pub fn command(actor: ThingId, act: Act, readings: &Readings) -> Command {
    let whole = Span::new(0, readings.said.text.len());
    Command {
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
    }
}

pub fn reword(text: &str, Rewording { by, key }: &Rewording) -> String {
    let mut out = String::new();
    for (piece, is_word) in words_of(text) {
        if is_word { by.reword(piece, *key, &mut out) } else { out.push_str(piece) }
    }
    out
}
