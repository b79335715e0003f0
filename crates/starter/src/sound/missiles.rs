//! Shots as they leave and as they land.

use super::clip::{Clip, SHARP, SOFT};
use super::{Kind, Sound};

pub fn all() -> Vec<Sound> {
    let sound = |label: &str, volume, recipe: fn(&mut Clip)| Sound::new(label, Kind::Event, volume, recipe).takes(2);
    vec![
        sound("MusketShot", 84, |clip| {
            clip.noise(0.0, 0.07, 1.0, [3800.0, 1500.0], 0.5, SHARP);
            clip.blast(0.0, 0.7, 0.35);
            clip.echo(0.5, 0.25);
        }),
        sound("MortarShot", 92, |clip| {
            clip.blast(0.0, 0.7, 0.5);
            clip.glide(0.0, 0.25, 1.0, [240.0, 110.0], SHARP);
        }),
        sound("MortarHit", 112, |clip| {
            clip.blast(0.0, 1.0, 1.0);
            clip.rubble(0.1, 0.4, 0.7);
        }),
        sound("CatapultShot", 80, |clip| {
            clip.swish(0.0, 0.6, [300.0, 900.0], 0.25);
            clip.knock(0.16, 1.0, 150.0);
            clip.rattle(0.2, 0.3, 300.0, 0.25);
        }),
        sound("CarrionHit", 104, |clip| {
            clip.thump(0.0, 1.0, 75.0);
            clip.squelch(0.0, 0.9, 0.45);
        }),
        sound("ArrowShot", 50, |clip| {
            [170.0, 341.0, 515.0].into_iter().for_each(|hertz| clip.ring(0.0, 0.16, 90.0 / hertz, hertz));
            clip.noise(0.0, 0.28, 0.6, [3400.0, 1500.0], 2.5, SOFT);
        }),
        sound("ArrowHit", 58, |clip| {
            clip.knock(0.0, 1.0, 520.0);
            clip.thump(0.0, 0.5, 170.0);
        }),
        sound("Throw", 48, |clip| clip.swish(0.0, 1.0, [600.0, 1700.0], 0.22)),
        sound("DarkBoltShot", 48, |clip| {
            clip.noise(0.0, 0.4, 1.0, [380.0, 1300.0], 5.0, SOFT);
            clip.drone(0.0, 0.5, [150.0, 260.0], 0.3);
        }),
        sound("DarkBoltHit", 60, |clip| {
            clip.noise(0.0, 0.35, 1.0, [1600.0, 300.0], 2.5, SHARP);
            clip.glide(0.0, 0.25, 0.7, [420.0, 90.0], SHARP);
        }),
        sound("BrightBoltShot", 42, |clip| {
            clip.glide(0.0, 0.3, 0.6, [700.0, 1500.0], SOFT);
            clip.noise(0.0, 0.3, 1.0, [2000.0, 4500.0], 3.0, SOFT);
        }),
        sound("BrightBoltHit", 54, |clip| {
            clip.thump(0.0, 0.7, 190.0);
            clip.jingle(0.0, 0.6, 2400.0, 0.2);
        }),
        sound("SwarmHit", 56, |clip| {
            clip.noise(0.0, 0.3, 0.6, [4200.0, 2000.0], 1.5, SHARP);
            clip.scatter(0.0, 0.3, 20, |clip, at, share| clip.tick(at, share, 1800.0));
        }),
    ]
}
