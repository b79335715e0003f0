//! `utf8`. Lua allows surrogates, so Rust's own decoding would not do.

use super::{Call, Outcome, fail, from_either_end};
use crate::lua::lexer::push_utf8;
use crate::lua::value::Value;

const INVALID: &str = "invalid UTF-8 code";

fn is_follower(text: &[u8], place: usize) -> bool {
    text.get(place).is_some_and(|byte| byte & 0xc0 == 0x80)
}

/// The first character, and its length.
fn decode(text: &[u8]) -> Option<(i32, usize)> {
    let (length, least) =
        [(1, 0), (0, 0), (2, 0x80), (3, 0x800), (4, 0x1_0000)].get(text.first()?.leading_ones() as usize).copied()?;
    let (&first, followers) = text.get(..length)?.split_first()?;
    let code = followers
        .iter()
        .fold(i32::from(first & 0x7f >> first.leading_ones()), |code, byte| code << 6 | i32::from(byte & 0x3f));
    ((1..length).all(|place| is_follower(text, place)) && (least..=char::MAX as i32).contains(&code))
        .then_some((code, length))
}

/// The characters that start between two arguments, or else where the first bad one is.
fn characters(call: &mut Call<'_>, last: i32) -> Outcome<Result<Vec<Value>, usize>> {
    let (text, mut codes) = (call.text(0)?, Vec::new());
    let [first, last] =
        [call.integer_or(1, 1)?, call.integer_or(2, last)?].map(|place| from_either_end(place, text.len()));
    call.check((1..=text.len() + 1).contains(&first), 1, "initial position out of range")?;
    call.check(last <= text.len(), 2, "final position out of range")?;
    call.spend(last.saturating_sub(first) / 8)?;
    let mut place = first - 1;
    while place < last {
        let Some((code, length)) = decode(&text[place..]) else { return Ok(Err(place + 1)) };
        codes.push(code.into());
        place += length;
    }
    Ok(Ok(codes))
}

builtins! {
    "utf8.char"(call) {
        let mut text = Vec::new();
        for place in 0..call.arguments.len() {
            let code = call.integer(place)? as u32;
            call.check(code <= char::MAX.into(), place, "value out of range").map(|()| push_utf8(&mut text, code))?;
        }
        call.give_text(text)
    }
    "utf8.len"(call) {
        match characters(call, -1)? {
            Ok(codes) => call.give(codes.len()),
            Err(place) => call.give(Value::Nil).and_then(|()| call.give(place)),
        }
    }
    "utf8.codepoint"(call) {
        let codes = characters(call, call.integer_or(1, 1)?)?.or_else(|_| fail(INVALID))?;
        call.check_count(codes.len(), "string slice too long").map(|()| call.results.extend(codes))
    }
    "utf8.offset"(call) {
        let (text, count) = (call.text(0)?, call.integer(1)?);
        let place =
            from_either_end(call.integer_or(2, if count >= 0 { 1 } else { text.len() as i32 + 1 })?, text.len())
                .wrapping_sub(1);
        call.check(place <= text.len(), 2, "position out of range")?;
        if count != 0 && is_follower(&text, place) {
            return fail("initial position is a continuation byte");
        }
        let is_start = |&place: &usize| place == 0 || !is_follower(&text, place);
        let found = match count {
            1.. => (place..=text.len()).filter(is_start).nth(count as usize - 1),
            _ => (0..=place).rev().filter(is_start).nth(count.unsigned_abs() as usize),
        };
        call.spend(found.map_or(text.len(), |found| found.abs_diff(place)) / 16)?;
        call.give(found.map_or(Value::Nil, |place| (place + 1).into()))
    }
    "utf8.codes"(call) {
        call.text(0)
            .map(|_| call.results.extend([call.heap.field(call.heap.registry, b"next_code"), call.get(0), 0.into()]))
    }
    "own.next_code"(call) {
        let (text, last) = (call.text(0)?, call.integer(1)?.max(0) as usize);
        let place = last
            .checked_sub(1)
            .map_or(0, |last| last + text.get(last..).and_then(decode).map_or(1, |(_, length)| length));
        let Some(rest @ [_, ..]) = text.get(place..) else { return Ok(()) };
        let Some((code, _)) = decode(rest).filter(|&(_, length)| !is_follower(rest, length)) else {
            return fail(INVALID);
        };
        call.give(place + 1).and_then(|()| call.give(code))
    }
}
