//! Single fighters in a fight: the wounded step back, shooters pick their targets, and the rest are left to it.

use super::force::Force;
use super::strategy::Mission;
use crate::least;
use crate::orders::Orders;
use crate::situation::{MELEE_RANGE, Seen, Situation, nearest};
use gravefire_data::rules::Delivery;
use gravefire_protocol::{Order, Target, UnitFlags, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A wounded fighter keeps this far from the enemy.
const SAFE_DISTANCE: f32 = 600.0;
/// A fighter with an enemy this far beyond its range has found its own fight, and a new order would spoil its swing.
const ENGAGED: f32 = 250.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Battle {
    /// The target that each shooter was given.
    marks: BTreeMap<UnitId, UnitId>,
}

impl Battle {
    pub fn fight(&mut self, situation: &Situation<'_>, force: &Force<'_, '_>, mission: Mission, orders: &mut Orders) {
        let (hero_limit, limit) = situation.tuning.saves_below;
        let is_wounded = |unit: &Seen<'_>| {
            let is_passing = unit.has(UnitFlags::SUMMONED | UnitFlags::REANIMATED | UnitFlags::INVULNERABLE);
            !is_passing && unit.health < if unit.kind.hero { hero_limit } else { limit }
        };
        let can_spare_wounded = force.body.iter().filter(|unit| is_wounded(unit)).count() * 3 <= force.body.len();
        let old_marks = std::mem::take(&mut self.marks);
        for &unit in &force.fighters {
            if !orders.is_free(unit.id) {
                continue;
            }
            let foe = nearest(situation.hostiles().filter(|foe| foe.strength > 0.0 && !foe.kind.worker), unit.at);
            let foe = foe.filter(|foe| foe.is_within(2.0 * SAFE_DISTANCE, unit.at) && !foe.has(UnitFlags::ASLEEP));
            if let Some(foe) = foe.filter(|_| can_spare_wounded && is_wounded(unit) && !force.opponents.is_empty()) {
                step_back(situation, unit, foe, orders);
            } else if let Some(mark) = pick_target(situation, unit, old_marks.get(&unit.id).copied()) {
                if self.marks.insert(unit.id, mark).is_none() && old_marks.get(&unit.id) != Some(&mark) {
                    orders.give(unit.id, Order::ATTACK, Some(Target::Unit(mark)));
                }
                orders.claim(unit.id);
            } else if old_marks.get(&unit.id).is_some_and(|&mark| situation.hostiles().any(|foe| foe.id == mark)) {
                // It would follow its target anywhere.
                orders.give(unit.id, Order::STOP, None);
            } else if is_engaged(situation, unit, mission) {
                orders.claim(unit.id);
            }
        }
    }
}

fn step_back(situation: &Situation<'_>, unit: &Seen<'_>, foe: &Seen<'_>, orders: &mut Orders) {
    if foe.is_within(SAFE_DISTANCE, unit.at) && unit.order() != Some(Order::MOVE) {
        let away = unit.at + (unit.at - foe.at).direction().unwrap_or_default() * SAFE_DISTANCE;
        let refuge = situation.landmarks.walk_map.ground_near(away).unwrap_or(situation.landmarks.home);
        orders.give(unit.id, Order::MOVE, Some(Target::Point(refuge)));
    }
    orders.claim(unit.id);
}

/// The one that it has, while that stays in range, and otherwise the one that does most harm for the life it has left.
fn pick_target(situation: &Situation<'_>, shooter: &Seen<'_>, old: Option<UnitId>) -> Option<UnitId> {
    if !situation.tuning.aims {
        return None;
    }
    let marks = situation.hostiles().filter(|foe| {
        let is_in_range = shooter.weapon_against(foe).is_some_and(|weapon| {
            weapon.range > MELEE_RANGE
                && weapon.delivery != Delivery::Artillery
                && foe.is_within(weapon.range + 100.0, shooter.at)
        });
        is_in_range && foe.is_fighter() && !foe.has(UnitFlags::ASLEEP | UnitFlags::ETHEREAL)
    });
    least(marks, |foe| if Some(foe.id) == old { 0.0 } else { foe.life / foe.strength.max(1.0) }).map(|foe| foe.id)
}

/// Only an attack lets it stop for unarmed things, and only while no one else is fighting.
fn is_engaged(situation: &Situation<'_>, unit: &Seen<'_>, mission: Mission) -> bool {
    let is_in_reach =
        |foe: &Seen<'_>| unit.weapon_against(foe).is_some_and(|weapon| foe.is_within(weapon.range + ENGAGED, unit.at));
    let is_razing = mission == Mission::Attack && !situation.is_dangerous(unit.at, 2.0 * SAFE_DISTANCE);
    let is_fighting = unit.order() == Some(Order::ATTACK) || unit.unit.animation.words.contains("attack");
    is_fighting
        && situation.hostiles().any(|foe| {
            (foe.strength > 0.0 && (!foe.kind.worker || mission == Mission::Attack) || is_razing) && is_in_reach(foe)
        })
}
