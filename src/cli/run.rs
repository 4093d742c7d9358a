//! `run`: a game over standard input and output.

use std::io::{BufRead, Read, Write};
use std::path::Path;

use serde_json::{Map, Value, json};

use super::session::{Session, Setup, printable};
use super::{Failure, Outcome, trace};
use crate::Report;
use crate::driver::{FolderHost, Wanted};
use crate::limits::LINE_BYTES;

/// What to print besides the text.
#[derive(clap::Args)]
pub struct Output {
    /// Print one JSON line for the opening, and one for each input line
    #[arg(long)]
    json: bool,
    /// Add the true state, as lists of ids
    #[arg(long)]
    facts: bool,
    /// Add the commands that would be done now
    #[arg(long)]
    actions: bool,
}

pub fn run(world: &Path, setup: &Setup, output: &Output, out: &mut impl Write) -> Outcome {
    let (mut session, mut host) = (Session::new(world, setup, |spec| spec)?, FolderHost::default());
    let (mut input, mut bytes, mut line) = (std::io::stdin().lock(), Vec::new(), None::<String>);
    loop {
        let report = session.step(line.as_deref(), Some(&mut host))?;
        let echo = line
            .iter()
            .map(|line| format!("\n> {}\n", printable(line).trim_end()))
            .collect::<String>();
        host.note(|| format!("{echo}{}\n", session.text()))?;
        if output.json {
            writeln!(out, "{}", record(&mut session, &report, output)?)?;
        } else {
            let stages = session.trace.as_deref().map(trace::show).unwrap_or_default();
            writeln!(out, "{echo}{stages}{}", session.text())?;
            let extras = record(&mut session, &report, output)?;
            ["facts", "actions"]
                .iter()
                .filter(|key| !extras[key].is_null())
                .try_for_each(|key| writeln!(out, "[{key}] {}", extras[key]))?;
        }
        out.flush()?;
        line = read_line(&mut input, &mut bytes)?;
        if line.is_none() {
            return Ok(());
        }
    }
}

/// Keeps just enough of an overlong line for the game to refuse it.
fn read_line(input: &mut impl BufRead, bytes: &mut Vec<u8>) -> std::io::Result<Option<String>> {
    bytes.clear();
    let read = input.take(LINE_BYTES as u64 + 3).read_until(b'\n', bytes)?;
    if read > LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((read > 0).then(|| String::from_utf8_lossy(bytes).trim_end_matches(['\n', '\r']).to_owned()))
}

fn record(session: &mut Session, report: &Report, output: &Output) -> Result<Value, Failure> {
    let Session { game, scratch, watched, trace, .. } = session;
    let mut fields = json!({
        "id": report.id,
        "text": scratch.text(0),
        "outcome": report.outcome,
        "stage": report.stage,
        "reason": report.reason(game.world()),
        "score": game.score(),
        "won": game.won(),
        "lost": game.lost(),
    });
    if !watched.is_empty() {
        fields["views"] = (1..)
            .zip(&*watched)
            .map(|(seat, actor)| (actor.clone(), json!(scratch.text(seat))))
            .collect::<Map<_, _>>()
            .into();
    }
    if let Some(stages) = trace {
        fields["trace"] = std::mem::take(stages).into();
    }
    if output.facts {
        fields["facts"] = game.state().facts(game.world()).into();
    }
    if output.actions {
        fields["actions"] = game.observe(0, Wanted::ACTIONS, scratch)?.actions.iter().collect();
    }
    Ok(fields)
}
