//! What a world can say in data.

use wordglass::rules::{Body, Function, Type};
use wordglass::world::Location;

use crate::table::{Table, folder, pipeline};

fn yard(more: &str) -> Table {
    Table::of(&format!(
        "rooms.yard = {{ exits.north = 'lane' }}\nrooms.lane = {{ exits.east = 'field' }}\nrooms.field = {{}}\n{more}"
    ))
}

#[test]
fn a_new_verb_takes_a_few_lines() {
    yard(
        r#"
        properties.gleam = 0
        things.shield = { in = "yard" }
        things.rag = { in = "yard" }

        [actions.burnish]
        commands = "burnish|buff {metal} with {cloth}"
        roles.cloth.needs = "hold"
        checks.dull = { if = "metal != shield", refuse = "{$metal} would never shine." }
        do = "metal.gleam += 1"
        with.times = "metal.gleam"
        report = "{$actor} {-burnish} {$metal} with {$cloth}: gleam {$times}."
    "#,
    )
    .stops("burnish rag with shield", "burnish-dull")
    .reads("burnish shield", "Burnish the shield with what?")
    .reads("rag", "(You take the rag.)\nYou burnish the shield with the rag: gleam 1.")
    .holds("gleam shield 1");
}

#[test]
fn kinds_give_defaults_and_things_override_them() {
    yard(
        r#"
        kinds.fruit = { is = "food", description = "{$self} {-look} ripe." }
        kinds.plum = { is = "fruit", name = "purple plum" }
        things.plum = { is = "plum", count = 2, in = "yard" }
        things.wax_pear = { is = "fruit", edible = false, in = "yard" }
    "#,
    )
    .reads("x pear", "The wax pear looks ripe.")
    .stops("eat pear", "eat-unfit")
    .reads("take plums", "You take two purple plums.");
}

#[test]
fn vehicles_capacity_parts_and_backdrops() {
    yard(
        r#"
        things.cart = { is = "vehicle", in = "yard", capacity = 2 }
        things.wheel = { part_of = "cart" }
        things.log = { count = 2, in = "yard" }
        things.sky = { is = "backdrop", also_in = ["yard", "lane"], description = "Blue." }
    "#,
    )
    .reads("take wheel", "The wheel is part of the cart.")
    .done("put a log in cart. enter cart")
    .stops("put log in yard in cart", "put_in-full")
    .mentions("north", "Lane (in the cart)")
    .holds("in cart lane")
    .holds("in log_1 cart")
    .reads("x sky", "Blue.")
    .stops("take sky", "reach-distant")
    .done("east")
    .stops("x sky", "not-here");
}

#[test]
fn things_are_made_and_destroyed_and_undo_takes_both_back() {
    yard(r#"
        kinds.egg = { is = "food" }
        actions.cluck = { commands = "cluck", do = "let laid = make(egg, origin)", say = "Out comes {A($laid)}." }
    "#)
    .reads("cluck", "Out comes an egg.")
    .done("cluck")
    .reads("take eggs", "You take two eggs.")
    .done("eat egg")
    .lacks("in egg#1 player")
    .done("undo")
    .holds("in egg#1 player")
    .done("undo. undo. undo")
    .stops("take egg", "not-here")
    .stops("take it", "unclear-pronoun");
}

#[test]
fn typed_properties_variables_relations_and_varying_text() {
    yard(r#"
        properties.mood = ["calm", "cross"]
        variables.favourite = "thing"
        relations.likes = { of = ["who", "what"], holds = [["goat", "hat"]] }
        things.hat = { in = "yard" }
        things.boot = { in = "yard" }

        [things.goat]
        is = "person"
        in = "yard"
        description = [{ if = "self.mood == 'cross'", text = "It glares." }, "It chews."]

        [rules.goat-eats]
        instead = "give"
        if = "person == goat"
        do = """
            if likes(goat, thing) { favourite = thing; goat.mood = 'calm' } else { goat.mood = 'cross' }
            score = count x in origin: movable(x)
        """
        with.mood = "goat.mood"
        say = "The goat is {$mood}."
    "#)
    .reads("x goat", "It chews.")
    .reads("give boot to goat", "The goat is cross.")
    .reads("x goat", "It glares.")
    .reads("give hat to goat", "The goat is calm.")
    .holds("favourite hat")
    .holds("score 2");
}

#[test]
fn rules_can_be_ordered_replaced_and_switched_off() {
    let things = "things.post = { fixed = true, in = 'yard' }\nthings.stone = { in = 'yard' }";
    yard(&format!("off = 'take-fixed'\n{things}")).done("take post");
    let replaced = "rules.rooted = { check = 'take', replaces = 'take-fixed', if = 'thing.fixed', refuse = 'Rooted.' }";
    yard(&format!("{things}\n{replaced}")).reads("take post", "Rooted.");
    let ordered = r#"
        rules.one = { react = "take", say = "One." }
        rules.two = { react = "take", say = "Two.", before = "one" }
        rules.zero = { carry_out = "take", say = "Zero.", before = "take" }
        rules.tut = { react = "take", outcome = "refused", say = "Tut." }
    "#;
    yard(&format!("{things}{ordered}"))
        .reads("take stone", "Zero. You take the stone. Two. One.")
        .reads("take post", "The post is fixed in place. Tut.");
}

#[test]
fn an_instead_rule_says_whether_it_counts_and_the_action_list_agrees() {
    let mut table = yard(
        r#"
        things.lever = { fixed = true, in = "yard" }
        things.eel = { in = "yard" }
        rules.lever = { instead = "take", if = "thing == lever", say = "Clunk." }
        rules.eel = { instead = "take", if = "thing == eel", refuse = "Too slippery." }
    "#,
    );
    let actions = table.done("take lever").stops("take eel", "eel").actions();
    assert!(
        actions.contains(&"take lever".into()) && !actions.contains(&"take eel".into()),
        "{actions:?}"
    );
}

#[test]
fn a_world_can_narrow_its_action_list() {
    assert_eq!(yard("listed = ['go', 'wait']").actions(), ["go north", "wait"]);
}

#[test]
fn a_timer_runs_out_once_and_can_be_stopped() {
    let mut table = yard(
        r#"
        actions.arm = { commands = "arm", do = "start(fuse, 2)", say = "Tick." }
        actions.disarm = { commands = "disarm", do = "stop(fuse)", say = "Phew." }
        rules.fuse = { timer = true, say = "Bang." }
    "#,
    );
    table
        .reads("arm", "Tick.")
        .reads("z", "Time passes.")
        .reads("z", "Time passes.\n\nBang.")
        .reads("z", "Time passes.");
    table.done("arm").done("disarm").reads("z. z", "Time passes.\n\nTime passes.");
}

#[test]
fn randomness_is_seeded_and_undo_takes_a_draw_back() {
    let dice = "actions.roll = { commands = 'toss dice', do = 'let n = random(1, 1000)', say = '{$n}', replace = true }";
    let rolls = |seed| {
        let mut table = yard(dice);
        table.game.reset(seed);
        [(); 3].map(|()| table.say("toss dice"))
    };
    assert_eq!(rolls(1), rolls(1));
    assert_ne!(rolls(1), rolls(2));
    assert_ne!(rolls(1)[0], rolls(1)[1]);
    let mut table = yard(dice);
    let first = table.say("toss dice");
    table.done("undo").reads("toss dice", &first);
}

#[test]
fn a_character_walks_a_route_and_talks() {
    yard(r#"
        things.tinker = { is = "man", in = "field" }
        things.weather = { is = "topic", synonyms = "rain" }
        rules.wander = { every_turn = true, do = "tinker tries head_for(yard)" }
        rules.weather = { instead = "ask", if = "person == tinker and means(topic, weather)", say = "“Wet.”" }
    "#)
    .reads("z", "Time passes.")
    .reads("z", "Time passes.\n\nA tinker arrives.")
    .reads("ask about the rain", "“Wet.”")
    .stops("ask him about pots", "ask");
}

#[test]
fn go_to_leads_only_to_places_already_seen() {
    let mut table = yard("");
    assert_eq!(table.say("go to field").replace("field", "xqz"), table.say("go to xqz"));
    table
        .done("n. e")
        .mentions("go to the yard", "You go west. You go south.\n\nYard")
        .holds("in player yard");
}

#[test]
fn rules_that_go_round_are_rolled_back_and_named() {
    yard(
        r#"
        things.stone = { in = "yard" }
        rules.ping = { react = "take", do = "score += 1; try drop(thing)" }
        rules.pong = { react = "drop", do = "try take(thing)" }
    "#,
    )
    .mentions("take stone", "ping")
    .stops("take stone", "out-of-fuel")
    .holds("in stone yard")
    .holds("score 0");
}

#[test]
fn more_flags_than_fit_in_a_word_still_work() {
    let flags: String = (0..100).map(|n| format!("properties.f{n} = false\n")).collect();
    yard(&format!("{flags}things.stone = {{ in = 'yard', f98 = true }}\nrules.r = {{ react = 'take', if = 'thing.f98', do = 'thing.f99 = true' }}"))
        .done("take stone")
        .holds("f99 stone");
}

#[test]
fn a_world_splits_into_files_and_a_translation_sits_beside_it() {
    let files = folder(&[
        ("inn.toml", "include = 'parts/tap.toml'\nrooms.inn = { description = 'Warm.' }"),
        ("parts/tap.toml", "things.jug = { in = 'inn' }"),
        ("inn.de.toml", "nouns = { inn = 'Gasthaus (n)', jug = 'Krug (m)' }"),
        ("inn.de.ftl", "inn-description = Es ist warm."),
    ]);
    let world = Location::new(&files, "inn.toml").load(&[]).unwrap();
    Table::at(&pipeline(&world, "de"))
        .mentions("nimm den Krug", "den Krug")
        .mentions("schau", "Es ist warm.");
    let lacking = Table::at(&pipeline(&world, "ja"));
    assert!(
        lacking
            .scratch
            .text(0)
            .starts_with("[This world has no translation into ja. It has: de, en.]")
    );
}

wordglass::inventory::submit!(Function {
    name: "square",
    params: &[Type::Number],
    returns: Type::Number,
    body: Body::Test(|_, _, [number, ..]| number * number),
});

#[test]
fn a_crate_can_add_a_function() {
    yard("rules.r = { react = 'wait', do = 'score = square(7)' }").done("wait").holds("score 49");
}

#[test]
fn a_description_that_reads_the_clock_is_never_stale() {
    let mut table = Table::of("rooms.tower = { description = 'It has struck {$turns}.' }");
    for hour in 0..3 {
        let seen =
            table.game.observe(0, wordglass::driver::Wanted::ALL, &mut table.scratch).unwrap();
        assert_eq!(seen.look, format!("Tower\nIt has struck {hour}."));
        table.done("wait");
    }
}

#[test]
fn names_behave_as_they_are_written() {
    yard(
        r#"
        things.trousers = { is = "clothing", plural = true, in = "yard" }
        things.rug = { name = "Persian rug", in = "yard" }
        things.nelson = { name = "Lord Nelson", in = "yard" }
        things.aft = { is = "direction" }
        rooms.stern = { exits.aft = "stern" }
    "#,
    )
    .mentions("look", "some trousers, a Persian rug, and Lord Nelson")
    .reads("x trousers", "You see nothing special about the trousers.")
    .mentions("take them", "You take the trousers.")
    .stops("aft", "go-nowhere");
}

#[test]
fn a_worlds_own_words_win_and_no_command_goes_unanswered() {
    yard(r#"
        off = "eat"
        things.pie = { is = "food", in = "yard" }
        words.verbs.take = "pinch {thing}"
        actions.peal = { commands = "ring {thing}" }
        actions.guess = { commands = "wager {sum}", roles.sum.takes = "words", with.n = "number(sum) + 1", say = "{$n}" }
    "#)
    .reads("ring pie", "Nothing happens.")
    .reads("pinch pie", "You take the pie.")
    .stops("eat pie", "unknown-verb")
    .reads("wager seven", "8");
}
