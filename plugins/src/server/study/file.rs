//! A study's file. Its keys are those of an experiment, wherever the two have the same thing to say.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};
use wordglass_core::language::{FolderLocale, Locale};
use wordglass_core::pipeline::OneWay;
use wordglass_core::source::{
    Fault, Faults, Folder, Located, Many, Sources, decode_with_rest, parse_toml,
};
use wordglass_core::{Error, PipelineSpec, Span, World};

use super::copies::Copies;
use crate::server::Options;
use crate::server::options::speaks;
use crate::server::screen::Voice;

/// The `format` of an episode, as `python/wordglass/lab/records.py` defines it.
const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: Option<String>,
    intro: Option<String>,
    outro: Option<String>,
    task: Option<Located>,
    seeds: Option<Located<Seeds>>,
    max_steps: Option<NonZeroU32>,
    out: Option<PathBuf>,
    #[serde(default)]
    pipelines: IndexMap<Located, PipelineTable>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PipelineTable {
    pipeline: Option<Located>,
    locale: Option<Located>,
    filters: Many,
    aids: bool,
}

#[derive(Clone, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "expected a count, a list of seeds, or { from = 100, to = 199 }")]
pub enum Seeds {
    Count(u64),
    List(Vec<u64>),
    Range { from: u64, to: u64 },
}

/// A study with no mistakes.
pub struct Plan {
    pub title: Option<String>,
    pub intro: Option<String>,
    pub outro: Option<String>,
    pub seeds: Seeds,
    pub max_steps: usize,
    pub out: PathBuf,
    pub conditions: Vec<Condition>,
    pub copies: Copies,
}

pub struct Condition {
    pub name: String,
    pub voice: Arc<Voice>,
    pub aids: bool,
    /// The fields that all its episodes have in common.
    pub setup: Value,
}

impl Seeds {
    /// The seed of each condition's `n`th visitor.
    pub fn nth(&self, n: usize) -> Option<u64> {
        match *self {
            Self::Count(count) => (0..count).nth(n),
            Self::List(ref seeds) => seeds.get(n).copied(),
            Self::Range { from, to } => (from..=to).nth(n),
        }
    }
}

impl Plan {
    pub fn read(path: &Path, options: &Options) -> Result<Self, Error> {
        let (mut sources, mut faults) = (Sources::default(), Faults::default());
        let (holder, name) = Folder::holding(path);
        let (source, folder) = (sources.read(&holder, &name)?, path.parent().unwrap_or(path));
        let root = parse_toml(&source, &mut faults);
        let file = root.and_then(|root| decode_with_rest::<File>(root, &mut faults));
        faults.finish(&sources)?;
        let mut file =
            file.ok_or_else(|| Fault::new(source.start(), "no study").report(&sources))?;
        if file.pipelines.is_empty() {
            let name = Located { value: "default".to_owned(), span: source.start() };
            file.pipelines.insert(name, PipelineTable::default());
        }
        check(&file).map_err(|fault| fault.report(&sources))?;

        let at = |span| {
            let sources = &sources;
            move |error: Error| {
                let cause = error.to_string();
                Fault::new(span, cause.trim_start_matches("error: ")).report(sources)
            }
        };
        let mut folders = Vec::new();
        for locale in file.pipelines.values().map(|table| &table.locale) {
            let is_folder = |it: &&Located| it.contains('/') || folder.join(&it.value).is_dir();
            let open =
                |it: &Located| FolderLocale::open(&folder.join(&it.value)).map_err(at(it.span));
            folders.push(locale.as_ref().filter(is_folder).map(open).transpose()?);
        }
        let locales = folders.iter().flatten().map(|it| Arc::new(it.clone()) as Arc<dyn Locale>);
        let world = options.world.load(&locales.collect::<Vec<_>>())?;
        if !world.partners.is_empty() {
            return Err(Error::new("a study's games are for one, and this world has partners"));
        }

        let (mut copies, mut conditions) = (Copies::default(), Vec::new());
        let recorded = copies.of_world(options, &world)?;
        let (actor, max_steps) =
            (world.things.name(world.player), file.max_steps.map_or(50, u32::from));
        let task = file.task.as_ref().map_or_else(|| task_name(options), |task| task.value.clone());
        for ((name, table), own) in file.pipelines.iter().zip(folders) {
            let spec = spec(table, own.as_ref(), folder, &world);
            let spec = spec.map_err(|(span, error)| at(span)(error))?;
            let built = spec.build(&world).map_err(at(name.span))?;
            let mut pipeline = Arc::into_inner(built).expect("no game has the pipeline yet");
            pipeline.core = Box::new(OneWay(pipeline.core));
            let copy = own.as_ref().map(|locale| copies.of_locale(locale)).transpose()?;
            let setup = json!({
                "format": FORMAT,
                "task": task,
                "pipeline": name.value,
                "agent": "people",
                "version": env!("CARGO_PKG_VERSION"),
                "world": recorded,
                "options": {},
                "max_steps": max_steps,
                "pipeline_toml": { actor: spec.in_world(&world).to_toml()? },
                "locale_folders": copy.map_or(json!({}), |copy| json!({ actor: copy })),
                "agent_settings": { "type": "people", "aids": table.aids },
            });
            let voice = Voice::new(pipeline.into())?.into();
            conditions.push(Condition { name: name.value.clone(), voice, aids: table.aids, setup });
        }
        Ok(Self {
            title: file.title,
            intro: file.intro,
            outro: file.outro,
            seeds: file.seeds.map_or(Seeds::Count(u64::MAX), |seeds| seeds.value),
            max_steps: max_steps as usize,
            out: file.out.map_or_else(|| path.with_extension("results"), |out| folder.join(out)),
            conditions,
            copies,
        })
    }
}

fn check(file: &File) -> Result<(), Fault> {
    let is_bad = |name: &&Located| {
        !name.starts_with(char::is_alphanumeric)
            || name.contains(|it: char| it == '/' || it.is_control())
    };
    if let Some(name) = file.pipelines.keys().chain(&file.task).find(is_bad) {
        return Err(Fault::new(
            name.span,
            "a name must start with a letter or digit, and have no `/`",
        ));
    }
    let Some(seeds) = &file.seeds else { return Ok(()) };
    match &seeds.value {
        none if none.nth(0).is_none() => Err(Fault::new(seeds.span, "there must be a seed")),
        Seeds::List(all) if all.iter().collect::<HashSet<_>>().len() < all.len() => {
            Err(Fault::new(seeds.span, "a seed is given twice"))
        }
        _ => Ok(()),
    }
}

fn spec(
    table: &PipelineTable,
    own: Option<&FolderLocale>,
    folder: &Path,
    world: &World,
) -> Result<PipelineSpec, (Span, Error)> {
    let mut spec = match &table.pipeline {
        Some(name) => {
            let file = Some(folder.join(&name.value)).filter(|file| file.is_file());
            PipelineSpec::load(file.unwrap_or((&name.value).into()))
                .map_err(|it| (name.span, it))?
        }
        None => PipelineSpec::of(world).map_err(|it| (Span::default(), it))?,
    };
    spec = table.locale.iter().fold(spec, |spec, tag| spec.locale(tag));
    spec =
        own.iter().fold(spec, |spec, &it| spec.locale(&it.tag).with_locale(Arc::new(it.clone())));
    // The game would fall back to the world's language, and the condition would be misnamed.
    let tag = spec.locale_tag().and_then(wordglass_core::language::canonical_tag);
    if let Some(tag) = tag.filter(|tag| !speaks(world, tag)) {
        let named = table.locale.as_ref().or(table.pipeline.as_ref());
        let error = Error::new(format!("the world has no translation into {tag}"));
        return Err((named.map_or_else(Span::default, |it| it.span), error));
    }
    table
        .filters
        .iter()
        .try_fold(spec, |spec, it| spec.with_named(it).map_err(|error| (it.span, error)))
}

/// The name of the world's file or folder, or of the task without its options.
fn task_name(options: &Options) -> String {
    let path = Path::new(&options.name);
    match path.canonicalize() {
        Ok(path) if path.ends_with("world.toml") => {
            path.parent().and_then(Path::file_name).map(|it| it.to_string_lossy().into_owned())
        }
        Ok(path) => path.file_stem().map(|it| it.to_string_lossy().into_owned()),
        Err(_) => options.name.split(':').next().map(str::to_owned),
    }
    .unwrap_or_default()
}
