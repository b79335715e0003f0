//! The ground: its tiles, its pathing and its blight.

use super::geometry::Rect;
use crate::prelude::*;
use gravefire_data::terrain::{Pathing, TILE};
use gravefire_sim::Area;

const BLIGHT_PATHING: Enum = Enum(5);

pub fn circle(centre: Vec2, radius: f32) -> Area {
    Area::Circle { centre, radius: radius.max(0.0) }
}

pub fn rectangle(rect: Rect) -> Area {
    Area::Rectangle { low: rect.low, high: rect.high }
}

fn nearest_corner(world: &Store, at: Vec2) -> Vec2 {
    let terrain = &world.board().terrain;
    terrain.corner_position(terrain.corner_index(at))
}

/// What must all be forbidden for a cell to be closed to a type of pathing.
fn barrier(kind: Enum) -> Option<Pathing> {
    Some(match kind.0 {
        1 | 4 => Pathing::NO_WALK,
        2 => Pathing::NO_FLY,
        3 => Pathing::NO_BUILD,
        6 => Pathing::NO_FLOAT,
        7 => Pathing::NO_WALK | Pathing::NO_FLOAT,
        _ => return None,
    })
}

natives! {
    lane GetTerrainCliffLevel(cx, x: f32, y: f32) -> i32 {
        cx.world.board().terrain.nearest_corner(Vec2::new(x, y)).cliff_level.into()
    }
    lane GetTerrainType(cx, x: f32, y: f32) -> ObjectId { cx.world.tile_at(Vec2::new(x, y))?.0 }
    lane GetTerrainVariance(cx, x: f32, y: f32) -> i32 { cx.world.tile_at(Vec2::new(x, y))?.1.into() }
    /// A size of 1 is one corner. Shape 0 is a circle, and a variation of -1 is any.
    write SetTerrainType(sim, x: f32, y: f32, tile: ObjectId, variation: i32, size: i32, shape: i32) {
        let (centre, reach) = (nearest_corner(sim, Vec2::new(x, y)), (size.max(1) as f32 - 0.5) * TILE);
        let half = Vec2::new(reach, reach);
        let area = if shape == 0 {
            circle(centre, reach)
        } else {
            Area::Rectangle { low: centre - half, high: centre + half }
        };
        sim.set_tile(area, tile, variation.try_into().unwrap_or(0))
    }

    /// As in the game, it is true where the way is closed, and it takes no account of buildings or trees.
    lane IsTerrainPathable(cx, x: f32, y: f32, kind: Enum) -> bool {
        let at = Vec2::new(x, y);
        match cx.world.pathing_at(at) {
            None => true,
            Some(_) if kind == BLIGHT_PATHING => !cx.world.is_blighted(at),
            Some(pathing) => pathing.contains(barrier(kind)?),
        }
    }
    write SetTerrainPathable(sim, x: f32, y: f32, kind: Enum, is_open: bool) {
        let at = Vec2::new(x, y);
        let mut pathing = sim.pathing_at(at)?;
        if kind == BLIGHT_PATHING {
            sim.set_blight(circle(nearest_corner(sim, at), 1.0), is_open)
        } else {
            pathing.set(barrier(kind)?, !is_open);
            sim.set_pathing(at, pathing)
        }
    }

    lane IsPointBlighted(cx, x: f32, y: f32) -> bool { cx.world.is_blighted(Vec2::new(x, y)) }
    write SetBlight(sim, _: Option<PlayerId>, x: f32, y: f32, radius: f32, is_added: bool) {
        sim.set_blight(circle(Vec2::new(x, y), radius), is_added)
    }
    write SetBlightLoc(sim, _: Option<PlayerId>, at: Vec2, radius: f32, is_added: bool) {
        sim.set_blight(circle(at, radius), is_added)
    }
    write SetBlightRect(sim, _: Option<PlayerId>, rect: Rect, is_added: bool) {
        sim.set_blight(rectangle(rect), is_added)
    }
    write SetBlightPoint(sim, _: Option<PlayerId>, x: f32, y: f32, is_added: bool) {
        sim.set_blight(circle(nearest_corner(sim, Vec2::new(x, y)), 1.0), is_added)
    }
}
