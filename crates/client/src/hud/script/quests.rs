//! The log of quests, where most maps also keep their rules and commands.

use super::Canvas;
use super::markup::{self, Style};
use crate::hud::{Hotspot, icons};
use crate::theme;
use egui::{Align2, Area, Color32, Id, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use gravefire_protocol::screen::Quest;

const MAX_QUESTS: usize = 100;
/// Of a quest's requirements, and again of the conditions of defeat.
const MAX_ITEMS: usize = 32;
const LIST_WIDTH: f32 = 270.0;

/// Returns whether it stays open.
pub fn draw(canvas: &mut Canvas, chosen: &mut usize) -> bool {
    let (screen, layout) = (canvas.viewport.world.screen(), canvas.layout);
    let room = layout.screen.with_min_y(layout.top_bar.bottom() + 26.0).with_max_y(layout.console.top() - 8.0);
    let area = Rect::from_center_size(room.center(), vec2(820.0, 520.0).min(room.size()));
    canvas.hotspot(area, Hotspot::Panel);
    let mut quests: Vec<&Quest> = screen.quests.iter().take(MAX_QUESTS).collect();
    quests.sort_by_key(|quest| !quest.is_required);
    *chosen = (*chosen).min(quests.len() - 1);
    let (inside, context) = (area.shrink(18.0), canvas.painter.ctx().clone());
    let window = Area::new(Id::unique("quests")).fixed_pos(area.min).fade_in(false).show(&context, |ui| {
        ui.allocate_rect(area, Sense::hover());
        theme::panel(ui.painter(), area);
        theme::bold(ui.painter(), inside.center_top(), Align2::CENTER_TOP, "Quests", 21.0, theme::GOLD);
        let body = inside.with_min_y(inside.top() + 40.0);
        let mut list = ui.new_child(UiBuilder::new().max_rect(body.with_max_x(body.left() + LIST_WIDTH)));
        ScrollArea::vertical().id_salt("list").show(&mut list, |ui| draw_list(ui, canvas, &quests, chosen));
        let page = body.with_min_x(body.left() + LIST_WIDTH + 14.0);
        ui.painter().rect_filled(page, 3, theme::WELL);
        let mut page = ui.new_child(UiBuilder::new().max_rect(page.shrink(12.0)));
        let scroll = ScrollArea::vertical().id_salt(*chosen).auto_shrink(false);
        scroll.show(&mut page, |ui| draw_page(ui, quests[*chosen], &screen.defeat_conditions));
        let close = Align2::RIGHT_TOP.align_size_within_rect(vec2(70.0, 26.0), inside);
        !ui.put(close, egui::Button::new("Close")).clicked()
    });
    window.inner
}

fn draw_list(ui: &mut Ui, canvas: &mut Canvas, quests: &[&Quest], chosen: &mut usize) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (place, quest) in quests.iter().enumerate() {
        if place == 0 || quests[place - 1].is_required != quest.is_required {
            ui.label(RichText::new(if quest.is_required { "Main" } else { "Optional" }).color(theme::MUTED));
        }
        let (plate, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::CLICK);
        *chosen = if response.clicked() { place } else { *chosen };
        let (painter, mut room) = (ui.painter(), plate.shrink2(vec2(8.0, 4.0)));
        theme::plate(painter, plate, *chosen == place || response.hovered());
        if let Some(icon) = canvas.icons.find(painter, &quest.icon).filter(|_| quest.is_discovered) {
            painter.image(icon, Rect::from_min_size(room.min, Vec2::splat(28.0)), icons::WHOLE, Color32::WHITE);
            room.min.x += 34.0;
        }
        if quest.is_completed || quest.is_failed {
            let (word, color) = if quest.is_failed { ("Failed", theme::REFUSAL) } else { ("Done", theme::GREEN) };
            room.max.x =
                theme::bold(painter, room.right_center(), Align2::RIGHT_CENTER, word, 13.0, color).left() - 4.0;
        }
        let (title, color) =
            if quest.is_discovered { (&*quest.title, theme::TEXT) } else { ("Not yet found", theme::MUTED) };
        let title = Style::line(15.0, color, room.width()).lay_out(painter, title);
        markup::paint(painter, Align2::LEFT_CENTER.align_size_within_rect(title.size(), room).min, title);
    }
}

fn draw_page(ui: &mut Ui, quest: &Quest, defeat_conditions: &[String]) {
    let mut write = |text: &str, size, color| {
        let text = Style::line(size, color, ui.available_width()).rows(400).lay_out(ui.painter(), text);
        let (area, _) = ui.allocate_exact_size(text.size(), Sense::hover());
        markup::paint(ui.painter(), area.min, text);
    };
    if !quest.is_discovered {
        return write("You have not found this quest yet.", 15.0, theme::MUTED);
    }
    write(&quest.title, 19.0, theme::GOLD);
    for item in quest.items.iter().take(MAX_ITEMS) {
        let (ending, color) = if item.is_completed { (" (done)", theme::MUTED) } else { ("", theme::TEXT) };
        write(&format!("• {}|r{ending}", item.description), 15.0, color);
    }
    write(&quest.description, 15.0, theme::TEXT);
    defeat_conditions.iter().take(MAX_ITEMS).for_each(|condition| write(condition, 15.0, theme::REFUSAL));
}
