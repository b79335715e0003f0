//! Blows in flight. A missile outlives its shooter.

use super::{Fight, Victim};
use crate::World;
use gravefire_base::{PlayerId, STEP, Vec2};
use gravefire_data::rules::Delivery;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub id: u32,
    shooter: UnitId,
    pub shooter_kind: u32,
    pub weapon: u8,
    pub owner: PlayerId,
    pub victim: Victim,
    pub launched_from: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    pub aim: Vec2,
    damage: f64,
}

impl World {
    pub(super) fn launch(&mut self, id: UnitId, fight: Fight, aim: Vec2, damage: f64) {
        self.state.last_missile = self.state.last_missile.wrapping_add(1);
        let unit = &self.state.units[id];
        let (position, speed) =
            (self.position(unit), self.type_of(unit).weapons[usize::from(fight.weapon)].missile_speed);
        self.state.missiles.push(Missile {
            id: self.state.last_missile,
            shooter: id,
            shooter_kind: unit.kind,
            weapon: fight.weapon,
            owner: unit.owner,
            victim: fight.victim,
            launched_from: position,
            position,
            velocity: (aim - position).direction().unwrap_or_default() * speed,
            aim,
            damage,
        });
    }

    pub(crate) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.state.missiles);
        missiles.retain_mut(|missile| self.fly(missile));
        missiles.append(&mut self.state.missiles);
        self.state.missiles = missiles;
    }

    /// False once it has landed.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let weapon = &self.setup.rules.units.all()[missile.shooter_kind as usize].weapons[usize::from(missile.weapon)];
        let victim = self.locate(missile.victim);
        if let (Some((point, _)), Delivery::Missile) = (victim, weapon.delivery) {
            missile.aim = point;
        }
        let way = missile.aim - missile.position;
        if way.length() > weapon.missile_speed * STEP.seconds_f32() {
            missile.velocity = way.direction().unwrap_or_default() * weapon.missile_speed;
            missile.position += missile.velocity * STEP.seconds_f32();
            return true;
        }
        if victim.is_some_and(|(point, radius)| point.distance(missile.aim) <= radius + weapon.impact_radius) {
            self.strike(missile.shooter, missile.victim, weapon.attack_type, missile.damage);
        }
        false
    }
}
