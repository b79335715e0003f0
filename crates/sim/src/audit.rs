//! What must hold between any two ticks, whatever a script has done. Tests run this after every one.

use crate::query::MAX_UNITS;
use crate::save::{check_links, timers_of};
use crate::store::{Activity, Job, Making, Place, Post, Statuses, Store, Unit, WATCH_PERIOD};
use gravefire_protocol::Stage;
use std::collections::BTreeSet;

macro_rules! require {
    ($holds:expr, $what:literal) => {
        if !$holds {
            return Err($what);
        }
    };
}

type Audited = Result<(), &'static str>;

/// Names the first broken invariant.
pub(crate) fn audit(store: &Store) -> Result<(), String> {
    let seconds = store.time().seconds();
    for unit in store.units() {
        let audits = [audit_condition, audit_indexes, audit_timers, audit_work];
        audits
            .iter()
            .try_for_each(|audit| audit(store, unit))
            .map_err(|broken| format!("at {seconds} s, {broken}: {unit:?}"))?;
    }
    [check_links, audit_totals, audit_economy]
        .iter()
        .try_for_each(|audit| audit(store))
        .map_err(|it| format!("at {seconds} s, {it}"))
}

fn audit_condition(store: &Store, unit: &Unit) -> Audited {
    require!(unit.is_alive() == (unit.life() > 0.0) && unit.life_fraction() <= 1.0, "life and stage disagree");
    require!(unit.fire == store.implied_fire(unit), "fire is not what life implies");
    require!(*unit.stats() == store.derive_stats(unit), "stats are not what their sources imply");
    require!(store.board.terrain.contains(store.position(unit)) && unit.facing.is_finite(), "a unit is off the map");
    let is_active = !matches!(unit.activity, Activity::None) || unit.journey.is_some();
    require!(!is_active || store.state.busy.contains(&unit.id), "an active unit is asleep");
    require!(
        unit.is_alive() || (!is_active && unit.buffs.is_empty() && unit.guard.is_none()),
        "a corpse acts or has buffs"
    );
    require!(!unit.is_reincarnating() || unit.stage() == Stage::Dying, "a unit waits for a life that it has");
    require!(unit.cast().is_none() || !unit.has(Statuses::CANNOT_ACT), "a stunned unit casts");
    let is_orphaned = |summon: &crate::store::Summon| {
        summon.terms.dies_with_caster && summon.caster.and_then(|id| store.living(id)).is_none()
    };
    require!(!(unit.is_alive() && unit.summon().is_some_and(is_orphaned)), "a bound summon outlives its caster");
    if let Some(hero) = &unit.hero {
        let needed = |level| store.rules.constants.experience.needed_for(level);
        let is_due = needed(hero.level + 1).is_some_and(|needed| 0 < hero.experience && needed <= hero.experience);
        require!(needed(hero.level).is_some() && !is_due, "a hero's level is not what its experience implies");
    }
    require!(
        store.rows_of_items(unit).all(|row| unit.ability(row).is_some()),
        "an item's ability is not lent to its bearer"
    );
    Ok(())
}

fn audit_indexes(store: &Store, unit: &Unit) -> Audited {
    let (index, id, is_alive) = (&store.index, &unit.id, unit.is_alive());
    require!(unit.hero.is_some() == index.heroes.contains(id), "the heroes set is wrong");
    require!((is_alive && unit.is_summoned()) == index.summons.contains(id), "the summons set is wrong");
    require!((is_alive && unit.eats_nothing()) == index.unfed.contains(id), "the set of walking corpses is wrong");
    require!(unit.cargo.is_empty() != index.carriers.contains(id), "the carriers set is wrong");
    let is_building = is_alive && unit.unit_type().building && unit.holder().is_none();
    require!(is_building == index.buildings.contains_key(id), "the set of buildings is wrong");
    let watches = unit.is_working() && (unit.autocast.is_some() || unit.picks_fights());
    require!(watches == index.watchers[id.serial as usize % WATCH_PERIOD].contains(id), "the watchers set is wrong");
    let regenerates = is_alive && (unit.is_under_construction() || unit.may_regenerate());
    require!(!regenerates || store.state.regenerating.contains(id), "a unit that should regenerate does not");
    Ok(())
}

fn audit_timers(store: &Store, unit: &Unit) -> Audited {
    let is_timed = !matches!(unit.stage(), Stage::Alive | Stage::Revivable);
    let runs = unit.stage_timer.map(|timer| timer.due().is_some());
    require!(runs == is_timed.then(|| !unit.decay_is_suspended()), "decay runs when it should not, or the reverse");
    for instance in &unit.abilities {
        let level = store.working_level(unit, instance).ok().filter(|_| unit.is_working());
        let is_right =
            level.map_or(instance.timer.is_none(), |it| it.ability.pulse.is_none() || instance.timer.is_some());
        require!(is_right, "an ability's timer is missing or left over");
    }
    let is_queued =
        |(timer, kind)| store.state.timers.kind_of(&timer) == Some(kind) && timer.due() > Some(store.time());
    require!(timers_of(unit).all(is_queued), "a timer is not in the queue, or is overdue");
    Ok(())
}

fn audit_work(store: &Store, unit: &Unit) -> Audited {
    let (economy, id, job) = (&store.state.economy, unit.id, unit.job());
    require!(job.is_none() || store.state.busy.contains(&id), "a worker with a job is asleep");
    require!(job.is_some() || !unit.ignores_collision(), "a unit with no job passes through others");
    require!(unit.plans().next().is_none() || economy.builders.contains(&id), "a plan is not paid for");
    let holds = match (store.post_of(id), job) {
        (Post::Shaft { mine, .. } | Post::Ring { mine, .. }, Some(Job::Gold { mine: wanted, .. })) => {
            mine == wanted && store.miners(mine).contains(&id)
        }
        (Post::Crew { site }, Some(Job::Repair { target, .. })) => {
            site == target && economy.sites.get(&site).is_none_or(|site| site.crew.contains(&id))
        }
        (Post::Chopping { .. }, Some(Job::Lumber { .. })) | (Post::Repairing, Some(Job::Repair { .. })) => true,
        (post, _) => post == Post::None,
    };
    require!(holds, "a worker holds a post that its job does not give it");
    let is_mine = unit.is_alive() && unit.unit_type().economy.mine.is_some();
    require!(is_mine == economy.mines.contains_key(&id), "the set of mines is wrong");
    Ok(())
}

fn audit_totals(store: &Store) -> Audited {
    require!(store.state.units.len() <= MAX_UNITS, "the world is over its limit");
    require!(
        store.state.timers.len() == store.units().flat_map(timers_of).count(),
        "the queue holds a timer that nothing owns"
    );
    for (grid, alive) in [(&store.index.living, true), (&store.index.corpses, false)] {
        let key = |id, point: gravefire_base::Vec2| (id, point.x.to_bits(), point.y.to_bits());
        let units = store
            .units()
            .filter(|it| it.is_alive() == alive && it.stage() != Stage::Revivable && !it.has(Statuses::HIDDEN));
        let placed: BTreeSet<_> = units
            .filter_map(|unit| if let Place::Ground(at) = unit.place() { Some(key(unit.id, at)) } else { None })
            .collect();
        let indexed: Vec<_> = grid.bodies().map(|body| key(body.id, body.position)).collect();
        require!(
            indexed.len() == placed.len() && indexed.iter().all(|body| placed.contains(body)),
            "a grid is out of step"
        );
    }
    Ok(())
}

fn audit_economy(store: &Store) -> Audited {
    let economy = &store.state.economy;
    require!(store.sites().all(Unit::is_under_construction), "a finished building is a site");
    for mine in store.mines() {
        let place = |&miner: &_| match store.post_of(miner) {
            Post::Shaft { until, .. } => until.map(|_| miner.serial),
            Post::Ring { place, .. } => Some(place),
            _ => None,
        };
        let places: BTreeSet<u32> = store.miners(mine.id).iter().filter_map(place).collect();
        let capacity = mine.unit_type().economy.mine.map_or(0, |mine| mine.capacity as usize);
        let expected = store.miners(mine.id).len().min(capacity);
        require!(places.len() == expected, "a mine is overfull, keeps a worker waiting, or has two at one place");
    }
    for (&id, queue) in &economy.queues {
        let fits = queue.len() <= store.rules.constants.economy.queue_length;
        require!(fits && store.unit(id).is_some_and(Unit::is_working), "a queue is too long or in a site");
        require!(queue[1..].iter().all(|entry| entry.ends.is_none()), "an entry runs out of turn");
        require!(queue[0].ends.map_or(queue[0].lacks_food, |ends| store.time() <= ends), "a queue has stopped");
        require!(queue.len() == 1 || queue.iter().all(|it| it.making != Making::Upgrade), "an upgrade shares a queue");
    }
    Ok(())
}

/// What also holds while no script or host command has overruled the ordinary rules.
pub(crate) fn audit_ordinary_play(store: &Store) -> Audited {
    for (&player, account) in &store.state.economy.accounts {
        let committed = store.committed(player);
        require!(
            committed.gold <= account.gold && committed.lumber <= account.lumber,
            "more is committed than is owned"
        );
    }
    for unit in store.units() {
        let corpses = unit.cargo.iter().filter(|&&id| store.living(id).is_none()).count();
        require!(corpses <= store.capacity(unit, |it| it.corpse_capacity) as usize, "a hold is over its capacity");
        if let (Some(hero), Some(heroic)) = (&unit.hero, &unit.unit_type().heroic) {
            let skills = unit.abilities.iter().filter(|instance| heroic.skills.contains(&instance.row));
            let spent: u32 = skills.map(|instance| instance.level - 1).sum();
            require!(spent + hero.skill_points <= hero.level, "a hero has more skill than its levels gave");
        }
    }
    Ok(())
}
