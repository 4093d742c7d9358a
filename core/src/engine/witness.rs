//! Settles who notices an event, and how much of it they make out.
//!
//! A thing counts as seen if it was perceived before the rule's effects or after them, so that an
//! apple is still named as it is eaten, and a coin as it is found. It keeps the look that it had
//! when it was first seen.

use smallvec::SmallVec;

use super::Turn;
use crate::ids::{Span, ThingId};
use crate::limits::ROLES;
use crate::message::{Datum, Event, Happening, Layout, Witness};
use crate::perception::{Scene, Voice};
use crate::rules::{Audience, Expr, Frame, Text};

/// Who is to be told of an event.
#[derive(Clone, Copy)]
pub(super) struct Summons<'a> {
    pub audience: Audience,
    /// Onlookers are those who perceive any of these.
    pub sources: &'a [Expr],
    /// For speech, whose it is. Those who hear it are onlookers too.
    pub speech: Option<(ThingId, Voice)>,
}

/// Tells the actor a text at once.
pub(super) fn say(
    turn: &mut Turn<'_>,
    text: &Text,
    frame: &mut Frame,
    layout: Layout,
    speech: Option<(ThingId, Voice)>,
) {
    summon(turn, Summons { audience: Audience::Actor, sources: &[], speech }, frame);
    word(turn, turn.events.list.len() - 1, Audience::Actor, text, frame, layout);
}

/// The actor and the things in the roles.
fn participants(scene: &Scene<'_>, frame: &Frame) -> [ThingId; 1 + ROLES] {
    let action = (frame.0[Frame::ACTION] >= 0).then(|| &scene.world.actions[frame.action()]);
    let is_text = |slot| {
        action
            .and_then(|action| action.roles.get(slot))
            .is_some_and(|role: &crate::world::RoleSpec| role.takes.is_text())
    };
    std::array::from_fn(|index| match index.checked_sub(1) {
        None => frame.actor(),
        Some(slot) if is_text(slot) => ThingId::NOTHING,
        Some(slot) => ThingId::of(frame.0[Frame::ROLES + slot]),
    })
}

/// The seats that are worth asking, in order, so that an event costs nothing for distant players.
fn candidates(
    turn: &Turn<'_>,
    summons: Summons<'_>,
    sources: &[ThingId],
    involved: &[ThingId],
) -> SmallVec<[usize; 16]> {
    let (seats, state, mut found) = (turn.seats, &*turn.state, SmallVec::new());
    involved.iter().flat_map(|&actor| seats.of(actor)).for_each(|seat| found.push(seat.number));
    if summons.audience != Audience::Actor && (seats.len() > 1 || found.is_empty()) {
        sources.iter().for_each(|&source| seats.near(state, source, &mut found));
        if let Some((speaker, _)) = summons.speech {
            let rooms = state.links(state.room_of(speaker)).iter().map(|link| link.to);
            let places = rooms.filter(|room| room.exists()).chain([speaker]);
            places.for_each(|place| seats.near(state, place, &mut found));
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// Adds an event that has its witnesses and no words yet. Until it is worded, their `unseen` and
/// `looks` are about the participants.
pub(super) fn summon(turn: &mut Turn<'_>, summons: Summons<'_>, frame: &mut Frame) {
    let (scene, Summons { audience, speech, .. }) = (turn.scene(), summons);
    let (actor, issuer, participants) =
        (frame.actor(), frame.issuer(), participants(&scene, frame));
    let sources = summons.sources.iter().map(|source| source.thing(&scene, frame));
    let sources: SmallVec<[ThingId; 4]> = sources.filter(|source| source.exists()).collect();
    let involved = match (audience, speech) {
        (Audience::Actor, _) => &[actor, issuer][..],
        (_, Some(_)) => &participants,
        _ => &participants[..1],
    };
    // A rule that runs by itself has a player as its actor only for the sake of its conditions.
    let acting = frame.0[Frame::ACTION] >= 0 || audience != Audience::All;
    let candidates = candidates(turn, summons, &sources, involved);

    let Turn { world, state, seats, said, fuel, events, .. } = turn;
    let start = events.witnesses.len();
    for seat in candidates.into_iter().map(|number| &seats[number]) {
        let (observer, is_actor) = (seat.actor, seat.actor == actor && acting);
        if is_actor && audience == Audience::Onlookers {
            continue;
        }
        let perception =
            Scene { world, state, viewer: Some(seat), said, fuel }.perception(observer);
        let addressed =
            is_actor || audience == Audience::Actor || participants[1..].contains(&observer);
        let caught =
            speech.map_or(0, |(speaker, voice)| perception.catches(speaker, voice, addressed));
        let sees = || sources.iter().any(|&source| perception.perceives(source));
        if !(is_actor || audience == Audience::Actor || caught > 0 || sees()) {
            continue;
        }
        // Whoever gives an order knows to whom.
        let known = |index, thing: ThingId| {
            is_actor
                || !thing.exists()
                || (index == 0 && observer == issuer)
                || perception.perceives(thing)
        };
        let unseen =
            (0..).zip(participants).map(|(bit, thing)| u16::from(!known(bit, thing)) << bit);
        let (senses, first) = (perception.senses, events.looks.len());
        events.looks.extend(
            participants.iter().filter(|_| senses.guises).map(|&thing| perception.look(thing)),
        );
        let looks = Span::new(first, events.looks.len());
        events.witnesses.push(Witness {
            unseen: unseen.sum(),
            caught,
            looks,
            ..Witness::new(seat.number, senses)
        });
    }
    let (witnesses, speaker) =
        (Span::new(start, events.witnesses.len()), speech.unwrap_or_default().0);
    events.list.push(Event { witnesses, speaker, ..Event::new(Happening::Section) });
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
    let Turn { world, state, seats, seat, said, fuel, events, .. } = turn;
    let scene = Scene { world, state, viewer: Some(&seats[*seat]), said, fuel };
    let witnesses = std::mem::take(&mut events.list[index].witnesses);
    let Some(saying) = (!witnesses.is_empty()).then(|| text.choose(&scene, frame)).flatten() else {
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
    let (participants, mut kept) = (participants(&scene, frame), witnesses.start as usize);
    for position in witnesses.range() {
        let (before, first) = (events.witnesses[position], events.looks.len());
        let seat = &seats[before.seat];
        let now = std::cell::LazyCell::new(|| {
            Scene { viewer: Some(seat), ..scene }.perception(seat.actor)
        });
        let mut unseen = 0;
        for (bit, (datum, (value, _))) in
            events.data[start..].iter().zip(&saying.values).enumerate()
        {
            let thing = datum.thing();
            let seen =
                (0..=ROLES).find(|&at| participants[at] == thing && before.unseen >> at & 1 == 0);
            // A thing that the author names outright is meant to be named.
            let named = !thing.exists() || seen.is_some() || matches!(value, Expr::Constant(_));
            unseen |= u16::from(!named && !now.perceives(thing)) << bit;
            if before.senses.guises {
                let earlier = seen.map(|at| events.looks[before.looks.start as usize + at]);
                events.looks.push(earlier.unwrap_or_else(|| now.look(thing)));
            }
        }
        // What the actor alone is told reaches the giver of an order only if it reveals nothing.
        if audience != Audience::Actor || seat.actor == frame.actor() || unseen & saying.used == 0 {
            let looks = Span::new(first, events.looks.len());
            events.witnesses[kept] = Witness { unseen, looks, ..before };
            kept += 1;
        }
    }
    let event = &mut events.list[index];
    event.happening = Happening::Told(saying.message, layout);
    event.data = Span::new(start, events.data.len());
    event.witnesses = Span::new(witnesses.start as usize, kept);
}
