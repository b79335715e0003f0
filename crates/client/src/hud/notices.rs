//! Lines of text over the battle: a refusal, what the next click does, and how to begin.

use super::{Canvas, Layout, theme};
use crate::controls::card::Basic;
use crate::pace::Pace;
use egui::{Align2, Color32, FontId, Rect, pos2, vec2};

/// Real seconds for which a refusal shows. It fades in the last of them.
const REFUSAL_SECONDS: f64 = 4.0;

#[derive(Default)]
pub struct Notices {
    refusal: Option<(String, f64)>,
    has_selected: bool,
}

impl Notices {
    pub fn refuse(&mut self, text: String, now: f64) {
        self.refusal = Some((text, now + REFUSAL_SECONDS));
    }

    pub(super) fn draw(&mut self, canvas: &Canvas, layout: &Layout, pace: &Pace) {
        let (painter, controls) = (canvas.painter, canvas.controls);
        let banner = |y: f32, words: &str, color: Color32, opacity: f32| {
            let middle = pos2(layout.screen.center().x, y);
            let size = painter.layout_no_wrap(words.into(), FontId::proportional(17.0), color).size();
            let plate = Rect::from_center_size(middle, size + vec2(28.0, 10.0));
            painter.rect_filled(plate, 14, theme::PANEL.gamma_multiply(opacity * 0.9));
            theme::bold(painter, middle, Align2::CENTER_CENTER, words, 17.0, color.gamma_multiply(opacity));
        };
        let above_panel = layout.selection.top() - 24.0;
        self.has_selected |= !controls.selection.units().is_empty();
        self.refusal.take_if(|(_, ends)| *ends <= controls.now);
        if let Some(order) = controls.aiming {
            let target = if order == Basic::Patrol { "a point" } else { "a target or a point" };
            banner(above_panel, &format!("{}: click {target}. Right-click cancels.", order.name()), theme::TEXT, 1.0);
        } else if let Some((text, ends)) = &self.refusal {
            banner(above_panel, text, theme::REFUSAL, (ends - controls.now).min(1.0) as f32);
        } else if !self.has_selected {
            let world = canvas.sight.world;
            let words = if world.view().units.values().any(|unit| world.commands(unit)) {
                "Drag to select your units. Right-click to move or attack. F1 lists the controls."
            } else {
                "You have no units here. The arrow keys look around. F1 lists the controls."
            };
            banner(layout.screen.bottom() - 34.0, words, theme::TEXT, 1.0);
        }
        if pace.paused {
            banner(layout.top_bar.bottom() + 24.0, "Paused. Space resumes.", theme::GOLD, 1.0);
        }
    }
}
