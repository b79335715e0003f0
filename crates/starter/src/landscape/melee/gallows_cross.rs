//! Four bases in autumn, round a hill where the roads meet.

use super::MeleeMap;
use super::camps::*;
use super::climate::AUTUMN;
use super::plan::*;

pub const MAP: MeleeMap = MeleeMap {
    short_name: "gallows-cross",
    name: "Gallows Cross",
    path: r"Maps\Gravefire\(4)GallowsCross.w3x",
    players: PLAN.players,
    plan: &PLAN,
};

const PLAN: Plan = Plan {
    description: "Four holds stand round the autumn woods, joined by a ring road and by the crossing on Gallows \
        Hill. One spare gold mine lies near each, and a richer one under the hill.",
    suggested_players: "2v2, or each for themselves",
    players: 4,
    tiles: 112,
    climate: &AUTUMN,
    start: [-41.0, -39.0],
    uplands: &[
        Stroke(17.0, &[[-40.0, -39.0], [-43.0, -56.0], [-58.0, -58.0], [-58.0, -42.0]]),
        Stroke(8.6, &[[0.0, 0.0]]),
        Stroke(4.8, &[[12.0, -23.0]]),
    ],
    ramps: &[
        Ramp { at: [-23.0, -35.0], uphill: [-1.0, 0.0], half_width: 3.0 },
        Ramp { at: [-35.0, -22.0], uphill: [0.0, -1.0], half_width: 3.0 },
        Ramp { at: [0.0, -9.0], uphill: [0.0, 1.0], half_width: 3.0 },
        Ramp { at: [7.0, -23.0], uphill: [1.0, 0.0], half_width: 2.0 },
    ],
    waters: &[
        Stroke(3.2, &[[2.0, -58.0], [1.0, -48.0], [2.0, -40.0]]),
        Stroke(5.5, &[[3.0, -54.0]]),
        Stroke(2.8, &[[-22.5, -23.0], [-19.5, -25.0]]),
    ],
    fords: &[],
    clearings: &[
        Stroke(12.5, &[[-36.0, -34.0]]),
        Stroke(8.0, &[[-11.0, -40.0]]),
        Stroke(11.5, &[[0.0, 0.0]]),
        Stroke(7.0, &[[-10.0, -18.0]]),
        Stroke(5.5, &[[11.0, -24.0], [2.0, -29.0]]),
        Stroke(3.0, &[[15.0, -35.0], [13.0, -44.0]]),
    ],
    roads: &[
        Stroke(0.9, &[[-39.0, -38.0], [-31.0, -35.0], [-19.0, -35.0], [-11.0, -32.0], [0.0, -31.0], [11.0, -33.0]]),
        Stroke(0.9, &[[11.0, -33.0], [18.0, -35.0], [35.0, -36.0]]),
        Stroke(1.0, &[[0.0, -31.0], [1.0, -22.0], [0.0, -14.0], [0.0, 0.0]]),
    ],
    paving: &[Stroke(3.6, &[[0.0, 0.0]]), Stroke(2.2, &[[13.0, -23.0]])],
    burial_grounds: &[Stroke(2.6, &[[-4.5, -4.5]]), Stroke(4.6, &[[12.0, -23.0]])],
    mines: &[
        Mine { at: [-45.0, -34.5], gold: 12_500, hall: [-41.0, -39.0] },
        Mine { at: [-10.0, -47.0], gold: 12_500, hall: [-12.0, -41.0] },
        Mine { at: [-15.0, -15.0], gold: 15_000, hall: [-10.0, -19.0] },
    ],
    camps: &[
        Camp { at: [13.0, -44.0], facing: [15.0, -35.0], creeps: &[TROLL, GNOLL, GNOLL], loot: ROD },
        Camp { at: [-9.0, -26.0], facing: [-8.0, -31.0], creeps: &[TROLL, TROLL, GNOLL, GNOLL], loot: POTIONS },
        Camp { at: [-11.0, -43.0], facing: [-14.0, -34.0], creeps: &[BERSERKER, OGRE, TROLL, TROLL], loot: TRINKETS },
        Camp { at: [-11.5, -17.0], facing: [0.0, -20.0], creeps: &[MAULER, OGRE, OGRE, BERSERKER], loot: TREASURES },
        Camp { at: [13.0, -23.0], facing: [7.0, -23.0], creeps: &[OWLBEAR, MAULER, BERSERKER, OGRE], loot: TREASURES },
    ],
    shops: &[(INN, [7.5, -29.5]), (TRADER, [-4.0, -15.0])],
    flocks: &[[4.0, -29.0], [-17.0, -39.0]],
    landmarks: &[
        (b"gGal", [0.0, 0.0]),
        (b"gLan", [-3.0, -3.0]),
        (b"gSig", [-2.0, -28.5]),
        (b"gCol", [15.0, -21.5]),
        (b"gCol", [15.0, -24.5]),
        (b"gCol", [12.5, -20.0]),
        (b"gCol", [12.5, -26.0]),
        (b"gTor", [11.0, -46.0]),
        (b"gBan", [-11.5, -25.0]),
    ],
};
