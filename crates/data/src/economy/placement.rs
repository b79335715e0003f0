//! Where a building can stand.

use super::Denial;
use crate::board::Prop;
use crate::footprint::Footprint;
use crate::rules::UnitType;
use crate::terrain::{CELL, Pathing};
use crate::{Board, Rules, Terrain};
use gravefire_base::{ObjectId, Vec2};
use std::collections::BTreeMap;

/// Buildings stand on a grid of this pitch.
const GRID: f32 = 2.0 * CELL;
/// How far from a mine's middle a building that stands on mines may be aimed.
const MINE_SNAP: f32 = 256.0;
/// Half the side of the largest stock plot, and more than the clearance round a mine takes beyond it.
const MARGIN: f32 = 1024.0;

/// The nearest place to `at` where a building's plot lies on the grid.
pub fn snap(terrain: &Terrain, building: &UnitType, at: Vec2) -> Vec2 {
    let (columns, rows) = building.footprint.as_ref().map_or((0, 0), |plot| (plot.columns, plot.rows));
    let axis = |at: f32, origin: f32, cells: u32| {
        let first = origin + cells as f32 * CELL / 2.0;
        first + ((at - first) / GRID).round() * GRID
    };
    Vec2::new(axis(at.x, terrain.origin.x, columns), axis(at.y, terrain.origin.y, rows))
}

/// What one player knows to be in the way within some part of the map. Units that can walk are never in the way.
pub struct Survey<'a> {
    rules: &'a Rules,
    terrain: &'a Terrain,
    plots: Vec<(Vec2, &'a Footprint)>,
    mines: Vec<(Vec2, &'a UnitType)>,
    changed_pathing: Option<&'a BTreeMap<u32, Pathing>>,
    is_blighted: Box<dyn Fn(usize) -> bool + 'a>,
}

impl<'a> Survey<'a> {
    /// Good for sites within `reach` of `centre`.
    ///
    /// `units` are the living units that the player knows of, `is_destroyed` takes a place in the board's props, and
    /// `is_blighted` one in the terrain's corners.
    pub fn new(
        rules: &'a Rules,
        board: &'a Board,
        (centre, reach): (Vec2, f32),
        units: impl IntoIterator<Item = (ObjectId, Vec2)>,
        is_destroyed: impl Fn(u32) -> bool,
        is_blighted: impl Fn(usize) -> bool + 'a,
    ) -> Self {
        let reach = reach + MARGIN.max(rules.constants.economy.mine_clearance);
        let is_near = |at: Vec2| (at.x - centre.x).abs() <= reach && (at.y - centre.y).abs() <= reach;
        let props = board.props.iter().zip(0..).filter(|&(prop, place)| is_near(prop.position) && !is_destroyed(place));
        let mut plots: Vec<_> =
            props.filter_map(|(prop, _)| Some((prop.position, prop.footprint.as_deref()?))).collect();
        let mut mines = Vec::new();
        for (kind, at) in units.into_iter().filter(|&(_, at)| is_near(at)) {
            let Some(unit) = rules.units.get(kind).filter(|unit| unit.speed == 0.0) else { continue };
            plots.extend(unit.footprint.as_deref().map(|plot| (at, plot)));
            mines.extend(unit.economy.mine.map(|_| (at, unit)));
        }
        Self { rules, terrain: &board.terrain, plots, mines, changed_pathing: None, is_blighted: Box::new(is_blighted) }
    }

    /// Adds what scripts have done: the standing destructables that they made, and the pathing cells that they set.
    #[must_use]
    pub fn with_changes(mut self, props: impl Iterator<Item = &'a Prop>, pathing: &'a BTreeMap<u32, Pathing>) -> Self {
        self.plots.extend(props.filter_map(|prop| Some((prop.position, prop.footprint.as_deref()?))));
        Self { changed_pathing: Some(pathing), ..self }
    }

    fn pathing_at(&self, point: Vec2) -> Option<Pathing> {
        let cell = self.terrain.cell_index(point)?;
        Some(
            *self
                .changed_pathing
                .and_then(|changed| changed.get(&cell))
                .unwrap_or(&self.terrain.pathing[cell as usize]),
        )
    }

    /// Where a building aimed at `at` would stand: on the grid, or on the mine there if it stands on mines.
    pub fn site(&self, building: &UnitType, at: Vec2) -> Vec2 {
        self.mine_under(building, at).unwrap_or_else(|| snap(self.terrain, building, at))
    }

    /// Gives the [`Self::site`] if the building can stand there.
    pub fn check(&self, building: &UnitType, at: Vec2) -> Result<Vec2, Denial> {
        if building.economy.stands_on_mine {
            return self.mine_under(building, at).ok_or(Denial::NeedsMine);
        }
        let site = snap(self.terrain, building, at);
        if !self.terrain.contains(site) {
            return Err(Denial::Blocked);
        }
        let mut lacks_blight = false;
        for (_, verdict) in self.cells(building, site) {
            match verdict {
                Err(Denial::NeedsBlight) => lacks_blight = true,
                verdict => verdict?,
            }
        }
        let clearance = self.rules.constants.economy.mine_clearance;
        if lacks_blight {
            Err(Denial::NeedsBlight)
        } else if building.economy.takes_gold && self.mines.iter().any(|(mine, _)| mine.distance(site) < clearance) {
            Err(Denial::TooNearMine)
        } else {
            Ok(site)
        }
    }

    /// The middle of each cell of the plot at `site`, with what is wrong with that cell.
    pub fn cells<'b>(
        &'b self,
        building: &'b UnitType,
        site: Vec2,
    ) -> impl Iterator<Item = (Vec2, Result<(), Denial>)> + 'b {
        let half = building.footprint.as_deref().map(Footprint::half_size).unwrap_or_default();
        let overlaps = |&&(at, plot): &&(Vec2, &Footprint)| {
            let limit = half + plot.half_size();
            (at.x - site.x).abs() < limit.x && (at.y - site.y).abs() < limit.y
        };
        let plots: Vec<_> = self.plots.iter().filter(overlaps).collect();
        let on_mine = building.economy.stands_on_mine.then(|| self.mine_under(building, site));
        let verdict = move |point: Vec2| {
            let forbids = |cell: Pathing| cell.intersects(Pathing::NO_BUILD | Pathing::NO_WALK);
            if let Some(mine) = on_mine {
                mine.map(drop).ok_or(Denial::NeedsMine)
            } else if self.pathing_at(point).is_none_or(forbids)
                || plots.iter().any(|&&(at, plot)| forbids(plot.cell_at(point - at)))
            {
                Err(Denial::Blocked)
            } else if building.economy.needs_blight && !(self.is_blighted)(self.terrain.corner_index(point)) {
                Err(Denial::NeedsBlight)
            } else {
                Ok(())
            }
        };
        building
            .footprint
            .iter()
            .flat_map(move |plot| plot.cells_at(site))
            .map(move |(point, _)| (point, verdict(point)))
    }

    fn mine_under(&self, building: &UnitType, at: Vec2) -> Option<Vec2> {
        let free =
            self.mines.iter().filter(|(_, mine)| building.economy.stands_on_mine && mine.economy.can_be_built_on);
        let near = free.map(|&(mine, _)| mine).filter(|mine| mine.distance(at) <= MINE_SNAP);
        near.min_by_key(|mine| [mine.distance(at), mine.x, mine.y].map(f32::to_bits))
    }
}
