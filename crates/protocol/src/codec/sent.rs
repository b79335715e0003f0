//! The server's account of one table: what a client is to have, and which of it the client has not confirmed.

use super::bytes::Writer;
use super::packet::Packer;
use super::steady::{Fidelity, Moment};
use super::wire::{Key, Optional, WHOLE, Wire};
use gravefire_base::Millis;
use std::collections::BTreeMap;

/// One tick of one client's stream.
pub(super) struct Round {
    pub time: Millis,
    pub fidelity: Fidelity,
    /// The sequence number of the tick's first packet.
    pub sequence: u64,
    /// Earlier packets than this that are still unacknowledged are taken to be lost.
    pub lost_before: u64,
    pub packer: Packer,
}

#[derive(Debug, Clone)]
struct Entry<K, V> {
    key: K,
    /// None once it has gone, until the client has confirmed that.
    value: Option<V>,
    /// Masks of the unconfirmed fields, each with the first packet that could have told of them. Oldest first.
    changes: Vec<(u64, u64)>,
    /// The last packet with a record of it.
    sent_in: u64,
    /// See [`Moment::new`].
    paid_at: Millis,
}

impl<K: Key, V: Clone> Entry<K, V> {
    /// Whether a record of it is due.
    #[inline]
    fn follow<W: Wire<V>>(&mut self, truth: Option<&V>, round: &Round) -> bool {
        let mut moment = Moment::new(round.time, round.fidelity, self.paid_at);
        let mask = Optional::<W>::follow_ref(&mut self.value, truth, &mut moment);
        if mask != 0 {
            moment.charge(&mut self.paid_at);
            self.changes.retain_mut(|(_, earlier)| {
                *earlier &= !mask;
                *earlier != 0
            });
            self.changes.push((round.sequence, mask));
        }
        self.changes.last().is_some_and(|&(changed, _)| self.sent_in < changed.max(round.lost_before))
    }

    fn write<W: Wire<V>>(&self, out: &mut Writer) {
        match self.changes.iter().fold(0, |all, &(_, mask)| all | mask) {
            mask if mask & WHOLE == 0 => {
                out.plain(&mask);
                Optional::<W>::write_part(&self.value, mask, out);
            }
            _ => {
                out.plain(&(WHOLE, self.key.rest()));
                Optional::<W>::write(&self.value, out);
            }
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Sent<K, V> {
    entries: BTreeMap<u32, Box<Entry<K, V>>>,
    /// Where the last round's packets ran out. The next goes on from there, so that nothing starves.
    resume_at: u32,
    unconfirmed_removals: usize,
}

impl<K, V> Default for Sent<K, V> {
    fn default() -> Self {
        Self { entries: BTreeMap::new(), resume_at: 0, unconfirmed_removals: 0 }
    }
}

impl<K: Key, V: Clone> Sent<K, V> {
    /// Compares the table with the truth, and packs the records that are due.
    pub fn send<W: Wire<V>>(&mut self, table: u8, truth: &BTreeMap<K, V>, round: &mut Round) {
        let mut truth = truth.iter().map(|(&key, value)| (key, value)).peekable();
        let (mut due, mut arrivals) = (Vec::new(), Vec::new());
        self.unconfirmed_removals = 0;
        for (&number, entry) in &mut self.entries {
            arrivals.extend(std::iter::from_fn(|| truth.next_if(|(key, _)| key.number() < number)));
            let present = truth.next_if(|(key, _)| key.number() == number);
            match present {
                Some((key, _)) if key != entry.key => (entry.key, entry.value) = (key, None),
                Some(_) => {}
                None => self.unconfirmed_removals += 1,
            }
            if entry.follow::<W>(present.map(|(_, value)| value), round) {
                due.push(number);
            }
        }
        for (key, value) in arrivals.into_iter().chain(truth) {
            let mut entry = Entry { key, value: None, changes: Vec::new(), sent_in: 0, paid_at: Millis::ZERO };
            entry.follow::<W>(Some(value), round);
            self.entries.insert(key.number(), Box::new(entry));
            due.push(key.number());
        }

        let first = std::mem::take(&mut self.resume_at);
        due.sort_by_key(|number| number.wrapping_sub(first));
        let mut record = Writer::new(round.time);
        for number in due {
            let Some(entry) = self.entries.get_mut(&number) else { continue };
            record.bytes.clear();
            entry.write::<W>(&mut record);
            let Some(sequence) = round.packer.add(table, number, &record.bytes) else {
                self.resume_at = number;
                break;
            };
            entry.sent_in = sequence;
        }
    }

    /// The client has the packet with this sequence number, which had a record of this number.
    pub fn confirm(&mut self, number: u32, sequence: u64) {
        let Some(entry) = self.entries.get_mut(&number) else { return };
        entry.changes.retain(|&(changed, _)| changed > sequence);
        if entry.changes.is_empty() && entry.value.is_none() {
            self.entries.remove(&number);
        }
    }

    pub fn unconfirmed_removals(&self) -> usize {
        self.unconfirmed_removals
    }
}
