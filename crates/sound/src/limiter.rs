//! Turns the whole mix down for as long as it would otherwise clip.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

const CEILING: f32 = 0.9;
/// The gain closes all but 1/e of its gap to full in this many seconds.
const RELEASE: f32 = 0.25;

/// A compressor lets the start of a sudden sound through. This limiter acts on the very sample that would clip.
#[derive(Default)]
pub struct Limiter {
    /// How far the gain is below 1.
    cut: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_each: f64, _: &Info) {
        let kept = 1.0 - seconds_each as f32 / RELEASE;
        for frame in frames {
            // A file of floating-point samples can hold anything.
            if !(frame.left.is_finite() && frame.right.is_finite()) {
                *frame = Frame::ZERO;
            }
            let peak = frame.left.abs().max(frame.right.abs());
            self.cut = (self.cut * kept).max(1.0 - CEILING / peak.max(CEILING));
            *frame *= 1.0 - self.cut;
        }
        // Decaying for ever would end in denormal numbers, which are slow.
        if self.cut < 1e-6 {
            self.cut = 0.0;
        }
    }
}
