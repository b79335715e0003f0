//! Blight spreads from some buildings when they are finished, and retreats from others.

use crate::prelude::*;
use gravefire_sim::Area;

pub const BLIGHT: Registration =
    Registration::passive("Abli", "Blight", load).does("Spreads blight round a finished building, or clears it.");

/// The slot of its state that holds when it began, in seconds.
const BEGAN: usize = 0;

fn load(row: &mut Loader<'_>) -> Loaded {
    let (creates, step) = (row.flag("DataB")?, row.amount("DataA")?.max(1.0));
    let (farthest, interval) = (row.numbers.area.unwrap_or(0.0), row.numbers.duration);
    // The radius grows by `step` in each `interval`.
    let spread = move |sim: &mut Sim, casting: &Casting<'_>| {
        let Some(centre) = sim.living(casting.caster).map(|unit| sim.position(unit)) else { return };
        let elapsed = sim.time() - Millis::from_seconds(sim.ability_state(casting.caster, casting.row(), BEGAN));
        let radius =
            elapsed.0.checked_div(interval.0).map_or(farthest, |steps| ((steps + 1) as f32 * step).min(farthest));
        sim.set_blight(Area::Circle { centre, radius }, creates);
        if radius < farthest {
            sim.set_ability_timer(casting.caster, casting.row(), Millis(interval.0 - elapsed.0 % interval.0));
        }
    };
    Ok(Ability::default().on_timer(spread).on_start(move |sim, casting| {
        sim.set_ability_state(casting.caster, casting.row(), BEGAN, sim.time().seconds());
        spread(sim, casting);
    }))
}
