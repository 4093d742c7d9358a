//! A language that is only half known.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Dice, write_like};
use wordglass_core::message::{
    Account, Datum, Halt, Notice, Reading, Readings, Reword, Rewording, StageError, Stop,
};
use wordglass_core::pipeline::{Formula, StageSpec, Workshop};
use wordglass_core::rules::Type;
use wordglass_core::stage::{EnvironmentalFilter, Filter, Inbound, Outbound};
use wordglass_core::{Error, Scene, ThingId, register};

use crate::sounds::Sounds;

/// Others speak a foreign tongue. A word that the character lacks is garbled, always in the same
/// way, and more skill only adds to the words that they know.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Tongues {
    /// Its name. Each name has words of its own.
    pub tongue: String,
    /// The condition under which `it` speaks it to `actor`.
    pub speakers: String,
    /// How many of its words in a hundred `actor` knows.
    pub skill: Skill,
    /// The skill that it takes to give its speakers an order.
    pub orders: u32,
}

/// A number, or an expression that gives one.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a number from 0 to 100, or an expression in quotes")]
#[allow(missing_docs)]
pub enum Skill {
    Fixed(u32),
    Varying(String),
}

impl Default for Tongues {
    fn default() -> Self {
        Self {
            tongue: "foreign".into(),
            speakers: "true".into(),
            skill: Skill::Fixed(50),
            orders: 50,
        }
    }
}

register!("tongues" => Tongues, example = "tongues:skill=20,speakers=it.male");

impl StageSpec for Tongues {
    type Stage = dyn EnvironmentalFilter;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let skill = match &self.skill {
            Skill::Fixed(share) => workshop.percent("skill", *share)?.to_string(),
            Skill::Varying(text) => text.clone(),
        };
        let (sounds, seed) =
            (Sounds::of(workshop.language)?, Dice::new(0, &self.tongue).below(u32::MAX).into());
        Ok(Box::new(Interpreter {
            speakers: workshop.formula("speakers", &self.speakers, Type::Flag)?,
            skill: workshop.formula("skill", &skill, Type::Number)?,
            orders: workshop.percent("orders", self.orders)?,
            words: Arc::new(Foreign { sounds, seed }),
        }))
    }
}

struct Interpreter {
    speakers: Formula,
    skill: Formula,
    orders: u32,
    words: Arc<Foreign>,
}

impl Interpreter {
    fn skill(&self, scene: &Scene<'_>, actor: ThingId, other: ThingId) -> u32 {
        let is_foreign = other != actor && self.speakers.holds(scene, actor, other);
        if is_foreign { self.skill.value(scene, actor, other).clamp(0, 100) as u32 } else { 100 }
    }
}

impl EnvironmentalFilter for Interpreter {}

impl Filter for Interpreter {
    fn inbound(&self, context: &mut Inbound<'_>, readings: &mut Readings) -> Result<(), Halt> {
        let world = context.scene.world;
        // "Sailor, hello" is talk, and no order.
        let is_talk = |reading: &Reading| {
            world.senses[reading.verb.sense].iter().all(|&id| world.actions[id].spoken)
        };
        if self.skill(&context.scene, context.issuer, context.actor) < self.orders
            && !readings.list.iter().all(is_talk)
        {
            return Err(Stop::refused(Notice::NotFollowed)
                .with(Datum::Thing(context.actor))
                .into());
        }
        Ok(())
    }

    fn outbound(&self, context: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        for speech in &mut account.speeches {
            if let skill @ ..100 = self.skill(&context.scene, context.observer, speech.speaker) {
                speech.rewording = Some(Rewording { by: self.words.clone(), key: skill.into() });
            }
        }
        Ok(())
    }
}

struct Foreign {
    sounds: Sounds,
    seed: u64,
}

impl Reword for Foreign {
    fn reword(&self, word: &str, skill: u64, out: &mut String) {
        let mut dice = Dice::new(self.seed, word);
        if u64::from(dice.below(100)) < skill {
            return out.push_str(word);
        }
        write_like(word, &self.sounds.coin(&mut dice, word.len().div_ceil(3).clamp(2, 4)), out);
    }
}
