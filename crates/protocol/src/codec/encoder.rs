//! The server's end of one viewer's stream.

use super::inbox::Receipt;
use super::packet::{self, MAX_PACKET_BYTES, ORDERED, Packer, Packet};
use super::schema::SentView;
use super::sent::{Place, Round};
use super::steady::Fidelity;
use super::updates::Updates;
use crate::{View, ViewUpdate};
use std::borrow::Borrow;
use std::collections::BTreeMap;

/// A burst of this many fits a socket's default buffer twice over, and comes to 740 kB a second.
const PACKETS_PER_TICK: usize = 32;
/// A client that is this many packets behind gets only the time until it answers, and older packets are forgotten.
const MOST_IN_FLIGHT: u64 = 640;
/// A packet is taken to be lost once one from this many ticks later has been acknowledged.
const REORDERING_TICKS: usize = 3;

#[derive(Debug, Clone)]
struct Flight {
    /// The table and the place of each record.
    records: Vec<(u8, Place)>,
    /// If it arrives, those before this that have not are lost.
    overtakes: u64,
}

/// It takes either whole views or [`ViewUpdate`]s, and gives the same bytes for both. One encoder keeps to one kind.
#[derive(Debug, Clone, Default)]
pub struct Encoder {
    fidelity: Fidelity,
    sent: SentView,
    last_sequence: u64,
    /// The sequence number with which each of the last few ticks began, oldest first.
    tick_starts: [u64; REORDERING_TICKS],
    flights: BTreeMap<u64, Flight>,
    newest_acknowledged: u64,
    /// Earlier packets than this that are still unacknowledged are taken to be lost.
    lost_before: u64,
    /// The records of the lost packets before this have been made due again.
    resent_before: u64,
}

impl Encoder {
    pub fn new(fidelity: Fidelity) -> Self {
        Self { fidelity, ..Self::default() }
    }

    /// An update for a decoder that gets every one, in order. The first replaces whatever that decoder knew.
    pub fn encode(&mut self, view: impl Borrow<View>) -> Vec<u8> {
        self.encode_all(view.borrow(), (&[], &[]))
    }

    pub fn encode_update(&mut self, mut update: ViewUpdate) -> Vec<u8> {
        self.add_kept_parts(&mut update);
        self.encode_all(&update.rest, (&update.units, &update.courses))
    }

    /// One tick's packets for an [`Inbox`](super::Inbox), over a link that may lose some. What does not fit waits.
    pub fn packets(&mut self, view: &View) -> Vec<Packet> {
        self.pack_some(view, (&[], &[]))
    }

    pub fn packets_of_update(&mut self, mut update: ViewUpdate) -> Vec<Packet> {
        self.add_kept_parts(&mut update);
        self.pack_some(&update.rest, (&update.units, &update.courses))
    }

    /// False for a client that is so far behind that it is sent only the time until it answers.
    pub fn is_answered(&self) -> bool {
        self.last_sequence - self.newest_acknowledged < MOST_IN_FLIGHT
    }

    fn add_kept_parts(&self, update: &mut ViewUpdate) {
        if update.keeps_players {
            update.rest.players.clone_from(&self.sent.loose.players);
        }
        if update.keeps_destroyed_props {
            update.rest.destroyed_props.clone_from(&self.sent.loose.destroyed_props);
        }
    }

    fn encode_all(&mut self, view: &View, units: Updates<'_>) -> Vec<u8> {
        let afresh = self.last_sequence == 0;
        let packets = self.pack(view, units, usize::MAX);
        for (sequence, flight) in std::mem::take(&mut self.flights) {
            self.confirm(sequence, flight);
        }
        packet::bundle(afresh, packets.iter().map(|packet| packet.bytes.as_slice()))
    }

    fn pack_some(&mut self, view: &View, units: Updates<'_>) -> Vec<Packet> {
        let packets = self.pack(view, units, if self.is_answered() { PACKETS_PER_TICK } else { 0 });
        while self.flights.len() as u64 > MOST_IN_FLIGHT
            && let Some((sequence, flight)) = self.flights.pop_first()
        {
            flight.records.into_iter().for_each(|(table, place)| self.sent.resend(table, place, sequence));
        }
        packets
    }

    /// The receipt is untrusted, but a false one harms only its sender's picture.
    pub fn acknowledge(&mut self, receipt: &Receipt) {
        let arrived = self.flights.extract_if(receipt.span(), |&sequence, _| receipt.has(sequence));
        for (sequence, flight) in arrived.collect::<Vec<_>>() {
            self.confirm(sequence, flight);
        }
    }

    /// How many things have gone without the client confirming it. Nothing else here grows while a client lags.
    pub fn backlog(&self) -> usize {
        self.sent.unconfirmed_removals()
    }

    fn confirm(&mut self, sequence: u64, flight: Flight) {
        self.newest_acknowledged = self.newest_acknowledged.max(sequence);
        self.lost_before = self.lost_before.max(flight.overtakes);
        flight.records.into_iter().for_each(|(table, place)| self.sent.confirm(table, place, sequence));
    }

    fn pack(&mut self, view: &View, units: Updates<'_>, most: usize) -> Vec<Packet> {
        let (time, sequence) = (view.time, self.last_sequence + 1);
        self.tick_starts.rotate_left(1);
        self.tick_starts[REORDERING_TICKS - 1] = sequence;
        let lost = std::mem::replace(&mut self.resent_before, self.lost_before)..self.lost_before;
        for (&sequence, flight) in self.flights.range(lost) {
            flight.records.iter().for_each(|&(table, place)| self.sent.resend(table, place, sequence));
        }
        let (round, mut packer) =
            (Round { time, fidelity: self.fidelity, sequence }, Packer::new(sequence, time, most));
        self.sent.follow_tables(view, round);
        self.sent.follow_units(units, round);
        self.sent.pack_tables(time, &mut packer);

        let mut packets = Vec::with_capacity(packer.loads.len() + 1);
        let mut loose = packet::begin(ORDERED, time);
        if self.sent.write_loose_parts(view, &mut loose) {
            packets.push(Packet { bytes: loose.bytes, reliable: true });
        }
        for load in packer.loads {
            self.last_sequence = load.sequence;
            self.flights.insert(load.sequence, Flight { records: load.records, overtakes: self.tick_starts[0] });
            packets.push(Packet { reliable: load.out.bytes.len() > MAX_PACKET_BYTES, bytes: load.out.bytes });
        }
        packets
    }
}
