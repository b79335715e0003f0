//! The load menu and the list of replays.

use super::list::{FileList, ListAction};
use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::{Ui, vec2};
use gravefire_scenario::Playthrough;
use gravefire_server::files::*;
use gravefire_server::{Replay, Save, StoredKind};
use std::path::PathBuf;

pub struct OpenScreen {
    kind: StoredKind,
    list: FileList,
    deleting: bool,
}

impl OpenScreen {
    pub fn new(kind: StoredKind) -> Result<Self> {
        let mut list = FileList::new(kind)?;
        list.select(0);
        Ok(Self { kind, list, deleting: false })
    }
}

impl Screen for OpenScreen {
    fn update(&mut self, ui: &mut Ui, _: &mut App, _: f32) -> Result<Next> {
        if let Some(file) = self.list.selected().filter(|_| self.deleting) {
            let answer = widgets::confirm(ui, &format!("Delete “{}” for good?", file.name), "Delete");
            self.deleting = answer.is_none();
            if answer == Some(true) {
                self.list.delete_selected()?;
            }
            return Ok(Next::Stay);
        }
        let (title, verb, if_empty) = match self.kind {
            StoredKind::Save => ("Load Game", "Load", "Nothing has been saved yet."),
            StoredKind::Replay => ("Replays", "Watch", "Every match that you play is recorded here."),
        };
        let labels: &[&str] = if self.list.selected().is_some() { &["Back", "Delete", verb] } else { &["Back"] };
        let (pressed, action) = widgets::page(ui, title, vec2(820.0, 560.0), |ui| {
            (widgets::footer(ui, labels), self.list.show(ui, if_empty))
        });
        self.deleting = pressed == Some(1);
        Ok(match self.list.selected() {
            _ if pressed == Some(0) || widgets::escape_pressed(ui) => Next::Back,
            Some(file) if pressed == Some(2) || action == Some(ListAction::Opened) => {
                load(self.kind, &file.name, file.path.clone())
            }
            _ => Next::Stay,
        })
    }
}

/// If the file is refused, the player is told why and whatever was being played goes on.
pub fn load(kind: StoredKind, name: &str, path: PathBuf) -> Next {
    Next::load(name, move |app| match kind {
        StoredKind::Save => {
            let save = Save::read(&path)?;
            super::resume(app, &save, Playthrough::resume(&save)?)
        }
        StoredKind::Replay => super::watch(app, Replay::open(&path)?),
    })
}
