//! Shots as they leave and as they land.

use super::waveform::{SHARP, SOFT, Waveform};
use super::{Kind, Sound};

pub fn all() -> Vec<Sound> {
    let sound =
        |label: &str, volume, recipe: fn(&mut Waveform)| Sound::new(label, Kind::Event, volume, recipe).takes(2);
    vec![
        sound("MusketShot", 84, |wave| {
            wave.noise(0.0, 0.07, 1.0, [3800.0, 1500.0], 0.5, SHARP);
            wave.blast(0.0, 0.7, 0.35);
            wave.echo(0.5, 0.25);
        }),
        sound("MortarShot", 92, |wave| {
            wave.blast(0.0, 0.7, 0.5);
            wave.glide(0.0, 0.25, 1.0, [240.0, 110.0], SHARP);
        }),
        sound("MortarHit", 112, |wave| {
            wave.blast(0.0, 1.0, 1.0);
            wave.rubble(0.1, 0.4, 0.7);
        }),
        sound("CatapultShot", 80, |wave| {
            wave.swish(0.0, 0.6, [300.0, 900.0], 0.25);
            wave.knock(0.16, 1.0, 150.0);
            wave.rattle(0.2, 0.3, 300.0, 0.25);
        }),
        sound("CarrionHit", 104, |wave| {
            wave.thump(0.0, 1.0, 75.0);
            wave.squelch(0.0, 0.9, 0.45);
        }),
        sound("ArrowShot", 50, |wave| {
            [170.0, 341.0, 515.0].into_iter().for_each(|hertz| wave.ring(0.0, 0.16, 90.0 / hertz, hertz));
            wave.noise(0.0, 0.28, 0.6, [3400.0, 1500.0], 2.5, SOFT);
        }),
        sound("ArrowHit", 58, |wave| {
            wave.knock(0.0, 1.0, 520.0);
            wave.thump(0.0, 0.5, 170.0);
        }),
        sound("Throw", 48, |wave| wave.swish(0.0, 1.0, [600.0, 1700.0], 0.22)),
        sound("DarkBoltShot", 48, |wave| {
            wave.noise(0.0, 0.4, 1.0, [380.0, 1300.0], 5.0, SOFT);
            wave.drone(0.0, 0.5, [150.0, 260.0], 0.3);
        }),
        sound("DarkBoltHit", 60, |wave| {
            wave.noise(0.0, 0.35, 1.0, [1600.0, 300.0], 2.5, SHARP);
            wave.glide(0.0, 0.25, 0.7, [420.0, 90.0], SHARP);
        }),
        sound("BrightBoltShot", 42, |wave| {
            wave.glide(0.0, 0.3, 0.6, [700.0, 1500.0], SOFT);
            wave.noise(0.0, 0.3, 1.0, [2000.0, 4500.0], 3.0, SOFT);
        }),
        sound("BrightBoltHit", 54, |wave| {
            wave.thump(0.0, 0.7, 190.0);
            wave.jingle(0.0, 0.6, 2400.0, 0.2);
        }),
        sound("SwarmHit", 56, |wave| {
            wave.noise(0.0, 0.3, 0.6, [4200.0, 2000.0], 1.5, SHARP);
            wave.scatter(0.0, 0.3, 20, |wave, at, share| wave.tick(at, share, 1800.0));
        }),
    ]
}
