//! What lessens the damage that a unit takes, or turns it back.

use crate::prelude::*;
use gravefire_data::rules::AttackType;

pub const ALL: &[Registration] = &[
    Registration::spell("Adef", "Defend", "defend", |row| shield(row, true))
        .does("A stance that trades speed for shelter from piercing attacks, and turns some back on the shooter."),
    Registration::spell("Amdf", "Magic Defense", "magicdefense", |row| shield(row, true))
        .does("A stance that trades speed for shelter from magic.")
        .turned_off_by("magicundefense"),
    Registration::passive("AIdd", "Passive Defense", |row| shield(row, false))
        .does("Shelters its owner from piercing attacks."),
    Registration::passive("Assk", "Hardened Skin", hardened_skin)
        .does("Takes an amount off each attack, before armour."),
    Registration::passive("AUts", "Spiked Carapace", carapace)
        .does("Adds armour, and hurts those who hit its owner in melee."),
    Registration::passive("Aspi", "Spiked Barricades", barricades)
        .does("Hurts those who hit its owner in melee, by what research says."),
    Registration::passive("AIsr", "Spell Damage Reduction", runed).does("Takes a share off the damage of spells."),
];

fn shield(row: &mut Loader<'_>, is_stance: bool) -> Loaded {
    // The shares are of the damage that gets through.
    let (pierce_share, magic_share) = (row.factor("DataA")?, row.factor("DataE")?);
    let ([speed, attack_speed, deflection_percent], deflected) =
        (row.data(b"CDF")?, [row.amount("DataG")?, row.factor("DataH")?]);
    let modifiers = [slowing(speed, attack_speed), vec![(Stat::DamageShare, row.factor("DataB")? - 1.0)]].concat();
    let (ability, holder) = match is_stance {
        true => (
            crate::spells::stance(
                row.row,
                BuffRules { modifiers, animation_word: Some("defend"), ..BuffRules::default() },
            ),
            Holder::Bearer,
        ),
        false => (Ability { modifiers, ..passive() }, Holder::Owner),
    };
    Ok(ability.on_incoming_damage(holder, move |sim, casting, damage| {
        let is_magic_shot = damage.attack_type == AttackType::Magic && deflected[1] < 1.0;
        let share = match damage.attack_type {
            _ if damage.flags.contains(DamageFlags::REFLECTED) => 1.0,
            kind if (kind == AttackType::Pierce || is_magic_shot) && chance(sim, deflection_percent) => {
                // A tower's arrow is turned aside, and not back.
                if sim.living(damage.source).is_some_and(|shooter| !shooter.unit_type().building) {
                    let flags = DamageFlags::REFLECTED | DamageFlags::RANGED;
                    sim.deal_damage(damage.source, Damage { source: casting.subject(), flags, ..*damage });
                }
                deflected[usize::from(is_magic_shot)]
            }
            AttackType::Pierce => pierce_share,
            AttackType::Magic | AttackType::Spells => magic_share,
            _ => 1.0,
        };
        damage.amount *= f64::from(share);
    }))
}

fn hardened_skin(row: &mut Loader<'_>) -> Loaded {
    let (percent, [least, ignored]) = (row.amount("DataA")?, row.data(b"BC")?.map(f64::from));
    let (ranged, melee) = (row.flag("DataD")?, row.flag("DataE")?);
    Ok(passive().on_incoming_damage(Holder::Owner, move |sim, _, damage| {
        let applies = damage.flags.contains(DamageFlags::ATTACK)
            && if damage.flags.contains(DamageFlags::MELEE) { melee } else { ranged };
        if applies && chance(sim, percent) {
            damage.amount = (damage.amount - ignored).max(least.min(damage.amount));
        }
    }))
}

/// Hurts the attacker, if the damage is a blow in melee.
pub(super) fn prick(sim: &mut Sim, casting: &Casting<'_>, blow: &Damage, amount: f64) {
    if blow.flags.contains(DamageFlags::MELEE) && amount > 0.0 {
        let (damage_type, flags) = (DamageType::Universal, DamageFlags::REFLECTED);
        sim.deal_damage(blow.source, Damage { damage_type, flags, ..Damage::spell(casting.subject(), amount) });
    }
}

fn carapace(row: &mut Loader<'_>) -> Loaded {
    let (returned, received) = (f64::from(row.amount("DataA")?), f64::from(row.factor("DataB")?));
    let ability = Ability { modifiers: vec![(Stat::Armor, row.amount("DataC")?)], ..passive() };
    Ok(ability.on_incoming_damage(Holder::Owner, move |sim, casting, damage| {
        prick(sim, casting, damage, damage.amount * returned);
        damage.amount *= if damage.flags.contains(DamageFlags::MELEE) { received } else { 1.0 };
    }))
}

fn barricades(_: &mut Loader<'_>) -> Loaded {
    Ok(passive().on_incoming_damage(Holder::Owner, |sim, casting, damage| {
        let researched =
            |code| f64::from(sim.unit(casting.caster).and_then(|unit| sim.upgraded(unit, code)).unwrap_or(0.0));
        let amount = researched(b"rspi") + researched(b"rspp") * damage.amount;
        prick(sim, casting, damage, amount);
    }))
}

fn runed(row: &mut Loader<'_>) -> Loaded {
    let [bonus, reduction] = row.data(b"AB")?;
    Ok(Ability { modifiers: vec![(Stat::Damage, bonus)], ..passive() }.on_incoming_damage(
        Holder::Owner,
        move |_, _, damage| {
            damage.amount *= if is_magic_damage(damage) { f64::from(1.0 - reduction) } else { 1.0 };
        },
    ))
}
