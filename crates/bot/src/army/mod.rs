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

use crate::difficulty::Manner;
use crate::intelligence::Intelligence;
use crate::orders::Orders;
use crate::scene::Scene;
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
    pub fn new(manner: &Manner, random: &mut Random) -> Self {
        Self { strategy: Strategy::new(manner, random), march: March::default(), battle: Battle::default() }
    }

    /// `coveted` is a mine whose guards the town wants gone.
    pub fn think(
        &mut self,
        scene: &Scene<'_>,
        known: &Intelligence,
        coveted: Option<Vec2>,
        random: &mut Random,
        orders: &mut Orders,
    ) {
        let Some(force) = Force::new(scene, orders) else { return };
        let (mission, goal) = self.strategy.decide(scene, known, &force, coveted, random);
        heroes::learn(scene, &force, orders);
        spells::cast(scene, &force, mission, orders);
        if mission != Mission::Retreat {
            heroes::pick_up_items(scene, &force, orders);
            self.battle.fight(scene, &force, mission, orders);
        }
        match mission {
            Mission::Search => search::fan_out(scene, known, &force, random, orders),
            _ => self.march.advance(scene, known, &force, (mission, goal), orders),
        }
    }
}
