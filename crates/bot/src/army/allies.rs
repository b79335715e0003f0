//! Attacking together. Allies share nothing but their sight, so a person is joined just as a computer is.

use super::force::{Force, main_body};
use crate::least;
use crate::situation::{Seen, Situation, total_strength};
use gravefire_base::Vec2;

/// An army this near an enemy's building is about to attack it.
pub const APPROACH: f32 = 3400.0;
/// Nearer than this it is too late to wait for anyone.
const COMMITTED: f32 = 2000.0;
/// Armies this near each other are one.
const TOGETHER: f32 = 1500.0;
/// About a hero and four foot soldiers.
const LEAST_STRENGTH: f32 = 400.0;

/// The main body of its allies' fighters.
#[derive(Clone, Copy)]
pub struct AlliedArmy {
    centre: Vec2,
}

impl AlliedArmy {
    /// Of those that are not with its own army already.
    pub fn find(situation: &Situation<'_>, force: &Force<'_, '_>) -> Option<Self> {
        let is_apart = |unit: &&Seen<'_>| unit.is_fighter() && !unit.is_within(TOGETHER, force.centre);
        let (body, centre) = main_body(&situation.allies.iter().filter(is_apart).collect::<Vec<_>>())?;
        (total_strength(body) >= LEAST_STRENGTH).then_some(Self { centre })
    }

    /// The one of these places that it has left its own side of the map for.
    pub fn objective(self, situation: &Situation<'_>, targets: impl Iterator<Item = Vec2>) -> Option<Vec2> {
        let target = least(targets, |at| at.distance(self.centre))?;
        let distance = target.distance(self.centre);
        let mut town = situation.own.iter().chain(&situation.allies).filter(|unit| unit.kind.building);
        let is_creeping = situation.creeps.iter().any(|creep| creep.is_within(TOGETHER / 2.0, self.centre));
        (distance <= APPROACH && !is_creeping && town.all(|building| !building.is_within(distance, self.centre)))
            .then_some(target)
    }

    /// Whether an army that is about to attack `goal` would get there first.
    pub fn is_behind(self, force: &Force<'_, '_>, goal: Vec2) -> bool {
        let distance = force.centre.distance(goal);
        // It stops well within the approach, so that its allies can tell what it is after.
        (COMMITTED..APPROACH - 500.0).contains(&distance) && self.centre.distance(goal) > distance + TOGETHER / 2.0
    }
}

/// The middle of its team's buildings. Every member works out the same point, and so picks the same first target.
pub fn team_centre(situation: &Situation<'_>) -> Option<Vec2> {
    situation.allies.first()?;
    let buildings = situation.own.iter().chain(&situation.allies).filter(|unit| unit.kind.building);
    let (sum, count) = buildings.fold((Vec2::ZERO, 0.0), |(sum, count), unit| (sum + unit.at, count + 1.0));
    (count > 0.0).then(|| sum * (1.0 / count))
}
