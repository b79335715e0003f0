//! Solids to triangles, with normals and baked shading.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use gravefire_formats::model::Geoset;

use super::cell_random;
use super::paint::Finish;
use super::patterns::REPEAT;
use super::shape::{Solid, bounds};
use super::solids::area;

/// Faces that meet at a sharper angle than the one with this cosine keep a hard edge.
const CREASE: f32 = 0.25;

pub fn append(geoset: &mut Geoset, solid: &Solid, bone: usize) {
    let group = geoset.groups.iter().position(|group| *group == [bone]).unwrap_or_else(|| {
        geoset.groups.push(vec![bone]);
        geoset.groups.len() - 1
    });
    let corners = |face: &Vec<usize>| face.iter().map(|&corner| solid.points[corner]).collect::<Vec<_>>();
    let normals: Vec<Vec3> = solid.faces.iter().map(|face| area(&corners(face)).normalize_or(Vec3::Z)).collect();
    let mut around: Vec<Vec<Vec3>> = vec![Vec::new(); solid.points.len()];
    for (face, &normal) in solid.faces.iter().zip(&normals) {
        face.iter().for_each(|&corner| around[corner].push(normal));
    }
    let (low, high) = bounds(&solid.points);
    let mut known = BTreeMap::new();
    for (number, (face, &facing)) in solid.faces.iter().zip(&normals).enumerate() {
        let vertex = |&corner: &usize| {
            let position = solid.points[corner];
            let normal = match solid.smooth {
                true => around[corner].iter().filter(|other| other.dot(facing) > CREASE).sum::<Vec3>().normalize(),
                false => facing,
            };
            let height = if high.z - low.z < 0.01 { 0.6 } else { (position.z - low.z) / (high.z - low.z) };
            let mottle = if solid.smooth { 0.0 } else { 0.12 * (cell_random(number as i32, low.x as i32) - 0.5) };
            let uv = match solid.paint.finish() {
                Finish::Tiled(_) => tiled(position, facing),
                Finish::Aura => (position - low).truncate() / (high - low).truncate(),
                Finish::Beam => solid.paint.swatch(height),
                _ => solid.paint.swatch(0.27 + 0.5 * height + 0.17 * normal.z + mottle),
            };
            let key = (corner, normal.to_array().map(f32::to_bits), uv.to_array().map(f32::to_bits));
            *known.entry(key).or_insert_with(|| {
                geoset.positions.push(position);
                geoset.normals.push(normal);
                geoset.uvs.push(uv);
                geoset.vertex_groups.push(group as u8);
                u16::try_from(geoset.positions.len() - 1).expect("a starter model is far smaller than a geoset")
            })
        };
        let vertices: Vec<u16> = face.iter().map(vertex).collect();
        geoset.triangles.extend(vertices[1..].windows(2).map(|edge| [vertices[0], edge[0], edge[1]]));
    }
}

/// Lays a pattern on a face so that its rows are level.
fn tiled(position: Vec3, facing: Vec3) -> Vec2 {
    let across = Vec3::Z.cross(facing);
    match across.length() {
        slope if slope < 0.2 => Vec2::new(position.y, position.x) / REPEAT,
        slope => Vec2::new(position.dot(across), -position.z) / (slope * REPEAT),
    }
}
