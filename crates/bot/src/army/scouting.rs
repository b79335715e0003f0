//! A lumberjack's walk to the enemy's town and back.

use crate::intelligence::Intelligence;
use crate::least;
use crate::orders::Orders;
use crate::situation::{Seen, Situation, nearest};
use gravefire_base::{Millis, Vec2};
use gravefire_protocol::{Job, UnitId};
use serde::{Deserialize, Serialize};

/// It turns back when it has come this near an enemy's building or fighter.
const NEAR_ENOUGH: f32 = 700.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scouting {
    scout: Option<UnitId>,
    /// `None` on the way home.
    goal: Option<Vec2>,
    last_sent: Option<Millis>,
}

impl Scouting {
    pub fn think(&mut self, situation: &Situation<'_>, known: &Intelligence, orders: &mut Orders) {
        let (first, interval) = situation.tuning.scouting;
        if let Some(scout) = situation.own.iter().find(|unit| Some(unit.id) == self.scout) {
            self.guide(situation, known, scout, orders);
        } else if situation.now >= self.last_sent.map_or(first, |last| last + interval) {
            let crew = situation.own.iter().filter(|unit| matches!(unit.job, Some(Job::Lumber(_))));
            if let Some(scout) = nearest(crew, situation.landmarks.muster) {
                let town = nearest(situation.enemies.iter().filter(|unit| unit.kind.building), scout.at);
                self.last_sent = Some(situation.now);
                if let Some(goal) = town.map(|building| building.at).or_else(|| unseen_start(situation, scout)) {
                    self.send(situation, known, scout, Some(goal), orders);
                }
            }
        }
    }

    fn guide(&mut self, situation: &Situation<'_>, known: &Intelligence, scout: &Seen<'_>, orders: &mut Orders) {
        let has_stopped = scout.order().is_none();
        orders.claim(scout.id);
        match self.goal {
            None if has_stopped => self.scout = None,
            Some(_)
                if situation
                    .enemies
                    .iter()
                    .any(|enemy| !enemy.kind.worker && enemy.is_within(NEAR_ENOUGH, scout.at)) =>
            {
                self.send(situation, known, scout, None, orders);
            }
            Some(goal) if has_stopped => {
                let next = unseen_start(situation, scout).filter(|&next| next != goal);
                self.send(situation, known, scout, next, orders);
            }
            _ => {}
        }
    }

    fn send(
        &mut self,
        situation: &Situation<'_>,
        known: &Intelligence,
        scout: &Seen<'_>,
        goal: Option<Vec2>,
        orders: &mut Orders,
    ) {
        (self.scout, self.goal) = (Some(scout.id), goal);
        orders.send_along(scout.id, &known.route(situation, scout.at, goal.unwrap_or(situation.landmarks.muster)));
    }
}

fn unseen_start(situation: &Situation<'_>, scout: &Seen<'_>) -> Option<Vec2> {
    least(situation.landmarks.starts.iter().copied().filter(|&start| !situation.has_explored(start)), |start| {
        start.distance(scout.at)
    })
}
