use wordglass::World;

use crate::table::{Table, pipeline};

fn cloak() -> Table {
    Table::at(&pipeline(&World::load("cloak").unwrap(), "en"))
}

const FINISH: &str = "n. w. hang cloak on hook. e. s. read message";

fn ending(in_the_dark: &[&str]) -> (i32, bool, bool) {
    let mut table = cloak();
    table.done("s");
    in_the_dark.iter().for_each(|line| drop(table.say(line)));
    table.done(FINISH);
    (table.game.score(), table.game.won(), table.game.lost())
}

#[test]
fn one_scuff_is_forgiven_and_two_are_not() {
    assert_eq!(ending(&["look", "look", "score", "blorple"]), (2, true, false));
    assert_eq!(ending(&["east"]), (2, true, false));
    assert_eq!(ending(&["east", "west"]), (1, false, true));
    assert_eq!(ending(&["wait", "drop cloak"]), (1, false, true));
    assert_eq!(ending(&["take xyzzy", "read message"]), (1, false, true));
}

#[test]
fn the_cloak_can_be_left_only_in_the_cloakroom() {
    cloak()
        .stops("north", "stay-inside")
        .stops("drop cloak", "keep-cloak")
        .stops("throw cloak", "keep-cloak")
        .done("take off cloak")
        .mentions("s", "pitch dark")
        .done("n. w. drop cloak. e")
        .mentions("s", "sawdust");
}

#[test]
fn the_hook_scores_once_and_the_cloak_brings_the_dark_back() {
    let mut table = cloak();
    table
        .done("w. put cloak on hook. take cloak. put it on the peg. take it. e")
        .mentions("s", "pitch dark");
    assert_eq!(table.game.score(), 1);
}

#[test]
fn an_ended_game_takes_only_commands_about_itself() {
    let mut table = cloak();
    table.done("s").done(FINISH).stops("north", "game-over");
    assert!(table.actions().is_empty());
    table.done("undo").done("north");
    assert!(!table.game.won());
}
