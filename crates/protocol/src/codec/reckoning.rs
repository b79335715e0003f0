//! What a client over a network would be told of units and missiles, for a replay, which has its own bytes.

use super::schema::{MissileFields, missile_mask, unit_mask};
use super::sent::{Round, Sent};
use super::steady::Fidelity;
use super::updates::Follower;
use super::wire::WHOLE;
use crate::{MissileView, UnitId, UnitView, ViewUpdate};

bitflags::bitflags! {
    /// What has changed in a unit or a missile.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Changed: u8 {
        const MOTION = 1;
        const FACING = 1 << 1;
        const ANIMATION = 1 << 2;
        const HEALTH = 1 << 3;
        const LIFE = 1 << 4;
        const MANA = 1 << 5;
        /// Any field of a unit that is not hot, and any of a missile but its motion and its aim.
        const OTHERS = 1 << 6;
        /// It has come or gone.
        const PRESENCE = 1 << 7;
    }
}

/// Dead reckoning: it holds back each change that a client can work out for itself.
#[derive(Debug, Clone, Default)]
pub struct Reckoning {
    units: Sent<UnitId, UnitView>,
    follower: Follower,
    missiles: Sent<u32, MissileView>,
    rounds: u64,
}

fn changed(mask: u64, of_fields: fn(u64) -> Changed) -> Changed {
    if mask & WHOLE == 0 { of_fields(mask >> 1) } else { Changed::PRESENCE }
}

impl Reckoning {
    /// Visits each unit and each missile that a client would be told of, oldest first, as the client would then have it.
    pub fn follow(
        &mut self,
        update: &ViewUpdate,
        mut visit_unit: impl FnMut(UnitId, Option<&UnitView>, Changed),
        mut visit_missile: impl FnMut(u32, Option<&MissileView>, Changed),
    ) {
        self.rounds += 1;
        let round = Round { time: update.rest.time, fidelity: Fidelity::Thrifty, sequence: self.rounds };
        self.follower.follow(&mut self.units, (&update.units, &update.courses), round);
        self.units.hand_over(|id, unit, mask| visit_unit(id, unit, changed(mask, unit_mask)));
        self.missiles.follow_all::<MissileFields>(&update.rest.missiles, round);
        self.missiles.hand_over(|id, missile, mask| visit_missile(id, missile, changed(mask, missile_mask)));
    }

    pub fn unit(&self, id: UnitId) -> Option<&UnitView> {
        self.units.value(self.units.place_of(id)?)
    }
}
