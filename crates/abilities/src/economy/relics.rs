//! Codes that the game uses inside itself or no longer uses, and whose rows have no tooltip to go by.

use crate::prelude::*;
use gravefire_data::rules::Traits;

pub const ALL: &[Registration] = &[
    Registration::passive("AHer", "Hero", |_| Ok(Ability { statuses: Statuses::RESISTANT, ..passive() }))
        .does("Spells treat its owner as a hero. The row's caster art marks any hero's new level.")
        .lacks("it gives no levels or attributes, which only a type's `Primary` does"),
    Registration::passive("Aalr", "Alarm", alarm)
        .does("When an enemy hurts its owner, idle friends within `Rng` turn on that enemy.")
        .ours("It calls once in each `Dur`, beside the call for help that every unit has."),
    Registration::passive("Aspa", "Spider Attack", spiders)
        .does("Each of its owner's attacks sends out one of `DataA` spiders, which is back after `Dur`.")
        .ours("An attack with no spider misses. With the stock numbers no Crypt Fiend is fast enough for that."),
    Registration::passive("Arng", "Revenge", |_| Ok(passive().on_death(Holder::Owner, revenge)))
        .does("Its owner bursts as it dies, and leaves no corpse.")
        .ours("The row has art and no numbers, so nobody is hurt."),
    Registration::spell("AIdm", "Demolish Scenery", ITEM_ORDER, |_| Ok(at_point().on_effect(demolish)))
        .does("Destroys the trees and walls within `Area` of a point.")
        .ours("The row has only a name, which this follows."),
];

fn alarm(_: &mut Loader<'_>) -> Loaded {
    Ok(passive().on_incoming_damage(Holder::Owner, |sim, casting, damage| {
        let is_foe = |id: &UnitId| sim.owner(*id).is_some_and(|owner| sim.are_enemies(casting.player(), owner));
        let (Some(foe), Some(at)) = (Some(damage.source).filter(is_foe), place_of(sim, casting.caster)) else { return };
        if sim.living(casting.caster).is_some_and(|unit| sim.is_ready(unit, casting.row())) {
            sim.set_cooldown(casting.caster, casting.row(), casting.numbers.duration);
            let helps = |unit: &&Unit| {
                unit.owner() == casting.player()
                    && unit.is_idle()
                    && unit.stats().speed > 0.0
                    && !unit.unit_type().worker
                    && sim.weapon_against(unit, Victim::Unit(foe)).is_some()
            };
            let near = sim.living_within(at, casting.numbers.range).into_iter().filter(helps);
            for id in near.map(|unit| unit.id).collect::<Vec<_>>() {
                sim.give_task(id, Task::Attack(Victim::Unit(foe)), false);
            }
        }
    }))
}

fn spiders(row: &mut Loader<'_>) -> Loaded {
    /// With more than this, or with none, it never runs out.
    const MOST: u32 = 32;
    let count = row.count("DataA")?;
    if !(1..=MOST).contains(&count) {
        return Ok(passive());
    }
    // Its state holds when each spider is back, in seconds.
    Ok(passive().on_attack(Holder::Owner, move |sim, casting, attack| {
        let (id, row, now) = (casting.caster, casting.row(), sim.time());
        match (0..count as usize).find(|&slot| sim.ability_state(id, row, slot) <= now.seconds()) {
            Some(slot) => sim.set_ability_state(id, row, slot, (now + casting.numbers.duration).seconds()),
            None => attack.damage.flags |= DamageFlags::MISSED,
        }
    }))
}

fn revenge(sim: &mut Sim, casting: &Casting<'_>, cause: DeathCause) {
    if let Some(at) = place_of(sim, casting.caster) {
        sim.show_art_at(casting.row(), ArtField::Caster, at);
        sim.show_art_at(casting.row(), ArtField::Special, at);
    }
    if let DeathCause::Attack { killer } = cause {
        sim.show_art(casting.row(), ArtField::Target, killer);
    }
    sim.explode(casting.caster);
}

fn demolish(sim: &mut Sim, casting: &Casting<'_>) -> Vec<UnitId> {
    let found = centre_of(sim, casting).map(|at| props_in(sim, Traits::TREE | Traits::WALL, at, area(casting)));
    for (prop, _) in found.unwrap_or_default() {
        sim.damage_prop(prop, sim.prop_life(prop));
    }
    Vec::new()
}
