//! What the host chooses.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use wordglass_core::language::{Locale, RegisteredLocale, falls_back_to};
use wordglass_core::world::Location;
use wordglass_core::{Error, PipelineSpec, World};

/// How to serve a world.
pub struct Options {
    /// The world.
    pub world: Location,
    /// What the host called it.
    pub name: String,
    /// Where to listen for telnet.
    pub telnet: Option<SocketAddr>,
    /// Where to listen for browsers.
    pub http: Option<SocketAddr>,
    /// The database. By default it is named after the world, or lies among a study's results.
    pub database: Option<PathBuf>,
    /// The origins, such as `https://example.org`, at which a proxy serves the page.
    pub origins: Vec<String>,
    /// The most lines a second from one client.
    pub rate: NonZeroU32,
    /// The most connections at once.
    pub connections: usize,
    /// Locales that are not registered.
    pub locales: Vec<Arc<dyn Locale>>,
    /// The language of a player who has chosen none.
    pub locale: Option<String>,
    /// The pipeline of every player, in place of the world's own.
    pub pipeline: Option<PipelineSpec>,
    /// Stages to add to it.
    pub filters: Vec<String>,
    /// The filters that players can switch on. By default, those that give no advantage.
    pub offered: Option<Vec<String>>,
    /// The seed of a new game. By default a random one.
    pub seed: Option<u64>,
    /// The time between turns, if commands are to take none.
    pub clock: Option<Duration>,
    /// Whether to begin the world again, and keep only the accounts.
    pub new_game: bool,
    /// Whether to serve the inspector.
    pub inspect: bool,
    /// A study's file. With one, each visitor gets a private game.
    pub study: Option<PathBuf>,
}

impl Options {
    /// The host's pipeline, which starts from `own` unless they have named another.
    pub(super) fn spec(&self, own: PipelineSpec) -> Result<PipelineSpec, Error> {
        let spec = self.pipeline.clone().unwrap_or(own);
        let spec = self.locale.iter().fold(spec, |spec, tag| spec.locale(tag));
        let spec = self.locales.iter().cloned().fold(spec, PipelineSpec::with_locale);
        self.filters.iter().try_fold(spec, |spec, filter| spec.with_named(filter))
    }

    pub(super) fn database_of(&self, world: &World) -> PathBuf {
        let stem = world.id.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_");
        self.database.clone().unwrap_or_else(|| format!("{stem}.db").into())
    }

    /// The tags of the locales that a world can be played in, sorted.
    pub(super) fn languages(&self, world: &World) -> Vec<String> {
        let all = RegisteredLocale::all().into_iter().chain(self.locales.iter().cloned());
        let mut tags: Vec<String> = all.map(|locale| locale.tag().to_owned()).collect();
        tags.retain(|tag| speaks(world, tag));
        tags.sort();
        tags.dedup();
        tags
    }
}

/// Whether a world has words for a locale. Those of its author serve every dialect.
pub(super) fn speaks(world: &World, tag: &str) -> bool {
    falls_back_to(&world.language, tag.split('-').next().unwrap_or_default())
        || world.languages().iter().any(|own| falls_back_to(tag, own))
}
