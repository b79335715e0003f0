//! Whom a unit can attack, with which weapon, and whom it would pick for itself.

use crate::store::{Activity, GestureKind, Statuses, Store, Task, Unit, Victim};
use gravefire_base::Vec2;
use gravefire_data::rules::{AttackType, Delivery, Movement, Weapon};
use gravefire_protocol::UnitId;

/// How much farther away a harmless target is reckoned to be, so that whatever fights back is fought first.
const HARMLESS_PENALTY: f32 = 1000.0;
/// How much nearer a new target must be to draw a unit off the one that it is walking to.
const SWITCH_MARGIN: f32 = 48.0;

#[inline]
fn penalty(target: &Unit) -> f32 {
    if target.is_working() && target.picks_fights() { 0.0 } else { HARMLESS_PENALTY }
}

impl Store {
    /// The centre and the radius of a victim that can still be harmed.
    #[inline]
    pub(crate) fn locate_victim(&self, victim: Victim) -> Option<(Vec2, f32)> {
        match victim {
            Victim::Unit(id) => {
                let unit = self.unit(id).filter(|unit| unit.is_attackable())?;
                Some((self.position(unit), unit.unit_type().collision))
            }
            Victim::Prop(prop) => self.standing_prop(prop).map(|(prop, _)| (prop.position, prop.radius())),
            Victim::Ground(point) => Some((point, 0.0)),
        }
    }

    /// The first of the attacker's weapons that can harm the victim, by its place in the type's list.
    pub fn weapon_against(&self, attacker: &Unit, victim: Victim) -> Option<u8> {
        let (traits, statuses) = match victim {
            _ if attacker.has(Statuses::ETHEREAL | Statuses::DISARMED) => return None,
            Victim::Unit(id) => {
                let target = self.unit(id).filter(|target| target.is_attackable() && id != attacker.id)?;
                (self.traits(attacker, target), target.stats().statuses)
            }
            Victim::Prop(prop) if self.prop_terms(prop).is_invulnerable => return None,
            Victim::Prop(prop) => (self.standing_prop(prop)?.1.class, Statuses::empty()),
            Victim::Ground(_) => {
                return attacker.weapons().find(|(_, it)| it.delivery == Delivery::Artillery).map(|(place, _)| place);
            }
        };
        let can_harm = |weapon: &Weapon| {
            let immunity =
                if weapon.attack_type == AttackType::Magic { Statuses::MAGIC_IMMUNE } else { Statuses::ETHEREAL };
            weapon.targets.allows(traits) && !statuses.intersects(immunity)
        };
        attacker.weapons().find(|(_, weapon)| can_harm(weapon)).map(|(place, _)| place)
    }

    /// Whether a shot goes from lower ground to higher. Fliers are above all cliffs.
    pub(crate) fn is_uphill(&self, attacker: &Unit, target: &Unit) -> bool {
        let level = |unit: &Unit| self.board.terrain.nearest_corner(self.position(unit)).cliff_level;
        level(attacker) < level(target) && [attacker, target].iter().all(|it| it.unit_type().movement != Movement::Fly)
    }

    /// Idle, holding, patrolling or attack-moving (S5), and able to act.
    #[inline]
    pub(crate) fn is_watchful(&self, unit: &Unit) -> bool {
        matches!(unit.task, Task::Idle | Task::Hold | Task::Patrol { .. } | Task::AttackMove { .. })
            && unit.is_working()
            && !unit.has(Statuses::CANNOT_ACT | Statuses::HIDDEN | Statuses::HOLDS_FIRE)
            && !unit.gesture.is_some_and(|gesture| gesture.kind == GestureKind::Rise && self.state.time < gesture.end)
            // An attack would give an invisible unit away, so it makes one only when told to.
            && (!unit.has(Statuses::INVISIBLE) || unit.has(Statuses::FIGHTS_UNSEEN) || matches!(unit.task, Task::AttackMove { .. }))
    }

    /// The weapon with which a unit would take on a target this far off, unasked.
    pub(crate) fn weapon_to_pick(&self, unit: &Unit, target: &Unit, gap: f32) -> Option<u8> {
        let (unit_type, place) = (unit.unit_type(), self.weapon_against(unit, Victim::Unit(target.id))?);
        let stays = unit.task == Task::Hold || unit_type.speed == 0.0 || unit.has(Statuses::ROOTED);
        let reachable = !stays || gap <= unit.stats().range(unit_type.weapon(place)?);
        let lets_lie = target.is_asleep() && !matches!(unit.task, Task::AttackMove { .. });
        let is_too_near = gap.max(0.0) < unit_type.minimum_range;
        (reachable && !lets_lie && !is_too_near && self.can_target(unit.owner(), target)).then_some(place)
    }

    /// The best enemy within acquisition range and the weapon for it, if it is better than the unit's present target.
    #[inline]
    pub(crate) fn better_target(&self, unit: &Unit) -> Option<(UnitId, u8)> {
        let (unit_type, position, living) = (unit.unit_type(), self.position(unit), &self.index.living);
        let mut score_to_beat = f32::MAX;
        if let Activity::Fight(fight) = &unit.activity
            && let Victim::Unit(current) = fight.victim
            && let Some(current) = self.living(current)
        {
            let (gap, penalty) = (self.gap(unit, current), penalty(current));
            if penalty == 0.0 && gap <= unit.stats().range(unit_type.weapon(fight.weapon)?) + 1.0 {
                return None;
            }
            score_to_beat =
                penalty + if unit.journey.is_some() { gap - SWITCH_MARGIN } else { -HARMLESS_PENALTY / 4.0 };
        }
        let range = unit.stats().acquisition_range;
        let reach = range.min(score_to_beat) + unit_type.collision;
        let mut best = None;
        living.near(position, reach, self.index.enemies[unit.owner().index()], |body| {
            let gap = position.distance(body.position) - unit_type.collision - body.radius;
            if gap <= range
                && gap < score_to_beat
                && let Some(target) = self.unit(body.id)
            {
                let score = gap + penalty(target);
                if score < score_to_beat
                    && let Some(weapon) = self.weapon_to_pick(unit, target, gap)
                {
                    (score_to_beat, best) = (score, Some((body.id, weapon)));
                }
            }
        });
        best
    }
}
