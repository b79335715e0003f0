//! Attacks that now and then do more.

use super::{on_each_hit, victim};
use crate::prelude::*;
use gravefire_sim::{ARMOR_TYPES, STUN};

pub const ALL: &[Registration] = &[
    Registration::passive("AHbh", "Bash", bash).does("Now and then an attack does more damage, and stuns."),
    Registration::passive("AOcr ANdb", "Critical Strike", critical)
        .does("Now and then an attack does several times the damage. With `DataD` its owner also evades."),
    Registration::passive("Awar", "Pulverize", pulverize)
        .does("Now and then a blow also hurts the enemies round its owner."),
    Registration::passive("ANde", "Demolish", demolish)
        .does("Attacks do several times the damage to buildings, units or heroes."),
    Registration::passive("Aaab", "Damage against Armour", sundering)
        .does("Attacks do more damage to one kind of armour."),
];

/// The stock rows leave a multiplier at 0 to mean that there is none.
fn multiplier(factor: f32) -> f64 {
    if factor == 0.0 { 1.0 } else { factor.into() }
}

/// With the chance of `DataA`, multiplies an attack by `DataB`, adds `DataC` and has the hit hook run. `DataF`
/// leaves what items add out of the multiplying.
fn lucky(row: &Loader<'_>, miss_chance: f32) -> Loaded {
    let ([percent, factor, bonus], never_misses) = (row.data(b"ABC")?, row.flag("DataE")?);
    let spares_bonuses = row.flag("DataF")?;
    Ok(passive().on_attack(Holder::Owner, move |sim, casting, attack| {
        if victim(sim, casting, attack).is_none() || !chance(sim, percent) {
            return;
        } else if miss_chance > 0.0 && chance(sim, miss_chance * 100.0) {
            return attack.damage.flags.insert(DamageFlags::MISSED);
        }
        let owner = sim.unit(casting.caster).filter(|_| spares_bonuses);
        let spared = owner.map_or(0.0, |owner| f64::from(owner.stats().damage_bonus));
        attack.damage.amount = (attack.damage.amount - spared) * multiplier(factor) + spared + f64::from(bonus);
        if never_misses {
            attack.damage.flags.insert(DamageFlags::NEVER_MISSES);
        }
        attack.carry(casting);
    }))
}

fn bash(row: &mut Loader<'_>) -> Loaded {
    Ok(lucky(row, row.amount("DataD")?)?.on_hit(|sim, casting, _| {
        let (id, buff) = (casting.subject(), Buff::new(casting.numbers.buff.unwrap_or(STUN)));
        sim.stun_with(id, buff, Some(sim.duration_on(id, casting)));
    }))
}

fn critical(row: &mut Loader<'_>) -> Loaded {
    Ok(Ability { modifiers: vec![(Stat::Evasion, row.amount("DataD")?)], ..lucky(row, 0.0)? })
}

fn pulverize(row: &mut Loader<'_>) -> Loaded {
    let [percent, damage, inner, outer] = row.data(b"ABCD")?;
    let rings = [(inner, damage), (outer, damage / 2.0)];
    Ok(Ability { is_physical: true, ..on_each_hit() }.on_hit(move |sim, casting, _| {
        if let Some(centre) = place_of(sim, casting.caster).filter(|_| chance(sim, percent)) {
            sim.show_art_at(casting.row(), ArtField::Special, centre);
            hurt_by_rings(sim, casting.damage(0.0), &foes_in(sim, casting, centre, widest(&rings)), centre, &rings);
        }
    }))
}

fn demolish(row: &mut Loader<'_>) -> Loaded {
    let [percent, buildings, units, heroes] = row.data(b"ABCD")?;
    Ok(passive().on_attack(Holder::Owner, move |sim, casting, attack| {
        let factor = victim(sim, casting, attack).map(|it| match it.unit_type() {
            kind if kind.building => buildings,
            kind if kind.hero => heroes,
            _ => units,
        });
        attack.damage.amount *= factor.filter(|_| chance(sim, percent)).map_or(1.0, multiplier);
    }))
}

fn sundering(row: &mut Loader<'_>) -> Loaded {
    let ([flat, share], armor) =
        (row.data(b"AB")?.map(f64::from), ARMOR_TYPES.get(row.count("DataC")? as usize).copied());
    Ok(passive().on_attack(Holder::Owner, move |sim, casting, attack| {
        if victim(sim, casting, attack).is_some_and(|victim| Some(victim.unit_type().armor_type) == armor) {
            attack.damage.amount = attack.damage.amount * (1.0 + share) + flat;
        }
    }))
}
