//! Dealing damage, and changing the damage that an event is about.

use super::responses::{DAMAGE, event};
use crate::prelude::*;
use gravefire_protocol::Target;
use gravefire_sim::{ATTACK_TYPES, Damage, DamageFlags, DamageType};

// The places of `Damage::labels`.
const TYPE: usize = 0;
const SOUND: usize = 1;

/// The game has 22 types of damage, and the rules tell four apart.
fn set_type(damage: &mut Damage, Enum(number): Enum) {
    damage.labels[TYPE] = number.try_into().ok();
    damage.damage_type = match number {
        4 => DamageType::Physical,
        // Enhanced, poison, disease, acid, demolition and slow poison.
        5 | 11 | 12 | 16 | 22 | 23 => DamageType::IgnoresArmor,
        0 | 26 => DamageType::Universal,
        _ => DamageType::Magic,
    };
}

fn type_of(damage: &Damage) -> Enum {
    let usual = match damage.damage_type {
        DamageType::Physical => 4,
        DamageType::IgnoresArmor => 5,
        DamageType::Magic => 14,
        DamageType::Universal => 26,
    };
    Enum(damage.labels[TYPE].map_or(usual, i32::from))
}

fn describe(source: UnitId, amount: f32, [is_attack, is_ranged]: [bool; 2], [attack, kind, sound]: [Enum; 3]) -> Damage {
    let mut damage = Damage { flags: DamageFlags::NEVER_MISSES, ..Damage::spell(source, amount.into()) };
    damage.flags.set(DamageFlags::ATTACK, is_attack);
    damage.flags.set(DamageFlags::RANGED, is_ranged);
    damage.attack_type = ATTACK_TYPES.get(attack.0 as usize).copied().unwrap_or(damage.attack_type);
    damage.labels[SOUND] = sound.0.try_into().ok();
    set_type(&mut damage, kind);
    damage
}

fn under_way<'a>(cx: &Call<'a>) -> Option<&'a Damage> {
    event(cx, DAMAGE).and(cx.world.damage_under_way())
}

fn change<A: PartialEq + 'static>(cx: &mut Call<'_>, value: A, set: impl FnOnce(&mut Damage, A) + 'static) -> Option<Later<bool>> {
    under_way(cx)?;
    Some(cx.write(value, |sim, value| sim.event_damage().map(|damage| set(damage, value)).map(|()| true)))
}

natives! {
    write UnitDamageTarget(
        sim, source: UnitId, target: Widget, amount: f32, is_attack: bool, is_ranged: bool, attack: Enum, kind: Enum,
        sound: Enum,
    ) -> bool {
        super::units::known(sim, source).and(sim.locate(target.0))?;
        match target.0 {
            // Damage below zero heals.
            Target::Unit(id) if amount < 0.0 => sim.heal(id, (-amount).into()),
            Target::Unit(id) => {
                sim.deal_damage(id, describe(source, amount, [is_attack, is_ranged], [attack, kind, sound]))
            }
            Target::Prop(id) => sim.damage_prop(id, amount.into()),
            Target::Item(_) | Target::Point(_) => return None,
        }
        true
    }
    write UnitDamagePoint(
        sim, source: UnitId, _: f32, radius: f32, x: f32, y: f32, amount: f32, is_attack: bool, is_ranged: bool, attack: Enum, kind: Enum, sound: Enum,
    ) -> bool
    where partial = "there is no delay, and only units are hurt" {
        let damage = describe(sim.unit(source)?.id, amount, [is_attack, is_ranged], [attack, kind, sound]);
        let near =
            sim.living_touching(Vec2::new(x, y), radius.max(0.0)).into_iter().filter(|unit| unit.is_attackable());
        near.map(|unit| unit.id).collect::<Vec<_>>().into_iter().for_each(|id| sim.deal_damage(id, damage));
        true
    }

    lane BlzGetEventIsAttack(cx) -> bool { under_way(cx)?.flags.contains(DamageFlags::ATTACK) }
    lane BlzGetEventDamageType(cx) -> Enum { type_of(under_way(cx)?) }
    lane BlzGetEventAttackType(cx) -> Enum {
        let attack = under_way(cx)?.attack_type;
        Enum(ATTACK_TYPES.iter().position(|&it| it == attack)? as i32)
    }
    lane BlzGetEventWeaponType(cx) -> Enum where partial = "a real attack has none" {
        Enum(under_way(cx)?.labels[SOUND]?.into())
    }
    lane BlzSetEventDamage(cx, amount: f32) -> Later<()> {
        under_way(cx)?;
        cx.write(amount, |sim, amount| sim.event_damage().map(|damage| damage.amount = amount.into()))
    }
    lane BlzSetEventDamageType(cx, kind: Enum) -> Later<bool> { change(cx, kind, set_type)? }
    lane BlzSetEventAttackType(cx, attack: Enum) -> Later<bool> {
        change(cx, *ATTACK_TYPES.get(attack.0 as usize)?, |damage, attack| damage.attack_type = attack)?
    }
    lane BlzSetEventWeaponType(cx, sound: Enum) -> Later<bool> where partial = "it changes no sound" {
        change(cx, sound.0.try_into().ok(), |damage, sound| damage.labels[SOUND] = sound)?
    }
}
