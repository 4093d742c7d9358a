//! What sharing a world means for those in it.

use super::{Server, hall, refusal, world};

#[test]
fn one_event_reaches_each_player_in_their_own_words_and_senses() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben, mut cleo, mut dan] = server.players(["Ada", "Ben", "Cleo", "Dan"]);
    ada.is_told("language en_au", "big red port");
    ben.is_told("language de-DE", "Halle");
    cleo.is_told("filter dim", "a large suitcase");
    dan.is_told("down", "Darkness");
    _ = [&mut ada, &mut ben, &mut cleo].map(|player| player.news());
    ada.reads("take the red port", "You take the big red port.");
    assert_eq!(ben.news(), "Ada nimmt den großen roten Koffer.");
    assert_eq!(cleo.news(), "Ada takes the large suitcase.");
    assert_eq!(dan.news(), "");
}

#[test]
fn players_come_and_go_with_what_they_carry() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ben.says("take the apple. sit on the chair");
    ben.says("language fr");
    ada.news();
    ben.quit();
    assert_eq!(ada.news(), "Ben vanishes.");
    ada.is_told("look", "Alice and Bob are here.").is_told("take the apple", "cannot see");
    let mut ben = server.enter("connect", "Ben");
    assert!(ben.greeting.contains("(sur la chaise)"), "{}", ben.greeting);
    assert_eq!(ada.news(), "Ben appears.");
    ben.is_told("inventaire", "une pomme");
    drop(ben);
    ada.until("Ben vanishes.");
}

#[test]
fn who_tells_names_and_nothing_of_places() {
    let (server, _dir) = hall("--filter strangers");
    let [mut cleo, mut ada, mut ben] = server.players(["Cleo", "ada", "Ben"]);
    cleo.reads("who", "Connected (3): ada, Ben, Cleo").is_told("examine Ada", "“Ada”");
    ada.says("down");
    ben.says("take the lamp");
    assert_eq!(cleo.news(), "The person goes down. The person takes the lamp.");
    cleo.reads("who", "Connected (3): ada, Ben, Cleo");
}

#[test]
fn a_question_blocks_nobody_and_is_checked_again() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ada.is_told("take the suitcase", "Which suitcase");
    ben.is_told("take the red suitcase. down", "Darkness");
    ada.news();
    assert!(!ada.says("the red one").contains("You take"));
    ada.is_told("take a key from the table. drop it. take key", "Which key");
    ben.says("up. take the apple");
    ada.is_told("the gold one", "You take the gold key.");
}

#[test]
fn nobody_turns_the_world_back_or_touches_a_file() {
    let dir = world(
        "rooms.cell = {}\nthings.pen.in = 'cell'
        actions.wish = { commands = 'wish', do = 'restart()' }",
    );
    let server = Server::start(dir.path(), ".");
    let [mut ada] = server.players(["Ada"]);
    ada.says("take the pen");
    for line in ["undo", "restart", "save", "save x", "restore x", "transcript", "wish", "z. undo"]
    {
        ada.is_told(line, "nobody can undo").is_told("inventory", "a pen");
    }
    let names = std::fs::read_dir(dir.path()).unwrap().map(|it| it.unwrap().file_name());
    assert!(names.into_iter().all(|name| name.to_str().unwrap().starts_with("world.")));
}

#[test]
fn no_player_takes_orders_even_where_the_world_would_have_it() {
    let dir = world(
        "rooms.deck.exits.north = 'bow'\nrooms.bow = {}
        things.player = { is = 'person', in = 'deck', obedient = true, generous = true }
        things.mate = { is = 'person', in = 'deck', obedient = true }\nthings.rope.in = 'deck'
        rules.drill = { every_turn = true, do = 'for x of person: x.obedient = true' }
        [actions.compel]
        commands = 'compel {person} to {order}'
        roles.order.takes = 'order'
        do = 'order(person, order)'",
    );
    let server = Server::start(dir.path(), ".");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ada.says("take the rope");
    ben.is_told("Ada, drop the rope", "You say to Ada, “drop the rope”")
        .is_told("tell Ada to go north", "You say to Ada, “go north”")
        .is_told("compel Ada to go north", "takes no orders")
        .is_told("ask Ada for the rope", "would rather keep")
        .is_told("take the rope", "not letting go")
        .is_told("everyone, go north", "The mate goes north.");
    ada.is_told("look", "Deck").is_told("give the rope to Ben", "You give the rope to Ben.");
}

#[test]
fn a_player_cannot_choose_a_filter_that_gives_an_advantage() {
    let dir = world(
        "filters = ['fog']\nrooms.moor = {}\nthings.red_post.in = 'moor'
        actions.sieve = { commands = 'filter {thing}', say = 'Sieved.' }",
    );
    let server = Server::start(dir.path(), ".");
    let [mut ada] = server.players(["Ada"]);
    for line in ["filter fog", "filter echo", "filter fog:far=false", "filter dim:facet=size"] {
        ada.is_told(line, "Your filters: –");
    }
    assert!(!ada.says("filter off").contains("red"));
    ada.reads("filter post", "Sieved.");
    ada.send("language de\r\n");
    ada.until("Your language is en.");
    assert!(refusal(dir.path(), ". --offer fog").contains("`fog` cannot be offered"));

    let (server, _dir) = hall("--offer dim:facet=size");
    let [mut ben] = server.players(["Ben"]);
    ben.is_told("filter dim", "a red suitcase").is_told("filter blind", "off: dim");
}

const FUSE: &str = "rooms.quarry = {}
    actions.kindle = { commands = 'kindle', do = 'start(blast, 2)', say = 'It fizzes.' }
    rules.blast = { timer = true, report = 'Bang.' }";

#[test]
fn by_turns_anyones_command_moves_time_and_chat_does_not() {
    let dir = world(FUSE);
    let server = Server::start(dir.path(), ".");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ada.reads("kindle", "It fizzes.").reads("wait", "Time passes.");
    ben.reads("say run", "You say, “run”").reads("wait", "Time passes. Bang.");
    assert_eq!(ada.news(), "Ben says, “run” Bang.");
}

#[test]
fn by_the_clock_time_moves_alone_and_commands_do_not_move_it() {
    let dir = world(FUSE);
    let mut server = Server::start(dir.path(), ". --clock 86400");
    let [mut ada] = server.players(["Ada"]);
    assert!(!ada.says("kindle. z. z. z. z").contains("Bang"));
    server.kill();
    let server = Server::start(dir.path(), ". --clock 0.05");
    let mut ada = server.lobby();
    ada.send("connect Ada open sesame\r\n");
    ada.until("Bang.");
}

#[test]
fn the_showcase_can_be_won_in_company() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path(), "lighthouse --seed 0");
    let [mut ada, ben] = server.players(["Ada", "Ben"]);
    assert!(ben.greeting.contains("The Lights Board has sent you"), "{}", ben.greeting);
    let walk = include_str!("../../worlds/lighthouse/transcripts/win.txt");
    let lines: Vec<_> = walk.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    ada.is_told(&lines.join("\r\n"), "with 100 points");
}

#[test]
fn rules_about_the_player_are_about_whoever_acts() {
    let dir = world(
        "player = 'hero'\nrooms.hut = {}\nthings.hero = { is = 'person', in = 'hut' }\nthings.gem = {}
        rules.prize = { instead = 'jump', if = 'actor == hero', do = 'move(gem, hero)', say = 'Won.' }",
    );
    let server = Server::start(dir.path(), ".");
    let [_ada, mut ben] = server.players(["Ada", "Ben"]);
    ben.reads("jump", "Won.").reads("inventory", "You are carrying a gem.");
}

#[test]
fn the_end_is_told_to_all_and_they_can_still_talk() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path(), "cloak");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ada.says("west. hang the cloak on the hook");
    ben.is_told("south. read the message", "You have won");
    assert!(ada.news().contains("You have won"));
    ada.is_told("east", "until the host starts a new one").reads("say Bravo", "You say, “Bravo”");
}

#[test]
fn the_roles_of_a_world_for_two_are_dealt_in_order() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path(), "relay");
    let [ada, ben] = server.players(["Ada", "Ben"]);
    assert!(
        ada.greeting.contains("You are the guide") && ben.greeting.contains("You are the porter")
    );
}

#[test]
fn a_bare_world_gets_speech() {
    let dir =
        world("bare = true\nrooms.void = {}\nthings.player = { animate = true, in = 'void' }");
    let server = Server::start(dir.path(), ".");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ada.says("say hi\r\nwhisper Ben psst\r\n:waves");
    assert_eq!(ben.news(), "Ada says, “hi” Ada whispers to you, “psst” Ada waves");
    ada.is_told("help", "who");
    ada.quit();
}

#[test]
fn nobody_is_carried_offstage_or_comes_back_to_nowhere() {
    let dir =
        world("rooms.yard = {}\nthings.sack = { is = 'container', enterable = true, in = 'yard' }");
    let server = Server::start(dir.path(), ".");
    let [mut ada, mut ben, mut cleo] = server.players(["Ada", "Ben", "Cleo"]);
    ben.says("enter the sack");
    cleo.says("enter the sack");
    cleo.quit();
    ada.is_told("take the sack", "You take the sack.");
    ada.quit();
    ben.is_told("look", "Yard");
    assert!(server.enter("connect", "Cleo").greeting.contains("Yard Ben is here."));
}

#[test]
fn a_name_takes_the_grammar_of_each_language() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben, mut cleo] = server.players(["Ada", "Ben", "José"]);
    ben.says("take a coin");
    cleo.says("take a coin");
    ada.news();
    ada.reads("take coin from José", "José has the coin, and is not letting go.");
    ada.says("language es");
    ada.reads("susurra hola a Ben", "Le susurras a Ben: «hola»");
    ada.says("language ja");
    ada.reads("Joséに「やあ」とささやく", "あなたはJoséに「やあ」とささやいた。");
}

#[test]
fn every_language_has_every_text_with_the_same_values() {
    let read = |tag: &str| {
        let path = format!("{}/plugins/server/texts/{tag}.ftl", env!("CARGO_MANIFEST_DIR"));
        let file =
            wordglass::source::Sources::default().add(tag, &std::fs::read_to_string(path).unwrap());
        let texts = wordglass::language::Template::parse_file(&file, &mut Default::default());
        let values = |text: &wordglass::language::Template| {
            text.values().into_iter().map(str::to_owned).collect::<std::collections::BTreeSet<_>>()
        };
        texts.iter().map(|(id, text)| (id.clone(), values(text))).collect::<Vec<_>>()
    };
    ["de", "es", "fr", "ja"].into_iter().for_each(|tag| assert_eq!(read(tag), read("en"), "{tag}"));
}

#[test]
fn another_locale_plays_in_its_own_words_and_gets_the_servers_in_english() {
    let (server, _dir) =
        hall(concat!("--add-locale ", env!("CARGO_MANIFEST_DIR"), "/examples/locales/ru"));
    let [mut ada] = server.players(["Ada"]);
    ada.is_told("language ru", "Language: ru.").is_told("возьми яблоко", "яблоко");
}
