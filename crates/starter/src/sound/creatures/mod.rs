//! What each unit answers when it is picked, ordered or trained, and how it dies.

mod creeps;
mod human;
mod neutral;
mod night_elf;
mod orc;
mod undead;

use super::voice::{AH, EE, EH, OH, OO, Syllable, UH, Voice};
use super::waveform::Waveform;
use super::{Kind, Sound};

/// What is heard of a unit besides its voice.
#[derive(Clone, Copy)]
pub enum Body {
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

/// A `unitSound`, and what it sounds like.
type Speaker = (&'static str, Voice, Body);

const CAST: &[&[Speaker]] =
    &[human::VOICES, undead::VOICES, orc::VOICES, night_elf::VOICES, neutral::VOICES, creeps::VOICES];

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
    for &(name, voice, body) in CAST.iter().copied().flatten() {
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
