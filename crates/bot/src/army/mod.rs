//! The fighters: what they are sent to do, how they get there and how they fight.

mod aim;
mod allies;
mod battle;
mod force;
mod heroes;
mod march;
mod scouting;
mod search;
mod spells;
mod strategy;
mod wells;

pub use scouting::Scouting;

use crate::Style;
use crate::difficulty::Tuning;
use crate::intelligence::Intelligence;
use crate::orders::Orders;
use crate::situation::Situation;
use battle::Battle;
use force::Force;
use gravefire_base::{Random, Vec2};
use march::March;
use serde::{Deserialize, Serialize};
use spells::{Intent, Spells};
use strategy::{Mission, Strategy};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Army {
    strategy: Strategy,
    march: March,
    battle: Battle,
    #[serde(default)]
    spells: Spells,
}

impl Army {
    pub fn new(tuning: &Tuning, random: &mut Random) -> Self {
        Self {
            strategy: Strategy::new(tuning, random),
            march: March::default(),
            battle: Battle::default(),
            spells: Spells::default(),
        }
    }

    /// `coveted` is a mine whose guards the town wants gone.
    pub fn think(
        &mut self,
        situation: &Situation<'_>,
        known: &Intelligence,
        coveted: Option<Vec2>,
        style: Style,
        random: &mut Random,
        orders: &mut Orders,
    ) {
        heroes::learn(situation, style, orders);
        let Some(force) = Force::new(situation, orders) else {
            // Its buildings still have things to cast.
            let intent = Intent { mission: Mission::Muster, goal: situation.landmarks.muster, recall: None };
            return self.spells.cast(situation, known, intent, orders);
        };
        let (mission, goal) = self.strategy.decide(situation, known, &force, coveted, random);
        let portal = spells::open_portal(situation);
        let recall = strategy::recall(situation, &force, mission, goal).filter(|_| portal.is_none());
        let intent = Intent { mission, goal, recall: recall.map(|town| (force.centre, town)) };
        self.spells.cast(situation, known, intent, orders);
        if let Some(portal) = portal {
            return self.march.gather(&force, portal, orders);
        }
        if mission != Mission::Retreat {
            heroes::pick_up_items(situation, &force, orders);
            self.battle.fight(situation, &force, mission, orders);
        }
        if mission == Mission::Muster && force.opponents.is_empty() {
            wells::visit(situation, &force, orders);
        }
        match mission {
            Mission::Search => search::fan_out(situation, known, &force, random, orders),
            _ => {
                let goal = self.strategy.halt().unwrap_or(goal);
                self.march.advance(situation, known, &force, (mission, goal), orders);
            }
        }
    }
}
