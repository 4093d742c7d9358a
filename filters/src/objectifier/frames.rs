//! Patterns, taken apart into what a verb needs and in no particular order.

use arrayvec::ArrayVec;
use wordglass_core::language::{Class, Features, Language, Part, Pattern, VerbPlace};
use wordglass_core::limits::ROLES;
use wordglass_core::world::Takes;
use wordglass_core::{Id, LexemeId, Role, Sense, World};

use super::tokens::Token;
use super::vocabulary::{Vocabulary, WordId};

/// Sequences of words, any one of which will do. An empty one makes them optional.
pub type Words = Vec<Vec<WordId>>;

#[derive(Clone, Default)]
pub struct Frame {
    pub sense: Sense,
    pub slots: ArrayVec<Slot, ROLES>,
    /// Words that can stand before, between or after the phrases.
    pub fixed: ArrayVec<Words, 2>,
    /// Whether it exists only where a thing offers it.
    pub offered: bool,
    /// For each of its fixed words and markers that cannot be left out, the [bits](bit) of all ways
    /// to start it.
    pub needs: ArrayVec<u64, { 2 + ROLES }>,
    /// How many of those are fixed words. The others are needed only to fill every slot.
    pub fixed_needs: usize,
}

/// One of 64 bits, which other words share.
#[inline]
pub fn bit(word: WordId) -> u64 {
    1 << (word % 64)
}

#[derive(Clone)]
pub struct Slot {
    pub role: Role,
    pub takes: Takes,
    pub case: Features,
    /// The preposition or postposition that marks its phrase.
    pub markers: Words,
    /// Whether its phrase can stand unmarked.
    pub bare: bool,
}

pub struct Frames {
    by_verb: Vec<Vec<Frame>>,
    verbless: Vec<Frame>,
    /// The senses that exist only where a thing offers them, each with one of its verbs.
    pub offered: Vec<(Sense, LexemeId)>,
    /// The sense of "Bob, go north", with the roles of the addressee and of the order.
    pub vocative: Option<(Sense, Role, Role)>,
}

impl Frames {
    pub fn new(world: &World, language: &Language, vocabulary: &mut Vocabulary) -> Self {
        let vocative = language.grammar.syntax().vocative.as_ref().and_then(|sense| {
            let sense = world.senses.id(sense)?;
            let roles = &world.actions[*world.senses[sense].first()?].roles;
            let role =
                |is_order| roles.iter().find(|spec| (spec.takes == Takes::Order) == is_order);
            Some((sense, role(false)?.role, role(true)?.role))
        });
        let mut frames = Self {
            by_verb: vec![Vec::new(); language.lexicon.iter().count()],
            verbless: Vec::new(),
            offered: Vec::new(),
            vocative,
        };
        let (own, general): (Vec<_>, Vec<_>) =
            language.patterns.iter().partition(|pattern| pattern.of_world);
        for pattern in own.into_iter().chain(general) {
            let frame = Frame::new(world, language, pattern, vocabulary);
            match pattern.parts.iter().find(|part| matches!(part, Part::Verb(_))) {
                Some(Part::Verb(verbs)) => {
                    verbs.iter().for_each(|verb| frames.by_verb[verb.index()].push(frame.clone()))
                }
                _ => frames.verbless.push(frame),
            }
        }
        for (verb, own) in frames.by_verb.iter().enumerate() {
            frames.offered.extend(
                own.iter()
                    .filter(|frame| frame.offered)
                    .map(|frame| (frame.sense, LexemeId::at(verb))),
            );
        }
        frames
    }

    /// The frames of a verb, or those that have none.
    #[inline]
    pub fn of(&self, verb: Option<LexemeId>) -> &[Frame] {
        verb.map_or(&self.verbless, |verb| &self.by_verb[verb.index()])
    }
}

impl Frame {
    fn new(
        world: &World,
        language: &Language,
        pattern: &Pattern,
        vocabulary: &mut Vocabulary,
    ) -> Self {
        let postpositions = language.grammar.syntax().verb == VerbPlace::Last;
        let offered = world.senses[pattern.sense]
            .iter()
            .all(|&action| world.actions[action].offerer.is_some());
        let mut frame = Self { sense: pattern.sense, offered, ..Self::default() };
        let between = pattern.parts.split(|part| matches!(part, Part::Slot(..)));
        let mut gaps: Vec<Words> =
            between.map(|parts| spellings(language, parts, vocabulary)).collect();
        frame.add_fixed(gaps.remove(if postpositions { 0 } else { gaps.len() - 1 }));
        let slots = pattern.parts.iter().filter_map(|part| match *part {
            Part::Slot(role, takes, case) => Some((role, takes, case)),
            _ => None,
        });
        for ((role, takes, case), mut markers) in slots.zip(gaps) {
            let is_particle = |words: &Vec<WordId>| {
                words.len() < 2
                    && words
                        .iter()
                        .all(|&word| vocabulary[word].classes >> Class::Particle as u64 & 1 == 1)
            };
            if frame.slots.is_empty() && !postpositions && markers.iter().all(is_particle) {
                frame.add_fixed(std::mem::replace(&mut markers, vec![Vec::new()]));
            }
            let bare = markers.iter().any(Vec::is_empty);
            markers.retain(|words| !words.is_empty());
            // Only what marks a later phrase is known to be no part of a name.
            if (!frame.slots.is_empty() || postpositions) && !offered {
                markers
                    .iter()
                    .filter(|words| words.len() == 1)
                    .for_each(|words| vocabulary.mark(words[0], Token::MARKER));
            }
            frame.slots.push(Slot {
                role,
                takes,
                case: case.or_default(language.features.cases, Features::OBJECT),
                markers,
                bare,
            });
        }
        let starts =
            |words: &Words| words.iter().try_fold(0, |all, words| Some(all | bit(*words.first()?)));
        frame.needs.extend(frame.fixed.iter().filter_map(starts));
        frame.fixed_needs = frame.needs.len();
        frame.needs.extend(
            frame.slots.iter().filter(|slot| !slot.bare).filter_map(|slot| starts(&slot.markers)),
        );
        frame
    }

    fn add_fixed(&mut self, words: Words) {
        self.fixed.extend(words.iter().any(|words| !words.is_empty()).then_some(words));
    }

    /// Whether it is a direction and nothing else.
    pub fn is_bare_direction(&self) -> bool {
        matches!(&self.slots[..], [only] if only.takes == Takes::Direction && only.markers.is_empty())
            && self.fixed.is_empty()
    }

    /// The single words among its fixed ones.
    pub fn particles(&self) -> impl Iterator<Item = WordId> {
        self.fixed.iter().flatten().filter(|words| words.len() == 1).map(|words| words[0])
    }
}

/// Every way to type the fixed words among `parts`, longest first.
fn spellings(language: &Language, parts: &[Part], vocabulary: &mut Vocabulary) -> Words {
    let mut texts = vec![String::new()];
    for part in parts {
        if let Part::Word(alternatives) = part {
            let longer = texts
                .iter()
                .flat_map(|text| alternatives.iter().map(move |word| format!("{text} {word}")));
            texts = longer.collect();
        }
    }
    let mut words: Words =
        texts.iter().map(|text| vocabulary.sequence(&language.grammar, text)).collect();
    words.sort_by(|a, b| (b.len(), a).cmp(&(a.len(), b)));
    words.dedup();
    words
}
