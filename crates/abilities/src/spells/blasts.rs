//! Spells that hurt or provoke those round the caster.

use crate::prelude::*;
use gravefire_data::rules::Traits;

pub const ALL: &[Registration] = &[
    Registration::spell("AOws", "War Stomp", "stomp", stomp).does("Hurts and stuns the enemies round the caster."),
    Registration::spell("AHtc", "Thunder Clap", "thunderclap", clap).does("Hurts and slows the enemies round the caster.").ours("The spell has no target, so the nearest enemy takes `DataB` on top."),
    Registration::spell("ACtc", "Slam", "creepthunderclap", clap).does("Hurts and slows the enemies round the caster.").ours("The spell has no target, so the nearest enemy takes `DataB` on top."),
    Registration::spell("AEfk", "Fan of Knives", "fanofknives", knives).does("Throws a knife at each enemy round the caster."),
    Registration::spell("Atau", "Taunt", "taunt", taunt).does("Makes the nearest enemies attack the caster.").ours("`DataA` and `DataB` are how many enemies and friends it reaches, and `DataC` how many in all. With all three at 0 it reaches every enemy."),
];

fn stomp(row: &mut Loader<'_>) -> Loaded {
    let ([damage, height], length) = (row.data(b"AB")?, Millis(row.count("DataC")?.into()));
    let strike = on_each(foes_in, move |sim, casting, id| {
        hurt(sim, casting, id, damage);
        stun(sim, casting, id);
    });
    Ok(untargeted().on_effect(move |sim, casting| {
        if let Some(at) = centre_of(sim, casting) {
            sim.show_ripple(at, area(casting), height, length);
        }
        strike(sim, casting)
    }))
}

fn clap(row: &mut Loader<'_>) -> Loaded {
    let [damage, extra, speed, attack_speed] = row.data(b"ABCD")?;
    Ok(untargeted().with_buff(harmful(slowing(speed, attack_speed))).on_effect(move |sim, casting| {
        let foes = nearest_of(sim, casting, clapped_in, usize::MAX);
        for (place, &id) in foes.iter().enumerate() {
            hurt(sim, casting, id, if place == 0 { damage + extra } else { damage });
            give_buff(sim, casting, id);
        }
        foes
    }))
}

/// The stock masks name `neutral` as their only side, and mean enemies as well.
fn clapped_in(store: &Store, casting: &Casting<'_>, centre: Vec2, radius: f32) -> Vec<UnitId> {
    let mask = casting.numbers.targets;
    let is_implied = |unit: &Unit| {
        let traits = store.traits_for(casting.player(), unit);
        traits.contains(Traits::ENEMY)
            && mask.allows(traits.difference(Traits::ENEMY) | Traits::NEUTRAL)
            && !unit.has(Statuses::UNTARGETABLE | Statuses::INVULNERABLE)
            && (!unit.has(Statuses::MAGIC_IMMUNE) || casting.pierces_immunity())
    };
    let near = store.living_touching(centre, radius).into_iter();
    near.filter(|unit| is_foe(store, casting, unit) || is_implied(unit)).map(|unit| unit.id).collect()
}

fn nearest_of(store: &Store, casting: &Casting<'_>, pick: Picker, most: usize) -> Vec<UnitId> {
    let near = |centre| nearest(store, pick(store, casting, centre, area(casting)), centre, most);
    centre_of(store, casting).map(near).unwrap_or_default()
}

fn knives(row: &mut Loader<'_>) -> Loaded {
    let ([each, total, variation], most, speed) = (row.data(b"ABD")?, limit(row.count("DataC")?), row.missile_speed);
    let fan = untargeted().on_effect(move |sim, casting| {
        let foes = nearest_of(sim, casting, foes_in, most);
        let damage = shared_out(each, total, foes.len()).into();
        for id in foes {
            let speed = (speed + sim.random().between(-variation, variation)).max(speed / 2.0).min(speed * 2.0);
            sim.launch_at_speed(casting, None, (Victim::Unit(id), damage), speed);
        }
        vec![casting.caster]
    });
    Ok(fan.on_missile(|sim, casting, damage| hurt(sim, casting, casting.subject(), damage)))
}

fn taunt(row: &mut Loader<'_>) -> Loaded {
    let (enemies, friends, most) = (row.count("DataA")?, row.count("DataB")?, limit(row.count("DataC")?));
    let quotas = if friends == 0 { [limit(enemies), 0] } else { [enemies as usize, friends as usize] };
    Ok(untargeted().on_effect(move |sim, casting| {
        let Some(centre) = centre_of(sim, casting) else { return Vec::new() };
        let (mut quotas, mut near) =
            (quotas, nearest(sim, targets_in(sim, casting, centre, area(casting)), centre, usize::MAX));
        near.retain(|&id| id != casting.caster);
        near.retain(|&id| {
            let Some(unit) =
                sim.unit(id).filter(|unit| sim.weapon_against(unit, Victim::Unit(casting.caster)).is_some())
            else {
                return false;
            };
            let left = &mut quotas[usize::from(sim.are_allies(casting.player(), unit.owner()))];
            left.checked_sub(1).map(|rest| *left = rest).is_some()
        });
        near.truncate(most);
        near.iter().for_each(|&id| sim.give_task(id, Task::Attack(Victim::Unit(casting.caster)), false));
        near
    }))
}
