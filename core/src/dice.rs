//! Seeded random numbers.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Random numbers that are the same on every platform.
pub struct Dice(Pcg32);

impl Dice {
    /// The dice of a seed and a word, in any letter case.
    pub fn new(seed: u64, word: &str) -> Self {
        let mut bytes = smallvec::SmallVec::<[u8; 48]>::from_slice(&seed.to_le_bytes());
        if word.is_ascii() {
            bytes.extend(word.bytes().map(|byte| byte.to_ascii_lowercase()));
        } else {
            bytes.extend(word.chars().flat_map(char::to_lowercase).collect::<String>().bytes());
        }
        Self(Pcg32::seed_from_u64(crc32fast::hash(&bytes).into()))
    }

    /// The dice of one of a seed's independent streams.
    pub fn of_stream(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// The same, some draws later.
    pub(crate) fn after(mut self, draws: u64) -> Self {
        self.0.advance(draws);
        self
    }

    /// The next number below `bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }
}
