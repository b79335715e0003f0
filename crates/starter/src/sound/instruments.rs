//! The noises that many sounds are made of. Each takes a time, and then a level.

use super::waveform::{RATE, Resonator, SHARP, SOFT, SWELL, Waveform, held};

impl Waveform {
    /// Something heavy landing on something soft.
    pub fn thump(&mut self, at: f32, level: f32, hertz: f32) {
        self.glide(at, 0.2, level, [hertz * 1.8, hertz * 0.7], SHARP);
        self.noise(at, 0.14, level * 0.7, [hertz * 6.0, hertz * 2.0], 0.7, SHARP);
    }

    pub fn tick(&mut self, at: f32, level: f32, hertz: f32) {
        let hertz = hertz * self.between(0.7, 1.4);
        self.noise(at, 0.025, level, [hertz, hertz], 1.0, SHARP);
    }

    /// Wood, or higher up, bone.
    pub fn knock(&mut self, at: f32, level: f32, hertz: f32) {
        self.partials(at, (50.0 / hertz).clamp(0.04, 0.25), level, hertz, &[1.0, 1.7, 2.6, 3.9]);
        self.tick(at, level * 0.7, hertz * 4.0);
    }

    /// A plate or a blade, whose pitches have nothing in common.
    pub fn clang(&mut self, at: f32, level: f32, hertz: f32, seconds: f32) {
        self.partials(at, seconds, level * 0.5, hertz, &[1.0, 1.51, 2.09, 2.76, 3.43, 4.31, 5.4, 6.8]);
        self.noise(at, 0.06, level, [5000.0, 3000.0], 0.7, SHARP);
    }

    /// With a church bell's hum and minor third.
    pub fn bell(&mut self, at: f32, level: f32, hertz: f32, seconds: f32) {
        for (ratio, share, life) in [
            (0.5, 0.5, 1.0),
            (1.0, 0.9, 0.9),
            (1.19, 0.6, 0.7),
            (1.5, 0.3, 0.5),
            (2.0, 1.0, 0.6),
            (3.0, 0.6, 0.4),
            (4.1, 0.45, 0.3),
            (5.4, 0.35, 0.22),
            (6.8, 0.3, 0.15),
            (8.2, 0.2, 0.1),
        ] {
            self.ring(at, seconds * life, level * share / 2.0, hertz * ratio);
        }
    }

    /// Glassy notes, one after another.
    pub fn chimes(&mut self, at: f32, level: f32, gap: f32, notes: &[f32]) {
        for (index, &hertz) in notes.iter().enumerate() {
            for (ratio, share, seconds) in [(1.0, 1.0, 0.9), (1.004, 0.5, 0.9), (2.0, 0.3, 0.5), (4.2, 0.1, 0.2)] {
                self.ring(at + index as f32 * gap, seconds, level * share, hertz * ratio);
            }
        }
    }

    /// A held note that grows brighter as it grows louder, as brass does.
    pub fn horn(&mut self, at: f32, level: f32, hertz: f32, seconds: f32) {
        let (mut phase, mut bore) = (0.0, [Resonator::default(); 2]);
        self.lay(at, seconds, level, |t, _| {
            let lip = 1.0 - 0.03 * (1.0 - t * seconds / 0.05).max(0.0);
            phase = (phase + hertz * lip / RATE) % 1.0;
            let tuning = hertz * (1.0 + 2.0 * held(t));
            bore.iter_mut().fold(phase - 0.5, |sample, bore| bore.pass(sample, tuning, 0.6)) * held(t)
        });
    }

    /// Two low notes that beat against each other.
    pub fn drone(&mut self, at: f32, level: f32, hertz: [f32; 2], seconds: f32) {
        for (ratio, share) in [(1.0, 1.0), (1.06, 0.8), (2.0, 0.5), (2.83, 0.35), (4.24, 0.15)] {
            self.glide(at, seconds, level * share / 2.0, hertz.map(|hertz| hertz * ratio), SWELL);
        }
    }

    pub fn swish(&mut self, at: f32, level: f32, hertz: [f32; 2], seconds: f32) {
        self.noise(at, seconds, level, hertz, 2.0, SWELL);
    }

    pub fn blast(&mut self, at: f32, level: f32, seconds: f32) {
        self.noise(at, seconds * 0.25, level * 0.8, [2500.0, 500.0], 0.5, SHARP);
        self.noise(at, seconds, level, [320.0, 70.0], 0.6, SHARP);
        self.glide(at, seconds * 0.5, level * 0.7, [130.0, 45.0], SHARP);
    }

    /// Stones and grit coming down.
    pub fn rubble(&mut self, at: f32, level: f32, seconds: f32) {
        self.noise(at, seconds, level * 0.6, [260.0, 110.0], 0.6, SOFT);
        self.scatter(at, seconds, (seconds * 40.0) as u32, |wave, at, share| {
            let hertz = wave.between(350.0, 2200.0);
            wave.noise(at, 60.0 / hertz, level * share * 0.6, [hertz, hertz * 0.7], 1.5, SHARP);
        });
    }

    /// Bones, or lower down, planks.
    pub fn rattle(&mut self, at: f32, level: f32, hertz: f32, seconds: f32) {
        self.scatter(at, seconds, (seconds * 26.0) as u32, |wave, at, share| {
            let hertz = hertz * wave.between(0.7, 1.5);
            wave.knock(at, level * share, hertz);
        });
    }

    /// Mail, harness or coins.
    pub fn jingle(&mut self, at: f32, level: f32, hertz: f32, seconds: f32) {
        self.scatter(at, seconds, (seconds * 30.0) as u32, |wave, at, share| {
            let hertz = hertz * wave.between(0.8, 1.3);
            wave.partials(at, 0.12, level * share, hertz, &[1.0, 1.47, 2.3]);
        });
    }

    pub fn squelch(&mut self, at: f32, level: f32, seconds: f32) {
        self.scatter(at, seconds, (seconds * 30.0) as u32, |wave, at, share| {
            let hertz = wave.between(350.0, 1300.0);
            wave.noise(at, 0.08, level * share, [hertz, hertz * 1.8], 4.0, SOFT);
        });
    }

    /// Each is a little out of tune, and is weaker and shorter than the one below.
    fn partials(&mut self, at: f32, seconds: f32, level: f32, hertz: f32, ratios: &[f32]) {
        for ratio in ratios {
            let (share, tuning) = (self.between(0.6, 1.0) / ratio.sqrt(), self.between(0.97, 1.03));
            self.ring(at, seconds / ratio.sqrt(), level * share, hertz * ratio * tuning);
        }
    }
}
