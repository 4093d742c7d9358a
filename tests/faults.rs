//! Broken worlds get file, line, cause and the nearest valid name.

use wordglass::World;
use wordglass::world::Location;

use crate::table::{Table, folder};

fn report(world: &str) -> String {
    Location::new(&folder(&[("world.toml", world)]), "world.toml")
        .check(&[])
        .unwrap_err()
        .to_string()
}

/// The fault is on the last line of `lines`, which follow a room.
#[track_caller]
fn finds(lines: &str, parts: &[&str]) {
    let report = report(&format!("rooms.hall = {{}}\n{lines}"));
    let place = format!("world.toml:{}:", 1 + lines.lines().count());
    assert!(parts.iter().chain([&place.as_str()]).all(|part| report.contains(part)), "{report}");
}

#[test]
fn unknown_names_get_suggestions() {
    finds("things.a = { in = 'hal' }", &["unknown thing `hal`", "`hall`"]);
    finds("things.a = { is = 'contaner' }", &["unknown kind", "`container`"]);
    finds("things.a = { descripton = 'x' }", &["unknown key", "`description`"]);
    finds("things.a = { bundles = 'digable' }", &["unknown bundle", "`diggable`"]);
    finds("rooms.b = { exits.nort = 'hall' }", &["unknown direction", "`north`"]);
    finds("titel = 'x'", &["unknown key", "`title`"]);
    finds("rules.r = { react = 'tkae' }", &["unknown action", "`take`"]);
    finds("rules.r = { react = 'take', iff = 'true' }", &["unknown key", "`if`"]);
    finds("rules.r = { react = 'take', if = 'thing.opn' }", &["unknown property", "`open`"]);
    finds(
        "rules.r = { react = 'take', do = 'mvoe(thing, hall)' }",
        &["unknown function", "`move`"],
    );
    finds("rules.r = { react = 'take', say = '{$thnig}' }", &["unknown name", "`thing`"]);
    finds("off = 'take-fixd'", &["unknown rule", "`take-fixed`"]);
    finds(
        "[rules.r]\nreact = 'take'\ndo = '''\nscore += 1\nscroe += 1'''",
        &["unknown name `scroe`", "`score`"],
    );
}

#[test]
fn types_are_checked() {
    finds("things.a = { capacity = 'many' }", &["`capacity` holds a number"]);
    finds("things.a = { capacity = 1.5 }", &["floating point"]);
    finds(
        "rules.r = { react = 'take', if = 'score == hall' }",
        &["expected a number, found a thing"],
    );
    finds("rules.r = { react = 'take', do = 'thing.open += 1' }", &["expected a number"]);
    finds(
        "rules.r = { check = 'take', refuse = 'x', if = 'random(1, 2) == 1' }",
        &["changes the game"],
    );
    finds("rules.r = { react = 'take', do = 'try put_on(thing)' }", &["takes 2 arguments, not 1"]);
    finds(
        "properties.mood = ['calm']\nrules.r = { react = 'take', if = \"thing.mood == 'clam'\" }",
        &["unknown choice", "`calm`"],
    );
}

#[test]
fn syntax_is_checked() {
    finds("things.a = { in = 'hall' ", &[]);
    finds("rules.r = { react = 'take', if = 'thing.open and' }", &["expected a name"]);
    finds("rules.r = { react = 'take', say = 'a {thing}' }", &["{$thing}"]);
    finds("rules.r = { if = 'true' }", &["unclear when this rule runs"]);
}

#[test]
fn cycles_are_named() {
    finds(
        "things.a = { is = 'box', in = 'b' }\nthings.b = { is = 'box', in = 'a' }",
        &["inside one another: a, b"],
    );
    finds("kinds = { a = { is = 'b' }, b = { is = 'a' } }", &["refine one another"]);
    finds(
        "remaps = { a = { from = 'eat', to = 'wear(thing)' }, b = { from = 'wear', to = 'eat(thing)' } }",
        &["form a cycle: a, b"],
    );
    finds(
        "rules = { a = { react = 'eat', before = 'b' }, b = { react = 'eat', before = 'a' } }",
        &["must each come before"],
    );
    finds(
        "rules.r = { react = 'eat', if = 'loop' }\ndefinitions.loop = 'not loop'",
        &["cannot use itself"],
    );
}

#[test]
fn check_finds_what_would_spoil_play() {
    finds("rooms.attic = {}", &["room `attic` cannot be reached"]);
    finds(
        "things.safe = { is = 'box', in = 'hall', locked = true }",
        &["`safe` is locked and has no key"],
    );
    finds(
        "things = { a = { name = 'pen', in = 'hall' }, b = { name = 'pen', in = 'hall' } }",
        &["could tell `b` from `a`"],
    );
    let mended = "rooms = { hall = {}, attic = {} }\nrules.r = { react = 'wait', do = 'move(actor, attic)' }";
    assert!(Location::new(&folder(&[("world.toml", mended)]), "world.toml").check(&[]).is_ok());
}

#[test]
fn every_fault_is_reported_at_once() {
    let report = report(
        "rooms.hall = { exits.up = 'x' }\nthings.a = { in = 'y', colur = 1 }\nrules.r = { react = 'z', ife = '' }\nrooms.attic = {}",
    );
    assert_eq!(report.matches("error:").count(), 6, "{report}");
}

#[test]
fn an_include_cannot_leave_the_folder() {
    finds("include = '../secret.toml'", &["inside the folder"]);
    finds("include = 'missing.toml'", &["no such file"]);
}

#[test]
fn files_as_people_save_them_load_alike() {
    let world = "[rooms.hall]\ndescription = \"\"\"\nOne\ntwo.\n\nThree.\"\"\"\n[things.cafe]\nname = \"cafe\u{301} table\"\nin = \"hall\"\n";
    let clean = Table::of(world).done("take café").say("look");
    assert!(clean.contains("One two.\n\nThree."), "{clean}");
    let utf16: Vec<u8> =
        format!("\u{feff}{world}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let dir = tempfile::tempdir().unwrap();
    for bytes in [format!("\u{feff}{}", world.replace('\n', "\r\n")).into_bytes(), utf16] {
        std::fs::write(dir.path().join("world.toml"), bytes).unwrap();
        let mut table = Table::at(&crate::table::pipeline(&World::load(dir.path()).unwrap(), "en"));
        assert_eq!(table.done("take café").say("look"), clean);
    }
    std::fs::write(dir.path().join("world.toml"), b"# ok\ntitle = \"caf\xe9\"").unwrap();
    assert!(
        World::load(dir.path())
            .unwrap_err()
            .to_string()
            .contains("world.toml:2: this is not UTF-8")
    );
}

#[test]
fn common_slips_get_their_cure() {
    finds("rules.r = { instead = 'put', say = 'x' }", &["put_on, put_in"]);
    finds("rules.r = { react = 'take', if = 'thing = hall' }", &["`==`"]);
    finds(
        "things.box = {}\nrules.r = { react = 'put_in', if = 'box == box' }",
        &["a role hides a thing"],
    );
    finds("rules.r = { react = 'ask', if = 'topic == hall' }", &["means("]);
    let files = folder(&[
        ("world.toml", "include = 'a.toml'\nrooms.hall = {}"),
        ("a.toml", "title = 'Lost'"),
    ]);
    assert!(
        Location::new(&files, "world.toml")
            .check(&[])
            .unwrap_err()
            .to_string()
            .contains("a.toml:1")
    );
}
