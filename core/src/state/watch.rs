//! Tells whether what was worked out from the state still holds.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::State;

/// A state's identity, its count of changes, and whether anything restless has been read.
///
/// The turn counter, the conversations and the filters' memory change with nearly every line, and
/// few descriptions depend on them. So they do not count as changes, and reading them is noted.
#[derive(Debug)]
pub(super) struct Watch {
    identity: u64,
    changes: u64,
    restless: AtomicBool,
}

/// Equal for two states only if they differ in nothing but what is restless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64, u64);

impl Default for Watch {
    fn default() -> Self {
        static IDENTITIES: AtomicU64 = AtomicU64::new(0);
        Self {
            identity: IDENTITIES.fetch_add(1, Relaxed),
            changes: 0,
            restless: AtomicBool::new(false),
        }
    }
}

impl Watch {
    #[inline]
    pub fn note_change(&mut self) {
        self.changes += 1;
    }

    #[inline]
    pub fn note_restless_read(&self) {
        self.restless.store(true, Relaxed);
    }
}

impl State {
    /// The state as it is now. It also starts a fresh watch for restless reads.
    pub(crate) fn revision(&mut self) -> Revision {
        *self.watch.restless.get_mut() = false;
        Revision(self.watch.identity, self.watch.changes)
    }

    /// Whether anything restless has been read since [`revision`](Self::revision).
    pub(crate) fn was_restless(&self) -> bool {
        self.watch.restless.load(Relaxed)
    }
}
