//! TOML into typed values that remember where they were written.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::text::lines_around;
use super::{Fault, Faults, SourceFile, composed};
use crate::ids::Span;

/// Of a larger file only the first syntax error is told. One that is no TOML at all has millions.
const RECOVERED_BYTES: usize = 1 << 20;

/// A parsed TOML value whose spans are positions in [`Sources`](super::Sources).
pub type RawValue<'a> = Spanned<DeValue<'a>>;
/// A parsed TOML table.
pub type RawTable<'a> = DeTable<'a>;

impl From<std::ops::Range<usize>> for Span {
    fn from(range: std::ops::Range<usize>) -> Self {
        Self::new(range.start, range.end)
    }
}

/// Parses a file, recording its syntax errors.
pub fn parse_toml<'a>(file: &'a SourceFile, faults: &mut Faults) -> Option<RawValue<'a>> {
    let first = match DeTable::parse(&file.text) {
        Ok(table) => {
            let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
            return Some(rebase(root, file.base));
        }
        Err(first) => first,
    };
    let small = file.text.len() <= RECOVERED_BYTES;
    let errors = if small { DeTable::parse_recoverable(&file.text).1 } else { vec![first] };
    // One slip tends to upset the rest of its line.
    let mut upset = 0..0;
    for error in errors {
        let at = error.span().unwrap_or_default();
        if !upset.contains(&at.start) {
            upset = lines_around(&file.text, at.start..at.start);
            upset.end += 1;
            faults.push(Fault::syntax(file, at, error.message()));
        }
    }
    None
}

/// Moves the spans, and composes the accents that were written as escapes.
fn rebase<'a>(value: RawValue<'a>, base: usize) -> RawValue<'a> {
    let moved = |span: std::ops::Range<usize>| span.start + base..span.end + base;
    let compose = |text: Cow<'a, str>| match composed(&text) {
        Cow::Owned(changed) => changed.into(),
        Cow::Borrowed(_) => text,
    };
    let span = moved(value.span());
    let value = match value.into_inner() {
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|v| rebase(v, base)).collect())
        }
        DeValue::Table(table) => {
            let entries = table.into_iter().map(|(key, value)| {
                (Spanned::new(moved(key.span()), compose(key.into_inner())), rebase(value, base))
            });
            DeValue::Table(entries.collect())
        }
        DeValue::String(text) => DeValue::String(compose(text)),
        plain => plain,
    };
    Spanned::new(span, value)
}

/// The items of a list that may be written as its only item.
pub fn items(value: RawValue<'_>) -> Vec<RawValue<'_>> {
    match value.get_ref() {
        DeValue::Array(items) => items.to_vec(),
        _ => vec![value],
    }
}

/// The TOML for `key=value,key=value`, in which text needs no quotes and a bare key is true.
pub fn options_as_toml(options: &str) -> String {
    let (mut depth, mut quoted, mut escaped) = (0i32, false, false);
    let separates = move |character| {
        match character {
            _ if std::mem::take(&mut escaped) => {}
            '\\' if quoted => escaped = true,
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0 && !quoted
    };
    let lines = options.split(separates).filter(|option| !option.trim().is_empty()).map(|option| {
        let (key, value) = option.split_once('=').unwrap_or((option, "true"));
        let value = value.trim().parse().unwrap_or_else(|_| toml::Value::from(value.trim()));
        format!("{} = {value}\n", key.trim())
    });
    lines.collect()
}

/// Reads a typed value. A misspelt key or choice gets the nearest valid one.
pub fn decode<T: DeserializeOwned>(value: RawValue<'_>) -> Result<T, Fault> {
    let whole = value.span();
    T::deserialize(value.into_deserializer()).map_err(|error| {
        let span = error.span().unwrap_or(whole).into();
        let message = error.message();
        // serde words these as "unknown field `x`, expected one of `a`, `b`".
        let mut quoted = message.split('`').skip(1).step_by(2);
        let what = [("unknown field", "key"), ("unknown variant", "choice")]
            .into_iter()
            .find_map(|(start, what)| message.starts_with(start).then_some(what));
        match (what, quoted.next()) {
            (Some(what), Some(name)) => Fault::unknown(span, what, name, quoted),
            _ => Fault::new(span, message.replace("missing field", "missing key")),
        }
    })
}

/// Reads a table, recording each faulty key and carrying on without it.
pub fn decode_with_rest<T: DeserializeOwned>(
    mut value: RawValue<'_>,
    faults: &mut Faults,
) -> Option<T> {
    let mut pruned = false;
    loop {
        let fault = match decode(value.clone()) {
            Ok(decoded) => return Some(decoded),
            Err(fault) => fault,
        };
        let removed = !faults.is_full() && remove_at(&mut value, fault.span.start as usize);
        // A key that seems to be missing may be the one that was just removed.
        if !(pruned && fault.cause.starts_with("missing key")) {
            faults.push(fault);
        }
        if !removed {
            return None;
        }
        pruned = true;
    }
}

/// Removes the innermost entry that covers position `at`.
fn remove_at(value: &mut RawValue<'_>, at: usize) -> bool {
    let DeValue::Table(table) = value.get_mut() else { return false };
    if table.iter_mut().any(|(_, inner)| remove_at(inner, at)) {
        return true;
    }
    let covering = table.iter().find(|(k, v)| k.span().contains(&at) || v.span().contains(&at));
    let key = covering.map(|(key, _)| key.clone());
    key.is_some_and(|key| table.remove(&key).is_some())
}

/// A value and the place where it was written.
#[derive(Clone, Debug, Default)]
pub struct Located<T = String> {
    /// What was written.
    pub value: T,
    /// Where.
    pub span: Span,
}

impl<T> std::ops::Deref for Located<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq> PartialEq for Located<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for Located<T> {}

impl<T: std::hash::Hash> std::hash::Hash for Located<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let spanned = Spanned::<T>::deserialize(source)?;
        Ok(Self { span: spanned.span().into(), value: spanned.into_inner() })
    }
}

impl<T: JsonSchema> JsonSchema for Located<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// A list that may be written as its only item.
#[derive(Clone, Debug)]
pub struct Many<T = String>(pub Vec<Located<T>>);

impl<T> Default for Many<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> std::ops::Deref for Many<T> {
    type Target = [Located<T>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Many<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let Located { value, span } = Located::<Shape<T>>::deserialize(source)?;
        Ok(Self(match value {
            Shape::One(value) => vec![Located { value, span }],
            Shape::List(items) => items,
        }))
    }
}

impl<T: JsonSchema> JsonSchema for Many<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let item = generator.subschema_for::<T>();
        json_schema!({ "anyOf": [item, { "type": "array", "items": item }] })
    }
}

// An untagged enum would buffer its input and lose the spans.
enum Shape<T> {
    One(T),
    List(Vec<Located<T>>),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Shape<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(ShapeVisitor(PhantomData))
    }
}

struct ShapeVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for ShapeVisitor<T> {
    type Value = Shape<T>;

    fn expecting(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("a string or a list")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        T::deserialize(StrDeserializer::new(text)).map(Shape::One)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(Shape::One)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Shape::List)
    }
}
