//! The commands that are the server's and not the world's.

use std::sync::Arc;

use wordglass_core::pipeline::Registration;

use super::accounts::AccountId;
use super::lobby::Refused;
use super::{Choice, Visit};
use crate::server::client::Message;
use crate::server::limits::FILTER_SETS;
use crate::server::session::split;
use crate::server::{report, screen};

/// How many lines the building of a pipeline counts as.
const BUILDING_COST: usize = 10;

impl Visit<'_, '_> {
    /// Tells whether the line was one of these. It gives nothing if the client has gone.
    pub async fn command(&mut self, account: AccountId, line: &str) -> Option<bool> {
        let ((word, rest), texts) = (split(line), self.voice.texts);
        let is = |command| texts.is_word(&word, command);
        let (argument, is_short) = (rest.to_lowercase(), !rest.contains(' '));
        // A world may have a verb "filter" of its own.
        let is_stage = || {
            let mut stages = inventory::iter::<Registration>.into_iter();
            stages.any(|stage| argument.split(':').next() == Some(stage.name))
        };
        let mut is_changed = false;
        match () {
            () if is("language") && is_short => is_changed = self.language(rest).await.is_ok(),
            () if is("filter") && (rest.is_empty() || argument == "off" || is_stage()) => {
                is_changed = self.filter(&argument).await.is_ok();
            }
            () if is("who") && matches!(rest, "" | "?") => self.who(),
            () if is("colour") && matches!(&*argument, "on" | "off") => self.colour(rest),
            () if is("password") && rest.is_empty() => self.password(account).await?,
            // Passed on, it could be taken for an answer, and shown to others.
            () if is("password") && is_short => self.session.tell("password-usage", &[]),
            () => return Some(false),
        }
        if is_changed {
            self.keep_choice(account);
            self.shared.realm.lock().recompose(account, self.session.client, self.voice.clone());
        }
        Some(true)
    }

    /// Names alone, in an order that tells nothing. Where anyone is must be found out in the world.
    fn who(&mut self) {
        let shared = self.shared;
        let names = self.session.charge(|| {
            let (present, accounts) = (shared.realm.lock().present(), shared.accounts.lock());
            let mut names: Vec<_> =
                present.iter().map(|&id| accounts.get(id).name.clone()).collect();
            names.sort_by_cached_key(|name| name.to_lowercase());
            (names, 0)
        });
        self.acknowledge("who", &[("count", &names.len()), ("names", &names.join(", "))]);
    }

    pub fn colour(&self, argument: &str) {
        let wanted = !argument.eq_ignore_ascii_case("off");
        self.session.send(Message::Colour(wanted));
        self.session.tell(if wanted { "colour-on" } else { "colour-off" }, &[]);
    }

    pub async fn language(&mut self, tag: &str) -> Result<(), Refused> {
        let voices = &self.shared.voices;
        let Some(locale) = voices.language(tag) else {
            let (current, all) = (self.voice.tag(), voices.languages.join(", "));
            self.session.tell("languages", &[("language", &current), ("languages", &all)]);
            return Err(Refused);
        };
        self.choose(Choice { locale, ..self.choice.clone() }).await
    }

    async fn filter(&mut self, name: &str) -> Result<(), Refused> {
        let (mut choice, offered) = (self.choice.clone(), &self.shared.voices.offered);
        match choice.filters.binary_search_by(|own| own.as_str().cmp(name)) {
            Ok(index) => drop(choice.filters.remove(index)),
            Err(index) if offered.iter().any(|it| it.0 == name) => {
                choice.filters.insert(index, name.to_owned());
            }
            Err(_) if name == "off" => choice.filters.clear(),
            Err(_) => {
                let names: Vec<&str> = offered.iter().map(|it| it.0.as_str()).collect();
                let (own, offered) = (listed(&choice.filters), listed(&names));
                self.session.tell("filters", &[("own", &own), ("offered", &offered)]);
                return Err(Refused);
            }
        }
        self.choose(choice).await
    }

    pub async fn choose(&mut self, choice: Choice) -> Result<(), Refused> {
        match self.shared.voices.get(&choice).await {
            Ok(Some(voice)) => {
                let is_built = !Arc::ptr_eq(&voice, &self.voice) && !choice.filters.is_empty();
                self.session.charge(|| ((), BUILDING_COST * usize::from(is_built)));
                (self.voice, self.choice) = (voice, choice);
                self.dress();
                Ok(())
            }
            Ok(None) => {
                self.session.tell("too-many-filters", &[("limit", &FILTER_SETS)]);
                Err(Refused)
            }
            Err(error) => {
                report(error);
                self.refuse("failed")
            }
        }
    }

    /// Gives the client the words of the chosen language.
    pub fn dress(&self) {
        *self.session.client.texts.lock() = self.voice.texts;
        if self.session.client.is_page {
            let (voice, languages) = (&self.voice, &self.shared.voices.languages);
            self.session.send(screen::page("shared", &voice.title, voice.tag(), languages));
        }
    }

    pub fn keep_choice(&self, account: AccountId) {
        let (post, choice) = (&self.session.hub.post, &self.choice);
        self.shared.accounts.lock().change(post, account, |it| it.choice = choice.clone());
        self.acknowledge(
            "chosen",
            &[("language", &choice.locale), ("own", &listed(&choice.filters))],
        );
    }

    async fn password(&mut self, account: AccountId) -> Option<()> {
        let name = self.shared.accounts.lock().get(account).name.clone();
        let old = self.session.secret("ask-password").await?;
        if self.connect(&name, old).await.is_ok()
            && let Ok(password) = self.new_password().await?
            && let Ok(hash) = self.hash(password).await
        {
            self.shared.accounts.lock().set_password(&self.session.hub.post, account, hash);
            self.issue_token(account);
            self.acknowledge("password-changed", &[]);
        }
        Some(())
    }
}

fn listed(names: &[impl std::borrow::Borrow<str>]) -> String {
    if names.is_empty() { "–".to_owned() } else { names.join(", ") }
}
