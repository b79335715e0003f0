//! A network in memory, as bad as it is asked to be, with a clock of its own.

use crate::Socket;
use gravefire_base::Random;
use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// What happens to each datagram, in each direction.
#[derive(Debug, Clone, Copy, Default)]
pub struct Conditions {
    pub loss_percent: u32,
    pub duplication_percent: u32,
    pub delay: Duration,
    /// Up to this much more delay, at random, which reorders datagrams.
    pub jitter: Duration,
}

/// By when each arrives, and then by when it was sent.
type Queue = BTreeMap<(Duration, u64), (SocketAddr, Vec<u8>)>;

struct Shared {
    conditions: Conditions,
    random: Random,
    now: Duration,
    datagrams: u64,
    queues: BTreeMap<SocketAddr, Queue>,
    bytes_from: BTreeMap<SocketAddr, u64>,
    last_port: u16,
}

/// Its clones are the same network.
#[derive(Clone)]
pub struct MemoryNetwork(Arc<Mutex<Shared>>);

impl MemoryNetwork {
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        Self(Arc::new(Mutex::new(Shared {
            conditions,
            random: Random::new(seed),
            now: Duration::ZERO,
            datagrams: 0,
            queues: BTreeMap::new(),
            bytes_from: BTreeMap::new(),
            last_port: 0,
        })))
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A socket at a new address.
    pub fn socket(&self) -> impl Socket + use<> {
        let mut shared = self.shared();
        shared.last_port += 1;
        let address = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), shared.last_port);
        shared.queues.insert(address, Queue::new());
        MemorySocket { network: self.clone(), address }
    }

    pub fn set_conditions(&self, conditions: Conditions) {
        self.shared().conditions = conditions;
    }

    pub fn advance(&self, elapsed: Duration) {
        self.shared().now += elapsed;
    }

    /// The size of all the datagrams that a socket has sent.
    pub fn bytes_from(&self, address: SocketAddr) -> u64 {
        self.shared().bytes_from.get(&address).copied().unwrap_or(0)
    }
}

struct MemorySocket {
    network: MemoryNetwork,
    address: SocketAddr,
}

impl Socket for MemorySocket {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let Shared { conditions, random, now, datagrams, queues, bytes_from, .. } = &mut *self.network.shared();
        *bytes_from.entry(self.address).or_default() += datagram.len() as u64;
        let Some(queue) = queues.get_mut(&to) else { return };
        for _ in 0..1 + u32::from(random.below(100) < conditions.duplication_percent) {
            if random.below(100) >= conditions.loss_percent {
                *datagrams += 1;
                let arrives = *now + conditions.delay + conditions.jitter * random.below(1000) / 1000;
                queue.insert((arrives, *datagrams), (self.address, datagram.to_vec()));
            }
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let Shared { now, queues, .. } = &mut *self.network.shared();
        let first = queues.get_mut(&self.address)?.first_entry()?;
        let (from, datagram) = (first.key().0 <= *now).then(|| first.remove())?;
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, from))
    }
}

impl Drop for MemorySocket {
    fn drop(&mut self) {
        self.network.shared().queues.remove(&self.address);
    }
}
