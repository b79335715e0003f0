//! Each kind of weapon on each kind of armour: `MetalMediumSlice` and `Flesh` make `MetalMediumSliceFlesh`.

use super::waveform::{SHARP, SOFT, Waveform};
use super::{Kind, Sound};

const WEAPONS: [&str; 13] = [
    "AxeMediumChop",
    "MetalLightChop",
    "MetalMediumChop",
    "MetalHeavyChop",
    "MetalLightSlice",
    "MetalMediumSlice",
    "MetalHeavySlice",
    "MetalMediumBash",
    "MetalHeavyBash",
    "WoodLightBash",
    "WoodMediumBash",
    "WoodHeavyBash",
    "RockHeavyBash",
];
const ARMORS: [&str; 5] = ["Flesh", "Metal", "Wood", "Stone", "Ethereal"];

pub fn all() -> Vec<Sound> {
    let pairs = WEAPONS.into_iter().flat_map(|weapon| ARMORS.map(|armor| (weapon, armor)));
    let sound = |(weapon, armor)| {
        let volume = (70.0 * weight(weapon)) as u8;
        Sound::new(format!("{weapon}{armor}"), Kind::Blow, volume, move |wave| strike(wave, weapon, armor)).takes(2)
    };
    pairs.map(sound).collect()
}

fn weight(weapon: &str) -> f32 {
    [("Light", 0.8), ("Heavy", 1.3)].into_iter().find(|(word, _)| weapon.contains(word)).map_or(1.0, |(_, it)| it)
}

fn strike(wave: &mut Waveform, weapon: &str, armor: &str) {
    let (pitch, is_metal) = (wave.between(0.9, 1.1) / weight(weapon), weapon.starts_with("Metal"));
    match armor {
        "Flesh" => {
            wave.thump(0.0, 1.0, 130.0 * pitch);
            wave.noise(0.0, 0.1, 0.7, [1700.0 * pitch, 700.0], 1.2, SHARP);
            wave.squelch(0.02, 0.3, 0.1);
        }
        "Metal" if is_metal => wave.clang(0.0, 1.0, 980.0 * pitch, 0.5),
        "Metal" => wave.clang(0.0, 1.0, 480.0 * pitch, 0.2),
        "Wood" => {
            wave.knock(0.0, 1.0, 270.0 * pitch);
            wave.scatter(0.01, 0.09, 5, |wave, at, share| wave.tick(at, share * 0.5, 2200.0));
        }
        "Stone" => {
            wave.noise(0.0, 0.08, 1.0, [2600.0 * pitch, 1300.0], 1.2, SHARP);
            wave.rubble(0.01, 0.4, 0.22);
        }
        _ => wave.noise(0.0, 0.35, 1.0, [1500.0 * pitch, 500.0], 7.0, SOFT),
    }
    if is_metal && armor != "Metal" {
        wave.clang(0.0, 0.25, 1700.0 * pitch, 0.16);
    }
    if weapon.ends_with("Slice") {
        wave.noise(0.0, 0.2, 0.45, [6500.0, 3200.0], 2.0, SOFT);
    } else if weapon.ends_with("Bash") {
        wave.thump(0.0, 0.7, 95.0 * pitch);
    }
    wave.echo(0.2, 0.12);
}
