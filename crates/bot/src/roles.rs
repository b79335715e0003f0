//! What each ability is for, as `playbooks/roles.toml` declares it by the ability's code.

use crate::Difficulty;
use crate::playbook::{one, read};
use gravefire_base::ObjectId;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static ROLES: LazyLock<BTreeMap<String, Role>> = LazyLock::new(|| read(include_str!("../playbooks/roles.toml")));
static BY_CODE: LazyLock<BTreeMap<ObjectId, &Role>> =
    LazyLock::new(|| ROLES.values().flat_map(|role| role.codes().map(move |code| (code, role))).collect());

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Role {
    /// Separated by spaces.
    codes: String,
    /// From 0 to 3. A hero learns and casts the higher first.
    #[serde(default)]
    pub worth: u8,
    pub tag: Option<Tag>,
    /// Most pressing first.
    #[serde(default)]
    pub uses: Vec<Usage>,
}

/// What the rest of the bot needs to know of a role.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tag {
    /// Its buff helps, and can be dispelled.
    Blessing,
    /// Its buff harms, and can be dispelled.
    Curse,
    /// It takes along those who stand near the caster.
    Portal,
    /// The wounded walk to its owner.
    Well,
    Stealth,
    MagicImmunity,
}

/// One occasion for an ability. Every condition that is given must hold.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Usage {
    pub from: Option<Difficulty>,
    pub when: Option<Occasion>,
    /// It is not cast: its autocast or its stance is kept on while the conditions hold, and off otherwise.
    pub switch: bool,
    /// It ends the form that the caster is in.
    pub undo: bool,
    /// The least seconds between two casts by one unit.
    pub every: u64,
    /// Shares of the caster's most.
    pub life_below: Option<f32>,
    pub life_above: Option<f32>,
    pub mana_below: Option<f32>,
    pub mana_above: Option<f32>,
    pub corpses: Option<Corpses>,
    pub friend: Option<Mark>,
    pub enemy: Option<Mark>,
    pub at: Option<Spot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Battle,
    Peace,
    /// At peace, with the army waiting at home.
    Muster,
    /// Much of the enemy near by shoots piercing missiles.
    UnderFire,
    /// Enemies are at the caster, in a town, and the army there is no match for them.
    Besieged,
    /// No enemy is near, whatever the army is doing.
    Safe,
}

/// A place that a spell is for. With no such place it is not cast.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// A little way towards the nearest enemy.
    Front,
    /// Away from the nearest enemy.
    Refuge,
    /// The hall that the army is needed at, or flees to, if that is far.
    Town,
    /// Where an enemy has just become invisible.
    Hidden,
    /// Where the army is going, if that is out of sight.
    Goal,
    /// An open gold mine next to the caster.
    Mine,
    Tree,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Corpses {
    #[serde(default = "one")]
    pub count: u32,
    pub within: f32,
    /// Whether those in a hold, and those still falling, are passed over.
    #[serde(default)]
    pub lying: bool,
    #[serde(default)]
    pub tauren: bool,
}

/// Whom a spell is for. Of those who fit, it takes the strongest, or the thickest crowd.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mark {
    /// How many who fit must be within the radius of the target, or of a caster that aims at nothing.
    pub crowd: usize,
    /// In place of the row's area.
    pub radius: Option<f32>,
    /// It hurts friends too, so there must be few in the radius.
    pub friendly_fire: bool,
    pub building: bool,
    /// Anyone but the caster.
    pub other: bool,
    /// An enemy that is summoned or has a blessing, or a friend under a curse.
    pub dispellable: bool,
    pub undead: Option<bool>,
    pub summoned: Option<bool>,
    pub hero: Option<bool>,
    pub air: Option<bool>,
    pub life_below: Option<f32>,
    pub life_above: Option<f32>,
    /// In points.
    pub mana: f32,
    /// The least level of its type.
    pub level: i32,
}

impl Role {
    pub fn of(code: ObjectId) -> Option<&'static Self> {
        BY_CODE.get(&code).copied()
    }

    fn codes(&self) -> impl Iterator<Item = ObjectId> {
        self.codes.split_whitespace().map(|code| code.parse().expect("a test reads every code"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ability_that_can_be_ordered_has_exactly_one_role() {
        let registrations = gravefire_abilities::registrations();
        let declared: Vec<_> = ROLES.values().flat_map(Role::codes).collect();
        let count = |code: ObjectId| declared.iter().filter(|&&other| other == code).count();
        let none: [ObjectId; 0] = [];
        let bad = declared.iter().copied().filter(|&code| count(code) > 1 || !registrations.contains_key(&code));
        assert_eq!(bad.collect::<Vec<_>>(), none, "these are declared twice, or are no ability's code");
        let ordered = registrations.iter().filter(|(_, it)| it.order.is_some()).map(|(&code, _)| code);
        assert_eq!(ordered.filter(|&code| count(code) == 0).collect::<Vec<_>>(), none, "add these to roles.toml");
    }

    #[test]
    fn every_hero_skill_that_can_be_ordered_has_a_use() {
        let rules = crate::starter_rules();
        for &skill in rules.units.all().iter().filter_map(|kind| kind.heroic.as_ref()).flat_map(|hero| &hero.skills) {
            let code = rules.abilities.get(skill).unwrap().code;
            let is_passive = gravefire_abilities::registrations()[&code].order.is_none();
            assert!(is_passive || Role::of(code).is_some_and(|role| !role.uses.is_empty()), "{skill}");
        }
    }
}
