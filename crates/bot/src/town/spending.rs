//! What the gold goes on: heroes, food, workers, the playbook's plan, and the army with the rest.

use super::budget::Budget;
use super::shopping::{self, Errands};
use super::sites::Purchase;
use super::{labour, mines, tech};
use crate::playbook::{Place, Share, Step};
use crate::situation::{Situation, total_strength};
use crate::{Difficulty, Style};
use gravefire_base::Vec2;
use gravefire_data::rules::UnitType;

/// With this much gold to spare it stops waiting for the plan's food marks, and trains whatever it can.
const SURPLUS_GOLD: u32 = 700;
/// The food that a slow town starts with, and gains each minute.
const PACE: (f32, f32) = (8.0, 2.8);
/// The most buildings of one type that it trains in.
const MOST_OF_A_TRAINER: u32 = 2;
/// Spare food to keep for each building that trains, up to as many as its gold can keep busy.
const FOOD_MARGIN_PER_TRAINER: u32 = 2;
const MOST_TRAINERS: u32 = 3;
/// How far over its share of the army a type may grow while the makers of the others are busy.
const OVERSHOOT: f32 = 1.3;

/// Gives the mine that it wants and that creeps still guard, if there is one.
pub fn spend(budget: &mut Budget<'_, '_>, errands: &mut Errands, style: Style) -> Option<Vec2> {
    let (situation, playbook) = (budget.situation, budget.situation.playbook);
    let home = Purchase::at(situation, Place::Home);
    // Without a hall it may never earn the price of one again, so that is kept even while no site is safe.
    if let Some(hall) = situation.kind(situation.race.hall).filter(|hall| budget.count(hall.id) == 0) {
        let (gold, price) = (budget.means.gold, hall.economy.price);
        if budget.means.afford(price).is_ok() && budget.has_access_to(hall.id) {
            budget.buy(hall.id, home);
            if budget.means.gold == gold {
                budget.take(price);
            }
        }
    }
    for hero in &situation.dead_heroes {
        budget.revive(hero);
    }
    if needs_food(budget) {
        budget.buy(playbook.farm, home);
    }
    // A fighter that cuts lumber is trained with the army, unless too few are left for a crew.
    if playbook.lumberjack != playbook.worker && budget.count(playbook.lumberjack) < 2 {
        budget.buy(playbook.lumberjack, home);
    }
    if budget.count(playbook.worker) < labour::workers_wanted(situation) {
        budget.buy(playbook.worker, home);
    }
    let army = &composition(budget, style);
    let fighters = total_strength(situation.own.iter().filter(|unit| unit.is_fighter()));
    if total_strength(&situation.intruders).max(budget.known.enemy_strength() * 0.6) > fighters {
        train(budget, army);
    }
    let mut coveted = expand(budget, 1);
    let tree =
        situation.kind(playbook.worker).map(|worker| tech::tech_tree(situation.rules, worker)).unwrap_or_default();
    let mut locked: Vec<_> = army.iter().filter(|share| budget.trainable_form(share.train).is_none()).collect();
    locked.sort_by_key(|share| std::cmp::Reverse(share.food));
    for step in &playbook.plan {
        // What the army requires takes its turn among the steps, by its food mark.
        while let Some(share) = locked.pop_if(|share| share.food < step.food) {
            if is_time_for(budget, share.food) {
                tech::unlock(budget, &tree, share.train);
            }
        }
        let is_called_for = step.against.is_none_or(|threat| budget.known.faces(situation, threat))
            && step.until.is_none_or(|until| progress(situation) < until);
        if step.from <= Some(situation.difficulty) && is_time_for(budget, step.food) && is_called_for {
            take_step(budget, errands, step, style);
            coveted = coveted.or_else(|| expand(budget, step.mines?));
        }
    }
    train(budget, army);
    add_trainer(budget, &tree, army);
    coveted
}

/// The food that it uses. Losses do not hold its plan back for ever, so it is at least what a slow town would use by now.
fn progress(situation: &Situation<'_>) -> u32 {
    let by_the_clock = PACE.0 + PACE.1 * situation.now.seconds_f32() / 60.0;
    situation.means.food_used.max(by_the_clock as u32)
}

/// It never reaches a mark above its food limit, however rich it is.
fn is_time_for(budget: &Budget<'_, '_>, food: u32) -> bool {
    let situation = budget.situation;
    food <= situation.tuning.food_limit && (progress(situation) >= food || budget.means.gold >= SURPLUS_GOLD)
}

fn take_step(budget: &mut Budget<'_, '_>, errands: &mut Errands, step: &Step, style: Style) {
    let situation = budget.situation;
    if let Some(number) = step.heroes {
        shopping::take_hero(budget, errands, number, style);
    }
    let Some(id) = step.have else { return };
    if situation.rules.items.get(id).is_some() {
        shopping::fetch_item(budget, errands, id, step.count);
    } else if budget.count(id) < step.count && budget.has_access_to(id) && tech::is_worth_having(budget, id) {
        budget.buy(id, Purchase::at(situation, step.near));
    }
}

/// The army that its style picks, with the answers to the threats that it knows of.
fn composition(budget: &Budget<'_, '_>, style: Style) -> Vec<Share> {
    let (situation, playbook) = (budget.situation, budget.situation.playbook);
    let mut army = playbook.armies[style.pick(Style::ARMY, playbook.armies.len() as u32) as usize].clone();
    let is_called_for = |share: &&Share| share.against.is_none_or(|threat| budget.known.faces(situation, threat));
    for answer in playbook.answers.iter().filter(is_called_for) {
        match army.iter_mut().find(|share| share.train == answer.train) {
            Some(share) => {
                share.share += answer.share;
                share.most = share.most.zip(answer.most).map(|(one, other)| one.max(other));
                share.food = share.food.min(answer.food);
            }
            None => army.push(*answer),
        }
    }
    army
}

/// With gold that its buildings cannot spend, it builds another of the one that has most to train.
fn add_trainer(budget: &mut Budget<'_, '_>, tree: &[&UnitType], army: &[Share]) {
    let situation = budget.situation;
    let has_room = situation.means.food_used + 10 <= food_limit(situation);
    if budget.means.gold < SURPLUS_GOLD / 2 || !has_room || situation.difficulty == Difficulty::Easy {
        return;
    }
    let open = army.iter().filter(|share| share.most.is_none() && budget.trainable_form(share.train).is_some());
    let trainers = open.filter_map(|share| Some((tech::maker_of(tree, share.train)?.id, share.share)));
    let busiest = trainers.filter(|&(id, _)| budget.count(id) < MOST_OF_A_TRAINER).max_by_key(|&(_, share)| share);
    if let Some((trainer, _)) = busiest.filter(|_| situation.means.count(situation.playbook.farm) > 2) {
        budget.buy(trainer, Purchase::at(situation, Place::Home));
    }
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
    budget.buy(mines::outpost(situation), Purchase::at_mine(mine));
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
    let open =
        army.iter().filter(|share| budget.trainable_form(share.train).is_some()).map(|share| (share, count(share)));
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
            budget.buy(budget.trainable_form(share.train).unwrap_or(share.train), Purchase::at(situation, Place::Home));
        }
    }
}
