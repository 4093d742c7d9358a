//! The kit catches a stage that breaks a law, and says how.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use wordglass::laws::{Failure, Kit, Violation, generated};
use wordglass::prelude::*;
use wordglass::state::flag;

#[derive(
    Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
enum Flaw {
    #[default]
    None,
    /// Shows things with an adjective that they do not answer to.
    Mislabels,
    /// Tells the options of a question in the wrong order.
    Misleads,
    /// Turns a command away for naming something that is hidden.
    Tattles,
    /// Knows the words of things that nobody has met.
    Knows,
    /// Names people as they are, whatever they pass for.
    Unmasks,
    /// Keeps its memory outside the state.
    Counts,
    /// Lets what an onlooker is told change the next command.
    Remembers,
    /// Works in one language only.
    Discriminates,
    Panics,
    Truncates,
}

/// Breaks a law without saying so.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(default)]
struct Faulty {
    /// How.
    flaw: Flaw,
}

register!("faulty" => Faulty);

impl StageSpec for Faulty {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let (foreign, (lines, watched)) = (!workshop.language.speaks("en"), Default::default());
        Ok(Box::new(Culprit { flaw: self.flaw, foreign, lines, watched }))
    }
}

struct Culprit {
    flaw: Flaw,
    foreign: bool,
    lines: AtomicU32,
    watched: AtomicBool,
}

impl EnvironmentalFilter for Culprit {}

impl Filter for Culprit {
    fn line(&self, _: &mut Inbound<'_>, line: &mut String) -> Result<(), Halt> {
        match self.flaw {
            Flaw::Panics => assert!(line.is_ascii(), "only ASCII"),
            Flaw::Truncates => line.truncate(line.floor_char_boundary(1000)),
            _ => {}
        }
        Ok(())
    }

    fn inbound(&self, context: &mut Inbound<'_>, readings: &mut Readings) -> Result<(), Halt> {
        let Scene { world, state, .. } = context.scene;
        let is_named = |noun| readings.said.terms.iter().any(|term| term.concepts.contains(&noun));
        let mut hidden =
            state.things().map(|id| state.thing(id)).filter(|own| own.is(flag::HIDDEN));
        let balks = match self.flaw {
            Flaw::Tattles => hidden.any(|thing| is_named(world.kinds[thing.kind].name.noun)),
            Flaw::Knows => readings.said.terms.iter().any(|term| term.concepts.is_empty()),
            Flaw::Counts => self.lines.fetch_add(1, Relaxed).is_multiple_of(7),
            Flaw::Remembers => self.watched.swap(false, Relaxed),
            Flaw::Discriminates => self.foreign,
            _ => false,
        };
        if balks { Err(Stop::saying("Not now.").into()) } else { Ok(()) }
    }

    fn outbound(&self, context: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        let Scene { world, state, .. } = context.scene;
        self.watched.fetch_or(context.seat() > 2, Relaxed);
        for figure in account.figures.iter_mut().filter(|figure| figure.thing.exists()) {
            match self.flaw {
                Flaw::Mislabels => figure.adjectives.extend(world.concepts.id("wooden")),
                Flaw::Unmasks => {
                    figure.noun = world.kinds[state.thing(figure.thing).kind].name.noun
                }
                _ => {}
            }
        }
        for arg in account.args.iter().filter(|_| self.flaw == Flaw::Misleads) {
            if let Arg::Options(options, ..) = arg {
                account.mentions[options.range()].reverse();
            }
        }
        Ok(())
    }
}

fn kit(spec: &PipelineSpec, law: Law) -> Kit {
    Kit::new(spec).worlds([generated()]).locales(["en"]).laws([law]).cases(10)
}

fn faulty(flaw: Flaw) -> PipelineSpec {
    PipelineSpec::load("strict").unwrap().with(Faulty { flaw })
}

#[track_caller]
fn caught(kit: Kit, law: Law, what: &str) -> Violation {
    let Err(Failure::Violation(violation)) = kit.check() else { panic!("{what}: not caught") };
    assert!(violation.law == law && violation.what.contains(what), "{violation}");
    assert_ne!(violation.expected, violation.found);
    *violation
}

#[test]
fn with_no_flaw_the_same_games_pass() {
    kit(&faulty(Flaw::None), Law::Mirror).laws([Law::Mirror, Law::NoLeak]).check().unwrap();
}

#[test]
fn each_flaw_is_caught_under_its_law() {
    for (flaw, law, what) in [
        (Flaw::Mislabels, Law::Mirror, "a listed action"),
        (Flaw::Misleads, Law::Mirror, "an option means"),
        (Flaw::Tattles, Law::NoLeak, "hidden in"),
        (Flaw::Knows, Law::NoLeak, "reads"),
        (Flaw::Counts, Law::Replay, "a replay from"),
        (Flaw::Remembers, Law::OneGame, "onlookers change"),
        (Flaw::Panics, Law::Bounded, "panicked"),
        (Flaw::Truncates, Law::Bounded, "cut short"),
    ] {
        caught(kit(&faulty(flaw), law), law, what);
    }
    let spec = faulty(Flaw::Unmasks).with_named("strangers").unwrap();
    caught(kit(&spec, Law::NoLeak), Law::NoLeak, "a name that they do not know");
    let kit = kit(&faulty(Flaw::Discriminates), Law::OneGame).locales(["en", "de"]);
    caught(kit, Law::OneGame, "the state is not");
}

#[test]
fn a_violation_can_be_played_again_from_what_it_says() {
    let spec = faulty(Flaw::Mislabels);
    let violation = caught(kit(&spec, Law::Mirror).seed(7), Law::Mirror, "");
    let (pipeline, mut scratch) = (spec.build(&generated()).unwrap(), Scratch::default());
    let mut game = Game::new(&pipeline, violation.game_seed);
    for (id, _) in &violation.seats[1..] {
        let actor = game.state().things().find(|&own| game.state().id_of(game.world(), own) == *id);
        game.watch(actor.unwrap(), &pipeline).unwrap();
    }
    for (seat, line) in &violation.lines {
        game.play(wordglass::Input { seat: *seat, line, ..Default::default() }, &mut scratch)
            .unwrap();
    }
    let ((seat, line), report) = (violation.lines.last().unwrap(), violation.to_string());
    assert!(violation.found.ends_with(scratch.text(*seat)), "{report}");
    for part in ["\"Mirror\"", "kit seed 7", "`generated`", line, &violation.expected] {
        assert!(report.contains(part), "{part}: {report}");
    }
}

#[test]
fn a_law_that_a_stage_says_it_breaks_is_left_out() {
    let spec = faulty(Flaw::Mislabels).with_named("typos").unwrap();
    let tally = kit(&spec, Law::Mirror).check().unwrap();
    assert_eq!((tally.compared(Law::Mirror), tally.waived), (0, vec![Law::Mirror]));
}

#[test]
fn a_pipeline_that_cannot_be_built_is_no_violation() {
    let spec = PipelineSpec::standard().unwrap().with_named("dim:when=actor.tipsy").unwrap();
    let Err(Failure::Setup(error)) = kit(&spec, Law::Mirror).check() else {
        panic!("it was built")
    };
    assert!(error.to_string().contains("tipsy"), "{error}");
}
