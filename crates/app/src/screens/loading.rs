//! What shows while a match is made ready.

use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::{Ui, vec2};

type LoadJob = Box<dyn FnOnce(&mut App) -> Result<Box<dyn Screen>>>;

pub struct Loading {
    title: String,
    work: Option<LoadJob>,
    shown: bool,
}

impl Loading {
    pub fn new(title: &str, work: LoadJob) -> Self {
        Self { title: gravefire_formats::text::printable(title), work: Some(work), shown: false }
    }
}

impl Screen for Loading {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        widgets::page(ui, &self.title, vec2(460.0, 120.0), |ui| ui.vertical_centered(|ui| ui.label("Loading…")));
        // The work blocks the window, so it starts only once the title has been drawn.
        let ready = std::mem::replace(&mut self.shown, true);
        Ok(match self.work.take_if(|_| ready).map(|work| work(app)) {
            None => Next::Stay,
            Some(Ok(screen)) => Next::Enter(screen),
            Some(Err(error)) => {
                app.show_message(error);
                Next::Back
            }
        })
    }
}
