//! Who stands in which rank and file.

use super::Member;
use crate::store::Unit;
use gravefire_base::Vec2;
use gravefire_data::rules::{AttackType, Delivery};

/// A weapon that reaches no farther than this is for melee.
const MELEE_RANGE: f32 = 200.0;
/// The clear ground between neighbours.
const GAP: f32 = 20.0;
/// The least radius that is allowed for on the ground, and in the air, where nothing collides and models are wide.
const LEAST_RADII: [f32; 2] = [28.0, 56.0];
/// A formation is this many times as wide as it is deep, within [`WIDTHS`]. A very large one is square.
const ASPECT: f32 = 2.5;
const WIDTHS: (f32, f32) = (500.0, 1200.0);

/// From the front to the back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Melee,
    /// Also casters, workers and the unarmed.
    Ranged,
    Siege,
}

impl Role {
    pub fn of(unit: &Unit) -> Self {
        let unit_type = unit.unit_type();
        match unit.weapons().next() {
            None => Self::Ranged,
            Some(_) if unit_type.worker => Self::Ranged,
            Some((_, weapon)) if weapon.delivery == Delivery::Artillery || unit_type.minimum_range > 0.0 => Self::Siege,
            Some((_, weapon)) if weapon.range > MELEE_RANGE => Self::Ranged,
            Some((_, weapon)) if weapon.attack_type == AttackType::Siege && weapon.delivery != Delivery::Instant => {
                Self::Siege
            }
            Some(_) => Self::Melee,
        }
    }
}

fn width_of(member: &Member) -> f32 {
    2.0 * member.radius.max(LEAST_RADII[usize::from(member.flies)]) + GAP
}

/// Sorts the members into ranks, the front one first, and gives their slots. Within its role each keeps its place
/// among the others, so that few ways cross.
pub(super) fn arrange(members: &mut [Member], forward: Vec2) -> Vec<Vec2> {
    let area: f32 = members.iter().map(|member| width_of(member) * width_of(member)).sum();
    let most = (ASPECT * area).sqrt().clamp(WIDTHS.0, WIDTHS.1).max(area.sqrt());
    let along = |member: &Member, axis: Vec2| member.position.dot(axis);
    members.sort_by(|one, other| one.role.cmp(&other.role).then(along(other, forward).total_cmp(&along(one, forward))));
    let (mut slots, mut back) = (Vec::with_capacity(members.len()), 0.0);
    for alike in members.chunk_by_mut(|one, other| one.role == other.role) {
        let ranks = (alike.iter().map(width_of).sum::<f32>() / most).ceil() as usize;
        for rank in alike.chunks_mut(alike.len().div_ceil(ranks.max(1))) {
            rank.sort_by(|one, other| along(one, forward.left()).total_cmp(&along(other, forward.left())));
            let depth = rank.iter().map(width_of).fold(0.0, f32::max);
            let mut edge = -rank.iter().map(width_of).sum::<f32>() / 2.0;
            for member in rank.iter() {
                slots.push(Vec2::new(back - depth / 2.0, edge + width_of(member) / 2.0));
                edge += width_of(member);
            }
            back -= depth;
        }
    }
    slots.into_iter().map(|slot| slot - Vec2::new(back / 2.0, 0.0)).collect()
}
