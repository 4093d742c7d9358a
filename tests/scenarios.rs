//! Plays the files in `scenarios/` in `hall`. They are model-written and model-labelled.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use wordglass::message::Outcome;

use crate::table::{HALL, Table, pipeline};

const PREDICATES: [&str; 7] = ["in", "on", "near", "worn", "open", "locked", "lit"];
const COINS: [&str; 3] = ["coin_1", "coin_2", "coin_3"];

/// Any thing that no fact is about, and that is not in `may_change`, must be as it started.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Scenario {
    locale: String,
    commands: Vec<String>,
    r#true: Vec<Vec<Value>>,
    r#false: Vec<Vec<Value>>,
    may_change: Vec<String>,
    last: String,
    says: String,
}

type Facts = BTreeSet<Vec<String>>;

fn facts(table: &Table) -> Facts {
    table
        .game
        .state()
        .facts(&HALL)
        .into_iter()
        .filter(|fact| PREDICATES.contains(&fact[0].as_str()))
        .collect()
}

fn holds(facts: &Facts, fact: &[Value]) -> bool {
    let placed = || facts.iter().filter(|known| known[0] == "in" || known[0] == "on");
    match fact[0].as_str() {
        Some("count") => {
            placed()
                .filter(|known| COINS.contains(&known[1].as_str()) && fact[2] == known[2])
                .count()
                == fact[3]
        }
        Some("gone") => placed().all(|known| fact[1] != known[1]),
        _ => facts.iter().any(|known| json!(known) == json!(fact)),
    }
}

fn faults(scenario: &Scenario, mut table: Table) -> Vec<String> {
    let before = facts(&table);
    let reply =
        scenario.commands.iter().map(|line| table.say(line)).collect::<Vec<_>>().pop().unwrap();
    let after = facts(&table);
    let named = scenario.r#true.iter().chain(&scenario.r#false).filter_map(|fact| fact[1].as_str());
    let free: Vec<&str> = named.chain(scenario.may_change.iter().map(String::as_str)).collect();
    let is_free =
        |thing: &str| free.contains(&thing) || (COINS.contains(&thing) && free.contains(&"coin"));
    let missing = scenario
        .r#true
        .iter()
        .filter(|fact| !holds(&after, fact))
        .map(|fact| format!("missing {}", json!(fact)));
    let unwanted = scenario
        .r#false
        .iter()
        .filter(|fact| holds(&after, fact))
        .map(|fact| format!("unwanted {}", json!(fact)));
    let changed = before
        .symmetric_difference(&after)
        .filter(|fact| !is_free(&fact[1]))
        .map(|fact| format!("changed {fact:?}"));
    let mut faults: Vec<String> = missing.chain(unwanted).chain(changed).collect();
    if scenario.last != "any" && json!(table.report.outcome) != scenario.last {
        faults.push(format!("outcome {:?}", table.report.outcome));
    }
    if !fancy_regex::Regex::new(&scenario.says).unwrap().is_match(&reply).unwrap() {
        faults.push(format!("does not say /{}/", scenario.says));
    }
    faults
        .into_iter()
        .map(|fault| format!("{:?}: {fault}; the reply was {reply:?}", scenario.commands))
        .collect()
}

fn lines(extension: &str) -> Vec<String> {
    let files =
        std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenarios")).unwrap();
    let paths = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|own| own == extension));
    let lines: Vec<String> = paths
        .flat_map(|path| {
            std::fs::read_to_string(path).unwrap().lines().map(str::to_owned).collect::<Vec<_>>()
        })
        .collect();
    assert!(lines.len() > 100);
    lines
}

#[test]
fn every_scenario_passes() {
    let mut pipelines = HashMap::new();
    let all = lines("jsonl").into_iter().flat_map(|line| {
        let scenario: Scenario = serde_json::from_str(&line).unwrap();
        let pipeline = pipelines
            .entry(scenario.locale.clone())
            .or_insert_with(|| pipeline(&HALL, &scenario.locale));
        faults(&scenario, Table::at(pipeline))
    });
    assert_eq!(all.collect::<Vec<_>>().join("\n"), "");
}

fn is_understood(line: &str) -> bool {
    let mut table = Table::hall();
    table.say(line);
    table.report.outcome != Outcome::NotUnderstood
}

#[test]
fn every_shape_is_understood() {
    let lines = lines("tsv");
    let commands =
        lines.iter().filter_map(|line| line.split_once('\t')).filter(|row| row.0 != "count");
    assert_eq!(
        commands.map(|row| row.1).filter(|line| !is_understood(line)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn nonsense_is_not() {
    for line in [
        "blorple apple",
        "apple table the",
        "quux apple with table",
        "zzyzx",
        "ruby",
        "apple",
        "",
        "the",
    ] {
        assert!(!is_understood(line), "{line}");
    }
}

#[test]
fn the_standard_bundles_have_at_least_120_actions() {
    assert!(HALL.actions.len() >= 120, "{}", HALL.actions.len());
}
