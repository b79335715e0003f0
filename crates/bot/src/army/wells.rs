//! Sending the wounded to drink at a well.

use super::force::Force;
use crate::orders::Orders;
use crate::roles::Tag;
use crate::situation::{Seen, Situation, nearest};
use gravefire_data::rules::Traits;
use gravefire_protocol::{Order, Target, UnitFlags};

const WOUNDED: f32 = 0.75;
/// A well with less mana is not worth the walk.
const LEAST_MANA: f32 = 50.0;
const WALK_RANGE: f32 = 2000.0;
/// A well serves those who are this near by itself.
const SERVED_WITHIN: f32 = 350.0;

pub fn visit(situation: &Situation<'_>, force: &Force<'_, '_>, orders: &mut Orders) {
    let is_full_well = |unit: &&Seen<'_>| {
        unit.unit.mana.at(situation.now) >= LEAST_MANA && situation.catalog.has(unit.kind, Tag::Well)
    };
    let wells: Vec<_> = situation.finished().filter(is_full_well).collect();
    let is_thirsty = |unit: &&Seen<'_>| {
        unit.health < WOUNDED && unit.kind.traits.contains(Traits::ORGANIC) && !unit.has(UnitFlags::SUMMONED)
    };
    for unit in force.fighters.iter().copied().filter(is_thirsty) {
        let well = nearest(wells.iter().copied(), unit.at).filter(|well| well.is_within(WALK_RANGE, unit.at));
        if let Some(well) = well.filter(|_| orders.is_free(unit.id)) {
            if !well.is_within(SERVED_WITHIN, unit.at) && unit.order() != Some(Order::MOVE) {
                orders.give(unit.id, Order::MOVE, Some(Target::Point(well.at)));
            }
            orders.claim(unit.id);
        }
    }
}
