//! What a picture with no player should hold.

use crate::viewport::Body;
use crate::world::World;
use glam::{UVec2, Vec3};
use gravefire_animation::Library;
use gravefire_base::Vec2;
use gravefire_protocol::{Stage, UnitFlags, UnitId, UnitView};
use gravefire_render::Camera;

/// Where most is happening: among fights, spells, summons, corpses and fires. None when all is quiet.
pub fn busiest_point(world: &World) -> Option<Vec2> {
    /// About half of the ground that a picture shows.
    const REACH: f32 = 700.0;
    /// Enough to find a battle, without comparing every pair of a large one.
    const MOST_CANDIDATES: usize = 200;
    let interest = |unit: &UnitView| {
        let doings = [
            (unit.effect != 0, 5.0),
            (unit.casting.is_some(), 3.0),
            (unit.flags.intersects(UnitFlags::SUMMONED | UnitFlags::REANIMATED), 1.0),
            (unit.animation.words.starts_with("attack"), 2.0),
            (unit.stage != Stage::Alive, 0.5),
        ];
        doings.into_iter().filter(|&(doing, _)| doing).map(|(_, weight)| weight).sum::<f32>()
    };
    let view = world.view();
    let all = view.units.values().map(|unit| (unit.motion.at(view.time), interest(unit)));
    let hotspots: Vec<(Vec2, f32)> = all.filter(|&(_, weight)| weight > 0.0).collect();
    let gather = |&(centre, _): &(Vec2, f32)| {
        let near = hotspots.iter().filter(|(place, _)| place.distance(centre) <= REACH);
        near.fold((Vec2::ZERO, 0.0), |(sum, total), &(place, weight)| (sum + place * weight, total + weight))
    };
    let groups = hotspots.iter().step_by(hotspots.len() / MOST_CANDIDATES + 1).map(gather);
    groups.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(sum, total): (Vec2, f32)| sum * (1.0 / total))
}

/// Points that a picture must hold in order to show these units where they are now.
pub fn surroundings(world: &World, library: &Library, units: &[UnitId]) -> Vec<Vec3> {
    units.iter().filter_map(|&id| world.unit(id)).flat_map(|unit| bounding_box(world, library, unit)).collect()
}

/// The corners of a box round a unit, with room over a building for its fire and smoke.
fn bounding_box(world: &World, library: &Library, unit: &UnitView) -> Vec<Vec3> {
    let Some(kind) = world.kind(unit) else { return Vec::new() };
    let body = Body::of(kind, library);
    let base = world.surface_under(unit.motion.at(world.view().time), kind.movement);
    let height = kind.art.fly_height + body.height + if kind.building { 150.0 } else { 30.0 };
    let rig = crate::unit_models::rig_of(kind, library);
    let breadth = rig.map_or(0.0, |rig| rig.body().minimum.abs().max(rig.body().maximum).truncate().max_element());
    // A unit may fall, and then lies as long as it was tall.
    let radius = (breadth * kind.art.scale).max(if kind.building { body.radius } else { body.height }) + 20.0;
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, y]| Vec3::new(x, y, 0.0) * radius);
    corners.into_iter().flat_map(|corner| [base + corner, base + corner * 0.5 + Vec3::Z * height]).collect()
}

/// Brings all of these points into a picture, with a margin, from no closer than shows a unit among its surroundings.
pub fn frame(camera: &mut Camera, points: &[Vec3], size: UVec2) {
    const NEAREST: f32 = 600.0;
    camera.frame(points, size);
    camera.distance = (camera.distance * 1.04).max(NEAREST);
}
