//! Hunting down an enemy's last buildings.

use super::force::Force;
use crate::intelligence::Intelligence;
use crate::least;
use crate::orders::Orders;
use crate::situation::Situation;
use gravefire_base::Random;
use gravefire_protocol::{Order, Target};

/// How far a fighter will walk for each second longer that a place has gone unseen.
const DISTANCE_PER_SECOND_UNSEEN: f32 = 30.0;
/// How much farther away a place by a creep camp counts for, and how much nearer one by a mine.
const DETOUR: f32 = 6000.0;
const MINE_RADIUS: f32 = 900.0;

/// Sends each idle fighter to a lookout of its own.
pub fn fan_out(
    situation: &Situation<'_>,
    known: &Intelligence,
    force: &Force<'_, '_>,
    random: &mut Random,
    orders: &mut Orders,
) {
    let idle: Vec<_> = force.fighters.iter().filter(|unit| unit.order().is_none() && orders.is_free(unit.id)).collect();
    if idle.is_empty() {
        return;
    }
    let appraise = |&corner: &u32| {
        let at = situation.board.terrain.corner_position(corner as usize);
        let is_by_mine = situation.mines.iter().any(|mine| mine.is_within(MINE_RADIUS, at));
        let detours = f32::from(known.is_guarded(situation, at)) - f32::from(is_by_mine) + random.fraction();
        (at, known.last_seen(corner).seconds_f32() * DISTANCE_PER_SECOND_UNSEEN + detours * DETOUR)
    };
    let mut places: Vec<_> = situation.landmarks.lookouts.iter().map(appraise).collect();
    for unit in idle {
        let best = least(0..places.len(), |&place| places[place].1 + places[place].0.distance(unit.at));
        let Some(best) = best else { return };
        orders.give(unit.id, Order::ATTACK, Some(Target::Point(places.swap_remove(best).0)));
    }
}
