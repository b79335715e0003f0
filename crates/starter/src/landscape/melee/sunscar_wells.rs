//! Eight bases on the savanna, in four pairs round a healing spring.

use super::MeleeMap;
use super::camps::*;
use super::climate::SAVANNA;
use super::plan::*;

pub const MAP: MeleeMap = MeleeMap {
    short_name: "sunscar-wells",
    name: "Sunscar Wells",
    path: r"Maps\Gravefire\(8)SunscarWells.w3x",
    players: PLAN.players,
    plan: &PLAN,
};

/// A share is the wedge between the south axis and the south-west diagonal.
const PLAN: Plan = Plan {
    description: "Eight holds stand in pairs round the dry plain, with an inn between each pair. Every hold has a \
        spare gold mine, each corner a rich one, and the middle a healing spring.",
    suggested_players: "4v4, 2v2v2v2, or each for themselves",
    players: 8,
    tiles: 144,
    climate: &SAVANNA,
    start: [-26.0, -58.0],
    uplands: &[Stroke(17.0, &[[-25.0, -58.0], [-27.0, -76.0]])],
    ramps: &[
        Ramp { at: [-8.0, -54.0], uphill: [-1.0, 0.0], half_width: 3.0 },
        Ramp { at: [-21.0, -41.0], uphill: [0.0, -1.0], half_width: 3.0 },
    ],
    waters: &[Stroke(3.4, &[[0.0, -66.0], [0.0, -74.0]]), Stroke(2.6, &[[-9.0, -9.0]]), Stroke(6.0, &[[-67.0, -67.0]])],
    fords: &[],
    clearings: &[
        Stroke(12.5, &[[-21.0, -53.0]]),
        Stroke(15.0, &[[0.0, 0.0]]),
        Stroke(7.5, &[[-13.0, -31.0]]),
        Stroke(5.5, &[[0.0, -58.0], [0.0, -44.0]]),
        Stroke(5.0, &[[0.0, -14.0], [0.0, -22.0]]),
        Stroke(5.0, &[[-16.0, -16.0], [-52.0, -52.0]]),
        Stroke(8.0, &[[-51.0, -51.0]]),
        Stroke(3.2, &[[-20.0, -33.0], [-28.0, -32.0]]),
    ],
    roads: &[
        Stroke(0.9, &[[-24.0, -57.0], [-16.0, -54.0], [0.0, -54.0]]),
        Stroke(0.9, &[[-22.0, -55.0], [-21.0, -38.0], [-19.0, -28.0], [-12.0, -17.0], [0.0, -12.0]]),
        Stroke(0.7, &[[0.0, -54.0], [0.0, -44.0], [-8.0, -39.5], [-20.0, -33.0]]),
        Stroke(0.9, &[[0.0, -12.0], [0.0, -3.0]]),
    ],
    paving: &[Stroke(4.2, &[[0.0, 0.0]])],
    burial_grounds: &[Stroke(3.0, &[[-33.0, -33.0]])],
    mines: &[
        Mine { at: [-30.0, -53.5], gold: 12_500, hall: [-26.0, -58.0] },
        Mine { at: [-6.5, -33.0], gold: 12_500, hall: [-12.0, -30.0] },
        Mine { at: [-55.0, -55.0], gold: 20_000, hall: [-50.5, -50.5] },
    ],
    camps: &[
        // Hogkin, steppe folk, shrikes and saurians.
        Camp { at: [-25.5, -35.0], facing: [-20.0, -34.0], creeps: &[b"nqbh", b"nrzt", b"nrzs"], loot: ROD },
        Camp {
            at: [-10.0, -31.0],
            facing: [-19.0, -28.0],
            creeps: &[b"ncen", b"ncim", b"ncer", b"ncea"],
            loot: FAIR_FIND,
        },
        Camp { at: [0.0, -19.0], facing: [0.0, -12.0], creeps: &[b"nrzm", b"nrzb", b"nrzb"], loot: FAIR_FIND },
        Camp {
            at: [-19.0, -19.0],
            facing: [-9.0, -9.0],
            creeps: &[b"nhrh", b"nhrw", b"nhrr", b"nhar"],
            loot: GOOD_FIND,
        },
        Camp {
            at: [-52.0, -52.0],
            facing: [-40.0, -40.0],
            creeps: &[b"ncnk", b"ncks", b"ncim", b"ncen"],
            loot: RICH_FIND,
        },
        Camp { at: [0.0, -4.0], facing: [0.0, -12.0], creeps: &[b"nthl", b"nltl"], loot: SMALL_FIND },
    ],
    shops: &[
        (b"nfoh", [0.0, 0.0]),
        (INN, [0.0, -58.0]),
        (TRADER, [-22.0, -22.0]),
        (b"nmr4", [0.0, -22.5]),
        (b"ngad", [-39.0, -39.0]),
    ],
    flocks: &[[-3.5, -47.0]],
    landmarks: &[
        (b"gBan", [-28.0, -36.5]),
        (b"gTor", [-3.0, -57.0]),
        (b"gCol", [-4.0, -4.0]),
        (b"gSig", [-17.5, -36.5]),
    ],
};
