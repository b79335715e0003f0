//! Pictures that are modelled as a height field and then lit: frames, buttons and icons. Lengths are in points, so one
//! description serves every size of window.

use super::materials::Material;
use super::noise;
use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use glam::{Vec2, Vec3};

pub type Point = [f32; 2];

/// From the upper left, with Y down.
const TOWARD_LIGHT: Vec3 = Vec3::new(-0.45, -0.65, 0.61);

#[derive(Clone, Copy, Default)]
struct Texel {
    color: Vec3,
    height: f32,
    gloss: f32,
    glow: f32,
    cover: f32,
    halo: Vec3,
}

/// How a relief is laid before it is lit, so that the light comes from one side on every copy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Orientation {
    Plain,
    Mirrored,
    /// Rows become columns.
    Transposed,
}

/// Each shape covers those before it.
pub struct Relief {
    pub size: Vec2,
    /// Texels to a point.
    scale: f32,
    sides: [i32; 2],
    repeats: [bool; 2],
    texels: Vec<Texel>,
    level: f32,
    shapes: u32,
}

/// The texture of the relief that `model` makes. It is made once for each `key`, and again when the window's size
/// calls for another sharpness.
pub fn texture(
    context: &Context,
    key: impl std::hash::Hash + std::fmt::Debug,
    (size, orientation): (Point, Orientation),
    model: impl FnOnce(&mut Relief),
) -> TextureId {
    let (id, scale) = (Id::unique((key, orientation)), (context.pixels_per_point() - 0.1).ceil().clamp(1.0, 3.0));
    if let Some((_, kept)) = context.data(|data| data.get_temp::<(f32, TextureHandle)>(id)).filter(|it| it.0 == scale) {
        return kept.id();
    }
    let mut relief = Relief::new(size, scale);
    model(&mut relief);
    let repeats = relief.repeats.contains(&true);
    let options = if repeats { TextureOptions::LINEAR_REPEAT } else { TextureOptions::LINEAR };
    let made = context.load_texture("relief", relief.lay(orientation).light(), options);
    context.data_mut(|data| data.insert_temp(id, (scale, made.clone())));
    made.id()
}

fn rgb(color: u32) -> Vec3 {
    let [_, red, green, blue] = color.to_be_bytes();
    Vec3::new(red.into(), green.into(), blue.into()) / 255.0
}

/// The nearest point of a line to `at`, as a share of the way along it and a distance.
fn nearest(at: Vec2, from: Vec2, to: Vec2) -> (f32, f32) {
    let along = ((at - from).dot(to - from) / from.distance_squared(to).max(1e-6)).clamp(0.0, 1.0);
    (along, at.distance(from.lerp(to, along)))
}

/// The height of something round, this far inside its edge.
fn rounded(inside: f32, radius: f32) -> f32 {
    (inside * (2.0 * radius - inside)).max(0.0).sqrt()
}

impl Relief {
    fn new(size: Point, scale: f32) -> Self {
        let sides = size.map(|side| (side * scale).round() as i32);
        let texels = vec![Texel { height: -2.0, ..Texel::default() }; (sides[0] * sides[1]) as usize];
        Self { size: size.into(), scale, sides, repeats: [false; 2], texels, level: 0.0, shapes: 0 }
    }

    /// Makes it a tile across, down or both: what runs off one edge comes back at the other.
    pub fn repeat(&mut self, repeats: [bool; 2]) {
        self.repeats = repeats;
    }

    /// Sets the height that the next shapes rise from.
    pub fn level(&mut self, level: f32) -> &mut Self {
        self.level = level;
        self
    }

    /// The same each time that the relief is made.
    pub fn random(&mut self, least: f32, most: f32) -> f32 {
        self.shapes += 1;
        least + (most - least) * noise::hash(7, 3, self.shapes)
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let fit = |at: i32, axis: usize| match self.sides[axis] {
            side if (0..side).contains(&at) => Some(at),
            side => self.repeats[axis].then(|| at.rem_euclid(side)),
        };
        Some((fit(y, 1)? * self.sides[0] + fit(x, 0)?) as usize)
    }

    fn visit(&mut self, low: Vec2, high: Vec2, mut change: impl FnMut(Vec2, &mut Texel)) {
        let (low, high) = ((low * self.scale).floor().as_ivec2(), (high * self.scale).ceil().as_ivec2());
        for y in low.y..high.y {
            for x in low.x..high.x {
                if let Some(index) = self.index(x, y) {
                    change(Vec2::new(x as f32 + 0.5, y as f32 + 0.5) / self.scale, &mut self.texels[index]);
                }
            }
        }
    }

    /// `shape` gives how far inside its edge a point is, and how high it stands there.
    fn stamp(&mut self, [low, high]: [Vec2; 2], material: Material, shape: impl Fn(Vec2) -> (f32, f32)) -> &mut Self {
        let tone = self.random(0.32, 0.68);
        let (scale, level, seed, [dark, light]) = (self.scale, self.level, self.shapes, material.colors.map(rgb));
        let cells = (self.size / Vec2::from(material.grain)).round().max(Vec2::ONE);
        let (frequency, period) = (cells / self.size, cells.as_ivec2());
        self.visit(low, high, |at, texel| {
            let (inside, rise) = shape(at);
            let cover = (inside * scale + 0.5).min(1.0);
            if cover > 0.0 {
                let grain = noise::fractal(at * frequency, period, 4, seed) - 0.5;
                texel.cover += cover * (1.0 - texel.cover);
                let share = cover / texel.cover;
                texel.color = texel.color.lerp(dark.lerp(light, (tone + grain * 1.5).clamp(0.0, 1.0)), share);
                texel.height += (level + rise + grain * material.roughness - texel.height) * cover;
                texel.gloss += (material.gloss - texel.gloss) * share;
                texel.glow += (material.glow - texel.glow) * share;
            }
        });
        self
    }

    /// From side to side, with bevelled edges.
    pub fn band(&mut self, [top, bottom]: Point, bevel: f32, material: Material) -> &mut Self {
        let bounds = [Vec2::new(0.0, top.max(0.0)), Vec2::new(self.size.x, bottom.min(self.size.y))];
        self.stamp(bounds, material, |at| {
            let inside = (at.y - top).min(bottom - at.y);
            (inside, inside.min(bevel) * 0.8)
        })
    }

    pub fn fill(&mut self, material: Material) -> &mut Self {
        self.band([-9.0, self.size.y + 9.0], 0.0, material)
    }

    /// From side to side, and round.
    pub fn rod(&mut self, y: f32, radius: f32, material: Material) -> &mut Self {
        self.stamp([Vec2::new(0.0, y - radius - 1.0), Vec2::new(self.size.x, y + radius + 1.0)], material, |at| {
            let inside = radius - (at.y - y).abs();
            (inside, rounded(inside, radius))
        })
    }

    /// A flat polygon with bevelled edges. A bevel as wide as the shape gives it a ridge, as a blade has, and a
    /// negative one sinks it.
    pub fn slab(&mut self, corners: &[Point], bevel: f32, material: Material) -> &mut Self {
        let corners: Vec<Vec2> = corners.iter().copied().map(Vec2::from).collect();
        let bounds =
            corners.iter().fold([Vec2::MAX, Vec2::MIN], |[low, high], &at| [low.min(at - 1.0), high.max(at + 1.0)]);
        self.stamp(bounds, material, |at| {
            let (mut distance, mut is_inside, mut from) = (f32::MAX, false, corners[corners.len() - 1]);
            for &to in &corners {
                distance = distance.min(nearest(at, from, to).1);
                is_inside ^= (from.y > at.y) != (to.y > at.y)
                    && at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x);
                from = to;
            }
            if is_inside { (distance, distance.min(bevel.abs()).copysign(bevel) * 0.8) } else { (-distance, 0.0) }
        })
    }

    pub fn block(&mut self, [left, top]: Point, [right, bottom]: Point, bevel: f32, material: Material) -> &mut Self {
        self.slab(&[[left, top], [right, top], [right, bottom], [left, bottom]], bevel, material)
    }

    /// Round, along a path of `[x, y, radius]`.
    pub fn limb(&mut self, path: &[[f32; 3]], material: Material) -> &mut Self {
        let bounds = path.iter().fold([Vec2::MAX, Vec2::MIN], |[low, high], &[x, y, radius]| {
            [low.min(Vec2::new(x, y) - radius - 1.0), high.max(Vec2::new(x, y) + radius + 1.0)]
        });
        self.stamp(bounds, material, |at| {
            path.windows(2).fold((f32::MIN, 0.0), |(most, highest): (f32, f32), ends| {
                let (from, to) = (Vec3::from(ends[0]), Vec3::from(ends[1]));
                let (along, distance) = nearest(at, from.truncate(), to.truncate());
                let radius = from.z + (to.z - from.z) * along;
                (most.max(radius - distance), highest.max(rounded(radius - distance, radius)))
            })
        })
    }

    /// A [`Self::limb`] from the first point to the last that bends towards the second: a tusk, a rib or a branch.
    pub fn curve(&mut self, points: [[f32; 3]; 3], material: Material) -> &mut Self {
        let [from, towards, to] = points.map(Vec3::from);
        let at = |share: f32| from.lerp(towards, share).lerp(towards.lerp(to, share), share).to_array();
        self.limb(&std::array::from_fn::<_, 11, _>(|step| at(step as f32 / 10.0)), material)
    }

    pub fn ball(&mut self, [x, y]: Point, radius: f32, material: Material) -> &mut Self {
        self.limb(&[[x, y, radius]; 2], material)
    }

    /// Round and flat, with a bevelled edge.
    pub fn disc(&mut self, centre: Point, radius: f32, bevel: f32, material: Material) -> &mut Self {
        let centre = Vec2::from(centre);
        self.stamp([centre - radius - 1.0, centre + radius + 1.0], material, |at| {
            let inside = radius - at.distance(centre);
            (inside, inside.min(bevel) * 0.8)
        })
    }

    pub fn ring(&mut self, centre: Point, radius: f32, thickness: f32, material: Material) -> &mut Self {
        let (centre, reach) = (Vec2::from(centre), radius + thickness + 1.0);
        self.stamp([centre - reach, centre + reach], material, |at| {
            let inside = thickness - (at.distance(centre) - radius).abs();
            (inside, rounded(inside, thickness))
        })
    }

    /// A disc with another of its size, `bite` away, taken out of it.
    pub fn crescent(&mut self, centre: Point, radius: f32, bite: Point, material: Material) -> &mut Self {
        let centre = Vec2::from(centre);
        self.stamp([centre - radius - 1.0, centre + radius + 1.0], material, |at| {
            let inside = (radius - at.distance(centre)).min(at.distance(centre + Vec2::from(bite)) - radius * 0.86);
            (inside, inside * 0.8)
        })
    }

    /// Light that spills over whatever is there.
    pub fn halo(&mut self, centre: Point, radius: f32, color: u32) -> &mut Self {
        let centre = Vec2::from(centre);
        self.visit(centre - radius, centre + radius, |at, texel| {
            texel.halo += rgb(color) * (1.0 - at.distance(centre) / radius).max(0.0).powi(2);
        });
        self
    }

    /// Multiplies the colour of all that is there by one that depends on the place.
    pub fn stain(&mut self, color: impl Fn(Vec2) -> Vec3) -> &mut Self {
        self.visit(Vec2::ZERO, self.size, |at, texel| texel.color *= color(at));
        self
    }

    fn lay(mut self, orientation: Orientation) -> Self {
        let [width, height] = self.sides.map(|side| side as usize);
        match orientation {
            Orientation::Plain => {}
            Orientation::Mirrored => self.texels.chunks_mut(width).for_each(<[Texel]>::reverse),
            Orientation::Transposed => {
                self.texels = (0..width * height).map(|at| self.texels[at % height * width + at / height]).collect();
                self.sides.reverse();
                self.repeats.reverse();
            }
        }
        self
    }

    fn light(&self) -> ColorImage {
        let [width, height] = self.sides;
        let pixels = (0..width * height).map(|at| self.pixel(at % width, at / width)).collect();
        ColorImage::new([width as usize, height as usize], pixels)
    }

    fn pixel(&self, x: i32, y: i32) -> Color32 {
        let own = &self.texels[(y * self.sides[0] + x) as usize];
        let beside = |right: i32, down: i32| self.index(x + right, y + down).map_or(own, |index| &self.texels[index]);
        let away = |right: i32, down: i32| beside(right * self.scale as i32, down * self.scale as i32);
        let mut color = Vec3::ZERO;
        if own.cover > 0.0 {
            let slope =
                Vec2::new(beside(1, 0).height - beside(-1, 0).height, beside(0, 1).height - beside(0, -1).height);
            let normal = (-slope * self.scale / 2.0).clamp_length_max(2.5).extend(1.0).normalize();
            let over =
                |right, down, allowed: f32| ((away(right, down).height - own.height - allowed) / 2.0).clamp(0.0, 1.0);
            let cast = over(-1, -1, 1.2).max(over(-1, -2, 1.9)).max(over(-2, -3, 3.0));
            let enclosed = (over(2, 0, 0.6) + over(-2, 0, 0.6) + over(0, 2, 0.6) + over(0, -2, 0.6)) / 4.0;
            let direct = normal.dot(TOWARD_LIGHT).max(0.0) / TOWARD_LIGHT.z * (1.0 - 0.7 * cast);
            let lit = (0.34 + 0.66 * direct) * (1.0 - 0.6 * enclosed);
            let glint = normal.dot((TOWARD_LIGHT + Vec3::Z).normalize()).max(0.0).powi(26) * own.gloss * (1.0 - cast);
            color = own.color * (lit + (1.1 - lit) * own.glow) + (own.color + 0.2) * glint * 0.7;
        }
        let shadow = [(0, -2), (-1, -1), (1, 0), (-1, 0), (0, 1)].map(|(right, down)| away(right, down).cover);
        let opacity = own.cover + (1.0 - own.cover) * (shadow.iter().sum::<f32>() * 0.26).min(0.8);
        let [red, green, blue] = ((color.min(Vec3::ONE) * own.cover + own.halo) * 255.0).to_array().map(|it| it as u8);
        Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0).round() as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::materials::STEEL;

    #[test]
    fn the_light_comes_from_the_upper_left_however_a_relief_is_laid() {
        for orientation in [Orientation::Plain, Orientation::Mirrored, Orientation::Transposed] {
            let mut relief = Relief::new([32.0, 32.0], 1.0);
            relief.ball([16.0, 16.0], 10.0, STEEL);
            let image = relief.lay(orientation).light();
            assert!(image[(11, 11)].r() / 2 > image[(21, 21)].r(), "{orientation:?}");
            assert_eq!([image[(0, 0)].a(), image[(16, 16)].a()], [0, 255]);
        }
    }

    #[test]
    fn what_runs_off_a_tile_comes_back_at_the_other_edge() {
        let mut relief = Relief::new([32.0, 32.0], 2.0);
        relief.repeat([true, false]);
        relief.ball([0.0, 0.0], 6.0, STEEL);
        let image = relief.light();
        assert_eq!([image[(60, 2)].a(), image[(2, 60)].a()], [255, 0]);
    }
}
