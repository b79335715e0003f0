//! Visiting many units: each batch is planned from one state, on any number of threads, and then committed in order.
//!
//! A plan can be a little out of date by its turn, and so whether plans are made depends only on the match. Few units
//! are visited one by one, with no plans.

use crate::ops::Sim;
use crate::store::Store;
use gravefire_protocol::UnitId;

/// Few enough that the units are still in the processor's cache when their plans are committed.
const BATCH: usize = 2048;

#[inline]
pub(super) fn plan_and_commit<Scratch: Default, Plan: Send>(
    sim: &mut Sim,
    units: &[UnitId],
    plan: impl Fn(&Store, UnitId, &mut Scratch) -> Plan + Sync,
    commit: impl Fn(&mut Sim, UnitId, &mut Plan),
) {
    let (threads, mut plans) = (sim.threads(), Vec::new());
    for batch in units.chunks(BATCH) {
        sim.begin_batch();
        let store: &Store = sim;
        threads.map_into(batch, &mut plans, |scratch, &id| plan(store, id, scratch));
        batch.iter().zip(&mut plans).for_each(|(&id, plan)| commit(sim, id, plan));
    }
}
