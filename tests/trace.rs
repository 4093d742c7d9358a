//! What a trace tells of each filter.

use std::path::Path;

use serde_json::{Value, json};

use crate::cli::wordglass;

fn run(options: &str, input: &str) -> String {
    let (status, output, errors) =
        wordglass(Path::new("."), &format!("run {options}"), input.as_bytes());
    assert_eq!(status, 0, "{errors}");
    output
}

fn records(options: &str, input: &str) -> Vec<Value> {
    let output = run(&format!("{options} --json"), input);
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_hook_is_shown_under_its_stage() {
    for (filter, line, stage, hook, shown) in [
        ("markup", "**wait**", "objectifier", "line", "**wait** ⇒ wait"),
        ("confusion:percent=100", "north", "environmental", "inbound", "way: #north ⇒ #"),
        ("dim", "wait", "object_view", "sense", "veiled: nothing ⇒ colour"),
        ("strangers", "x woman", "object_view", "look", "thing: alice · name: #Alice ⇒ #woman"),
        ("invented-words", "look", "cultural", "outbound", "room: ‘hall’ ⇒ ‘"),
        ("invented-words", "look", "cultural", "outbound", "reworded: false ⇒ true"),
    ] {
        let (options, name) = (format!("hall --trace --filter {filter}"), filter.split(':').next());
        let is_it = |change: &Value| change["filter"].as_str() == name && change["hook"] == hook;
        let has_it =
            |entry: &&Value| entry["filters"].as_array().is_some_and(|it| it.iter().any(is_it));
        let all = records(&options, line);
        let entry = all[1]["trace"].as_array().unwrap().iter().find(has_it);
        assert_eq!(entry.map(|entry| &entry["stage"]), Some(&json!(stage)), "{filter}");

        let (text, label) = (run(&options, line), format!("    ~ {:<12} {hook}: ", name.unwrap()));
        assert!(text.lines().any(|it| it.starts_with(&label) && it.contains(shown)), "{text}");
    }
}

#[test]
fn a_filter_goes_by_its_id_and_is_left_out_while_it_does_nothing() {
    let text = run("hall --trace --filter dim:id=dusk,when=turns>0", "inventory\nwait");
    let (early, late) = text.split_once("> wait").unwrap();
    assert!(!early.split_once("> inventory").unwrap().0.contains('~'), "{early}");
    assert!(late.contains("~ dusk "), "{late}");
}

#[test]
fn tracing_leaves_the_game_as_it_is() {
    let filters = "typos confusion fog strangers disguise noise echo invented-words drift dim";
    let filters: String = filters.split(' ').map(|name| format!(" --filter {name}")).collect();
    let lines =
        "look\nshout hello\nnorth\ntake\ntake all\nwoman, go down\ndown\nup\nundo\n".repeat(3);
    for world in ["hall", "lighthouse", "cooking"] {
        let mut traced = records(&format!("{world}{filters} --facts --trace"), &lines);
        traced.iter_mut().for_each(|it| _ = it.as_object_mut().unwrap().remove("trace").unwrap());
        assert_eq!(traced, records(&format!("{world}{filters} --facts"), &lines));
    }
}
