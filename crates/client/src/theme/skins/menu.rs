//! Slate and bronze, for menus, dialogs and tooltips.

use super::{Skin, every, undead};
use crate::theme::materials::*;
use crate::theme::relief::{self, Orientation, Relief};
use egui::{Color32, Mesh, Painter, Rect, pos2};

pub static MENU: Skin = Skin {
    name: "menu",
    wall: |it| _ = it.fill(Material { grain: [32.0, 26.0], roughness: 3.4, ..STONE.dyed(0x3c3640, 0x665c66) }),
    shade: Color32::from_gray(84),
    beam,
    corner,
    trim: undead::railings,
    buttress: undead::ribs,
    emblem: |it| undead::horned_skull(it, 0xff7820),
    metal: BRONZE,
};

fn beam(it: &mut Relief) {
    it.band([6.0, 14.0], 1.0, IRON.dyed(0x1c1818, 0x3c3430)).level(0.6).rod(6.8, 1.4, BRONZE).rod(13.2, 1.2, BRONZE);
    for x in every(6) {
        it.bar([x, 11.2], [x + 3.0, 8.8], 1.1, BRONZE);
    }
}

fn corner(it: &mut Relief) {
    it.star([18.0, 18.0], 13.0, 4, BRONZE).level(2.0).disc([18.0, 18.0], 6.4, 2.0, BRONZE);
    it.level(3.0).ball([18.0, 18.0], 3.6, glowing(0x8c1808, 0xe05018));
}

/// The face of a button that has words on it. Its corners keep their shape, and the rest is stretched.
pub fn plate(painter: &Painter, area: Rect, lit: bool) {
    const SIZE: [f32; 2] = [200.0, 44.0];
    const MARGIN: f32 = 12.0;
    let texture = relief::texture(painter.ctx(), ("plate", lit), (SIZE, Orientation::Plain), |it| {
        let outline = |inset: f32| {
            let (cut, [right, bottom]) = (inset + 6.0 - inset * 0.55, SIZE.map(|side| side - inset));
            let [far, low] = SIZE.map(|side| side - cut);
            [
                [cut, inset],
                [far, inset],
                [right, cut],
                [right, low],
                [far, bottom],
                [cut, bottom],
                [inset, low],
                [inset, cut],
            ]
        };
        let (rim, face) = if lit { (GOLD, LEATHER.dyed(0x56200f, 0x7a3222)) } else { (BRONZE, LEATHER) };
        it.slab(&outline(0.5), 1.8, rim).level(-0.6).slab(&outline(3.6), 3.0, face);
        it.stain(|at| glam::Vec3::splat(1.25 - 0.5 * at.y / SIZE[1]));
    });
    let (margin, mut mesh) = (MARGIN.min(area.size().min_elem() * 0.33), Mesh::with_texture(texture));
    let cuts = |range: egui::Rangef, side: f32| {
        [
            (range.min, 0.0),
            (range.min + margin, MARGIN / side),
            (range.max - margin, 1.0 - MARGIN / side),
            (range.max, 1.0),
        ]
    };
    for rows in cuts(area.y_range(), SIZE[1]).windows(2) {
        for columns in cuts(area.x_range(), SIZE[0]).windows(2) {
            let place = Rect::from_min_max(pos2(columns[0].0, rows[0].0), pos2(columns[1].0, rows[1].0));
            let part = Rect::from_min_max(pos2(columns[0].1, rows[0].1), pos2(columns[1].1, rows[1].1));
            mesh.add_rect_with_uv(place, part, Color32::WHITE);
        }
    }
    painter.add(mesh);
}
