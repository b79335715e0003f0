//! Where to point the camera.

mod pictures;

pub use crate::landscape::frame_whole_map;
pub use pictures::{busiest_point, frame, surroundings};

use crate::world::{Side, World};
use gravefire_base::Vec2;
use gravefire_protocol::{Stage, UnitFlags, UnitView};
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
    let Some(hall) = world.halls().next().filter(|_| !view.sides.is_empty()).map(|(_, unit)| place(unit)) else {
        return scripted_start(world).unwrap_or_else(|| front_line(world));
    };
    let mines = view.units.values().filter(|unit| unit.gold.is_some()).map(place);
    let mine = mines.min_by(|one, other| one.distance(hall).total_cmp(&other.distance(hall)));
    let near = mine.filter(|mine| mine.distance(hall) <= world.rules.constants.economy.mine_search_radius);
    hall + (near.unwrap_or(hall) - hall) * 0.4 + BELOW
}

/// A script expects the camera on the player's start location. If none of its units is there, it was dealt another.
fn scripted_start(world: &World) -> Option<Vec2> {
    const NEAR: f32 = 1500.0;
    let &(_, start) = world.board.starts.iter().find(|(player, _)| *player == world.player && world.is_scripted())?;
    let nearest = world.own_units().map(|(_, unit)| unit.motion.start.distance(start)).reduce(f32::min);
    nearest.is_none_or(|distance| distance < NEAR).then_some(start)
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
