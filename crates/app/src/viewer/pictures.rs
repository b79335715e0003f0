//! The viewer with no window.

use super::scene::ModelScene;
use super::{Activity, Markers, ShownModel, ViewOptions, ViewerAssets, labels};
use anyhow::Result;
use glam::UVec2;
use gravefire_render::{Canvas, Gpu, Renderer};
use image::{Rgba, RgbaImage};

const SHEET_COLUMNS: u32 = 4;
const SHEET_GAP: u32 = 4;

/// One picture of the model in its present state.
pub fn picture(
    assets: &ViewerAssets,
    shown: &ShownModel,
    view_options: &ViewOptions,
    size: UVec2,
) -> Result<RgbaImage> {
    OffscreenRenderer::new(assets, shown, view_options, size)?.take(shown.clone(), false)
}

/// Every tier of fire and every phase of decay, labelled. `size` is that of one cell.
pub fn sheet(assets: &ViewerAssets, shown: &ShownModel, view_options: &ViewOptions, size: UVec2) -> Result<RgbaImage> {
    let mut renderer = OffscreenRenderer::new(assets, shown, view_options, size)?;
    let burning = [100.0, 70.0, 45.0, 20.0].map(|life| ShownModel { life, under_construction: false, ..shown.clone() });
    // The last phase is the long one, and gets the cells that are left.
    let last = shown.phases.len() - 1;
    let of_the_last: &[f32] = if last == 1 { &[0.1, 0.5, 0.9] } else { &[0.1, 0.8] };
    let moments = (0..last).map(|phase| (phase, 0.6)).chain(of_the_last.iter().map(|&fraction| (last, fraction)));
    let dead = moments.map(|(phase, fraction)| {
        let time = shown.phases[phase].start + shown.phases[phase].seconds * fraction;
        ShownModel { activity: Activity::Killed, time, ..shown.clone() }
    });
    let cells: Vec<ShownModel> = burning.into_iter().chain(dead).collect();
    let whole =
        UVec2::new(SHEET_COLUMNS, (cells.len() as u32).div_ceil(SHEET_COLUMNS)) * (size + SHEET_GAP) + SHEET_GAP;
    let mut sheet = RgbaImage::from_pixel(whole.x, whole.y, Rgba([20, 20, 24, 255]));
    for (number, cell) in (0..).zip(cells) {
        let corner = UVec2::new(number % SHEET_COLUMNS, number / SHEET_COLUMNS) * (size + SHEET_GAP) + SHEET_GAP;
        image::imageops::replace(&mut sheet, &renderer.take(cell, true)?, corner.x.into(), corner.y.into());
    }
    Ok(sheet)
}

struct OffscreenRenderer<'a> {
    assets: &'a ViewerAssets,
    view_options: &'a ViewOptions,
    size: UVec2,
    gpu: Gpu,
    scene: ModelScene,
    canvas: Canvas,
}

impl<'a> OffscreenRenderer<'a> {
    fn new(assets: &'a ViewerAssets, shown: &ShownModel, view_options: &'a ViewOptions, size: UVec2) -> Result<Self> {
        let gpu = Gpu::headless()?;
        let canvas = Canvas::new(&gpu, size)?;
        let scene = ModelScene::new(Renderer::for_pictures(&gpu, &assets.library), assets, shown, view_options);
        Ok(Self { assets, view_options, size, gpu, scene, canvas })
    }

    fn take(&mut self, mut shown: ShownModel, captioned: bool) -> Result<RgbaImage> {
        let view = self.scene.camera(self.view_options, self.size).view(self.size);
        shown.rebuild_actor(self.assets);
        shown.actor.advance(0.0, view.orientation);
        self.scene.draw(&shown, self.view_options, view, self.canvas.view());
        if captioned || self.view_options.markers != Markers::None {
            crate::egui_pass::paint(&self.gpu, self.canvas.view(), |ui| {
                labels::markers(ui.painter(), &shown, &view, self.view_options.markers);
                if captioned {
                    let width = self.size.x as f32 - 12.0;
                    labels::caption(ui.painter(), egui::pos2(6.0, 6.0), width, shown.caption(self.assets));
                }
            });
        }
        Ok(self.canvas.read()?)
    }
}
