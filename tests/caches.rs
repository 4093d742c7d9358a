//! Whatever is kept from one step to the next agrees with working it out afresh.

use wordglass::driver::Wanted;
use wordglass::language::Dice;
use wordglass::rules::Frame;
use wordglass::state::flag;
use wordglass::world::Takes;
use wordglass::{Game, Scene, Scratch, State, ThingId, World};

use crate::table::{Table, spec};

/// Its texts and checks read what is far away, restless, or changed by no listed action.
const HOUSE: &str = r#"
listed = ["look", "go", "open", "close", "take", "drop", "put_in", "put_on", "enter", "get_out", "twiddle"]
variables.ticks = 0
properties.wound = 0

rooms.hall.description = "The clock has ticked {$ticks} times."
rooms.hall.exits = { north = { to = "shed", door = "gate" }, east = "yard", up = "loft" }
rooms.shed.description = [{ if = "chest.open", text = "A draught comes from the hall." }, "Still."]
rooms.yard.description = { text = ["Rain falls.", "Wind blows."] }
rooms.loft.description = [{ if = "actor.came_from == hall and turns % 2 == 0", text = "Even." }, "Odd."]

[things]
gate = { is = "door" }
chest = { is = "box", in = "hall", enterable = true, transparent = true }
tin = { is = "box", in = "chest" }
jar = { is = "box", in = "yard", capacity = 1 }
bench = { is = "seat", in = "hall" }
stool = { is = "seat", in = "shed" }
watch = { in = "hall", appearance = "A watch lies here." }
pin = { in = "tin" }
nail = { in = "shed" }
bob = { is = "person", in = "yard" }
hat = { is = "clothing", in = "bob" }

[actions.twiddle]
commands = ["twiddle {thing}"]
checks.unfit = { if = "thing != watch and thing != nail", refuse = "No." }
do = "thing.wound = (thing.wound + 1) % 3; ticks = 1 - ticks; gate.hidden = not gate.hidden"
say = "Click."
"#;

fn seen(game: &mut Game, scratch: &mut Scratch) -> Vec<String> {
    let seen = game.observe(0, Wanted::ALL, scratch).unwrap();
    [seen.look, seen.inventory].into_iter().chain(seen.actions.iter()).map(str::to_owned).collect()
}

fn pick<'a, T>(dice: &mut Dice, items: &'a [T]) -> &'a T {
    &items[dice.below(items.len() as u32) as usize]
}

/// Three games take turns with one scratch, and fork, restart, reload and undo as they go.
fn wander(
    game: &Game,
    scratch: &mut Scratch,
    dice: &mut Dice,
    mut check: impl FnMut(&mut Game, &mut Scratch),
) {
    let mut games = [(); 3].map(|()| game.clone());
    for step in 0..150 {
        let (other, game) = (games[(step + 1) % 3].clone(), &mut games[step % 3]);
        let listed = seen(game, scratch).split_off(2);
        match dice.below(if listed.is_empty() { 1 } else { 30 }) {
            0 => game.reset(dice.below(3).into()),
            1 => *game = other,
            2 => {
                *game.state_mut() =
                    State::load(other.world(), &other.state().save(other.world())).unwrap()
            }
            choice => {
                let line = if choice < 6 { "undo" } else { pick(dice, &listed) };
                let mut fresh = Scratch::default();
                game.clone().step(line, &mut fresh).unwrap();
                game.step(line, scratch).unwrap();
                assert_eq!(scratch.text(0), fresh.text(0), "{line}");
            }
        }
        check(game, scratch);
    }
}

#[test]
fn replies_and_observations_agree_with_those_of_a_new_scratch() {
    let (scratch, dice) = (&mut Scratch::default(), &mut Dice::new(2027, "caches"));
    let shipped =
        ["coin", "tidy", "cooking", "hall", "lighthouse"].map(|name| World::load(name).unwrap());
    let stacks: [(&str, &[&str]); 4] = [
        ("en", &[]),
        ("de", &["drift:turns=1", "strangers"]),
        ("fr", &["dim:when=turns % 3 == 0", "fog:when=actor.came_from"]),
        ("ja", &["confusion"]),
    ];
    for world in shipped.into_iter().chain([World::parse(HOUSE).unwrap()]) {
        for (locale, filters) in stacks {
            let spec =
                filters.iter().fold(spec(locale), |spec, name| spec.with_named(name).unwrap());
            wander(&Game::new(&spec.build(&world).unwrap(), 0), scratch, dice, |game, scratch| {
                assert_eq!(seen(game, scratch), seen(game, &mut Scratch::default()), "{filters:?}");
            });
        }
    }
}

#[test]
fn a_name_that_is_given_in_play_tells_two_states_apart() {
    let Table { game, mut scratch, .. } =
        Table::at(&spec("en").build(&World::parse(HOUSE).unwrap()).unwrap());
    let (world, bench) = (game.world().clone(), game.world().things.id("bench").unwrap());
    for label in ["Ada", "Eve"] {
        let mut game = game.clone();
        game.state_mut().set_label(&world, bench, label);
        assert!(seen(&mut game, &mut scratch)[0].contains(label));
        *game.state_mut() = State::load(&world, &game.state().save(&world)).unwrap();
        assert!(seen(&mut game, &mut scratch)[0].contains(label));
    }
}

fn place(dice: &mut Dice, depth: u32) -> String {
    match dice.below(if depth == 0 { 6 } else { 12 }) {
        0..3 => "thing".to_owned(),
        3..6 => pick(dice, &["actor", "origin", "nothing", "chest", "hall", "gate"]).to_string(),
        6..10 => format!(
            "{}({})",
            pick(dice, &["parent", "room", "holder", "barrier"]),
            place(dice, depth - 1)
        ),
        10 => format!("{}(origin, thing)", pick(dice, &["exit", "door", "way_to"])),
        _ => format!("({}).taken_from", place(dice, depth - 1)),
    }
}

fn condition(dice: &mut Dice, depth: u32) -> String {
    let (a, b) = (place(dice, 2), place(dice, 1));
    match dice.below(if depth == 0 { 7 } else { 11 }) {
        0 | 1 => {
            format!("({a}).{}", pick(dice, &["open", "room", "hidden", "container", "animate"]))
        }
        2 if a != b => format!("{a} == {b}"),
        3 => format!("inside({a}, {b})"),
        4 => format!("{a} is {}", pick(dice, &["box", "chest", "seat", "shed"])),
        5 => format!("({a}).{}", pick(dice, &["wound > 0", "capacity == 1"])),
        2 | 6 => format!("(some x in {a})"),
        7 => format!("not ({})", condition(dice, depth - 1)),
        choice => {
            let operator = if choice == 8 { "or" } else { "and" };
            format!("({} {operator} {})", condition(dice, depth - 1), condition(dice, depth - 1))
        }
    }
}

/// The answers that are kept for things of one shape, against asking each gate about each thing.
#[test]
fn an_action_is_listed_for_just_those_things_that_no_gate_applies_to() {
    let dice = &mut Dice::new(2027, "checks");
    let actions = (0..120).map(|n| {
        let takes = if n % 4 == 0 { "direction" } else { "thing" };
        format!(
            "[actions.probe{n}]\ncommands = ['probe{n} {{thing}}']\nroles.thing.takes = '{takes}'\n\
             checks.random = {{ if = '{}', refuse = 'No.' }}\nsay = 'Yes.'\n",
            condition(dice, 2)
        )
    });
    let text = HOUSE.to_owned() + &actions.collect::<String>();
    let probes: String = (0..120).map(|n| format!("\"probe{n}\", ")).collect();
    let world = World::parse(&text.replace("listed = [", &format!("listed = [{probes}"))).unwrap();
    let (mut table, mut counts) = (Table::at(&spec("en").build(&world).unwrap()), [0; 2]);
    for _ in 0..400 {
        let (acts, actor) = (table.game.acts(0, &mut table.scratch).unwrap(), world.player);
        let (state, said, fuel) = (table.game.state(), &Default::default(), &Default::default());
        let scene = Scene { world: &world, state, viewer: None, said, fuel };
        let mut objects = Vec::new();
        scene.perception(actor).gather(&mut objects);
        objects.retain(|&thing: &ThingId| thing != actor && !state.thing(thing).is(flag::ROOM));
        for (id, action) in
            world.actions.iter().filter(|it| world.actions.name(it.0).starts_with("probe"))
        {
            for &thing in
                if action.roles[0].takes == Takes::Direction { &world.directions } else { &objects }
            {
                let frame = &mut Frame::new(&scene, actor).typed(actor, id).about(thing);
                let passes = !action.gates.iter().any(|gate| gate.guard.holds(&scene, frame));
                let is_listed = acts.iter().any(|act| (act.action, act.things[0]) == (id, thing));
                assert_eq!(is_listed, passes, "{:?} of {thing:?}", action.gates);
                counts[usize::from(passes)] += 1;
            }
        }
        let moves: Vec<String> =
            table.actions().into_iter().filter(|it| !it.starts_with("probe")).collect();
        table.done(pick(dice, &moves).as_str());
    }
    assert!(counts.iter().all(|&count| count > 10_000), "{counts:?}");
}
