use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass::engine::Turn;
use wordglass::filters::Dim;
use wordglass::message::{Command, Halt, Readings, StageError, Verdict};
use wordglass::pipeline::{Registration, StageSpec, Workshop};
use wordglass::stage::{Buffers, CulturalFilter, Filter, GameCore, Inbound, Slot};
use wordglass::world::builtin;
use wordglass::{Error, PipelineSpec};

use crate::table::{HALL, Table};

fn table(spec: Result<PipelineSpec, Error>) -> Table {
    Table::at(&spec.unwrap().build(&HALL).unwrap())
}

fn with(stage: &str) -> Table {
    table(PipelineSpec::standard().unwrap().with_named(stage))
}

#[test]
fn every_slot_has_a_registered_stage_with_a_summary_and_a_working_example() {
    let all = Registration::all().unwrap();
    assert!(Slot::ALL.iter().all(|slot| all.iter().any(|stage| stage.slot == *slot)));
    for stage in all {
        assert!((stage.schema)()["description"].is_string(), "{}", stage.name);
        let built =
            PipelineSpec::standard().unwrap().with_named(stage.example).unwrap().build(&HALL);
        assert_eq!(built.is_ok(), stage.format.is_none(), "{}", stage.name);
    }
}

#[test]
fn in_dim_light_a_colour_neither_shows_nor_matches() {
    with("dim")
        .stops("take red suitcase", "not-here")
        .reads("take suitcase", "Which suitcase (the large one or the small one)?");
}

#[test]
fn a_filter_can_apply_under_a_condition() {
    let spec = PipelineSpec::standard().map(|spec| spec.with_when(Dim::default(), "held(lamp)"));
    table(spec).mentions("x red", "red suitcase").done("take lamp").stops("x red", "not-here");
}

#[test]
fn narration_has_person_and_tense() {
    with("messages:person=first,tense=past").reads("take apple", "I took the apple.");
    with("messages:person=third").reads("take apple", "The player takes the apple.");
}

#[test]
fn typed_text_stays_text() {
    with("html").mentions("say \"<b>&'x\"", "&lt;b&gt;&amp;&#39;x");
    assert!(!with("plain").say("say \u{1b}[2J {$actor}").contains('\u{1b}'));
    with("plain").mentions("say {$actor}", "{$actor}");
}

#[test]
fn a_file_extends_another_and_is_written_back_the_same() {
    let file = "extends = 'strict'\nlocale = 'en-AU'\ntextual_view = 'html'\n[[environmental]]\ntype = 'dim'\nfacet = 'size'\nwhen = 'held(lamp)'";
    let written = PipelineSpec::parse(file).unwrap().to_toml().unwrap();
    assert_eq!(PipelineSpec::parse(&written).unwrap().to_toml().unwrap(), written);
    table(PipelineSpec::parse(&written))
        .done("take lamp")
        .mentions("take red port", ">the red port</span>");
}

#[test]
fn a_broken_file_gets_line_cause_and_the_valid_names() {
    for (line, parts) in [
        ("environmental = ['dimm']", &["unknown stage `dimm`", "`dim`", "blind"][..]),
        ("cultural = 'dim'", &["belongs under `environmental`"]),
        ("environmental = { type = 'dim', faset = 'x' }", &["unknown option", "`facet`"]),
        ("lexical_view = { type = 'messages', tense = 'pats' }", &["`past`", "present"]),
        ("enviromental = []", &["`environmental`"]),
        ("locale = 'xx'", &["unknown locale", "en-AU"]),
        ("remove = 'spelin'", &["`spelling`"]),
        ("environmental = { type = 'dim', when = 'actor.drunk' }", &["unknown property `drunk`"]),
    ] {
        let spec = PipelineSpec::parse(&format!("extends = 'default'\n{line}"));
        let error = spec.and_then(|spec| spec.build(&HALL)).err().unwrap().to_string();
        assert!(
            parts.iter().chain(&["pipeline.toml:2:"]).all(|part| error.contains(part)),
            "{error}"
        );
    }
}

/// Counts the commands, and fails at the third.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
struct Brittle {}

wordglass::register!("brittle" => Brittle);

impl StageSpec for Brittle {
    type Stage = dyn CulturalFilter;
    const BEFORE: &[&str] = &["dialect"];

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl CulturalFilter for Brittle {}

impl Filter for Brittle {
    fn inbound(&self, context: &mut Inbound<'_>, readings: &mut Readings) -> Result<(), Halt> {
        assert!(
            readings.said.terms.iter().all(|term| term.concepts.is_empty()),
            "it must run before the dialect"
        );
        context.memory.slot("brittle").push(1);
        if context.memory.get("brittle").len() == 3 {
            Err(Halt::Failed(std::fmt::Error.into()))
        } else {
            Ok(())
        }
    }
}

#[test]
fn a_strangers_filter_is_ordered_remembers_across_a_fork_and_fails_as_itself() {
    let mut table = with("brittle");
    let mut twin = table.done("take apple").done("take lamp").fork();
    assert!(twin.game.step("take jacket", &mut twin.scratch).unwrap_err().is::<std::fmt::Error>());
    twin.holds("on jacket table").done("take jacket");
}

/// Blinds after the first line, and refuses to act blind.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
struct Dazzle {}

wordglass::register!("dazzle" => Dazzle);

impl StageSpec for Dazzle {
    type Stage = dyn wordglass::stage::EnvironmentalFilter;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl wordglass::stage::EnvironmentalFilter for Dazzle {}

impl Filter for Dazzle {
    fn inbound(&self, context: &mut Inbound<'_>, _: &mut Readings) -> Result<(), Halt> {
        context.memory.slot("dazzle").push(1);
        let sees = context.scene.perception(context.actor).senses.sight;
        if sees { Ok(()) } else { Err(wordglass::message::Stop::saying("Too bright.").into()) }
    }

    fn sense(&self, context: wordglass::stage::Outbound<'_>, senses: &mut wordglass::Senses) {
        senses.sight &= context.scene.state.memory().get("dazzle").is_empty();
    }
}

#[test]
fn what_a_filter_remembers_dulls_the_senses_on_the_way_in_too() {
    with("dazzle").done("wait").reads("wait", "Too bright.");
}

/// Scores a point for any command.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
struct Clicker {}

wordglass::register!("clicker" => Clicker);

impl StageSpec for Clicker {
    type Stage = dyn GameCore;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl GameCore for Clicker {
    fn open(&self, _: &mut Turn<'_>) -> Result<(), StageError> {
        Ok(())
    }

    fn execute(
        &self,
        turn: &mut Turn<'_>,
        _: &[Command],
        _: &mut Buffers,
    ) -> Result<Verdict, Halt> {
        turn.set_variable(builtin::SCORE, turn.state.variable(turn.world, builtin::SCORE) + 1);
        Ok(Verdict::default())
    }
}

#[test]
fn the_game_core_can_be_replaced() {
    let mut table = table(PipelineSpec::standard().map(|spec| spec.with(Clicker {})));
    table.done("take apple. eat unicorn").holds("on apple table");
    assert_eq!(table.game.score(), 2);
}
