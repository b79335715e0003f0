//! The pieces that MDX records are made of.

use crate::model::{Extent, Interpolation, Track};
use glam::{Quat, Vec2, Vec3};

/// The sizes of text fields.
pub const NAME: usize = 80;
pub const PATH: usize = 260;

/// Something with a fixed little-endian layout.
pub trait Field: Copy {
    fn write(self, out: &mut Encoder);
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Field for $number {
            fn write(self, out: &mut Encoder) {
                out.bytes.extend(self.to_le_bytes());
            }
        }
    )*};
}
numbers!(u8, u16, u32, i32, f32);

macro_rules! vectors {
    ($($vector:ty),*) => {$(
        impl Field for $vector {
            fn write(self, out: &mut Encoder) {
                out.put(self.to_array());
            }
        }
    )*};
}
vectors!(Vec2, Vec3, Quat);

impl<T: Field, const N: usize> Field for [T; N] {
    fn write(self, out: &mut Encoder) {
        self.into_iter().for_each(|item| item.write(out));
    }
}

impl Field for usize {
    fn write(self, out: &mut Encoder) {
        out.put(self as u32);
    }
}

impl Field for Option<usize> {
    fn write(self, out: &mut Encoder) {
        out.put(self.map_or(u32::MAX, |index| index as u32));
    }
}

impl Field for Extent {
    fn write(self, out: &mut Encoder) {
        out.put(self.radius()).put(self.minimum).put(self.maximum);
    }
}

#[derive(Default)]
pub struct Encoder {
    pub bytes: Vec<u8>,
}

impl Encoder {
    pub fn put(&mut self, field: impl Field) -> &mut Self {
        field.write(self);
        self
    }

    /// Text in a field of `size` bytes, cut short if it leaves no room for its NUL.
    pub fn text(&mut self, text: &str, size: usize) -> &mut Self {
        let end = self.bytes.len() + size;
        self.bytes.extend(&text.as_bytes()[..text.floor_char_boundary(size - 1)]);
        self.bytes.resize(end, 0);
        self
    }

    pub fn list<T: Field>(&mut self, tag: &[u8; 4], items: &[T]) -> &mut Self {
        self.put(*tag).put(items.len());
        items.iter().for_each(|item| item.write(self));
        self
    }

    /// A record that starts with its own size.
    pub fn record(&mut self, body: impl FnOnce(&mut Self)) {
        self.sized(0, body);
    }

    /// A chunk of items, or nothing if there are none.
    pub fn chunk<T>(&mut self, tag: &[u8; 4], items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        if !items.is_empty() {
            self.put(*tag).sized(4, |out| items.iter().for_each(|item| write(out, item)));
        }
    }

    fn sized(&mut self, uncounted: usize, body: impl FnOnce(&mut Self)) {
        let start = self.bytes.len();
        body(self.put(0u32));
        let size = (self.bytes.len() - start - uncounted) as u32;
        self.bytes[start..start + 4].copy_from_slice(&size.to_le_bytes());
    }

    pub fn track<T: Field>(&mut self, tag: &[u8; 4], track: &Track<T>) -> &mut Self {
        self.mapped_track(tag, track, |value| value)
    }

    /// Colour keys are stored blue first, though fixed colours are not.
    pub fn color_track(&mut self, tag: &[u8; 4], track: &Track<Vec3>) -> &mut Self {
        self.mapped_track(tag, track, |color| Vec3::new(color.z, color.y, color.x))
    }

    fn mapped_track<T: Field>(&mut self, tag: &[u8; 4], track: &Track<T>, map: impl Fn(T) -> T) -> &mut Self {
        if track.keys.is_empty() {
            return self;
        }
        self.put(*tag).put(track.keys.len()).put(track.interpolation as u32).put(track.global_sequence);
        for key in &track.keys {
            self.put(key.time).put(map(key.value));
            if matches!(track.interpolation, Interpolation::Hermite | Interpolation::Bezier) {
                self.put(map(key.in_tangent)).put(map(key.out_tangent));
            }
        }
        self
    }
}
