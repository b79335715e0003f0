//! Carrying out what a map's script has told the camera. Between its orders the player moves it freely.

use crate::framing::usual_camera;
use crate::world::{World, flat};
use glam::Vec3;
use gravefire_base::{Vec2, wrap_angle};
use gravefire_protocol::Target;
use gravefire_protocol::screen::{Glide, Noise};
use gravefire_render::Camera;

/// The parts of a camera that a script can set.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Distance,
    Pitch,
    Breadth,
    Yaw,
    Height,
}

/// Each with its `camerafield`.
const FIELDS: [(Field, usize); 5] =
    [(Field::Distance, 0), (Field::Pitch, 2), (Field::Breadth, 3), (Field::Yaw, 5), (Field::Height, 6)];
// The game's usual camera, for which ours stands.
pub const USUAL_DISTANCE: f32 = 1650.0;
const USUAL_ANGLE: f32 = 304.0;
const USUAL_BREADTH: f32 = 70.0;

impl Field {
    fn ours(self, value: f32) -> f32 {
        let usual = usual_camera();
        match self {
            Self::Distance => (value * usual.distance / USUAL_DISTANCE).clamp(20.0, 20_000.0),
            Self::Pitch if value == USUAL_ANGLE => usual.pitch,
            Self::Pitch => wrap_angle(-(value % 360.0).to_radians()),
            Self::Breadth => value.clamp(20.0, 120.0) * usual.field_of_view / USUAL_BREADTH,
            Self::Yaw => (value % 360.0).to_radians(),
            Self::Height => value.clamp(-10_000.0, 10_000.0),
        }
    }
}

#[derive(Default)]
pub struct ScriptCamera {
    /// The camera is where a save left it, so a pan that has already ended is not made again.
    pub keeps_place: bool,
    moves: u32,
    /// Where the pan under way began.
    pan_from: Option<Vec2>,
    /// Each field's last order, and while that is carried out, the value that it began from.
    fields: [(Option<Glide>, Option<f32>); 5],
    /// It takes the place of the pitch that goes with the player's zoom.
    pitch: Option<f32>,
    height: f32,
    /// The height and the shaking that were last added to the target.
    offset: Vec3,
}

impl ScriptCamera {
    /// Takes off what [`Self::apply`] added to the target, so that the player's moves do not build on it.
    pub fn release(&mut self, camera: &mut Camera) {
        camera.target -= std::mem::take(&mut self.offset);
    }

    /// Returns whether it has set the distance.
    pub fn apply(&mut self, camera: &mut Camera, world: &World) -> bool {
        self.release(camera);
        self.aim(camera, world);
        let (orders, mut has_zoomed) = (&world.screen().camera, false);
        let mut pitch = self.pitch.unwrap_or(camera.pitch);
        for ((field, index), (last, from)) in FIELDS.into_iter().zip(&mut self.fields) {
            let value = match field {
                Field::Distance => &mut camera.distance,
                Field::Pitch => &mut pitch,
                Field::Breadth => &mut camera.field_of_view,
                Field::Yaw => &mut camera.yaw,
                Field::Height => &mut self.height,
            };
            let Some(order) = orders.fields[index] else { continue };
            if last.replace(order) != Some(order) {
                *from = Some(*value);
            }
            let Some(start) = *from else { continue };
            let (share, way) = (progress(&order, world), field.ours(order.to) - start);
            *value = start + share * if matches!(field, Field::Pitch | Field::Yaw) { wrap_angle(way) } else { way };
            *from = from.filter(|_| share < 1.0);
            has_zoomed |= field == Field::Distance;
            if field == Field::Pitch {
                self.pitch = Some(*value).filter(|_| share < 1.0 || order.to != USUAL_ANGLE);
                camera.pitch = *value;
            }
        }
        camera.pitch = self.pitch.unwrap_or(camera.pitch);
        let shaking = shake(orders.target_noise, world.seconds()) + shake(orders.source_noise, world.seconds() + 7.0);
        self.offset = Vec3::Z * self.height + shaking;
        camera.target += self.offset;
        has_zoomed
    }

    fn aim(&mut self, camera: &mut Camera, world: &World) {
        let (orders, here) = (&world.screen().camera, flat(camera.target));
        let is_past =
            std::mem::take(&mut self.keeps_place) && orders.target.is_some_and(|[it, _]| progress(&it, world) >= 1.0);
        if std::mem::replace(&mut self.moves, orders.moves) != orders.moves && !is_past {
            self.pan_from = Some(here);
        }
        let panned = self.pan_from.zip(orders.target).map(|(from, [east, north])| {
            let share = progress(&east, world);
            self.pan_from.take_if(|_| share >= 1.0);
            from * (1.0 - share) + Vec2::new(east.to, north.to) * share
        });
        let followed = orders.follows.and_then(|it| Some(world.place_of(Target::Unit(it.unit))? + it.offset));
        let steered = followed.or(panned);
        let mut at = steered.unwrap_or(here);
        if let Some((low, high)) = orders.bounds {
            at = Vec2::new(at.x.max(low.x).min(high.x), at.y.max(low.y).min(high.y));
        }
        if at != here {
            // The height eases after the ground's, unless the picture has been cut.
            let ground = world.ground(world.board.terrain.nearest_point(at));
            camera.target = if at.distance(here) > 500.0 { ground } else { ground.with_z(camera.target.z) };
        }
    }
}

/// From 0 to 1.
fn progress(glide: &Glide, world: &World) -> f32 {
    world.glide(&Glide { from: 0.0, to: 1.0, ..*glide })
}

fn shake(noise: Noise, seconds: f64) -> Vec3 {
    let magnitude = noise.magnitude.abs().min(200.0);
    // It is kept slow enough to be seen as a shake at any rate of frames.
    let phase = seconds * f64::from((noise.velocity.abs() / magnitude.max(1.0)).min(40.0));
    let [x, y, z] = [1.0, 1.37, 1.71].map(|pace| (phase * pace).sin() as f32 * magnitude);
    if noise.is_vertical { Vec3::Z * z } else { Vec3::new(x, y, z) }
}
