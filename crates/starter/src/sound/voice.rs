//! Wordless voices: a buzz and a breath, shaped by the three resonances that make a vowel.

use super::waveform::{RATE, Resonator, Waveform, held, slide};
use std::f32::consts::TAU;

/// The resonances of a man's mouth, in hertz.
pub type Vowel = [f32; 3];
pub const AH: Vowel = [730.0, 1090.0, 2440.0];
pub const EH: Vowel = [530.0, 1840.0, 2480.0];
pub const EE: Vowel = [300.0, 2200.0, 2900.0];
pub const OH: Vowel = [500.0, 850.0, 2400.0];
pub const OO: Vowel = [310.0, 800.0, 2240.0];
pub const UH: Vowel = [600.0, 1190.0, 2390.0];

#[derive(Clone, Copy)]
pub struct Voice {
    pub hertz: f32,
    /// A man's is 1. A larger one has lower resonances and speaks more slowly.
    pub size: f32,
    /// How uneven its pulses are, from 0 to 1.
    pub rasp: f32,
    /// How much of it is air, from 0 to 1.
    pub breath: f32,
}

/// Its seconds, the vowels that it moves between, and its first and last pitch as multiples of the voice's.
pub struct Syllable(pub f32, pub [Vowel; 2], pub [f32; 2]);

impl Waveform {
    /// Returns when the last syllable ends.
    pub fn say(&mut self, mut at: f32, voice: Voice, syllables: &[Syllable]) -> f32 {
        for Syllable(seconds, [from, to], pitch) in syllables {
            let seconds = seconds * voice.size.sqrt();
            let (mut phase, mut pulse, mut mouth) = (0.0, 0.0, [Resonator::default(); 3]);
            self.lay(at, seconds, 1.0, |t, white| {
                let quaver = 1.0 + 0.015 * (t * seconds * 6.0 * TAU).sin() + 0.04 * (t * TAU / 2.0).sin();
                phase += voice.hertz * slide(*pitch, t) * quaver * (1.0 + pulse * 0.25) / RATE;
                if phase >= 1.0 {
                    (phase, pulse) = (phase - 1.0, white * (0.03 + voice.rasp));
                }
                // A syllable opens with a puff of air.
                let breath = voice.breath.max(0.7 - t * seconds * 16.0);
                let source = (0.5 - phase) * (1.0 + pulse * 0.8) * (1.0 - breath) + white * breath * 0.4;
                let resonances = mouth.iter_mut().zip([(6.0, 1.0), (9.0, -0.9), (12.0, 0.6)]).enumerate();
                let sound = resonances.map(|(index, (resonator, (focus, share)))| {
                    let hertz = (from[index] + (to[index] - from[index]) * t) / voice.size;
                    resonator.pass(source, hertz, focus) * share
                });
                sound.sum::<f32>() * held(t)
            });
            at += seconds + 0.02;
        }
        at
    }
}
