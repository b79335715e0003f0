//! The choosers of a seat's colour and handicap, and of what everyone starts with.

use super::marker;
use crate::widgets;
use egui::{Grid, Popup, Sense, Ui, Vec2, vec2};
use gravefire_client::{colors, theme};
use gravefire_data::Rules;
use gravefire_data::skirmish::{COLOURS, HANDICAPS, Resources};

/// By their numbers.
const COLOUR_NAMES: [&str; COLOURS as usize] = [
    "Red",
    "Blue",
    "Teal",
    "Purple",
    "Yellow",
    "Orange",
    "Green",
    "Pink",
    "Grey",
    "Light blue",
    "Dark green",
    "Brown",
    "Dark red",
    "Dark blue",
    "Cyan",
    "Bright purple",
    "Straw",
    "Salmon",
    "Pale green",
    "Lilac",
    "Black",
    "White",
    "Deep green",
    "Tan",
];
/// Gold and lumber.
const PURSES: [(u32, u32); 4] = [(1_000, 400), (2_500, 1_000), (10_000, 5_000), (100_000, 100_000)];

/// The seat's marker, which opens a palette. Returns the colour that was picked.
pub fn colour(ui: &mut Ui, place: usize, current: u8) -> Option<u8> {
    let paint = |colour| theme::color(colors::team_color(colour));
    let (area, button) = ui.allocate_exact_size(vec2(50.0, 28.0), Sense::CLICK);
    theme::plate(ui.painter(), area, button.hovered());
    marker(ui.painter(), area.left_center() + vec2(16.0, 0.0), paint(current), place);
    let arrow =
        [vec2(-5.0, -3.0), vec2(5.0, -3.0), vec2(0.0, 4.0)].map(|it| area.right_center() - vec2(11.0, 0.0) + it);
    ui.painter().add(egui::Shape::convex_polygon(arrow.to_vec(), theme::TEXT, egui::Stroke::NONE));
    let mut picked = None;
    Popup::menu(&button).show(|ui| {
        Grid::new("palette").min_col_width(0.0).spacing(Vec2::splat(4.0)).show(ui, |ui| {
            for (colour, name) in (0..).zip(COLOUR_NAMES) {
                let (area, swatch) = ui.allocate_exact_size(Vec2::splat(30.0), Sense::CLICK);
                ui.painter().rect_filled(area, 3, paint(colour));
                let is_lit = colour == current || swatch.hovered();
                theme::outline(ui.painter(), area, 2.0, if is_lit { theme::TEXT } else { theme::WELL });
                picked = swatch.on_hover_text(name).clicked().then_some(colour).or(picked);
                if colour % 6 == 5 {
                    ui.end_row();
                }
            }
        });
    });
    picked
}

pub fn handicap(ui: &mut Ui, place: usize, percent: &mut u8) {
    let steps: Vec<_> = HANDICAPS.rev().step_by(10).map(|step| (step, format!("{step}% life"))).collect();
    ui.spacing_mut().combo_width = 116.0;
    widgets::choice(ui, ("handicap", place), percent, &steps);
}

pub fn resources(ui: &mut Ui, chosen: &mut Option<Resources>, rules: &Rules) {
    let (words, usual) = (|gold, lumber| format!("{gold} gold, {lumber} lumber"), &rules.constants.economy);
    let mut purses = vec![(None, words(usual.starting_gold, usual.starting_lumber) + " (usual)")];
    purses.extend(PURSES.map(|(gold, lumber)| (Some(Resources { gold, lumber }), words(gold, lumber))));
    ui.label("Start with");
    ui.spacing_mut().combo_width = 270.0;
    widgets::choice(ui, "resources", chosen, &purses);
}
