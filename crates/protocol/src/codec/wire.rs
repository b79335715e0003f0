//! How a field is compared, written and read. A struct is its fields, with a bit of a mask for each.

use super::DecodeError;
use super::bytes::{Reader, Writer, require};
use super::steady::Moment;
use crate::UnitId;
use serde::{Serialize, de::DeserializeOwned};
use std::marker::PhantomData;

/// The key of a table. Its number alone names a thing, and sorts as the key does.
pub(super) trait Key: Copy + Ord {
    /// The remainder of the key, which only a whole record carries.
    type Rest: Serialize + DeserializeOwned;

    fn number(self) -> u32;
    fn rest(self) -> Self::Rest;
    fn join(number: u32, rest: Self::Rest) -> Self;
}

impl Key for u32 {
    type Rest = ();

    fn number(self) -> u32 {
        self
    }

    fn rest(self) {}

    fn join(number: u32, (): ()) -> Self {
        number
    }
}

impl Key for UnitId {
    type Rest = u32;

    fn number(self) -> u32 {
        self.serial
    }

    fn rest(self) -> u32 {
        self.slot
    }

    fn join(serial: u32, slot: u32) -> Self {
        Self { serial, slot }
    }
}

pub(super) trait Wire<T> {
    /// How many bits of a mask the value takes.
    const BITS: u32 = 1;

    /// Brings what the client is to have near enough to the truth, and gives the mask of what that changed.
    fn follow(sent: &mut T, truth: &T, moment: &mut Moment) -> u64;

    fn write(value: &T, out: &mut Writer);

    fn read(input: &mut Reader) -> Result<T, DecodeError>;

    fn write_part(value: &T, _mask: u64, out: &mut Writer) {
        Self::write(value, out);
    }

    /// With no value to change, it only checks the bytes.
    fn read_part(value: Option<&mut T>, _mask: u64, input: &mut Reader) -> Result<(), DecodeError> {
        let new = Self::read(input)?;
        if let Some(value) = value {
            *value = new;
        }
        Ok(())
    }
}

/// Sent whole, by serde, whenever it differs.
pub(super) struct Plain;

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> Wire<T> for Plain {
    #[inline]
    fn follow(sent: &mut T, truth: &T, _: &mut Moment) -> u64 {
        let differs = sent != truth;
        if differs {
            sent.clone_from(truth);
        }
        differs.into()
    }

    fn write(value: &T, out: &mut Writer) {
        out.plain(value);
    }

    #[expect(clippy::eq_op, reason = "only a value with a NaN somewhere in it differs from itself")]
    fn read(input: &mut Reader) -> Result<T, DecodeError> {
        let value = input.plain()?;
        require(value == value, "number").map(|()| value)
    }
}

/// The bit of an [`Optional`]'s mask which says that it has come or gone, and is therefore sent whole.
pub(super) const WHOLE: u64 = 1;

pub(super) struct Optional<W>(PhantomData<W>);

impl<W> Optional<W> {
    #[inline]
    pub fn follow_ref<T: Clone>(sent: &mut Option<T>, truth: Option<&T>, moment: &mut Moment) -> u64
    where
        W: Wire<T>,
    {
        match (sent.as_mut(), truth) {
            (None, None) => 0,
            (Some(sent), Some(truth)) => W::follow(sent, truth, moment) << 1,
            _ => {
                *sent = truth.cloned();
                WHOLE
            }
        }
    }
}

impl<T: Clone, W: Wire<T>> Wire<Option<T>> for Optional<W> {
    const BITS: u32 = 1 + W::BITS;

    #[inline]
    fn follow(sent: &mut Option<T>, truth: &Option<T>, moment: &mut Moment) -> u64 {
        Self::follow_ref(sent, truth.as_ref(), moment)
    }

    fn write(value: &Option<T>, out: &mut Writer) {
        out.plain(&value.is_some());
        value.iter().for_each(|value| W::write(value, out));
    }

    fn read(input: &mut Reader) -> Result<Option<T>, DecodeError> {
        input.plain::<bool>()?.then(|| W::read(input)).transpose()
    }

    fn write_part(value: &Option<T>, mask: u64, out: &mut Writer) {
        match value {
            Some(value) if mask & WHOLE == 0 => W::write_part(value, mask >> 1, out),
            _ => Self::write(value, out),
        }
    }

    fn read_part(value: Option<&mut Option<T>>, mask: u64, input: &mut Reader) -> Result<(), DecodeError> {
        if mask & WHOLE == 0 {
            return W::read_part(value.and_then(Option::as_mut), mask >> 1, input);
        }
        let new = Self::read(input)?;
        if let Some(value) = value {
            *value = new;
        }
        Ok(())
    }
}

/// The bits that a struct's field takes, found without naming the field's type.
pub(super) const fn bits_of<S, T, W: Wire<T>>(_field: fn(&S) -> &T, _wire: PhantomData<W>) -> u32 {
    W::BITS
}

/// Takes the lowest `bits` off a mask.
#[inline]
pub(super) fn split_off(mask: &mut u64, bits: u32) -> u64 {
    let part = *mask & ((1 << bits) - 1);
    *mask >>= bits;
    part
}

/// Makes `$name` the wire of a struct, from the wire of each field. It does not compile if a field is left out.
macro_rules! fields {
    ($name:ident for $type:ident { $($field:ident: $wire:ty,)* }) => {
        pub(super) struct $name;

        impl Wire<$type> for $name {
            const BITS: u32 = 0 $(+ fields!(@bits $type $field $wire))*;

            #[inline]
            fn follow(sent: &mut $type, truth: &$type, moment: &mut Moment) -> u64 {
                const { assert!(<Self as Wire<$type>>::BITS < u64::BITS - 1, "too many fields for a mask") };
                let (mut mask, mut _place) = (0, 0);
                $(
                    mask |= <$wire>::follow(&mut sent.$field, &truth.$field, moment) << _place;
                    _place += fields!(@bits $type $field $wire);
                )*
                mask
            }

            fn write(value: &$type, out: &mut Writer) {
                $(<$wire>::write(&value.$field, out);)*
            }

            fn read(input: &mut Reader) -> Result<$type, DecodeError> {
                Ok($type { $($field: <$wire>::read(input)?,)* })
            }

            fn write_part(value: &$type, mut mask: u64, out: &mut Writer) {
                $(match split_off(&mut mask, fields!(@bits $type $field $wire)) {
                    0 => {}
                    part => <$wire>::write_part(&value.$field, part, out),
                })*
            }

            fn read_part(mut value: Option<&mut $type>, mut mask: u64, input: &mut Reader) -> Result<(), DecodeError> {
                $(match split_off(&mut mask, fields!(@bits $type $field $wire)) {
                    0 => {}
                    part => <$wire>::read_part(value.as_mut().map(|value| &mut value.$field), part, input)?,
                })*
                require(mask == 0, "field")
            }
        }
    };
    (@bits $type:ident $field:ident $wire:ty) => {
        const { bits_of(|value: &$type| &value.$field, std::marker::PhantomData::<$wire>) }
    };
}

pub(super) use fields;
