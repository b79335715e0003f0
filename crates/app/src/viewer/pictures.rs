//! The viewer with no window.

use super::stage::Stage;
use super::{Exhibit, Markers, Outlook, Pose, Studio, labels};
use anyhow::Result;
use glam::UVec2;
use gravefire_render::{Canvas, Gpu, Renderer};
use image::{Rgba, RgbaImage};

const SHEET_COLUMNS: u32 = 4;
const SHEET_GAP: u32 = 4;

/// The exhibit as it is set.
pub fn picture(studio: &Studio, exhibit: &Exhibit, outlook: &Outlook, size: UVec2) -> Result<RgbaImage> {
    Photographer::new(studio, exhibit, outlook, size)?.take(exhibit.clone(), false)
}

/// Every tier of fire and every stage of decay, labelled. `size` is that of one cell.
pub fn sheet(studio: &Studio, exhibit: &Exhibit, outlook: &Outlook, size: UVec2) -> Result<RgbaImage> {
    let mut photographer = Photographer::new(studio, exhibit, outlook, size)?;
    let burning = [100.0, 70.0, 45.0, 20.0].map(|life| Exhibit { life, under_construction: false, ..exhibit.clone() });
    // The last stage is the long one, and gets the cells that are left.
    let last = exhibit.stages.len() - 1;
    let of_the_last: &[f32] = if last == 1 { &[0.1, 0.5, 0.9] } else { &[0.1, 0.8] };
    let moments = (0..last).map(|stage| (stage, 0.6)).chain(of_the_last.iter().map(|&fraction| (last, fraction)));
    let dead = moments.map(|(stage, fraction)| {
        let time = exhibit.stages[stage].start + exhibit.stages[stage].seconds * fraction;
        Exhibit { pose: Pose::Killed, time, ..exhibit.clone() }
    });
    let cells: Vec<Exhibit> = burning.into_iter().chain(dead).collect();
    let whole =
        UVec2::new(SHEET_COLUMNS, (cells.len() as u32).div_ceil(SHEET_COLUMNS)) * (size + SHEET_GAP) + SHEET_GAP;
    let mut sheet = RgbaImage::from_pixel(whole.x, whole.y, Rgba([20, 20, 24, 255]));
    for (number, cell) in (0..).zip(cells) {
        let corner = UVec2::new(number % SHEET_COLUMNS, number / SHEET_COLUMNS) * (size + SHEET_GAP) + SHEET_GAP;
        image::imageops::replace(&mut sheet, &photographer.take(cell, true)?, corner.x.into(), corner.y.into());
    }
    Ok(sheet)
}

struct Photographer<'a> {
    studio: &'a Studio,
    outlook: &'a Outlook,
    size: UVec2,
    gpu: Gpu,
    stage: Stage,
    canvas: Canvas,
}

impl<'a> Photographer<'a> {
    fn new(studio: &'a Studio, exhibit: &Exhibit, outlook: &'a Outlook, size: UVec2) -> Result<Self> {
        let gpu = Gpu::headless()?;
        let canvas = Canvas::new(&gpu, size)?;
        let stage = Stage::new(Renderer::for_pictures(&gpu, &studio.library), studio, exhibit, outlook);
        Ok(Self { studio, outlook, size, gpu, stage, canvas })
    }

    fn take(&mut self, mut exhibit: Exhibit, captioned: bool) -> Result<RgbaImage> {
        let view = self.stage.camera(self.outlook, self.size).view(self.size);
        exhibit.restage(self.studio);
        exhibit.actor.advance(0.0, view.orientation);
        self.stage.draw(&exhibit, self.outlook, view, self.canvas.view());
        if captioned || self.outlook.markers != Markers::None {
            crate::egui_pass::paint(&self.gpu, self.canvas.view(), |ui| {
                labels::markers(ui.painter(), &exhibit, &view, self.outlook.markers);
                if captioned {
                    let width = self.size.x as f32 - 12.0;
                    labels::caption(ui.painter(), egui::pos2(6.0, 6.0), width, exhibit.caption(self.studio));
                }
            });
        }
        Ok(self.canvas.read()?)
    }
}
