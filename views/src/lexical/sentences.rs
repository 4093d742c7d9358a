//! Sentences and commands that have been worded before. Each is a function of its message or action
//! and of the wordings of its values, so one that comes again is copied, whichever things it is
//! about now.

use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use foldhash::fast::FixedState;
use rustc_hash::FxHashMap;
use wordglass_core::message::{Account, Arg, Figure, Mark, Percept, Phrases, Suggestion};
use wordglass_core::{Id, Span, ThingId};

use super::names::CACHE_BYTES;

/// A sentence that names more things than this is unlikely to come again.
const MENTIONS: usize = 8;

#[derive(Default)]
pub struct Sentences {
    /// For each digest, its text and its marks in `worded`.
    known: FxHashMap<Digest, (Span, Span)>,
    /// In these marks, a thing is a position in `things`, and positions count from the sentence.
    worded: Phrases,
    /// The things that the sentence at hand mentions.
    things: ArrayVec<ThingId, MENTIONS>,
}

/// Stands for all that decides some words. Nothing that a player typed goes into one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest(u64);

impl Digest {
    #[inline]
    fn and(self, low: u32, high: u32) -> Self {
        Self(FixedState::default().hash_one((self.0, low, high)))
    }

    /// Gives nothing for a name that is more than its wording.
    #[inline]
    fn and_name(self, figure: &Figure, context: u32) -> Option<Self> {
        let wording = &figure.wording;
        let shape = context << 20 | (wording.adjectives.len() as u32) << 16;
        let noun = self.and(wording.noun.0, shape | u32::from(wording.manner.0));
        let whole = wording.adjectives.iter().fold(noun, |digest, word| digest.and(word.0, 0));
        (figure.place.is_none() && figure.label.is_empty()).then_some(whole)
    }

    #[inline]
    pub fn of_command(suggestion: &Suggestion, account: &Account) -> Option<Self> {
        let mut digest = Self(1 << 32 | u64::from(suggestion.action.0));
        for (slot, figure) in (0..).zip(suggestion.figures) {
            if let Some(figure) = figure {
                digest = digest.and_name(&account.figures[figure as usize], slot)?;
            }
        }
        Some(digest)
    }
}

impl Sentences {
    /// Turns to a percept. Gives nothing if its words depend on more than a digest can hold.
    #[inline]
    pub fn turn_to(&mut self, percept: &Percept, account: &Account) -> Option<Digest> {
        self.things.clear();
        let mut digest = Digest(percept.message.0.into());
        for arg in &account.args[percept.args.range()] {
            match *arg {
                Arg::Number(number) => digest = digest.and(number as u32, u32::MAX),
                Arg::Concept(concept, word) => {
                    digest = digest.and(concept.0, !word.map_or(1, |word| word.0 + 2))
                }
                Arg::Things(mentions) if mentions.is_empty() => return None,
                Arg::Things(mentions) => {
                    let mentions = &account.mentions[mentions.range()];
                    for mention in mentions {
                        let figure = &account.figures[mention.figure as usize];
                        // Which values are the same thing decides what is reflexive.
                        let twin = self.position(figure.thing) as u32;
                        self.things.try_push(figure.thing).ok()?;
                        digest = digest.and_name(figure, (mentions.len() as u32) << 4 | twin)?;
                        if mention.count != 1 {
                            digest = digest.and(mention.count, 1 << 31);
                        }
                    }
                }
                Arg::Words(_) | Arg::Options(..) | Arg::Gap(..) => return None,
            }
        }
        Some(digest)
    }

    /// Appends the sentence at hand, if it is known.
    #[inline]
    pub fn recall(&self, digest: Digest, out: &mut Phrases) -> bool {
        let Some((text, marks)) = self.known.get(&digest) else { return false };
        let start = out.text.len() as u32;
        out.text.push_str(&self.worded.text[text.range()]);
        out.marks.extend(self.worded.marks[marks.range()].iter().map(|&(at, mut mark)| {
            if let Mark::Name(place) = &mut mark {
                *place = self.things[place.index()];
            }
            (start + at, mark)
        }));
        true
    }

    /// A command, if it is known.
    #[inline]
    pub fn command(&self, digest: Digest) -> Option<&str> {
        self.known.get(&digest).map(|known| &self.worded.text[known.0.range()])
    }

    /// Keeps a command, or the sentence at hand with its marks, which count from `start`.
    #[cold]
    pub fn learn(&mut self, digest: Digest, text: &str, marks: &[(u32, Mark)], start: usize) {
        if self.worded.text.len() + size_of_val(&self.worded.marks[..]) > CACHE_BYTES {
            self.known.clear();
            self.worded.clear();
        }
        let first = self.worded.marks.len();
        for &(at, mut mark) in marks {
            if let Mark::Name(thing) = &mut mark {
                *thing = ThingId::at(self.position(*thing));
            }
            self.worded.marks.push((at - start as u32, mark));
        }
        let text = Span::append(&mut self.worded.text, text);
        self.known.insert(digest, (text, Span::new(first, self.worded.marks.len())));
    }

    /// Where a thing was first mentioned, or else where it would come next.
    #[inline]
    fn position(&self, thing: ThingId) -> usize {
        self.things.iter().take_while(|&&other| other != thing).count()
    }
}
