//! Lua's patterns, by backtracking. Every step costs fuel, so no pattern can hold the match up.

use super::{Exit, Outcome, fail};
use crate::host::OUT_OF_FUEL;
use crate::lua::numbers::is_space;

const MAX_CAPTURES: usize = 32;
const MAX_DEPTH: u32 = 200;
const STEPS_FOR_FUEL: i64 = 8;

#[derive(Clone, Copy)]
pub(super) enum Capture {
    Open(usize),
    Text(usize, usize),
    Position(usize),
}

pub(super) struct Matcher<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    pub captures: Vec<Capture>,
    /// Counted down.
    steps: i64,
}

fn is_in_class(byte: u8, class: u8) -> bool {
    let holds = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => is_space(byte),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return byte == class,
    };
    holds != class.is_ascii_uppercase()
}

/// `item` is one whole item, as [`split_item`] gives it.
fn accepts(item: &[u8], byte: u8) -> bool {
    let (mut set, is_wanted) = match *item {
        [b'.'] => return true,
        [b'%', class] => return is_in_class(byte, class),
        [b'[', b'^', ref set @ .., _] => (set, false),
        [b'[', ref set @ .., _] => (set, true),
        _ => return item == [byte],
    };
    loop {
        let (holds, rest) = match *set {
            [] => return !is_wanted,
            [b'%', class, ref rest @ ..] => (is_in_class(byte, class), rest),
            [low, b'-', high, ref rest @ ..] => ((low..=high).contains(&byte), rest),
            [own, ref rest @ ..] => (own == byte, rest),
        };
        if holds {
            return is_wanted;
        }
        set = rest;
    }
}

/// The part of a pattern that stands for one byte, and what follows it.
fn split_item(pattern: &[u8]) -> Outcome<(&[u8], &[u8])> {
    let length = match pattern {
        [b'%'] => return fail("malformed pattern (ends with '%')"),
        [b'%', ..] => 2,
        [b'[', ..] => {
            // The first byte of a set never closes it.
            let mut last = 1 + usize::from(pattern.get(1) == Some(&b'^'));
            loop {
                last += 1 + usize::from(pattern.get(last) == Some(&b'%'));
                match pattern.get(last) {
                    None => return fail("malformed pattern (missing ']')"),
                    Some(b']') => break last + 1,
                    Some(_) => {}
                }
            }
        }
        _ => 1,
    };
    Ok(pattern.split_at(length))
}

impl<'a> Matcher<'a> {
    /// Takes the cost of all that `work` does from the fuel.
    pub fn with<T>(
        text: &'a [u8],
        pattern: &'a [u8],
        fuel: &mut i64,
        work: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        let steps = fuel.saturating_mul(STEPS_FOR_FUEL);
        let mut matcher = Self { text, pattern, captures: Vec::new(), steps };
        let outcome = work(&mut matcher);
        *fuel -= (steps - matcher.steps) / STEPS_FOR_FUEL;
        outcome
    }

    pub fn spend(&mut self, steps: usize) -> Outcome {
        self.steps -= steps as i64;
        if self.steps < 0 { Err(Exit::Abort(OUT_OF_FUEL)) } else { Ok(()) }
    }

    /// The start and end of the first match from a place on. An empty one at `last_end` does not count.
    pub fn search(&mut self, from: usize, last_end: Option<usize>) -> Outcome<Option<(usize, usize)>> {
        let anchored = self.pattern.strip_prefix(b"^");
        if anchored.is_some() && last_end.is_some() {
            return Ok(None);
        }
        for start in (from..=self.text.len()).take(if anchored.is_some() { 1 } else { usize::MAX }) {
            self.captures.clear();
            if let Some(end) =
                self.matches(start, anchored.unwrap_or(self.pattern), 0)?.filter(|&end| Some(end) != last_end)
            {
                let is_unfinished = self.captures.iter().any(|capture| matches!(capture, Capture::Open(_)));
                return if is_unfinished { fail("unfinished capture") } else { Ok(Some((start, end))) };
            }
        }
        Ok(None)
    }

    /// Where the match ends.
    fn matches(&mut self, mut place: usize, mut pattern: &[u8], depth: u32) -> Outcome<Option<usize>> {
        if depth > MAX_DEPTH {
            return fail("pattern too complex");
        }
        loop {
            self.spend(1)?;
            let (end, rest) = match *pattern {
                [] => return Ok(Some(place)),
                [b'$'] => return Ok((place == self.text.len()).then_some(place)),
                [b'(', b')', ref rest @ ..] => return self.capture(Capture::Position(place), place, rest, depth),
                [b'(', ref rest @ ..] => return self.capture(Capture::Open(place), place, rest, depth),
                [b')', ref rest @ ..] => return self.close_capture(place, rest, depth),
                [b'%', b'b', opener, closer, ref rest @ ..] => (self.balanced(place, opener, closer)?, rest),
                [b'%', b'b', ..] => return fail("malformed pattern (missing arguments to '%b')"),
                [b'%', b'f', b'[', ..] => {
                    let (set, rest) = split_item(&pattern[2..])?;
                    let [before, here] =
                        [place.wrapping_sub(1), place].map(|place| accepts(set, *self.text.get(place).unwrap_or(&0)));
                    self.spend(set.len())?;
                    ((!before && here).then_some(place), rest)
                }
                [b'%', b'f', ..] => return fail("missing '[' after '%f' in pattern"),
                [b'%', digit @ b'0'..=b'9', ref rest @ ..] => {
                    let Some(&Capture::Text(start, end)) = self.captures.get(usize::from(digit.wrapping_sub(b'1')))
                    else {
                        return fail(format!("invalid capture index %{} in pattern", char::from(digit)));
                    };
                    self.spend((end - start) / 16)?;
                    (self.text[place..].starts_with(&self.text[start..end]).then_some(place + end - start), rest)
                }
                _ => {
                    let (item, rest) = split_item(pattern)?;
                    let is_here = self.fits(item, place)?;
                    match *rest {
                        [b'?' | b'*' | b'-', ref rest @ ..] if !is_here => (Some(place), rest),
                        [b'?', ref rest @ ..] => match self.matches(place + 1, rest, depth + 1)? {
                            None => (Some(place), rest),
                            found => return Ok(found),
                        },
                        [b'-', ref rest @ ..] => return self.fewest(place, item, rest, depth),
                        [b'*', ref rest @ ..] => return self.most(place, item, rest, depth),
                        [b'+', ref rest @ ..] if is_here => return self.most(place + 1, item, rest, depth),
                        _ => (is_here.then_some(place + 1), rest),
                    }
                }
            };
            let Some(end) = end else { return Ok(None) };
            (place, pattern) = (end, rest);
        }
    }

    fn fits(&mut self, item: &[u8], place: usize) -> Outcome<bool> {
        self.spend(1 + item.len() / 8)?;
        Ok(self.text.get(place).is_some_and(|&byte| accepts(item, byte)))
    }

    fn most(&mut self, least: usize, item: &[u8], rest: &[u8], depth: u32) -> Outcome<Option<usize>> {
        let mut end = least;
        while self.fits(item, end)? {
            end += 1;
        }
        (least..=end).rev().find_map(|place| self.matches(place, rest, depth + 1).transpose()).transpose()
    }

    fn fewest(&mut self, mut place: usize, item: &[u8], rest: &[u8], depth: u32) -> Outcome<Option<usize>> {
        loop {
            match self.matches(place, rest, depth + 1)? {
                None if self.fits(item, place)? => place += 1,
                result => return Ok(result),
            }
        }
    }

    fn capture(&mut self, capture: Capture, place: usize, rest: &[u8], depth: u32) -> Outcome<Option<usize>> {
        if self.captures.len() == MAX_CAPTURES {
            return fail("too many captures");
        }
        self.captures.push(capture);
        self.matches(place, rest, depth + 1).inspect(|end| _ = self.captures.pop_if(|_| end.is_none()))
    }

    fn close_capture(&mut self, place: usize, rest: &[u8], depth: u32) -> Outcome<Option<usize>> {
        let open = |(number, capture): (usize, &Capture)| {
            if let &Capture::Open(start) = capture { Some((number, start)) } else { None }
        };
        let Some((number, start)) = self.captures.iter().enumerate().rev().find_map(open) else {
            return fail("invalid pattern capture");
        };
        self.captures[number] = Capture::Text(start, place);
        let end = self.matches(place, rest, depth + 1)?;
        if end.is_none() {
            self.captures[number] = Capture::Open(start);
        }
        Ok(end)
    }

    fn balanced(&mut self, start: usize, opener: u8, closer: u8) -> Outcome<Option<usize>> {
        let Some(inside) = self.text[start..].strip_prefix(&[opener]) else { return Ok(None) };
        let mut open = 1;
        let length = inside.iter().position(|&byte| {
            open += if byte == closer { -1 } else { i32::from(byte == opener) };
            open == 0
        });
        self.spend(length.unwrap_or(inside.len()))?;
        Ok(length.map(|length| start + length + 2))
    }
}
