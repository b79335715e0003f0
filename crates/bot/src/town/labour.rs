//! Who mines, who cuts and who mends.

use super::{mines, sites};
use crate::intelligence::Intelligence;
use crate::least;
use crate::orders::Orders;
use crate::scene::{Scene, Seen, nearest, total_strength};
use gravefire_base::Random;
use gravefire_data::rules::Traits;
use gravefire_protocol::{Job, Order, Target, UnitFlags};

/// Above this much lumber it lets most of the crew go, and below the next it fills the crew again.
const LUMBER_GLUT: u32 = 450;
const LUMBER_ENOUGH: u32 = 300;
const SKELETON_CREW: usize = 1;
/// This many more fighters join the crew while gold piles up for lack of lumber.
const EXTRA_CREW: usize = 3;
/// The share of life below which a building gets a mender, and below which it gets two.
const MEND_BELOW: [f32; 2] = [0.85, 0.5];
/// It does not start to mend with less gold or lumber than this.
const MENDING_FUND: u32 = 20;
/// How far a worker goes to mend something, and a fighter to join the lumberjacks.
const ERRAND_RADIUS: f32 = 2000.0;
/// A lumberjack starts at one of this many of the nearest trees.
const TREE_CHOICE: usize = 6;

/// Miners for each mine, and lumberjacks or else one spare builder.
pub fn workers_wanted(scene: &Scene<'_>) -> u32 {
    let mines = scene.mines.iter().filter(|mine| !mines::is_low(mine) && mines::is_held(scene, mine)).count();
    let others = if scene.playbook.lumberjack == scene.playbook.worker { lumberjacks_wanted(scene) } else { 0 };
    (mines.max(1) * scene.manner.miners + others) as u32
}

pub fn lumberjacks_wanted(scene: &Scene<'_>) -> usize {
    let is_fighter = scene.playbook.lumberjack != scene.playbook.worker;
    let is_short = is_fighter && scene.means.gold > 3 * scene.means.lumber + 400;
    let crew = scene.playbook.lumberjacks + if is_short { EXTRA_CREW } else { 0 };
    (crew as f32 * scene.manner.lumber_effort).ceil() as usize
}

pub fn assign(scene: &Scene<'_>, known: &Intelligence, random: &mut Random, orders: &mut Orders) {
    mend(scene, orders);
    man_mines(scene, known, orders);
    cut_trees(scene, random, orders);
}

fn is_idle(unit: &Seen<'_>) -> bool {
    unit.job().is_none() && unit.order().is_none()
}

/// How loath it is to take a worker off its job. One that builds or mends is never taken.
fn reluctance(worker: &Seen<'_>) -> Option<f32> {
    match worker.job() {
        None if is_idle(worker) => Some(0.0),
        Some(Job::Lumber(_)) => Some(ERRAND_RADIUS / 2.0),
        Some(Job::Gold(_)) if !worker.has(UnitFlags::INSIDE) => Some(ERRAND_RADIUS),
        _ => None,
    }
}

/// Also finds a builder for a site that has lost its own.
fn mend(scene: &Scene<'_>, orders: &mut Orders) {
    let Some(worker) = scene.kind(scene.playbook.worker) else { return };
    let Some(repair) = worker.economy.repair else { return };
    let can_pay = scene.means.gold.min(scene.means.lumber) >= MENDING_FUND;
    for patient in &scene.own {
        let is_site = patient.has(UnitFlags::UNDER_CONSTRUCTION);
        let wanted = if is_site {
            usize::from(worker.economy.builds_by_hand() && !scene.is_dangerous(patient.at, 500.0))
        } else {
            let is_at_rest = patient.kind.building || is_idle(patient);
            let can_be_mended = patient.kind.building || patient.kind.traits.contains(Traits::MECHANICAL);
            let is_worth_it = !patient.kind.weapons.is_empty() || !scene.is_dangerous(patient.at, 500.0);
            MEND_BELOW
                .iter()
                .filter(|&&below| patient.health < below && can_pay && is_worth_it && is_at_rest && can_be_mended)
                .count()
        };
        let tends =
            |unit: &&Seen<'_>| matches!(unit.job(), Some(Job::Repair(id) | Job::Construct(id)) if id == patient.id);
        if wanted == 0 || scene.own.iter().filter(tends).count() >= wanted {
            continue;
        }
        let workers = scene.own.iter().filter(|unit| unit.kind.id == worker.id && orders.is_free(unit.id));
        let near = workers.filter(|unit| is_site || unit.is_within(ERRAND_RADIUS, patient.at));
        let costs = near.filter_map(|unit| Some((unit, unit.at.distance(patient.at) + reluctance(unit)?)));
        if let Some((mender, _)) = least(costs, |&(_, cost)| cost) {
            let button = mender.buttons().iter().find(|button| button.ability == repair.row && !is_site);
            let order = button.and_then(|button| button.order.as_deref()).unwrap_or(Order::SMART);
            orders.give(mender.id, order, Some(Target::Unit(patient.id)));
        }
    }
}

fn man_mines(scene: &Scene<'_>, known: &Intelligence, orders: &mut Orders) {
    let mut worked: Vec<_> = mines::worked(scene).collect();
    if worked.is_empty() && scene.finished().any(|unit| unit.kind.economy.takes_gold) {
        // A long walk for each load is the only way back to the price of a hall.
        worked.extend(
            mines::next(scene).filter(|mine| mines::can_work(scene, mine) && !known.is_guarded(scene, mine.at)),
        );
    }
    let mut spare: Vec<_> = scene.own.iter().filter(|unit| unit.kind.id == scene.playbook.worker).collect();
    spare.retain(|worker| match worker.job() {
        Some(Job::Gold(id)) => worked.iter().all(|mine| mine.id != id),
        _ => true,
    });
    for mine in worked.iter().filter(|mine| !scene.is_dangerous(mine.at, 600.0)) {
        let miners = scene.own.iter().filter(|unit| unit.job() == Some(Job::Gold(mine.id)) && orders.is_free(unit.id));
        let miners: Vec<_> = miners.collect();
        if let Some(extra) = miners.iter().skip(scene.manner.miners).find(|unit| !unit.has(UnitFlags::INSIDE)) {
            orders.give(extra.id, Order::STOP, None);
        }
        for _ in miners.len()..scene.manner.miners {
            let free = spare.iter().filter(|unit| orders.is_free(unit.id));
            let costs = free.filter_map(|unit| Some((unit.id, unit.at.distance(mine.at) + reluctance(unit)?)));
            let Some((miner, _)) = least(costs, |&(_, cost)| cost) else { break };
            orders.give(miner, Order::HARVEST, Some(Target::Unit(mine.id)));
        }
    }
}

/// Idle workers cut if they can. Where the lumberjack is a fighter, the crew comes out of the army and goes back to it.
fn cut_trees(scene: &Scene<'_>, random: &mut Random, orders: &mut Orders) {
    let lumberjacks = || scene.own.iter().filter(|unit| unit.kind.id == scene.playbook.lumberjack);
    let crew: Vec<_> = lumberjacks().filter(|unit| !unit.kind.worker && unit.job().is_some()).collect();
    let at_home = |unit: &&Seen<'_>| unit.is_within(ERRAND_RADIUS, scene.atlas.home);
    let defenders = total_strength(scene.own.iter().filter(|unit| unit.is_fighter()).filter(at_home));
    let attackers = total_strength(scene.intruders.iter().filter(|unit| unit.is_fighter()).filter(at_home));
    let (fewest, most) = match scene.means.lumber {
        _ if attackers > defenders => (0, 0),
        _ if attackers > 0.0 => (0, usize::MAX),
        LUMBER_GLUT.. => (SKELETON_CREW, SKELETON_CREW),
        LUMBER_ENOUGH.. => (SKELETON_CREW, usize::MAX),
        _ => (lumberjacks_wanted(scene), usize::MAX),
    };
    let released = crew.iter().skip(most).filter(|unit| orders.is_free(unit.id)).map(|unit| unit.id).collect();
    orders.give_group(released, Order::new(Order::STOP, None));

    let free = || lumberjacks().filter(|unit| orders.is_free(unit.id));
    let idle = free().filter(|unit| unit.kind.worker && is_idle(unit));
    let drafted = free().filter(|unit| unit.is_fighter() && unit.unit.casting.is_none()).filter(at_home);
    let recruits: Vec<_> = idle.chain(drafted.take(fewest.saturating_sub(crew.len()))).collect();
    for recruit in recruits {
        let depots = || scene.finished().filter(|unit| unit.kind.economy.takes_lumber);
        // A depot that is no hall was put by the trees.
        let mill = nearest(depots().filter(|depot| depot.kind.economy.trains.is_empty()), recruit.at);
        let mill = mill.filter(|mill| mill.is_within(ERRAND_RADIUS * 1.5, recruit.at));
        let Some(depot) = mill.or_else(|| nearest(depots(), recruit.at)) else { return };
        let mut trees: Vec<_> = sites::trees_near(scene, depot.at).collect();
        trees.sort_by(|one, other| one.1.distance_squared(depot.at).total_cmp(&other.1.distance_squared(depot.at)));
        if let Some(&(tree, _)) = trees.get(random.below(trees.len().min(TREE_CHOICE) as u32) as usize) {
            orders.give(recruit.id, Order::HARVEST, Some(Target::Prop(tree)));
        }
    }
}
