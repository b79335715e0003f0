//! Lays the starter set's plank bridge from bank to bank.
//!
//! A map places a bridge on the river's bed and leaves its direction and height to the stock model, of which there is one
//! for each direction. Put in the same way, a stand-in would lie under the water.

use glam::{Affine3A, Mat3, Quat, Vec2, Vec3};
use gravefire_animation::Rig;
use gravefire_data::Terrain;
use gravefire_formats::GamePath;
use std::f32::consts::FRAC_PI_4;

const STEP: f32 = 32.0;
/// The longest stock bridge reaches about 30 steps each way.
const MAX_STEPS: u8 = 36;
/// A bank is most of a cliff level over the bed.
const LOWEST_BANK: f32 = 100.0;

pub fn is_stand_in_bridge(model: &GamePath) -> bool {
    model.key().starts_with(r"gravefire\scenery\") && model.key().ends_with("bridge.mdx")
}

/// The model's transform across the narrowest gap at `centre`, or `None` if no two banks face each other there.
pub fn span(terrain: &Terrain, centre: Vec2, rig: &Rig) -> Option<Affine3A> {
    let directions = || (0..4u8).map(|eighth| Vec2::from_angle(f32::from(eighth) * FRAC_PI_4));
    let at = |point: Vec2| point.extend(terrain.height_at(gravefire_base::Vec2::new(point.x, point.y)));
    let bank = |way: Vec2| {
        let mut path = (1..=MAX_STEPS).map(|step| centre + way * STEP * f32::from(step));
        let is_top =
            |&point: &Vec2| at(point).z > at(centre).z + LOWEST_BANK && at(point + way * STEP).z < at(point).z + 8.0;
        path.find(is_top).map(at)
    };
    let gaps = directions().filter_map(|way| Some((bank(-way)?, bank(way)?)));
    let (start, end) = gaps.min_by(|one, other| one.0.distance(one.1).total_cmp(&other.0.distance(other.1)))?;

    let triangles = rig.standing_triangles();
    let reach = |way: Vec2| triangles.as_flattened().iter().map(|point| point.truncate().dot(way)).fold(1.0, f32::max);
    let along = directions().min_by(|one, other| reach(one.perp()).total_cmp(&reach(other.perp())))?;
    let across = (end - start).truncate().perp().normalize().extend(0.0);
    let axes = Mat3::from_cols((end - start) / (2.0 * reach(along)), across, Vec3::Z);
    let lengthwise = Affine3A::from_quat(Quat::from_rotation_z(-along.to_angle()));
    Some(Affine3A::from_mat3_translation(axes, start.midpoint(end)) * lengthwise)
}
