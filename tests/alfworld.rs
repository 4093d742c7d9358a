//! ALFWorld games. The replies expected here are those that the reference gives for these files.

use std::sync::{Arc, LazyLock};

use wordglass::driver::Wanted;
use wordglass::message::Outcome;
use wordglass::world::Location;
use wordglass::{Error, PipelineSpec, State, World};

use crate::table::{Table, folder};

const PARTS: [(&str, &str); 3] = [
    ("pddl_domain", include_str!("fixtures/pantry/domain.pddl")),
    ("pddl_problem", include_str!("fixtures/pantry/problem.pddl")),
    ("grammar", include_str!("fixtures/pantry/grammar.twl2")),
];

const GOAL: &str =
    "(objectType ?o AppleType) (isHot ?o) (receptacleType ?r ShelfType) (inReceptacle ?o ?r)";

static PANTRY: LazyLock<Arc<World>> = LazyLock::new(|| edited(&[]).unwrap());

/// The game file, with the first of each pair replaced by the second.
fn file(edits: &[(&str, &str)]) -> String {
    let edit = |text: &str| edits.iter().fold(text.to_owned(), |text, it| text.replace(it.0, it.1));
    assert!(edits.iter().all(|it| PARTS.iter().any(|part| part.1.contains(it.0))), "{edits:?}");
    serde_json::Value::from_iter(PARTS.map(|(key, text)| (key, edit(text)))).to_string()
}

fn load(text: &str) -> Result<Arc<World>, Error> {
    Location::new(&folder(&[("pantry.tw-pddl", text)]), "pantry.tw-pddl").load(&[])
}

fn edited(edits: &[(&str, &str)]) -> Result<Arc<World>, Error> {
    load(&file(edits))
}

fn exact(world: &Arc<World>) -> Table {
    Table::at(&PipelineSpec::of(world).unwrap().build(world).unwrap())
}

fn lenient() -> Table {
    Table::at(&PipelineSpec::load("lenient").unwrap().build(&PANTRY).unwrap())
}

fn walkthrough(table: &mut Table) -> Result<Vec<String>, String> {
    let lines = table.game.walkthrough(&mut table.scratch).map_err(|error| error.to_string())?;
    Ok(lines.into_iter().map(|line| line.1).collect())
}

#[test]
fn the_grammar_gives_the_text_and_names_count_down() {
    let mut table = exact(&PANTRY);
    assert_eq!(
        table.scratch.text(0),
        "A pantry.\n\nRound the walls: a cabinet 1, a microwave 1, a shelf 2, a shelf 1, and a \
         sinkbasin 1.\n\nYour task is to: shelve a hot apple."
    );
    table
        .reads("go to shelf 1", "You reach loc 1. On top: desklamp 1, and mug 2.")
        .reads("take mug 2 from shelf 1", "You lift the mug 2.")
        .reads("inventory", "In hand: mug 2.")
        .reads("put mug 2 in/on shelf 2", "On top: mug 2.")
        .reads("look", "Before you: shelf 2, and shelf 1. Moved: mug 2.")
        .reads("go to cabinet 1", "You reach loc 2. It is shut.");
    let seen = table.game.observe(0, Wanted::ALL, &mut table.scratch).unwrap();
    assert_eq!(seen.look, "Before you: cabinet 1. Moved: nothing.");
    assert_eq!(seen.inventory, "In hand: nothing.");
}

#[test]
fn the_action_list_is_sorted_and_lacks_what_would_change_nothing() {
    let expected = "go to cabinet 1; go to microwave 1; go to sinkbasin 1; inventory; look; \
        take mug 2 from shelf 1; use desklamp 1";
    assert_eq!(exact(&PANTRY).done("go to shelf 2").actions().join("; "), expected);
}

#[test]
fn nothing_happens_but_for_the_very_commands_and_the_outcome_says_why() {
    let mut table = exact(&PANTRY);
    let strays = ["", "undo", "go to the shelf 1", "Look", "look.", "go\tto shelf 1", "ｌook"];
    for line in strays.into_iter().chain(["go to shelf 3", "look then look"]) {
        table.reads(line, "Nothing happens.");
        assert_eq!(table.report.outcome, Outcome::NotUnderstood, "{line}");
    }
    table.reads("open cabinet 1", "Nothing happens.").stops("open shelf 1", "openobject-openable");
    table.done(" \tgo to shelf 1\n").stops("go to shelf 2", "gotolocation-needless");
}

#[test]
fn a_game_is_won_for_as_long_as_its_goal_holds() {
    let mut table = exact(&PANTRY);
    let lines = walkthrough(&mut table).unwrap();
    assert_eq!(lines.len(), 7, "{lines:?}");
    for line in &lines {
        assert!(!table.game.won());
        table.done(line);
    }
    assert!(table.game.won() && table.game.score() == 1);
    assert!(table.done("look").game.won());
    let undoing = table.actions().into_iter().find(|line| line.starts_with("take apple")).unwrap();
    assert!(!table.done(&undoing).game.won() && table.game.score() == 0);
}

#[test]
fn the_search_meets_each_sort_of_goal_or_says_that_none_can() {
    let two = "(objectType ?o MugType) (inReceptacle ?o Shelf_bar_high) (exists (?p - object) \
        (and (not (= ?o ?p)) (objectType ?p MugType) (inReceptacle ?p Shelf_bar_high)))";
    let bare =
        "(forall (?p - object) (imply (pickupable ?p) (not (inReceptacle ?p Shelf_bar_low))))";
    let goals = [
        (two, 7),
        (bare, 2),
        ("(isToggled ?o) (not (isOn ?o))", 3),
        ("(or (isHot DeskLamp_bar_a) (opened ?r))", 2),
    ];
    for (goal, length) in goals {
        let lines = walkthrough(&mut exact(&edited(&[(GOAL, goal)]).unwrap())).unwrap();
        assert_eq!(lines.len(), length, "{goal}: {lines:?}");
    }
    for goal in ["(isHot DeskLamp_bar_a)", "(holds agent1 Mug_bar_red) (holds agent1 Apple_bar_a)"]
    {
        let error = walkthrough(&mut exact(&edited(&[(GOAL, goal)]).unwrap())).unwrap_err();
        assert_eq!(error, "`pantry` cannot be won");
    }
}

#[test]
fn the_search_undoes_a_part_of_the_goal_among_many_doors() {
    let doors: Vec<String> = (0..24).map(|number| format!("Drawer_bar_{number}")).collect();
    let facts = doors.iter().map(|door| {
        format!(
            "(openable {door}) (receptacleAtLocation {door} loc_bar_north) \
             (receptacleType {door} CabinetType)"
        )
    });
    let objects = format!("{} - receptacle agent1 - agent", doors.join(" "));
    let facts = facts.collect::<String>() + "(atLocation agent1 loc_bar_door)";
    let edits = [
        ("agent1 - agent", objects.as_str()),
        ("(atLocation agent1 loc_bar_door)", &facts),
        (GOAL, "(isHot Apple_bar_a) (inReceptacle Apple_bar_a Cabinet_bar_a)"),
    ];
    assert_eq!(walkthrough(&mut exact(&edited(&edits).unwrap())).unwrap().len(), 7);
}

#[test]
fn commands_and_rules_come_from_the_file() {
    let edits = [
        ("put {o} in/on {r}", "stow {o} at {r}"),
        (" (not (holdsAny ?a)))\n    :effect (and (holds", ")\n    :effect (and (holds"),
    ];
    let mut table = exact(&edited(&edits).unwrap());
    table.done("go to shelf 1").done("take mug 2 from shelf 1").done("go to sinkbasin 1");
    table.done("take mug 1 from sinkbasin 1").reads("inventory", "In hand: mug 2, and mug 1.");
    table
        .reads("put mug 1 in/on sinkbasin 1", "Nothing happens.")
        .done("stow mug 1 at sinkbasin 1");
}

#[test]
fn a_parameter_that_nothing_settles_is_searched_for() {
    let twice = "(openable Cabinet_bar_a) (receptacleAtLocation Cabinet_bar_a loc_bar_west)";
    let mut table = exact(&edited(&[("(openable Cabinet_bar_a)", twice)]).unwrap());
    table.reads("go to cabinet 1", "You reach loc 2. It is shut.");
    table.reads("go to cabinet 1", "You reach loc 1. It is shut.").done("open cabinet 1");
    assert!(walkthrough(&mut table).is_ok());
}

#[test]
fn names_that_the_rule_language_uses_are_free_for_a_domain() {
    let edits = [("isHot", "lit"), ("ishot", "lit"), ("checked", "in"), ("holdsAny", "score")];
    assert_eq!(walkthrough(&mut exact(&edited(&edits).unwrap())).unwrap().len(), 7);
}

#[test]
fn the_lenient_pipeline_takes_english() {
    let mut table = lenient();
    assert_eq!(table.scratch.text(0), exact(&PANTRY).scratch.text(0));
    table
        .reads("Please go to the shelf 1.", "You reach loc 1. On top: desklamp 1, and mug 2.")
        .reads("turn on the desk lamp", "The desklamp 1 clicks.")
        .reads("pick up the mug", "You lift the mug 2.")
        .done("put mug 2 in/on shelf 2")
        .done("walk to the cabnet and open it")
        .done("grab the apple then go to the microwave")
        .reads("heat it", "The apple 1 steams.")
        .stops("go to the shelf", "ask-which")
        .done("2")
        .done("put it on shelf 2");
    assert!(table.game.won());
}

#[test]
fn the_lenient_pipeline_gives_real_reasons_and_no_secrets() {
    let mut table = lenient();
    assert_eq!(table.say("take apple"), table.say("take plum").replace("plum", "apple"));
    table
        .reads("open cabinet 1", "You are not at cabinet 1.")
        .done("go to shelf 1")
        .reads("go to shelf 1", "You are at shelf 1 already.")
        .reads("take the lamp", "Desklamp 1 cannot be picked up.")
        .done("take mug")
        .done("go to cabinet")
        .reads("put mug in cabinet", "Cabinet 1 is closed.")
        .stops("take apple", "not-here")
        .done("open cabinet")
        .reads("put mug in cabinet", "Cabinet 1 is no place for mug 2.")
        .reads("take apple", "You can carry only one thing at a time.");
}

#[test]
fn both_pipelines_play_one_game() {
    let (mut strict, mut free) = (exact(&PANTRY), lenient());
    for step in 0..200 {
        let lines = strict.actions();
        let line = &lines[step * step % 97 % lines.len()];
        assert_eq!(free.actions().len(), lines.len());
        assert_eq!(free.say(line), strict.say(line), "{line}");
        assert_eq!(free.facts(), strict.facts());
    }
}

#[test]
fn invented_words_rename_things_in_either_pipeline() {
    for name in ["alfworld", "lenient"] {
        let spec = PipelineSpec::load(name).unwrap().with_named("invented-words").unwrap();
        let mut table = Table::at(&spec.build(&PANTRY).unwrap());
        assert!(!table.scratch.text(0).contains("apple"), "{}", table.scratch.text(0));
        table.say("go to cabinet 1");
        assert_ne!(table.report.outcome, Outcome::Done);
        let lines = walkthrough(&mut table).unwrap();
        assert!(lines.iter().all(|line| !line.contains("apple")), "{lines:?}");
    }
}

#[test]
fn a_fork_and_a_save_play_on_alone() {
    let mut table = exact(&PANTRY);
    table.done("go to shelf 1").done("take mug 2 from shelf 1").done("put mug 2 in/on shelf 2");
    let (mut fork, mut restored) = (table.fork(), exact(&edited(&[]).unwrap()));
    let save = table.game.state().save(&PANTRY);
    *restored.game.state_mut() = State::load(restored.game.world(), &save).unwrap();
    table.done("take mug 2 from shelf 2");
    for copy in [&mut fork, &mut restored] {
        copy.reads("look", "Before you: shelf 2, and shelf 1. Moved: mug 2.");
    }
}

#[test]
fn what_is_not_supported_is_refused_by_name_and_place() {
    let deep = format!("{}(pickupable ?o){}", "(and ".repeat(40), ")".repeat(40));
    let cases = [
        (
            ":effect (isHot ?o)",
            ":effect (forall (?p) (isHot ?p))",
            "`forall` is not",
            "domain):42:",
        ),
        ("(:action look", "(:durative-action look", "`:durative-action` is not", "domain):14:"),
        ("(heatable ?o) (holds", "(> (heat ?o) 1) (holds", "`>` is not", "domain):40:"),
        ("(heatable ?o) (holds", "(heatible ?o) (holds", "predicate `heatible`", "domain):40:"),
        ("(pickupable ?o)", &deep, "more than 32 deep", "domain):29:"),
        ("agent1 - agent", "agent1 - (either agent object)", "`either` is not", "problem):4:"),
        ("(openable Cabinet_bar_a)", "(openable Safe)", "object `safe`", "problem):18:"),
        ("hot {o.name}", "{__import__('os').getcwd()}", "`__import__('os')", "grammar):14:"),
        ("hot {o.name}", "{x.name}", "variable `x`", "grammar):14:"),
        ("hot {o.name}", "#thing#", "32 rules inside", "grammar):14:"),
        ("ishot(o:object)", "ison(o:object)", "`ison` is not", "grammar):14:"),
        ("\"#click#\"", "\"#clack#\"", "no rule `clack`", "grammar):34:"),
        ("action OpenObject {", "action Other {", "no action `openobject`", "domain):23:"),
    ];
    for (old, new, cause, place) in cases {
        let error = edited(&[(old, new)]).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains(place), "{error}");
        assert!(error.contains("pantry.tw-pddl"), "{error}");
    }
}

#[test]
fn a_file_or_a_part_that_is_cut_short_is_refused() {
    let whole = file(&[]);
    for length in (0..whole.len()).step_by(97) {
        let error = load(&whole[..length]).map(drop).unwrap_err().to_string();
        assert!(error.contains("pantry.tw-pddl:1:") && error.contains("cut short"), "{error}");
    }
    for (_, text) in PARTS {
        for length in (0..text.trim_end().len()).step_by(13) {
            let error = edited(&[(text, &text[..length])]).map(drop).unwrap_err().to_string();
            assert!(error.contains("--> pantry.tw-pddl ("), "{error}");
        }
    }
}
