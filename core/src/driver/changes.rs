//! What each filter did, for a trace. Made only when someone asks.

use serde::Serialize;
use serde_json::{Value, json};

use super::snapshot::Names;
use crate::message::{Account, Halt, Readings, StageError};
use crate::perception::Scene;
use crate::pipeline::Conditional;
use crate::rules::Fuel;
use crate::stage::Outbound;
use crate::world::Manner;
use crate::{Look, Senses, ThingId};

/// Something that one hook of one filter changed or stopped.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    /// The filter's name in the pipeline.
    pub filter: String,
    /// The method of [`Filter`](crate::stage::Filter) that did it.
    pub hook: &'static str,
    /// What the hook was given. Of a list, only the items that it changed.
    pub before: Value,
    /// What it left in their place, or its stop.
    pub after: Value,
}

impl Change {
    fn of(stage: &Conditional, hook: &'static str, before: Value, after: Value) -> Option<Self> {
        let (before, after) = match (before, after) {
            (before, after) if before == after => return None,
            (Value::Array(before), Value::Array(after)) => differing(before, after),
            whole => whole,
        };
        Some(Self { filter: stage.name.clone(), hook, before, after })
    }
}

fn differing(before: Vec<Value>, after: Vec<Value>) -> (Value, Value) {
    if before.len() == after.len() {
        let pairs = before.into_iter().zip(after).filter(|(old, new)| old != new);
        let (before, after): (Vec<_>, Vec<_>) = pairs.unzip();
        return (before.into(), after.into());
    }
    let only = |own: &[Value], other: &[Value]| {
        let mut rest = own.to_vec();
        for item in other {
            rest.iter().position(|it| it == item).map(|index| rest.remove(index));
        }
        rest.into()
    };
    (only(&before, &after), only(&after, &before))
}

/// A hook on the way in.
#[derive(Clone, Copy)]
pub(super) enum Hook {
    Line,
    Inbound,
}

impl Names<'_> {
    /// Runs a hook on the way in, and notes what it did.
    #[cold]
    pub fn watch_in(
        self,
        (stage, hook): (&Conditional, Hook),
        readings: &mut Readings,
        changes: &mut Vec<Change>,
        pass: impl FnOnce(&mut Readings) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let snapshot = |readings: &Readings| match hook {
            Hook::Line => ("line", readings.said.text.as_str().into()),
            Hook::Inbound => ("inbound", self.readings(readings)),
        };
        let ((name, before), result) = (snapshot(readings), pass(readings));
        let after = match &result {
            Err(Halt::Stop(stop)) => self.stop(stop),
            // It turns every word into a concept, which the slot's own value shows.
            _ if stage.filter.gives_meanings() && matches!(hook, Hook::Inbound) => return result,
            _ => snapshot(readings).1,
        };
        changes.extend(Change::of(stage, name, before, after));
        result
    }

    /// Runs filters on the way out, and gives what they did.
    #[cold]
    pub fn watch_out<'a>(
        self,
        filters: impl Iterator<Item = &'a Conditional>,
        context: Outbound<'_>,
        account: &mut Account,
    ) -> Result<Vec<Change>, StageError> {
        let mut changes = Vec::new();
        for stage in filters {
            let before = self.told(account);
            stage.filter.outbound(context, account)?;
            if !stage.filter.gives_meanings() {
                changes.extend(Change::of(stage, "outbound", before, self.told(account)));
            }
        }
        Ok(changes)
    }

    /// An account, with what is to become of its words.
    fn told(self, account: &Account) -> Value {
        let speeches = account.speeches.iter().map(|speech| {
            let (speaker, reworded) = (self.thing(speech.speaker), speech.rewording.is_some());
            json!({ "speech": speaker, "caught": speech.caught, "reworded": reworded })
        });
        let prose = json!({ "prose": "all", "reworded": account.prose.is_some() });
        self.percepts(account).into_iter().chain(speeches).chain([prose]).collect()
    }

    /// What the filters do to the observer's senses, and to the looks of the things in an account.
    #[cold]
    pub fn watch_senses(
        self,
        filters: &[Conditional],
        Outbound { scene, observer }: Outbound<'_>,
        account: &Account,
    ) -> Vec<Change> {
        // Asking again must not spend the game's fuel.
        let scene = Scene { fuel: &Fuel::default(), ..scene };
        let context = Outbound { scene: Scene { viewer: None, ..scene }, observer };
        let applying = || filters.iter().filter(|stage| stage.applies(&context.scene, observer));
        let (mut changes, mut senses) = (Vec::new(), Senses::default());
        for stage in applying() {
            let before = self.senses(senses);
            stage.filter.sense(context, &mut senses);
            changes.extend(Change::of(stage, "sense", before, self.senses(senses)));
        }
        if !senses.guises {
            return changes;
        }
        let nameless = [Manner::READER, Manner::UNKNOWN, Manner::ASKED];
        let named = (account.figures.iter())
            .filter(|figure| !nameless.iter().any(|&manner| figure.wording.manner.has(manner)));
        let things: std::collections::BTreeSet<_> = named.map(|figure| figure.thing).collect();
        let perception = scene.perception(observer);
        let unfiltered = |thing| {
            let (seen, veiled) = (perception.perceives(thing), senses.veiled);
            (thing, Look { seen, veiled, ..Look::of(self.state.thing(thing)) })
        };
        let mut looks: Vec<_> =
            things.into_iter().filter(|thing| thing.exists()).map(unfiltered).collect();
        for stage in applying() {
            let before = self.looks(&looks);
            looks.iter_mut().for_each(|(thing, look)| stage.filter.look(context, *thing, look));
            changes.extend(Change::of(stage, "look", before, self.looks(&looks)));
        }
        changes
    }

    fn senses(self, Senses { sight, daylight, guises, veiled, hearing }: Senses) -> Value {
        let veiled = self.facets(veiled);
        json!({ "sight": sight, "daylight": daylight, "guises": guises, "veiled": veiled, "hearing": hearing })
    }

    fn looks(self, looks: &[(ThingId, Look)]) -> Value {
        let list = looks.iter().map(|&(thing, look)| {
            let name = look.name(self.world);
            let words = name.adjectives.iter().chain([&name.noun]).map(|&word| self.concept(word));
            json!({
                "thing": self.thing(thing),
                "name": words.collect::<Vec<_>>().join(" "),
                "veiled": self.facets(look.veiled),
                "vague": look.vague,
                "described": look.described,
            })
        });
        list.collect()
    }

    fn facets(self, bits: u32) -> Value {
        let facets = self.world.facets.iter().enumerate();
        facets.filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, name)| name.as_str()).collect()
    }
}
