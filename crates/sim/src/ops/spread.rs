//! Attacks that go on from their target: those that bounce, and those that pass through a line.

use super::Sim;
use crate::store::{Damage, DamageFlags, Missile, Statuses, Unit, Victim};
use gravefire_data::rules::{Spread, SpreadPath};
use gravefire_protocol::UnitId;

/// The most units that one attack bounces among.
const MAX_BOUNCES: usize = 100;

impl Sim {
    /// The missile has landed.
    pub(super) fn spread(&mut self, missile: &Missile, damage: Damage, spread: Spread) -> Option<()> {
        let researched = |code| self.unit(missile.shooter).and_then(|it| self.upgraded(it, code)).unwrap_or(0.0);
        let kept = f64::from((1.0 - spread.loss - researched(b"radl")).clamp(0.0, f32::MAX));
        let is_next = |unit: &&Unit| {
            Victim::Unit(unit.id) != missile.victim
                && unit.id != missile.shooter
                && !missile.struck.contains(&unit.id)
                && unit.is_attackable()
                && spread.targets.allows(self.traits_for(missile.owner, unit))
        };
        match spread.path {
            SpreadPath::Bounce { count, range } => {
                let Victim::Unit(last) = missile.victim else { return None };
                if missile.struck.len() + 1 >= ((count as f32 + researched(b"ratc")) as usize).min(MAX_BOUNCES) {
                    return None;
                }
                let near = self.living_touching(missile.aim, range).into_iter().filter(is_next);
                let seen = near.filter(|unit| self.can_target(missile.owner, unit) && !unit.has(Statuses::ETHEREAL));
                let next = seen.min_by_key(|unit| self.position(unit).distance(missile.aim).to_bits())?;
                let (victim, aim) = (Victim::Unit(next.id), self.position(next));
                let (damage, struck) = ((missile.damage * kept).min(f64::MAX), [&missile.struck[..], &[last]].concat());
                self.store.state.last_missile = self.state.last_missile.wrapping_add(1);
                let next = Missile {
                    id: self.state.last_missile,
                    victim,
                    aim,
                    damage,
                    struck,
                    on_hit: Vec::new(),
                    ..missile.clone()
                };
                self.send(next.leaving(Some(missile.aim)))
            }
            SpreadPath::Line { distance, radius } => {
                let (length, radius) = (distance + researched(b"rasd"), radius + researched(b"rasr"));
                let way = (missile.aim - missile.launched_from).direction().filter(|_| length > 0.0)?;
                let place = |unit: &Unit| {
                    let (offset, edge) = (self.position(unit) - missile.aim, unit.unit_type().collision);
                    let is_within =
                        (0.0..=length + edge).contains(&way.dot(offset)) && way.cross(offset).abs() <= radius + edge;
                    is_within.then(|| (way.dot(offset).abs().to_bits(), unit.id))
                };
                let near = self.living_touching(missile.aim, length + radius).into_iter().filter(is_next);
                let mut behind: Vec<(u32, UnitId)> = near.filter_map(place).collect();
                behind.sort_unstable();
                let mut damage = Damage { flags: damage.flags | DamageFlags::SPLASH, ..damage };
                for (_, id) in behind {
                    damage.amount *= kept;
                    self.deal_damage(id, damage);
                }
                Some(())
            }
        }
    }
}
