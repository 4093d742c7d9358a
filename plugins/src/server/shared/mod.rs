//! One world for all who connect.

mod accounts;
mod chat;
mod commands;
mod company;
mod doorman;
mod lobby;
mod names;
mod realm;
mod store;
mod voices;

use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::json;
use wordglass_core::{Error, PipelineSpec, World};

pub use company::Company;
pub use store::SCHEMA;
pub use voices::chatting;

use super::Options;
use super::client::{Message, Parting};
use super::database::Database;
use super::post::Post;
use super::screen::Voice;
use super::secrets::{self, Hasher};
use super::session::Session;
use super::texts::Values;
use accounts::{AccountId, Accounts};
use doorman::Doorman;
use realm::Realm;
use voices::{Choice, Voices};

pub struct Shared {
    pub company: Arc<Company>,
    pub voices: Voices,
    pub realm: Mutex<Realm>,
    accounts: Mutex<Accounts>,
    doorman: Mutex<Doorman>,
    hasher: Hasher,
}

/// One client's stay. Its character leaves the world when it is dropped.
struct Visit<'a, 's> {
    shared: &'a Shared,
    session: &'a mut Session<'s>,
    choice: Choice,
    voice: Arc<Voice>,
    /// Whether a language was asked for in the lobby, and so replaces the account's.
    chose_language: bool,
    /// What the page would come back with.
    token: Option<String>,
    entered: Option<AccountId>,
}

impl Shared {
    /// Builds all that can have a fault before `database` is called, so that no file is made for
    /// a world that does not start.
    pub fn open(
        options: &Options,
        plain: &Arc<World>,
        post: &Arc<Post>,
        database: impl FnOnce() -> Result<Database, Error>,
    ) -> Result<(Self, Database), Error> {
        let company = Arc::new(Company::new(&options.world, &options.locales, plain)?);
        // An imported game's own pipeline knows one player, and only that game's commands.
        let own = match options.world.importer() {
            Some(_) => PipelineSpec::standard()?,
            None => PipelineSpec::of(plain)?,
        };
        let voices = Voices::new(&company.world, options.spec(own)?, options)?;
        let database = database()?;
        let accounts = Accounts::load(&database)?;
        let keepers = (&database, &accounts, post.clone());
        let realm = Realm::open(company.clone(), voices.usual.clone(), keepers, options)?;
        let (doorman, hasher) = (Doorman::new().into(), Hasher::default());
        let (realm, accounts) = (realm.into(), accounts.into());
        Ok((Self { company, voices, realm, accounts, doorman, hasher }, database))
    }

    /// Gives an account a new, random password.
    pub fn reset_password(&self, post: &Post, name: &str) -> Option<String> {
        let (mut accounts, password) = (self.accounts.lock(), secrets::random(8));
        let id = accounts.named(name)?.id;
        accounts.set_password(post, id, secrets::Passwords::default().hash(&password));
        Some(password)
    }

    /// Gives how the client is to be let go, if it is still there.
    pub async fn visit(&self, session: &mut Session<'_>) -> Option<Parting> {
        let voice = self.voices.usual.clone();
        let choice = Choice { locale: voice.tag().to_owned(), filters: Vec::new() };
        let (chose_language, token, entered) = Default::default();
        let mut visit =
            Visit { shared: self, session, choice, voice, chose_language, token, entered };
        visit.dress();
        let account = visit.lobby().await?;
        visit.enter(account).await?;
        visit.play(account).await
    }
}

impl Visit<'_, '_> {
    async fn enter(&mut self, id: AccountId) -> Option<()> {
        self.session.leave_lobby();
        let wait = self.shared.doorman.lock().queue(id);
        if !wait.is_zero() {
            self.session.tell_wait("entering-often", wait);
            tokio::time::sleep(wait).await;
        }
        let account = self.shared.accounts.lock().get(id).clone();
        let mut choice = self.shared.voices.still_offered(account.choice.clone());
        if self.chose_language {
            choice.locale.clone_from(&self.choice.locale);
        }
        if self.choose(choice.clone()).await.is_err() {
            self.choose(Choice { filters: Vec::new(), ..choice }).await.ok();
        } else if self.chose_language && self.choice != account.choice {
            self.keep_choice(id);
        }
        if self.token.is_none() {
            self.issue_token(id);
        }
        self.acknowledge("entered", &[("name", &account.name)]);
        self.entered = Some(id);
        let entered =
            self.shared.realm.lock().enter(&account, self.session.client, self.voice.clone());
        entered.or_else(|| self.refuse("failed").ok())
    }

    async fn play(&mut self, account: AccountId) -> Option<Parting> {
        let (shared, client) = (self.shared, self.session.client);
        let help = shared.company.world.actions.id("help");
        loop {
            let line = self.session.line().await?;
            if self.command(account, &line).await? {
                continue;
            }
            let report = self.session.charge(|| shared.realm.lock().play(account, client, &line));
            // These work even where the world or the language lacks them.
            let is = |word| self.voice.texts.is_word(&line.trim().to_lowercase(), word);
            if is("quit") || report.is_some_and(|report| report.quit) {
                let post = &self.session.hub.post;
                self.token.iter().for_each(|token| shared.accounts.lock().revoke(post, token));
                self.session.send(Message::Data(json!({ "token": null })));
                return Some(Parting::Final);
            }
            if is("help") || report.and_then(|it| it.act).is_some_and(|it| Some(it.action) == help)
            {
                self.session.tell("help", &[]);
            }
        }
    }

    fn issue_token(&mut self, account: AccountId) {
        if self.session.client.is_page {
            let token = self.shared.accounts.lock().issue_token(&self.session.hub.post, account);
            self.session.send(Message::Data(json!({ "token": token })));
            self.token = Some(token);
        }
    }

    /// Sends one of the server's texts once all that came before it is on disk.
    fn acknowledge(&self, text: &str, values: Values<'_>) {
        self.session.send(self.session.client.notice(text, values));
    }
}

impl Drop for Visit<'_, '_> {
    fn drop(&mut self) {
        self.entered.map(|account| self.shared.realm.lock().leave(account, self.session.client));
    }
}
