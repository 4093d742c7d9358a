//! A study with people: each visitor gets a private game, under a condition that is dealt to them.

mod copies;
mod episode;
mod file;
mod register;
mod results;

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::json;
use tokio::time::Instant;
use wordglass_core::message::StageError;
use wordglass_core::{Error, Game, Scratch, World};

use super::client::{Message, Parting, Prompt};
use super::database::Database;
use super::post::Post;
use super::screen::{self, Chart, Screen, Styled};
use super::session::{Said, Session, split};
use super::texts::Texts;
use super::{Options, report};
use episode::Episode;
use file::Plan;
use register::Register;
use results::Results;

pub struct Study {
    /// The words of the lobby. Its language must not give a condition away.
    pub texts: &'static Texts,
    language: String,
    plan: Arc<Plan>,
    pub register: Mutex<Register>,
}

/// What one connection shows of a game.
struct Viewing<'a> {
    post: &'a Post,
    screen: Screen,
    chart: Chart,
}

impl Study {
    pub fn open(
        options: &Options,
        file: &Path,
        world: &World,
        post: &Arc<Post>,
    ) -> Result<(Self, Database), Error> {
        let plan = Arc::new(Plan::read(file, options)?);
        let results = Results::lock(&plan.out)?;
        let path = options.database.clone().unwrap_or_else(|| plan.out.join("study.db"));
        let database = Database::open(&path, &register::SCHEMA)?;
        let register = Register::open(plan.clone(), results, &database, post.clone())?.into();
        let language = options.locale.as_ref().unwrap_or(&world.language).clone();
        Ok((Self { texts: Texts::of(&language), language, plan, register }, database))
    }

    /// Gives how the client is to be let go, if it is still there.
    pub async fn visit(&self, session: &mut Session<'_>) -> Option<Parting> {
        let code = self.lobby(session).await?;
        session.leave_lobby();
        session.send(Message::Data(json!({ "token": code })));
        if let Err(error) = self.play(session, &code).await? {
            report(format_args!("a stage failed: {error}"));
            self.register.lock().end(&code, &format!("a stage failed: {error}"));
        }
        let client = session.client;
        if self.register.lock().ended.contains(&code) {
            self.plan.outro.iter().for_each(|it| session.send(Message::Text(Styled::plain(it))));
            session.send(client.notice("study-over", &[("code", &code)]));
        } else {
            session.send(client.notice("replaced", &[]));
        }
        Some(Parting::Final)
    }

    async fn lobby(&self, session: &mut Session<'_>) -> Option<String> {
        self.dress(session, &self.language);
        let title = self.plan.title.iter().filter(|_| !session.client.is_page);
        let welcome = title.chain(&self.plan.intro);
        welcome.for_each(|text| session.send(Message::Text(Styled::plain(text.trim()))));
        loop {
            if !session.client.is_page {
                session.tell("study-welcome", &[]);
            }
            let code = match session.ask(Prompt::Lobby).await? {
                Said::Line(line) => match split(&line) {
                    (word, "") if self.texts.is_word(&word, "begin") => self.begin(session),
                    (word, code) if self.texts.is_word(&word, "resume") => {
                        self.resume(session, code)
                    }
                    (word, _) if self.texts.is_word(&word, "quit") => return None,
                    _ => None,
                },
                Said::Resume(code) => self.resume(session, &code),
                _ => None,
            };
            if code.is_some() {
                return code;
            }
        }
    }

    fn begin(&self, session: &Session<'_>) -> Option<String> {
        let counted = session.hub.gate.count_newcomer(session.client.address);
        counted.map_err(|wait| session.tell_wait("too-many-newcomers", wait)).ok()?;
        match self.register.lock().admit() {
            Ok(Some(code)) => return Some(code),
            Ok(None) => session.tell("study-full", &[]),
            Err(error) => {
                report(format_args!("a stage failed: {error}"));
                session.tell("failed", &[]);
            }
        }
        None
    }

    fn resume(&self, session: &Session<'_>, code: &str) -> Option<String> {
        let register = self.register.lock();
        if register.playing.contains_key(code) || register.ended.contains(code) {
            return Some(code.to_owned());
        }
        session.send(Message::Data(json!({ "token": null })));
        session.tell("study-unknown", &[]);
        None
    }

    /// Plays until the game ends or another connection takes it. Gives nothing if this one goes.
    async fn play(&self, session: &mut Session<'_>, code: &str) -> Option<Result<(), StageError>> {
        let mut viewing = match self.catch_up(session, code) {
            Ok(Some(viewing)) => viewing,
            other => return Some(other.map(drop)),
        };
        loop {
            let line = session.line().await?;
            match session.charge(|| (self.step(&mut viewing, code, &line), 0)) {
                Ok(true) => {}
                other => return Some(other.map(drop)),
            }
        }
    }

    /// Takes a game over, and shows all of it so far by playing it again.
    fn catch_up<'a>(
        &self,
        session: &Session<'a>,
        code: &str,
    ) -> Result<Option<Viewing<'a>>, StageError> {
        let (client, register) = (session.client, &mut *self.register.lock());
        let Some(visitor) = register.playing.get_mut(code) else { return Ok(None) };
        (visitor.client, visitor.heard) = (Arc::downgrade(client), Instant::now());
        let (condition, scratch) =
            (&self.plan.conditions[visitor.condition], &mut register.scratch);
        let (voice, aids) = (condition.voice.clone(), condition.aids && client.is_page);
        self.dress(session, voice.tag());
        session.send(Message::Data(json!({ "clear": true })));
        if !client.is_page {
            session.send(client.notice("study-code", &[("code", &code)]));
        }
        let screen = Screen { client: client.clone(), voice, seat: 0, aids };
        let mut viewing = Viewing { post: &session.hub.post, screen, chart: Chart::default() };
        let mut again = Episode::new(condition, visitor.episode.game.state().seed(), scratch)?;
        viewing.show(&mut again.game, scratch)?;
        for line in &visitor.episode.lines {
            session.send(match client.is_page {
                true => Message::Data(json!({ "typed": line })),
                false => Message::Text(Styled::plain(&format!("> {line}"))),
            });
            again.play(line, scratch)?;
            viewing.show(&mut again.game, scratch)?;
        }
        Ok(Some(viewing))
    }

    /// Tells whether this connection is to go on.
    fn step(&self, viewing: &mut Viewing<'_>, code: &str, line: &str) -> Result<bool, StageError> {
        let (register, client) = (&mut *self.register.lock(), Arc::as_ptr(&viewing.screen.client));
        let own = register.playing.get_mut(code).filter(|it| it.client.as_ptr() == client);
        let Some(visitor) = own else { return Ok(false) };
        let episode = &mut visitor.episode;
        episode.play(line, &mut register.scratch)?;
        visitor.heard = Instant::now();
        let is_over = episode.has_quit || episode.ending(self.plan.max_steps).is_some();
        let shown = viewing.show(&mut episode.game, &mut register.scratch);
        // The reply joins the same batch as these, since nothing waits in between.
        register.log(code, line);
        if is_over {
            register.end(code, "the visitor quit");
        }
        shown.map(|()| !is_over)
    }

    fn dress(&self, session: &Session<'_>, language: &str) {
        *session.client.texts.lock() = Texts::of(language);
        let title = self.plan.title.as_deref().unwrap_or("Wordglass");
        session.send(screen::page("study", title, language, &[]));
    }
}

impl Viewing<'_> {
    fn show(&mut self, game: &mut Game, scratch: &mut Scratch) -> Result<(), StageError> {
        let Self { post, screen, chart } = self;
        post.send(&screen.client, Message::Text(screen.text(game, scratch.phrases(0), true)?));
        if let Some(changed) = chart.note(game, 0, scratch.phrases(0)).filter(|_| screen.aids) {
            post.send(&screen.client, screen.map(game, scratch, chart, changed)?);
        }
        Ok(())
    }
}
