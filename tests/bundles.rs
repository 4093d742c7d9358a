//! Commands that things offer, and the bundles that pack them.

use wordglass::World;
use wordglass::source::Folder;
use wordglass::world::Bundle;
use wordglass::world::Location;

use crate::table::{Table, folder, pipeline};

const CHIMING: &str = r#"
    gives = { offers.beside = "tinkle", synonyms = "chimer" }
    [actions.tinkle]
    commands = ["tinkle", "tinkle {bell}"]
    offerer = "bell"
    report = "{$bell} {-tinkle}."
"#;

const CHAPEL: &str = r#"
    rooms.chapel = { exits.east = "porch", offers.inside = "chant" }
    rooms.porch = {}
    things.gong = { in = "chapel", bundles = "chiming" }
    things.pew = { in = "chapel" }
    things.wand = { in = "porch", offers.carried = "zap" }
    actions.chant = { commands = "intone", say = "{$self} {-echo}." }
    actions.zap = { commands = "frazzle {thing}", say = "{$self} {-frazzle} {$thing}." }
"#;

fn load(more: &str, bundles: &[(&str, &str)]) -> Result<Table, wordglass::Error> {
    let world = format!("{CHAPEL}{more}");
    let files =
        [&[("world.toml", world.as_str()), ("bundles/chiming.toml", CHIMING)], bundles].concat();
    Location::new(&folder(&files), "world.toml")
        .load(&[])
        .map(|world| Table::at(&pipeline(&world, "en")))
}

#[test]
fn a_thing_offers_commands_by_where_it_stands() {
    load("", &[])
        .unwrap()
        .reads("intone", "The chapel echoes.")
        .reads("tinkle", "The gong tinkles.")
        .reads("tinkle the chimer", "The gong tinkles.")
        .stops("tinkle pew", "not-offered")
        .done("take gong")
        .stops("tinkle", "unknown-verb")
        .done("east")
        .stops("intone", "unknown-verb")
        .stops("frazzle gong", "unknown-verb")
        .done("take wand")
        .reads("frazzle gong", "The wand frazzles the gong.");
}

#[test]
fn a_verb_that_nothing_offers_looks_like_no_verb() {
    let mut table = load("", &[]).unwrap();
    for shape in [
        "frazzle pew",
        "frazzle",
        "frazzle with with",
        "x gong and frazzle pew",
        "gong, frazzle pew",
        "use gong to frazzle pew",
    ] {
        assert_eq!(
            table.say(shape).replace("frazzle", "xqzzyxq"),
            table.say(&shape.replace("frazzle", "xqzzyxq"))
        );
    }
}

#[test]
fn a_player_cannot_reach_an_action_that_has_no_command() {
    Table::hall().stops("head_for garden", "not-here").holds("in player hall");
    load("actions.secret = { do = 'win()' }", &[]).unwrap().stops("secret", "unknown-verb");
}

#[test]
fn two_things_that_offer_one_verb_raise_a_question() {
    let mut table = load("things.triangle = { in = 'chapel', bundles = 'chiming' }", &[]).unwrap();
    table
        .reads("tinkle", "Which one (the gong or the triangle)?")
        .reads("triangle", "The triangle tinkles.");
    let rival = "things.clock = { in = 'chapel', offers.beside = 'strike_hour' }\nactions.strike_hour = { commands = 'tinkle', say = 'Noon.' }";
    let mut table = load(rival, &[]).unwrap();
    table.reads("tinkle", "Which one (the gong or the clock)?").reads("the clock", "Noon.");
    table.stops("tinkle", "ask-which").reads("gong", "The gong tinkles.");
}

#[test]
fn naming_bundles_is_all_the_wiring() {
    let plot = r#"
        things.plot = { is = "scenery", in = "chapel", bundles = ["diggable", "portable"], buried = "bone" }
        things.bone = {}
    "#;
    load(plot, &[])
        .unwrap()
        .reads("dig plot", "You dig in the plot and turn up a bone.")
        .stops("dig plot", "diggable-spent")
        .done("take bone and plot");
}

#[test]
fn a_bundle_brings_the_bundles_that_it_needs() {
    let loud = [("bundles/loud.toml", "gives = { bundles = 'chiming', fixed = true }")];
    load("things.siren = { in = 'porch', bundles = 'loud' }", &loud)
        .unwrap()
        .done("e")
        .done("tinkle siren")
        .stops("take siren", "take-fixed");
}

#[test]
fn a_clash_names_both_sides() {
    let twin = [("bundles/twin.toml", "actions.tinkle = { commands = 'bong' }")];
    let error = load("things.bell = { bundles = 'twin' }", &twin).err().unwrap().to_string();
    assert!(
        ["action `tinkle` is defined twice", "bundles/twin.toml:1", "bundles/chiming.toml:3"]
            .iter()
            .all(|part| error.contains(part)),
        "{error}"
    );

    let heavy = [("bundles/heavy.toml", "gives.fixed = true")];
    let error = load("things.bell = { bundles = ['portable', 'heavy'] }", &heavy)
        .err()
        .unwrap()
        .to_string();
    assert!(
        error.contains("bundles `portable` and `heavy` give `fixed` different values"),
        "{error}"
    );
    assert!(
        load("things.bell = { bundles = ['portable', 'heavy'], fixed = true }", &heavy).is_ok()
    );
}

#[test]
fn each_shipped_bundle_loads_alone() {
    for bundle in wordglass::inventory::iter::<Bundle> {
        let needs = if bundle.name == "fragile" { "'handling', " } else { "" };
        let world = World::parse(&format!(
            "bare = true\nbundles = [{needs}'{}']\nrooms.cell = {{}}",
            bundle.name
        ))
        .unwrap();
        assert!(
            Table::at(&pipeline(&world, "en")).scratch.text(0).starts_with("Cell"),
            "{}",
            bundle.name
        );
    }
}

fn fragile() -> Folder {
    folder(&[(
        "fragile.toml",
        "gives.fixed = false\nrules.shatter = { react = 'drop', if = 'thing.fragile', do = 'remove(thing)', say = 'Smash.' }",
    )])
}

wordglass::inventory::submit!(Bundle { name: "fragile", folder: fragile });

#[test]
fn a_bundle_can_come_from_a_crate() {
    load("things.vase = { in = 'player', bundles = 'fragile' }", &[])
        .unwrap()
        .mentions("drop vase", "Smash.")
        .stops("x vase", "not-here");
}
