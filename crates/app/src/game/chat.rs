//! The line that a player types into.

use crate::App;
use egui::{Align2, Area, EventFilter, Frame, Id, Key, TextEdit, Ui, vec2};
use gravefire_client::preferences::Binding;
use gravefire_client::theme;
use gravefire_net::Text;

pub fn overlay_frame(ui: &Ui, name: &str, anchor: Align2, rise: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(theme::PANEL).stroke((1.0, theme::BRONZE)).inner_margin(8.0);
    Area::new(Id::unique(name)).anchor(anchor, vec2(0.0, -rise)).show(ui.ctx(), |ui| frame.show(ui, contents));
}

#[derive(Default)]
pub struct ChatLine {
    draft: Option<String>,
    pub allies_only: bool,
}

impl ChatLine {
    /// Returns what the player has just sent. With `has_teams` it offers to keep that to the team.
    pub fn show(&mut self, ui: &Ui, app: &App, has_teams: bool) -> Option<String> {
        let Some(mut draft) = self.draft.take() else {
            self.draft = app.preferences.keys.pressed(ui.ctx(), Binding::Chat).then(String::new);
            return None;
        };
        let [sent, dropped, switched] =
            [Key::Enter, Key::Escape, Key::Tab].map(|key| ui.input(|it| it.key_pressed(key)));
        self.allies_only ^= switched;
        overlay_frame(ui, "chat", Align2::CENTER_BOTTOM, ui.viewport_rect().height() * 0.3, |ui| {
            ui.horizontal(|ui| {
                self.allies_only ^= has_teams && ui.button(if self.allies_only { "Team" } else { "All" }).clicked();
                let field = TextEdit::singleline(&mut draft).char_limit(Text::CHAT_LETTERS).desired_width(440.0);
                // Without the filter, the Esc that closes the line would also cancel what is being built or trained.
                let keys = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
                let hint =
                    if has_teams { "Enter sends. Tab switches between all and your team." } else { "Enter sends." };
                let field = ui.add(field.event_filter(keys).hint_text(hint));
                // Requesting focus again would reset the event filter.
                if !ui.memory(|memory| memory.has_focus(field.id)) {
                    field.request_focus();
                }
            });
        });
        self.draft = (!sent && !dropped).then(|| draft.clone());
        (sent && !draft.trim().is_empty()).then_some(draft)
    }
}
