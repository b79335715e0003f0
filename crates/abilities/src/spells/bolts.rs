//! Spells that hurt one unit at once.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AHtb", "Storm Bolt", "thunderbolt", stunning_bolt).does("Hurts a unit and stuns it."),
    Registration::spell("ACtb", "Hurl Boulder", "creepthunderbolt", stunning_bolt).does("Hurts a unit and stuns it."),
    Registration::spell("ANfb", "Firebolt", "firebolt", stunning_bolt).does("Hurts a unit and stuns it."),
    Registration::spell("AUfn", "Frost Nova", "frostnova", frost_nova)
        .does("Hurts and chills a unit and those round it."),
    Registration::spell("ANfd", "Finger of Death", "fingerofdeath", finger)
        .does("Hurts a unit badly. If it dies, it bursts."),
    Registration::spell("AEmb", "Mana Burn", "manaburn", mana_burn)
        .without_area()
        .does("Burns a unit's mana, and hurts it by as much."),
];

fn stunning_bolt(row: &mut Loader<'_>) -> Loaded {
    let damage = row.amount("DataA")?;
    Ok(at_unit().on_effect(on_subject(move |sim, casting, id| {
        if sim.living(id).is_some_and(|unit| can_harm(sim, casting, unit)) {
            hurt(sim, casting, id, damage);
            stun(sim, casting, id);
        }
    })))
}

fn frost_nova(row: &mut Loader<'_>) -> Loaded {
    let [to_all, to_target] = row.data(b"AB")?;
    Ok(at_unit().with_buff(frost(row)?).on_effect(move |sim, casting| {
        let Some(centre) = centre_of(sim, casting) else { return Vec::new() };
        let others = foes_in(sim, casting, centre, area(casting)).into_iter().filter(|&id| id != casting.subject());
        for (id, damage) in [(casting.subject(), to_all + to_target)].into_iter().chain(others.map(|id| (id, to_all))) {
            hurt(sim, casting, id, damage);
            give_buff(sim, casting, id);
        }
        vec![casting.subject()]
    }))
}

/// Lightning that lasts `length` reaches the target, and `strike` follows after `delay`.
fn beam(
    (delay, length): (Millis, Millis),
    strike: impl Fn(&mut Sim, &Casting<'_>, UnitId) + Send + Sync + 'static,
) -> Ability {
    let beam = at_unit().on_effect(on_subject(move |sim, casting, id| {
        sim.show_lightning(casting.row(), 0, [casting.caster, id], length);
        let mut later = casting.follow_up(Vec2::ZERO);
        later.units.push(id);
        sim.schedule(later, delay);
    }));
    beam.on_follow_up(move |sim, casting, later| {
        strike(sim, casting, *later.units.first()?);
        None
    })
}

fn finger(row: &mut Loader<'_>) -> Loaded {
    let damage = row.amount("DataC")?;
    Ok(beam((row.time("DataA")?, row.time("DataB")?), move |sim, casting, id| {
        sim.deal_damage(id, Damage { flags: DamageFlags::EXPLODES, ..casting.damage(damage) });
    }))
}

fn mana_burn(row: &mut Loader<'_>) -> Loaded {
    let most = row.amount("DataA")?;
    let burn = beam((row.time("DataB")?, row.time("DataC")?), move |sim, casting, id| {
        let burned = take_mana(sim, id, most);
        hurt(sim, casting, id, burned);
    });
    Ok(burn.check_target(|_, _, target| require(target.stats().max_mana > 0.0, Refusal::BadTarget)))
}
