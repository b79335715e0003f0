//! The lines across the middle of the screen: a refusal, what the next click does, how to begin, and the pause.

use super::Canvas;
use crate::controls::card::{Action, Basic};
use crate::pace::Pace;
use crate::preferences::Binding;
use crate::theme;
use egui::pos2;
use gravefire_protocol::Aim;

/// Real seconds for which a refusal shows.
const REFUSAL_SECONDS: f64 = 4.0;

#[derive(Default)]
pub struct Banners {
    /// With the time when it ends.
    refusal: Option<(String, f64)>,
    /// The opening hint is no longer shown.
    pub has_begun: bool,
}

impl Banners {
    pub fn refuse(&mut self, text: String, now: f64) {
        self.refusal = Some((text, now + REFUSAL_SECONDS));
    }

    pub(super) fn draw(&mut self, canvas: &Canvas, pace: &Pace) {
        let (layout, controls) = (canvas.layout, canvas.controls);
        self.has_begun |=
            controls.watching || canvas.viewport.world.is_scripted() || !controls.selection.units().is_empty();
        self.refusal.take_if(|(_, ends)| *ends <= controls.now);
        let banner =
            |y, words: &str, color| theme::banner(canvas.painter, pos2(layout.screen.center().x, y), words, color);
        let low = layout.console.top() - 52.0;
        if let Some((text, ends)) = &self.refusal {
            banner(low - 34.0, text, theme::fading(theme::REFUSAL, ends - controls.now));
        }
        if let Some(words) = prompt(canvas).or_else(|| (!self.has_begun).then(|| opening_hint(canvas))) {
            banner(low, &words, theme::TEXT);
        }
        if pace.paused {
            banner(layout.top_bar.bottom() + 48.0, &controls.keys.caption("Paused", Binding::Pause), theme::GOLD);
        }
    }
}

fn prompt(canvas: &Canvas) -> Option<String> {
    if canvas.controls.rebinding.is_some() {
        return Some("Press the new key for this button. Esc keeps the old one.".into());
    }
    let what = match canvas.controls.aiming? {
        Action::Basic(Basic::Patrol | Basic::AttackGround) => "a point",
        Action::Basic(_) => "a target or a point",
        Action::Offer(_) => "where it should stand",
        Action::DropItem { .. } => "a slot, the ground, or a hero to give it to",
        Action::Ping => "the place to show your allies",
        action => match canvas.controls.aimed_button(canvas.viewport.world, action).map(|button| button.aim) {
            Some(Aim::Point) => "a point",
            Some(Aim::UnitOrPoint) => "a target or a point",
            _ => "a target",
        },
    };
    Some(format!("Click {what}. Right-click cancels."))
}

fn opening_hint(canvas: &Canvas) -> String {
    let world = canvas.viewport.world;
    let words = match world.own_units().next() {
        None => "You have no units here, and can only watch.",
        Some(_) if world.view().sides.is_empty() => "Drag to select your units. Right-click to move or attack.",
        Some(_) => "Drag to select your workers, then right-click the gold mine.",
    };
    let help = canvas.controls.keys.chord(Binding::Help);
    help.map_or(words.into(), |key| format!("{words} {key} lists the controls."))
}
