//! What a map's `config` says of the map as a whole, and what it may ask about the game that runs it.

use crate::prelude::*;

const USE_MAP_SETTINGS: Enum = Enum(4);
const FROZEN_THRONE: Enum = Enum(1);
const NORMAL_DIFFICULTY: Enum = Enum(1);
const MEDIUM_DENSITY: Enum = Enum(2);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct MapSettings {
    pub name: String,
    pub description: String,
    pub speed: Option<i32>,
    players: i32,
    teams: i32,
    game_types: i32,
    pub flags: i32,
    difficulty: Option<Enum>,
    default_difficulty: Option<Enum>,
    resource_density: Option<Enum>,
    creature_density: Option<Enum>,
    pub integer_states: [i32; 2],
}

fn set_bits(bits: &mut i32, which: Enum, is_set: bool) {
    *bits = *bits & !which.0 | if is_set { which.0 } else { 0 };
}

natives! {
    lane SetPlayers(cx, count: i32) { cx.lane.map.players = count }
    lane GetPlayers(cx) -> i32 { cx.lane.map.players }
    lane SetTeams(cx, count: i32) { cx.lane.map.teams = count }
    lane GetTeams(cx) -> i32 { cx.lane.map.teams }

    lane SetGameTypeSupported(cx, kind: Enum, is_supported: bool) {
        set_bits(&mut cx.lane.map.game_types, kind, is_supported)
    }
    lane IsGameTypeSupported(cx, kind: Enum) -> bool { cx.lane.map.game_types & kind.0 != 0 }
    lane GetGameTypeSelected(_) -> Enum { USE_MAP_SETTINGS }
    lane SetMapFlag(cx, flag: Enum, is_set: bool) {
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
}
