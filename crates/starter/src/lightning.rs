//! The table of lightning, with our own look for each of the game's names. No row has an image.

use gravefire_formats::GamePath;
use gravefire_formats::slk::Table;

const PATH: &str = r"Splats\LightningData.slk";
const COLUMNS: &str = "Name R G B A Width AvgSegLen NoiseScale";
const ROWS: [&str; 14] = [
    "CLPB 70 120 255 255 60 42 0.06", // Chain Lightning
    "CLSB 70 120 255 255 44 36 0.08",
    "FORK 110 100 255 255 52 42 0.06", // Forked Lightning
    "CHIM 90 160 255 255 40 42 0.05",  // Lightning Attack
    "AFOD 255 30 20 255 68 50 0.04",   // Finger of Death
    "MBUR 30 210 255 255 50 30 0.02",  // Mana Burn
    "MFPB 230 80 255 255 38 42 0.04",  // Mana Flare
    "HWPB 255 200 50 255 60 70 0.008", // Healing Wave
    "HWSB 255 200 50 255 44 70 0.008",
    "DRAB 170 60 255 255 44 30 0.012", // Drain: both, life and mana
    "DRAL 255 40 70 255 44 30 0.012",
    "DRAM 40 90 255 255 44 30 0.012",
    "SPLK 255 130 40 255 34 60 0.02", // Spirit Link
    "LEAS 255 80 210 255 38 24 0.02", // Aerial Shackles
];

pub(crate) fn paths() -> Vec<GamePath> {
    vec![PATH.into()]
}

pub(crate) fn make(path: &GamePath) -> Option<Vec<u8>> {
    let cells = |line: &str| line.split(' ').map(str::to_owned).collect();
    (*path == PATH.into())
        .then(|| Table { columns: cells(COLUMNS), rows: ROWS.map(cells).into() }.to_slk().into_bytes())
}
