//! A language that is only files: `examples/translation`.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::cli::wordglass;
use crate::docs::copy;

fn succeed(dir: &TempDir, arguments: &str, input: &str) -> String {
    let (status, output, errors) = wordglass(dir.path(), arguments, input.as_bytes());
    assert_eq!(status, 0, "{output}{errors}");
    output
}

/// The example in `it`, with the world copied in.
fn example() -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/examples/translation").as_ref(),
        &dir.path().join("it"),
    );
    let output = succeed(&dir, "translate it/eo cloak --into it/cloak", "");
    assert_eq!(output.matches("Nothing to add").count(), 2, "{output}");
    dir
}

#[test]
fn cloak_is_won_and_lost_in_esperanto() {
    let dir = example();
    for (ending, name) in [("won", "win"), ("lost", "lose")] {
        let path = dir.path().join(format!("it/cloak/transcripts/eo-{name}.txt"));
        let transcript = fs::read_to_string(path).unwrap();
        let lines: Vec<_> = transcript.lines().filter_map(|line| line.strip_prefix("> ")).collect();
        let output = succeed(&dir, "run it/cloak --locale it/eo --json", &lines.join("\n"));
        let last: Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
        assert_eq!(last[ending], true, "{output}");
    }
}

#[test]
fn a_transcript_finds_a_locales_folder_from_its_world() {
    let dir = example();
    let path = dir.path().join("it/cloak/transcripts/watched.txt");
    fs::write(&path, "#! --watch player:../eo\n> west").unwrap();
    let output = succeed(&dir, "test it/cloak --bless", "");
    assert_eq!(output.matches("blessed").count(), 1, "{output}");
    assert!(fs::read_to_string(path).unwrap().contains("[player] Vi iras okcidenten."));
}

#[test]
fn verbs_and_values_can_have_any_letters_in_a_world_and_in_a_translation() {
    let dir = tempfile::tempdir().unwrap();
    let world = r#"
        rooms.inn = {}
        things.apple.in = "inn"
        actions.fry = { commands = "fry {thing}", report = "{$actor} {-sauté} {$thing}." }
        rules.price = { instead = "wait", with."coût" = "3", say = 'It is {$coût}, not $é or {"{-é}"}.' }
    "#;
    fs::write(dir.path().join("world.toml"), world).unwrap();
    fs::write(dir.path().join("world.de.ftl"), "fry = {$actor} { -übergehen } es.").unwrap();
    let english = succeed(&dir, "run .", "fry apple\nwait");
    assert!(english.contains("You sauté the apple."), "{english}");
    assert!(english.contains("It is 3, not $é or {-é}."), "{english}");
    let german = succeed(&dir, "run . --locale de", "fry apple");
    assert!(german.contains("Du übergehst es."), "{german}");
}
