//! World, pipeline, seed and inputs fix every byte of output.

use std::panic::resume_unwind;

use wordglass_core::message::StageError;
use wordglass_core::{Scratch, State};

use super::case::{Case, Checked, Table};

const STEPS: usize = 12;

/// What each seat read after a line, and how things then stood for its typist.
type Step = (Vec<String>, String);

pub fn check(case: &mut Case<'_>) -> Checked {
    let mut table = case.table()?;
    let mut anew = table.clone();
    let opening = case.open(&mut table)?;
    let (middle, mut fork, mut steps) = (case.chance.below(STEPS), table.clone(), Vec::new());
    for number in 0..STEPS {
        if number == middle {
            fork = table.clone();
        }
        let typist = case.typist(&mut table)?;
        let line = typist.anything(&mut case.chance);
        let texts = case.play(&mut table, typist.seat, &line)?.texts;
        steps.push((texts, table.view(typist.seat, case.scratch)?));
    }

    let mut loaded = Table { game: anew.game.clone(), lines: fork.lines.clone() };
    let (world, saved) = (case.world(), fork.game.state().save(case.world()));
    *loaded.game.state_mut() = State::load(world, &saved).map_err(StageError::from)?;
    let reopening = case.open(&mut anew)?;
    case.same_texts("the opening differs the second time", &opening, &reopening)?;
    for (how, mut copy) in [("the start", anew), ("a fork", fork), ("a save", loaded)] {
        let what = format!("a replay from {how} differs");
        for ((seat, line), expected) in table.lines.iter().zip(&steps).skip(copy.lines.len()) {
            case.blame(&copy).lines.push((*seat, line.clone()));
            let found = afresh(&mut copy, *seat, line)?;
            case.same_texts(&what, &expected.0, &found.0)?;
            case.same_lists(&format!("{what} in its view"), &expected.1, &found.1)?;
        }
        case.same_lists(&format!("{what} in its state"), &table.facts(), &copy.facts())?;
    }
    Ok(())
}

/// Plays a line on a new thread and with a new scratch, so that no cache can help.
fn afresh(table: &mut Table, seat: usize, line: &str) -> Checked<Step> {
    let step = || {
        let scratch = &mut Scratch::default();
        Ok((table.play(seat, line, scratch)?.texts, table.view(seat, scratch)?))
    };
    std::thread::scope(|scope| scope.spawn(step).join())
        .unwrap_or_else(|panic| resume_unwind(panic))
}
