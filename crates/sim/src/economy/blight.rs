//! Blight spreads from some buildings when they are finished, and retreats from others.

use crate::World;
use gravefire_base::{Millis, Vec2};
use gravefire_data::terrain::TILE;
use gravefire_protocol::Corners;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Spread {
    /// When the building was finished.
    since: Option<Millis>,
    reached: f32,
}

impl World {
    #[inline]
    pub(crate) fn is_blighted(&self, point: Vec2) -> bool {
        self.state.economy.blight.contains(self.setup.board.terrain.corner_index(point))
    }

    pub(super) fn spread_blight(&mut self) {
        let mut spreading = std::mem::take(&mut self.state.economy.spreading);
        spreading.retain(|&id, spread| {
            let (unit, now) = (&self.state.units[id], self.state.time);
            let Some(numbers) = self.type_of(unit).economy.blight else { return false };
            if unit.is_working() {
                let steps = (now - *spread.since.get_or_insert(now)).0.checked_div(numbers.interval.0);
                let radius =
                    steps.map_or(numbers.radius, |steps| ((steps + 1) as f32 * numbers.step).min(numbers.radius));
                if std::mem::replace(&mut spread.reached, radius) < radius {
                    self.set_blight(self.position(unit), radius, numbers.creates);
                }
            }
            spread.reached < numbers.radius
        });
        self.state.economy.spreading = spreading;
    }

    pub(crate) fn set_blight(&mut self, centre: Vec2, radius: f32, present: bool) {
        let (terrain, blight) = (&self.setup.board.terrain, &mut self.state.economy.blight);
        if !present && blight.words().is_empty() {
            return;
        }
        let (width, reach) = (terrain.columns as usize + 1, Vec2::new(radius + TILE, radius + TILE));
        let (first, last) = (terrain.corner_index(centre - reach), terrain.corner_index(centre + reach));
        let square = (first / width..=last / width)
            .flat_map(|row| (first % width..=last % width).map(move |column| row * width + column));
        let changes = |&corner: &usize| {
            blight.contains(corner) != present && terrain.corner_position(corner).distance(centre) <= radius
        };
        let changed: Corners = square.filter(changes).collect();
        if !changed.words().is_empty() {
            *blight = blight.merge(&changed, |old, changed| old ^ changed);
        }
    }
}
