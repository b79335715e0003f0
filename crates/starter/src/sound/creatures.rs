//! What each unit answers when it is picked, ordered or trained, and how it dies.

use super::voice::{AH, EE, EH, OH, OO, Syllable, UH, Voice};
use super::waveform::Waveform;
use super::{Kind, Sound};

/// What is heard of a unit besides its voice.
#[derive(Clone, Copy)]
enum Body {
    Bare,
    Mail,
    Rider,
    Bones,
    Shell,
    Carrion,
    Timber,
    Haunted,
}

const fn voice(hertz: f32, size: f32, rasp: f32, breath: f32) -> Voice {
    Voice { hertz, size, rasp, breath }
}

/// By `unitSound`.
const CAST: &[(&str, Voice, Body)] = &[
    ("Peasant", voice(142.0, 0.95, 0.05, 0.1), Body::Bare),
    ("Footman", voice(116.0, 1.0, 0.1, 0.1), Body::Mail),
    ("Rifleman", voice(98.0, 1.05, 0.25, 0.12), Body::Bare),
    ("Knight", voice(104.0, 1.08, 0.06, 0.08), Body::Rider),
    ("Priest", voice(172.0, 0.9, 0.02, 0.22), Body::Bare),
    ("MortarTeam", voice(128.0, 1.02, 0.32, 0.15), Body::Timber),
    ("HeroPaladin", voice(90.0, 1.14, 0.05, 0.06), Body::Mail),
    ("Acolyte", voice(124.0, 1.0, 0.15, 0.55), Body::Haunted),
    ("Ghoul", voice(150.0, 0.8, 0.85, 0.45), Body::Bare),
    ("CryptFiend", voice(72.0, 0.75, 0.6, 0.6), Body::Shell),
    ("Necromancer", voice(92.0, 1.06, 0.45, 0.35), Body::Haunted),
    // An axle's creak is a voice so low that its pulses are heard one by one.
    ("MeatWagon", voice(34.0, 0.9, 0.5, 0.0), Body::Timber),
    ("Abomination", voice(58.0, 1.5, 0.6, 0.15), Body::Carrion),
    ("Skeleton", voice(110.0, 0.7, 0.5, 0.92), Body::Bones),
    ("HeroDeathKnight", voice(74.0, 1.22, 0.25, 0.25), Body::Rider),
    ("HeroCryptLord", voice(52.0, 1.35, 0.5, 0.4), Body::Shell),
    ("Scarab", voice(64.0, 0.4, 0.7, 0.4), Body::Shell),
    ("SpiritOfVengeance", voice(196.0, 1.0, 0.03, 0.6), Body::Haunted),
    ("Vengeance", voice(290.0, 0.8, 0.03, 0.7), Body::Haunted),
    ("Gnoll", voice(230.0, 0.78, 0.5, 0.2), Body::Bare),
    ("ForestTroll", voice(134.0, 1.1, 0.5, 0.25), Body::Bare),
    ("Ogre", voice(68.0, 1.38, 0.35, 0.12), Body::Bare),
    ("Owlbear", voice(176.0, 1.6, 0.55, 0.2), Body::Bare),
    ("Sheep", voice(310.0, 0.82, 0.3, 0.08), Body::Bare),
];

type Phrase = &'static [Syllable];

/// A question rises, an assent falls, and a war cry is high and open.
const REPLIES: [(&str, &[Phrase]); 4] = [
    ("What", &[&[Syllable(0.3, [UH, OO], [0.95, 1.4])], &[Syllable(0.28, [EH, EE], [1.0, 1.35])]]),
    (
        "Yes",
        &[
            &[Syllable(0.3, [AH, EE], [1.25, 0.95])],
            &[Syllable(0.13, [UH, UH], [1.0, 1.0]), Syllable(0.2, [UH, OH], [1.25, 1.05])],
            &[Syllable(0.24, [OH, OO], [1.2, 0.9])],
        ],
    ),
    (
        "YesAttack",
        &[
            &[Syllable(0.42, [EE, AH], [1.75, 1.35])],
            &[Syllable(0.14, [OO, UH], [1.3, 1.4]), Syllable(0.36, [AH, AH], [1.8, 1.4])],
        ],
    ),
    ("Ready", &[&[Syllable(0.2, [EH, EE], [1.45, 1.5]), Syllable(0.36, [OH, OO], [1.22, 1.1])]]),
];
const LAST_BREATHS: [Phrase; 2] = [&[Syllable(0.7, [AH, OH], [1.9, 0.75])], &[Syllable(0.5, [OH, UH], [1.6, 0.7])]];

pub fn all() -> Vec<Sound> {
    let mut sounds = Vec::new();
    for &(name, voice, body) in CAST {
        for (suffix, phrases) in REPLIES {
            let reply = move |wave: &mut Waveform| {
                wave.say(0.0, voice, phrases[wave.take]);
                body.stir(wave, 0.0, 0.3);
            };
            sounds.push(Sound::new(format!("{name}{suffix}"), Kind::Reply, 84, reply).takes(phrases.len() as u8));
        }
        let death = move |wave: &mut Waveform| {
            let fall = wave.say(0.0, Voice { rasp: voice.rasp.max(0.2), ..voice }, LAST_BREATHS[wave.take]) * 0.8;
            wave.thump(fall, 0.8, 90.0 / voice.size);
            body.stir(wave, fall, 0.7);
        };
        sounds.push(Sound::new(format!("{name}Death"), Kind::Event, 92, death).takes(2));
    }
    sounds
}

impl Body {
    fn stir(self, wave: &mut Waveform, at: f32, level: f32) {
        let seconds = level.max(0.4);
        match self {
            Self::Bare => {}
            Self::Mail => wave.jingle(at, level * 0.4, 3200.0, seconds),
            Self::Rider => {
                wave.jingle(at, level * 0.3, 2500.0, seconds);
                for (step, hertz) in [(0.0, 430.0), (0.11, 370.0), (0.33, 450.0), (0.43, 360.0)] {
                    wave.knock(at + step, level * 0.7, hertz);
                }
            }
            Self::Bones => wave.rattle(at, level * 2.0, 1100.0, seconds),
            Self::Shell => wave.scatter(at, seconds, 18, |wave, at, share| wave.tick(at, level * share * 2.0, 3000.0)),
            Self::Carrion => wave.squelch(at, level, seconds),
            Self::Timber => wave.rattle(at, level, 260.0, seconds),
            Self::Haunted => wave.echo(0.9, 0.6),
        }
        wave.echo(0.25, 0.15);
    }
}
