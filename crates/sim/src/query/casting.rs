//! The one check of whether a spell can be cast. It serves orders, autocast, buttons and the moment before the effect.

use super::corpses::CorpseQuery;
use crate::store::{
    AbilityInstance, Cast, CastOrder, CorpseNeed, ItemPlace, Level, Origin, Phase, Statuses, Store, Take, Task, Unit,
};
use gravefire_base::Vec2;
use gravefire_data::rules::Traits;
use gravefire_data::terrain::CELL;
use gravefire_protocol::{Refusal, Target, UnitId};
use std::collections::BTreeSet;

pub(crate) static NONE_TAKEN: BTreeSet<UnitId> = BTreeSet::new();

impl Level {
    /// Of the corpses that a check found, the one that the caster must walk to.
    pub fn corpse_to_approach(&self, found: &[UnitId]) -> Option<UnitId> {
        let walks = self.ability.corpses.is_some_and(|need| !matches!(need.take, Take::UpTo(_)));
        found.first().copied().filter(|_| walks)
    }
}

impl Unit {
    /// The level that its channel began at, if it is channelling.
    pub(crate) fn channelled(&self) -> Option<crate::store::Source> {
        let cast = self.cast()?;
        let Phase::Channel { level, .. } = cast.phase else { return None };
        self.ability(cast.order.row)?.source(level, self.owner())
    }

    /// Whether a new order must wait for its cast.
    pub(crate) fn is_committed(&self) -> bool {
        let is_under_way = |cast: &&Cast| matches!(cast.phase, Phase::CastPoint { .. } | Phase::Channel { .. });
        let instance = self.cast().filter(is_under_way).and_then(|cast| self.ability(cast.order.row));
        let level = instance.and_then(|instance| instance.spell.as_ref()?.level(instance.level));
        matches!(self.task, Task::Cast(_)) && level.is_some_and(|level| level.ability.is_uninterruptible)
    }

    pub(crate) fn outlasts_group_orders(&self) -> bool {
        let channel = self.channelled().and_then(|source| source.data()?.ability.channel);
        channel.is_some_and(|channel| channel.outlasts_group_orders)
    }
}

impl Store {
    /// All of the check but the target and the search for corpses.
    pub(crate) fn check_caster(&self, unit: &Unit, instance: &AbilityInstance) -> Result<(), Refusal> {
        let level = self.working_level(unit, instance)?;
        level.ability.questions.check.as_ref().map_or(Ok(()), |check| check(self, unit))?;
        let bans = if instance.from_item { Statuses::POLYMORPHED } else { Statuses::POLYMORPHED | Statuses::SILENCED };
        if unit.has(bans) && level.ability.work.is_none() {
            Err(Refusal::Disabled)
        } else if self.state.time < instance.ready_at {
            Err(Refusal::Cooldown)
        } else if self.mana(unit) < f64::from(level.numbers.mana_cost) {
            Err(Refusal::NoMana)
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_target(&self, caster: &Unit, level: &Level, target: Target) -> Result<(), Refusal> {
        let (aim, mask, player) = (level.ability.aim, level.numbers.targets, caster.owner());
        let is_allowed = match target {
            _ if !aim.takes(target) => false,
            Target::Point(point) if self.board.terrain.contains(point) => {
                return level.ability.questions.check_point.as_ref().map_or(Ok(()), |check| check(self, caster, point));
            }
            Target::Point(_) => false,
            Target::Unit(id) => return self.check_unit_target(caster, level, id),
            Target::Item(id) => mask.allows(Traits::ITEM) && self.item_in_sight(player, id).is_some(),
            Target::Prop(id) => self.standing_prop(id).is_some_and(|(_, kind)| mask.allows(kind.class)),
        };
        if is_allowed { Ok(()) } else { Err(Refusal::BadTarget) }
    }

    fn check_unit_target(&self, caster: &Unit, level: &Level, target: UnitId) -> Result<(), Refusal> {
        let is_enemy = |target: &Unit| self.are_enemies(caster.owner(), target.owner());
        let target = self.living(target).filter(|target| {
            target.holder().is_none()
                && !target.has(Statuses::HIDDEN | Statuses::UNTARGETABLE)
                && self.can_see(caster.owner(), target)
                && level.numbers.targets.allows(self.traits(caster, target))
                && !(target.has(Statuses::INVULNERABLE) && is_enemy(target))
        });
        let target = target.ok_or(Refusal::BadTarget)?;
        if target.has(Statuses::MAGIC_IMMUNE) && is_enemy(target) && !level.pierces_immunity {
            return Err(Refusal::MagicImmune);
        } else if target.has(Statuses::ETHEREAL) && is_enemy(target) && level.ability.is_physical {
            return Err(Refusal::BadTarget);
        }
        level.ability.questions.check_target.as_ref().map_or(Ok(()), |check| check(self, caster, target))
    }

    /// Where a target is, and how far its edge is from there. `None` if it is gone.
    pub fn locate(&self, target: Target) -> Option<(Vec2, f32)> {
        match target {
            Target::Point(point) => Some((point, 0.0)),
            Target::Unit(id) => {
                self.unit(id).map(|unit| (self.position(unit), self.outermost(unit).unit_type().collision))
            }
            Target::Prop(id) => self.prop(id).map(|prop| (prop.position, prop.radius())),
            Target::Item(id) => match self.item(id)?.place {
                ItemPlace::Ground(at) => Some((at, 0.0)),
                ItemPlace::Carried(bearer) => self.locate(Target::Unit(bearer)),
            },
        }
    }

    /// The point that a caster must be near for its cast to be in range, and how near (B1).
    pub(crate) fn cast_reach(&self, caster: &Unit, order: CastOrder, level: &Level) -> Option<(Vec2, f32)> {
        let (point, radius) = self.locate(order.aim()?)?;
        if level.ability.roles.takes_root {
            return Some((point, CELL));
        }
        let reach = level.numbers.range + caster.unit_type().collision + radius;
        // The hair's breadth lets a caster with no range reach a solid wagon, which it can never quite touch.
        let is_carried = order.corpse.and_then(|corpse| self.unit(corpse)?.holder()).is_some();
        Some((point, if is_carried { reach + 1.0 } else { reach }))
    }

    pub(crate) fn corpse_query<'a>(
        &self,
        unit: &'a Unit,
        level: &Level,
        mut need: CorpseNeed,
        origin: Origin,
        taken: &'a BTreeSet<UnitId>,
    ) -> CorpseQuery<'a> {
        let unit_type = unit.unit_type();
        if origin == Origin::Autocast {
            need.radius = need.radius.min(unit_type.acquisition_range);
        }
        let stays = unit_type.speed == 0.0 || (origin == Origin::Autocast && unit.task == Task::Hold);
        let fixed_range = (stays && !matches!(need.take, Take::UpTo(_))).then_some(level.numbers.range);
        CorpseQuery { caster: unit, need, mask: level.numbers.targets, range: level.numbers.range, fixed_range, taken }
    }

    /// The most urgent target within the caster's acquisition range, or within the spell's if it will not walk (S5).
    pub(crate) fn autocast_target(&self, caster: &Unit, level: &Level) -> Option<UnitId> {
        let (unit_type, centre) = (caster.unit_type(), self.position(caster));
        let (living, urgency) = (&self.index.living, level.ability.questions.urgency.as_ref()?);
        let stays = unit_type.speed == 0.0 || caster.task == Task::Hold;
        let range = if stays { level.numbers.range } else { unit_type.acquisition_range } + unit_type.collision;
        let mut best: Option<(f64, UnitId)> = None;
        let (enemies, is_hostile) = (self.index.enemies[caster.owner().index()], level.ability.autocasts_on_enemies);
        living.near(centre, range, if is_hostile { enemies } else { !enemies }, |body| {
            if body.position.distance(centre) - body.radius <= range
                && let Some(target) = self.unit(body.id)
                && let Some(urgency) = urgency(self, caster, target)
                && best.is_none_or(|best| (urgency, body.id) < best)
                && if is_hostile { !target.is_asleep() } else { self.is_friend(caster, target) }
                && self.check_unit_target(caster, level, body.id).is_ok()
            {
                best = Some((urgency, body.id));
            }
        });
        best.map(|(_, id)| id)
    }
}
