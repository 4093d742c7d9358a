//! `translate`: the skeleton of a locale, or of a world's translation.

mod draft;
mod skeleton;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use draft::Draft;
use skeleton::Skeleton;

use super::kit::{Catalogue, Layers, language_of, samples};
use super::{Failure, Outcome};
use crate::language::{FolderLocale, Locale, canonical_tag, locale_chain};
use crate::source::Folder;
use crate::world::Location;
use crate::{Error, World};

pub fn translate(
    locale: &str,
    world: Option<&Path>,
    into: Option<&Path>,
    out: &mut impl Write,
) -> Outcome {
    let folder = Path::new(locale);
    let named = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let tag = named.file_name().and_then(|name| canonical_tag(name.to_str()?));
    let tag = tag.ok_or_else(|| {
        Failure::Usage(Error::new(format!(
            "`{locale}` is no language tag, such as `pt` or `pt-BR`"
        )))
    })?;
    let is_path = locale.contains(['/', '\\']) || folder.is_dir();
    let folder = if is_path { folder } else { Path::new(&tag) };
    match world {
        Some(world) => of_world(&tag, folder, world, into, out),
        None => of_locale(&tag, folder, out),
    }
}

/// The locale in `folder`, if there is one. A language may also be in a folder beside its dialect.
fn folders(tag: &str, folder: &Path) -> Vec<Arc<dyn Locale>> {
    let language = language_of(tag);
    let beside = (language != tag && locale_chain(language, &[]).is_err())
        .then(|| (language, folder.with_file_name(language)));
    let found = beside.into_iter().chain([(tag, folder.to_owned())]).filter(|pair| pair.1.is_dir());
    found
        .map(|(tag, path)| {
            Arc::new(FolderLocale { tag: tag.into(), folder: Folder::Disk(path) }) as _
        })
        .collect()
}

fn of_locale(tag: &str, folder: &Path, out: &mut impl Write) -> Outcome {
    if folder.join("world.toml").exists() {
        return Err(Error::new(format!("{} holds a world, not a locale", folder.display())).into());
    }
    let (samples, disk) = (samples::all(tag)?, Folder::Disk(folder.to_owned()));
    let layers = Layers::new(&samples[0], tag, &folders(tag, folder))?;
    let names = disk.list(Path::new(""));
    let files = names
        .iter()
        .filter(|name| crate::language::Translation::is_in(name))
        .map(|name| Draft::open(folder.join(name)));
    let skeleton = Skeleton::new(
        Catalogue::of_samples(&samples)?.0,
        &layers,
        &files.collect::<Result<Vec<_>, _>>()?,
    );

    let mut grammar = Draft::open(folder.join("grammar.toml"))?;
    let is_dialect =
        locale_chain(tag, &[]).is_ok() || folders(tag, folder).iter().any(|own| own.tag() != tag);
    // A dialect needs no grammar, so one that was deleted stays so.
    if grammar.is_new() && (!is_dialect || names.is_empty()) {
        grammar.text =
            if is_dialect { include_str!("dialect.toml") } else { include_str!("grammar.toml") }
                .into();
        grammar.save()?;
        writeln!(out, "Wrote {}", grammar.path.display())?;
    }
    skeleton.write(folder.join("words.toml"), folder.join("messages.ftl"), out)?;
    let shown = Path::new(".").join(folder);
    Ok(writeln!(out, "Check it with: wordglass check {}", shown.display())?)
}

fn of_world(
    tag: &str,
    locale: &Path,
    name: &Path,
    into: Option<&Path>,
    out: &mut impl Write,
) -> Outcome {
    let (mut location, folders) = (Location::find(name)?, folders(tag, locale));
    let (mut world, _) = location.compile(&folders, false)?;
    if tag == world.language {
        return Err(Failure::Usage(Error::new(format!(
            "{} is written in `{tag}`",
            name.display()
        ))));
    }
    let dir = match (&location.folder, into) {
        (Folder::Disk(dir), None) if name.exists() => dir.clone(),
        _ => {
            let name = name.to_string_lossy().to_lowercase();
            let dir = into.unwrap_or(Path::new(name.split(':').next().unwrap_or(&name)));
            copy(&location, &world, dir, out)?;
            location = Location::new(&Folder::Disk(dir.to_owned()), &location.file);
            (world, _) = location.compile(&folders, false)?;
            dir.to_owned()
        }
    };
    let stem = Path::new(&location.file).with_extension("").display().to_string();
    // The tag in the name of an earlier file can be spelt in any way.
    let path = |extension: &str| -> PathBuf {
        let is_it = |name: &String| {
            let name = crate::source::file_key(name);
            let rest = name.strip_prefix(&crate::source::file_key(&stem))?.strip_prefix('.')?;
            canonical_tag(rest.strip_suffix(extension)?).filter(|own| own == tag)
        };
        let old =
            location.folder.list(Path::new("")).into_iter().find(|name| is_it(name).is_some());
        dir.join(old.unwrap_or_else(|| format!("{stem}.{tag}{extension}")))
    };
    let (words, messages) = (path(".toml"), path(".ftl"));
    let files = [Draft::open(words.clone())?, Draft::open(messages.clone())?];
    let own = Catalogue::of(&world)?.0.into_iter().filter(|item| item.own).collect();
    Skeleton::new(own, &Layers::new(&world, tag, &folders)?, &files).write(words, messages, out)?;

    let main = dir.join(&location.file);
    if locale_chain(tag, &folders).is_err() {
        return Ok(writeln!(
            out,
            "There is no locale `{tag}` yet. Start one with: wordglass translate {tag}"
        )?);
    }
    let option = if locale.is_dir() { Path::new(".").join(locale) } else { tag.into() };
    Ok(writeln!(
        out,
        "Check it with: wordglass check {} --locale {}",
        main.display(),
        option.display()
    )?)
}

/// Copies the files of a world, unless an earlier run has.
fn copy(location: &Location, world: &World, dir: &Path, out: &mut impl Write) -> Outcome {
    let Location { folder, file, .. } = location;
    if dir.join(file).exists() {
        return Ok(());
    }
    let root = folder.path("");
    let read = world.sources.files().iter().filter_map(|file| file.name.strip_prefix(&root));
    let names = read.map(str::to_owned).chain(folder.list(Path::new("transcripts")));
    // Files of other folders can have the same prefix, and are not found in this one.
    for (name, text) in names.filter_map(|name| folder.read(&name).ok().map(|text| (name, text))) {
        let mut copy = Draft::open(dir.join(name))?;
        if copy.is_new() {
            copy.text = text;
            copy.save()?;
        }
    }
    Ok(writeln!(out, "Copied the world to {}", dir.display())?)
}
