//! The dialogue that the pipeline is designed around.

use serde_json::json;
use wordglass::Input;
use wordglass::driver::Snapshot;
use wordglass::message::Outcome;
use wordglass::stage::Slot;

use crate::table::{HALL, Table, pipeline};

const QUESTION: &str = "Which port (the big, red one or the little, blue one)?";

fn queensland() -> Table {
    Table::at(&pipeline(&HALL, "en-AU"))
}

fn trace(table: &mut Table, line: &str) -> Vec<(Slot, String)> {
    let mut stages = Vec::new();
    let mut tracer =
        |slot, value: &dyn Snapshot, _: &[_]| stages.push((slot, json!(value).to_string()));
    table
        .game
        .play(Input { line, tracer: Some(&mut tracer), ..Input::default() }, &mut table.scratch)
        .unwrap();
    stages
}

#[test]
fn every_stage_of_the_dialogue() {
    let dialogues = [
        ("en-AU", ["Push the port against the door.", "The red one."]),
        ("de", ["Schieb den Koffer vor die Tür.", "Den roten."]),
        ("ja", ["スーツケースを扉の前に押す", "赤いほう"]),
    ];
    for (locale, lines) in dialogues {
        let (mut table, mut shown) = (Table::at(&pipeline(&HALL, locale)), String::new());
        for line in lines {
            shown += &format!("> {line}\n");
            shown.extend(
                trace(&mut table, line)
                    .iter()
                    .map(|(slot, value)| format!("{}: {value}\n", slot.name())),
            );
        }
        table.holds("near red_suitcase door");
        insta::assert_snapshot!(locale, shown);
    }
}

#[test]
fn the_stages_run_in_and_back_out_and_the_core_never_sees_the_local_word() {
    use Slot::*;
    let stages = trace(&mut queensland(), "Push the port against the door.");
    let order: Vec<Slot> = stages.iter().map(|stage| stage.0).collect();
    assert_eq!(
        order,
        [
            Objectifier,
            Cultural,
            Environmental,
            Analyser,
            Core,
            ObjectView,
            Environmental,
            Cultural,
            LexicalView,
            TextualView
        ]
    );
    let local: Vec<bool> = stages.iter().map(|stage| stage.1.contains("port")).collect();
    assert_eq!(local, [true, false, false, false, false, false, false, true, true, true]);
}

#[test]
fn a_muddled_answer_asks_again() {
    queensland()
        .reads("Push the port against the door.", QUESTION)
        .reads("the small red port", QUESTION)
        .reads("The red one.", "You push the big red port against the wooden door.");
}

#[test]
fn an_unrelated_command_drops_the_question() {
    queensland()
        .reads("push port against door", QUESTION)
        .done("take apple")
        .stops("red", "unknown-verb");
}

#[test]
fn a_question_takes_no_turn() {
    queensland()
        .stops("take port", "ask-which")
        .stops("port", "ask-which")
        .done("blue")
        .mentions("score", "one turn");
}

#[test]
fn an_onlooker_is_told_who_did_it_in_their_own_dialect() {
    let mut table = queensland();
    let bob = table.watch("bob", "en");
    table.say("push the port against the door");
    assert_eq!(table.scratch.text(bob), "");
    table.done("red");
    assert_eq!(
        table.scratch.text(bob),
        "The player pushes the large red suitcase against the wooden door."
    );
}

#[test]
fn a_command_can_be_aborted_until_the_core_has_it() {
    let mut table = Table::hall();
    let (early, late) = (table.game.ticket(), table.game.ticket());
    assert!(early.id() < late.id());
    // The tracer stands in for another thread that aborts while the line is on its way in.
    let mut tracer =
        |slot, _: &dyn Snapshot, _: &[_]| assert!(slot != Slot::Analyser || early.abort());
    let input = Input {
        line: "take apple",
        ticket: Some(&early),
        tracer: Some(&mut tracer),
        ..Input::default()
    };
    let report = table.game.play(input, &mut table.scratch).unwrap();
    assert_eq!((report.id, report.reason(&HALL)), (early.id(), Some("aborted")));
    table.holds("on apple table");

    let input = Input { line: "take apple", ticket: Some(&late), ..Input::default() };
    assert_eq!(table.game.play(input, &mut table.scratch).unwrap().outcome, Outcome::Done);
    assert!(!late.abort());
}

#[test]
fn a_question_can_be_dropped() {
    let mut table = Table::hall();
    table.say("take suitcase");
    assert!(table.game.drop_question(0, &mut table.scratch).unwrap());
    assert!(!table.game.drop_question(0, &mut table.scratch).unwrap());
    table.stops("red", "unknown-verb");
}

#[test]
fn the_room_shows_the_new_position_until_something_moves() {
    Table::hall()
        .done("push red suitcase against door")
        .mentions("look", "A large red suitcase stands against the wooden door.")
        .done("push lamp against blue suitcase")
        .done("take both suitcases")
        .lacks("near red_suitcase door")
        .lacks("near lamp blue_suitcase");
}

#[test]
fn the_suitcase_holds_the_door_against_the_other_side() {
    Table::hall()
        .done("take brass key. open door. push red suitcase against door. north. close door")
        .stops("open door", "open-blocked")
        .stops("south", "open-blocked")
        .lacks("open door");
}

#[test]
fn a_push_needs_a_clear_path() {
    Table::hall()
        .stops("push ruby against door", "push_to-shut-in")
        .stops("push lamp against ruby", "push_to-aloft")
        .stops("push lamp against rock", "not-here");
    let cage = r#"
        rooms.yard = {}
        things.cage = { is = "box", in = "yard", transparent = true, enterable = true }
        things.player = { is = "person", in = "cage" }
        things.crate = { in = "yard" }
        things.post = { is = "scenery", in = "yard" }
        things.moon = { is = "backdrop", in = "yard" }
    "#;
    Table::of(cage)
        .stops("push crate against post", "push_to-shut-in")
        .done("get out")
        .stops("push crate against moon", "push_to-aloft")
        .done("push crate against post");
}
