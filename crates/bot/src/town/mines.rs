//! The mines that it works, and the one that it would take next.

use crate::least;
use crate::situation::{Seen, Situation};
use gravefire_base::ObjectId;

/// A hall this near a mine serves it.
pub const SERVICE_RADIUS: f32 = 1100.0;
/// A mine this near another player's building is that player's.
const CLAIM_RADIUS: f32 = 1600.0;
/// A mine with less is about three minutes from collapse.
const LOW_GOLD: u32 = 2000;

/// Those that its workers can take gold from now.
pub fn worked<'a, 'b>(situation: &'b Situation<'a>) -> impl Iterator<Item = &'b Seen<'a>> {
    let halls = || situation.finished().filter(|unit| unit.kind.economy.takes_gold);
    situation.mines.iter().filter(move |mine| {
        let is_served = match mine.kind.economy.stands_on_mine {
            true => situation.finished().any(|own| own.id == mine.id),
            false => halls().any(|hall| hall.is_within(SERVICE_RADIUS, mine.at)),
        };
        is_served && can_work(situation, mine)
    })
}

pub fn can_work(situation: &Situation<'_>, mine: &Seen<'_>) -> bool {
    let harvest = situation.kind(situation.playbook.worker).and_then(|worker| worker.economy.harvest);
    let pair = harvest.zip(mine.kind.economy.mine);
    pair.is_some_and(|(harvest, mine)| harvest.can_work(mine) || harvest.tends_trees && mine.is_entangled)
}

/// What its worker builds to take a mine: something on the mine itself, or else a hall beside it.
pub fn outpost(situation: &Situation<'_>) -> ObjectId {
    let builds =
        |id: &ObjectId| situation.kind(situation.playbook.worker).is_some_and(|it| it.economy.builds.contains(id));
    situation.race.mine.filter(builds).unwrap_or(situation.race.hall)
}

/// Whether it has, or has ordered, the building that working this mine takes.
pub fn is_held(situation: &Situation<'_>, mine: &Seen<'_>) -> bool {
    let standing = situation.own.iter().map(|unit| (unit.kind, unit.at));
    let planned = situation.plans().filter_map(|plan| Some((situation.kind(plan.kind)?, plan.at)));
    let needs_hall = outpost(situation) == situation.race.hall;
    standing.chain(planned).any(|(kind, at)| {
        mine.is_within(SERVICE_RADIUS, at) && (kind.economy.stands_on_mine || needs_hall && situation.is_hall(kind))
    })
}

/// The nearest that nobody is known to hold. One that has not been seen is taken to be full.
pub fn next<'a, 'b>(situation: &'b Situation<'a>) -> Option<&'b Seen<'a>> {
    let is_claimed = |mine: &Seen<'_>| {
        situation
            .enemies
            .iter()
            .chain(&situation.allies)
            .any(|unit| unit.kind.building && unit.is_within(CLAIM_RADIUS, mine.at))
    };
    let free = situation.mines.iter().filter(|mine| {
        mine.kind.economy.can_be_built_on && !is_low(mine) && !is_held(situation, mine) && !is_claimed(mine)
    });
    least(free.filter_map(|mine| Some((mine, situation.landmarks.walk_map.walk_to(mine.at)?))), |&(_, walk)| walk)
        .map(|(mine, _)| mine)
}

pub fn is_low(mine: &Seen<'_>) -> bool {
    mine.unit.gold.is_some_and(|gold| gold < LOW_GOLD)
}
