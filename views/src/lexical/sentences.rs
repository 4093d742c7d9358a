//! Sentences and commands that have been worded before. Each is a function of its message or action
//! and of the wordings of its values, so one that comes again is copied, whichever things it is
//! about now.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use rustc_hash::FxHashMap;
use wordglass_core::message::{Account, Arg, Figure, Mark, Percept, Phrases, Suggestion};
use wordglass_core::{Id, ThingId};

use super::names::CACHE_BYTES;

/// A sentence that names more things than this is unlikely to come again.
const MENTIONS: usize = 8;

#[derive(Default)]
pub struct Sentences {
    known: FxHashMap<Digest, Worded>,
    /// About how much memory those take.
    bytes: usize,
    /// The things that the sentence at hand mentions.
    things: [ThingId; MENTIONS],
}

struct Worded {
    text: Box<str>,
    /// Here a thing is a position in [`Sentences::things`], and positions count from the sentence.
    marks: Box<[(u32, Mark)]>,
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
        let noun = self.and(wording.noun.0, (context + 1) << 16 | u32::from(wording.manner.0));
        match wording.adjectives.len() {
            _ if figure.place.is_some() || !figure.label.is_empty() => None,
            0 => Some(noun),
            _ => Some(wording.adjectives.iter().fold(noun, |digest, word| digest.and(word.0, 0))),
        }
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
    /// Turns to a percept, of whose values the message uses those in the set `used`. Gives nothing
    /// if its words depend on more than a digest can hold.
    #[inline]
    pub fn turn_to(
        &mut self,
        percept: &Percept,
        mut used: u32,
        account: &Account,
    ) -> Option<Digest> {
        let (mut digest, mut count) = (Digest(percept.message.0.into()), 0);
        let args = account.args.get(percept.args.range())?;
        while used != 0 {
            let arg = args.get(used.trailing_zeros() as usize)?;
            used &= used - 1;
            digest = match *arg {
                Arg::Things(span) => {
                    let (mut at, length) =
                        (span.start as usize, span.end.checked_sub(span.start + 1)?);
                    loop {
                        let mention = account.mentions.get(at)?;
                        let figure = account.figures.get(mention.figure as usize)?;
                        *self.things.get_mut(count)? = figure.thing;
                        // Which values are the same thing decides what is reflexive.
                        let twin = if count == 0 { 0 } else { self.position(figure.thing) as u32 };
                        digest = digest.and_name(figure, length << 4 | twin)?;
                        if mention.count != 1 {
                            digest = digest.and(mention.count, 1 << 31);
                        }
                        (at, count) = (at + 1, count + 1);
                        if at >= span.end as usize {
                            break digest;
                        }
                    }
                }
                Arg::Number(number) => digest.and(number as u32, u32::MAX),
                Arg::Concept(concept, word) => {
                    digest.and(concept.0, !word.map_or(1, |it| it.0 + 2))
                }
                Arg::Words(_) | Arg::Options(..) | Arg::Gap(..) => return None,
            };
        }
        Some(digest)
    }

    /// Appends the sentence at hand, if it is known.
    #[inline]
    pub fn recall(&self, digest: Digest, out: &mut Phrases) -> bool {
        let Some(Worded { text, marks }) = self.known.get(&digest) else { return false };
        let start = out.text.len() as u32;
        out.text.push_str(text);
        if !marks.is_empty() {
            let first = out.marks.len();
            out.marks.extend_from_slice(marks);
            for (at, mark) in &mut out.marks[first..] {
                *at += start;
                if let Mark::Name(place) = mark {
                    *place = self.things[place.index() % MENTIONS];
                }
            }
        }
        true
    }

    /// A command, if it is known.
    #[inline]
    pub fn command(&self, digest: Digest) -> Option<&str> {
        self.known.get(&digest).map(|known| &*known.text)
    }

    /// Keeps a command, or the sentence at hand with its marks, which count from `start`.
    #[cold]
    pub fn learn(&mut self, digest: Digest, text: &str, marks: &[(u32, Mark)], start: usize) {
        if self.bytes > CACHE_BYTES {
            (self.known, self.bytes) = Default::default();
        }
        self.bytes += size_of::<(Digest, Worded)>() + text.len() + size_of_val(marks);
        let relative = |&(at, mark): &(u32, Mark)| match mark {
            Mark::Name(thing) => (at - start as u32, Mark::Name(ThingId::at(self.position(thing)))),
            _ => (at - start as u32, mark),
        };
        let worded = Worded { text: text.into(), marks: marks.iter().map(relative).collect() };
        self.known.insert(digest, worded);
    }

    /// Where a thing was first mentioned.
    #[inline]
    fn position(&self, thing: ThingId) -> usize {
        self.things.iter().take_while(|&&other| other != thing).count()
    }
}
