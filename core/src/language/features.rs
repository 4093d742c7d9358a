//! Grammatical features, and tables that choose by them.

use super::Grammar;
use crate::ids::Span;
use crate::source::{Fault, Faults, Located};
use crate::world::Manner;

/// A set of grammatical features, such as "plural dative".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features(pub u64);

macro_rules! features {
    ($($constant:ident $name:literal,)*) => {
        #[allow(clippy::upper_case_acronyms)]
        enum Bit {
            $($constant,)*
        }

        impl Features {
            $(
                #[doc = concat!("The feature `", $name, "`.")]
                pub const $constant: Self = Self(1 << Bit::$constant as u32);
            )*
        }

        const BUILT_IN: &[&str] = &[$($name),*];
    };
}

features! {
    SINGULAR "sg", PLURAL "pl", FIRST "first", SECOND "second", THIRD "third",
    MASCULINE "m", FEMININE "f", NEUTER "n", SUBJECT "nom", OBJECT "acc",
    DEFINITE "def", INDEFINITE "indef", BARE "bare", WHICH "which", COUNTED "counted",
    MASS "mass", PROPER "proper", ANIMATE "animate", PRONOUN "pronoun", POSSESSIVE "possessive",
    REFLEXIVE "reflexive", ELIDED "elided", UNKNOWN "unknown", ASKED "asked", FIXED "fixed",
    AFTER "after", PRESENT "present", PAST "past", COMMAND "command", NEGATIVE "negative",
    LINKING "linking", WAY "way", BEFORE "before", JOINED "joined",
}

impl Features {
    /// Singular and plural.
    pub const NUMBERS: Self = Self(Self::SINGULAR.0 | Self::PLURAL.0);
    /// The three persons.
    pub const PERSONS: Self = Self(Self::FIRST.0 | Self::SECOND.0 | Self::THIRD.0);
    /// The three genders.
    pub const GENDERS: Self = Self(Self::MASCULINE.0 | Self::FEMININE.0 | Self::NEUTER.0);
    /// The features that choose an article.
    pub const DETERMINERS: Self = Self(
        Self::DEFINITE.0 | Self::INDEFINITE.0 | Self::BARE.0 | Self::WHICH.0 | Self::COUNTED.0,
    );

    /// Whether all of `other` are present.
    #[inline]
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether any of `other` is present.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The same, less `other`.
    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The same, with `default` added if nothing of `group` is present.
    #[inline]
    pub fn or_default(self, group: Self, default: Self) -> Self {
        if self.meets(group) { self } else { self | default }
    }

    /// The features of a name whose noun has `lexical` features. A character's sex outranks gender
    /// only where the noun has none.
    pub fn of_name(lexical: Self, manner: Manner) -> Self {
        let implied = [
            (Manner::PROPER, Self::PROPER),
            (Manner::MASS, Self::MASS),
            (Manner::PLURAL, Self::PLURAL),
            (Manner::ANIMATE, Self::ANIMATE),
            (Manner::UNKNOWN, Self::UNKNOWN),
            (Manner::ASKED, Self::ASKED),
            (Manner::ELIDED, Self::ELIDED),
            (Manner::WAY, Self::WAY),
        ];
        let sex = match (manner.has(Manner::MALE), manner.has(Manner::FEMALE)) {
            (true, _) => Self::MASCULINE,
            (_, true) => Self::FEMININE,
            _ => Self::NEUTER,
        };
        let all = implied
            .iter()
            .filter(|pair| manner.has(pair.0))
            .fold(lexical, |all, pair| all | pair.1);
        all.or_default(Self::GENDERS, sex).or_default(Self::NUMBERS, Self::SINGULAR)
    }
}

impl std::ops::BitOr for Features {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitAnd for Features {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The features of one language: the built-in ones, and its own.
#[derive(Clone, Debug)]
pub struct FeatureNames {
    names: Vec<String>,
    /// Every case.
    pub cases: Features,
}

impl FeatureNames {
    pub(super) fn new(grammar: &Grammar) -> Result<Self, Fault> {
        let mut names: Vec<String> = BUILT_IN.iter().map(|&name| name.to_owned()).collect();
        let mut cases = Features::SUBJECT | Features::OBJECT;
        for (name, is_case) in
            grammar.cases.iter().map(|name| (name, true)).chain(
                grammar.features.iter().chain(grammar.onsets.keys()).map(|name| (name, false)),
            )
        {
            let bit = names.iter().position(|known| *known == name.value).unwrap_or(names.len());
            if bit == 64 {
                let own = 64 - BUILT_IN.len();
                return Err(Fault::new(
                    name.span,
                    format!("a locale can add at most {own} features"),
                ));
            }
            names.extend((bit == names.len()).then(|| name.value.clone()));
            cases.0 |= u64::from(is_case) << bit;
        }
        Ok(Self { names, cases })
    }

    /// The feature of that name.
    pub fn get(&self, name: &str) -> Option<Features> {
        let bit = self.names.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some(Features(1 << bit))
    }

    /// Reads names that spaces separate.
    pub fn parse(&self, names: &str, span: Span) -> Result<Features, Fault> {
        names.split_whitespace().try_fold(Features::default(), |all, name| {
            let known = self.names.iter().map(String::as_str);
            Ok(all | self.get(name).ok_or_else(|| Fault::unknown(span, "feature", name, known))?)
        })
    }

    /// The names of `features`, with spaces between.
    pub fn show(&self, features: Features) -> String {
        let present = (0..).zip(&self.names).filter(|(bit, _)| features.0 >> bit & 1 == 1);
        present.map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Reads a table whose keys are sets of features, with commas between alternative sets.
    pub fn cells<'a, T: Clone>(
        &self,
        table: impl IntoIterator<Item = (&'a Located, T)>,
        faults: &mut Faults,
    ) -> Cells<T> {
        let mut cells = Cells::default();
        for (key, value) in table {
            for names in key.split(',') {
                if let Some(features) = faults.keep(self.parse(names, key.span)) {
                    cells.insert(features, value.clone());
                }
            }
        }
        cells
    }
}

/// A table in which the entry that asks for the most features, and has them all, wins. Among
/// equals the first wins.
#[derive(Clone, Debug)]
pub struct Cells<T>(Vec<(Features, T)>);

impl<T> Default for Cells<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Cells<T> {
    /// Adds an entry, in place of any that asks for the same features.
    pub fn insert(&mut self, features: Features, value: T) {
        self.0.retain(|cell| cell.0 != features);
        let place = self.0.partition_point(|cell| cell.0.0.count_ones() >= features.0.count_ones());
        self.0.insert(place, (features, value));
    }

    /// The entry for a word with these features.
    pub fn get(&self, features: Features) -> Option<&T> {
        self.0.iter().find(|cell| features.has(cell.0)).map(|cell| &cell.1)
    }

    /// Every entry.
    pub fn iter(&self) -> impl Iterator<Item = &(Features, T)> {
        self.0.iter()
    }
}
