//! What each building sounds like when it is picked, while it goes up, and when it comes down.

use super::clip::{Clip, SHARP, SWELL};
use super::throat::{AH, EH, OH, OO, Syllable, Throat};
use super::{Kind, Sound};

type Recipe = fn(&mut Clip);

/// By `unitSound`.
const PICKED: &[(&str, Recipe)] = &[
    ("TownHall", |clip| peal(clip, &[523.0])),
    ("Keep", |clip| peal(clip, &[523.0, 392.0])),
    ("Castle", |clip| peal(clip, &[523.0, 392.0, 262.0])),
    ("Farm", |clip| {
        let hen = Throat { hertz: 430.0, size: 0.6, rasp: 0.25, breath: 0.1 };
        let cluck = |seconds, pitch| Syllable(seconds, [OH, AH], [pitch, pitch * 0.9]);
        clip.say(0.0, hen, &[cluck(0.09, 1.0), cluck(0.09, 1.0), cluck(0.09, 1.1), cluck(0.32, 1.5)]);
    }),
    ("HumanBarracks", |clip| {
        for at in [0.0, 0.07, 0.14, 0.28, 0.5] {
            clip.glide(at, 0.1, 0.6, [260.0, 180.0], SHARP);
            clip.noise(at, 0.16, 0.8, [3200.0, 2200.0], 0.5, SHARP);
        }
    }),
    ("AltarofKings", |clip| [262.0, 330.0, 392.0].into_iter().for_each(|hertz| clip.horn(0.0, 1.0, hertz, 0.9))),
    ("HumanLumberMill", |clip| {
        for (stroke, hertz) in [[1500.0, 2300.0], [1900.0, 1200.0]].repeat(2).into_iter().enumerate() {
            let at = stroke as f32 * 0.24;
            clip.noise(at, 0.26, 1.0, hertz, 2.5, SWELL);
            clip.scatter(at, 0.2, 14, |clip, at, share| clip.tick(at, share * 0.6, 900.0));
        }
    }),
    ("Blacksmith", |clip| {
        [(0.0, 1.0), (0.3, 0.4), (0.44, 0.8)].into_iter().for_each(|(at, level)| clip.clang(at, level, 1180.0, 0.7))
    }),
    ("ArcaneSanctum", |clip| clip.chimes(0.0, 1.0, 0.09, &[880.0, 1109.0, 1245.0, 1661.0])),
    ("Workshop", |clip| {
        (0..8).for_each(|tooth| clip.clang(tooth as f32 * 0.055, 0.5, 700.0, 0.05));
        clip.knock(0.5, 1.0, 240.0);
    }),
    ("ScoutTower", |clip| clip.horn(0.0, 1.0, 392.0, 0.45)),
    ("GuardTower", |clip| {
        clip.horn(0.0, 1.0, 294.0, 0.18);
        clip.horn(0.17, 1.0, 392.0, 0.45);
    }),
    ("GoldMine", |clip| {
        clip.clang(0.0, 1.0, 1900.0, 0.2);
        clip.rubble(0.05, 0.5, 0.5);
        clip.echo(0.7, 0.5);
    }),
    ("GreatHall", |clip| [0.0, 0.22, 0.36].into_iter().for_each(|at| clip.thump(at, 1.0, 95.0))),
    ("MoonWell", |clip| {
        clip.squelch(0.0, 0.5, 0.7);
        clip.chimes(0.1, 0.5, 0.2, &[1319.0, 988.0]);
    }),
    ("Necropolis", |clip| knell(clip, &[165.0])),
    ("Necropolisu1", |clip| knell(clip, &[165.0, 156.0])),
    ("Necropolisu2", |clip| knell(clip, &[165.0, 156.0, 110.0])),
    ("HauntedMine", |clip| {
        clip.jingle(0.0, 0.5, 1500.0, 0.6);
        moan(clip, 150.0);
    }),
    ("Ziggurat", |clip| clip.drone(0.0, 1.0, [130.0, 138.0], 1.0)),
    ("ZigguratUpgrade", |clip| {
        clip.drone(0.0, 1.0, [130.0, 196.0], 1.0);
        clip.noise(0.0, 1.0, 0.5, [900.0, 1800.0], 12.0, SWELL);
    }),
    ("Crypt", |clip| {
        clip.say(
            0.0,
            Throat { hertz: 26.0, size: 1.7, rasp: 0.9, breath: 0.3 },
            &[Syllable(0.45, [OH, EH], [1.0, 1.4])],
        );
        clip.thump(0.55, 1.0, 75.0);
        clip.echo(0.8, 0.5);
    }),
    ("Graveyard", |clip| {
        let crow = Throat { hertz: 520.0, size: 0.62, rasp: 0.9, breath: 0.3 };
        [0.0, 0.36].into_iter().for_each(|at| _ = clip.say(at, crow, &[Syllable(0.3, [AH, AH], [1.1, 0.85])]));
        clip.echo(0.7, 0.4);
    }),
    ("AltarOfDarkness", |clip| [110.0, 131.0, 156.0].into_iter().for_each(|hertz| clip.horn(0.0, 1.0, hertz, 1.0))),
    ("TempleOfTheDamned", |clip| [82.0, 116.0].into_iter().for_each(|hertz| moan(clip, hertz))),
    ("Slaughterhouse", |clip| {
        for at in [0.0, 0.38] {
            clip.knock(at, 1.0, 210.0);
            clip.squelch(at, 0.8, 0.25);
        }
    }),
];

pub fn all() -> Vec<Sound> {
    let picked = PICKED.iter().map(|&(name, recipe)| Sound::new(format!("{name}What"), Kind::Reply, 64, recipe));
    let others = [
        Sound::new("BuildingDeathSmall", Kind::Event, 120, |clip| collapse(clip, 1.5)),
        Sound::new("BuildingDeathLarge", Kind::Event, 127, |clip| collapse(clip, 2.6)),
        Sound::new("BuildingDeathUndead", Kind::Event, 127, |clip| {
            clip.drone(0.0, 0.6, [180.0, 60.0], 2.0);
            clip.blast(0.0, 1.0, 1.4);
            clip.rubble(0.1, 1.0, 2.2);
        }),
        Sound::new("Repair", Kind::Event, 56, |clip| {
            clip.knock(0.0, 1.0, 420.0);
            clip.clang(0.0, 0.35, 2100.0, 0.08);
        })
        .takes(3),
        Sound::new("BuildingConstructionLoop", Kind::Ambience, 44, |clip| {
            for at in [0.0, 0.42, 0.86, 2.0, 2.4, 2.62] {
                let (level, hertz) = (clip.between(0.5, 1.0), clip.between(280.0, 400.0));
                clip.knock(at, level, hertz);
            }
            [1.15, 1.45, 3.0, 3.3].into_iter().for_each(|at| clip.swish(at, 0.3, [1400.0, 2100.0], 0.3));
            clip.echo(0.4, 0.3);
            clip.repeat_every(3.8);
        }),
        Sound::new("UndeadBuildingConstructionLoop", Kind::Ambience, 40, |clip| {
            for (at, hertz) in [(0.0, 98.0), (1.3, 104.0), (2.6, 92.0)] {
                clip.drone(at, 1.0, [hertz, hertz], 2.6);
                clip.noise(at, 2.6, 0.3, [hertz * 5.0, hertz * 9.0], 8.0, SWELL);
            }
            clip.repeat_every(3.9);
        }),
    ];
    picked.chain(others).collect()
}

fn peal(clip: &mut Clip, notes: &[f32]) {
    notes.iter().enumerate().for_each(|(index, &hertz)| clip.bell(index as f32 * 0.26, 1.0, hertz, 1.6));
}

fn knell(clip: &mut Clip, notes: &[f32]) {
    peal(clip, notes);
    clip.noise(0.0, 1.4, 0.3, [420.0, 640.0], 8.0, SWELL);
    clip.echo(1.0, 0.4);
}

fn moan(clip: &mut Clip, hertz: f32) {
    clip.say(0.0, Throat { hertz, size: 1.15, rasp: 0.05, breath: 0.4 }, &[Syllable(0.8, [OO, OH], [1.0, 0.94])]);
    clip.echo(0.8, 0.4);
}

fn collapse(clip: &mut Clip, seconds: f32) {
    clip.blast(0.0, 1.0, seconds * 0.6);
    clip.rattle(0.05, 0.5, 230.0, seconds * 0.6);
    clip.thump(seconds * 0.35, 0.8, 60.0);
    clip.rubble(0.15, 0.9, seconds);
}
