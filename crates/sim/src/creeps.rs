//! Creeps: they keep to their posts, fight as a camp, go home, and sleep at night.

use crate::World;
use crate::combat::{Fight, Victim};
use crate::orders::Task;
use crate::timers::{Alarm, Timer};
use crate::unit::{Activity, Unit};
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

/// How often a creep takes stock. It is longer than a unit takes to look round for enemies.
const INTERVAL: Millis = Millis(500);
/// The buff whose art a sleeper wears.
const SLEEP: ObjectId = ObjectId::new(b"BUsl");
/// A creep this near its post will settle beside whoever stands on it.
const POST_RADIUS: f32 = 64.0;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Guard {
    post: Vec2,
    facing: f32,
    /// Its acquisition range while it rests, where the map sets one.
    resting_range: Option<f32>,
    mood: Mood,
    pub timer: Timer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Mood {
    Resting,
    Asleep,
    /// `since` is when it was last hit or last near its post. `idle` is whether it had nothing to do at the last look.
    Roused {
        since: Millis,
        idle: bool,
    },
    Returning,
}

impl Guard {
    /// Its acquisition range, where that is not its type's.
    pub fn range(&self) -> Option<f32> {
        match self.mood {
            Mood::Asleep => Some(0.0),
            Mood::Resting => self.resting_range,
            Mood::Roused { .. } | Mood::Returning => None,
        }
    }
}

impl Unit {
    #[inline]
    pub fn is_asleep(&self) -> bool {
        self.guard.as_ref().is_some_and(|guard| guard.mood == Mood::Asleep)
    }
}

impl World {
    /// Makes the place where a new creep stands its post.
    pub(crate) fn post_guard(&mut self, id: UnitId, resting_range: Option<f32>) {
        let unit = &self.state.units[id];
        if self.setup.board.is_creep(unit.owner) && unit.stats.speed > 0.0 {
            let (post, facing) = (self.position(unit), unit.facing);
            let timer = self.state.timers.start(self.state.time, INTERVAL, Alarm::Guard(id));
            self.state.units[id].guard =
                Some(Box::new(Guard { post, facing, resting_range, mood: Mood::Resting, timer }));
            self.refresh_stats(id);
        }
    }

    pub(crate) fn relieve_guard(&mut self, id: UnitId) {
        self.state.timers.cancel(self.state.units[id].guard.take().map(|guard| guard.timer));
    }

    fn set_mood(&mut self, id: UnitId, mood: Mood) {
        let Some(guard) = &mut self.state.units[id].guard else { return };
        let before = std::mem::replace(&mut guard.mood, mood);
        if std::mem::discriminant(&before) == std::mem::discriminant(&mood) {
            return;
        } else if mood == Mood::Asleep {
            self.add_buff(id, SLEEP, None);
        } else if before == Mood::Asleep {
            self.remove_buff(id, SLEEP);
        }
        self.refresh_stats(id);
    }

    pub(crate) fn take_stock(&mut self, id: UnitId, due: Millis) {
        let Some(guard) = &mut self.state.units[id].guard else { return };
        guard.timer = self.state.timers.start(due, INTERVAL, Alarm::Guard(id));
        let (post, facing, mood) = (guard.post, guard.facing, guard.mood);
        let (unit, terms, now) = (&self.state.units[id], &self.setup.rules.constants.guard, self.state.time);
        let is_idle = unit.task == Task::Idle && matches!(unit.activity, Activity::None);
        match (mood, &unit.activity) {
            (Mood::Resting | Mood::Asleep, &Activity::Fight(Fight { victim: Victim::Unit(foe), .. })) => {
                self.rouse_camp(id, foe);
            }
            (Mood::Resting | Mood::Asleep, _) => {
                let sleeps = is_idle && !self.daytime && self.type_of(unit).sleeps;
                self.set_mood(id, if sleeps { Mood::Asleep } else { Mood::Resting });
            }
            (Mood::Roused { since, idle }, _) => {
                let distance = self.position(unit).distance(post);
                let since = if distance <= terms.distance { now } else { since };
                let has_strayed = distance > terms.distance && now - since >= terms.patience;
                if has_strayed || distance > terms.max_distance || (idle && is_idle) {
                    self.give_task(id, Task::Move { point: post, crowd_radius: POST_RADIUS }, false);
                    self.set_mood(id, Mood::Returning);
                } else {
                    self.set_mood(id, Mood::Roused { since, idle: is_idle });
                }
            }
            (Mood::Returning, _) if matches!(unit.task, Task::Move { .. }) => {}
            (Mood::Returning, _) => {
                if is_idle {
                    self.state.units[id].facing = facing;
                }
                self.set_mood(id, Mood::Resting);
            }
        }
    }

    /// A creep has been hit.
    pub(crate) fn provoke(&mut self, id: UnitId, attacker: UnitId) {
        let unit = &self.state.units[id];
        let is_foe = self.state.units.living(attacker).is_some_and(|foe| self.are_enemies(unit.owner, foe.owner));
        let Some(guard) = unit.guard.as_ref().filter(|_| is_foe) else { return };
        let is_far = self.position(unit).distance(guard.post) > self.setup.rules.constants.guard.distance;
        match guard.mood {
            Mood::Returning if is_far => {}
            Mood::Roused { .. } => self.rouse(id, attacker),
            _ => self.rouse_camp(id, attacker),
        }
    }

    /// Those who answer do not call in turn, so that one fight cannot wake a whole map.
    fn rouse_camp(&mut self, caller: UnitId, foe: UnitId) {
        let unit = &self.state.units[caller];
        let (centre, range) = (self.position(unit), self.setup.rules.constants.guard.help_range);
        let mut camp = vec![caller];
        self.living.around(centre, range, 1 << unit.owner.0, |body| {
            let mood = self.state.units[body.id].guard.as_ref().map(|guard| guard.mood);
            if body.position.distance(centre) <= range && matches!(mood, Some(Mood::Resting | Mood::Asleep)) {
                camp.push(body.id);
            }
        });
        camp.sort_unstable();
        camp.dedup();
        camp.into_iter().for_each(|id| self.rouse(id, foe));
    }

    /// One that cannot see its foe goes to where the foe stood, so that it cannot be shot for nothing from the dark.
    fn rouse(&mut self, id: UnitId, foe: UnitId) {
        self.set_mood(id, Mood::Roused { since: self.state.time, idle: false });
        let unit = &self.state.units[id];
        let is_free = matches!(unit.activity, Activity::None) && !matches!(unit.task, Task::AttackMove { .. });
        if let Some(enemy) = self.state.units.living(foe).filter(|_| is_free) {
            self.give_task(id, Task::AttackMove { point: self.position(enemy), crowd_radius: POST_RADIUS }, false);
        }
    }
}
