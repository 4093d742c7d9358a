//! Local words to concepts, and back.

use std::cell::LazyCell;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Features, Language, Unit, WordClass};
use wordglass_core::message::{
    Account, Arg, Halt, Pronoun, Quantity, Readings, StageError, Utterance, Wording,
};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{CulturalFilter, Filter, Inbound, Outbound};
use wordglass_core::state::flag;
use wordglass_core::world::Manner;
use wordglass_core::{Concept, Error, Id, LexemeId, Look, World, register};

use super::homonyms::{Thesaurus, in_sight, is_clear};

/// Maps the words of the player's language and dialect to concepts, and concepts back to words.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Dialect {}

register!("dialect" => Dialect);

impl StageSpec for Dialect {
    type Stage = dyn CulturalFilter;

    fn teach(&self, world: &World, language: &mut Language) -> Result<(), Error> {
        super::compounds::teach_heads(world, language)
    }

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let (world, language) = (workshop.world, workshop.language.clone());
        let printed = |concept| language.lexicon.printed(WordClass::Noun, concept);
        let mut compounds = vec![Vec::new(); world.concepts.len()];
        for (concept, meaning) in world.concepts.iter() {
            if let (Some((noun, adjectives)), Some(word)) = (&meaning.parts, printed(concept)) {
                compounds[noun.index()].push((adjectives.clone(), word));
            }
        }
        for words in &mut compounds {
            words.sort_by_key(|word| std::cmp::Reverse(word.0.len()));
        }
        let mut bearers = vec![0; language.lexicon.iter().count()];
        let nouns = world.concepts.iter().filter_map(|pair| printed(pair.0));
        nouns.for_each(|word| bearers[word.index()] += 1);
        let shared = bearers.into_iter().map(|count| count > 1).collect();
        Ok(Box::new(Words { thesaurus: Thesaurus::new(&language), language, compounds, shared }))
    }
}

struct Words {
    language: Arc<Language>,
    /// For each noun, the words that take in some of its adjectives, the most first.
    compounds: Vec<Vec<(Vec<Concept>, LexemeId)>>,
    /// For each word, whether it is printed for more than one noun, as "port" is in Queensland.
    shared: Vec<bool>,
    thesaurus: Thesaurus,
}

impl CulturalFilter for Words {}

impl Filter for Words {
    fn gives_meanings(&self) -> bool {
        true
    }

    fn inbound(&self, context: &mut Inbound<'_>, readings: &mut Readings) -> Result<(), Halt> {
        readings.list.iter_mut().for_each(|reading| reading.verb.lexeme = None);
        self.convert_measures(&mut readings.said);
        let (scene, lexicon) = (context.scene, &self.language.lexicon);
        let looks = LazyCell::new(|| in_sight(&scene.perception(context.actor)));
        for term in &mut readings.said.terms {
            for &word in &std::mem::take(&mut term.lexemes) {
                for &concept in &lexicon[word].meanings {
                    let gives_way = || {
                        let mut bearers =
                            looks.iter().filter(|look| look.name(scene.world).noun == concept);
                        bearers.any(|&look| self.stand_in(scene.world, look, &looks).is_some())
                    };
                    let is_printed = lexicon[word].coined
                        || lexicon.printed(lexicon[word].class, concept) == Some(word);
                    let is_printed = is_printed && !(self.shared[word.index()] && gives_way());
                    term.mean(concept, is_printed, lexicon[word].class == WordClass::Noun);
                }
            }
        }
        for noun in &mut readings.said.nouns {
            if let Some(Pronoun::Agreeing(features)) = noun.pronoun {
                noun.pronoun = Some(self.agreeing(context, features));
            }
        }
        Ok(())
    }

    fn outbound(&self, context: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        let perception = LazyCell::new(|| context.scene.perception(context.observer));
        let looks = LazyCell::new(|| in_sight(&perception));
        for figure in &mut account.figures {
            self.word(figure.noun, &figure.adjectives, &mut figure.wording);
            if figure.thing.exists() && self.shared[figure.wording.noun.index()] {
                let word =
                    self.stand_in(context.scene.world, perception.look(figure.thing), &looks);
                figure.wording.noun = word.unwrap_or(figure.wording.noun);
            }
        }
        for arg in &mut account.args {
            if let Arg::Concept(concept, word) = arg {
                *word = self.language.lexicon.printed(WordClass::Adjective, *concept);
            }
        }
        Ok(())
    }
}

impl Words {
    #[inline(always)]
    fn word(&self, noun: Concept, adjectives: &[Concept], wording: &mut Wording) {
        wording.noun = self.language.lexicon.printed(WordClass::Noun, noun).unwrap_or_default();
        wording.adjectives.clear();
        if !adjectives.is_empty() {
            self.qualify(noun, adjectives, wording);
        }
    }

    fn qualify(&self, noun: Concept, adjectives: &[Concept], wording: &mut Wording) {
        let (mut compounds, mut taken_in) = (self.compounds[noun.index()].iter(), &[][..]);
        if let Some((parts, word)) =
            compounds.find(|it| it.0.iter().all(|part| adjectives.contains(part)))
        {
            (wording.noun, taken_in) = (*word, parts);
            wording.manner = wording.manner.with(Manner::ELIDED, false);
        }
        let apart = adjectives.iter().filter(|adjective| !taken_in.contains(adjective));
        let printed = |&adjective| self.language.lexicon.printed(WordClass::Adjective, adjective);
        wording.adjectives.extend(apart.filter_map(printed));
    }

    /// Another word for a thing, if something else in sight would be called just the same.
    fn stand_in(&self, world: &World, look: Look, looks: &[Look]) -> Option<LexemeId> {
        let wording = |look: &Look| {
            let mut wording = Wording::default();
            self.word(look.name(world).noun, &look.adjectives(world), &mut wording);
            wording
        };
        let (name, printed) =
            (look.name(world), |noun| self.language.lexicon.printed(WordClass::Noun, noun));
        let is_rival = |noun| noun != name.noun && printed(noun) == printed(name.noun);
        looks
            .iter()
            .find(|other| is_rival(other.name(world).noun) && wording(other) == wording(&look))?;
        let concepts = [&name.noun].into_iter().chain(&name.synonyms);
        let mut words = concepts.flat_map(|&concept| self.thesaurus.words(concept));
        words
            .find(|&&word| is_clear(world, looks, &self.language.lexicon[word].meanings, name.noun))
            .copied()
    }

    /// Where a role takes any words, "ten feet" is a number in the unit that the world counts in.
    fn convert_measures(&self, said: &mut Utterance) {
        for phrase in said.phrases.iter().filter(|phrase| phrase.is_text) {
            let [noun] = &mut said.nouns[phrase.nouns.range()] else { continue };
            let (terms, Quantity::Count(count)) =
                (&mut said.terms[noun.terms.range()], noun.quantity)
            else {
                continue;
            };
            let spelt = |unit: &&Unit| {
                let mut words = terms.iter().filter(|term| !term.optional).peekable();
                words.peek().is_some() && words.all(|term| term.lexemes.contains(&unit.word))
            };
            if let Some(unit) = self.language.units.iter().find(spelt) {
                noun.quantity = Quantity::Count(unit.in_base(count));
                terms.iter_mut().for_each(|term| term.optional = true);
            }
        }
    }

    /// Gender belongs to words, so it is here that a pronoun learns which recent things it fits.
    fn agreeing(&self, context: &Inbound<'_>, pronoun: Features) -> Pronoun {
        let (world, state) = (context.scene.world, context.scene.state);
        let perception = context.scene.perception(context.issuer);
        let recent = state.conversation(context.issuer).into_iter().flat_map(|talk| &talk.recent);
        let fits = recent.map(|&thing| {
            let look = perception.look(thing);
            let (name, manner) = (look.name(world), look.manner(world));
            let mut wording = Wording::default();
            self.word(name.noun, &look.adjectives(world), &mut wording);
            let own = Features::of_name(self.language.lexicon[wording.noun].features, manner);
            let by_sex = Features::of_name(Features::default(), manner)
                & Features::GENDERS.without(Features::NEUTER);
            // A character of no stated sex is one of "them".
            let plural = own.has(Features::PLURAL)
                || (own.has(Features::ANIMATE | Features::NEUTER) && pronoun.has(Features::PLURAL));
            if pronoun.has(Features::ANIMATE) && !own.has(Features::ANIMATE) {
                false
            } else if plural {
                pronoun.has(Features::PLURAL)
            } else {
                pronoun.meets((own & Features::GENDERS) | by_sex)
            }
        });
        let sexes = [(Features::MASCULINE, flag::MALE), (Features::FEMININE, flag::FEMALE)];
        Pronoun::Recent {
            admits: (0..).zip(fits).map(|(age, fits)| u16::from(fits) << age).sum(),
            group: pronoun.has(Features::PLURAL),
            sex: sexes.into_iter().filter(|sex| pronoun.has(sex.0)).map(|sex| sex.1).sum(),
        }
    }
}
