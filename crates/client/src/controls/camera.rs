//! Moving the camera by keys, the window's edges, the middle button and the wheel.

use super::edge_scroll::EdgeScroll;
use crate::preferences::{Binding, Preferences};
use crate::viewport::Viewport;
use crate::world::flat;
use egui::{CursorGrab, Event, InputState, MouseWheelUnit, PointerButton, Pos2, Ui, ViewportCommand};
use gravefire_base::Vec2;
use gravefire_render::Camera;

const NEAREST: f32 = 600.0;
const FURTHEST: f32 = 4200.0;
/// The share of the camera's distance that it pans in a second.
const PAN_RATE: f32 = 1.1;
/// How much one notch of the wheel multiplies the distance by.
const ZOOM_STEP: f32 = 1.13;
/// The player can bring the map's edge as far as these places on the screen, given as shares of it. The console hides
/// the bottom.
const EDGE_STOPS: [[f32; 2]; 4] = [[0.22, 0.5], [0.78, 0.5], [0.5, 0.22], [0.5, 0.6]];
/// Zoom and height close all but 1/e of their gap in this many seconds.
const EASING: f32 = 0.08;

#[derive(Default)]
pub struct CameraControl {
    wanted_distance: Option<f32>,
    /// Where the pointer last was, while the middle button drags the ground.
    dragged_from: Option<Pos2>,
    edge_scroll: EdgeScroll,
    confines_pointer: bool,
}

impl CameraControl {
    /// Keeps a distance that something else has given the camera.
    pub fn hold_distance(&mut self, distance: f32) {
        self.wanted_distance = Some(distance);
    }

    /// Asks the window to keep the pointer in for this frame, if the settings say so.
    pub fn hold_pointer(&self, ui: &Ui) {
        if self.confines_pointer {
            ui.send_viewport_cmd(ViewportCommand::CursorGrab(CursorGrab::Confined));
        }
    }

    /// The camera after a frame that took `seconds`.
    pub fn move_camera(
        &mut self,
        input: &InputState,
        preferences: &Preferences,
        viewport: Viewport,
        seconds: f32,
    ) -> Camera {
        let (mut camera, world) = (viewport.camera_view.camera, viewport.world);
        let mut focus = flat(camera.target);
        let mut wanted = self.wanted_distance.unwrap_or(camera.distance);
        // A script may have put the camera further or nearer than the player can.
        let (nearest, furthest) = (NEAREST.min(wanted), FURTHEST.max(wanted));
        let under = |point: Pos2| viewport.level_with_target(point);
        let is_key = |binding, key| preferences.keys.chord(binding).is_some_and(|chord| chord.key == key);
        for event in &input.events {
            match *event {
                Event::PointerButton { pos, button: PointerButton::Middle, pressed, .. } => {
                    self.dragged_from = pressed.then_some(pos);
                }
                Event::PointerMoved(to) => {
                    if let Some(from) = &mut self.dragged_from {
                        focus = focus + under(std::mem::replace(from, to)) - under(to);
                    }
                }
                Event::MouseWheel { unit, delta, .. } => {
                    let notches = if unit == MouseWheelUnit::Point { delta.y / 50.0 } else { delta.y };
                    wanted /= ZOOM_STEP.powf(notches);
                }
                Event::Key { key, pressed: true, .. } if is_key(Binding::ZoomIn, key) => wanted /= ZOOM_STEP,
                Event::Key { key, pressed: true, .. } if is_key(Binding::ZoomOut, key) => wanted *= ZOOM_STEP,
                _ => {}
            }
        }
        // A tap that begins and ends within one slow frame still counts for that frame.
        let held = |binding| {
            preferences.keys.chord(binding).is_some_and(|it| input.key_down(it.key) || input.key_pressed(it.key))
        };
        self.confines_pointer = preferences.edge_scrolling && preferences.confine_pointer;
        // macOS cannot confine it.
        let overshoots = !preferences.confine_pointer || cfg!(target_os = "macos");
        let edge =
            self.edge_scroll.direction(input, overshoots, seconds) * f32::from(u8::from(preferences.edge_scrolling));
        let push = |key, at_edge: bool| f32::from(u8::from(held(key) || at_edge));
        let right = push(Binding::ScrollRight, edge.x > 0.0) - push(Binding::ScrollLeft, edge.x < 0.0);
        let up = push(Binding::ScrollUp, edge.y < 0.0) - push(Binding::ScrollDown, edge.y > 0.0);
        let ahead = Vec2::from_angle(camera.yaw);
        focus +=
            (ahead * up - ahead.left() * right) * (camera.distance * PAN_RATE * preferences.scroll_speed * seconds);

        let wanted = *self.wanted_distance.insert(wanted.clamp(nearest, furthest));
        let ease = |from: f32, to: f32, time: f32| to + (from - to) * (-seconds / time).exp();
        let ground = world.ground(world.board.terrain.nearest_point(stopped_at_edge(focus, viewport)));
        camera.target = ground.with_z(ease(camera.target.z, ground.z, 4.0 * EASING));
        camera.distance = ease(camera.distance, wanted, EASING);
        // Close up, the camera swings down to show faces and not the tops of heads.
        let usual = crate::framing::usual_camera();
        let closeness = ((usual.distance - camera.distance) / (usual.distance - NEAREST)).clamp(0.0, 1.0);
        camera.pitch = usual.pitch - closeness * closeness * 14f32.to_radians();
        camera
    }
}

/// How much of a move to `focus` is made before the map's edge stops it. A camera that a script or an alert has put
/// further out is not pulled back.
fn stopped_at_edge(focus: Vec2, viewport: Viewport) -> Vec2 {
    let (camera, terrain) = (viewport.camera_view.camera, &viewport.world.board.terrain);
    let here = flat(camera.target);
    // A low camera sees the horizon, which no map reaches.
    let most = camera.distance * 0.5;
    let offsets = EDGE_STOPS.map(|stop| viewport.level_with_target(viewport.screen().lerp_inside(stop)) - here);
    let along = |part: fn(Vec2) -> f32| {
        let (low, high) = (part(terrain.origin), part(terrain.far_corner()));
        let reach = |pick: fn(f32, f32) -> f32| offsets.map(part).into_iter().fold(0.0, pick).max(-most).min(most);
        let middle = (low + high) / 2.0;
        let (low, high) = ((low - reach(f32::min)).min(middle), (high - reach(f32::max)).max(middle));
        part(focus).max(low.min(part(here))).min(high.max(part(here)))
    };
    Vec2::new(along(|it| it.x), along(|it| it.y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use crate::framing::usual_camera;

    #[test]
    fn scrolling_stops_with_the_maps_corner_in_sight_and_most_of_the_screen_on_the_map() {
        let world = &Fixture::new().world;
        let terrain = &world.board.terrain;
        for (distance, size) in [(NEAREST, [1280, 720]), (1900.0, [800, 1200]), (FURTHEST, [3440, 1440])] {
            let looking_at = |place| {
                let camera = Camera { target: world.ground(place), distance, ..usual_camera() };
                Viewport { world, camera_view: camera.view(size.into()), bodies: &[] }
            };
            for corner in [terrain.origin, terrain.far_corner()] {
                let viewport = looking_at(stopped_at_edge(corner * 2.0, looking_at(Vec2::ZERO)));
                let above_console = viewport.screen().with_max_y(size[1] as f32 * 0.7);
                assert!(above_console.contains(viewport.on_screen(world.ground(corner)).unwrap()), "{distance}");
                for place in [[0.3, 0.3], [0.65, 0.55]] {
                    assert!(terrain.contains(viewport.level_with_target(viewport.screen().lerp_inside(place))));
                }
                assert_eq!(stopped_at_edge(corner * 2.0, looking_at(corner)), corner);
            }
        }
    }
}
