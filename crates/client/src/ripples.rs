//! The ground's movement under a stomp.

use gravefire_protocol::{CueKind, View};
use gravefire_render::Dent;
use std::f64::consts::PI;
use std::ops::Range;

/// No ripple is higher or deeper than this, whatever its row says.
const MAX_HEIGHT: f32 = 256.0;

/// Each at its fullest, with the game seconds that it spans.
#[derive(Default)]
pub struct Ripples(Vec<(Dent, Range<f64>)>);

impl Ripples {
    pub fn observe(&mut self, view: &View) {
        let now = view.time.seconds();
        // The picture runs a little behind the newest view.
        self.0.retain(|(_, span)| now < span.end + 1.0);
        for cue in &view.cues {
            if let CueKind::Ripple { at, radius, height, length } = cue.kind {
                let (centre, height) = (glam::Vec2::new(at.x, at.y), height.clamp(-MAX_HEIGHT, MAX_HEIGHT));
                self.0.push((Dent { centre, radius, height }, now..now + length.seconds()));
            }
        }
        self.0.drain(..self.0.len().saturating_sub(Dent::MOST));
    }

    pub fn dents(&self, now: f64) -> Vec<Dent> {
        let shown = self.0.iter().filter(|(_, span)| span.contains(&now));
        let swing = |span: &Range<f64>| ((now - span.start) / (span.end - span.start) * PI).sin() as f32;
        shown.map(|(dent, span)| Dent { height: dent.height * swing(span), ..*dent }).collect()
    }
}
