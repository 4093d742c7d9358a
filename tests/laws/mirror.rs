//! Names that are hard to mirror, and that random worlds make only now and then.

use crate::table::{HALL, Table, pipeline};

fn inn(things: &str) -> Table {
    Table::of(&format!(
        "rooms.inn = {{}}\n[things]\nplayer = {{ is = 'person', in = 'inn' }}\n{things}"
    ))
}

#[test]
fn a_whole_name_beats_part_of_a_likelier_one() {
    inn("bag = { is = 'container', in = 'player' }\nkey.in = 'bag'\nred_key.in = 'inn'")
        .reads("take key", "You take the key.")
        .reads("take key", "You take the red key.");
}

#[test]
fn a_place_is_known_by_its_whole_name() {
    inn("red_jar = { is = 'container', in = 'inn' }\njar = { is = 'container', in = 'inn' }
         one = { name = 'coin', in = 'red_jar' }\ntwo = { name = 'coin', in = 'jar' }")
    .done("take coin in the jar")
    .holds("in two player");
}

#[test]
fn places_with_one_name_are_told_apart_in_a_question_or_else_count_as_one() {
    let jars = |place: &str| {
        inn(&format!(
            "shelf = {{ is = 'supporter', in = 'inn' }}
             left = {{ is = 'container', name = 'jar', in = 'inn' }}
             right = {{ is = 'container', name = 'jar', {place} }}
             one = {{ name = 'coin', in = 'left' }}\ntwo = {{ name = 'coin', in = 'right' }}"
        ))
    };
    jars("on = 'shelf'")
        .reads(
            "take coin",
            "Which coin (the one in the jar in the inn or the one in the jar on the shelf)?",
        )
        .done("the one in the jar on the shelf")
        .holds("in two player");
    let mut alike = jars("in = 'inn'");
    assert_eq!(alike.actions().iter().filter(|action| action.starts_with("take coin")).count(), 1);
    alike.done("take coin");
}

#[test]
fn a_name_can_go_on_after_its_owner() {
    let spanish = pipeline(&HALL, "es");
    Table::at(&spanish).done("coge la llave de latón").done("suelta mi llave de latón");
}

#[test]
fn a_source_prefers_what_is_directly_in_it() {
    inn("tray = { is = 'supporter', in = 'inn' }\njar = { is = 'container', on = 'tray' }
         one = { name = 'coin', in = 'jar' }\ntwo = { name = 'coin', on = 'tray' }")
    .done("take coin from tray")
    .holds("in two player");
}

#[test]
fn a_name_that_the_player_shares_means_the_other() {
    let mut table = Table::of(
        "rooms.inn = {}\nthings.player = { is = 'person', name = 'guard', in = 'inn' }\nthings.other = { is = 'person', name = 'guard', in = 'inn' }",
    );
    table.reads("examine guard", "You see nothing special about the guard.");
}
