//! The tables of a shared world.

use rusqlite::params;
use wordglass_core::state::Ledger;
use wordglass_core::{Error, State, World};

use super::accounts::AccountId;
use crate::server::database::{Database, Schema};
use crate::server::post::Post;
use crate::server::screen::Place;

pub const SCHEMA: Schema = Schema {
    mark: *b"WGsw",
    purpose: "a shared world",
    tables: "
        CREATE TABLE accounts (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, password TEXT NOT NULL,
            locale TEXT NOT NULL, filters TEXT NOT NULL
        ) STRICT;
        CREATE TABLE tokens (
            digest TEXT PRIMARY KEY, account INTEGER NOT NULL, expires INTEGER NOT NULL
        ) STRICT;
        CREATE TABLE games (id INTEGER PRIMARY KEY, save BLOB NOT NULL) STRICT;
        CREATE TABLE changes (
            id INTEGER PRIMARY KEY, game INTEGER NOT NULL, entry BLOB NOT NULL
        ) STRICT;
        CREATE TABLE places (
            game INTEGER NOT NULL, account INTEGER NOT NULL, number INTEGER NOT NULL,
            place TEXT NOT NULL, PRIMARY KEY (game, account, number)
        ) STRICT;",
};

/// One game in the database: a save, the changes since, and each player's map.
pub struct Store {
    game: i64,
    /// The bytes of changes since the save.
    logged: usize,
}

impl Store {
    /// The latest game, or a place for a new one. Earlier games stay in the file.
    pub fn open(
        database: &Database,
        world: &World,
        afresh: bool,
    ) -> Result<(Self, Option<State>), Error> {
        let query = "SELECT id, save FROM games ORDER BY id DESC LIMIT 1";
        let latest: Option<(i64, Vec<u8>)> = database.rows(query, |row| row.try_into())?.pop();
        let (game, save) = match latest {
            Some(latest) if !afresh => latest,
            _ => return Ok((Self { game: latest.map_or(1, |it| it.0 + 1), logged: 0 }, None)),
        };
        let query = format!("SELECT entry FROM changes WHERE game = {game} ORDER BY id");
        let entries = database.rows(&query, |row| row.get(0))?;
        let state = Ledger::load(world, &save, &entries).map_err(|error| {
            database.fault(format_args!(
                "{}\nNothing was changed. Serve the world as it was, name another file with --db, \
                 or keep only the accounts with --new-game.",
                error.to_string().trim_start_matches("error: ")
            ))
        })?;
        Ok((Self { game, logged: 0 }, Some(state)))
    }

    /// Each account's places, in order.
    pub fn places(&self, database: &Database) -> Result<Vec<(AccountId, Place)>, Error> {
        let query = format!(
            "SELECT account, place FROM places WHERE game = {} ORDER BY account, number",
            self.game
        );
        let rows: Vec<(AccountId, String)> = database.rows(&query, |row| row.try_into())?;
        let place = |(account, text): (_, String)| Ok((account, serde_json::from_str(&text)?));
        let places: serde_json::Result<_> = rows.into_iter().map(place).collect();
        places.map_err(|cause| database.fault(format_args!("a map is damaged: {cause}")))
    }

    pub fn log(&mut self, post: &Post, entry: Vec<u8>) {
        let game = self.game;
        self.logged += entry.len();
        post.write(move |db| {
            let sql = "INSERT INTO changes (game, entry) VALUES (?, ?)";
            db.prepare_cached(sql)?.execute(params![game, entry]).map(drop)
        });
    }

    /// Whether a save would now cost less than the changes that it replaces did.
    pub fn wants_save(&self, state: &State) -> bool {
        self.logged > (256 << 10) + 256 * state.things().len()
    }

    /// `save` runs beside the game, not in it.
    pub fn save(&mut self, post: &Post, save: impl Fn() -> Vec<u8> + Send + 'static) {
        let game = self.game;
        self.logged = 0;
        post.write(move |db| {
            db.execute("INSERT OR REPLACE INTO games VALUES (?, ?)", params![game, save()])?;
            db.execute("DELETE FROM changes WHERE game = ?", [game]).map(drop)
        });
    }

    pub fn chart(&self, post: &Post, account: AccountId, number: usize, place: &Place) {
        let (game, place) = (self.game, serde_json::json!(place).to_string());
        post.write(move |db| {
            let sql = "INSERT OR REPLACE INTO places VALUES (?, ?, ?, ?)";
            db.prepare_cached(sql)?.execute(params![game, account, number as i64, place]).map(drop)
        });
    }
}
