//! A lumberjack's walk to the enemy's town and back.

use crate::intelligence::Intelligence;
use crate::least;
use crate::orders::Orders;
use crate::scene::{Scene, Seen, nearest};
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
    pub fn think(&mut self, scene: &Scene<'_>, known: &Intelligence, orders: &mut Orders) {
        let (first, interval) = scene.manner.scouting;
        if let Some(scout) = scene.own.iter().find(|unit| Some(unit.id) == self.scout) {
            self.guide(scene, known, scout, orders);
        } else if scene.now >= self.last_sent.map_or(first, |last| last + interval) {
            let crew = scene.own.iter().filter(|unit| matches!(unit.job(), Some(Job::Lumber(_))));
            if let Some(scout) = nearest(crew, scene.atlas.muster) {
                let town = nearest(scene.enemies.iter().filter(|unit| unit.kind.building), scout.at);
                self.last_sent = Some(scene.now);
                if let Some(goal) = town.map(|building| building.at).or_else(|| unseen_start(scene, scout)) {
                    self.send(scene, known, scout, Some(goal), orders);
                }
            }
        }
    }

    fn guide(&mut self, scene: &Scene<'_>, known: &Intelligence, scout: &Seen<'_>, orders: &mut Orders) {
        let has_stopped = scout.order().is_none();
        orders.claim(scout.id);
        match self.goal {
            None if has_stopped => self.scout = None,
            Some(_)
                if scene.enemies.iter().any(|enemy| !enemy.kind.worker && enemy.is_within(NEAR_ENOUGH, scout.at)) =>
            {
                self.send(scene, known, scout, None, orders);
            }
            Some(goal) if has_stopped => {
                let next = unseen_start(scene, scout).filter(|&next| next != goal);
                self.send(scene, known, scout, next, orders);
            }
            _ => {}
        }
    }

    fn send(
        &mut self,
        scene: &Scene<'_>,
        known: &Intelligence,
        scout: &Seen<'_>,
        goal: Option<Vec2>,
        orders: &mut Orders,
    ) {
        (self.scout, self.goal) = (Some(scout.id), goal);
        orders.send_along(scout.id, &known.route(scene, scout.at, goal.unwrap_or(scene.atlas.muster)));
    }
}

fn unseen_start(scene: &Scene<'_>, scout: &Seen<'_>) -> Option<Vec2> {
    least(scene.atlas.starts.iter().copied().filter(|&start| !scene.has_explored(start)), |start| {
        start.distance(scout.at)
    })
}
