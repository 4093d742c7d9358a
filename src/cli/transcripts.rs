//! `test`: replays the transcripts that are kept beside a world.

use std::io::Write;
use std::path::Path;

use clap::Parser;

use super::session::{Session, Setup};
use super::{Failure, Outcome};
use crate::Error;
use crate::source::{Folder, on_disk};

const FOLDER: &str = "transcripts";

/// The options on a transcript's `#!` line.
#[derive(Parser)]
#[command(no_binary_name = true)]
struct Header {
    #[command(flatten)]
    setup: Setup,
}

pub fn test(world: &Path, bless: bool, out: &mut impl Write) -> Outcome {
    let folder = crate::world::Location::find(world)?.folder;
    let mut names = folder.list(Path::new(FOLDER));
    names.retain(|name| name.to_lowercase().ends_with(".txt"));
    if names.is_empty() {
        return Err(Error::new(format!(
            "there is no transcript (*.txt) in {}",
            folder.path(FOLDER)
        ))
        .into());
    }
    let mut failed = 0;
    for name in &names {
        let (written, shown) = (folder.read(name)?, folder.path(name));
        let played = replay(world, &folder, &shown, &written)?;
        let (old, new) = (substance(&written), substance(&played));
        match &folder {
            _ if old == new => writeln!(out, "ok       {shown}")?,
            Folder::Disk(_) if bless => {
                let mut draft =
                    tempfile::NamedTempFile::new_in(Path::new(&shown).with_file_name("."))?;
                draft.write_all(played.as_bytes())?;
                draft.as_file().set_permissions(std::fs::metadata(&shown)?.permissions())?;
                draft.persist(&shown)?;
                writeln!(out, "blessed  {shown}")?;
            }
            _ => {
                failed += 1;
                let diff = similar::TextDiff::from_lines(written.replace("\r\n", "\n"), played);
                writeln!(
                    out,
                    "FAILED   {shown}\n{}",
                    diff.unified_diff().context_radius(2).header("transcript", "game")
                )?;
            }
        }
    }
    writeln!(out, "{} passed, {failed} failed", names.len() - failed)?;
    match failed {
        0 => Ok(()),
        _ => Err(Error::new(
            "the game differs from its transcripts; if the game is right, run again with --bless",
        )
        .into()),
    }
}

/// The transcript as the game plays it now. Comments stay where they were.
fn replay(world: &Path, folder: &Folder, name: &str, written: &str) -> Result<String, Failure> {
    let header = (1..)
        .zip(written.lines())
        .find_map(|(number, line)| Some((number, line.trim_start().strip_prefix("#!")?)));
    let (number, options) = header.unwrap_or_default();
    let at_header = |cause: &str| {
        Error::new(format!("{name}:{number}: {}", cause.trim_start_matches("error: ")))
    };
    let options = shlex::split(options).ok_or_else(|| at_header("a quote is not closed"))?;
    let Header { mut setup } = Header::try_parse_from(options)
        .map_err(|error| at_header(error.to_string().lines().next().unwrap_or_default()))?;
    anchor(&mut setup, Path::new(&folder.path("")));
    let mut session =
        Session::new(world, &setup, |spec| spec).map_err(|failure| match failure {
            Failure::Usage(error) => at_header(&error.to_string()).into(),
            fault => fault,
        })?;
    let mut lines = written.lines().map(str::trim).peekable();
    let mut played: String = std::iter::from_fn(|| lines.next_if(|line| line.starts_with('#')))
        .map(|line| format!("{line}\n"))
        .collect();
    session.step(None, None)?;
    played += &format!("{}\n", shield(&session.text()));
    for line in lines {
        if line.starts_with('#') {
            played += &format!("\n{line}\n");
        } else if let Some(command) = line.strip_prefix('>') {
            session.step(Some(command.trim()), None)?;
            played += &format!("\n{line}\n{}\n", shield(&session.text()));
        }
    }
    Ok(played)
}

/// Makes a header's paths start at the world's folder, so that it plays alike from anywhere.
fn anchor(setup: &mut Setup, world: &Path) {
    let locale = |name: &str| match name.contains(['/', '\\']) {
        true => Path::new(".").join(world).join(name).display().to_string(),
        false => name.to_owned(),
    };
    setup.locale = setup.locale.as_deref().map(locale);
    for watch in &mut setup.watched {
        if let Some((actor, name)) = watch.split_once(':') {
            *watch = format!("{actor}:{}", locale(name));
        }
    }
    let beside = setup.pipeline.as_ref().map(|file| on_disk(&world.join(file)));
    setup.pipeline = beside.filter(|file| file.is_file()).or(setup.pipeline.take());
}

/// Keeps a line of the game's from being read back as a command or a comment.
fn shield(text: &str) -> String {
    let lines = text.lines().map(|line| {
        if line.trim_start().starts_with(['>', '#']) {
            format!("\\{line}")
        } else {
            line.to_owned()
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Editors rewrap lines and trim their ends, so only the words count.
fn substance(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}
