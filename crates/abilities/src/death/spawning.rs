//! Units that are born of a death: their parent's, or that of a marked enemy.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("Aspd Assp Asod", "Spawn on Death", spawn).does("Units appear where its owner dies."),
    Registration::spell("ANba", "Black Arrow", "blackarrow", |row| {
        marking(row, crate::attacks::arrow(row, row.amount("DataA")?))
    })
    .with_autocast()
    .does("Adds to an attack. If the victim dies soon after, it rises as a summon and leaves no corpse."),
    Registration::passive("ANbs", "Orb of Darkness", |row| {
        marking(row, crate::attacks::each_attack(row.amount("DataA")?))
    })
    .does("If the victim of an attack dies soon after, it rises as a summon and leaves no corpse."),
    Registration::spell("ANpa", "Parasite", "parasite", parasite)
        .with_autocast()
        .does("Poisons a unit. If it dies meanwhile, summons hatch from it and live for `Cast`."),
    Registration::spell("ANdo", "Doom", "doom", doom)
        .does("A unit cannot cast and is hurt until it dies. A summon then rises from it."),
];

fn spawn(row: &mut Loader<'_>) -> Loaded {
    let brood = Brood::read(row, Some("DataA"), "DataB")?;
    Ok(passive().on_death(Holder::Owner, move |sim, casting, _| {
        let Some((parent, owner)) =
            sim.unit(casting.caster).map(|unit| ((sim.position(unit), unit.facing), unit.owner()))
        else {
            return;
        };
        match unless_endless(casting.numbers.duration) {
            Some(lifetime) => _ = brood.summon(sim, casting, parent.0, lifetime),
            None => brood.kinds().for_each(|kind| _ = create_near(sim, kind, owner, parent)),
        }
    }))
}

/// The summons, labelled by the row's second buff, take the place of the body of whoever dies with its first.
fn rising(row: &Loader<'_>, ability: Ability, brood: Brood, lifetime: Millis) -> Loaded {
    let label = Some(row.buff_id(1)?).filter(|&id| Some(id) != row.numbers.buff && id != row.row);
    Ok(ability.on_death(Holder::Bearer, move |sim, casting, _| {
        let is_flesh = |unit: &&Unit| unit.hero_level().is_none() && !unit.is_illusion() && !unit.unit_type().building;
        let Some(at) = sim.unit(casting.subject()).filter(is_flesh).map(|unit| sim.position(unit)) else { return };
        let mut casting = *casting;
        casting.summon_buff = label;
        if !brood.summon(sim, &casting, at, lifetime).is_empty() {
            sim.set_corpse_flags(casting.subject(), true, true);
        }
    }))
}

fn marking(row: &mut Loader<'_>, ability: Ability) -> Loaded {
    let (brood, lifetime) = (Brood::optional(row, Some("DataB"), "UnitID")?, row.time("DataC")?);
    let mark = |sim: &mut Sim, casting: &Casting<'_>, id| {
        sim.add_buff(id, casting.buff(), Some(casting.numbers.duration.max(STEP)))
    };
    let ability = ability
        .with_buff(physical([]))
        .on_effect(on_subject(mark))
        .on_hit(move |sim, it, _| mark(sim, it, it.subject()));
    rising(row, ability, brood, lifetime)
}

fn parasite(row: &mut Loader<'_>) -> Loaded {
    let (brood, lifetime) =
        (Brood::optional(row, Some("DataE"), "UnitID")?, std::mem::take(&mut row.numbers.casting_time));
    let spell = crate::attacks::poisonous(row, at_unit(), b"ACBD")?.on_effect(on_subject(give_buff));
    rising(row, spell.autocasts_on_enemies(row.buff_id(0)?, true), brood, lifetime)
}

fn doom(row: &mut Loader<'_>) -> Loaded {
    let (brood, lifetime) = (Brood::optional(row, Some("DataB"), "UnitID")?, row.time("DataC")?);
    let ([damage, slow], most) = (row.data(b"AE")?, row.count("DataD")?);
    let spell = at_unit().gives(physical(slowing(slow, 0.0)).with(Statuses::SILENCED)).hurts_each(SECOND, damage);
    rising(row, spell.check_target(move |store, _, target| check_level(store, target, most)), brood, lifetime)
}
