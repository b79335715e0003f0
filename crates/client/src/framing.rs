//! Where to point the camera.

pub use crate::landscape::frame_whole_map;

use crate::controls::Body;
use crate::world::{Side, World};
use glam::{UVec2, Vec3};
use gravefire_animation::Library;
use gravefire_base::Vec2;
use gravefire_protocol::{Stage, UnitFlags, UnitId, UnitView};
use gravefire_render::Camera;

/// The camera of a game, before the player moves it.
pub fn usual_camera() -> Camera {
    Camera { distance: 1900.0, pitch: 50f32.to_radians(), ..Camera::default() }
}

/// Where a game opens: in a skirmish between the hall and its mine, and otherwise on the front line.
pub(crate) fn opening(world: &World) -> Vec2 {
    /// The console hides the bottom of the picture, so the camera aims this far south of what it shows.
    const BELOW: Vec2 = Vec2::new(0.0, -90.0);
    let (view, place) = (world.view(), |unit: &UnitView| unit.motion.start);
    let is_hall =
        |unit: &UnitView| !view.sides.is_empty() && world.kind(unit).is_some_and(|kind| kind.economy.takes_gold);
    let Some(hall) = world.own_units().find(|(_, unit)| is_hall(unit)).map(|(_, unit)| place(unit)) else {
        return front_line(world);
    };
    let mines = view.units.values().filter(|unit| unit.gold.is_some()).map(place);
    let mine = mines.min_by(|one, other| one.distance(hall).total_cmp(&other.distance(hall)));
    let near = mine.filter(|mine| mine.distance(hall) <= world.rules.constants.economy.mine_search_radius);
    hall + (near.unwrap_or(hall) - hall) * 0.4 + BELOW
}

/// The middle of the player's group that is nearest the enemy, or a little ahead of it if the enemy is close.
pub(crate) fn front_line(world: &World) -> Vec2 {
    /// Units this close to the front one are part of its group.
    const GROUP: f32 = 900.0;
    /// How far the camera leans from the group toward the enemy, at most.
    const LEAN: f32 = 300.0;
    let view = world.view();
    let places = |wanted: &dyn Fn(&UnitView) -> bool| -> Vec<Vec2> {
        view.units.values().filter(|unit| wanted(unit)).map(|unit| unit.motion.at(view.time)).collect()
    };
    let start = world.board.starts.iter().filter(|(player, _)| *player == world.player).map(|&(_, at)| at);
    let candidates = [
        places(&|unit| world.commands(unit) && !unit.flags.contains(UnitFlags::BUILDING)),
        places(&|unit| world.commands(unit)),
        start.collect(),
        places(&|_| true),
    ];
    let Some(own) = candidates.into_iter().find(|places| !places.is_empty()) else {
        return (world.board.terrain.origin + world.board.terrain.far_corner()) * 0.5;
    };
    let nearest = |places: &[Vec2], to: Vec2| {
        places.iter().copied().min_by(|one, other| one.distance_squared(to).total_cmp(&other.distance_squared(to)))
    };
    let enemies = places(&|unit| world.side(unit) == Side::Enemy && unit.stage == Stage::Alive);
    let enemy = (!enemies.is_empty()).then(|| mean(&enemies));
    let front = nearest(&own, enemy.unwrap_or(mean(&own))).unwrap_or_default();
    let group = mean(&own.into_iter().filter(|place| place.distance(front) <= GROUP).collect::<Vec<_>>());
    let toward = enemy.map(|enemy| enemy - group).filter(|way| way.length() < 2.0 * GROUP).unwrap_or_default();
    group + toward * (LEAN / toward.length().max(2.0 * LEAN))
}

pub(crate) fn mean(places: &[Vec2]) -> Vec2 {
    places.iter().fold(Vec2::ZERO, |sum, &place| sum + place) * (1.0 / places.len().max(1) as f32)
}

/// Where most is happening: among fights, spells, summons, corpses and fires. None when all is quiet.
pub fn liveliest(world: &World) -> Option<Vec2> {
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
    let spots: Vec<(Vec2, f32)> = all.filter(|&(_, weight)| weight > 0.0).collect();
    let gather = |&(centre, _): &(Vec2, f32)| {
        let near = spots.iter().filter(|(place, _)| place.distance(centre) <= REACH);
        near.fold((Vec2::ZERO, 0.0), |(sum, total), &(place, weight)| (sum + place * weight, total + weight))
    };
    let groups = spots.iter().step_by(spots.len() / MOST_CANDIDATES + 1).map(gather);
    groups.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(sum, total): (Vec2, f32)| sum * (1.0 / total))
}

/// Points that a picture must hold in order to show these units where they are now.
pub fn surroundings(world: &World, library: &Library, units: &[UnitId]) -> Vec<Vec3> {
    units.iter().filter_map(|&id| world.unit(id)).flat_map(|unit| box_round(world, library, unit)).collect()
}

/// The corners of a box round a unit, with room over a building for its fire and smoke.
fn box_round(world: &World, library: &Library, unit: &UnitView) -> Vec<Vec3> {
    let Some(kind) = world.kind(unit) else { return Vec::new() };
    let body = Body::of(kind, library);
    let base = world.footing(unit.motion.at(world.view().time), kind.movement);
    let height = kind.art.fly_height + body.height + if kind.building { 150.0 } else { 30.0 };
    let rig = kind.art.model.as_ref().and_then(|path| library.model(path.as_str()));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    #[test]
    fn a_game_opens_on_the_front_line_and_not_between_it_and_home() {
        let mut fixture = Fixture::new();
        for (kind, owner, x) in [("ugho", 0, -6000.0), ("ugho", 0, 900.0), ("unec", 0, 1100.0), ("hfoo", 1, 2000.0)] {
            fixture.spawn(kind, owner, x, 0.0);
        }
        assert!(front_line(&fixture.world).distance(Vec2::new(1300.0, 0.0)) < 1.0);
    }
}
