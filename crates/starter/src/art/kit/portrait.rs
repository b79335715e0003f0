//! Draws a shape as an icon, so that icons always match the models.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec4};
use gravefire_formats::model::Geoset;
use gravefire_formats::texture::RgbaImage;

use super::paint::Finish;
use super::{Shape, TEXTURES, ease, mesh, picture, rgb, shaded};

/// The pixels along the side of a button's icon.
pub const BUTTON: u32 = 64;

/// `shape` is seen from +X, and what lies within `reach` of that axis fills the icon. Colours are `0xRRGGBB`.
pub fn portrait(shape: &Shape, side: u32, reach: f32, backdrop: u32, team: u32) -> RgbaImage {
    let mut geosets: BTreeMap<Finish, Geoset> = BTreeMap::new();
    for solid in shape.0.iter().filter(|solid| !matches!(solid.paint.finish(), Finish::Beam | Finish::Aura)) {
        mesh::append(geosets.entry(solid.paint.finish()).or_default(), solid, 0);
    }
    // Four samples a pixel.
    let (samples, stroke) = (2 * side as usize, (side / BUTTON) as isize);
    let mut canvas = vec![None; samples * samples];
    for (finish, geoset) in &geosets {
        draw(&mut canvas, geoset, *finish, reach, rgb(team));
    }
    let sample = |x: usize, y: usize| {
        let drawn = |dx: isize, dy: isize| {
            let (x, y) = (x.checked_add_signed(dx).filter(|&x| x < samples)?, y.checked_add_signed(dy)?);
            *canvas.get(y * samples + x)?
        };
        let from_centre = Vec2::new(x as f32, y as f32) / samples as f32 - 0.5;
        let outlined = [(-2, 0), (2, 0), (0, -2), (0, 2), (-2, -3)]
            .into_iter()
            .any(|(dx, dy)| drawn(dx * stroke, dy * stroke).is_some());
        let glow = shaded(rgb(backdrop), 1.0 - 1.9 * from_centre.length()) * if outlined { 0.15 } else { 1.0 };
        let rim = 0.25 + 0.75 * ease((0.5 - from_centre.abs().max_element()) * 22.0);
        drawn(0, 0).map_or(glow, |(_, colour)| colour) * rim
    };
    picture(side, side, |at| {
        let [x, y] = (at * side as f32).to_array().map(|place| 2 * place as usize);
        ((sample(x, y) + sample(x + 1, y) + sample(x, y + 1) + sample(x + 1, y + 1)) / 4.0).extend(1.0)
    })
}

/// Each sample of the canvas holds the nearest depth drawn there, and its colour.
fn draw(canvas: &mut [Option<(f32, Vec3)>], geoset: &Geoset, finish: Finish, reach: f32, team: Vec3) {
    static PAINTED: [OnceLock<RgbaImage>; TEXTURES.len()] = [const { OnceLock::new() }; TEXTURES.len()];
    let texture = TEXTURES.iter().position(|(path, _)| *path == finish.texture()).expect("the kit paints every finish");
    let (image, light, samples) = (
        PAINTED[texture].get_or_init(TEXTURES[texture].1),
        Vec3::new(0.7, -0.45, 0.55).normalize(),
        canvas.len().isqrt(),
    );
    for triangle in &geoset.triangles {
        let corners = triangle.map(usize::from);
        let places = corners.map(|corner| geoset.positions[corner]);
        let [a, b, c] = places.map(|place| (Vec2::new(place.y, -place.z) / reach + 1.0) * (samples / 2) as f32);
        let area = (b - a).perp_dot(c - a);
        if area >= 0.0 {
            continue;
        }
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        let span = |low: f32, high: f32| low as usize..(high as usize + 1).min(samples);
        for (x, y) in span(low.y, high.y).flat_map(|y| span(low.x, high.x).map(move |x| (x, y))) {
            let at = Vec2::new(x as f32, y as f32) + 0.5;
            let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| (from - at).perp_dot(to - at) / area);
            let mix =
                |values: [Vec3; 3]| values.into_iter().zip(weights).map(|(value, weight)| value * weight).sum::<Vec3>();
            let (depth, sample) = (mix(places).x, &mut canvas[y * samples + x]);
            if weights.iter().any(|&weight| weight < 0.0) || sample.is_some_and(|(nearest, _)| nearest > depth) {
                continue;
            }
            let uv = mix(corners.map(|corner| geoset.uvs[corner].extend(0.0))).fract_gl();
            let [u, v] =
                [(uv.x, image.width()), (uv.y, image.height())].map(|(at, side)| (at * side as f32) as u32 % side);
            let texel = Vec4::from(image.get_pixel(u, v).0.map(f32::from)) / 255.0;
            let facing = mix(corners.map(|corner| geoset.normals[corner])).normalize().dot(light).max(0.0);
            let lit = if finish == Finish::Bright { 1.0 } else { 0.6 + 0.6 * facing };
            *sample = Some((depth, team.lerp(texel.truncate(), texel.w) * lit));
        }
    }
}
