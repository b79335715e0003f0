//! The save menu.

use super::list::{FileList, ListAction};
use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::text::{CCursor, CCursorRange};
use egui::{TextEdit, Ui, vec2};
use gravefire_client::theme;
use gravefire_server::files::*;
use gravefire_server::{Save, SaveDirectory, StoredKind};

pub struct SaveScreen {
    save: Save,
    list: FileList,
    name: String,
    /// The name was put there for the player, so typing replaces it.
    suggested: bool,
    replacing: bool,
}

impl SaveScreen {
    pub fn new(save: Save) -> Result<Self> {
        let list = FileList::new(StoredKind::Save)?;
        let name = list.directory.new_name(&save.summary.about.title);
        Ok(Self { save, list, name, suggested: true, replacing: false })
    }

    fn show_name(&mut self, ui: &mut Ui) {
        let field = TextEdit::singleline(&mut self.name)
            .char_limit(SaveDirectory::LONGEST_NAME)
            .hint_text(theme::hint("A name"));
        let mut field = field.return_key(None).desired_width(f32::INFINITY).show(ui);
        if std::mem::take(&mut self.suggested) {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.name.chars().count()));
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui.ctx(), field.response.id);
            field.response.request_focus();
        }
    }
}

impl Screen for SaveScreen {
    fn update(&mut self, ui: &mut Ui, _: &mut App, _: f32) -> Result<Next> {
        if self.replacing {
            let answer = widgets::confirm(ui, &format!("Replace the save “{}”?", self.name.trim()), "Replace");
            (self.replacing, self.suggested) = (answer.is_none(), true);
            if answer != Some(true) {
                return Ok(Next::Stay);
            }
        } else {
            let (pressed, action) = widgets::page(ui, "Save Game", vec2(820.0, 560.0), |ui| {
                let pressed = widgets::footer(ui, &["Cancel", "Save"]);
                self.show_name(ui);
                (pressed, self.list.show(ui, "Nothing has been saved yet."))
            });
            if let Some(file) = action.and(self.list.selected()) {
                (self.name, self.suggested) = (file.name.clone(), true);
            }
            if pressed == Some(0) || widgets::escape_pressed(ui) {
                return Ok(Next::Back);
            } else if pressed.is_none() && action != Some(ListAction::Opened) {
                return Ok(Next::Stay);
            }
            self.suggested = true;
            self.replacing = self.list.directory.path(&self.name)?.exists();
            if self.replacing {
                return Ok(Next::Stay);
            }
        }
        self.save.write(&self.list.directory.path(&self.name)?)?;
        Ok(Next::Back)
    }
}
