//! The content words of a language, and what they mean in one world.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Cells, FeatureNames, Features, Translation, WordClass, falls_back_to};
use crate::ids::{Concept, Id, LexemeId};
use crate::source::{Fault, Faults, Located};
use crate::world::World;

/// A word, with all its forms.
#[derive(Clone, Debug, Default)]
pub struct Lexeme {
    /// Its dictionary form.
    pub lemma: String,
    /// Noun, adjective or verb.
    pub class: WordClass,
    /// Its gender, its class of inflection and the like.
    pub features: Features,
    /// Its irregular forms.
    pub forms: Cells<String>,
    /// What it can mean.
    pub meanings: SmallVec<[Concept; 2]>,
    /// Whether a filter made it up.
    pub coined: bool,
}

/// The words of one language for one world. Filters add to it as the pipeline is built.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    lexemes: Vec<Lexeme>,
    /// For each class, the lexemes by lemma. Homonyms differ in their features.
    by_lemma: [FxHashMap<String, SmallVec<[LexemeId; 1]>>; 3],
    /// For nouns and for adjectives, the word that is printed for each concept.
    printed: [Vec<Option<LexemeId>>; 2],
    /// The concepts that had to keep the word of the world's own language.
    untranslated: Vec<(Concept, WordClass)>,
}

impl Lexicon {
    pub(super) fn new(
        world: &World,
        tag: &str,
        layers: &[&Translation],
        names: &FeatureNames,
        faults: &mut Faults,
    ) -> Self {
        let none = vec![None; world.concepts.len()];
        let mut lexicon = Self { printed: [none.clone(), none], ..Self::default() };
        lexicon.add(Lexeme::default());
        for glossary in layers.iter().map(|layer| &layer.glossary) {
            for (class, entries) in [
                (WordClass::Noun, &glossary.noun_forms),
                (WordClass::Adjective, &glossary.adjective_forms),
                (WordClass::Verb, &glossary.verb_forms),
            ] {
                for entry in entries {
                    faults.keep(lexicon.entry(class, entry, names));
                }
            }
        }
        for layer in layers {
            lexicon.learn(world, layer, names, faults);
        }
        let native = falls_back_to(tag, world.language.split('-').next().unwrap_or_default());
        for (concept, meaning) in world.concepts.iter().filter(|pair| pair.1.parts.is_none()) {
            for class in classes(meaning) {
                let missing = lexicon.printed(class, concept).is_none();
                if native || missing {
                    let name = world.concepts.name(concept);
                    let word = lexicon.intern(class, name.split('#').next().unwrap_or(name));
                    lexicon.teach(word, concept);
                    if meaning.plural && class == WordClass::Noun {
                        let Lexeme { lemma, forms, .. } = &mut lexicon.lexemes[word.index()];
                        forms.insert(Features::PLURAL, lemma.clone());
                    }
                    lexicon.printed[class as usize][concept.index()].get_or_insert(word);
                }
                lexicon.untranslated.extend((missing && !native).then_some((concept, class)));
            }
        }
        lexicon
    }

    fn learn(
        &mut self,
        world: &World,
        layer: &Translation,
        names: &FeatureNames,
        faults: &mut Faults,
    ) {
        let glossary = &layer.glossary;
        for (printed, table) in [
            (Some(WordClass::Noun), &glossary.nouns),
            (Some(WordClass::Adjective), &glossary.adjectives),
            (None, &glossary.synonyms),
        ] {
            for (key, entries) in table {
                let Some(concept) = world.concepts.id(key) else {
                    if !layer.of_locale {
                        let fault = Fault::unknown(key.span, "word", key, world.concepts.names());
                        faults.push(Fault {
                            cause: format!("no name has the word `{}`", key.value),
                            ..fault
                        });
                    }
                    continue;
                };
                let used = classes(&world.concepts[concept]).filter(|_| printed.is_none());
                for class in printed.into_iter().chain(used) {
                    let words =
                        entries.iter().filter_map(|e| faults.keep(self.entry(class, e, names)));
                    let words: Vec<LexemeId> = words.collect();
                    words.iter().for_each(|&word| self.teach(word, concept));
                    if let (Some(_), Some(&first)) = (printed, words.first()) {
                        self.printed[class as usize][concept.index()] = Some(first);
                    }
                }
            }
        }
    }

    /// Reads "lemma (features; features = form; ...)". A bare lemma means the word as it is known.
    pub fn entry(
        &mut self,
        class: WordClass,
        entry: &Located,
        names: &FeatureNames,
    ) -> Result<LexemeId, Fault> {
        // Keyboards for Chinese and Japanese give the wide brackets.
        let parts = entry.split_once(['(', '（']);
        if parts.map_or(entry.as_str(), |parts| parts.0).trim().is_empty() {
            return Err(Fault::new(entry.span, "the word is empty"));
        }
        let Some((lemma, details)) = parts else { return Ok(self.intern(class, entry.trim())) };
        let details = details.trim_end().strip_suffix([')', '）']);
        let details = details.ok_or_else(|| Fault::new(entry.span, "expected `)` at the end"))?;
        let mut word = Lexeme { lemma: lemma.trim().to_owned(), class, ..Lexeme::default() };
        for detail in details.split(';') {
            match detail.split_once('=') {
                Some((cells, form)) => cells.split(',').try_for_each(|cell| {
                    word.forms.insert(names.parse(cell, entry.span)?, form.trim().to_owned());
                    Ok(())
                })?,
                None => word.features = word.features | names.parse(detail, entry.span)?,
            }
        }
        let mut homonyms = self.by_lemma[class as usize].get(&word.lemma).into_iter().flatten();
        let Some(&known) = homonyms.find(|&&id| self[id].features == word.features) else {
            return Ok(self.add(word));
        };
        let forms = &mut self.lexemes[known.index()].forms;
        word.forms.iter().for_each(|(cell, form)| forms.insert(*cell, form.clone()));
        Ok(known)
    }

    /// The word with this lemma, if there is one.
    pub fn find(&self, class: WordClass, lemma: &str) -> Option<LexemeId> {
        self.by_lemma[class as usize].get(lemma)?.first().copied()
    }

    /// The word with this lemma, which is added as a regular one if it is new.
    pub fn intern(&mut self, class: WordClass, lemma: &str) -> LexemeId {
        let new = || Lexeme { lemma: lemma.to_owned(), class, ..Lexeme::default() };
        self.find(class, lemma).unwrap_or_else(|| self.add(new()))
    }

    /// Adds a word, which the objectifier will then know.
    pub fn add(&mut self, lexeme: Lexeme) -> LexemeId {
        let id = LexemeId::at(self.lexemes.len());
        self.by_lemma[lexeme.class as usize].entry(lexeme.lemma.clone()).or_default().push(id);
        self.lexemes.push(lexeme);
        id
    }

    /// Gives a word one more meaning.
    pub fn teach(&mut self, word: LexemeId, concept: Concept) {
        let meanings = &mut self.lexemes[word.index()].meanings;
        if !meanings.contains(&concept) {
            meanings.push(concept);
        }
    }

    /// The noun or adjective that is printed for a concept.
    #[inline]
    pub fn printed(&self, class: WordClass, concept: Concept) -> Option<LexemeId> {
        *self.printed.get(class as usize)?.get(concept.index())?
    }

    /// The concepts that had to keep the word of the world's own language.
    pub fn untranslated(&self) -> &[(Concept, WordClass)] {
        &self.untranslated
    }

    /// Every word.
    pub fn iter(&self) -> impl Iterator<Item = (LexemeId, &Lexeme)> {
        self.lexemes.iter().enumerate().map(|(index, lexeme)| (LexemeId::at(index), lexeme))
    }
}

fn classes(meaning: &crate::world::Meaning) -> impl Iterator<Item = WordClass> + use<> {
    let noun = meaning.noun.then_some(WordClass::Noun);
    noun.into_iter().chain(meaning.adjective.then_some(WordClass::Adjective))
}

impl std::ops::Index<LexemeId> for Lexicon {
    type Output = Lexeme;

    #[inline]
    fn index(&self, id: LexemeId) -> &Lexeme {
        &self.lexemes[id.index()]
    }
}
