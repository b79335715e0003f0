//! The functions that are in no table, coroutines, and what the prelude and translated JASS need.

use super::{Call, Exit, Outcome, fail};
use crate::lua::heap::Event;
use crate::lua::operators::{Lookup, refuse_key};
use crate::lua::thread::{FrameKind, Status};
use crate::lua::value::Value;
use crate::lua::{numbers, parser};
use std::sync::Arc;

/// As `tostring` has it. An object shows its id and never an address.
pub(super) fn describe(call: &Call<'_>, value: Value) -> Outcome<Arc<[u8]>> {
    let text = match value {
        _ if call.heap.metamethod(value, Event::ToString).is_some() => return Err(Exit::InLua),
        _ if let Some(text) = call.heap.to_text(value) => return Ok(text),
        Value::Table(id) | Value::Function(id) | Value::Thread(id) => {
            format!("{}: {id:016X}", call.heap.type_name(value))
        }
        Value::Handle(id) => format!("{}: {id:016X}", call.host.type_of_handle(id)),
        Value::True => "true".into(),
        Value::False => "false".into(),
        _ => "nil".into(),
    };
    Ok(text.as_bytes().into())
}

fn give_iterator(call: &mut Call<'_>, name: &[u8], start: Value) -> Outcome {
    call.results.extend([call.heap.field(call.heap.registry, name), call.any(0)?, start]);
    Ok(())
}

fn coroutine(call: &Call<'_>) -> Outcome<u32> {
    if let Value::Thread(id) = call.get(0) { Ok(id) } else { call.bad(0, "coroutine expected") }
}

/// How a chunk is named in messages.
fn chunk_name(name: &[u8]) -> String {
    const MAX_LENGTH: usize = 45;
    let first_line = name.iter().take(MAX_LENGTH).take_while(|&&byte| byte != b'\n').count();
    match name {
        [b'=' | b'@', rest @ ..] => String::from_utf8_lossy(&rest[..rest.len().min(59)]).into_owned(),
        _ => format!(
            "[string \"{}{}\"]",
            String::from_utf8_lossy(&name[..first_line]),
            if first_line < name.len() { "..." } else { "" }
        ),
    }
}

fn load(call: &mut Call<'_>) -> Outcome {
    if let Value::Function(_) = call.get(0) {
        return Err(Exit::InLua);
    }
    let (text, mode) = (call.text(0)?, call.text_or_empty(2)?);
    let name = chunk_name(&if call.get(1).is_nil() { text.clone() } else { call.text(1)? });
    call.spend(50 + text.len() / 2)?;
    let compiled = match mode.is_empty() || mode.iter().take(8).any(|&letter| letter == b't') {
        _ if text.starts_with(b"\x1b") => Err("attempt to load a binary chunk (only text can be loaded)".into()),
        true => parser::compile(name.clone(), &text, &mut call.heap.strings)
            .map_err(|(line, cause)| format!("{name}:{line}: {cause}")),
        false => Err("attempt to load a text chunk (mode is 'b')".into()),
    };
    match compiled {
        Ok(chunk) => {
            let function =
                call.heap.new_chunk(chunk, call.arguments.get(3).copied().unwrap_or(Value::Table(call.heap.globals)));
            call.give(function)
        }
        Err(message) => call.give(Value::Nil).and_then(|()| call.give_text(message)),
    }
}

builtins! {
    "assert"(call) {
        if call.any(0)?.is_true() {
            call.results.extend(call.arguments);
            return Ok(());
        }
        call.arguments.get(1).map_or_else(|| fail("assertion failed!"), |&message| Err(Exit::Raise(message, 1)))
    }
    "error"(call) { Err(Exit::Raise(call.get(0), call.integer_or(1, 1)?.max(0) as usize)) }
    "pcall"(call) { call.any(0).and(Err(Exit::Protect(FrameKind::Protected))) }
    "xpcall"(call) { call.function(1).and(Err(Exit::Protect(FrameKind::Handled))) }
    "load"(call) { load(call) }
    "type"(call) { call.give_text(call.any(0)?.type_name()) }
    "tostring"(call) { call.give_text(describe(call, call.any(0)?)?) }
    "tonumber"(call) {
        if call.get(1).is_nil() {
            let Value::String(id) = call.any(0)? else { return call.give(call.heap.to_number(call.get(0)).unwrap_or_default()) };
            call.spend(call.heap.strings.bytes(id).len() / 16)?;
            return call.give(numbers::parse(call.heap.strings.bytes(id)).unwrap_or_default());
        }
        let (base, Value::String(_)) = (call.integer(1)?, call.get(0)) else { return call.wrong_type(0, "string") };
        call.check((2..=36).contains(&base), 1, "base out of range")?;
        let text = call.text(0)?;
        call.spend(text.len() / 16)?;
        let text = str::from_utf8(numbers::trim(&text)).unwrap_or_default();
        let size = numbers::parse_in_base(text.strip_prefix(['-', '+']).unwrap_or(text), base as u32);
        call.give(size.map_or(Value::Nil, |size| if text.starts_with('-') { size.wrapping_neg() } else { size }.into()))
    }
    "print"(_) { Err(Exit::InLua) }
    "own.show"(call) {
        let line = call.text(0)?;
        call.spend(line.len() / 64).map(|()| call.host.print(&line))
    }
    "select"(call) {
        let count = call.arguments.len().saturating_sub(1);
        if matches!(call.get(0), Value::String(id) if call.heap.strings.bytes(id) == b"#") {
            return call.give(count);
        }
        let first = super::from_either_end(call.integer(0)?, count);
        call.check(first > 0, 0, "index out of range").map(|()| call.results.extend(call.arguments.iter().skip(first)))
    }
    "getmetatable"(call) {
        let own = call.heap.metatable(call.any(0)?).map(Value::Table);
        call.give(call.heap.metamethod(call.get(0), Event::Metatable).or(own).unwrap_or_default())
    }
    "setmetatable"(call) {
        let (table, metatable) = (call.table(0)?, call.table(1).ok());
        call.check(metatable.is_some() || call.arguments.get(1) == Some(&Value::Nil), 1, "nil or table expected")?;
        if call.heap.metamethod(call.get(0), Event::Metatable).is_some() {
            return fail("cannot change a protected metatable");
        }
        call.heap.tables.get_mut(table).into_iter().for_each(|table| table.metatable = metatable);
        if call.heap.metamethod(call.get(0), Event::Finalise).is_some() {
            call.heap.finalisable.push(table);
            call.heap.count(size_of::<u32>());
        }
        call.give(call.get(0))
    }
    "rawequal"(call) { call.give(call.any(0)?.raw_equals(call.any(1)?)) }
    "rawget"(call) { call.give(call.heap.table(call.table(0)?).get(call.any(1)?)) }
    "rawset"(call) {
        let (table, key, value) = (call.table(0)?, call.any(1)?, call.any(2)?);
        refuse_key(key).map_or(Ok(()), fail)?;
        call.heap.set(table, key, value);
        call.give(call.get(0))
    }
    "rawlen"(call) {
        match call.get(0) {
            Value::Table(id) => call.give(call.heap.table(id).length()),
            Value::String(id) => call.give(call.heap.strings.bytes(id).len()),
            _ => call.bad(0, "table or string expected"),
        }
    }
    "next"(call) {
        let table = call.heap.table(call.table(0)?);
        let Some(place) = table.place_after(call.get(1)) else { return fail("invalid key to 'next'") };
        let mut skipped = 0;
        match table.pairs_from(place).inspect(|_| skipped += 1).find(|(_, value)| !value.is_nil()) {
            Some((key, value)) => call.results.extend([key, value]),
            None => call.results.push(Value::Nil),
        }
        call.spend(skipped / 32)
    }
    "pairs"(call) {
        if call.heap.metamethod(call.get(0), Event::Pairs).is_some() {
            return Err(Exit::InLua);
        }
        give_iterator(call, b"next", Value::Nil)
    }
    "ipairs"(call) { give_iterator(call, b"next_index", 0.into()) }
    "own.next_index"(call) {
        let key = Value::Integer(call.integer(1)?.wrapping_add(1));
        let Lookup::Found(value) = call.heap.index(call.get(0), key, 4) else { return Err(Exit::InLua) };
        if value.is_nil() { call.give(value) } else { call.give(key).and_then(|()| call.give(value)) }
    }
    "own.metatable"(call) { call.give(call.heap.metatable(call.get(0)).map_or(Value::Nil, Value::Table)) }
    "own.next_doomed"(call) {
        let table = call.heap.doomed.pop();
        call.give(table.map_or(Value::Nil, Value::Table))
    }
    "os.clock"(call) { call.give(call.host.seconds()) }

    "coroutine.create"(call) {
        let thread = call.heap.new_thread(call.function(0)?);
        call.give(Value::Thread(thread))
    }
    "coroutine.resume"(call) { Err(Exit::Resume(coroutine(call)?)) }
    "coroutine.yield"(call) { if call.is_main { fail("attempt to yield from outside a coroutine") } else { Err(Exit::Yield) } }
    "coroutine.isyieldable"(call) { call.give(!call.is_main) }
    "coroutine.running"(call) { call.give(Value::Thread(call.thread)).and_then(|()| call.give(call.is_main)) }
    "coroutine.status"(call) {
        let id = coroutine(call)?;
        call.give_text(match call.heap.threads.get(id).map(|thread| thread.status) {
            _ if id == call.thread => "running",
            Some(Status::Fresh | Status::Yielded) => "suspended",
            Some(Status::Active) => "normal",
            _ => "dead",
        })
    }

    "FourCC"(call) {
        let Some(&id) = call.text(0)?.first_chunk() else { return call.bad(0, "four characters expected") };
        call.give(i32::from_be_bytes(id))
    }
    "__divide"(call) {
        let (left, right) = (call.integer(0)?, call.integer(1)?);
        if right == 0 { fail("division by zero") } else { call.give(left.wrapping_div(right)) }
    }
    "__join"(call) { call.give_text([call.text_or_empty(0)?, call.text_or_empty(1)?].concat()) }
}
