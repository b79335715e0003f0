//! A network in memory, as bad as it is asked to be, with a clock of its own.

use crate::Socket;
use gravefire_base::Random;
use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// What befalls each datagram, in each direction.
#[derive(Debug, Clone, Copy, Default)]
pub struct Weather {
    pub loss_percent: u32,
    pub duplication_percent: u32,
    pub delay: Duration,
    /// Up to this much more delay, at random, which reorders datagrams.
    pub jitter: Duration,
}

/// By when each arrives, and then by when it was sent.
type Queue = BTreeMap<(Duration, u64), (SocketAddr, Vec<u8>)>;

struct Wires {
    weather: Weather,
    random: Random,
    now: Duration,
    datagrams: u64,
    queues: BTreeMap<SocketAddr, Queue>,
    bytes_from: BTreeMap<SocketAddr, u64>,
    last_port: u16,
}

/// Its clones are the same network.
#[derive(Clone)]
pub struct Switchboard(Arc<Mutex<Wires>>);

impl Switchboard {
    pub fn new(weather: Weather, seed: u64) -> Self {
        Self(Arc::new(Mutex::new(Wires {
            weather,
            random: Random::new(seed),
            now: Duration::ZERO,
            datagrams: 0,
            queues: BTreeMap::new(),
            bytes_from: BTreeMap::new(),
            last_port: 0,
        })))
    }

    fn wires(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A socket at a new address.
    pub fn socket(&self) -> impl Socket + use<> {
        let mut wires = self.wires();
        wires.last_port += 1;
        let address = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), wires.last_port);
        wires.queues.insert(address, Queue::new());
        Line { board: self.clone(), address }
    }

    pub fn set_weather(&self, weather: Weather) {
        self.wires().weather = weather;
    }

    pub fn advance(&self, elapsed: Duration) {
        self.wires().now += elapsed;
    }

    /// The size of all the datagrams that a socket has sent.
    pub fn bytes_from(&self, address: SocketAddr) -> u64 {
        self.wires().bytes_from.get(&address).copied().unwrap_or(0)
    }
}

struct Line {
    board: Switchboard,
    address: SocketAddr,
}

impl Socket for Line {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let Wires { weather, random, now, datagrams, queues, bytes_from, .. } = &mut *self.board.wires();
        *bytes_from.entry(self.address).or_default() += datagram.len() as u64;
        let Some(queue) = queues.get_mut(&to) else { return };
        for _ in 0..1 + u32::from(random.below(100) < weather.duplication_percent) {
            if random.below(100) >= weather.loss_percent {
                *datagrams += 1;
                let arrives = *now + weather.delay + weather.jitter * random.below(1000) / 1000;
                queue.insert((arrives, *datagrams), (self.address, datagram.to_vec()));
            }
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let Wires { now, queues, .. } = &mut *self.board.wires();
        let first = queues.get_mut(&self.address)?.first_entry()?;
        let (from, datagram) = (first.key().0 <= *now).then(|| first.remove())?;
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, from))
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.board.wires().queues.remove(&self.address);
    }
}
