//! The tops of bridges and other walkable props, on which units are drawn. The simulation has no heights.

use glam::{Affine3A, IVec2, Vec2, Vec3};
use gravefire_animation::Rig;
use gravefire_data::terrain::TILE;
use gravefire_formats::model::Extent;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A model's triangles are sorted into this many bins along each side.
const BINS: i32 = 16;
/// These bound the work of one look-up, and of loading, whatever a map imports and places.
const MAX_TRIANGLES_IN_BIN: usize = 256;
const MAX_DECKS_ON_TILE: usize = 16;
const MAX_TILES_ACROSS: i32 = 32;
/// A face whose normal is less upright than this is a wall or a rail's side.
const LEAST_UPRIGHT: f32 = 0.3;

/// The faces of one model that can be stood on, in the model's space.
pub struct Floor {
    extent: Extent,
    bins: Vec<Vec<[Vec3; 3]>>,
}

impl Floor {
    pub fn of(rig: &Rig) -> Option<Self> {
        let mut triangles = rig.standing_triangles();
        triangles.retain(|&[a, b, c]| (b - a).cross(c - a).normalize_or_zero().z.abs() > LEAST_UPRIGHT);
        let extent = Extent::around(triangles.as_flattened().iter().copied())?;
        let mut floor = Self { extent, bins: vec![Vec::new(); (BINS * BINS) as usize] };
        for triangle in triangles {
            let own = Extent::around(triangle)?;
            for bin in cells(floor.bin(own.minimum), floor.bin(own.maximum)) {
                let bin = &mut floor.bins[(bin.y * BINS + bin.x) as usize];
                bin.extend((bin.len() < MAX_TRIANGLES_IN_BIN).then_some(triangle));
            }
        }
        Some(floor)
    }

    fn bin(&self, point: Vec3) -> IVec2 {
        let share = (point - self.extent.minimum) / (self.extent.maximum - self.extent.minimum);
        (share.truncate() * BINS as f32).as_ivec2().clamp(IVec2::ZERO, IVec2::splat(BINS - 1))
    }

    /// Of the highest face over or under a point.
    fn height_at(&self, point: Vec3) -> Option<f32> {
        /// So that a point on the edge between two triangles is in one of them.
        const SLACK: f32 = 1e-4;
        let bin = self.bin(point);
        let heights = self.bins[(bin.y * BINS + bin.x) as usize].iter().filter_map(|&[a, b, c]| {
            let [to_b, to_c, to_point] = [b, c, point].map(|end| (end - a).truncate());
            let shares = Vec2::new(to_point.perp_dot(to_c), to_b.perp_dot(to_point)) / to_b.perp_dot(to_c);
            (shares.min_element() >= -SLACK && shares.element_sum() <= 1.0 + SLACK)
                .then_some(a.z + shares.x * (b.z - a.z) + shares.y * (c.z - a.z))
        });
        heights.reduce(f32::max)
    }
}

struct Deck {
    /// Its place in the board's props.
    prop: u32,
    floor: Arc<Floor>,
    to_world: Affine3A,
    to_model: Affine3A,
}

#[derive(Default)]
pub struct Decks {
    decks: Vec<Deck>,
    /// The decks that reach into each square of a tile's size.
    by_tile: BTreeMap<[i32; 2], Vec<usize>>,
}

impl Decks {
    /// `to_world` must keep the model upright.
    pub fn add(&mut self, prop: u32, floor: Arc<Floor>, to_world: Affine3A) {
        let Extent { minimum, maximum } = floor.extent;
        let corners = [minimum, maximum, minimum.with_x(maximum.x), minimum.with_y(maximum.y)];
        let Some(extent) = Extent::around(corners.map(|corner| to_world.transform_point3(corner))) else { return };
        let middle = tile_of(extent.centre().truncate());
        let [low, high] = [-1, 1].map(|way| middle.saturating_add(IVec2::splat(way * MAX_TILES_ACROSS / 2)));
        for tile in cells(tile_of(extent.minimum.truncate()).max(low), tile_of(extent.maximum.truncate()).min(high)) {
            let decks = self.by_tile.entry(tile.to_array()).or_default();
            decks.extend((decks.len() < MAX_DECKS_ON_TILE).then_some(self.decks.len()));
        }
        self.decks.push(Deck { prop, floor, to_world, to_model: to_world.inverse() });
    }

    /// Of the highest deck at a point, among those whose props are not `destroyed`.
    pub fn height_at(&self, point: Vec2, destroyed: &BTreeSet<u32>) -> Option<f32> {
        let near = self.by_tile.get(&tile_of(point).to_array())?.iter().map(|&index| &self.decks[index]);
        let heights = near.filter(|deck| !destroyed.contains(&deck.prop)).filter_map(|deck| {
            let in_model = deck.to_model.transform_point3(point.extend(0.0));
            Some(deck.to_world.transform_point3(in_model.with_z(deck.floor.height_at(in_model)?)).z)
        });
        heights.filter(|height| height.is_finite()).reduce(f32::max)
    }
}

fn tile_of(point: Vec2) -> IVec2 {
    (point / TILE).floor().as_ivec2()
}

/// Both ends are included.
fn cells(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
}
