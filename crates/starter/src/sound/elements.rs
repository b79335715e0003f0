//! Each element's three sounds: as a spell is cast, as it hits, and while it is channelled.

use super::waveform::{SHARP, SOFT, SWELL, Waveform};
use super::{Kind, Sound};

/// An element, and its voice: laid at a time, for so many seconds, with an envelope's rise and a bend in pitch.
type Voice = (&'static str, fn(&mut Waveform, f32, f32, f32, f32));

const VOICES: [Voice; 11] = [
    ("Flame", |wave, at, seconds, rise, bend| {
        wave.noise(at, seconds, 1.0, [520.0, 520.0 * bend], 0.7, rise);
        wave.scatter(at, seconds, 14, |wave, at, share| wave.tick(at, share * 0.5, 2600.0));
    }),
    ("Frost", |wave, at, seconds, rise, bend| {
        wave.noise(at, seconds, 0.6, [3600.0, 3600.0 * bend.sqrt()], 3.0, rise);
        wave.jingle(at, 0.7, 3100.0, seconds * 0.7);
    }),
    ("Storm", |wave, at, seconds, rise, bend| {
        wave.noise(at, seconds, 0.7, [150.0, 150.0 * bend], 0.6, rise);
        wave.scatter(at, seconds * 0.6, 60, |wave, at, share| wave.tick(at, share, 3400.0));
    }),
    ("Shadow", |wave, at, seconds, rise, bend| {
        wave.drone(at, 1.0, [120.0, 120.0 / bend], seconds);
        wave.noise(at, seconds, 0.5, [900.0, 900.0 / bend], 8.0, rise);
    }),
    ("Holy", |wave, at, seconds, rise, bend| {
        wave.chimes(at, 0.5, seconds / 12.0, &[659.0, 831.0, 988.0].map(|hertz| hertz * bend.sqrt()));
        wave.noise(at, seconds, 0.3, [5000.0, 5000.0], 2.0, rise);
    }),
    ("Nature", |wave, at, seconds, rise, bend| {
        wave.noise(at, seconds, 0.6, [2400.0, 2400.0 * bend], 1.0, rise);
        wave.rattle(at, 0.7, 420.0 * bend, seconds * 0.5);
    }),
    ("Poison", |wave, at, seconds, rise, bend| {
        wave.squelch(at, 1.0, seconds * 0.8);
        wave.noise(at, seconds, 0.35, [4200.0, 4200.0 * bend.sqrt()], 1.5, rise);
    }),
    ("Wind", |wave, at, seconds, rise, bend| wave.noise(at, seconds, 1.0, [700.0, 700.0 * bend], 5.0, rise)),
    ("Earth", |wave, at, seconds, rise, bend| {
        wave.rubble(at, 0.9, seconds);
        wave.glide(at, seconds, 0.6, [70.0, 70.0 * bend.sqrt()], rise);
    }),
    ("Arcane", |wave, at, seconds, rise, bend| {
        for hertz in [620.0, 627.0, 935.0] {
            wave.glide(at, seconds, 0.5, [hertz, hertz * bend], rise);
        }
    }),
    ("Blood", |wave, at, seconds, rise, bend| {
        [0.0, 0.3].into_iter().for_each(|beat| wave.thump(at + beat * seconds, 1.0, 85.0));
        wave.noise(at, seconds, 0.5, [380.0, 380.0 * bend], 4.0, rise);
    }),
];

pub fn all() -> Vec<Sound> {
    let sounds = |(name, voice): Voice| {
        [
            Sound::new(format!("{name}Cast"), Kind::Effect, 72, move |wave| {
                voice(wave, 0.0, 0.7, SOFT, 2.0);
                wave.echo(0.5, 0.25);
            }),
            Sound::new(format!("{name}Hit"), Kind::Event, 80, move |wave| {
                wave.thump(0.0, 0.8, 120.0);
                voice(wave, 0.0, 0.5, SHARP, 0.5);
            }),
            Sound::new(format!("{name}Loop"), Kind::Effect, 44, move |wave| {
                [0.05, 0.85, 1.65].into_iter().for_each(|at| voice(wave, at, 1.6, SWELL, 1.0));
                wave.repeat_every(2.4);
            }),
        ]
    };
    VOICES.into_iter().flat_map(sounds).collect()
}
