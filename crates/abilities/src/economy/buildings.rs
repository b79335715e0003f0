//! Rows that give any unit a part that some buildings have by their type.

use super::with_roles;
use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("ARal", "Rally", |_| Ok(with_roles(Roles { rallies: true, ..Roles::default() })))
        .does("Its owner has a rally point, for the units that it sells. A type that trains or revives has one anyway."),
    Registration::passive("Arev", "Revive Hero", |_| Ok(with_roles(Roles { revives: true, ..Roles::default() })))
        .does("Its owner brings back fallen heroes, as a type with `Revive` does."),
    Registration::passive("Attu", "Turret", turret)
        .does("Its owner turns to face its target, even if it is a building.")
        .ours("The whole model turns."),
    Registration::passive("Awrp", "Way Gate", way_gate)
        .does("Once a script opens it, a unit that is sent to it comes out at its exit, from within `DataA` by `DataB`.")
        .ours("An order to move goes by one gate where that is at least 512 shorter in straight lines. An attack-move does not."),
];

fn turret(_: &mut Loader<'_>) -> Loaded {
    let set = |sim: &mut Sim, casting: &Casting<'_>, has| sim.change_type(casting.caster, |it| it.has_turret = has);
    Ok(passive()
        .on_start(move |sim, casting| set(sim, casting, true))
        .on_stop(move |sim, casting| set(sim, casting, false)))
}

fn way_gate(row: &mut Loader<'_>) -> Loaded {
    let [width, height] = row.data(b"AB")?;
    Ok(with_roles(Roles { gate: Some(Vec2::new(width, height)), ..Roles::default() }))
}
