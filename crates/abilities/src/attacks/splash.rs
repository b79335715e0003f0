//! Attacks that reach more than their victim, or that are only drawn differently.

use super::{on_each_hit, victim};
use crate::prelude::*;
use gravefire_data::rules::{ArmorType, AttackType};

pub const ALL: &[Registration] = &[
    Registration::passive("ANca", "Cleaving Attack", cleave)
        .does("A blow does a share of its damage to the enemies round the victim, whatever their amount of armour."),
    Registration::passive("Aflk", "Flak Cannons", |row| shrapnel(row, |_| true))
        .does("Shots also hurt those round where they land."),
    Registration::passive("Afsh", "Fragmentation Shards", |row| {
        shrapnel(row, |armor| matches!(armor, ArmorType::Unarmored | ArmorType::Medium))
    })
    .does("Shots also hurt those round where they land who have medium armour or none."),
    Registration::passive("Aroc", "Barrage", barrage)
        .does("Each attack also shoots at other enemies near its owner.")
        .ours("Each takes the attack's own damage, up to `DataA` if that is above 0."),
    Registration::passive("Alit", "Lightning Attack", lightning).does("Attacks are drawn as lightning."),
];

fn cleave(row: &mut Loader<'_>) -> Loaded {
    let share = f64::from(row.amount("DataA")?);
    Ok(Ability { is_physical: true, ..on_each_hit() }.on_hit(move |sim, casting, hit| {
        let Some(centre) = centre_of(sim, casting).filter(|_| hit.damage.flags.contains(DamageFlags::MELEE)) else {
            return;
        };
        let (amount, damage_type) = (hit.damage.amount * share, DamageType::IgnoresArmor);
        for id in foes_in(sim, casting, centre, area(casting)).into_iter().filter(|&id| id != casting.subject()) {
            sim.show_art(casting.row(), ArtField::Special, id);
            sim.deal_damage(id, Damage { amount, damage_type, flags: DamageFlags::SPLASH, ..hit.damage });
        }
    }))
}

fn shrapnel(row: &mut Loader<'_>, pierces: fn(ArmorType) -> bool) -> Loaded {
    let [medium_radius, small_radius, full, medium, small] = row.data(b"ABCDE")?;
    let rings = [(row.numbers.area.unwrap_or(0.0), full), (medium_radius, medium), (small_radius, small)];
    let ability =
        Ability { is_physical: true, ..passive() }.on_attack(Holder::Owner, |_, casting, attack| attack.carry(casting));
    Ok(ability.on_impact(move |sim, casting, _| {
        let Some(centre) = centre_of(sim, casting) else { return };
        let mut near = foes_in(sim, casting, centre, widest(&rings));
        near.retain(|&id| sim.unit(id).is_some_and(|unit| pierces(unit.unit_type().armor_type)));
        hurt_by_rings(sim, casting.damage(0.0), &near, centre, &rings);
    }))
}

fn barrage(row: &mut Loader<'_>) -> Loaded {
    let ([each, total], most) = (row.data(b"AB")?, row.count("DataC")?.max(1) as usize);
    let barrage = Ability { is_physical: true, ..passive() }.on_attack(Holder::Owner, move |sim, casting, attack| {
        let Some(centre) = place_of(sim, casting.caster).filter(|_| victim(sim, casting, attack).is_some()) else {
            return;
        };
        let mut others = seen(sim, casting, foes_in(sim, casting, centre, area(casting)));
        others.retain(|&id| Some(id) != attack.target);
        let others = nearest(sim, others, centre, most);
        let damage = shared_out(shared_out(attack.damage.amount as f32, each, 1), total, others.len());
        others.into_iter().for_each(|id| _ = sim.launch(casting, None, Victim::Unit(id), damage.into()));
    });
    Ok(barrage.on_missile(|sim, casting, amount| {
        let weapon = sim
            .unit(casting.caster)
            .and_then(|unit| unit.unit_type().weapon(sim.weapon_against(unit, Victim::Unit(casting.subject()))?));
        let attack_type = weapon.map_or(AttackType::Normal, |weapon| weapon.attack_type);
        let (damage_type, flags) = (DamageType::Physical, DamageFlags::ATTACK | DamageFlags::RANGED);
        sim.deal_damage(casting.subject(), Damage { attack_type, damage_type, flags, ..casting.damage(amount) });
    }))
}

fn lightning(row: &mut Loader<'_>) -> Loaded {
    let length = row.time("DataA")? + row.time("DataB")?;
    Ok(passive().on_attack(Holder::Owner, move |sim, casting, attack| {
        attack.target.into_iter().for_each(|id| sim.show_lightning(casting.row(), 0, [casting.caster, id], length));
    }))
}
