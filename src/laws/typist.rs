//! Lines to type in any locale, made from what a player is shown and from their language's patterns.

use std::sync::Arc;

use wordglass_core::driver::Wanted;
use wordglass_core::language::{Features, Part, Pattern, words_of};
use wordglass_core::message::{Act, Mark};
use wordglass_core::state::flag;
use wordglass_core::world::{Action, Takes};
use wordglass_core::{Pipeline, Scratch, ThingId};

use super::case::{Chance, Checked, Table};

/// The small words that steer a parser, and some that are no words.
const GLUE: &str = "all but and then , . ; ? the a two it them him her my your 's in on from to with about not \
                    one other both first everyone again undo oops yes no \" ( 3 99999999999999999999 xqzv を と の";

/// A player at one moment.
pub struct Typist {
    pub seat: usize,
    /// Their action list.
    pub commands: Vec<String>,
    /// What each of those means.
    pub acts: Vec<Act>,
    /// What they are shown: each thing, its flags, and its name in their words.
    pub names: Vec<(ThingId, u64, String)>,
    pipeline: Arc<Pipeline>,
}

impl Typist {
    pub fn new(table: &mut Table, seat: usize, scratch: &mut Scratch) -> Checked<Self> {
        let game = &mut table.game;
        let listed = game.observe(seat, Wanted::ACTIONS, scratch)?.actions;
        let commands = listed.iter().map(str::to_owned).collect();
        let (acts, pipeline) = (game.acts(seat, scratch)?, game.seats()[seat].pipeline.clone());
        Ok(Self { seat, commands, acts, names: Self::names(table, seat)?, pipeline })
    }

    /// The names in a seat's room description and inventory.
    pub fn names(table: &mut Table, seat: usize) -> Checked<Vec<(ThingId, u64, String)>> {
        // A scratch that has this observation already would not word it again.
        let (game, scratch) = (&mut table.game, &mut Scratch::default());
        game.observe(seat, Wanted { actions: false, ..Wanted::ALL }, scratch)?;
        let (phrases, reader) = (scratch.phrases(seat), game.seats()[seat].actor);
        let names = phrases.marks.windows(2).filter_map(|pair| match *pair {
            [(start, Mark::Name(thing)), (end, Mark::NameEnd)] if thing != reader => {
                let name = phrases.text.get(start as usize..end as usize)?;
                Some((thing, game.state().thing(thing).flags, name.to_owned()))
            }
            _ => None,
        });
        Ok(names.collect())
    }

    /// The position of a listed action. Each verb is as likely as any other.
    pub fn choice(&self, chance: &mut Chance) -> Option<usize> {
        let all: Vec<usize> = (0..self.acts.len().min(self.commands.len())).collect();
        let verbs: Vec<_> =
            all.chunk_by(|&a, &b| self.acts[a].action == self.acts[b].action).collect();
        chance.pick(&verbs).and_then(|verb| chance.pick(verb)).copied()
    }

    pub fn listed(&self, chance: &mut Chance) -> String {
        self.choice(chance).map(|index| self.commands[index].clone()).unwrap_or_default()
    }

    /// One deed of their own, which may not work.
    pub fn deed(&self, chance: &mut Chance) -> String {
        let world = self.pipeline.world();
        let is_listed = |action: &Action| {
            world.listed.iter().any(|&id| world.actions[id].sense == action.sense)
        };
        let usual = !chance.one_in(3);
        self.phrased(chance, |action| {
            !action.meta && !action.spoken && (!usual || is_listed(action))
        })
    }

    /// One deed, speech or order.
    pub fn command(&self, chance: &mut Chance) -> String {
        match chance.below(8) {
            0..4 => self.listed(chance),
            4 => self.deed(chance),
            5 => self.phrased(chance, |action| action.spoken),
            6 => self.phrased(chance, |action| {
                action.roles.iter().any(|role| role.takes == Takes::Order)
            }),
            _ => format!("{}, {}", self.name(chance, flag::ANIMATE), self.deed(chance)),
        }
    }

    /// A command, several, a damaged one, or nonsense.
    pub fn anything(&self, chance: &mut Chance) -> String {
        let command = self.command(chance);
        match chance.below(12) {
            0 => vague(&command, chance),
            1 => misspelt(&command, chance),
            2 => format!("{command}. {}", self.command(chance)),
            3 => self.phrased(chance, |action| action.meta),
            4 => self.babble(chance),
            _ => command,
        }
    }

    /// Plausible words in no particular order.
    pub fn babble(&self, chance: &mut Chance) -> String {
        let own = [(); 3].map(|()| self.command(chance)).join(" ");
        let stocks = [own.as_str(), GLUE].map(|stock| stock.split_whitespace().collect::<Vec<_>>());
        let words = (0..chance.below(9))
            .filter_map(|_| chance.pick(&stocks).and_then(|stock| chance.pick(stock)).copied());
        words.collect::<Vec<_>>().join(" ")
    }

    /// Some name, if possible that of a thing with one of these flags.
    fn name(&self, chance: &mut Chance, flags: u64) -> &str {
        let fitting: Vec<_> = self.names.iter().filter(|name| name.1 & flags != 0).collect();
        let name = chance.pick(&fitting).copied().or_else(|| chance.pick(&self.names));
        name.map_or("xqzv", |name| &name.2)
    }

    /// Fills in one of the patterns of an action that is wanted.
    fn phrased(&self, chance: &mut Chance, wanted: impl Fn(&Action) -> bool) -> String {
        let (world, language) = (self.pipeline.world(), self.pipeline.language());
        let actions: Vec<&Action> =
            world.actions.iter().map(|pair| pair.1).filter(|own| wanted(own)).collect();
        let Some(action) = chance.pick(&actions) else { return String::new() };
        let patterns: Vec<&Pattern> =
            language.patterns.iter().filter(|pattern| pattern.sense == action.sense).collect();
        let parts = chance.pick(&patterns).map_or(&[][..], |pattern| &pattern.parts);
        let words = parts.iter().map(|part| match *part {
            Part::Verb(ref verbs) => {
                let verb = &language.lexicon[verbs[0]];
                language.inflection.inflect(&language.grammar, verb, Features::COMMAND)
            }
            Part::Word(ref words) => words[0].clone(),
            Part::Slot(_, Takes::Order, _) if chance.one_in(2) => self.deed(chance),
            Part::Slot(_, takes, _) if takes.is_text() => self.listed(chance),
            Part::Slot(_, Takes::Direction, _) => self.name(chance, flag::DIRECTION).to_owned(),
            Part::Slot(role, ..) => {
                let person = action.roles.iter().any(|own| own.role == role && own.person);
                self.name(chance, if person { flag::ANIMATE } else { 0 }).to_owned()
            }
        });
        let words: Vec<String> = words.filter(|word| !word.is_empty()).collect();
        words.join(if language.grammar.syntax().spaces { " " } else { "" })
    }
}

/// The line with a word or two left out, which is what makes a name ambiguous.
pub fn vague(line: &str, chance: &mut Chance) -> String {
    let mut pieces: Vec<&str> = words_of(line).map(|piece| piece.0).collect();
    let start = chance.below(pieces.len());
    pieces.drain(start..pieces.len().min(start + 2 + 2 * chance.below(2)));
    pieces.concat()
}

/// The line with a letter doubled.
pub fn misspelt(line: &str, chance: &mut Chance) -> String {
    let mut letters: Vec<char> = line.chars().collect();
    let at = chance.below(letters.len());
    letters.splice(at..at, letters.get(at).copied());
    letters.into_iter().collect()
}
