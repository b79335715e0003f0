//! The system's fonts, for the letters that the built-in one lacks, such as Chinese, Japanese and Korean.

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui_system_font_provider::SystemFontProvider;
use std::io::Write;
use std::sync::{Arc, LazyLock, Once};

/// Listing the system's fonts takes a while, so it waits until a letter needs one.
static SYSTEM_FONTS: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

/// An egui context that can draw any letter for which the system has a font.
pub fn context() -> egui::Context {
    let context = egui::Context::default();
    gravefire_client::theme::install_fonts(&context);
    context.add_font_provider(Arc::new(system_font_for));
    context
}

fn system_font_for(request: &FallbackRequest<'_>) -> Option<FontInsert> {
    static WARNING: Once = Once::new();
    let font = SYSTEM_FONTS.font_for(request);
    if let Some(letter) = request.cluster.chars().next().filter(|letter| font.is_none() && letter.is_alphabetic()) {
        WARNING.call_once(|| {
            let advice = "install one that does, such as Noto Sans CJK for Chinese, Japanese and Korean";
            _ = writeln!(std::io::stderr(), "warning: no font has the letter {letter}, so a box is drawn; {advice}");
        });
    }
    font
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It needs one of the fonts that `make test` installs on Linux. Other systems come with theirs.
    #[test]
    fn chinese_japanese_and_korean_letters_each_have_a_glyph_of_their_own() {
        let distinct_glyphs = |context: egui::Context, font: egui::FontId| {
            let mut places = Vec::new();
            let mut output = context.run_ui(egui::RawInput::default(), |ui| {
                let text = ui.painter().layout_no_wrap("河边墓ひらカナ한글".into(), font.clone(), egui::Color32::WHITE);
                places = text.rows[0].glyphs.iter().map(|glyph| glyph.uv_rect.min).collect();
            });
            output.textures_delta.clear();
            places.into_iter().collect::<std::collections::BTreeSet<_>>().len()
        };
        for font in [egui::FontId::proportional(16.0), gravefire_client::theme::display_font(16.0)] {
            assert_eq!(distinct_glyphs(context(), font), 9);
        }
        assert!(distinct_glyphs(egui::Context::default(), egui::FontId::proportional(16.0)) < 9);
    }
}
