//! The commands of a game's grammar. The same pieces write them and read them.

use std::borrow::Cow;

use wordglass_core::language::words_of;
use wordglass_core::limits::ROLES;
use wordglass_core::message::{Act, Rewording};
use wordglass_core::{ActionId, Id, ThingId};

use super::Loaded;
use super::grammar::Piece;

#[derive(Clone)]
pub struct Phrasebook {
    /// For each action of the world. One that the grammar lacks has no pieces.
    commands: Vec<Vec<Piece>>,
    /// For each thing.
    names: Vec<String>,
}

impl Phrasebook {
    pub(super) fn new(loaded: &Loaded) -> Self {
        let mut commands = Vec::new();
        for (action, script) in loaded.actions.iter().zip(&loaded.game.scripts) {
            commands.resize(commands.len().max(action.index() + 1), Vec::new());
            commands[action.index()].clone_from(&script.command);
        }
        Self { commands, names: loaded.narrator.names.clone() }
    }

    /// As it is once a filter has changed the words of the game.
    pub fn reworded(&self, prose: Option<&Rewording>) -> Cow<'_, Self> {
        let Some(by) = prose else { return Cow::Borrowed(self) };
        let names = self.names.iter().map(|name| reword(name, by)).collect();
        Cow::Owned(Self { commands: self.commands.clone(), names })
    }

    pub fn write(&self, action: usize, things: [ThingId; ROLES], out: &mut String) {
        out.extend(self.commands[action].iter().map(|piece| match piece {
            Piece::Words(words) => words.as_str(),
            Piece::Role(slot) => &self.names[things[*slot].index()],
        }));
    }

    /// Visits each act, with roles filled from `things`, that would be written as `line`.
    pub fn read(&self, line: &str, things: &[ThingId], visit: &mut impl FnMut(Act)) {
        for (index, pieces) in self.commands.iter().enumerate().filter(|it| !it.1.is_empty()) {
            let act = Act { action: ActionId::at(index), things: Default::default() };
            self.follow(pieces, line, things, act, visit);
        }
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

pub fn reword(text: &str, Rewording { by, key }: &Rewording) -> String {
    let mut out = String::new();
    for (piece, is_word) in words_of(text) {
        if is_word { by.reword(piece, *key, &mut out) } else { out.push_str(piece) }
    }
    out
}
