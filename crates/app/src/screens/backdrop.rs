//! The picture behind the menus: a town burning beyond a graveyard. It loads nothing, so the menu is there at once.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use gravefire_base::Random;
use gravefire_client::theme::{self, materials, noise, relief};
use std::f32::consts::TAU;

const TOWN: Color32 = Color32::from_rgb(22, 13, 20);
const DOWNS: Color32 = Color32::from_rgb(32, 20, 33);
const WALL: Color32 = Color32::from_rgb(14, 10, 17);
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

/// How far down the screen the sky reaches.
const SKY: f32 = 0.72;
const MOON: [f32; 2] = [0.86, 0.17];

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
    let crags = |x: f32| 0.44 + 0.24 * noise::fractal(glam::vec2(x * 6.0, 0.0), [64, 1].into(), 4, 2);
    picture.ridge(crags, Color32::from_rgb(48, 30, 46));
    let downs = |x: f32| 0.66 - 0.03 * (x * 7.0).sin() - 0.01 * (x * 19.0).sin();
    picture.firs(downs, 0.0..0.55, 5.0, DOWNS);
    picture.ridge(downs, DOWNS);
    picture.town();
    picture.wall();
    picture.firs(|x| town_hill(x) + 0.03, 0.0..0.47, 11.0, WALL);
    picture.graveyard();
    picture.embers();
}

/// Clouds, lit by the fire from below and by the moon from behind.
fn night_sky() -> egui::ColorImage {
    const SIZE: [usize; 2] = [400, 170];
    let pixel = |index: usize| {
        let (x, y) = ((index % SIZE[0]) as f32 / SIZE[0] as f32, (index / SIZE[0]) as f32 / SIZE[1] as f32 * SKY);
        // They crowd together towards the horizon.
        let place = |y: f32| glam::vec2((x - 0.5) * 4.5 / (1.25 - y) + 20.0, 7.0 / (1.05 - y));
        let [cloud, lower] = [y, y + 0.014].map(|y| noise::fractal(place(y), [64, 64].into(), 5, 11));
        let (cover, underside) =
            (((cloud - 0.44) * 5.0).clamp(0.0, 1.0), (0.45 + (cloud - lower) * 7.0).clamp(0.0, 1.0));
        let near = |to: [f32; 2], reach: f32| (-((x - to[0]) * 1.7).hypot(y - to[1]) / reach).exp();
        let (fire, moon) = (near([0.72, 0.62], 0.42), near(MOON, 0.13));
        let channel = |high: f32, low: f32, flame: f32, pale: f32| {
            let clear = high + (low - high) * (y / SKY).powi(2) + pale * moon * 0.7;
            let lit = high * 0.8 + 6.0 + (flame * fire + 16.0) * underside + pale * moon * (1.3 - underside);
            (clear + (lit - clear) * cover) as u8
        };
        Color32::from_rgb(
            channel(8.0, 112.0, 250.0, 110.0),
            channel(10.0, 48.0, 90.0, 128.0),
            channel(26.0, 46.0, 30.0, 134.0),
        )
    };
    egui::ColorImage::new(SIZE, (0..SIZE[0] * SIZE[1]).map(pixel).collect())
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
        let (context, id) = (self.painter.ctx(), egui::Id::unique("night sky"));
        let sky = context.data(|data| data.get_temp::<egui::TextureHandle>(id)).unwrap_or_else(|| {
            let made = context.load_texture("night sky", night_sky(), egui::TextureOptions::LINEAR);
            context.data_mut(|data| data.insert_temp(id, made.clone()));
            made
        });
        self.painter.image(sky.id(), self.screen.with_max_y(self.at(0.0, SKY).y), theme::WHOLE, Color32::WHITE);
        for _ in 0..70 {
            let [x, y, light] = [(); 3].map(|()| self.random.fraction());
            let color = Color32::from_white_alpha((light * (1.0 - y) * 170.0) as u8);
            self.painter.circle_filled(self.at(x, y * 0.3), 0.5 + light * 0.6, color);
        }
        let moon = relief::texture(context, "moon", ([84.0; 2], relief::Orientation::Plain), |it| {
            let dust = materials::Material { glow: 0.6, grain: [22.0; 2], ..materials::STONE.dyed(0x8c988c, 0xe8ecd4) };
            it.ball([42.0; 2], 39.0, dust).halo([42.0; 2], 42.0, 0x181c18);
        });
        let area = Rect::from_center_size(self.at(MOON[0], MOON[1]), Vec2::splat(12.0 * self.unit));
        self.painter.image(moon, area, theme::WHOLE, Color32::WHITE);
    }

    /// A wood along a crest.
    fn firs(&mut self, crest: impl Fn(f32) -> f32, across: std::ops::Range<f32>, size: f32, color: Color32) {
        let mut x = across.start;
        while x < across.end {
            let (foot, tall) = (self.at(x, crest(x) + 0.006), size * (0.6 + 0.6 * self.random.fraction()));
            for (base, half) in [(0.0, 0.27), (0.28, 0.2), (0.52, 0.13)] {
                let tier = [[-half, base], [half, base], [0.0, base + 0.48]];
                self.fill(foot, &tier.map(|corner| corner.map(|it| it * tall)), 0.0, color);
            }
            x += size * 0.002 * (0.4 + self.random.fraction());
        }
    }

    /// Battlements round the town.
    fn wall(&self) {
        for step in 0..34 {
            let x = 0.5 + step as f32 * 0.014;
            let (foot, reach) = (self.at(x, town_hill(x) + 0.035), 0.0072 * self.screen.width() / self.unit);
            let (half, tall) = if step % 11 == 0 { (1.9, 8.0) } else { (reach, 4.0) };
            self.fill(foot, &[[-half, -1.0], [half, -1.0], [half, tall], [-half, tall]], 0.0, WALL);
            for across in if step % 11 == 0 { &[-1.6, 0.0, 1.6][..] } else { &[0.0] } {
                let merlon = [[-0.55, -0.8], [0.55, -0.8], [0.55, 0.9], [-0.55, 0.9]];
                self.fill(foot, &merlon.map(|[right, up]| [across + right, tall + up]), 0.0, WALL);
            }
        }
        self.ridge(|x| town_hill(x) + 0.03, WALL);
    }

    fn ridge(&self, height: impl Fn(f32) -> f32, color: Color32) {
        const STEPS: u32 = 160;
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
