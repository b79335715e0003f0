//! What happens in a tick. A system plans by reading and commits through `ops`, and looks each unit up afresh, since a
//! handler may have changed anything since the last one's turn.

mod casting;
mod creeps;
mod fight;
mod life;
mod survey;
mod tasks;
mod watch;

pub(crate) use survey::{SURVEY_PERIOD, reveal, survey};

use crate::events::EventKind;
use crate::ops::Sim;
use crate::store::{Activity, Store, TimerKind, WATCH_PERIOD};
use gravefire_base::STEP;
use gravefire_protocol::UnitId;
use std::collections::BTreeSet;

/// All of a tick up to the game mode's part. `turns` is a buffer that is kept so that a tick need not allocate.
pub(crate) fn start_tick(sim: &mut Sim, turns: &mut Vec<UnitId>) {
    sim.begin_tick();
    run_due_timers(sim);
    for_each(sim, turns, |store| &store.state.regenerating, life::regenerate);
    for _ in 0..sim.state.missiles.len() {
        sim.fly_next_missile();
    }
    for_each(sim, turns, |store| &store.state.busy, take_turn);
    for_each(
        sim,
        turns,
        |it| &it.index.watchers[(it.state.time.0 / STEP.0) as usize % WATCH_PERIOD],
        watch::look_round,
    );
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
            return;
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

/// Visits those who are in a set now, oldest first.
#[inline]
fn for_each(
    sim: &mut Sim,
    turns: &mut Vec<UnitId>,
    set: impl Fn(&Store) -> &BTreeSet<UnitId>,
    visit: impl Fn(&mut Sim, UnitId),
) {
    turns.extend(set(sim));
    turns.drain(..).for_each(|id| visit(sim, id));
}

/// One tick of a busy unit.
#[inline]
fn take_turn(sim: &mut Sim, id: UnitId) {
    let position = |sim: &Sim| sim.living(id).map(|unit| sim.position(unit));
    let before = sim.hears(EventKind::Moved).then(|| position(sim));
    match sim.begin_turn(id) {
        None => {}
        Some(Activity::Fight(state)) => fight::fight(sim, id, state),
        Some(Activity::Cast(cast)) => casting::advance(sim, id, cast),
        Some(Activity::None) => tasks::pursue(sim, id),
    }
    if before.is_some_and(|before| position(sim).is_some_and(|now| Some(now) != before)) {
        sim.notify(EventKind::Moved, id, |_| {});
    }
}

fn advance_queues(sim: &mut Sim) {
    let is_due =
        |id: &&UnitId| sim.queue(**id).first().is_some_and(|entry| entry.ends.is_none_or(|ends| ends <= sim.time()));
    for id in sim.state.economy.queues.keys().filter(is_due).copied().collect::<Vec<_>>() {
        sim.advance_queue(id);
    }
}
