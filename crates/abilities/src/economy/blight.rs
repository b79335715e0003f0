//! Blight spreads from some buildings when they are finished, and retreats from others.

use crate::prelude::*;
use gravefire_sim::Area;

pub const BLIGHT: Registration = Registration::passive("Abli", "Blight", round_owner)
    .does("Spreads blight round a finished building, or clears it.");
pub const PLACEMENT: Registration = Registration::spell("Ablp", "Blight Placement", "blight", placement)
    .does("Spreads blight round a point, or clears it.");

/// A disc whose radius grows by `step` in each `interval`.
#[derive(Clone, Copy)]
struct Disc {
    creates: bool,
    step: f32,
    farthest: f32,
    interval: Millis,
}

impl Disc {
    fn read(row: &Loader<'_>) -> Result<Self, Problem> {
        let (farthest, interval) = (row.numbers.area.unwrap_or(0.0), row.numbers.duration);
        Ok(Self { creates: row.flag("DataB")?, step: row.amount("DataA")?.max(1.0), farthest, interval })
    }

    /// Lays it as it is by now, having begun at so many seconds. Gives the time until it next grows.
    fn lay(self, sim: &mut Sim, centre: Vec2, began: f64) -> Option<Millis> {
        let (elapsed, interval) = ((sim.time() - Millis::from_seconds(began)).0, self.interval.0);
        let grown = elapsed.checked_div(interval).map(|steps| (steps + 1) as f32 * self.step);
        let radius = grown.map_or(self.farthest, |grown| grown.min(self.farthest));
        sim.set_blight(Area::Circle { centre, radius }, self.creates);
        (radius < self.farthest).then(|| Millis(interval - elapsed % interval))
    }
}

fn round_owner(row: &mut Loader<'_>) -> Loaded {
    /// The slot of its state that holds when it began, in seconds.
    const BEGAN: usize = 0;
    let disc = Disc::read(row)?;
    let spread = move |sim: &mut Sim, casting: &Casting<'_>| {
        let Some(centre) = sim.living(casting.caster).map(|unit| sim.position(unit)) else { return };
        if let Some(delay) = disc.lay(sim, centre, sim.ability_state(casting.caster, casting.row(), BEGAN)) {
            sim.set_ability_timer(casting.caster, casting.row(), delay);
        }
    };
    Ok(passive().on_timer(spread).on_start(move |sim, casting| {
        sim.set_ability_state(casting.caster, casting.row(), BEGAN, sim.time().seconds());
        spread(sim, casting);
    }))
}

fn placement(row: &mut Loader<'_>) -> Loaded {
    let disc = Disc::read(row)?;
    let spell = at_point().on_effect(move |sim, casting| {
        if let Some(centre) = centre_of(sim, casting) {
            let mut growth = casting.follow_up(centre);
            growth.amount = sim.time().seconds();
            sim.schedule(growth, STEP);
        }
        Vec::new()
    });
    Ok(spell.on_follow_up(move |sim, _, growth| disc.lay(sim, growth.at, growth.amount)))
}
