//! TextWorld games. The commands, facts and scores expected here are those that the reference gives.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use wordglass::message::Outcome;
use wordglass::world::{Location, builtin};
use wordglass::{Error, PipelineSpec, State, World};

use crate::table::{Table, folder};

const LOGIC: &str = include_str!("fixtures/smithy/logic.twl");
const GAME: &str = include_str!("fixtures/smithy/game.json");

const TO_THE_ANVIL: [&str; 7] = [
    "open oak gate",
    "go east",
    "take type 2 key",
    "go west",
    "unlock chest with type 2 key",
    "take iron bar from chest",
    "put iron bar on anvil",
];

static SMITHY: LazyLock<Arc<World>> = LazyLock::new(|| changed(|_| {}).unwrap());

fn file(change: impl FnOnce(&mut Value)) -> String {
    let mut game: Value = serde_json::from_str(GAME).unwrap();
    game["KB"] = json!({ "logic": LOGIC });
    change(&mut game);
    game.to_string()
}

fn load(text: &str) -> Result<Arc<World>, Error> {
    Location::new(&folder(&[("smithy.json", text)]), "smithy.json").load(&[])
}

fn changed(change: impl FnOnce(&mut Value)) -> Result<Arc<World>, Error> {
    load(&file(change))
}

fn rewritten(old: &str, new: &str) -> Result<Arc<World>, Error> {
    assert!(LOGIC.contains(old), "{old}");
    changed(|game| game["KB"]["logic"] = LOGIC.replace(old, new).into())
}

fn exact(world: &Arc<World>) -> Table {
    Table::at(&PipelineSpec::of(world).unwrap().build(world).unwrap())
}

fn lenient() -> Table {
    Table::at(&PipelineSpec::load("lenient").unwrap().build(&SMITHY).unwrap())
}

fn after(mut table: Table, lines: &[&str]) -> Table {
    for line in lines {
        table.done(line);
    }
    table
}

/// The score, and whether the game is won and lost.
fn standing(table: &Table) -> (i32, bool, bool) {
    let game = &table.game;
    (game.state().variable(game.world(), builtin::SCORE), game.won(), game.lost())
}

fn walkthrough(table: &mut Table) -> Result<Vec<String>, String> {
    let lines = table.game.walkthrough(&mut table.scratch).map_err(|error| error.to_string())?;
    Ok(lines.into_iter().map(|line| line.1).collect())
}

#[test]
fn commands_are_listed_in_the_games_words_and_sorted() {
    let mut table = exact(&SMITHY);
    let start = [
        "examine anvil",
        "examine brass bell",
        "examine chest",
        "open oak gate",
        "take brass bell",
    ];
    assert_eq!(table.actions(), start);
    table.done("take brass bell").done("open oak gate").done("go east");
    // One thing cannot fill two placeholders, so the bell cannot be knocked against itself.
    assert_eq!(
        table.actions(),
        ["drop brass bell", "examine type 2 key", "go west", "take type 2 key"]
    );
    table.done("take type 2 key");
    assert!(table.actions().contains(&"knock brass bell against type 2 key".to_owned()));
}

#[test]
fn only_admissible_commands_are_done() {
    let mut table = exact(&SMITHY);
    let facts = table.facts();
    for (line, outcome) in [
        ("go east", Outcome::Refused),
        ("look", Outcome::Refused),
        ("take type 2 key", Outcome::Refused),
        ("take the brass bell", Outcome::NotUnderstood),
        ("TAKE brass bell", Outcome::NotUnderstood),
        ("undo", Outcome::NotUnderstood),
    ] {
        table.reads(line, "Nothing happens.");
        assert_eq!((table.report.outcome, table.facts()), (outcome, facts.clone()), "{line}");
    }
    table.done("  take brass bell\n");
}

#[test]
fn facts_are_in_the_files_words_and_a_dollar_keeps_one() {
    let mut table = exact(&SMITHY);
    table.holds("at P smithy").holds("link smithy oak gate yard").holds("not_dented brass bell");
    table.done("take brass bell").holds("in brass bell I").lacks("at brass bell smithy");
    // The reference tries things by their ids, as text.
    table.holds("at P smithy").holds("used slot_10").holds("free slot_2");
    assert_eq!(table.facts().len(), 16);
}

#[test]
fn the_first_rule_by_name_gets_a_shared_command() {
    let mut table = after(exact(&SMITHY), &TO_THE_ANVIL);
    table.reads("strike iron bar", "You strike the iron bar. The iron bar is now bent.");
    table.lacks("broken iron bar");
    assert_eq!(table.actions().iter().filter(|line| line.starts_with("strike")).count(), 1);
    table.mentions("strike iron bar", "The score goes up by 5.");
    assert_eq!(standing(&table), (5, true, false));
    table.done("strike iron bar").holds("broken iron bar");
    assert_eq!(standing(&table), (5, true, true));
}

#[test]
fn a_fail_event_loses_unless_its_quest_is_optional() {
    for optional in [false, true] {
        let world = changed(|game| {
            game["quests"][1]["fail_events"] = game["quests"][2]["win_events"].clone();
            game["quests"][1]["optional"] = optional.into();
        });
        let lines = ["take brass bell", "open oak gate", "go east", "take type 2 key"];
        let mut table = after(exact(&world.unwrap()), &lines);
        table.mentions("knock brass bell against type 2 key", "The score goes down by 1.");
        assert_eq!(standing(&table), (-1, false, !optional));
    }
}

#[test]
fn a_repeatable_quest_scores_after_each_command_that_is_done() {
    for table in [exact(&SMITHY), lenient()] {
        let lines = ["take brass bell", "open oak gate", "go east", "drop brass bell"];
        let mut table = after(table, &lines);
        table.done("examine brass bell").say("go east");
        assert_eq!(standing(&table), (4, false, false));
        table.done("go west");
        assert_eq!(standing(&table).0, 4);
    }
}

#[test]
fn a_thing_can_be_in_two_places() {
    let world = rewritten("lay :: in(o, I) & used(slot)", "lay :: $in(o, I) & used(slot)").unwrap();
    let mut table = after(exact(&world), &TO_THE_ANVIL);
    table.holds("in iron bar I").holds("on iron bar anvil");
    table.done("strike iron bar").done("drop iron bar").done("strike iron bar");
}

#[test]
fn texts_are_told_without_their_markup() {
    let mut table = lenient();
    let opening = table.scratch.text(0).to_owned();
    assert!(opening.starts_with("Shape the iron bar on the anvil.\n\nSmithy\n"), "{opening}");
    assert!(opening.contains("Soot covers the walls.\n\nYou can see a chest,"), "{opening}");
    assert!(opening.ends_with("An oak gate leads east, and is closed."), "{opening}");
    table.reads("x chest", "The chest is locked fast.");
    table.mentions("read anvil", "Orders {today}:\none horseshoe\n* no nails");
    after(table, &TO_THE_ANVIL[..5])
        .reads("x chest", "The chest is agape. In the chest is an iron bar.");
}

#[test]
fn the_lenient_pipeline_reads_english_and_gives_reasons() {
    let mut table = lenient();
    table.reads("east", "A closed door is in the way.").reads("w", "You cannot go that way.");
    table.reads("pick up the anvil", "The anvil is fixed in place.");
    table.reads("drop the bell", "You are not carrying the brass bell.");
    table.mentions("take the iron bar", "cannot see").mentions("help", "“knock … against …”");
    table.done("grab the bell, open the gate and then go east").done("get the key").done("w");
    table.done("unlock the chest").stops("take the ingot", "take_from-not_free");
    table
        .done("put down the key")
        .reads("take all from chest", "You take the iron bar from the chest.");
    table.reads("i", "You are carrying a brass bell and an iron bar.");
    table.reads("strike the bar", "The iron bar is not on the anvil.");
    table.done("drop the bar").done("undo").holds("in iron bar I");
}

#[test]
fn a_type_is_no_word_of_the_game() {
    let world = changed(|game| game["objective"] = "Let's not, it isn't time.".into()).unwrap();
    let spec = PipelineSpec::of(&world).unwrap().with_named("invented-words").unwrap();
    let table = Table::at(&spec.build(&world).unwrap());
    assert!(table.scratch.text(0).starts_with("Let's not, it isn't time."));
}

#[test]
fn awkward_names_can_be_typed_in_english() {
    for name in ["non-euclidean bell", "half of a bag of bells", "Henderson's type 1 bell", "BBQ"] {
        let world = changed(|game| game["infos"][7][1]["name"] = name.into()).unwrap();
        let mut table = Table::at(&PipelineSpec::load("lenient").unwrap().build(&world).unwrap());
        table.done(&format!("take {name}")).holds(&format!("in {name} I"));
    }
}

#[test]
fn a_walkthrough_wins_in_every_pipeline() {
    let plan = walkthrough(&mut exact(&SMITHY)).unwrap();
    assert_eq!(plan, [&TO_THE_ANVIL[..], &["strike iron bar"; 2]].concat());
    for name in ["textworld", "lenient"] {
        let spec = PipelineSpec::load(name).unwrap().with_named("invented-words").unwrap();
        let mut table = Table::at(&spec.build(&SMITHY).unwrap());
        let lines = walkthrough(&mut table).unwrap();
        assert!(lines.iter().all(|line| !line.contains("anvil")), "{lines:?}");
        let lines: Vec<_> = lines.iter().map(String::as_str).collect();
        assert!(after(table, &lines).game.won());
    }
}

#[test]
fn the_files_own_walkthrough_is_used_only_if_it_wins() {
    let own = [&["examine anvil"], &TO_THE_ANVIL[..], &["strike iron bar"; 2]].concat();
    for (given, length) in [(&own[..], 10), (&own[..4], 9)] {
        let world = changed(|game| game["metadata"]["walkthrough"] = json!(given)).unwrap();
        assert_eq!(walkthrough(&mut exact(&world)).unwrap().len(), length);
    }
    let world = rewritten("-> shaped(metal)", "-> rough(metal)").unwrap();
    assert!(walkthrough(&mut exact(&world)).unwrap_err().contains("no way to win"));
}

#[test]
fn forks_and_saves_go_their_own_way() {
    let mut table = after(exact(&SMITHY), &TO_THE_ANVIL);
    let (mut twin, saved) = (table.fork(), table.game.state().save(&SMITHY));
    twin.done("strike iron bar").holds("bent iron bar");
    table.lacks("bent iron bar");
    assert_eq!(
        State::load(&SMITHY, &saved).unwrap().facts(&SMITHY),
        table.game.state().facts(&SMITHY)
    );
}

#[track_caller]
fn refuses(world: Result<Arc<World>, Error>, words: &[&str]) {
    let report = world.expect_err("it was loaded").to_string();
    assert!(words.iter().all(|it| report.contains(it)), "{report}");
}

#[test]
fn what_is_no_whole_game_is_refused() {
    let whole = file(|_| {});
    for length in (0..whole.len()).step_by(97) {
        refuses(load(&whole[..length]), &["smithy.json:1:", "cut short"]);
    }
    for other in ["{}", "[1]", r#"{"name": "a package"}"#, "words", &"[".repeat(100_000)] {
        refuses(load(other), &["smithy.json:1:", "no TextWorld game"]);
    }
    for length in
        (0..LOGIC.rfind('}').unwrap()).step_by(53).filter(|&it| !LOGIC[it..].starts_with('\n'))
    {
        refuses(changed(|game| game["KB"]["logic"] = LOGIC[..length].into()), &["smithy.json ("]);
    }
    refuses(changed(|game| game["version"] = 2.into()), &["version 2"]);
    refuses(changed(|game| game["world"][0]["name"] = "near".into()), &["in no room"]);
    let untyped = changed(|game| game["world"][3]["arguments"][0]["type"] = "gem".into());
    refuses(untyped, &["(world[3])", "unknown type `gem`"]);
    refuses(changed(|game| game["quests"][0]["repeatable"] = true.into()), &["(quests[0])"]);
    let forked = "[if open]a[end if]".repeat(9);
    refuses(changed(|game| game["infos"][5][1]["desc"] = forked.into()), &["c_0", "256 wordings"]);
}

#[test]
fn unsupported_logic_is_refused_with_its_place() {
    let slots: String = (1..9).map(|it| format!("$free(s{it}: slot) & ")).collect();
    for (old, new, cause) in [
        ("constraints {", "axioms {", "found `axioms`"),
        ("& rough(metal) ->", "| rough(metal) ->", "found `|`"),
        ("type t {}", "type t : k {}", "circle"),
        ("type k : o", "type k : tool", "unknown type `tool`"),
        ("strike/2 :: $on", "strike/1 :: $on", "defined twice"),
        ("broken(metal)", "broken(metal, s, r, P)", "more than 3 things"),
        ("= at(P, r) & at(t, r)", "= here(t)", "at most 16 deep"),
        ("clash :: $in", &format!("clash :: {slots}$in"), "at most 7"),
        (r#"lower :: "drop {o}" :: "";"#, "", "has no command"),
        ("drop {o}", "drop {x}", "unknown placeholder `x`"),
        ("drop {o}", "drop {o} in {r}", "names a room"),
    ] {
        refuses(rewritten(old, new), &["smithy.json (KB.logic):", cause]);
    }
}
