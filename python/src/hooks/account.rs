//! The account, to Python and back.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use wordglass::Span;
use wordglass::limits::ADJECTIVES;
use wordglass::message::{Account, Arg, Layout, Notice, Percept};

use super::{Scene, concept};

/// A value of a message. Things are indices of figures.
#[derive(IntoPyObject)]
enum Value<'a> {
    Things(Vec<u32>),
    Number(i32),
    Words(&'a str),
}

/// Each figure's noun and adjectives, and for each percept whether it is hidden and its new words.
type Changes = (Vec<(String, Vec<String>)>, Vec<(bool, Option<String>)>);

/// Shows the figures and the percepts, and takes back the changes.
pub fn pass(
    method: &Bound<'_, PyAny>,
    scene: Scene,
    wordglass::Scene { world, state, .. }: wordglass::Scene<'_>,
    account: &mut Account,
) -> PyResult<()> {
    let name = |concept: &wordglass::Concept| world.concepts.name(*concept);
    let figures = account.figures.iter().map(|figure| {
        let thing = figure.thing.exists().then(|| state.id_of(world, figure.thing));
        (thing, name(&figure.noun), figure.adjectives.iter().map(name).collect::<Vec<_>>())
    });
    let value = |arg: &Arg| match arg {
        Arg::Things(span) | Arg::Options(span, ..) => {
            Value::Things(account.mentions[span.range()].iter().map(|it| it.figure).collect())
        }
        Arg::Gap(command, _) => Value::Words(world.actions.name(command.action)),
        Arg::Number(number) => Value::Number(*number),
        Arg::Concept(concept, _) => Value::Words(name(concept)),
        Arg::Words(span) => Value::Words(&account.quotes[span.range()]),
    };
    let percepts = account.percepts.iter().filter(|percept| has_words(percept)).map(|percept| {
        let values = account.args[percept.args.range()].iter().map(value);
        let values: Vec<_> = world.messages[percept.message].iter().zip(values).collect();
        (world.messages.name(percept.message), values)
    });
    let shown = (scene, figures.collect::<Vec<_>>(), percepts.collect::<Vec<_>>());
    let (figures, percepts): Changes = method.call1(shown)?.extract()?;

    for (figure, (noun, adjectives)) in account.figures.iter_mut().zip(figures) {
        if adjectives.len() > ADJECTIVES {
            return Err(PyValueError::new_err(format!(
                "a name has at most {ADJECTIVES} adjectives"
            )));
        }
        figure.noun = concept(world, &noun)?;
        figure.adjectives =
            adjectives.iter().map(|it| concept(world, it)).collect::<PyResult<_>>()?;
    }
    let mut changes = percepts.into_iter();
    for percept in std::mem::take(&mut account.percepts) {
        match has_words(&percept).then(|| changes.next()).flatten() {
            Some((true, _)) => {}
            Some((_, Some(words))) => {
                let words = Arg::Words(Span::append(&mut account.quotes, &words));
                account.push(Notice::Verbatim, percept.layout, &[words]);
            }
            _ => account.percepts.push(percept),
        }
    }
    Ok(())
}

/// The ends of sections keep the room apart from the inventory, so filters are not shown them.
fn has_words(percept: &Percept) -> bool {
    percept.layout != Layout::Section
}
