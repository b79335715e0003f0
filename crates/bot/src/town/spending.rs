//! What the gold goes on: heroes, food, workers, the playbook's plan, and the army with the rest.

use super::budget::Budget;
use super::sites::Purchase;
use super::{labour, mines};
use crate::playbook::{Place, Share};
use crate::situation::{Situation, total_strength};
use gravefire_base::Vec2;

/// With this much gold to spare it stops waiting for the plan's food marks, and trains whatever it can.
const SURPLUS_GOLD: u32 = 700;
/// Spare food to keep for each building that trains, up to as many as its gold can keep busy.
const FOOD_MARGIN_PER_TRAINER: u32 = 2;
const MOST_TRAINERS: u32 = 3;
/// How far over its share of the army a type may grow while the makers of the others are busy.
const OVERSHOOT: f32 = 1.3;

/// Gives the mine that it wants and that creeps still guard, if there is one.
pub fn spend(budget: &mut Budget<'_, '_>, style: u32) -> Option<Vec2> {
    let (situation, playbook) = (budget.situation, budget.situation.playbook);
    let home = Purchase::at(situation, Place::Home);
    for hero in &situation.dead_heroes {
        budget.revive(hero);
    }
    if needs_food(budget) {
        budget.buy(playbook.farm, home);
    }
    if budget.count(playbook.worker) < labour::workers_wanted(situation) {
        budget.buy(playbook.worker, home);
    }
    let army = &playbook.armies[style as usize % playbook.armies.len()];
    let fighters = total_strength(situation.own.iter().filter(|unit| unit.is_fighter()));
    if total_strength(&situation.intruders).max(budget.known.enemy_strength() * 0.6) > fighters {
        train(budget, army);
    }
    let mut coveted = expand(budget, 1);
    for step in playbook.plan.iter().filter(|step| step.from <= Some(situation.difficulty)) {
        if situation.means.food_used < step.food && budget.means.gold < SURPLUS_GOLD {
            continue;
        }
        match step.have {
            Some(id) if budget.count(id) < step.count => budget.buy(id, Purchase::at(situation, step.near)),
            Some(_) => {}
            None => coveted = coveted.or_else(|| expand(budget, step.count)),
        }
    }
    train(budget, army);
    coveted
}

fn needs_food(budget: &Budget<'_, '_>) -> bool {
    let situation = budget.situation;
    let trainers = situation.own.iter().filter(|unit| !unit.kind.economy.trains.is_empty()).count() as u32;
    let wanted = situation.means.food_used + FOOD_MARGIN_PER_TRAINER * trainers.min(MOST_TRAINERS);
    budget.food_to_come() < wanted.min(food_limit(situation))
}

fn food_limit(situation: &Situation<'_>) -> u32 {
    situation.tuning.food_limit.min(situation.rules.constants.economy.food_ceiling)
}

/// Takes another mine if it has fewer than `count` with gold to last. Gives the mine if creeps are in the way.
fn expand(budget: &mut Budget<'_, '_>, count: u32) -> Option<Vec2> {
    let situation = budget.situation;
    let held = situation.mines.iter().filter(|mine| !mines::is_low(mine) && mines::is_held(situation, mine)).count();
    if held >= count as usize || budget.has_expanded {
        return None;
    }
    let mine = mines::next(situation)?.at;
    if budget.known.is_guarded(situation, mine) {
        return Some(mine);
    }
    budget.has_expanded = true;
    budget.buy(situation.race.mine.unwrap_or(situation.race.hall), Purchase::at_mine(mine));
    None
}

/// Trains whichever types are furthest below their shares, for as long as the gold lasts.
fn train(budget: &mut Budget<'_, '_>, army: &[Share]) {
    let situation = budget.situation;
    let count = |share: &Share| {
        let crew =
            if share.train == situation.playbook.lumberjack { labour::lumberjacks_wanted(situation) as u32 } else { 0 };
        budget.count(share.train).saturating_sub(crew)
    };
    let open = army.iter().filter(|share| budget.has_access_to(share.train)).map(|share| (share, count(share)));
    let mut open: Vec<_> = open.filter(|&(share, count)| share.most.is_none_or(|most| count < most)).collect();
    let fullness = |&(share, count): &(&Share, u32)| (count as f32 + 0.5) / share.share as f32;
    open.sort_by(|one, other| fullness(one).total_cmp(&fullness(other)));
    let (heads, shares) =
        open.iter().fold((1, 0), |(heads, shares), (share, count)| (heads + count, shares + share.share));
    for (share, count) in open {
        let food = situation.kind(share.train).map_or(0, |kind| kind.economy.price.food);
        let is_over = count as f32 > OVERSHOOT * (heads * share.share) as f32 / shares as f32;
        if budget.means.food_used + food <= food_limit(situation) && (!is_over || budget.means.gold >= SURPLUS_GOLD / 2)
        {
            budget.buy(share.train, Purchase::at(situation, Place::Home));
        }
    }
}
