//! Text over the battle: messages, alerts and what has just been earned.

use super::Canvas;
use crate::theme;
use crate::world::World;
use egui::{Align2, Color32, FontId, pos2, vec2};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_formats::text::printable;
use gravefire_protocol::{Alert, Fate, Resource, UnitId};
use std::collections::{BTreeMap, VecDeque};

/// Real seconds for which a message shows. It fades in the last of them.
const LINE_SECONDS: f64 = 9.0;
/// In game seconds, so that at a high speed they do not pile up.
const INCOME_SECONDS: f64 = 1.6;
const MOST_LINES: usize = 7;

/// Where an alert came from, or a place that a player has pinged.
pub struct Ping {
    pub at: Vec2,
    pub color: Color32,
    pub raised: f64,
    pub is_players: bool,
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
    // As of the last view.
    levels: BTreeMap<UnitId, u32>,
    fates: BTreeMap<PlayerId, Fate>,
}

impl Notices {
    pub fn say(&mut self, text: String, color: Color32, now: f64) {
        self.lines.retain(|(earlier, ..)| *earlier != text);
        self.lines.push_front((text, color, now));
        self.lines.truncate(MOST_LINES);
    }

    pub fn alert(&mut self, world: &World, alert: Alert, subject: ObjectId, at: Vec2, now: f64) {
        let level = world.own_side().and_then(|has| has.owned.get(&subject)).map_or(0, |level| level.saturating_sub(1));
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
        // An observer gets the pings, but not the messages, which are worded for the player concerned.
        if !world.sees_everyone() {
            self.say(text, color, now);
        }
        self.add_ping(Ping { at, color, raised: now, is_players: false });
    }

    pub fn ping(&mut self, world: &World, player: PlayerId, at: Vec2, now: f64) {
        let color = theme::legible(world.color_of(player)).lerp_to_gamma(Color32::WHITE, 0.15);
        if player != world.player || world.sees_everyone() {
            self.say(printable(&format!("{} has pinged the map.", world.player_name(player))), color, now);
        }
        self.add_ping(Ping { at, color, raised: now, is_players: true });
    }

    fn add_ping(&mut self, ping: Ping) {
        self.pings.push_front(ping);
        self.pings.truncate(MOST_LINES);
        self.visited = 0;
    }

    /// Announces changes that have no alert of their own, by comparing the view with the last.
    pub fn announce_changes(&mut self, world: &World, now: f64) {
        for (id, unit) in world.heroes() {
            let level = unit.hero.as_ref().map_or(0, |hero| hero.level);
            if self.levels.insert(id, level).is_some_and(|before| before < level) {
                self.say(format!("{} has reached level {level}.", world.name(unit)), theme::GOLD, now);
            }
        }
        // A script announces defeats itself.
        for side in world.view().sides.iter().filter(|_| !world.is_scripted()) {
            let words = match (self.fates.insert(side.player, side.fate), side.fate) {
                (Some(Fate::Playing), Fate::Defeated) => "is defeated",
                (Some(Fate::Playing), Fate::Surrendered) => "has surrendered",
                _ => continue,
            };
            self.say(format!("{} {words}.", side.name), theme::GOLD, now);
        }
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

    /// Adds a place to those of the alerts, with no ring.
    pub fn remember(&mut self, at: Vec2) {
        self.add_ping(Ping { at, color: theme::TEXT, raised: f64::NEG_INFINITY, is_players: false });
    }

    /// The lines rise from the height `bottom`. Returns where the next would stand.
    pub(super) fn draw(&mut self, canvas: &Canvas, mut bottom: f32) -> f32 {
        let (painter, viewport, now) = (canvas.painter, canvas.viewport, canvas.controls.now);
        for (place, words, color, came) in &self.incomes {
            let Some(at) = viewport.on_screen(viewport.world.ground(*place) + glam::Vec3::Z * 110.0) else { continue };
            let age = (viewport.world.view().time.seconds() - came).abs();
            let color = theme::fading(*color, INCOME_SECONDS - age);
            theme::bold(painter, at - vec2(0.0, 22.0 * age as f32), Align2::CENTER_BOTTOM, words, 15.0, color);
        }
        self.lines.retain(|&(.., came)| now - came < LINE_SECONDS);
        for (words, color, came) in &self.lines {
            let color = theme::fading(*color, came + LINE_SECONDS - now);
            let text = painter.layout(words.clone(), FontId::proportional(16.0), color, 460.0);
            let area = Align2::LEFT_BOTTOM.anchor_size(pos2(canvas.text_margin(), bottom), text.size());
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
        bottom
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use gravefire_protocol::HeroView;

    #[test]
    fn a_new_level_is_told_once_and_the_first_seen_is_not() {
        let (mut fixture, mut notices) = (Fixture::new(), Notices::default());
        let hero = fixture.spawn("Hpal", 0, 0.0, 0.0);
        for (level, now) in [(2, 1.0), (3, 2.0), (3, 3.0)] {
            fixture.change(hero, |unit| unit.hero = Some(Box::new(HeroView { level, ..Default::default() })));
            notices.announce_changes(&fixture.world, now);
        }
        let told: Vec<_> = notices.lines.iter().map(|(words, _, came)| (words.ends_with("level 3."), *came)).collect();
        assert_eq!(told, [(true, 2.0)]);
    }
}
