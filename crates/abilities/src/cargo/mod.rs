//! Holds for the living: transports, burrows and entangled mines.

mod burrow;
mod transport;

use crate::prelude::*;

pub const ALL: &[crate::Family] = &[("Transports", transport::ALL), ("Burrows", burrow::ALL)];

fn hold(row: &mut Loader<'_>, is_manned: bool) -> Loaded {
    let roles = Roles { is_boarded: true, is_manned, ..Roles::default() };
    Ok(Ability { passenger_capacity: row.count("DataA")?, ..crate::economy::with_roles(roles) })
}

fn has_cargo(holder: &Unit) -> Result<(), Refusal> {
    require(!holder.cargo.is_empty(), Refusal::HoldEmpty)
}
