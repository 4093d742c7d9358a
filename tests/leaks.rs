//! The leaks that shared text worlds keep having, each as an exact test.

use std::sync::{Arc, LazyLock};

use wordglass::{Input, Pipeline, PipelineSpec, World};

use crate::table::{HALL, Table, pipeline};

const INN: &str = r#"
[rooms]
inn.exits = { north = "yard", down = "cellar" }
yard = {}
cellar.dark = true

[kinds.friend]
is = "person"
obedient = true
generous = true

[things]
bob = { is = "friend", male = true, name = "Bob", guise = "short man", in = "inn" }
mask = { is = "clothing", guise = "masked figure", in = "alice", worn = true }
hood = { is = "clothing", guise = "hooded figure", in = "bob" }
own_key = { name = "key", in = "alice" }
other_key = { name = "key", in = "bob" }
chest = { is = "box", in = "inn" }
bench = { is = "seat", in = "inn", capacity = 1 }
shell = { in = "inn" }
red_cup = { in = "yard" }
blue_cup = { in = "yard" }

[things.alice]
is = "friend"
female = true
name = "Alice"
guise = "tall woman"
in = "inn"
description = "{$self} {-have} freckles."
appearance = "Alice leans on the bar."
"#;

/// One of each way in which a thing can be beyond a player.
const SECRETS: &str = r#"
[things.imp]
is = "friend"
on = "bench"
hidden = true

[things.pearl]
in = "player"
hidden = true

[things.dagger]
in = "bob"
hidden = true

[things.scroll]
in = "chest"

[things.spare_key]
name = "key"
in = "cellar"
"#;

static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| World::parse(INN).unwrap());
static PLAIN: LazyLock<Arc<Pipeline>> = LazyLock::new(|| stack(&WORLD, &[]));

/// Each filter that hides a name, and what it calls Alice.
static VEILS: LazyLock<[(Arc<Pipeline>, &str); 3]> = LazyLock::new(|| {
    [("strangers", "tall woman"), ("disguise", "masked figure"), ("fog", "woman")]
        .map(|(filter, guise)| (stack(&WORLD, &[filter]), guise))
});

fn stack(world: &Arc<World>, stages: &[&str]) -> Arc<Pipeline> {
    let spec = stages
        .iter()
        .try_fold(PipelineSpec::standard().unwrap(), |spec, stage| spec.with_named(stage));
    spec.unwrap().build(world).unwrap()
}

/// Has a character type a line, and gives what the player reads.
fn acts(table: &mut Table, actor: &str, line: &str) -> String {
    let seat = table.game.watch(table.game.character(actor).unwrap(), &PLAIN).unwrap();
    table.game.play(Input { seat, line, ..Input::default() }, &mut table.scratch).unwrap();
    table.scratch.text(0).to_owned()
}

#[test]
fn no_true_name_in_speech_departure_or_arrival() {
    for (veil, guise) in &*VEILS {
        let table = &mut Table::at(veil);
        assert_eq!(acts(table, "alice", "say hello"), format!("The {guise} says, “hello”"));
        assert_eq!(
            acts(table, "bob", "greet Alice").split_once(" greets ").unwrap().1,
            format!("the {guise}.")
        );
        assert_eq!(acts(table, "alice", "north"), format!("The {guise} goes north."));
        assert_eq!(acts(table, "alice", "shout hello"), "Someone shouts, “hello”");
        assert_eq!(acts(table, "alice", "south"), format!("A {guise} arrives."));
    }
}

#[test]
fn no_true_name_in_a_question_or_a_refusal() {
    for (veil, guise) in &*VEILS {
        Table::at(veil)
            .mentions("examine key", &format!("Which key (the {guise}'s one or "))
            .reads(
                &format!("take the {guise}'s key"),
                &format!("The {guise} has the key, and is not letting go."),
            )
            .reads(
                &format!("give shell to {guise}"),
                &format!("The {guise} does not want the shell."),
            )
            .reads(
                &format!("{guise}, take the moon"),
                &format!("The {guise} cannot see any “moon” here."),
            );
    }
}

#[test]
fn no_true_name_in_a_description_or_an_action_list() {
    assert!(Table::at(&PLAIN).say("look. examine Alice").contains("Alice leans on the bar."));
    for (veil, guise) in &*VEILS {
        let mut table = Table::at(veil);
        let (seen, actions) =
            (table.say(&format!("look. examine {guise}")), table.actions().join("\n"));
        assert!(
            actions.contains(&format!("ask {guise} for"))
                || actions.contains(&format!("ask the {guise} for")),
            "{actions}"
        );
        for text in [seen, actions] {
            assert!(text.contains(guise) && !text.contains("Alice"), "{text}");
        }
    }
}

#[test]
fn a_true_name_is_no_better_than_a_made_up_one_even_misspelt() {
    Table::at(&PLAIN).mentions("examine Alcie", "Alice has freckles.");
    for (veil, _) in &*VEILS {
        for shape in [
            "examine _",
            "_, wait",
            "take _'s key",
            "whisper hello to _",
            "examine key. _'s",
            "follow _",
        ] {
            let reply = |name| Table::at(veil).say(&shape.replace('_', name)).replace(name, "_");
            assert_eq!(
                [reply("Alice"), reply("Alcie")],
                [reply("Xqzvk"), reply("Xqzvk")],
                "{shape}"
            );
        }
    }
}

#[test]
fn markup_tells_no_more_than_the_words() {
    for (view, expected) in [
        (
            "html",
            r#"<span class="thing">The masked figure</span> goes <span class="thing">north</span>."#,
        ),
        ("ansi", "\x1b[36mThe masked figure\x1b[39m goes \x1b[36mnorth\x1b[39m."),
        (
            "json",
            r#"[{"style":"name","spans":["The masked figure"]}," goes ",{"style":"name","spans":["north"]},"."]"#,
        ),
    ] {
        Table::at(&stack(&WORLD, &["disguise", view])).reads("figure, go north", expected);
    }
}

#[test]
fn a_mask_that_comes_off_or_goes_on_out_of_sight_is_not_noticed() {
    let disguise = &VEILS[1].0;
    let table = || Table::at(disguise);
    assert_eq!(
        acts(&mut table(), "alice", "north. take off the mask"),
        "The masked figure goes north."
    );
    for (line, ending) in [
        ("figure, go north. take off the mask", "The masked figure does as asked."),
        ("figure, go north. take off the mask. go west", "The masked figure cannot go that way."),
        (
            "figure, go north. take off the mask. take the moon",
            "The masked figure cannot see any “moon” here.",
        ),
        (
            "figure, go north. take off the mask. take the cup",
            "The masked figure asks, “Which cup (the red one or the blue one)?”",
        ),
        ("Bob, go north. wear the hood", "Bob does as asked."),
        ("figure, take off the mask. go north. wear the mask", "Alice does as asked."),
    ] {
        let reply = table().say(line);
        assert!(reply.ends_with(ending), "{line}: {reply}");
    }
}

#[test]
fn a_mask_that_a_rule_removes_in_the_same_turn_still_holds() {
    let rule = "[rules.gust]\nreact = 'go'\ndo = 'mask.worn = false'";
    let world = World::parse(&format!("{INN}{rule}")).unwrap();
    Table::at(&stack(&world, &["disguise"]))
        .reads("figure, go north", "The masked figure goes north.")
        .lacks("worn mask");
}

#[test]
fn no_reply_differs_for_what_is_hidden_shut_away_or_elsewhere() {
    let player = "[things.player]\nis = 'person'\nin = 'inn'\n";
    let [without, with] = ["", SECRETS]
        .map(|more| stack(&World::parse(&format!("{INN}{player}{more}")).unwrap(), &[]));
    let shapes = [
        "take _",
        "examine _",
        "drop _",
        "_, wait",
        "give me the _",
        "Bob, give me the _",
        "Bob, hand over the _",
        "ask Bob for the _",
        "ask Bob about _",
        "say hello to _",
        "take _ from chest",
        "put _ on bench",
        "go to _",
        "walk up to _",
        "take all but the _",
        "_",
    ];
    let words = ["imp", "pearl", "paerl", "dagger", "scroll", "scrol", "key"];
    let named = shapes.iter().flat_map(|shape| words.map(|word| shape.replace('_', word)));
    let unnamed = [
        "look",
        "inventory",
        "everyone, wait",
        "sit on bench",
        "empty bench",
        "take all",
        "examine Bob",
        "down. look. take key",
    ];
    for line in named.chain(unnamed.map(String::from)) {
        assert_eq!(Table::at(&with).say(&line), Table::at(&without).say(&line), "{line}");
    }
    assert_eq!(Table::at(&with).actions(), Table::at(&without).actions());
}

#[test]
fn a_hidden_thing_and_a_made_up_one_get_the_same_reply_in_any_language() {
    for (locale, shape, hidden, made_up) in [
        ("en", "put {} on table", "rock", "xqzv"),
        ("de", "nimm die {}", "Glocke", "Xqzvke"),
        ("ja", "{}を取る", "鐘", "鰯"),
    ] {
        let pipeline = pipeline(&HALL, locale);
        let reply = |word| Table::at(&pipeline).say(&shape.replace("{}", word)).replace(word, "_");
        assert_eq!(reply(hidden), reply(made_up));
    }
}

#[test]
fn a_hidden_creature_is_not_named_as_the_reason_for_a_refusal() {
    let mut table = Table::of(
        r#"
        rooms.bridge.exits.north = "bank"
        rooms.bank = {}
        properties.guard = "thing"
        things.troll = { is = "person", in = "bridge", hidden = true }
        things.toll = { in = "bridge", guard = "troll" }
        rules.bar = { instead = "go", with.who = "toll.guard", refuse = "{$who} {-bar} the way." }
        rules.rouse = { react = "take", do = "troll.hidden = false" }
        "#,
    );
    table
        .reads("north", "Someone bars the way.")
        .done("take toll")
        .reads("north", "The troll bars the way.");
}

#[test]
fn each_observer_gets_their_own_wording() {
    let mut table = Table::at(&stack(&HALL, &["dim", "strangers"]));
    let views = [("alice", "en-AU"), ("bob", "de"), ("bob", "en")]
        .map(|(actor, locale)| table.watch(actor, locale));
    table.reads(
        "give the large suitcase to the woman",
        "(You take the large suitcase.)\nYou give the large suitcase to the woman.",
    );
    let read = views.map(|seat| table.scratch.text(seat).lines().last().unwrap().to_owned());
    assert_eq!(
        read,
        [
            "The player gives the big red port to you.",
            "Der Spieler gibt Alice den großen roten Koffer.",
            "The player gives the large red suitcase to Alice.",
        ]
    );
    for private in
        ["inventory", "take the moon", "take key", "xqzv", "take aple from xqzv", "score"]
    {
        table.say(private);
        assert_eq!(views.map(|seat| table.scratch.text(seat)), [""; 3], "{private}");
    }
}

#[test]
fn whispered_words_reach_only_the_one_addressed() {
    let mut table = Table::at(&PLAIN);
    let [alice, bob] = ["alice", "bob"]
        .map(|actor| table.game.watch(table.game.character(actor).unwrap(), &PLAIN).unwrap());
    // Neither the number of words nor a quotation mark among them gets through.
    for words in ["flee", "the key is in the chest", "x” flee “y"] {
        table.done(&format!("whisper {words} to Alice"));
        assert_eq!(table.scratch.text(alice), format!("The player whispers to you, “{words}”"));
        assert_eq!(table.scratch.text(bob), "The player whispers to Alice, “…”");
    }
    table.done("Alice, go north").stops("whisper flee to Alice", "not-here");
    assert_eq!([alice, bob].map(|seat| table.scratch.text(seat)), [""; 2]);
}

#[test]
fn a_mask_that_is_put_on_out_of_sight_changes_no_reply() {
    let replies = [false, true].map(|worn| {
        let mut table = Table::of(&format!(
            "filters = 'disguise'\nrooms = {{ office = {{}}, yard = {{}} }}\nrelations.earshot.holds = [['office', 'yard']]
            things.alice = {{ is = 'woman', name = 'Alice', in = 'yard', obedient = true }}
            things.mask = {{ is = 'clothing', guise = 'masked figure', in = 'alice', worn = {worn} }}"
        ));
        ["Alice, jump", "figure, jump", "greet Alice"].map(|line| table.say(line))
    });
    assert!(replies[0] == replies[1] && replies[0][0].contains("Alice"), "{replies:?}");
}

#[test]
fn a_hidden_things_adjective_changes_no_error() {
    let replies = ["", "things.velvet_box = { in = 'room', hidden = true }"].map(|secret| {
        Table::of(&format!("rooms.room = {{}}\n{secret}")).say("give velvet box red cup")
    });
    assert_eq!(replies[0], replies[1]);
}
