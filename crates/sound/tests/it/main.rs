//! The mix, rendered to a tape from tables and tones that the tests make.

#[cfg(target_os = "linux")]
mod device;
mod files;
mod mixing;

use gravefire_formats::FileSource;
use gravefire_formats::slk::Table;
use gravefire_formats::source::MemoryFiles;
use gravefire_sound::{Bearing, Capture, Catalogue, Mixer, Output, SAMPLE_RATE};
use std::f32::consts::TAU;
use std::sync::Arc;

const ABILITY_SOUNDS: &str = r"UI\SoundInfo\AbilitySounds.slk";

/// A WAV file of one second at full scale.
fn tone(hertz: u32) -> Vec<u8> {
    let samples = (0..16_000).map(|at| (((at * hertz % 16_000) as f32 / 16_000.0 * TAU).sin() * 32767.0) as i16);
    gravefire_formats::wav::encode(16_000, &samples.collect::<Vec<_>>())
}

/// Cells are parted by `|`.
fn table(rows: &[impl AsRef<str>]) -> Vec<u8> {
    let mut rows = rows.iter().map(|row| row.as_ref().split('|').map(str::to_owned).collect());
    Table { columns: rows.next().unwrap(), rows: rows.collect() }.to_slk().into_bytes()
}

fn layer(files: impl IntoIterator<Item = (impl AsRef<str>, Vec<u8>)>) -> Arc<dyn FileSource> {
    Arc::new(files.into_iter().fold(MemoryFiles::new("test"), |layer, (path, bytes)| layer.with(path.as_ref(), bytes)))
}

fn mixer(files: Arc<dyn FileSource>) -> (Mixer, Capture) {
    let (output, capture) = Output::capture();
    (Mixer::new(Arc::new(Catalogue::load(std::slice::from_ref(&files))), files, output), capture)
}

fn at(distance: f32, pan: f32) -> Bearing {
    Bearing { distance, pan }
}

fn listen(capture: &mut Capture, seconds: f32) -> Vec<[f32; 2]> {
    let mut frames = vec![[0.0; 2]; (seconds * SAMPLE_RATE as f32) as usize];
    capture.read(&mut frames);
    frames
}

/// The amplitude of one pitch in each ear.
fn strength(frames: &[[f32; 2]], hertz: u32) -> [f32; 2] {
    let angle = |at: usize| (at as u64 * u64::from(hertz) % u64::from(SAMPLE_RATE)) as f32 / SAMPLE_RATE as f32 * TAU;
    [0, 1].map(|ear| {
        let part =
            |wave: fn(f32) -> f32| frames.iter().enumerate().map(|(at, it)| it[ear] * wave(angle(at))).sum::<f32>();
        2.0 * part(f32::sin).hypot(part(f32::cos)) / frames.len() as f32
    })
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |most, sample| sample.abs().max(most))
}
