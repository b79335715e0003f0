//! Strings, which are bytes.

use crate::prelude::*;

natives! {
    lane I2S(_, number: i32) -> String { number.to_string() }
    lane R2S(_, number: f32) -> String { format!("{number:.3}") }
    lane R2SW(_, number: f32, width: i32, decimals: i32) -> String {
        let (width, decimals) = (width.clamp(0, 256) as usize, if decimals < 0 { 6 } else { decimals.min(9) as usize });
        if decimals == 0 { format!("{:>width$}.0", number.trunc()) } else { format!("{number:>width$.decimals$}") }
    }
    lane S2I(_, text: Text) -> i32 { leading_number(&text, false) as i32 }
    lane S2R(_, text: Text) -> f32 { leading_number(&text, true) as f32 }
    lane StringLength(_, text: Text) -> i32 { text.len() as i32 }
    /// An end before the start, such as -1, means the rest.
    lane SubString(_, text: Option<Text>, start: i32, end: i32) -> Text {
        let (text, start) = (text?, start.max(0) as usize);
        let rest = text.get(start..)?;
        Text::from(usize::try_from(end).ok().and_then(|end| rest.get(..end.checked_sub(start)?)).unwrap_or(rest))
    }
    lane StringCase(_, text: Option<Text>, upper: bool) -> Text {
        Text::from(&if upper { text?.to_ascii_uppercase() } else { text?.to_ascii_lowercase() })
    }
    lane StringHash(cx, text: Text) -> i32 {
        cx.spend(text.len() / 16);
        string_hash(&text) as i32
    }
}

/// The decimal number that the text starts with, or 0.
fn leading_number(text: &[u8], has_fraction: bool) -> f64 {
    const MAX_DIGITS: usize = 64;
    let digits =
        |from: usize| from + text[from..].iter().take(MAX_DIGITS).take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = digits(usize::from(matches!(text.first(), Some(b'+' | b'-'))));
    if has_fraction && text.get(end) == Some(&b'.') {
        end = digits(end + 1);
    }
    str::from_utf8(&text[..end]).ok().and_then(|number| number.parse().ok()).unwrap_or(0.0)
}

/// Bob Jenkins's lookup2, which he put in the public domain, over the bytes in upper case and with backslashes.
fn string_hash(text: &[u8]) -> u32 {
    if text.is_empty() {
        return 0;
    }
    let mix = |state: &mut [u32; 3], block: &[u8; 12], last: u32| {
        let words = block.as_chunks::<4>().0;
        state.iter_mut().zip(words).for_each(|(sum, &word)| *sum = sum.wrapping_add(u32::from_le_bytes(word)));
        state[2] = state[2].wrapping_add(last);
        for (round, shift) in [13, 8, 13, 12, 16, 5, 3, 10, 15].into_iter().enumerate() {
            let [own, next, previous] = [0, 1, 2].map(|offset| state[(round + offset) % 3]);
            let stirred = if round % 3 == 1 { previous << shift } else { previous >> shift };
            state[round % 3] = own.wrapping_sub(next).wrapping_sub(previous) ^ stirred;
        }
    };
    let bytes: Vec<u8> =
        text.iter().map(|&byte| if byte == b'/' { b'\\' } else { byte.to_ascii_uppercase() }).collect();
    let ((blocks, rest), mut state) = (bytes.as_chunks::<12>(), [0x9e37_79b9, 0x9e37_79b9, 0]);
    blocks.iter().for_each(|block| mix(&mut state, block, 0));
    // The lowest byte of the last word is left for the length.
    let mut block = [0; 12];
    rest.iter().enumerate().for_each(|(place, &byte)| block[place + usize::from(place >= 8)] = byte);
    mix(&mut state, &block, bytes.len() as u32);
    state[2]
}
