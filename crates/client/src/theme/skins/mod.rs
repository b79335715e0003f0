//! The frames round panels: one for each race, and one for menus. Each is a few reliefs that are tiled to fit.

mod human;
mod menu;
mod night_elf;
mod orc;
mod undead;

pub use menu::{MENU, plate};

use super::materials::{Material, SHADOW};
use super::relief::{self, Orientation, Point, Relief};
use egui::{Color32, Painter, Pos2, Rect, Vec2, pos2, vec2};

const WALL: Point = [192.0, 132.0];
const BEAM: Point = [192.0, 20.0];
const CORNER: Point = [36.0, 36.0];
const TRIM: Point = [192.0, 26.0];
const BUTTRESS: Point = [80.0, 68.0];
const EMBLEM: Point = [112.0, 124.0];
const DIAL: Point = [68.0, 68.0];
/// How far inside a panel's edge the middle of its border runs.
const INSET: f32 = 2.5;

type Model = fn(&mut Relief);

pub struct Skin {
    name: &'static str,
    /// A tile. A panel's ground is this too, multiplied by `shade`.
    wall: Model,
    shade: Color32,
    /// A length of border, along Y = 10.
    beam: Model,
    /// Round (18, 18).
    corner: Model,
    /// What stands along the top of the console, on Y = 22.
    trim: Model,
    /// What leans on the left wall of a step in the console, from (4, 24) down to Y = 64.
    buttress: Model,
    /// Round (56, 62).
    emblem: Model,
    /// Of the ring round the clock.
    metal: Material,
}

impl Skin {
    pub const EMBLEM_WIDTH: f32 = EMBLEM[0];

    /// By the race's name in the tables. `None` for one that has no frame of its own.
    pub fn of_race(race: &str) -> Option<&'static Self> {
        let all = [&human::HUMAN, &orc::ORC, &undead::UNDEAD, &night_elf::NIGHT_ELF];
        all.into_iter().find(|skin| skin.name.eq_ignore_ascii_case(race))
    }

    /// Fills `area` with as many copies of a piece as it takes.
    fn draw(&self, painter: &Painter, area: Rect, piece: Piece, orientation: Orientation, tint: Color32) {
        let (size, repeats, model) = match piece {
            Piece::Wall => (WALL, [true, true], self.wall),
            Piece::Beam => (BEAM, [true, false], self.beam),
            Piece::Corner => (CORNER, [false; 2], self.corner),
            Piece::Trim => (TRIM, [true, false], self.trim),
            Piece::Buttress => (BUTTRESS, [false; 2], self.buttress),
            Piece::Emblem => (EMBLEM, [false; 2], self.emblem),
        };
        let texture = relief::texture(painter.ctx(), (self.name, piece), (size, orientation), |relief| {
            relief.repeat(repeats);
            model(relief);
        });
        let tile = if orientation == Orientation::Transposed { vec2(size[1], size[0]) } else { size.into() };
        let mut part = Rect::from_min_size(Pos2::ZERO, area.size() / tile);
        // Its solid foot would bleed round into its clear top.
        if piece == Piece::Trim {
            part = part.with_min_y(0.04);
        }
        painter.image(texture, area, part, tint);
    }

    fn place(&self, painter: &Painter, corner: Pos2, size: impl Into<Vec2>, piece: Piece, orientation: Orientation) {
        // On whole pixels, or it would blur.
        let corner = egui::emath::GuiRounding::round_to_pixels(corner, painter.pixels_per_point());
        self.draw(painter, Rect::from_min_size(corner, size.into()), piece, orientation, Color32::WHITE);
    }

    pub fn wall(&self, painter: &Painter, area: Rect) {
        self.draw(painter, area, Piece::Wall, Orientation::Plain, Color32::WHITE);
    }

    /// A level length of border, along the inside of an edge at `y`. `inward` is 1 for a top edge and -1 for a bottom.
    pub fn beam(&self, painter: &Painter, across: egui::Rangef, y: f32, inward: f32) {
        let corner = pos2(across.min, y + INSET * inward - BEAM[1] / 2.0);
        self.place(painter, corner, [across.span(), BEAM[1]], Piece::Beam, Orientation::Plain);
    }

    pub fn corner(&self, painter: &Painter, centre: Pos2) {
        self.place(painter, centre - Vec2::from(CORNER) / 2.0, CORNER, Piece::Corner, Orientation::Plain);
    }

    /// A ground dark enough to read on, in a border.
    pub fn panel(&self, painter: &Painter, area: Rect) {
        self.draw(painter, area, Piece::Wall, Orientation::Plain, self.shade);
        let eaves = area.with_max_y(area.bottom().min(area.top() + 26.0));
        super::gradient(painter, eaves, Color32::from_black_alpha(150), Color32::TRANSPARENT);
        let line = area.shrink(INSET);
        for x in [line.left(), line.right()] {
            let corner = pos2(x - BEAM[1] / 2.0, line.top());
            self.place(painter, corner, [BEAM[1], line.height()], Piece::Beam, Orientation::Transposed);
        }
        self.beam(painter, line.x_range(), area.top(), 1.0);
        self.beam(painter, line.x_range(), area.bottom(), -1.0);
        for centre in super::corners(line) {
            self.corner(painter, centre);
        }
    }

    /// A [`Self::panel`] with a thin rim, for one that is small or whose contents run close to its edge.
    pub fn plaque(&self, painter: &Painter, area: Rect) {
        let [_, red, green, blue] = self.metal.colors[1].to_be_bytes();
        self.draw(painter, area, Piece::Wall, Orientation::Plain, self.shade);
        super::outline(painter, area.expand(1.0), 4.0, Color32::BLACK);
        super::outline(painter, area, 1.5, Color32::from_rgb(red, green, blue).lerp_to_gamma(Color32::BLACK, 0.25));
    }

    /// Along the top of `area`, which is drawn afterwards and hides its foot.
    pub fn trim(&self, painter: &Painter, area: Rect) {
        self.place(painter, area.min - vec2(0.0, 21.0), [area.width(), 24.0], Piece::Trim, Orientation::Plain);
    }

    /// In the angle of a step, whose wall is to the left of `foot` or to the right.
    pub fn buttress(&self, painter: &Painter, foot: Pos2, wall_is_left: bool) {
        let (left, orientation) =
            if wall_is_left { (4.0, Orientation::Plain) } else { (BUTTRESS[0] - 4.0, Orientation::Mirrored) };
        self.place(painter, foot - vec2(left, 64.0), BUTTRESS, Piece::Buttress, orientation);
    }

    pub fn emblem(&self, painter: &Painter, centre: Pos2) {
        self.place(painter, centre - Vec2::from(EMBLEM) / 2.0, EMBLEM, Piece::Emblem, Orientation::Plain);
    }

    /// Round a clock face of radius 25.
    pub fn dial(&self, painter: &Painter, centre: Pos2) {
        let texture = relief::texture(painter.ctx(), (self.name, "dial"), (DIAL, Orientation::Plain), |relief| {
            relief.ring([34.0; 2], 24.6, 0.8, SHADOW).ring([34.0; 2], 27.5, 3.0, self.metal).level(2.0);
            for step in 0..8 {
                let at = glam::Vec2::from_angle(step as f32 * std::f32::consts::FRAC_PI_4) * 27.5 + 34.0;
                relief.diamond(at.into(), 3.8, self.metal);
            }
        });
        painter.image(texture, Rect::from_center_size(centre, DIAL.into()), super::WHOLE, Color32::WHITE);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Piece {
    Wall,
    Beam,
    Corner,
    Trim,
    Buttress,
    Emblem,
}

/// Places across a tile, this far apart.
fn every(step: u8) -> impl Iterator<Item = f32> {
    (0..WALL[0] as u8).step_by(step.into()).map(f32::from)
}
