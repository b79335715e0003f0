//! Units that blow up.

use crate::prelude::*;
use gravefire_data::rules::Movement;
use gravefire_sim::WORK_REACH;

pub const ALL: &[Registration] = &[
    Registration::spell("Asds", "Kaboom!", "selfdestruct", kaboom)
        .with_autocast()
        .does("The caster runs to its target and blows up."),
    Registration::passive("Adda", "Explode on Death", on_death).does("Its owner blows up, `Dur` after it dies."),
    Registration::passive("Amin", "Mine", mine).does("Its owner fades, and dies when an enemy walks near."),
    Registration::spell("Adtn", "Detonate", "detonate", detonate)
        .does("The caster dies, lifts the magic round it, burns mana and hurts summons."),
    Registration::spell("Auco", "Unstable Concoction", "unstableconcoction", concoction)
        .does("The caster dives at a flier and blows up.")
        .ours("`DataF` adds to the speed of the dive."),
];

/// A radius and an amount each, from `DataA` to `DataD`.
fn rings(row: &Loader<'_>) -> Result<[(f32, f32); 2], Problem> {
    let [inner, full, outer, partial] = row.data(b"ABCD")?;
    Ok([(inner, full), (outer, partial)])
}

fn blast(sim: &mut Sim, casting: &Casting<'_>, centre: Vec2, rings: [(f32, f32); 2], building_factor: f32) {
    sim.show_art_at(casting.row(), ArtField::Special, centre);
    for id in victims_in(sim, casting, centre, widest(&rings)) {
        let rings = rings.map(|(radius, amount)| (radius, amount * if_building(sim, id, building_factor)));
        hurt_by_rings(sim, Damage { flags: DamageFlags::EXPLODES, ..casting.damage(0.0) }, &[id], centre, &rings);
    }
    hurt_scenery(sim, casting, centre, rings[0].0, rings[0].1 - rings[1].1);
    hurt_scenery(sim, casting, centre, widest(&rings), rings[1].1);
}

fn kaboom(row: &mut Loader<'_>) -> Loaded {
    let (rings, building_factor, at_any_death) = (rings(row)?, row.factor("DataE")?, row.flag("DataF")?);
    let spell = Ability { aim: Aim::UnitOrPoint, is_physical: true, autocasts_on_enemies: true, ..untargeted() };
    let spell =
        spell.urgency(|store, caster, target| Some(store.gap(caster, target).into())).on_effect(move |sim, casting| {
            if let Some(centre) = place_of(sim, casting.caster) {
                destroy(sim, casting.caster, DeathCause::Sacrificed);
                blast(sim, casting, centre, rings, building_factor);
            }
            Vec::new()
        });
    row.numbers.range = row.numbers.range.max(WORK_REACH);
    Ok(spell.on_death(Holder::Owner, move |sim, casting, cause| {
        if let Some(centre) = centre_of(sim, casting).filter(|_| at_any_death && cause != DeathCause::Sacrificed) {
            blast(sim, casting, centre, rings, building_factor);
        }
    }))
}

fn on_death(row: &mut Loader<'_>) -> Loaded {
    let rings = rings(row)?;
    let ability = Ability { is_physical: true, ..passive() }.on_death(Holder::Owner, |sim, casting, _| {
        centre_of(sim, casting)
            .into_iter()
            .for_each(|at| sim.schedule(casting.follow_up(at), casting.numbers.duration));
    });
    Ok(ability.on_follow_up(move |sim, casting, fuse| {
        blast(sim, casting, fuse.at, rings, 1.0);
        None
    }))
}

fn mine(row: &mut Loader<'_>) -> Loaded {
    /// The slot of its state that holds its age, in seconds.
    const AGE: usize = 0;
    let [armed_at, fades_at] = row.data(b"AB")?.map(f64::from);
    Ok(every(GLANCE).on_timer(move |sim, casting| {
        let (id, age) = (casting.caster, sim.ability_state(casting.caster, casting.row(), AGE) + GLANCE.seconds());
        sim.set_ability_state(id, casting.row(), AGE, age);
        // Less than no time means never.
        if (0.0..=age).contains(&fades_at) {
            sim.add_buff(id, Buff::new(casting.row()).with(Statuses::INVISIBLE), None);
        }
        let treads = |unit: &&Unit| {
            let walks = unit.unit_type().movement != Movement::Fly && !unit.unit_type().building;
            walks && sim.are_enemies(casting.player(), unit.owner()) && allows(sim, casting, unit)
        };
        if age >= armed_at
            && centre_of(sim, casting)
                .is_some_and(|at| sim.living_touching(at, casting.numbers.range).iter().any(treads))
        {
            sim.kill(id, DeathCause::Sacrificed);
        }
    }))
}

fn detonate(row: &mut Loader<'_>) -> Loaded {
    let [mana_loss, to_summons] = row.data(b"AB")?;
    Ok(Ability { aim: Aim::UnitOrPoint, ..untargeted() }.on_effect(move |sim, casting| {
        let Some(centre) = place_of(sim, casting.caster) else { return Vec::new() };
        destroy(sim, casting.caster, DeathCause::Sacrificed);
        let near = targets_in(sim, casting, centre, area(casting));
        for &id in &near {
            sim.remove_buffs(id, is_magic);
            take_mana(sim, id, mana_loss);
            hurt_if_summoned(sim, casting, id, to_summons);
        }
        near
    }))
}

fn concoction(row: &mut Loader<'_>) -> Loaded {
    let (rings, [total, boost]) = (rings(row)?, row.data(b"EF")?);
    let spell = Ability { is_physical: true, missile: MissileUse::Own, ..at_unit() }.on_effect(move |sim, casting| {
        let speed = sim.living(casting.caster).map_or(0.0, |unit| unit.stats().speed) + boost;
        sim.launch_at_speed(casting, None, (Victim::Unit(casting.subject()), 0.0), speed.max(0.0));
        destroy(sim, casting.caster, DeathCause::Sacrificed);
        Vec::new()
    });
    Ok(spell.on_missile(move |sim, casting, _| {
        let Some(centre) = centre_of(sim, casting) else { return };
        let mut others = foes_in(sim, casting, centre, widest(&rings));
        others.retain(|&id| id != casting.subject());
        let rings = [rings[0], (rings[1].0, shared_out(rings[1].1, total, others.len()))];
        hurt(sim, casting, casting.subject(), rings[0].1);
        // Fliers overlap, and a radius of 0 must not catch those that do.
        hurt_by_rings(sim, casting.damage(0.0), &others, centre, &rings[usize::from(rings[0].0 <= 0.0)..]);
    }))
}
