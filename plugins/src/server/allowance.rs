//! Limits on how often something may be done.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use tokio::time::Instant;

/// One unit for `each` span of time, of which up to `burst` can be saved up.
#[derive(Clone, Copy)]
pub struct Rate {
    pub each: Duration,
    pub burst: u32,
}

/// What one party has used of a rate. It can run into debt, since some costs are known only later.
pub struct Allowance {
    rate: Rate,
    /// When all that was spent will have been earned.
    settled: Instant,
}

impl Allowance {
    pub fn new(rate: Rate) -> Self {
        Self { rate, settled: Instant::now() }
    }

    pub fn spend(&mut self, units: u32) {
        self.settled = self.settled.max(Instant::now()) + self.rate.each * units;
    }

    /// How long it is until a unit can be spent, unless one can be now.
    pub fn wait(&self) -> Option<Duration> {
        let owed = self.settled.saturating_duration_since(Instant::now());
        owed.checked_sub(self.rate.each * (self.rate.burst - 1)).filter(|wait| !wait.is_zero())
    }
}

/// An allowance for each of many parties. Those who owe nothing take no room.
pub struct Quota<K> {
    rate: Rate,
    parties: HashMap<K, Allowance>,
}

impl<K: Hash + Eq> Quota<K> {
    pub fn new(rate: Rate) -> Self {
        Self { rate, parties: HashMap::new() }
    }

    pub fn wait(&self, party: &K) -> Option<Duration> {
        self.parties.get(party)?.wait()
    }

    pub fn spend(&mut self, party: K) {
        if self.parties.len() == self.parties.capacity() {
            let now = Instant::now();
            self.parties.retain(|_, allowance| allowance.settled > now);
            self.parties.reserve(self.parties.len());
        }
        self.parties.entry(party).or_insert_with(|| Allowance::new(self.rate)).spend(1);
    }

    pub fn refund(&mut self, party: &K) {
        self.parties.get_mut(party).into_iter().for_each(|own| own.settled -= self.rate.each);
    }
}
