//! Language, dialect, onlookers and rendering never change what a command does.

use super::case::{Case, Checked, Table};
use super::typist::Typist;

const STEPS: usize = 12;

pub fn check(case: &mut Case<'_>) -> Checked {
    onlookers(case)?;
    if case.setting.players.len() > 1 { locales(case) } else { Ok(()) }
}

/// Onlookers, whatever their filters and however often they look, change no state and no text.
fn onlookers(case: &mut Case<'_>) -> Checked {
    let mut quiet = case.table()?;
    let (mut watched, characters) = (quiet.clone(), quiet.characters());
    let mut seats = Vec::new();
    for pipeline in &case.setting.onlookers {
        let actor = case.chance.pick(&characters).copied().unwrap_or(case.world().player);
        seats.push(watched.watch(actor, pipeline)?);
    }
    let openings = [case.open(&mut quiet)?, case.open(&mut watched)?];
    case.same_texts("onlookers change the opening", &openings[0], &openings[1])?;
    for _ in 0..STEPS {
        let typist = case.typist(&mut quiet)?;
        let line = typist.anything(&mut case.chance);
        let expected = case.play(&mut quiet, typist.seat, &line)?;
        if let Some(&seat) = case.chance.pick(&seats) {
            watched.view(seat, case.scratch)?;
        }
        let found = case.play(&mut watched, typist.seat, &line)?;
        case.same_texts("onlookers change the text", &expected.texts, &found.texts)?;
    }
    case.same_lists("onlookers change the state", &quiet.facts(), &watched.facts())
}

/// Two locales offer the same actions, and the same choices among them reach the same state.
fn locales(case: &mut Case<'_>) -> Checked {
    let (mut first, mut second) = (case.alone(0), case.alone(1));
    let tag = &case.setting.players[case.locale(0)].language().tag;
    case.open(&mut first)?;
    case.open(&mut second)?;
    for _ in 0..STEPS {
        let typists = [case.typist(&mut first)?, case.typist(&mut second)?];
        let list = |table: &Table, typist: &Typist| {
            let acts = typist.acts.iter().take(typist.commands.len());
            acts.map(|&act| table.name(Some(act))).collect::<Vec<_>>().join("\n")
        };
        let lists = [list(&first, &typists[0]), list(&second, &typists[1])];
        if lists.iter().all(String::is_empty) {
            break;
        }
        case.same_lists(&format!("the actions are not those of {tag}"), &lists[0], &lists[1])?;
        let Some(index) = typists[0].choice(&mut case.chance) else { break };
        let lines = typists.each_ref().map(|typist| &typist.commands[index]);
        case.play(&mut first, 0, lines[0])?;
        case.play(&mut second, 0, lines[1])?;
        let what = format!("the state is not that after “{}” in {tag}", lines[0]);
        case.same_lists(&what, &first.facts(), &second.facts())?;
    }
    Ok(())
}
