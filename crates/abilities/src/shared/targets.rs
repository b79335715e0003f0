//! Finding whom an ability touches.

use crate::prelude::*;
use gravefire_data::rules::Traits;
use std::f32::consts::TAU;

/// One of the searches below: the living units whose edges are within a radius of a point, oldest first.
pub type Picker = fn(&Store, &Casting<'_>, Vec2, f32) -> Vec<UnitId>;

pub fn area(casting: &Casting<'_>) -> f32 {
    casting.numbers.area.unwrap_or(0.0)
}

pub fn place_of(store: &Store, id: UnitId) -> Option<Vec2> {
    store.unit(id).map(|unit| store.position(unit))
}

/// Where the target is now, or with none the caster.
pub fn centre_of(store: &Store, casting: &Casting<'_>) -> Option<Vec2> {
    Some(store.locate(casting.target.unwrap_or(Target::Unit(casting.caster)))?.0)
}

/// The way from the caster to the target, or the way that it faces.
pub fn heading_of(store: &Store, casting: &Casting<'_>) -> Option<Vec2> {
    let caster = store.unit(casting.caster)?;
    Some((centre_of(store, casting)? - store.position(caster)).direction().unwrap_or(Vec2::from_angle(caster.facing)))
}

/// Whether the row's mask allows a unit. The caster may be gone.
pub fn allows(store: &Store, casting: &Casting<'_>, unit: &Unit) -> bool {
    let traits = store.traits_for(casting.player(), unit);
    let traits = if unit.id == casting.caster { traits.difference(Traits::OTHER) | Traits::ITSELF } else { traits };
    casting.numbers.targets.allows(traits) && !unit.has(Statuses::UNTARGETABLE)
}

/// Whether the ability could also do a unit harm.
pub fn can_harm(store: &Store, casting: &Casting<'_>, unit: &Unit) -> bool {
    let is_immune = unit.has(Statuses::MAGIC_IMMUNE) && !casting.pierces_immunity();
    allows(store, casting, unit) && !unit.has(Statuses::INVULNERABLE) && !is_immune
}

/// Most masks of harmful spells name no side. Friends are then spared, unless a mask names them.
pub fn is_foe(store: &Store, casting: &Casting<'_>, unit: &Unit) -> bool {
    let is_meant =
        !store.are_allies(casting.player(), unit.owner()) || casting.numbers.targets.names(Traits::ALLY | Traits::OWN);
    is_meant && unit.id != casting.caster && can_harm(store, casting, unit)
}

fn within(store: &Store, centre: Vec2, radius: f32, test: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
    store.living_touching(centre, radius).into_iter().filter(|unit| test(unit)).map(|unit| unit.id).collect()
}

/// All that the mask allows.
pub fn targets_in(store: &Store, casting: &Casting<'_>, centre: Vec2, radius: f32) -> Vec<UnitId> {
    within(store, centre, radius, |unit| allows(store, casting, unit))
}

/// Those of any side that it can harm.
pub fn victims_in(store: &Store, casting: &Casting<'_>, centre: Vec2, radius: f32) -> Vec<UnitId> {
    within(store, centre, radius, |unit| can_harm(store, casting, unit))
}

pub fn foes_in(store: &Store, casting: &Casting<'_>, centre: Vec2, radius: f32) -> Vec<UnitId> {
    within(store, centre, radius, |unit| is_foe(store, casting, unit))
}

/// Enemies are left out, unless the mask names them.
pub fn friends_in(store: &Store, casting: &Casting<'_>, centre: Vec2, radius: f32) -> Vec<UnitId> {
    let is_meant = |unit: &Unit| {
        !store.are_enemies(casting.player(), unit.owner()) || casting.numbers.targets.names(Traits::ENEMY)
    };
    within(store, centre, radius, |unit| is_meant(unit) && allows(store, casting, unit))
}

/// The same units, nearest first and no more than `most`.
pub fn nearest(store: &Store, mut ids: Vec<UnitId>, to: Vec2, most: usize) -> Vec<UnitId> {
    ids.sort_by_cached_key(|&id| place_of(store, id).map(|at| at.distance(to).to_bits()));
    ids.truncate(most);
    ids
}

/// Those that the caster's owner can see, for a spell that picks its own targets.
pub fn seen(store: &Store, casting: &Casting<'_>, mut ids: Vec<UnitId>) -> Vec<UnitId> {
    ids.retain(|&id| store.unit(id).is_some_and(|unit| store.can_see(casting.player(), unit)));
    ids
}

/// How far a unit's edge is from a point.
pub fn gap_to(store: &Store, id: UnitId, point: Vec2) -> f32 {
    store.unit(id).map_or(f32::MAX, |unit| store.position(unit).distance(point) - unit.unit_type().collision)
}

/// `factor` for a building, and 1 for any other unit.
pub fn if_building(store: &Store, id: UnitId, factor: f32) -> f32 {
    if store.unit(id).is_some_and(|unit| unit.unit_type().building) { factor } else { 1.0 }
}

/// For spells that take or undo a unit: no resistant one, and no creep above a level. A level of 0 is no limit.
pub fn check_level(store: &Store, target: &Unit, most: u32) -> Result<(), Refusal> {
    let is_above =
        most > 0 && store.board().is_creep(target.owner()) && i64::from(target.unit_type().level) > most.into();
    require(!is_above && !target.has(Statuses::RESISTANT), Refusal::TooPowerful)
}

/// True this many times in a hundred.
pub fn chance(sim: &mut Sim, percent: f32) -> bool {
    sim.random().fraction() * 100.0 < percent
}

pub fn one_of<T: Copy>(sim: &mut Sim, choices: &[T]) -> Option<T> {
    choices.get(sim.random().below(choices.len().max(1) as u32) as usize).copied()
}

/// Anywhere in a circle.
pub fn random_point(sim: &mut Sim, centre: Vec2, radius: f32) -> Vec2 {
    let offset = Vec2::from_angle(sim.random().between(0.0, TAU)) * radius * sim.random().fraction().sqrt();
    sim.board().terrain.nearest_point(centre + offset)
}
