//! What all built-in maps share: noise, scattering, and reading heights and pathing off the ground.

use crate::art::kit::{Vec2, noise};
use gravefire_base::{ObjectId, Random};
use gravefire_formats::map::{DoodadRecord, GroundCorner, GroundFile, PathingFile};

pub type Id = &'static [u8; 4];

pub const TILE: f32 = 128.0;
pub const CELL: f32 = TILE / 4.0;
pub const WATER_LEVEL: f32 = -22.0;
/// The water table takes 0.7 tiles off the height in the file.
pub const STORED_WATER_LEVEL: f32 = WATER_LEVEL + 0.7 * TILE;
/// Water deeper than this cannot be waded.
const DEEP: f32 = 50.0;

/// Smooth noise from -1 to 1, with features about `size` across.
pub fn smooth_noise(at: Vec2, size: f32) -> f32 {
    noise(at / size + size, 64) * 2.0 - 1.0
}

/// The choice that a roll from 0 to 1 falls on, if their chances reach that far.
pub fn choose(choices: &[(Id, f32)], mut roll: f32) -> Option<Id> {
    let chosen = choices.iter().find(|(_, chance)| {
        roll -= chance;
        roll < 0.0
    });
    chosen.map(|(id, _)| *id)
}

pub fn stored(at: Vec2) -> gravefire_base::Vec2 {
    gravefire_base::Vec2::new(at.x, at.y)
}

/// Of any variation, facing any way.
pub fn doodad(id: Id, at: Vec2, height: f32, scale: f32, random: &mut Random) -> DoodadRecord {
    DoodadRecord {
        variation: random.below(60),
        height,
        facing: random.between(0.0, std::f32::consts::TAU),
        scale: [scale; 3],
        ..DoodadRecord::new(ObjectId::new(id), stored(at))
    }
}

/// The middles of the squares of a grid that is centred on the origin, row by row from the south-west.
pub fn grid(side: u32, step: f32) -> impl Iterator<Item = Vec2> {
    let middle = (side - 1) as f32 / 2.0;
    (0..side * side).map(move |index| (Vec2::new((index % side) as f32, (index / side) as f32) - middle) * step)
}

/// The tile under a place on a square map that is centred on the origin.
pub struct TileAt<'a> {
    corners: [&'a GroundCorner; 4],
    within: Vec2,
}

impl<'a> TileAt<'a> {
    pub fn new(ground: &'a GroundFile, at: Vec2) -> Self {
        let tiles = ground.size[0] as f32;
        let place = (at / TILE + tiles / 2.0).clamp(Vec2::ZERO, Vec2::splat(tiles - 0.001));
        let corner = |step: Vec2| &ground.corners[(place.floor() + step).dot(Vec2::new(1.0, tiles + 1.0)) as usize];
        Self { corners: [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(corner), within: place.fract() }
    }

    pub fn height(&self) -> f32 {
        let [a, b, c, d] = self.corners.map(|corner| corner.height + TILE * (f32::from(corner.cliff_level) - 2.0));
        let along = Vec2::new(a, c).lerp(Vec2::new(b, d), self.within.x);
        along.x + (along.y - along.x) * self.within.y
    }

    /// Negative on dry land.
    pub fn depth(&self) -> f32 {
        WATER_LEVEL - self.height()
    }

    pub fn is_ramp(&self) -> bool {
        self.corners.iter().all(|corner| corner.ramp)
    }

    pub fn is_cliff(&self) -> bool {
        !self.is_ramp() && self.corners.iter().any(|corner| corner.cliff_level != self.corners[0].cliff_level)
    }

    pub fn is_border(&self) -> bool {
        self.corners[0].map_edge
    }

    pub fn nearest(&self) -> &GroundCorner {
        self.corners[self.within.round().dot(Vec2::new(1.0, 2.0)) as usize]
    }

    fn pathing(&self) -> u8 {
        const BLOCKED: u8 = PathingFile::NO_WALKING | PathingFile::NO_BUILDING;
        match self.depth() {
            _ if self.is_border() => BLOCKED | PathingFile::NO_FLYING | PathingFile::NO_FLOATING,
            _ if self.is_cliff() => BLOCKED | PathingFile::NO_FLOATING,
            DEEP.. => BLOCKED,
            0.0.. => PathingFile::NO_BUILDING,
            _ if self.is_ramp() => PathingFile::NO_FLOATING | PathingFile::NO_BUILDING,
            _ if self.nearest().blight => PathingFile::NO_FLOATING | PathingFile::BLIGHT,
            _ => PathingFile::NO_FLOATING,
        }
    }
}

pub fn pathing(ground: &GroundFile) -> PathingFile {
    let side = ground.size[0] * 4;
    PathingFile { size: [side; 2], cells: grid(side, CELL).map(|at| TileAt::new(ground, at).pathing()).collect() }
}
