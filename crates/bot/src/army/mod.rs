//! The fighters: what they are sent to do, how they get there and how they fight.

mod battle;
mod force;
mod heroes;
mod march;
mod scouting;
mod search;
mod spells;
mod strategy;

pub use scouting::Scouting;

use crate::difficulty::Tuning;
use crate::intelligence::Intelligence;
use crate::orders::Orders;
use crate::situation::Situation;
use battle::Battle;
use force::Force;
use gravefire_base::{Random, Vec2};
use march::March;
use serde::{Deserialize, Serialize};
use strategy::{Mission, Strategy};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Army {
    strategy: Strategy,
    march: March,
    battle: Battle,
}

impl Army {
    pub fn new(tuning: &Tuning, random: &mut Random) -> Self {
        Self { strategy: Strategy::new(tuning, random), march: March::default(), battle: Battle::default() }
    }

    /// `coveted` is a mine whose guards the town wants gone.
    pub fn think(
        &mut self,
        situation: &Situation<'_>,
        known: &Intelligence,
        coveted: Option<Vec2>,
        random: &mut Random,
        orders: &mut Orders,
    ) {
        let Some(force) = Force::new(situation, orders) else { return };
        let (mission, goal) = self.strategy.decide(situation, known, &force, coveted, random);
        heroes::learn(situation, &force, orders);
        spells::cast(situation, &force, mission, orders);
        if mission != Mission::Retreat {
            heroes::pick_up_items(situation, &force, orders);
            self.battle.fight(situation, &force, mission, orders);
        }
        match mission {
            Mission::Search => search::fan_out(situation, known, &force, random, orders),
            _ => self.march.advance(situation, known, &force, (mission, goal), orders),
        }
    }
}
