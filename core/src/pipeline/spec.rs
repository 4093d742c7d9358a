//! The description of a pipeline: written as TOML, or put together in Rust.

use std::path::Path;
use std::sync::Arc;

use toml::Spanned;
use toml::de::DeValue;

use super::{Entry, Pipeline, Registration, Spec};
use crate::ids::Span;
use crate::language::{Locale, locale_chain};
use crate::order::stable_order;
use crate::source::{
    Error, Fault, Faults, Folder, Located, Many, SourceFile, Sources, composed, decode, items,
    on_disk, options_as_toml, parse_toml,
};
use crate::stage::Slot;
use crate::world::World;

/// How many files can extend one another in a row.
const EXTENSIONS: usize = 32;

/// A pipeline file that a crate provides by name.
pub struct Preset {
    /// What users call it.
    pub name: &'static str,
    /// The TOML.
    pub text: &'static str,
}

inventory::collect!(Preset);

/// A list of stages and a locale. [`build`](Self::build) makes it a [`Pipeline`].
#[derive(Clone, Default)]
pub struct PipelineSpec {
    locale: Option<String>,
    locales: Vec<Arc<dyn Locale>>,
    entries: Vec<Entry>,
    /// The stages that were removed, so that a world does not bring them back.
    removed: Vec<String>,
    pub(super) sources: Sources,
}

impl PipelineSpec {
    /// The pipeline that is registered as `default`.
    pub fn standard() -> Result<Self, Error> {
        Self::shipped("default")
    }

    /// The pipeline that a world names as its own, or else the standard one.
    pub fn of(world: &World) -> Result<Self, Error> {
        world.pipeline.as_deref().map_or_else(Self::standard, Self::shipped)
    }

    fn shipped(name: &str) -> Result<Self, Error> {
        let mut spec = Self::default();
        spec.extend(&Located { value: name.to_owned(), span: Span::default() }, None, 0)?;
        Ok(spec)
    }

    /// Reads a file, or a registered pipeline by its name.
    pub fn load(pipeline: impl AsRef<Path>) -> Result<Self, Error> {
        let name =
            Located { value: pipeline.as_ref().display().to_string(), span: Span::default() };
        let mut spec = Self::default();
        spec.extend(&name, Some(Path::new("")), 0)?;
        Ok(spec)
    }

    /// Reads the text of a pipeline file.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut spec = Self::default();
        let file = spec.sources.add("pipeline.toml", text);
        spec.read(&file, None, 0)?;
        Ok(spec)
    }

    /// Sets the locale. By default it is the language that the world is written in.
    pub fn locale(self, tag: &str) -> Self {
        Self { locale: Some(tag.to_owned()), ..self }
    }

    /// Makes a locale available that is not registered.
    pub fn with_locale(mut self, locale: Arc<dyn Locale>) -> Self {
        self.locales.push(locale);
        self
    }

    /// Adds a stage, in place of whichever has its slot or, among filters, its name.
    pub fn with(mut self, spec: impl Spec + 'static) -> Self {
        self.insert(Entry::new(Arc::new(spec)));
        self
    }

    /// Adds a filter that applies only while a condition on `actor` holds.
    pub fn with_when(mut self, spec: impl Spec + 'static, when: &str) -> Self {
        let mut entry = Entry::new(Arc::new(spec));
        entry.when = Some(Located { value: composed(when).into(), span: Span::default() });
        self.insert(entry);
        self
    }

    /// Adds a stage written as `name` or `name:key=value,key=value`.
    pub fn with_named(mut self, stage: &str) -> Result<Self, Error> {
        let (name, options) = stage.split_once(':').unwrap_or((stage, ""));
        let text =
            format!("type = {}\n{}", toml::Value::from(name.trim()), options_as_toml(options));
        let (file, mut faults) =
            (self.sources.add(&format!("stage `{stage}`"), &text), Faults::default());
        let root = parse_toml(&file, &mut faults);
        let entry = root.and_then(|root| faults.keep(Entry::read(root, &Slot::ALL)));
        faults.finish(&self.sources)?;
        entry.into_iter().for_each(|entry| self.insert(entry));
        Ok(self)
    }

    /// Removes the stage of that name, even if it is a filter that the world asks for.
    pub fn without(mut self, name: &str) -> Self {
        self.remove(&composed(name));
        self
    }

    /// Whether it has the stage of that name.
    pub fn has(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.name() == composed(name))
    }

    /// Builds every stage against a world that stands in for any. Names that it lacks are no fault,
    /// and are given back, since the real world may have them.
    pub fn rehearse(&self, stand_in: &Arc<World>) -> Result<Vec<Error>, Error> {
        let doubts = std::cell::RefCell::default();
        Pipeline::build(self, stand_in, &self.locales, Some(&doubts))?;
        Ok(doubts.into_inner())
    }

    /// The same, with the filters that a world asks for: all that [`build`](Self::build) uses.
    pub fn in_world(&self, world: &World) -> Self {
        let mut spec = self.clone();
        let wanted = |entry: &&Entry| {
            !self.has(entry.name())
                && !self.removed.iter().any(|name| name == entry.spec.registration().name)
        };
        for entry in world.filters.iter().filter(wanted) {
            spec.insert(entry.of_world());
        }
        spec
    }

    /// Builds every stage against a world.
    pub fn build(&self, world: &Arc<World>) -> Result<Arc<Pipeline>, Error> {
        Pipeline::build(&self.in_world(world), world, &self.locales, None).map(Arc::new)
    }

    /// The locale, if one is set.
    pub fn locale_tag(&self) -> Option<&str> {
        self.locale.as_deref()
    }

    /// The stages, in the order of the way in.
    pub fn ordered(&self) -> Result<Vec<&Entry>, Error> {
        let own = self.entries.iter().filter(|entry| !entry.in_world);
        for name in own.flat_map(|entry| &entry.neighbours).flat_map(|list| list.iter()) {
            self.known(name, "filter").map_err(|fault| self.report(fault))?;
        }
        let name = |index: usize| self.entries[index].name();
        let all = 0..self.entries.len();
        let pairs = all.clone().flat_map(|a| all.clone().map(move |b| (a, b)));
        let slot = |index: usize| self.entries[index].spec.registration().slot;
        let constraints: Vec<_> = pairs
            .filter(|&(a, b)| slot(a) < slot(b) || self.entries[a].precedes(&self.entries[b]))
            .collect();
        let order = stable_order(self.entries.len(), &constraints).map_err(|ring| {
            let names: Vec<&str> = ring.iter().map(|&index| name(index)).collect();
            let cause =
                format!("these filters must each come before another: {}", names.join(", "));
            self.report(Fault::new(self.entries[ring[0]].span, cause))
        })?;
        Ok(order.into_iter().map(|index| &self.entries[index]).collect())
    }

    /// A file that reads back as the same pipeline.
    pub fn to_toml(&self) -> Result<String, Error> {
        let mut file = toml::Table::new();
        file.extend(self.locale.iter().map(|tag| ("locale".to_owned(), tag.as_str().into())));
        if !self.removed.is_empty() {
            file.insert("remove".to_owned(), self.removed.clone().into());
        }
        for entry in self.ordered()? {
            let (slot, stage) = (entry.spec.registration().slot, entry.to_table()?);
            match file.entry(slot.name()).or_insert(toml::Value::Array(Vec::new())) {
                toml::Value::Array(list) if slot.is_list() => list.push(stage.into()),
                single => *single = stage.into(),
            }
        }
        Ok(file.to_string())
    }

    pub(super) fn report(&self, fault: Fault) -> Error {
        fault.report(&self.sources)
    }

    pub(super) fn start(&self) -> Span {
        self.sources.file(Span::new(1, 1)).map_or_else(Span::default, SourceFile::start)
    }

    fn remove(&mut self, name: &str) {
        self.entries.retain(|entry| entry.name() != name);
        self.removed.retain(|old| old != name);
        self.removed.extend(is_registered(name).then(|| name.to_owned()));
    }

    fn insert(&mut self, new: Entry) {
        let slot = new.spec.registration().slot;
        let rival = |old: &&mut Entry| {
            old.name() == new.name() || (old.spec.registration().slot == slot && !slot.is_list())
        };
        self.removed.retain(|name| name != new.name());
        match self.entries.iter_mut().find(rival) {
            Some(old) => *old = new,
            None => self.entries.push(new),
        }
    }

    /// Reads what `name` stands for: a file in `folder`, or else a preset.
    fn extend(&mut self, name: &Located, folder: Option<&Path>, depth: usize) -> Result<(), Error> {
        if depth > EXTENSIONS {
            let cause = format!(
                "these pipelines extend one another in a circle, or more than {EXTENSIONS} deep"
            );
            return Err(self.report(Fault::new(name.span, cause)));
        }
        if let Some(path) =
            folder.map(|folder| on_disk(&folder.join(&name.value))).filter(|path| path.is_file())
        {
            let (folder, file) = Folder::holding(&path);
            let file = self.sources.read(&folder, &file)?;
            return self.read(&file, path.parent(), depth);
        }
        let presets = || inventory::iter::<Preset>.into_iter();
        let Some(preset) = presets().find(|preset| preset.name == name.value) else {
            let fault =
                Fault::unknown(name.span, "pipeline", name, presets().map(|preset| preset.name));
            return Err(self.report(Fault {
                cause: format!("`{}` is no file or shipped pipeline", name.value),
                ..fault
            }));
        };
        let file = self.sources.add(&format!("{}.toml", preset.name), preset.text);
        self.read(&file, None, depth)
    }

    fn read(
        &mut self,
        file: &SourceFile,
        folder: Option<&Path>,
        depth: usize,
    ) -> Result<(), Error> {
        let mut faults = Faults::default();
        let root = parse_toml(file, &mut faults).map(Spanned::into_inner);
        let Some(DeValue::Table(mut table)) = root else { return faults.finish(&self.sources) };
        if let Some(base) =
            table.remove("extends").and_then(|name| faults.keep(decode::<Located>(name)))
        {
            self.extend(&base, folder, depth + 1)?;
        }
        let removed = table.remove("remove").and_then(|names| faults.keep(decode::<Many>(names)));
        for name in removed.unwrap_or_default().iter() {
            faults.keep(self.known(name, "stage to remove"));
            self.remove(name);
        }
        if let Some(tag) =
            table.remove("locale").and_then(|tag| faults.keep(decode::<Located>(tag)))
        {
            faults.keep(
                locale_chain(&tag, &self.locales)
                    .map_err(|fault| Fault { span: tag.span, ..fault }),
            );
            self.locale = Some(tag.value);
        }
        for (key, value) in table {
            let Some(slot) = Slot::ALL.into_iter().find(|slot| slot.name() == key.get_ref()) else {
                let known =
                    ["extends", "remove", "locale"].into_iter().chain(Slot::ALL.map(Slot::name));
                faults.push(Fault::unknown(key.span().into(), "key", key.get_ref(), known));
                continue;
            };
            for stage in if slot.is_list() { items(value) } else { vec![value] } {
                faults
                    .keep(Entry::read(stage, &[slot]))
                    .into_iter()
                    .for_each(|new| self.insert(new));
            }
        }
        faults.finish(&self.sources)
    }

    /// A stage that is registered need not be present, since a world may yet add it.
    fn known(&self, name: &Located, what: &str) -> Result<(), Fault> {
        if self.has(name) || is_registered(name) {
            return Ok(());
        }
        Err(Fault::unknown(name.span, what, name, self.entries.iter().map(Entry::name)))
    }
}

fn is_registered(name: &str) -> bool {
    inventory::iter::<Registration>.into_iter().any(|stage| stage.name == name)
}
