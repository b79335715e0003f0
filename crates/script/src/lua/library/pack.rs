//! `string.pack` and its two companions, with the sizes of the game on 64-bit Windows.

use super::{Call, Outcome, check_length, fail, from_either_end};

const MAX_INTEGER_BYTES: usize = 16;
const WIDEST_ALIGNMENT: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Signed,
    Unsigned,
    Float,
    Fixed,
    /// A string after its length.
    Counted,
    Terminated,
    Padding,
    Nothing,
}

/// Reads a format.
struct Layout<'a> {
    rest: &'a [u8],
    is_big_endian: bool,
    alignment: usize,
}

impl<'a> Layout<'a> {
    fn new(call: &mut Call<'_>, format: &'a [u8]) -> Outcome<Self> {
        call.spend(format.len()).map(|()| Self { rest: format, is_big_endian: false, alignment: 1 })
    }

    fn number(&mut self) -> Option<usize> {
        let digits =
            self.rest.split_off(..self.rest.iter().take(10).take_while(|byte| byte.is_ascii_digit()).count())?;
        str::from_utf8(digits).ok()?.parse().ok()
    }

    fn size(&mut self, default: usize) -> Outcome<usize> {
        match self.number().unwrap_or(default) {
            size @ 1..=MAX_INTEGER_BYTES => Ok(size),
            size => fail(format!("integral size ({size}) out of limits [1,{MAX_INTEGER_BYTES}]")),
        }
    }

    fn option(&mut self, letter: u8) -> Outcome<(Kind, usize)> {
        let whole = if letter.is_ascii_lowercase() { Kind::Signed } else { Kind::Unsigned };
        match letter {
            b'b' | b'B' => return Ok((whole, 1)),
            b'h' | b'H' => return Ok((whole, 2)),
            b'l' | b'L' | b'j' | b'J' => return Ok((whole, 4)),
            b'T' => return Ok((whole, 8)),
            b'i' | b'I' => return Ok((whole, self.size(4)?)),
            b'f' | b'n' => return Ok((Kind::Float, 4)),
            b'd' => return Ok((Kind::Float, 8)),
            b's' => return Ok((Kind::Counted, self.size(8)?)),
            b'c' => {
                return self
                    .number()
                    .map_or_else(|| fail("missing size for format option 'c'"), |size| Ok((Kind::Fixed, size)));
            }
            b'z' => return Ok((Kind::Terminated, 0)),
            b'x' => return Ok((Kind::Padding, 1)),
            b'<' | b'>' | b'=' => self.is_big_endian = letter == b'>',
            b'!' => self.alignment = self.size(WIDEST_ALIGNMENT)?,
            b' ' | b'X' => {}
            _ => return fail(format!("invalid format option '{}'", letter.escape_ascii())),
        }
        Ok((Kind::Nothing, 0))
    }

    /// The next option, its size, and where it starts once it is aligned.
    fn next(&mut self, offset: usize) -> Outcome<Option<(Kind, usize, usize)>> {
        let Some(&letter) = self.rest.split_off_first() else { return Ok(None) };
        let (kind, size) = self.option(letter)?;
        let unit = match (letter, kind) {
            (b'X', _) => match self.rest.split_off_first().map(|&letter| self.option(letter)).transpose()? {
                Some((kind, size @ 1..)) if kind != Kind::Fixed => size,
                _ => return fail("invalid next option for option 'X'"),
            },
            (_, Kind::Fixed) => 1,
            _ => size.max(1),
        };
        match unit.min(self.alignment) {
            unit if unit.is_power_of_two() => Ok(Some((kind, size, offset.next_multiple_of(unit)))),
            _ => fail("format asks for alignment not power of 2"),
        }
    }

    fn write(&self, out: &mut Vec<u8>, value: i128, size: usize) {
        out.extend(if self.is_big_endian {
            value.to_be_bytes()[16 - size..].to_vec()
        } else {
            value.to_le_bytes()[..size].to_vec()
        });
    }

    fn read(&self, bytes: &[u8]) -> i128 {
        let add = |sum: i128, &byte| sum << 8 | i128::from(byte);
        if self.is_big_endian { bytes.iter().fold(0, add) } else { bytes.iter().rev().fold(0, add) }
    }
}

/// The number that the lowest `size` bytes stand for.
fn with_sign(value: i128, size: usize) -> i128 {
    value << (128 - 8 * size) >> (128 - 8 * size)
}

fn fits_unsigned(value: i128, size: usize) -> bool {
    value.checked_shr(8 * size as u32).unwrap_or(0) == 0
}

fn pack(call: &mut Call<'_>) -> Outcome {
    let (format, mut out, mut place) = (call.text(0)?, Vec::new(), 0);
    let mut layout = Layout::new(call, &format)?;
    while let Some((kind, size, start)) = layout.next(out.len())? {
        check_length(start + size)?;
        out.resize(start, 0);
        place += usize::from(!matches!(kind, Kind::Padding | Kind::Nothing));
        match kind {
            Kind::Signed => {
                let value = call.integer(place)?.into();
                call.check(with_sign(value, size) == value, place, "integer overflow")
                    .map(|()| layout.write(&mut out, value, size))?;
            }
            Kind::Unsigned => {
                let value = (call.integer(place)? as u32).into();
                call.check(fits_unsigned(value, size), place, "unsigned overflow")
                    .map(|()| layout.write(&mut out, value, size))?;
            }
            Kind::Float => {
                let value = call.float(place).map(|value| if value.is_nan() { f32::NAN } else { value })?;
                layout.write(
                    &mut out,
                    if size == 4 { value.to_bits().into() } else { f64::from(value).to_bits().into() },
                    size,
                );
            }
            Kind::Fixed => {
                let text = call.text(place)?;
                call.check(text.len() <= size, place, "string longer than given size")
                    .map(|()| out.extend_from_slice(&text))?;
            }
            Kind::Counted => {
                let text = call.text(place)?;
                call.check(fits_unsigned(text.len() as i128, size), place, "string length does not fit in given size")?;
                layout.write(&mut out, text.len() as i128, size);
                out.extend_from_slice(&text);
            }
            Kind::Terminated => {
                let text = call.text(place)?;
                call.check(!text.contains(&0), place, "string contains zeros")
                    .map(|()| out.extend(text.iter().chain(&[0])))?;
            }
            Kind::Padding | Kind::Nothing => {}
        }
        out.resize(out.len().max(start + size), 0);
    }
    call.give_text(out)
}

fn unpack(call: &mut Call<'_>) -> Outcome {
    let (format, data) = (call.text(0)?, call.text(1)?);
    let (mut layout, mut offset) =
        (Layout::new(call, &format)?, from_either_end(call.integer_or(2, 1)?, data.len()).wrapping_sub(1));
    call.check(offset <= data.len(), 2, "initial position out of string")?;
    while let Some((kind, size, start)) = layout.next(offset)? {
        let Some(bytes) = data.get(start..start + size) else { return call.bad(1, "data string too short") };
        let (rest, bits) = (&data[start + size..], if kind == Kind::Fixed { 0 } else { layout.read(bytes) });
        offset = start + size;
        match kind {
            Kind::Signed | Kind::Unsigned => {
                let value = if kind == Kind::Signed {
                    with_sign(bits, size).try_into().ok()
                } else {
                    u32::try_from(bits).ok().map(|it| it as i32)
                };
                value.map_or_else(
                    || fail(format!("{size}-byte integer does not fit into Lua Integer")),
                    |value| call.give(value),
                )?;
            }
            Kind::Float => {
                call.give(if size == 4 { f32::from_bits(bits as u32) } else { f64::from_bits(bits as u64) as f32 })?
            }
            Kind::Fixed => call.give_text(bytes)?,
            Kind::Counted | Kind::Terminated => {
                let length = if kind == Kind::Counted { bits.try_into().ok() } else { memchr::memchr(0, rest) };
                let Some(text) = length.and_then(|length| rest.get(..length)) else {
                    return call.bad(1, "data string too short");
                };
                call.give_text(text)?;
                offset += text.len() + usize::from(kind == Kind::Terminated);
            }
            Kind::Padding | Kind::Nothing => {}
        }
    }
    call.give(offset + 1)
}

builtins! {
    "string.pack"(call) { pack(call) }
    "string.unpack"(call) { unpack(call) }
    "string.packsize"(call) {
        let (format, mut total) = (call.text(0)?, 0);
        let mut layout = Layout::new(call, &format)?;
        while let Some((kind, size, start)) = layout.next(total)? {
            call.check(!matches!(kind, Kind::Counted | Kind::Terminated), 0, "variable-length format")?;
            total = start + size;
            call.check(total <= i32::MAX as usize, 0, "format result too large")?;
        }
        call.give(total)
    }
}
