//! `play`: a game in the terminal.

use std::hash::BuildHasher;
use std::io::{IsTerminal, Write};
use std::path::Path;

use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext, EventHandler,
    KeyCode, KeyEvent, Modifiers, Movement,
};

use super::lines::Lines;
use super::session::{Session, Setup, printable};
use super::{Outcome, trace};
use crate::driver::FolderHost;
use crate::views::Ansi;

/// Longer lines are tiring to read, however wide the window.
const WIDEST: usize = 100;

/// Escape drops the line or, on an empty line, the open question.
struct Escape;

impl ConditionalEventHandler for Escape {
    fn handle(
        &self,
        _: &Event,
        _: rustyline::RepeatCount,
        _: bool,
        context: &EventContext<'_>,
    ) -> Option<Cmd> {
        Some(if context.line().is_empty() {
            Cmd::Interrupt
        } else {
            Cmd::Kill(Movement::WholeBuffer)
        })
    }
}

pub fn play(world: &Path, setup: &Setup) -> Outcome {
    let fresh =
        || std::io::stdin().is_terminal().then(|| std::hash::RandomState::new().hash_one(()));
    let setup = Setup { seed: setup.seed.or_else(fresh), ..setup.clone() };
    // The stream takes the styles out again wherever the terminal or NO_COLOR says so.
    let styled = |spec: crate::PipelineSpec| {
        if spec.has("plain") { spec.with(Ansi::default()) } else { spec }
    };
    let (mut session, mut host, mut out) =
        (Session::new(world, &setup, styled)?, FolderHost::default(), anstream::stdout());
    let mut editor = DefaultEditor::with_config(
        Config::builder().auto_add_history(true).keyseq_timeout(Some(50)).build(),
    )?;
    editor.bind_sequence(
        KeyEvent(KeyCode::Esc, Modifiers::NONE),
        EventHandler::Conditional(Box::new(Escape)),
    );
    let (mut line, mut pasted) = (None::<String>, std::collections::VecDeque::<String>::new());
    let mut piped = (!std::io::stdin().is_terminal()).then(Lines::new);
    loop {
        let report = session.step(line.as_deref(), Some(&mut host))?;
        let (text, stages) =
            (session.text(), session.trace.as_deref().map(trace::show).unwrap_or_default());
        let echo = line.iter().map(|line| format!("\n> {}\n", printable(line))).collect::<String>();
        host.note(|| format!("{echo}{}\n", anstream::adapter::strip_str(&text)))?;
        let width =
            terminal_size::terminal_size().map_or(80, |size| usize::from(size.0.0).min(WIDEST));
        writeln!(
            out,
            "{}{}\n",
            anstream::adapter::strip_str(&stages),
            textwrap::fill(&text, width)
        )?;
        if report.quit {
            return Ok(());
        }
        line = Some(loop {
            if let Some(line) = pasted.pop_front() {
                let Some(change) = line.strip_prefix(':') else { break line };
                let shown = session.recompose(&printable(change));
                writeln!(
                    out,
                    "{}\n",
                    textwrap::fill(&shown.unwrap_or_else(|error| error.to_string()), width)
                )?;
                continue;
            }
            let typed = match &mut piped {
                Some(lines) => lines.read()?.ok_or(ReadlineError::Eof),
                None => editor.readline("> "),
            };
            match typed {
                Ok(text) => pasted.extend(text.split('\n').map(str::to_owned)),
                Err(ReadlineError::Interrupted)
                    if session.game.drop_question(0, &mut session.scratch)? =>
                {
                    writeln!(out, "{}\n", session.text())?;
                }
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error))
                    if error.kind() == std::io::ErrorKind::InvalidData =>
                {
                    break "\u{fffd}".to_owned();
                }
                Err(ReadlineError::Eof) => return Ok(()),
                Err(error) => return Err(error.into()),
            }
        });
    }
}
