//! Flags where the selected units' queued orders lead, and the way from each to the next.

use crate::controls::Selection;
use crate::theme;
use crate::viewport::Viewport;
use crate::world::World;
use egui::{Color32, Painter, Pos2, Shape, vec2};
use gravefire_base::Vec2;
use gravefire_protocol::Waypoint;

/// Units with other queues than the first of these show none.
const MAX_ROUTES: usize = 24;

/// The queue of the selected units that have the same one.
struct Route<'a> {
    waypoints: &'a [Waypoint],
    /// The middle of those units.
    start: Vec2,
    walkers: f32,
}

fn routes<'a>(world: &'a World, selection: &'a Selection) -> Vec<Route<'a>> {
    let mut routes: Vec<Route> = Vec::new();
    for (id, unit) in selection.members(world) {
        let Some(waypoints) = unit.private.as_ref().map(|it| &it.waypoints[..]).filter(|it| !it.is_empty()) else {
            continue;
        };
        let start = world.placement(id, unit).position;
        if let Some(route) = routes.iter_mut().find(|route| route.waypoints == waypoints) {
            route.walkers += 1.0;
            route.start = route.start + (start - route.start) * route.walkers.recip();
        } else if routes.len() < MAX_ROUTES {
            routes.push(Route { waypoints, start, walkers: 1.0 });
        }
    }
    routes
}

pub fn draw(painter: &Painter, viewport: Viewport, selection: &Selection) {
    let (world, screen) = (viewport.world, viewport.screen());
    let show = |place| viewport.on_screen(world.ground(place));
    // Some of a group are a waypoint ahead of the others, and the rest of their way is the same.
    let (mut legs, mut flags) = (Vec::new(), Vec::new());
    for route in routes(world, selection) {
        let mut from = show(route.start);
        for waypoint in route.waypoints {
            let Some(place) = world.place_of(waypoint.target) else { continue };
            let (to, color) = (show(place), if waypoint.is_attack { theme::RED } else { theme::GREEN });
            // A point near the camera's plane projects so far off that its dashes would never end.
            let is_shown = |&(from, to): &(Pos2, Pos2)| {
                from.distance(to) < screen.width() * 4.0 && screen.intersects(egui::Rect::from_two_pos(from, to))
            };
            if let Some(leg) = from.zip(to).filter(is_shown).filter(|leg| !legs.contains(leg)) {
                painter.extend(Shape::dashed_line(&[leg.1, leg.0], (2.0, color.gamma_multiply(0.7)), 7.0, 7.0));
                legs.push(leg);
            }
            let flag = to.filter(|&to| screen.expand(40.0).contains(to)).map(|to| (to, color));
            flags.extend(flag.filter(|flag| !flags.contains(flag)));
            from = to;
        }
    }
    for (foot, color) in flags {
        let top = foot - vec2(0.0, 30.0);
        painter.add(Shape::ellipse_filled(foot, vec2(7.0, 3.5), Color32::from_black_alpha(130)));
        painter.add(Shape::convex_polygon(
            vec![top, top + vec2(19.0, 6.5), top + vec2(0.0, 13.0)],
            color,
            (1.0, theme::WELL),
        ));
        painter.line_segment([foot, top], (2.0, theme::TEXT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use gravefire_protocol::Target;

    #[test]
    fn a_group_shares_one_route_from_its_middle_and_the_unselected_have_none() {
        let mut fixture = Fixture::new();
        let to = |x| Waypoint { target: Target::Point(Vec2::new(x, 900.0)), is_attack: false };
        let queues = [vec![to(1.0), to(2.0)], vec![to(1.0), to(2.0)], vec![to(2.0)], vec![], vec![to(3.0)]];
        let mut units = Vec::new();
        for (waypoints, x) in queues.into_iter().zip([0.0, 200.0, 400.0, 600.0, 800.0]) {
            units.push(fixture.spawn("ugho", 0, x, 0.0));
            fixture.change(units[units.len() - 1], |unit| unit.private.as_mut().unwrap().waypoints = waypoints);
        }
        let mut selection = Selection::default();
        selection.set(&fixture.world, units[..4].iter().copied(), false);
        let found: Vec<_> =
            routes(&fixture.world, &selection).iter().map(|it| (it.start.x, it.waypoints.len())).collect();
        assert_eq!(found, [(100.0, 2), (400.0, 1)]);
    }
}
