//! What to build, what to train and when to cast, read from the `playbooks` folder.

use crate::Difficulty;
use gravefire_base::ObjectId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static PLAYBOOKS: LazyLock<[Playbook; 2]> =
    LazyLock::new(|| [include_str!("../playbooks/human.toml"), include_str!("../playbooks/undead.toml")].map(read));
static SPELLS: LazyLock<BTreeMap<ObjectId, Vec<Usage>>> =
    LazyLock::new(|| read(include_str!("../playbooks/spells.toml")));

fn read<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("a test reads every playbook")
}

/// How to play one race.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playbook {
    race: String,
    /// It mines and builds.
    pub worker: ObjectId,
    /// It may be the worker, or a fighter.
    pub lumberjack: ObjectId,
    pub lumberjacks: usize,
    pub farm: ObjectId,
    /// Most urgent first. A step that cannot be afforded keeps its price from those below it.
    pub plan: Vec<Step>,
    /// One of these is picked for the match, and gets what the plan leaves.
    pub armies: Vec<Vec<Share>>,
    /// A hero learns the first of these that it can.
    pub skills: Vec<ObjectId>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// A unit, a building or an upgrade. With none, the step is to work `count` mines.
    pub have: Option<ObjectId>,
    /// For an upgrade, its level.
    #[serde(default = "one")]
    pub count: u32,
    /// The step waits until this much food is used.
    #[serde(default)]
    pub food: u32,
    #[serde(default)]
    pub near: Place,
    /// The lowest difficulty that takes the step.
    pub from: Option<Difficulty>,
}

fn one() -> u32 {
    1
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    #[default]
    Home,
    Trees,
    /// Between the hall and the way in.
    Front,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Share {
    pub train: ObjectId,
    /// How many of it there are in a whole army.
    pub share: u32,
    pub most: Option<u32>,
}

/// One occasion for an ability. Every condition that is given must hold.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Usage {
    pub from: Option<Difficulty>,
    pub when: Option<CastCondition>,
    /// It is not cast: its autocast or its stance is kept on while the conditions hold, and off otherwise.
    pub switch: bool,
    /// Shares of the caster's most.
    pub life_below: Option<f32>,
    pub mana_below: Option<f32>,
    pub mana_above: Option<f32>,
    pub corpses: Option<Corpses>,
    pub target: Option<Mark>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CastCondition {
    Battle,
    Peace,
    /// Most of the enemy near by shoots piercing missiles.
    UnderFire,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Corpses {
    #[serde(default = "one")]
    pub count: u32,
    pub within: f32,
    /// Whether those in a hold, and those still falling, are passed over.
    #[serde(default)]
    pub lying: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub pick: Pick,
    pub undead: Option<bool>,
    pub summoned: Option<bool>,
    pub life_below: Option<f32>,
    pub life_above: Option<f32>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    StrongestFriend,
    StrongestEnemy,
}

impl Playbook {
    pub fn of(race: &str) -> Option<&'static Self> {
        PLAYBOOKS.iter().find(|playbook| playbook.race.eq_ignore_ascii_case(race.trim()))
    }
}

impl Usage {
    /// By an ability's code, most pressing first.
    pub fn of(code: ObjectId) -> &'static [Self] {
        SPELLS.get(&code).map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_data::fire::FireMode;
    use gravefire_data::{FileStack, Tables};
    use std::sync::Arc;

    #[test]
    fn the_starter_set_offers_all_that_the_playbooks_name() {
        let tables = Tables::load(&FileStack::default().with(Arc::new(gravefire_starter::Starter))).unwrap();
        let rules = gravefire_abilities::read_rules(tables, FireMode::Standard).unwrap();
        for race in &rules.constants.economy.races {
            let playbook = Playbook::of(&race.name).unwrap();
            let steps = playbook.plan.iter().filter_map(|step| step.have);
            let troops = playbook.armies.iter().flatten().map(|share| share.train);
            let named: Vec<_> =
                steps.chain(troops).chain([playbook.worker, playbook.lumberjack, playbook.farm]).collect();
            let makers = || named.iter().filter_map(|&id| rules.units.get(id));
            for &id in &named {
                assert!(makers().any(|maker| rules.offer(maker, id).is_some()), "nothing makes {id}");
            }
            let mut skills: Vec<_> =
                makers().filter_map(|hero| hero.heroic.clone()).flat_map(|hero| hero.skills).collect();
            skills.retain(|skill| !playbook.skills.contains(skill));
            assert_eq!(skills, []);
        }
        for &code in SPELLS.keys() {
            assert!(rules.abilities.all().iter().any(|row| row.code == code), "no row has the code {code}");
        }
    }
}
