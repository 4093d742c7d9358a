//! Worlds of any size.

use std::sync::Arc;

use wordglass::{Game, PipelineSpec, World};

pub fn repeat(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

/// A word of letters that no other number has.
pub fn word(number: usize) -> String {
    let syllable = |digit: u8| {
        ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru"][usize::from(digit - b'0')]
    };
    format!("{number:03}").bytes().map(syllable).collect()
}

pub fn game(text: &str) -> Game {
    game_in(&World::parse(text).unwrap(), &PipelineSpec::standard().unwrap())
}

pub fn game_in(world: &Arc<World>, spec: &PipelineSpec) -> Game {
    Game::new(&spec.build(world).unwrap(), 0)
}

/// One room with an apple in it, and whatever `rest` declares.
pub fn room(rest: &str) -> String {
    format!("rooms.home = {{}}\nthings.apple.in = 'home'\n{rest}")
}

/// Things with names of their own, on the floor.
pub fn clutter(things: usize) -> String {
    room(&repeat(things, |n| format!("things.{}.in = 'home'", word(n))))
}

/// Things with one name, each in a basket that has a name of its own.
pub fn namesakes(things: usize) -> String {
    room(&repeat(things / 2, |n| {
        let basket = format!(
            "things.b{n} = {{ is = 'container', name = '{} basket', in = 'home' }}",
            word(n)
        );
        format!("{basket}\nthings.c{n} = {{ name = 'coin', in = 'b{n}' }}")
    }))
}

/// A row of rooms with doors, each with ten things that have names and descriptions of their own.
pub fn street(things: usize) -> String {
    let room = |n: usize| match n {
        0 => "rooms.r0 = {}".to_owned(),
        _ => format!(
            "things.d{n} = {{ is = 'door', name = '{} door', open = true }}\n\
             rooms.r{n} = {{ description = 'Room {n}.', exits.west = {{ to = 'r{}', door = 'd{n}' }} }}",
            word(n),
            n - 1
        ),
    };
    let thing = |n| {
        format!(
            "things.t{n} = {{ name = 'old {}', in = 'r{}', description = 'Thing {n}.' }}",
            word(n),
            n / 10
        )
    };
    repeat(things / 10, room) + &repeat(things, thing)
}

/// Ten things in view, many out of play, and a rule of each sort about every one of those.
pub fn rules(count: usize) -> String {
    let sorts = [
        "check = 'take'\nrefuse = 'No.'",
        "instead = 'drop'\nsay = 'Done.'",
        "react = 'take'\nsay = 'Well.'",
    ];
    let things = repeat(count, |n| format!("things.t{n} = {{}}"));
    clutter(10)
        + &things
        + &repeat(count, |n| format!("[rules.r{n}]\nif = 'thing == t{n}'\n{}", sorts[n % 3]))
}

/// Ten things in view, and actions that are listed and that none of them suits.
pub fn actions(count: usize) -> String {
    let action = |n| {
        format!(
            "[actions.a{n}]\ncommands = ['{}x {{thing}}']\nchecks.unfit = {{ if = 'not thing.edible', refuse = 'No.' }}\nsay = 'Done.'",
            word(n)
        )
    };
    clutter(10) + &repeat(count, action)
}

/// A room full of players.
pub fn crowd(people: usize) -> Game {
    let person = |n| format!("things.{} = {{ is = 'person', in = 'home' }}", word(n));
    let mut game = game(&room(&repeat(people, person)));
    let pipeline = game.seats()[0].pipeline.clone();
    for n in 0..people {
        game.watch(game.character(&word(n)).unwrap(), &pipeline).unwrap();
    }
    game
}
