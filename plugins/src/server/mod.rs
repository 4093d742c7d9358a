//! The server: one shared world, or a study's private games, over telnet and the web.
//!
//! ```text
//! telnet ─┐              ┌─ shared ─┐ writes    ┌──────┐ commit  ┌──────────┐
//!         ├─▶ session ─▶ │          ├─────────▶ │ post │ ──────▶ │ database │
//! web ────┘              └─ study ──┘ messages  └──┬───┘         └──────────┘
//!   ▲                                              │ after the commit
//!   └───────────────────── client ◀────────────────┘
//! ```
//!
//! The sockets and the game share one thread. Commits, password hashes, the building of pipelines
//! and the inspector run beside it.

mod allowance;
mod client;
mod database;
mod gate;
mod inspector;
mod limits;
mod options;
mod post;
mod screen;
mod secrets;
mod session;
mod shared;
mod study;
mod telnet;
mod texts;
mod web;

use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::time::{Instant, MissedTickBehavior};
use wordglass_core::{Error, World};

pub use options::Options;

use allowance::Rate;
use database::Database;
use gate::Gate;
use inspector::Inspector;
use post::Post;
use shared::Shared;
use study::Study;
use texts::Texts;

/// How often an idle connection is written to, which keeps it open and finds out if it is dead.
const HEARTBEAT: Duration = Duration::from_secs(45);

/// All that connections share.
struct Hub {
    venue: Venue,
    post: Arc<Post>,
    gate: Arc<Gate>,
    /// Of lines from one client.
    rate: Rate,
    origins: Vec<String>,
    inspector: Option<Inspector>,
    started: Instant,
}

enum Venue {
    Shared(Box<Shared>),
    Study(Box<Study>),
}

/// Serves until the process is interrupted or terminated. The addresses are written to `out`.
pub fn serve(options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(Error::new)?.block_on(async {
        let stopped = stop_signal().map_err(Error::new)?;
        let (telnet, http) = (bind(options.telnet).await?, bind(options.http).await?);
        rlimit::increase_nofile_limit(options.connections as u64 + 64).map_err(Error::new)?;
        let (hub, mut database) = Hub::open(options)?;
        hub.post.flush(&mut database)?;
        let (hub, mut lines) = (Arc::new(hub), String::new());
        if let Some((listener, address)) = telnet {
            lines += &format!("Telnet: {address}\n");
            tokio::spawn(telnet::listen(hub.clone(), listener));
        }
        if let Some((listener, address)) = http {
            lines += &format!("Web: http://{address}/\n");
            if let Some(Inspector { key, .. }) = &hub.inspector {
                lines += &format!("Inspector: http://{address}/inspect#{key}\n");
            }
            tokio::spawn(web::listen(hub.clone(), listener));
        }
        lines += &format!("Database: {}\n", database.path.display());
        out.write_all(lines.as_bytes()).and_then(|()| out.flush()).map_err(Error::new)?;
        let close = async {
            tokio::select! {
                () = stopped => hub.post.close(),
                () = hub.keep_time(options.clock) => {}
            }
            std::future::pending().await
        };
        let result = tokio::select! {
            result = hub.post.run(database) => result,
            never = close => never,
        };
        let logged = if let Venue::Study(study) = &hub.venue {
            study.register.lock().close()
        } else {
            Ok(())
        };
        // The clients have been told, and this is their time to hear it.
        tokio::time::sleep(Duration::from_millis(100)).await;
        result.and(logged)
    })
}

/// Gives an account of a world that is not being served a new, random password.
pub fn reset_password(options: &Options, name: &str) -> Result<String, Error> {
    let path = options.database_of(&*options.world.load(&options.locales)?);
    path.metadata().map_err(|cause| database::fault(&path, cause))?;
    let (hub, mut database) = Hub::open(options)?;
    let Venue::Shared(shared) = &hub.venue else {
        return Err(Error::new("a study has no accounts"));
    };
    let password = shared.reset_password(&hub.post, name);
    let password =
        password.ok_or_else(|| database.fault(format!("there is no account `{name}`")))?;
    hub.post.flush(&mut database).map(|()| password)
}

impl Hub {
    fn open(options: &Options) -> Result<(Self, Database), Error> {
        let (world, post) = (options.world.load(&options.locales)?, Arc::<Post>::default());
        let origins = options.origins.iter().map(|origin| web::origin(origin));
        let origins = origins.collect::<Result<_, _>>()?;
        let inspector = options.inspect.then(|| Inspector::new(options, &world)).transpose()?;
        let (venue, database) = Venue::open(options, &world, &post)?;
        let (rate, gate) = (options.rate.get(), Gate::new(options.connections));
        let burst = rate.saturating_mul(limits::BURST_SECONDS);
        let rate = Rate { each: Duration::from_secs(1) / rate, burst };
        Ok((
            Self { venue, post, gate, rate, origins, inspector, started: Instant::now() },
            database,
        ))
    }

    /// Strikes a shared world's clock, or ends the games of a study that have been left.
    async fn keep_time(&self, clock: Option<Duration>) {
        let period = clock.unwrap_or(Duration::from_secs(1));
        let mut ticks = tokio::time::interval_at(Instant::now() + period, period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            match &self.venue {
                _ if self.post.is_stalled() => {}
                Venue::Shared(shared) if clock.is_some() => shared.realm.lock().strike(),
                Venue::Shared(_) => {}
                Venue::Study(study) => study.register.lock().end_abandoned(),
            }
        }
    }
}

impl Venue {
    fn open(
        options: &Options,
        world: &Arc<World>,
        post: &Arc<Post>,
    ) -> Result<(Self, Database), Error> {
        if let Some(file) = &options.study {
            let (study, database) = Study::open(options, file, world, post)?;
            return Ok((Self::Study(study.into()), database));
        }
        let path = options.database_of(world);
        let (shared, database) =
            Shared::open(options, world, post, || Database::open(&path, &shared::SCHEMA))?;
        Ok((Self::Shared(shared.into()), database))
    }

    /// The words for someone whose language is not known.
    fn texts(&self) -> &'static Texts {
        match self {
            Self::Shared(shared) => shared.voices.usual.texts,
            Self::Study(study) => study.texts,
        }
    }
}

async fn bind(address: Option<SocketAddr>) -> Result<Option<(TcpListener, SocketAddr)>, Error> {
    let Some(address) = address else { return Ok(None) };
    let bound = TcpListener::bind(address).await.and_then(|it| Ok((it.local_addr()?, it)));
    let (address, listener) =
        bound.map_err(|cause| Error::new(format!("cannot listen on {address}: {cause}")))?;
    Ok(Some((listener, address)))
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Once this is caught, a file that reaches its size limit fails a write as a full disk does.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Tells the host. `eprintln!` would panic if the log were on the disk that is full.
fn report(trouble: impl std::fmt::Display) {
    writeln!(std::io::stderr(), "{trouble}").ok();
}
