//! A game as the command line sets it up, for `play`, `run` and `test` alike.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::Failure;
use crate::driver::{Change, FolderHost, Host, Snapshot, Wanted};
use crate::language::Locale;
use crate::source::composed;
use crate::stage::Slot;
use crate::{Game, Input, PipelineSpec, Report, Scratch};

/// The options that shape a game.
#[derive(clap::Args, Clone, Default)]
pub struct Setup {
    /// The player's language or dialect: a tag such as en-AU, or a locale's folder
    #[arg(long, value_name = "TAG")]
    pub locale: Option<String>,
    /// A pipeline file, or the name of a shipped pipeline, in place of the world's own
    #[arg(long, value_name = "FILE")]
    pub pipeline: Option<PathBuf>,
    /// Add a stage to the player's pipeline; repeatable
    #[arg(long = "filter", value_name = "NAME[:key=value,…]")]
    pub filters: Vec<String>,
    /// The seed of all randomness
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The id of the character to play
    #[arg(long = "as", value_name = "ACTOR")]
    pub actor: Option<String>,
    /// Also show what another character reads; repeatable
    #[arg(long = "watch", value_name = "ACTOR[:TAG]")]
    pub watched: Vec<String>,
    /// Show what each stage made of each line
    #[arg(long)]
    pub trace: bool,
}

pub struct Session {
    pub game: Game,
    pub scratch: Scratch,
    /// What the player's pipeline was built from.
    spec: PipelineSpec,
    /// The ids of the characters in seats 1 and up.
    pub watched: Vec<String>,
    /// The stages that the latest line passed, if they are being traced.
    pub trace: Option<Vec<Value>>,
}

impl Session {
    /// `adjust` has the last word on the pipelines of the player and of those who are watched.
    pub fn new(
        world: &Path,
        setup: &Setup,
        adjust: impl Fn(PipelineSpec) -> PipelineSpec,
    ) -> Result<Self, Failure> {
        let chosen = setup.pipeline.as_ref().map(PipelineSpec::load).transpose()?;
        let mut folders: Vec<Arc<dyn Locale>> = Vec::new();
        let mut tag_of = |locale: &str| super::kit::choose_locale(locale, &mut folders);
        let tag = setup.locale.as_deref().map(&mut tag_of).transpose()?;
        let watchers = setup.watched.iter().map(|watch| match watch.split_once(':') {
            Some((actor, locale)) => Ok((composed(actor), Some(tag_of(locale)?))),
            None => Ok((composed(watch), None)),
        });
        let watchers = watchers.collect::<Result<Vec<_>, Failure>>()?;
        if let Some((_, (actor, _))) = (0..)
            .zip(&watchers)
            .find(|(index, watcher)| watchers[..*index].iter().any(|other| other.0 == watcher.0))
        {
            return Err(Failure::Usage(crate::Error::new(format!("`{actor}` is watched twice"))));
        }
        let world = crate::world::Location::find(world)?.load(&folders)?;
        let base = adjust(chosen.map_or_else(|| PipelineSpec::of(&world), Ok)?);
        let base = tag.iter().fold(base, |spec, tag| spec.locale(tag));
        let base = folders.iter().cloned().fold(base, PipelineSpec::with_locale);
        let own = setup
            .filters
            .iter()
            .try_fold(base.clone(), |spec, filter| spec.with_named(filter))
            .map_err(Failure::Usage)?;
        let pipeline = own.build(&world)?;
        let mut game = Game::new(&pipeline, setup.seed.unwrap_or(0));
        if let Some(actor) = &setup.actor {
            game.set_seat(0, game.character(actor).map_err(Failure::Usage)?, &pipeline)?;
        }
        for (actor, tag) in &watchers {
            let spec = tag.iter().fold(base.clone(), |spec, tag| spec.locale(tag));
            game.watch(game.character(actor).map_err(Failure::Usage)?, &spec.build(&world)?)?;
        }
        let watched = watchers.iter().map(|watcher| watcher.0.to_string()).collect();
        Ok(Self {
            game,
            scratch: Scratch::default(),
            spec: own,
            watched,
            trace: setup.trace.then(Vec::new),
        })
    }

    /// Plays a line or, with none, opens the game.
    pub fn step(
        &mut self,
        line: Option<&str>,
        host: Option<&mut FolderHost>,
    ) -> Result<Report, Failure> {
        let mut stages = Vec::new();
        let mut tracer = |stage: Slot, value: &dyn Snapshot, changes: &[Change]| {
            let mut entry = json!({ "stage": stage, "value": value });
            if !changes.is_empty() {
                entry["filters"] = json!(changes);
            }
            stages.push(entry)
        };
        let tracer = self.trace.is_some().then_some(&mut tracer as _);
        let input = Input {
            line: line.unwrap_or_default(),
            host: host.map(|host| host as &mut dyn Host),
            tracer,
            ..Input::default()
        };
        let report = match line {
            Some(_) => self.game.play(input, &mut self.scratch),
            None => self.game.open_with(input, &mut self.scratch),
        };
        self.trace = self.trace.as_ref().map(|_| stages);
        Ok(report?)
    }

    /// Carries out a line such as "filter dim" on the player's pipeline, and gives what to show.
    pub fn recompose(&mut self, line: &str) -> Result<String, crate::Error> {
        let (command, argument) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let (spec, world, argument) =
            (self.spec.clone(), self.game.world().clone(), argument.trim());
        let spec = match command {
            "filter" => spec.with_named(argument)?,
            "remove" if spec.in_world(&world).has(argument) => spec.without(argument),
            "remove" => return Err(crate::Error::new(format!("the pipeline has no `{argument}`"))),
            "locale" => spec.locale(argument),
            "pipeline" => return spec.in_world(&world).to_toml(),
            _ => {
                return Err(crate::Error::new(
                    "try :filter NAME, :remove NAME, :locale TAG or :pipeline",
                ));
            }
        };
        self.game.set_seat(0, self.game.seats()[0].actor, &spec.build(&world)?)?;
        self.spec = spec;
        let seen =
            self.game.observe(0, Wanted::ALL, &mut self.scratch).map_err(crate::Error::new)?;
        Ok(seen.look.to_owned())
    }

    /// The reply, and then what each watched character read.
    pub fn text(&self) -> String {
        let views = (1..)
            .zip(&self.watched)
            .map(|(seat, actor)| (actor, self.scratch.text(seat)))
            .filter(|view| !view.1.is_empty());
        let views = views.map(|(actor, text)| {
            format!("\n[{actor}] {}", text.replace('\n', &format!("\n[{actor}] ")))
        });
        std::iter::once(self.scratch.text(0).to_owned()).chain(views).collect()
    }
}

/// Typed text with nothing in it that a terminal would obey.
pub fn printable(line: &str) -> String {
    composed(line.trim_start_matches('\u{feff}'))
        .chars()
        .map(|character| if character.is_control() { ' ' } else { character })
        .collect()
}
