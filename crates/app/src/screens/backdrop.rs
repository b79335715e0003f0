//! The picture behind the menus: a town burning beyond a graveyard. It loads nothing, so the menu is there at once.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use gravefire_base::Random;
use gravefire_client::theme;
use std::f32::consts::TAU;

const TOWN: Color32 = Color32::from_rgb(22, 13, 20);
const GRAVES: Color32 = Color32::from_rgb(6, 6, 10);
/// Where each house stands across the screen, its width and height in hundredths of the screen's height, and whether
/// it burns.
const HOUSES: [(f32, f32, f32, bool); 9] = [
    (0.53, 6.0, 3.5, false),
    (0.585, 7.5, 5.0, true),
    (0.635, 3.6, 13.0, false),
    (0.685, 11.0, 9.0, true),
    (0.735, 4.6, 19.0, true),
    (0.785, 9.0, 7.0, false),
    (0.84, 7.0, 5.0, true),
    (0.885, 3.4, 10.0, false),
    (0.935, 7.0, 4.0, false),
];

struct Picture<'a> {
    painter: &'a Painter,
    screen: Rect,
    /// A hundredth of the screen's height.
    unit: f32,
    seconds: f32,
    random: Random,
}

pub fn paint(ui: &Ui) {
    let (screen, seconds) = (ui.viewport_rect(), (ui.input(|input| input.time) % 3600.0) as f32);
    let mut picture =
        Picture { painter: ui.painter(), screen, unit: screen.height() / 100.0, seconds, random: Random::new(3) };
    picture.sky();
    picture.ridge(|x| 0.6 - 0.05 * (x * 7.0).sin() - 0.02 * (x * 19.0).sin(), Color32::from_rgb(44, 25, 38));
    picture.town();
    picture.graveyard();
    picture.embers();
}

fn town_hill(x: f32) -> f32 {
    0.72 - 0.08 * (-((x - 0.73) / 0.24).powi(2)).exp()
}

fn grave_hill(x: f32) -> f32 {
    0.87 + 0.03 * (x * 5.0 + 2.6).sin() + 0.006 * (x * 31.0).sin()
}

impl Picture<'_> {
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.screen.lerp_inside([x, y])
    }

    fn fill(&self, foot: Pos2, corners: &[[f32; 2]], lean: f32, color: Color32) {
        let points = corners.iter().map(|&[x, up]| foot + vec2(x + up * lean, -up) * self.unit).collect();
        self.painter.add(Shape::convex_polygon(points, color, Stroke::NONE));
    }

    fn glow(&self, centre: Pos2, reach: Vec2, color: Color32) {
        const SLICES: u32 = 20;
        let mut fan = Mesh::default();
        fan.colored_vertex(centre, color);
        for slice in 0..SLICES {
            let way = Vec2::angled(slice as f32 / SLICES as f32 * TAU);
            fan.colored_vertex(centre + way * reach * self.unit, Color32::TRANSPARENT);
            fan.add_triangle(0, slice + 1, (slice + 1) % SLICES + 1);
        }
        self.painter.add(Shape::mesh(fan));
    }

    fn sky(&mut self) {
        let [high, middle, low] = [[8, 9, 22], [34, 22, 44], [112, 46, 36]].map(|[r, g, b]| Color32::from_rgb(r, g, b));
        theme::gradient(self.painter, self.screen.with_max_y(self.at(0.0, 0.38).y), high, middle);
        theme::gradient(self.painter, Rect::from_min_max(self.at(0.0, 0.38), self.at(1.0, 0.7)), middle, low);
        for _ in 0..90 {
            let [x, y, light] = [(); 3].map(|()| self.random.fraction());
            let color = Color32::from_white_alpha((light * (1.0 - y) * 200.0) as u8);
            self.painter.circle_filled(self.at(x, y * 0.45), 0.6 + light * 0.7, color);
        }
        let moon = self.at(0.86, 0.17);
        self.glow(moon, Vec2::splat(17.0), Color32::from_rgba_premultiplied(44, 52, 54, 0));
        self.painter.circle_filled(moon, 5.5 * self.unit, Color32::from_rgb(214, 220, 200));
        for (x, y, size) in [(-1.8, -1.2, 1.3), (1.6, 1.8, 1.6), (1.9, -2.2, 0.8), (-2.2, 2.3, 0.6)] {
            self.painter.circle_filled(moon + vec2(x, y) * self.unit, size * self.unit, Color32::from_black_alpha(26));
        }
    }

    fn ridge(&self, height: impl Fn(f32) -> f32, color: Color32) {
        const STEPS: u32 = 96;
        let (mut mesh, mut crest) = (Mesh::default(), Vec::new());
        for x in (0..=STEPS).map(|step| step as f32 / STEPS as f32) {
            crest.push(self.at(x, height(x)));
            mesh.colored_vertex(self.at(x, height(x)), color);
            mesh.colored_vertex(self.at(x, 1.0), color);
        }
        (0..2 * STEPS).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
        self.painter.extend([Shape::mesh(mesh), Shape::line(crest, (1.5, color))]);
    }

    fn town(&mut self) {
        let flicker = 1.0 + 0.03 * (self.seconds * 5.0).sin() + 0.02 * (self.seconds * 8.3).sin();
        self.glow(self.at(0.72, 0.6), vec2(56.0, 36.0) * flicker, Color32::from_rgba_premultiplied(170, 66, 12, 0));
        for (x, width, height, burns) in HOUSES {
            let (foot, half) = (self.at(x, town_hill(x)), width / 2.0);
            let peak = height + if height > width { width * 1.7 } else { width * 0.5 };
            if burns {
                self.fire(foot - vec2(0.0, height * self.unit), half, peak - height + 7.0);
            }
            self.fill(foot, &[[-half, -2.0], [half, -2.0], [half, height], [-half, height]], 0.0, TOWN);
            self.fill(foot, &[[-half - 0.7, height - 0.2], [half + 0.7, height - 0.2], [0.0, peak]], 0.0, TOWN);
            let light = if burns { Color32::from_rgb(255, 170, 60) } else { Color32::from_rgb(130, 70, 36) };
            for across in if height > width { &[0.0][..] } else { &[-0.22, 0.22] } {
                let sill = foot + vec2(across * width, -height * 0.5) * self.unit;
                self.fill(sill, &[[-0.4, 0.0], [0.4, 0.0], [0.4, 1.1], [0.0, 1.6], [-0.4, 1.1]], 0.0, light);
            }
        }
        self.ridge(town_hill, TOWN);
    }

    fn fire(&mut self, foot: Pos2, spread: f32, height: f32) {
        for smoke in [true, false] {
            for _ in 0..if smoke { 7 } else { 26 } {
                let [across, phase, pace] = [(); 3].map(|()| self.random.fraction());
                let age = (phase + self.seconds * (0.4 + pace * 0.4) * if smoke { 0.12 } else { 1.0 }).fract();
                let strength = (age * 8.0).min(1.0) * (1.0 - age);
                let sway = (across - 0.5) * spread * 2.0 * (1.0 - age * 0.6);
                if smoke {
                    let at = foot + vec2(sway - age * age * 16.0, -height * (0.7 + age * 2.4)) * self.unit;
                    self.glow(at, Vec2::splat(4.0 + age * 8.0), Color32::from_black_alpha((strength * 130.0) as u8));
                } else {
                    let color = Color32::from_rgba_premultiplied(255, (170.0 - age * 130.0) as u8, 24, 0);
                    let at = foot + vec2(sway - age * age * 1.6, -height * age) * self.unit;
                    self.glow(at, vec2(2.2, 4.2) * (1.1 - age * 0.6), color.gamma_multiply(strength));
                }
            }
        }
    }

    fn graveyard(&mut self) {
        self.glow(self.at(0.62, 0.88), vec2(80.0, 15.0), Color32::from_rgba_premultiplied(22, 74, 56, 0));
        for place in 0..17 {
            let [shift, size, lean] = [(); 3].map(|()| self.random.fraction());
            let x = (place as f32 + shift * 0.6) / 16.5;
            let (foot, tall, lean) = (self.at(x, grave_hill(x) + 0.01), 5.5 + size * 5.0, (lean - 0.5) * 0.4);
            if place % 3 == 1 {
                self.fill(foot, &[[-0.6, 0.0], [0.6, 0.0], [0.6, tall + 2.0], [-0.6, tall + 2.0]], lean, GRAVES);
                let arms = [[-2.4, tall - 1.4], [2.4, tall - 1.4], [2.4, tall - 0.2], [-2.4, tall - 0.2]];
                self.fill(foot, &arms, lean, GRAVES);
            } else {
                let top = tall * 0.7;
                let side = [[2.0, 0.0], [2.0, top - 1.6], [1.6, top - 0.6], [0.7, top]];
                let stone: Vec<_> = side.into_iter().chain(side.into_iter().rev().map(|[x, up]| [-x, up])).collect();
                self.fill(foot, &stone, lean, GRAVES);
            }
        }
        self.branch(self.at(0.975, 0.92), -1.72, 17.0, 6);
        self.ridge(grave_hill, GRAVES);
    }

    fn branch(&mut self, from: Pos2, angle: f32, length: f32, forks: u8) {
        let to = from + Vec2::angled(angle) * length * self.unit;
        let width = length * length * 0.011 * self.unit;
        self.painter.line_segment([from, to], (width.max(1.0), GRAVES));
        self.painter.circle_filled(to, width / 2.0, GRAVES);
        for side in [-1.0, 1.0].into_iter().filter(|_| forks > 0) {
            let [turn, shrink] = [(); 2].map(|()| self.random.fraction());
            self.branch(to, angle + side * (0.15 + turn * 0.55), length * (0.56 + shrink * 0.22), forks - 1);
        }
    }

    fn embers(&mut self) {
        for _ in 0..70 {
            let [x, phase, pace] = [(); 3].map(|()| self.random.fraction());
            let age = (phase + self.seconds * (0.04 + pace * 0.06)).fract();
            let drift =
                pos2(0.56 + x * 0.34 - age * age * 0.4 + 0.008 * (age * 20.0 + x * 50.0).sin(), 0.6 - age * 0.6);
            let color = Color32::from_rgb(255, 150, 50).gamma_multiply((age * 10.0).min(1.0) * (1.0 - age));
            self.painter.circle_filled(self.at(drift.x, drift.y), 0.8 + pace * 1.2, color);
        }
    }
}
