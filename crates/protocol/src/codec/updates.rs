//! Keeping a table of units up to date from updates, with the result that comparing whole views would give.

use super::schema::{UnitFields, follow_course, follow_hot_fields};
use super::sent::{Place, Round, Sent};
use super::steady::Moment;
use crate::{Motion, UnitFlags, UnitId, UnitUpdate, UnitView};
use gravefire_base::Vec2;

/// The units that stand still, and that a client may not yet have in their exact places, with the true motion and
/// facing of each. No update will name them, so they are compared again until their slack has run out.
#[derive(Debug, Clone, Default)]
pub(super) struct Settling(Vec<(Place, Motion, f32)>);

/// Compares a unit that is present. The mask is then that of its table's entry.
#[inline]
fn if_present(
    compare: impl FnOnce(&mut UnitView, &mut Moment) -> u64,
) -> impl FnOnce(&mut Option<UnitView>, &mut Moment) -> u64 {
    |unit, moment| unit.as_mut().map_or(0, |unit| compare(unit, moment) << 1)
}

impl Settling {
    pub fn follow(&mut self, table: &mut Sent<UnitId, UnitView>, updates: &[(UnitId, UnitUpdate)], round: Round) {
        let earlier = std::mem::take(&mut self.0);
        for (id, update) in updates {
            match (update, table.place_of(*id)) {
                (UnitUpdate::Hot(hot), Some(place)) => {
                    let compare = if_present(|unit, moment| follow_hot_fields(unit, hot, moment));
                    let is_tight = table.follow_with(place, round, compare);
                    self.note(table, (place, hot.motion, hot.facing), is_tight);
                }
                (UnitUpdate::Whole(unit), _) => {
                    let (place, is_tight) = table.follow::<UnitFields>(*id, unit, round);
                    self.note(table, (place, unit.motion, unit.facing), is_tight);
                }
                (UnitUpdate::Gone, Some(place)) => table.remove(place, round),
                (UnitUpdate::Hot(_) | UnitUpdate::Gone, None) => {}
            }
        }
        for (place, motion, facing) in earlier {
            if !table.was_followed_in(place, round) {
                let compare = if_present(|unit, moment| {
                    let since = if unit.flags.contains(UnitFlags::REMEMBERED) { motion.since } else { round.time };
                    follow_course(unit, &Motion { since, ..motion }, facing, moment)
                });
                let is_tight = table.follow_with(place, round, compare);
                self.note(table, (place, motion, facing), is_tight);
            }
        }
    }

    #[inline]
    fn note(&mut self, table: &Sent<UnitId, UnitView>, truth: (Place, Motion, f32), is_tight: bool) {
        let (place, motion, _) = truth;
        let drifts = || table.value(place).is_some_and(|sent| sent.motion.velocity != Vec2::ZERO);
        if motion.velocity == Vec2::ZERO && (!is_tight || drifts()) {
            self.0.push(truth);
        }
    }
}
