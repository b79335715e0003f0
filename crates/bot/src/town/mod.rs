//! The economy: who works at what, and what the gold is spent on.

mod budget;
mod labour;
mod mines;
mod shopping;
mod sites;
mod spending;
mod tech;

pub use mines::SERVICE_RADIUS;
#[cfg(test)]
pub use tech::tech_tree;

use crate::Style;
use crate::intelligence::Intelligence;
use crate::orders::Orders;
use crate::situation::Situation;
use budget::Budget;
use gravefire_base::{Millis, Random, Vec2};
use serde::{Deserialize, Serialize};
use shopping::Errands;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Town {
    next_visit: Millis,
    /// After a search for a site has failed, the next waits until this time.
    next_survey: Millis,
    /// The mine that it would expand to, if the creeps there were gone.
    coveted_mine: Option<Vec2>,
    errands: Errands,
}

impl Town {
    pub fn think(
        &mut self,
        situation: &Situation<'_>,
        known: &Intelligence,
        style: Style,
        random: &mut Random,
        orders: &mut Orders,
    ) {
        if situation.now >= self.next_visit {
            self.next_visit = situation.now + situation.tuning.attention;
            self.errands.begin_visit();
            let mut budget = Budget::new(situation, known, &mut self.next_survey, random, orders);
            self.coveted_mine = spending::spend(&mut budget, &mut self.errands, style);
            labour::assign(situation, known, random, orders);
        }
        self.errands.claim(orders);
    }

    pub fn coveted_mine(&self) -> Option<Vec2> {
        self.coveted_mine
    }
}
