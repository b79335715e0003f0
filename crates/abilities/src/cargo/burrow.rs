//! A building that shoots only while workers are inside it.

use super::{has_cargo, hold};
use crate::economy::{back_to_work, with_roles};
use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("Abun", "Burrow Hold", |row| hold(row, true))
        .does("Has `DataA` places. Its owner attacks only while someone is inside.")
        .ours("It attacks as many times as fast as it has passengers."),
    Registration::spell("Abtl", "Battle Stations", "battlestations", battle_stations)
        .does("Calls the nearest workers within `Area` inside.")
        .ours("Only the type `UnitID` may enter. Busy ones are called only with `DataB`."),
    Registration::spell("Astd", "Stand Down", "standdown", stand_down)
        .does("Everyone steps out, and goes back to what they last harvested."),
    Registration::passive("Achl", "Chaos Cargo Load", |row| Ok(with_roles(admitting(row))))
        .does("Its owner's hold also takes the type that the row names."),
];

fn admitting(row: &mut Loader<'_>) -> Roles {
    Roles { passenger_type: row.unit_type("UnitID"), ..Roles::default() }
}

fn battle_stations(row: &mut Loader<'_>) -> Loaded {
    let calls_busy = row.flag("DataB")?;
    Ok(Ability { roles: admitting(row), ..instant() }.on_effect(move |sim, casting| {
        let Some(burrow) = sim.living(casting.caster) else { return Vec::new() };
        let (at, task) = (sim.position(burrow), Task::Board(burrow.id));
        let near = targets_in(sim, casting, at, area(casting));
        let near = || nearest(sim, near.clone(), at, usize::MAX).into_iter().filter_map(|id| sim.living(id));
        let size = |unit: &Unit| u64::from(unit.unit_type().cargo_size);
        let taken = sim.places_taken(burrow) + near().filter(|unit| unit.task == task).map(size).sum::<u64>();
        let mut free = u64::from(sim.capacity(burrow, |it| it.passenger_capacity)).saturating_sub(taken);
        // Those on their way to another burrow are left to it.
        let answers = |unit: &&Unit| {
            unit.owner() == burrow.owner()
                && (unit.is_idle() || calls_busy && !matches!(unit.task, Task::Board(_)))
                && sim.check_boarding(burrow, unit).is_ok()
        };
        let fits = |unit: &&Unit| free.checked_sub(size(unit)).map(|rest| free = rest).is_some();
        for id in near().filter(answers).filter(fits).map(|unit| unit.id).collect::<Vec<_>>() {
            sim.give_task(id, task, false);
        }
        Vec::new()
    }))
}

fn stand_down(_: &mut Loader<'_>) -> Loaded {
    Ok(instant().check_caster(has_cargo).on_effect(|sim, casting| {
        sim.unload_all(casting.caster).into_iter().for_each(|id| back_to_work(sim, id));
        Vec::new()
    }))
}
