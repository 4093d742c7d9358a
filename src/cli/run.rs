//! `run`: a game over standard input and output.

use std::io::Write;
use std::path::Path;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::lines::Lines;
use super::session::{Session, Setup, printable};
use super::{Failure, Outcome, trace};
use crate::Report;
use crate::driver::{FolderHost, Wanted};
use crate::stage::Slot;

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
    let (mut input, mut line) = (Lines::new(), None::<String>);
    let mut printed = Vec::new();
    loop {
        let report = session.step(line.as_deref(), Some(&mut host))?;
        let echo = || {
            line.iter()
                .map(|line| format!("\n> {}\n", printable(line).trim_end()))
                .collect::<String>()
        };
        host.note(|| format!("{}{}\n", echo(), session.text()))?;
        printed.clear();
        if output.json {
            print_record(&mut session, &report, output, &mut printed)?;
        } else {
            let stages = session.trace.as_deref().map(trace::show).unwrap_or_default();
            writeln!(printed, "{}{stages}{}", echo(), session.text())?;
            let Extras { facts, actions } = Extras::of(&mut session, output)?;
            facts.iter().try_for_each(|facts| writeln!(printed, "[facts] {}", json!(facts)))?;
            actions
                .iter()
                .try_for_each(|actions| writeln!(printed, "[actions] {}", json!(actions)))?;
        }
        out.write_all(&printed)?;
        out.flush()?;
        line = input.read()?;
        if line.is_none() {
            return Ok(());
        }
    }
}

/// One line of `--json`.
#[derive(Serialize)]
struct Record<'a> {
    id: u64,
    text: String,
    outcome: crate::message::Outcome,
    stage: Option<Slot>,
    reason: Option<&'a str>,
    score: i32,
    won: bool,
    lost: bool,
    #[serde(skip_serializing_if = "Map::is_empty")]
    views: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<Value>>,
    #[serde(flatten)]
    extras: Extras<'a>,
}

#[derive(Serialize)]
struct Extras<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    facts: Option<Vec<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    actions: Option<Vec<&'a str>>,
}

impl<'a> Extras<'a> {
    /// It may replace the session's latest text.
    fn of(session: &'a mut Session, output: &Output) -> Result<Self, Failure> {
        let Session { game, scratch, .. } = session;
        let facts = output.facts.then(|| game.state().facts(game.world()));
        let seen = output.actions.then(|| game.observe(0, Wanted::ACTIONS, scratch)).transpose()?;
        Ok(Self { facts, actions: seen.map(|seen| seen.actions.iter().collect()) })
    }
}

fn print_record(
    session: &mut Session,
    report: &Report,
    output: &Output,
    out: &mut Vec<u8>,
) -> Outcome {
    let Session { game, scratch, watched, trace, .. } = session;
    let world = game.world().clone();
    let views =
        (1..).zip(&*watched).map(|(seat, actor)| (actor.clone(), json!(scratch.text(seat))));
    let record = Record {
        id: report.id,
        text: scratch.text(0).to_owned(),
        outcome: report.outcome,
        stage: report.stage,
        reason: report.reason(&world),
        score: game.score(),
        won: game.won(),
        lost: game.lost(),
        views: views.collect(),
        trace: trace.as_mut().map(std::mem::take),
        extras: Extras::of(session, output)?,
    };
    serde_json::to_writer(&mut *out, &record).map_err(std::io::Error::from)?;
    Ok(writeln!(out)?)
}
