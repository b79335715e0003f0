//! Keeping a table of units up to date from updates, with the result that comparing whole views would give.

use super::schema::{UnitFields, follow_course, follow_hot_fields};
use super::sent::{Place, Round, Sent};
use super::steady::Moment;
use crate::{Motion, NewCourse, UnitFlags, UnitId, UnitUpdate, UnitView};
use gravefire_base::{Millis, Vec2};

type Table = Sent<UnitId, UnitView>;
pub(super) type Updates<'a> = (&'a [(UnitId, UnitUpdate)], &'a [NewCourse]);

/// The entries of this many updates are read ahead together.
const BATCH: usize = 32;
/// A table of fewer entries stays in the processor's cache.
const CACHED_ENTRIES: usize = 1024;

/// A unit that stands still, and that a client may not yet have in its exact place. No update will name it, so it is
/// compared again whenever its slack shrinks.
#[derive(Debug, Clone)]
struct Settling {
    place: Place,
    /// Its [`Follower::updates`] then. A later update takes over from this.
    update: u32,
    due: Millis,
    motion: Motion,
    facing: f32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Follower {
    /// By slot, the place of the unit that was last seen in it. Updates come by slot, so this is read in order.
    places: Vec<Place>,
    /// By place, how many updates it has had.
    updates: Vec<u32>,
    settling: Vec<Settling>,
}

/// Compares a unit that is present. The mask is then that of its table's entry.
#[inline]
fn if_present(
    compare: impl FnOnce(&mut UnitView, &mut Moment) -> u64,
) -> impl FnOnce(&mut Option<UnitView>, &mut Moment) -> u64 {
    |unit, moment| unit.as_mut().map_or(0, |unit| compare(unit, moment) << 1)
}

/// When a unit that stands still must next be compared, if ever.
#[inline]
fn next_due(table: &Table, place: Place, was_tight: bool, now: Millis) -> Option<Millis> {
    let drifts = table.value(place)?.motion.velocity != Vec2::ZERO;
    if drifts { Some(now) } else { (!was_tight).then(|| Moment::tightens_at(now, table.paid_at(place))) }
}

impl Follower {
    pub fn follow(&mut self, table: &mut Table, (updates, courses): Updates<'_>, round: Round) {
        let earlier = self.settling.len();
        for batch in updates.chunks(BATCH) {
            if self.updates.len() > CACHED_ENTRIES {
                self.read_ahead(table, batch);
            }
            batch.iter().for_each(|(id, update)| self.follow_one(table, *id, update, round));
        }
        for batch in courses.chunks(BATCH) {
            if self.updates.len() > CACHED_ENTRIES {
                for &place in batch.iter().filter_map(|course| self.places.get(course.unit.slot as usize)) {
                    let words = |unit: &UnitView| unit.motion.since.0 ^ u64::from(unit.facing.to_bits());
                    std::hint::black_box(table.paid_at(place).0 ^ table.value(place).map_or(0, words));
                }
            }
            for NewCourse { unit, motion, facing } in batch {
                let Some(&place) = self.places.get(unit.slot as usize) else { continue };
                let compare = if_present(|sent, moment| follow_course(sent, motion, *facing, moment));
                let was_tight = table.follow_with(place, round, compare);
                self.note_update(table, (place, was_tight, *motion, *facing), round);
            }
        }
        let mut passed = 0;
        self.settling.retain_mut(|unit| {
            passed += 1;
            if unit.update != self.updates[unit.place as usize] {
                return false;
            } else if passed > earlier || round.time < unit.due {
                return true;
            }
            let compare = if_present(|sent, moment| {
                let since = if sent.flags.contains(UnitFlags::REMEMBERED) { unit.motion.since } else { round.time };
                follow_course(sent, &Motion { since, ..unit.motion }, unit.facing, moment)
            });
            let was_tight = table.follow_with(unit.place, round, compare);
            next_due(table, unit.place, was_tight, round.time).map(|due| unit.due = due).is_some()
        });
    }

    /// Reads a word from each cache line that the batch will need. These reads wait for memory together, where the
    /// comparisons would each wait in turn.
    fn read_ahead(&self, table: &Table, batch: &[(UnitId, UnitUpdate)]) {
        for &place in batch.iter().filter_map(|(id, _)| self.places.get(id.slot as usize)) {
            let words = |unit: &UnitView| {
                let gauges = unit.life.since.0 ^ unit.mana.since.0 ^ u64::from(unit.health);
                gauges ^ unit.motion.since.0 ^ u64::from(unit.facing.to_bits()) ^ unit.animation.words.len() as u64
            };
            std::hint::black_box(table.paid_at(place).0 ^ table.value(place).map_or(0, words));
        }
    }

    #[inline]
    fn follow_one(&mut self, table: &mut Table, id: UnitId, update: &UnitUpdate, round: Round) {
        let slot = id.slot as usize;
        let followed = match update {
            UnitUpdate::Hot(hot) => {
                let Some(&place) = self.places.get(slot) else { return };
                let compare = if_present(|unit, moment| follow_hot_fields(unit, hot, moment));
                (place, table.follow_with(place, round, compare), hot.motion, hot.facing)
            }
            UnitUpdate::Whole(unit) => {
                let (place, was_tight) = table.follow::<UnitFields>(id, unit, round);
                self.updates.resize(self.updates.len().max(place as usize + 1), 0);
                // A memory may outlast its building, whose slot is then another's.
                if !unit.flags.contains(UnitFlags::REMEMBERED) {
                    self.places.resize(self.places.len().max(slot + 1), 0);
                    self.places[slot] = place;
                }
                (place, was_tight, unit.motion, unit.facing)
            }
            UnitUpdate::Gone => {
                let Some(place) = table.place_of(id) else { return };
                table.remove(place, round);
                (place, true, Motion::default(), 0.0)
            }
        };
        self.note_update(table, followed, round);
    }

    #[inline]
    fn note_update(
        &mut self,
        table: &Table,
        (place, was_tight, motion, facing): (Place, bool, Motion, f32),
        round: Round,
    ) {
        let update = self.updates[place as usize].wrapping_add(1);
        self.updates[place as usize] = update;
        if motion.velocity == Vec2::ZERO
            && let Some(due) = next_due(table, place, was_tight, round.time)
        {
            self.settling.push(Settling { place, update, due, motion, facing });
        }
    }
}
