//! A sound being made: tones and bands of noise, laid over each other at given seconds.

use gravefire_base::Random;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

pub const RATE: f32 = 22_050.0;
/// The share of a sound's length that it takes to rise: at once, gently, or over half of it.
pub const SHARP: f32 = 0.015;
pub const SOFT: f32 = 0.15;
pub const SWELL: f32 = 0.5;

pub struct Waveform {
    /// Which of its label's files this is, from 0.
    pub take: usize,
    random: Random,
    samples: Vec<f32>,
    /// The length of a loop, in samples.
    period: Option<usize>,
}

impl Waveform {
    /// The name seeds it, so a file is the same each time and unlike any other.
    pub fn new(name: &str, take: usize) -> Self {
        Self { take, random: Random::new(hash(name)), samples: Vec::new(), period: None }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.random.between(low, high)
    }

    /// Mixes in a part whose peak is `level`. `sample` is given how far through the part it is, from 0 to 1, and white
    /// noise.
    pub fn lay(&mut self, at: f32, seconds: f32, level: f32, mut sample: impl FnMut(f32, f32) -> f32) {
        let (start, length) = ((at * RATE) as usize, (seconds * RATE) as usize);
        let part: Vec<f32> = (0..length).map(|it| sample(it as f32 / length as f32, self.between(-1.0, 1.0))).collect();
        let gain = level / peak(&part);
        self.samples.resize(self.samples.len().max(start + length), 0.0);
        self.samples[start..].iter_mut().zip(part).for_each(|(mixed, sample)| *mixed += sample * gain);
    }

    /// One pitch of something struck, dying away over `seconds`.
    pub fn ring(&mut self, at: f32, seconds: f32, level: f32, hertz: f32) {
        if hertz < RATE * 0.45 {
            // A decaying sine is a two-step recurrence, which is far quicker than a sine for each sample.
            let (decay, step) = ((-6.0 / f64::from(seconds * RATE)).exp(), f64::from(TAU * hertz / RATE));
            let (pull, mut now, mut next) = (2.0 * decay * step.cos(), 0.0, 1.0);
            self.lay(at, seconds, level, |t, _| {
                (now, next) = (next, pull * next - decay * decay * now);
                now as f32 * (t * seconds / 0.001).min(1.0) * (8.0 * (1.0 - t)).min(1.0)
            });
        }
    }

    /// A pure tone that slides between two pitches.
    pub fn glide(&mut self, at: f32, seconds: f32, level: f32, hertz: [f32; 2], rise: f32) {
        let mut phase = 0.0;
        self.lay(at, seconds, level, |t, _| {
            phase = (phase + slide(hertz, t) / RATE) % 1.0;
            (phase * TAU).sin() * envelope(t, rise)
        });
    }

    /// A band of noise whose middle slides between two pitches. A `focus` of 1 is a rush of air, and 20 a whistle.
    pub fn noise(&mut self, at: f32, seconds: f32, level: f32, hertz: [f32; 2], focus: f32, rise: f32) {
        let mut bands = [Resonator::default(); 2];
        self.lay(at, seconds, level, |t, white| {
            bands.iter_mut().fold(white, |sample, band| band.pass(sample, slide(hertz, t), focus)) * envelope(t, rise)
        });
    }

    /// Lays `count` things at random times, thinning out. Each is given its time and a level that falls from 1.
    pub fn scatter(&mut self, at: f32, seconds: f32, count: u32, mut lay: impl FnMut(&mut Self, f32, f32)) {
        for index in 0..count {
            let share = ((index as f32 + self.between(0.0, 1.0)) / count as f32).powf(1.4);
            let level = (1.0 - 0.8 * share) * self.between(0.4, 1.0);
            lay(self, at + share * seconds, level);
        }
    }

    /// Puts all that is laid so far in a room that rings for `seconds`.
    pub fn echo(&mut self, seconds: f32, share: f32) {
        self.samples.resize(self.samples.len() + (seconds * RATE) as usize, 0.0);
        let dry = self.samples.clone();
        // The delays are primes, so that their echoes never fall together.
        for delay in [557, 683, 809, 947, 1103, 1289] {
            let (feedback, mut line, mut dulled) =
                (0.001f32.powf(delay as f32 / (seconds * RATE)), vec![0.0; delay], 0.0);
            for (at, (mixed, dry)) in self.samples.iter_mut().zip(&dry).enumerate() {
                dulled += (line[at % delay] - dulled) * 0.6;
                line[at % delay] = dry + dulled * feedback;
                *mixed += dulled * share / 3.0;
            }
        }
    }

    /// Makes it a loop. Whatever runs past the end is laid over the start, so there is no seam.
    pub fn repeat_every(&mut self, seconds: f32) {
        self.period = Some((seconds * RATE) as usize);
    }

    pub fn into_samples(mut self) -> Vec<i16> {
        if let Some(period) = self.period {
            let mut folded = vec![0.0; period];
            self.samples.iter().enumerate().for_each(|(at, sample)| folded[at % period] += sample);
            self.samples = folded;
        } else {
            let faint = peak(&self.samples) * 0.002;
            self.samples.truncate(self.samples.iter().rposition(|sample| sample.abs() > faint).unwrap_or(0) + 1);
        }
        // Files are matched by the loudness of their loudest tenth of a second, as far as their peaks allow.
        let power = |stretch: &[f32]| stretch.iter().map(|sample| sample * sample).sum::<f32>() / (RATE / 10.0);
        let loudness = self.samples.chunks(RATE as usize / 10).map(power).fold(0.0, f32::max).sqrt();
        let gain = (0.25 / loudness).min(0.9 / peak(&self.samples)) * f32::from(i16::MAX);
        self.samples.iter().map(|sample| (sample * gain) as i16).collect()
    }

    pub fn into_wav(self) -> Vec<u8> {
        gravefire_formats::wav::encode(RATE as u32, &self.into_samples())
    }
}

/// A state-variable filter's band-pass, which stays stable however fast it is tuned.
#[derive(Clone, Copy, Default)]
pub struct Resonator([f32; 2]);

impl Resonator {
    pub fn pass(&mut self, sample: f32, hertz: f32, focus: f32) -> f32 {
        let ([band_state, low_state], angle) = (self.0, PI * (hertz / RATE).min(0.4));
        // The tangent, to within a few percent.
        let tuning = angle * (15.0 - angle * angle) / (15.0 - 6.0 * angle * angle);
        let band = (band_state + tuning * (sample - low_state)) / (1.0 + tuning * (tuning + 1.0 / focus));
        self.0 = [2.0 * band - band_state, low_state + 2.0 * tuning * band];
        band / focus
    }
}

pub fn hash(name: &str) -> u64 {
    name.bytes().fold(0, |hash, byte| Random::new(hash ^ u64::from(byte)).next_u64())
}

pub fn slide([from, to]: [f32; 2], t: f32) -> f32 {
    // Easing out is close to the even slide in pitch that the ear expects of a fall, at no cost.
    from + (to - from) * if to < from { t * (2.0 - t) } else { t }
}

fn envelope(t: f32, rise: f32) -> f32 {
    let left = (1.0 - t) / (1.0 - rise);
    match () {
        () if t < rise => (t / rise * FRAC_PI_2).sin().powi(2),
        () if rise < SWELL => left * left * left,
        () => (left * FRAC_PI_2).sin().powi(2),
    }
}

/// The envelope of a held note.
pub fn held(t: f32) -> f32 {
    let edge = (t / 0.12).min((1.0 - t) / 0.35).min(1.0);
    edge * edge * (3.0 - 2.0 * edge)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(f32::MIN_POSITIVE, |most, sample| sample.abs().max(most))
}
