//! The custom map for one to four. Its land is drawn here; its script and object data are in `maps/grave-harvest/`.

use super::melee::climate::AUTUMN;
use super::melee::plan::{Plan, Stroke};
use super::scripted_map::ScriptedMap;

pub const MAP: ScriptedMap = ScriptedMap {
    name: "Grave Harvest",
    path: r"Maps\Gravefire\(4)GraveHarvest.w3x",
    briefing: BRIEFING,
    plan: &PLAN,
    script: include_bytes!("../../maps/grave-harvest/war3map.lua"),
    constants: Some(include_bytes!("../../maps/grave-harvest/war3mapMisc.txt")),
    units: include_bytes!("../../maps/grave-harvest/units.txt"),
    abilities: None,
};

const BRIEFING: &str = "Four villages stand round your Citadel. Burn the workshop of each before dawn.\n\n\
    There is no gold mine. Every corpse is a choice: raise it, eat it, or cart it to the Citadel for gold before it \
    rots.\n\nA building at half its life burns on by itself and scorches its neighbours, unless Villagers mend it. \
    So does your Citadel, and only corpses mend that.";

/// The south road and its village, turned round the Citadel. The script places the buildings.
const PLAN: Plan = Plan {
    description: "Corpses are your only gold. Raise them, eat them or cart them home, and burn four villages before dawn.",
    suggested_players: "1 to 4, together",
    players: 4,
    tiles: 88,
    climate: &AUTUMN,
    start: [-5.0, -5.0],
    uplands: &[Stroke(7.0, &[[-33.0, -33.0], [-46.0, -46.0]])],
    ramps: &[],
    waters: &[Stroke(3.0, &[[-12.0, -15.0], [-15.0, -12.0]])],
    fords: &[],
    clearings: &[Stroke(13.0, &[[0.0, 0.0]]), Stroke(8.5, &[[0.0, -31.0]]), Stroke(4.5, &[[0.0, -12.0], [0.0, -24.0]])],
    roads: &[
        Stroke(1.0, &[[0.0, 0.0], [0.0, -12.0], [1.0, -18.0], [0.0, -24.0], [0.0, -29.0]]),
        Stroke(0.7, &[[0.0, -26.0], [10.0, -26.0], [20.0, -20.0], [26.0, -10.0], [26.0, 0.0]]),
    ],
    paving: &[Stroke(3.8, &[[0.0, 0.0]]), Stroke(2.6, &[[0.0, -31.5]])],
    burial_grounds: &[Stroke(2.2, &[[-8.5, -8.5]])],
    mines: &[],
    camps: &[],
    flocks: &[],
    shops: &[],
    landmarks: &[
        (b"gTor", [-2.5, -11.0]),
        (b"gTor", [2.5, -11.0]),
        (b"gGal", [-3.5, -17.0]),
        (b"gSig", [2.5, -23.5]),
        (b"gLan", [-2.0, -28.5]),
        (b"gWel", [-5.5, -30.0]),
        (b"gHay", [5.5, -34.5]),
        (b"gCar", [6.0, -30.0]),
    ],
};
