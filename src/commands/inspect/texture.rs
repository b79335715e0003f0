//! What an image holds.

use super::Report;
use anyhow::Result;
use gravefire_formats::texture::{self, Format};
use gravefire_formats::{File, FileError};
use serde_json::json;

pub fn texture(file: &File) -> Result<Report> {
    let image = texture::decode(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
    let format = match Format::of(&file.bytes) {
        Format::BlpJpeg => "blp1-jpeg",
        Format::BlpPalette => "blp1-palette",
        Format::Blp2 => "blp2",
        Format::Dds => "dds",
        Format::Tga => "tga",
    };
    let (width, height) = image.dimensions();
    let sum = |channel: usize| image.pixels().map(|pixel| u64::from(pixel[channel])).sum::<u64>();
    let mean = [0, 1, 2, 3].map(|channel| (sum(channel) as f64 / f64::from(width * height)).round() as u8);
    // JPEG leaves an opaque channel a little short of full.
    let has_alpha = image.pixels().any(|pixel| pixel[3] < 250);
    let [red, green, blue, alpha] = mean;
    let lines = vec![
        format!("texture: {format}, {width} x {height}, {}", if has_alpha { "with alpha" } else { "opaque" }),
        format!("mean colour: red {red}, green {green}, blue {blue}, alpha {alpha}"),
    ];
    let json = json!({
        "kind": "texture", "format": format, "width": width, "height": height, "has_alpha": has_alpha, "mean_rgba": mean,
    });
    Ok(Report { lines, json })
}
