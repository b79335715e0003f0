//! `string.format`.

use super::base::describe;
use super::{Call, Outcome, check_length, fail};
use crate::lua::numbers::magnitude_text;
use crate::lua::value::Value;

struct Conversion<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
    letter: u8,
}

fn take_while<'a>(text: &mut &'a [u8], test: impl Fn(&u8) -> bool) -> &'a [u8] {
    text.split_off(..text.iter().take_while(|&byte| test(byte)).count()).unwrap_or_default()
}

fn take_number(text: &mut &[u8]) -> Outcome<usize> {
    match take_while(text, u8::is_ascii_digit) {
        [_, _, _, ..] => fail("invalid format (width or precision too long)"),
        digits => Ok(digits.iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'))),
    }
}

/// C's `%a` with no sign and no `0x`.
fn hexadecimal_float(value: f64, precision: Option<usize>) -> String {
    const DIGITS: usize = 13;
    let kept = precision.unwrap_or(DIGITS).min(DIGITS);
    let (fraction, power) = libm::frexp(value);
    let digits = format!("{:01$x}", libm::rint(libm::ldexp(fraction, 1 + 4 * kept as i32)) as u64, kept + 1);
    let (whole, rest) = digits.split_at(1);
    let rest = precision.map_or(rest.trim_end_matches('0').to_owned(), |width| format!("{rest:0<width$}"));
    format!("{whole}{}{rest}p{:+}", if rest.is_empty() { "" } else { "." }, if value == 0.0 { 0 } else { power - 1 })
}

impl Conversion<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        [(is_negative, "-"), (self.has(b'+'), "+"), (self.has(b' '), " ")]
            .into_iter()
            .find(|sign| sign.0)
            .map_or("", |sign| sign.1)
    }

    /// Zeros go between the prefix and the rest.
    fn padded(&self, prefix: &str, body: &[u8], allows_zeros: bool) -> Vec<u8> {
        let padding = |byte| vec![byte; self.width.saturating_sub(prefix.len() + body.len())];
        let mut text = match (self.has(b'-'), self.has(b'0') && allows_zeros) {
            (true, _) => [prefix.as_bytes(), body, &padding(b' ')].concat(),
            (_, true) => [prefix.as_bytes(), &padding(b'0'), body].concat(),
            _ => [&padding(b' '), prefix.as_bytes(), body].concat(),
        };
        if self.letter.is_ascii_uppercase() {
            text.make_ascii_uppercase();
        }
        text
    }

    fn integer(&self, value: i32) -> Vec<u8> {
        let marked = |mark| if self.has(b'#') && value != 0 { mark } else { "" };
        let (prefix, digits) = match self.letter {
            b'o' => (marked("0"), format!("{value:o}")),
            b'x' | b'X' => (marked("0x"), format!("{value:x}")),
            b'u' => ("", (value as u32).to_string()),
            _ => (self.sign(value < 0), value.unsigned_abs().to_string()),
        };
        let digits = format!("{:0>1$}", digits.trim_start_matches('0'), self.precision.unwrap_or(1));
        self.padded(prefix, digits.as_bytes(), self.precision.is_none())
    }

    fn float(&self, value: f32) -> Vec<u8> {
        let (sign, size) = (self.sign(value.is_sign_negative() && !value.is_nan()), value.abs().into());
        match self.letter.to_ascii_lowercase() {
            b'a' if value.is_finite() => {
                self.padded(&format!("{sign}0x"), hexadecimal_float(size, self.precision).as_bytes(), true)
            }
            style => self.padded(
                sign,
                magnitude_text(size, style, self.precision.unwrap_or(6), self.has(b'#')).as_bytes(),
                value.is_finite(),
            ),
        }
    }
}

/// As source code that gives the same value.
fn literal(call: &Call<'_>, place: usize) -> Outcome<Vec<u8>> {
    Ok(match call.get(place) {
        Value::Integer(i32::MIN) => b"0x80000000".into(),
        Value::Float(value) => Conversion { flags: &[], width: 0, precision: None, letter: b'a' }.float(value),
        Value::String(id) => {
            let (text, mut out) = (call.heap.strings.bytes(id), vec![b'"']);
            for (place, &byte) in text.iter().enumerate() {
                let width = if text.get(place + 1).is_some_and(u8::is_ascii_digit) { 3 } else { 1 };
                match byte {
                    b'"' | b'\\' | b'\n' => out.extend([b'\\', byte]),
                    _ if byte.is_ascii_control() => out.extend(format!("\\{byte:0width$}").bytes()),
                    _ => out.push(byte),
                }
            }
            out.push(b'"');
            out
        }
        value @ (Value::Nil | Value::True | Value::False | Value::Integer(_)) => describe(call, value)?.to_vec(),
        _ => return call.bad(place, "value has no literal form"),
    })
}

fn format(call: &mut Call<'_>) -> Outcome {
    let (template, mut out, mut place) = (call.text(0)?, Vec::new(), 0);
    let mut rest = &template[..];
    loop {
        out.extend_from_slice(take_while(&mut rest, |&byte| byte != b'%'));
        if rest.split_off_first().is_none() {
            return call.give_text(out);
        } else if let Some(after) = rest.strip_prefix(b"%") {
            out.push(b'%');
            rest = after;
            continue;
        }
        place += 1;
        call.check(place < call.arguments.len(), place, "no value")?;
        let (flags, width) = (take_while(&mut rest, |byte| b"-+ #0".contains(byte)), take_number(&mut rest)?);
        if flags.len() > 5 {
            return fail("invalid format (repeated flags)");
        }
        let precision = rest.strip_prefix(b".").map(|after| (rest = after, take_number(&mut rest)).1).transpose()?;
        let conversion =
            Conversion { flags, width, precision, letter: rest.split_off_first().copied().unwrap_or(b' ') };
        out.extend(match conversion.letter {
            b'c' => conversion.padded("", &[call.integer(place)? as u8], false),
            b'd' | b'i' | b'o' | b'u' | b'x' | b'X' => conversion.integer(call.integer(place)?),
            b'a' | b'A' | b'e' | b'E' | b'f' | b'g' | b'G' => conversion.float(call.float(place)?),
            b'q' => literal(call, place)?,
            b's' => {
                let text = describe(call, call.get(place))?;
                call.spend(text.len() / 64)?;
                call.check(
                    flags.is_empty() && width == 0 && precision.is_none() || !text.contains(&0),
                    place,
                    "string contains zeros",
                )?;
                conversion.padded("", &text[..text.len().min(precision.unwrap_or(usize::MAX))], false)
            }
            other => return fail(format!("invalid option '%{}' to 'format'", other.escape_ascii())),
        });
        check_length(out.len())?;
        call.spend(4)?;
    }
}

builtins! {
    "string.format"(call) { format(call) }
}
