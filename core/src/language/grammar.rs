//! The format of a locale's `grammar.toml`. A dialect's file adds to its language's.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::Locale;
use super::units::UnitEntry;
use crate::source::{Error, Faults, Located, Many, Sources, decode_with_rest, parse_toml};

/// What a locale says about its language, apart from content words.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grammar {
    /// Word order and spacing.
    syntax: Option<Syntax>,
    /// Its cases, besides `nom` and `acc`.
    pub cases: Vec<Located>,
    /// Its other features, such as classes of inflection.
    pub features: Vec<Located>,
    /// Characters that count as others in input and in the lexicon alike.
    pub fold: FxHashMap<char, String>,
    /// Spellings to replace in all output.
    pub respell: IndexMap<String, String>,
    /// Whole words to replace in all output. Input can have either spelling.
    pub spellings: FxHashMap<String, String>,
    /// For each unit that worlds count in, the local ones. The first is printed.
    pub units: IndexMap<String, Vec<UnitEntry>>,
    /// Pronouns that follow the verb, each with the words that it can stand for, likeliest first.
    pub enclitics: IndexMap<String, Vec<String>>,
    /// The same for those before the verb.
    pub proclitics: IndexMap<String, Vec<String>>,
    /// What words become before one with the onset `vowel`.
    pub elisions: IndexMap<String, String>,
    /// The function words of each class.
    pub words: IndexMap<Class, Vec<String>>,
    /// Pronouns that players type, each with the sets of features that it agrees with.
    pub anaphors: IndexMap<String, Located>,
    /// The same for possessives such as "his".
    pub possessives: IndexMap<String, Located>,
    /// Articles that show case, each with the cases that it can have. One that can be plural also
    /// has `pl`, and the genders with which it is singular.
    pub case_marks: IndexMap<String, Located>,
    /// The words for zero, one, two and so on, with `|` between spellings. The first is printed.
    pub numbers: Vec<String>,
    /// The words for first, second and so on.
    pub ordinals: Vec<String>,
    /// For each class of word, the forms that players type.
    pub typed: IndexMap<WordClass, Vec<Located>>,
    /// For each class of word, blocks of rules that are applied in turn.
    pub inflection: IndexMap<WordClass, Vec<IndexMap<Located, Many>>>,
    /// Features that a word gets from how it begins, such as `vowel`.
    pub onsets: IndexMap<Located, Vec<String>>,
    /// The article for each set of features. `#` stands for the number.
    pub articles: IndexMap<Located, String>,
    /// The pronoun for each set of features.
    pub pronouns: IndexMap<Located, String>,
    /// Pairs of words that merge when a name follows a preposition.
    pub contractions: IndexMap<String, String>,
}

/// Word order and spacing.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Syntax {
    /// Where the verb of a command stands.
    pub verb: VerbPlace,
    /// Whether spaces separate words.
    pub spaces: bool,
    /// Whether adjectives follow their noun, so that a name starts with it.
    pub noun_first: bool,
    /// Whether a name that starts with a capital is a proper name.
    pub capitals_are_proper: bool,
    /// Whether a verb's particle can be written onto its front.
    pub fused_particles: bool,
    /// Whether a noun that ends in an everyday word is a compound, and answers to that word.
    pub compounds: bool,
    /// Whether enclitics are written onto the verb, and not apart or after a hyphen.
    pub fused_enclitics: bool,
    /// Whether "which?" starts with the preposition of the role that it asks about.
    pub questions_keep_prepositions: bool,
    /// Endings that are split off as words of their own.
    pub clitics: Vec<String>,
    /// The verb sense that "Bob, go north" has.
    pub vocative: Option<String>,
    /// The features of nouns in a listed command.
    pub command_nouns: Located,
    /// The word that stands in for a noun that is left out.
    pub prop_word: String,
    /// What separates the adjectives before that word.
    pub adjective_comma: String,
}

impl Default for Syntax {
    fn default() -> Self {
        Self {
            verb: VerbPlace::First,
            spaces: true,
            noun_first: false,
            capitals_are_proper: true,
            fused_particles: false,
            fused_enclitics: false,
            compounds: false,
            questions_keep_prepositions: false,
            clitics: Vec::new(),
            vocative: None,
            command_nouns: Located::default(),
            prop_word: String::new(),
            adjective_comma: ", ".to_owned(),
        }
    }
}

/// Where the verb of a command stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VerbPlace {
    /// At the start.
    First,
    /// At the end. Markers follow their phrases, and qualifiers precede their nouns.
    Last,
    /// At either end. Patterns are written with the verb first.
    Either,
}

/// The classes of content word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum WordClass {
    #[default]
    Noun,
    Adjective,
    Verb,
}

/// The classes of function word. A word can be in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    /// "the"
    Article,
    /// "a", "any"
    Any,
    /// "all", "everything"
    All,
    /// "both"
    Both,
    /// "other"
    Other,
    /// "last", "latter"
    Last,
    /// "one" in "the red one"
    Prop,
    /// "and"
    And,
    /// ","
    Comma,
    /// "then"
    Then,
    /// "."
    Stop,
    /// "except"
    Except,
    /// "not"
    Negation,
    /// "in", "on": a place is linked to the noun
    Place,
    /// "beside"
    Near,
    /// "of": an owner follows
    Of,
    /// "'s": an owner precedes
    Genitive,
    /// "me"
    Me,
    /// "my"
    My,
    /// "mine", as an answer
    Mine,
    /// "yourself"
    You,
    /// "your"
    Your,
    /// "everyone"
    Everyone,
    /// "up" in "pick up": it can stand on either side of the object
    Particle,
    /// A word that can open any noun and adds nothing, as the Spanish "a" before a person.
    Personal,
    /// A word that can be ignored anywhere.
    Filler,
    /// A word that can be ignored before the verb, as "ich" can.
    Preamble,
    /// A quotation mark.
    Quote,
    /// "yes"
    Yes,
    /// "no"
    No,
}

impl Grammar {
    /// Reads the grammar of each layer, and merges them.
    pub fn load(layers: &[Arc<dyn Locale>], sources: &mut Sources) -> Result<Self, Error> {
        const FILE: &str = "grammar.toml";
        let (mut all, mut faults) = (Self::default(), Faults::default());
        for (index, folder) in layers.iter().map(|locale| locale.folder()).enumerate() {
            if index == 0 || folder.has(FILE) {
                let file = sources.read(&folder, FILE)?;
                let root = parse_toml(&file, &mut faults);
                all.merge(
                    root.and_then(|root| decode_with_rest(root, &mut faults)).unwrap_or_default(),
                );
            }
        }
        all.syntax.get_or_insert_default();
        faults.finish(sources).map(|()| all)
    }

    fn merge(&mut self, dialect: Self) {
        self.syntax = dialect.syntax.or(self.syntax.take());
        self.cases.extend(dialect.cases);
        self.features.extend(dialect.features);
        self.fold.extend(dialect.fold);
        self.respell.extend(dialect.respell);
        self.spellings.extend(dialect.spellings);
        self.enclitics.extend(dialect.enclitics);
        self.proclitics.extend(dialect.proclitics);
        self.elisions.extend(dialect.elisions);
        for (base, units) in dialect.units {
            self.units.entry(base).or_default().splice(..0, units);
        }
        self.anaphors.extend(dialect.anaphors);
        self.possessives.extend(dialect.possessives);
        self.case_marks.extend(dialect.case_marks);
        self.onsets.extend(dialect.onsets);
        self.articles.extend(dialect.articles);
        self.pronouns.extend(dialect.pronouns);
        self.contractions.extend(dialect.contractions);
        for (class, words) in dialect.words {
            self.words.entry(class).or_default().extend(words);
        }
        for (class, forms) in dialect.typed {
            self.typed.entry(class).or_default().extend(forms);
        }
        for (class, blocks) in dialect.inflection {
            let known = self.inflection.entry(class).or_default();
            known.resize(known.len().max(blocks.len()), IndexMap::new());
            known.iter_mut().zip(blocks).for_each(|(block, more)| block.extend(more));
        }
        for (list, new) in
            [(&mut self.numbers, dialect.numbers), (&mut self.ordinals, dialect.ordinals)]
        {
            if !new.is_empty() {
                *list = new;
            }
        }
    }

    /// Word order and spacing.
    pub fn syntax(&self) -> &Syntax {
        self.syntax.as_ref().expect("loading fills in the syntax")
    }

    /// Whether `word` is in any of `classes`.
    pub fn is_any(&self, word: &str, classes: &[Class]) -> bool {
        classes
            .iter()
            .filter_map(|class| self.words.get(class))
            .flatten()
            .any(|known| known == word)
    }

    /// The position of the noun among the words of a name.
    pub(crate) fn head_of(&self, words: &[&str]) -> usize {
        if self.syntax().noun_first {
            return 0;
        }
        let links = [Class::Of, Class::Place, Class::Near, Class::And];
        let before_link = words.iter().skip(1).position(|word| self.is_any(word, &links));
        before_link.unwrap_or(words.len().saturating_sub(1))
    }

    /// Appends the form in which a character is looked up.
    #[inline]
    pub fn fold_into(&self, character: char, out: &mut String) {
        if character.is_ascii() {
            return out.push(character.to_ascii_lowercase());
        }
        let mut push = |lower: char| match self.fold.get(&lower) {
            Some(replacement) => out.push_str(replacement),
            None => out.push(lower),
        };
        // The scripts of East Asia have no case, and the search for one is slow.
        match character {
            '\u{3000}'..='\u{9fff}' => push(character),
            _ => character.to_lowercase().for_each(push),
        }
    }

    /// The form in which a word is looked up.
    pub fn fold(&self, word: &str) -> String {
        if word.is_ascii() {
            return word.to_ascii_lowercase();
        }
        let mut folded = String::with_capacity(word.len());
        word.nfkc().for_each(|character| self.fold_into(character, &mut folded));
        folded
    }

    /// Output text in the dialect's spelling.
    pub fn respell(&self, text: &str) -> String {
        let text = self.respell.iter().fold(text.to_owned(), |text, (a, b)| text.replace(a, b));
        if self.spellings.is_empty() {
            return text;
        }
        // A word with a capital may be someone's name.
        let pieces = super::words_of(&text).map(|piece| piece.0);
        pieces.map(|piece| self.spellings.get(piece).map_or(piece, String::as_str)).collect()
    }
}
