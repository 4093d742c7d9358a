//! Units of measure. A world counts in one unit, and each dialect reads and writes its own.

use serde::Deserialize;

use super::{FeatureNames, Grammar, Lexicon, WordClass};
use crate::ids::LexemeId;
use crate::source::{Fault, Faults, Located};

/// A unit as `grammar.toml` describes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitEntry {
    word: Located,
    size: Option<f64>,
    #[serde(default)]
    zero: f64,
}

/// A local unit.
#[derive(Clone, Debug)]
pub struct Unit {
    /// The unit in which worlds count.
    pub base: String,
    /// Its noun.
    pub word: LexemeId,
    /// How many of the base unit it is.
    size: f64,
    /// What it reads where the base unit reads zero.
    zero: f64,
}

impl Unit {
    /// The first for each base unit is the one that is printed.
    pub(super) fn all(
        grammar: &Grammar,
        lexicon: &mut Lexicon,
        names: &FeatureNames,
        faults: &mut Faults,
    ) -> Vec<Self> {
        let entries =
            grammar.units.iter().flat_map(|(base, list)| list.iter().map(move |unit| (base, unit)));
        let units = entries.map(|(base, UnitEntry { word, size, zero })| {
            let size = Some(size.unwrap_or(1.0)).filter(|size| size.is_finite() && *size > 0.0);
            let size = size.ok_or_else(|| Fault::new(word.span, "`size` must be above zero"))?;
            let word = lexicon.entry(WordClass::Noun, word, names)?;
            Ok(Self { base: base.clone(), word, size, zero: *zero })
        });
        units.filter_map(|unit| faults.keep(unit)).collect()
    }

    /// An amount of the base unit, to the nearest one of this.
    pub fn local(&self, amount: i32) -> i32 {
        (f64::from(amount) / self.size + self.zero).round() as i32
    }

    /// An amount of this, to the nearest one of the base unit.
    pub fn in_base(&self, amount: u32) -> u32 {
        ((f64::from(amount) - self.zero) * self.size).round() as u32
    }
}
