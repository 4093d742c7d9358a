//! What can be clicked. Every line is made of words that the player has just read, so none can tell
//! more than they did.

use std::ops::Range;

use wordglass_core::language::Class;
use wordglass_core::message::{Mark, Phrases};
use wordglass_core::state::{Pending, flag};
use wordglass_core::{State, ThingId};

use super::Voice;

/// A name among some phrases.
pub struct Named {
    pub thing: ThingId,
    pub words: Range<usize>,
}

/// The names among some marks, in order.
pub fn names(marks: &[(u32, Mark)]) -> impl Iterator<Item = Named> {
    marks.iter().enumerate().filter_map(|(index, &(start, mark))| {
        let Mark::Name(thing) = mark else { return None };
        let end = marks[index..].iter().find(|mark| mark.1 == Mark::NameEnd);
        Some(Named { thing, words: start as usize..end.map_or(start, |end| end.0) as usize })
    })
}

/// For each name, the line that goes that way or examines that thing.
pub fn links(
    voice: &Voice,
    state: &State,
    reader: ThingId,
    phrases: &Phrases,
) -> Vec<Option<String>> {
    let link = |Named { thing, words }| match state.thing(thing) {
        own if thing == reader || !thing.exists() || own.is(flag::ROOM) => None,
        own if own.is(flag::DIRECTION) => Some(phrases.text[words].to_owned()),
        _ => voice.examine(&phrases.text[words]),
    };
    names(&phrases.marks).map(link).collect()
}

/// The answers to the question that some phrases end in.
pub fn answers(voice: &Voice, pending: &Pending, phrases: &Phrases) -> Vec<String> {
    if pending.suggestion.is_some() {
        let words = &voice.pipeline.language().grammar.words;
        let first = |class| words.get(&class)?.first().cloned();
        return [Class::Yes, Class::No].into_iter().filter_map(first).collect();
    }
    let Some(asked) = pending.asked.as_ref().filter(|it| it.options.len() > 1) else {
        return Vec::new();
    };
    let percepts = phrases.marks.rsplit(|mark| matches!(mark.1, Mark::Start(_)));
    let is_choice = |mark: &(u32, Mark)| matches!(mark.1, Mark::Item { or: true, .. });
    let question = percepts.into_iter().find(|marks| marks.iter().any(is_choice));
    // Before the first option stands "which key", the name of no one thing.
    let question = question.and_then(|marks| {
        marks
            .rsplit(|mark| mark.1 == Mark::Name(ThingId::NOTHING))
            .find(|it| it.iter().any(is_choice))
    });
    let option = |marks| {
        let whole = names(marks).map(|name| name.words).reduce(|a, b| a.start..b.end)?;
        Some(phrases.text[whole].to_owned())
    };
    let options = question.unwrap_or_default().split(is_choice);
    options.filter_map(option).take(asked.options.len()).collect()
}
