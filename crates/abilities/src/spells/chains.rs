//! Spells that leap from one unit to the next.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AOcl", "Chain Lightning", "chainlightning", |row| chain(row, next_foe, hurt))
        .does("Hurts a unit, then the nearest enemy to that one, and so on, less each time.")
        .ours("A leap takes a quarter of a second."),
    Registration::spell("AOhw", "Healing Wave", "healingwave", |row| {
        chain(row, next_patient, |sim, _, id, life| heal(sim, id, life))
    })
    .does("Heals a unit, then the worst hurt friend near that one, and so on, less each time.")
    .ours("A leap takes a quarter of a second."),
    Registration::spell("ANfl", "Forked Lightning", "forkedlightning", fork)
        .does("Hurts a unit, and the nearest enemies in a cone behind it."),
];

const LEAP: Millis = Millis(250);
const FLASH: Millis = Millis(1000);

type Next = fn(&Store, &Casting<'_>, &FollowUp) -> Option<UnitId>;

fn next_foe(store: &Store, casting: &Casting<'_>, chain: &FollowUp) -> Option<UnitId> {
    let mut near = seen(store, casting, foes_in(store, casting, chain.at, area(casting)));
    near.retain(|id| !chain.units.contains(id));
    nearest(store, near, chain.at, 1).pop()
}

fn next_patient(store: &Store, casting: &Casting<'_>, chain: &FollowUp) -> Option<UnitId> {
    let near = friends_in(store, casting, chain.at, area(casting)).into_iter().filter(|id| !chain.units.contains(id));
    let hurt = near.filter_map(|id| store.unit(id)).filter(|unit| unit.check_hurt().is_ok());
    hurt.min_by_key(|unit| unit.life_fraction().to_bits()).map(|unit| unit.id)
}

fn chain(row: &mut Loader<'_>, next: Next, touch: fn(&mut Sim, &Casting<'_>, UnitId, f64)) -> Loaded {
    let ([first, loss], count) = (row.data(b"AC")?.map(f64::from), row.batch("DataB")? as usize);
    // Says whether the chain goes on.
    let leap = move |sim: &mut Sim, casting: &Casting<'_>, chain: &mut FollowUp, to: UnitId| {
        let from = chain.units.last().copied().unwrap_or(casting.caster);
        sim.show_lightning(casting.row(), u8::from(from != casting.caster), [from, to], FLASH);
        sim.show_art(casting.row(), ArtField::Target, to);
        chain.at = place_of(sim, to).unwrap_or(chain.at);
        chain.units.push(to);
        touch(sim, casting, to, chain.amount);
        chain.amount *= (1.0 - loss).max(0.0);
        chain.units.len() < count
    };
    let spell = Ability { missile: MissileUse::Own, ..at_unit() }.on_effect(move |sim, casting| {
        let mut chain = casting.follow_up(Vec2::ZERO);
        chain.amount = first;
        if leap(sim, casting, &mut chain, casting.subject()) {
            sim.schedule(chain, LEAP);
        }
        Vec::new()
    });
    Ok(spell.on_follow_up(move |sim, casting, chain| {
        let to = next(sim, casting, chain)?;
        leap(sim, casting, chain, to).then_some(LEAP)
    }))
}

fn fork(row: &mut Loader<'_>) -> Loaded {
    let ([damage, distance, last], count) = (row.data(b"ACD")?, row.count("DataB")? as usize);
    Ok(at_unit().on_effect(move |sim, casting| {
        let Some((from, heading)) = place_of(sim, casting.caster).zip(heading_of(sim, casting)) else {
            return Vec::new();
        };
        let mut others = seen(sim, casting, foes_in(sim, casting, from, distance));
        others.retain(|&id| {
            let along = place_of(sim, id).map_or(-1.0, |at| heading.dot(at - from));
            let radius = area(casting) + (last - area(casting)) * along / distance;
            id != casting.subject() && along >= 0.0 && gap_to(sim, id, from + heading * along) <= radius
        });
        let struck = [vec![casting.subject()], nearest(sim, others, from, count.saturating_sub(1))].concat();
        for &id in &struck {
            sim.show_lightning(casting.row(), 0, [casting.caster, id], casting.numbers.duration.max(GLANCE));
            hurt(sim, casting, id, damage);
        }
        struck
    }))
}
