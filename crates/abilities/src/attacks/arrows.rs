//! Attacks that cost mana: once by an order, or each time by autocast. An attack carries one arrow or orb.

use super::each_attack;
use super::poison::{afflict, poisonous};
use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AHfa", "Searing Arrows", "flamingarrowstarg", |row| {
        Ok(Ability { is_physical: true, ..arrow(row, row.amount("DataA")?) })
    })
    .does("Adds to an attack's damage.")
    .with_switches("flamingarrows", "unflamingarrows"),
    Registration::spell("AHca", "Cold Arrows", "coldarrowstarg", cold)
        .does("Adds to an attack's damage, and slows the victim.")
        .with_switches("coldarrows", "uncoldarrows"),
    Registration::spell("AEpa", "Poison Arrows", "poisonarrowstarg", |row| {
        poisonous(row, arrow(row, row.amount("DataA")?), b"BDCE")
    })
    .does("Adds to an attack's damage, and poisons the victim.")
    .with_switches("poisonarrows", "unpoisonarrows"),
    Registration::spell("Afak", "Orb of Annihilation", "flamingattacktarg", annihilation)
        .does("Adds to an attack's damage, and makes it splash.")
        .with_switches("flamingattack", "unflamingattack"),
    Registration::spell("ANia", "Incinerate (arrow)", "incineratearrow", |row| incinerate(row, arrow(row, 0.0)))
        .with_autocast()
        .does("Each attack on a victim does more than the last, and one that dies of them blows up."),
    Registration::passive("ANic", "Incinerate", |row| incinerate(row, each_attack(0.0)))
        .does("Each attack on a victim does more than the last, and one that dies of them blows up."),
];

pub(crate) fn arrow(row: &Loader<'_>, bonus: f32) -> Ability {
    let (own, mask) = (row.row, row.numbers.targets);
    let arrow = at_unit().on_autocast(|_, _| false).on_order(move |store, unit, order| {
        // With a target and the means, the order is an attack. Otherwise casting it says what is wrong.
        let Some(Target::Unit(id)) = order.target.filter(|_| store.cast_order(unit, own) == Some(&order.name)) else {
            return None;
        };
        let target = store.living(id).filter(|_| store.is_ready(unit, own))?;
        let is_fit = mask.allows(store.traits(unit, target)) && store.weapon_against(unit, Victim::Unit(id)).is_some();
        Some(require(is_fit, Refusal::BadTarget).map(|()| Task::Attack(Victim::Unit(id))))
    });
    arrow.on_attack(Holder::Owner, move |sim, casting, attack| {
        let Some(unit) = sim.living(casting.caster).filter(|unit| sim.is_ready(unit, own)) else { return };
        let is_ordered = sim.is_ordered_to_cast(unit, own);
        let is_fit = attack.target.and_then(|id| sim.living(id)).is_some_and(|victim| can_harm(sim, casting, victim));
        if (is_ordered || unit.autocast == Some(own)) && is_fit && attack.carry_orb(casting) {
            attack.damage.amount += f64::from(bonus);
            sim.pay_for(casting);
            if is_ordered {
                sim.forget_order(casting.caster);
            }
        }
    })
}

fn cold(row: &mut Loader<'_>) -> Loaded {
    let ([bonus, speed, attack_speed], flags) = (row.data(b"ABC")?, row.count("DataD")?);
    let arrow = arrow(row, bonus).with_buff(harmful(slowing(speed, attack_speed)));
    Ok(arrow.on_hit(move |sim, casting, _| afflict(sim, casting, flags)))
}

fn annihilation(row: &mut Loader<'_>) -> Loaded {
    let [bonus, medium, small, full_radius, medium_radius] = row.data(b"ABCDE")?;
    Ok(arrow(row, bonus).on_hit(move |sim, casting, hit| {
        let Some(centre) = centre_of(sim, casting) else { return };
        let rings = [(full_radius, 1.0), (medium_radius, medium), (area(casting), small)]
            .map(|(radius, share)| (radius, share * hit.damage.amount as f32));
        let mut others = foes_in(sim, casting, centre, widest(&rings));
        others.retain(|&id| id != casting.subject());
        hurt_by_rings(sim, Damage { flags: DamageFlags::SPLASH, ..hit.damage }, &others, centre, &rings);
    }))
}

/// What the buff remembers is the damage that the last attack added.
fn incinerate(row: &mut Loader<'_>, ability: Ability) -> Loaded {
    let ([step, full, inner, half, outer], delay) = (row.data(b"ABCDE")?, row.time("DataF")?);
    let rings = [(inner, full), (outer, half)];
    let ability = ability.with_buff(harmful([])).on_hit(move |sim, casting, _| {
        let extra = borne(sim, casting).map_or(0.0, |buff| buff.amount) + f64::from(step);
        give(sim, casting, casting.subject(), casting.buff().holding(extra));
        hurt(sim, casting, casting.subject(), extra);
    });
    let ability = ability.on_death(Holder::Bearer, move |sim, casting, _| {
        centre_of(sim, casting).into_iter().for_each(|at| sim.schedule(casting.follow_up(at), delay));
        sim.explode(casting.subject());
    });
    Ok(ability.on_follow_up(move |sim, casting, burst| {
        hurt_by_rings(sim, casting.damage(0.0), &foes_in(sim, casting, burst.at, widest(&rings)), burst.at, &rings);
        None
    }))
}
