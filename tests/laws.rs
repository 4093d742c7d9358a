//! The five laws, checked by the kit over random worlds, stacks of filters, locales and observers.

mod faulty;
mod mirror;

use std::ops::Range;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use wordglass::language::{Dice, RegisteredLocale};
use wordglass::laws::{Kit, Law, generated, shipped};
use wordglass::pipeline::Registration;
use wordglass::stage::Slot;
use wordglass::{PipelineSpec, World};

use crate::table::Table;

const CONDITIONS: [&str; 4] =
    ["turns % 2 == 1", "not room(actor).dark", "actor.male", "some x in actor: x.worn"];

/// The stages that the command has, and not those that tests register to be at fault.
static STAGES: LazyLock<Vec<&Registration>> = LazyLock::new(|| {
    let listing = crate::cli::wordglass(".".as_ref(), "stages", b"").1;
    let names: Vec<_> = listing.lines().filter_map(|line| line.split_whitespace().next()).collect();
    let mut stages = Registration::all().unwrap();
    stages.retain(|stage| names.contains(&stage.name) && stage.format.is_none());
    stages
});

/// Each filter is in one of every five stacks in a row, and in others by chance. A view has its
/// usual options or those of its example.
fn stack(seed: u64, purpose: &str) -> PipelineSpec {
    let (mut dice, standard) = (Dice::new(seed, purpose), PipelineSpec::standard().unwrap());
    let mut spec = standard.clone();
    for (number, stage) in (seed..).zip(STAGES.iter()) {
        // A stage that breaks a law would keep it from being checked for the rest of its stack.
        let due = if stage.breaks.is_empty() {
            number % 5 == 0 || dice.below(10) == 0
        } else {
            seed % 5 == 4
        };
        let is_view =
            matches!(stage.slot, Slot::ObjectView | Slot::LexicalView | Slot::TextualView);
        if due && (is_view || (stage.slot.is_filter() && !standard.has(stage.name))) {
            let mut written = [stage.name, stage.example][dice.below(2) as usize].to_owned();
            if let Some(when) = CONDITIONS.get(dice.below(10) as usize).filter(|_| !is_view) {
                written += &format!("{}when={when}", if written.contains(':') { ',' } else { ':' });
            }
            spec = spec.with_named(&written).unwrap();
        }
    }
    spec
}

/// The locales, dealt out so that any `hands` seeds in a row have them all.
fn locales(seed: u64, hands: u64) -> Vec<String> {
    let all = RegisteredLocale::all();
    let own = (seed + seed / hands..).zip(&all).filter(|(number, _)| number % hands == 0);
    own.map(|(_, locale)| locale.tag().to_owned()).collect()
}

#[track_caller]
fn passes(spec: &PipelineSpec, kit: Kit) {
    let tally =
        kit.check().unwrap_or_else(|failure| panic!("{failure}\n\n{}", spec.to_toml().unwrap()));
    for law in Law::ALL {
        assert!(tally.waived.contains(&law) || tally.compared(law) > 0, "{law}: {tally:?}");
    }
}

fn check_stacks(seeds: Range<u64>, cases: usize) {
    for seed in seeds {
        let (spec, onlooker) = (stack(seed, "players"), stack(seed + 2, "onlooker"));
        let kit = Kit::new(&spec).worlds([generated()]).locales(locales(seed, 5));
        passes(&spec, kit.onlooker(&onlooker).seed(seed).cases(cases));
    }
}

#[test]
fn any_stack_of_filters_keeps_the_laws_in_every_locale() {
    assert!(STAGES.iter().filter(|stage| stage.slot.is_filter()).count() > 15);
    check_stacks(0..5, 2);
}

#[test]
fn the_standard_pipeline_keeps_the_laws_in_every_world() {
    let spec = PipelineSpec::standard().unwrap();
    passes(&spec, Kit::new(&spec).cases(1));
}

#[test]
#[ignore = "takes several minutes"]
fn a_long_search() {
    check_stacks(5..55, 10);
    for seed in 0..10 {
        let spec = stack(seed, "shipped");
        passes(&spec, Kit::new(&spec).worlds(shipped().unwrap()).seed(seed).cases(6));
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 32,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    })]

    /// A damaged world is refused with a message, or else it can be played.
    #[test]
    fn a_damaged_world_is_bounded(cuts in vec((any::<Index>(), 0..6usize, select(vec!["", "\"", "{", "}", "[", "*", ".", "(", "0", "player", "\n", "é"])), 1..3)) {
        let mut text: Vec<char> = include_str!("../worlds/cloak/world.toml").chars().collect();
        for (at, length, patch) in cuts {
            let at = at.index(text.len() - 6);
            text.splice(at..at + length, patch.chars());
        }
        match World::parse(&text.iter().collect::<String>()).and_then(|world| PipelineSpec::standard()?.build(&world)) {
            Ok(pipeline) => prop_assert!(!Table::at(&pipeline).say("s. e. n. w. drop all. look").is_empty()),
            Err(error) => prop_assert!(error.to_string().contains("world.toml:"), "{}", error),
        }
    }
}
