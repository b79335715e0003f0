//! The steps of an attack, up to the moment when it leaves the attacker.

use super::{Attack, Sim};
use crate::events::EventKind;
use crate::store::{Activity, Damage, DamageFlags, DamageType, Fight, Gesture, GestureKind, HookPoints, Victim};
use gravefire_base::{STEP, Vec2};
use gravefire_data::rules::{AttackType, Delivery};
use gravefire_protocol::UnitId;

pub(super) fn weapon_damage(source: UnitId, amount: f64, attack_type: AttackType, flags: DamageFlags) -> Damage {
    Damage { source, amount, attack_type, damage_type: DamageType::Physical, flags, labels: [None; 2] }
}

impl Sim {
    /// With a `leash`, it is a fight that the unit has picked for itself.
    pub(crate) fn start_fight(&mut self, id: UnitId, victim: Victim, weapon: u8, leash: Option<f32>) {
        self.atomically(|sim| {
            sim.start_activity(id, Activity::Fight(Fight { victim, weapon, hits_at: None, leash }));
            if let (Victim::Unit(target), Some(_)) = (victim, leash) {
                sim.notify(EventKind::TargetAcquired, id, |event| event.other = Some(target));
            }
        });
    }

    /// False if a handler has interrupted the attacker.
    pub(crate) fn start_swing(&mut self, id: UnitId, fight: &mut Fight) -> bool {
        let now = self.state.time;
        let Some(unit) = self.unit_mut(id) else { return false };
        let Some(weapon) = unit.unit_type().weapon(fight.weapon) else { return false };
        let [cooldown, damage_point, backswing] =
            [weapon.cooldown, weapon.damage_point, weapon.backswing].map(|time| unit.stats().attack_time(time));
        // A swing that was due within this tick counts from then, so that the rate of attack is exact.
        let start = if now - unit.next_attack < STEP { unit.next_attack } else { now };
        unit.next_attack = start + cooldown;
        unit.gesture = Some(Gesture { kind: GestureKind::Attack, start: now, end: start + damage_point + backswing });
        fight.hits_at = Some(start + damage_point);
        unit.activity = Activity::Fight(*fight);
        let Victim::Unit(target) = fight.victim else { return true };
        self.goes_on_after(id, |sim| {
            sim.atomically(|sim| {
                sim.notify(EventKind::TargetInRange, id, |event| event.other = Some(target));
                sim.notify(EventKind::Attacked, target, |event| event.other = Some(id));
            });
        })
    }

    /// The damage point has come. With an `aim`, the victim is still within reach there.
    pub(crate) fn finish_swing(&mut self, id: UnitId, fight: Fight, aim: Option<Vec2>) -> Option<()> {
        let unit = self.store.state.units.get_mut(id)?;
        unit.activity = Activity::Fight(Fight { hits_at: None, ..fight });
        let (aim, stats, weapon) = (aim?, unit.stats(), unit.unit_type().weapon(fight.weapon)?);
        let random = &mut self.store.state.random;
        let rolled: f64 = (0..stats.dice(weapon)).map(|_| f64::from(random.below(weapon.sides) + 1)).sum();
        let is_instant = weapon.delivery == Delivery::Instant;
        let flags = match weapon.delivery {
            Delivery::Instant if weapon.is_melee() => DamageFlags::ATTACK | DamageFlags::MELEE,
            Delivery::Instant => DamageFlags::ATTACK,
            Delivery::Missile => DamageFlags::ATTACK | DamageFlags::RANGED,
            Delivery::Artillery => DamageFlags::ATTACK | DamageFlags::RANGED | DamageFlags::EXPLODES,
        };
        let damage = weapon_damage(id, stats.damage(weapon, rolled), weapon.attack_type, flags);
        let target = if let Victim::Unit(target) = fight.victim { Some(target) } else { None };
        let (mut attack, has_hooks) =
            (Attack { target, damage, on_hit: Vec::new(), orb: None }, stats.hook_points.contains(HookPoints::ATTACK));
        if !flags.contains(DamageFlags::MELEE)
            && self
                .unit(id)
                .zip(target.and_then(|it| self.unit(it)))
                .is_some_and(|(one, other)| self.is_uphill(one, other))
            && self.random().fraction() < self.rules.constants.uphill_miss_chance
        {
            attack.damage.flags |= DamageFlags::MISSED;
        }
        if has_hooks {
            self.run_watchers(id, &self.watchers(id, HookPoints::ATTACK), |sim, hooks, holder, casting| {
                hooks.on_attack[holder].as_ref().map(|hook| hook(sim, casting, &mut attack))
            });
        }
        if is_instant {
            self.hit(fight.victim, attack.damage, &attack.on_hit);
            self.run_impact_hooks(aim, attack.damage, &attack.on_hit);
            return Some(());
        }
        self.launch_attack(id, fight, aim, attack)
    }
}
