//! The loops of burning buildings.

use super::waveform::{SHARP, SWELL, Waveform};
use super::{Kind, Sound};

const SECONDS: f32 = 4.0;
const SWELLS: u8 = 8;

pub fn all() -> Vec<Sound> {
    // Unnatural fires also wail, at these pitches.
    let families = [("Human", None), ("Undead", Some(430.0)), ("NightElf", Some(1500.0))];
    let sizes = [("Small", 1.0, 52), ("Medium", 2.0, 78), ("Large", 3.0, 110)];
    let sounds = families.map(|(family, wail)| {
        sizes.map(|(word, size, volume)| {
            Sound::new(format!("{family}Fire{word}"), Kind::Effect, volume, move |wave| burn(wave, size, wail))
        })
    });
    sounds.into_iter().flatten().collect()
}

/// A roar that deepens with size, under a hiss and the cracks of the timber.
fn burn(wave: &mut Waveform, size: f32, wail: Option<f32>) {
    let gap = SECONDS / f32::from(SWELLS);
    for at in (0..SWELLS).map(|swell| f32::from(swell) * gap) {
        let [level, from, to] = [(); 3].map(|()| wave.between(0.75, 1.25));
        let roar = 420.0 - 80.0 * size;
        wave.noise(at, gap * 3.0, 0.2 * size * level, [roar * from, roar * to], 0.5, SWELL);
        wave.noise(at, gap * 3.0, 0.06 * level, [2800.0 * to, 2800.0 * from], 0.5, SWELL);
        if let Some(hertz) = wail {
            wave.noise(at, gap * 3.0, 0.07 * size, [hertz * from, hertz * to], 14.0, SWELL);
        }
    }
    for _ in 0..(60.0 * size) as u32 {
        // Most cracks are faint, and a few are loud.
        let (at, level, hertz) =
            (wave.between(0.0, SECONDS), wave.between(0.35, 1.0).powi(4), wave.between(1100.0, 5500.0));
        wave.noise(at, 0.008 + 0.02 * level, level, [hertz, hertz * 0.7], 0.9, SHARP);
    }
    wave.repeat_every(SECONDS);
}
