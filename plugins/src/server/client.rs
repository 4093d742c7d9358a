//! One connection, as the game sees it: a queue of messages on their way out.

use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use tokio::sync::Notify;

use super::gate::Address;
use super::limits::QUEUE_BYTES;
use super::screen::Styled;
use super::texts::{Texts, Values};

pub enum Message {
    Text(Styled),
    Prompt(Prompt),
    /// For the web page alone.
    Data(Value),
    /// For telnet alone: whether to use colour, whatever the terminal said.
    Colour(bool),
    Close(Parting),
}

/// What the server waits for.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    /// For the client to log in or begin.
    Lobby,
    Line,
    Secret,
}

/// Whether a client that is let go should come back by itself.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    Final,
    Passing,
}

pub struct Client {
    pub address: Address,
    /// Whether it is the web page, which shows links and a map.
    pub is_page: bool,
    pub texts: Mutex<&'static Texts>,
    queue: Mutex<Queue>,
    filled: Notify,
    drained: Notify,
    overflowed: Notify,
}

#[derive(Default)]
struct Queue {
    messages: Vec<Message>,
    /// Whether the messages that were last taken have yet to be written.
    writing: bool,
    /// The size of what others have caused meanwhile.
    backlog: usize,
}

impl Client {
    pub fn new(address: Address, is_page: bool) -> Arc<Self> {
        let (queue, filled, drained, overflowed) = Default::default();
        let texts = Texts::of("").into();
        Arc::new(Self { address, is_page, texts, queue, filled, drained, overflowed })
    }

    /// One of the server's texts, in the client's language.
    pub fn notice(&self, id: &str, values: Values<'_>) -> Message {
        Message::Text(Styled {
            from_server: true,
            ..Styled::plain(&self.texts.lock().get(id, values))
        })
    }

    /// Queues a message at once. What acknowledges anything goes by the [post](super::post).
    /// `unasked` is its size, if this client did not cause it.
    pub fn push(&self, message: Message, unasked: usize) {
        let mut queue = self.queue.lock();
        queue.backlog += if queue.writing { unasked } else { 0 };
        if queue.backlog > QUEUE_BYTES {
            return self.overflowed.notify_one();
        }
        if queue.messages.is_empty() {
            self.filled.notify_one();
        }
        queue.messages.push(message);
    }

    /// Waits for messages. Calling it again says that the last ones were written.
    pub async fn take(&self) -> Vec<Message> {
        loop {
            {
                let mut queue = self.queue.lock();
                (queue.writing, queue.backlog) = (!queue.messages.is_empty(), 0);
                if queue.writing {
                    return std::mem::take(&mut queue.messages);
                }
            }
            self.drained.notify_waiters();
            self.filled.notified().await;
        }
    }

    /// Waits until no write is stuck, so that a client that does not read is not heard either.
    pub async fn keeps_up(&self) {
        let drained = self.drained.notified();
        if self.queue.lock().writing {
            drained.await;
        }
    }

    /// Ends once too much has piled up.
    pub async fn falls_behind(&self) {
        self.overflowed.notified().await;
        super::report(format_args!("a client was dropped: it fell {QUEUE_BYTES} bytes behind"));
    }
}
