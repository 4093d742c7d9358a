//! `serve`: a world over telnet and the web.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use super::{Failure, Outcome};
use crate::PipelineSpec;
use crate::server;
use crate::world::Location;

#[derive(clap::Args)]
pub struct Options {
    /// A file, a folder, or the name of a shipped world
    world: PathBuf,
    /// Where to listen for telnet: a port on loopback, or HOST:PORT [default: 4000, without --http]
    #[arg(long, value_name = "ADDR", value_parser = address)]
    telnet: Option<SocketAddr>,
    /// Where to listen for browsers [default: 4080, without --telnet]
    #[arg(long, value_name = "ADDR", value_parser = address)]
    http: Option<SocketAddr>,
    /// The database [default: the world's id and .db]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
    /// Let a turn pass every so often, and not with each command
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    clock: Option<Duration>,
    /// The language of players who have chosen none: a tag, or a locale's folder
    #[arg(long, value_name = "TAG")]
    locale: Option<String>,
    /// A locale's folder, which players can then choose; repeatable
    #[arg(long = "add-locale", value_name = "FOLDER")]
    locales: Vec<String>,
    /// A pipeline file, or the name of a shipped pipeline, in place of the world's own
    #[arg(long, value_name = "FILE")]
    pipeline: Option<PathBuf>,
    /// Add a stage to every player's pipeline; repeatable
    #[arg(long = "filter", value_name = "NAME[:key=value,…]")]
    filters: Vec<String>,
    /// A filter that players can switch on, in place of the usual ones; repeatable, or "none"
    #[arg(long = "offer", value_name = "NAME[:key=value,…]")]
    offered: Option<Vec<String>>,
    /// The seed of a new game [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Begin the world again, and keep the accounts
    #[arg(long)]
    new_game: bool,
    /// Serve the pipeline inspector too, at an address with a secret key
    #[arg(long)]
    inspect: bool,
    /// Give each visitor a private game under one of this file's conditions, and log it
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["clock", "pipeline", "filters", "offered", "seed", "new_game"])]
    study: Option<PathBuf>,
    /// An address at which a proxy serves the page, such as "https://example.org"; repeatable
    #[arg(long = "origin", value_name = "URL")]
    origins: Vec<String>,
    /// The most lines a second from one client
    #[arg(long, value_name = "N", default_value = "20")]
    rate: NonZeroU32,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value = "4096")]
    connections: NonZeroU32,
    /// Print a new password for an account, and do not serve
    #[arg(long, value_name = "NAME", conflicts_with_all = ["study", "new_game"])]
    reset_password: Option<String>,
}

pub fn serve(given: Options, out: &mut impl Write) -> Outcome {
    let mut locales = Vec::new();
    let mut choose = |locale: &String| super::kit::choose_locale(locale, &mut locales);
    given.locales.iter().try_for_each(|folder| choose(folder).map(drop))?;
    let locale = given.locale.as_ref().map(choose).transpose()?;
    let offered = given.offered.map(|all| all.into_iter().filter(|it| it != "none").collect());
    for stage in given.filters.iter().chain(offered.iter().flatten()) {
        PipelineSpec::default().with_named(stage).map_err(Failure::Usage)?;
    }
    let (telnet, http) = match (given.telnet, given.http) {
        (None, None) => (Some(loopback(4000)), Some(loopback(4080))),
        (_, None) if given.inspect => {
            return Err(Failure::Usage(crate::Error::new("the inspector needs --http")));
        }
        chosen => chosen,
    };
    let options = server::Options {
        world: Location::find(&given.world)?,
        name: given.world.display().to_string(),
        telnet,
        http,
        database: given.db,
        origins: given.origins,
        rate: given.rate,
        connections: given.connections.get() as usize,
        locales,
        locale,
        pipeline: given.pipeline.map(PipelineSpec::load).transpose()?,
        filters: given.filters,
        offered,
        seed: given.seed,
        clock: given.clock,
        new_game: given.new_game,
        inspect: given.inspect,
        study: given.study,
    };
    match given.reset_password {
        Some(name) => Ok(writeln!(out, "{}", server::reset_password(&options, &name)?)?),
        None => Ok(server::serve(&options, out)?),
    }
}

fn loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

fn address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(loopback(port));
    }
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "expected a port, or HOST:PORT such as 0.0.0.0:4000".to_owned())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.05..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.05 to 86400")
}
