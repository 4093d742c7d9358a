//! Every word that the objectifier knows, by its folded spelling.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;
use wordglass_core::language::{Class, Features, Grammar, Language, WordClass};
use wordglass_core::source::{Fault, Faults};
use wordglass_core::{Concept, LexemeId, Span, World};

use super::frames::Frames;
use super::tokens::{self, Token};

/// An index into the vocabulary. Zero is any unknown word.
pub type WordId = u32;

/// All that one spelling can be.
#[derive(Default)]
pub struct Word {
    /// Folded. That of a folded phrase starts with a space, so that it cannot be typed as one word.
    spelling: Box<str>,
    /// A bit for each [`Class`], and those of [`Token`].
    pub classes: u64,
    pub number: Option<u32>,
    pub ordinal: Option<u32>,
    /// As a pronoun, what it agrees with.
    pub anaphor: Features,
    /// As a possessive, what its owner agrees with.
    pub possessive: Features,
    /// As an article, the cases that it can have.
    pub cases: Features,
    pub lexemes: SmallVec<[LexemeId; 4]>,
    pub singular: bool,
    pub plural: bool,
    pub verbs: Vec<VerbForm>,
    /// As a clitic before a verb and after one, the words that it can stand for.
    pub proclitic: Vec<Vec<WordId>>,
    pub enclitic: Vec<Vec<WordId>>,
    /// The phrases that start with it, longest first.
    pub rewrites: Vec<Rewrite>,
}

/// The words of a phrase after its first, and the replacement for them all.
pub type Rewrite = (Vec<WordId>, Vec<WordId>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct VerbForm {
    pub lexeme: LexemeId,
    /// Whether the form says not to.
    pub negative: bool,
    /// The particle that is written onto it, or zero.
    pub particle: WordId,
}

pub struct Vocabulary {
    ids: FxHashMap<Box<str>, WordId>,
    words: Vec<Word>,
    /// The enclitics that are written onto a verb, folded, longest first.
    pub endings: Vec<(String, WordId)>,
    pub has_clitics: bool,
    /// Where no spaces are written: a hash of each way in which a word starts.
    starts: Option<FxHashSet<u64>>,
}

impl std::ops::Index<WordId> for Vocabulary {
    type Output = Word;

    #[inline]
    fn index(&self, id: WordId) -> &Word {
        &self.words[id as usize]
    }
}

impl Vocabulary {
    /// Learns the function words and the rewrites.
    pub fn new(language: &Language, faults: &mut Faults) -> Self {
        let mut this = Self {
            ids: FxHashMap::default(),
            words: vec![Word::default()],
            endings: Vec::new(),
            has_clitics: false,
            starts: (!language.grammar.syntax().spaces).then(FxHashSet::default),
        };
        let grammar = &language.grammar;
        for (usual, local) in &grammar.spellings {
            let word = this.intern(&grammar.fold(local));
            this.note_starts(&grammar.fold(usual));
            this.ids.insert(grammar.fold(usual).into(), word);
        }
        for (&class, phrases) in &grammar.words {
            phrases
                .iter()
                .for_each(|phrase| this.phrase(grammar, phrase).classes |= 1 << class as u64);
        }
        for (value, spellings) in (0..).zip(&grammar.numbers) {
            spellings.split('|').for_each(|word| this.phrase(grammar, word).number = Some(value));
        }
        for (index, spellings) in (0..).zip(&grammar.ordinals) {
            spellings.split('|').for_each(|word| this.phrase(grammar, word).ordinal = Some(index));
        }
        type Field = fn(&mut Word) -> &mut Features;
        let fields: [(_, Field); 3] = [
            (&grammar.anaphors, |word| &mut word.anaphor),
            (&grammar.possessives, |word| &mut word.possessive),
            (&grammar.case_marks, |word| &mut word.cases),
        ];
        for (table, field) in fields {
            for (word, features) in table {
                *field(this.phrase(grammar, word)) = faults
                    .keep(language.features.parse(features, features.span))
                    .unwrap_or_default();
            }
        }
        let contractions =
            grammar.contractions.iter().filter(|pair| pair.1.chars().all(char::is_alphabetic));
        for (apart, merged) in contractions {
            let (from, to) = (this.spell(grammar, merged), this.spell(grammar, apart));
            this.add_rewrite(&from, to);
        }
        for (from, to) in &language.rewrites {
            let words = this.spell(grammar, from);
            if words.is_empty() {
                faults.push(Fault::new(from.span, "there is nothing here to rewrite"));
            }
            let replacement = this.sequence(grammar, to);
            this.add_rewrite(&words, replacement);
        }
        this.add_clitics(grammar);
        this
    }

    fn add_clitics(&mut self, grammar: &Grammar) {
        for (table, class) in
            [(&grammar.proclitics, Token::PROCLITIC), (&grammar.enclitics, Token::ENCLITIC)]
        {
            for (clitic, meanings) in table {
                let meanings = meanings.iter().map(|words| self.sequence(grammar, words)).collect();
                let word = self.phrase(grammar, clitic);
                word.classes |= class;
                *if class == Token::PROCLITIC { &mut word.proclitic } else { &mut word.enclitic } =
                    meanings;
            }
        }
        self.has_clitics = !(grammar.proclitics.is_empty() && grammar.enclitics.is_empty());
        let fused = grammar.enclitics.keys().filter(|_| grammar.syntax().fused_enclitics);
        let folded = fused.map(|clitic| grammar.fold(clitic)).filter(|clitic| !clitic.is_empty());
        self.endings = folded.map(|clitic| (clitic.clone(), self.find(&clitic))).collect();
        self.endings.sort_by_key(|ending| std::cmp::Reverse(ending.0.len()));
    }

    /// Learns every typed form of every noun, adjective and verb.
    pub fn add_lexicon(
        &mut self,
        world: &World,
        language: &Language,
        frames: &Frames,
        faults: &mut Faults,
    ) {
        let grammar = &language.grammar;
        let typed = [WordClass::Noun, WordClass::Adjective, WordClass::Verb].map(|class| {
            let forms = grammar.typed.get(&class).into_iter().flatten();
            forms
                .filter_map(|form| faults.keep(language.features.parse(form, form.span)))
                .collect::<Vec<_>>()
        });
        let names =
            world.directions.iter().map(|&way| &world.kinds[world.start.thing(way).kind].name);
        let directions: Vec<Concept> =
            names.flat_map(|name| name.synonyms.iter().chain([&name.noun])).copied().collect();
        for (id, lexeme) in language.lexicon.iter() {
            let is_verb = lexeme.class == WordClass::Verb;
            if if is_verb {
                frames.of(Some(id)).is_empty()
            } else {
                lexeme.meanings.is_empty() && language.units.iter().all(|unit| unit.word != id)
            } {
                continue;
            }
            let inflected = typed[lexeme.class as usize]
                .iter()
                .map(|&form| (form, language.inflection.inflect(grammar, lexeme, form)));
            for (features, form) in
                std::iter::once((Features::default(), lexeme.lemma.clone())).chain(inflected)
            {
                if is_verb {
                    self.add_verb(grammar, frames, id, features, &form);
                    continue;
                }
                let words = self.sequence(grammar, &form);
                let is_direction =
                    lexeme.meanings.iter().any(|meaning| directions.contains(meaning));
                // Only the word that changes in "cups of tea" is a plural.
                let unchanged = if features.has(Features::PLURAL) && words.len() > 1 {
                    self.sequence(grammar, &lexeme.lemma)
                } else {
                    Vec::new()
                };
                for &word in &words {
                    let plural = features.has(Features::PLURAL)
                        && lexeme.class == WordClass::Noun
                        && !unchanged.contains(&word);
                    let word = &mut self.words[word as usize];
                    word.lexemes.extend((!word.lexemes.contains(&id)).then_some(id));
                    *if plural { &mut word.plural } else { &mut word.singular } = true;
                    word.classes |=
                        if is_direction && words.len() == 1 { Token::DIRECTION } else { 0 };
                }
            }
        }
    }

    fn add_verb(
        &mut self,
        grammar: &Grammar,
        frames: &Frames,
        lexeme: LexemeId,
        features: Features,
        form: &str,
    ) {
        let mut particles = vec![0];
        if grammar.syntax().fused_particles {
            particles.extend(frames.of(Some(lexeme)).iter().flat_map(|frame| frame.particles()));
            particles.sort_unstable();
            particles.dedup();
        }
        for particle in particles {
            let spelling = format!("{}{form}", self[particle].spelling);
            let word = self.phrase(grammar, &spelling);
            let verb = VerbForm { lexeme, negative: features.has(Features::NEGATIVE), particle };
            word.verbs.extend((!word.verbs.contains(&verb)).then_some(verb));
            // A verb that only things offer must not shape the line, or it would give a hidden thing away.
            let general = frames.of(Some(lexeme)).iter().any(|frame| !frame.offered);
            word.classes |= if general { Token::VERB } else { Token::OFFERED }
                | if features.has(Features::LINKING) { Token::LINKING } else { 0 };
        }
    }

    #[inline]
    pub fn find(&self, folded: &str) -> WordId {
        self.ids.get(folded).copied().unwrap_or(0)
    }

    /// Whether any word may start like this.
    #[inline]
    pub fn may_start(&self, folded: &str) -> bool {
        folded.is_empty()
            || self.starts.as_ref().is_some_and(|all| all.contains(&FxBuildHasher.hash_one(folded)))
    }

    pub fn mark(&mut self, word: WordId, classes: u64) {
        self.words[word as usize].classes |= classes;
    }

    /// The words that typing `text` would give, after rewrites.
    pub fn sequence(&mut self, grammar: &Grammar, text: &str) -> Vec<WordId> {
        let spelt = self.spell(grammar, text);
        if spelt.iter().all(|&word| self[word].rewrites.is_empty()) {
            return spelt;
        }
        let folded = grammar.fold(text);
        tokens::all(self, grammar, &folded, Span::new(0, folded.len()))
            .iter()
            .map(|token| token.word)
            .collect()
    }

    /// The words of `text`, each of which is learnt if it is new.
    fn spell(&mut self, grammar: &Grammar, text: &str) -> Vec<WordId> {
        let folded = grammar.fold(text);
        if !grammar.syntax().spaces || grammar.syntax().clitics.contains(&folded) {
            return folded.split_whitespace().map(|word| self.intern(word)).collect();
        }
        let (mut words, mut at) = (Vec::new(), 0);
        while let Some(span) = super::boundaries::next_spaced(grammar, &folded, at) {
            words.push(self.intern(&folded[span.range()]));
            at = span.end as usize;
        }
        words
    }

    /// The one word that stands for a phrase. A phrase of several words is folded into a new one.
    fn phrase(&mut self, grammar: &Grammar, text: &str) -> &mut Word {
        let id = match self.spell(grammar, text).as_slice() {
            &[only] => only,
            several => {
                let whole = self.intern(&format!(" {}", grammar.fold(text)));
                self.add_rewrite(several, vec![whole]);
                whole
            }
        };
        &mut self.words[id as usize]
    }

    fn intern(&mut self, folded: &str) -> WordId {
        if let Some(&id) = self.ids.get(folded) {
            return id;
        }
        self.note_starts(folded);
        self.ids.insert(folded.into(), self.words.len() as WordId);
        self.words.push(Word { spelling: folded.into(), ..Word::default() });
        self.words.len() as WordId - 1
    }

    fn note_starts(&mut self, folded: &str) {
        if let Some(starts) = &mut self.starts {
            // Once a start is known, so are all the shorter ones.
            let mut ends = folded.char_indices().rev().map(|(at, letter)| at + letter.len_utf8());
            ends.all(|end| starts.insert(FxBuildHasher.hash_one(&folded[..end])));
        }
    }

    fn add_rewrite(&mut self, from: &[WordId], to: Vec<WordId>) {
        let Some((&first, rest)) = from.split_first() else { return };
        let rewrites = &mut self.words[first as usize].rewrites;
        rewrites.retain(|known| known.0 != rest);
        rewrites.insert(
            rewrites.partition_point(|known| known.0.len() >= rest.len()),
            (rest.to_vec(), to),
        );
    }

    /// Content words, articles and markers. A typo is never taken for "all" or for padding.
    pub fn correctable(&self) -> Vec<(String, Vec<LexemeId>)> {
        let structural = Token::VERB
            | Token::OFFERED
            | Token::MARKER
            | 1 << Class::Article as u64
            | 1 << Class::And as u64
            | 1 << Class::Then as u64;
        let words = self
            .words
            .iter()
            .filter(|word| word.classes & structural != 0 || !word.lexemes.is_empty());
        let single = words.filter(|word| !word.spelling.contains(' '));
        single
            .map(|word| {
                let verbs = word.verbs.iter().map(|verb| verb.lexeme);
                (word.spelling.to_string(), word.lexemes.iter().copied().chain(verbs).collect())
            })
            .collect()
    }
}
