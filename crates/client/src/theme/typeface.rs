//! The display typeface, for titles, names and menus: Avería Serif GWF Bold by Dan Sayers, under `LICENSE-OFL`.

use egui::epaint::text::{FontData, FontDefinitions, TextWrapping};
use egui::text::LayoutJob;
use egui::{Align2, Color32, Context, FontFamily, FontId, Galley, Painter, Pos2, Rect, vec2};
use std::sync::{Arc, LazyLock};

const NAME: &str = "display";
static FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name(NAME.into()));

/// A context needs this before it draws a title. Letters that the typeface lacks come from the usual ones.
pub fn install_fonts(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let face = FontData::from_static(include_bytes!("../../fonts/AveriaSerifGWF-Bold.ttf"));
    fonts.font_data.insert(NAME.to_owned(), Arc::new(face));
    let usual = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    fonts.families.insert(FAMILY.clone(), [vec![NAME.to_owned()], usual].concat());
    context.set_fonts(fonts);
}

pub fn display_font(size: f32) -> FontId {
    FontId::new(size, FAMILY.clone())
}

/// Words in the display typeface, with a shadow.
pub fn title(painter: &Painter, at: Pos2, anchor: Align2, words: &str, size: f32, color: Color32) -> Rect {
    let text = painter.layout_no_wrap(words.into(), display_font(size), color);
    shadowed(painter, anchor.anchor_size(at, text.size()), text, color)
}

/// A [`title`] that ends in an ellipsis if it is wider than `room`.
pub fn title_within(painter: &Painter, room: Rect, anchor: Align2, words: &str, size: f32, color: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(words.into(), display_font(size), color);
    job.wrap = TextWrapping::truncate_at_width(room.width().max(0.0));
    let text = painter.layout_job(job);
    shadowed(painter, anchor.align_size_within_rect(text.size(), room), text, color)
}

/// The shadow is as faint as `color`.
pub fn shadowed(painter: &Painter, area: Rect, text: Arc<Galley>, color: Color32) -> Rect {
    let shadow = Color32::from_black_alpha(color.a());
    for offset in [vec2(1.0, 1.5), vec2(-0.7, -0.7)] {
        painter.galley_with_override_text_color(area.min + offset, text.clone(), shadow);
    }
    painter.galley(area.min, text, color);
    area
}
