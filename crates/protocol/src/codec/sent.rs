//! The server's account of one table: what a client is to have, and which of it the client has not confirmed.
//!
//! A round visits only the entries that it is told of, and those that wait for room in a packet.

use super::bytes::Writer;
use super::packet::Packer;
use super::steady::{Fidelity, Moment};
use super::wire::{Key, Optional, WHOLE, Wire};
use gravefire_base::Millis;
use hashbrown::HashMap;
use std::collections::BTreeMap;

/// One tick of one client's stream.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub time: Millis,
    pub fidelity: Fidelity,
    /// The sequence number of the tick's first packet. It rises with every round.
    pub sequence: u64,
}

/// An entry's place in its table's list. Another thing may take it once the client has confirmed that this one is gone.
pub(super) type Place = u32;

/// Masks of the unconfirmed fields, each with the first packet that could have told of them. Oldest first.
#[derive(Debug, Clone, Default)]
struct Unconfirmed {
    changes: [(u64, u64); 3],
    count: u8,
}

impl Unconfirmed {
    #[inline]
    fn retain(&mut self, keep: impl Fn(u64, u64) -> u64) {
        for place in 0..usize::from(std::mem::take(&mut self.count)) {
            let (sequence, mask) = self.changes[place];
            self.changes[usize::from(self.count)] = (sequence, keep(sequence, mask));
            self.count += u8::from(keep(sequence, mask) != 0);
        }
    }

    #[inline]
    fn add(&mut self, sequence: u64, mask: u64) {
        self.retain(|_, earlier| earlier & !mask);
        match self.changes.get_mut(usize::from(self.count)) {
            Some(free) => (*free, self.count) = ((sequence, mask), self.count + 1),
            // The newest counts as having changed again, and so is only repeated for longer.
            None => self.changes[2] = (sequence, mask | self.changes[2].1),
        }
    }

    #[inline]
    fn mask(&self) -> u64 {
        self.changes[..self.count.into()].iter().fold(0, |all, &(_, mask)| all | mask)
    }
}

#[derive(Debug, Clone)]
struct Entry<K, V> {
    key: K,
    /// None once it has gone, until the client has confirmed that.
    value: Option<V>,
    unconfirmed: Unconfirmed,
    /// The last packet with a record of it.
    sent_in: u64,
    /// The last round that compared it with the truth, by [`Round::sequence`].
    followed_in: u64,
    /// See [`Moment::new`].
    paid_at: Millis,
    /// Whether it is in [`Sent::due`].
    is_due: bool,
}

impl<K: Key, V: Clone> Entry<K, V> {
    fn write<W: Wire<V>>(&self, out: &mut Writer) {
        match self.unconfirmed.mask() {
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
    entries: Vec<Entry<K, V>>,
    /// By number. Nothing goes by its order.
    places: HashMap<u32, Place>,
    free: Vec<Place>,
    /// The number and the place of each entry whose record waits for a packet.
    due: Vec<(u32, Place)>,
    /// What the last whole table held.
    in_last_table: Vec<Place>,
    /// Where the last round's packets ran out. The next goes on from there, so that nothing starves.
    resume_at: u32,
    /// How many entries have a value.
    present: usize,
}

impl<K, V> Default for Sent<K, V> {
    fn default() -> Self {
        let (entries, places, free, due, in_last_table) = Default::default();
        Self { entries, places, free, due, in_last_table, resume_at: 0, present: 0 }
    }
}

impl<K: Key, V: Clone> Sent<K, V> {
    #[inline]
    pub fn place_of(&self, key: K) -> Option<Place> {
        self.places.get(&key.number()).copied()
    }

    #[inline]
    pub fn value(&self, place: Place) -> Option<&V> {
        self.entries[place as usize].value.as_ref()
    }

    #[inline]
    pub fn paid_at(&self, place: Place) -> Millis {
        self.entries[place as usize].paid_at
    }

    fn was_followed_in(&self, place: Place, round: Round) -> bool {
        self.entries[place as usize].followed_in == round.sequence
    }

    fn place_for(&mut self, key: K) -> Place {
        if let Some(place) = self.place_of(key) {
            let entry = &mut self.entries[place as usize];
            if std::mem::replace(&mut entry.key, key) != key {
                self.present -= usize::from(entry.value.take().is_some());
            }
            return place;
        }
        let (unconfirmed, sent_in, followed_in, paid_at, is_due) = Default::default();
        let entry = Entry { key, value: None, unconfirmed, sent_in, followed_in, paid_at, is_due };
        let place = self.free.pop().unwrap_or(self.entries.len() as Place);
        match self.entries.get_mut(place as usize) {
            Some(free) => *free = entry,
            None => self.entries.push(entry),
        }
        self.places.insert(key.number(), place);
        place
    }

    /// `compare` brings the value near enough to the truth, and gives the mask of what that changed. The result is
    /// whether it was held to the truth as tightly as it ever will be.
    #[inline]
    pub fn follow_with(
        &mut self,
        place: Place,
        round: Round,
        compare: impl FnOnce(&mut Option<V>, &mut Moment) -> u64,
    ) -> bool {
        let entry = &mut self.entries[place as usize];
        let (mut moment, was_present) = (Moment::new(round.time, round.fidelity, entry.paid_at), entry.value.is_some());
        let mask = compare(&mut entry.value, &mut moment);
        entry.followed_in = round.sequence;
        if mask != 0 {
            self.present = self.present + usize::from(entry.value.is_some()) - usize::from(was_present);
            moment.charge(&mut entry.paid_at);
            entry.unconfirmed.add(round.sequence, mask);
            if !std::mem::replace(&mut entry.is_due, true) {
                self.due.push((entry.key.number(), place));
            }
        }
        moment.is_tight()
    }

    /// Gives its place, and the result of [`Self::follow_with`].
    pub fn follow<W: Wire<V>>(&mut self, key: K, truth: &V, round: Round) -> (Place, bool) {
        let place = self.place_for(key);
        (place, self.follow_with(place, round, |value, moment| Optional::<W>::follow_ref(value, Some(truth), moment)))
    }

    pub fn remove(&mut self, place: Place, round: Round) {
        self.follow_with(place, round, |value, _| value.take().map_or(0, |_| WHOLE));
    }

    /// Compares the whole table with the truth.
    pub fn follow_all<W: Wire<V>>(&mut self, truth: &BTreeMap<K, V>, round: Round) {
        let places = truth.iter().map(|(&key, value)| self.follow::<W>(key, value, round).0).collect();
        for place in std::mem::replace(&mut self.in_last_table, places) {
            if !self.was_followed_in(place, round) {
                self.remove(place, round);
            }
        }
    }

    /// Packs the records that are due, as far as there is room.
    pub fn pack<W: Wire<V>>(&mut self, table: u8, time: Millis, packer: &mut Packer) {
        let first = std::mem::take(&mut self.resume_at);
        self.due.sort_by_key(|(number, _)| number.wrapping_sub(first));
        let (mut record, mut due, mut done) = (Writer::new(time), std::mem::take(&mut self.due), 0);
        for &(number, place) in &due {
            let entry = &mut self.entries[place as usize];
            // A packet that was taken to be lost may have been confirmed after all.
            if entry.unconfirmed.count > 0 {
                record.bytes.clear();
                entry.write::<W>(&mut record);
                let Some(sequence) = packer.add(table, number, place, &record.bytes) else {
                    self.resume_at = number;
                    break;
                };
                entry.sent_in = sequence;
            }
            (entry.is_due, done) = (false, done + 1);
            self.free_if_gone(place);
        }
        due.drain(..done);
        self.due = due;
    }

    /// For a receiver that misses nothing: visits each entry that is due, by number, with the mask of its changes.
    pub fn hand_over(&mut self, mut visit: impl FnMut(K, Option<&V>, u64)) {
        let mut due = std::mem::take(&mut self.due);
        due.sort_by_key(|&(number, _)| number);
        for (_, place) in due.drain(..) {
            let entry = &mut self.entries[place as usize];
            visit(entry.key, entry.value.as_ref(), std::mem::take(&mut entry.unconfirmed).mask());
            entry.is_due = false;
            self.free_if_gone(place);
        }
        self.due = due;
    }

    /// The client has the packet with this sequence number, which had a record of this place. If another thing has
    /// the place by now, all its changes are later than that packet, so it is left alone.
    #[inline]
    pub fn confirm(&mut self, place: Place, sequence: u64) {
        let unconfirmed = &mut self.entries[place as usize].unconfirmed;
        if unconfirmed.count > 0 {
            unconfirmed.retain(|changed, mask| if changed > sequence { mask } else { 0 });
            self.free_if_gone(place);
        }
    }

    /// The packet with this sequence number, which had a record of this place, is taken to be lost.
    pub fn resend(&mut self, place: Place, sequence: u64) {
        let entry = &mut self.entries[place as usize];
        if entry.sent_in == sequence && entry.unconfirmed.count > 0 && !std::mem::replace(&mut entry.is_due, true) {
            self.due.push((entry.key.number(), place));
        }
    }

    #[inline]
    fn free_if_gone(&mut self, place: Place) {
        let entry = &self.entries[place as usize];
        if entry.unconfirmed.count == 0 && !entry.is_due && entry.value.is_none() {
            self.places.remove(&entry.key.number());
            self.free.push(place);
        }
    }

    pub fn unconfirmed_removals(&self) -> usize {
        self.places.len() - self.present
    }
}
