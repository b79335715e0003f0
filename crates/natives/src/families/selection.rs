//! What players have selected. A screen changes at once; the script and its events learn of it when the next tick begins.

use super::State;
use super::display::{audience, bit};
use super::groups::{Group, fill};
use super::inputs::send_as;
use super::triggers::Test;
use crate::prelude::*;
use crate::runtime::deliver_inputs;
use gravefire_sim::PlayerInput;

/// The most that a script can select, as in the game.
const MAX_SELECTED: usize = 12;
/// The most that is kept of a player's own reports.
const MAX_REPORTED: usize = 256;

fn change(units: &mut Vec<UnitId>, unit: UnitId, is_selected: bool, most: usize) -> bool {
    match (units.iter().position(|&own| own == unit), is_selected) {
        (None, true) if units.len() < most => units.push(unit),
        (Some(place), false) => _ = units.remove(place),
        _ => return false,
    }
    true
}

pub fn note(lane: &mut State, player: PlayerId, unit: UnitId, is_selected: bool) {
    change(lane.display.selections.entry(player).or_default(), unit, is_selected, MAX_REPORTED);
    if lane.people & bit(player) != 0 {
        change(&mut lane.display.seats.entry(player).or_default().controls.selection, unit, is_selected, MAX_REPORTED);
    }
}

fn select(cx: &mut Call<'_>, player: PlayerId, unit: UnitId, is_selected: bool) {
    let (world, controls) = (cx.world, &mut cx.lane.display.seats.entry(player).or_default().controls);
    controls.selection.retain(|&own| own == unit || world.living(own).is_some());
    if change(&mut controls.selection, unit, is_selected, MAX_SELECTED) {
        controls.selections = controls.selections.wrapping_add(1);
        send_as(cx.lane, player, if is_selected { PlayerInput::Select(unit) } else { PlayerInput::Deselect(unit) });
    }
}

fn selected(cx: &Call<'_>, player: PlayerId) -> Vec<UnitId> {
    cx.lane.display.selections.get(&player).into_iter().flatten().copied().filter(|&unit| cx.world.living(unit).is_some()).collect()
}

natives! {
    lane SelectUnit(cx, unit: UnitId, is_selected: bool) {
        let (world, living) = (cx.world, cx.world.living(unit));
        let may = |&player: &PlayerId| !is_selected || living.is_some_and(|unit| world.can_see(player, unit));
        audience(cx).filter(may).for_each(|player| select(cx, player, unit, is_selected))
    }
    lane ClearSelection(cx) {
        for player in audience(cx) {
            let units = cx.lane.display.seats.entry(player).or_default().controls.selection.clone();
            units.into_iter().for_each(|unit| select(cx, player, unit, false));
        }
    }
    /// It does not wait, so a condition may call it.
    lane SyncSelections(cx) -> Later<()> {
        cx.write((), |sim, ()| {
            deliver_inputs(sim);
            Some(())
        })
    }
    lane IsUnitSelected(cx, unit: UnitId, player: PlayerId) -> bool { selected(cx, player).contains(&unit) }
    lane GroupEnumUnitsSelected(cx, group: Id<Group>, player: PlayerId, filter: Option<Test>) -> Later<()> {
        fill(cx, group, selected(cx, player), filter, i32::MAX)?
    }
}
