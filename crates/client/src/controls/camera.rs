//! Moving the camera by keys, the window's edges, the middle button and the wheel.

use crate::preferences::{Binding, Preferences};
use crate::viewport::Viewport;
use crate::world::flat;
use egui::{Event, InputState, MouseWheelUnit, PointerButton, Pos2};
use gravefire_base::Vec2;
use gravefire_render::Camera;

const NEAREST: f32 = 600.0;
const FURTHEST: f32 = 4200.0;
/// The share of the camera's distance that it pans in a second.
const PAN_RATE: f32 = 1.1;
/// How much one notch of the wheel multiplies the distance by.
const ZOOM_STEP: f32 = 1.13;
/// How close to the window's edge the pointer scrolls, in points.
const EDGE: f32 = 3.0;
/// Zoom and height close all but 1/e of their gap in this many seconds.
const EASING: f32 = 0.08;

#[derive(Default)]
pub struct CameraControl {
    wanted_distance: Option<f32>,
    /// Where the pointer last was, while the middle button drags the ground.
    dragged_from: Option<Pos2>,
}

impl CameraControl {
    /// Keeps a distance that something else has given the camera.
    pub fn hold_distance(&mut self, distance: f32) {
        self.wanted_distance = Some(distance);
    }

    /// The camera after a frame that took `seconds`.
    pub fn move_camera(
        &mut self,
        input: &InputState,
        preferences: &Preferences,
        viewport: Viewport,
        seconds: f32,
    ) -> Camera {
        let (mut camera, world, size) = (viewport.camera_view.camera, viewport.world, input.viewport_rect().size());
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
        let free = preferences.edge_scrolling && input.focused && !input.pointer.any_down();
        let at_edge = |test: &dyn Fn(Pos2) -> bool| free && input.pointer.hover_pos().is_some_and(test);
        let push = |key, test: &dyn Fn(Pos2) -> bool| f32::from(u8::from(held(key) || at_edge(test)));
        let right =
            push(Binding::ScrollRight, &|at| at.x >= size.x - EDGE) - push(Binding::ScrollLeft, &|at| at.x < EDGE);
        let up = push(Binding::ScrollUp, &|at| at.y < EDGE) - push(Binding::ScrollDown, &|at| at.y >= size.y - EDGE);
        let ahead = Vec2::from_angle(camera.yaw);
        focus +=
            (ahead * up - ahead.left() * right) * (camera.distance * PAN_RATE * preferences.scroll_speed * seconds);

        let wanted = *self.wanted_distance.insert(wanted.clamp(nearest, furthest));
        let ease = |from: f32, to: f32, time: f32| to + (from - to) * (-seconds / time).exp();
        let ground = world.ground(world.board.terrain.nearest_point(focus));
        camera.target = ground.with_z(ease(camera.target.z, ground.z, 4.0 * EASING));
        camera.distance = ease(camera.distance, wanted, EASING);
        // Close up, the camera swings down to show faces and not the tops of heads.
        let usual = crate::framing::usual_camera();
        let closeness = ((usual.distance - camera.distance) / (usual.distance - NEAREST)).clamp(0.0, 1.0);
        camera.pitch = usual.pitch - closeness * closeness * 14f32.to_radians();
        camera
    }
}
