//! What the player may have meant: a verb, and phrases in roles.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use crate::ids::{Concept, LexemeId, Role, Sense, Span, ThingId};
use crate::language::Features;
use crate::limits::ROLES;

/// The stretch of [`Utterance::text`] that an objectifier is asked to read.
#[derive(Clone, Copy, Debug)]
pub struct Clause<'a> {
    /// Starts with the clause. Whatever follows the clause is left for later.
    pub span: Span,
    /// Answers that supply what the clause left out, each with the role that was asked for.
    pub supplied: &'a [(Role, Span)],
    /// The verb senses that things here offer to someone. Others of that sort are no verbs.
    pub offered: &'a [Sense],
}

/// Every way to read one clause.
#[derive(Clone, Debug, Default)]
pub struct Readings {
    /// The alternatives. The game core picks the one that fits the surroundings best.
    pub list: Vec<Reading>,
    /// The phrases that they point to.
    pub said: Utterance,
    /// Where the next clause starts, if this one could not be read.
    pub unread: Option<u32>,
    /// What to tell the player if every reading is tentative and none works out.
    pub otherwise: Option<super::Stop>,
}

/// One way to read a clause. It has no word order and no prepositions.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// What to do.
    pub verb: Verb,
    /// What to do it with.
    pub phrases: ArrayVec<(Role, PhraseId), ROLES>,
    /// The roles that its wording calls for, and that have no phrase.
    pub lacking: ArrayVec<Role, ROLES>,
    /// How strained the grammar is. Zero is a perfect fit.
    pub cost: u8,
    /// Whether the player said not to.
    pub negated: bool,
    /// Whether to forget this reading unless all that it names is present.
    pub tentative: bool,
    /// Whether this is an earlier clause, completed by the answer to a question.
    pub resumed: bool,
    /// Where the next clause starts in the text.
    pub end: u32,
    /// Whether the next clause leaves out its verb, and means this one.
    pub lends_verb: bool,
}

/// The verb of a reading.
#[derive(Clone, Copy, Debug, Default)]
pub struct Verb {
    /// Where it was typed. It is empty in a command with no verb, such as "north".
    pub span: Span,
    /// The word, until a cultural filter has had its say.
    pub lexeme: Option<LexemeId>,
    /// What it means with these phrases.
    pub sense: Sense,
}

/// The text of a line, and the noun phrases found in the current clause.
#[derive(Clone, Debug, Default)]
pub struct Utterance {
    /// The line. Every span points into it.
    pub text: String,
    /// Indexed by [`PhraseId`].
    pub phrases: Vec<Phrase>,
    /// The items of all phrases, and the places and owners that qualify them.
    pub nouns: Vec<Noun>,
    /// The words of all nouns.
    pub terms: Vec<Term>,
    /// Answers to "which one?".
    pub choices: Vec<Choice>,
}

/// A phrase in an [`Utterance`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PhraseId(pub u32);

/// All that fills one role: "the apple and all the keys but the gold one".
#[derive(Clone, Copy, Debug, Default)]
pub struct Phrase {
    /// Where it was typed.
    pub span: Span,
    /// Its items in [`Utterance::nouns`], each followed by its qualifiers. Free text has none.
    pub nouns: Span,
    /// Whether its role takes any words, so that its nouns are only a guess.
    pub is_text: bool,
}

/// One description of things.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noun {
    /// Where it was typed.
    pub span: Span,
    /// Its words in [`Utterance::terms`].
    pub terms: Span,
    /// How many things it asks for.
    pub quantity: Quantity,
    /// The pronoun that stands in for its words.
    pub pronoun: Option<Pronoun>,
    /// Set if this is no item of its own, but the place or owner of the noun before it.
    pub qualifies: Option<Link>,
    /// Whether its things are taken out of the phrase instead of added to it.
    pub excepted: bool,
}

/// How many things a noun asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quantity {
    /// A particular one, or all that fit if a word is plural.
    #[default]
    The,
    /// Any this many.
    Count(u32),
    /// All that fit and make sense.
    All,
    /// The one at this position, counted from zero.
    Nth(u32),
    /// The last one.
    Last,
    /// One that was not just spoken of.
    Other,
}

/// How a qualifier narrows a noun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    /// It is in or on the qualifier.
    Place,
    /// It has been pushed up to the qualifier.
    Near,
    /// It belongs to the qualifier.
    Owner,
}

/// A word that points instead of describing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pronoun {
    /// Whoever gives the command.
    Speaker,
    /// Whoever the command was first addressed to.
    Addressee,
    /// All the characters who can be addressed.
    Everyone,
    /// Something spoken of before, as the objectifier sees it: by grammatical agreement.
    Agreeing(Features),
    /// The same, as the core sees it.
    Recent {
        /// Bit `n` is set if the `n`th most recent thing agrees with the word.
        admits: u16,
        /// Whether it can mean the most recent group.
        group: bool,
        /// The flags of a character that it can mean even unmentioned, or zero.
        sex: u64,
    },
}

/// One word of a description.
#[derive(Clone, Debug, Default)]
pub struct Term {
    /// Where it was typed.
    pub span: Span,
    /// The words that it can be a form of. The cultural filters use these up.
    pub lexemes: SmallVec<[LexemeId; 8]>,
    /// What it can mean. With none, it can still match a name that was given in play.
    pub concepts: SmallVec<[Concept; 8]>,
    /// Bit `n` is set if the `n`th of those is shown by another word, so that this one fits it less.
    pub borrowed: u16,
    /// Bit `n` is set if it has the `n`th of those only as an adjective.
    pub adjectival: u16,
    /// Whether it is a plural form and no singular one.
    pub plural: bool,
    /// Whether it may be mere padding, as "one" and "back" often are.
    pub optional: bool,
    /// Whether it looks like the start of another command, and must match a printed word.
    pub doubtful: bool,
}

impl Term {
    /// Adds a meaning. `is_printed` tells whether the observer is shown that meaning by this word.
    #[inline]
    pub fn mean(&mut self, concept: Concept, is_printed: bool, is_noun: bool) {
        let known = self.concepts.iter().position(|&known| known == concept);
        let bit = 1u16.unbounded_shl(known.unwrap_or(self.concepts.len()) as u32);
        if known.is_none() {
            self.concepts.push(concept);
            self.borrowed |= bit;
            self.adjectival |= bit;
        }
        self.borrowed &= !(bit * u16::from(is_printed));
        self.adjectival &= !(bit * u16::from(is_noun));
    }
}

/// An answer to "which one?".
#[derive(Clone, Debug)]
pub struct Choice {
    /// The role that was in doubt.
    pub role: Role,
    /// Which item of that role's phrase.
    pub item: u32,
    /// What was offered.
    pub options: Vec<ThingId>,
    /// What the player said.
    pub answer: PhraseId,
}

impl Readings {
    /// Forgets the clause and keeps the line.
    pub fn clear(&mut self) {
        self.list.clear();
        (self.otherwise, self.unread) = (None, None);
        self.said.phrases.clear();
        self.said.nouns.clear();
        self.said.terms.clear();
        self.said.choices.clear();
    }
}

impl Utterance {
    /// One with no words.
    #[inline]
    pub fn silence() -> &'static Self {
        static SILENCE: Utterance = Utterance {
            text: String::new(),
            phrases: Vec::new(),
            nouns: Vec::new(),
            terms: Vec::new(),
            choices: Vec::new(),
        };
        &SILENCE
    }

    /// A phrase by its id.
    pub fn phrase(&self, id: PhraseId) -> Phrase {
        self.phrases[id.0 as usize]
    }

    /// Adds a phrase.
    pub fn push(&mut self, phrase: Phrase) -> PhraseId {
        self.phrases.push(phrase);
        PhraseId(self.phrases.len() as u32 - 1)
    }

    /// The items of a phrase. Each is a noun followed by its qualifiers.
    pub fn items(&self, id: PhraseId) -> impl Iterator<Item = &[Noun]> + Clone {
        self.nouns[self.phrase(id).nouns.range()].chunk_by(|_, next| next.qualifies.is_some())
    }

    /// The words of a noun.
    pub fn terms(&self, noun: &Noun) -> &[Term] {
        &self.terms[noun.terms.range()]
    }

    /// Whether a noun has a word that must match, and not only padding.
    #[inline]
    pub fn has_words(&self, noun: &Noun) -> bool {
        self.terms(noun).iter().any(|term| !term.optional)
    }

    /// What was typed at `span`.
    pub fn typed(&self, span: Span) -> &str {
        &self.text[span.range()]
    }
}
