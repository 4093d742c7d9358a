//! Accepts connections, and counts them in all and by address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};

use super::allowance::Quota;
use super::limits::{CONNECTIONS_PER_ADDRESS, NEWCOMERS};
use super::report;

/// Where a client is, as far as limits go. Loopback is nowhere, since it is the host or a proxy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(Option<IpAddr>);

impl Address {
    pub fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            local if local.is_loopback() => None,
            // One customer has a whole /64.
            IpAddr::V6(long) => Some(Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into()),
            short => Some(short),
        })
    }

    pub fn remote(self) -> Option<IpAddr> {
        self.0
    }
}

pub struct Gate {
    most: usize,
    counts: Mutex<Counts>,
    newcomers: Mutex<Quota<IpAddr>>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One connection's place in the counts.
pub struct Pass {
    pub address: Address,
    weight: usize,
    gate: Arc<Gate>,
}

impl Gate {
    pub fn new(most: usize) -> Arc<Self> {
        Arc::new(Self { most, counts: Mutex::default(), newcomers: Quota::new(NEWCOMERS).into() })
    }

    /// The next connection, with a pass unless there are too many.
    pub async fn accept(self: &Arc<Self>, listener: &TcpListener) -> (TcpStream, Option<Pass>) {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    stream.set_nodelay(true).ok();
                    return (stream, self.admit(Address::of(peer.ip()), 1));
                }
                Err(error) => {
                    report(format_args!("a connection could not be accepted: {error}"));
                    tokio::time::sleep(Duration::from_millis(250)).await;
                }
            }
        }
    }

    /// A second pass for a connection from a proxy, once it is known whose it is.
    pub fn admit_behind(self: &Arc<Self>, address: Address) -> Option<Pass> {
        self.admit(address, 0)
    }

    fn admit(self: &Arc<Self>, address: Address, weight: usize) -> Option<Pass> {
        let counts = &mut *self.counts.lock();
        let own = address.remote().and_then(|remote| counts.by_address.get(&remote));
        if counts.all + weight > self.most || own.is_some_and(|&own| own >= CONNECTIONS_PER_ADDRESS)
        {
            return None;
        }
        counts.all += weight;
        address.remote().into_iter().for_each(|it| *counts.by_address.entry(it).or_default() += 1);
        Some(Pass { address, weight, gate: self.clone() })
    }

    /// Counts a new account or study game, or tells how long the address must wait for one.
    pub fn count_newcomer(&self, address: Address) -> Result<(), Duration> {
        let Some(remote) = address.remote() else { return Ok(()) };
        let mut newcomers = self.newcomers.lock();
        newcomers.wait(&remote).map_or(Ok(()), Err)?;
        newcomers.spend(remote);
        Ok(())
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let counts = &mut *self.gate.counts.lock();
        counts.all -= self.weight;
        if let Some(remote) = self.address.remote()
            && let Some(own) = counts.by_address.remove(&remote).filter(|&own| own > 1)
        {
            counts.by_address.insert(remote, own - 1);
        }
    }
}

/// Says a few last words to a connection that has no pass, without waiting for it.
pub fn turn_away(stream: TcpStream, words: &[u8]) {
    use std::io::{Read, Write};
    if let Ok(mut stream) = stream.into_std() {
        // Closing with input unread would reset the connection.
        _ = (stream.read(&mut [0; 4096]), stream.write(words));
    }
}
