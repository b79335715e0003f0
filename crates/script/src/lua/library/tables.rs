//! `table`, for plain lists. The prelude has the same functions for tables with metamethods, and the sort that calls Lua.

use super::{Call, Exit, Outcome, check_length, fail};
use crate::lua::heap::Event;
use crate::lua::value::Value;

/// The first argument, and its length.
fn plain(call: &Call<'_>) -> Outcome<(u32, i32)> {
    let id = call.table(0)?;
    if [Event::Index, Event::NewIndex, Event::Length]
        .into_iter()
        .any(|event| call.heap.metamethod(call.get(0), event).is_some())
    {
        return Err(Exit::InLua);
    }
    Ok((id, call.heap.table(id).length() as i32))
}

/// The list's values from a key to `last`, which must both be in it.
fn span<'a>(call: &'a mut Call<'_>, id: u32, first: i32, last: i32) -> Outcome<&'a mut [Value]> {
    call.spend(last.abs_diff(first) as usize / 64)?;
    let span = call.heap.tables.get_mut(id).and_then(|table| table.list.range_mut(first as usize - 1..last as usize));
    Ok(span.unwrap_or_default())
}

builtins! {
    "table.insert"(call) {
        let (id, length) = plain(call)?;
        let (place, value) = match *call.arguments {
            [_, value] => (length + 1, value),
            [_, _, value] => (call.integer(1)?, value),
            _ => return fail("wrong number of arguments to 'insert'"),
        };
        call.check((1..=length + 1).contains(&place), 1, "position out of bounds")?;
        if place <= length {
            call.heap.set(id, (length + 1).into(), call.heap.table(id).get(length.into()));
            span(call, id, place, length)?.rotate_right(1);
        }
        call.heap.set(id, place.into(), value);
        Ok(())
    }
    "table.remove"(call) {
        let (id, length) = plain(call)?;
        let place = call.integer_or(1, length)?;
        call.check(place == length || (1..=length + 1).contains(&place), 1, "position out of bounds")?;
        call.give(call.heap.table(id).get(place.into()))?;
        if place < length {
            span(call, id, place, length)?.rotate_left(1);
        }
        call.heap.set(id, place.max(length).into(), Value::Nil);
        Ok(())
    }
    "table.concat"(call) {
        let ((id, length), separator, mut text) = (plain(call)?, call.text_or_empty(1)?, Vec::new());
        let (first, last) = (call.integer_or(2, 1)?, call.integer_or(3, length)?);
        for key in first..=last {
            let value = call.heap.table(id).get(key.into());
            let Some(part) = call.heap.to_text(value) else {
                return fail(format!("invalid value ({}) at index {key} in table for 'concat'", value.type_name()));
            };
            text.extend_from_slice(&part);
            text.extend_from_slice(if key < last { &separator } else { &[] });
            check_length(text.len())?;
            call.spend(1)?;
        }
        call.give_text(text)
    }
    "table.pack"(call) {
        let id = call.heap.new_table();
        call.heap.tables.get_mut(id).into_iter().for_each(|table| table.extend(0, call.arguments));
        call.heap.count(size_of_val(call.arguments));
        call.heap.set_field(id, "n", call.arguments.len().into());
        call.give(Value::Table(id))
    }
    "table.unpack"(call) {
        let (id, length) = plain(call)?;
        let (first, last) = (call.integer_or(1, 1)?, call.integer_or(2, length)?);
        call.check_count(if first > last { 0 } else { last.abs_diff(first) as usize }, "too many results to unpack")?;
        call.results.extend((first..=last).map(|key| call.heap.table(id).get(key.into())));
        Ok(())
    }
    "table.move"(call) {
        let (_, first, last, to) = (call.table(0)?, call.integer(1)?, call.integer(2)?, call.integer(3)?);
        call.table(if call.get(4).is_nil() { 0 } else { 4 })?;
        let distance = i64::from(last) - i64::from(first);
        call.check(distance < i32::MAX.into(), 2, "too many elements to move")?;
        call.check(i64::from(to) + distance <= i32::MAX.into(), 3, "destination wrap around").and(Err(Exit::InLua))
    }
    "table.sort"(call) {
        call.table(0)?;
        if call.get(1).is_nil() { Err(Exit::InLua) } else { call.function(1).and(Err(Exit::InLua)) }
    }
}
