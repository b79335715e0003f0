//! The one way in which a unit is hurt: immunity and evasion, `Damaging`, the target's hooks, armour, `Damaged`, life,
//! on-hit effects, death. `attack` and `missiles` have the steps before these.

use super::{Hit, Sim};
use crate::events::EventKind;
use crate::store::{Damage, DamageFlags, DamageType, HookPoints, Source, Statuses, Unit, Victim};
use crate::trace::DeathCause;
use gravefire_base::Vec2;
use gravefire_data::rules::AttackType;
use gravefire_protocol::{Target, UnitId};

#[inline]
fn can_hurt(unit: &Unit, damage: &Damage) -> bool {
    let immunity = match damage.damage_type {
        DamageType::Physical if damage.attack_type == AttackType::Magic => Statuses::MAGIC_IMMUNE,
        DamageType::Physical | DamageType::IgnoresArmor => Statuses::ETHEREAL,
        DamageType::Magic => Statuses::MAGIC_IMMUNE,
        DamageType::Universal => Statuses::empty(),
    };
    unit.is_alive() && !unit.has(Statuses::INVULNERABLE | immunity) && !damage.amount.is_nan()
}

impl Sim {
    pub fn deal_damage(&mut self, target: UnitId, damage: Damage) {
        self.hit_unit(target, damage, &[]);
    }

    /// During a `Damaging` or a `Damaged` event, its damage.
    pub fn event_damage(&mut self) -> Option<&mut Damage> {
        self.dispatch.damage.last_mut()
    }

    pub fn damage_under_way(&self) -> Option<&Damage> {
        self.dispatch.damage.last()
    }

    pub(super) fn hit(&mut self, victim: Victim, damage: Damage, on_hit: &[Source]) {
        match victim {
            Victim::Prop(prop) => self.damage_prop(prop, damage.amount.max(0.0)),
            Victim::Unit(id) => _ = self.hit_unit(id, damage, on_hit),
            Victim::Ground(_) => {}
        }
    }

    /// It looks the target up again after each step that runs a handler or a hook.
    fn hit_unit(&mut self, id: UnitId, mut damage: Damage, on_hit: &[Source]) -> Option<()> {
        let evasion = self.unit(id).filter(|unit| can_hurt(unit, &damage))?.stats().evasion;
        let is_aimed = damage.flags & (DamageFlags::ATTACK | DamageFlags::SPLASH | DamageFlags::NEVER_MISSES);
        let has_missed = damage.flags.contains(DamageFlags::MISSED);
        if is_aimed == DamageFlags::ATTACK && (has_missed || evasion > 0.0 && self.random().fraction() < evasion) {
            return None;
        }
        if !self.state.terms.players.is_empty() {
            damage.amount *= self.owner(damage.source).map_or(1.0, |owner| self.player_terms(owner).damage.into());
        }
        damage = self.announce_damage(EventKind::Damaging, id, damage);
        self.run_watchers(id, &self.watchers(id, HookPoints::INCOMING_DAMAGE), |sim, hooks, holder, casting| {
            hooks.on_incoming_damage[holder].as_ref().map(|hook| hook(sim, casting, &mut damage))
        });

        let unit = self.unit(id).filter(|unit| can_hurt(unit, &damage))?;
        let armor = if damage.damage_type == DamageType::Physical { unit.stats().armor } else { 0.0 };
        let armor_type = unit.stats().armor_type.unwrap_or(unit.unit_type().armor_type);
        let (constants, before_armor) = (&self.rules.constants, damage);
        let mut factor = constants.damage_factor(damage.attack_type, armor_type, armor);
        if unit.has(Statuses::ETHEREAL) && matches!(damage.attack_type, AttackType::Magic | AttackType::Spells) {
            factor *= constants.ethereal_damage.get(damage.attack_type as usize).copied().unwrap_or(1.0);
        }
        damage.amount = (damage.amount * f64::from(factor)).max(0.0);
        damage = self.announce_damage(EventKind::Damaged, id, damage);

        let hit = Hit { damage: before_armor, dealt: damage.amount };
        // A victim cannot be alive with no life, so the effects of a hit that kills come just before the loss.
        let is_lethal = self.unit(id).filter(|unit| can_hurt(unit, &damage))?.life() <= damage.amount;
        if is_lethal {
            self.run_hit_hooks(id, hit, on_hit);
        }
        let life = self.living(id)?.life() - damage.amount;
        self.atomically(|sim| {
            sim.react_to_damage(id, damage.source);
            sim.set_life_or_die(id, life, DeathCause::Attack { killer: damage.source });
            if damage.flags.contains(DamageFlags::EXPLODES) {
                sim.explode(id);
            }
        });
        if !is_lethal {
            self.run_hit_hooks(id, hit, on_hit);
        }
        Some(())
    }

    #[inline]
    fn announce_damage(&mut self, kind: EventKind, id: UnitId, damage: Damage) -> Damage {
        if !self.hears(kind) {
            return damage;
        }
        self.dispatch.damage.push(damage);
        self.notify(kind, id, |event| event.other = Some(damage.source));
        self.dispatch.damage.pop().unwrap_or(damage)
    }

    #[inline]
    pub(super) fn run_impact_hooks(&mut self, at: Vec2, damage: Damage, on_hit: &[Source]) {
        for source in on_hit {
            source.with_hooks(damage.source, Some(Target::Point(at)), |hooks, casting| {
                let hook = hooks.on_impact.as_ref()?;
                self.nested(casting.row(), |sim| hook(sim, &casting, damage))
            });
        }
    }

    #[inline]
    fn run_hit_hooks(&mut self, id: UnitId, hit: Hit, on_hit: &[Source]) {
        for source in on_hit {
            source.with_hooks(hit.damage.source, Some(Target::Unit(id)), |hooks, casting| {
                let hook = hooks.on_hit.as_ref()?;
                self.nested(casting.row(), |sim| hook(sim, &casting, hit))
            });
        }
    }
}
