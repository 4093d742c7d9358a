//! Made-up words that a player of the locale can say and type.

use serde::Deserialize;
use wordglass_core::Error;
use wordglass_core::language::{Dice, Language, WordClass};
use wordglass_core::source::{Fault, Faults, decode, parse_toml};

/// A locale's `sounds.toml`.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sounds {
    /// A syllable is one of the consonants and then one of the vowels.
    consonants: Vec<String>,
    vowels: Vec<String>,
    /// What each class of word ends in, so that the paradigms apply to it.
    noun: String,
    adjective: String,
    verb: String,
}

impl Default for Sounds {
    fn default() -> Self {
        let list = |sounds: &str| sounds.split(' ').map(str::to_owned).collect();
        let (noun, adjective, verb) = Default::default();
        let consonants = list("b d f g k l m n p r s t v z br dr fl gl kr pl tr");
        Self { consonants, vowels: list("a e i o u"), noun, adjective, verb }
    }
}

impl Sounds {
    pub fn of(language: &Language) -> Result<Self, Error> {
        let (mut faults, mut sources) = (Faults::default(), Default::default());
        let file = language.resources("sounds.toml", &mut sources)?.pop();
        let root = file.as_ref().and_then(|file| parse_toml(file, &mut faults));
        let sounds: Self = root.and_then(|root| faults.keep(decode(root))).unwrap_or_default();
        let mut vowels = sounds.vowels.iter().filter(|vowel| !vowel.is_empty());
        if let Some(file) =
            file.filter(|_| vowels.next().is_none_or(|first| vowels.all(|other| other == first)))
        {
            faults.push(Fault::new(file.start(), "`vowels` needs at least two sounds"));
        }
        faults.finish(&sources).map(|()| sounds)
    }

    pub fn coin(&self, dice: &mut Dice, syllables: usize) -> String {
        let lists = std::iter::repeat_n([&self.consonants, &self.vowels], syllables).flatten();
        lists
            .filter_map(|list| list.get(dice.below(list.len() as u32) as usize))
            .map(String::as_str)
            .collect()
    }

    pub fn ending(&self, class: WordClass) -> &str {
        [&self.noun, &self.adjective, &self.verb][class as usize]
    }
}
