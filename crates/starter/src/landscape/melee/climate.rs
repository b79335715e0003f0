//! What a map's ground is made of, and what grows and grazes on it.

use crate::landscape::terrain_tools::Id;

/// Doodads, each with its chance to lie on a tile.
pub type Scatter = &'static [(Id, f32)];

#[derive(Debug)]
pub struct Climate {
    pub tileset: u8,
    /// The id of each [`Tile`](super::terrain::Tile), after the tileset's letter.
    pub tiles: [&'static [u8; 3]; 6],
    /// The ends of the cliffs' ids. The first is rimmed with the tile of the roads.
    pub cliffs: [&'static [u8; 2]; 2],
    /// The commonest first.
    pub trees: [Id; 2],
    pub critter: Id,
    pub on_water: Scatter,
    pub on_shores: Scatter,
    pub by_woods: Scatter,
    pub in_the_open: Scatter,
}

pub const SUMMER: Climate = Climate {
    tileset: b'L',
    tiles: [b"drt", b"dro", b"drg", b"rok", b"grs", b"grd"],
    cliffs: [b"di", b"gr"],
    trees: [b"LTlt", b"ATtr"],
    critter: b"nshe",
    on_water: &[(b"gLil", 0.1)],
    on_shores: &[(b"gRee", 0.45), (b"gRoc", 0.05)],
    by_woods: &[(b"gBus", 0.16), (b"gRub", 0.03), (b"gFlo", 0.1), (b"gMus", 0.05), (b"gStu", 0.02)],
    in_the_open: &[(b"gFlo", 0.04), (b"gGra", 0.08)],
};

pub const AUTUMN: Climate = Climate { tileset: b'F', trees: [b"FTtw", b"LTlt"], ..SUMMER };

pub const WINTER: Climate = Climate {
    tileset: b'N',
    tiles: [b"drt", b"drd", b"snr", b"rck", b"snw", b"grs"],
    cliffs: [b"di", b"sn"],
    trees: [b"WTst", b"WTtw"],
    critter: b"nder",
    on_water: &[],
    on_shores: &[(b"gRee", 0.12), (b"gRoc", 0.08)],
    by_woods: &[(b"gTho", 0.05), (b"gRoc", 0.04), (b"gStu", 0.04), (b"gLog", 0.02)],
    in_the_open: &[(b"gRub", 0.01)],
};

pub const SAVANNA: Climate = Climate {
    tileset: b'B',
    tiles: [b"dsr", b"drh", b"drt", b"flr", b"drg", b"grr"],
    cliffs: [b"de", b"gr"],
    trees: [b"BTtw", b"ZTtw"],
    critter: b"npig",
    on_water: &[],
    on_shores: &[(b"gRee", 0.4), (b"gRoc", 0.05)],
    by_woods: &[(b"gTho", 0.06), (b"gCac", 0.06), (b"gRub", 0.03), (b"gGra", 0.08)],
    in_the_open: &[(b"gCac", 0.008), (b"gGra", 0.03)],
};
