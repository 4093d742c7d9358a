//! The random choices that lay out a game.

use arrayvec::ArrayVec;
use wordglass_core::language;

use super::options::Split;

/// Keeps the splits' streams apart from those that the state draws from in play.
const FIRST_STREAM: u64 = 16;

/// Items to draw from. No list in the catalogue is longer.
pub type Deck<T> = ArrayVec<T, 64>;

pub struct Dice(language::Dice);

impl Dice {
    /// Each split has a stream of its own, so that a seed does not give one house in all three.
    pub fn new(seed: u64, split: Split) -> Self {
        Self(language::Dice::of_stream(seed, FIRST_STREAM + split as u64))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, unless there are none.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let index = self.below(items.clone().count());
        items.nth(index)
    }

    /// Up to `count` of `items`, in random order.
    pub fn draw<T>(&mut self, count: usize, items: impl IntoIterator<Item = T>) -> Deck<T> {
        let mut deck: Deck<T> = items.into_iter().collect();
        for index in 0..count.min(deck.len()) {
            let other = index + self.below(deck.len() - index);
            deck.swap(index, other);
        }
        deck.truncate(count);
        deck
    }
}
