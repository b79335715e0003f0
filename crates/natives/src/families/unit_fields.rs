//! One unit's own numbers and those of its weapons, by the ids of the editor's fields.

use super::display::{WHITE, Words, byte};
use super::heroes::{attribute, proper_name, set_attribute};
use super::looks;
use super::unit_motion::{TURN_PERIOD, climb, fly_height};
use super::unit_types::record;
use super::units::name;
use crate::prelude::*;
use gravefire_data::rules::{Movement, Regeneration, Weapon};
use gravefire_protocol::Target;
use gravefire_sim::{ARMOR_TYPES, ATTACK_TYPES, Statuses, UnitField, WeaponField};

const BOUNTY: [&[u8; 4]; 6] = [b"ubdi", b"ubsi", b"ubba", b"ulbd", b"ulbs", b"ulba"];
const TINT: [&[u8; 4]; 4] = [b"uclr", b"uclg", b"uclb", b"ucal"];
/// The tables' words, by their bits in `targetflag`.
const TARGET_FLAGS: [&str; 11] =
    ["none", "ground", "air", "structure", "ward", "item", "tree", "wall", "debris", "decoration", "bridge"];

pub fn id_of(field: Enum) -> [u8; 4] {
    field.0.to_be_bytes()
}

fn text_column(field: Enum) -> Option<&'static str> {
    Some(match &id_of(field) {
        b"unam" => "name",
        b"upro" => "propernames",
        b"uubs" => "ubersplat",
        b"ushu" => "unitshadow",
        _ => return None,
    })
}

/// Strength, agility or intelligence, from the middle of a field's id.
fn attribute_of(field: &[u8; 4]) -> Option<usize> {
    [b"ust", b"uag", b"uin"].iter().position(|stem| field.starts_with(*stem))
}

fn target_mask(world: &Store, kind: ObjectId, column: &str) -> Option<f32> {
    let row = record(world, kind)?;
    let has = |flag: &str| row.words(column).any(|it| it.eq_ignore_ascii_case(flag));
    Some(TARGET_FLAGS.iter().rev().fold(0u16, |mask, flag| mask << 1 | u16::from(has(flag))).into())
}

fn get(world: &Store, id: UnitId, field: &[u8; 4]) -> Option<f64> {
    let unit = world.unit(id)?;
    let (kind, column) = (unit.unit_type(), |name| record(world, unit.kind())?.amount(name).ok());
    let (gold, lumber) = (kind.economy.gold_bounty, kind.economy.lumber_bounty);
    if let Some(place) = BOUNTY.iter().position(|&it| it == field) {
        return Some([gold.count, gold.sides, gold.plus, lumber.count, lumber.sides, lumber.plus][place].into());
    }
    let number = match (field, attribute_of(field)) {
        ([.., b'c' | b'm'], Some(which)) => return attribute(world, id, which, false).map(f64::from),
        ([.., b'b'], Some(which)) => return attribute(world, id, which, true).map(f64::from),
        ([.., b'p'], Some(which)) => kind.heroic.as_ref()?.growth[which],
        (b"upra", _) => [1.0, 3.0, 2.0][kind.heroic.as_ref()?.primary],
        (b"ulev", _) => kind.level as f32,
        (b"udty", _) => ARMOR_TYPES.iter().position(|&it| it == kind.armor_type)? as f32,
        (b"uhrt", _) => {
            use Regeneration::*;
            [Never, Always, OnBlight, ByDay, ByNight].iter().position(|&it| it == kind.regeneration)? as f32
        }
        (b"umvt", _) => match kind.movement {
            Movement::Foot => f32::from(kind.speed > 0.0),
            Movement::Fly => 2.0,
            Movement::Float => 16.0,
            Movement::Amphibious => 32.0,
        },
        (b"utar", _) => target_mask(world, unit.kind(), "targType")?,
        (b"uhpc", _) => unit.life() as f32,
        (b"umpc", _) => world.mana(unit) as f32,
        (b"uhpr", _) => kind.life_regeneration,
        (b"umpr", _) => kind.mana_regeneration,
        (b"udfc", _) => unit.stats().armor,
        (b"umvc", _) => unit.stats().speed,
        (b"umvr", _) => kind.turn_speed * TURN_PERIOD,
        (b"uacq", _) => kind.acquisition_range,
        (b"uamn", _) => kind.minimum_range,
        (b"usir", _) if world.is_daytime() => kind.day_sight,
        (b"usir", _) => kind.night_sight,
        (b"ucpt", _) => kind.cast_point.seconds_f32(),
        (b"ucbs", _) => kind.cast_backswing.seconds_f32(),
        (b"udtm", _) => kind.death_time.seconds_f32(),
        (b"ubdg", _) => kind.building.into(),
        (b"urai", _) => kind.can_be_raised.into(),
        (b"udec", _) => kind.decays.into(),
        (b"usca", _) => kind.art.scale,
        (b"ussc", _) => kind.art.selection_scale,
        (b"ufyh", _) => kind.art.fly_height,
        (b"uwal", _) => kind.art.walk_speed,
        (b"uclr", _) => kind.art.tint[0].into(),
        (b"uclg", _) => kind.art.tint[1].into(),
        (b"uclb", _) => kind.art.tint[2].into(),
        (b"ucal", _) => 255.0,
        (b"urun", _) => column("run")?,
        (b"upri", _) => column("prio")?,
        (b"ufor", _) => column("formation")?,
        (b"uocc", _) => column("occH")?,
        _ => return None,
    };
    Some(number.into())
}

/// `None` for a field that cannot be changed.
fn set(sim: &mut Sim, id: UnitId, field: &[u8; 4], value: f32) -> Option<bool> {
    let unit = sim.unit(id)?;
    let own_armor = unit.unit_type().armor + (value - unit.stats().armor);
    let mut set_own = |field, value| sim.set_unit_field(id, field, Some(value));
    match (field, attribute_of(field)) {
        ([.., b'c' | b'm'], Some(which)) => set_attribute(sim, id, which, value as i32)?,
        (b"ulev", _) => set_own(UnitField::Level, value),
        (b"uhpr", _) => set_own(UnitField::LifeRegeneration, value),
        (b"umpr", _) => set_own(UnitField::ManaRegeneration, value),
        (b"udfc", _) => set_own(UnitField::Armor, own_armor),
        (b"umvc", _) => set_own(UnitField::Speed, value),
        (b"umvr", _) => set_own(UnitField::TurnSpeed, value / TURN_PERIOD),
        (b"uacq", _) => set_own(UnitField::AcquisitionRange, value),
        (b"usir", _) => [UnitField::DaySight, UnitField::NightSight].into_iter().for_each(|it| set_own(it, value)),
        (b"ucpt", _) => set_own(UnitField::CastPoint, value),
        (b"ucbs", _) => set_own(UnitField::CastBackswing, value),
        (b"udtm", _) => set_own(UnitField::DeathTime, value),
        (b"uhpc", _) => sim.set_life(id, super::widgets::surviving(value)),
        (b"umpc", _) => sim.set_mana(id, value.into()),
        (b"udty", _) => sim.change_type(id, |it| it.armor_type = Some(value as u8)),
        (b"urai", _) => sim.change_type(id, |it| it.can_be_raised = Some(value != 0.0)),
        (b"udec", _) => sim.change_type(id, |it| it.decays = Some(value != 0.0)),
        _ => {
            let place = BOUNTY.iter().position(|&it| it == field)?;
            sim.change_type(id, |it| it.bounty[place] = Some(value as u16));
        }
    }
    Some(true)
}

/// The same as [`get`], with what the lane has done to the unit's look.
fn read(cx: &Call<'_>, id: UnitId, field: &[u8; 4]) -> Option<f64> {
    let own = looks::changed(cx, Target::Unit(id)).and_then(|look| match field {
        b"usca" => look.scale,
        b"ufyh" => fly_height(cx, id),
        _ => Some(look.tint?[TINT.iter().position(|&it| it == field)?].into()),
    });
    own.map(f64::from).or_else(|| get(cx.world, id, field))
}

/// Changes a field of the unit's look at once, and asks the world to change any other, whose answer then counts.
fn change(cx: &mut Call<'_>, id: UnitId, field: [u8; 4], value: f32) -> Option<bool> {
    match (&field, TINT.iter().position(|&it| *it == field)) {
        (b"usca", _) => looks::of_unit(cx, id)?.scale = Some(value),
        (b"ufyh", _) => climb(cx, id, value, 0.0)?,
        (_, Some(place)) => {
            let mut usual = WHITE;
            usual[..3].copy_from_slice(&cx.world.unit(id)?.unit_type().art.tint[..3]);
            looks::of_unit(cx, id)?.tint.get_or_insert(usual)[place] = byte(value as i32);
        }
        _ => {
            cx.write((id, field, value), |sim, (id, field, value)| set(sim, id, &field, value));
        }
    }
    Some(true)
}

/// A type holds only its enabled weapons, so the second of the tables' may be its first.
fn weapon(world: &Store, id: UnitId, index: i32) -> Option<(u8, &Weapon)> {
    let unit = world.unit(id)?;
    let enabled = record(world, unit.kind())?.count("weapsOn").ok()?;
    let place = match index {
        0 if enabled & 1 != 0 => 0,
        1 if enabled & 2 != 0 => enabled as u8 & 1,
        _ => return None,
    };
    Some((place, unit.unit_type().weapons.get(usize::from(place))?))
}

fn get_weapon(world: &Store, id: UnitId, field: &[u8; 4], index: i32) -> Option<f32> {
    let (unit, (_, weapon)) = (world.unit(id)?, weapon(world, id, index)?);
    let column = |name: &str| record(world, unit.kind())?.amount(&format!("{name}{}", index + 1)).ok();
    Some(match field {
        b"ua1b" => weapon.base_damage + unit.stats().extra_damage,
        b"ua1d" => weapon.dice as f32,
        b"ua1s" => weapon.sides as f32,
        b"ua1t" => ATTACK_TYPES.iter().position(|&it| it == weapon.attack_type)? as f32,
        b"ua1c" => weapon.cooldown.seconds_f32(),
        b"ua1r" => weapon.range,
        b"udp1" => weapon.damage_point.seconds_f32(),
        b"ubs1" => weapon.backswing.seconds_f32(),
        b"ua1z" => weapon.missile_speed,
        b"uma1" => weapon.missile.arc,
        b"uaen" => (!unit.has(Statuses::DISARMED)).into(),
        b"ua1g" => target_mask(world, unit.kind(), &format!("targs{}", index + 1))?,
        b"ua1p" => target_mask(world, unit.kind(), &format!("splashTargs{}", index + 1))?,
        b"ua1f" => column("Farea")?,
        b"ua1h" => column("Harea")?,
        b"ua1q" => column("Qarea")?,
        b"uhd1" => column("Hfact")?,
        b"uqd1" => column("Qfact")?,
        b"utc1" => column("targCount")?,
        _ => return None,
    })
}

fn set_weapon(sim: &mut Sim, id: UnitId, field: &[u8; 4], index: i32, value: f32) -> Option<bool> {
    let (place, unit) = (weapon(sim, id, index)?.0, sim.unit(id)?);
    let (own_damage, is_only_weapon) = (value - unit.stats().extra_damage, unit.unit_type().weapons.len() == 1);
    let mut set_own = |field, value| sim.set_unit_field(id, UnitField::Weapon(place, field), Some(value));
    match field {
        b"ua1b" => set_own(WeaponField::BaseDamage, own_damage),
        b"ua1d" => set_own(WeaponField::Dice, value),
        b"ua1s" => set_own(WeaponField::Sides, value),
        b"ua1c" => set_own(WeaponField::Cooldown, value),
        b"ua1r" => set_own(WeaponField::Range, value),
        b"ua1t" => sim.change_type(id, |it| it.attack_types[usize::from(place)] = Some(value as u8)),
        b"uaen" if is_only_weapon => sim.switch_status(id, Statuses::DISARMED, value == 0.0),
        _ => return None,
    }
    Some(true)
}

natives! {
    lane BlzGetUnitArmor(cx, unit: UnitId) -> f32 { cx.world.unit(unit)?.stats().armor }
    write BlzSetUnitArmor(sim, unit: UnitId, armor: f32) { _ = set(sim, unit, b"udfc", armor) }
    lane BlzGetUnitBaseDamage(cx, unit: UnitId, index: i32) -> i32 {
        get_weapon(cx.world, unit, b"ua1b", index)?.round() as i32
    }
    write BlzSetUnitBaseDamage(sim, unit: UnitId, damage: i32, index: i32) {
        _ = set_weapon(sim, unit, b"ua1b", index, damage as f32)
    }
    lane BlzGetUnitDiceNumber(cx, unit: UnitId, index: i32) -> i32 {
        get_weapon(cx.world, unit, b"ua1d", index)? as i32
    }
    write BlzSetUnitDiceNumber(sim, unit: UnitId, dice: i32, index: i32) {
        _ = set_weapon(sim, unit, b"ua1d", index, dice as f32)
    }
    lane BlzGetUnitDiceSides(cx, unit: UnitId, index: i32) -> i32 { get_weapon(cx.world, unit, b"ua1s", index)? as i32 }
    write BlzSetUnitDiceSides(sim, unit: UnitId, sides: i32, index: i32) {
        _ = set_weapon(sim, unit, b"ua1s", index, sides as f32)
    }
    lane BlzGetUnitAttackCooldown(cx, unit: UnitId, index: i32) -> f32 { get_weapon(cx.world, unit, b"ua1c", index)? }
    write BlzSetUnitAttackCooldown(sim, unit: UnitId, seconds: f32, index: i32) {
        _ = set_weapon(sim, unit, b"ua1c", index, seconds)
    }

    lane BlzGetUnitBooleanField(cx, unit: UnitId, field: Enum) -> bool
    where partial = "fields of the interface give false" {
        get(cx.world, unit, &id_of(field))? != 0.0
    }
    lane BlzGetUnitIntegerField(cx, unit: UnitId, field: Enum) -> i32
    where partial = "classifications, and fields of sound, give 0" {
        read(cx, unit, &id_of(field))? as i32
    }
    lane BlzGetUnitRealField(cx, unit: UnitId, field: Enum) -> f32
    where partial = "fields of shadows, slopes and launching give 0" {
        read(cx, unit, &id_of(field))? as f32
    }
    lane BlzGetUnitStringField(cx, unit: UnitId, field: Enum) -> String {
        match text_column(field)? {
            "name" => name(cx, unit),
            "propernames" => proper_name(cx, unit),
            column => looks::text(cx, Target::Unit(unit), (None, column, 0))
                .or_else(|| record(cx.world, cx.world.unit(unit)?.kind())?.word(column).map(str::to_owned)),
        }?
    }
    write BlzSetUnitBooleanField(sim, unit: UnitId, field: Enum, value: bool) -> bool
    where partial = "only raisable and decayable" {
        set(sim, unit, &id_of(field), value.into())?
    }
    lane BlzSetUnitIntegerField(cx, unit: UnitId, field: Enum, value: i32) -> bool
    where partial = "only level, type of defence, bounty, attributes and tint" {
        change(cx, unit, id_of(field), value as f32)?
    }
    lane BlzSetUnitRealField(cx, unit: UnitId, field: Enum, value: f32) -> bool
    where partial = "not growth of attributes, priority, minimum range, or art other than scale and height" {
        change(cx, unit, id_of(field), value)?
    }
    lane BlzSetUnitStringField(cx, unit: UnitId, field: Enum, text: Words) -> bool {
        looks::set_text(cx, Target::Unit(unit), (None, text_column(field)?, 0), text).is_some()
    }

    lane BlzGetUnitWeaponBooleanField(cx, unit: UnitId, field: Enum, index: i32) -> bool
    where partial = "only whether it is enabled" {
        get_weapon(cx.world, unit, &id_of(field), index)? != 0.0
    }
    lane BlzGetUnitWeaponIntegerField(cx, unit: UnitId, field: Enum, index: i32) -> i32
    where partial = "sounds give 0, and a mask of targets has only the bits of `targetflag`" {
        get_weapon(cx.world, unit, &id_of(field), index)?.round() as i32
    }
    lane BlzGetUnitWeaponRealField(cx, unit: UnitId, field: Enum, index: i32) -> f32
    where partial = "spill and loss give 0" {
        get_weapon(cx.world, unit, &id_of(field), index)?
    }
    lane BlzGetUnitWeaponStringField(cx, unit: UnitId, _: Enum, index: i32) -> String {
        let own = looks::text(cx, Target::Unit(unit), (None, "missileart", index as u32));
        own.or_else(|| Some(weapon(cx.world, unit, index)?.1.missile.model.as_ref()?.to_string()))?
    }
    lane BlzSetUnitWeaponStringField(cx, unit: UnitId, _: Enum, index: i32, model: Words) -> bool {
        weapon(cx.world, unit, index)?;
        looks::set_text(cx, Target::Unit(unit), (None, "missileart", index as u32), model).is_some()
    }
    write BlzSetUnitWeaponBooleanField(sim, unit: UnitId, field: Enum, index: i32, value: bool) -> bool
    where partial = "it can only turn a unit's one weapon off and on" {
        set_weapon(sim, unit, &id_of(field), index, value.into())?
    }
    write BlzSetUnitWeaponIntegerField(sim, unit: UnitId, field: Enum, index: i32, value: i32) -> bool
    where partial = "only damage and type of attack" {
        set_weapon(sim, unit, &id_of(field), index, value as f32)?
    }
    write BlzSetUnitWeaponRealField(sim, unit: UnitId, field: Enum, index: i32, value: f32) -> bool
    where partial = "only cooldown and range" {
        set_weapon(sim, unit, &id_of(field), index, value)?
    }
}
