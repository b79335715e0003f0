//! A zeppelin's or a ship's hold, and the orders that fill and empty it.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("Acar", "Cargo Hold", |row| {
        Ok(Ability { passenger_capacity: row.count("DataA")?, ..passive() })
    })
    .does("Has room for passengers."),
    Registration::spell("Aloa", "Load", "load", load).does("Takes a unit aboard."),
    Registration::spell("Adro", "Unload", "unload", unload).does("Goes to a point, and everyone steps out there."),
];

fn load(row: &mut Loader<'_>) -> Loaded {
    let only = row.unit_type("UnitID");
    let load = Ability { aim: Aim::Unit, ..Ability::default() }.check_target(move |store, transport, passenger| {
        if passenger.id == transport.id
            || passenger.stats().speed == 0.0
            || only.is_some_and(|it| it != passenger.kind())
        {
            return Err(Refusal::BadTarget);
        }
        let aboard = transport.cargo.iter().filter_map(|&id| store.living(id));
        let places = aboard.chain([passenger]).map(|unit| size(store, unit)).sum::<Result<u64, _>>()?;
        if places <= store.capacity(transport, |it| it.passenger_capacity).into() {
            Ok(())
        } else {
            Err(Refusal::HoldFull)
        }
    });
    Ok(load.on_effect(|sim, casting| {
        sim.load(casting.caster, casting.subject());
        Vec::new()
    }))
}

fn unload(_: &mut Loader<'_>) -> Loaded {
    let unload = Ability { aim: Aim::Point, ..Ability::default() };
    let unload = unload.check(|_, transport| if transport.cargo.is_empty() { Err(Refusal::HoldEmpty) } else { Ok(()) });
    Ok(unload.on_effect(|sim, casting| sim.unload_all(casting.caster)))
}

/// How many places a unit takes. A blank is one.
fn size(store: &Store, unit: &Unit) -> Result<u64, Refusal> {
    let size =
        store.rules().tables.get(ObjectKind::Unit, unit.kind()).and_then(|record| record.count("cargoSize").ok());
    size.map(|size| size.max(1).into()).ok_or(Refusal::BadData)
}
