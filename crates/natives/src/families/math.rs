//! Arithmetic and dice. An argument outside a function's domain gives 0.

use crate::prelude::*;
use gravefire_base::Random;

natives! {
    lane Deg2Rad(_, degrees: f32) -> f32 { degrees.to_radians() }
    lane Rad2Deg(_, radians: f32) -> f32 { radians.to_degrees() }
    lane Sin(_, radians: f32) -> f32 { libm::sinf(radians) }
    lane Cos(_, radians: f32) -> f32 { libm::cosf(radians) }
    lane Tan(_, radians: f32) -> f32 { libm::tanf(radians) }
    lane Asin(_, y: f32) -> f32 { libm::asinf(y) }
    lane Acos(_, x: f32) -> f32 { libm::acosf(x) }
    lane Atan(_, x: f32) -> f32 { libm::atanf(x) }
    lane Atan2(_, y: f32, x: f32) -> f32 { libm::atan2f(y, x) }
    lane SquareRoot(_, x: f32) -> f32 { x.sqrt() }
    lane Pow(_, x: f32, power: f32) -> f32 { if x == 0.0 && power < 0.0 { 0.0 } else { libm::powf(x, power) } }
    lane I2R(_, number: i32) -> f32 { number as f32 }
    lane MathRound(_, number: f32) -> i32 { number.round() as i32 }
    lane R2I(_, number: f32) -> i32 { number as i32 }
    lane BlzBitAnd(_, one: i32, other: i32) -> i32 { one & other }
    lane BlzBitOr(_, one: i32, other: i32) -> i32 { one | other }
    lane BlzBitXor(_, one: i32, other: i32) -> i32 { one ^ other }

    /// With the bounds the wrong way round, the range is as wide and starts at the first.
    lane GetRandomInt(cx, low: i32, high: i32) -> Later<i32> {
        let span = u64::from(low.abs_diff(high)) + 1;
        cx.write_then(
            (),
            |sim, ()| Some(sim.random().next_u64() >> 32),
            move |_, draw| Some(low.wrapping_add(((draw * span) >> 32) as i32)),
        )
    }
    /// Only the draw is shared, here and above. The common library for match statistics gives each player a different range.
    lane GetRandomReal(cx, low: f32, high: f32) -> Later<f32> {
        cx.write_then(
            (),
            |sim, ()| Some(sim.random().fraction()),
            move |_, share| Some(low + share * (high - low).abs()),
        )
    }
    write SetRandomSeed(sim, seed: i32) { *sim.random() = Random::new(seed as u64) }
}
