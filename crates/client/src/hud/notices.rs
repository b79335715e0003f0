//! Text over the battle: alerts, a refusal, what the next click does, and how to begin.

use super::Canvas;
use crate::controls::card::{Action, Basic};
use crate::pace::Pace;
use crate::preferences::Binding;
use crate::theme;
use crate::world::World;
use egui::{Align2, Color32, FontId, pos2, vec2};
use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::{Alert, Resource};
use std::collections::VecDeque;

// Real seconds for which each shows. Text fades in the last of them.
const REFUSAL_SECONDS: f64 = 4.0;
const LINE_SECONDS: f64 = 9.0;
/// In game seconds, so that at a high speed they do not pile up.
const INCOME_SECONDS: f64 = 1.6;
const MOST_LINES: usize = 7;

/// Where an alert came from.
pub struct Ping {
    pub at: Vec2,
    pub color: Color32,
    pub raised: f64,
}

#[derive(Default)]
pub struct Notices {
    /// The latest first.
    pub pings: VecDeque<Ping>,
    /// How many of them the camera has been taken to since the last came.
    visited: usize,
    /// The latest first, each with the time when it came.
    lines: VecDeque<(String, Color32, f64)>,
    incomes: Vec<(Vec2, String, Color32, f64)>,
    refusal: Option<(String, f64)>,
    pub has_selected: bool,
}

impl Notices {
    pub fn refuse(&mut self, text: String, now: f64) {
        self.refusal = Some((text, now + REFUSAL_SECONDS));
    }

    pub fn say(&mut self, text: String, color: Color32, now: f64) {
        self.lines.retain(|(earlier, ..)| *earlier != text);
        self.lines.push_front((text, color, now));
        self.lines.truncate(MOST_LINES);
    }

    pub fn alert(&mut self, world: &World, alert: Alert, subject: ObjectId, at: Vec2, now: f64) {
        let level = world.holdings().and_then(|has| has.owned.get(&subject)).map_or(0, |level| level.saturating_sub(1));
        let name = world.rules.label(subject, level).name;
        let (text, color) = match alert {
            Alert::UnitAttacked => ("Your forces are under attack!".into(), theme::REFUSAL),
            Alert::TownAttacked => ("Your town is under attack!".into(), theme::REFUSAL),
            Alert::AllyAttacked => ("Your ally is under attack!".into(), theme::YELLOW),
            Alert::HeroFell => (format!("Your {name} has fallen."), theme::REFUSAL),
            Alert::Built => (format!("{name} is built."), theme::TEXT),
            Alert::Trained => (format!("{name} is ready."), theme::TEXT),
            Alert::Revived => (format!("Your {name} has returned."), theme::TEXT),
            Alert::Researched => (format!("{name} is researched."), theme::TEXT),
            Alert::Upgraded => (format!("The upgrade to {name} is done."), theme::TEXT),
            Alert::MineLow => ("A gold mine is running low.".into(), theme::YELLOW),
            Alert::MineCollapsed => ("A gold mine has collapsed.".into(), theme::YELLOW),
            Alert::NeedsFood => ("Training has stopped for lack of food.".into(), theme::YELLOW),
            Alert::NeedsHall => {
                ("Build a hall, or your buildings will be revealed to the enemy.".into(), theme::YELLOW)
            }
        };
        self.say(text, color, now);
        self.pings.push_front(Ping { at, color, raised: now });
        self.pings.truncate(MOST_LINES);
        self.visited = 0;
    }

    pub fn income(&mut self, resource: Resource, amount: u32, at: Vec2, now: f64) {
        let color = if resource == Resource::Gold { theme::GOLD } else { theme::GREEN };
        self.incomes.retain(|&(.., came)| (0.0..INCOME_SECONDS).contains(&(now - came)));
        self.incomes.push((at, format!("+{amount}"), color, now));
    }

    /// The place of the latest alert, and on each further call that of the one before.
    pub fn next_alert(&mut self) -> Option<Vec2> {
        self.visited += 1;
        self.pings.get((self.visited - 1).checked_rem(self.pings.len())?).map(|ping| ping.at)
    }

    pub(super) fn draw(&mut self, canvas: &Canvas, pace: &Pace) {
        let (painter, layout, sight, now) = (canvas.painter, canvas.layout, canvas.sight, canvas.controls.now);
        let faded = |color: Color32, ends: f64| color.gamma_multiply((ends - now).clamp(0.0, 1.0) as f32);
        for (place, words, color, came) in &self.incomes {
            let Some(at) = sight.on_screen(sight.world.ground(*place) + glam::Vec3::Z * 110.0) else { continue };
            let age = (sight.world.view().time.seconds() - came).abs();
            let color = color.gamma_multiply((INCOME_SECONDS - age).clamp(0.0, 1.0) as f32);
            theme::bold(painter, at - vec2(0.0, 22.0 * age as f32), Align2::CENTER_BOTTOM, words, 15.0, color);
        }
        self.lines.retain(|&(.., came)| now - came < LINE_SECONDS);
        let mut bottom = layout.minimap.top() - 62.0;
        for (words, color, came) in &self.lines {
            let color = faded(*color, came + LINE_SECONDS);
            let text = painter.layout(words.clone(), FontId::proportional(16.0), color, 460.0);
            let area = Align2::LEFT_BOTTOM.anchor_size(pos2(14.0, bottom), text.size());
            painter.rect_filled(
                area.expand2(vec2(6.0, 1.0)),
                3,
                Color32::from_black_alpha(color.a() / 2 + color.a() / 8),
            );
            for _ in 0..2 {
                painter.galley(area.min, text.clone(), color);
            }
            bottom = area.top() - 4.0;
        }
        self.has_selected |= !canvas.controls.selection.units().is_empty();
        self.refusal.take_if(|(_, ends)| *ends <= now);
        let banner =
            |y: f32, words: &str, color| theme::banner(painter, pos2(layout.screen.center().x, y), words, color);
        let low = layout.console.top() - 52.0;
        if let Some((text, ends)) = &self.refusal {
            banner(low - 34.0, text, faded(theme::REFUSAL, *ends));
        }
        if let Some(words) = prompt(canvas).or_else(|| (!self.has_selected).then(|| first_words(canvas))) {
            banner(low, &words, theme::TEXT);
        }
        if pace.paused {
            banner(
                layout.top_bar.bottom() + 48.0,
                &canvas.controls.keys.caption("Paused", Binding::Pause),
                theme::GOLD,
            );
        }
    }
}

fn prompt(canvas: &Canvas) -> Option<String> {
    if canvas.controls.rebinding.is_some() {
        return Some("Press the new key for this button. Esc keeps the old one.".into());
    }
    let what = match canvas.controls.aiming? {
        Action::Basic(Basic::Patrol) => "a point",
        Action::Basic(_) => "a target or a point",
        Action::Offer(_) => "where it should stand",
        Action::DropItem { .. } => "the ground, or a hero to give it to",
        _ => "a target",
    };
    Some(format!("Click {what}. Right-click cancels."))
}

fn first_words(canvas: &Canvas) -> String {
    let world = canvas.sight.world;
    let words = match world.own_units().next() {
        None => "You have no units here, and can only watch.",
        Some(_) if world.view().sides.is_empty() => "Drag to select your units. Right-click to move or attack.",
        Some(_) => "Drag to select your workers, then right-click the gold mine.",
    };
    let help = canvas.controls.keys.chord(Binding::Help);
    help.map_or(words.into(), |key| format!("{words} {key} lists the controls."))
}
