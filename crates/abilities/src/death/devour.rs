//! Swallowing a unit whole. It comes out alive if its eater dies first.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("Adev", "Devour", "devour", devour)
        .does("Swallows a unit, one at a time. Its owner sees from inside."),
    Registration::spell("ACdv", "Devour (creep)", "creepdevour", devour)
        .does("Swallows a unit, one at a time. Its owner sees from inside."),
    Registration::passive("Advc", "Digestion", digestion)
        .does("Holds what its owner has swallowed, and digests it. Nothing is left.")
        .ours("A creep above the level `DataC` is spat out."),
];

fn devour(row: &mut Loader<'_>) -> Loaded {
    let (most, sight) = (row.count("DataA")?, row.buff_id(1)?);
    let spell = Ability { is_physical: true, ..at_unit() }.check(|store, eater| {
        require(eater.cargo.is_empty() && store.capacity(eater, |it| it.passenger_capacity) > 0, Refusal::HoldFull)
    });
    let spell = spell.with_buff(innate([]).pulsing(GLANCE)).on_buff_pulse(|sim, casting| {
        if sim.living(casting.subject()).is_some_and(|eater| eater.cargo.is_empty()) {
            remove_borne(sim, casting);
        }
    });
    Ok(spell.check_target(move |store, _, target| check_level(store, target, most)).on_effect(move |sim, casting| {
        if sim.unit(casting.subject()).is_some_and(Unit::is_illusion) {
            sim.kill(casting.subject(), DeathCause::Attack { killer: casting.caster });
        } else if let Some(player) = sim.owner(casting.subject())
            && sim.load(casting.caster, casting.subject())
        {
            sim.add_buff(casting.caster, casting.buff(), None);
            // The second buff counts as the meal's, so that its owner sees what the eater sees.
            let mut window = casting.buff_named(sight).with(Statuses::REVEALED);
            window.source.iter_mut().for_each(|source| source.player = player);
            sim.add_buff(casting.caster, window, None);
        }
        vec![casting.caster]
    }))
}

fn digestion(row: &mut Loader<'_>) -> Loaded {
    let (damage, most) = (f64::from(row.amount("DataB")?.max(0.0)), row.count("DataC")?);
    Ok(Ability { passenger_capacity: row.count("DataA")?, ..every(SECOND) }.on_timer(move |sim, casting| {
        for id in sim.living(casting.caster).map(|eater| eater.cargo.clone()).unwrap_or_default() {
            match sim.living(id).map(|meal| (meal.life(), check_level(sim, meal, most))) {
                Some((_, Err(_))) => _ = sim.unload(casting.caster, |meal| meal.id == id),
                Some((life, _)) if life > damage => sim.set_life(id, life - damage),
                Some(_) => sim.atomically(|sim| {
                    sim.kill(id, DeathCause::Attack { killer: casting.caster });
                    if sim.unit(id).is_some_and(|meal| !meal.is_reincarnating() && meal.hero_level().is_none()) {
                        sim.set_corpse_flags(id, true, true);
                        sim.add_status(id, Statuses::HIDDEN);
                    }
                }),
                None => {}
            }
        }
    }))
}
