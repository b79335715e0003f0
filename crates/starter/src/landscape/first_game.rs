//! The guided first game. Its land is drawn here; its script and object data are in `maps/first-game/`.

use super::melee::climate::SUMMER;
use super::melee::plan::{Plan, Stroke};
use super::scripted_map::ScriptedMap;

pub const MAP: ScriptedMap = ScriptedMap {
    name: "First Game",
    path: r"Maps\Gravefire\(1)FirstGame.w3x",
    briefing: "",
    plan: &PLAN,
    script: include_bytes!("../../maps/first-game/war3map.lua"),
    constants: None,
    units: include_bytes!("../../maps/first-game/units.txt"),
    abilities: Some(include_bytes!("../../maps/first-game/abilities.txt")),
};

/// One road runs from the gallows in the west, past the base and its outpost, to a village in the north-east. The
/// script places the buildings.
const PLAN: Plan = Plan {
    description: "Five minutes that teach the controls, fire and repair, and what the dead do with corpses.",
    suggested_players: "1",
    players: 1,
    tiles: 64,
    climate: &SUMMER,
    start: [0.0, 2.0],
    uplands: &[],
    ramps: &[],
    waters: &[Stroke(2.2, &[[-16.0, -11.0], [-12.0, -12.0]])],
    fords: &[],
    clearings: &[
        Stroke(6.0, &[[-21.5, -2.5]]),
        Stroke(7.0, &[[-5.5, 1.0], [-1.0, 0.0], [4.0, 0.0]]),
        Stroke(6.5, &[[2.0, -5.0], [12.5, -4.0]]),
        Stroke(7.0, &[[20.0, 11.0]]),
    ],
    roads: &[Stroke(
        0.9,
        &[[-25.0, -3.0], [-15.0, -3.5], [-2.0, -3.0], [8.0, -2.0], [13.0, 0.0], [18.0, 3.0], [20.0, 8.0]],
    )],
    paving: &[Stroke(2.6, &[[20.0, 11.5]])],
    burial_grounds: &[Stroke(2.4, &[[-23.0, 0.5], [-20.0, 0.5]])],
    mines: &[],
    camps: &[],
    flocks: &[],
    shops: &[],
    landmarks: &[
        (b"gGal", [-21.5, -5.5]),
        (b"gSig", [-17.5, -1.5]),
        (b"gTor", [-12.0, -1.5]),
        (b"gTor", [-12.0, -5.5]),
        (b"gLan", [18.0, 7.5]),
        (b"gWel", [15.5, 10.0]),
        (b"gHay", [24.5, 10.0]),
    ],
};
