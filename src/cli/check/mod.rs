//! `check`: every fault in a world, a pipeline or a locale, at once.

mod forms;
mod mirror;
mod pipeline;
mod report;
mod texts;
mod word;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use report::Report;

use super::kit::{Catalogue, Layers, choose_locale, is_own, language_of, samples};
use super::{Failure, Outcome};
use crate::language::{Language, Locale, Translation, falls_back_to, locale_chain};
use crate::source::Folder;
use crate::state::flag;
use crate::world::Location;
use crate::{Error, PipelineSpec, World};

type Folders = Vec<Arc<dyn Locale>>;

/// What to check, and how.
#[derive(clap::Args)]
pub struct Options {
    /// A world, a pipeline, or a locale's tag or folder
    path: PathBuf,
    /// Check only this language of a world: a tag, or a locale's folder; repeatable
    #[arg(long = "locale", value_name = "TAG")]
    locales: Vec<String>,
    /// List all that a translation lacks, however much it is
    #[arg(long)]
    all: bool,
    /// Print the forms of a word instead: a lemma, or an entry such as "Buch (n)"
    #[arg(long, value_name = "ENTRY", conflicts_with_all = ["world", "draw"])]
    word: Option<String>,
    /// Check a pipeline against this world
    #[arg(long)]
    world: Option<PathBuf>,
    /// Draw a pipeline, in and out
    #[arg(long, value_enum, value_name = "FORMAT", num_args = 0..=1, default_missing_value = "text")]
    draw: Option<pipeline::Format>,
}

pub fn check(options: &Options, out: &mut impl Write) -> Outcome {
    let (path, mut folders) = (&options.path, Folders::new());
    let tags = options.locales.iter().map(|locale| choose_locale(locale, &mut folders));
    let tags = tags.collect::<Result<Vec<_>, _>>()?;
    let usage =
        |cause: &str| Err(Failure::Usage(Error::new(format!("{}: {cause}", path.display()))));
    let for_pipeline = options.world.is_some() || options.draw.is_some();
    if pipeline::is_pipeline(path, for_pipeline)? {
        return match options.word {
            Some(_) => usage("`--word` needs a locale or a world"),
            None => pipeline::check(options, &tags, &folders, out),
        };
    }
    if for_pipeline {
        return usage("`--world` and `--draw` need a pipeline");
    }
    let mut report = Report::new(options.all);
    let verdict = if is_locale(path, &folders) {
        let tag = choose_locale(&path.to_string_lossy(), &mut folders)?;
        if let Some(entry) = &options.word {
            return word::table(&*samples::empty()?, &tag, &folders, entry, out);
        }
        locale(&tag, &folders, &mut report)?;
        "no faults in this locale".to_owned()
    } else if let Some(entry) = &options.word {
        let world = Location::find(path)?.load(&folders)?;
        return word::table(&world, tags.last().unwrap_or(&world.language), &folders, entry, out);
    } else {
        world(path, &tags, &folders, &mut report)?
    };
    report.finish(out)?;
    Ok(writeln!(out, "{}: {verdict}", path.display())?)
}

fn is_locale(path: &Path, folders: &Folders) -> bool {
    if Location::find(path).is_ok() {
        return false;
    }
    let of_locale = |name: &String| {
        let name = crate::source::file_key(name);
        ["grammar.toml", "courtesy.toml", "messages.ftl"].contains(&name.as_str())
            || name.starts_with("words")
            || (name.ends_with(".ftl") && name.matches('.').count() == 1)
    };
    let files = Folder::Disk(path.to_owned()).list(Path::new(""));
    files.iter().any(of_locale) || locale_chain(&path.to_string_lossy(), folders).is_ok()
}

fn locale(tag: &str, folders: &Folders, report: &mut Report) -> Outcome {
    let samples = samples::all(tag)?;
    let (catalogue, layers) =
        (Catalogue::of_samples(&samples)?, Layers::new(&samples[0], tag, folders)?);
    texts::missing(catalogue.0.iter(), &layers, report);
    texts::unknown_ids(&catalogue, &layers, report);
    let own = layers.sources.files().iter().skip(samples[0].sources.files().len());
    texts::stale_comments(own, &catalogue, &layers, report);
    let mut mirror = mirror::Mirror::default();
    for world in &samples {
        let edition =
            Edition { world, layers: &Layers::new(world, tag, folders)?, of_locale: true };
        edition.check(&catalogue, folders, &mut mirror, report);
        mirror.checked.extend(world.actions.names().map(str::to_owned));
    }
    Ok(())
}

fn world(
    path: &Path,
    tags: &[String],
    folders: &Folders,
    report: &mut Report,
) -> Result<String, Failure> {
    let location = Location::find(path)?;
    let (world, faults) = location.survey(folders)?;
    report.faults(faults, &world.sources);
    folders.iter().try_for_each(|folder| locale(folder.tag(), folders, report))?;
    let (catalogue, languages) = (Catalogue::of(&world)?, world.languages());
    let wanted =
        if tags.is_empty() { languages.clone() } else { tags.iter().map(String::as_str).collect() };
    let mut mirror = mirror::Mirror::default();
    // An imported game has no author here to advise. With no action to try, no name is tried.
    if location.importer().is_some() {
        mirror.checked.extend(world.actions.names().map(str::to_owned));
    }
    // The author's own language comes first, since it shows which clashes of verbs are meant.
    let original = world.language.as_str();
    for tag in std::iter::once(original).chain(wanted.into_iter().filter(|&tag| tag != original)) {
        let layers = Layers::new(&world, tag, folders)?;
        let registered = locale_chain(tag, folders).is_ok();
        let standard_too = registered && folders.iter().all(|folder| folder.tag() != tag);
        texts::missing(catalogue.0.iter().filter(|item| item.own || standard_too), &layers, report);
        let beside = world.sources.files().iter().filter(|file| layers.is_beside(file));
        texts::stale_comments(beside, &catalogue, &layers, report);
        if language_of(tag) != language_of(original)
            && !languages.iter().any(|own| falls_back_to(tag, own))
        {
            report.note("", format!("the world has no translation into `{tag}`"));
        } else if registered {
            let edition = Edition { world: &world, layers: &layers, of_locale: false };
            edition.check(&catalogue, folders, &mut mirror, report);
        } else {
            texts::values(
                &catalogue,
                &Edition { world: &world, layers: &layers, of_locale: false },
                report,
            );
            report.note("", format!("no locale `{tag}` is registered; give its folder with --locale to check all of that translation"));
        }
    }
    let mut start = crate::State::default();
    world.begin(&mut start, 0);
    let rooms = start.things().filter(|&thing| start.thing(thing).is(flag::ROOM)).count();
    let things = start.things().count() - rooms - world.directions.len();
    Ok(format!("no faults (rooms: {rooms}, things: {things}, languages: {})", languages.join(", ")))
}

/// A world in one language.
struct Edition<'a> {
    world: &'a Arc<World>,
    layers: &'a Layers,
    /// Whether it is the locale that is being checked, and the world only a sample.
    of_locale: bool,
}

impl Edition<'_> {
    /// Whether the user wants notes on this layer.
    fn concerns(&self, layer: &Translation) -> bool {
        if self.of_locale { layer.of_locale && layer.tag == self.layers.tag } else { is_own(layer) }
    }

    fn check(
        &self,
        catalogue: &Catalogue,
        folders: &Folders,
        mirror: &mut mirror::Mirror,
        report: &mut Report,
    ) {
        let (world, tag) = (self.world, &self.layers.tag);
        // The pipeline would report wrong values a second time.
        if !texts::values(catalogue, self, report) {
            report.keep(Language::new(world, tag, folders));
            return;
        }
        let spec = PipelineSpec::of(world).map(|spec| with_folders(spec, folders).locale(tag));
        if let Some(pipeline) =
            report.keep(spec.and_then(|spec| spec.build(world).map(|built| (spec, built))))
        {
            forms::check(self, pipeline.1.language(), report);
            let result = mirror.check(self, pipeline, report);
            report.keep(result);
        }
    }
}

fn with_folders(spec: PipelineSpec, folders: &Folders) -> PipelineSpec {
    folders.iter().cloned().fold(spec, PipelineSpec::with_locale)
}
