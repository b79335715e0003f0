//! The one path by which a unit becomes a summon (R3, R4), and the limits on summons (R6, O2).

use super::Casting;
use crate::World;
use crate::buffs::TIMED_LIFE;
use crate::space::Spiral;
use crate::trace::DeathCause;
use crate::unit::{Gesture, GestureKind, Place};
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_PI_2;

/// How long a unit takes to climb out of the ground. It takes orders meanwhile, but picks no fight.
const RISING_TIME: Millis = Millis(1000);

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Summon {
    pub row: ObjectId,
    /// Kept while the summon lives and the caster exists.
    pub caster: Option<UnitId>,
    pub since: Millis,
    pub bond: Bond,
}

/// The terms on which a summon serves.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Bond {
    /// With none it is permanent.
    pub lifetime: Option<Millis>,
    pub dies_with_caster: bool,
    pub invulnerable: bool,
    /// A corpse that walks again, and not a new unit.
    pub reanimated: bool,
}

impl World {
    /// Makes a summon of each kind in turn, where the corpse is and facing as it does, or on the nearest free ground.
    pub(crate) fn summon_from(
        &mut self,
        casting: &Casting<'_>,
        corpse: UnitId,
        kinds: impl Iterator<Item = u32>,
        bond: Bond,
    ) -> Vec<UnitId> {
        let (owner, corpse) = (self.state.units[casting.caster].owner, &self.state.units[corpse]);
        // Each ring starts at the corpse's side, so that two summons stand abreast.
        let (facing, mut spiral) = (corpse.facing, Spiral::new(self.position(corpse), corpse.facing + FRAC_PI_2));
        let make = |kind: u32| {
            let point = self.free_ground(&mut spiral, kind, &[]);
            let id = self.create(kind, owner, Place::Ground(point), facing);
            self.bring_to_life(id);
            self.set_autocast(id, self.type_of(&self.state.units[id]).default_autocast);
            self.bind_summon(id, casting, bond);
            self.show_rising(id);
            id
        };
        kinds.map(make).collect()
    }

    pub(crate) fn bind_summon(&mut self, id: UnitId, casting: &Casting<'_>, bond: Bond) {
        self.state.units[id].summon =
            Some(Summon { row: casting.row, caster: Some(casting.caster), since: self.state.time, bond });
        self.state.units[casting.caster].minions.push(id);
        self.state.summons.insert(id);
        if bond.lifetime.is_some() {
            self.add_buff(id, TIMED_LIFE, bond.lifetime);
        }
        if let Some(buff) = casting.numbers.buff {
            self.add_buff(id, buff, None);
        }
        self.refresh_passives(id);
    }

    pub(crate) fn show_rising(&mut self, id: UnitId) {
        let start = self.state.time;
        self.state.units[id].gesture = Some(Gesture { kind: GestureKind::Rise, start, end: start + RISING_TIME });
    }

    /// Holds a player to the limit on living summons of one kind, whatever made them.
    pub(crate) fn enforce_type_limit(&mut self, player: PlayerId, kind: u32) {
        let units = &self.state.units;
        let counted =
            self.state.summons.iter().copied().filter(|&id| units[id].owner == player && units[id].kind == kind);
        self.retire_oldest(counted.collect(), self.setup.rules.constants.summon_limit);
    }

    /// Holds a caster to a number of living summons made by one row.
    pub(crate) fn enforce_caster_limit(&mut self, caster: UnitId, row: ObjectId, limit: u32) {
        let units = &self.state.units;
        let counted = units[caster]
            .minions
            .iter()
            .copied()
            .filter(|&id| units[id].summon.is_some_and(|summon| summon.row == row));
        self.retire_oldest(counted.collect(), limit);
    }

    fn retire_oldest(&mut self, mut summons: Vec<UnitId>, limit: u32) {
        summons.sort_by_key(|&id| (self.state.units[id].summon.map(|summon| summon.since), id));
        // One death may take bound summons with it, and those need no other to die in their place.
        let mut living = summons.len();
        for (place, &id) in summons.iter().enumerate() {
            if living <= limit as usize {
                break;
            }
            let had_minions = !self.state.units[id].minions.is_empty();
            living -= usize::from(self.state.units[id].is_alive());
            self.kill(id, DeathCause::OverLimit { limit });
            if had_minions {
                living = summons[place..].iter().filter(|&&id| self.state.units[id].is_alive()).count();
            }
        }
    }

    /// A dead summon stops counting, and a dead caster takes its bound summons with it.
    pub(crate) fn settle_summons_at_death(&mut self, id: UnitId) {
        self.state.summons.remove(&id);
        if let Some(caster) = self.state.units[id].summon.as_mut().and_then(|summon| summon.caster.take()) {
            self.state.units[caster].minions.retain(|&minion| minion != id);
        }
        for minion in self.state.units[id].minions.clone() {
            if self.state.units[minion].summon.is_some_and(|summon| summon.bond.dies_with_caster) {
                self.kill(minion, DeathCause::CasterDied);
            }
        }
    }
}
