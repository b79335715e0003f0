//! Groups of units, and the searches that fill them.

use super::State;
use super::forces::Force;
use super::geometry::Rect;
use super::triggers::Test;
use crate::call::Step;
use crate::handles::WorldObject;
use crate::prelude::*;
use crate::runtime::{Each, Frame};
use gravefire_data::ObjectKind;
use gravefire_protocol::Stage;
use gravefire_sim::{Statuses, Unit};
use std::collections::{BTreeSet, VecDeque};

/// What one member costs in memory.
const MEMBER_BYTES: usize = 32;
/// The game searches squares of this size, row by row from the south-west.
const SQUARE: f32 = 256.0;

/// In the order in which they joined. A unit that has been removed keeps its place.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Group {
    pub order: VecDeque<UnitId>,
    members: BTreeSet<UnitId>,
}

fn add(lane: &mut State, group: Id<Group>, unit: UnitId) -> Option<bool> {
    let group = lane.handles.get_mut(group)?;
    let is_new = group.members.insert(unit);
    group.order.extend(is_new.then_some(unit));
    lane.bytes += usize::from(is_new) * MEMBER_BYTES;
    Some(is_new)
}

fn remove(cx: &mut Call<'_>, group: Id<Group>, unit: UnitId) -> Option<bool> {
    let group = cx.get(group)?;
    let place = group.members.remove(&unit).then(|| group.order.iter().position(|&member| member == unit))??;
    group.order.remove(place);
    cx.lane.bytes = cx.lane.bytes.saturating_sub(MEMBER_BYTES);
    cx.spend(place / 16);
    Some(true)
}

fn clear(cx: &mut Call<'_>, group: Id<Group>) -> Option<()> {
    let count = std::mem::take(cx.get(group)?).order.len();
    cx.lane.bytes = cx.lane.bytes.saturating_sub(count * MEMBER_BYTES);
    Some(())
}

/// Adds a unit to a group, or a player to a force.
pub fn add_to(lane: &mut State, collection: Handle, object: WorldObject) {
    match object {
        WorldObject::Unit(unit) => _ = add(lane, Id::new(collection.0), unit),
        WorldObject::Player(player) => {
            if let Some(Force(players)) = lane.handles.get_mut(Id::new(collection.0)) {
                *players |= 1u32.checked_shl(player.0.into()).unwrap_or(0);
            }
        }
        _ => {}
    }
}

/// Those that have not been removed.
pub fn members(cx: &mut Call<'_>, group: Id<Group>) -> Option<Vec<UnitId>> {
    let world = cx.world;
    let members: Vec<UnitId> = cx.read(group)?.order.iter().copied().filter(|&unit| world.unit(unit).is_some()).collect();
    cx.spend(members.len());
    Some(members)
}

/// Empties a group, and then adds those of the units that pass the filter, up to a limit.
pub fn fill(cx: &mut Call<'_>, group: Id<Group>, units: Vec<UnitId>, filter: Option<Test>, limit: i32) -> Option<Later<()>> {
    clear(cx, group)?;
    let (limit, into) = (limit.max(0) as u32, Some(group.handle));
    let each = Each { filter, limit, into, ..Each::over(units.into_iter().map(WorldObject::Unit), cx.responses) };
    Some(cx.later(Step::Run(Frame::Each(Box::new(each)))))
}

/// The living and the dead whose centres pass a test. A search by place does not find the hidden or a locust.
fn on_map(cx: &mut Call<'_>, centre: Vec2, radius: f32, is_within: impl Fn(Vec2) -> bool) -> Vec<UnitId> {
    let (world, mut found) = (cx.world, Vec::new());
    let mut note = |unit: &Unit| {
        let at = world.position(unit);
        if is_within(at) && unit.holder().is_none() && !unit.has(Statuses::HIDDEN | Statuses::UNTARGETABLE) {
            found.push(((at.y / SQUARE).floor() as i32, (at.x / SQUARE).floor() as i32, std::cmp::Reverse(unit.id)));
        }
    };
    world.living_within(centre, radius).into_iter().for_each(&mut note);
    world.dead_around(centre, radius, &mut note);
    found.sort_unstable();
    cx.spend(20 + 4 * found.len());
    found.into_iter().map(|(.., unit)| unit.0).collect()
}

fn in_range(cx: &mut Call<'_>, centre: Vec2, radius: f32) -> Vec<UnitId> {
    on_map(cx, centre, radius.max(0.0), |_| true)
}

fn in_rect(cx: &mut Call<'_>, rect: Rect) -> Vec<UnitId> {
    on_map(cx, rect.centre(), rect.centre().distance(rect.high) + 1.0, |at| rect.contains(at))
}

/// Oldest first.
fn anywhere(cx: &mut Call<'_>, wants: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
    let mut seen = 0;
    let mut found: Vec<UnitId> = cx.world.units().inspect(|_| seen += 1).filter(|unit| wants(unit)).map(|unit| unit.id).collect();
    found.sort_unstable();
    cx.spend(seen / 2);
    found
}

/// By the name that `UnitId2String` gives.
fn of_type(cx: &mut Call<'_>, name: &str) -> Vec<UnitId> {
    let (world, name) = (cx.world, name.to_ascii_lowercase());
    let has_name = |kind: ObjectId| {
        let stock = world.rules().tables.get(ObjectKind::Unit, kind).and_then(|row| row.word("name"));
        stock.is_some_and(|stock| stock.eq_ignore_ascii_case(&name)) || name == format!("custom_{kind}").to_ascii_lowercase()
    };
    let kinds: BTreeSet<ObjectId> = world.units().map(Unit::kind).collect::<BTreeSet<_>>().into_iter().filter(|&kind| has_name(kind)).collect();
    anywhere(cx, |unit| kinds.contains(&unit.kind()) && unit.stage() != Stage::Revivable)
}

natives! {
    lane CreateGroup(cx) -> Id<Group> { cx.create(Group::default()) }
    lane DestroyGroup(cx, group: Id<Group>) { clear(cx, group).map(|()| cx.destroy(group))? }
    lane GroupAddUnit(cx, group: Id<Group>, unit: UnitId) -> bool {
        cx.world.unit(unit).and_then(|_| add(cx.lane, group, unit))?
    }
    lane GroupRemoveUnit(cx, group: Id<Group>, unit: UnitId) -> bool { remove(cx, group, unit)? }
    lane GroupClear(cx, group: Id<Group>) { clear(cx, group)? }
    /// As in the game, it is the second group that changes, here and in the next.
    lane BlzGroupAddGroupFast(cx, from: Id<Group>, to: Id<Group>) -> i32 {
        members(cx, from)?.into_iter().filter(|&unit| add(cx.lane, to, unit) == Some(true)).count() as i32
    }
    lane BlzGroupRemoveGroupFast(cx, which: Id<Group>, from: Id<Group>) -> i32 {
        members(cx, which)?.into_iter().filter(|&unit| remove(cx, from, unit).is_some()).count() as i32
    }
    lane BlzGroupGetSize(cx, group: Id<Group>) -> i32 { cx.read(group)?.order.len() as i32 }
    lane BlzGroupUnitAt(cx, group: Id<Group>, place: i32) -> UnitId {
        cx.world.unit(*cx.read(group)?.order.get(place as usize)?)?.id
    }
    lane FirstOfGroup(cx, group: Id<Group>) -> UnitId { cx.world.unit(*cx.read(group)?.order.front()?)?.id }
    lane IsUnitInGroup(cx, unit: UnitId, group: Id<Group>) -> bool { cx.read(group)?.members.contains(&unit) }
    lane ForGroup(cx, group: Id<Group>, action: Code) -> Later<()> {
        let units = members(cx, group)?.into_iter().map(WorldObject::Unit);
        let each = Each { action: Some(action), ..Each::over(units, cx.responses) };
        cx.later(Step::Run(Frame::Each(Box::new(each))))
    }

    lane GroupEnumUnitsInRange(cx, group: Id<Group>, x: f32, y: f32, radius: f32, filter: Option<Test>) -> Later<()> {
        let units = in_range(cx, Vec2::new(x, y), radius);
        fill(cx, group, units, filter, i32::MAX)?
    }
    lane GroupEnumUnitsInRangeCounted(
        cx, group: Id<Group>, x: f32, y: f32, radius: f32, filter: Option<Test>, limit: i32,
    ) -> Later<()> {
        let units = in_range(cx, Vec2::new(x, y), radius);
        fill(cx, group, units, filter, limit)?
    }
    lane GroupEnumUnitsInRangeOfLoc(cx, group: Id<Group>, at: Vec2, radius: f32, filter: Option<Test>) -> Later<()> {
        let units = in_range(cx, at, radius);
        fill(cx, group, units, filter, i32::MAX)?
    }
    lane GroupEnumUnitsInRangeOfLocCounted(
        cx, group: Id<Group>, at: Vec2, radius: f32, filter: Option<Test>, limit: i32,
    ) -> Later<()> {
        let units = in_range(cx, at, radius);
        fill(cx, group, units, filter, limit)?
    }
    lane GroupEnumUnitsInRect(cx, group: Id<Group>, rect: Option<Rect>, filter: Option<Test>) -> Later<()> {
        let units = rect.map(|rect| in_rect(cx, rect)).unwrap_or_default();
        fill(cx, group, units, filter, i32::MAX)?
    }
    lane GroupEnumUnitsInRectCounted(
        cx, group: Id<Group>, rect: Option<Rect>, filter: Option<Test>, limit: i32,
    ) -> Later<()> {
        let units = rect.map(|rect| in_rect(cx, rect)).unwrap_or_default();
        fill(cx, group, units, filter, limit)?
    }
    lane GroupEnumUnitsOfPlayer(cx, group: Id<Group>, player: Option<PlayerId>, filter: Option<Test>) -> Later<()> {
        let units = anywhere(cx, |unit| Some(unit.owner()) == player);
        fill(cx, group, units, filter, i32::MAX)?
    }
    lane GroupEnumUnitsOfType(cx, group: Id<Group>, name: String, filter: Option<Test>) -> Later<()> {
        let units = of_type(cx, &name);
        fill(cx, group, units, filter, i32::MAX)?
    }
    lane GroupEnumUnitsOfTypeCounted(
        cx, group: Id<Group>, name: String, filter: Option<Test>, limit: i32,
    ) -> Later<()> {
        let units = of_type(cx, &name);
        fill(cx, group, units, filter, limit)?
    }
}
