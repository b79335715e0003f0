//! Making and ending units, and their life, owner and state.

use super::display::Words;
use super::{looks, unit_types};
use crate::prelude::*;
use gravefire_data::rules::UnitType;
use gravefire_protocol::{Stage, Target};
use gravefire_sim::{DeathCause, Removal, Statuses, Subject, Unit, UnitField};
use std::collections::BTreeMap;

/// What a lane keeps about units.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Units(HashedMap<UnitId, Notes>);

/// What no rule reads.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    pub user_data: i32,
    /// By the number of a `unittype`.
    pub classes: BTreeMap<i32, bool>,
}

impl Units {
    pub fn forget_removed(&mut self, world: &Store) {
        self.0.retain(|&id, _| known(world, id).is_some());
    }

    pub fn get(&self, id: UnitId) -> Option<&Notes> {
        self.0.get(&id)
    }
}

pub fn notes<'a>(cx: &'a mut Call<'_>, id: UnitId) -> Option<&'a mut Notes> {
    known(cx.world, id).map(|_| cx.lane.units.0.entry(id).or_default())
}

/// As in the game, a unit that has been removed can still be read for a moment.
pub fn known(world: &Store, id: UnitId) -> Option<&Unit> {
    world.unit(id).or_else(|| world.just_removed(id))
}

/// The unit's type without what a script has changed.
pub fn stock_type(world: &Store, id: UnitId) -> Option<&UnitType> {
    world.rules().units.get(known(world, id)?.kind())
}

pub fn name(cx: &Call<'_>, id: UnitId) -> Option<String> {
    let given = looks::text(cx, Target::Unit(id), (None, "name", 0));
    given.or_else(|| Some(known(cx.world, id)?.unit_type().name.clone()))
}

pub fn create(sim: &mut Sim, owner: PlayerId, kind: ObjectId, at: Vec2, degrees: f32) -> Option<UnitId> {
    let unit_type = sim.rules().units.get(kind)?;
    let statuses = unit_type.abilities.iter().map(|&row| sim.statuses_of_row(row)).collect();
    sim.spawn_trained_unit(kind, owner, sim.place_for(unit_type, statuses, at), degrees.to_radians())
}

/// A map that is played on other data than its own may name a type that the rules lack, which is worth saying once.
fn create_or_report(
    cx: &mut Call<'_>,
    owner: PlayerId,
    [kind, skin]: [ObjectId; 2],
    at: Vec2,
    degrees: f32,
) -> Later<UnitId> {
    if kind.0 != [0; 4] && cx.world.rules().units.get(kind).is_none() {
        cx.lane.report_missing(&format!("unit type {kind}"));
    }
    let make = |sim: &mut Sim, (owner, kind, at, degrees)| create(sim, owner, kind, at, degrees);
    cx.write_then((owner, kind, at, degrees), make, move |cx, unit| {
        looks::dress(cx, Target::Unit(unit), kind, skin);
        Some(unit)
    })
}

/// Life and mana stay as they are, where the simulation would keep their fractions.
pub fn set_max_life(sim: &mut Sim, id: UnitId, wanted: f32) -> Option<()> {
    let unit = sim.unit(id)?;
    let (life, own) = (unit.life(), unit.unit_type().max_life + (wanted - unit.stats().max_life));
    sim.atomically(|sim| {
        sim.set_unit_field(id, UnitField::MaxLife, Some(own));
        sim.set_life(id, life);
    });
    Some(())
}

pub fn set_max_mana(sim: &mut Sim, id: UnitId, wanted: f32) -> Option<()> {
    let unit = sim.unit(id)?;
    let (mana, own) = (sim.mana(unit), unit.unit_type().max_mana + (wanted - unit.stats().max_mana));
    sim.atomically(|sim| {
        sim.set_unit_field(id, UnitField::MaxMana, Some(own));
        sim.set_mana(id, mana);
    });
    Some(())
}

/// Making a unit vulnerable also takes away an ability that does nothing but protect it.
fn set_invulnerable(sim: &mut Sim, id: UnitId, is_on: bool) -> Option<()> {
    let rows = sim.unit(id)?.abilities.iter().map(|ability| ability.row);
    let shields: Vec<ObjectId> =
        rows.filter(|&row| !is_on && sim.statuses_of_row(row) == Statuses::INVULNERABLE).collect();
    shields.into_iter().for_each(|row| sim.remove_ability(id, row));
    sim.switch_status(id, Statuses::INVULNERABLE, is_on);
    Some(())
}

fn set_bit(players: &mut u32, player: PlayerId, is_on: bool) {
    *players = (*players & !(1 << player.0)) | (u32::from(is_on) << player.0);
}

fn add_gold(sim: &mut Sim, mine: UnitId, more: i32) -> Option<()> {
    sim.gold_in(mine).map(|gold| sim.set_mine_gold(mine, gold.saturating_add_signed(more)))
}

natives! {
    lane CreateUnit(cx, owner: PlayerId, kind: ObjectId, x: f32, y: f32, degrees: f32) -> Later<UnitId> {
        create_or_report(cx, owner, [kind; 2], Vec2::new(x, y), degrees)
    }
    lane CreateUnitAtLoc(cx, owner: PlayerId, kind: ObjectId, at: Vec2, degrees: f32) -> Later<UnitId> {
        create_or_report(cx, owner, [kind; 2], at, degrees)
    }
    lane BlzCreateUnitWithSkin(
        cx, owner: PlayerId, kind: ObjectId, x: f32, y: f32, degrees: f32, skin: ObjectId,
    ) -> Later<UnitId> {
        create_or_report(cx, owner, [kind, skin], Vec2::new(x, y), degrees)
    }
    write CreateUnitByName(sim, owner: PlayerId, name: String, x: f32, y: f32, degrees: f32) -> UnitId {
        create(sim, owner, unit_types::named(sim, &name)?, Vec2::new(x, y), degrees)?
    }
    write CreateUnitAtLocByName(sim, owner: PlayerId, name: String, at: Vec2, degrees: f32) -> UnitId {
        create(sim, owner, unit_types::named(sim, &name)?, at, degrees)?
    }
    write CreateBlightedGoldmine(sim, owner: PlayerId, x: f32, y: f32, degrees: f32) -> UnitId {
        create(sim, owner, ObjectId::new(b"ugol"), Vec2::new(x, y), degrees)?
    }
    write CreateCorpse(sim, owner: PlayerId, kind: ObjectId, x: f32, y: f32, degrees: f32) -> UnitId {
        sim.rules().units.get(kind).filter(|kind| kind.decays && !kind.hero && !kind.building)?;
        sim.create_corpse(kind, owner, sim.board().terrain.nearest_point(Vec2::new(x, y)), degrees.to_radians())?
    }
    write KillUnit(sim, unit: UnitId) { sim.kill(unit, DeathCause::Host) }
    write RemoveUnit(sim, unit: UnitId) { sim.remove_unit(unit, Removal::Deleted) }
    write SetUnitExploded(sim, unit: UnitId, explodes: bool) { sim.edit_settings(unit, |it| it.explodes = explodes) }
    write UnitSuspendDecay(sim, unit: UnitId, is_paused: bool) { sim.pause_decay(unit, is_paused) }
    lane UnitAlive(cx, unit: UnitId) -> bool { cx.world.living(unit).is_some() }

    write ShowUnit(sim, unit: UnitId, is_shown: bool) { sim.switch_status(unit, Statuses::HIDDEN, !is_shown) }
    lane IsUnitHidden(cx, unit: UnitId) -> bool {
        let unit = cx.world.unit(unit)?;
        unit.has(Statuses::HIDDEN) || unit.holder().is_some() || unit.stage() == Stage::Revivable
    }
    write PauseUnit(sim, unit: UnitId, is_paused: bool) { sim.switch_status(unit, Statuses::PAUSED, is_paused) }
    lane IsUnitPaused(cx, unit: UnitId) -> bool { cx.world.unit(unit)?.settings().statuses.contains(Statuses::PAUSED) }
    /// Unlike the other, it is counted.
    write BlzPauseUnitEx(sim, unit: UnitId, is_paused: bool) {
        if is_paused { sim.add_status(unit, Statuses::PAUSED) } else { sim.remove_status(unit, Statuses::PAUSED) }
    }
    write SetUnitInvulnerable(sim, unit: UnitId, is_on: bool) { set_invulnerable(sim, unit, is_on)? }
    lane BlzIsUnitInvulnerable(cx, unit: UnitId) -> bool { cx.world.unit(unit)?.has(Statuses::INVULNERABLE) }
    lane BlzIsUnitSelectable(cx, unit: UnitId) -> bool {
        cx.world
            .living(unit)
            .is_some_and(|unit| unit.selectable && !unit.has(Statuses::HIDDEN | Statuses::UNTARGETABLE))
    }

    lane GetUnitTypeId(cx, unit: UnitId) -> ObjectId { known(cx.world, unit)?.kind() }
    lane GetOwningPlayer(cx, unit: UnitId) -> PlayerId { known(cx.world, unit)?.owner() }
    lane SetUnitOwner(cx, unit: UnitId, owner: PlayerId, changes_colour: bool) -> Later<()> {
        let own = looks::changed(cx, Target::Unit(unit)).and_then(|look| look.player_colour);
        let kept = own.unwrap_or(cx.lane.players.colour(cx.world.owner(unit)?));
        if own.is_some() || !changes_colour {
            looks::of_unit(cx, unit)?.player_colour = (!changes_colour).then_some(kept);
        }
        cx.write((unit, owner), |sim, (unit, owner)| {
            sim.set_owner(unit, owner);
            Some(())
        })
    }
    write SetUnitRescuable(sim, unit: UnitId, by: PlayerId, is_on: bool) {
        sim.edit_settings(unit, |it| set_bit(&mut it.rescuers, by, is_on))
    }
    write UnitShareVision(sim, unit: UnitId, with: PlayerId, is_on: bool) {
        sim.edit_settings(unit, |it| set_bit(&mut it.shares_sight, with, is_on))
    }
    write SetUnitUseFood(sim, unit: UnitId, eats: bool) { sim.edit_settings(unit, |it| it.eats_nothing = !eats) }
    write SetUnitRescueRange(sim, unit: UnitId, range: f32) {
        sim.edit_settings(unit, |it| it.rescue_range = Some(range.max(0.0)))
    }

    lane GetUnitState(cx, unit: UnitId, state: Enum) -> f32 {
        super::events::state_of(cx.world, Subject::Unit(unit), state.0)?
    }
    write SetUnitState(sim, unit: UnitId, state: Enum, value: f32) {
        match state.0 {
            0 => sim.set_life(unit, super::widgets::surviving(value)),
            2 => sim.set_mana(unit, value.into()),
            // The game ignores the two maxima.
            _ => {}
        }
    }
    lane BlzGetUnitMaxHP(cx, unit: UnitId) -> i32 { cx.world.unit(unit)?.stats().max_life.round() as i32 }
    lane BlzGetUnitMaxMana(cx, unit: UnitId) -> i32 { cx.world.unit(unit)?.stats().max_mana.round() as i32 }
    write BlzSetUnitMaxHP(sim, unit: UnitId, life: i32) { set_max_life(sim, unit, life as f32)? }
    write BlzSetUnitMaxMana(sim, unit: UnitId, mana: i32) { set_max_mana(sim, unit, mana as f32)? }

    lane GetUnitUserData(cx, unit: UnitId) -> i32 {
        cx.lane.units.get(unit).filter(|_| known(cx.world, unit).is_some())?.user_data
    }
    lane SetUnitUserData(cx, unit: UnitId, value: i32) { notes(cx, unit)?.user_data = value }
    lane GetUnitName(cx, unit: UnitId) -> String { name(cx, unit)? }
    lane BlzSetUnitName(cx, unit: UnitId, name: Words) {
        looks::set_text(cx, Target::Unit(unit), (None, "name", 0), name)?
    }

    lane GetResourceAmount(cx, mine: UnitId) -> i32 { cx.world.gold_in(mine)?.min(i32::MAX as u32) as i32 }
    write SetResourceAmount(sim, mine: UnitId, gold: i32) { sim.set_mine_gold(mine, gold.max(0) as u32) }
    write AddResourceAmount(sim, mine: UnitId, gold: i32) { add_gold(sim, mine, gold)? }
    write UnitSetConstructionProgress(sim, unit: UnitId, percent: i32) {
        sim.set_construction_progress(unit, f64::from(percent.clamp(0, 100)) / 100.0)
    }
    write UnitSetUpgradeProgress(sim, unit: UnitId, percent: i32) {
        sim.set_upgrade_progress(unit, f64::from(percent) / 100.0)
    }
}
