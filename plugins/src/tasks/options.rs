//! The types of options that the tasks share.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};

/// Which things a game is made of. No two splits share any.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Split {
    #[default]
    Train,
    Dev,
    Test,
}

/// A whole number from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Between<const LOW: usize, const HIGH: usize>(pub usize);

impl<'de, const LOW: usize, const HIGH: usize> Deserialize<'de> for Between<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let number = usize::deserialize(source).ok().filter(|number| (LOW..=HIGH).contains(number));
        number.map(Self).ok_or_else(|| {
            de::Error::custom(format!("expected a whole number from {LOW} to {HIGH}"))
        })
    }
}

impl<const LOW: usize, const HIGH: usize> JsonSchema for Between<LOW, HIGH> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Between{LOW}And{HIGH}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": LOW, "maximum": HIGH })
    }
}
