//! The viewer with no window.

use super::scene::ModelScene;
use super::{Markers, ShownModel, ViewOptions, ViewerAssets, labels, sheet_cells};
use anyhow::Result;
use glam::UVec2;
use gravefire_render::{Canvas, Gpu, Renderer};
use image::{Rgba, RgbaImage};

const SHEET_GAP: u32 = 4;
/// In a smaller cell a caption would hide the model.
const SMALLEST_CAPTIONED: u32 = 200;

/// One picture of the model in its present state.
pub fn picture(
    assets: &ViewerAssets,
    shown: &ShownModel,
    view_options: &ViewOptions,
    size: UVec2,
) -> Result<RgbaImage> {
    OffscreenRenderer::new(assets, shown, view_options, size)?.take(shown.clone(), false)
}

/// All that can happen to a model of its kind, labelled. `size` is that of one cell.
pub fn sheet(assets: &ViewerAssets, shown: &ShownModel, view_options: &ViewOptions, size: UVec2) -> Result<RgbaImage> {
    let mut renderer = OffscreenRenderer::new(assets, shown, view_options, size)?;
    let (rows, captioned) = (sheet_cells::rows(shown), size.min_element() >= SMALLEST_CAPTIONED);
    let columns = rows.iter().map(Vec::len).max().unwrap_or(1);
    let whole = UVec2::new(columns as u32, rows.len() as u32) * (size + SHEET_GAP) + SHEET_GAP;
    let mut sheet = RgbaImage::from_pixel(whole.x, whole.y, Rgba([20, 20, 24, 255]));
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            let corner = UVec2::new(column, row) * (size + SHEET_GAP) + SHEET_GAP;
            image::imageops::replace(&mut sheet, &renderer.take(cell, captioned)?, corner.x.into(), corner.y.into());
        }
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
        assets.fallback_notice.set(gpu.fallback_notice());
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
