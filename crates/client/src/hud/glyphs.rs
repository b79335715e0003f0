//! Drawings for what has no icon in the data: orders, pages of the card and resources.

use crate::controls::card::{Action, Basic, Page};
use crate::theme;
use egui::{Color32, Painter, Rect, Shape, Stroke};

const STEEL: Color32 = Color32::from_rgb(214, 222, 232);
const IRON: Color32 = Color32::from_rgb(150, 160, 176);
const WOOD: Color32 = Color32::from_rgb(150, 92, 50);
const BLOOD: Color32 = Color32::from_rgb(196, 58, 48);

#[derive(Debug, Clone, Copy)]
pub enum Glyph {
    Gold,
    Lumber,
    Food,
    Mana,
    Time,
}

/// Draws on a grid of 16 by 16, from the top left.
struct Pen<'a>(&'a Painter, Rect);

impl Pen<'_> {
    fn fill(&self, corners: &[[f32; 2]], color: Color32) {
        let points = corners.iter().map(|&[x, y]| self.1.lerp_inside([x / 16.0, y / 16.0])).collect();
        self.0.add(Shape::convex_polygon(points, color, Stroke::NONE));
    }

    fn block(&self, [left, top]: [f32; 2], [right, bottom]: [f32; 2], color: Color32) {
        self.fill(&[[left, top], [right, top], [right, bottom], [left, bottom]], color);
    }

    fn disc(&self, [x, y]: [f32; 2], radius: f32, color: Color32) {
        self.0.circle_filled(self.1.lerp_inside([x / 16.0, y / 16.0]), radius / 16.0 * self.1.width(), color);
    }

    fn arrow(&self, [tail, tip]: [f32; 2], y: f32, size: f32, color: Color32) {
        let (neck, half) = (tip - size * (tip - tail).signum() * 1.15, size * 0.4);
        self.block([tail.min(neck) - 0.1, y - half], [tail.max(neck) + 0.1, y + half], color);
        self.fill(&[[neck, y - size], [tip, y], [neck, y + size]], color);
    }
}

pub fn draw(painter: &Painter, area: Rect, glyph: Glyph) {
    let pen = Pen(painter, area);
    match glyph {
        Glyph::Gold => {
            for centre in [[10.0, 6.0], [6.4, 9.8]] {
                pen.disc(centre, 5.4, Color32::from_rgb(150, 100, 20));
                pen.disc(centre, 4.4, Color32::from_rgb(255, 208, 72));
                pen.disc(centre, 2.2, Color32::from_rgb(226, 168, 40));
            }
        }
        Glyph::Lumber => {
            for centre in [[4.4, 11.2], [11.6, 11.2], [8.0, 4.9]] {
                pen.disc(centre, 4.0, Color32::from_rgb(116, 72, 38));
                pen.disc(centre, 3.0, Color32::from_rgb(222, 178, 118));
                pen.disc(centre, 1.1, WOOD);
            }
        }
        Glyph::Food => {
            pen.fill(&[[8., 6.6], [9.4, 8.], [4., 13.4], [2.6, 12.]], theme::TEXT);
            [[2.2, 12.2], [3.8, 13.8]].into_iter().for_each(|knob| pen.disc(knob, 1.6, theme::TEXT));
            pen.fill(&[[6.4, 3.4], [12.6, 9.6], [6.6, 10.6], [5.4, 9.4]], Color32::from_rgb(190, 92, 52));
            pen.disc([10.2, 5.8], 4.6, Color32::from_rgb(190, 92, 52));
            pen.disc([10.6, 4.6], 1.8, Color32::from_rgb(228, 140, 86));
        }
        Glyph::Mana => {
            pen.fill(&[[8., 1.], [12., 8.], [4., 8.]], theme::MANA);
            pen.disc([8.0, 10.0], 4.6, theme::MANA);
            pen.disc([6.4, 9.4], 1.3, STEEL);
        }
        Glyph::Time => {
            pen.fill(&[[4., 2.], [12., 2.], [8., 8.6]], IRON);
            pen.fill(&[[8., 7.4], [12., 14.], [4., 14.]], theme::BRASS);
        }
    }
}

pub fn draw_action(painter: &Painter, area: Rect, action: Action) {
    theme::gradient(painter, area, Color32::from_rgb(58, 54, 68), Color32::from_rgb(22, 21, 28));
    let pen = Pen(painter, area);
    match action {
        Action::Basic(Basic::Move) => pen.arrow([3.0, 13.5], 8.0, 4.2, Color32::from_rgb(120, 204, 110)),
        Action::Basic(Basic::Stop) => {
            pen.fill(&[[6., 3.], [10., 3.], [13., 6.], [13., 10.], [10., 13.], [6., 13.], [3., 10.], [3., 6.]], BLOOD);
            pen.block([5.0, 7.1], [11.0, 8.9], STEEL);
        }
        Action::Basic(Basic::Hold) => {
            pen.fill(&[[3.5, 3.5], [8., 2.5], [12.5, 3.5], [12., 9.5], [8., 13.8], [4., 9.5]], STEEL);
            pen.fill(&[[4.7, 4.4], [8., 3.7], [8., 12.2], [5.1, 9.1]], Color32::from_rgb(74, 116, 190));
            pen.fill(&[[8., 3.7], [11.3, 4.4], [10.9, 9.1], [8., 12.2]], Color32::from_rgb(48, 80, 146));
        }
        Action::Basic(Basic::Attack) => {
            pen.fill(&[[13.6, 2.4], [13., 5.], [7., 11.], [5., 9.], [11., 3.]], STEEL);
            pen.fill(&[[13.6, 2.4], [13., 5.], [7., 11.], [6., 10.]], IRON);
            pen.fill(&[[5., 9.9], [6.1, 11.], [3.4, 13.7], [2.3, 12.6]], WOOD);
            pen.fill(&[[4., 7.], [9., 12.], [8., 13.], [3., 8.]], theme::GOLD);
        }
        Action::Basic(Basic::Patrol) => {
            pen.arrow([4.0, 13.5], 5.4, 2.7, theme::GOLD);
            pen.arrow([12.0, 2.5], 10.6, 2.7, Color32::from_rgb(214, 150, 70));
        }
        Action::Basic(Basic::Rally) => {
            pen.block([5.6, 2.6], [6.6, 13.6], theme::BRASS);
            pen.fill(&[[6.6, 3.], [13.8, 5.6], [6.6, 8.6]], BLOOD);
            pen.fill(&[[4.6, 12.8], [7.6, 12.8], [8.8, 14.], [3.4, 14.]], IRON);
        }
        Action::Basic(Basic::AttackGround) => {
            [(5.6, BLOOD), (3.9, STEEL), (2.1, BLOOD)]
                .into_iter()
                .for_each(|(size, color)| pen.disc([8., 8.], size, color));
        }
        Action::Turn(Page::Buildings) => {
            pen.fill(&[[9., 5.8], [10.2, 7.], [4., 13.6], [2.6, 12.2]], WOOD);
            pen.fill(&[[8.6, 2.], [14., 7.4], [11.6, 9.8], [6.2, 4.4]], STEEL);
            pen.fill(&[[7.4, 3.2], [12.8, 8.6], [11.6, 9.8], [6.2, 4.4]], IRON);
        }
        Action::Turn(Page::Skills) => {
            pen.block([6.4, 2.8], [9.6, 13.2], theme::GOLD);
            pen.block([2.8, 6.4], [13.2, 9.6], theme::GOLD);
        }
        Action::Turn(Page::Orders) => pen.arrow([13.0, 2.5], 8.0, 4.2, STEEL),
        _ => {
            pen.fill(&[[4.8, 3.], [13., 11.2], [11.2, 13.], [3., 4.8]], BLOOD);
            pen.fill(&[[11.2, 3.], [13., 4.8], [4.8, 13.], [3., 11.2]], BLOOD);
        }
    }
}
