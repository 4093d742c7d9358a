//! Every visitor of a study: their condition, their game, and what the database keeps of both.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rusqlite::params;
use serde_json::Value;
use tokio::time::Instant;
use wordglass_core::message::StageError;
use wordglass_core::{Error, Scratch};

use super::episode::Episode;
use super::file::Plan;
use super::results::{Results, id_of};
use crate::server::client::Client;
use crate::server::database::{Database, Schema};
use crate::server::limits::{ACCOUNTS, STUDY_PATIENCE};
use crate::server::post::Post;
use crate::server::{report, secrets};

pub const SCHEMA: Schema = Schema {
    mark: *b"WGst",
    purpose: "a study",
    tables:
        "
        CREATE TABLE conditions (name TEXT PRIMARY KEY, setup TEXT NOT NULL) STRICT;
        CREATE TABLE visitors (
            code TEXT PRIMARY KEY, condition TEXT NOT NULL, seed TEXT NOT NULL, record TEXT
        ) STRICT;
        CREATE TABLE lines (id INTEGER PRIMARY KEY, code TEXT NOT NULL, line TEXT NOT NULL) STRICT;",
};

pub struct Register {
    plan: Arc<Plan>,
    post: Arc<Post>,
    results: Results,
    pub scratch: Scratch,
    /// By code.
    pub playing: HashMap<String, Visitor>,
    /// The codes of the games that have ended.
    pub ended: HashSet<String>,
    /// For each condition.
    dealt: Vec<Dealt>,
}

#[derive(Clone, Default)]
struct Dealt {
    given: HashSet<u64>,
    /// Every seed of the plan before this one has been given.
    next: usize,
}

pub struct Visitor {
    pub condition: usize,
    pub episode: Episode,
    /// The connection that plays it.
    pub client: std::sync::Weak<Client>,
    pub heard: Instant,
}

impl Register {
    pub fn open(
        plan: Arc<Plan>,
        results: Results,
        database: &Database,
        post: Arc<Post>,
    ) -> Result<Self, Error> {
        check_conditions(&plan, database)?;
        let (scratch, playing, ended) = Default::default();
        let dealt = vec![Dealt::default(); plan.conditions.len()];
        let mut this = Self { plan: plan.clone(), post, results, scratch, playing, ended, dealt };
        let (mut known, mut records) = (HashSet::new(), Vec::new());
        let query = "SELECT code, condition, seed, record FROM visitors ORDER BY rowid";
        let visitors: Vec<(String, String, String, Option<String>)> =
            database.rows(query, |row| row.try_into())?;
        for (code, name, seed, record) in visitors {
            let condition = plan.conditions.iter().position(|it| it.name == name);
            let found = condition.zip(seed.parse().ok());
            let (condition, seed) = found.ok_or_else(|| database.fault("a visitor is damaged"))?;
            known.insert(id_of(&plan.conditions[condition].setup, seed));
            this.dealt[condition].given.insert(seed);
            match record {
                Some(record) => {
                    this.ended.insert(code.clone());
                    records.push((code, record));
                }
                None => this.start(code, condition, seed).map_err(Error::new)?,
            }
        }
        let lines: Vec<(String, String)> =
            database.rows("SELECT code, line FROM lines ORDER BY id", |row| row.try_into())?;
        for (code, line) in lines {
            if let Some(visitor) = this.playing.get_mut(&code) {
                visitor.episode.play(&line, &mut this.scratch).map_err(Error::new)?;
            }
        }
        this.results.rewrite(&plan, &known, &records)?;
        Ok(this)
    }

    /// Gives a newcomer one of the conditions that have had the fewest, at random, and its next
    /// seed. So conditions stay level and are paired by seed. Gives the code, unless all are full.
    pub fn admit(&mut self) -> Result<Option<String>, StageError> {
        let seeds = &self.plan.seeds;
        for Dealt { given, next } in &mut self.dealt {
            while seeds.nth(*next).is_some_and(|seed| given.contains(&seed)) {
                *next += 1;
            }
        }
        let open =
            self.dealt.iter().enumerate().filter_map(|(at, it)| Some((at, seeds.nth(it.next)?)));
        let chosen = open.min_by_key(|it| (self.dealt[it.0].given.len(), secrets::random_number()));
        let has_room = self.playing.len() + self.ended.len() < ACCOUNTS;
        let Some((condition, seed)) = chosen.filter(|_| has_room) else { return Ok(None) };
        // The letter keeps a spreadsheet from reading it as a number.
        let code = format!("w{}", secrets::random(8));
        self.start(code.clone(), condition, seed)?;
        self.dealt[condition].given.insert(seed);
        let condition = &self.plan.conditions[condition];
        let (key, name, setup) =
            (code.clone(), condition.name.clone(), condition.setup.to_string());
        self.post.write(move |db| {
            db.execute("INSERT OR IGNORE INTO conditions VALUES (?, ?)", [&name, &setup])?;
            let values = params![key, name, seed.to_string()];
            db.execute("INSERT INTO visitors VALUES (?, ?, ?, NULL)", values).map(drop)
        });
        Ok(Some(code))
    }

    pub fn log(&self, code: &str, line: &str) {
        let values = [code, line].map(str::to_owned);
        self.post.write(move |db| {
            let sql = "INSERT INTO lines (code, line) VALUES (?, ?)";
            db.prepare_cached(sql)?.execute([&values[0], &values[1]]).map(drop)
        });
    }

    /// Records a game. `otherwise` is why, if it has not ended by itself.
    pub fn end(&mut self, code: &str, otherwise: &str) {
        let Some((code, visitor)) = self.playing.remove_entry(code) else { return };
        let record = self.record(&visitor, otherwise);
        self.results.append(&code, &record).unwrap_or_else(report);
        self.ended.insert(code.clone());
        self.post.write(move |db| {
            db.execute("UPDATE visitors SET record = ? WHERE code = ?", [&record, &code])?;
            db.execute("DELETE FROM lines WHERE code = ?", [&code]).map(drop)
        });
    }

    pub fn end_abandoned(&mut self) {
        let left = self.playing.iter().filter(|it| it.1.heard.elapsed() > STUDY_PATIENCE);
        for code in left.map(|it| it.0.clone()).collect::<Vec<_>>() {
            self.end(&code, "the visitor left");
        }
    }

    /// Adds the games under way to the log. The next start takes them out, and they can go on.
    pub fn close(&mut self) -> Result<(), Error> {
        for (code, visitor) in std::mem::take(&mut self.playing) {
            self.results.append(&code, &self.record(&visitor, "the server was stopped"))?;
        }
        self.results.check()
    }

    fn start(&mut self, code: String, condition: usize, seed: u64) -> Result<(), StageError> {
        let episode = Episode::new(&self.plan.conditions[condition], seed, &mut self.scratch)?;
        let (client, heard) = (Default::default(), Instant::now());
        self.playing.insert(code, Visitor { condition, episode, client, heard });
        Ok(())
    }

    fn record(&self, visitor: &Visitor, otherwise: &str) -> String {
        let condition = &self.plan.conditions[visitor.condition];
        visitor.episode.record(condition, self.plan.max_steps, otherwise)
    }
}

/// A condition that has had a visitor must stay as it was, or its episodes could not be compared.
fn check_conditions(plan: &Plan, database: &Database) -> Result<(), Error> {
    let rows: Vec<(String, String)> =
        database.rows("SELECT name, setup FROM conditions", |row| row.try_into())?;
    for (name, setup) in rows {
        let old: Value = serde_json::from_str(&setup).unwrap_or_default();
        let change = match plan.conditions.iter().find(|it| it.name == name) {
            Some(new) => {
                let mut fields = new.setup.as_object().into_iter().flatten();
                let changed = fields.find(|(key, value)| old[key] != **value);
                changed.map(|(key, _)| format!("its `{key}` has changed"))
            }
            None => Some("is gone".to_owned()),
        };
        if let Some(change) = change {
            return Err(database.fault(format_args!(
                "the condition `{name}` has had visitors, and {change}. Put it back, or give the \
                 study another folder with `out`."
            )));
        }
    }
    Ok(())
}
