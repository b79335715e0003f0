//! Spells that turn a unit into life, mana, gold or another unit.

use crate::prelude::*;
use gravefire_sim::WORK_REACH;

pub const ALL: &[Registration] = &[
    Registration::spell("AUdp", "Death Pact", "deathpact", |row| pact(row, true)).does("Kills an undead unit, and turns its life into the caster's life and mana.").ours("With `DataC` or `DataD`, `DataA` or `DataB` is an amount that is taken from the unit's own mana or life, and no share."),
    Registration::spell("AUdr", "Dark Ritual", "darkritual", |row| pact(row, true)).does("Kills an undead unit, and turns its life into the caster's mana."),
    Registration::spell("Aste", "Steal", "steal", |row| pact(row, false)).does("Takes mana from a unit."),
    Registration::spell("ANtm", "Transmute", "transmute", transmute).does("Kills a unit, and gives a share of its price."),
    Registration::spell("Alam", "Sacrifice", "sacrifice", |row| sacrifice(row, true)).does("The caster walks into a pit, and comes out as a shade.").ours("The shade's type is the constant `SacrificeUnit`."),
    Registration::spell("Asac", "Sacrifice (pit)", "requestsacrifice", |row| sacrifice(row, false)).does("Calls a unit to the pit, to be sacrificed."),
];

fn pact(row: &mut Loader<'_>, needs_undead: bool) -> Loaded {
    let ([mana, life], is_flat) = (row.data(b"AB")?.map(f64::from), [row.flag("DataC")?, row.flag("DataD")?]);
    let spares = row.flag("DataE")?;
    let pact = at_unit()
        .check_caster(move |caster| if mana > 0.0 { Ok(()) } else { caster.check_hurt() })
        .check_target(move |store, caster, target| {
            let takes_only_mana = is_flat[0] && mana > 0.0 && life <= 0.0 && spares;
            require(!takes_only_mana || store.mana(target) > 0.0, Refusal::BadTarget)?;
            require(
                (target.unit_type().undead || !needs_undead) && target.id != caster.id && !target.is_illusion(),
                Refusal::BadTarget,
            )
        });
    Ok(pact.on_effect(on_subject(move |sim, casting, victim| {
        let has = sim.living(victim).map_or(0.0, Unit::life);
        let mana = if is_flat[0] { take_mana(sim, victim, mana) } else { has * mana };
        let life = if is_flat[1] { life.min(has) } else { has * life };
        if !spares {
            sim.kill(victim, DeathCause::Sacrificed);
        } else if life > 0.0 {
            sim.set_life(victim, (has - life).max(1.0));
        }
        sim.add_mana(casting.caster, mana);
        sim.heal(casting.caster, life);
    })))
}

fn transmute(row: &mut Loader<'_>) -> Loaded {
    let ([gold, lumber], most, gives_bounty) =
        (row.data(b"AB")?.map(f64::from), row.count("DataC")?, row.flag("DataD")?);
    let spell = at_unit().check_target(move |store, _, target| check_level(store, target, most));
    Ok(spell.on_effect(on_subject(move |sim, casting, id| {
        let Some(price) = sim.living(id).filter(|it| !it.is_illusion()).map(|it| it.unit_type().economy.price) else {
            return sim.kill(id, DeathCause::Sacrificed);
        };
        sim.grant(
            casting.player(),
            (f64::from(price.gold) * gold + 1e-3) as u32,
            (f64::from(price.lumber) * lumber + 1e-3) as u32,
        );
        destroy(
            sim,
            id,
            if gives_bounty { DeathCause::Attack { killer: casting.caster } } else { DeathCause::Sacrificed },
        );
    })))
}

fn sacrifice(row: &mut Loader<'_>, is_victim: bool) -> Loaded {
    /// Farther than any map is wide.
    const ANYWHERE: f32 = 1e6;
    let shade = row.rules.tables.misc.id("SacrificeUnit")?.and_then(|kind| row.rules.units.get(kind));
    let Some((kind, time)) = shade.map(|shade| (shade.id, shade.build_time)) else {
        row.disable("UnitID", "the constant SacrificeUnit names no unit type");
        return Ok(at_unit());
    };
    row.numbers.range = if is_victim { row.numbers.range.max(WORK_REACH) } else { ANYWHERE };
    let other = if is_victim { b"Asac" } else { b"Alam" };
    let spell = at_unit().check_target(move |store, _, target| {
        require(target.is_working() && row_with_code(store, target, other).is_some(), Refusal::BadTarget)
    });
    let spell = spell.on_effect(on_subject(move |sim, casting, id| {
        if is_victim {
            let mut rite = casting.follow_up(Vec2::ZERO);
            rite.units.push(id);
            sim.schedule(rite, time);
            vanish(sim, casting.caster);
        } else if let Some(row) = sim.unit(id).and_then(|victim| row_with_code(sim, victim, other)) {
            cast_now(sim, id, row, Some(Target::Unit(casting.caster)));
        }
    }));
    Ok(spell.on_follow_up(move |sim, casting, rite| {
        let pit = sim.living(*rite.units.first()?)?;
        let at = sim.exit_point(
            sim.rules().units.get(kind)?,
            sim.outline(pit),
            sim.position(pit) + Vec2::from_angle(pit.facing),
        );
        sim.spawn_trained_unit(kind, casting.player(), at, 0.0);
        None
    }))
}
