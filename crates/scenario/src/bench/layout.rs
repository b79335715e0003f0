//! Where each workload's units stand, and what they are told.

use super::{BenchError, SIDES, StartPositions, Workload, war};
use crate::Scenario;
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_data::terrain::{CELL, CELLS_PER_TILE, Pathing, TILE};
use gravefire_data::{FileStack, Terrain};
use gravefire_protocol::{Command, Order, Target, UnitId};
use gravefire_server::Match;
use gravefire_sim::{MAX_UNITS, Spawn};
use std::sync::Arc;

pub(super) const WALL_HALF_WIDTH: f32 = 64.0;
const GAP_HALF_WIDTH: f32 = 512.0;
const STANDARD_TILES: u32 = 128;
const SPACING: f32 = 64.0;
const SOLDIER: ObjectId = ObjectId::new(b"hBEN");
const FOOTMAN: ObjectId = ObjectId::new(b"hfoo");
const GHOUL: ObjectId = ObjectId::new(b"ugho");
const NECROMANCER: ObjectId = ObjectId::new(b"unec");
const RAISE_DEAD: ObjectId = ObjectId::new(b"Arai");
const WAGON: ObjectId = ObjectId::new(b"umtw");
const GET_CORPSE: ObjectId = ObjectId::new(b"Amel");
const FARM: ObjectId = ObjectId::new(b"hhou");

/// A square block: each unit's column and row, and its `y`.
fn block(count: usize) -> impl Iterator<Item = (usize, usize, f32)> {
    let side = (count as f64).sqrt().ceil() as usize;
    (0..count).map(move |unit| (unit / side, unit % side, ((unit % side) as f32 - (side - 1) as f32 / 2.0) * SPACING))
}

fn spawns(workload: Workload, units: usize) -> Vec<Spawn> {
    let middle = ((units as f32).sqrt().ceil() - 1.0) / 2.0;
    let centred = block(units)
        .map(|(column, row, y)| (Vec2::new((column as f32 - middle) * SPACING, y), SIDES[(column + row) % 2]));
    match workload {
        Workload::Idle | Workload::Move | Workload::Wall | Workload::Barred => block(units)
            .map(|(column, _, y)| Spawn::new(SOLDIER, SIDES[0], Vec2::new(-1920.0 - SPACING * column as f32, y)))
            .collect(),
        Workload::Brawl => centred.map(|(at, owner)| Spawn::new(SOLDIER, owner, at)).collect(),
        // Corpses may lie on each other, so their block shrinks to leave room for the buildings.
        Workload::Corpses => {
            centred.map(|(at, owner)| Spawn { dead: true, ..Spawn::new(FOOTMAN, owner, at * 0.25) }).collect()
        }
        Workload::Wagons => {
            let places: Vec<Vec2> = centred.map(|(at, _)| at * 2.0).collect();
            let corpse = |&at| Spawn { dead: true, ..Spawn::new(FOOTMAN, SIDES[1], at + Vec2::new(SPACING, SPACING)) };
            let wagon = |&at| Spawn { autocast: Some(GET_CORPSE), ..Spawn::new(WAGON, SIDES[0], at) };
            places.iter().map(wagon).chain(places.iter().map(corpse)).collect()
        }
        Workload::Stack => vec![Spawn::new(SOLDIER, SIDES[0], Vec2::ZERO); units],
        Workload::War => Vec::new(),
        Workload::Fight | Workload::Necropolis => {
            let army = |side: usize, count: usize| {
                let sign = if side == 0 { -1.0 } else { 1.0 };
                block(count).enumerate().map(move |(unit, (column, _, y))| {
                    let (kind, autocast) = match (workload, side) {
                        (Workload::Fight, _) => (SOLDIER, None),
                        (_, 0) => (FOOTMAN, None),
                        _ if unit % 5 == 4 => (NECROMANCER, Some(RAISE_DEAD)),
                        _ => (GHOUL, None),
                    };
                    let at = Vec2::new(sign * (256.0 + SPACING * column as f32), y);
                    Spawn { autocast, facing: side as f32 * std::f32::consts::PI, ..Spawn::new(kind, SIDES[side], at) }
                })
            };
            army(0, units.div_ceil(2)).chain(army(1, units / 2)).collect()
        }
    }
}

/// The side of the field: the standard one, unless the units need more.
fn field_tiles(spawns: &[Spawn]) -> u32 {
    let farthest = spawns.iter().map(|spawn| spawn.at.x.abs().max(spawn.at.y.abs())).fold(0.0, f32::max);
    (2 * (farthest / TILE) as u32 + 2).next_multiple_of(32).max(STANDARD_TILES)
}

/// Rows of farms at a fifth of their life, from the north and south edges inwards.
fn burning_buildings(count: usize, tiles: u32) -> impl Iterator<Item = Spawn> {
    const PER_ROW: usize = 120;
    (0..count).map(move |building| {
        let (side, place) = (building % 2, building / 2);
        let y = TILE * (tiles as usize / 2 - 1 - place / PER_ROW) as f32 * if side == 0 { 1.0 } else { -1.0 };
        Spawn {
            life: Some(100.0),
            ..Spawn::new(FARM, SIDES[side], Vec2::new(-7680.0 + 128.0 * (place % PER_ROW) as f32, y))
        }
    })
}

fn build_wall(terrain: &mut Terrain, gap_half_width: f32) {
    let (origin, columns) = (terrain.origin, (terrain.columns * CELLS_PER_TILE) as usize);
    for (at, cell) in terrain.pathing.iter_mut().enumerate() {
        let middle = origin + Vec2::new((at % columns) as f32 + 0.5, (at / columns) as f32 + 0.5) * CELL;
        cell.set(Pathing::NO_WALK, middle.x.abs() < WALL_HALF_WIDTH && middle.y.abs() >= gap_half_width);
    }
}

pub(super) fn set_up(
    workload: Workload,
    units: usize,
    files: &FileStack,
) -> Result<(Match, StartPositions), BenchError> {
    let buildings = match workload {
        Workload::Necropolis => units / 20,
        Workload::Corpses => units / 10,
        _ => 0,
    };
    let corpses = if workload == Workload::Wagons { units } else { 0 };
    if units.saturating_add(buildings).saturating_add(corpses) > MAX_UNITS {
        return Err(BenchError::TooMany { units });
    }
    let spawns = spawns(workload, units);
    let mut scenario =
        Scenario::from_text("the benchmark's unit type", include_str!("soldier.toml"), files, FireMode::Standard)?;
    if workload == Workload::War {
        return set_up_war(scenario, units);
    }
    let terrain = &mut Arc::make_mut(&mut scenario.board).terrain;
    let tiles = field_tiles(&spawns);
    *terrain = Terrain::flat(tiles, tiles);
    match workload {
        Workload::Wall => build_wall(terrain, GAP_HALF_WIDTH),
        Workload::Barred => build_wall(terrain, 0.0),
        _ => {}
    }
    let mut game = Match::new(scenario.setup());
    let (mut starts, mut armies) = (Vec::new(), [Vec::new(), Vec::new()]);
    for (place, spawn) in spawns.into_iter().chain(burning_buildings(buildings, tiles)).enumerate() {
        let (at, owner) = (spawn.at, spawn.owner);
        let id = game.spawn(spawn).map_err(BenchError::Spawn)?;
        if place < units {
            starts.push((id, at));
            armies[owner.index()].push(id);
        }
    }
    let mut send = |player: PlayerId, units: Vec<UnitId>, name: &str, point: Vec2| {
        game.command_for(player, Command::Order { units, order: Order::new(name, Some(Target::Point(point))) });
    };
    let [west, east] = armies;
    match workload {
        Workload::Move => {
            starts.iter().for_each(|&(id, at)| send(SIDES[0], vec![id], Order::MOVE, at + Vec2::new(9000.0, 0.0)))
        }
        Workload::Wall | Workload::Barred => send(SIDES[0], west, Order::MOVE, Vec2::new(6000.0, 0.0)),
        Workload::Fight | Workload::Necropolis => {
            send(SIDES[0], west, Order::ATTACK, Vec2::new(4096.0, 0.0));
            send(SIDES[1], east, Order::ATTACK, Vec2::new(-4096.0, 0.0));
        }
        Workload::Stack => send(SIDES[0], west, Order::MOVE, Vec2::new(4096.0, 0.0)),
        Workload::Idle | Workload::Brawl | Workload::Corpses | Workload::War | Workload::Wagons => {}
    }
    Ok((game, starts))
}

fn set_up_war(mut scenario: Scenario, units: usize) -> Result<(Match, StartPositions), BenchError> {
    let companies = war::lay_out(units, Arc::make_mut(&mut scenario.board), &scenario.rules)?;
    let (mut game, mut starts) = (Match::new(scenario.setup()), Vec::new());
    for company in companies {
        let mut units = Vec::new();
        for spawn in company.spawns {
            let (at, id) = (spawn.at, game.spawn(spawn).map_err(BenchError::Spawn)?);
            starts.push((id, at));
            units.push(id);
        }
        let order = Order::new(Order::ATTACK, Some(Target::Point(company.objective)));
        game.command_for(company.owner, Command::Order { units, order });
    }
    Ok((game, starts))
}
