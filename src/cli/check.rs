//! `check`: every fault in a world, a pipeline or a locale, at once.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::{Failure, Outcome};
use crate::language::{FolderLocale, Language, Locale, WordClass, locale_chain};
use crate::source::{Faults, Folder, Sources, parse_toml};
use crate::stage::Slot;
use crate::world::Location;
use crate::{Id, PipelineSpec, World};

/// What pipelines and locales are tried against.
const SAMPLE: &str = "[rooms.room]";

pub fn check(path: &Path, out: &mut impl Write) -> Outcome {
    if path.is_dir()
        && !path.join("world.toml").exists()
        && ["grammar.toml", "words.toml"].iter().any(|file| path.join(file).exists())
    {
        let locale = Arc::new(FolderLocale::open(path)?);
        let sample = Folder::Memory(vec![
            ("world.toml".into(), SAMPLE.into()),
            (format!("world.{}.toml", locale.tag), "nouns.room = \"room\"".into()),
        ]);
        let world = Location::new(&sample, "world.toml").load(&[])?;
        let pipeline = PipelineSpec::standard()?
            .locale(&locale.tag)
            .with_locale(locale.clone() as Arc<dyn Locale>)
            .build(&world)?;
        gaps(&world, pipeline.language(), out)?;
        return Ok(writeln!(out, "{}: no faults in this locale", path.display())?);
    }
    if is_pipeline(path)? {
        let spec = PipelineSpec::load(path)?;
        // Conditions can name things of a world, which is not at hand here.
        spec.unconditional().build(&World::parse(SAMPLE)?)?;
        return Ok(writeln!(
            out,
            "{}: no faults in this pipeline, which comes to:\n\n{}",
            path.display(),
            spec.to_toml()?
        )?);
    }
    let world = Location::find(path)?.check(&[])?;
    for tag in world.languages() {
        if locale_chain(tag, &[]).is_ok() {
            gaps(&world, PipelineSpec::standard()?.locale(tag).build(&world)?.language(), out)?;
        } else {
            writeln!(
                out,
                "note: no locale `{tag}` is registered, so that translation was not checked"
            )?;
        }
    }
    let rooms = world
        .start
        .things()
        .filter(|&thing| world.start.thing(thing).is(crate::state::flag::ROOM))
        .count();
    let things = world.things.len() - 1 - rooms - world.directions.len();
    Ok(writeln!(
        out,
        "{}: no faults (rooms: {rooms}, things: {things}, languages: {})",
        path.display(),
        world.languages().join(", ")
    )?)
}

/// A pipeline file is known by its keys, since it has the same extension as a world.
fn is_pipeline(path: &Path) -> Result<bool, Failure> {
    if !path.is_file() {
        return Ok(false);
    }
    let (folder, file) = Folder::holding(path);
    let file = Sources::default().read(&folder, &file)?;
    let root = parse_toml(&file, &mut Faults::default());
    let mut keys = Slot::ALL.map(Slot::name).into_iter().chain(["extends", "remove", "locale"]);
    Ok(root.is_some_and(|root| {
        root.get_ref().get("rooms").is_none() && keys.any(|key| root.get_ref().get(key).is_some())
    }))
}

/// Lists what a translation lacks. The game plays without it, in the author's words.
fn gaps(world: &World, language: &Language, out: &mut impl Write) -> std::io::Result<()> {
    let borrowed = world.messages.iter().filter(|(id, _)| language.templates[id.index()].1);
    let untranslated = |class| {
        language
            .lexicon
            .untranslated()
            .iter()
            .filter(move |pair| pair.1 == class)
            .map(|pair| world.concepts.name(pair.0))
    };
    let lists: [(&str, Vec<&str>); 4] = [
        ("messages", borrowed.map(|(id, _)| world.messages.name(id)).collect()),
        ("verbs", language.untranslated.iter().map(|&sense| world.senses.name(sense)).collect()),
        ("nouns", untranslated(WordClass::Noun).collect()),
        ("adjectives", untranslated(WordClass::Adjective).collect()),
    ];
    for (what, mut names) in lists.into_iter().filter(|list| !list.1.is_empty()) {
        names.dedup();
        writeln!(out, "note: {} lacks these {what}: {}", language.tag, names.join(", "))?;
    }
    Ok(())
}
