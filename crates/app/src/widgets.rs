//! What menus are made of. egui's own sliders, lists and text boxes are dressed to match, and can be used as they are.

use egui::{Align, Align2, Color32, Key, Layout, Rect, Response, RichText, Sense, Ui, UiBuilder, Vec2, pos2, vec2};
use gravefire_client::preferences::Chord;
use gravefire_client::theme;
use gravefire_formats::{FileSource, texture};

const MARGIN: f32 = 22.0;
const TITLE_HEIGHT: f32 = 58.0;
const MENU_BUTTON: Vec2 = vec2(280.0, 42.0);
const FOOTER_BUTTON: Vec2 = vec2(170.0, 36.0);
const GAP: f32 = 8.0;

/// A titled panel in the middle of the window, `size` large or as near as fits.
pub fn page<R>(ui: &mut Ui, title: &str, size: Vec2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let screen = ui.viewport_rect();
    let area = Rect::from_center_size(screen.center(), size.min(screen.size() - Vec2::splat(24.0)));
    let painter = ui.painter();
    theme::MENU.trim(painter, area.shrink2(vec2(14.0, 0.0)));
    theme::panel(painter, area);
    let head = area.shrink(7.0).with_max_y(area.top() + TITLE_HEIGHT - GAP);
    theme::gradient(painter, head, Color32::from_black_alpha(90), theme::EMBER.gamma_multiply(0.4));
    theme::title_within(painter, head.shrink2(vec2(MARGIN, 0.0)), Align2::CENTER_CENTER, title, 27.0, theme::GOLD);
    theme::MENU.beam(painter, head.x_range(), head.bottom(), 1.0);
    for x in [head.left() - 4.5, head.right() + 4.5] {
        theme::MENU.corner(painter, pos2(x, head.bottom() + 2.5));
    }
    let inside = area.shrink(MARGIN).with_min_y(area.top() + TITLE_HEIGHT + GAP);
    within(ui, inside, contents)
}

/// Lays `contents` out from the top left of an area.
pub fn within<R>(ui: &mut Ui, area: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::top_down(Align::Min))))
}

/// A row of buttons along the bottom of a page, and which was pressed. Enter presses the last. Call it before laying
/// out the rest, which then has the room that is left.
pub fn footer(ui: &mut Ui, labels: &[&str]) -> Option<usize> {
    let room = ui.max_rect();
    ui.set_max_height(room.height() - FOOTER_BUTTON.y - 2.0 * GAP);
    let step = FOOTER_BUTTON.x + GAP;
    let first = pos2(room.center().x - (step * labels.len() as f32 - GAP) / 2.0, room.bottom() - FOOTER_BUTTON.y);
    let mut pressed = labels.len().checked_sub(1).filter(|_| key_pressed(ui, Key::Enter));
    for (index, label) in labels.iter().enumerate() {
        let area = Rect::from_min_size(first + vec2(step * index as f32, 0.0), FOOTER_BUTTON);
        pressed = button_at(ui, area, label, None).clicked().then_some(index).or(pressed);
    }
    pressed
}

/// The height of a [`menu`] of this many buttons.
pub fn menu_height(buttons: usize) -> f32 {
    buttons as f32 * (MENU_BUTTON.y + GAP) - GAP
}

/// A column of large buttons, and which was pressed. Each answers to the first of its letters that is free.
pub fn menu(ui: &mut Ui, labels: &[&str]) -> Option<usize> {
    let room = ui.available_rect_before_wrap();
    let step = ((room.height() + GAP) / labels.len() as f32).min(MENU_BUTTON.y + GAP);
    let (mut taken, mut pressed) = (Vec::new(), None);
    for (index, label) in labels.iter().enumerate() {
        let mut letters = label.char_indices().filter(|(_, letter)| letter.is_ascii_alphabetic());
        let hot = letters.find_map(|(at, letter)| {
            Some((at, Key::from_name(&letter.to_string()).filter(|key| !taken.contains(key))?))
        });
        taken.extend(hot.map(|(_, key)| key));
        let corner = pos2(room.center().x - MENU_BUTTON.x / 2.0, room.top() + step * index as f32);
        let area = Rect::from_min_size(corner, vec2(MENU_BUTTON.x, step - GAP));
        if button_at(ui, area, label, hot.map(|(at, _)| at)).clicked() || hot.is_some_and(|(_, it)| key_pressed(ui, it))
        {
            pressed = Some(index);
        }
    }
    pressed
}

/// `hot` is the place in `label` of the letter that presses it.
fn button_at(ui: &Ui, area: Rect, label: &str, hot: Option<usize>) -> Response {
    let response = ui.interact(area, ui.unique_id().with(label), Sense::CLICK);
    theme::plate(ui.painter(), area, response.hovered());
    let mut text = egui::text::LayoutJob::default();
    let (start, end) = hot.map_or((0, 0), |at| (at, at + 1));
    for (part, color) in
        [0..start, start..end, end..label.len()].into_iter().zip([theme::TEXT, theme::GOLD, theme::TEXT])
    {
        text.append(&label[part], 0.0, egui::TextFormat::simple(theme::display_font(20.0), color));
    }
    let text = ui.painter().layout_job(text);
    let sunk = vec2(0.0, if response.is_pointer_button_down_on() { 1.5 } else { 0.0 });
    theme::shadowed(ui.painter(), Rect::from_center_size(area.center() + sunk, text.size()), text, theme::TEXT);
    response
}

/// Asks before something that cannot be undone. `None` until the player answers; Enter says yes.
pub fn confirm(ui: &mut Ui, question: &str, verb: &str) -> Option<bool> {
    page(ui, verb, vec2(520.0, 210.0), |ui| {
        let pressed = footer(ui, &["Cancel", verb]);
        ui.vertical_centered(|ui| ui.label(gravefire_formats::text::printable(question)));
        pressed.map(|button| button == 1).or(escape_pressed(ui).then_some(false))
    })
}

pub fn heading(ui: &mut Ui, words: &str) {
    ui.label(RichText::new(words).font(theme::display_font(19.0)).color(theme::GOLD));
}

/// A drop-down list. `id` must differ from that of any other on the page.
pub fn choice<T: PartialEq + Clone>(
    ui: &mut Ui,
    id: impl egui::AsIdSalt,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
) {
    let shown = options.iter().find(|(option, _)| option == value).map_or("", |(_, name)| name.as_ref());
    egui::ComboBox::from_id_salt(id).selected_text(shown).show_ui(ui, |ui| {
        for (option, name) in options {
            ui.selectable_value(value, option.clone(), name.as_ref());
        }
    });
}

/// `None` if the image is missing or cannot be read.
pub fn load_picture(context: &egui::Context, files: &dyn FileSource, path: &str) -> Option<egui::TextureHandle> {
    /// Every GPU takes this.
    const LARGEST: u32 = 2048;
    let mut image = texture::decode_icon(&texture::find(files, &path.into()).ok()??.bytes).ok()?;
    if image.width().max(image.height()) > LARGEST {
        image = image::imageops::thumbnail(&image, image.width().min(LARGEST), image.height().min(LARGEST));
    }
    let pixels: Vec<u8> = image.pixels().flat_map(|&image::Rgba([red, green, blue, _])| [red, green, blue]).collect();
    let image = egui::ColorImage::from_rgb([image.width() as usize, image.height() as usize], &pixels);
    Some(context.load_texture(path, image, egui::TextureOptions::LINEAR))
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn race_name(race: &str) -> String {
    if race.eq_ignore_ascii_case("nightelf") { "Night Elf".into() } else { capitalised(race) }
}

/// Whether the player has asked to go back.
pub fn escape_pressed(ui: &Ui) -> bool {
    key_pressed(ui, Key::Escape)
}

fn key_pressed(ui: &Ui, key: Key) -> bool {
    let is_it = |event: &egui::Event| Chord::pressed(event) == Some(Chord::plain(key));
    let typed = ui.text_edit_focused() && key != Key::Enter;
    !typed && !egui::Popup::is_any_open(ui.ctx()) && ui.input(|input| input.events.iter().any(is_it))
}
