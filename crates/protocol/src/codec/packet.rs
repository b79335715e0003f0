//! Packets, and the filling of them with records.
//!
//! A packet starts with its sequence number and the time. Sequence 0 marks the ordered kind, which has the loose parts
//! of a view. Any other has sections: a table's number, then records, each after the gap from the last one's number.

use super::DecodeError;
use super::bytes::{Reader, Writer, require};
use super::sent::Place;
use gravefire_base::Millis;

/// With the transport's headers, a packet of this size makes a datagram of at most 1,200 bytes.
pub const MAX_PACKET_BYTES: usize = 1160;

/// In place of a sequence number.
pub(super) const ORDERED: u64 = 0;
/// In place of a gap.
pub(super) const END_OF_SECTION: u8 = 0;
/// The most that a record takes besides its own bytes: the end of a section, a table's number and a gap.
const RECORD_OVERHEAD: usize = 7;
/// Decades of play. Below it, no sum of times or sequence numbers overflows.
const LATEST: u64 = 1 << 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Packet {
    pub bytes: Vec<u8>,
    /// It must arrive once and in order. Only such a packet may be larger than [`MAX_PACKET_BYTES`].
    pub reliable: bool,
}

pub(super) fn begin(sequence: u64, time: Millis) -> Writer {
    let mut out = Writer::new(time);
    out.plain(&(sequence, time));
    out
}

/// A packet's sequence number, and a reader of the rest that knows its time.
pub(super) fn open(packet: &[u8]) -> Result<(u64, Reader<'_>), DecodeError> {
    let mut input = Reader::new(packet);
    let (sequence, time): (u64, Millis) = input.plain()?;
    input.time = time;
    require(sequence.max(time.0) < LATEST, "time").map(|()| (sequence, input))
}

/// An update: whether the decoder is to forget all that it knew, then each packet after its length.
pub(super) fn bundle<'a>(afresh: bool, packets: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut update = Writer::new(Millis::ZERO);
    update.plain(&afresh);
    for packet in packets {
        update.plain(&packet.len());
        update.bytes.extend_from_slice(packet);
    }
    update.bytes
}

pub(super) struct Load {
    pub sequence: u64,
    pub out: Writer,
    /// The table and the place of each record.
    pub records: Vec<(u8, Place)>,
}

/// Fills one tick's packets. There is always one, since a client keeps time by them.
pub(super) struct Packer {
    pub loads: Vec<Load>,
    time: Millis,
    most: usize,
    last_number: u32,
}

impl Packer {
    pub fn new(sequence: u64, time: Millis, most: usize) -> Self {
        Self {
            loads: vec![Load { sequence, out: begin(sequence, time), records: Vec::new() }],
            time,
            most,
            last_number: 0,
        }
    }

    /// Gives the sequence number of the packet that took the record, or nothing once all are full.
    pub fn add(&mut self, table: u8, number: u32, place: Place, record: &[u8]) -> Option<u64> {
        let last = self.loads.last().filter(|_| self.most > 0)?;
        if !last.records.is_empty() && last.out.bytes.len() + RECORD_OVERHEAD + record.len() > MAX_PACKET_BYTES {
            if self.loads.len() == self.most {
                return None;
            }
            let sequence = last.sequence + 1;
            self.loads.push(Load { sequence, out: begin(sequence, self.time), records: Vec::new() });
        }
        let Load { sequence, out, records } = self.loads.last_mut()?;
        let previous = match records.last() {
            Some(&(section, _)) if section == table => self.last_number,
            other => {
                out.bytes.extend(other.map(|_| END_OF_SECTION).into_iter().chain([table]));
                0
            }
        };
        out.plain(&(u64::from(number.wrapping_sub(previous)) + 1));
        out.bytes.extend_from_slice(record);
        records.push((table, place));
        self.last_number = number;
        Some(*sequence)
    }
}
