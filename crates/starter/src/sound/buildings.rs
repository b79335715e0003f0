//! What each building sounds like when it is picked, while it goes up, and when it comes down.

use super::voice::{AH, EH, OH, OO, Syllable, Voice};
use super::waveform::{SHARP, SWELL, Waveform};
use super::{Kind, Sound};

type Recipe = fn(&mut Waveform);

/// By `unitSound`.
const PICKED: &[(&str, Recipe)] = &[
    ("TownHall", |wave| peal(wave, &[523.0])),
    ("Keep", |wave| peal(wave, &[523.0, 392.0])),
    ("Castle", |wave| peal(wave, &[523.0, 392.0, 262.0])),
    ("Farm", |wave| {
        let hen = Voice { hertz: 430.0, size: 0.6, rasp: 0.25, breath: 0.1 };
        let cluck = |seconds, pitch| Syllable(seconds, [OH, AH], [pitch, pitch * 0.9]);
        wave.say(0.0, hen, &[cluck(0.09, 1.0), cluck(0.09, 1.0), cluck(0.09, 1.1), cluck(0.32, 1.5)]);
    }),
    ("HumanBarracks", |wave| {
        for at in [0.0, 0.07, 0.14, 0.28, 0.5] {
            wave.glide(at, 0.1, 0.6, [260.0, 180.0], SHARP);
            wave.noise(at, 0.16, 0.8, [3200.0, 2200.0], 0.5, SHARP);
        }
    }),
    ("AltarofKings", |wave| [262.0, 330.0, 392.0].into_iter().for_each(|hertz| wave.horn(0.0, 1.0, hertz, 0.9))),
    ("HumanLumberMill", |wave| {
        for (stroke, hertz) in [[1500.0, 2300.0], [1900.0, 1200.0]].repeat(2).into_iter().enumerate() {
            let at = stroke as f32 * 0.24;
            wave.noise(at, 0.26, 1.0, hertz, 2.5, SWELL);
            wave.scatter(at, 0.2, 14, |wave, at, share| wave.tick(at, share * 0.6, 900.0));
        }
    }),
    ("Blacksmith", |wave| {
        [(0.0, 1.0), (0.3, 0.4), (0.44, 0.8)].into_iter().for_each(|(at, level)| wave.clang(at, level, 1180.0, 0.7))
    }),
    ("ArcaneSanctum", |wave| wave.chimes(0.0, 1.0, 0.09, &[880.0, 1109.0, 1245.0, 1661.0])),
    ("Workshop", |wave| {
        (0..8).for_each(|tooth| wave.clang(tooth as f32 * 0.055, 0.5, 700.0, 0.05));
        wave.knock(0.5, 1.0, 240.0);
    }),
    ("ScoutTower", |wave| wave.horn(0.0, 1.0, 392.0, 0.45)),
    ("GuardTower", |wave| {
        wave.horn(0.0, 1.0, 294.0, 0.18);
        wave.horn(0.17, 1.0, 392.0, 0.45);
    }),
    ("CannonTower", |wave| {
        wave.horn(0.0, 1.0, 196.0, 0.35);
        wave.thump(0.35, 1.0, 70.0);
    }),
    ("ArcaneTower", |wave| wave.chimes(0.0, 1.0, 0.12, &[784.0, 1175.0, 1568.0])),
    ("ArcaneVault", |wave| {
        wave.knock(0.0, 1.0, 300.0);
        wave.chimes(0.15, 0.7, 0.07, &[1319.0, 1661.0, 1976.0]);
    }),
    ("GryphonAviary", |wave| cry(wave, 620.0, 0.66)),
    ("DragonRoost", |wave| cry(wave, 84.0, 1.7)),
    ("FountainOfLife", |wave| {
        wave.noise(0.0, 1.0, 0.5, [1800.0, 2600.0], 1.5, SWELL);
        wave.chimes(0.1, 0.6, 0.16, &[1047.0, 1319.0, 1568.0]);
    }),
    ("Waygate", |wave| wave.drone(0.0, 1.0, [220.0, 440.0], 1.1)),
    ("Merchant", |wave| wave.jingle(0.0, 1.0, 3600.0, 0.5)),
    ("Marketplace", |wave| {
        wave.bell(0.0, 0.8, 1175.0, 0.6);
        wave.jingle(0.2, 0.7, 3000.0, 0.5);
    }),
    ("AmmoDump", |wave| {
        wave.squelch(0.0, 0.7, 0.5);
        wave.blast(0.45, 0.8, 0.4);
    }),
    ("GoblinShipyard", |wave| [0.0, 0.18].into_iter().for_each(|at| wave.bell(at, 1.0, 880.0, 0.9))),
    ("Mercenary", |wave| {
        wave.thump(0.0, 1.0, 110.0);
        wave.clang(0.2, 0.7, 1500.0, 0.4);
    }),
    ("Cantina", |wave| {
        wave.clang(0.0, 0.6, 2300.0, 0.15);
        cry(wave, 130.0, 1.05);
    }),
    ("GoldMine", |wave| {
        wave.clang(0.0, 1.0, 1900.0, 0.2);
        wave.rubble(0.05, 0.5, 0.5);
        wave.echo(0.7, 0.5);
    }),
    ("GreatHall", |wave| drums(wave, 95.0, &[0.0, 0.22, 0.36])),
    ("Stronghold", |wave| drums(wave, 82.0, &[0.0, 0.22, 0.36, 0.58])),
    ("Fortress", |wave| {
        drums(wave, 70.0, &[0.0, 0.22, 0.36, 0.58]);
        wave.horn(0.2, 0.6, 98.0, 0.8);
    }),
    ("TrollBurrow", |wave| [0.0, 0.15].into_iter().for_each(|at| wave.knock(at, 1.0, 170.0))),
    ("WatchTower", |wave| wave.horn(0.0, 1.0, 147.0, 0.6)),
    ("OrcBarracks", |wave| {
        drums(wave, 130.0, &[0.0, 0.14, 0.28]);
        wave.clang(0.44, 0.7, 620.0, 0.35);
    }),
    ("WarMill", |wave| {
        wave.noise(0.0, 0.5, 0.8, [300.0, 700.0], 1.5, SWELL);
        wave.clang(0.45, 1.0, 760.0, 0.5);
    }),
    ("Beastiary", |wave| {
        let beast = Voice { hertz: 64.0, size: 1.6, rasp: 0.8, breath: 0.3 };
        wave.say(0.0, beast, &[Syllable(0.6, [OH, AH], [1.3, 0.8])]);
    }),
    ("VoodooLounge", |wave| {
        wave.squelch(0.0, 0.8, 0.6);
        wave.rattle(0.1, 0.7, 1400.0, 0.5);
    }),
    ("AltarofStorms", |wave| {
        wave.blast(0.0, 1.0, 1.2);
        wave.echo(0.9, 0.5);
    }),
    ("SpiritLodge", |wave| {
        drums(wave, 160.0, &[0.0, 0.3, 0.6]);
        moan(wave, 124.0);
    }),
    ("TaurenTotem", |wave| drums(wave, 58.0, &[0.0, 0.42])),
    ("TreeofLife", |wave| creak(wave, 24.0)),
    ("AncientOfWar", |wave| creak(wave, 30.0)),
    ("AncientOfLore", |wave| creak(wave, 36.0)),
    ("AncientOfWind", |wave| creak(wave, 44.0)),
    ("AncientProtector", |wave| creak(wave, 52.0)),
    ("AncientOfWonder", |wave| {
        creak(wave, 60.0);
        wave.chimes(0.2, 0.4, 0.1, &[1175.0, 1568.0, 1397.0]);
    }),
    ("EntangledGoldMine", |wave| {
        creak(wave, 40.0);
        wave.jingle(0.2, 0.4, 2100.0, 0.5);
    }),
    ("AltarOfElders", |wave| wave.chimes(0.0, 1.0, 0.16, &[587.0, 880.0, 1175.0])),
    ("HuntersHall", |wave| {
        wave.swish(0.0, 0.7, [3000.0, 1400.0], 0.25);
        wave.knock(0.24, 1.0, 480.0);
    }),
    ("ChimaeraRoost", |wave| [0.0, 0.3, 0.6].into_iter().for_each(|at| wave.swish(at, 1.0, [250.0, 700.0], 0.26))),
    ("MoonWell", |wave| {
        wave.squelch(0.0, 0.5, 0.7);
        wave.chimes(0.1, 0.5, 0.2, &[1319.0, 988.0]);
    }),
    ("Necropolis", |wave| knell(wave, &[165.0])),
    ("Necropolisu1", |wave| knell(wave, &[165.0, 156.0])),
    ("Necropolisu2", |wave| knell(wave, &[165.0, 156.0, 110.0])),
    ("HauntedMine", |wave| {
        wave.jingle(0.0, 0.5, 1500.0, 0.6);
        moan(wave, 150.0);
    }),
    ("Ziggurat", |wave| wave.drone(0.0, 1.0, [130.0, 138.0], 1.0)),
    ("ZigguratUpgrade", |wave| {
        wave.drone(0.0, 1.0, [130.0, 196.0], 1.0);
        wave.noise(0.0, 1.0, 0.5, [900.0, 1800.0], 12.0, SWELL);
    }),
    ("FrostTower", |wave| {
        wave.drone(0.0, 0.8, [130.0, 110.0], 1.0);
        wave.chimes(0.1, 0.5, 0.11, &[2093.0, 1976.0, 1480.0]);
    }),
    ("BoneYard", |wave| {
        wave.rattle(0.0, 1.0, 700.0, 0.7);
        moan(wave, 58.0);
    }),
    ("SacrificialPit", |wave| {
        wave.squelch(0.0, 0.8, 0.5);
        moan(wave, 196.0);
    }),
    ("TombOfRelics", |wave| {
        wave.rubble(0.0, 0.8, 0.5);
        wave.jingle(0.35, 0.6, 2400.0, 0.5);
        wave.echo(0.8, 0.4);
    }),
    ("Crypt", |wave| {
        wave.say(
            0.0,
            Voice { hertz: 26.0, size: 1.7, rasp: 0.9, breath: 0.3 },
            &[Syllable(0.45, [OH, EH], [1.0, 1.4])],
        );
        wave.thump(0.55, 1.0, 75.0);
        wave.echo(0.8, 0.5);
    }),
    ("Graveyard", |wave| {
        let crow = Voice { hertz: 520.0, size: 0.62, rasp: 0.9, breath: 0.3 };
        [0.0, 0.36].into_iter().for_each(|at| _ = wave.say(at, crow, &[Syllable(0.3, [AH, AH], [1.1, 0.85])]));
        wave.echo(0.7, 0.4);
    }),
    ("AltarOfDarkness", |wave| [110.0, 131.0, 156.0].into_iter().for_each(|hertz| wave.horn(0.0, 1.0, hertz, 1.0))),
    ("TempleOfTheDamned", |wave| [82.0, 116.0].into_iter().for_each(|hertz| moan(wave, hertz))),
    ("Slaughterhouse", |wave| {
        for at in [0.0, 0.38] {
            wave.knock(at, 1.0, 210.0);
            wave.squelch(at, 0.8, 0.25);
        }
    }),
];

pub fn all() -> Vec<Sound> {
    let picked = PICKED.iter().map(|&(name, recipe)| Sound::new(format!("{name}What"), Kind::Reply, 64, recipe));
    let others = [
        Sound::new("BuildingDeathSmall", Kind::Event, 120, |wave| collapse(wave, 1.5)),
        Sound::new("BuildingDeathLarge", Kind::Event, 127, |wave| collapse(wave, 2.6)),
        Sound::new("BuildingDeathUndead", Kind::Event, 127, |wave| {
            wave.drone(0.0, 0.6, [180.0, 60.0], 2.0);
            wave.blast(0.0, 1.0, 1.4);
            wave.rubble(0.1, 1.0, 2.2);
        }),
        Sound::new("Repair", Kind::Event, 56, |wave| {
            wave.knock(0.0, 1.0, 420.0);
            wave.clang(0.0, 0.35, 2100.0, 0.08);
        })
        .takes(3),
        Sound::new("BuildingConstructionLoop", Kind::Ambience, 44, |wave| {
            for at in [0.0, 0.42, 0.86, 2.0, 2.4, 2.62] {
                let (level, hertz) = (wave.between(0.5, 1.0), wave.between(280.0, 400.0));
                wave.knock(at, level, hertz);
            }
            [1.15, 1.45, 3.0, 3.3].into_iter().for_each(|at| wave.swish(at, 0.3, [1400.0, 2100.0], 0.3));
            wave.echo(0.4, 0.3);
            wave.repeat_every(3.8);
        }),
        Sound::new("OrcBuildingConstructionLoop", Kind::Ambience, 44, |wave| {
            for at in [0.0, 0.6, 1.2, 2.3, 2.6, 3.2] {
                let (level, hertz) = (wave.between(0.6, 1.0), wave.between(150.0, 220.0));
                wave.knock(at, level, hertz);
                wave.thump(at, level * 0.5, 80.0);
            }
            wave.rattle(1.6, 0.3, 300.0, 0.5);
            wave.echo(0.4, 0.3);
            wave.repeat_every(3.8);
        }),
        Sound::new("NightElfGrowingLoop", Kind::Ambience, 36, |wave| {
            for (at, hertz) in [(0.0, 28.0), (1.3, 38.0), (2.6, 32.0)] {
                let wood = Voice { hertz, size: 1.3, rasp: 0.4, breath: 0.05 };
                wave.say(at + 0.2, wood, &[Syllable(0.8, [OO, OH], [0.8, 1.3])]);
                wave.noise(at, 2.4, 0.1, [2600.0, 4000.0], 1.0, SWELL);
            }
            wave.repeat_every(3.9);
        }),
        Sound::new("UndeadBuildingConstructionLoop", Kind::Ambience, 40, |wave| {
            for (at, hertz) in [(0.0, 98.0), (1.3, 104.0), (2.6, 92.0)] {
                wave.drone(at, 1.0, [hertz, hertz], 2.6);
                wave.noise(at, 2.6, 0.3, [hertz * 5.0, hertz * 9.0], 8.0, SWELL);
            }
            wave.repeat_every(3.9);
        }),
    ];
    picked.chain(others).collect()
}

fn peal(wave: &mut Waveform, notes: &[f32]) {
    notes.iter().enumerate().for_each(|(index, &hertz)| wave.bell(index as f32 * 0.26, 1.0, hertz, 1.6));
}

fn drums(wave: &mut Waveform, hertz: f32, beats: &[f32]) {
    beats.iter().for_each(|&at| wave.thump(at, 1.0, hertz));
}

/// Wood under strain, and leaves.
fn creak(wave: &mut Waveform, hertz: f32) {
    wave.say(0.0, Voice { hertz, size: 1.3, rasp: 0.4, breath: 0.05 }, &[Syllable(0.7, [OO, OH], [0.8, 1.4])]);
    wave.noise(0.0, 0.9, 0.12, [3000.0, 4400.0], 1.0, SWELL);
}

fn knell(wave: &mut Waveform, notes: &[f32]) {
    peal(wave, notes);
    wave.noise(0.0, 1.4, 0.3, [420.0, 640.0], 8.0, SWELL);
    wave.echo(1.0, 0.4);
}

fn cry(wave: &mut Waveform, hertz: f32, size: f32) {
    wave.say(0.0, Voice { hertz, size, rasp: 0.6, breath: 0.3 }, &[Syllable(0.55, [EH, AH], [1.2, 0.85])]);
    wave.echo(0.6, 0.3);
}

fn moan(wave: &mut Waveform, hertz: f32) {
    wave.say(0.0, Voice { hertz, size: 1.15, rasp: 0.05, breath: 0.4 }, &[Syllable(0.8, [OO, OH], [1.0, 0.94])]);
    wave.echo(0.8, 0.4);
}

fn collapse(wave: &mut Waveform, seconds: f32) {
    wave.blast(0.0, 1.0, seconds * 0.6);
    wave.rattle(0.05, 0.5, 230.0, seconds * 0.6);
    wave.thump(seconds * 0.35, 0.8, 60.0);
    wave.rubble(0.15, 0.9, seconds);
}
