//! The value of a track at a moment.

use glam::{Quat, Vec3};
use gravefire_formats::model::{Animated, Interpolation, Key, Model, Track};
use std::ops::Range;

/// A point in a model's animation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Moment {
    /// With none, every track but those of global sequences has its default.
    pub sequence: Option<usize>,
    /// Milliseconds from the sequence's start.
    pub elapsed: u32,
    /// Milliseconds on the clock that global sequences follow.
    pub global: u32,
}

/// A value that keys can hold.
pub trait Interpolate: Copy {
    fn linear(from: Self, to: Self, t: f32) -> Self;
    fn hermite(points: [Self; 4], t: f32) -> Self;
    fn bezier(points: [Self; 4], t: f32) -> Self;
}

macro_rules! polynomial {
    ($($value:ty),*) => {$(
        impl Interpolate for $value {
            #[inline]
            fn linear(from: Self, to: Self, t: f32) -> Self {
                from + (to - from) * t
            }

            fn hermite([from, leaving, arriving, to]: [Self; 4], t: f32) -> Self {
                let rise = t * t * (3.0 - 2.0 * t);
                from * (1.0 - rise) + leaving * (t * (t - 1.0) * (t - 1.0)) + arriving * (t * t * (t - 1.0)) + to * rise
            }

            fn bezier([from, leaving, arriving, to]: [Self; 4], t: f32) -> Self {
                let u = 1.0 - t;
                from * (u * u * u) + leaving * (3.0 * t * u * u) + arriving * (3.0 * t * t * u) + to * (t * t * t)
            }
        }
    )*};
}
polynomial!(f32, Vec3);

impl Interpolate for Quat {
    /// Spherical. For turns under a right angle, a straight blend at a corrected rate is within 0.001 radians of
    /// that and needs no trigonometry.
    #[inline]
    fn linear(from: Self, to: Self, t: f32) -> Self {
        let cosine = from.dot(to).abs();
        if cosine < 0.7 {
            return from.slerp(to, t);
        }
        // The first two terms of the difference between the two rates, in powers of one minus the cosine.
        let gap = 1.0 - cosine;
        from.lerp(to, t + t * (t - 0.5) * (t - 1.0) * gap * (2.0 / 3.0 + gap / 6.0))
    }

    /// Squad.
    fn hermite([from, leaving, arriving, to]: [Self; 4], t: f32) -> Self {
        Self::linear(Self::linear(from, to, t), Self::linear(leaving, arriving, t), 2.0 * t * (1.0 - t))
    }

    fn bezier(points: [Self; 4], t: f32) -> Self {
        Self::hermite(points, t)
    }
}

/// Indices do not blend.
impl Interpolate for u32 {
    fn linear(from: Self, _: Self, _: f32) -> Self {
        from
    }

    fn hermite(points: [Self; 4], _: f32) -> Self {
        points[0]
    }

    fn bezier(points: [Self; 4], _: f32) -> Self {
        points[0]
    }
}

/// Reads one model's tracks at one moment.
#[derive(Debug, Clone, Copy)]
pub struct Sampler<'a> {
    start: i32,
    end: i32,
    now: i32,
    global: u32,
    global_sequences: &'a [u32],
}

impl<'a> Sampler<'a> {
    #[inline]
    pub fn new(model: &'a Model, moment: Moment) -> Self {
        let (start, end) = match moment.sequence.and_then(|index| model.sequences.get(index)) {
            Some(sequence) => (sequence.start, sequence.end),
            None => (0, -1),
        };
        let now = start.saturating_add_unsigned(moment.elapsed).min(end);
        Self { start, end, now, global: moment.global, global_sequences: &model.global_sequences }
    }

    #[inline]
    pub fn value<T: Interpolate>(&self, animated: &Animated<T>) -> T {
        self.track(&animated.track).unwrap_or(animated.value)
    }

    pub fn visible(&self, visibility: &Track<f32>) -> bool {
        self.track(visibility).is_none_or(|value| value > 0.0)
    }

    /// `None` if the track has no key in this sequence.
    #[inline]
    pub fn track<T: Interpolate>(&self, track: &Track<T>) -> Option<T> {
        if track.keys.is_empty() { None } else { self.within(track, self.keys(track)) }
    }

    /// The keys that count in this sequence. They are the same at every moment of it.
    pub fn keys<T>(&self, track: &Track<T>) -> Range<usize> {
        let up_to = |end: i64| track.keys.partition_point(|key| i64::from(key.time) <= end);
        match self.loop_length(track) {
            // Exporters make a constant by putting one key past the end of a loop.
            Some(length) => 0..up_to(length.into()).max(track.keys.len().min(1)),
            None => up_to(i64::from(self.start) - 1)..up_to(self.end.into()),
        }
    }

    fn within<T: Interpolate>(&self, track: &Track<T>, keys: Range<usize>) -> Option<T> {
        let keys = track.keys.get(keys)?;
        let first = keys.first()?;
        let now = self.now(track);
        let passed = keys.partition_point(|key| key.time <= now);
        let Some(from) = keys.get(passed.wrapping_sub(1)) else { return Some(first.value) };
        let Some(to) = keys.get(passed) else { return Some(from.value) };
        let t = now.abs_diff(from.time) as f32 / to.time.abs_diff(from.time) as f32;
        Some(match track.interpolation {
            Interpolation::Step => from.value,
            Interpolation::Linear => T::linear(from.value, to.value, t),
            Interpolation::Hermite => T::hermite([from.value, from.out_tangent, to.in_tangent, to.value], t),
            Interpolation::Bezier => T::bezier([from.value, from.out_tangent, to.in_tangent, to.value], t),
        })
    }

    /// The keys reached since the track's clock read `last`, or since it started over. `last` is brought up to date.
    pub(crate) fn reached<'t, T>(&self, track: &'t Track<T>, last: &mut Option<i32>) -> &'t [Key<T>] {
        let keys = track.keys.get(self.keys(track)).unwrap_or_default();
        let now = self.now(track);
        let up_to = |time: i32| keys.partition_point(|key| key.time <= time);
        &keys[last.replace(now).filter(|&last| last <= now).map_or(0, up_to)..up_to(now)]
    }

    fn loop_length<T>(&self, track: &Track<T>) -> Option<u32> {
        self.global_sequences.get(track.global_sequence?).copied()
    }

    #[inline]
    fn now<T>(&self, track: &Track<T>) -> i32 {
        self.loop_length(track).map_or(self.now, |length| self.global.checked_rem(length).unwrap_or(0) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_formats::model::Sequence;
    use proptest::prelude::*;

    fn at<T: Interpolate>(track: &Track<T>, sequence: usize, time: u32) -> Option<T> {
        let sequences = [(0, 1000), (2000, 3000)].map(|(start, end)| Sequence { start, end, ..Sequence::default() });
        let model = Model { sequences: sequences.into(), global_sequences: vec![400], ..Model::default() };
        Sampler::new(&model, Moment { sequence: Some(sequence), elapsed: time, global: time }).track(track)
    }

    #[test]
    fn each_interpolation_follows_its_curve() {
        let mut track = Track::linear([(0, 0.0), (1000, 8.0)]);
        (track.keys[0].out_tangent, track.keys[1].in_tangent) = (16.0, 4.0);
        use Interpolation::*;
        for (interpolation, wanted) in [(Step, 0.0), (Linear, 4.0), (Hermite, 5.5), (Bezier, 8.5)] {
            assert_eq!(at(&Track { interpolation, ..track.clone() }, 0, 500), Some(wanted), "{interpolation:?}");
        }
    }

    #[test]
    fn keys_of_other_sequences_do_not_count() {
        let track = Track::linear([(200, 1.0), (800, 2.0), (1500, 9.0)]);
        assert_eq!([at(&track, 0, 0), at(&track, 0, 1000), at(&track, 1, 0)], [Some(1.0), Some(2.0), None]);
    }

    #[test]
    fn a_global_sequence_loops_on_its_own_clock() {
        let track = Track { global_sequence: Some(0), ..Track::linear([(0, 0.0), (400, 4.0)]) };
        assert_eq!([at(&track, 0, 100), at(&track, 1, 900)], [Some(1.0); 2]);
    }

    proptest! {
        #[test]
        fn the_quick_rotation_blend_is_spherical(angle in -3.1f32..3.1, t in 0f32..1.0, flip: bool) {
            let to = Quat::from_rotation_z(angle);
            let blended = Quat::linear(Quat::IDENTITY, if flip { -to } else { to }, t);
            prop_assert!((blended * Vec3::X).distance(Quat::from_rotation_z(angle * t) * Vec3::X) < 0.001);
        }
    }
}
