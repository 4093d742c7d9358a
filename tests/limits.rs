//! Large input works, or gets a message that names the limit.

use wordglass::World;
use wordglass::limits::{COMMANDS_PER_LINE, LINE_BYTES, QUALIFIERS, UNDO_TURNS};

use crate::table::Table;

#[test]
fn every_item_of_a_long_list_and_every_marble_is_taken() {
    let things: String = (0..300).map(|n| format!("things.t{n} = {{ in = 'shop' }}\n")).collect();
    let mut table = Table::of(&format!(
        "rooms.shop = {{}}\nthings.marble = {{ count = 200, in = 'shop' }}\n{things}"
    ));
    table
        .reads("take all marbles", "You take 200 marbles.")
        .reads("drop 199 marbles", "You drop 199 marbles.");
    table.done(&format!(
        "take {}",
        (0..300).map(|n| format!("t{n}")).collect::<Vec<_>>().join(", ")
    ));
    assert_eq!(table.facts().iter().filter(|fact| fact.ends_with(" player")).count(), 301);
}

#[test]
fn containers_nest_a_thousand_deep() {
    let boxes: String = (1..1000)
        .map(|n| format!("things.b{n} = {{ is = 'container', in = 'b{}' }}\n", n - 1))
        .collect();
    Table::of(&format!("rooms.b0 = {{}}\n{boxes}things.pea = {{ in = 'b999' }}"))
        .mentions("look", "In the b999 is a pea.")
        .stops("put b1 in b999", "put_in-itself")
        .done("take pea");
}

#[test]
fn a_chain_of_two_thousand_commands_is_carried_out() {
    for joiner in [". ", " and ", ", then "] {
        Table::hall()
            .done(&["take apple", "drop it"].repeat(1000).join(joiner))
            .mentions("score", "2000 turns");
    }
}

#[test]
fn past_a_limit_there_is_a_message() {
    let padded = |bytes: usize| format!("take{}apple", " ".repeat(bytes - 9));
    Table::hall().stops(&padded(LINE_BYTES + 1), "long-line").done(&padded(LINE_BYTES));
    Table::hall()
        .done(&"z.".repeat(COMMANDS_PER_LINE))
        .stops(&"z.".repeat(COMMANDS_PER_LINE + 1), "long-chain");
    let nested = |depth| format!("x ruby{}", " in box".repeat(depth));
    Table::hall().done(&nested(QUALIFIERS)).stops(&nested(QUALIFIERS + 1), "deep-phrase");
    Table::hall()
        .done(&"z.".repeat(UNDO_TURNS + 5))
        .done(&"undo.".repeat(UNDO_TURNS))
        .stops(&"undo.".repeat(5), "nothing-to-undo");
}

#[test]
fn a_world_cannot_overflow_the_stack_or_run_for_ever() {
    let doubling: String =
        (1..40).map(|n| format!("definitions.d{n} = 'd{0} and d{0}'\n", n - 1)).collect();
    for (rule, cause) in [
        (
            format!("rules.r = {{ react = 'wait', if = '{}true' }}", "(".repeat(100_000)),
            "levels deep",
        ),
        (
            format!("rules.r = {{ react = 'wait', if = '{}true' }}", "not ".repeat(100_000)),
            "levels deep",
        ),
        (
            format!("rules.r = {{ react = 'wait', do = 'score = 1{}' }}", " + 1".repeat(100_000)),
            "levels deep",
        ),
        (format!("rules.r = {{ react = 'wait', say = '{}' }}", "{".repeat(100_000)), "levels deep"),
        (
            format!(
                "definitions.d0 = 'true'\n{doubling}rules.r = {{ react = 'wait', if = 'd39' }}"
            ),
            "written out",
        ),
        ("things.sand = { count = 4000000000 }".to_owned(), "at most"),
    ] {
        let error = World::parse(&format!("rooms.hall = {{}}\n{rule}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    Table::of("rooms.hall = {}\nrules.r = { react = 'wait', do = 'while true: score += 1' }")
        .stops("wait", "out-of-fuel")
        .holds("score 0");
}

#[test]
fn repetitive_lines_get_an_answer() {
    Table::hall()
        .done(&format!("{}wait", "tell bob to ".repeat(8)))
        .stops(&format!("{}wait", "tell bob to ".repeat(1000)), "deep-order");
    Table::hall()
        .stops(&"\"".repeat(16_000), "unknown-verb")
        .done(&format!("{}take apple", "please ".repeat(2000)));
    Table::hall().stops(&format!("{}do not take apple", "please ".repeat(2000)), "negated");
    Table::hall().mentions(&"x aple. ".repeat(101), "You cannot see any “aple” here.");
}
