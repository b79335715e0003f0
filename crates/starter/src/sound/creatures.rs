//! What each unit answers when it is picked, ordered or trained, and how it dies.

use super::clip::Clip;
use super::throat::{AH, EE, EH, OH, OO, Syllable, Throat, UH};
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

const fn throat(hertz: f32, size: f32, rasp: f32, breath: f32) -> Throat {
    Throat { hertz, size, rasp, breath }
}

/// By `unitSound`.
const CAST: &[(&str, Throat, Body)] = &[
    ("Peasant", throat(142.0, 0.95, 0.05, 0.1), Body::Bare),
    ("Footman", throat(116.0, 1.0, 0.1, 0.1), Body::Mail),
    ("Rifleman", throat(98.0, 1.05, 0.25, 0.12), Body::Bare),
    ("Knight", throat(104.0, 1.08, 0.06, 0.08), Body::Rider),
    ("Priest", throat(172.0, 0.9, 0.02, 0.22), Body::Bare),
    ("MortarTeam", throat(128.0, 1.02, 0.32, 0.15), Body::Timber),
    ("HeroPaladin", throat(90.0, 1.14, 0.05, 0.06), Body::Mail),
    ("Acolyte", throat(124.0, 1.0, 0.15, 0.55), Body::Haunted),
    ("Ghoul", throat(150.0, 0.8, 0.85, 0.45), Body::Bare),
    ("CryptFiend", throat(72.0, 0.75, 0.6, 0.6), Body::Shell),
    ("Necromancer", throat(92.0, 1.06, 0.45, 0.35), Body::Haunted),
    // An axle's creak is a voice so low that its pulses are heard one by one.
    ("MeatWagon", throat(34.0, 0.9, 0.5, 0.0), Body::Timber),
    ("Abomination", throat(58.0, 1.5, 0.6, 0.15), Body::Carrion),
    ("Skeleton", throat(110.0, 0.7, 0.5, 0.92), Body::Bones),
    ("HeroDeathKnight", throat(74.0, 1.22, 0.25, 0.25), Body::Rider),
    ("HeroCryptLord", throat(52.0, 1.35, 0.5, 0.4), Body::Shell),
    ("Scarab", throat(64.0, 0.4, 0.7, 0.4), Body::Shell),
    ("SpiritOfVengeance", throat(196.0, 1.0, 0.03, 0.6), Body::Haunted),
    ("Vengeance", throat(290.0, 0.8, 0.03, 0.7), Body::Haunted),
    ("Gnoll", throat(230.0, 0.78, 0.5, 0.2), Body::Bare),
    ("ForestTroll", throat(134.0, 1.1, 0.5, 0.25), Body::Bare),
    ("Ogre", throat(68.0, 1.38, 0.35, 0.12), Body::Bare),
    ("Owlbear", throat(176.0, 1.6, 0.55, 0.2), Body::Bare),
    ("Sheep", throat(310.0, 0.82, 0.3, 0.08), Body::Bare),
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
    for &(name, throat, body) in CAST {
        for (suffix, phrases) in REPLIES {
            let reply = move |clip: &mut Clip| {
                clip.say(0.0, throat, phrases[clip.take]);
                body.stir(clip, 0.0, 0.3);
            };
            sounds.push(Sound::new(format!("{name}{suffix}"), Kind::Reply, 84, reply).takes(phrases.len() as u8));
        }
        let death = move |clip: &mut Clip| {
            let fall = clip.say(0.0, Throat { rasp: throat.rasp.max(0.2), ..throat }, LAST_BREATHS[clip.take]) * 0.8;
            clip.thump(fall, 0.8, 90.0 / throat.size);
            body.stir(clip, fall, 0.7);
        };
        sounds.push(Sound::new(format!("{name}Death"), Kind::Event, 92, death).takes(2));
    }
    sounds
}

impl Body {
    fn stir(self, clip: &mut Clip, at: f32, level: f32) {
        let seconds = level.max(0.4);
        match self {
            Self::Bare => {}
            Self::Mail => clip.jingle(at, level * 0.4, 3200.0, seconds),
            Self::Rider => {
                clip.jingle(at, level * 0.3, 2500.0, seconds);
                for (step, hertz) in [(0.0, 430.0), (0.11, 370.0), (0.33, 450.0), (0.43, 360.0)] {
                    clip.knock(at + step, level * 0.7, hertz);
                }
            }
            Self::Bones => clip.rattle(at, level * 2.0, 1100.0, seconds),
            Self::Shell => clip.scatter(at, seconds, 18, |clip, at, share| clip.tick(at, level * share * 2.0, 3000.0)),
            Self::Carrion => clip.squelch(at, level, seconds),
            Self::Timber => clip.rattle(at, level, 260.0, seconds),
            Self::Haunted => clip.echo(0.9, 0.6),
        }
        clip.echo(0.25, 0.15);
    }
}
