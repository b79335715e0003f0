//! Making units for a while.

use crate::prelude::*;
use gravefire_sim::SummonTerms;
use std::iter::repeat_n;

/// A number of units of one type.
#[derive(Clone, Copy)]
pub struct Brood {
    kind: Option<ObjectId>,
    count: u32,
}

impl Brood {
    /// With no `count` column, it is one unit.
    pub fn read(row: &mut Loader<'_>, count: Option<&str>, kind: &str) -> Result<Self, Problem> {
        let count = count.map_or(Ok(1), |column| row.batch(column))?;
        Ok(Self { kind: if count > 0 { row.required_unit_type(kind) } else { row.unit_type(kind) }, count })
    }

    /// The same, for a row that works without one.
    pub fn optional(row: &mut Loader<'_>, count: Option<&str>, kind: &str) -> Result<Self, Problem> {
        Ok(Self { count: count.map_or(Ok(1), |column| row.batch(column))?, kind: row.unit_type(kind) })
    }

    pub fn of(kind: ObjectId) -> Self {
        Self { kind: Some(kind), count: 1 }
    }

    pub fn kinds(self) -> impl Iterator<Item = ObjectId> {
        self.kind.into_iter().flat_map(move |kind| repeat_n(kind, self.count as usize))
    }

    /// With a lifetime of 0 they are permanent.
    pub fn summon(self, sim: &mut Sim, casting: &Casting<'_>, at: Vec2, lifetime: Millis) -> Vec<UnitId> {
        summon(sim, casting, self.kinds(), at, lifetime)
    }
}

pub fn summon(
    sim: &mut Sim,
    casting: &Casting<'_>,
    kinds: impl IntoIterator<Item = ObjectId>,
    at: Vec2,
    lifetime: Millis,
) -> Vec<UnitId> {
    let facing = sim.unit(casting.caster).map_or(0.0, |caster| caster.facing);
    sim.summon(
        casting,
        (at, facing),
        kinds,
        SummonTerms { lifetime: unless_endless(lifetime), ..SummonTerms::default() },
    )
}

/// Where summons appear: the row's `Area` ahead of the caster.
pub fn ahead(store: &Store, casting: &Casting<'_>) -> Option<Vec2> {
    let caster = store.unit(casting.caster)?;
    Some(store.position(caster) + Vec2::from_angle(caster.facing) * area(casting).max(0.0))
}

/// The caster's living summons by this row, oldest first.
pub fn minions(store: &Store, casting: &Casting<'_>) -> Vec<UnitId> {
    let all = store.unit(casting.caster).into_iter().flat_map(|caster| caster.minions.iter().copied());
    all.filter(|&id| store.summoned_by(id) == Some(casting.row())).collect()
}

/// A real unit, and no summon, on the free ground nearest to a point.
pub fn create_near(
    sim: &mut Sim,
    kind: ObjectId,
    owner: gravefire_base::PlayerId,
    (at, facing): (Vec2, f32),
) -> Option<UnitId> {
    let at = sim.free_ground_near(at, sim.rules().units.get(kind)?);
    sim.spawn_trained_unit(kind, owner, at, facing)
}
