//! Two hilltop bases in summer, with a river between them.

use super::MeleeMap;
use super::camps::*;
use super::climate::SUMMER;
use super::plan::*;

pub const MAP: MeleeMap = MeleeMap {
    short_name: "barrow-ford",
    name: "Barrow Ford",
    path: r"Maps\Gravefire\(2)BarrowFord.w3x",
    players: PLAN.players,
    plan: &PLAN,
};

const PLAN: Plan = Plan {
    description: "Two hilltop holds face each other across a river with three fords. Each bank has two more gold \
        mines, and a barrow where something large has made its den.",
    suggested_players: "1v1",
    players: 2,
    tiles: 96,
    climate: &SUMMER,
    start: [-32.0, -30.0],
    uplands: &[
        Stroke(17.0, &[[-31.0, -30.0], [-34.0, -48.0], [-50.0, -50.0], [-50.0, -33.0]]),
        Stroke(5.2, &[[3.0, -18.0]]),
        Stroke(11.0, &[[-38.0, 29.0], [-44.0, 48.0], [-50.0, 30.0]]),
    ],
    ramps: &[
        Ramp { at: [-14.0, -26.0], uphill: [-1.0, 0.0], half_width: 3.0 },
        Ramp { at: [-27.0, -13.0], uphill: [0.0, -1.0], half_width: 3.0 },
        Ramp { at: [-2.0, -18.0], uphill: [1.0, 0.0], half_width: 2.0 },
        Ramp { at: [-35.0, 18.0], uphill: [0.0, 1.0], half_width: 3.0 },
    ],
    waters: &[
        Stroke(
            2.8,
            &[[0.0, 0.0], [-9.0, 5.0], [-14.0, 12.0], [-18.0, 20.0], [-19.0, 31.0], [-24.0, 41.0], [-23.0, 50.0]],
        ),
        Stroke(4.6, &[[-9.0, 5.0]]),
        Stroke(5.0, &[[-18.0, 35.0], [-19.0, 39.0]]),
    ],
    fords: &[Stroke(3.0, &[[-2.0, -3.0], [0.0, 0.0]]), Stroke(3.0, &[[-21.0, 16.0], [-13.0, 20.0]])],
    clearings: &[
        Stroke(12.5, &[[-27.0, -25.0]]),
        Stroke(8.5, &[[-31.0, -2.0]]),
        Stroke(7.5, &[[-11.0, -14.0], [-4.0, -6.0]]),
        Stroke(7.5, &[[3.0, -19.0]]),
        Stroke(3.0, &[[-6.0, -28.0], [-5.0, -37.0]]),
        Stroke(3.0, &[[7.0, -28.0], [8.0, -37.0]]),
        Stroke(3.2, &[[-26.0, -8.0], [-18.0, -8.0], [-11.0, -10.0]]),
        Stroke(8.0, &[[-35.0, 26.0]]),
        Stroke(4.0, &[[-38.0, 14.0], [-28.0, 15.0]]),
    ],
    roads: &[
        Stroke(1.0, &[[-30.0, -29.0], [-22.0, -26.0], [-11.0, -26.0], [-8.0, -21.0], [-7.0, -11.0], [0.0, 0.0]]),
        Stroke(0.8, &[[-11.0, -26.0], [-4.0, -28.0], [7.0, -28.0], [12.0, -22.0], [17.0, -18.0]]),
        Stroke(0.8, &[[-27.0, -27.0], [-27.0, -9.0], [-25.0, -1.0], [-26.0, 10.0], [-22.0, 15.0], [-17.0, 18.0]]),
        Stroke(0.6, &[[-26.0, 10.0], [-34.0, 14.0], [-35.0, 20.0]]),
    ],
    paving: &[Stroke(2.4, &[[4.0, -18.0]])],
    burial_grounds: &[Stroke(5.0, &[[3.0, -18.0]]), Stroke(2.2, &[[-14.0, -12.0]])],
    mines: &[
        Mine { at: [-36.0, -25.5], gold: 12_500, hall: [-32.0, -30.0] },
        Mine { at: [-38.5, 0.0], gold: 12_500, hall: [-33.0, -3.0] },
        Mine { at: [-38.0, 32.0], gold: 15_000, hall: [-35.5, 26.0] },
    ],
    camps: &[
        Camp { at: [-5.0, -37.0], facing: [-6.0, -28.0], creeps: &[TROLL, GNOLL, GNOLL], loot: ROD },
        Camp { at: [-18.0, -2.0], facing: [-18.0, -8.0], creeps: &[TROLL, TROLL, GNOLL, GNOLL], loot: POTIONS },
        Camp { at: [8.0, -37.0], facing: [7.0, -28.0], creeps: &[OGRE, TROLL, TROLL, GNOLL], loot: TRINKETS },
        Camp { at: [-34.5, -1.0], facing: [-27.0, -6.0], creeps: &[BERSERKER, OGRE, TROLL, TROLL], loot: TRINKETS },
        Camp { at: [-36.0, 28.0], facing: [-35.0, 18.0], creeps: &[MAULER, OGRE, OGRE, BERSERKER], loot: TREASURES },
        Camp { at: [4.0, -18.0], facing: [-2.0, -18.0], creeps: &[OWLBEAR, MAULER, BERSERKER, OGRE], loot: TREASURES },
    ],
    shops: &[(INN, [-2.0, -10.0]), (TRADER, [-30.0, 3.5])],
    flocks: &[[-12.0, -17.0], [-30.0, 14.0], [1.0, -7.0]],
    landmarks: &[
        (b"gObe", [6.5, -18.0]),
        (b"gObe", [5.0, -15.0]),
        (b"gObe", [5.0, -21.0]),
        (b"gSig", [-8.0, -25.0]),
        (b"gLan", [-6.0, -5.0]),
        (b"gLan", [-24.5, 15.5]),
        (b"gSta", [-14.0, -12.0]),
        (b"gTor", [-7.5, -38.5]),
        (b"gTor", [10.0, -39.0]),
        (b"gTor", [-20.0, 0.0]),
    ],
};
