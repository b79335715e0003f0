//! What happens in a tick. A system plans by reading and commits through `ops`, and looks each unit up afresh, since a
//! handler may have changed anything since the last one's turn.

mod batches;
mod casting;
mod creeps;
mod fight;
mod life;
mod survey;
mod tasks;
mod turns;
mod watch;

pub(crate) use survey::{SURVEY_PERIOD, reveal, survey};

use crate::ops::Sim;
use crate::store::{TimerKind, WATCH_PERIOD};
use gravefire_base::STEP;
use gravefire_protocol::UnitId;
use std::collections::BTreeSet;

/// All of a tick up to the game mode's part. `turns` is a buffer that is kept so that a tick need not allocate.
pub(crate) fn start_tick(sim: &mut Sim, turns: &mut Vec<UnitId>) {
    sim.begin_tick();
    run_due_timers(sim);
    list(&sim.state.regenerating, turns).iter().for_each(|&id| life::regenerate(sim, id));
    for _ in 0..sim.state.missiles.len() {
        sim.fly_next_missile();
    }
    let busy = list(&sim.state.busy, turns);
    turns::take_turns(sim, busy);
    let watchers = list(&sim.index.watchers[(sim.state.time.0 / STEP.0) as usize % WATCH_PERIOD], turns);
    watch::look_round(sim, watchers);
    sim.advance_formations();
    advance_queues(sim);
    sim.forget_idle_builders();
    survey::update(sim);
}

pub(crate) fn finish_tick(sim: &mut Sim) {
    sim.serve_path_searches();
    // Whatever began in this tick and takes no time also ends in it.
    run_due_timers(sim);
    sim.end_tick();
}

/// Only a [`World`](crate::World) calls it, so it never runs inside a handler.
pub(crate) fn run_due_timers(sim: &mut Sim) {
    loop {
        let Some((due, kind)) = sim.take_due_timer() else {
            if sim.run_due_follow_up() {
                continue;
            }
            return sim.settle_sight();
        };
        match kind {
            TimerKind::BuffPulse(id, buff) => _ = sim.pulse_buff(id, buff, due),
            TimerKind::StageEnds(id) => life::end_stage(sim, id, due),
            TimerKind::BuffEnds(id, buff) => sim.expire_buff(id, buff),
            TimerKind::Ability(id, row) => sim.run_ability_timer(id, row, due),
            TimerKind::Guard(id) => creeps::update_guard(sim, id, due),
        }
    }
}

/// Those who are in a set now, oldest first.
fn list<'a>(set: &BTreeSet<UnitId>, buffer: &'a mut Vec<UnitId>) -> &'a [UnitId] {
    buffer.clear();
    buffer.extend(set);
    buffer
}

fn advance_queues(sim: &mut Sim) {
    let is_due =
        |id: &&UnitId| sim.queue(**id).first().is_some_and(|entry| entry.ends.is_none_or(|ends| ends <= sim.time()));
    for id in sim.state.economy.queues.keys().filter(is_due).copied().collect::<Vec<_>>() {
        sim.advance_queue(id);
    }
}
