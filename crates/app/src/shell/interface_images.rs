//! A copy of every image that egui has asked for. It sends each only once, and a new device needs them all again.

use egui::epaint::ImageDelta;
use egui::{ImageData, TextureId};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default)]
pub struct InterfaceImages(BTreeMap<TextureId, ImageDelta>);

impl InterfaceImages {
    pub fn update(&mut self, id: TextureId, change: &ImageDelta) {
        let Some([left, top]) = change.pos else {
            self.0.insert(id, change.clone());
            return;
        };
        let Some(ImageDelta { image: ImageData::Color(whole), .. }) = self.0.get_mut(&id) else { return };
        let (ImageData::Color(part), whole) = (&change.image, Arc::make_mut(whole));
        let rows = part.pixels().chunks_exact(part.width().max(1));
        for (y, row) in (top..).zip(rows) {
            let start = y * whole.width() + left;
            whole.pixels_mut()[start..start + row.len()].copy_from_slice(row);
        }
    }

    pub fn remove(&mut self, id: TextureId) {
        self.0.remove(&id);
    }

    pub fn all(&self) -> impl Iterator<Item = (TextureId, &ImageDelta)> {
        self.0.iter().map(|(&id, image)| (id, image))
    }
}
