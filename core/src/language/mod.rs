//! The types that the way in and the way out share: lexicon, paradigms, patterns and messages.

mod features;
mod fluent;
mod glossary;
mod grammar;
mod inflection;
mod lexicon;
mod locale;
mod masked;
mod pattern;
mod template;
mod units;
mod words;

use std::sync::Arc;

pub use crate::dice::Dice;
pub use features::{Cells, FeatureNames, Features};
pub use glossary::{Glossary, Translation};
pub use grammar::{Class, Grammar, Syntax, VerbPlace, WordClass};
pub use inflection::Inflection;
pub use lexicon::{Lexeme, Lexicon};
pub use locale::{FolderLocale, Locale, RegisteredLocale, canonical_tag, locale_chain};
pub use pattern::{Part, Pattern};
pub use template::{Piece, Template};
pub use units::Unit;
pub use words::{is_letter, words_of, write_like};

use crate::ids::{Id, MessageId, Sense};
use crate::source::{Error, Fault, Faults, Located, SourceFile, Sources};
use crate::world::{Defaults, World};

/// One locale's way of speaking about one world.
#[derive(Clone)]
pub struct Language {
    /// The BCP 47 tag.
    pub tag: String,
    /// Tells apart the caches of different languages in one scratch.
    pub serial: u64,
    /// Function words, articles and word order.
    pub grammar: Grammar,
    /// The names of grammatical features.
    pub features: FeatureNames,
    /// The paradigms.
    pub inflection: Inflection,
    /// The words.
    pub lexicon: Lexicon,
    /// The units of measure.
    pub units: Vec<Unit>,
    /// The ways to phrase each verb sense.
    pub patterns: Vec<Pattern>,
    /// The verb senses that have no pattern of their own in this language.
    pub untranslated: Vec<Sense>,
    /// Phrases to replace while tokenising, with their replacements.
    pub rewrites: Vec<(Located, Located)>,
    /// Whole sentences to replace, each with the replacements to try.
    pub sentences: Vec<(Located, Vec<Located>)>,
    /// The wording of each message, and whether it had to be borrowed from another language.
    pub templates: Vec<(Template, bool)>,
    /// The files of the world and of the locale.
    pub sources: Sources,
    locales: Vec<Arc<dyn Locale>>,
}

impl Language {
    /// Lays the world's words over those of the locale and its dialect.
    pub fn new(world: &World, tag: &str, extra: &[Arc<dyn Locale>]) -> Result<Self, Error> {
        let (mut sources, mut faults) = (world.sources.clone(), Faults::default());
        let locales = locale_chain(tag, extra).map_err(|fault| fault.report(&sources))?;
        let grammar = Grammar::load(&locales, &mut sources)?;
        let features = FeatureNames::new(&grammar).map_err(|fault| fault.report(&sources))?;
        let inflection = Inflection::new(&grammar, &features, &locales, &mut faults);
        let own =
            locales.iter().map(|locale| Translation::load(&**locale, &mut sources, &mut faults));
        let own = own.collect::<Result<Vec<_>, _>>()?;
        let tag = canonical_tag(tag).unwrap_or_default();
        let mut layers: Vec<&Translation> = own.iter().chain(&world.translations).collect();
        layers.retain(|layer| falls_back_to(&tag, &layer.tag));
        layers.sort_by_key(|layer| layer.tag.len());
        let mut lexicon = Lexicon::new(world, &tag, &layers, &features, &mut faults);
        let mut language = Self {
            units: Unit::all(&grammar, &mut lexicon, &features, &mut faults),
            lexicon,
            tag,
            serial: crate::stage::Buffers::serial(),
            grammar,
            features,
            inflection,
            patterns: Vec::new(),
            untranslated: Vec::new(),
            rewrites: Vec::new(),
            sentences: Vec::new(),
            templates: Vec::new(),
            sources,
            locales,
        };
        for layer in &layers {
            language.learn_phrasing(world, layer, &mut faults);
        }
        language.borrow_patterns(world);
        language.choose_templates(world, &layers, &mut faults)?;
        faults.finish(&language.sources)?;
        Ok(language)
    }

    /// A file of the locale that only one stage needs, from each layer that has it.
    pub fn resources(&self, name: &str, sources: &mut Sources) -> Result<Vec<SourceFile>, Error> {
        let folders = self.locales.iter().map(|locale| locale.folder());
        folders
            .filter(|folder| folder.has(name))
            .map(|folder| sources.read(&folder, name))
            .collect()
    }

    /// Whether text written for `tag` is this language's own.
    pub fn speaks(&self, tag: &str) -> bool {
        falls_back_to(&self.tag, tag)
    }

    fn learn_phrasing(&mut self, world: &World, layer: &Translation, faults: &mut Faults) {
        let glossary = &layer.glossary;
        self.rewrites.extend(glossary.rewrites.iter().map(|(a, b)| (a.clone(), b.clone())));
        self.sentences.extend(glossary.sentences.iter().map(|(a, b)| (a.clone(), b.to_vec())));
        for (sense, patterns) in &glossary.verbs {
            match world.senses.id(sense) {
                Some(sense) if world.senses[sense].iter().all(|&id| world.actions[id].off) => {}
                Some(sense) => patterns.iter().for_each(|pattern| {
                    let parsed = Pattern::parse(world, sense, pattern, self);
                    // A locale words the standard actions, and a world may have replaced one.
                    let replaced =
                        world.senses[sense].iter().any(|&action| world.actions[action].of_world);
                    let parsed =
                        if layer.of_locale && replaced { parsed.ok() } else { faults.keep(parsed) };
                    self.patterns.extend(
                        parsed.map(|pattern| Pattern { of_world: layer.of_world, ..pattern }),
                    );
                }),
                None if layer.of_locale => {}
                None => {
                    faults.push(Fault::unknown(sense.span, "verb", sense, world.senses.names()))
                }
            }
        }
    }

    /// An untranslated verb can still be typed as its author wrote it, word order allowing.
    fn borrow_patterns(&mut self, world: &World) {
        let is_off = |actions: &Vec<_>| actions.iter().all(|&id| world.actions[id].off);
        let mut worded: Vec<bool> = world.senses.iter().map(|sense| is_off(sense.1)).collect();
        self.patterns.iter().for_each(|pattern| worded[pattern.sense.index()] = true);
        let originals = world.translations.iter().filter(|translation| translation.is_original);
        for (sense, patterns) in originals.flat_map(|original| &original.glossary.verbs) {
            let Some(sense) =
                world.senses.id(sense).filter(|id| !worded[id.index()] && !patterns.is_empty())
            else {
                continue;
            };
            self.untranslated.push(sense);
            for pattern in patterns
                .iter()
                .filter(|_| self.grammar.syntax().verb != VerbPlace::Last)
                .collect::<Vec<_>>()
            {
                let borrowed = Pattern::parse(world, sense, pattern, self);
                self.patterns.extend(borrowed.map(|pattern| Pattern { borrowed: true, ..pattern }));
            }
        }
    }

    fn choose_templates(
        &mut self,
        world: &World,
        layers: &[&Translation],
        faults: &mut Faults,
    ) -> Result<(), Error> {
        let mut chosen: Vec<Option<(Template, bool)>> = vec![None; world.messages.len()];
        // The world's own wording wins, and then that of later layers, so those are offered first.
        let offer = |chosen: &mut [Option<_>], layer: &Translation, borrowed: bool| {
            for (id, template) in layer.messages.iter().rev() {
                if let Some(id) = world.messages.id(id) {
                    chosen[id.index()].get_or_insert_with(|| (template.clone(), borrowed));
                }
            }
        };
        for of_world in [true, false] {
            let layers = layers.iter().rev().filter(|layer| layer.of_world == of_world);
            layers.for_each(|layer| offer(&mut chosen, layer, false));
        }
        let originals = world.translations.iter().rev().filter(|layer| layer.is_original);
        originals.for_each(|layer| offer(&mut chosen, layer, true));
        if chosen.iter().any(Option::is_none) {
            let defaults = inventory::iter::<Defaults>.into_iter();
            for locale in defaults.flat_map(|d| locale_chain(d.language, &[])).flatten() {
                offer(&mut chosen, &Translation::load(&*locale, &mut self.sources, faults)?, true);
            }
        }
        let bare = |index| (Template::plain(world.messages.name(MessageId::at(index))), true);
        self.templates = (0..).zip(chosen).map(|(at, t)| t.unwrap_or_else(|| bare(at))).collect();
        Ok(())
    }
}

/// Whether `tag` is `general`, or a dialect of it.
pub fn falls_back_to(tag: &str, general: &str) -> bool {
    tag.strip_prefix(general).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}
