//! Abilities and items, used as `playbooks/spells.toml` says.

use super::force::{BATTLE_RADIUS, Force};
use super::strategy::Mission;
use crate::least;
use crate::orders::Orders;
use crate::playbook::{CastCondition, Corpses, Mark, Pick, Usage};
use crate::situation::{Seen, Situation, nearest, total_strength};
use gravefire_base::ObjectId;
use gravefire_data::rules::{AbilityLevel, AttackType, Traits};
use gravefire_protocol::{Button, Order, Stage, Target, UnitFlags, UnitId};
use std::collections::BTreeSet;

/// While the army waits, a fighter goes this far for a corpse. That takes it to the graveyard.
const CORPSE_WALK_RANGE: f32 = 2200.0;
/// How far beyond a spell's range its caster will walk.
const EXTRA_CAST_RANGE: f32 = 100.0;

pub fn cast(situation: &Situation<'_>, force: &Force<'_, '_>, mission: Mission, orders: &mut Orders) {
    let mut taken = BTreeSet::new();
    for &unit in &force.fighters {
        let in_battle = situation.is_dangerous(unit.at, BATTLE_RADIUS);
        let mut caster = Caster { situation, unit, mission, in_battle, taken: &mut taken };
        if caster.has_useful_cast() {
            orders.claim(unit.id);
            continue;
        }
        let own = unit.buttons().iter().map(|button| (button, None));
        let items =
            unit.unit.inventory.iter().flatten().filter_map(|item| Some((item.button.as_ref()?, Some(item.kind))));
        for (button, item) in own.chain(items) {
            for usage in usages(situation, button.ability) {
                if usage.switch {
                    caster.switch(button, usage, orders);
                } else if orders.is_free(unit.id) && button.blocked.is_none() && caster.is_condition_met(usage) {
                    caster.try_to_cast(button, item, usage, orders);
                }
            }
        }
    }
}

fn usages(situation: &Situation<'_>, row: ObjectId) -> impl Iterator<Item = &'static Usage> {
    let all = situation.rules.abilities.get(row).map_or(&[][..], |row| Usage::of(row.code));
    all.iter().filter(|usage| usage.from <= Some(situation.difficulty))
}

struct Caster<'a, 'b> {
    situation: &'b Situation<'a>,
    unit: &'b Seen<'a>,
    mission: Mission,
    in_battle: bool,
    /// The targets and corpses that others have picked in this turn.
    taken: &'b mut BTreeSet<UnitId>,
}

impl<'a, 'b> Caster<'a, 'b> {
    /// Whether it is casting something that is still worth its time.
    fn has_useful_cast(&self) -> bool {
        let order = self.unit.order().filter(|order| !Order::BASIC.contains(order));
        let button = self.unit.buttons().iter().find(|button| order.is_some() && button.order.as_deref() == order);
        let row = self.unit.unit.casting.or(button.map(|button| button.ability));
        let is_for_peace =
            row.is_some_and(|row| usages(self.situation, row).any(|usage| usage.when == Some(CastCondition::Peace)));
        (row.is_some() || order.is_some()) && (!is_for_peace || self.is_at_peace())
    }

    fn is_at_peace(&self) -> bool {
        !self.in_battle && !matches!(self.mission, Mission::Retreat | Mission::Defend)
    }

    fn is_condition_met(&self, usage: &Usage) -> bool {
        let mana = &self.unit.unit.mana;
        let mana = mana.at(self.situation.now) / mana.max.max(1.0);
        let is_time = match usage.when {
            None => true,
            Some(CastCondition::Battle) => self.in_battle,
            Some(CastCondition::Peace) => self.is_at_peace(),
            Some(CastCondition::UnderFire) => {
                self.in_battle && self.mission != Mission::Retreat && self.is_under_fire()
            }
        };
        is_time
            && is_between(self.unit.health, None, usage.life_below)
            && is_between(mana, usage.mana_above, usage.mana_below)
    }

    fn is_under_fire(&self) -> bool {
        let near = || self.situation.hostiles().filter(|foe| foe.is_within(BATTLE_RADIUS, self.unit.at));
        let pierces =
            |foe: &&Seen<'_>| foe.kind.weapons.first().is_some_and(|weapon| weapon.attack_type == AttackType::Pierce);
        total_strength(near().filter(pierces)) * 3.0 > total_strength(near())
    }

    fn switch(&self, button: &Button, usage: &Usage, orders: &mut Orders) {
        let (is_on, order) = match &button.autocast {
            Some((is_on, order)) => (*is_on, Some(order)),
            None => (button.active, button.order.as_ref().filter(|_| button.blocked.is_none())),
        };
        if let Some(order) = order.filter(|_| is_on != self.is_condition_met(usage)) {
            orders.give_at_once(self.unit.id, order, button.ability);
        }
    }

    fn try_to_cast(
        &mut self,
        button: &Button,
        item: Option<ObjectId>,
        usage: &Usage,
        orders: &mut Orders,
    ) -> Option<()> {
        let numbers = || self.situation.rules.abilities.get(button.ability)?.level(button.level).common().ok();
        if let Some(need) = &usage.corpses {
            let corpses = self.corpses(need, numbers)?;
            let near = corpses.iter().filter(|corpse| corpse.is_within(need.within, self.unit.at)).count();
            let first = nearest(corpses, self.unit.at)?;
            if near < need.count as usize {
                if self.mission == Mission::Muster && usage.when == Some(CastCondition::Peace) {
                    if self.unit.order() != Some(Order::MOVE) {
                        orders.give(self.unit.id, Order::MOVE, Some(Target::Point(first.at)));
                    }
                    orders.claim(self.unit.id);
                }
                return None;
            }
            self.taken.insert(first.id);
        }
        let target = match &usage.target {
            Some(mark) => Some(self.target(mark, numbers)?),
            None => None,
        };
        self.taken.extend(target);
        let name = if item.is_some() { Order::USE_ITEM } else { button.order.as_deref()? };
        let order =
            Order { ability: Some(item.unwrap_or(button.ability)), ..Order::new(name, target.map(Target::Unit)) };
        orders.give_group(vec![self.unit.id], order);
        Some(())
    }

    /// `numbers` reads the tables, which is slow, so it is called only when there is something to aim at.
    fn corpses(&self, need: &Corpses, numbers: impl Fn() -> Option<AbilityLevel>) -> Option<Vec<&'b Seen<'a>>> {
        let radius = if self.mission == Mission::Muster { CORPSE_WALK_RANGE } else { need.within };
        let free = self.situation.corpses.iter().filter(|corpse| !self.taken.contains(&corpse.id) && !corpse.kind.hero);
        let mut near: Vec<_> = free.filter(|corpse| corpse.is_within(radius, self.unit.at)).collect();
        near.retain(|corpse| !need.lying || corpse.unit.holder.is_none() && corpse.unit.stage != Stage::Dying);
        let mask = near.first().and_then(|_| numbers())?.targets;
        near.retain(|corpse| mask.allows(self.traits(corpse) | Traits::DEAD));
        Some(near)
    }

    fn target(&self, mark: &Mark, numbers: impl Fn() -> Option<AbilityLevel>) -> Option<UnitId> {
        let situation = self.situation;
        let mut side: Vec<_> = match mark.pick {
            Pick::StrongestFriend => situation.own.iter().chain(&situation.allies).collect(),
            Pick::StrongestEnemy => situation.hostiles().collect(),
        };
        side.retain(|other| {
            other.is_fighter()
                && !other.has(UnitFlags::INVULNERABLE)
                && is_between(other.health, mark.life_above, mark.life_below)
                && mark.undead.is_none_or(|undead| undead == other.kind.undead)
                && mark.summoned.is_none_or(|summoned| summoned == other.has(UnitFlags::SUMMONED))
                && other.id != self.unit.id
                && !self.taken.contains(&other.id)
        });
        let numbers = side.first().and_then(|_| numbers())?;
        let fit = side.into_iter().filter(|other| {
            other.is_within(numbers.range + EXTRA_CAST_RANGE, self.unit.at)
                && numbers.targets.allows(self.traits(other) | Traits::ALIVE)
                && other.unit.buffs.iter().all(|buff| Some(buff.id) != numbers.buff)
        });
        least(fit, |other| -other.strength).map(|other| other.id)
    }

    fn traits(&self, other: &Seen<'_>) -> Traits {
        let side = match other.unit.owner {
            owner if owner == self.situation.player => Traits::OWN,
            owner if self.situation.view.are_allies(owner, self.situation.player) => Traits::ALLY,
            owner if self.situation.board.passive_players.contains(&owner) => Traits::NEUTRAL,
            _ => Traits::ENEMY,
        };
        other.kind.traits | side | Traits::OTHER
    }
}

fn is_between(value: f32, low: Option<f32>, high: Option<f32>) -> bool {
    low.is_none_or(|low| value > low) && high.is_none_or(|high| value < high)
}
