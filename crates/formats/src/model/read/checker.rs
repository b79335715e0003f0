//! Carries numbers, indices and tracks across from the parser, noting each one that is unusable.

use super::{Defect, DefectKind};
use crate::model::{Animated, Interpolation, Key, Track};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use std::fmt::Arguments;
use wc3::model::animation::{self as parsed, Animatable, TrackValue};

/// Far past any real coordinate or rate, yet small enough to square and multiply.
const LARGEST: f32 = 1e9;
const MAX_DEFECTS: usize = 200;

/// One of our value types, and the parser's form of it.
pub trait Value: Copy + Default {
    type Parsed: TrackValue + Copy;
    fn checked(parsed: Self::Parsed) -> Option<Self>;
}

fn usable(numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.abs() <= LARGEST)
}

impl Value for u32 {
    type Parsed = u32;
    fn checked(parsed: u32) -> Option<Self> {
        Some(parsed)
    }
}

impl Value for f32 {
    type Parsed = f32;
    fn checked(parsed: f32) -> Option<Self> {
        usable(&[parsed]).then_some(parsed)
    }
}

impl Value for Vec3 {
    type Parsed = [f32; 3];
    fn checked(parsed: [f32; 3]) -> Option<Self> {
        usable(&parsed).then_some(parsed.into())
    }
}

impl Value for Quat {
    type Parsed = [f32; 4];
    fn checked(parsed: [f32; 4]) -> Option<Self> {
        let rotation = Quat::from_array(parsed);
        usable(&parsed).then(|| match rotation.length() {
            length if length < 1e-6 => Quat::IDENTITY,
            length if (length - 1.0).abs() < 1e-6 => rotation,
            length => rotation / length,
        })
    }
}

pub struct Checker {
    /// What is being read, for messages.
    pub object: String,
    pub defects: Vec<Defect>,
    /// How many textures and materials the file has, without the blank ones that repairs add.
    pub textures: usize,
    pub materials: usize,
    global_sequences: usize,
}

impl Checker {
    pub fn new(global_sequences: usize) -> Self {
        Self { object: String::new(), defects: Vec::new(), textures: 0, materials: 0, global_sequences }
    }

    pub fn report(&mut self, kind: DefectKind, message: Arguments) {
        if self.defects.len() < MAX_DEFECTS {
            self.defects.push(Defect { kind, message: format!("{}: {message}", self.object) });
        }
    }

    /// Reports a fault that `count` items of a list share, if any do.
    pub fn report_count(&mut self, kind: DefectKind, count: usize, what: &str) {
        if count > 0 {
            self.report(kind, format_args!("{count} of its {what}"));
        }
    }

    pub fn number<T: Value>(&mut self, field: &str, parsed: T::Parsed) -> T {
        T::checked(parsed).unwrap_or_else(|| {
            self.report(DefectKind::NotFinite, format_args!("its {field} is not a usable number, and is read as 0"));
            T::default()
        })
    }

    pub fn points(&mut self, what: &str, parsed: &[[f32; 3]]) -> Vec<Vec3> {
        let bad = parsed.iter().filter(|point| !usable(*point)).count();
        self.report_count(DefectKind::NotFinite, bad, &format!("{what} are not usable numbers, and are read as 0"));
        parsed.iter().map(|&point| Vec3::checked(point).unwrap_or_default()).collect()
    }

    pub fn uvs(&mut self, parsed: &[[f32; 2]]) -> Vec<Vec2> {
        let bad = parsed.iter().filter(|uv| !usable(*uv)).count();
        self.report_count(DefectKind::NotFinite, bad, "texture coordinates are not usable numbers, and are read as 0");
        parsed.iter().map(|&uv| if usable(&uv) { uv.into() } else { Vec2::ZERO }).collect()
    }

    pub fn index(&mut self, what: &str, index: u32, count: usize) -> Option<usize> {
        if index as usize >= count {
            let index = index as i32;
            self.report(DefectKind::BadIndex, format_args!("it names {what} {index}, but the model has {count}"));
            return None;
        }
        Some(index as usize)
    }

    /// An index where all bits set means none.
    pub fn optional_index(&mut self, what: &str, index: u32, count: usize) -> Option<usize> {
        if index == u32::MAX { None } else { self.index(what, index, count) }
    }

    pub fn global_sequence(&mut self, index: u32) -> Option<usize> {
        self.optional_index("global sequence", index, self.global_sequences)
    }

    pub fn track<T: Value>(&mut self, field: &str, track: Option<&parsed::Track<T::Parsed>>) -> Track<T> {
        let Some(track) = track else { return Track::default() };
        let plain = track.step_keys().or(track.linear_keys()).unwrap_or_default();
        let curved = track.hermite_keys().or(track.bezier_keys()).unwrap_or_default();
        let keys: Vec<Key<T>> = (plain.iter().map(|key| (key.frame, [key.value; 3])))
            .chain(curved.iter().map(|key| (key.frame, [key.value, key.in_tangent, key.out_tangent])))
            .filter_map(|(time, values)| {
                let [value, in_tangent, out_tangent] = values.map(T::checked);
                // Stock exports hold junk in tangents that no span uses, so only the value must be sound.
                let value = value?;
                let [in_tangent, out_tangent] = [in_tangent, out_tangent].map(|tangent| tangent.unwrap_or(value));
                Some(Key { time, value, in_tangent, out_tangent })
            })
            .collect();
        let dropped = plain.len() + curved.len() - keys.len();
        if dropped > 0 {
            let what = format!("{field} keys are not usable numbers, and are skipped");
            self.report_count(DefectKind::NotFinite, dropped, &what);
        }
        let interpolation = match track.interpolation() {
            parsed::Interpolation::Step => Interpolation::Step,
            parsed::Interpolation::Linear => Interpolation::Linear,
            parsed::Interpolation::Hermite => Interpolation::Hermite,
            parsed::Interpolation::Bezier => Interpolation::Bezier,
        };
        let global_sequence = self.global_sequence(track.global_sequence_id().unwrap_or(u32::MAX));
        Track { interpolation, global_sequence, keys }
    }

    pub fn animated<T: Value>(&mut self, field: &str, parsed: &Animatable<T::Parsed>) -> Animated<T> {
        let value = parsed.value().map_or(T::default(), |&value| self.number(field, value));
        Animated { value, track: self.track(field, parsed.track()) }
    }

    /// Beside a track, editors leave anything in the fixed value, and a sequence with no key is fully visible.
    pub fn alpha(&mut self, parsed: &Animatable<f32>) -> Animated<f32> {
        let track = self.track("alpha", parsed.track());
        let value = parsed.value().filter(|_| track.keys.is_empty()).map_or(1.0, |&value| self.number("alpha", value));
        Animated { value, track }
    }

    /// Colour keys are stored blue first.
    pub fn color(&mut self, parsed: &Animatable<[f32; 3]>) -> Animated<Vec3> {
        let mut color = self.animated::<Vec3>("colour", parsed);
        for key in &mut color.track.keys {
            (key.value, key.in_tangent, key.out_tangent) =
                (key.value.zyx(), key.in_tangent.zyx(), key.out_tangent.zyx());
        }
        color
    }
}
