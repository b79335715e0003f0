//! The parts of a skirmish, for a map whose script sets itself up and may say who wins.

use crate::start;
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::economy::Race;
use gravefire_protocol::{Fate, Outcome, Side};
use gravefire_sim::Sim;
use std::sync::Arc;

/// Starts a contest that nobody wins or loses until [`declare`] or [`judge_by_buildings`].
pub fn begin(sim: &mut Sim, sides: Vec<Side>, people: Vec<PlayerId>) {
    sides.iter().for_each(|side| sim.grant(side.player, 0, 0));
    let contest = sim.contest_mut();
    (contest.sides, contest.is_scripted, contest.people) = (Arc::new(sides), true, people);
    regroup(sim);
    crate::sample_statistics(sim);
}

/// Puts each side in the first team with all of whom it is at peace both ways. To be called when alliances change.
pub fn regroup(sim: &mut Sim) {
    let mut sides = sim.sides().to_vec();
    for place in 0..sides.len() {
        let (player, earlier) = (sides[place].player, &sides[..place]);
        let is_rival = |other: &Side| sim.are_enemies(player, other.player) || sim.are_enemies(other.player, player);
        let is_open = |&team: &u8| !earlier.iter().any(|other| other.team == team && is_rival(other));
        sides[place].team = earlier.iter().map(|other| other.team).find(is_open).unwrap_or(player.0);
    }
    if sides != sim.sides() {
        sim.contest_mut().sides = Arc::new(sides);
    }
}

/// From now on the melee rules put out each team that has no buildings.
pub fn judge_by_buildings(sim: &mut Sim) {
    sim.contest_mut().is_scripted = false;
}

/// Takes a player out of the contest, which is over once no person is left in it. Among computers alone, it is over
/// when one has won or none is left.
pub fn declare(sim: &mut Sim, player: PlayerId, fate: Fate) {
    if sim.side(player).is_none_or(|side| side.fate != Fate::Playing) {
        return;
    }
    sim.set_fate(player, fate);
    let people = &sim.contest().people;
    let winning_team = sim.sides().iter().find(|side| side.fate == Fate::Won).map(|side| side.team);
    let counts = |side: &Side| people.contains(&side.player) || (people.is_empty() && winning_team.is_none());
    if !sim.sides().iter().any(|side| side.fate == Fate::Playing && counts(side)) {
        let time = sim.outcome().map_or(sim.time(), |outcome| outcome.time);
        sim.contest_mut().outcome = Some(Outcome { time, winning_team });
        crate::sample_statistics(sim);
    }
}

/// From now on the `watchers`, a bit for each, are shown a player's buildings, or no longer are.
pub fn expose(sim: &mut Sim, player: PlayerId, watchers: u32, is_exposed: bool) {
    let exposed = &mut sim.contest_mut().exposed;
    let bits = exposed.entry(player).or_default();
    *bits = if is_exposed { *bits | watchers } else { *bits & !watchers };
    exposed.retain(|_, bits| *bits != 0);
    reveal_exposed(sim);
}

pub(crate) fn reveal_exposed(sim: &mut Sim) {
    for (owner, watchers) in sim.contest().exposed.clone() {
        let buildings: Vec<_> = sim.buildings().filter(|it| it.owner() == owner).map(|it| it.id).collect();
        for watcher in PlayerId::all().filter(|player| watchers >> player.0 & 1 == 1) {
            buildings.iter().for_each(|&id| sim.reveal(watcher, id));
        }
    }
}

/// A player's first town. `None` if the world has no room for it.
pub fn settle(sim: &mut Sim, player: PlayerId, race: &Race, start: Vec2) -> Option<()> {
    start::show_neutral_buildings(sim, &sim.sides().iter().map(|side| side.player).collect::<Vec<_>>());
    sim.set_free_heroes(player, sim.rules().constants.economy.free_heroes);
    sim.atomically(|sim| start::settle(sim, player, race, start))?;
    sim.survey();
    Some(())
}
