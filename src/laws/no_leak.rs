//! What a player cannot perceive changes nothing that they read.

use wordglass_core::language::WordClass;
use wordglass_core::message::StageError;
use wordglass_core::state::{Cell, flag};
use wordglass_core::world::Manner;
use wordglass_core::{Game, KindId, Perception, Scene, State, ThingId};

use super::case::{Case, Checked, Table};
use super::generated;
use super::typist::{Typist, misspelt, vague};

pub fn check(case: &mut Case<'_>) -> Checked {
    let mut table = case.start()?;
    for _ in 0..3 {
        secret_thing(case, &mut table)?;
        for _ in 0..4 {
            true_names(case, &mut table)?;
        }
    }
    Ok(())
}

/// Adds a thing that the typist does not perceive, and has them ask for it by name.
fn secret_thing(case: &mut Case<'_>, table: &mut Table) -> Checked {
    let (mut typist, mut twin) = (case.typist(table)?, twin_of(case, table)?);
    let Some(secret) = make_secret(case, &mut twin) else { return Ok(()) };
    let (world, seat) = (twin.game.world().clone(), typist.seat);

    // Its name in the typist's words is what they would read if they held it.
    let mut holding = twin.clone();
    holding.game.state_mut().place(&world, secret, twin.game.seats()[seat].actor);
    let name = Typist::names(&mut holding, seat)?.into_iter().find(|name| name.0 == secret);
    typist.names.extend(name.into_iter().cycle().take(typist.names.len().max(1)));

    let state = twin.game.state_mut();
    let holders = flag::ROOM | flag::CONTAINER | flag::SUPPORTER | flag::ANIMATE;
    let places: Vec<ThingId> = table
        .game
        .state()
        .things()
        .filter(|&id| state.thing(id).is(holders) && state.room_of(id).exists())
        .collect();
    let place = case.chance.pick(&places).copied().unwrap_or_default();
    state.place(&world, secret, place);
    let hidden = perceives(&twin, seat, secret);
    // Light shows, and a companion answers in the dark.
    for (property, value) in [("hidden", hidden), ("lit", false), ("obedient", hidden)] {
        let cell = world.properties.id(property).map(|property| Cell::of(property, secret));
        cell.into_iter().for_each(|cell| twin.game.state_mut().set(&world, cell, value.into()));
    }
    let [id, within] = [secret, place].map(|thing| twin.game.state().id_of(&world, thing));
    let what =
        format!("{id}, {} in {within}, changes", if hidden { "hidden" } else { "out of sight" });

    case.blame(table);
    let views = [table.view(seat, case.scratch)?, twin.view(seat, case.scratch)?];
    case.same_lists(&format!("{what} the view of seat {seat}"), &views[0], &views[1])?;
    for _ in 0..10 {
        // What is only out of sight could be seen in mid-line, or by someone who is given an order.
        let chance = &mut case.chance;
        let line =
            if hidden && chance.one_in(2) { typist.anything(chance) } else { typist.deed(chance) };
        let line = match chance.below(4) {
            0 => misspelt(&line, chance),
            1 if hidden => vague(&line, chance),
            _ => line,
        };
        let mut after = twin.clone();
        let (with, without) =
            (case.play(&mut after, seat, &line)?, case.play(&mut table.clone(), seat, &line)?);
        let state = after.game.state();
        let untouched = state.has(secret) && state.thing(secret).parent == place;
        let unaware = |seat| untouched && !could_notice([&twin, &after], seat, secret);
        if !unaware(seat) {
            continue;
        }
        for seat in (0..with.texts.len()).filter(|&seat| unaware(seat)) {
            case.same(
                &format!("{what} what seat {seat} reads"),
                &without.texts[seat],
                &with.texts[seat],
            )?;
        }
        let outcomes = [without.outcome, with.outcome].map(|outcome| format!("{outcome:?}"));
        case.same(&format!("{what} the outcome"), &outcomes[0], &outcomes[1])?;
    }
    Ok(())
}

/// The same game in the world that has more words, so that knowing a word is a leak too.
fn twin_of(case: &Case<'_>, table: &Table) -> Checked<Table> {
    let pipeline = |seat| &case.setting.twins[case.locale(seat)];
    let mut twin = Table { game: Game::new(pipeline(0), 0), lines: table.lines.clone() };
    let saved = table.game.state().save(table.game.world());
    *twin.game.state_mut() = State::load(pipeline(0).world(), &saved).map_err(StageError::from)?;
    for seat in &table.game.seats()[1..] {
        twin.watch(seat.actor, pipeline(seat.number))?;
    }
    Ok(twin)
}

/// Makes a namesake of something in the game, or a thing with words of its own.
fn make_secret(case: &mut Case<'_>, table: &mut Table) -> Option<ThingId> {
    let (world, state) = (table.game.world().clone(), table.game.state_mut());
    let things = state.things().map(|id| state.thing(id));
    let loose = things.filter(|thing| {
        thing.parent.exists() && !thing.is(flag::SHARED | flag::SCENERY | flag::HIDDEN)
    });
    let mut kinds: Vec<KindId> = loose.map(|thing| thing.kind).collect();
    let own = generated::secrets(&world);
    if !own.is_empty() && case.chance.one_in(2) {
        kinds = own;
    }
    state.make(&world, *case.chance.pick(&kinds)?)
}

/// Plays a command. Nobody reads the name of someone who went by another before it and after it.
fn true_names(case: &mut Case<'_>, table: &mut Table) -> Checked {
    let (typist, before) = (case.typist(table)?, table.clone());
    let line = typist.command(&mut case.chance);
    let reply = case.play(table, typist.seat, &line)?;
    let (world, state) = (before.game.world(), before.game.state());
    // Elsewhere an author's prose is free to name anyone.
    let characters = before.characters().into_iter().filter(|_| generated::is(world));
    for character in characters {
        let kind = state.thing(character).kind;
        let name = Some(&world.kinds[kind].name).filter(|name| name.manner.has(Manner::PROPER));
        for (seat, text) in before.game.seats().iter().zip(&reply.texts) {
            let lexicon = &seat.pipeline.language().lexicon;
            let Some(word) = name.and_then(|name| lexicon.printed(WordClass::Noun, name.noun))
            else {
                continue;
            };
            let word = &lexicon[word].lemma;
            let passes = |table| {
                perceiving(table, seat.number, true, |own| own.look(character).kind != kind)
            };
            if passes(&before) && passes(table) && !line.contains(word) {
                let what = format!("seat {} is told a name that they do not know", seat.number);
                case.require(!text.contains(word), &what, &format!("no “{word}”"), text)?;
            }
        }
    }
    Ok(())
}

/// Whether a seat may have perceived a thing at some point between two moments.
fn could_notice([before, after]: [&Table; 2], seat: usize, thing: ThingId) -> bool {
    // A filter can start to apply as time passes, when the new room has already been described.
    let in_plain_view = |table| perceiving(table, seat, false, |own| own.perceives(thing));
    perceives(before, seat, thing)
        || perceives(after, seat, thing)
        || (in_plain_view(after) && !in_plain_view(before))
}

fn perceives(table: &Table, seat: usize, thing: ThingId) -> bool {
    perceiving(table, seat, true, |own| own.perceives(thing))
}

fn perceiving(
    table: &Table,
    seat: usize,
    filtered: bool,
    ask: impl FnOnce(Perception<'_>) -> bool,
) -> bool {
    let (game, (said, fuel)) = (&table.game, &Default::default());
    let seat = &game.seats()[seat];
    let viewer = filtered.then_some(seat);
    ask(Scene { world: game.world(), state: game.state(), viewer, said, fuel }
        .perception(seat.actor))
}
