//! A test kit that checks the five [laws](Law) against any pipeline.
//!
//! [`Kit::new`] takes the pipeline, and [`Kit::check`] plays it.
//! Up to three characters play each game. They type listed actions, the verbs of their language,
//! speech, orders, slips and nonsense.
//!
//! | Law | What must agree |
//! |---|---|
//! | Mirror | A listed action or an option of a question, and what typing it does |
//! | No leak | Replies and action lists with and without a thing that is hidden or out of sight. Nobody who goes by a guise is named. |
//! | Replay | A game, and its lines played again: from the start on another thread, from a fork, and from a save |
//! | One game | A game with and without onlookers; the same choices in two locales |
//! | Bounded | No panic, error, empty reply or echoed control character; a long line does what a short one does, or is refused |
//!
//! # What it cannot check
//!
//! - A stage that hangs will hang the test.
//! - Options and names are read from the lexical view's phrases, since the kit knows no markup. A
//!   textual view is held to its commands and to the other four laws.
//! - Of another game core, it sees only what is kept in the [`State`](crate::State), and takes
//!   [`Perception`](crate::Perception) for what a player may know. Mirror needs
//!   [`offer`](crate::stage::GameCore::offer) and [`Verdict::act`](crate::message::Verdict::act).
//!   With no action list, it and the locales of One game compare nothing, as the [`Tally`] shows.

mod bounded;
mod case;
mod findings;
mod generated;
mod mirror;
mod no_leak;
mod one_game;
mod replay;
mod typist;

use std::sync::{Arc, LazyLock};

use wordglass_core::language::{Dice, falls_back_to, locale_chain};
pub use wordglass_core::pipeline::Law;
use wordglass_core::world::ShippedWorld;
use wordglass_core::{Error, Pipeline, PipelineSpec, Scratch, World, inventory};

use case::{Case, Setting};
pub use findings::{Failure, Tally, Violation};
pub use generated::generated;

/// A check of one pipeline. The same settings always play the same games.
#[derive(Clone)]
pub struct Kit {
    spec: PipelineSpec,
    onlookers: Vec<PipelineSpec>,
    worlds: Option<Vec<Arc<World>>>,
    locales: Vec<String>,
    laws: Vec<Law>,
    seed: u64,
    cases: usize,
}

impl Kit {
    /// A check of all five laws, in the [`generated`] world and the shipped ones.
    pub fn new(spec: &PipelineSpec) -> Self {
        Self {
            spec: spec.clone(),
            onlookers: Vec::new(),
            worlds: None,
            locales: spec.locale_tag().map(str::to_owned).into_iter().collect(),
            laws: Law::ALL.to_vec(),
            seed: 0,
            cases: 4,
        }
    }

    /// Plays these worlds instead.
    pub fn worlds(self, worlds: impl IntoIterator<Item = Arc<World>>) -> Self {
        Self { worlds: Some(worlds.into_iter().collect()), ..self }
    }

    /// Plays in these locales. By default it is the pipeline's or, if it has none, the world's
    /// language and one of its translations.
    pub fn locales(self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { locales: tags.into_iter().map(Into::into).collect(), ..self }
    }

    /// Lets onlookers use this pipeline too. Whatever laws it breaks, it must not touch the players.
    pub fn onlooker(mut self, spec: &PipelineSpec) -> Self {
        self.onlookers.push(spec.clone());
        self
    }

    /// Checks only these laws.
    pub fn laws(self, laws: impl IntoIterator<Item = Law>) -> Self {
        Self { laws: laws.into_iter().collect(), ..self }
    }

    /// Plays other games.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays this many games for each law and world. The default is four.
    pub fn cases(self, cases: usize) -> Self {
        Self { cases, ..self }
    }

    /// Plays until the first violation. A law in some stage's
    /// [`BREAKS`](crate::pipeline::StageSpec::BREAKS) is left out.
    pub fn check(&self) -> Result<Tally, Failure> {
        // One scratch serves every game, so that whatever it wrongly keeps will show.
        let (mut tally, mut scratch) = (Tally::default(), Scratch::default());
        for world in self.worlds.clone().map_or_else(usual_worlds, Ok)? {
            let (setting, whole) = (self.setting(&world)?, self.spec.in_world(&world));
            let stages = whole.ordered()?;
            for &law in &self.laws {
                if stages.iter().any(|stage| stage.spec.registration().breaks.contains(&law)) {
                    tally.waived.extend((!tally.waived.contains(&law)).then_some(law));
                    continue;
                }
                let check = match law {
                    Law::Mirror => mirror::check,
                    Law::NoLeak => no_leak::check,
                    Law::Replay => replay::check,
                    Law::OneGame => one_game::check,
                    Law::Bounded => bounded::check,
                };
                for number in 0..self.cases {
                    let case = Case::new(&setting, law, self.seed, number, &mut scratch);
                    tally.compared[law as usize] += case.run(check)?;
                }
            }
        }
        Ok(tally)
    }

    fn setting(&self, world: &Arc<World>) -> Result<Setting, Error> {
        let mut tags: Vec<&str> = self.locales.iter().map(String::as_str).collect();
        if tags.is_empty() {
            let mut others = world.languages();
            // A world may be translated for a locale that is not registered.
            others.retain(|tag| {
                !falls_back_to(tag, &world.language) && locale_chain(tag, &[]).is_ok()
            });
            let other = Dice::new(self.seed, &world.id).below(others.len() as u32);
            tags.push(&world.language);
            tags.extend(others.get(other as usize));
        }
        let build = |world: &Arc<World>| -> Result<Vec<Arc<Pipeline>>, Error> {
            tags.iter().map(|tag| self.spec.clone().locale(tag).build(world)).collect()
        };
        let players = build(world)?;
        let wordier = generated::wordier(world).filter(|_| self.laws.contains(&Law::NoLeak));
        let twins = wordier.as_ref().map_or_else(|| Ok(players.clone()), build)?;
        let onlookers = self.onlookers.iter().map(|spec| spec.build(world));
        let onlookers = onlookers.chain(players.iter().cloned().map(Ok));
        Ok(Setting { onlookers: onlookers.collect::<Result<_, _>>()?, players, twins })
    }
}

/// Every world that some crate ships, sorted by name. They are compiled once.
pub fn shipped() -> Result<Vec<Arc<World>>, Error> {
    static ALL: LazyLock<Result<Vec<Arc<World>>, Error>> = LazyLock::new(|| {
        let mut all: Vec<_> = inventory::iter::<ShippedWorld>.into_iter().collect();
        all.sort_by_key(|world| world.name);
        all.into_iter().map(|world| World::load(world.name)).collect()
    });
    ALL.clone()
}

fn usual_worlds() -> Result<Vec<Arc<World>>, Error> {
    Ok([vec![generated()], shipped()?].concat())
}
