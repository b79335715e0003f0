//! Spells and other abilities. Holy things ring and rise; unholy things drone and fall.

use super::voice::{AH, OH, OO, Syllable, UH, Voice};
use super::waveform::{SHARP, SOFT, SWELL, Waveform};
use super::{Kind, Sound};

pub fn all() -> Vec<Sound> {
    let event = |label: &str, volume, recipe: fn(&mut Waveform)| Sound::new(label, Kind::Event, volume, recipe);
    let effect = |label: &str, volume, recipe: fn(&mut Waveform)| Sound::new(label, Kind::Effect, volume, recipe);
    vec![
        event("RaiseSkeleton", 96, |wave| {
            wave.rubble(0.0, 0.8, 0.7);
            wave.drone(0.0, 0.7, [80.0, 150.0], 1.1);
            wave.rattle(0.45, 0.7, 1000.0, 0.6);
        }),
        event("AnimateDead", 104, |wave| {
            wave.drone(0.0, 1.0, [65.0, 130.0], 1.6);
            choir(wave, &[110.0, 131.0, 156.0], 1.3);
        }),
        event("Cannibalize", 66, |wave| {
            wave.scatter(0.0, 0.12, 7, |wave, at, share| wave.tick(at, share, 1400.0));
            wave.squelch(0.04, 0.9, 0.4);
        })
        .takes(3),
        event("Summon", 84, |wave| {
            wave.noise(0.0, 0.9, 1.0, [500.0, 2200.0], 7.0, SWELL);
            wave.chimes(0.3, 0.3, 0.12, &[659.0, 698.0, 988.0]);
        }),
        event("Resurrect", 104, |wave| {
            wave.chimes(0.1, 0.4, 0.14, &[784.0, 1047.0, 1319.0, 1568.0, 2093.0]);
            choir(wave, &[262.0, 330.0, 392.0], 1.6);
        }),
        event("HolyBolt", 96, |wave| {
            wave.noise(0.0, 0.7, 0.7, [5500.0, 2500.0], 2.0, SOFT);
            wave.chimes(0.0, 0.6, 0.025, &[523.0, 784.0, 1047.0, 1319.0]);
            wave.echo(0.9, 0.4);
        }),
        event("Heal", 46, |wave| wave.chimes(0.0, 1.0, 0.07, &[1047.0, 1319.0, 1568.0])),
        event("DivineShield", 92, |wave| {
            wave.bell(0.0, 1.0, 784.0, 1.5);
            [392.0, 587.0].into_iter().for_each(|hertz| wave.glide(0.0, 1.1, 0.4, [hertz, hertz], SWELL));
        }),
        event("Defend", 72, |wave| {
            wave.jingle(0.0, 0.3, 3000.0, 0.15);
            wave.clang(0.1, 1.0, 420.0, 0.3);
        }),
        event("DeathCoilShot", 76, |wave| {
            wave.noise(0.0, 0.7, 1.0, [1800.0, 500.0], 9.0, SOFT);
            wave.drone(0.0, 0.7, [220.0, 140.0], 0.6);
        }),
        event("DeathCoil", 100, |wave| {
            wave.thump(0.0, 1.0, 80.0);
            wail(wave, [1.5, 0.6]);
        }),
        event("DeathPact", 100, |wave| {
            wave.squelch(0.0, 0.8, 0.4);
            wave.drone(0.1, 0.9, [70.0, 190.0], 1.1);
            wail(wave, [0.7, 1.4]);
        }),
        event("Cripple", 84, |wave| {
            wave.rattle(0.0, 0.7, 700.0, 0.25);
            wave.drone(0.0, 1.0, [330.0, 70.0], 1.0);
        }),
        event("UnholyFrenzy", 84, |wave| {
            [0.0, 0.15, 0.42, 0.55, 0.74, 0.85].into_iter().for_each(|at| wave.thump(at, 1.0, 80.0));
            wave.noise(0.0, 1.0, 0.6, [400.0, 2400.0], 4.0, SWELL);
        }),
        event("LevelUp", 104, |wave| {
            [(0.0, 392.0), (0.12, 523.0), (0.24, 659.0)]
                .into_iter()
                .for_each(|(at, it)| wave.horn(at, 0.8, it, 0.7 - at));
            wave.chimes(0.36, 0.4, 0.06, &[1568.0, 2093.0, 2637.0]);
            wave.echo(0.8, 0.3);
        }),
        event("Potion", 72, |wave| {
            (0..4u8).map(f32::from).for_each(|it| wave.glide(it * 0.11, 0.1, 1.0, [260.0 + it * 50.0, 620.0], SOFT));
            wave.chimes(0.45, 0.3, 0.07, &[1319.0, 1760.0]);
        }),
        effect("LoadUnload", 72, |wave| {
            wave.thump(0.0, 1.0, 100.0);
            wave.rattle(0.0, 0.5, 240.0, 0.2);
        }),
        effect("AcolyteRestoreLoop", 40, |wave| {
            [0.0, 0.8, 1.6].into_iter().for_each(|at| wave.noise(at, 1.6, 1.0, [520.0, 780.0], 14.0, SWELL));
            wave.repeat_every(2.4);
        }),
        effect("CreepSleepSnoreLoop", 36, |wave| {
            wave.say(
                0.0,
                Voice { hertz: 36.0, size: 1.5, rasp: 0.4, breath: 0.25 },
                &[Syllable(0.8, [OH, UH], [0.9, 1.2])],
            );
            wave.noise(1.3, 1.1, 0.25, [1100.0, 600.0], 2.0, SOFT);
            wave.repeat_every(3.2);
        }),
        event("Stun", 70, |wave| {
            wave.noise(0.0, 0.2, 1.0, [900.0, 200.0], 0.8, SHARP);
            wave.ring(0.0, 0.8, 0.4, 1900.0);
        }),
    ]
}

fn choir(wave: &mut Waveform, notes: &[f32], seconds: f32) {
    for &hertz in notes {
        wave.say(0.0, Voice { hertz, size: 0.95, rasp: 0.0, breath: 0.15 }, &[Syllable(seconds, [OO, AH], [1.0, 1.0])]);
    }
    wave.echo(1.1, 0.5);
}

fn wail(wave: &mut Waveform, pitch: [f32; 2]) {
    wave.say(0.0, Voice { hertz: 300.0, size: 0.9, rasp: 0.2, breath: 0.6 }, &[Syllable(0.7, [AH, OO], pitch)]);
    wave.echo(0.9, 0.5);
}
