//! Disease, which passes to the living from a carrier or from a cloud that is left on the ground.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("Aapl", "Disease Cloud", disease)
        .does("Infects the living enemies near its owner, and leaves a cloud where its owner dies.")
        .ours(
            "The undead are spared. It can kill, and no dispel cures it. A cloud cannot be attacked and blocks nobody.",
        ),
    Registration::passive("Apts", "Disease Cloud (shell)", shell)
        .does("Its owner's shells leave a cloud where they land."),
];

fn disease(row: &mut Loader<'_>) -> Loaded {
    let (length, damage, lifetime) = (row.time("DataA")?, row.amount("DataB")?, row.time("DataC")?);
    let cloud = row.unit_type("UnitID").filter(|_| lifetime > Millis::ZERO);
    let disease =
        Ability { is_physical: true, ..every(GLANCE + GLANCE) }.with_buff(physical([])).hurts_each(SECOND, damage);
    let disease = disease.on_timer(move |sim, casting| {
        let Some(centre) = sim.living(casting.caster).filter(|it| it.holder().is_none()).map(|it| sim.position(it))
        else {
            return;
        };
        for id in foes_in(sim, casting, centre, area(casting)) {
            if sim.unit(id).is_some_and(|unit| !unit.unit_type().undead) {
                sim.add_buff(id, casting.buff(), Some(length));
            }
        }
    });
    Ok(disease.on_death(Holder::Owner, move |sim, casting, _| {
        // A cloud has the ability too, and leaves no other.
        let carrier = sim.unit(casting.caster).filter(|unit| Some(unit.kind()) != cloud);
        if let Some((kind, at)) = cloud.zip(carrier.map(|unit| sim.position(unit))) {
            leave_cloud(sim, casting, kind, at, lifetime);
        }
    }))
}

fn leave_cloud(sim: &mut Sim, casting: &Casting<'_>, kind: ObjectId, at: Vec2, lifetime: Millis) {
    let mut casting = *casting;
    casting.summon_buff = None;
    sim.atomically(|sim| {
        for cloud in Brood::of(kind).summon(sim, &casting, at, lifetime) {
            sim.add_status(cloud, Statuses::INVULNERABLE | Statuses::UNTARGETABLE | Statuses::NO_COLLISION);
            sim.place_unit(cloud, at);
        }
    });
}

fn shell(row: &mut Loader<'_>) -> Loaded {
    let cloud = row.required_unit_type("UnitID");
    Ok(passive().on_attack(Holder::Owner, |_, casting, attack| attack.carry(casting)).on_impact(
        move |sim, casting, _| {
            if let Some((kind, at)) = cloud.zip(centre_of(sim, casting)) {
                leave_cloud(sim, casting, kind, at, casting.numbers.duration.max(STEP));
            }
        },
    ))
}
