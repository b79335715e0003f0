//! A unit's attack and armour: an icon and a number for each, and tooltips that work them out from the rules in force.

use super::unit::figure;
use super::{Canvas, combat_icons};
use crate::hud::Tooltip;
use crate::theme::{self, relief};
use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};
use gravefire_data::Rules;
use gravefire_data::rules::{ArmorType, AttackType, UnitType};
use gravefire_protocol::{StatsView, UnitFlags, UnitView, WeaponView};

pub const ICON: f32 = 36.0;

/// Both are in the order of the rules' table of damage factors, by which a view names them.
const ATTACKS: [(AttackType, &str); 7] = [
    (AttackType::Normal, "Normal"),
    (AttackType::Pierce, "Piercing"),
    (AttackType::Siege, "Siege"),
    (AttackType::Magic, "Magic"),
    (AttackType::Chaos, "Chaos"),
    (AttackType::Spells, "Spell"),
    (AttackType::Hero, "Hero"),
];
const ARMORS: [(ArmorType, &str); 8] = [
    (ArmorType::Small, "Light"),
    (ArmorType::Medium, "Medium"),
    (ArmorType::Large, "Heavy"),
    (ArmorType::Fortified, "Fortified"),
    (ArmorType::Normal, "Normal"),
    (ArmorType::Hero, "Hero"),
    (ArmorType::Divine, "Divine"),
    (ArmorType::Unarmored, "Unarmoured"),
];

/// Returns whether the unit has one.
pub fn attack(canvas: &mut Canvas, cell: Rect, unit: &UnitView, kind: &UnitType) -> bool {
    // A replay of release 1 tells only the damage.
    let of_type = kind.weapons.first().map(|weapon| WeaponView {
        attack_type: weapon.attack_type as u8,
        cooldown: weapon.cooldown.seconds_f32(),
        range: weapon.range,
    });
    let Some((damage, weapon)) = unit.stats.damage.zip(unit.stats.weapon.or(of_type)) else { return false };
    let Some(&attack) = ATTACKS.get(usize::from(weapon.attack_type)) else { return false };
    icon(canvas, cell, ("attack", attack.1), |relief| combat_icons::attack(relief, attack.0));
    labelled(canvas, beside_icon(cell), "Damage", &span(damage), unit.stats.damage_bonus);
    if canvas.hovers(cell) {
        let rows = attack_rows(&canvas.viewport.world.rules, attack.0, weapon, damage, unit.stats.damage_bonus);
        canvas.tooltip = Some(tooltip(canvas, cell, &format!("{} attack", attack.1), rows));
    }
    true
}

pub fn armor(canvas: &mut Canvas, cell: Rect, unit: &UnitView, kind: &UnitType) {
    let place = unit.stats.armor_type.unwrap_or(kind.armor_type as u8);
    let Some(&(armor, name)) = ARMORS.get(usize::from(place)) else { return };
    icon(canvas, cell, ("armor", name), |relief| combat_icons::armor(relief, armor));
    if unit.flags.contains(UnitFlags::INVULNERABLE) {
        labelled(canvas, beside_icon(cell), "Armour", "Invulnerable", 0.0);
        return canvas.explain(cell, "Invulnerable", "Nothing can hurt it now.");
    }
    labelled(
        canvas,
        beside_icon(cell),
        "Armour",
        &(unit.stats.armor.round() as i32).to_string(),
        unit.stats.armor_bonus,
    );
    if canvas.hovers(cell) {
        let title = if armor == ArmorType::Unarmored { name.to_owned() } else { format!("{name} armour") };
        canvas.tooltip =
            Some(tooltip(canvas, cell, &title, armor_rows(&canvas.viewport.world.rules, armor, &unit.stats)));
    }
}

/// A word over a number and its bonus.
pub fn labelled(canvas: &Canvas, at: Pos2, label: &str, value: &str, bonus: f32) {
    theme::text(canvas.painter, at + vec2(0.0, 1.0), Align2::LEFT_TOP, label, 13.0, theme::MUTED);
    figure(canvas, at + vec2(0.0, 18.0), value, bonus);
}

fn beside_icon(cell: Rect) -> Pos2 {
    cell.min + vec2(ICON + 7.0, 0.0)
}

fn icon(canvas: &Canvas, cell: Rect, key: (&str, &str), model: impl FnOnce(&mut relief::Relief)) {
    let area = Rect::from_min_size(cell.min, Vec2::splat(ICON));
    let texture = relief::texture(canvas.painter.ctx(), key, ([ICON; 2], relief::Orientation::Plain), model);
    canvas.painter.image(texture, area, theme::WHOLE, Color32::WHITE);
    theme::outline(canvas.painter, area, 1.0, if canvas.hovers(cell) { theme::TEXT } else { theme::BRONZE });
}

/// A label, a value and its colour. With no value it is a heading.
type Row = (&'static str, String, Color32);

fn tooltip(canvas: &Canvas, cell: Rect, title: &str, rows: Vec<Row>) -> Tooltip {
    let tooltip = Tooltip::new(cell.with_min_y(canvas.layout.console.top()), title);
    rows.into_iter().fold(tooltip, |tooltip, (label, value, color)| tooltip.row(label, &value, color))
}

fn span([least, most]: [f32; 2]) -> String {
    format!("{least:.0}–{most:.0}")
}

/// `gain` is above 0 where the factor favours the unit.
fn factor_row(label: &'static str, factor: f32, gain: f32) -> Row {
    let color = match gain {
        0.005.. => theme::GREEN,
        ..-0.005 => theme::REFUSAL,
        _ => theme::TEXT,
    };
    (label, format!("{:.0}%", factor * 100.0), color)
}

fn attack_rows(rules: &Rules, attack: AttackType, weapon: WeaponView, damage: [f32; 2], bonus: f32) -> Vec<Row> {
    let [least, most] = damage.map(|end| (end + bonus).max(0.0));
    let mut rows = vec![
        ("Damage", span([least, most]), theme::TEXT),
        ("Cooldown", format!("{:.2} s", weapon.cooldown), theme::TEXT),
        ("Range", format!("{:.0}", weapon.range), theme::TEXT),
    ];
    if weapon.cooldown > 0.0 {
        rows.insert(2, ("Damage a second", format!("{:.1}", (least + most) / 2.0 / weapon.cooldown), theme::TEXT));
    }
    rows.push(("Against each armour", String::new(), theme::GOLD));
    rows.extend(ARMORS.map(|(armor, name)| {
        let factor = rules.constants.damage_factor(attack, armor, 0.0);
        factor_row(name, factor, factor - 1.0)
    }));
    rows
}

fn armor_rows(rules: &Rules, armor: ArmorType, stats: &StatsView) -> Vec<Row> {
    let amount = stats.armor + stats.armor_bonus;
    let stopped = 1.0 - rules.constants.armor_factor(amount);
    let mut rows = vec![
        ("Armour", ((amount * 10.0).round() / 10.0).to_string(), theme::TEXT),
        factor_row(if stopped < 0.0 { "Adds to attacks" } else { "Reduces attacks by" }, stopped.abs(), stopped),
        ("From each type of attack", String::new(), theme::GOLD),
    ];
    rows.extend(ATTACKS.map(|(attack, name)| {
        let factor = rules.constants.damage_factor(attack, armor, 0.0);
        factor_row(name, factor, 1.0 - factor)
    }));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    fn value<'a>(rows: &'a [Row], label: &str) -> &'a str {
        &rows.iter().find(|row| row.0 == label).unwrap().1
    }

    #[test]
    fn the_lists_are_in_the_order_that_views_count_in() {
        assert!(ATTACKS.iter().enumerate().all(|(place, it)| it.0 as usize == place));
        assert!(ARMORS.iter().enumerate().all(|(place, it)| it.0 as usize == place));
    }

    #[test]
    fn tooltips_work_the_numbers_out() {
        let rules = Fixture::new().world.rules;
        let weapon = WeaponView { attack_type: 1, cooldown: 1.5, range: 400.0 };
        let rows = attack_rows(&rules, AttackType::Pierce, weapon, [16.0, 22.0], 2.0);
        let shown = ["Damage", "Cooldown", "Damage a second", "Range", "Light", "Fortified"].map(|it| value(&rows, it));
        assert_eq!(shown, ["18–24", "1.50 s", "14.0", "400", "200%", "35%"]);

        let rows = |armor_bonus| {
            armor_rows(&rules, ArmorType::Large, &StatsView { armor: 2.0, armor_bonus, ..Default::default() })
        };
        assert_eq!(
            ["Armour", "Reduces attacks by", "Magic"].map(|it| value(&rows(3.0), it).to_owned()),
            ["5", "23%", "200%"]
        );
        assert_eq!(value(&rows(-4.0), "Adds to attacks"), "12%");
    }
}
