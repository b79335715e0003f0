//! Spells and other abilities. Holy things ring and rise; unholy things drone and fall.

use super::clip::{Clip, SHARP, SOFT, SWELL};
use super::throat::{AH, OH, OO, Syllable, Throat, UH};
use super::{Kind, Sound};

pub fn all() -> Vec<Sound> {
    let event = |label: &str, volume, recipe: fn(&mut Clip)| Sound::new(label, Kind::Event, volume, recipe);
    let effect = |label: &str, volume, recipe: fn(&mut Clip)| Sound::new(label, Kind::Effect, volume, recipe);
    vec![
        event("RaiseSkeleton", 96, |clip| {
            clip.rubble(0.0, 0.8, 0.7);
            clip.drone(0.0, 0.7, [80.0, 150.0], 1.1);
            clip.rattle(0.45, 0.7, 1000.0, 0.6);
        }),
        event("AnimateDead", 104, |clip| {
            clip.drone(0.0, 1.0, [65.0, 130.0], 1.6);
            choir(clip, &[110.0, 131.0, 156.0], 1.3);
        }),
        event("Cannibalize", 66, |clip| {
            clip.scatter(0.0, 0.12, 7, |clip, at, share| clip.tick(at, share, 1400.0));
            clip.squelch(0.04, 0.9, 0.4);
        })
        .takes(3),
        event("Summon", 84, |clip| {
            clip.noise(0.0, 0.9, 1.0, [500.0, 2200.0], 7.0, SWELL);
            clip.chimes(0.3, 0.3, 0.12, &[659.0, 698.0, 988.0]);
        }),
        event("Resurrect", 104, |clip| {
            clip.chimes(0.1, 0.4, 0.14, &[784.0, 1047.0, 1319.0, 1568.0, 2093.0]);
            choir(clip, &[262.0, 330.0, 392.0], 1.6);
        }),
        event("HolyBolt", 96, |clip| {
            clip.noise(0.0, 0.7, 0.7, [5500.0, 2500.0], 2.0, SOFT);
            clip.chimes(0.0, 0.6, 0.025, &[523.0, 784.0, 1047.0, 1319.0]);
            clip.echo(0.9, 0.4);
        }),
        event("Heal", 46, |clip| clip.chimes(0.0, 1.0, 0.07, &[1047.0, 1319.0, 1568.0])),
        event("DivineShield", 92, |clip| {
            clip.bell(0.0, 1.0, 784.0, 1.5);
            [392.0, 587.0].into_iter().for_each(|hertz| clip.glide(0.0, 1.1, 0.4, [hertz, hertz], SWELL));
        }),
        event("Defend", 72, |clip| {
            clip.jingle(0.0, 0.3, 3000.0, 0.15);
            clip.clang(0.1, 1.0, 420.0, 0.3);
        }),
        event("DeathCoilShot", 76, |clip| {
            clip.noise(0.0, 0.7, 1.0, [1800.0, 500.0], 9.0, SOFT);
            clip.drone(0.0, 0.7, [220.0, 140.0], 0.6);
        }),
        event("DeathCoil", 100, |clip| {
            clip.thump(0.0, 1.0, 80.0);
            wail(clip, [1.5, 0.6]);
        }),
        event("DeathPact", 100, |clip| {
            clip.squelch(0.0, 0.8, 0.4);
            clip.drone(0.1, 0.9, [70.0, 190.0], 1.1);
            wail(clip, [0.7, 1.4]);
        }),
        event("Cripple", 84, |clip| {
            clip.rattle(0.0, 0.7, 700.0, 0.25);
            clip.drone(0.0, 1.0, [330.0, 70.0], 1.0);
        }),
        event("UnholyFrenzy", 84, |clip| {
            [0.0, 0.15, 0.42, 0.55, 0.74, 0.85].into_iter().for_each(|at| clip.thump(at, 1.0, 80.0));
            clip.noise(0.0, 1.0, 0.6, [400.0, 2400.0], 4.0, SWELL);
        }),
        event("LevelUp", 104, |clip| {
            [(0.0, 392.0), (0.12, 523.0), (0.24, 659.0)]
                .into_iter()
                .for_each(|(at, it)| clip.horn(at, 0.8, it, 0.7 - at));
            clip.chimes(0.36, 0.4, 0.06, &[1568.0, 2093.0, 2637.0]);
            clip.echo(0.8, 0.3);
        }),
        event("Potion", 72, |clip| {
            (0..4u8).map(f32::from).for_each(|it| clip.glide(it * 0.11, 0.1, 1.0, [260.0 + it * 50.0, 620.0], SOFT));
            clip.chimes(0.45, 0.3, 0.07, &[1319.0, 1760.0]);
        }),
        effect("LoadUnload", 72, |clip| {
            clip.thump(0.0, 1.0, 100.0);
            clip.rattle(0.0, 0.5, 240.0, 0.2);
        }),
        effect("AcolyteRestoreLoop", 40, |clip| {
            [0.0, 0.8, 1.6].into_iter().for_each(|at| clip.noise(at, 1.6, 1.0, [520.0, 780.0], 14.0, SWELL));
            clip.repeat_every(2.4);
        }),
        effect("CreepSleepSnoreLoop", 36, |clip| {
            clip.say(
                0.0,
                Throat { hertz: 36.0, size: 1.5, rasp: 0.4, breath: 0.25 },
                &[Syllable(0.8, [OH, UH], [0.9, 1.2])],
            );
            clip.noise(1.3, 1.1, 0.25, [1100.0, 600.0], 2.0, SOFT);
            clip.repeat_every(3.2);
        }),
        event("Stun", 70, |clip| {
            clip.noise(0.0, 0.2, 1.0, [900.0, 200.0], 0.8, SHARP);
            clip.ring(0.0, 0.8, 0.4, 1900.0);
        }),
    ]
}

fn choir(clip: &mut Clip, notes: &[f32], seconds: f32) {
    for &hertz in notes {
        clip.say(
            0.0,
            Throat { hertz, size: 0.95, rasp: 0.0, breath: 0.15 },
            &[Syllable(seconds, [OO, AH], [1.0, 1.0])],
        );
    }
    clip.echo(1.1, 0.5);
}

fn wail(clip: &mut Clip, pitch: [f32; 2]) {
    clip.say(0.0, Throat { hertz: 300.0, size: 0.9, rasp: 0.2, breath: 0.6 }, &[Syllable(0.7, [AH, OO], pitch)]);
    clip.echo(0.9, 0.5);
}
