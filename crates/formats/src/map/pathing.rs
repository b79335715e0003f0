//! `war3map.wpm`: what the bare ground allows, in cells of 32 units. Trees and buildings are not in it.

use super::bytes::{Reader, Writer};
use super::{MAX_SIDE_TILES, Result};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PathingFile {
    /// Cells along x and y: four to a tile.
    pub size: [u32; 2],
    /// Row by row from the south, each from the west. Land is `NO_FLOATING`, shallow water `NO_BUILDING`.
    pub cells: Vec<u8>,
}

impl PathingFile {
    pub const NO_WALKING: u8 = 0x02;
    pub const NO_FLYING: u8 = 0x04;
    pub const NO_BUILDING: u8 = 0x08;
    pub const BLIGHT: u8 = 0x20;
    pub const NO_FLOATING: u8 = 0x40;

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        reader.signature(b"MP3W")?;
        reader.word("version")?;
        let size = [reader.count("columns", MAX_SIDE_TILES * 4)?, reader.count("rows", MAX_SIDE_TILES * 4)?];
        Ok(Self { size, cells: reader.bytes((size[0] * size[1]) as usize, "cells")?.to_vec() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.bytes(b"MP3W").word(0).word(self.size[0]).word(self.size[1]).bytes(&self.cells);
        writer.0
    }
}
