//! Timers. The simulation keeps their time, and a lane their callbacks.

use super::events;
use crate::prelude::*;
use gravefire_base::Nanos;
use gravefire_sim::TimerId;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Timer {
    /// The simulation's timer, and the token of its events. It gets them when it is first started.
    running: Option<(TimerId, u64)>,
    timeout: f32,
    pub callback: Option<Code>,
}

impl Timer {
    pub fn remaining(&self, world: &Sim) -> Option<f32> {
        Some(world.timer_remaining(self.running?.0)?.seconds() as f32)
    }
}

natives! {
    lane CreateTimer(cx) -> Id<Timer> { cx.create(Timer::default()) }
    lane DestroyTimer(cx, timer: Id<Timer>) -> Later<()> {
        let running = cx.get(timer)?.running;
        cx.destroy(timer);
        cx.lane.events.forget_object(timer.handle);
        cx.lane.events.timers.remove(&running?.1);
        cx.write(running?.0, |sim, id| Some(sim.remove_timer(id)))
    }
    lane TimerStart(cx, timer: Id<Timer>, timeout: f32, is_periodic: bool, callback: Option<Code>) -> Later<()> {
        let (own, length) = (cx.get(timer)?, Nanos::from_seconds(exact(timeout)));
        (own.timeout, own.callback) = (timeout.max(0.0), callback);
        if let Some((id, _)) = own.running {
            return Some(cx.write((id, length, is_periodic), |sim, (id, length, is_periodic)| {
                Some(sim.start_timer(id, length, is_periodic))
            }));
        }
        let token = cx.lane.events.new_token(false);
        cx.lane.events.timers.insert(token, timer);
        cx.write_then((token, length, is_periodic), events::start_timer, move |cx, id| {
            Some(cx.get(timer)?.running = Some((id, token)))
        })
    }
    lane PauseTimer(cx, timer: Id<Timer>) -> Later<()> {
        let (id, _) = cx.get(timer)?.running?;
        cx.write(id, |sim, id| Some(sim.pause_timer(id)))
    }
    lane ResumeTimer(cx, timer: Id<Timer>) -> Later<()> {
        let (id, _) = cx.get(timer)?.running?;
        cx.write(id, |sim, id| Some(sim.resume_timer(id)))
    }
    lane TimerGetTimeout(cx, timer: Id<Timer>) -> f32 { cx.get(timer)?.timeout }
    lane TimerGetRemaining(cx, timer: Id<Timer>) -> f32 { cx.lane.handles.get(timer)?.remaining(cx.world)? }
    /// It is worked out in nanoseconds, since a clock with a long timeout would lose its fractions in 32 bits.
    lane TimerGetElapsed(cx, timer: Id<Timer>) -> f32 {
        let own = cx.lane.handles.get(timer)?;
        (Nanos::from_seconds(exact(own.timeout)) - cx.world.timer_remaining(own.running?.0)?).seconds() as f32
    }
}

/// The decimal that was most likely written. As 32 bits, 0.1 is a little more, which would miss its tick.
pub fn exact(seconds: f32) -> f64 {
    /// Thirty years, which still fits in nanoseconds.
    const LONGEST: f64 = 1e9;
    seconds.to_string().parse().unwrap_or(0.0f64).clamp(0.0, LONGEST)
}
