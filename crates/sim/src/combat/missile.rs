//! Blows and spells in flight. A missile outlives its shooter.

use super::{Fight, Victim};
use crate::World;
use crate::spells::{Casting, Source};
use gravefire_base::{PlayerId, STEP, Vec2};
use gravefire_data::rules::{Delivery, Weapon};
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub id: u32,
    pub(super) shooter: UnitId,
    pub shooter_kind: u32,
    pub weapon: u8,
    /// With this, `weapon` and `damage` mean nothing.
    pub spell: Option<Source>,
    pub owner: PlayerId,
    pub victim: Victim,
    /// Whether it follows its victim, or lands where the victim stood.
    pub homing: bool,
    pub launched_from: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    speed: f32,
    pub aim: Vec2,
    pub(super) damage: f64,
}

impl World {
    fn missile(&mut self, id: UnitId, victim: Victim, aim: Vec2, speed: f32) -> Missile {
        self.state.last_missile = self.state.last_missile.wrapping_add(1);
        let unit = &self.state.units[id];
        let position = self.position(unit);
        Missile {
            id: self.state.last_missile,
            shooter: id,
            shooter_kind: unit.kind,
            weapon: 0,
            spell: None,
            owner: unit.owner,
            victim,
            homing: true,
            launched_from: position,
            position,
            velocity: (aim - position).direction().unwrap_or_default() * speed,
            speed,
            aim,
            damage: 0.0,
        }
    }

    /// A missile with no speed lands at once.
    pub(super) fn launch(&mut self, id: UnitId, fight: Fight, aim: Vec2, damage: f64) {
        let weapon = &self.type_of(&self.state.units[id]).weapons[usize::from(fight.weapon)];
        let (speed, homing) = (weapon.missile_speed, weapon.delivery == Delivery::Missile);
        let missile = Missile { weapon: fight.weapon, homing, damage, ..self.missile(id, fight.victim, aim, speed) };
        if speed == 0.0 { self.burst(&missile) } else { self.state.missiles.push(missile) }
    }

    pub(crate) fn launch_spell(&mut self, id: UnitId, source: Source, target: UnitId, speed: f32) {
        let aim = self.position(&self.state.units[target]);
        let missile = Missile { spell: Some(source), ..self.missile(id, Victim::Unit(target), aim, speed) };
        self.state.missiles.push(missile);
    }

    pub(crate) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.state.missiles);
        missiles.retain_mut(|missile| self.fly(missile));
        missiles.append(&mut self.state.missiles);
        self.state.missiles = missiles;
    }

    /// False once it has landed.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        if let (Victim::Unit(id), true) = (missile.victim, missile.homing)
            && let Some(victim) = self.state.units.living(id)
        {
            missile.aim = self.position(victim);
        }
        let way = missile.aim - missile.position;
        if way.length() > missile.speed * STEP.seconds_f32() {
            missile.velocity = way.direction().unwrap_or_default() * missile.speed;
            missile.position += missile.velocity * STEP.seconds_f32();
            return true;
        }
        match (missile.spell, missile.victim) {
            (Some(source), Victim::Unit(target)) => {
                let book = self.setup.spellbook.clone();
                if let (Some(level), Some(_)) = (book.level_of(source), self.state.units.living(target)) {
                    self.affect(level, &Casting::on(Some(target), missile.shooter, source, level));
                }
            }
            _ => self.burst(missile),
        }
        false
    }

    fn burst(&mut self, missile: &Missile) {
        let shooter = &self.setup.rules.units.all()[missile.shooter_kind as usize];
        match shooter.weapons[usize::from(missile.weapon)] {
            Weapon { attack_type, splash: Some(splash), .. } => self.splash(missile, attack_type, &splash),
            Weapon { attack_type, .. } => self.strike(missile.shooter, missile.victim, attack_type, missile.damage),
        }
    }
}
