//! The limits on logging in.

use std::net::IpAddr;
use std::time::Duration;

use super::accounts::AccountId;
use crate::server::allowance::Quota;
use crate::server::gate::Address;
use crate::server::limits::{ENTRIES, FAILURES, FAILURES_PER_PAIR};

/// One address is stopped long before it could lock a name's owner out from another.
pub struct Doorman {
    pairs: Quota<(String, Address)>,
    names: Quota<String>,
    addresses: Quota<IpAddr>,
    entries: Quota<AccountId>,
}

impl Doorman {
    pub fn new() -> Self {
        Self {
            pairs: Quota::new(FAILURES_PER_PAIR),
            names: Quota::new(FAILURES),
            addresses: Quota::new(FAILURES),
            entries: Quota::new(ENTRIES),
        }
    }

    /// Counts a try as failed before it is checked, so that many at once gain nothing. Otherwise it
    /// tells how long to wait.
    pub fn allow(&mut self, name: &str, from: Address) -> Result<(), Duration> {
        let pair = (name.to_owned(), from);
        let remote = from.remote().and_then(|remote| self.addresses.wait(&remote));
        if let Some(wait) = self.pairs.wait(&pair).max(self.names.wait(&pair.0)).max(remote) {
            return Err(wait);
        }
        from.remote().into_iter().for_each(|remote| self.addresses.spend(remote));
        self.names.spend(pair.0.clone());
        self.pairs.spend(pair);
        Ok(())
    }

    /// Takes back the count of a try that was right.
    pub fn forgive(&mut self, name: &str, from: Address) {
        let pair = (name.to_owned(), from);
        from.remote().iter().for_each(|remote| self.addresses.refund(remote));
        self.names.refund(&pair.0);
        self.pairs.refund(&pair);
    }

    /// How long an account must wait to enter. Each entry is told to a whole room.
    pub fn queue(&mut self, account: AccountId) -> Duration {
        let wait = self.entries.wait(&account);
        self.entries.spend(account);
        wait.unwrap_or_default()
    }
}
