//! Holds every message back until all that came before it is on disk.
//!
//! The game runs ahead in memory, and leaves its writes and its messages here. Each batch is one
//! transaction, and then one write to each socket.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, sleep_until};
use wordglass_core::Error;

use super::client::{Client, Message, Parting};
use super::database::{Database, Write};
use super::report;

/// The least time from one batch to the next. It lets a busy server share each sync among many.
const BEAT: Duration = Duration::from_millis(10);
const RETRY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Post {
    batch: Mutex<Batch>,
    work: Notify,
    stalled: AtomicBool,
    closing: AtomicBool,
    clients: Mutex<HashMap<usize, Arc<Client>>>,
}

#[derive(Default)]
struct Batch {
    writes: Vec<Write>,
    letters: Vec<(Arc<Client>, Message, usize)>,
}

/// Keeps a client among those who hear of the server's troubles.
pub struct Listing<'a>(&'a Post, usize);

impl Post {
    pub fn write(
        &self,
        write: impl Fn(&rusqlite::Connection) -> rusqlite::Result<()> + Send + 'static,
    ) {
        self.batch.lock().writes.push(Box::new(write));
        self.work.notify_one();
    }

    /// Sends what a client has asked for.
    pub fn send(&self, client: &Arc<Client>, message: Message) {
        self.send_unasked(client, message, 0);
    }

    /// Sends what someone else has caused, and counts its size against a client that is behind.
    pub fn send_unasked(&self, client: &Arc<Client>, message: Message, size: usize) {
        self.batch.lock().letters.push((client.clone(), message, size));
        self.work.notify_one();
    }

    /// Whether the disk has refused the latest batch.
    pub fn is_stalled(&self) -> bool {
        self.stalled.load(Relaxed)
    }

    pub fn list(&self, client: &Arc<Client>) -> Listing<'_> {
        let key = Arc::as_ptr(client).addr();
        self.clients.lock().insert(key, client.clone());
        Listing(self, key)
    }

    /// Makes the next batch the last.
    pub fn close(&self) {
        self.closing.store(true, Relaxed);
        self.work.notify_one();
    }

    /// Commits at once, before there are clients.
    pub fn flush(&self, database: &mut Database) -> Result<(), Error> {
        database.commit(&std::mem::take(&mut self.batch.lock().writes))
    }

    /// Commits and delivers until it is closed, and then lets every client go.
    pub async fn run(&self, database: Database) -> Result<(), Error> {
        let database = Arc::new(Mutex::new(database));
        let result = loop {
            self.work.notified().await;
            let (start, last) = (Instant::now(), self.closing.load(Relaxed));
            let Batch { writes, letters } = std::mem::take(&mut *self.batch.lock());
            if let Err(error) = self.commit(&database, writes).await {
                break Err(error);
            }
            letters.into_iter().for_each(|(client, message, size)| client.push(message, size));
            if last {
                break Ok(());
            }
            sleep_until(start + BEAT).await;
        };
        self.announce("closing");
        self.clients.lock().values().for_each(|it| it.push(Message::Close(Parting::Passing), 0));
        result
    }

    /// Tries until the disk takes the writes, or the server is closed.
    async fn commit(
        &self,
        database: &Arc<Mutex<Database>>,
        mut writes: Vec<Write>,
    ) -> Result<(), Error> {
        while !writes.is_empty() {
            let database = database.clone();
            let attempt = move || (database.lock().commit(&writes), writes);
            let result;
            (result, writes) = tokio::task::spawn_blocking(attempt).await.map_err(Error::new)?;
            let changed = self.stalled.swap(result.is_err(), Relaxed) != result.is_err();
            match result {
                Ok(()) if changed => {
                    report("the database can be written again, and play goes on");
                    self.announce("resumed");
                    break;
                }
                Ok(()) => break,
                Err(error) if self.closing.load(Relaxed) => return Err(error),
                Err(error) if changed => {
                    report(format_args!("{error}\nPlay is paused until it can be written."));
                    self.announce("paused");
                }
                Err(_) => {}
            }
            sleep(RETRY).await;
        }
        Ok(())
    }

    fn announce(&self, text: &str) {
        self.clients.lock().values().for_each(|client| client.push(client.notice(text, &[]), 0));
    }
}

impl Drop for Listing<'_> {
    fn drop(&mut self) {
        self.0.clients.lock().remove(&self.1);
    }
}
