//! Before a player is in the world: choosing a language, creating an account and logging in.

use super::accounts::AccountId;
use super::names;
use super::{Choice, Visit};
use crate::server::client::{Message, Prompt};
use crate::server::limits::{ACCOUNTS, GOOD_PASSWORD, NAME_LENGTH};
use crate::server::session::{Said, split};

/// The step failed, and the player has been told why.
pub struct Refused;

impl Visit<'_, '_> {
    /// Gives the account, unless the client leaves first.
    pub async fn lobby(&mut self) -> Option<AccountId> {
        self.welcome();
        loop {
            let admitted = match self.session.ask(Prompt::Lobby).await? {
                Said::Line(line) => self.lobby_line(&line).await?,
                Said::Create { name, password } => self.create(&name, password).await,
                Said::Connect { name, password } => self.connect(&name, password).await,
                Said::Resume(token) => self.resume(token),
                Said::Prefers(tags) => {
                    let voices = &self.shared.voices;
                    if let Some(locale) = tags.iter().find_map(|tag| voices.language(tag)) {
                        self.choose(Choice { locale, ..Default::default() }).await.ok();
                    }
                    Err(Refused)
                }
                Said::Faulty(_) => Err(Refused),
            };
            if let Ok(account) = admitted {
                return Some(account);
            }
        }
    }

    fn welcome(&self) {
        if !self.session.client.is_page {
            self.voice.heading().into_iter().for_each(|it| self.session.send(Message::Text(it)));
            self.session
                .tell("welcome", &[("languages", &self.shared.voices.languages.join(", "))]);
        }
    }

    async fn lobby_line(&mut self, line: &str) -> Option<Result<AccountId, Refused>> {
        let (word, rest) = split(line);
        let (name, password) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let (texts, password) = (self.voice.texts, password.trim().to_owned());
        let is = |command| texts.is_word(&word, command);
        match () {
            () if is("create") && !password.is_empty() => {
                return Some(self.create(name, password).await);
            }
            () if is("connect") && !password.is_empty() => {
                return Some(self.connect(name, password).await);
            }
            () if is("create") && !name.is_empty() => {
                if self.check_name(&names::normal(name)).await.is_ok()
                    && let Ok(password) = self.new_password().await?
                {
                    return Some(self.create(name, password).await);
                }
            }
            () if is("connect") && !name.is_empty() => {
                let password = self.session.secret("ask-password").await?;
                return Some(self.connect(name, password).await);
            }
            () if is("language") => {
                if self.language(rest).await.is_ok() {
                    self.chose_language = true;
                    self.welcome();
                }
            }
            () if is("colour") => self.colour(rest),
            () if is("quit") => return None,
            () if is("help") => self.welcome(),
            () if word.is_empty() => {}
            () => self.session.tell("lobby-help", &[]),
        }
        Some(Err(Refused))
    }

    /// Asks for a password twice.
    pub async fn new_password(&mut self) -> Option<Result<String, Refused>> {
        let first = self.session.secret("ask-new-password").await?;
        let second = self.session.secret("ask-password-again").await?;
        Some(if first == second { Ok(first) } else { self.refuse("passwords-differ") })
    }

    pub async fn hash(&self, password: String) -> Result<String, Refused> {
        match password.trim().chars().count() {
            0 => return self.refuse("no-password"),
            1..GOOD_PASSWORD => self.session.tell("short-password", &[("limit", &GOOD_PASSWORD)]),
            _ => {}
        }
        Ok(self.shared.hasher.run(move |passwords| passwords.hash(&password)).await)
    }

    async fn check_name(&self, name: &str) -> Result<(), Refused> {
        let voices = [&self.voice, &self.shared.voices.usual];
        if !names::is_well_formed(name) {
            self.session.tell("bad-name", &[("limit", NAME_LENGTH.end())]);
            return Err(Refused);
        }
        // Latin letters run together in every language.
        for locale in
            self.shared.voices.languages.iter().filter(|it| !name.is_ascii() && !it.contains('-'))
        {
            let choice = Choice { locale: locale.clone(), filters: Vec::new() };
            let voice = self.shared.voices.get(&choice).await.ok().flatten();
            if voice.is_some_and(|voice| !names::stays_whole(name, &voice)) {
                self.session.tell("split-name", &[("language", locale)]);
                return Err(Refused);
            }
        }
        let accounts = self.shared.accounts.lock();
        if accounts.len() >= ACCOUNTS {
            self.session.tell("no-more-accounts", &[("limit", &ACCOUNTS)]);
            return Err(Refused);
        }
        let is_a_word = voices.iter().any(|it| names::is_a_word(name, it.pipeline.language()));
        if is_a_word || accounts.named(name).is_some() { self.refuse("name-taken") } else { Ok(()) }
    }

    async fn create(&mut self, name: &str, password: String) -> Result<AccountId, Refused> {
        let name = names::normal(name);
        self.check_name(&name).await?;
        if let Err(wait) = self.session.hub.gate.count_newcomer(self.session.client.address) {
            self.session.tell_wait("too-many-newcomers", wait);
            return Err(Refused);
        }
        let (hash, post) = (self.hash(password).await?, &self.session.hub.post);
        let made = self.shared.accounts.lock().create(post, &name, hash, self.choice.clone());
        made.map_or_else(|| self.refuse("name-taken"), Ok)
    }

    /// Checks a password, within the limits on failures.
    pub async fn connect(&self, name: &str, password: String) -> Result<AccountId, Refused> {
        let (key, from) = (names::key(name), self.session.client.address);
        if !names::is_well_formed(&names::normal(name)) {
            return self.refuse("wrong-password");
        }
        if let Err(wait) = self.shared.doorman.lock().allow(&key, from) {
            self.session.tell_wait("too-many-failures", wait);
            return Err(Refused);
        }
        let account = self.shared.accounts.lock().named(name).cloned();
        // Names are no secret, since `create` tells which are taken. So a wrong one may fail sooner.
        let Some(account) = account else { return self.refuse("wrong-password") };
        let hash = account.password.clone();
        let is_right =
            self.shared.hasher.run(move |passwords| passwords.verify(&password, &hash)).await;
        if !is_right || self.shared.accounts.lock().get(account.id).password != account.password {
            return self.refuse("wrong-password");
        }
        self.shared.doorman.lock().forgive(&key, from);
        Ok(account.id)
    }

    fn resume(&mut self, token: String) -> Result<AccountId, Refused> {
        let account = self.shared.accounts.lock().holder_of(&token);
        self.token = account.map(|_| token);
        account.map_or_else(
            || {
                self.session.send(Message::Data(serde_json::json!({ "token": null })));
                self.refuse("expired")
            },
            Ok,
        )
    }

    pub fn refuse<T>(&self, text: &str) -> Result<T, Refused> {
        self.session.tell(text, &[]);
        Err(Refused)
    }
}
