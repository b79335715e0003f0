//! The kinds of ground, each painted in two colours.
//!
//! They are kept quiet, since units and bones must stand out against them, and since anything bold would repeat.

use super::canvas::{Canvas, SIDE};
use crate::art::kit::{Vec2, Vec3, cell_random, ease, noise};
use gravefire_base::Random;
use std::f32::consts::TAU;

#[derive(Clone, Copy)]
pub struct Surface {
    main: Vec3,
    second: Vec3,
    /// Paving, whose edges are straight and sharp.
    pub is_laid: bool,
    /// What every variation shares, by position.
    undercoat: fn(&Self, Vec2) -> Vec3,
    /// What differs between variations.
    details: fn(&Self, &mut Canvas),
}

impl Surface {
    pub fn new(kind: &str, main: Vec3, second: Vec3) -> Self {
        let with = |undercoat, details| Self {
            main,
            second,
            is_laid: matches!(kind, "bricks" | "squares"),
            undercoat,
            details,
        };
        match kind {
            "soil" => with(Self::mottle, Self::soil),
            "gravel" => with(Self::mottle, Self::gravel),
            "grass" => with(Self::mottle, Self::grass),
            "patchy" => with(Self::mottle, Self::patches),
            "leaves" => with(Self::mottle, Self::leaves),
            "blight" => with(Self::mottle, Self::blight),
            "drifts" => with(Self::drifts, Self::stains),
            "furrows" => with(Self::furrows, Self::sprouts),
            "stones" => with(|surface, at| surface.stones(at, 3, 0.07), Self::stains),
            "cobbles" => with(|surface, at| surface.stones(at, 6, 0.13), Self::stains),
            "cracks" => with(Self::cracks, Self::stains),
            "bricks" => with(|surface, at| surface.courses(at, Vec2::new(3.0, 6.0), 0.5), Self::stains),
            "squares" => with(|surface, at| surface.courses(at, Vec2::splat(2.0), 0.0), Self::stains),
            "strata" => with(Self::strata, Self::stains),
            _ => panic!("no surface is called {kind}"),
        }
    }

    pub fn variations(self) -> impl Iterator<Item = Canvas> {
        let undercoat = Canvas::new(|at| (self.undercoat)(&self, at));
        (0..).map(move |variation| {
            let mut canvas = undercoat.clone();
            canvas.variation = variation;
            (self.details)(&self, &mut canvas);
            canvas
        })
    }

    fn mottle(&self, at: Vec2) -> Vec3 {
        self.main * (0.92 + 0.09 * noise(at * 21.0, 21) + 0.07 * noise(at * 47.0, 47))
    }

    fn drifts(&self, at: Vec2) -> Vec3 {
        let wave = ((at.y * 4.0 + at.x + 1.2 * noise(at * 4.0, 4)) * TAU).sin();
        self.mottle(at).lerp(self.second, 0.3 * ease(wave))
    }

    fn furrows(&self, at: Vec2) -> Vec3 {
        self.mottle(at) * (1.0 - 0.2 * ((at.y * 4.0 + 0.12 * noise(at * 8.0, 8)) * TAU).cos())
    }

    fn stones(&self, at: Vec2, count: i32, joint: f32) -> Vec3 {
        let cell = Cell::at(at, count);
        let face = self.mottle(at) * (0.9 + 0.18 * cell.tone - 0.16 * cell.offset.y - 0.06 * cell.offset.x);
        (self.second * 0.9).lerp(face, ease(cell.margin / joint - 0.2))
    }

    fn cracks(&self, at: Vec2) -> Vec3 {
        let cell = Cell::at(at + 0.03 * noise(at * 12.0, 12), 3);
        self.second.lerp(self.mottle(at) * (0.94 + 0.12 * cell.tone), ease(0.3 + cell.margin * 14.0))
    }

    fn courses(&self, at: Vec2, counts: Vec2, stagger: f32) -> Vec3 {
        let mut place = at * counts;
        place.x = (place.x + stagger * place.y.floor()) % counts.x;
        let within = place.fract();
        let margin = (within.min(1.0 - within) / counts).min_element();
        let face = self.mottle(at) * (0.96 + 0.16 * cell_random(place.x as i32, place.y as i32) - 0.08 * within.y);
        self.second.lerp(face, ease(margin * 55.0))
    }

    fn strata(&self, at: Vec2) -> Vec3 {
        let beds = at.y * 4.0 + 0.7 * noise(at * 4.0, 4);
        let bed = self.mottle(at) * (1.06 + 0.14 * cell_random(beds as i32 % 4, 5) - 0.2 * beds.fract());
        bed.lerp(self.second, 0.5 * ease(beds.fract() * 8.0 - 7.0))
    }

    fn stains(&self, canvas: &mut Canvas) {
        canvas.scatter(8, |canvas, at, random| {
            canvas.wash(at, random.between(9.0, 16.0), self.main * random.between(0.8, 1.16), 0.22);
        });
    }

    fn soil(&self, canvas: &mut Canvas) {
        self.stains(canvas);
        canvas.scatter(12, |canvas, at, random| {
            let (reach, width) = (heading(random, 0.0, 0.6) * random.between(3.0, 8.0), random.between(1.4, 3.0));
            // A clod: its shadow, and then its lit top.
            canvas.dab(at + Vec2::new(1.0, 1.8), reach, width, self.main * 0.66, random.between(0.1, 0.5));
            canvas.dab(at, reach, width, self.main * random.between(0.96, 1.2), 0.55);
        });
        self.pebbles(canvas, 0.12, 3.2);
    }

    fn gravel(&self, canvas: &mut Canvas) {
        self.soil(canvas);
        self.pebbles(canvas, 0.5, 4.6);
    }

    fn pebbles(&self, canvas: &mut Canvas, share: f32, largest: f32) {
        canvas.scatter(9, |canvas, at, random| {
            if random.fraction() < share {
                canvas.pebble(at, random.between(1.2, largest), self.second * random.between(0.85, 1.05));
            }
        });
    }

    fn grass(&self, canvas: &mut Canvas) {
        self.stains(canvas);
        canvas.scatter(14, |canvas, at, random| tuft(canvas, at, random, self.main * 0.76, 0.45));
        canvas.scatter(9, |canvas, at, random| {
            let colour = self.main.lerp(self.second, random.fraction());
            canvas.wash(at + Vec2::new(1.5, 0.0), 6.5, self.main * 0.55, random.between(0.15, 0.55));
            tuft(canvas, at, random, colour, 0.8);
        });
        let (variation, side) = (canvas.variation, SIDE as f32);
        let random = &mut Random::new(variation);
        let spot = Vec2::new(random.between(0.26, 0.74), random.between(0.3, 0.74)) * side;
        if variation.is_multiple_of(2) {
            self.tussock(canvas, spot, random);
        }
    }

    /// Taller grass, in only some variations, so that a meadow has landmarks and they do not line up.
    fn tussock(&self, canvas: &mut Canvas, spot: Vec2, random: &mut Random) {
        for _ in 0..2 + random.below(3) {
            let root = spot + heading(random, 0.0, TAU) * random.between(4.0, 22.0);
            canvas.wash(root + Vec2::new(2.0, -2.0), 10.0, self.main * 0.6, 0.5);
            for lean in [-0.7, 0.7, -0.25, 0.25] {
                let reach = heading(random, lean - TAU / 4.0, 0.2) * random.between(5.0, 8.0);
                canvas.dab(root + reach, reach, 1.4, self.second * random.between(0.85, 1.05), 0.85);
            }
        }
    }

    fn patches(&self, canvas: &mut Canvas) {
        self.soil(canvas);
        canvas.scatter(11, |canvas, at, random| {
            if random.fraction() < 0.65 {
                let colour = self.second * random.between(0.88, 1.12);
                canvas.wash(at, 11.0, self.second, 0.55);
                tuft(canvas, at, random, colour, 0.85);
            }
        });
    }

    fn leaves(&self, canvas: &mut Canvas) {
        self.stains(canvas);
        canvas.scatter(16, |canvas, at, random| {
            let reach = heading(random, 0.0, TAU) * random.between(3.5, 6.0);
            canvas.dab(at + Vec2::Y * 1.5, reach, 2.8, self.main * 0.6, 0.4);
            canvas.dab(at, reach, 2.6, self.main.lerp(self.second, random.fraction()), 0.9);
        });
    }

    fn sprouts(&self, canvas: &mut Canvas) {
        canvas.scatter(12, |canvas, at, random| {
            let on_ridge = at.with_y((at.y / 32.0).floor() * 32.0 + random.between(15.0, 21.0));
            let colour = self.second * random.between(0.8, 1.1);
            tuft(canvas, on_ridge, random, colour, 0.95);
        });
    }

    /// Ash, and the black stalks of what grew there. It has no bones, which a player would take for a corpse.
    fn blight(&self, canvas: &mut Canvas) {
        self.soil(canvas);
        canvas.scatter(7, |canvas, at, random| {
            canvas.wash(at, random.between(6.0, 17.0), self.second, 0.5 * random.fraction());
            if random.fraction() < 0.16 {
                tuft(canvas, at, random, self.main * 0.42, 0.8);
            }
        });
    }
}

fn heading(random: &mut Random, angle: f32, spread: f32) -> Vec2 {
    Vec2::from_angle(angle + random.between(-spread, spread))
}

/// Three blades that fan upwards from `root`.
fn tuft(canvas: &mut Canvas, root: Vec2, random: &mut Random, colour: Vec3, opacity: f32) {
    for lean in [-0.55, 0.0, 0.55] {
        let reach = heading(random, lean - TAU / 4.0, 0.3) * random.between(3.6, 6.4);
        canvas.dab(root + reach, reach, 1.3, colour, opacity);
    }
}

/// The nearest of a repeating grid of jittered points.
struct Cell {
    offset: Vec2,
    /// How much further the second nearest is.
    margin: f32,
    tone: f32,
}

impl Cell {
    fn at(at: Vec2, count: i32) -> Self {
        let place = at * count as f32;
        let mut near: [(f32, Vec2, f32); 9] = std::array::from_fn(|index| {
            let corner = place.floor() + Vec2::new((index % 3) as f32, (index / 3) as f32) - 1.0;
            let (x, y) = ((corner.x as i32).rem_euclid(count), (corner.y as i32).rem_euclid(count));
            let offset = place - corner - 0.15 - 0.7 * Vec2::new(cell_random(x, y), cell_random(x + 50, y));
            (offset.length(), offset, cell_random(x, y + 50))
        });
        near.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        Self { offset: near[0].1, margin: near[1].0 - near[0].0, tone: near[0].2 }
    }
}
