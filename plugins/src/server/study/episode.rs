//! One visitor's game, and its record in the format of `python/wordglass/lab/records.py`.

use std::fmt::Write;

use serde_json::{Value, json};
use wordglass_core::message::StageError;
use wordglass_core::{Game, Scratch};

use super::file::Condition;
use crate::server::secrets::digest;

pub struct Episode {
    pub game: Game,
    pub lines: Vec<String>,
    pub has_quit: bool,
    opening: Value,
    steps: Vec<Value>,
}

impl Episode {
    /// The opening is in `scratch`.
    pub fn new(
        condition: &Condition,
        seed: u64,
        scratch: &mut Scratch,
    ) -> Result<Self, StageError> {
        let mut game = Game::new(&condition.voice.pipeline, seed);
        game.open(scratch)?;
        let opening = json!({ actor(&game): scratch.text(0) });
        Ok(Self { game, lines: Vec::new(), has_quit: false, opening, steps: Vec::new() })
    }

    /// The reply is in `scratch`. A line that a stage fails on is taken back whole.
    pub fn play(&mut self, line: &str, scratch: &mut Scratch) -> Result<(), StageError> {
        let mut game = self.game.clone();
        let report = game.step(line, scratch)?;
        self.steps.push(json!({
            "actor": actor(&game),
            "command": line,
            "text": scratch.text(0),
            "outcome": report.outcome,
            "stage": report.stage,
            "reason": report.reason(game.world()),
            "reward": f64::from(game.score()) - f64::from(self.game.score()),
            "others": {},
            "reply": null,
        }));
        self.lines.push(line.to_owned());
        (self.game, self.has_quit) = (game, report.quit);
        Ok(())
    }

    /// How it has ended by its own rules, if it has.
    pub fn ending(&self, max_steps: usize) -> Option<&'static str> {
        let endings = [
            (self.game.won(), "won"),
            (self.game.lost(), "lost"),
            (self.steps.len() >= max_steps, "out_of_steps"),
        ];
        endings.into_iter().find(|it| it.0).map(|it| it.1)
    }

    /// One line of the log. A game that has not ended is an error, as an agent's would be.
    pub fn record(&self, condition: &Condition, max_steps: usize, otherwise: &str) -> String {
        let (ending, mut record) = (self.ending(max_steps), condition.setup.clone());
        let fields = [
            ("seed", self.game.state().seed().into()),
            ("ending", ending.unwrap_or("error").into()),
            ("score", self.game.score().into()),
            ("error", ending.is_none().then_some(otherwise).into()),
            ("prompt_tokens", 0.into()),
            ("completion_tokens", 0.into()),
            ("state", self.digest().into()),
            ("opening", self.opening.clone()),
            ("steps", self.steps.clone().into()),
        ];
        fields.into_iter().for_each(|(key, value)| record[key] = value);
        record.to_string()
    }

    /// Of the facts, as Python's `json.dumps` writes them.
    fn digest(&self) -> String {
        let list = |items: Vec<String>| format!("[{}]", items.join(", "));
        let facts = self.game.state().facts(self.game.world()).into_iter();
        let facts =
            facts.map(|fact| list(fact.into_iter().map(|it| json!(it).to_string()).collect()));
        let mut ascii = String::new();
        for unit in list(facts.collect()).encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte @ ..0x7f) => ascii.push(byte.into()),
                _ => _ = write!(ascii, "\\u{unit:04x}"),
            }
        }
        digest(ascii.as_bytes())[..16].to_owned()
    }
}

fn actor(game: &Game) -> &str {
    game.world().things.name(game.world().player)
}
