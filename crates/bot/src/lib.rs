//! The computer player. It reads one player's view and gives that player's commands, as a person would.
//!
//! Beyond the view it knows what anyone who has opened the map knows: the terrain, the starts, the mines and the
//! creep camps. What it builds and when it casts is in the `playbooks` folder.

mod army;
mod catalog;
mod difficulty;
mod intelligence;
mod landmarks;
mod orders;
mod playbook;
mod roles;
mod situation;
mod town;
mod walk_map;

pub use difficulty::Difficulty;

use army::{Army, Scouting};
use catalog::Catalog;
use gravefire_base::{Millis, PlayerId, Random, STEP, Vec2};
use gravefire_data::{Board, Rules};
use gravefire_protocol::{Command, Fate, UnitFlags, View};
use intelligence::Intelligence;
use landmarks::Landmarks;
use orders::Orders;
use playbook::Playbook;
use serde::{Deserialize, Serialize};
use situation::Situation;
use std::sync::Arc;
use town::Town;

/// All that one computer player remembers. It is plain data, so a saved match goes on exactly.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bot {
    player: PlayerId,
    difficulty: Difficulty,
    random: Random,
    style: Style,
    /// Where its oldest building stood when it took the seat.
    home: Option<Vec2>,
    intelligence: Intelligence,
    town: Town,
    scouting: Scouting,
    army: Army,
    /// Made again from the board and `home` when it is missing.
    #[serde(skip)]
    landmarks: Option<Arc<Landmarks>>,
    /// Made again from the rules when it is missing.
    #[serde(skip)]
    catalog: Option<Arc<Catalog>>,
}

/// The tastes that it keeps for a whole match: its army, its heroes and their skills.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(transparent)]
struct Style(u32);

impl Style {
    const ARMY: u32 = 0;
    /// This and the next are followed by a topic for each hero.
    const HERO: u32 = 100;
    const TAVERN: u32 = 200;

    /// A number below `count`, which is always the same for one topic.
    fn pick(self, topic: u32, count: u32) -> u32 {
        Random::new(u64::from(self.0) << 32 | u64::from(topic)).below(count.max(1))
    }
}

impl Bot {
    pub fn new(player: PlayerId, difficulty: Difficulty, seed: u64) -> Self {
        let mut random = Random::new(Random::new(seed).next_u64() ^ Random::new(player.0.into()).next_u64() >> 1);
        Self {
            player,
            difficulty,
            style: Style(random.below(u32::MAX)),
            home: None,
            intelligence: Intelligence::default(),
            town: Town::default(),
            scouting: Scouting::default(),
            army: Army::new(difficulty.tuning(), &mut random),
            landmarks: None,
            catalog: None,
            random,
        }
    }

    /// Whether it has a playbook for this race.
    pub fn plays(race: &str) -> bool {
        Playbook::of(race).is_some()
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Whether it wants a view at this tick. Players take turns, so that no tick pays for all of them.
    pub fn is_due(&self, time: Millis) -> bool {
        (time.0 / STEP.0 + u64::from(self.player.0)).is_multiple_of(self.difficulty.tuning().reaction.0 / STEP.0)
    }

    /// Gives nothing outside a skirmish, or once it is over for this player.
    pub fn think(&mut self, rules: &Rules, board: &Board, view: &View) -> Vec<Command> {
        let side = view.side(self.player).filter(|side| side.fate == Fate::Playing);
        let mut own = view.units.values().filter(|unit| unit.owner == self.player);
        self.home = self.home.or_else(|| Some(own.find(|unit| unit.flags.contains(UnitFlags::BUILDING))?.motion.start));
        let (Some(side), Some(home)) = (side, self.home) else { return Vec::new() };
        let landmarks = self.landmarks.get_or_insert_with(|| Arc::new(Landmarks::new(rules, board, home)));
        let catalog = self.catalog.get_or_insert_with(|| Arc::new(Catalog::new(rules)));
        let Some(situation) = Situation::new(rules, catalog, board, landmarks, view, side, self.difficulty) else {
            return Vec::new();
        };

        let (known, random, mut orders) = (&mut self.intelligence, &mut self.random, Orders::default());
        known.update(&situation);
        self.scouting.think(&situation, known, &mut orders);
        self.town.think(&situation, known, self.style, random, &mut orders);
        self.army.think(&situation, known, self.town.coveted_mine(), self.style, random, &mut orders);
        orders.into_commands()
    }
}

/// The item with the lowest score. The first wins a tie.
fn least<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, item)| item)
}

fn is_between(value: f32, low: Option<f32>, high: Option<f32>) -> bool {
    low.is_none_or(|low| value > low) && high.is_none_or(|high| value < high)
}

const fn seconds(count: u64) -> Millis {
    Millis(count * 1000)
}

#[cfg(test)]
fn starter_rules() -> Rules {
    let files = gravefire_data::FileStack::default().with(Arc::new(gravefire_starter::Starter));
    let tables = gravefire_data::Tables::load(&files).unwrap();
    gravefire_abilities::read_rules(tables, gravefire_data::fire::FireMode::Standard).unwrap()
}
