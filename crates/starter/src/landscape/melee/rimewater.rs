//! Two hilltop bases in winter, with a lake between them and an inn on its island.

use super::MeleeMap;
use super::camps::*;
use super::climate::WINTER;
use super::plan::*;

pub const MAP: MeleeMap = MeleeMap {
    short_name: "rimewater",
    name: "Rimewater",
    path: r"Maps\Gravefire\(2)Rimewater.w3x",
    players: PLAN.players,
    plan: &PLAN,
};

const PLAN: Plan = Plan {
    description: "Two holds in the snow. The short way between them wades to the inn on the lake's island; the long \
        ways pass the traders, the hirelings and the spare gold mines.",
    suggested_players: "1v1",
    players: 2,
    tiles: 104,
    climate: &WINTER,
    start: [-36.0, -34.0],
    uplands: &[
        Stroke(17.0, &[[-35.0, -34.0], [-38.0, -52.0], [-54.0, -54.0], [-54.0, -37.0]]),
        Stroke(11.0, &[[36.0, -33.0], [52.0, -38.0], [44.0, -52.0]]),
    ],
    ramps: &[
        Ramp { at: [-18.0, -30.0], uphill: [-1.0, 0.0], half_width: 3.0 },
        Ramp { at: [-31.0, -17.0], uphill: [0.0, -1.0], half_width: 3.0 },
        Ramp { at: [25.0, -32.0], uphill: [1.0, 0.0], half_width: 3.0 },
    ],
    waters: &[
        Stroke(2.8, &[[11.0, 0.0], [7.8, -7.8], [0.0, -11.0], [-7.8, -7.8], [-11.0, 0.0]]),
        Stroke(5.0, &[[8.0, -12.0], [13.0, -6.0]]),
    ],
    fords: &[Stroke(3.0, &[[-10.0, -10.0], [-6.0, -6.0]])],
    clearings: &[
        Stroke(12.0, &[[-31.0, -29.0]]),
        Stroke(9.0, &[[0.0, 0.0]]),
        Stroke(8.0, &[[-2.0, -37.0]]),
        Stroke(8.0, &[[33.0, -33.0]]),
        Stroke(6.0, &[[28.0, -11.0], [35.0, -12.0]]),
        Stroke(5.5, &[[13.0, -29.0], [13.0, -35.0]]),
        Stroke(6.0, &[[-12.0, -18.0], [-4.0, -22.0]]),
        Stroke(3.2, &[[-29.0, -6.0], [-21.0, -8.0], [-14.0, -15.0]]),
    ],
    roads: &[
        Stroke(1.0, &[[-34.0, -33.0], [-26.0, -30.0], [-14.0, -30.0], [-12.0, -18.0], [-9.0, -9.0], [-3.0, -3.0]]),
        Stroke(0.8, &[[-14.0, -30.0], [4.0, -27.0], [13.0, -25.0], [22.0, -18.0], [27.0, -4.0], [31.0, 12.0]]),
        Stroke(0.8, &[[-31.0, -31.0], [-31.0, -12.0]]),
        Stroke(0.6, &[[13.0, -25.0], [20.0, -32.0], [28.0, -32.0]]),
    ],
    paving: &[Stroke(3.4, &[[0.0, 0.0]])],
    burial_grounds: &[Stroke(2.4, &[[4.0, -4.0]])],
    mines: &[
        Mine { at: [-40.0, -29.5], gold: 12_500, hall: [-36.0, -34.0] },
        Mine { at: [-1.0, -44.0], gold: 12_500, hall: [-3.0, -38.0] },
        Mine { at: [40.0, -35.0], gold: 15_000, hall: [34.0, -33.0] },
    ],
    camps: &[
        // Wolves, walrusmen, snow trolls, tuskers and snow apes.
        Camp { at: [-21.0, -7.0], facing: [-29.0, -6.0], creeps: &[b"nwwf", b"nwwf", b"nwwf"], loot: ROD },
        Camp { at: [-3.0, -20.0], facing: [-4.0, -27.0], creeps: &[b"ntkh", b"ntkf", b"ntka"], loot: SMALL_FIND },
        Camp { at: [13.0, -33.0], facing: [13.0, -25.0], creeps: &[b"nmit", b"nmam", b"nmam"], loot: FAIR_FIND },
        Camp {
            at: [-2.0, -40.0],
            facing: [-4.0, -29.0],
            creeps: &[b"nits", b"nitt", b"nitr", b"nitp"],
            loot: GOOD_FIND,
        },
        Camp {
            at: [33.0, -12.0],
            facing: [25.0, -10.0],
            creeps: &[b"nwwd", b"nwwg", b"nwwf", b"nwwf"],
            loot: GOOD_FIND,
        },
        Camp {
            at: [36.5, -34.0],
            facing: [25.0, -32.0],
            creeps: &[b"nwns", b"nwnr", b"nwen", b"nwen"],
            loot: RICH_FIND,
        },
    ],
    shops: &[(INN, [0.0, 0.0]), (TRADER, [36.5, -12.5]), (b"nmr7", [13.0, -36.5])],
    flocks: &[[-14.0, -21.0], [23.0, -12.0], [6.0, -30.0]],
    landmarks: &[
        (b"gLan", [-4.5, -1.5]),
        (b"gLan", [-1.5, -4.5]),
        (b"gSig", [-11.0, -27.0]),
        (b"gTor", [-20.0, -4.5]),
        (b"gTor", [10.0, -37.0]),
        (b"gObe", [37.0, -29.0]),
        (b"gBan", [-0.5, -19.5]),
    ],
};
