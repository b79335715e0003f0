//! The time of day.

use crate::prelude::*;

const TIME_OF_DAY: Enum = Enum(2);

/// The simulation knows only the speed that these give together.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Day {
    scale: Option<f32>,
    is_suspended: bool,
}

fn change(cx: &mut Call<'_>, edit: impl FnOnce(&mut Day)) -> Later<()> {
    let day = &mut cx.lane.day;
    edit(day);
    let speed = if day.is_suspended { 0.0 } else { day.scale.unwrap_or(1.0) };
    cx.write(speed, |sim, speed| {
        sim.set_day_speed(speed);
        Some(())
    })
}

natives! {
    write SetFloatGameState(sim, state: Enum, hour: f32) { (state == TIME_OF_DAY).then(|| sim.set_hour(hour.into()))? }
    lane GetFloatGameState(cx, state: Enum) -> f32 { (state == TIME_OF_DAY).then(|| cx.world.hour() as f32)? }
    lane SuspendTimeOfDay(cx, is_suspended: bool) -> Later<()> { change(cx, |day| day.is_suspended = is_suspended) }
    lane SetTimeOfDayScale(cx, scale: f32) -> Later<()> { change(cx, |day| day.scale = Some(scale.min(1e6))) }
    lane GetTimeOfDayScale(cx) -> f32 { cx.lane.day.scale.unwrap_or(1.0) }
}
