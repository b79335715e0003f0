//! Reading and writing numbers, and the arithmetic in which Lua differs from Rust.

use super::value::Value;

pub(super) const NO_INTEGER: &str = "number has no integer representation";

/// C's `isspace`.
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub(super) fn trim(text: &[u8]) -> &[u8] {
    let text = &text[text.iter().take_while(|&&byte| is_space(byte)).count()..];
    &text[..text.len() - text.iter().rev().take_while(|&&byte| is_space(byte)).count()]
}

/// As a numeral, with a sign and white space allowed.
pub(super) fn parse(text: &[u8]) -> Option<Value> {
    let text = str::from_utf8(trim(text)).ok()?;
    let (is_negative, digits) = (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text));
    if let Some(digits) = digits.strip_prefix("0x").or_else(|| digits.strip_prefix("0X")) {
        return Some(match (parse_hexadecimal(digits)?, is_negative) {
            (Value::Integer(value), true) => value.wrapping_neg().into(),
            (Value::Float(value), true) => (-value).into(),
            (value, _) => value,
        });
    }
    // Rust would also read `inf` and `nan`.
    if !digits.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
        return None;
    }
    text.parse().map(Value::Integer).ok().or_else(|| text.parse().map(Value::Float).ok())
}

/// A whole number wraps round.
pub(super) fn parse_in_base(digits: &str, base: u32) -> Option<i32> {
    let add = |sum: u32, digit: char| Some(sum.wrapping_mul(base).wrapping_add(digit.to_digit(base)?));
    digits.chars().try_fold(0, add).filter(|_| !digits.is_empty()).map(|sum| sum as i32)
}

fn parse_hexadecimal(text: &str) -> Option<Value> {
    if let Some(whole) = parse_in_base(text, 16) {
        return Some(whole.into());
    }
    let (digits, power) = text.split_once(['p', 'P']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let (mut sum, mut power) = (0.0_f64, i64::from(power.parse::<i32>().ok()?) - 4 * fraction.len() as i64);
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = f64::from(digit.to_digit(16)?);
        if sum < 1e30 { sum = sum * 16.0 + digit } else { power += 4 }
    }
    (whole.len() + fraction.len() > 0).then(|| (libm::ldexp(sum, power.clamp(-9999, 9999) as i32) as f32).into())
}

/// `None` for a fraction, and for what no integer can hold.
#[inline]
pub(super) fn exact_integer(value: f32) -> Option<i32> {
    (f64::from(value as i32) == f64::from(value)).then_some(value as i32)
}

/// As `tostring` writes it.
pub(super) fn float_text(value: f32) -> String {
    let digits = magnitude_text(value.abs().into(), b'g', 7, false);
    let sign = if value.is_sign_negative() && !value.is_nan() { "-" } else { "" };
    format!("{sign}{digits}{}", if digits.bytes().all(|byte| byte.is_ascii_digit()) { ".0" } else { "" })
}

/// C's `%e`, `%f` and `%g`, with no sign.
pub(super) fn magnitude_text(value: f64, style: u8, precision: usize, keeps_zeros: bool) -> String {
    if !value.is_finite() {
        return if value.is_nan() { "nan" } else { "inf" }.into();
    }
    let places = if style == b'g' { precision.max(1) - 1 } else { precision };
    let scientific = format!("{value:.places$e}");
    let (digits, power) = scientific.split_once('e').unwrap_or_default();
    let power: i32 = power.parse().unwrap_or_default();
    let (mut digits, ending) = match style {
        b'f' => (format!("{value:.places$}"), String::new()),
        b'g' if (-4..=places as i32).contains(&power) => {
            (format!("{value:.0$}", (places as i32 - power) as usize), String::new())
        }
        _ => (digits.to_owned(), format!("e{power:+03}")),
    };
    if keeps_zeros && !digits.contains('.') {
        digits.push('.');
    } else if !keeps_zeros && style == b'g' && digits.contains('.') {
        digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len());
    }
    digits + &ending
}

/// It has the divisor's sign. The divisor is not 0.
#[inline]
pub(super) fn modulo(left: i32, right: i32) -> i32 {
    let rest = left.wrapping_rem(right);
    if rest != 0 && (rest ^ right) < 0 { rest + right } else { rest }
}

/// The divisor is not 0.
#[inline]
pub(super) fn floor_divide(left: i32, right: i32) -> i32 {
    left.wrapping_div(right) - i32::from(left.wrapping_rem(right) != 0 && (left ^ right) < 0)
}

pub(super) fn float_modulo(left: f32, right: f32) -> f32 {
    let rest = libm::fmodf(left, right);
    if rest != 0.0 && (rest < 0.0) != (right < 0.0) { rest + right } else { rest }
}

/// A negative count shifts right. Zeros come in at either end.
#[inline]
pub(super) fn shift_left(value: i32, count: i64) -> i32 {
    let (bits, distance) = (value as u32, count.unsigned_abs().min(32) as u32);
    (if count < 0 { bits.checked_shr(distance) } else { bits.checked_shl(distance) }).unwrap_or(0) as i32
}
