//! Who mines, who cuts and who repairs.

use super::{mines, sites};
use crate::intelligence::Intelligence;
use crate::least;
use crate::orders::Orders;
use crate::situation::{Seen, Situation, nearest, total_strength};
use gravefire_base::Random;
use gravefire_data::rules::Traits;
use gravefire_protocol::{Job, Order, Target, UnitFlags};

/// Above this much lumber it lets most of the crew go, and below the next it fills the crew again.
const LUMBER_SURPLUS: u32 = 450;
const LUMBER_ENOUGH: u32 = 300;
const MIN_LUMBERJACKS: usize = 1;
/// This many more join the crew while gold piles up for lack of lumber.
const EXTRA_CREW: usize = 3;
/// The share of life below which a building gets a repairer, and below which it gets two.
const REPAIR_BELOW: [f32; 2] = [0.85, 0.5];
/// It does not start to repair with less gold or lumber than this.
const REPAIR_FUND: u32 = 20;
/// How far a worker goes to repair something, and a fighter to join the lumberjacks.
const JOB_RADIUS: f32 = 2000.0;
/// A lumberjack starts at one of this many of the nearest trees.
const TREE_CHOICE: usize = 6;

/// Miners for each mine, and lumberjacks or else one spare builder.
pub fn workers_wanted(situation: &Situation<'_>) -> u32 {
    let mines = situation.mines.iter().filter(|mine| !mines::is_low(mine) && mines::is_held(situation, mine)).count();
    let others =
        if situation.playbook.lumberjack == situation.playbook.worker { lumberjacks_wanted(situation) } else { 0 };
    (mines.max(1) * situation.tuning.miners + others) as u32
}

pub fn lumberjacks_wanted(situation: &Situation<'_>) -> usize {
    let is_short = situation.means.gold > situation.means.lumber.saturating_mul(3).saturating_add(400)
        && situation.means.count(situation.playbook.farm) > 1;
    let crew = match situation.playbook.lumberjacks {
        crew if is_short => crew + EXTRA_CREW,
        crew if situation.means.lumber >= LUMBER_SURPLUS => crew.div_ceil(2),
        crew => crew,
    };
    (crew as f32 * situation.tuning.lumber_effort).ceil() as usize
}

pub fn assign(situation: &Situation<'_>, known: &Intelligence, random: &mut Random, orders: &mut Orders) {
    repair(situation, orders);
    assign_miners(situation, known, orders);
    cut_trees(situation, random, orders);
}

fn is_idle(unit: &Seen<'_>) -> bool {
    unit.job.is_none() && unit.order().is_none() && !unit.has(UnitFlags::INSIDE)
}

/// What it costs to take a worker off its job. One that builds or repairs is never taken.
fn reassignment_cost(worker: &Seen<'_>) -> Option<f32> {
    match worker.job {
        None if is_idle(worker) => Some(0.0),
        Some(Job::Lumber(_)) => Some(JOB_RADIUS / 2.0),
        Some(Job::Gold(_)) if !worker.has(UnitFlags::INSIDE) => Some(JOB_RADIUS),
        _ => None,
    }
}

/// Also finds a builder for a site that has lost its own.
fn repair(situation: &Situation<'_>, orders: &mut Orders) {
    let Some(worker) = situation.kind(situation.playbook.worker) else { return };
    let Some(repair) = worker.economy.repair else { return };
    let can_pay = situation.means.gold.min(situation.means.lumber) >= REPAIR_FUND;
    for patient in &situation.own {
        let is_site = patient.has(UnitFlags::UNDER_CONSTRUCTION);
        let wanted = if is_site {
            usize::from(worker.economy.builds_by_hand() && !situation.is_dangerous(patient.at, 500.0))
        } else {
            let is_at_rest = patient.kind.building || is_idle(patient);
            let can_be_mended = patient.kind.building || patient.kind.traits.contains(Traits::MECHANICAL);
            let is_worth_it = !patient.kind.weapons.is_empty() || !situation.is_dangerous(patient.at, 500.0);
            REPAIR_BELOW
                .iter()
                .filter(|&&below| patient.health < below && can_pay && is_worth_it && is_at_rest && can_be_mended)
                .count()
        };
        let tends =
            |unit: &&Seen<'_>| matches!(unit.job, Some(Job::Repair(id) | Job::Construct(id)) if id == patient.id);
        if wanted == 0 || situation.own.iter().filter(tends).count() >= wanted {
            continue;
        }
        let workers = situation.own.iter().filter(|unit| unit.kind.id == worker.id && orders.is_free(unit.id));
        let near = workers.filter(|unit| is_site || unit.is_within(JOB_RADIUS, patient.at));
        let costs = near.filter_map(|unit| Some((unit, unit.at.distance(patient.at) + reassignment_cost(unit)?)));
        if let Some((repairer, _)) = least(costs, |&(_, cost)| cost) {
            let button = repairer.buttons().iter().find(|button| button.ability == repair.row && !is_site);
            let order = button.and_then(|button| button.order.as_deref()).unwrap_or(Order::SMART);
            orders.give(repairer.id, order, Some(Target::Unit(patient.id)));
        }
    }
}

fn assign_miners(situation: &Situation<'_>, known: &Intelligence, orders: &mut Orders) {
    let mut worked: Vec<_> = mines::worked(situation).collect();
    if worked.is_empty() && situation.finished().any(|unit| unit.kind.economy.takes_gold) {
        // A long walk for each load is the only way back to the price of a hall.
        worked.extend(
            mines::next(situation)
                .filter(|mine| mines::can_work(situation, mine) && !known.is_guarded(situation, mine.at)),
        );
    }
    let mut spare: Vec<_> = situation.own.iter().filter(|unit| unit.kind.id == situation.playbook.worker).collect();
    spare.retain(|worker| match worker.job {
        Some(Job::Gold(id)) => worked.iter().all(|mine| mine.id != id),
        _ => true,
    });
    for mine in worked.iter().filter(|mine| !situation.is_dangerous(mine.at, 600.0)) {
        let miners =
            situation.own.iter().filter(|unit| unit.job == Some(Job::Gold(mine.id)) && orders.is_free(unit.id));
        let miners: Vec<_> = miners.collect();
        if let Some(extra) = miners.iter().skip(situation.tuning.miners).find(|unit| !unit.has(UnitFlags::INSIDE)) {
            orders.give(extra.id, Order::STOP, None);
        }
        for _ in miners.len()..situation.tuning.miners {
            let free = spare.iter().filter(|unit| orders.is_free(unit.id));
            let costs = free.filter_map(|unit| Some((unit.id, unit.at.distance(mine.at) + reassignment_cost(unit)?)));
            let Some((miner, _)) = least(costs, |&(_, cost)| cost) else { break };
            orders.give(miner, Order::HARVEST, Some(Target::Unit(mine.id)));
        }
    }
}

/// Idle workers cut if they can. Where the lumberjack is a fighter, the crew comes out of the army and goes back to it.
fn cut_trees(situation: &Situation<'_>, random: &mut Random, orders: &mut Orders) {
    let lumberjacks = || situation.own.iter().filter(|unit| unit.kind.id == situation.playbook.lumberjack);
    let crew: Vec<_> = lumberjacks().filter(|unit| !unit.kind.worker && unit.job.is_some()).collect();
    let at_home = |unit: &&Seen<'_>| unit.is_within(JOB_RADIUS, situation.landmarks.home);
    let defenders = total_strength(situation.own.iter().filter(|unit| unit.is_fighter()).filter(at_home));
    let attackers = total_strength(situation.intruders.iter().filter(|unit| unit.is_fighter()).filter(at_home));
    let (fewest, most) = match situation.means.lumber {
        _ if attackers > defenders => (0, 0),
        _ if attackers > 0.0 => (0, usize::MAX),
        LUMBER_SURPLUS.. => (MIN_LUMBERJACKS, MIN_LUMBERJACKS),
        LUMBER_ENOUGH.. => (MIN_LUMBERJACKS, usize::MAX),
        _ => (lumberjacks_wanted(situation), usize::MAX),
    };
    let released = crew.iter().skip(most).filter(|unit| orders.is_free(unit.id)).map(|unit| unit.id).collect();
    orders.give_group(released, Order::new(Order::STOP, None));

    let free = || lumberjacks().filter(|unit| orders.is_free(unit.id));
    let idle = free().filter(|unit| unit.kind.worker && is_idle(unit));
    let drafted = free().filter(|unit| unit.is_fighter() && unit.unit.casting.is_none()).filter(at_home);
    let recruits: Vec<_> = idle.chain(drafted.take(fewest.saturating_sub(crew.len()))).collect();
    for recruit in recruits {
        let depots = || situation.finished().filter(|unit| unit.kind.economy.takes_lumber);
        // A depot that is no hall was put by the trees.
        let mill = nearest(depots().filter(|depot| depot.kind.economy.trains.is_empty()), recruit.at);
        let mill = mill.filter(|mill| mill.is_within(JOB_RADIUS * 1.5, recruit.at));
        let needs_no_depot = recruit.kind.economy.harvest.is_some_and(|harvest| harvest.tends_trees);
        let depot = mill.or_else(|| nearest(depots(), recruit.at)).map(|depot| depot.at);
        let Some(depot) = depot.or(needs_no_depot.then_some(situation.landmarks.home)) else { return };
        let mut trees: Vec<_> = sites::trees_near(situation, depot).collect();
        trees.sort_by(|one, other| one.1.distance_squared(depot).total_cmp(&other.1.distance_squared(depot)));
        if let Some(&(tree, _)) = trees.get(random.below(trees.len().min(TREE_CHOICE) as u32) as usize) {
            orders.give(recruit.id, Order::HARVEST, Some(Target::Prop(tree)));
        }
    }
}
