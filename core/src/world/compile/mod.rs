//! Turns the files of a world into its tables. Names are declared first, so that order in the
//! files never matters, and every step carries on past a fault.

mod actions;
mod guises;
mod kinds;
mod layout;
mod properties;
mod rules;
mod texts;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::gather::{Document, Documents};
use super::{World, builtin};
use crate::ids::{Id, Property, Span, Table};
use crate::language::{Glossary, Grammar, Locale, Translation, canonical_tag, locale_chain};
use crate::message::{Layout, Notice};
use crate::pipeline::Preset;
use crate::rules::{Compiler, Definition, Scope, Text, Type};
use crate::source::{Error, Fault, Faults, Located};

struct Builder<'a> {
    world: &'a mut World,
    faults: &'a mut Faults,
    documents: &'a [Document],
    /// For each document, the grammar that splits its names.
    grammars: Vec<Arc<Grammar>>,
    /// The document that is being compiled. Its inline text has the same index in `translations`.
    current: usize,
    /// Where each message was first written, and a bit for each value that it uses.
    written: FxHashMap<String, (Span, u16)>,
}

pub(super) fn compile(
    world: &mut World,
    documents: Documents,
    locales: &[Arc<dyn Locale>],
    faults: &mut Faults,
) -> Result<(), Error> {
    let Documents { list, main, stem } = documents;
    let mut grammars: FxHashMap<String, Arc<Grammar>> = FxHashMap::default();
    for Document { language, file, bundle, .. } in &list {
        let located = |fault| Fault { span: language.span, ..fault };
        if !grammars.contains_key(&language.value) {
            let chain =
                locale_chain(language, locales).map_err(|f| located(f).report(&world.sources))?;
            grammars
                .insert(language.value.clone(), Grammar::load(&chain, &mut world.sources)?.into());
        }
        world.filters.extend_from_slice(&file.filters);
        world.translations.push(Translation {
            tag: canonical_tag(language).unwrap_or_default(),
            of_world: bundle.is_none(),
            bundle: bundle.clone(),
            is_original: true,
            glossary: Glossary { verbs: Default::default(), ..file.words.clone() },
            ..Translation::default()
        });
    }
    world.id = list[main].file.id.clone().unwrap_or(stem);
    world.language = world.translations[main].tag.clone();
    let grammars = list.iter().map(|document| grammars[&document.language.value].clone()).collect();
    let mut builder = Builder {
        world,
        faults,
        documents: &list,
        grammars,
        current: main,
        written: FxHashMap::default(),
    };
    builder.reserve_builtins();
    builder.each_document(|this, document| this.check_keys_belong(document, main));
    builder.choose_pipeline(main);
    builder.declare_actions();
    let cast = builder.declare_things(main);
    builder.declare_properties();
    builder.each_document(Builder::declare_definitions);
    builder.declare_rule_memory();
    builder.define_kinds(&cast);
    builder.lay_out(&cast, main);
    builder.each_document(Builder::define_adjectives);
    builder.each_document(Builder::define_lints);
    builder.list_actions(main);
    builder.define_actions();
    builder.define_preface(main);
    builder.each_document(Builder::read_translations);
    builder.find_restless();
    Ok(())
}

impl<'a> Builder<'a> {
    fn each_document(&mut self, mut step: impl FnMut(&mut Self, &'a Document)) {
        for (index, document) in self.documents.iter().enumerate() {
            self.current = index;
            step(self, document);
        }
    }

    /// The id of `name`, or nothing once the fault is recorded.
    fn find<I: Id, T>(
        &mut self,
        table: fn(&World) -> &Table<I, T>,
        what: &str,
        name: &Located,
    ) -> Option<I> {
        let table = table(self.world);
        let found = table.id(name);
        if found.is_none() {
            let known =
                table.names().filter(|known| !known.starts_with(['_', '#']) && !known.is_empty());
            let known = known.take(if self.faults.is_full() { 0 } else { usize::MAX });
            self.faults.push(Fault::unknown(name.span, what, name, known));
        }
        found
    }

    /// Compiles with the names of `scope`, and records any fault.
    fn compiled<T>(
        &mut self,
        scope: &Scope,
        compile: impl FnOnce(&mut Compiler<'_>) -> Result<T, Fault>,
    ) -> Option<T> {
        self.faults.keep(compile(&mut Compiler::new(self.world, scope.clone())))
    }

    fn note_changes(&mut self, changed: Vec<Property>) {
        changed.into_iter().for_each(|property| self.world.properties[property].changes = true);
    }

    /// Index zero of each table is the value that means none.
    fn reserve_builtins(&mut self) {
        let world = &mut *self.world;
        world.things.insert("nothing", Span::default());
        world.kinds.intern("");
        world.concepts.intern("");
        world.texts.insert("", Text::default());
        world.roles.intern("");
        for (id, values) in Notice::ALL {
            world.messages.insert(id, values.iter().map(|&name| name.to_owned()).collect());
            self.written.insert((*id).to_owned(), Default::default());
        }
        builtin::declare(world);
    }

    /// A key that would have no effect where it stands is a mistake.
    fn check_keys_belong(&mut self, document: &Document, main: usize) {
        let (file, gives) = (&document.file, &document.file.gives);
        let of_main = [&file.title, &file.player, &file.start, &file.pipeline]
            .into_iter()
            .flatten()
            .chain(file.partners.iter())
            .map(|key| key.span);
        let of_main = of_main
            .chain(file.intro.iter().map(|text| text.span))
            .chain(file.listed.iter().flat_map(|list| list.iter()).map(|name| name.span));
        let of_main = of_main.chain((file.bare || file.id.is_some()).then_some(document.span));
        for span in of_main.filter(|_| self.current != main) {
            self.faults.push(Fault::new(
                span,
                "title, id, intro, player, partners, start, pipeline, listed and bare belong in the world's main file",
            ));
        }
        let ungiven =
            [&gives.is, &gives.name, &gives.noun, &gives.inside, &gives.on, &gives.part_of]
                .into_iter()
                .flatten();
        for span in ungiven
            .map(|key| key.span)
            .chain((document.bundle.is_none() && gives.is_given()).then_some(document.span))
        {
            self.faults.push(Fault::new(span, "only a bundle has `gives`, and it gives only properties, offers, synonyms and bundles"));
        }
    }

    fn choose_pipeline(&mut self, main: usize) {
        let Some(name) = &self.documents[main].file.pipeline else { return };
        let shipped = || inventory::iter::<Preset>.into_iter().map(|preset| preset.name);
        if !shipped().any(|known| known == name.value) {
            self.faults.push(Fault::unknown(name.span, "pipeline", name, shipped()));
        }
        self.world.pipeline = Some(name.value.clone());
    }

    fn declare_definitions(&mut self, document: &Document) {
        for (head, body) in &document.file.definitions {
            let Some((name, new)) = self.faults.keep(Definition::parse(self.world, head, body))
            else {
                continue;
            };
            if let Some(old) = self.world.definitions.insert(name.clone(), new) {
                self.faults.push(Fault::clash(head.span, old.source.span, "definition", &name));
            }
        }
    }

    fn define_adjectives(&mut self, document: &Document) {
        for (word, condition) in &document.file.states {
            let concept = self.concept(word, false);
            self.world.concepts[concept].state =
                self.compiled(&Scope::about("it"), |c| c.typed(condition, Type::Flag));
        }
        for (facet, words) in &document.file.facets {
            if self.world.facet(facet) == 0 && self.world.facets.len() < 32 {
                self.world.facets.push(facet.value.clone());
            }
            let bit = self.world.facet(facet);
            if bit == 0 {
                self.faults.push(Fault::new(facet.span, "a world can have at most 32 facets"));
            }
            for word in words.iter() {
                if let Some(concept) = self.world.concepts.id(word) {
                    self.world.concepts[concept].facets |= bit;
                }
            }
        }
    }

    fn define_lints(&mut self, document: &Document) {
        for (cause, condition) in &document.file.lints {
            let condition = self.compiled(&Scope::about("it"), |c| c.typed(condition, Type::Flag));
            self.world.lints.extend(condition.map(|condition| (condition, cause.value.clone())));
        }
    }

    fn define_preface(&mut self, main: usize) {
        self.current = main;
        let file = &self.documents[main].file;
        let title = file.title.iter().map(|title| Located {
            value: super::file::Short::Plain(title.value.clone()),
            span: title.span,
        });
        let title = crate::source::Many(title.collect());
        for (id, text, layout) in
            [("title", &title, Layout::Heading), ("intro", &file.intro, Layout::Paragraph)]
        {
            let text = self.text(id, text, &Scope::default(), &[]);
            let text = self.world.texts.insert(id, text);
            self.world.preface.push((text, layout));
        }
    }
}

/// Whether rules can mention `id` by name.
fn check_id(id: &Located) -> Result<(), Fault> {
    let word = |part: &str| {
        part.starts_with(char::is_alphabetic)
            && part.chars().all(|c| crate::language::is_letter(c) || c == '_')
    };
    if id.split('-').all(word) {
        return Ok(());
    }
    let help = "start with a letter, and use only letters, digits and `_`";
    Err(Fault::new(id.span, format!("`{}` cannot be an id", id.value)).help(help))
}
