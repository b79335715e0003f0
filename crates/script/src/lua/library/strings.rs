//! `string`, but for `format` and `pack`.

use super::patterns::{Capture, Matcher};
use super::{Call, Exit, Outcome, check_length, fail, from_either_end};
use crate::lua::value::Value;

/// The bytes that two arguments mark out.
fn slice(text: &[u8], first: i32, last: i32) -> &[u8] {
    text.get(from_either_end(first, text.len()).max(1) - 1..from_either_end(last, text.len()).min(text.len()))
        .unwrap_or_default()
}

/// With `gives_places`, where the match is comes first. With `gives_whole`, it stands in where there are no captures.
fn search(call: &mut Call<'_>, from: usize, last_end: Option<usize>, gives_places: bool, gives_whole: bool) -> Outcome {
    let (text, pattern) = (call.text(0)?, call.text(1)?);
    let found = Matcher::with(&text, &pattern, call.fuel, |matcher| {
        Ok(matcher.search(from, last_end)?.map(|places| (places, std::mem::take(&mut matcher.captures))))
    })?;
    let Some(((start, end), mut captures)) = found else { return call.give(Value::Nil) };
    call.results.extend([start + 1, end].map(Value::from).into_iter().filter(|_| gives_places));
    captures.extend((gives_whole && captures.is_empty()).then_some(Capture::Text(start, end)));
    captures.into_iter().try_for_each(|capture| match capture {
        Capture::Text(start, end) => call.give_text(&text[start..end]),
        Capture::Position(place) | Capture::Open(place) => call.give(place + 1),
    })
}

fn start_of_search(call: &Call<'_>) -> Outcome<usize> {
    Ok(from_either_end(call.integer_or(2, 1)?, call.text(0)?.len()).max(1) - 1)
}

fn find(call: &mut Call<'_>) -> Outcome {
    let (text, pattern, from) = (call.text(0)?, call.text(1)?, start_of_search(call)?);
    if !call.get(3).is_true() && pattern.iter().any(|byte| b"^$*+?.([%-".contains(byte)) {
        return search(call, from, None, true, false);
    }
    let found = text.get(from..).and_then(|rest| memchr::memmem::find(rest, &pattern));
    call.spend((found.unwrap_or(text.len()) + pattern.len()) / 256)?;
    match found {
        Some(offset) => call.give(from + offset + 1).and_then(|()| call.give(from + offset + pattern.len())),
        None => call.give(Value::Nil),
    }
}

fn expand(out: &mut Vec<u8>, template: &[u8], text: &[u8], whole: Capture, captures: &[Capture]) -> Outcome {
    let mut bytes = template.iter().copied();
    while let Some(byte) = bytes.next() {
        match if byte == b'%' { bytes.next() } else { Some(b'%') } {
            Some(b'%') => out.push(byte),
            Some(digit @ b'0'..=b'9') => {
                let is_whole = digit == b'0' || digit == b'1' && captures.is_empty();
                match if is_whole { Some(&whole) } else { captures.get(usize::from(digit - b'1')) } {
                    Some(&Capture::Text(start, end)) => out.extend_from_slice(&text[start..end]),
                    Some(Capture::Position(place) | Capture::Open(place)) => {
                        out.extend((place + 1).to_string().bytes())
                    }
                    None => return fail(format!("invalid capture index %{} in replacement string", char::from(digit))),
                }
                check_length(out.len())?;
            }
            _ => return fail("invalid use of '%' in replacement string"),
        }
    }
    check_length(out.len())
}

fn substitute(call: &mut Call<'_>) -> Outcome {
    let (text, pattern, most) = (call.text(0)?, call.text(1)?, call.integer_or(3, i32::MAX)?);
    let template = match call.get(2) {
        Value::Table(_) | Value::Function(_) => return Err(Exit::InLua),
        other => call.heap.to_text(other).map_or_else(|| call.bad(2, "string/function/table expected"), Ok)?,
    };
    let (mut out, mut last_end, mut count) = (Vec::new(), None, 0);
    Matcher::with(&text, &pattern, call.fuel, |matcher| {
        while count < most
            && let Some((start, end)) = matcher.search(last_end.unwrap_or(0), last_end)?
        {
            out.extend_from_slice(&text[last_end.unwrap_or(0)..start]);
            matcher.spend(template.len())?;
            expand(&mut out, &template, &text, Capture::Text(start, end), &matcher.captures)?;
            (last_end, count) = (Some(end), count + 1);
        }
        Ok(())
    })?;
    out.extend_from_slice(&text[last_end.unwrap_or(0)..]);
    call.give_text(out).and_then(|()| call.give(count))
}

builtins! {
    "string.len"(call) { call.give(call.text(0)?.len()) }
    "string.lower"(call) { call.give_text(call.text(0)?.to_ascii_lowercase()) }
    "string.upper"(call) { call.give_text(call.text(0)?.to_ascii_uppercase()) }
    "string.reverse"(call) { call.give_text(call.text(0)?.iter().rev().copied().collect::<Vec<_>>()) }
    "string.sub"(call) { call.give_text(slice(&call.text(0)?, call.integer(1)?, call.integer_or(2, -1)?)) }
    "string.byte"(call) {
        let (text, first) = (call.text(0)?, call.integer_or(1, 1)?);
        let bytes = slice(&text, first, call.integer_or(2, first)?);
        call.check_count(bytes.len(), "string slice too long")?;
        bytes.iter().try_for_each(|&byte| call.give(i32::from(byte)))
    }
    "string.char"(call) {
        let byte = |place| u8::try_from(call.integer(place)?).or_else(|_| call.bad(place, "value out of range"));
        call.give_text((0..call.arguments.len()).map(byte).collect::<Outcome<Vec<u8>>>()?)
    }
    "string.rep"(call) {
        let (text, count, separator) = (call.text(0)?, call.integer(1)?.max(0) as usize, call.text_or_empty(2)?);
        let length = ((text.len() + separator.len()).saturating_mul(count)).saturating_sub(separator.len());
        if length >= i32::MAX as usize {
            return fail("resulting string too large");
        }
        check_length(length)?;
        call.spend((text.len() + separator.len()) / 64)?;
        call.give_text(&[text, separator].concat().repeat(count)[..length])
    }
    "string.find"(call) { find(call) }
    "string.match"(call) { search(call, start_of_search(call)?, None, false, true) }
    "string.gsub"(call) { substitute(call) }
    "string.gmatch"(call) { call.text(0).and(call.text(1)).and(Err(Exit::InLua)) }
    "own.next_match"(call) {
        let last_end = call.integer(2).ok().map(|end| end as usize);
        search(call, last_end.unwrap_or(0), last_end, true, true)
    }
}
