//! Views and the hash at the cost of what has changed.
//!
//! Borrowing a unit for writing marks it. A *round* visits the marked units, and the few whose views change with no
//! write, and notes what differs. Every viewer's [`ViewFeed`] then reads those notes. The result is always what
//! `World::view` and `World::hash` would give, and `tests/it/changes.rs` compares the two in every tick of random play.

mod cells;
mod feed;
mod signature;
mod surroundings;
mod tracked;

pub use feed::{UnitSighting, ViewFeed};

use crate::ops::Sim;
use crate::parallel::map_on_pool;
use crate::store::{Digests, Store, Written};
use cells::Cells;
use gravefire_base::PlayerId;
use gravefire_protocol::Viewer;
use std::collections::{BTreeSet, VecDeque};
use surroundings::{Effects, Stamp, Surroundings};
use tracked::{Chunk, Findings, Round, Tracked};

/// The slots of one piece of work for a thread, in words of 64.
const CHUNK_WORDS: usize = 16;
/// Fewer units than this stay in the processor's cache.
const CACHED_UNITS: usize = 2048;
/// A feed that has missed more rounds than this looks at every slot.
const ROUNDS_KEPT: usize = 4;

#[derive(Default)]
pub(crate) struct Tracker {
    /// False once the world may have changed since the last round.
    pub is_current: bool,
    round: u64,
    /// A bit for each player for whom sight is tracked.
    watchers: u32,
    /// By slot.
    units: Vec<Option<Tracked>>,
    polled: Vec<u64>,
    /// The slots that changed in each of the last rounds, the newest last.
    changed: VecDeque<Vec<u32>>,
    /// The wrapping sum of the units' digests.
    digests: u64,
    /// The slots of those whose offers differ for each player.
    shops: BTreeSet<u32>,
    surroundings: Surroundings,
    cells: Cells,
    knowledge: Stamp,
    /// The last round in which what anyone sees or knows may have changed.
    sight_version: u64,
    /// The same for the players' own entries.
    players_version: u64,
}

/// A copy of a world starts afresh, so that one made for a save costs nothing here. Copied feeds still work with it.
impl Clone for Tracker {
    fn clone(&self) -> Self {
        // The round that is left out makes each feed look at every slot.
        Self { round: self.round + 1, ..Self::default() }
    }
}

impl Tracker {
    pub fn catch_up<'a>(&'a mut self, sim: &'a mut Sim, viewers: impl IntoIterator<Item = Viewer>) -> Changes<'a> {
        let players = viewers.into_iter().filter_map(Viewer::player).filter(|player| player.is_valid());
        let watchers = players.chain(sim.players()).fold(self.watchers, |mask, player| mask | 1 << player.0);
        if !std::mem::replace(&mut self.is_current, true) || watchers != self.watchers {
            self.watchers = watchers;
            let marked = sim.take_marks();
            self.run_round(sim, marked);
        }
        Changes { sim, tracker: self }
    }

    fn run_round(&mut self, store: &Store, Written { anywhere: mut marked, in_hot_fields: mut written }: Written) {
        self.round += 1;
        self.units.resize_with(store.state.units.slot_count(), || None);
        self.polled.resize(marked.len(), 0);
        let effects = self.surroundings.compare(store, self.watchers);
        self.mark(&effects, &mut marked);

        let watchers: Vec<PlayerId> = PlayerId::all().filter(|player| self.watchers >> player.0 & 1 == 1).collect();
        let round = Round { store, watchers: &watchers, number: self.round, is_large: self.units.len() > CACHED_UNITS };
        written.iter_mut().zip(&marked).for_each(|(written, marked)| *written |= marked);
        let bits = marked.chunks(CHUNK_WORDS).zip(written.chunks(CHUNK_WORDS)).zip(self.polled.chunks_mut(CHUNK_WORDS));
        let chunks = (self.units.chunks_mut(CHUNK_WORDS * 64).zip(bits).enumerate())
            .filter(|(_, (_, ((_, written), polled)))| {
                written.iter().chain(&**polled).fold(0, |all, word| all | word) != 0
            })
            .map(|(place, (units, ((marked, written), polled)))| Chunk {
                first_slot: place * CHUNK_WORDS * 64,
                units,
                marked,
                written,
                polled,
            });
        let Effects { changes_sight, changes_players, .. } = effects;
        let mut all = Findings { changes_sight, changes_players, ..Findings::default() };
        for findings in map_on_pool(chunks.collect(), |chunk| round.visit_all(chunk)) {
            self.absorb(round, findings, &mut all);
        }
        if all.changes_players {
            self.players_version = self.round;
        }
        self.follow_sight(round, changes_sight, &mut all);
        if self.changed.len() == ROUNDS_KEPT {
            self.changed.pop_front();
        }
        self.changed.push_back(all.changed);
    }

    fn mark(&mut self, effects: &Effects, marked: &mut [u64]) {
        if effects.outdates_all {
            marked.fill(u64::MAX);
            self.units.iter_mut().flatten().for_each(|unit| unit.version = 0);
        }
        for (ids, outdates) in [(&effects.outdated, true), (&effects.disturbed, false)] {
            for slot in ids.iter().map(|id| id.slot as usize) {
                if let Some(Some(unit)) = self.units.get_mut(slot) {
                    self.polled[slot / 64] |= 1 << (slot % 64);
                    (unit.is_restless, unit.is_steady) = (true, false);
                    unit.version = if outdates { 0 } else { unit.version };
                }
            }
        }
    }

    fn absorb(&mut self, round: Round, mut findings: Findings, all: &mut Findings) {
        self.digests = self.digests.wrapping_add(findings.digest_gain);
        for (slot, from, to) in findings.shifts {
            self.cells.shift(round.store, round.watchers, slot, from, to);
        }
        for (slot, is_shop) in findings.shops {
            _ = if is_shop { self.shops.insert(slot) } else { self.shops.remove(&slot) };
        }
        findings.requirements.into_iter().for_each(|requirement| self.surroundings.watch(round.store, requirement));
        all.changed.append(&mut findings.changed);
        findings.stirs.into_iter().for_each(|(at, reach)| all.stir(at, reach));
        all.changes_sight |= findings.changes_sight;
        all.changes_players |= findings.changes_players;
    }

    /// Finds those who have come into sight or left it without moving.
    fn follow_sight(&mut self, round: Round, changes_everywhere: bool, all: &mut Findings) {
        let (store, mut slots) = (round.store, Vec::new());
        let is_surveyed = self.knowledge.moves_to(store.state.knowledge.digest() ^ u64::from(self.watchers));
        if changes_everywhere || !all.stirs.is_empty() {
            self.cells.compare_sight(
                store,
                round.watchers,
                (!changes_everywhere).then_some(&all.stirs[..]),
                &mut slots,
            );
        }
        if is_surveyed {
            self.cells.compare_surveys(store, round.watchers, &mut slots);
        }
        if all.changes_sight || is_surveyed {
            self.sight_version = self.round;
        }
        slots.retain(|&slot| {
            let both = self.units[slot as usize].as_mut().zip(store.state.units.in_slot(slot));
            both.is_some_and(|(kept, unit)| {
                let seen_by = round.seen_by(unit);
                std::mem::replace(&mut kept.seen_by, seen_by) != seen_by
            })
        });
        merge(&mut all.changed, slots);
    }

    /// The slots that may have changed after a round, in order.
    fn changed_since(&self, round: u64) -> Vec<u32> {
        let missed = usize::try_from(self.round.wrapping_sub(round)).ok().filter(|_| round != 0);
        match missed.and_then(|missed| self.changed.len().checked_sub(missed)) {
            Some(first) => {
                let mut rounds = self.changed.range(first..);
                let mut slots = rounds.next().cloned().unwrap_or_default();
                merge(&mut slots, rounds.flatten().copied());
                slots
            }
            None => (0..self.units.len() as u32).collect(),
        }
    }
}

/// Keeps a list of slots in order, and free of repeats.
fn merge(slots: &mut Vec<u32>, more: impl IntoIterator<Item = u32>) {
    let before = slots.len();
    slots.extend(more);
    if slots.len() > before {
        slots.sort();
        slots.dedup();
    }
}

/// A world whose changes have been noted. Any number of feeds may follow it at once.
#[derive(Clone, Copy)]
pub struct Changes<'a> {
    sim: &'a Sim,
    tracker: &'a Tracker,
}

impl std::ops::Deref for Changes<'_> {
    type Target = Sim;

    fn deref(&self) -> &Sim {
        self.sim
    }
}

impl Changes<'_> {
    /// The same as [`World::state_hash`](crate::World::state_hash).
    pub fn state_hash(&self) -> u64 {
        self.state.hash_with(self.tracker.digests, Digests::Kept)
    }
}
