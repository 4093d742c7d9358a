//! The dialogue with one client, whichever way it is connected. The limits on input apply here.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::allowance::Allowance;
use super::client::{Client, Message, Parting, Prompt};
use super::limits::{LINE_BYTES, LOBBY_TIME, WORK_PER_LINE};
use super::texts::Values;
use super::{Hub, Venue};

/// Clients that are being slowed all wake together, so that their lines share a batch.
const GRID_MILLIS: u128 = 50;

/// Names one of the server's texts.
type TextId = &'static str;

/// What a client can say. The web page sends these as JSON.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Said {
    Line(String),
    Create {
        name: String,
        password: String,
    },
    Connect {
        name: String,
        password: String,
    },
    /// A token from an earlier connection.
    Resume(String),
    /// The languages that a browser prefers, best first.
    Prefers(Vec<String>),
    /// What was no line, with the id of the text that says why.
    #[serde(skip)]
    Faulty(TextId),
}

pub struct Session<'a> {
    pub hub: &'a Hub,
    pub client: &'a Arc<Client>,
    input: Receiver<Said>,
    allowance: Allowance,
    /// When the client was last told that it is being slowed.
    warned: Option<Instant>,
    /// When it must have left the lobby.
    deadline: Option<Instant>,
}

/// Talks with a client until either side has had enough.
pub async fn attend(hub: &Hub, client: &Arc<Client>, input: Receiver<Said>) {
    let _listing = hub.post.list(client);
    let (allowance, deadline) = (Allowance::new(hub.rate), Some(Instant::now() + LOBBY_TIME));
    let mut session = Session { hub, client, input, allowance, warned: None, deadline };
    let parting = match &hub.venue {
        Venue::Shared(shared) => shared.visit(&mut session).await,
        Venue::Study(study) => study.visit(&mut session).await,
    };
    session.say(Message::Close(parting.unwrap_or(Parting::Passing)));
}

impl Session<'_> {
    /// Prompts, and gives what comes next. It gives nothing once the client has gone.
    pub async fn ask(&mut self, prompt: Prompt) -> Option<Said> {
        loop {
            self.say(Message::Prompt(prompt));
            tokio::task::yield_now().await;
            self.client.keeps_up().await;
            let said = self.receive().await?;
            self.slow_down().await;
            match said {
                _ if self.hub.post.is_stalled() => self.tell("refused-while-paused", &[]),
                Said::Faulty(text) => self.tell(text, &[("limit", &LINE_BYTES)]),
                said if said.len() > LINE_BYTES => {
                    self.tell("long-line", &[("limit", &LINE_BYTES)])
                }
                said => return Some(said),
            }
        }
    }

    /// Waits for a line that is not blank.
    pub async fn line(&mut self) -> Option<String> {
        loop {
            match self.ask(Prompt::Line).await? {
                Said::Line(line) if !line.trim().is_empty() => return Some(line),
                _ => {}
            }
        }
    }

    /// Asks for what the client should not show.
    pub async fn secret(&mut self, question: &str) -> Option<String> {
        self.tell(question, &[]);
        match self.ask(Prompt::Secret).await? {
            Said::Line(line) => Some(line.trim().to_owned()),
            _ => Some(String::new()),
        }
    }

    pub fn leave_lobby(&mut self) {
        self.deadline = None;
    }

    pub fn send(&self, message: Message) {
        self.hub.post.send(self.client, message);
    }

    /// Sends one of the server's texts that acknowledges nothing.
    pub fn tell(&self, text: &str, values: Values<'_>) {
        self.say(self.client.notice(text, values));
    }

    /// Tells how long to wait before trying again.
    pub fn tell_wait(&self, text: &str, wait: Duration) {
        self.tell(text, &[("seconds", &(wait.as_secs() + 1))]);
    }

    /// Does some work, which tells how many more lines it counts as, and counts its time too.
    pub fn charge<T>(&mut self, work: impl FnOnce() -> (T, usize)) -> T {
        let start = Instant::now();
        let (result, lines) = work();
        let time = start.elapsed().div_duration_f32(WORK_PER_LINE) as usize;
        // The whole machine may have stood still meanwhile.
        self.allowance.spend((lines + time.min(2 * self.hub.rate.burst as usize)) as u32);
        result
    }

    /// While the post is stalled, what acknowledges nothing goes round it.
    fn say(&self, message: Message) {
        if self.hub.post.is_stalled() { self.client.push(message, 0) } else { self.send(message) }
    }

    async fn receive(&mut self) -> Option<Said> {
        let Some(deadline) = self.deadline else { return self.input.recv().await };
        let said = timeout_at(deadline, self.input.recv()).await;
        said.inspect_err(|_| self.tell("lobby-time", &[("minutes", &(LOBBY_TIME.as_secs() / 60))]))
            .ok()?
    }

    async fn slow_down(&mut self) {
        if let Some(wait) = self.allowance.wait() {
            let Hub { rate, started, .. } = self.hub;
            if self.warned.is_none_or(|warned| warned.elapsed() > Duration::from_secs(60)) {
                self.warned = Some(Instant::now());
                self.tell("too-fast", &[("limit", &(rate.each.as_secs_f64().recip().round()))]);
            }
            let due = (started.elapsed() + wait).as_millis().next_multiple_of(GRID_MILLIS);
            sleep_until(*started + Duration::from_millis(due as u64)).await;
        }
        self.allowance.spend(1);
    }
}

impl Said {
    fn len(&self) -> usize {
        match self {
            Self::Line(text) | Self::Resume(text) => text.len(),
            Self::Create { name, password } | Self::Connect { name, password } => {
                name.len() + password.len()
            }
            Self::Prefers(tags) => tags.iter().map(|tag| tag.len() + 1).sum(),
            Self::Faulty(_) => 0,
        }
    }
}

/// The first word of a line in lower case, and the rest.
pub fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_lowercase(), rest.trim_start())
}
