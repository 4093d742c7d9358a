use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Gives the exit status, the output and the errors.
pub fn wordglass(dir: &Path, args: &str, input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordglass"));
    command
        .current_dir(dir)
        .args(args.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn here(args: &str, input: &[u8]) -> (i32, String, String) {
    wordglass(Path::new(env!("CARGO_MANIFEST_DIR")), args, input)
}

fn records(args: &str, input: &[u8]) -> Vec<Value> {
    let (status, output, errors) = here(args, input);
    assert_eq!(status, 0, "{errors}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_every_field() {
    let all = records(
        "run worlds/hall --json --facts --actions --trace --watch bob:de --seed 3",
        b"take apple\ntake table\nblorple\ntake key",
    );
    let column = |key: &str| Value::from_iter(all.iter().map(|record| record[key].clone()));
    assert_eq!(column("outcome"), json!(["done", "done", "refused", "not_understood", "question"]));
    assert_eq!(column("stage"), json!([null, null, "core", "objectifier", "core"]));
    assert_eq!(column("reason"), json!([null, null, "take-fixed", "unknown-verb", "ask-which"]));
    let taken = &all[1];
    assert_eq!(
        [&taken["text"], &taken["score"], &taken["won"], &taken["lost"]],
        [&json!("You take the apple."), &json!(0), &json!(false), &json!(false)]
    );
    assert!(taken["facts"].as_array().unwrap().contains(&json!(["in", "apple", "player"])));
    assert!(taken["actions"].as_array().unwrap().contains(&json!("eat apple")));
    assert!(taken["views"]["bob"].as_str().unwrap().ends_with("nimmt den Apfel."));
    assert_eq!(
        taken["trace"][9],
        json!({ "stage": "textual_view", "value": "You take the apple." })
    );
    assert_eq!(all[2]["trace"][4]["value"]["refused_by"], "take-fixed");
}

#[test]
fn there_is_one_record_for_each_line_whatever_it_holds() {
    let input = [
        b"\xef\xbb\xbftake apple\r\n\n\xff\xfe\0\nquit\n".as_slice(),
        &vec![b'x'; 1 << 20],
        b"\nEAT APPLE",
    ]
    .concat();
    let all = records("run hall --json", &input);
    let outcomes: Vec<&Value> = all.iter().map(|record| &record["outcome"]).collect();
    assert_eq!(
        outcomes,
        ["done", "done", "not_understood", "not_understood", "done", "not_understood", "done"]
    );
}

#[test]
fn another_character_can_be_played_through_a_filter() {
    let all = records(
        "run hall --json --as bob --filter dim:facet=size --pipeline strict",
        b"drop book\ntake red suitcase\n",
    );
    assert_eq!(
        [&all[1]["text"], &all[2]["text"]],
        ["You drop the book.", "You take the red suitcase."]
    );
}

#[test]
fn the_exit_status_tells_bad_files_from_bad_usage() {
    for (args, status, cause) in [
        ("run hal", 1, "did you mean `hall`"),
        ("run hall --pipeline Cargo.toml", 1, "Cargo.toml:1"),
        ("run hall --locale xx", 2, "en-AU"),
        ("run hall --filter dimm", 2, "blind"),
        ("run hall --as bbo", 2, "`bob`"),
        ("run", 2, "WORLD"),
    ] {
        let result = here(args, b"");
        assert!(result.0 == status && result.2.contains(cause), "{args}: {result:?}");
    }
}

#[test]
fn play_starts_the_showcase_and_stages_lists_options() {
    let (status, output, _) = here("play", b"inventory\nquit\n");
    assert!(
        status == 0
            && output.contains("Goodbye.")
            && output.lines().all(|line| line.chars().count() <= 80),
        "{output}"
    );
    let listing = here("stages", b"").1;
    assert!(
        ["object_view", "dialect", "tense: present | past", "en-AU"]
            .iter()
            .all(|part| listing.contains(part)),
        "{listing}"
    );
}

#[test]
fn shipped_worlds_and_pipelines_pass_their_checks_and_transcripts() {
    for world in ["hall", "cloak", "lighthouse"] {
        let (checked, tested) =
            (here(&format!("check worlds/{world}"), b""), here(&format!("test {world}"), b""));
        assert!(checked.0 == 0 && !checked.1.contains("lacks"), "{checked:?}");
        assert!(tested.0 == 0, "{}{}", tested.1, tested.2);
    }
    for path in ["plugins/pipelines/strict.toml", "plugins/locales/de"] {
        assert_eq!(here(&format!("check {path}"), b"").0, 0, "{path}");
    }
}

#[test]
fn a_new_world_can_be_checked_tested_blessed_and_drawn() {
    let dir = tempfile::tempdir().unwrap();
    let run = |args: &str| wordglass(dir.path(), args, b"");
    assert_eq!(
        ["new shed", "check shed", "test shed", "new shed"].map(|args| run(args).0),
        [0, 0, 0, 1]
    );
    let file = dir.path().join("shed/world.toml");
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap().replace("Sunshine", "Drizzle"))
        .unwrap();
    let failed = run("test shed");
    assert!(
        failed.0 == 1 && failed.1.contains("-Sunshine, at last.\n+Drizzle, at last."),
        "{failed:?}"
    );
    assert_eq!(["test shed --bless", "test shed"].map(|args| run(args).0), [0, 0]);
    for (format, start) in [("svg", "<?xml"), ("dot", "digraph"), ("mermaid", "flowchart")] {
        let drawing = run(&format!("map shed --format {format}")).1;
        assert!(
            drawing.starts_with(start) && drawing.contains("garden") && drawing.contains("west"),
            "{drawing}"
        );
    }
    let schema: Value = serde_json::from_str(
        &std::fs::read_to_string(dir.path().join("shed/world.schema.json")).unwrap(),
    )
    .unwrap();
    assert!(schema["$defs"]["RuleEntry"]["properties"]["instead"]["description"].is_string());
}

#[test]
fn a_transcript_of_play_is_kept_on_request() {
    let dir = tempfile::tempdir().unwrap();
    wordglass(
        dir.path(),
        "run hall",
        b"take lamp\ntranscript\ntake apple\ntranscript off\neat apple\n",
    );
    let log = std::fs::read_to_string(dir.path().join("hall.log")).unwrap();
    assert!(
        log.contains("> take apple\nYou take the apple.")
            && !log.contains("lamp")
            && !log.contains("eat"),
        "{log}"
    );
}
