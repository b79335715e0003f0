//! What a map's `config` says of the map as a whole, and what it may ask about the game that runs it.

use crate::prelude::*;
use std::collections::BTreeMap;

const USE_MAP_SETTINGS: Enum = Enum(4);
const FROZEN_THRONE: Enum = Enum(1);
const NORMAL_DIFFICULTY: Enum = Enum(1);
const NORMAL_SPEED: Enum = Enum(2);
const MEDIUM_DENSITY: Enum = Enum(2);
const MAX_STARTS: i32 = PlayerId::COUNT as i32;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct MapSettings {
    name: String,
    description: String,
    speed: Option<Enum>,
    players: i32,
    teams: i32,
    placement: Enum,
    game_types: i32,
    flags: i32,
    starts: BTreeMap<i32, Vec2>,
    /// By start location and place in its list: another start location, and how much it is preferred.
    neighbours: BTreeMap<(i32, i32), (i32, Enum)>,
    difficulty: Option<Enum>,
    default_difficulty: Option<Enum>,
    resource_density: Option<Enum>,
    creature_density: Option<Enum>,
    integer_states: [i32; 2],
}

fn is_start(number: i32) -> bool {
    (0..MAX_STARTS).contains(&number)
}

fn define_start(cx: &mut Call<'_>, number: i32, at: Vec2) {
    cx.lane.map.starts.extend(is_start(number).then_some((number, at)));
}

fn start(cx: &Call<'_>, number: i32) -> Vec2 {
    cx.lane.map.starts.get(&number).copied().unwrap_or_default()
}

fn set_bits(bits: &mut i32, which: Enum, is_set: bool) {
    *bits = *bits & !which.0 | if is_set { which.0 } else { 0 };
}

natives! {
    lane SetMapName(cx, name: String) where partial = "it is only remembered" { cx.lane.map.name = name }
    lane SetMapDescription(cx, text: String) where partial = "it is only remembered" { cx.lane.map.description = text }
    lane SetGameSpeed(cx, speed: Enum) where partial = "the match keeps its pace" { cx.lane.map.speed = Some(speed) }
    lane GetGameSpeed(cx) -> Enum { cx.lane.map.speed.unwrap_or(NORMAL_SPEED) }
    lane SetPlayers(cx, count: i32) { cx.lane.map.players = count }
    lane GetPlayers(cx) -> i32 { cx.lane.map.players }
    lane SetTeams(cx, count: i32) { cx.lane.map.teams = count }
    lane GetTeams(cx) -> i32 { cx.lane.map.teams }

    lane DefineStartLocation(cx, number: i32, x: f32, y: f32) { define_start(cx, number, Vec2::new(x, y)) }
    lane DefineStartLocationLoc(cx, number: i32, at: Vec2) { define_start(cx, number, at) }
    lane GetStartLocationX(cx, number: i32) -> f32 { start(cx, number).x }
    lane GetStartLocationY(cx, number: i32) -> f32 { start(cx, number).y }
    lane GetStartLocationLoc(cx, number: i32) -> Vec2 { start(cx, number) }
    lane SetGamePlacement(cx, placement: Enum)
    where partial = "start locations are never shuffled" { cx.lane.map.placement = placement }
    lane GetGamePlacement(cx) -> Enum { cx.lane.map.placement }
    lane SetStartLocPrioCount(cx, number: i32, count: i32) {
        cx.lane.map.neighbours.retain(|&(start, place), _| start != number || place < count)
    }
    lane SetStartLocPrio(cx, number: i32, place: i32, other: i32, priority: Enum)
    where partial = "start locations are never shuffled" {
        cx.lane
            .map
            .neighbours
            .extend((is_start(number) && is_start(place)).then_some(((number, place), (other, priority))))
    }
    lane GetStartLocPrioSlot(cx, number: i32, place: i32) -> i32 { cx.lane.map.neighbours.get(&(number, place))?.0 }
    lane GetStartLocPrio(cx, number: i32, place: i32) -> Enum { cx.lane.map.neighbours.get(&(number, place))?.1 }

    lane SetGameTypeSupported(cx, kind: Enum, is_supported: bool) {
        set_bits(&mut cx.lane.map.game_types, kind, is_supported)
    }
    lane IsGameTypeSupported(cx, kind: Enum) -> bool { cx.lane.map.game_types & kind.0 != 0 }
    lane GetGameTypeSelected(_) -> Enum { USE_MAP_SETTINGS }
    lane SetMapFlag(cx, flag: Enum, is_set: bool) where partial = "it is only remembered" {
        set_bits(&mut cx.lane.map.flags, flag, is_set)
    }
    lane IsMapFlagSet(cx, flag: Enum) -> bool { cx.lane.map.flags & flag.0 != 0 }
    lane SetGameDifficulty(cx, difficulty: Enum) { cx.lane.map.difficulty = Some(difficulty) }
    lane GetGameDifficulty(cx) -> Enum { cx.lane.map.difficulty.unwrap_or(NORMAL_DIFFICULTY) }
    lane SetDefaultDifficulty(cx, difficulty: Enum)
    where partial = "it lasts only for the match" { cx.lane.map.default_difficulty = Some(difficulty) }
    lane GetDefaultDifficulty(cx) -> Enum { cx.lane.map.default_difficulty.unwrap_or(NORMAL_DIFFICULTY) }
    lane SetResourceDensity(cx, density: Enum) { cx.lane.map.resource_density = Some(density) }
    lane GetResourceDensity(cx) -> Enum { cx.lane.map.resource_density.unwrap_or(MEDIUM_DENSITY) }
    lane SetCreatureDensity(cx, density: Enum) { cx.lane.map.creature_density = Some(density) }
    lane GetCreatureDensity(cx) -> Enum { cx.lane.map.creature_density.unwrap_or(MEDIUM_DENSITY) }
    lane SetIntegerGameState(cx, state: Enum, value: i32) {
        *cx.lane.map.integer_states.get_mut(state.0 as usize)? = value
    }
    lane GetIntegerGameState(cx, state: Enum) -> i32 { *cx.lane.map.integer_states.get(state.0 as usize)? }

    lane VersionGet(_) -> Enum { FROZEN_THRONE }
    lane VersionCompatible(_, version: Enum) -> bool { matches!(version.0, 0 | 1) }
    lane VersionSupported(_, version: Enum) -> bool { matches!(version.0, 0 | 1) }
    /// There are no cheats.
    lane IsNoVictoryCheat(_) -> bool { false }
    lane IsNoDefeatCheat(_) -> bool { false }
    /// No cache is ever on disk, so they are as fresh as they can be.
    lane ReloadGameCachesFromDisk(_) -> bool where partial = "caches last only for the match" { true }
}
