//! The readings, to Python and back.

use pyo3::prelude::*;
use wordglass::World;
use wordglass::message::{PhraseId, Readings};

use super::{Scene, concept, unknown};

/// Shows the words and the readings, and takes back each word's concepts and each reading's verb.
pub fn pass(
    method: &Bound<'_, PyAny>,
    scene: &Py<Scene>,
    world: &World,
    Readings { list, said, .. }: &mut Readings,
) -> PyResult<()> {
    let words = said.terms.iter().map(|term| {
        let concepts = term.concepts.iter().map(|&concept| world.concepts.name(concept));
        (said.typed(term.span), concepts.collect::<Vec<_>>())
    });
    let phrase = |id: PhraseId| {
        let words = said.items(id).flatten().flat_map(|noun| noun.terms.range());
        (said.typed(said.phrase(id).span), words.collect::<Vec<_>>())
    };
    let readings = list.iter().map(|reading| {
        let roles = reading.phrases.iter().map(|&(role, id)| (world.roles.name(role), phrase(id)));
        (world.senses.name(reading.verb.sense), reading.negated, roles.collect::<Vec<_>>())
    });
    let shown = (scene, words.collect::<Vec<_>>(), readings.collect::<Vec<_>>());
    let (words, verbs): (Vec<Vec<String>>, Vec<(String, bool)>) = method.call1(shown)?.extract()?;
    for (term, concepts) in said.terms.iter_mut().zip(words) {
        term.concepts =
            concepts.iter().map(|name| concept(world, name)).collect::<PyResult<_>>()?;
    }
    for (reading, (verb, negated)) in list.iter_mut().zip(verbs) {
        let sense = world.senses.id(&verb);
        reading.verb.sense = sense.ok_or_else(|| unknown("verb", &verb, world.senses.names()))?;
        reading.negated = negated;
    }
    Ok(())
}
