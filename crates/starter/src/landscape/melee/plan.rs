//! A melee map as it is drawn up: the south-west player's share, measured in tiles from the middle.

use super::climate::Climate;
use crate::art::kit::Vec2;
use crate::landscape::terrain_tools::{Id, smooth_noise};

pub type Place = [f32; 2];

/// All that lies within a radius of a line through some places. One place makes a disc.
#[derive(Debug)]
pub struct Stroke(pub f32, pub &'static [Place]);

#[derive(Debug)]
pub struct Ramp {
    /// Halfway up, on a tile corner.
    pub at: Place,
    /// One tile along an axis.
    pub uphill: Place,
    pub half_width: f32,
}

#[derive(Debug)]
pub struct Mine {
    pub at: Place,
    pub gold: u32,
    /// Where a hall fits beside it.
    pub hall: Place,
}

#[derive(Debug)]
pub struct Camp {
    pub at: Place,
    /// The place that they watch.
    pub facing: Place,
    /// The leader comes first.
    pub creeps: &'static [Id],
    /// The leader drops one of these.
    pub loot: &'static [Id],
}

#[derive(Debug)]
pub struct Plan {
    pub description: &'static str,
    pub suggested_players: &'static str,
    /// One, two, four or eight.
    pub players: u32,
    pub tiles: u32,
    pub climate: &'static Climate,
    pub start: Place,
    pub uplands: &'static [Stroke],
    pub ramps: &'static [Ramp],
    pub waters: &'static [Stroke],
    /// Where the water can be waded.
    pub fords: &'static [Stroke],
    /// Woods cover what is not a clearing, a road, a shore or a camp.
    pub clearings: &'static [Stroke],
    pub roads: &'static [Stroke],
    pub paving: &'static [Stroke],
    /// Where graves lie about.
    pub burial_grounds: &'static [Stroke],
    /// The start's own comes first.
    pub mines: &'static [Mine],
    pub camps: &'static [Camp],
    /// Neutral buildings. Each needs a clearing.
    pub shops: &'static [(Id, Place)],
    pub flocks: &'static [Place],
    /// Each blocks the four cells round its place.
    pub landmarks: &'static [(Id, Place)],
}

impl Plan {
    /// A place, and the same place in each other player's share. Quarter turns, and for eight players mirrors too,
    /// lose no precision.
    pub fn symmetric_places(&self, at: Vec2) -> impl Iterator<Item = Vec2> + use<> {
        // Opposite corners come first, so that the first two seats of a larger map lie furthest apart.
        let turns = |at: Vec2| [at, -at, at.perp(), -at.perp()];
        turns(at).into_iter().chain(turns(at.with_x(-at.x))).take(self.players as usize)
    }

    /// Its symmetric places, each once: the middle is in every share, and a line between two shares in both.
    pub fn distinct_places(&self, at: Vec2) -> impl Iterator<Item = Vec2> + use<> {
        let all: Vec<_> = self.symmetric_places(at).collect();
        (0..all.len()).filter_map(move |place| (!all[..place].contains(&all[place])).then_some(all[place]))
    }

    /// The same one of its symmetric places for each of them, so that rounding cannot favour a side.
    pub fn canonical_place(&self, at: Vec2) -> Vec2 {
        self.symmetric_places(at)
            .fold(at, |best, image| if (image.x, image.y) < (best.x, best.y) { image } else { best })
    }

    /// Noise from about -1 to 1 that is the same in every share.
    pub fn smooth_noise(&self, at: Vec2, size: f32) -> f32 {
        self.symmetric_places(at).map(|image| smooth_noise(image, size)).sum::<f32>() / (self.players as f32).sqrt()
    }

    /// How far a place lies outside the nearest of some strokes, in any share; negative inside.
    pub fn outside(&self, strokes: &[Stroke], at: Vec2) -> f32 {
        let each = |image| strokes.iter().map(move |stroke| stroke.outside(image));
        self.symmetric_places(at).flat_map(each).fold(f32::MAX, f32::min)
    }

    /// How far it is to the nearest of some places, in any share.
    pub fn distance(&self, places: impl IntoIterator<Item = Place>, at: Vec2) -> f32 {
        let each = |place: Place| self.symmetric_places(at).map(move |image| image.distance(place.into()));
        places.into_iter().flat_map(each).fold(f32::MAX, f32::min)
    }
}

impl Stroke {
    fn outside(&self, at: Vec2) -> f32 {
        let Self(radius, places) = self;
        let leg = |ends: &[Place]| {
            let (from, along) = (Vec2::from(ends[0]), Vec2::from(ends[1]) - Vec2::from(ends[0]));
            at.distance(from + along * ((at - from).dot(along) / along.length_squared()).clamp(0.0, 1.0))
        };
        places.windows(2).map(leg).fold(at.distance(places[0].into()), f32::min) - radius
    }
}
