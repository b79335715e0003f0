//! The viewer as a screen of the game, with a list of the units' models.

use super::window::Viewer;
use super::{Markers, ShownModel, ViewOptions, ViewerAssets};
use crate::shell::Program;
use crate::{App, Next, Screen, widgets};
use anyhow::{Context, Result};
use gravefire_data::Tables;
use gravefire_data::rules::UnitType;
use std::path::PathBuf;

pub fn screen(app: &mut App) -> Result<impl Screen + use<>> {
    let assets = ViewerAssets::new(app.files.clone(), app.fire)?;
    let rules = gravefire_abilities::read_rules(Tables::load(&app.files)?, app.fire)?;
    let mut kinds: Vec<_> = rules.units.all().iter().collect();
    kinds.sort_by_key(|kind| (!kind.building, &kind.name));
    let model = |kind: &&UnitType| Some((PathBuf::from(kind.art.model.as_ref()?.as_str()), kind.name.clone()));
    let models: Vec<_> = kinds.iter().filter_map(model).collect();
    let first = models.iter().find_map(|(path, _)| ShownModel::open(&assets, path, None).ok());
    let mut shown = first.context("the game's data has no unit with a model to show")?;
    shown.life = 45.0;
    let view_options = ViewOptions { angle: -25.0, pitch: 30.0, zoom: 1.0, ground: true, markers: Markers::None };
    Ok(ModelBrowser { viewer: Viewer::new(&app.graphics, assets, shown, view_options, |_| {}), models })
}

struct ModelBrowser {
    viewer: Viewer,
    models: Vec<(PathBuf, String)>,
}

impl Screen for ModelBrowser {
    fn update(&mut self, ui: &mut egui::Ui, _: &mut App, seconds: f32) -> Result<Next> {
        let mut chosen = self.viewer.shown.path.clone();
        let leave = egui::Panel::top("browser").show(ui, |ui| {
            let row = ui.horizontal(|ui| {
                let leave = ui.button("Main Menu").clicked() || widgets::escape_pressed(ui);
                widgets::choice(ui, "model", &mut chosen, &self.models);
                leave
            });
            row.inner
        });
        if chosen != self.viewer.shown.path {
            self.viewer.load(&chosen);
        }
        // Its panels are laid out for egui's own small type.
        ui.style_mut().text_styles = egui::Style::default().text_styles;
        *ui.spacing_mut() = Default::default();
        self.viewer.update(ui, seconds)?;
        Ok(if leave.inner { Next::Back } else { Next::Stay })
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw(&mut self, target: &wgpu::TextureView, size: [u32; 2]) {
        self.viewer.draw(target, size);
    }
}
