//! What must hold in the economy between any two ticks.

use super::job::{Job, Post};
use super::production::Making;
use crate::World;
use crate::audit::require;
use crate::unit::Unit;
use gravefire_protocol::UnitId;

impl World {
    pub(crate) fn audit_work(&self, unit: &Unit) -> Result<(), &'static str> {
        let (economy, id, job) = (&self.state.economy, unit.id, unit.job());
        require!(job.is_none() || self.state.busy.contains(&id), "a worker with a job is asleep");
        require!(job.is_some() || !unit.passing, "a unit with no job passes through others");
        require!(unit.plans().next().is_none() || economy.founders.contains(&id), "a plan is not paid for");
        let post = self.post_of(id);
        require!(unit.inside == matches!(post, Post::Shaft { until: Some(_), .. }), "a unit is inside nothing");
        let holds = match (post, job) {
            (Post::Shaft { mine, .. } | Post::Ring { mine, .. }, Some(Job::Gold { mine: wanted, .. })) => {
                mine == wanted && economy.mines.get(&mine).is_some_and(|seam| seam.miners.contains(&id))
            }
            // A site that has just died lets its crew go in the next tick.
            (Post::Crew { site }, Some(Job::Mend { target, .. })) => {
                site == target && economy.sites.get(&site).is_none_or(|site| site.crew.contains(&id))
            }
            (Post::Chopping { .. }, Some(Job::Lumber { .. })) | (Post::Repairing, Some(Job::Mend { .. })) => true,
            (post, _) => post == Post::None,
        };
        require!(holds, "a worker holds a post that its job does not give it");
        let is_building = unit.is_alive() && self.type_of(unit).building;
        require!(is_building == economy.buildings.contains_key(&id), "the set of buildings is wrong");
        let is_mine = unit.is_alive() && self.type_of(unit).economy.mine.is_some();
        require!(is_mine == economy.mines.contains_key(&id), "the set of mines is wrong");
        let is_reanimated = unit.is_alive() && unit.summon.is_some_and(|summon| summon.bond.reanimated);
        require!(is_reanimated == economy.reanimated.contains(&id), "the set of walking corpses is wrong");
        require!(self.type_of(unit).hero == economy.heroes.contains(&id) || !unit.is_alive(), "a hero is not counted");
        Ok(())
    }

    pub(crate) fn audit_economy(&self) -> Result<(), &'static str> {
        let (economy, units, now) = (&self.state.economy, &self.state.units, self.state.time);
        let ids = (economy.buildings.keys().chain(economy.workers.keys()).chain(economy.sites.keys()))
            .chain(economy.mines.keys().chain(economy.queues.keys()).chain(economy.rallies.keys()));
        let mut ids = ids.chain(economy.spreading.keys()).chain(&economy.reanimated);
        require!(ids.all(|&id| units.living(id).is_some()), "the economy holds a dead or removed unit");
        require!(economy.heroes.iter().all(|&id| units.get(id).is_some()), "a removed hero is counted");
        for (&player, account) in &economy.accounts {
            let pledged = self.pledged(player);
            require!(pledged.gold <= account.gold && pledged.lumber <= account.lumber, "more is pledged than is owned");
        }
        for (&id, site) in &economy.sites {
            require!(units[id].construction.is_some(), "a finished building is a site");
            require!(
                site.crew.iter().all(|&one| self.post_of(one) == Post::Crew { site: id }),
                "a crew lists a stranger"
            );
        }
        for (&id, seam) in &economy.mines {
            let place = |&miner: &UnitId| match self.post_of(miner) {
                Post::Shaft { mine, until } if mine == id => Some(until.map(|_| miner.serial)),
                Post::Ring { mine, place, .. } if mine == id => Some(Some(place)),
                _ => None,
            };
            let places: Option<Vec<_>> = seam.miners.iter().map(place).collect();
            let mut places: Vec<u32> = places.ok_or("a mine lists a stranger")?.into_iter().flatten().collect();
            let capacity = self.type_of(&units[id]).economy.mine.map_or(0, |mine| mine.capacity as usize);
            require!(places.len() == seam.miners.len().min(capacity), "a mine is overfull, or keeps a worker waiting");
            places.sort_unstable();
            require!(places.windows(2).all(|pair| pair[0] != pair[1]), "two workers share a place at a mine");
        }
        for (&id, queue) in &economy.queues {
            let fits = (1..=self.setup.rules.constants.economy.queue_length).contains(&queue.len());
            require!(fits && units[id].is_working(), "a queue is empty, too long or in a site");
            require!(queue[1..].iter().all(|entry| entry.ends.is_none()), "an entry runs out of turn");
            require!(queue[0].ends.map_or(queue[0].starved, |ends| now <= ends), "a queue has stopped");
            require!(
                queue.len() == 1 || queue.iter().all(|entry| entry.making != Making::Upgrade),
                "an upgrade shares a queue"
            );
        }
        Ok(())
    }
}
