//! Orders to several actors, each of whom resolves the words in their own surroundings.

use crate::table::Table;

const QUARRY: &str = r#"
    kinds.hand = { is = "person", obedient = true }
    kinds.radio = { is = "device", name = "radio", radio = true, switched_on = true }
    rooms.office = { exits = { east = "yard", down = "pit" } }
    rooms.yard = {}
    rooms.pit = {}

    [things]
    player = { is = "person", in = "office" }
    own_radio = { is = "radio", in = "player" }
    pit_radio = { is = "radio", in = "bob" }
    alice = { is = "hand", name = "Alice", in = "yard" }
    bob = { is = "hand", name = "Bob", in = "pit" }
    carl = { is = "hand", name = "Carl", in = "office" }
    dora = { is = "person", name = "Dora", in = "office" }
    paper_rock = { in = "office" }
    yard_rock = { in = "yard" }
    grey_rock = { in = "pit" }
    red_pick = { in = "pit" }
    blue_pick = { in = "pit" }
    office_pick = { in = "office" }

    [rules.thin-walls]
    opening = true
    do = "earshot(office, yard) = true"

    [actions.bribe]
    commands = "bribe {person} to {task}"
    roles.task.takes = "order"
    do = "person.obedient = true; order(person, task)"
    say = "Money changes hands."
"#;

#[test]
fn each_takes_the_rock_beside_them() {
    for line in [
        "Alice, Bob and Carl, take a rock",
        "tell Alice, Bob and Carl to take the rock",
        "command everyone but Dora to take a rock",
    ] {
        Table::of(QUARRY)
            .done(line)
            .holds("in yard_rock alice")
            .holds("in grey_rock bob")
            .holds("in paper_rock carl")
            .mentions("score", "one turn");
    }
}

#[test]
fn the_issuer_learns_nothing_of_a_distant_room() {
    Table::of(QUARRY)
        .reads("bob, take rock", "Bob does as asked.")
        .reads("bob, eat rock", "Bob cannot do that.");
}

#[test]
fn out_of_contact_is_the_same_as_not_existing() {
    let mut table = Table::of(QUARRY);
    table.done("turn off radio");
    assert_eq!(table.say("Bob, take rock").replace("Bob", "Xqz"), table.say("Xqz, take rock"));
}

#[test]
fn each_may_refuse() {
    Table::of(QUARRY)
        .mentions("Dora and Carl, go east", "Dora has no wish to do that. Carl goes east.")
        .holds("in dora office")
        .holds("in carl yard");
}

#[test]
fn a_refusal_comes_before_any_question() {
    Table::of(QUARRY).stops("Dora, take the xyzzy", "disobey").stops("Dora, take", "disobey");
}

#[test]
fn a_question_pauses_the_queue_and_is_a_distant_actors_speech() {
    Table::of(QUARRY)
        .reads(
            "Bob and Carl, take the pick",
            "Bob asks, “Which pick (the red one or the blue one)?”",
        )
        .lacks("in office_pick carl")
        .done("blue")
        .holds("in blue_pick bob")
        .holds("in office_pick carl");
}

#[test]
fn one_actors_failure_does_not_stop_the_next() {
    Table::of(QUARRY)
        .mentions("Alice and Carl, take the pick", "Alice cannot see any “pick” here.")
        .holds("in office_pick carl");
}

#[test]
fn speech_and_an_authors_verb_can_give_orders() {
    Table::of(QUARRY).done(r#"say "Carl, take the rock""#).holds("in paper_rock carl");
    Table::of(QUARRY).done(r#"say "go east" to Carl"#).holds("in carl yard");
    Table::of(QUARRY)
        .done(r#"say to Carl, "go east""#)
        .holds("in carl yard")
        .holds("in player office");
    Table::of(QUARRY).done("go east, Carl").holds("in carl yard");
    Table::of(QUARRY)
        .done("bribe Dora to take the rock and go east")
        .holds("in paper_rock dora")
        .holds("in dora yard")
        .holds("in player office");
}

#[test]
fn a_new_address_ends_an_order() {
    Table::hall()
        .done("alice, go down. bob, take apple")
        .holds("in alice cellar")
        .holds("in apple bob");
    Table::hall().done("tell alice to go down. take apple").holds("in apple player");
}

#[test]
fn a_follower_comes_along() {
    Table::hall().done("bob, follow me").done("down").holds("in bob cellar");
}

#[test]
fn no_character_can_be_told_to_restart_the_game() {
    Table::hall()
        .done("take apple")
        .reads("bob, restart", "Bob cannot do that.")
        .holds("in apple player");
}
