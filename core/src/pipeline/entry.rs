//! One stage as a file describes it: `"name"`, or `{ type = "name", ... }`.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Registration, Spec};
use crate::ids::Span;
use crate::source::{Error, Fault, Located, Many, RawValue, decode};
use crate::stage::Slot;

/// One stage of a pipeline, before it is built.
#[derive(Clone)]
pub struct Entry {
    /// Its options.
    pub spec: Arc<dyn Spec>,
    /// For a filter, the condition on `actor` under which it applies.
    pub when: Option<Located>,
    /// What tells it from another filter of its type.
    id: Option<String>,
    /// The filters that the file puts it before, and those that it puts it after.
    pub(super) neighbours: [Many; 2],
    pub(super) span: Span,
    /// Where each option was written.
    options: Vec<Located>,
    /// Whether its spans point into the files of a world, not of a pipeline.
    pub(super) in_world: bool,
}

impl std::fmt::Debug for Entry {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name())
    }
}

impl Entry {
    pub(super) fn new(spec: Arc<dyn Spec>) -> Self {
        let (neighbours, span, options) = Default::default();
        Self { spec, when: None, id: None, neighbours, span, options, in_world: false }
    }

    pub(super) fn of_world(&self) -> Self {
        Self { in_world: true, ..self.clone() }
    }

    /// What `remove`, `before` and `after` call it: its id, or else its type.
    pub fn name(&self) -> &str {
        self.id.as_deref().unwrap_or(self.spec.registration().name)
    }

    /// Where an option was written or, if it was not, the stage.
    pub(super) fn span_of(&self, option: &str) -> Span {
        self.options.iter().find(|key| key.value == option).map_or(self.span, |key| key.span)
    }

    /// Whether it must come before `other` on the way in.
    pub(super) fn precedes(&self, other: &Self) -> bool {
        let (first, second) = (self.spec.registration(), other.spec.registration());
        let names = |list: &Many, entry: &Self| list.iter().any(|name| name.value == entry.name());
        first.before.contains(&second.name)
            || second.after.contains(&first.name)
            || names(&self.neighbours[0], other)
            || names(&other.neighbours[1], self)
    }

    pub(super) fn to_table(&self) -> Result<toml::Table, Error> {
        let name = self.spec.registration().name;
        let when = self.when.as_ref().map(|when| when.as_str());
        let keys = [("type", Some(name)), ("id", self.id.as_deref()), ("when", when)];
        let given = keys.into_iter().filter_map(|(key, text)| Some((key.into(), text?.into())));
        let mut table: toml::Table = given.collect();
        let mut tagged = toml::Table::try_from(&*self.spec).map_err(Error::new)?;
        if let Some(toml::Value::Table(options)) = tagged.remove(name) {
            table.extend(options);
        }
        Ok(table)
    }

    /// Reads a stage that must belong to one of `slots`.
    pub(crate) fn read(value: RawValue<'_>, slots: &[Slot]) -> Result<Self, Fault> {
        let whole = value.span();
        let (name, mut options) = match value.get_ref().clone() {
            DeValue::Table(mut options) => (options.remove("type"), options),
            _ => (Some(value), DeTable::new()),
        };
        let untyped = || Fault::new(whole.clone().into(), "missing key `type`");
        let name: Located = decode(name.ok_or_else(untyped)?)?;
        let found = registered(&name, slots)?;
        let [when, id, before, after] = ["when", "id", "before", "after"].map(|key| {
            let value = options.remove(key);
            match value.as_ref().filter(|_| !found.slot.is_filter()) {
                Some(value) => {
                    Err(Fault::new(value.span().into(), format!("only a filter can have `{key}`")))
                }
                None => Ok(value),
            }
        });
        let list = |names: Option<RawValue<'_>>| names.map_or(Ok(Many::default()), decode);
        // A spec that forgets `deny_unknown_fields` must not swallow a misspelt option.
        if !options.is_empty() {
            let schema = (found.schema)();
            let known = schema["properties"].as_object().into_iter().flatten();
            let known: Vec<&str> = known.map(|option| option.0.as_str()).collect();
            if let Some(key) = options.keys().find(|key| !known.contains(&key.get_ref().as_ref())) {
                let none = format!("`{}` has no options", found.name);
                let fault = Fault::unknown(key.span().into(), "option", key.get_ref(), known);
                return Err(Fault { help: fault.help.clone().or(Some(none)), ..fault });
            }
        }
        let written = options.iter().map(|(key, value)| Located {
            value: key.get_ref().to_string(),
            span: value.span().into(),
        });
        let written: Vec<Located> = written.collect();
        // Internal tagging would lose the spans, so the table is reshaped for an external tag.
        let mut tagged = DeTable::new();
        tagged.insert(
            Spanned::new(name.span.range(), found.name.into()),
            Spanned::new(whole.clone(), DeValue::Table(options)),
        );
        let spec = decode::<Box<dyn Spec>>(Spanned::new(whole, DeValue::Table(tagged)));
        // An option with several shapes is read from a copy, and its fault has a key but no place.
        let placed = |fault: Fault| {
            let within = |key: &Located| {
                let cause = fault.cause.trim_end().strip_suffix(&format!("in `{}`", key.value))?;
                Some(Fault::new(key.span, cause.trim_end()))
            };
            written.iter().find_map(within).unwrap_or(fault)
        };
        Ok(Self {
            spec: spec.map_err(placed)?.into(),
            when: when?.map(decode).transpose()?,
            id: id?.map(decode).transpose()?,
            neighbours: [list(before?)?, list(after?)?],
            span: name.span,
            options: written,
            in_world: false,
        })
    }
}

fn registered(name: &Located, slots: &[Slot]) -> Result<&'static Registration, Fault> {
    let registry = Registration::all().map_err(|error| Fault::new(name.span, error.to_string()))?;
    let spelt = name.replace('_', "-");
    let named = |stage: &&&Registration| stage.name.replace('_', "-").eq_ignore_ascii_case(&spelt);
    match registry.iter().find(named) {
        Some(found) if slots.contains(&found.slot) => Ok(found),
        Some(Registration { name: found, slot, .. }) => {
            Err(Fault::new(name.span, format!("`{found}` belongs under `{}`", slot.name())))
        }
        None => {
            let general = registry.iter().filter(|stage| stage.format.is_none());
            let fitting = general.filter(|stage| slots.contains(&stage.slot));
            Err(Fault::unknown(name.span, "stage", name, fitting.map(|stage| stage.name)))
        }
    }
}
