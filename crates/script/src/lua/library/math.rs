//! `math`. It works in 64 bits with `libm` and then rounds, so every machine gets the same answer.

use super::{Call, Exit, Outcome, fail};
use crate::lua::numbers::exact_integer;
use crate::lua::value::Value;

fn unary(call: &mut Call<'_>, function: fn(f64) -> f64) -> Outcome {
    call.give(function(call.float(0)?.into()) as f32)
}

/// An integer if one can hold it.
fn round(call: &mut Call<'_>, function: fn(f32) -> f32) -> Outcome {
    if let whole @ Value::Integer(_) = call.get(0) {
        return call.give(whole);
    }
    let rounded = function(call.float(0)?);
    call.give(exact_integer(rounded).map_or(Value::Float(rounded), Value::Integer))
}

fn extreme(call: &mut Call<'_>, is_better: fn(&Option<f64>, &Option<f64>) -> bool) -> Outcome {
    let mut best = call.any(0).and(call.number(0))?;
    for place in 1..call.arguments.len() {
        best = Some(call.number(place)?).filter(|other| is_better(&other.number(), &best.number())).unwrap_or(best);
    }
    call.give(best)
}

builtins! {
    "math.sin"(call) { unary(call, libm::sin) }
    "math.cos"(call) { unary(call, libm::cos) }
    "math.tan"(call) { unary(call, libm::tan) }
    "math.asin"(call) { unary(call, libm::asin) }
    "math.acos"(call) { unary(call, libm::acos) }
    "math.exp"(call) { unary(call, libm::exp) }
    "math.sqrt"(call) { unary(call, f64::sqrt) }
    "math.deg"(call) { unary(call, f64::to_degrees) }
    "math.rad"(call) { unary(call, f64::to_radians) }
    "math.floor"(call) { round(call, f32::floor) }
    "math.ceil"(call) { round(call, f32::ceil) }
    "math.min"(call) { extreme(call, PartialOrd::lt) }
    "math.max"(call) { extreme(call, PartialOrd::gt) }
    "math.atan"(call) {
        let across = if call.get(1).is_nil() { 1.0 } else { call.float(1)? };
        call.give(libm::atan2(call.float(0)?.into(), across.into()) as f32)
    }
    "math.log"(call) {
        let unit = if call.get(1).is_nil() { 1.0 } else { libm::log(call.float(1)?.into()) };
        call.give((libm::log(call.float(0)?.into()) / unit) as f32)
    }
    "math.abs"(call) {
        if let Value::Integer(whole) = call.get(0) { call.give(whole.wrapping_abs()) } else { unary(call, f64::abs) }
    }
    "math.fmod"(call) {
        match (call.get(0), call.get(1)) {
            (Value::Integer(_), Value::Integer(0)) => call.bad(1, "zero"),
            (Value::Integer(left), Value::Integer(right)) => call.give(left.wrapping_rem(right)),
            _ => call.give(libm::fmodf(call.float(0)?, call.float(1)?)),
        }
    }
    "math.modf"(call) {
        let value = call.float(0)?;
        call.give(if let whole @ Value::Integer(_) = call.get(0) { whole } else { value.trunc().into() })?;
        call.give(if value.is_infinite() { 0.0 } else { value.fract() })
    }
    "math.tointeger"(call) { call.give(call.heap.to_integer(call.any(0)?).map_or(Value::Nil, Value::Integer)) }
    "math.random"(call) {
        let (low, high) = match call.arguments {
            [] => return Err(Exit::InLua),
            [_] => (1, call.integer(0)?),
            [_, _] => (call.integer(0)?, call.integer(1)?),
            _ => return fail("wrong number of arguments"),
        };
        call.check(low <= high, 0, "interval is empty")?;
        call.check(high.checked_sub(low).is_some(), 0, "interval too large").and(Err(Exit::InLua))
    }
    "math.randomseed"(call) { call.number(0).and(Err(Exit::InLua)) }
    "math.ult"(call) { call.give((call.integer(0)? as u32) < call.integer(1)? as u32) }
    "math.type"(call) {
        match call.any(0)? {
            Value::Integer(_) => call.give_text("integer"),
            Value::Float(_) => call.give_text("float"),
            _ => call.give(Value::Nil),
        }
    }
}
