//! Fog and blight at each corner of the terrain, eased from one view's to the next.

use crate::world::World;
use glam::{UVec2, Vec2};
use gravefire_data::Terrain;
use gravefire_data::terrain::TILE;
use gravefire_protocol::{Corners, Fog};
use gravefire_render::{FogMap, SheetCell};

// The light that is left, of 255.
const UNEXPLORED: u8 = 60;
const OUT_OF_SIGHT: u8 = 150;
/// The game seconds that a corner takes from dark to light, or to be blighted.
const FADE_SECONDS: f32 = 0.6;

pub struct FogOfWar {
    origin: Vec2,
    size: UVec2,
    /// Light and blight, as they are shown and as the view has them.
    shown: Vec<[u8; 2]>,
    wanted: Vec<[u8; 2]>,
    /// The corners at which those differ.
    fading: Vec<usize>,
    known: Option<(Option<Fog>, Corners)>,
    revision: u64,
}

impl FogOfWar {
    pub fn new(terrain: &Terrain) -> Self {
        let clear = vec![[u8::MAX, 0]; terrain.corners.len()];
        Self {
            origin: Vec2::new(terrain.origin.x, terrain.origin.y),
            size: UVec2::new(terrain.columns, terrain.rows) + 1,
            shown: clear.clone(),
            wanted: clear,
            fading: Vec::new(),
            known: None,
            revision: 0,
        }
    }

    /// With no time passed, as in the first frame or after a jump while paused, a change shows at once.
    pub fn advance(&mut self, world: &World, seconds: f32) {
        let view = world.view();
        if self.known.as_ref().is_none_or(|(fog, blight)| *fog != view.fog || *blight != view.blight) {
            self.known = Some((view.fog.clone(), view.blight.clone()));
            self.revision += 1;
            for (corner, wanted) in self.wanted.iter_mut().enumerate() {
                let light = match &view.fog {
                    Some(fog) if !fog.explored.contains(corner) => UNEXPLORED,
                    Some(fog) if !fog.visible.contains(corner) => OUT_OF_SIGHT,
                    _ => u8::MAX,
                };
                *wanted = [light, u8::MAX * u8::from(view.blight.contains(corner))];
            }
            if seconds == 0.0 {
                self.shown.clone_from(&self.wanted);
            }
            self.fading = (0..self.wanted.len()).filter(|&corner| self.shown[corner] != self.wanted[corner]).collect();
        }
        let step = (seconds / FADE_SECONDS * 255.0).ceil() as u8;
        self.fading.retain(|&corner| {
            for (shown, wanted) in self.shown[corner].iter_mut().zip(self.wanted[corner]) {
                *shown = wanted.clamp(shown.saturating_sub(step), shown.saturating_add(step));
            }
            self.shown[corner] != self.wanted[corner]
        });
    }

    /// Rises whenever [`Self::corners`] changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The light at each corner, and whether it is blighted, row by row from the south-west.
    pub fn corners(&self) -> impl Iterator<Item = (u8, bool)> {
        self.wanted.iter().map(|&[light, blight]| (light, blight > 0))
    }

    /// From 0 to 1, at the nearest corner.
    pub fn light_at(&self, place: Vec2) -> f32 {
        let corner = ((place - self.origin) / TILE).round().as_uvec2().min(self.size - 1);
        self.shown.get((corner.y * self.size.x + corner.x) as usize).map_or(1.0, |&[light, _]| f32::from(light) / 255.0)
    }

    pub fn fog_map(&self, blight: SheetCell) -> FogMap<'_> {
        FogMap { origin: self.origin, spacing: TILE, size: self.size, points: &self.shown, blight }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    #[test]
    fn fog_has_three_shades_and_lifts_over_time() {
        let mut fixture = Fixture::new();
        let mut fog_of_war = FogOfWar::new(&fixture.world.board.terrain);
        fixture.view.fog = Some(Fog { visible: [0].into_iter().collect(), explored: [0, 1].into_iter().collect() });
        fixture.view.blight = [1].into_iter().collect();
        fixture.tick();
        fog_of_war.advance(&fixture.world, 0.0);
        assert_eq!(fog_of_war.shown[..3], [[255, 0], [OUT_OF_SIGHT, 255], [UNEXPLORED, 0]]);
        fixture.view.fog = None;
        fixture.tick();
        fog_of_war.advance(&fixture.world, 0.1);
        assert!((UNEXPLORED + 1..255).contains(&fog_of_war.shown[2][0]));
        fog_of_war.advance(&fixture.world, 5.0);
        assert_eq!((fog_of_war.shown[2][0], fog_of_war.fading.len()), (255, 0));
    }
}
