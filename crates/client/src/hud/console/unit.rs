//! One unit or corpse in detail.

use super::{Canvas, badges, bar_in, combat};
use crate::hud::marks::timed_life;
use crate::hud::overhead::{stage_name, time_left};
use crate::theme;
use crate::world::{Side, World};
use egui::{Align2, Pos2, Rect, vec2};
use gravefire_data::rules::UnitType;
use gravefire_protocol::{HeroView, Playback, Resource, UnitFlags, UnitId, UnitView};

const LINE: f32 = 20.0;
const ATTRIBUTES_WIDTH: f32 = 138.0;
const EXPERIENCE: egui::Color32 = egui::Color32::from_rgb(176, 96, 230);
const ATTRIBUTES: [(&str, &str); 3] = [
    ("Strength", "Gives life, and brings it back faster."),
    ("Agility", "Gives armour, and quickens attacks."),
    ("Intelligence", "Gives mana, and brings it back faster."),
];

pub fn living(canvas: &mut Canvas, area: Rect, id: UnitId, unit: &UnitView, kind: &UnitType) {
    let world = canvas.viewport.world;
    canvas.heading(area, &world.name(unit), &status(world, unit));
    let mut figures = area.with_min_y(area.top() + 32.0);
    if let Some(hero) = &unit.hero {
        experience(canvas, bar_in(area), hero, kind);
        figures = area.with_min_y(area.top() + 49.0).with_max_x(area.right() - ATTRIBUTES_WIDTH);
        attributes(canvas, figures.right_top() + vec2(6.0, 3.0), hero, kind);
    } else if let Some(span) = timed_life(unit) {
        let words = format!("{:.0} s left", world.seconds_left(span).ceil());
        canvas.gauge(bar_in(area), 1.0 - span.fraction(world.seconds()), theme::ROT, &words);
        figures.min.y = area.top() + 49.0;
    }
    let width = (figures.width() / if unit.hero.is_some() { 2.0 } else { 3.0 }).min(150.0);
    let mut cell = Rect::from_min_size(figures.min, vec2(width, combat::ICON));
    if combat::attack(canvas, cell, unit, kind) {
        cell = cell.translate(vec2(width, 0.0));
    }
    combat::armor(canvas, cell, unit, kind);
    let load = world.work(unit).and_then(|work| work.load).map(|(resource, amount)| {
        ("Carries", format!("{amount} {}", if resource == Resource::Gold { "gold" } else { "lumber" }))
    });
    let food = (kind.economy.food_made > 0).then(|| ("Feeds", kind.economy.food_made.to_string()));
    let other = unit.gold.map(|gold| ("Gold", gold.to_string())).or(load).or(food);
    if let Some((label, value)) = other.filter(|_| unit.hero.is_none()) {
        combat::labelled(canvas, cell.right_top(), label, &value, 0.0);
    }
    badges::draw(canvas, figures, id, unit);
}

/// Writes a number with its bonus, and returns where more may follow.
pub fn figure(canvas: &Canvas, at: Pos2, value: &str, bonus: f32) -> Pos2 {
    let mut written = theme::bold(canvas.painter, at, Align2::LEFT_TOP, value, 14.0, theme::TEXT);
    if bonus.abs() >= 0.05 {
        let (words, at) = (format!("{:+}", (bonus * 10.0).round() / 10.0), written.right_top() + vec2(4.0, 0.0));
        let color = if bonus > 0.0 { theme::GREEN } else { theme::RED };
        written = theme::bold(canvas.painter, at, Align2::LEFT_TOP, &words, 14.0, color);
    }
    written.right_top() + vec2(5.0, 0.0)
}

fn experience(canvas: &mut Canvas, bar: Rect, hero: &HeroView, kind: &UnitType) {
    let gained = |total: u32| total.saturating_sub(hero.level_start) as f32;
    let share = hero.next_level.map_or(1.0, |next| gained(hero.experience) / gained(next).max(1.0));
    canvas.gauge(bar, share, EXPERIENCE, &format!("Level {} {}", hero.level, kind.name));
    let words =
        hero.next_level.map_or("This is the last level.".into(), |next| format!("{} of {next}", hero.experience));
    canvas.explain(bar, "Experience", &words);
}

fn attributes(canvas: &mut Canvas, corner: Pos2, hero: &HeroView, kind: &UnitType) {
    for (place, (name, effect)) in ATTRIBUTES.into_iter().enumerate() {
        let at = corner + vec2(0.0, LINE * place as f32);
        let is_primary = kind.heroic.as_ref().is_some_and(|heroic| heroic.primary == place);
        theme::text(
            canvas.painter,
            at,
            Align2::LEFT_TOP,
            name,
            14.0,
            if is_primary { theme::GOLD } else { theme::MUTED },
        );
        figure(canvas, at + vec2(82.0, 0.0), &hero.attributes[place].to_string(), hero.attribute_bonus[place] as f32);
        let more = if is_primary { " It also adds to this hero's damage." } else { "" };
        canvas.explain(Rect::from_min_size(at, vec2(ATTRIBUTES_WIDTH - 6.0, LINE)), name, &format!("{effect}{more}"));
    }
}

/// The most pressing thing to say of a living unit.
fn status(world: &World, unit: &UnitView) -> String {
    let states = [
        (UnitFlags::REMEMBERED, "As last seen"),
        (UnitFlags::STUNNED, "Stunned"),
        (UnitFlags::ASLEEP, "Asleep"),
        (UnitFlags::REANIMATED, "Reanimated"),
        (UnitFlags::SUMMONED, "Summoned"),
    ];
    let state = states.into_iter().find(|&(flag, _)| unit.flags.contains(flag)).map(|(_, words)| words.to_owned());
    let casting = unit.casting.and_then(|id| world.rules.abilities.get(id)).map(|row| row.name.clone());
    let fire = world.rules.fire.get(unit.effect).map(|overlay| format!("On fire ({})", overlay.tier.word()));
    casting.or(state).or(fire).unwrap_or_else(|| match (world.side(unit), world.view().side(unit.owner)) {
        (Side::Own, _) => String::new(),
        (Side::Neutral, _) => "Neutral".into(),
        (Side::Ally, Some(side)) => format!("Ally: {}", side.name),
        (Side::Ally, None) => "Ally".into(),
        (_, Some(side)) => side.name.clone(),
        _ => world
            .kind(unit)
            .filter(|kind| kind.level > 0)
            .map_or("Enemy".into(), |kind| format!("Level {}", kind.level)),
    })
}

pub fn corpse(canvas: &mut Canvas, area: Rect, unit: &UnitView, kind: &UnitType) {
    let world = canvas.viewport.world;
    canvas.heading(area, &world.name(unit), stage_name(unit.stage));
    if let (Playback::Stretched(span), Some(words)) = (unit.animation.playback, time_left(unit, world)) {
        canvas.gauge(bar_in(area), 1.0 - span.fraction(world.seconds()), theme::ROT, &words);
    }
    let user = unit.buffs.iter().find_map(|buff| world.rules.abilities.get(buff.id));
    let words = match user {
        Some(row) => format!("In use: {}.", row.name),
        None if unit.flags.contains(UnitFlags::RESERVED) => "In use.".into(),
        None if kind.can_be_raised && !unit.flags.contains(UnitFlags::REANIMATED) => {
            "Spells can use this corpse.".into()
        }
        None => "No spell can use these remains.".into(),
    };
    theme::text(canvas.painter, area.min + vec2(0.0, 52.0), Align2::LEFT_TOP, &words, 14.0, theme::TEXT);
}
