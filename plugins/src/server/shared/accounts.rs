//! Accounts, and the tokens with which browsers come back to them.

use std::collections::HashMap;
use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::params;
use wordglass_core::Error;

use super::names::key;
use super::voices::Choice;
use crate::server::database::Database;
use crate::server::limits::{TOKEN_TIME, TOKENS};
use crate::server::post::Post;
use crate::server::secrets;

pub type AccountId = i64;

#[derive(Clone)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    /// An argon2 hash, as a PHC string.
    pub password: String,
    pub choice: Choice,
}

pub struct Accounts {
    by_id: HashMap<AccountId, Account>,
    by_key: HashMap<String, AccountId>,
    /// By digest: whose it is, and when it expires.
    tokens: HashMap<String, (AccountId, i64)>,
    /// The digests of each account, oldest first.
    tokens_of: HashMap<AccountId, Vec<String>>,
    newest: AccountId,
}

impl Accounts {
    pub fn load(database: &Database) -> Result<Self, Error> {
        let (by_id, by_key, tokens, tokens_of) = Default::default();
        let mut this = Self { by_id, by_key, tokens, tokens_of, newest: 0 };
        let query = "SELECT id, name, password, locale, filters FROM accounts";
        for (id, name, password, locale, filters) in database.rows(query, |row| row.try_into())? {
            let filters = String::as_str(&filters).split_whitespace().map(str::to_owned).collect();
            this.insert(Account { id, name, password, choice: Choice { locale, filters } });
        }
        let query = "SELECT digest, account, expires FROM tokens ORDER BY rowid";
        for (digest, account, expires) in database.rows(query, |row| row.try_into())? {
            this.insert_token(digest, account, expires);
        }
        Ok(this)
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn get(&self, id: AccountId) -> &Account {
        &self.by_id[&id]
    }

    pub fn named(&self, name: &str) -> Option<&Account> {
        self.by_key.get(&key(name)).map(|&id| self.get(id))
    }

    /// Gives nothing if the name is taken.
    pub fn create(
        &mut self,
        post: &Post,
        name: &str,
        password: String,
        choice: Choice,
    ) -> Option<AccountId> {
        let id = self.named(name).is_none().then_some(self.newest + 1)?;
        self.insert(Account { id, name: name.to_owned(), password, choice });
        self.change(post, id, |_| {});
        Some(id)
    }

    pub fn change(&mut self, post: &Post, id: AccountId, change: impl FnOnce(&mut Account)) {
        self.by_id.entry(id).and_modify(change);
        let Account { name, password, choice, .. } = self.get(id).clone();
        post.write(move |db| {
            let values = params![id, name, password, choice.locale, choice.filters.join(" ")];
            db.execute("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?)", values).map(drop)
        });
    }

    /// Every browser has to log in again.
    pub fn set_password(&mut self, post: &Post, id: AccountId, hash: String) {
        self.change(post, id, |account| account.password = hash);
        self.keep_tokens(post, id, 0);
    }

    pub fn issue_token(&mut self, post: &Post, account: AccountId) -> String {
        self.keep_tokens(post, account, TOKENS - 1);
        let (token, expires) = (secrets::random(32), now() + TOKEN_TIME.as_secs() as i64);
        let digest = secrets::digest(token.as_bytes());
        self.insert_token(digest.clone(), account, expires);
        post.write(move |db| {
            let values = params![digest, account, expires];
            db.execute("INSERT INTO tokens VALUES (?, ?, ?)", values).map(drop)
        });
        token
    }

    pub fn holder_of(&self, token: &str) -> Option<AccountId> {
        let found = self.tokens.get(&secrets::digest(token.as_bytes()));
        found.filter(|token| token.1 > now()).map(|token| token.0)
    }

    pub fn revoke(&mut self, post: &Post, token: &str) {
        self.remove_token(post, secrets::digest(token.as_bytes()));
    }

    fn keep_tokens(&mut self, post: &Post, account: AccountId, newest: usize) {
        let all = self.tokens_of.get(&account).cloned().unwrap_or_default();
        all.into_iter().rev().skip(newest).for_each(|digest| self.remove_token(post, digest));
    }

    fn remove_token(&mut self, post: &Post, digest: String) {
        let Some((account, _)) = self.tokens.remove(&digest) else { return };
        self.tokens_of.entry(account).or_default().retain(|other| *other != digest);
        post.write(move |db| {
            db.execute("DELETE FROM tokens WHERE digest = ?", [&digest]).map(drop)
        });
    }

    fn insert(&mut self, account: Account) {
        self.newest = self.newest.max(account.id);
        self.by_key.insert(key(&account.name), account.id);
        self.by_id.insert(account.id, account);
    }

    fn insert_token(&mut self, digest: String, account: AccountId, expires: i64) {
        self.tokens_of.entry(account).or_default().push(digest.clone());
        self.tokens.insert(digest, (account, expires));
    }
}

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}
