//! What the replies say, beyond what the scenarios check.

use wordglass::PipelineSpec;

use crate::table::{HALL, Table};

const TOYS: &str = r#"
    rooms.nursery = { exits.north = "landing" }
    rooms.landing = {}
    things.ball = { in = "nursery" }
    things.cup = { name = "cup of tea", in = "nursery" }
    things.jack = { name = "jack in the box", in = "nursery" }
    things.kit = { name = "first aid kit", in = "nursery" }
    things.back_door = { is = "door", in = "nursery" }
    things.front_door = { is = "door", in = "nursery" }
    things.cellar_key = { noun = "key to the cellar", in = "nursery" }
    things.gold_ring = { in = "nursery" }
    things.light_bulb = { in = "nursery" }
    things.lantern = { in = "landing" }
"#;

#[test]
fn implicit_actions_are_announced() {
    Table::hall().done("sit on chair").done("take brass key").mentions(
        "north",
        "(You get off the chair.)\n(You unlock the wooden door with the brass key.)\n(You open the wooden door.)\nYou go north.",
    );
    Table::hall().done("wear jacket").reads("put jacket in box", "(You open the glass box.)\n(You take off the jacket.)\nYou put the jacket in the glass box.");
}

#[test]
fn like_events_are_joined() {
    Table::hall()
        .reads("take apple and two coins", "You take the apple and two coins.")
        .reads("alice and bob, go down", "Alice and Bob go down.");
}

#[test]
fn a_failure_says_what_was_understood_and_what_was_not() {
    Table::hall()
        .reads("blorple apple", "“blorple” is not a verb that I know.")
        .reads("take the green apple", "You cannot see any “green apple” here.")
        .reads("take apple from chair", "You find no “apple” in or on the chair.")
        .reads(
            "take 99999999999999999999 coins",
            "You can see only 3 that fit “99999999999999999999 coins”.",
        )
        .reads("take it", "It is not clear what “it” means here.")
        .reads(
            "take table then eat apple",
            "The table is fixed in place.\n[Not carried out: “eat apple”]",
        )
        .stops("sit on suitcases and table", "ask-which")
        .stops("sit on chair and table", "only-one")
        .mentions("eat apple with with", "I know the verb “eat”");
}

#[test]
fn a_missing_noun_is_asked_for_with_its_preposition() {
    Table::hall()
        .reads("give apple", "Give the apple to whom?")
        .done("to Bob")
        .reads("put jacket in", "Put the jacket in what?")
        .done("the glass box")
        .holds("in apple bob");
}

#[test]
fn every_question_can_be_answered() {
    let ask = |answer| {
        let mut table = Table::hall();
        table.done("give small key to bob. put gold key on chair").stops("x key", "ask-which");
        table.say(answer)
    };
    for (answer, key) in [
        ("Bob's", "small"),
        ("the one on the chair", "gold"),
        ("on the chair", "gold"),
        ("3", "skeleton"),
        ("the last", "gold"),
        ("the first one", "brass"),
    ] {
        assert_eq!(
            ask(answer),
            format!("You see nothing special about the {key} key."),
            "{answer}"
        );
    }
    assert_eq!(
        ask("not the gold one"),
        "Which key (the brass one, the small one, or the skeleton one)?"
    );
    Table::hall()
        .stops("take suitcase", "ask-which")
        .done("not the red one")
        .holds("in blue_suitcase player");
    Table::hall().done("take gold key").stops("x key", "ask-which").mentions("mine", "gold key");
}

#[test]
fn things_with_one_name_are_told_apart_by_place_and_owner() {
    let world = r#"
        rooms.study = {}
        things.desk = { is = "supporter", in = "study" }
        things.ann = { is = "woman", name = "Ann", in = "study" }
        things.old_letter = { name = "letter", on = "desk", description = "Old." }
        things.new_letter = { name = "letter", in = "ann", description = "New." }
    "#;
    Table::of(world)
        .reads("x letter", "Which letter (the one on the desk or Ann's one)?")
        .reads("Ann's one", "New.")
        .reads("again", "New.")
        .reads("x her letter", "New.")
        .reads("x letter on desk", "Old.");
}

#[test]
fn two_questions_in_one_command_are_asked_in_order() {
    Table::hall()
        .mentions("put key in suitcase and go down", "Which key")
        .mentions("gold", "Which suitcase")
        .done("blue")
        .holds("in gold_key blue_suitcase")
        .holds("in player cellar");
}

#[test]
fn a_things_own_noun_outranks_anothers_adjective() {
    Table::hall()
        .reads("take skeleton", "The skeleton is fixed in place.")
        .done("take the skeleton and gold keys")
        .holds("in skeleton_key player");
}

#[test]
fn names_can_hold_function_words_and_verbs() {
    Table::of(TOYS)
        .reads("take cup of tea", "You take the cup of tea.")
        .reads("take the jack in the box", "You take the jack in the box.")
        .reads("take first aid kit", "You take the first aid kit.")
        .reads("take key to the cellar", "You take the key to the cellar.")
        .reads("open back door", "You open the back door.")
        .reads("close the open door", "You close the back door.")
        .reads("take ball and light bulb", "You take the ball and the light bulb.")
        .reads("drop tea and ball", "You drop the cup of tea and the ball.");
}

#[test]
fn exceptions_and_borrowed_verbs() {
    Table::hall().done("take coins").reads("drop all coins but one", "You drop two coins.");
    Table::hall()
        .done("put the apple on the chair and the jacket in the glass box")
        .holds("on apple chair")
        .holds("in jacket glass_box");
    Table::hall()
        .reads("insert lamp", "Put the lamp in what?")
        .reads("go", "Go where?")
        .mentions("x north door", "wooden door");
}

#[test]
fn one_object_can_serve_two_verbs() {
    Table::hall().done("take and wear the jacket").holds("worn jacket");
    Table::hall()
        .reads("pick up", "Take what?")
        .mentions("pick up and eat the apple", "You eat the apple.");
}

#[test]
fn a_typo_is_corrected_and_the_reply_says_so() {
    Table::hall().reads("tkae teh aple", "[Reading “tkae” as “take”.]\n[Reading “teh” as “the”.]\n[Reading “aple” as “apple”.]\nYou take the apple.");
}

#[test]
fn a_typo_that_could_be_a_word_is_asked_about() {
    Table::of(TOYS)
        .stops("take bell", "suggestion")
        .lacks("in ball player")
        .stops("no", "aborted")
        .stops("take bell", "suggestion")
        .done("yes")
        .holds("in ball player");
}

#[test]
fn spelling_help_knows_only_what_is_perceived() {
    Table::of(TOYS).stops("take lantren", "not-here").done("n").done("take lantren");
}

#[test]
fn oops_resumes_the_rest_of_the_line() {
    Table::hall()
        .stops("take xyzzy then eat it", "not-here")
        .done("oops apple")
        .lacks("in apple player")
        .lacks("on apple table");
}

#[test]
fn leniency_can_be_left_out() {
    let mut strict = Table::at(&PipelineSpec::load("strict").unwrap().build(&HALL).unwrap());
    strict
        .stops("tkae apple", "unknown-verb")
        .stops("please take apple", "unknown-verb")
        .stops("**take apple**", "unknown-verb")
        .done("take apple");
}

#[test]
fn a_negated_command_never_acts() {
    for line in [
        "don’t take the apple",
        "never eat the apple",
        "take not the apple",
        "bob, do not drop the book",
        "tell bob not to drop the book",
        "do not take the apple and eat it",
    ] {
        let mut table = Table::hall();
        let before = table.facts();
        table.say(line);
        assert_eq!(table.facts(), before, "{line}");
    }
}

#[test]
fn authors_add_both_kinds_of_rewrite() {
    let rewrites = r#"
        [words]
        rewrites."have a gander at" = "examine"
        sentences."give {thing} a new home on {place}" = "put {thing} on {place}"
        verbs.take = "nab {thing}"
    "#;
    Table::of(&format!("{TOYS}things.shelf = {{ is = 'supporter', in = 'nursery' }}\n{rewrites}"))
        .mentions("have a gander at the ball", "nothing special about the ball")
        .done("nab ball")
        .done("give the ball a new home on the shelf")
        .holds("on ball shelf");
}

#[test]
fn undo_goes_back_many_turns() {
    let mut table = Table::hall();
    let start = table.facts();
    table
        .done("take all")
        .done("open box. take ruby")
        .done("alice and bob, go down")
        .done("eat apple");
    table
        .done("undo. undo")
        .holds("in alice hall")
        .holds("in bob hall")
        .done("undo. undo. undo")
        .stops("undo", "nothing-to-undo");
    assert_eq!(table.facts(), start);
}

#[test]
fn a_name_given_in_play_is_printed_and_understood() {
    let mut table = Table::hall();
    for (id, label) in [("coin_2", "7"), ("bob", "Zed")] {
        table.game.state_mut().set_label(&HALL, HALL.things.id(id).unwrap(), label);
    }
    table
        .reads("take coin 7", "You take coin 7.")
        .reads("give it to zed", "You give coin 7 to Zed.")
        .holds("in coin_2 bob");
}

#[test]
fn a_command_that_shares_words_with_the_options_is_still_a_command() {
    for line in
        ["x gold key", "x skeleton", "put gold key on chair", "please wait", "everyone, wait"]
    {
        Table::hall().stops("take key", "ask-which").done(line).stops("brass", "unknown-verb");
    }
}

#[test]
fn a_count_with_no_noun_means_things_like_the_last() {
    Table::hall()
        .stops("take two", "unclear-pronoun")
        .done("take coin")
        .reads("take another", "You take the coin.");
    Table::hall()
        .done("x red suitcase")
        .mentions("open the other one", "You open the small blue suitcase.");
}

#[test]
fn back_means_where_it_was_and_asides_are_dropped() {
    Table::hall().done("take apple").reads("put it back", "You put the apple on the table.");
    Table::hall()
        .stops("go back", "go-nowhere")
        .done("down")
        .done("go back")
        .holds("in player hall");
    Table::hall()
        .done("open red suitcase")
        .done("put the apple inside")
        .holds("in apple red_suitcase");
    Table::hall()
        .done("take lamp (it might be useful)")
        .done("take everything but do not take the apple")
        .holds("on apple table");
}

#[test]
fn a_rewrite_can_make_two_clauses() {
    Table::hall()
        .done("take the lamp before going down")
        .holds("in lamp player")
        .holds("in player cellar");
    Table::hall().done("push the lamp before the door").holds("near lamp door");
}

#[test]
fn a_word_can_be_a_things_noun_and_its_adjective() {
    let bowl = "rooms.bowl = {}\nthings.orange_orange = { in = 'bowl' }\nthings.green_orange = { in = 'bowl' }";
    Table::of(bowl)
        .stops("x orange", "ask-which")
        .mentions("the orange one", "orange orange")
        .done("take orange orange")
        .holds("in orange_orange player");
}

#[test]
fn a_name_before_or_after_a_command_is_an_address() {
    Table::hall().done("go down, Bob").holds("in bob cellar").holds("in player hall");
    Table::hall()
        .done("Alice, go down")
        .done("take brass key")
        .done("north")
        .stops("Alice, wait", "not-here");
    Table::hall().done("Alcie, go down").holds("in alice cellar");
}

#[test]
fn an_item_of_a_list_borrows_a_noun_only_if_it_needs_one() {
    Table::hall()
        .done("take the small and the gold key")
        .holds("in small_key player")
        .holds("in gold_key player");
    Table::hall().done("take the gold key and the small").holds("in small_key player");
    Table::hall().done("take the skeleton and the gold key").holds("on skeleton_key table");
}
