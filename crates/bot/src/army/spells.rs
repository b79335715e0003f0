//! When abilities and items are used, as their roles say.

use super::aim::Aiming;
use super::force::BATTLE_RADIUS;
use super::strategy::Mission;
use crate::catalog::Spell;
use crate::intelligence::Intelligence;
use crate::orders::Orders;
use crate::roles::{Occasion, Tag, Usage};
use crate::situation::{Seen, Situation, nearest, total_strength};
use crate::{is_between, seconds};
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_data::rules::AttackType;
use gravefire_protocol::{Button, Order, Refusal, Target, UnitFlags, UnitId};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// It is not told of a refusal, so it leaves an ability alone for this long after each order.
const RETRY: Millis = seconds(2);
/// The longest that a caster follows its target.
const CHASE_TIME: Millis = seconds(4);
/// A channel is broken off when no enemy is this near.
const CHANNEL_RADIUS: f32 = 1300.0;
/// Friends and enemies this near a building decide whether it is besieged.
const SIEGE_RADIUS: f32 = 1100.0;

/// What the army is about.
#[derive(Clone, Copy)]
pub struct Intent {
    pub mission: Mission,
    pub goal: Vec2,
    /// The main body's place, and the place in a town that is worth a portal.
    pub recall: Option<(Vec2, Vec2)>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Spells {
    /// For each caster and row: when it was last ordered, and when it may be again.
    attempts: BTreeMap<(UnitId, ObjectId), (Millis, Millis)>,
}

/// One of a unit's own abilities, or an item's.
struct Choice<'a> {
    button: &'a Button,
    item: Option<ObjectId>,
    spell: &'a Spell,
}

struct Caster<'a, 'b> {
    situation: &'b Situation<'a>,
    unit: &'b Seen<'a>,
    mission: Mission,
    in_battle: bool,
}

impl Spells {
    pub fn cast(&mut self, situation: &Situation<'_>, known: &Intelligence, intent: Intent, orders: &mut Orders) {
        let now = situation.now;
        self.attempts.retain(|_, &mut (ordered, next)| now < next.max(ordered + CHASE_TIME + CHASE_TIME));
        let mut taken = BTreeSet::new();
        let is_able = |unit: &&Seen<'_>| {
            !unit.kind.worker && unit.job.is_none() && !unit.has(UnitFlags::INSIDE | UnitFlags::ILLUSION)
        };
        for unit in situation.finished().filter(is_able) {
            let choices = choices(situation, unit);
            if choices.is_empty() || !orders.is_free(unit.id) {
                continue;
            }
            let in_battle = situation.is_dangerous(unit.at, BATTLE_RADIUS);
            let caster = Caster { situation, unit, mission: intent.mission, in_battle };
            if self.has_useful_cast(&caster) {
                orders.claim(unit.id);
                continue;
            }
            let mut aiming = Aiming { situation, known, intent, caster: unit, taken: &mut taken };
            for choice in &choices {
                let key = (unit.id, choice.button.ability);
                if self.attempts.get(&key).is_some_and(|&(_, next)| now < next) {
                    continue;
                }
                let mut usages = choice.spell.role.uses.iter().filter(|usage| usage.from <= Some(situation.difficulty));
                let used = usages.find(|usage| match usage.switch {
                    true => caster.switch(choice, usage, &choices, orders),
                    false => {
                        orders.is_free(unit.id)
                            && caster.may_cast(choice, usage, &choices)
                            && caster.cast(choice, usage, &mut aiming, orders).is_some()
                    }
                });
                // Corpses are used one after another, as fast as the caster can.
                if let Some(usage) = used.filter(|usage| usage.corpses.is_none() || usage.when != Some(Occasion::Peace))
                {
                    self.attempts.insert(key, (now, now + RETRY.max(seconds(usage.every))));
                }
            }
        }
    }

    /// Whether it is casting something that is still worth its time.
    fn has_useful_cast(&self, caster: &Caster<'_, '_>) -> bool {
        let (situation, unit) = (caster.situation, caster.unit);
        let order = unit.order().filter(|order| !Order::BASIC.contains(order));
        let button = || buttons(unit).find(|(button, _)| order.is_some() && button.order.as_deref() == order);
        let row = unit.unit.casting.or_else(|| Some(button()?.0.ability));
        let Some((row, spell)) = row.and_then(|row| Some((row, situation.catalog.spell(row)?))) else {
            return row.is_some() || order.is_some();
        };
        let uses = &spell.role.uses;
        let attempt = self.attempts.get(&(unit.id, row));
        if !uses.is_empty() && uses.iter().all(|usage| usage.when == Some(Occasion::Peace)) {
            caster.is_at_peace()
        } else if unit.unit.casting.is_none() {
            attempt.is_none_or(|&(ordered, _)| situation.now < ordered + CHASE_TIME)
        } else if uses.iter().any(|usage| usage.enemy.is_some()) && uses.iter().all(|usage| usage.friend.is_none()) {
            let has_just_begun = attempt.is_some_and(|&(ordered, _)| situation.now < ordered + RETRY);
            let can_stay = caster.mission != Mission::Retreat && unit.health > situation.tuning.saves_below.0;
            has_just_begun || can_stay && situation.hostiles().any(|foe| foe.is_within(CHANNEL_RADIUS, unit.at))
        } else {
            true
        }
    }
}

/// Where one of its units is opening a portal.
pub fn open_portal(situation: &Situation<'_>) -> Option<Vec2> {
    let is_portal = |row| situation.catalog.spell(row).is_some_and(|spell| spell.role.tag == Some(Tag::Portal));
    situation.own.iter().find(|unit| unit.unit.casting.is_some_and(is_portal)).map(|unit| unit.at)
}

/// Each with the type of the item that gives it, if one does.
fn buttons<'a>(unit: &Seen<'a>) -> impl Iterator<Item = (&'a Button, Option<ObjectId>)> + use<'a> {
    let items = unit.unit.inventory.iter().flatten().filter_map(|item| Some((item.button.as_ref()?, Some(item.kind))));
    unit.buttons().iter().map(|button| (button, None)).chain(items)
}

/// Those that have a use, the most valuable first.
fn choices<'a>(situation: &Situation<'a>, unit: &Seen<'a>) -> Vec<Choice<'a>> {
    let catalog = situation.catalog;
    let all =
        buttons(unit).filter_map(|(button, item)| Some(Choice { button, item, spell: catalog.spell(button.ability)? }));
    let mut choices: Vec<_> = all.filter(|choice| !choice.spell.role.uses.is_empty()).collect();
    choices.sort_by_key(|Choice { spell, item, .. }| {
        Reverse((spell.role.tag == Some(Tag::Portal), spell.is_ultimate, item.is_some(), spell.role.worth))
    });
    choices
}

impl Caster<'_, '_> {
    fn is_at_peace(&self) -> bool {
        !self.in_battle && !matches!(self.mission, Mission::Retreat | Mission::Defend)
    }

    fn mana(&self) -> f32 {
        self.unit.unit.mana.at(self.situation.now)
    }

    fn is_condition_met(&self, usage: &Usage) -> bool {
        let most_mana = self.unit.unit.mana.max;
        let mana = if most_mana > 0.0 { self.mana() / most_mana } else { 1.0 };
        is_between(self.unit.health, usage.life_above, usage.life_below)
            && is_between(mana, usage.mana_above, usage.mana_below)
            && usage.when.is_none_or(|occasion| match occasion {
                Occasion::Battle => self.in_battle,
                Occasion::Peace => self.is_at_peace(),
                Occasion::Muster => !self.in_battle && self.mission == Mission::Muster,
                Occasion::UnderFire => self.in_battle && self.mission != Mission::Retreat && self.is_under_fire(),
                Occasion::Besieged => self.in_battle && self.is_outmatched(),
                Occasion::Safe => !self.situation.is_dangerous(self.unit.at, BATTLE_RADIUS + 200.0),
            })
    }

    fn is_under_fire(&self) -> bool {
        let near = || self.situation.hostiles().filter(|foe| foe.is_within(BATTLE_RADIUS, self.unit.at));
        let pierces =
            |foe: &&Seen<'_>| foe.kind.weapons.first().is_some_and(|weapon| weapon.attack_type == AttackType::Pierce);
        total_strength(near().filter(pierces)) * 3.0 > total_strength(near())
    }

    fn is_outmatched(&self) -> bool {
        let situation = self.situation;
        let is_near = |unit: &&Seen<'_>| unit.is_fighter() && unit.is_within(SIEGE_RADIUS, self.unit.at);
        // Workers under arms are left out, or calling them would end the reason for it.
        let is_soldier = |unit: &&Seen<'_>| situation.playbook.base_form(unit.kind.id) != situation.playbook.worker;
        let defenders = situation.own.iter().chain(&situation.allies).filter(is_near).filter(is_soldier);
        total_strength(situation.intruders.iter().filter(is_near)) > 0.8 * total_strength(defenders)
    }

    /// Gives whether it gave an order.
    fn switch(&self, choice: &Choice<'_>, usage: &Usage, all: &[Choice<'_>], orders: &mut Orders) -> bool {
        let button = choice.button;
        let (is_on, order) = match &button.autocast {
            Some((is_on, order)) => (*is_on, Some(order)),
            None => (button.active, button.order.as_ref().filter(|_| button.blocked.is_none())),
        };
        let is_wanted = self.is_condition_met(usage) && !self.saves_mana(choice, usage, all);
        let Some(order) = order.filter(|_| is_on != is_wanted) else { return false };
        if button.autocast.is_some() {
            // A unit autocasts one ability at a time, and two would take turns for ever.
            let has_another = || self.unit.buttons().iter().any(|other| matches!(other.autocast, Some((true, _))));
            if !is_on && has_another() {
                return false;
            }
        } else if orders.is_free(self.unit.id) {
            orders.claim(self.unit.id);
        } else {
            return false;
        }
        orders.give_at_once(self.unit.id, order, button.ability);
        true
    }

    fn may_cast(&self, choice: &Choice<'_>, usage: &Usage, all: &[Choice<'_>]) -> bool {
        let is_ready = choice.button.blocked.is_none() && choice.button.active == usage.undo;
        is_ready
            && !self.unit.has(UnitFlags::STUNNED)
            && self.is_condition_met(usage)
            && !self.saves_mana(choice, usage, all)
    }

    /// A hero keeps the mana for an ultimate that is ready, except to save a hero.
    fn saves_mana(&self, choice: &Choice<'_>, usage: &Usage, all: &[Choice<'_>]) -> bool {
        let is_saved_for = |other: &Choice<'_>| {
            other.spell.is_ultimate
                && !other.button.active
                && matches!(other.button.blocked, None | Some(Refusal::NoMana))
                && self.mana() < other.button.mana_cost + choice.button.mana_cost
        };
        let can_wait = !choice.spell.is_ultimate && choice.button.mana_cost > 0.0 && usage.life_below.is_none();
        let is_for_hero = usage.friend.as_ref().is_some_and(|mark| mark.hero == Some(true));
        can_wait && !is_for_hero && all.iter().any(is_saved_for)
    }

    fn cast(&self, choice: &Choice<'_>, usage: &Usage, aiming: &mut Aiming<'_, '_>, orders: &mut Orders) -> Option<()> {
        let (button, unit) = (choice.button, self.unit);
        let numbers = self.situation.catalog.numbers(self.situation.rules, button.ability, button.level)?;
        if let Some(need) = &usage.corpses {
            let corpses = aiming.corpses(need, numbers);
            let near = corpses.iter().filter(|corpse| corpse.is_within(need.within, unit.at)).count();
            let first = nearest(corpses, unit.at)?;
            if near < need.count as usize {
                if self.mission == Mission::Muster && usage.when == Some(Occasion::Peace) {
                    if unit.order() != Some(Order::MOVE) {
                        orders.give(unit.id, Order::MOVE, Some(Target::Point(first.at)));
                    }
                    orders.claim(unit.id);
                }
                return None;
            }
            aiming.taken.insert(first.id);
        }
        let target = aiming.target(usage, button.aim, numbers)?;
        let name = if choice.item.is_some() { Order::USE_ITEM } else { button.order.as_deref()? };
        let order = Order { ability: Some(choice.item.unwrap_or(button.ability)), ..Order::new(name, target) };
        orders.give_group(vec![unit.id], order);
        Some(())
    }
}
