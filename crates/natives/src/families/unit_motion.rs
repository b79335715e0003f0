//! Where units are, how they move, and what they do when left alone.

use super::display::glide;
use super::geometry::surface;
use super::looks;
use super::units::{known, stock_type};
use crate::prelude::*;
use gravefire_protocol::{Order, Target};
use gravefire_sim::{Statuses, Unit, UnitField};

/// Scripts give turning as radians in this many seconds, as the tables do.
pub const TURN_PERIOD: f32 = 0.03;

pub fn fly_height(cx: &Call<'_>, id: UnitId) -> Option<f32> {
    let usual = known(cx.world, id)?.unit_type().art.fly_height;
    Some(looks::changed(cx, Target::Unit(id)).and_then(|look| look.height).map_or(usual, |it| it.at(cx.world.time())))
}

/// With a rate of 0 it is there at once.
pub fn climb(cx: &mut Call<'_>, id: UnitId, to: f32, rate: f32) -> Option<()> {
    let (from, now) = (fly_height(cx, id)?, cx.world.time());
    let seconds = if rate == 0.0 { 0.0 } else { ((to - from) / rate).abs().min(1e6) };
    looks::of_unit(cx, id)?.height = Some(glide(from, to, now, seconds));
    Some(())
}

fn position(world: &Store, id: UnitId) -> Option<Vec2> {
    Some(world.position(known(world, id)?))
}

/// A unit that can neither walk nor attack has no order to stop, so a script hears of none.
fn place(sim: &mut Sim, id: UnitId, at: Vec2) {
    sim.place_unit(id, at);
    if sim.unit(id).map(Unit::unit_type).is_some_and(|kind| kind.speed > 0.0 || !kind.weapons.is_empty()) {
        _ = sim.issue_order(id, &Order::new(Order::STOP, None));
    } else {
        sim.drop_orders(id, false);
    }
}

/// From the unit's edge.
fn is_in_range(world: &Store, id: UnitId, at: Vec2, range: f32) -> Option<bool> {
    let unit = world.unit(id)?;
    Some(world.position(unit).distance(at) - unit.unit_type().collision <= range)
}

fn keep_post(sim: &mut Sim, id: UnitId, keeps: bool) {
    if keeps { sim.repost_guard(id) } else { sim.dismiss_guard(id) }
}

fn set_sleeps(sim: &mut Sim, id: UnitId, sleeps: bool) {
    sim.change_type(id, |it| it.sleeps = Some(sleeps));
    if !sleeps {
        sim.wake(id);
    }
}

natives! {
    lane GetUnitX(cx, unit: UnitId) -> f32 { position(cx.world, unit)?.x }
    lane GetUnitY(cx, unit: UnitId) -> f32 { position(cx.world, unit)?.y }
    /// The game gives the origin for no unit, and maps go on to use it.
    lane GetUnitLoc(cx, unit: Option<UnitId>) -> Vec2 {
        unit.and_then(|unit| position(cx.world, unit)).unwrap_or_default()
    }
    lane BlzGetUnitZ(cx, unit: UnitId) -> f32 where partial = "bridges are left out" {
        surface(cx.world, position(cx.world, unit)?)
    }
    lane BlzGetLocalUnitZ(cx, unit: UnitId) -> f32 where partial = "bridges are left out" {
        surface(cx.world, position(cx.world, unit)?)
    }
    write SetUnitX(sim, unit: UnitId, x: f32) { sim.set_position(unit, Vec2::new(x, position(sim, unit)?.y)) }
    write SetUnitY(sim, unit: UnitId, y: f32) { sim.set_position(unit, Vec2::new(position(sim, unit)?.x, y)) }
    write SetUnitPosition(sim, unit: UnitId, x: f32, y: f32) { place(sim, unit, Vec2::new(x, y)) }
    write SetUnitPositionLoc(sim, unit: UnitId, at: Vec2) { place(sim, unit, at) }
    write SetUnitPathing(sim, unit: UnitId, collides: bool)
    where partial = "a walker passes through units, but goes round walls and cliffs" {
        sim.switch_status(unit, Statuses::NO_COLLISION, !collides)
    }
    lane BlzGetUnitCollisionSize(cx, unit: UnitId) -> f32 { cx.world.unit(unit)?.unit_type().collision }
    lane IsUnitInRange(cx, unit: UnitId, other: UnitId, range: f32) -> bool {
        cx.world.gap(cx.world.unit(unit)?, cx.world.unit(other)?) <= range
    }
    lane IsUnitInRangeXY(cx, unit: UnitId, x: f32, y: f32, range: f32) -> bool {
        is_in_range(cx.world, unit, Vec2::new(x, y), range)?
    }
    lane IsUnitInRangeLoc(cx, unit: UnitId, at: Vec2, range: f32) -> bool { is_in_range(cx.world, unit, at, range)? }

    lane GetUnitFlyHeight(cx, unit: UnitId) -> f32 { fly_height(cx, unit)? }
    lane GetUnitDefaultFlyHeight(cx, unit: UnitId) -> f32 { stock_type(cx.world, unit)?.art.fly_height }
    lane SetUnitFlyHeight(cx, unit: UnitId, to: f32, rate: f32) { climb(cx, unit, to, rate)? }

    lane GetUnitFacing(cx, unit: UnitId) -> f32 { known(cx.world, unit)?.facing.to_degrees().rem_euclid(360.0) % 360.0 }
    write BlzSetUnitFacingEx(sim, unit: UnitId, degrees: f32) { sim.set_facing(unit, degrees.to_radians()) }
    write SetUnitFacing(sim, unit: UnitId, degrees: f32) where partial = "the unit turns at once" {
        sim.set_facing(unit, degrees.to_radians())
    }
    write SetUnitFacingTimed(sim, unit: UnitId, degrees: f32, _: f32) where partial = "the unit turns at once" {
        sim.set_facing(unit, degrees.to_radians())
    }

    lane GetUnitMoveSpeed(cx, unit: UnitId) -> f32 { cx.world.unit(unit)?.stats().speed }
    lane GetUnitDefaultMoveSpeed(cx, unit: UnitId) -> f32 { stock_type(cx.world, unit)?.speed }
    write SetUnitMoveSpeed(sim, unit: UnitId, speed: f32) { sim.set_unit_field(unit, UnitField::Speed, Some(speed)) }
    lane GetUnitTurnSpeed(cx, unit: UnitId) -> f32 { cx.world.unit(unit)?.unit_type().turn_speed * TURN_PERIOD }
    lane GetUnitDefaultTurnSpeed(cx, unit: UnitId) -> f32 { stock_type(cx.world, unit)?.turn_speed * TURN_PERIOD }
    /// The simulation takes a rate of 0 for a unit that need not turn, which is the opposite of what a script means.
    write SetUnitTurnSpeed(sim, unit: UnitId, rate: f32) {
        sim.set_unit_field(unit, UnitField::TurnSpeed, Some(rate.max(0.001) / TURN_PERIOD))
    }
    lane GetUnitPropWindow(cx, unit: UnitId) -> f32 {
        cx.world
            .unit(unit)
            .filter(|unit| !unit.settings().statuses.contains(Statuses::ROOTED))?
            .unit_type()
            .walk_half_angle
    }
    /// In degrees, though the other two are in radians.
    lane GetUnitDefaultPropWindow(cx, unit: UnitId) -> f32 { stock_type(cx.world, unit)?.walk_half_angle.to_degrees() }
    write SetUnitPropWindow(sim, unit: UnitId, radians: f32) {
        sim.change_type(unit, |it| it.walk_half_angle = Some(radians));
        sim.switch_status(unit, Statuses::ROOTED, radians <= 0.0)
    }

    lane GetUnitAcquireRange(cx, unit: UnitId) -> f32 { cx.world.unit(unit)?.unit_type().acquisition_range }
    lane GetUnitDefaultAcquireRange(cx, unit: UnitId) -> f32 { stock_type(cx.world, unit)?.acquisition_range }
    write SetUnitAcquireRange(sim, unit: UnitId, range: f32) {
        sim.set_unit_field(unit, UnitField::AcquisitionRange, Some(range))
    }
    write SetUnitCreepGuard(sim, unit: UnitId, keeps: bool) where partial = "only creeps keep posts" {
        keep_post(sim, unit, keeps)
    }
    write RemoveGuardPosition(sim, unit: UnitId) { keep_post(sim, unit, false) }
    write RecycleGuardPosition(sim, unit: UnitId) { keep_post(sim, unit, false) }
    write RemoveAllGuardPositions(sim, player: PlayerId) {
        let guards: Vec<UnitId> =
            sim.units().filter(|unit| unit.owner() == player && unit.is_guard()).map(|unit| unit.id).collect();
        guards.into_iter().for_each(|id| sim.dismiss_guard(id))
    }
    write UnitAddSleep(sim, unit: UnitId, sleeps: bool) { set_sleeps(sim, unit, sleeps) }
    lane UnitCanSleep(cx, unit: UnitId) -> bool { cx.world.unit(unit)?.unit_type().sleeps }
    lane UnitIsSleeping(cx, unit: UnitId) -> bool { cx.world.unit(unit)?.is_asleep() }
    write UnitWakeUp(sim, unit: UnitId) { sim.wake(unit) }
    write UnitIgnoreAlarm(sim, unit: UnitId, ignores: bool) -> bool {
        sim.edit_settings(unit, |it| it.raises_no_alarm = ignores);
        sim.unit(unit).is_some()
    }
    lane UnitIgnoreAlarmToggled(cx, unit: UnitId) -> bool { cx.world.unit(unit)?.settings().raises_no_alarm }

    write WaygateActivate(sim, gate: UnitId, is_open: bool)
    where partial = "a unit goes through only when it is ordered to the gate itself" {
        sim.edit_settings(gate, |it| it.is_gate_open = is_open)
    }
    lane WaygateIsActive(cx, gate: UnitId) -> bool { cx.world.unit(gate)?.settings().is_gate_open }
    write WaygateSetDestination(sim, gate: UnitId, x: f32, y: f32) {
        sim.edit_settings(gate, |it| it.gate_exit = Vec2::new(x, y))
    }
    lane WaygateGetDestinationX(cx, gate: UnitId) -> f32 { cx.world.unit(gate)?.settings().gate_exit.x }
    lane WaygateGetDestinationY(cx, gate: UnitId) -> f32 { cx.world.unit(gate)?.settings().gate_exit.y }
}
