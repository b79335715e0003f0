//! The letterbox, what a speaker says, and the filter over the picture.

use super::Canvas;
use super::markup::{self, Style};
use crate::colors::team_color;
use crate::hud::Hotspot;
use crate::theme;
use egui::{Color32, Rect, Vec2, pos2, vec2};
use glam::Vec4;

/// The heights of the letterbox's bars.
const BARS: (f32, f32) = (52.0, 132.0);
const PORTRAIT: f32 = 96.0;
// Of `blendmode`.
const ADDITIVE: i32 = 3;
const MODULATE: i32 = 4;

/// Returns the height of the lower bar's top.
pub fn draw_letterbox(canvas: &mut Canvas, share: f32) -> f32 {
    let screen = canvas.layout.screen;
    let (top, bottom) = (screen.top() + BARS.0 * share, screen.bottom() - BARS.1 * share);
    for (bar, edge) in [(screen.with_max_y(top), top), (screen.with_min_y(bottom), bottom)] {
        canvas.painter.rect_filled(bar, 0, Color32::BLACK);
        canvas.painter.hline(screen.x_range(), edge, (1.5, theme::BRONZE));
        canvas.hotspot(bar, Hotspot::Panel);
    }
    bottom
}

/// In the letterbox's lower bar, or else on a panel over the console. Returns the height of its top.
pub fn draw_transmission(canvas: &mut Canvas, in_letterbox: bool) -> Option<f32> {
    let (painter, layout, world) = (canvas.painter, canvas.layout, canvas.viewport.world);
    let said = world.screen().cinematic.transmission.as_ref()?;
    let area = if in_letterbox {
        let bar = layout.screen.with_min_y(layout.screen.bottom() - BARS.1);
        Rect::from_center_size(bar.center(), vec2(bar.width().min(980.0) - 40.0, PORTRAIT + 12.0))
    } else {
        let size = vec2((layout.console.width() - 24.0).min(720.0), PORTRAIT + 12.0);
        let area = Rect::from_center_size(layout.console.center_top() - vec2(0.0, size.y / 2.0 + 36.0), size);
        theme::panel(painter, area.expand(4.0));
        area
    };
    let mut room = area.shrink(6.0);
    if let Some(label) = said.portrait.map(|kind| world.rules.label(kind, 0)) {
        let picture = Rect::from_min_size(room.min, Vec2::splat(PORTRAIT));
        let name = gravefire_formats::text::without_markup(&said.speaker);
        canvas.icons.draw(painter, picture, label.icon.as_ref(), &name);
        theme::outline(
            painter,
            picture,
            2.0,
            theme::color(team_color(said.player_colour.try_into().unwrap_or(u8::MAX))),
        );
        room.min.x += PORTRAIT + 14.0;
    }
    markup::paint(painter, room.min, Style::line(17.0, theme::GOLD, room.width()).lay_out(painter, &said.speaker));
    let text = match Style::line(17.0, theme::TEXT, room.width()).rows(4).lay_out(painter, &said.text) {
        text if text.elided => Style::line(13.0, theme::TEXT, room.width()).rows(5).lay_out(painter, &said.text),
        text => text,
    };
    markup::paint(painter, room.min + vec2(0.0, 22.0), text);
    Some(area.top() - 4.0)
}

pub fn draw_filter(canvas: &mut Canvas) {
    let (world, screen) = (canvas.viewport.world, canvas.layout.screen);
    let filter = &world.screen().cinematic.filter;
    if !filter.is_shown || filter.blend_mode >= MODULATE {
        return;
    }
    let elapsed = (world.seconds() - filter.since.seconds()) as f32;
    let share = if filter.length.0 == 0 { 1.0 } else { (elapsed / filter.length.seconds_f32()).clamp(0.0, 1.0) };
    let [from, to] = filter.colours.map(|colour| Vec4::from(colour.map(f32::from)));
    let [red, green, blue, alpha] = from.lerp(to, share).to_array().map(|channel| channel.round() as u8);
    let color = Color32::from_rgba_unmultiplied(red, green, blue, alpha);
    let blended = |color: Color32| if filter.blend_mode == ADDITIVE { color.additive() } else { color };
    let name = filter.texture.to_ascii_lowercase();
    if let Some(texture) = canvas.icons.find(canvas.painter, &filter.texture) {
        let [from, to] = filter.coordinates.map(Vec4::from);
        let part = from.lerp(to, share);
        let part = Rect::from_min_max(pos2(part.x, part.y), pos2(part.z, part.w));
        canvas.painter.image(texture, screen, part, blended(color));
    // Nearly every fade uses one of the game's two plain masks, which need no install.
    } else if name.contains("white_mask") {
        canvas.painter.rect_filled(screen, 0, blended(color));
    } else if name.contains("black_mask") {
        canvas.painter.rect_filled(screen, 0, blended(Color32::from_black_alpha(alpha)));
    }
}
