//! What a control draws of its own: a tick, a thumb, a bar's filling, and its text.

use super::super::markup;
use super::input::{SCROLL_BAR, track};
use super::pictures::{self, Fill};
use super::{Drawing, MAX_ROWS};
use crate::hud::{Hotspot, top_bar};
use crate::theme;
use egui::{
    Align, Align2, Area, EventFilter, FontId, Id, Key, Modifiers, Painter, Rect, Shape, Stroke, TextEdit, Vec2, vec2,
};
use gravefire_formats::text::is_unprintable;
use gravefire_protocol::screen::frame_event::{TEXT_CHANGED, TEXT_ENTERED};
use gravefire_protocol::screen::{FrameClass, FrameRole, UiFrame};

/// Points between a control's edge and its text.
const LEAST_PADDING: f32 = 6.0;

impl Drawing<'_, '_, '_> {
    pub(super) fn draw_face(&mut self, painter: &Painter, frame: &UiFrame, area: Rect) {
        match frame.class() {
            FrameClass::Text | FrameClass::TextButton => self.draw_text(painter, frame, area),
            FrameClass::CheckBox if self.input.value(frame) != 0.0 => self.draw_tick(painter, frame, area),
            FrameClass::EditBox => self.draw_edit_box(painter, frame, area),
            FrameClass::Slider => self.draw_thumb(painter, frame, area),
            FrameClass::PopupMenu => self.draw_choice(painter, frame, area),
            FrameClass::TextArea => self.draw_text_area(painter, frame, area),
            FrameClass::StatusBar => self.draw_bar(painter, frame, area),
            FrameClass::Group | FrameClass::Picture | FrameClass::Button | FrameClass::CheckBox => {}
        }
    }

    fn padding(&self, frame: &UiFrame, area: Rect) -> f32 {
        (frame.padding * self.placer.unit_of(frame)).max(LEAST_PADDING).min(area.width() / 4.0)
    }

    fn share(&self, frame: &UiFrame) -> f32 {
        let (least, most) = frame.bounds();
        let share = (self.input.value(frame) - least) / (most - least);
        if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
    }

    fn draw_text(&self, painter: &Painter, frame: &UiFrame, area: Rect) {
        let Some(text) = &frame.text else { return };
        let is_label = frame.role == Some(FrameRole::Label) || frame.class() == FrameClass::TextButton;
        let usual = if is_label || frame.kind == "STRING" { Align2::CENTER_CENTER } else { Align2::LEFT_TOP };
        let side = |number: i32| [Align::Min, Align::Center, Align::Max][number.rem_euclid(3) as usize];
        let align = frame.alignment.map_or(usual, |(vertical, horizontal)| Align2([side(horizontal), side(vertical)]));
        let style = self.placer.style(frame, area.width()).rows(MAX_ROWS);
        markup::paint_aligned(painter, area, align, style, text);
    }

    fn draw_tick(&mut self, painter: &Painter, frame: &UiFrame, area: Rect) {
        if !self.draw_part(painter, frame, FrameRole::CheckMark, area) {
            let points = [[0.24, 0.52], [0.43, 0.72], [0.78, 0.28]].map(|share| area.lerp_inside(share));
            painter.line(points.into(), (area.height() * 0.12, theme::GOLD));
        }
    }

    fn draw_thumb(&mut self, painter: &Painter, frame: &UiFrame, area: Rect) {
        let [start, end] = track(area);
        let thumb =
            Rect::from_center_size(start.lerp(end, self.share(frame)), Vec2::splat(area.size().min_elem() * 1.25));
        let own = self.part(frame, FrameRole::Thumb);
        if !own.is_some_and(|own| self.draw_part(painter, own, FrameRole::Backdrop, thumb)) {
            let color = if self.input.hovered == Some(frame.id) { theme::GOLD } else { theme::BRASS };
            painter.rect(thumb, 4, color, (1.0, theme::WELL), egui::StrokeKind::Inside);
        }
    }

    fn draw_bar(&mut self, painter: &Painter, frame: &UiFrame, area: Rect) {
        let share = self.share(frame);
        let filled = area.with_max_x(area.left() + area.width() * share);
        match pictures::fill_of(self.canvas.icons, painter, frame) {
            Some(Fill::Texture(texture)) => {
                let part = Rect::from_min_size(egui::Pos2::ZERO, vec2(share, 1.0));
                painter.image(texture, filled, part, pictures::tint_of(frame).unwrap_or(egui::Color32::WHITE));
            }
            Some(plain) => pictures::draw_fill(painter, frame, plain, filled, 0.0),
            // With no texture, it is only there to take the mouse or to hold a tooltip.
            None if frame.texture.is_none() => {}
            None => theme::bar(painter, area, share, pictures::tint_of(frame).unwrap_or(theme::GREEN)),
        }
    }

    fn draw_choice(&self, painter: &Painter, frame: &UiFrame, area: Rect) {
        let inside = area.shrink2(vec2(self.padding(frame, area), 0.0));
        let (tip, value) = (inside.right_center() + vec2(-5.0, 3.5), self.input.value(frame));
        let arrow = vec![tip + vec2(-5.0, -7.0), tip + vec2(5.0, -7.0), tip];
        painter.add(Shape::convex_polygon(arrow, theme::GOLD, Stroke::NONE));
        if let Some(item) = frame.items.get(value as usize).filter(|_| value >= 0.0) {
            let style = self.placer.style(frame, inside.width() - 14.0);
            markup::paint_aligned(painter, inside, Align2::LEFT_CENTER, style, item);
        }
    }

    /// Under its button, or as near to that as keeps it on the screen.
    pub(super) fn draw_open_menu(&mut self, frame: &UiFrame, button: Rect) {
        const MARGIN: f32 = 6.0;
        let (painter, room) =
            (self.canvas.painter, self.canvas.layout.screen.with_min_y(top_bar::MENU_BUTTON.bottom()));
        let (width, count) = (button.width().clamp(60.0, 480.0), frame.items.len() as f32);
        let mut style = self.placer.style(frame, width - 4.0 * MARGIN);
        let height = (style.size + 10.0).min((room.height() - 2.0 * MARGIN) / count.max(1.0));
        (style.size, style.color) = (style.size.min(height.floor().max(8.0)), theme::TEXT);
        let size = vec2(width, height * count + 2.0 * MARGIN);
        let list = Rect::from_min_size(button.left_bottom().min(room.max - size).max(room.min), size);
        self.canvas.plaque(list);
        for (place, item) in (0..=u8::MAX).zip(&frame.items) {
            let corner = list.min + vec2(MARGIN, MARGIN + height * f32::from(place));
            let row = Rect::from_min_size(corner, vec2(width - 2.0 * MARGIN, height));
            if self.canvas.hotspot(row, Hotspot::MenuItem(frame.id, place)) {
                painter.rect_filled(row, 2, theme::EMBER);
            }
            markup::paint_aligned(painter, row.shrink2(vec2(MARGIN, 0.0)), Align2::LEFT_CENTER, style, item);
        }
    }

    fn draw_text_area(&mut self, painter: &Painter, frame: &UiFrame, area: Rect) {
        const ROWS: usize = 1024;
        let (whole, inside) = (frame.text.as_deref().unwrap_or_default(), area.shrink(self.padding(frame, area)));
        let text = &whole[whole.ceil_char_boundary(whole.len().saturating_sub(markup::MAX_BYTES))..];
        let galley = self.placer.style(frame, inside.width() - SCROLL_BAR).rows(ROWS).lay_out(painter, text);
        let (scroll, most) =
            (self.input.scrolls.entry(frame.id).or_default(), (galley.size().y - inside.height()).max(0.0));
        if scroll.text != text {
            // A log that is added to keeps its end in sight. Any other new text is read from the top.
            let is_added_to = scroll.text.lines().last().is_some_and(|last| text.contains(&format!("{last}\n")));
            scroll.offset = match is_added_to {
                true if scroll.offset >= scroll.most => most,
                true => scroll.offset,
                false => 0.0,
            };
            scroll.text = text.into();
        }
        (scroll.offset, scroll.most) = (scroll.offset.clamp(0.0, most), most);
        if most > 0.0 {
            let bar = area.shrink(3.0).with_min_x(area.right() - SCROLL_BAR);
            let length = (bar.height() * inside.height() / galley.size().y).max(SCROLL_BAR);
            let top = bar.top() + (bar.height() - length) * scroll.offset / most;
            painter.rect_filled(bar, 3, theme::TILE);
            painter.rect_filled(bar.with_min_y(top).with_max_y(top + length), 3, theme::BRASS);
        }
        markup::paint(
            &painter.with_clip_rect(inside.expand2(vec2(2.0, 0.0))),
            inside.min - vec2(0.0, scroll.offset),
            galley,
        );
    }

    /// What is typed has no colour codes.
    fn draw_edit_box(&mut self, painter: &Painter, frame: &UiFrame, area: Rect) {
        let (context, inside) = (painter.ctx(), area.shrink2(vec2(self.padding(frame, area), 0.0)));
        let (style, id) = (self.placer.style(frame, inside.width()), Id::unique(("frame", frame.id)));
        let letters = self.input.text(frame).chars().filter(|&letter| !is_unprintable(letter));
        let shown: String = letters.take(frame.max_letters()).collect();
        // The chat line keeps the keyboard. And the field is a widget, which would lie over the menu's button.
        let is_taken = context.text_edit_focused() && context.memory(|memory| memory.focused()) != Some(id);
        let line = Rect::from_center_size(inside.center(), vec2(inside.width(), style.size * 1.25));
        let is_barred =
            is_taken || line.intersects(top_bar::MENU_BUTTON) || !self.canvas.layout.screen.intersects(line);
        self.input.editing.take_if(|editing| *editing == frame.id && is_barred);
        if self.input.editing != Some(frame.id) {
            theme::text(
                &painter.with_clip_rect(inside),
                inside.left_center(),
                Align2::LEFT_CENTER,
                &shown,
                style.size,
                style.color,
            );
            return;
        }
        let [is_entered, is_left] =
            [Key::Enter, Key::Escape].map(|key| context.input_mut(|it| it.consume_key(Modifiers::NONE, key)));
        let mut draft = shown.clone();
        let widget = Area::new(Id::unique("edit box")).fixed_pos(line.min).constrain(false).fade_in(false);
        widget.show(context, |ui| {
            // Without the filter, the Esc that leaves the box would also cancel what is being built or trained.
            let keys = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
            let field = TextEdit::singleline(&mut draft).id(id).char_limit(frame.max_letters()).event_filter(keys);
            let field = field.font(FontId::proportional(style.size)).text_color(style.color).frame(egui::Frame::NONE);
            ui.set_max_width(line.width());
            let field = ui.add(field.desired_width(line.width()));
            if is_entered || is_left {
                field.surrender_focus();
            } else if !ui.memory(|memory| memory.has_focus(id)) {
                field.request_focus();
            }
        });
        if draft != shown {
            self.input.change(frame, TEXT_CHANGED, 0.0, draft.clone());
        }
        if is_entered {
            self.input.change(frame, TEXT_ENTERED, 0.0, draft);
        }
        self.input.editing.take_if(|_| is_entered || is_left);
    }
}
