//! Settles who notices an event, and how much of it they make out.
//!
//! A thing counts as seen if it was perceived before the rule's effects or after them, so that an
//! apple is still named as it is eaten, and a coin as it is found.

use super::Turn;
use crate::ids::{Span, ThingId};
use crate::limits::ROLES;
use crate::message::{Datum, Event, Happening, Layout, Witness};
use crate::perception::Scene;
use crate::rules::{Audience, Expr, Frame, Text};

/// Tells the actor a text at once.
pub(super) fn say(turn: &mut Turn<'_>, text: &Text, frame: &mut Frame, layout: Layout) {
    summon(turn, Audience::Actor, &[], frame);
    word(turn, turn.events.list.len() - 1, Audience::Actor, text, frame, layout);
}

/// The actor and the things in the roles.
fn participants(scene: &Scene<'_>, frame: &Frame) -> [ThingId; 1 + ROLES] {
    let action = (frame.0[Frame::ACTION] >= 0).then(|| &scene.world.actions[frame.action()]);
    std::array::from_fn(|index| match index.checked_sub(1) {
        None => frame.actor(),
        Some(slot)
            if action.is_some_and(|action| {
                action.roles.get(slot).is_some_and(|role| role.takes.is_text())
            }) =>
        {
            ThingId::NOTHING
        }
        Some(slot) => ThingId::of(frame.0[Frame::ROLES + slot]),
    })
}

/// Adds an event that has its witnesses and no words yet. Until it is worded, their `unseen` has a
/// bit for each participant.
pub(super) fn summon(turn: &mut Turn<'_>, audience: Audience, sources: &[Expr], frame: &mut Frame) {
    let Turn { world, state, seats, said, fuel, events, .. } = turn;
    let scene = Scene { world, state, seats, said, fuel };
    let (start, actor, participants) =
        (events.witnesses.len(), frame.actor(), participants(&scene, frame));
    // A rule that runs by itself has a player as its actor only for the sake of its conditions.
    let acting = frame.0[Frame::ACTION] >= 0 || audience != Audience::All;
    for observer in seats.iter().map(|seat| seat.actor) {
        let is_actor = observer == actor && acting;
        let excluded = match audience {
            Audience::Actor => !is_actor && observer != frame.issuer(),
            Audience::All => false,
            Audience::Onlookers => is_actor,
        };
        if excluded {
            continue;
        }
        let perception = scene.perception(observer);
        if is_actor
            || audience == Audience::Actor
            || sources.iter().any(|source| perception.perceives(source.thing(&scene, frame)))
        {
            // Whoever gives an order knows to whom.
            let known = |index, thing: ThingId| {
                is_actor
                    || !thing.exists()
                    || (index == 0 && observer == frame.issuer())
                    || perception.perceives(thing)
            };
            let unseen = (0..)
                .zip(participants)
                .map(|(index, thing)| u16::from(!known(index, thing)) << index)
                .sum();
            events.witnesses.push(Witness { observer, unseen, senses: perception.senses });
        }
    }
    let witnesses = Span::new(start, events.witnesses.len());
    events.list.push(Event { happening: Happening::Section, data: Span::default(), witnesses });
}

/// Gives a summoned event its message and values.
pub(super) fn word(
    turn: &mut Turn<'_>,
    index: usize,
    audience: Audience,
    text: &Text,
    frame: &mut Frame,
    layout: Layout,
) {
    let Turn { world, state, seats, said, fuel, events, .. } = turn;
    let scene = Scene { world, state, seats, said, fuel };
    let witnesses = events.list[index].witnesses;
    let Some(saying) = (!witnesses.is_empty()).then(|| text.choose(&scene, frame)).flatten() else {
        events.list[index].witnesses = Span::default();
        return;
    };
    let start = events.data.len();
    for (value, holds) in &saying.values {
        let datum = match holds.datum(value.value(&scene, frame), &scene) {
            Datum::Words(typed) => events.quote(said.typed(typed)),
            datum => datum,
        };
        events.data.push(datum);
    }
    let participants = participants(&scene, frame);
    for witness in &mut events.witnesses[witnesses.range()] {
        let seen_before = |thing| {
            (0..)
                .zip(participants)
                .any(|(bit, other)| other == thing && witness.unseen >> bit & 1 == 0)
        };
        let unseen =
            events.data[start..].iter().zip(&saying.values).map(
                |(datum, (value, _))| match *datum {
                    // A thing that the author names outright is meant to be named.
                    Datum::Thing(_) if matches!(value, Expr::Constant(_)) => false,
                    Datum::Thing(thing) => {
                        thing.exists()
                            && !seen_before(thing)
                            && !scene.perception(witness.observer).perceives(thing)
                    }
                    _ => false,
                },
            );
        witness.unseen = (0..).zip(unseen).map(|(bit, unseen)| u16::from(unseen) << bit).sum();
        // What the actor alone is told reaches the giver of an order only if it reveals nothing.
        if audience == Audience::Actor
            && witness.observer != frame.actor()
            && witness.unseen & saying.used != 0
        {
            witness.observer = ThingId::NOTHING;
        }
    }
    let data = Span::new(start, events.data.len());
    events.list[index] =
        Event { happening: Happening::Told(saying.message, layout), data, witnesses };
}
