//! A zeppelin's or a ship's hold, and the orders that fill and empty it.

use super::{has_cargo, hold};
use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("Acar Aenc", "Cargo Hold", |row| hold(row, false))
        .does("Has `DataA` places for passengers. A friend that is sent to its owner gets in."),
    Registration::spell("Aloa", "Load", "load", load)
        .does("Takes a unit aboard. A hold that cannot move calls the unit to it."),
    Registration::spell("Atlp", "Load Pilot", "tankloadpilot", load)
        .does("Takes a unit aboard.")
        .ours("A pilot is a passenger like any other."),
    Registration::spell("Adro", "Unload", "unload", unload)
        .also_answers(&["unloadall"])
        .does("Goes to a point, and everyone steps out there."),
    Registration::spell("Adri", "Unload Instant", "unloadallinstant", unload_here).does("Everyone steps out at once."),
    Registration::spell("Atdp", "Drop Pilot", "tankdroppilot", unload_here).does("Everyone steps out at once."),
    Registration::passive("Achd", "Cargo Hold Death", dizziness)
        .does(
            "Those who are aboard when its owner dies are dazed for `Dur`, and summons among them take `DataC` damage.",
        )
        .ours("Their speed comes back in `DataA` equal steps, and their speed of attack in `DataB`."),
];

fn load(row: &mut Loader<'_>) -> Loaded {
    let load = Ability {
        roles: Roles { passenger_type: row.unit_type("UnitID"), ..Roles::default() },
        is_physical: true,
        ..at_unit()
    };
    let load = load.check_target(|store, holder, passenger| store.check_boarding(holder, passenger).map(drop));
    Ok(load.on_effect(|sim, casting| {
        let (holder, id) = (casting.caster, casting.subject());
        if sim.living(holder).is_some_and(|holder| holder.stats().speed > 0.0) {
            sim.load(holder, id);
        } else {
            sim.give_task(id, Task::Board(holder), false);
        }
        Vec::new()
    }))
}

fn unload(_: &mut Loader<'_>) -> Loaded {
    let unload = at_point().check_caster(has_cargo).on_effect(|sim, casting| sim.unload_all(casting.caster));
    Ok(unload.on_request(|sim, casting, _, order| {
        let name = sim.living(casting.caster).and_then(|unit| sim.cast_order(unit, casting.row()));
        let name = name.ok_or(Refusal::NoAbility)?.to_owned();
        sim.issue_order(casting.caster, &Order { name, ability: Some(casting.row()), ..*order })
    }))
}

fn unload_here(_: &mut Loader<'_>) -> Loaded {
    Ok(instant().check_caster(has_cargo).on_effect(|sim, casting| sim.unload_all(casting.caster)))
}

fn dizziness(row: &mut Loader<'_>) -> Loaded {
    const DIZZY: ObjectId = ObjectId::new(b"Bchd");
    let (steps, damage) = ([row.count("DataA")?, row.count("DataB")?], row.amount("DataC")?);
    let ids = [row.numbers.buff.unwrap_or(DIZZY), row.row];
    let daze = |stat| physical([(stat, -1.0)]).pulsing(GLANCE);
    let ability =
        Ability { is_physical: true, ..passive() }.with_buff(daze(Stat::SpeedShare)).and_buff(daze(Stat::AttackSpeed));
    let ability = ability.on_spill(move |sim, casting| {
        let (id, length) = (casting.subject(), sim.duration_on(casting.subject(), casting));
        for part in (0..2).filter(|&part| steps[part] > 0 && length > Millis::ZERO) {
            sim.add_buff(id, casting.buff_part(ids[part], part as u8), Some(length));
        }
        hurt_if_summoned(sim, casting, id, damage);
    });
    Ok(ability.on_buff_pulse(move |sim, casting| {
        let steps = steps[usize::from(casting.part()).min(1)].max(1) as f32;
        let faded = (share_passed(sim, casting).unwrap_or(0.0) * steps + 1e-3).floor() / steps;
        edit_borne(sim, casting, |buff| buff.faded = faded);
    }))
}
