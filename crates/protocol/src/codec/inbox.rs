//! Where a client's packets wait for their tick, and the receipts that it sends for them.

use super::DecodeError;
use super::bytes::require;
use super::packet::{self, ORDERED};
use gravefire_base::Millis;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A packet that is this many behind the newest counts as lost, even if it comes after all.
pub(super) const WINDOW: u64 = 256;
/// It bounds what a false server can make a client hold.
const MOST_WAITING_BYTES: usize = 64 << 20;

/// Which of the latest packets have arrived. Each receipt repeats the ones before it, so that it may be lost too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    newest: u64,
    /// A bit for each sequence number in the window, at its remainder.
    arrived: [u8; WINDOW as usize / 8],
}

impl Receipt {
    pub(super) fn span(&self) -> RangeInclusive<u64> {
        self.newest.saturating_sub(WINDOW - 1)..=self.newest
    }

    /// For a sequence number within [`Self::span`].
    pub(super) fn has(&self, sequence: u64) -> bool {
        self.arrived[(sequence % WINDOW / 8) as usize] >> (sequence % 8) & 1 == 1
    }

    fn mark(&mut self, sequence: u64, arrived: bool) {
        let byte = &mut self.arrived[(sequence % WINDOW / 8) as usize];
        *byte = *byte & !(1 << (sequence % 8)) | u8::from(arrived) << (sequence % 8);
    }

    /// Whether the packet is new and recent enough to use.
    fn add(&mut self, sequence: u64) -> bool {
        (self.newest..sequence).take(WINDOW as usize).for_each(|passed| self.mark(passed + 1, false));
        self.newest = self.newest.max(sequence);
        let is_new = self.span().contains(&sequence) && !self.has(sequence);
        if is_new {
            self.mark(sequence, true);
        }
        is_new
    }
}

struct Waiting {
    time: Millis,
    sequence: u64,
    bytes: Vec<u8>,
}

/// One connection's packets. The first update out of it replaces whatever its decoder knew.
#[derive(Default)]
pub struct Inbox {
    waiting: Vec<Waiting>,
    waiting_bytes: usize,
    receipt: Receipt,
    latest: Option<Millis>,
    has_begun: bool,
}

impl Inbox {
    pub fn receive(&mut self, packet: &[u8]) -> Result<(), DecodeError> {
        let (sequence, input) = packet::open(packet)?;
        if sequence == ORDERED || self.receipt.add(sequence) {
            self.waiting_bytes += packet.len() + size_of::<Waiting>();
            require(self.waiting_bytes <= MOST_WAITING_BYTES, "length")?;
            self.waiting.push(Waiting { time: input.time, sequence, bytes: packet.to_vec() });
            self.latest = self.latest.max(Some(input.time));
        }
        Ok(())
    }

    pub fn receipt(&self) -> Receipt {
        self.receipt
    }

    /// The time of the latest tick that anything has come from.
    pub fn latest(&self) -> Option<Millis> {
        self.latest
    }

    /// All that has come from ticks up to `time`, as one update.
    pub fn take_until(&mut self, time: Millis) -> Option<Vec<u8>> {
        let mut due: Vec<Waiting> = self.waiting.extract_if(.., |packet| packet.time <= time).collect();
        self.waiting_bytes -= due.iter().map(|packet| packet.bytes.len() + size_of::<Waiting>()).sum::<usize>();
        // A stable sort, which keeps the ordered ones as they came.
        due.sort_by_key(|packet| packet.sequence);
        let packets = due.iter().map(|packet| packet.bytes.as_slice());
        (!due.is_empty()).then(|| packet::bundle(!std::mem::replace(&mut self.has_begun, true), packets))
    }
}
