//! All that a translator can put into another language.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Layers, place, samples};
use crate::language::{Template, Translation};
use crate::source::{Located, Sources};
use crate::world::{Bundle, Defaults, Name};
use crate::{Concept, Error, Span, World, inventory};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sort {
    Message,
    Noun,
    Adjective,
    Verb,
    Rewrite,
    Sentence,
}

impl Sort {
    /// The sorts that a glossary holds.
    pub const WORDS: [Self; 5] =
        [Self::Noun, Self::Adjective, Self::Verb, Self::Rewrite, Self::Sentence];

    /// For words, this is the name of their table.
    pub fn plural(self) -> &'static str {
        ["messages", "nouns", "adjectives", "verbs", "rewrites", "sentences"][self as usize]
    }

    pub fn singular(self) -> &'static str {
        self.plural().trim_end_matches('s')
    }
}

/// One message, word or verb.
#[derive(Clone)]
pub struct Item {
    pub sort: Sort,
    pub id: String,
    /// What the author wrote, in the syntax of a translation's file.
    pub original: String,
    /// The language of that.
    pub tag: String,
    /// Its file and line.
    pub place: String,
    /// Whether a world's translation should have it, and not a locale.
    pub own: bool,
    /// For a message, the values that it can use. For a verb, its patterns.
    pub values: Vec<String>,
    /// For a message, its wording.
    pub template: Template,
    /// For a word, the names that print it.
    pub names: Vec<String>,
}

/// The items by sort, and then in the order in which they were written.
#[derive(Default)]
pub struct Catalogue(pub Vec<Item>);

impl Catalogue {
    pub fn of(world: &World) -> Result<Self, Error> {
        let default = inventory::iter::<Defaults>.into_iter().next().map_or("und", |d| d.language);
        let Layers { list, sources, .. } = Layers::new(world, default, &[])?;
        let locale = list.iter().filter(|layer| layer.of_locale);
        let originals = world.translations.iter().filter(|layer| layer.is_original);
        let mut collector = Collector { world, sources: &sources, found: BTreeMap::new() };
        locale.chain(originals.clone()).for_each(|layer| collector.messages(layer));
        originals.for_each(|layer| collector.phrasings(layer));
        collector.words(&*samples::empty()?);
        let mut items: Vec<_> = collector.found.into_values().collect();
        items.sort_by_key(|(span, item)| (item.sort, span.start));
        Ok(Self(items.into_iter().map(|pair| pair.1).collect()))
    }

    /// What a locale supplies: all that the sample worlds have.
    pub fn of_samples(samples: &[Arc<World>]) -> Result<Self, Error> {
        let mut all = Self::default();
        for world in samples {
            let new = Self::of(world)?.0.into_iter();
            let new: Vec<_> = new.filter(|item| all.find(item.sort, &item.id).is_none()).collect();
            all.0.extend(new);
        }
        all.0.sort_by_key(|item| item.sort);
        Ok(all)
    }

    pub fn find(&self, sort: Sort, id: &str) -> Option<&Item> {
        self.0.iter().find(|item| item.sort == sort && item.id == id)
    }
}

struct Collector<'a> {
    world: &'a World,
    sources: &'a Sources,
    found: BTreeMap<(Sort, String), (Span, Item)>,
}

impl Collector<'_> {
    /// A later one takes the place of an earlier one, as a world's rewording does.
    fn add(&mut self, sort: Sort, id: &str, span: Span, original: String) -> &mut Item {
        let (values, template, names) = Default::default();
        let (tag, place) = (self.world.language.clone(), place(self.sources, span));
        let item =
            Item { sort, id: id.into(), original, tag, place, own: true, values, template, names };
        self.found.remove(&(sort, id.to_owned()));
        &mut self.found.entry((sort, id.to_owned())).or_insert((span, item)).1
    }

    fn messages(&mut self, layer: &Translation) {
        let world = self.world;
        for (id, template) in &layer.messages {
            let Some(message) = world.messages.id(id) else { continue };
            let item = self.add(Sort::Message, id, template.span, template.to_string());
            (item.tag, item.own) = (layer.tag.clone(), is_own(layer));
            (item.values, item.template) = (world.messages[message].clone(), template.clone());
        }
    }

    fn phrasings(&mut self, layer: &Translation) {
        let glossary = &layer.glossary;
        let verbs = glossary.verbs.iter().map(|(key, list)| (Sort::Verb, key, &list[..]));
        let sentences =
            glossary.sentences.iter().map(|(key, list)| (Sort::Sentence, key, &list[..]));
        let rewrites = glossary.rewrites.iter();
        let rewrites = rewrites.map(|(key, to)| (Sort::Rewrite, key, std::slice::from_ref(to)));
        for (sort, key, list) in verbs.chain(sentences).chain(rewrites).filter(|e| !e.2.is_empty())
        {
            let old = self.found.get(&(sort, key.value.clone())).map(|old| (old.0, old.1.clone()));
            // Several files can give patterns to one verb, and a world's stand apart from a bundle's.
            let old = old.filter(|old| sort == Sort::Verb && old.1.own == is_own(layer));
            let (span, mut patterns) =
                old.map_or((key.span, Vec::new()), |old| (old.0, old.1.values));
            patterns.extend(list.iter().map(|text: &Located| text.value.clone()));
            let item = self.add(sort, key, span, toml_list(&patterns));
            (item.tag, item.own, item.values) = (layer.tag.clone(), is_own(layer), patterns);
        }
    }

    fn words(&mut self, standard: &World) {
        let world = self.world;
        for (concept, meaning) in world.concepts.iter().filter(|pair| pair.1.parts.is_none()) {
            let id = world.concepts.name(concept);
            let word = id.split('#').next().unwrap_or(id);
            for (sort, used) in [(Sort::Noun, meaning.noun), (Sort::Adjective, meaning.adjective)] {
                let own = standard.concepts.id(id).is_none();
                let (names, span) = if used { self.bearers(sort, concept, own) } else { continue };
                let typed =
                    || world.kinds.iter().any(|kind| kind.1.name.synonyms.contains(&concept));
                // The id of a standard kind is a noun too, which no player ever meets.
                if own || sort == Sort::Adjective || !names.is_empty() || typed() {
                    let item = self.add(sort, id, span, toml_list(&[word.to_owned()]));
                    item.own = own;
                    item.names = names;
                }
            }
        }
    }

    /// The names that print a word, and where it is first used.
    fn bearers(&self, sort: Sort, concept: Concept, own: bool) -> (Vec<String>, Span) {
        let world = self.world;
        let prints = |name: &Name| match sort {
            Sort::Noun => name.noun == concept,
            _ => name.adjectives.contains(&concept),
        };
        // Things can be made in play, from kinds that have none yet.
        let named = world.kinds.iter().filter(|(_, kind)| kind.named_by.0 != 0 || own);
        let mut names: Vec<String> =
            named.filter(|(_, kind)| prints(&kind.name)).map(|k| spell(world, &k.1.name)).collect();
        names.sort();
        names.dedup();
        let declared = world.things.iter().skip(1).find(|&(thing, _)| {
            let name = &world.kinds[world.start.thing(thing).kind].name;
            prints(name) || (sort == Sort::Noun && name.synonyms.contains(&concept))
        });
        // The sample's things are in no file that a translator could open.
        let declared = declared
            .map(|pair| *pair.1)
            .filter(|&span| self.sources.file(span).is_some_and(|file| file.name != samples::FILE));
        (names, declared.unwrap_or_else(|| self.first_mention(world.concepts.name(concept))))
    }

    /// The compiled world keeps no place for the word of a kind, a state or a choice.
    fn first_mention(&self, word: &str) -> Span {
        let files = self.sources.files().iter().filter(|file| file.name != samples::FILE);
        let shapes = [format!("\n{word} = \""), format!("\"{word}\""), word.to_owned()];
        let mut found = shapes.iter().flat_map(|shape| {
            files.clone().filter_map(move |file| Some(file.base + file.text.find(shape)? + 1))
        });
        found.next().map_or_else(Span::default, |at| Span::new(at, at))
    }
}

/// A world's own bundles are translated with it, and registered ones by the locale.
pub fn is_own(layer: &Translation) -> bool {
    let registered = |name: &String| inventory::iter::<Bundle>.into_iter().any(|b| b.name == name);
    !layer.of_locale && !layer.bundle.as_ref().is_some_and(registered)
}

/// A name in the author's words.
pub fn spell(world: &World, name: &Name) -> String {
    let words = name.adjectives.iter().chain([&name.noun]).map(|&word| world.concepts.name(word));
    words.collect::<Vec<_>>().join(" ")
}

/// A JSON string is a TOML string too.
pub fn toml_list(texts: &[String]) -> String {
    let quoted: Vec<String> =
        texts.iter().map(|text| serde_json::json!(text).to_string()).collect();
    match quoted.as_slice() {
        [only] => only.clone(),
        _ => format!("[{}]", quoted.join(", ")),
    }
}
