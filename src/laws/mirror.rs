//! What a player is shown parses back, for that player, to the thing meant.

use wordglass_core::message::{Act, Asked, Layout, Mark, Outcome, Phrases};

use super::case::{Case, Checked, Table};
use super::typist::{Typist, vague};

/// How many of a long action list are typed back, and how many are made vague.
const TRIES: usize = 60;

pub fn check(case: &mut Case<'_>) -> Checked {
    let mut table = case.start()?;
    case.wander(&mut table, 10)?;
    let typist = case.typist(&mut table)?;
    // A command could be taken for the answer to a question that is open.
    table.game.drop_question(typist.seat, case.scratch)?;
    actions(case, &table, &typist)?;
    for _ in 0..TRIES.min(typist.commands.len()) / 2 {
        let line = vague(&typist.listed(&mut case.chance), &mut case.chance);
        options(case, table.clone(), typist.seat, &line)?;
    }
    Ok(())
}

/// Each listed action is done as it was meant, with no implicit step. So no two have one wording.
fn actions(case: &mut Case<'_>, table: &Table, typist: &Typist) -> Checked {
    let Typist { seat, commands, acts, .. } = typist;
    if acts.len() != commands.len() {
        let [acts, commands] = [acts.len(), commands.len()].map(|count| count.to_string());
        return case.same("the list has not one command for each action", &acts, &commands);
    }
    let stride = commands.len().div_ceil(TRIES).max(1);
    for (command, &act) in commands.iter().zip(acts).skip(case.chance.below(stride)).step_by(stride)
    {
        let reply = case.play(&mut table.clone(), *seat, command)?;
        let marks = &case.scratch.phrases(*seat).marks;
        let roundabout = marks.iter().any(|mark| mark.1 == Mark::Start(Layout::Aside));
        let holds = reply.outcome == Outcome::Done
            && reply.act.is_some_and(|done| fulfils(done, act))
            && !roundabout;
        let found =
            format!("{}, {:?}: {}", table.name(reply.act), reply.outcome, reply.texts[*seat]);
        let expected = format!("{}, Done at once", table.name(Some(act)));
        case.require(holds, "a listed action does something else", &expected, &found)?;
    }
    Ok(())
}

/// A place that tells a thing from its namesakes may be read as an optional role.
fn fulfils(done: Act, meant: Act) -> bool {
    let mut roles = done.things.into_iter().zip(meant.things);
    done.action == meant.action && roles.all(|(done, meant)| done == meant || !meant.exists())
}

/// If a line raises a question, each option typed back as printed is the one meant.
fn options(case: &mut Case<'_>, mut table: Table, seat: usize, line: &str) -> Checked {
    let question = case.play(&mut table, seat, line)?.texts.swap_remove(seat);
    let Some(asked) = open_question(&table, seat).filter(|asked| !asked.options.is_empty()) else {
        return Ok(());
    };
    let printed = printed_options(case.scratch.phrases(seat));
    let [meant, shown] =
        [asked.options.len(), printed.len()].map(|count| format!("{count} options"));
    case.same(&format!("an option is not shown in: {question}"), &meant, &shown)?;
    for (option, thing) in printed.iter().zip(&asked.options) {
        let mut fork = table.clone();
        let reply = case.play(&mut fork, seat, option)?;
        // The command may go on to ask about another role, or to find nothing for it.
        let holds = match (open_question(&fork, seat), reply.act) {
            (Some(next), _) => (next.role, next.item) != (asked.role, asked.item),
            (None, Some(act)) => act.things.contains(thing),
            (None, None) => reply.outcome == Outcome::Refused,
        };
        let expected = table.game.state().id_of(table.game.world(), *thing);
        let found = format!("{}: {}", table.name(reply.act), reply.texts[seat]);
        case.require(
            holds,
            &format!("an option means something else in: {question}"),
            &expected,
            &found,
        )?;
    }
    Ok(())
}

fn open_question(table: &Table, seat: usize) -> Option<Asked> {
    let talk = table.game.state().conversation(table.game.seats()[seat].actor)?;
    talk.pending.as_ref()?.asked.clone()
}

/// The items of the list of alternatives that ends a reply.
fn printed_options(phrases: &Phrases) -> Vec<String> {
    let (text, marks) =
        (&phrases.text, || phrases.marks.iter().map(|&(at, mark)| (at as usize, mark)));
    let items = marks().filter(|mark| matches!(mark.1, Mark::Item { or: true, .. }));
    let mut cuts: Vec<usize> = items.map(|mark| mark.0).collect();
    // No mark starts the first item or ends the last, so those run to the punctuation around them.
    let is_punctuation = |letter: char| !(letter.is_alphanumeric() || " '’-".contains(letter));
    let last = marks().rfind(|mark| mark.1 == Mark::NameEnd).map(|mark| mark.0);
    cuts.extend(
        last.map(|at| text[at..].find(is_punctuation).map_or(text.len(), |more| at + more)),
    );
    let before = &text[..cuts.first().copied().unwrap_or_default()];
    cuts.insert(0, before.trim_end_matches(|letter| !is_punctuation(letter)).len());
    cuts.windows(2).filter_map(|cut| Some(text.get(cut[0]..cut[1])?.trim().to_owned())).collect()
}
