//! Living targets: whether a spell may be cast on one, and which an autocast picks.

use super::Level;
use crate::World;
use crate::orders::Task;
use crate::unit::Unit;
use gravefire_protocol::{Refusal, UnitId};

impl World {
    pub(super) fn check_target(&self, caster: &Unit, level: &Level, target: UnitId) -> Result<(), Refusal> {
        let target = self.state.units.living(target).filter(|target| {
            self.shows(caster.owner, target)
                && level.numbers.targets.allows(self.traits(caster, target))
                && !(target.invulnerable && self.are_enemies(caster.owner, target.owner))
        });
        level.ability.check_target(self, caster, target.ok_or(Refusal::BadTarget)?)
    }

    /// The friend in most need within the caster's acquisition range, or within the spell's if it will not walk (S5).
    pub(super) fn autocast_target(&self, caster: &Unit, level: &Level) -> Option<UnitId> {
        let (unit_type, centre) = (self.type_of(caster), self.position(caster));
        let rooted = unit_type.speed == 0.0 || caster.task == Task::Hold;
        let range = if rooted { level.numbers.range } else { unit_type.acquisition_range } + unit_type.collision;
        let mut best: Option<(f64, UnitId)> = None;
        self.living.around(centre, range + self.living.largest, !self.enemies[caster.owner.index()], |body| {
            if body.position.distance(centre) - body.radius > range {
                return;
            }
            let target = &self.state.units[body.id];
            if let Some(urgency) = level.ability.urgency(self, target)
                && best.is_none_or(|best| (urgency, body.id) < best)
                && self.is_friend(caster, target)
                && self.check_target(caster, level, body.id).is_ok()
            {
                best = Some((urgency, body.id));
            }
        });
        best.map(|(_, id)| id)
    }
}
