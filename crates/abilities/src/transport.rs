//! A zeppelin's or a ship's hold, and the orders that fill and empty it.

use crate::prelude::*;
use gravefire_data::ObjectKind;

pub const CARGO_HOLD: Registration = Registration::passive(&[b"Acar"], |row| {
    Ok(Ability { passenger_capacity: row.count("DataA")?, ..Ability::default() })
});

pub const LOAD: Registration = Registration::spell(&[b"Aloa"], ("load", 852046), |row| {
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
});

/// The transport goes to the point, and everyone steps out there.
pub const UNLOAD: Registration = Registration::spell(&[b"Adro"], ("unload", 852047), |_| {
    let unload = Ability { aim: Aim::Point, ..Ability::default() };
    let unload = unload.check(|_, transport| if transport.cargo.is_empty() { Err(Refusal::HoldEmpty) } else { Ok(()) });
    Ok(unload.on_effect(|sim, casting| sim.unload_all(casting.caster)))
});

/// How many places a unit takes. A blank is one.
fn size(store: &Store, unit: &Unit) -> Result<u64, Refusal> {
    let size =
        store.rules().tables.get(ObjectKind::Unit, unit.kind()).and_then(|record| record.count("cargoSize").ok());
    size.map(|size| size.max(1).into()).ok_or(Refusal::BadData)
}
