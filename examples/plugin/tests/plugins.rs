//! Each plugin is played, and checked against the five laws.

use std::process::Command;

use tavern as _;
use wordglass::laws::{Kit, Law, generated};
use wordglass::{Game, PipelineSpec, Scratch, World};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const INN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/inn.toml");

fn with(stage: &str) -> PipelineSpec {
    PipelineSpec::standard().unwrap().locale("en").with_named(stage).unwrap()
}

/// The reply to each line, at the inn.
fn play<const N: usize>(spec: &PipelineSpec, lines: [&str; N]) -> [String; N] {
    let pipeline = spec.build(&World::load(INN).unwrap()).unwrap();
    let (mut game, mut scratch) = (Game::new(&pipeline, 1), Scratch::default());
    lines.map(|line| {
        game.step(line, &mut scratch).unwrap();
        scratch.text(0).to_owned()
    })
}

#[test]
fn the_filter_keeps_every_law_but_the_one_that_it_declares() {
    let tally = Kit::new(&with("drunk")).cases(2).check().unwrap();
    assert_eq!(tally.waived, [Law::Mirror]);
}

#[test]
fn the_other_stages_keep_all_five() {
    for stage in ["particular", "markdown", "ghost"] {
        let tally = Kit::new(&with(stage)).worlds([generated()]).check().unwrap();
        assert!(Law::ALL.into_iter().all(|law| tally.compared(law) > 0), "{stage}: {tally:?}");
    }
}

#[test]
fn the_bundle_and_the_remap_keep_them_at_the_inn() {
    let spec = PipelineSpec::standard().unwrap().without("drunk");
    let tally = Kit::new(&spec).worlds([World::load(INN).unwrap()]).check().unwrap();
    assert_eq!(tally.waived, []);
}

#[test]
fn a_drunk_staggers_and_sees_double() {
    let (staggers, looks): (Vec<_>, Vec<_>) =
        play(&with("drunk"), ["look"; 20]).into_iter().partition(|reply| reply == "You stagger.");
    assert!((1..10).contains(&staggers.len()), "{staggers:?}");
    assert!(looks.iter().all(|look| look.contains("four mugs")), "{looks:?}");
}

#[test]
fn the_remap_has_ale_drunk_and_the_bundle_turns_the_filter_on() {
    let lines = ["look", "eat a mug", "eat the ale", "look", "look", "look"];
    let [sober, mug, ale, later @ ..] = play(&PipelineSpec::standard().unwrap(), lines);
    assert!(sober.contains("two mugs") && mug.ends_with("not for eating."), "{sober} {mug}");
    assert_eq!(ale, "You drink the brown ale. The room begins to sway.");
    assert!(later.iter().any(|look| look.contains("four mugs")), "{later:?}");
}

#[test]
fn the_analyser_turns_away_all() {
    let replies = play(&with("particular"), ["take all", "take a mug", "say all"]);
    assert_eq!(replies, ["One thing at a time.", "You take the mug.", "You say, “all”"]);
}

#[test]
fn the_view_marks_names_and_escapes_speech() {
    let [ale, speech] =
        play(&with("markdown").without("markup"), ["take the ale", "say a [b](c) d"]);
    assert_eq!(ale, "*You* take *the brown ale*.");
    assert!(speech.contains(r"a \[b\](c) d"), "{speech}");
}

#[test]
fn a_ghost_passes_a_locked_door_and_takes_nothing() {
    let [north, take] = play(&with("ghost"), ["north", "take the key"]);
    assert!(north.starts_with("Cellar\n"), "{north}");
    assert_eq!(take, "A ghost cannot do that.");
}

#[test]
fn the_command_has_the_plugins_in_it() {
    let run = |args: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_tavern")).args(args).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let stages = run(&["stages"]);
    for name in ["drunk", "particular", "markdown", "ghost", "dim"] {
        assert!(stages.contains(name), "{name}");
    }
    run(&["check", INN]);
    assert!(run(&["run", INN, "--filter", "markdown"]).starts_with("***Taproom***"));
}

/// What a line of the README prints, from the root of the repository.
fn shell(line: &str) -> String {
    let output = Command::new("sh")
        .args(["-ec", &line.replace("cargo run -p tavern --", "\"$TAVERN\"")])
        .env("TAVERN", env!("CARGO_BIN_EXE_tavern"))
        .current_dir(ROOT)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_trace_tells_what_the_filter_did_both_ways_as_the_readme_says() {
    let page = std::fs::read_to_string(format!("{ROOT}/examples/plugin/README.md")).unwrap();
    let play = page.lines().find(|line| line.starts_with("cargo run")).unwrap();
    assert!(shell(play).contains("Taproom"));

    let (line, shown) = page.split_once("\n$ ").unwrap().1.split_once('\n').unwrap();
    let text = shell(line);
    assert_eq!(text, shown.split_once("```").unwrap().0);
    assert!(text.contains("drunk        outbound: message: take · thing: 2 × #mug ⇒ 4 × #mug"));
    assert!(text.contains("drunk        inbound: verb: #wait ⇒ outcome: refused"));

    let json = shell(&format!("{} --json", line.rsplit_once(" | ").unwrap().0));
    let [_, take, wait] = json.lines().collect::<Vec<_>>()[..] else { panic!("{json}") };
    let doubled = concat!(
        r#""filters":[{"filter":"drunk","hook":"outbound","#,
        r#""before":[{"message":"take","actor":"self","thing":"2 × #mug","source":"?"}],"#,
        r#""after":[{"message":"take","actor":"self","thing":"4 × #mug","source":"?"}]}]"#,
    );
    let stopped = concat!(
        r##""filters":[{"filter":"drunk","hook":"inbound","before":[{"verb":"#wait"}],"##,
        r#""after":{"outcome":"refused","stopped":"verbatim","words":"“You stagger.”"}}]"#,
    );
    assert!(take.contains(doubled) && wait.contains(stopped), "{json}");
}

#[test]
fn the_filter_fits_in_thirty_lines() {
    assert!(include_str!("../src/filter.rs").lines().count() <= 30);
}
