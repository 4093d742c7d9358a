//! Tells whether what was worked out from the state still holds.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use foldhash::quality::FixedState;

use super::{State, Value};

/// A state's fingerprint, and whether anything restless has been read.
///
/// The conversations, the filters' memory and [restless](crate::world::PropertySpec::restless)
/// properties change with nearly every line, and few descriptions depend on them. So they leave the
/// fingerprint alone, and reading them is noted.
#[derive(Debug, Default)]
pub(super) struct Watch {
    /// A sum over all changes, so that one which is reversed leaves no trace.
    pub fingerprint: u64,
    restless: AtomicBool,
}

impl Watch {
    /// Notes that the value in some place has changed.
    #[inline]
    pub fn note_change(&mut self, place: impl Hash, old: Value, new: Value) {
        let step = (i64::from(new) - i64::from(old)) as u64;
        let weight = FixedState::default().hash_one(place) | 1;
        self.fingerprint = self.fingerprint.wrapping_add(weight.wrapping_mul(step));
    }

    #[inline]
    pub fn note_restless_read(&self) {
        self.restless.store(true, Relaxed);
    }
}

impl State {
    /// A number that two states of one world share only if they differ in nothing but what is
    /// restless. It also starts a fresh watch for restless reads.
    pub(crate) fn fingerprint(&mut self) -> u64 {
        *self.watch.restless.get_mut() = false;
        FixedState::default().hash_one((self.watch.fingerprint, self.seed))
    }

    /// Whether anything restless has been read since [`fingerprint`](Self::fingerprint).
    pub(crate) fn was_restless(&self) -> bool {
        self.watch.restless.load(Relaxed)
    }
}
