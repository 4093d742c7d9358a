//! The description of a pipeline: written as TOML, or put together in Rust.

use std::path::Path;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Pipeline, Registration, Spec};
use crate::ids::Span;
use crate::language::{Locale, locale_chain};
use crate::order::stable_order;
use crate::source::{
    Error, Fault, Faults, Folder, Located, Many, RawValue, SourceFile, Sources, decode, parse_toml,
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

/// One stage of a pipeline, before it is built.
#[derive(Clone)]
pub struct Entry {
    /// Its options.
    pub spec: Arc<dyn Spec>,
    /// For a filter, the condition on `actor` under which it applies.
    pub when: Option<String>,
    pub(super) span: Span,
}

/// A list of stages and a locale. [`build`](Self::build) makes it a [`Pipeline`].
#[derive(Clone, Default)]
pub struct PipelineSpec {
    locale: Option<String>,
    locales: Vec<Arc<dyn Locale>>,
    entries: Vec<Entry>,
    sources: Sources,
}

impl PipelineSpec {
    /// The pipeline that is registered as `default`.
    pub fn standard() -> Result<Self, Error> {
        let mut spec = Self::default();
        spec.extend(&Located { value: "default".to_owned(), span: Span::default() }, None, 0)?;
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
        self.insert(Entry { spec: Arc::new(spec), when: None, span: Span::default() });
        self
    }

    /// Adds a filter that applies only while a condition on `actor` holds.
    pub fn with_when(mut self, spec: impl Spec + 'static, when: &str) -> Self {
        self.insert(Entry {
            spec: Arc::new(spec),
            when: Some(when.to_owned()),
            span: Span::default(),
        });
        self
    }

    /// Adds a stage written as `name` or `name:key=value,key=value`.
    pub fn with_named(mut self, stage: &str) -> Result<Self, Error> {
        let (name, options) = stage.split_once(':').unwrap_or((stage, ""));
        let mut text = format!("type = {}\n", toml::Value::from(name.trim()));
        for option in split_options(options) {
            let (key, value) = option.split_once('=').unwrap_or((option, "true"));
            let value = value.trim().parse().unwrap_or_else(|_| toml::Value::from(value.trim()));
            text += &format!("{} = {value}\n", key.trim());
        }
        let (file, mut faults) =
            (self.sources.add(&format!("stage `{stage}`"), &text), Faults::default());
        let entry = parse_toml(&file, &mut faults).and_then(|root| faults.keep(entry(root, None)));
        faults.finish(&self.sources)?;
        entry.into_iter().for_each(|entry| self.insert(entry));
        Ok(self)
    }

    /// Removes the stage of that name.
    pub fn without(mut self, name: &str) -> Self {
        self.entries.retain(|entry| entry.spec.registration().name != name);
        self
    }

    /// Whether it has the stage of that name.
    pub fn has(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.spec.registration().name == name)
    }

    /// The same stages, with every filter applying always.
    pub fn unconditional(&self) -> Self {
        let entries = self.entries.iter().map(|entry| Entry { when: None, ..entry.clone() });
        Self { entries: entries.collect(), ..self.clone() }
    }

    /// Builds every stage against a world.
    pub fn build(&self, world: &Arc<World>) -> Result<Arc<Pipeline>, Error> {
        Pipeline::build(self, world, &self.locales).map(Arc::new)
    }

    /// The locale, if one is set.
    pub fn locale_tag(&self) -> Option<&str> {
        self.locale.as_deref()
    }

    /// The stages, in the order of the way in.
    pub fn ordered(&self) -> Result<Vec<&Entry>, Error> {
        let name = |index: usize| self.entries[index].spec.registration().name;
        let all = 0..self.entries.len();
        let pairs = all.clone().flat_map(|a| all.clone().map(move |b| (a, b)));
        let constraints: Vec<_> = pairs
            .filter(|&(a, b)| {
                let (first, second) =
                    (self.entries[a].spec.registration(), self.entries[b].spec.registration());
                first.before.contains(&second.name) || second.after.contains(&first.name)
            })
            .collect();
        let order = stable_order(self.entries.len(), &constraints).map_err(|ring| {
            let names: Vec<&str> = ring.iter().map(|&index| name(index)).collect();
            let cause =
                format!("these filters must each come before another: {}", names.join(", "));
            self.report(Fault::new(self.entries[ring[0]].span, cause))
        })?;
        let mut ordered: Vec<&Entry> =
            order.into_iter().map(|index| &self.entries[index]).collect();
        ordered.sort_by_key(|entry| entry.spec.registration().slot);
        Ok(ordered)
    }

    /// A file that reads back as the same pipeline.
    pub fn to_toml(&self) -> Result<String, Error> {
        let mut file = toml::Table::new();
        file.extend(self.locale.iter().map(|tag| ("locale".to_owned(), tag.as_str().into())));
        for entry in self.ordered()? {
            let Registration { name, slot, .. } = entry.spec.registration();
            let mut tagged = toml::Table::try_from(&*entry.spec).map_err(Error::new)?;
            let mut stage = toml::Table::from_iter([("type".to_owned(), (*name).into())]);
            stage.extend(entry.when.iter().map(|when| ("when".to_owned(), when.as_str().into())));
            stage.extend(
                tagged
                    .remove(*name)
                    .and_then(|options| options.try_into::<toml::Table>().ok())
                    .unwrap_or_default(),
            );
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

    fn insert(&mut self, new: Entry) {
        let Registration { name, slot, .. } = new.spec.registration();
        let rival = |old: &&mut Entry| {
            let old = old.spec.registration();
            old.name == *name || (old.slot == *slot && !slot.is_list())
        };
        match self.entries.iter_mut().find(rival) {
            Some(old) => *old = new,
            None => self.entries.push(new),
        }
    }

    /// Reads what `name` stands for: a file in `folder`, or else a preset.
    fn extend(&mut self, name: &Located, folder: Option<&Path>, depth: usize) -> Result<(), Error> {
        if depth > EXTENSIONS {
            return Err(self
                .report(Fault::new(name.span, "these pipelines extend one another in a circle")));
        }
        if let Some(path) =
            folder.map(|folder| folder.join(&name.value)).filter(|path| path.is_file())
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
            let present: Vec<&str> =
                self.entries.iter().map(|entry| entry.spec.registration().name).collect();
            match present.iter().position(|present| *present == name.value) {
                Some(index) => drop(self.entries.remove(index)),
                None => faults.push(Fault::unknown(name.span, "stage to remove", name, present)),
            }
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
            let stages = match value.get_ref() {
                DeValue::Array(stages) if slot.is_list() => stages.to_vec(),
                _ => vec![value],
            };
            for entry in
                stages.into_iter().filter_map(|stage| faults.keep(entry(stage, Some(slot))))
            {
                self.insert(entry);
            }
        }
        faults.finish(&self.sources)
    }
}

/// Splits at commas, but for those inside brackets or quotes.
fn split_options(options: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quoted) = (0i32, false);
    let separates = move |character| {
        match character {
            '"' => quoted = !quoted,
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0 && !quoted
    };
    options.split(separates).filter(|option| !option.trim().is_empty())
}

/// Reads `"name"` or `{ type = "name", ... }`.
fn entry(value: RawValue<'_>, slot: Option<Slot>) -> Result<Entry, Fault> {
    let whole = value.span();
    let (name, mut options) = match value.get_ref().clone() {
        DeValue::Table(mut options) => (options.remove("type"), options),
        _ => (Some(value), DeTable::new()),
    };
    let name: Located =
        decode(name.ok_or_else(|| Fault::new(whole.clone().into(), "missing key `type`"))?)?;
    let registry = Registration::all().map_err(|error| Fault::new(name.span, error.to_string()))?;
    let Some(found) = registry.iter().find(|entry| entry.name.eq_ignore_ascii_case(&name)) else {
        let fitting = registry.iter().filter(|entry| slot.is_none_or(|slot| entry.slot == slot));
        return Err(Fault::unknown(name.span, "stage", &name, fitting.map(|entry| entry.name)));
    };
    if slot.is_some_and(|slot| slot != found.slot) {
        return Err(Fault::new(
            name.span,
            format!("`{}` belongs under `{}`", found.name, found.slot.name()),
        ));
    }
    let when: Option<Located> = options.remove("when").map(decode).transpose()?;
    if let Some(when) =
        when.as_ref().filter(|_| !matches!(found.slot, Slot::Cultural | Slot::Environmental))
    {
        return Err(Fault::new(when.span, "only a filter can have a condition"));
    }
    // A spec that forgets `deny_unknown_fields` must not swallow a misspelt option.
    if !options.is_empty() {
        let schema = (found.schema)();
        let known = || {
            schema["properties"].as_object().into_iter().flatten().map(|option| option.0.as_str())
        };
        if let Some(key) = options.keys().find(|key| known().all(|known| known != key.get_ref())) {
            return Err(Fault::unknown(key.span().into(), "option", key.get_ref(), known()));
        }
    }
    // Internal tagging would lose the spans, so the table is reshaped for an external tag.
    let mut tagged = DeTable::new();
    tagged.insert(
        Spanned::new(name.span.range(), found.name.into()),
        Spanned::new(whole.clone(), DeValue::Table(options)),
    );
    let spec: Box<dyn Spec> = decode(Spanned::new(whole, DeValue::Table(tagged)))?;
    let span = when.as_ref().map_or(name.span, |when| when.span);
    Ok(Entry { spec: spec.into(), when: when.map(|when| when.value), span })
}
