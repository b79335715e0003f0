//! What each race builds and trains, read from the `playbooks` folder.

use crate::Difficulty;
use gravefire_base::ObjectId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static PLAYBOOKS: LazyLock<[Playbook; 4]> = LazyLock::new(|| {
    [
        include_str!("../playbooks/human.toml"),
        include_str!("../playbooks/orc.toml"),
        include_str!("../playbooks/undead.toml"),
        include_str!("../playbooks/nightelf.toml"),
    ]
    .map(read)
});

pub fn read<T: DeserializeOwned>(text: &str) -> T {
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
    /// Each type that another turns into, with the type that it counts as.
    pub forms: BTreeMap<ObjectId, ObjectId>,
    /// Most urgent first. A step that cannot be afforded keeps its price from those below it.
    pub plan: Vec<Step>,
    /// One of these is picked for the match, and gets what the plan leaves.
    pub armies: Vec<Vec<Share>>,
    /// What is added to the army while it knows of a threat.
    pub answers: Vec<Share>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// A unit, a building, an upgrade or an item. A step has this, `heroes` or `mines`.
    pub have: Option<ObjectId>,
    /// For an upgrade, its level.
    #[serde(default = "one")]
    pub count: u32,
    pub heroes: Option<u32>,
    pub mines: Option<u32>,
    /// The step waits until this much food is used, or until the time by which it should have been.
    #[serde(default)]
    pub food: u32,
    /// The same for when the step is dropped.
    pub until: Option<u32>,
    #[serde(default)]
    pub near: Place,
    /// The lowest difficulty that takes the step.
    pub from: Option<Difficulty>,
    pub against: Option<Threat>,
}

pub fn one() -> u32 {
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

/// Something about the enemy that calls for an answer.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Threat {
    Air,
    Stealth,
    /// Summons, and buffs that can be dispelled.
    Magic,
    /// A building that cannot be walked to.
    Islands,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Share {
    pub train: ObjectId,
    /// How many of it there are in a whole army.
    pub share: u32,
    pub most: Option<u32>,
    /// At this mark, which is read as a step's is, it builds whatever the type requires.
    #[serde(default)]
    pub food: u32,
    pub against: Option<Threat>,
}

impl Playbook {
    pub fn of(race: &str) -> Option<&'static Self> {
        PLAYBOOKS.iter().find(|playbook| playbook.race.eq_ignore_ascii_case(race.trim()))
    }

    /// The type that it counts as.
    pub fn base_form(&self, kind: ObjectId) -> ObjectId {
        self.forms.get(&kind).copied().unwrap_or(kind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::town::tech_tree;
    use std::collections::BTreeSet;

    #[test]
    fn every_step_asks_for_one_thing() {
        for step in PLAYBOOKS.iter().flat_map(|playbook| &playbook.plan) {
            let asked = [step.have.is_some(), step.heroes.is_some(), step.mines.is_some()];
            assert_eq!(asked.into_iter().filter(|&is_asked| is_asked).count(), 1);
        }
    }

    #[test]
    fn the_playbooks_name_only_what_the_starter_set_offers_and_every_unit_that_it_trains() {
        let rules = crate::starter_rules();
        for race in &rules.constants.economy.races {
            let playbook = Playbook::of(&race.name).unwrap();
            let tree = tech_tree(&rules, rules.units.get(playbook.worker).unwrap());
            let steps = playbook.plan.iter().filter_map(|step| step.have);
            let troops = playbook.armies.iter().flatten().chain(&playbook.answers).map(|share| share.train);
            let named: BTreeSet<_> =
                steps.chain(troops).chain([playbook.worker, playbook.lumberjack, playbook.farm]).collect();
            let made = tree.iter().flat_map(|maker| rules.offers(maker)).map(|offer| offer.id);
            let offered: BTreeSet<_> =
                made.chain(tree.iter().flat_map(|shop| &shop.economy.sells).map(|ware| ware.1)).collect();
            assert_eq!(named.difference(&offered).collect::<Vec<_>>(), [] as [&ObjectId; 0], "{}", race.name);
            for &id in tree.iter().flat_map(|maker| &maker.economy.trains) {
                let is_hero = rules.units.get(id).unwrap().hero;
                assert!(is_hero || named.contains(&playbook.base_form(id)), "no army has {id}");
            }
        }
    }
}
