//! What the interface says to the player. The living hear horns; the dead hear the same tunes on low bells, and soured.

use super::waveform::{SHARP, Waveform};
use super::{Kind, Sound};

/// Each note is semitones from the race's own pitch, and seconds.
type Tune = &'static [(i8, f32)];

/// By their keys in `war3skins.txt`.
const TUNES: &[(&str, u8, Tune)] = &[
    ("UnderAttackSound", 104, &[(0, 0.16), (7, 0.5)]),
    ("TownAttackSound", 116, &[(0, 0.16), (7, 0.3), (0, 0.16), (7, 0.6)]),
    ("HeroDiesSound", 116, &[(3, 0.4), (2, 0.4), (0, 0.9)]),
    ("JobDoneSound", 76, &[(7, 0.14), (12, 0.35)]),
    ("ResearchComplete", 80, &[(4, 0.13), (7, 0.13), (12, 0.4)]),
    ("UpgradeComplete", 84, &[(0, 0.13), (4, 0.13), (7, 0.13), (12, 0.45)]),
    ("GoldMineLowSound", 80, &[(7, 0.2), (4, 0.4)]),
    ("GoldMineCollapseSound", 88, &[(7, 0.2), (4, 0.2), (-5, 0.55)]),
];

pub fn all() -> Vec<Sound> {
    let sound = |label: &str, volume, recipe: fn(&mut Waveform)| Sound::new(label, Kind::Interface, volume, recipe);
    let mut sounds = vec![
        sound("InterfaceClick", 44, |wave| wave.knock(0.0, 1.0, 900.0)),
        sound("InterfaceError", 64, |wave| {
            wave.horn(0.0, 1.0, 147.0, 0.11);
            wave.horn(0.12, 1.0, 139.0, 0.2);
        }),
        sound("PlaceBuildingDefault", 84, |wave| {
            wave.thump(0.0, 1.0, 85.0);
            wave.knock(0.0, 0.6, 190.0);
            wave.rubble(0.02, 0.3, 0.3);
        }),
        sound("RallyPointPlace", 60, |wave| {
            wave.knock(0.0, 1.0, 480.0);
            [0.05, 0.13].into_iter().for_each(|at| wave.noise(at, 0.1, 0.5, [1200.0, 500.0], 0.8, SHARP));
        }),
        sound("MapPing", 84, |wave| {
            wave.bell(0.0, 0.8, 988.0, 0.35);
            wave.bell(0.13, 1.0, 1480.0, 0.7);
        }),
        sound("QuestCompleted", 112, |wave| {
            horns(wave, &[(0, 0.2), (0, 0.1), (4, 0.3), (7, 0.3), (4, 0.15), (12, 1.3)])
        }),
        sound("QuestFailed", 112, |wave| bells(wave, &[(7, 0.5), (3, 0.5), (2, 0.5), (-5, 0.9)])),
    ];
    for &(key, volume, tune) in TUNES {
        sounds.push(Sound::new(label(key, "Default"), Kind::Interface, volume, move |wave| horns(wave, tune)));
        sounds.push(Sound::new(label(key, "Undead"), Kind::Interface, volume, move |wave| bells(wave, tune)));
    }
    sounds
}

/// The text of `war3skins.txt`.
pub fn skins() -> String {
    let section = |race: &str| {
        let lines: String = TUNES.iter().map(|(key, ..)| format!("{key}={}\r\n", label(key, race))).collect();
        format!("[{race}]\r\n{lines}\r\n")
    };
    section("Default") + &section("Undead")
}

fn label(key: &str, race: &str) -> String {
    format!("{}{race}", key.trim_end_matches("Sound"))
}

fn play(wave: &mut Waveform, tune: Tune, mut note: impl FnMut(&mut Waveform, f32, f32, f32)) {
    let mut at = 0.0;
    for &(semitones, seconds) in tune {
        note(wave, at, (f32::from(semitones) / 12.0).exp2(), seconds);
        at += seconds;
    }
    wave.echo(0.7, 0.3);
}

fn horns(wave: &mut Waveform, tune: Tune) {
    play(wave, tune, |wave, at, pitch, seconds| wave.horn(at, 1.0, 262.0 * pitch, seconds * 1.1));
}

fn bells(wave: &mut Waveform, tune: Tune) {
    play(wave, tune, |wave, at, pitch, seconds| {
        wave.bell(at, 1.0, 185.0 * pitch, 1.0 + seconds * 2.0);
        wave.drone(at, 0.3, [92.5 * pitch, 88.0 * pitch], seconds * 2.0);
    });
}
