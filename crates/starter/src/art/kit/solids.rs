//! The solids that every model is put together from.

use std::f32::consts::{PI, SQRT_2, TAU};

use glam::{Quat, Vec2, Vec3};

use super::shape::Solid;
use super::{Number, Paint, Shape, point};

/// A skin over rings that run anticlockwise seen from the last of them. A ring of one point closes it to a tip.
fn skin(paint: Paint, rings: Vec<Vec<Vec3>>, capped: bool) -> Shape {
    let sides = rings.iter().map(Vec::len).max().unwrap_or(0);
    let mut points = Vec::new();
    let mut loops: Vec<Vec<usize>> = Vec::new();
    for ring in rings {
        loops.push((0..sides).map(|side| points.len() + side % ring.len()).collect());
        points.extend(ring);
    }
    let mut faces: Vec<Vec<usize>> = Vec::new();
    for pair in loops.windows(2) {
        for side in 0..sides {
            let next = (side + 1) % sides;
            faces.push(vec![pair[0][side], pair[0][next], pair[1][next], pair[1][side]]);
        }
    }
    if let (true, [first, .., last]) = (capped, loops.as_slice()) {
        faces.extend([first.iter().rev().copied().collect(), last.clone()]);
    }
    faces.iter_mut().for_each(Vec::dedup);
    faces.retain(|face| face.len() >= 3);
    Shape(vec![Solid { paint, points, faces, smooth: true }])
}

/// A flat side faces forward.
fn ring(sides: u16, radii: Vec2, place: impl Fn(Vec3) -> Vec3) -> Vec<Vec3> {
    let corner = |side| Vec2::from_angle(TAU * (f32::from(side) + 0.5) / f32::from(sides)) * radii;
    (0..if radii == Vec2::ZERO { 1 } else { sides }).map(|side| place(corner(side).extend(0.0))).collect()
}

fn turned<N: Number>(sides: u16, profile: &[[N; 2]]) -> Vec<Vec<Vec3>> {
    profile.iter().map(|[radius, z]| ring(sides, Vec2::splat(radius.real()), |p| p.with_z(z.real()))).collect()
}

/// Turned round the Z axis from `[radius, z]` pairs, going up the outside, and closed at both ends.
pub fn lathe<N: Number>(paint: Paint, sides: u16, profile: &[[N; 2]]) -> Shape {
    skin(paint, turned(sides, profile), true)
}

/// A [`lathe`] with open ends: a band, a rim, or anything whose ends are hidden.
pub fn shell<N: Number>(paint: Paint, sides: u16, profile: &[[N; 2]]) -> Shape {
    skin(paint, turned(sides, profile), false)
}

pub fn cone(paint: Paint, sides: u16, radius: impl Number, height: impl Number) -> Shape {
    shell(paint, sides, &[[radius.real(), 0.0], [0.0, height.real()]])
}

/// Lies flat and faces up.
pub fn disc(paint: Paint, sides: u16, radius: impl Number) -> Shape {
    cone(paint, sides, radius, 0)
}

/// Oval slices from the bottom up, each `[z, forward radius, sideways radius, forward shift]`.
pub fn loft<N: Number>(paint: Paint, sides: u16, slices: &[[N; 4]]) -> Shape {
    let slice = |[z, depth, width, x]: [f32; 4]| ring(sides, Vec2::new(depth, width), |p| p + Vec3::new(x, 0.0, z));
    skin(paint, slices.iter().map(|numbers| slice(numbers.map(Number::real))).collect(), true)
}

/// Follows a path of `[x, y, z, radius]`: a limb, a horn, a branch.
pub fn tube<N: Number>(paint: Paint, sides: u16, path: &[[N; 4]]) -> Shape {
    let centres: Vec<Vec3> = path.iter().map(|&[x, y, z, _]| point([x, y, z])).collect();
    let mut frame = Quat::IDENTITY;
    let rings = path.iter().enumerate().map(|(index, [.., radius])| {
        let heading = centres[(index + 1).min(centres.len() - 1)] - centres[index.saturating_sub(1)];
        // Carrying the frame along keeps the rings from twisting against each other.
        frame = Quat::from_rotation_arc(frame * Vec3::Z, heading.normalize()) * frame;
        ring(sides, Vec2::splat(radius.real()), |p| frame * p + centres[index])
    });
    skin(paint, rings.collect(), true)
}

/// Square in section.
pub fn beam<N: Number>(paint: Paint, from: [N; 3], to: [N; 3], thickness: impl Number) -> Shape {
    let end = |end| point(end).extend(thickness.real() / SQRT_2).to_array();
    tube(paint, 4, &[end(from), end(to)])
}

/// Square slices from the bottom up, each `[z, depth, width]`.
pub fn tiers<N: Number>(paint: Paint, slices: &[[N; 3]]) -> Shape {
    let slice = |[z, depth, width]: [f32; 3]| [z, depth / SQRT_2, width / SQRT_2, 0.0];
    loft(paint, 4, &slices.iter().map(|numbers| slice(numbers.map(Number::real))).collect::<Vec<_>>()).faceted()
}

/// Stands on the origin.
pub fn block(paint: Paint, depth: impl Number, width: impl Number, height: impl Number) -> Shape {
    tiers(paint, &[[0.0, depth.real(), width.real()], [height.real(), depth.real(), width.real()]])
}

/// Centred on the origin. More `sides` make it rounder; 4 gives a gem.
pub fn ball(paint: Paint, sides: u16, radii: [impl Number; 3]) -> Shape {
    let bands = sides.div_ceil(2);
    let latitude = |band| match Vec2::from_angle(PI * f32::from(band) / f32::from(bands)) {
        pole if band % bands == 0 => [0.0, -pole.x],
        angle => [angle.y, -angle.x],
    };
    let [x, y, z] = radii;
    shell(paint, sides, &(0..=bands).map(latitude).collect::<Vec<_>>()).stretched(x, y, z)
}

/// An outline of `[y, z]` points, in either order, made anticlockwise as seen from the front.
fn outline<N: Number>(points: &[[N; 2]]) -> Vec<Vec3> {
    let mut points: Vec<Vec3> = points.iter().map(|[y, z]| Vec3::new(0.0, y.real(), z.real())).collect();
    if area(&points).x < 0.0 {
        points.reverse();
    }
    points
}

/// Twice a polygon's area, along its normal.
pub(super) fn area(corners: &[Vec3]) -> Vec3 {
    corners.windows(2).map(|edge| (edge[0] - corners[0]).cross(edge[1] - corners[0])).sum()
}

/// A `[y, z]` outline that swells to `thickness` in its middle: a blade, a shield, a flag.
pub fn plate<N: Number>(paint: Paint, thickness: impl Number, points: &[[N; 2]]) -> Shape {
    let edge = outline(points);
    let middle = edge.iter().sum::<Vec3>() / edge.len() as f32;
    let swell = Vec3::X * thickness.real() / 2.0;
    skin(paint, vec![vec![middle - swell], edge, vec![middle + swell]], false).faceted()
}

/// A convex `[y, z]` outline drawn out along X, half to each side.
pub fn prism<N: Number>(paint: Paint, length: impl Number, points: &[[N; 2]]) -> Shape {
    let end = |x: f32| outline(points).into_iter().map(|point| point.with_x(x * length.real())).collect();
    skin(paint, vec![end(-0.5), end(0.5)], true).faceted()
}

/// One face from a convex `[y, z]` outline, seen only from the front: an eye, an emblem, a pane.
pub fn decal<N: Number>(paint: Paint, points: &[[N; 2]]) -> Shape {
    Shape(vec![Solid { paint, points: outline(points), faces: vec![(0..points.len()).collect()], smooth: false }])
}
