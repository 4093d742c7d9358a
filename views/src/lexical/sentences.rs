//! Sentences that have been worded before. A sentence is a function of its message and of the
//! wordings of its values, so one that comes again is copied, whichever things it is about now.

use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use wordglass_core::message::{Account, Arg, Mark, Percept, Phrases};
use wordglass_core::{Id, Span, ThingId};

use super::names::CACHE_BYTES;

/// A sentence that names more things than this is unlikely to come again.
const MENTIONS: usize = 8;

#[derive(Default)]
pub struct Sentences {
    table: HashTable<Sentence>,
    keys: Vec<u32>,
    /// In these marks, a thing is a position in `things`, and positions count from the sentence.
    worded: Phrases,
    /// The key of the sentence at hand, and the things that it mentions.
    key: Vec<u32>,
    things: ArrayVec<ThingId, MENTIONS>,
}

struct Sentence {
    hash: u64,
    key: Span,
    text: Span,
    marks: Span,
}

impl Sentences {
    /// Turns to a percept. Gives nothing if its words depend on more than a key can hold.
    #[inline]
    pub fn turn_to(&mut self, percept: &Percept, account: &Account) -> Option<u64> {
        self.key.clear();
        self.things.clear();
        self.key.push(percept.message.0);
        for arg in &account.args[percept.args.range()] {
            match *arg {
                Arg::Number(number) => self.key.push(number as u32),
                Arg::Concept(concept, word) => {
                    self.key.extend([concept.0, word.unwrap_or_default().0])
                }
                Arg::Things(mentions) => {
                    for mention in &account.mentions[mentions.range()] {
                        let figure = &account.figures[mention.figure as usize];
                        self.things
                            .try_push(figure.thing)
                            .ok()
                            .filter(|()| figure.place.is_none() && figure.label.is_empty())?;
                        // Which values are the same thing decides what is reflexive.
                        let (wording, twin) = (&figure.wording, self.position(figure.thing) as u32);
                        let shape = twin << 20 | (wording.adjectives.len() as u32) << 16;
                        self.key.extend([
                            wording.noun.0,
                            mention.count,
                            shape | u32::from(wording.manner.0),
                        ]);
                        self.key.extend(wording.adjectives.iter().map(|word| word.0));
                    }
                    self.key.push(u32::MAX);
                }
                Arg::Words(_) | Arg::Options(..) | Arg::Gap(..) => return None,
            }
        }
        Some(FxBuildHasher.hash_one(&self.key))
    }

    /// Appends the sentence at hand, if it is known.
    #[inline]
    pub fn recall(&self, hash: u64, out: &mut Phrases) -> bool {
        let found = self.table.find(hash, |own| self.keys[own.key.range()] == self.key);
        let Some(Sentence { text, marks, .. }) = found else { return false };
        let start = out.text.len() as u32;
        out.text.push_str(&self.worded.text[text.range()]);
        out.marks.extend(self.worded.marks[marks.range()].iter().map(|&(at, mark)| match mark {
            Mark::Name(place) => (start + at, Mark::Name(self.things[place.index()])),
            _ => (start + at, mark),
        }));
        true
    }

    /// Keeps the sentence at hand, which is what `out` has from these lengths of text and marks on.
    #[cold]
    pub fn learn(&mut self, hash: u64, out: &Phrases, start: usize, first_mark: usize) {
        if self.worded.text.len() + 4 * self.keys.len() > CACHE_BYTES {
            self.table.clear();
            self.keys.clear();
            self.worded.clear();
        }
        let (keys, marks) = (self.keys.len(), self.worded.marks.len());
        self.keys.extend(&self.key);
        for &(at, mark) in &out.marks[first_mark..] {
            let mark = if let Mark::Name(thing) = mark {
                Mark::Name(ThingId::at(self.position(thing)))
            } else {
                mark
            };
            self.worded.marks.push((at - start as u32, mark));
        }
        let (key, marks) =
            (Span::new(keys, self.keys.len()), Span::new(marks, self.worded.marks.len()));
        let text = Span::append(&mut self.worded.text, &out.text[start..]);
        self.table.insert_unique(hash, Sentence { hash, key, text, marks }, |own| own.hash);
    }

    #[inline]
    fn position(&self, thing: ThingId) -> usize {
        self.things.iter().position(|&other| other == thing).unwrap_or(0)
    }
}
