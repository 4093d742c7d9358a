//! Large input works, or gets a message that names the limit.

use wordglass::limits::{
    ADJECTIVES, COMMANDS_PER_LINE, FILE_BYTES, LINE_BYTES, MESSAGE_VALUES, NESTING, QUALIFIERS,
    ROLES, SPELLINGS, UNDO_TURNS,
};
use wordglass::{PipelineSpec, World};

use crate::kit::Desk;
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

/// Each of `0..count` in place of `#` in `item`.
fn each(count: usize, item: &str) -> String {
    (0..count).map(|number| item.replace('#', &number.to_string())).collect()
}

#[test]
fn a_world_at_a_limit_loads_and_one_past_it_is_told_the_limit() {
    type Text = fn(usize) -> String;
    let cases: [(usize, Text); 8] = [
        (ROLES, |n| {
            format!("actions.a = {{ say = 'x', commands = 'zap {}' }}", each(n, "{r#} w# "))
        }),
        (ROLES, |n| format!("relations.q.of = [{}]", each(n, "'r#', "))),
        (ADJECTIVES, |n| format!("things.a.name = '{}cup'", each(n, "w# "))),
        // The rule gives it `actor` and `event`.
        (MESSAGE_VALUES, |n| {
            format!(
                "[rules.r]\nreact = 'wait'\nsay = '{}'\n{}",
                each(n - 2, "{$v#} "),
                each(n - 2, "with.v# = '1'\n")
            )
        }),
        (8, |n| format!("rules.r = {{ react = 'wait', do = '{}' }}", each(n, "let v# = 1; "))),
        (NESTING, |n| {
            format!(
                "rules.r = {{ react = 'wait', say = '{}$actor{}' }}",
                "{".repeat(n),
                "}".repeat(n)
            )
        }),
        (SPELLINGS, |n| {
            format!("actions.a = {{ say = 'x', commands = 'zap w{}' }}", each(n - 1, "|w#"))
        }),
        (4, |n| format!("words.sentences.'zap {}' = 'wait'", each(n, "{g#} w# "))),
    ];
    for (limit, text) in cases {
        let build = |count| {
            let world = World::parse(&format!("rooms.hall = {{}}\n{}", text(count)))?;
            PipelineSpec::standard()?.build(&world).map(drop)
        };
        build(limit).unwrap();
        let report = build(limit + 1).unwrap_err().to_string();
        assert!(report.lines().next().unwrap().contains(&limit.to_string()), "{report}");
    }
}

#[test]
fn the_last_spelling_of_a_command_is_understood() {
    Table::of(&format!(
        "rooms.hall = {{}}\nactions.a = {{ say = 'Yes.', commands = 'zap {}' }}",
        each(12, "a#x|b#x ")
    ))
    .reads(&format!("zap {}", each(12, "b#x ")), "Yes.");
}

#[test]
fn a_file_past_the_limit_is_refused_whatever_reads_it() {
    let desk = Desk::new();
    desk.write("world.toml", "rooms.hall = {}");
    for name in ["big.toml", "hall.wgsave", "transcripts/a.txt"] {
        desk.write(name, "");
        let file = std::fs::File::options().write(true).open(desk.0.path().join(name));
        file.unwrap().set_len(FILE_BYTES + 1).unwrap();
    }
    let limit = format!("the limit is {FILE_BYTES} bytes");
    for command in ["run big.toml", "run hall --pipeline big.toml", "test ."] {
        desk.expect(command, 1, &[&limit]);
    }
    assert!(desk.play("hall", "restore").contains(&limit));
}

#[test]
fn a_large_file_that_is_no_toml_gets_one_fault() {
    let report = World::parse(&"= x\n".repeat(300_000)).unwrap_err().to_string();
    assert_eq!(report.matches("error:").count(), 1, "{report}");
}

#[test]
fn a_long_chain_of_pipelines_is_told_the_limit() {
    let desk = Desk::new();
    desk.write("0.toml", "extends = 'default'");
    (1..=32)
        .for_each(|n| _ = desk.write(&format!("{n}.toml"), format!("extends = '{}.toml'", n - 1)));
    desk.expect("run hall --pipeline 31.toml", 0, &["Hall"]);
    desk.expect("run hall --pipeline 32.toml", 1, &["more than 32 deep"]);
}

#[test]
fn a_grid_of_rooms_is_drawn_up_to_the_limit() {
    let room = |n: usize| {
        let west = format!("rooms.r{n}.exits.west = 'r{}'\n", n - 1).repeat((n % 20).min(1));
        west + &n
            .checked_sub(20)
            .map_or(String::new(), |to| format!("rooms.r{n}.exits.north = 'r{to}'\n"))
    };
    let grid =
        |rooms: usize| format!("rooms.r0 = {{}}\n{}", (1..rooms).map(room).collect::<String>());
    Desk::new().write("world.toml", grid(400)).expect("map .", 0, &[">r399<", " / "]);
    Desk::new().write("world.toml", grid(401)).expect("map .", 1, &["400 boxes"]);
}

#[test]
fn the_name_of_a_save_is_counted_in_characters() {
    let lines = format!("save {}\nsave {}", "語".repeat(60), "a".repeat(61));
    let played = Desk::new().play("hall", &lines);
    assert!(played.contains("語.wgsave") && played.contains("up to 60 letters"), "{played}");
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
