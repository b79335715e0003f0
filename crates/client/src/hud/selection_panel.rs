//! What is selected: one unit or corpse in detail, or a group as a grid.

use super::layout::PADDING;
use super::overhead::{stage_name, time_left};
use super::{Canvas, Spot, Tooltip, theme};
use crate::colors::worn_by;
use crate::world::{Side, World};
use egui::{Align2, Color32, Painter, Rect, Vec2, pos2, vec2};
use gravefire_data::rules::{ArmorType, UnitType};
use gravefire_formats::GamePath;
use gravefire_protocol::{BuffView, Playback, Stage, UnitFlags, UnitId, UnitView};

const PORTRAIT: f32 = 76.0;
const BADGE: f32 = 26.0;

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let (world, selection) = (canvas.sight.world, &canvas.controls.selection);
    let Some(&chosen) = selection.kinds(world).first() else { return };
    let members: Vec<_> = selection.members(world).collect();
    let Some(&(id, unit)) = members.iter().find(|(_, unit)| unit.kind == chosen) else { return };
    let Some(kind) = world.kind(unit) else { return };
    canvas.panel(area);
    let (painter, inside) = (canvas.painter, area.shrink(PADDING + 2.0));
    let portrait = Rect::from_min_size(inside.min, Vec2::splat(PORTRAIT));
    canvas.icons.draw(painter, portrait, kind.art.icon.as_ref(), &kind.name);
    if unit.stage != Stage::Alive {
        painter.rect_filled(portrait, 0, Color32::from_black_alpha(130));
    }
    canvas.spot(portrait, Spot::Portrait);
    theme::outline(painter, portrait.expand(1.0), 2.0, theme::color(worn_by(unit.owner, &world.board)));
    let caption = match world.side(unit) {
        _ if members.len() > 1 => format!("{} selected", members.len()),
        Side::Own => "Yours".into(),
        Side::Neutral => "Neutral".into(),
        Side::Enemy => "Enemy".into(),
    };
    theme::text(painter, portrait.center_bottom() + vec2(0.0, 8.0), Align2::CENTER_TOP, &caption, 14.0, theme::MUTED);
    let rest = inside.with_min_x(portrait.right() + 14.0);
    if members.len() > 1 {
        group(canvas, rest, &members, kind);
    } else if unit.stage == Stage::Alive {
        living(canvas, rest, id, unit, kind);
    } else {
        corpse(canvas, rest, unit, kind);
    }
}

fn heading(canvas: &Canvas, area: Rect, name: &str, note: &str) {
    let note =
        theme::text(canvas.painter, area.right_top() + vec2(0.0, 3.0), Align2::RIGHT_TOP, note, 14.0, theme::MUTED);
    let painter = canvas.painter.with_clip_rect(area.with_max_x(note.left() - 6.0).expand(2.0));
    theme::bold(&painter, area.min - vec2(0.0, 2.0), Align2::LEFT_TOP, name, 19.0, theme::GOLD);
}

fn gauge(canvas: &Canvas, area: Rect, row: u8, share: f32, color: Color32, words: &str) {
    let bar = Rect::from_min_size(area.min + vec2(0.0, 25.0 + 18.0 * f32::from(row)), vec2(area.width(), 16.0));
    theme::bar(canvas.painter, bar, share, color.lerp_to_gamma(Color32::BLACK, 0.25));
    theme::bold(canvas.painter, bar.center(), Align2::CENTER_CENTER, words, 13.0, theme::TEXT);
}

/// The most pressing thing to say of a living unit.
fn status(world: &World, unit: &UnitView, kind: &UnitType) -> Option<String> {
    let states = [
        (UnitFlags::UNDER_CONSTRUCTION, "Under construction"),
        (UnitFlags::STUNNED, "Stunned"),
        (UnitFlags::REANIMATED, "Reanimated"),
        (UnitFlags::SUMMONED, "Summoned"),
    ];
    let state = states.into_iter().find(|&(flag, _)| unit.flags.contains(flag)).map(|(_, words)| words.to_owned());
    let casting = unit.casting.and_then(|id| world.rules.abilities.get(id)).map(|row| row.name.clone());
    let fire = world.rules.fire.get(unit.effect).map(|overlay| format!("On fire ({})", overlay.tier.word()));
    let level = (kind.level > 0 && !kind.building).then(|| format!("Level {}", kind.level));
    casting.or(state).or(fire).or(kind.hero.then(|| "Hero".into())).or(level)
}

fn living(canvas: &mut Canvas, area: Rect, id: UnitId, unit: &UnitView, kind: &UnitType) {
    let (world, now) = (canvas.sight.world, canvas.sight.world.view().time);
    heading(canvas, area, &kind.name, &status(world, unit, kind).unwrap_or_default());
    let (life, words) =
        (world.share(&unit.life), format!("{:.0} / {:.0}", unit.life.at(now).ceil(), unit.life.max.ceil()));
    gauge(canvas, area, 0, life, theme::life_color(life), &words);
    if unit.mana.max > 0.0 {
        let words = format!("{:.0} / {:.0}", unit.mana.at(now).floor(), unit.mana.max.floor());
        gauge(canvas, area, 1, world.share(&unit.mana), theme::MANA, &words);
    }
    let armor = if unit.flags.contains(UnitFlags::INVULNERABLE) { "invulnerable".into() } else { armor(kind) };
    let mut widest = area.left();
    let lines = damage(kind).map(|damage| ("Damage", damage)).into_iter().chain([("Armour", armor)]);
    for ((label, value), row) in lines.zip([68.0, 87.0]) {
        let at = area.min + vec2(0.0, row);
        theme::text(canvas.painter, at, Align2::LEFT_TOP, label, 14.0, theme::MUTED);
        let written = theme::text(canvas.painter, at + vec2(60.0, 0.0), Align2::LEFT_TOP, &value, 14.0, theme::TEXT);
        widest = widest.max(written.right());
    }
    badges(canvas, area.with_min_x(widest + 8.0), id, unit);
}

fn damage(kind: &UnitType) -> Option<String> {
    let weapon = kind.weapons.first()?;
    let (least, most) = (weapon.dice as f32, weapon.dice as f32 * weapon.sides as f32);
    let sort = format!("{:?}", weapon.attack_type).to_lowercase();
    Some(format!("{:.0}–{:.0} {sort}", weapon.base_damage + least, weapon.base_damage + most))
}

fn armor(kind: &UnitType) -> String {
    let sort = match kind.armor_type {
        ArmorType::Small => "light".into(),
        ArmorType::Large => "heavy".into(),
        ArmorType::Unarmored => "unarmoured".into(),
        other => format!("{other:?}").to_lowercase(),
    };
    format!("{} {sort}", kind.armor.round() as i32)
}

/// A buff's name and icon. One with no row of its own may be an ability's, or a summon's timed life.
fn buff_face<'a>(world: &'a World, buff: &BuffView) -> (&'a str, Option<&'a GamePath>) {
    let row = world.rules.buffs.get(buff.id).map(|row| (row.name.as_str(), row.icon.as_ref()));
    let ability = || world.rules.abilities.get(buff.id).map(|row| (row.name.as_str(), row.icon.as_ref()));
    row.or_else(ability).unwrap_or(("Timed Life", None))
}

/// Buffs with their time left, and the corpses in the hold, from the right.
fn badges(canvas: &mut Canvas, area: Rect, id: UnitId, unit: &UnitView) {
    let (world, painter) = (canvas.sight.world, canvas.painter);
    let buffs = unit.buffs.iter().map(|buff| (buff_face(world, buff), buff.span, false));
    let cargo = world.cargo(id).filter_map(|corpse| world.kind(corpse));
    let all: Vec<_> =
        buffs.chain(cargo.map(|kind| ((kind.name.as_str(), kind.art.icon.as_ref()), None, true))).collect();
    let step = ((area.width() - BADGE) / (all.len() as f32 - 1.0).max(1.0)).min(BADGE + 5.0);
    for (index, ((name, icon), span, carried)) in all.into_iter().enumerate() {
        let corner = pos2(area.right() - BADGE - step * index as f32, area.top() + 66.0);
        let badge = Rect::from_min_size(corner, Vec2::splat(BADGE));
        match span.filter(|_| icon.is_none()) {
            Some(span) => dial(painter, badge, span.fraction(world.seconds())),
            None => canvas.icons.draw(painter, badge, icon, name),
        }
        theme::outline(painter, badge, 1.0, if carried { theme::ROT } else { theme::BRONZE });
        let left = span.map(|span| format!("{:.0} s", world.seconds_left(span).ceil()));
        if let Some(left) = &left {
            theme::text(painter, badge.center_bottom(), Align2::CENTER_TOP, left, 12.0, theme::TEXT);
        }
        if canvas.hovers(badge) {
            let mut tooltip = Tooltip::new(badge.center_top(), name);
            if let Some(line) =
                left.map(|left| format!("{left} left")).or(carried.then(|| "A corpse in the hold".into()))
            {
                tooltip.line(&line, theme::TEXT);
            }
            canvas.tooltip = Some(tooltip);
        }
    }
}

/// Stands for a timed buff that has no icon.
fn dial(painter: &Painter, area: Rect, done: f32) {
    painter.rect_filled(area, 3, theme::WELL);
    painter.circle_filled(area.center(), area.width() * 0.4, theme::GOLD);
    theme::sweep(painter, area, 0.0..done);
}

fn corpse(canvas: &mut Canvas, area: Rect, unit: &UnitView, kind: &UnitType) {
    let world = canvas.sight.world;
    heading(canvas, area, &kind.name, stage_name(unit.stage));
    if let (Playback::Stretched(span), Some(words)) = (unit.animation.playback, time_left(unit, world)) {
        gauge(canvas, area, 0, 1.0 - span.fraction(world.seconds()), theme::ROT, &words);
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

fn group(canvas: &mut Canvas, area: Rect, members: &[(UnitId, &UnitView)], chosen: &UnitType) {
    const BARS: f32 = 6.0;
    let (world, painter) = (canvas.sight.world, canvas.painter);
    let grid = |rows: usize| {
        let height = ((area.height() + 2.0) / rows as f32).floor();
        let columns = (((area.width() + 4.0) / (height - BARS)) as usize).max(1);
        (rows * columns, columns, vec2(height - BARS, height))
    };
    let (room, columns, cell) = Some(grid(2)).filter(|&(room, ..)| room >= members.len()).unwrap_or(grid(3));
    // In a group too large to show, the page turns with the chosen kind, and the last cell counts the rest.
    let shown = if members.len() > room { room - 1 } else { members.len() };
    let first_chosen = members.iter().position(|(_, unit)| unit.kind == chosen.id).unwrap_or(0);
    let skipped = if first_chosen < shown { 0 } else { first_chosen.min(members.len() - shown) };
    let place = |index: usize| {
        let step = vec2((index % columns) as f32, (index / columns) as f32) * cell;
        Rect::from_min_size(area.min + step, Vec2::splat(cell.x - 4.0))
    };
    for (index, &(id, unit)) in members.iter().skip(skipped).take(shown).enumerate() {
        let Some(kind) = world.kind(unit) else { continue };
        let (face, life) = (place(index), world.share(&unit.life));
        canvas.icons.draw(painter, face, kind.art.icon.as_ref(), &kind.name);
        theme::outline(painter, face, 1.0, if kind.id == chosen.id { theme::GOLD } else { theme::EDGE });
        let strip = Rect::from_min_size(face.left_bottom(), vec2(face.width(), 5.0));
        theme::bar(painter, strip, life, theme::life_color(life));
        if unit.mana.max > 0.0 {
            theme::bar(painter, strip.translate(vec2(0.0, 4.0)), world.share(&unit.mana), theme::MANA);
        }
        if canvas.spot(face, Spot::Member(id)) {
            let mut tooltip = Tooltip::new(pos2(face.center().x, area.top() - PADDING), &kind.name);
            let click = if kind.id == chosen.id {
                "Click to select it alone."
            } else {
                "Click, or press Tab, for its abilities."
            };
            tooltip.line(click, theme::MUTED);
            canvas.tooltip = Some(tooltip);
        }
    }
    if members.len() > shown {
        let rest = format!("+{}", members.len() - shown);
        theme::text(painter, place(shown).center(), Align2::CENTER_CENTER, &rest, 13.0, theme::TEXT);
    }
}
