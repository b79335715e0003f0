//! Changing the ground and the hour, and showing effects.

use super::{MAX_OBJECTS, Sim};
use crate::store::{Area, Attachment, Effect, MapState};
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_data::terrain::Pathing;
use gravefire_protocol::{Corners, DayClock};

impl Effect {
    pub(crate) fn is_valid(&self) -> bool {
        let is_placed = !matches!(self.attachment, Attachment::Ground(at) if !at.is_finite());
        is_placed && self.scale.is_finite() && self.facing.is_finite()
    }
}

impl Sim {
    /// For a change that views must tell of.
    pub(super) fn map_mut(&mut self) -> &mut MapState {
        self.store.index.map_changes.take();
        &mut self.store.state.map
    }

    /// Sets the terrain's own pathing in the cell at a point.
    pub fn set_pathing(&mut self, at: Vec2, pathing: Pathing) {
        if let Some(cell) = self.board.terrain.cell_index(at) {
            self.map_mut().pathing.insert(cell, pathing);
            self.store.index.ground.set_terrain(cell, pathing);
        }
    }

    /// The tile at the terrain corner nearest to a point, and its variation.
    pub fn tile_at(&self, at: Vec2) -> Option<(ObjectId, u8)> {
        let (terrain, corner) = (&self.board.terrain, self.board.terrain.nearest_corner(at));
        let placed = || Some((*terrain.ground_tiles.get(usize::from(corner.ground))?, corner.ground_variation));
        self.state.map.tiles.get(&(terrain.corner_index(at) as u32)).copied().or_else(placed)
    }

    /// It changes only the look of the ground.
    pub fn set_tile(&mut self, area: Area, tile: ObjectId, variation: u8) {
        let corners: Vec<usize> = area.corners(&self.board.terrain).collect();
        self.map_mut().tiles.extend(corners.into_iter().map(|corner| (corner as u32, (tile, variation))));
    }

    pub fn set_blight(&mut self, area: Area, present: bool) {
        let (terrain, blight) = (&self.store.board.terrain, &mut self.store.state.economy.blight);
        if !present && blight.words().is_empty() {
            return;
        }
        let changed: Corners = area.corners(terrain).filter(|&corner| blight.contains(corner) != present).collect();
        if !changed.words().is_empty() {
            *blight = blight.merge(&changed, |old, changed| old ^ changed);
        }
    }

    pub fn set_hour(&mut self, hour: f64) {
        if hour.is_finite() {
            self.set_clock(
                self.rules.constants.time_at_hour(hour),
                self.state.map.clock.map_or(1.0, |clock| clock.speed),
            );
        }
    }

    /// How many times as fast as the rules say the day runs. With 0, it stands still.
    pub fn set_day_speed(&mut self, speed: f32) {
        if speed.is_finite() {
            self.set_clock(self.day_time(), speed.max(0.0));
        }
    }

    fn set_clock(&mut self, start: Millis, speed: f32) {
        self.store.state.map.clock = Some(DayClock { start, since: self.state.time, speed });
        self.store.refresh_daytime();
    }

    pub(super) fn next_map_id(&mut self) -> Option<u32> {
        let map = &mut self.store.state.map;
        map.last_id = map.last_id.checked_add(1)?;
        Some(map.last_id)
    }

    /// `None` for numbers that are not finite, and past [`MAX_OBJECTS`].
    pub fn create_effect(&mut self, effect: Effect) -> Option<u32> {
        let id = (effect.is_valid() && self.state.map.effects.len() < MAX_OBJECTS).then(|| self.next_map_id())??;
        self.store.state.map.effects.insert(id, effect);
        Some(id)
    }

    pub fn effect(&self, id: u32) -> Option<&Effect> {
        self.state.map.effects.get(&id)
    }

    pub fn set_effect(&mut self, id: u32, effect: Effect) {
        if let Some(old) = self.store.state.map.effects.get_mut(&id).filter(|_| effect.is_valid()) {
            *old = effect;
        }
    }

    pub fn remove_effect(&mut self, id: u32) {
        self.store.state.map.effects.remove(&id);
    }
}
