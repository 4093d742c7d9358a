//! The Mirror law: each name and each command that is printed parses back to what it stands for.

mod actions;
mod cast;
mod glass;
mod names;

use std::collections::HashSet;
use std::sync::Arc;

use cast::Cast;
use glass::{Glass, Meaning};

use super::{Edition, Report};
use crate::cli::kit::{spell, squeeze};
use crate::language::{Language, WordClass};
use crate::message::Act;
use crate::pipeline::Law;
use crate::source::{Fault, Faults};
use crate::world::Name;
use crate::{ActionId, Error, Pipeline, PipelineSpec, Span, ThingId, World};

/// What carries over from one world or language to the next.
#[derive(Default)]
pub struct Mirror {
    /// The actions that need no second check.
    pub checked: HashSet<String>,
    /// The bundles' actions whose words the author has taken for the world's own.
    shadowed: HashSet<ActionId>,
}

impl Mirror {
    pub fn check(
        &mut self,
        edition: &Edition<'_>,
        (spec, pipeline): (PipelineSpec, Arc<Pipeline>),
        report: &mut Report,
    ) -> Result<(), Error> {
        let whole = spec.in_world(edition.world);
        let stages = whole.ordered()?;
        let lawless: Vec<_> = stages
            .iter()
            .filter(|stage| stage.spec.registration().breaks.contains(&Law::Mirror))
            .collect();
        let pipeline = match lawless.is_empty() {
            true => pipeline,
            false => lawless
                .iter()
                .fold(whole.clone(), |spec, stage| {
                    spec.without(stage.name()).without(stage.spec.registration().name)
                })
                .build(edition.world)?,
        };
        let language = pipeline.language().clone();
        let glass = Glass::new(Arc::into_inner(pipeline).expect("no game has the pipeline yet"));
        let (world, faults) = (&**edition.world, Faults::default());
        let mut run = Run { edition, world, language: &language, glass, faults, report };
        let cast = Cast::new(&run.glass, |thing| run.is_translated(thing));
        let sound = run.actions(&cast, self);
        run.names(&sound);
        run.report.faults(run.faults, &edition.layers.sources);
        Ok(())
    }
}

struct Run<'a> {
    edition: &'a Edition<'a>,
    world: &'a World,
    language: &'a Language,
    glass: Glass,
    faults: Faults,
    report: &'a mut Report,
}

/// A command that did not parse back.
struct Miss {
    command: String,
    meaning: Meaning,
    reply: String,
}

impl<'a> Run<'a> {
    fn name(&self, thing: ThingId) -> &'a Name {
        &self.world.kinds[self.glass.start.state().thing(thing).kind].name
    }

    fn is_translated(&self, thing: ThingId) -> bool {
        let (name, lacking) = (self.name(thing), self.language.lexicon.untranslated());
        lacking.iter().all(|&(word, class)| match class {
            WordClass::Noun => word != name.noun,
            _ => !name.adjectives.contains(&word),
        })
    }

    /// A sample's things, and those that a task makes, have no id that a user knows.
    fn show(&self, thing: ThingId) -> String {
        let declared =
            self.world.things.iter().any(|own| own.0 == thing) && !self.edition.of_locale;
        let name = if declared {
            self.world.things.name(thing).into()
        } else {
            spell(self.world, self.name(thing))
        };
        format!("`{name}`")
    }

    fn fault(&self, span: Span, what: &str, Miss { command, meaning, reply }: &Miss) -> Fault {
        let help = match *meaning {
            Meaning::Act(Act { action, things }) => {
                let things: Vec<_> = things
                    .into_iter()
                    .filter(|own| own.exists())
                    .map(|own| self.show(own))
                    .collect();
                let with = if things.is_empty() {
                    String::new()
                } else {
                    format!(" with {}", things.join(", "))
                };
                format!("it is read as `{}`{with}", self.world.actions.name(action))
            }
            Meaning::Remapped(action) => {
                format!("it is read as `{}`", self.world.actions.name(action))
            }
            Meaning::Unresolved | Meaning::Nothing => format!("the reply is: {}", squeeze(reply)),
        };
        Fault::new(
            span,
            format!("in {}, “{command}” does not parse back to {what}", self.language.tag),
        )
        .help(help)
    }
}
