//! Creeps: they keep to their posts, fight as a camp, go home, and sleep at night.

use crate::ops::Sim;
use crate::store::{Activity, Fight, Mood, Task, Victim};
use gravefire_base::Millis;
use gravefire_protocol::UnitId;

pub(super) fn update_guard(sim: &mut Sim, id: UnitId, due: Millis) {
    sim.restart_guard_timer(id, due);
    sim.atomically(|sim| {
        let unit = sim.unit(id)?;
        let (guard, terms, now) = (unit.guard.as_ref()?, &sim.rules.constants.guard, sim.time());
        let (is_idle, facing) = (unit.is_idle(), guard.facing);
        match (guard.mood, unit.activity) {
            (Mood::Resting | Mood::Asleep, Activity::Fight(Fight { victim: Victim::Unit(foe), .. })) => {
                sim.rouse_camp(id, foe);
            }
            (Mood::Resting | Mood::Asleep, _) => {
                let sleeps = is_idle && !sim.is_daytime() && unit.unit_type().sleeps;
                sim.set_mood(id, if sleeps { Mood::Asleep } else { Mood::Resting });
            }
            (Mood::Roused { since, idle }, _) => {
                let distance = sim.position(unit).distance(guard.post);
                let since = if distance <= terms.distance { now } else { since };
                let has_strayed = distance > terms.distance && now - since >= terms.patience;
                if has_strayed || distance > terms.max_distance || (idle && is_idle) {
                    sim.send_guard_home(id);
                } else {
                    sim.set_mood(id, Mood::Roused { since, idle: is_idle });
                }
            }
            (Mood::Returning, _) if matches!(unit.task, Task::Move { .. }) => {}
            (Mood::Returning, _) => {
                if is_idle {
                    sim.set_facing(id, facing);
                }
                sim.set_mood(id, Mood::Resting);
            }
        }
        Some(())
    });
}
