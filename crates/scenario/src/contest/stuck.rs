//! Finding workers that have a job and get nowhere with it.

use gravefire_base::Millis;
use gravefire_protocol::{Job, Resource, UnitFlags, UnitId, Viewer};
use gravefire_sim::World;
use std::collections::BTreeMap;

/// Shorter than a miner's quickest round.
const CHECK_INTERVAL: Millis = Millis(1000);
/// Longer than a walk across the largest melee map.
const STUCK_AFTER: Millis = Millis(120_000);

#[derive(Default)]
pub struct StuckWorkerCheck {
    workers: BTreeMap<UnitId, Progress>,
}

struct Progress {
    load: Option<(Resource, u32)>,
    at: Millis,
}

impl StuckWorkerCheck {
    /// A worker gets somewhere when its load changes or it is seen at work. A new job or a new tree does not count.
    pub fn update(&mut self, world: &World) -> Result<(), String> {
        let now = world.time();
        if !now.0.is_multiple_of(CHECK_INTERVAL.0) {
            return Ok(());
        }
        let mut before = std::mem::take(&mut self.workers);
        let units = world.view(Viewer::AllSeeing, u64::MAX).units;
        let is_being_built =
            |mine| units.get(&mine).is_some_and(|mine| mine.flags.contains(UnitFlags::UNDER_CONSTRUCTION));
        for (&id, unit) in &units {
            let Some(work) = unit.private.as_ref().and_then(|private| private.work.as_ref()) else { continue };
            let Some(job) = work.job else { continue };
            // Haunting a mine takes most of that time by itself, and its workers can only wait.
            // A Wisp at its tree is paid where it stands, and so never has a load.
            let is_tending = unit.animation.words.contains("lumber") && work.load.is_none();
            let is_working = unit.animation.words.contains("work")
                || is_tending
                || matches!(job, Job::Gold(mine) if is_being_built(mine));
            let unchanged = before.remove(&id).filter(|last| last.load == work.load && !is_working);
            let progress = unchanged.unwrap_or(Progress { load: work.load, at: now });
            if now - progress.at > STUCK_AFTER {
                let at = unit.motion.at(now);
                return Err(format!(
                    "at {} s, player {}'s {} at [{:.0}, {:.0}] has been stuck since {} s with the job {job:?}",
                    now.seconds(),
                    unit.owner.0,
                    unit.kind,
                    at.x,
                    at.y,
                    progress.at.seconds()
                ));
            }
            self.workers.insert(id, progress);
        }
        Ok(())
    }
}
