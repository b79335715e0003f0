//! The bar along the top: the menu, the speed, the time of day and the player's resources.

use super::glyphs::{self, Glyph};
use super::{Canvas, Hotspot, Part};
use crate::pace::{Pace, minutes_and_seconds};
use crate::preferences::Binding;
use crate::theme;
use egui::{Align2, Color32, Rect, Shape, Stroke, Vec2, pos2, vec2};
use gravefire_protocol::PlayerView;
use std::f32::consts::PI;

pub const MENU_BUTTON: Rect = Rect::from_min_max(pos2(6.0, 3.0), pos2(70.0, 25.0));

pub fn draw(canvas: &mut Canvas, title: &str, pace: &Pace, quests_flash_until: f64) {
    let (world, bar) = (canvas.viewport.world, canvas.layout.top_bar);
    let has_bar = canvas.part(Part::TopBar).is_some();
    if has_bar {
        buttons_and_clock(canvas, pace, quests_flash_until);
    }
    match (world.own_side().filter(|_| !world.view().sides.is_empty()), canvas.part(Part::Resources)) {
        (Some(own_side), Some(area)) => resources(canvas, own_side, area),
        (None, _) if has_bar => {
            let room = bar.with_min_x(bar.center().x + 62.0).with_max_x(bar.right() - 14.0).with_max_y(26.0);
            theme::title_within(canvas.painter, room, Align2::RIGHT_CENTER, title, 16.0, theme::TEXT);
        }
        _ => {}
    }
}

fn buttons_and_clock(canvas: &mut Canvas, pace: &Pace, quests_flash_until: f64) {
    let (painter, bar, world) = (canvas.painter, canvas.layout.top_bar, canvas.viewport.world);
    canvas.skin.wall(painter, bar);
    theme::gradient(painter, bar, Color32::from_black_alpha(70), Color32::from_black_alpha(140));
    canvas.skin.beam(painter, bar.x_range(), bar.bottom() + 3.0, -1.0);
    canvas.hotspot(bar, Hotspot::Panel);
    let mut left = 74.0;
    let mut next = |width: f32| {
        left += width + 4.0;
        Rect::from_min_size(pos2(left - width - 4.0, 3.0), vec2(width, 22.0))
    };
    key(canvas, next(26.0), Binding::Help, "?");
    if !pace.fixed {
        key(canvas, next(68.0), Binding::Pause, if pace.paused { "Resume" } else { "Pause" });
        key(canvas, next(26.0), Binding::Slower, "−");
        theme::title(
            painter,
            next(38.0).center(),
            Align2::CENTER_CENTER,
            &format!("{}×", pace.speed()),
            15.0,
            theme::TEXT,
        );
        key(canvas, next(26.0), Binding::Faster, "+");
    }
    key(canvas, next(46.0), Binding::TechTree, "Tech");
    if !world.screen().quests.is_empty() {
        let area = next(68.0);
        key(canvas, area, Binding::Quests, "Quests");
        if world.seconds() < quests_flash_until && canvas.controls.now.fract() < 0.6 {
            theme::outline(painter, area.expand(1.0), 2.5, theme::GOLD);
        }
    }
    let elapsed = minutes_and_seconds(world.seconds());
    theme::title(painter, pos2(bar.center().x - 42.0, 13.0), Align2::RIGHT_CENTER, &elapsed, 17.0, theme::GOLD);
    dial(canvas);
}

/// It is drawn over whatever a script shows, so that the menu stays in reach.
pub fn draw_menu_button(canvas: &mut Canvas, offers_to_resume: bool) {
    key(canvas, MENU_BUTTON, Binding::Menu, "Menu");
    if offers_to_resume {
        key(canvas, Rect::from_min_size(pos2(74.0, 3.0), vec2(68.0, 22.0)), Binding::Pause, "Resume");
    }
}

fn key(canvas: &mut Canvas, area: Rect, binding: Binding, face: &str) {
    theme::plate(canvas.painter, area, canvas.hotspot(area, Hotspot::Key(binding)));
    theme::title(canvas.painter, area.center(), Align2::CENTER_CENTER, face, 14.0, theme::TEXT);
    canvas.explain(area, &canvas.controls.keys.caption(binding.label(), binding), "");
}

fn resources(canvas: &mut Canvas, has: &PlayerView, bar: Rect) {
    let (painter, economy) = (canvas.painter, &canvas.viewport.world.rules.constants.economy);
    let mut right = bar.right() - 6.0;
    let mut well = |width: f32| {
        right -= width + 5.0;
        let area = Rect::from_min_size(pos2(right + 5.0, bar.top() + 3.0), vec2(width, 22.0));
        theme::well(painter, area);
        area
    };
    let (area, tax) = (well(116.0), economy.upkeep_at(has.food_used));
    let (words, color) = match tax {
        0 => ("No upkeep".to_owned(), theme::GREEN),
        _ if economy.upkeep.last().is_some_and(|&(_, most)| most == tax) => (format!("Upkeep {tax}%"), theme::RED),
        _ => (format!("Upkeep {tax}%"), theme::YELLOW),
    };
    theme::title(painter, area.center(), Align2::CENTER_CENTER, &words, 14.0, color);
    let steps = economy.upkeep.iter().map(|(food, tax)| format!("Above {food} food, {tax}% of mined gold is lost."));
    canvas.explain(area, "Upkeep", &steps.collect::<Vec<_>>().join("\n"));
    let food = format!("What your units eat, and what your buildings provide. The most is {}.", economy.food_ceiling);
    let fed = if has.food_used >= has.food_made.max(1) { theme::REFUSAL } else { theme::TEXT };
    for (glyph, amount, color, name, words) in [
        (Glyph::Food, format!("{} / {}", has.food_used, has.food_made), fed, "Food", food.as_str()),
        (Glyph::Lumber, has.lumber.to_string(), theme::TEXT, "Lumber", "Cut from trees."),
        (Glyph::Gold, has.gold.to_string(), theme::TEXT, "Gold", "Taken from mines, and from slain creeps."),
    ] {
        let area = well(98.0);
        glyphs::draw(painter, Rect::from_min_size(area.min + vec2(4.0, 2.0), Vec2::splat(18.0)), glyph);
        theme::title(painter, area.right_center() - vec2(7.0, 0.0), Align2::RIGHT_CENTER, &amount, 15.0, color);
        canvas.explain(area, name, words);
    }
}

/// The sun or the moon, on its way across a small sky.
fn dial(canvas: &mut Canvas) {
    const RADIUS: f32 = 25.0;
    let (painter, world) = (canvas.painter, canvas.viewport.world);
    let (constants, centre) = (&world.rules.constants, pos2(canvas.layout.top_bar.center().x, 30.0));
    let (hour, is_day) =
        (constants.hour_at(world.view().day_time()) as f32, constants.is_day_at(world.view().day_time()));
    let (rose, sets) = if is_day { (constants.dawn, constants.dusk) } else { (constants.dusk, constants.dawn) };
    let since = |later: f32| (later - rose).rem_euclid(constants.day_hours.max(1.0));
    let sky =
        Color32::from_rgb(16, 20, 52).lerp_to_gamma(Color32::from_rgb(92, 150, 214), crate::daylight::share(world));
    painter.circle_filled(centre, RADIUS, sky);
    let body = centre + Vec2::angled(PI * (1.0 + since(hour) / since(sets).max(0.01))) * 15.0 + vec2(0.0, 2.0);
    painter.circle_filled(body, 6.0, if is_day { Color32::from_rgb(255, 224, 110) } else { theme::TEXT });
    if !is_day {
        painter.circle_filled(body + vec2(3.0, -1.5), 4.6, sky);
    }
    let land = (0..=12).map(|step| centre + Vec2::angled(0.16 + (PI - 0.32) * step as f32 / 12.0) * RADIUS);
    painter.add(Shape::convex_polygon(land.collect(), theme::WELL, Stroke::NONE));
    canvas.skin.dial(painter, centre);
    let time = format!("{:02}:{:02}", hour as u32, (hour.fract() * 6.0) as u32 * 10);
    theme::bold(painter, centre + vec2(0.0, 11.0), Align2::CENTER_CENTER, &time, 12.0, theme::TEXT);
    let area = Rect::from_center_size(centre, Vec2::splat(2.0 * RADIUS));
    canvas.hotspot(area, Hotspot::Panel);
    canvas.explain(area, if is_day { "Day" } else { "Night" }, "At night most units see less far, and creeps sleep.");
}
