//! Spells that restore life and mana.

use crate::prelude::*;
use std::cmp::Reverse;

pub const ALL: &[Registration] = &[
    Registration::spell("Ahea", "Heal", "heal", heal_one)
        .with_autocast()
        .does("Restores life to a unit. Its autocast picks the worst hurt friend."),
    Registration::spell("Anhe", "Heal (creep)", "creepheal", heal_one)
        .with_autocast()
        .does("Restores life to a unit. Its autocast picks the worst hurt friend."),
    Registration::spell("AHhb", "Holy Light", "holybolt", |row| bolt(row, false))
        .does("Heals a living friend, or hurts an undead enemy for half as much."),
    Registration::spell("AUdc", "Death Coil", "deathcoil", |row| bolt(row, true))
        .does("Heals an undead friend, or hurts a living enemy for half as much."),
    Registration::spell("AEtq", "Tranquility", "tranquility", tranquility)
        .does("Heals the friends round the caster while it channels.")
        .ours("The caster cannot be harmed for the first `DataD`."),
    Registration::spell("ANhs", "Healing Spray", "healingspray", spray)
        .does("Waves of spray heal everyone in an area while the caster channels."),
    Registration::spell("Arpl", "Essence of Blight", "replenishlife", replenish)
        .with_autocast()
        .does("Restores life to the friends near the caster that need it most."),
    Registration::spell("Arpm", "Spirit Touch", "replenishmana", replenish)
        .with_autocast()
        .does("Restores mana to the friends near the caster that need it most."),
    Registration::spell("Arpb", "Replenish", "replenish", replenish)
        .with_autocast()
        .does("Restores life and mana to the friends near the caster that need them most."),
];

fn heal_one(row: &mut Loader<'_>) -> Loaded {
    let life = f64::from(row.amount("DataA")?);
    let spell = at_unit().check_target(|_, _, target| target.check_hurt()).urgency(move |_, _, target| {
        // A scratch is not worth the mana.
        let max_life = f64::from(target.stats().max_life);
        (max_life - target.life() >= life.min(max_life) / 2.0).then(|| target.life_fraction())
    });
    Ok(spell.on_effect(on_subject(move |sim, _, id| heal(sim, id, life))))
}

fn bolt(row: &mut Loader<'_>, heals_undead: bool) -> Loaded {
    let (life, heals) = (row.amount("DataA")?, move |target: &Unit| target.unit_type().undead == heals_undead);
    let bolt =
        at_unit().check_target(move |store, caster, target| match (heals(target), store.is_friend(caster, target)) {
            (true, true) => target.check_hurt(),
            (false, false) if !target.has(Statuses::INVULNERABLE) => Ok(()),
            _ => Err(Refusal::BadTarget),
        });
    Ok(bolt.on_effect(on_subject(move |sim, casting, id| {
        if sim.unit(id).is_some_and(heals) { heal(sim, id, life) } else { hurt(sim, casting, id, life / 2.0) }
    })))
}

fn heal_all(sim: &mut Sim, casting: &Casting<'_>, centre: Vec2, (each, total): (f32, f32), building_factor: f32) {
    let mut patients = targets_in(sim, casting, centre, area(casting));
    patients.retain(|&id| sim.unit(id).is_some_and(|unit| unit.check_hurt().is_ok()));
    let each = shared_out(each, total, patients.len());
    patients.into_iter().for_each(|id| heal(sim, id, each * if_building(sim, id, building_factor)));
}

fn tranquility(row: &mut Loader<'_>) -> Loaded {
    let ([life, building_factor], immunity) = (row.data(b"AC")?, unless_endless(row.time("DataD")?));
    let spell = channelled(untargeted(), (row.period("DataB")?, row.numbers.duration), move |sim, casting, centre| {
        heal_all(sim, casting, centre, (life, 0.0), building_factor);
    });
    Ok(spell.with_buff(innate([]).with(Statuses::INVULNERABLE)).on_effect(move |sim, casting| {
        if let Some(centre) = centre_of(sim, casting) {
            sim.mark_ground(casting, centre, STEP);
        }
        if immunity.is_some() {
            sim.add_buff(casting.caster, casting.buff(), immunity);
        }
        Vec::new()
    }))
}

fn spray(row: &mut Loader<'_>) -> Loaded {
    let ([life, total, building_factor], period, count) =
        (row.data(b"ADE")?, row.period("DataB")?, row.count("DataC")?);
    Ok(channelled(at_point(), (period, repeated(period, row.count("DataF")?)), move |sim, casting, centre| {
        super::storms::lob(sim, casting, None, centre, count);
        heal_all(sim, casting, centre, (life, total), building_factor);
    }))
}

fn replenish(row: &mut Loader<'_>) -> Loaded {
    let ([life, mana, least_life, least_mana], most_charged) = (row.data(b"ABCD")?.map(f64::from), row.count("DataE")?);
    // This row's casting time is how many units it serves.
    let most = limit(std::mem::take(&mut row.numbers.casting_time).seconds() as u32);
    let (mask, radius) = (row.numbers.targets, row.search_radius());
    let patients = move |store: &Store, caster: &Unit| {
        let need = |unit: &Unit| {
            let lacks =
                [f64::from(unit.stats().max_life) - unit.life(), f64::from(unit.stats().max_mana) - store.mana(unit)];
            let wants_life = life > 0.0 && lacks[0] > least_life.max(0.0);
            let wants_mana = mana > 0.0 && lacks[1] > least_mana.max(0.0) && unit.id != caster.id;
            (wants_life || wants_mana).then_some(lacks[usize::from(!wants_life)])
        };
        let near = store.living_touching(store.position(caster), radius).into_iter();
        let near = near.filter(|unit| mask.allows(store.traits(caster, unit)));
        let mut needy: Vec<_> = near.filter_map(|unit| Some((Reverse(need(unit)?.to_bits()), unit.id))).collect();
        needy.sort_unstable();
        needy.into_iter().take(most).map(|(_, id)| id).collect::<Vec<_>>()
    };
    let spell =
        untargeted().check(move |store, caster| require(!patients(store, caster).is_empty(), Refusal::NoTargets));
    Ok(spell.on_effect(move |sim, casting| {
        let served = sim.living(casting.caster).map(|caster| patients(sim, caster)).unwrap_or_default();
        // The cast itself has paid for the first.
        let more = served.len().min(most_charged as usize).saturating_sub(1);
        take_mana(sim, casting.caster, casting.numbers.mana_cost * more as f32);
        for &id in &served {
            heal(sim, id, life);
            sim.add_mana(id, if id == casting.caster { 0.0 } else { mana });
        }
        served
    }))
}
