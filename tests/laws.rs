//! The five laws, over generated worlds and the shipped ones.

use std::sync::{Arc, LazyLock};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use wordglass::driver::Wanted;
use wordglass::message::Outcome;
use wordglass::world::ShippedWorld;
use wordglass::{Pipeline, PipelineSpec, State, World};

use crate::table::{HALL, Table, pipeline};

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

const NOUNS: [&str; 8] = ["key", "box", "ring", "lamp", "cup", "oil", "light", "stone"];
const ADJECTIVES: [&str; 7] = ["", "", "red", "blue", "small", "stone", "lamp"];
const KINDS: [&str; 9] =
    ["thing", "key", "food", "clothing", "light", "container", "box", "seat", "person"];

/// Each shipped world in each of its languages.
static SHIPPED: LazyLock<Vec<Arc<Pipeline>>> = LazyLock::new(|| {
    let mut names: Vec<&str> =
        wordglass::inventory::iter::<ShippedWorld>.into_iter().map(|world| world.name).collect();
    names.sort_unstable();
    let worlds = names.into_iter().map(|name| World::load(name).unwrap());
    worlds
        .flat_map(|world| {
            world
                .languages()
                .into_iter()
                .chain(["en-AU"])
                .map(|tag| pipeline(&world, tag))
                .collect::<Vec<_>>()
        })
        .collect()
});

/// Three rooms, one of them dark, and things with clashing names in and on one another. A name
/// always has the same kind, as in a world that passes `check`.
fn world_text() -> impl Strategy<Value = String> {
    vec((0..NOUNS.len(), 0..ADJECTIVES.len(), any::<Index>()), 1..12).prop_flat_map(|things| {
        (Just(things), any::<usize>())
    }).prop_map(|(things, shift)| {
        let mut places = vec![("in", "first".to_owned()), ("in", "first".to_owned()), ("in", "second".to_owned()), ("in", "third".to_owned())];
        let (mut kinds, mut text) = (std::collections::BTreeSet::new(), String::new());
        for (number, (noun, adjective, place)) in things.into_iter().enumerate() {
            let (name, kind) = (format!("{} {}", ADJECTIVES[adjective], NOUNS[noun]), KINDS[(shift % 9 + noun + 3 * adjective.max(1)) % 9]);
            let own = format!("k{noun}_{}", adjective.max(1));
            kinds.insert(format!("kinds.{own} = {{ is = '{kind}', name = '{}', receptive = true, generous = true }}\n", name.trim()));
            let (link, parent) = place.get(&places).clone();
            text += &format!("things.t{number} = {{ is = '{own}', {link} = '{parent}' }}\n");
            places.extend(match kind {
                "container" | "box" | "person" => Some(("in", format!("t{number}"))),
                "seat" => Some(("on", format!("t{number}"))),
                _ => None,
            });
        }
        let rooms = "rooms.first = { exits = { north = 'second', down = 'third' } }\nrooms.second = {}\nrooms.third = { dark = true }\n";
        format!("{rooms}{}{text}", kinds.into_iter().collect::<String>())
    })
}

fn any_game() -> impl Strategy<Value = Source> {
    prop_oneof![world_text().prop_map(Source::Generated), any::<Index>().prop_map(Source::Shipped)]
}

#[derive(Clone, Debug)]
enum Source {
    Generated(String),
    Shipped(Index),
}

impl Source {
    fn table(&self) -> Table {
        match self {
            Self::Generated(text) => Table::of(text),
            Self::Shipped(index) => Table::at(index.get(&SHIPPED)),
        }
    }
}

/// A line of plausible words in no particular order.
fn babble() -> impl Strategy<Value = String> {
    let words = "take drop put open x give ask tell go say eat look again undo oops yes all but and then , . the a two it them him my \
                 your 's in on from to with about not one other both first north down key box ring lamp red small oil coin coins \
                 suitcase bob alice everyone door \" 3 99999999999999999999 aple kye を と の 取る 取って nimm den auf";
    vec(select(words.split_whitespace().collect::<Vec<_>>()), 0..9)
        .prop_map(|words| words.join(" "))
}

/// A valid action, or else babble.
#[derive(Clone, Debug)]
enum Move {
    Valid(Index),
    Typed(String),
}

fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    let nouns = || select([&NOUNS[..], &["suitcase", "gem", "gems", "gme", "all", "it"]].concat());
    let short =
        (select(vec!["take", "x", "open", "drop", "go to", "put it in", "gem, take"]), nouns())
            .prop_map(|(verb, noun)| format!("{verb} {noun}"));
    vec(
        prop_oneof![2 => any::<Index>().prop_map(Move::Valid), 1 => short.prop_map(Move::Typed), 1 => babble().prop_map(Move::Typed)],
        1..most,
    )
}

fn line(table: &mut Table, step: &Move) -> String {
    match step {
        Move::Valid(index) => Some(table.actions())
            .filter(|all| !all.is_empty())
            .map_or_else(String::new, |all| index.get(&all).clone()),
        Move::Typed(line) => line.clone(),
    }
}

proptest! {
    #![proptest_config(config(48))]

    /// Each listed action is done with no implicit step, and no two wordings have one effect.
    #[test]
    fn mirror_of_actions(source in any_game(), walk in vec(any::<Index>(), 0..12)) {
        let mut table = source.table();
        for index in walk {
            let next = line(&mut table, &Move::Valid(index));
            table.say(&next);
        }
        let actions = table.actions();
        prop_assert_eq!(actions.iter().collect::<std::collections::HashSet<_>>().len(), actions.len(), "{:?}", actions);
        let acts = table.game.acts(0, &mut table.scratch);
        prop_assert_eq!(acts.len(), actions.len());
        for (action, act) in actions.iter().zip(acts) {
            let mut twin = table.fork();
            let reply = twin.say(action);
            prop_assert!(twin.report.outcome == Outcome::Done && !reply.starts_with(['(', '（']), "{}: {}", action, reply);
            prop_assert_eq!(twin.report.act, Some(act), "{}: {}", action, reply);
        }
    }

    /// Each option of a question, typed back as printed, is the option meant.
    #[test]
    fn mirror_of_questions(text in world_text(), noun in select(&NOUNS[..])) {
        let mut table = Table::of(&text);
        let question = table.say(&format!("examine {noun}"));
        if let Some((_, options)) = question.strip_suffix(")?").and_then(|body| body.split_once('(')) {
            let talk = table.game.state().conversation(table.game.world().player).unwrap();
            let meant = talk.pending.as_ref().unwrap().asked.as_ref().unwrap().options.clone();
            let printed: Vec<String> = options.replace(", or ", "|").replace(" or ", "|").replace(", the ", "|the ").split('|').map(str::to_owned).collect();
            prop_assert_eq!(printed.len(), meant.len(), "{}", question);
            for (option, thing) in printed.iter().zip(meant) {
                let mut twin = table.fork();
                let reply = twin.say(option);
                prop_assert_eq!(twin.report.act.map(|act| act.things[0]), Some(thing), "{} {}: {}", question, option, reply);
            }
        }
    }

    #[test]
    fn no_leak(text in world_text(), hiding in 0..3usize, name in select(vec!["gem", "red key", "gem box", "blue lamp"]), steps in moves(25)) {
        let place = ["in = 'first', hidden = true", "in = 'vault'", "in = 'safe'"][hiding];
        let shared = format!("{text}rooms.vault = {{}}\nthings.safe = {{ is = 'box', locked = true, fixed = true, in = 'first' }}\n");
        let secret = format!("things.secret = {{ is = 'person', obedient = true, name = '{name}', {place} }}");
        let (mut without, mut with) = (Table::of(&shared), Table::of(&format!("{shared}{secret}")));
        for step in &steps {
            let next = line(&mut without, step);
            prop_assert_eq!(without.say(&next), with.say(&next), "{}", next);
            prop_assert_eq!(without.report.outcome, with.report.outcome);
            prop_assert_eq!(without.actions(), with.actions());
        }
    }

    #[test]
    fn replay(source in any_game(), before in moves(15), after in moves(15)) {
        let mut table = source.table();
        for step in &before {
            let next = line(&mut table, step);
            table.say(&next);
        }
        let (mut fork, mut loaded) = (table.fork(), source.table());
        let world = loaded.game.world().clone();
        *loaded.game.state_mut() = State::load(&world, &table.game.state().save(table.game.world())).unwrap();
        for step in after.iter().chain([&Move::Typed("undo. undo. undo. look".into())]) {
            let next = line(&mut table, step);
            let reply = table.say(&next);
            let threaded = std::thread::scope(|scope| scope.spawn(|| fork.say(&next)).join().unwrap());
            prop_assert_eq!(&threaded, &reply);
            prop_assert_eq!(&loaded.say(&next), &reply, "{}", next);
            prop_assert_eq!(loaded.facts(), table.facts());
        }
    }

    /// The same choices from the action list reach the same state in any language, watched or not.
    #[test]
    fn one_game(walk in vec(any::<Index>(), 1..30), other in any::<Index>()) {
        let in_hall: Vec<_> = SHIPPED.iter().filter(|pipeline| pipeline.world().id == "hall").collect();
        let (mut plain, mut foreign) = (Table::hall(), Table::at(in_hall[other.index(in_hall.len())]));
        let bob = foreign.game.character("bob").unwrap();
        foreign.game.watch(bob, in_hall[0]).unwrap();
        for index in walk {
            for table in [&mut plain, &mut foreign] {
                let next = line(table, &Move::Valid(index));
                table.say(&next);
            }
            prop_assert_eq!(plain.facts(), foreign.facts());
        }
    }

    /// Whatever a scratch has kept from earlier steps, other games included, agrees with a fresh one.
    #[test]
    fn caches(source in any_game(), other in any_game(), steps in moves(40)) {
        let mut table = Table { scratch: { let mut used = other.table(); used.actions(); used.scratch }, ..source.table() };
        for step in &steps {
            let next = line(&mut table, step);
            table.say(&next);
            let (mut fresh, copy) = (Default::default(), &mut table.game.clone());
            let expected = copy.observe(0, Wanted::ALL, &mut fresh).unwrap();
            prop_assert_eq!(table.game.observe(0, Wanted::ALL, &mut table.scratch).unwrap(), expected);
            table.say("score");
            prop_assert_eq!(table.game.observe(0, Wanted::ALL, &mut table.scratch).unwrap(), expected);
        }
    }

    #[test]
    fn bounded_input(source in any_game(), lines in vec(prop_oneof![8 => babble(), 1 => any::<String>(), 1 => "[ -~]{0,40}"], 1..60)) {
        let mut table = source.table();
        for line in lines {
            let reply = table.say(&line);
            prop_assert!(!reply.is_empty() && !reply.contains(|c: char| c.is_control() && c != '\n'), "{:?}: {:?}", line, reply);
        }
    }

    /// A damaged world is refused with a message, or else it can be played.
    #[test]
    fn bounded_world(cuts in vec((any::<Index>(), 0..6usize, select(vec!["", "\"", "{", "}", "[", "*", ".", "(", "0", "player", "\n", "é"])), 1..3)) {
        let mut text: Vec<char> = include_str!("../worlds/cloak/world.toml").chars().collect();
        for (at, length, patch) in cuts {
            let at = at.index(text.len() - 6);
            text.splice(at..at + length, patch.chars());
        }
        match World::parse(&text.iter().collect::<String>()).and_then(|world| PipelineSpec::standard()?.build(&world)) {
            Ok(pipeline) => prop_assert!(!Table::at(&pipeline).say("s. e. n. w. drop all. look").is_empty()),
            Err(error) => prop_assert!(error.to_string().contains("world.toml:"), "{}", error),
        }
    }
}

#[test]
fn a_hidden_thing_and_a_made_up_one_get_the_same_reply() {
    for (locale, shape, hidden, made_up) in [
        ("en", "take the {}", "bell", "xqzv"),
        ("en", "put {} on table", "rock", "xqzv"),
        ("de", "nimm die {}", "Glocke", "Xqzvke"),
        ("ja", "{}を取る", "鐘", "鰯"),
    ] {
        let reply = |word| {
            Table::at(&pipeline(&HALL, locale)).say(&shape.replace("{}", word)).replace(word, "_")
        };
        assert_eq!(reply(hidden), reply(made_up));
    }
}
