//! Things that several reliefs show.

use super::materials::*;
use super::relief::{Point, Relief};
use glam::Vec2;

/// Takes points along a line (X, from 0 to 1) and beside it (Y, in the same measure) to the relief's.
fn along(from: Point, to: Point) -> impl Fn(Point) -> Point {
    move |at| (Vec2::from(from) + (Vec2::from(to) - Vec2::from(from)).rotate(at.into())).into()
}

/// An outline, from the right half of it.
pub fn symmetric([x, y]: Point, scale: f32, half: &[Point]) -> Vec<Point> {
    let side = |sign: f32| half.iter().map(move |[right, down]| [x + right * scale * sign, y + down * scale]);
    side(1.0).chain(side(-1.0).rev()).collect()
}

impl Relief {
    pub fn bar(&mut self, [x, y]: Point, [to_x, to_y]: Point, radius: f32, material: Material) -> &mut Self {
        self.limb(&[[x, y, radius], [to_x, to_y, radius]], material)
    }

    pub fn diamond(&mut self, centre: Point, reach: f32, material: Material) -> &mut Self {
        self.slab(&symmetric(centre, reach, &[[0., -1.], [1., 0.], [0., 1.]]), reach, material)
    }

    pub fn star(&mut self, centre: Point, reach: f32, rays: u8, material: Material) -> &mut Self {
        let corner = |step: u8| {
            let way = Vec2::from_angle(std::f32::consts::PI * (f32::from(step) / f32::from(rays) - 0.5));
            (Vec2::from(centre) + way * reach * [1.0, 0.4][usize::from(step % 2)]).into()
        };
        self.slab(&(0..2 * rays).map(corner).collect::<Vec<Point>>(), reach, material)
    }

    pub fn leaf(&mut self, stalk: Point, tip: Point, material: Material) -> &mut Self {
        let half = [[0., 0.], [0.15, 0.18], [0.38, 0.26], [0.68, 0.18]];
        let outline = half.into_iter().chain([[1., 0.]]).chain(half.into_iter().rev().map(|[x, y]: Point| [x, -y]));
        self.slab(&outline.map(along(stalk, tip)).collect::<Vec<_>>(), 9.0, material)
    }

    /// `width` is half the blade's, as a share of the length.
    pub fn sword(&mut self, pommel: Point, tip: Point, width: f32, [blade, hilt]: [Material; 2]) -> &mut Self {
        let (at, girth) = (along(pommel, tip), Vec2::from(pommel).distance(tip.into()) * width);
        self.slab(&[[0.22, width], [0.86, width], [1., 0.], [0.86, -width], [0.22, -width]].map(&at), 9.0, blade);
        self.bar(pommel, at([0.22, 0.]), girth * 0.55, TIMBER).ball(pommel, girth * 0.9, hilt);
        self.bar(at([0.22, width * 2.4]), at([0.22, -width * 2.4]), girth * 0.55, hilt)
    }

    /// `side` is 1 or -1: which way the blade faces.
    pub fn axe(&mut self, foot: Point, head: Point, side: f32) -> &mut Self {
        let at = along(foot, head);
        let blade = [[0.92, -0.04], [0.9, 0.06], [0.99, 0.17], [0.87, 0.21], [0.72, 0.18], [0.81, 0.06], [0.8, -0.04]];
        self.bar(foot, head, 2.6, TIMBER).slab(
            &blade.map(|[x, y]| at([x, y * side])),
            3.0,
            IRON.dyed(0x48484c, 0x94949a),
        )
    }

    /// `size` is half its width.
    pub fn shield(&mut self, centre: Point, size: f32, [rim, field]: [Material; 2]) -> &mut Self {
        let half = [[0., -1.15], [0.5, -1.0], [1., -0.98], [1., 0.], [0.82, 0.55], [0.48, 1.0], [0., 1.35]];
        self.slab(&symmetric(centre, size, &half), size * 0.12, rim);
        self.slab(&symmetric(centre, size * 0.8, &half), size * 0.2, field)
    }

    pub fn bone(&mut self, from: Point, to: Point, radius: f32) -> &mut Self {
        let (at, apart) = (along(from, to), radius / Vec2::from(from).distance(to.into()));
        for knob in [[0., apart], [0., -apart], [1., apart], [1., -apart]] {
            self.ball(at(knob), radius * 1.35, BONE);
        }
        self.bar(from, to, radius, BONE)
    }

    /// `size` is the radius of its crown, and `eyes` the colour that they burn with.
    pub fn skull(&mut self, [x, y]: Point, size: f32, level: f32, eyes: u32) -> &mut Self {
        let at = |right: f32, down: f32| [x + right * size, y + down * size];
        let face = [[0.9, 0.1], [0.95, 0.55], [0.58, 0.82], [0.5, 1.12]];
        self.level(level).disc(at(0.0, -0.12), size, size * 0.5, BONE);
        self.level(level + size * 0.1).slab(&symmetric([x, y], size, &face)[..], size * 0.25, BONE);
        self.level(level).limb(&[[x, y - size * 0.2, size * 0.92], [x, y + size * 0.55, size * 0.5]], BONE);
        for tooth in [-0.36, -0.12, 0.12, 0.36] {
            self.level(level + size * 0.3).bar(at(tooth, 1.02), at(tooth, 1.26), size * 0.115, BONE);
        }
        self.level(level + size * 0.3).slab(&[at(0.0, 0.42), at(0.15, 0.78), at(-0.15, 0.78)], -1.0, SHADOW);
        for side in [-1.0, 1.0] {
            let socket = [[0.13, 0.1], [0.66, -0.12], [0.76, 0.2], [0.56, 0.45], [0.24, 0.4]];
            self.slab(&socket.map(|[right, down]| at(right * side, down)), -1.0, SHADOW);
            self.ball(at(0.44 * side, 0.2), size * 0.1, glowing(eyes, eyes));
            self.halo(at(0.44 * side, 0.2), size * 0.42, eyes);
        }
        self
    }

    /// Courses of blocks `[width, height]` over the whole of a tile, each a little out of true.
    pub fn masonry(&mut self, [width, height]: Point, material: Material) -> &mut Self {
        self.level(-1.0).fill(STONE.dyed(0x18191e, 0x2c2d32));
        for course in 0..(self.size.y / height).round() as u8 {
            let (top, start) = (f32::from(course) * height, self.random(0.0, self.size.x));
            let (mut left, end) = (start, start + self.size.x);
            while left < end {
                let right = left + width * self.random(0.7, 1.3);
                let right = if end - right < width * 0.5 { end } else { right };
                let corners = [
                    [left + 1., top + 1.],
                    [right - 1., top + 1.],
                    [right - 1., top + height - 1.],
                    [left + 1., top + height - 1.],
                ];
                let corners = corners.map(|corner| corner.map(|at| at + self.random(-0.6, 0.6)));
                let level = self.random(0.0, 1.2);
                self.level(level).slab(&corners, 2.2, material);
                left = right;
            }
        }
        self
    }
}
