//! Who is out, and when the match is over.

use gravefire_base::PlayerId;
use gravefire_protocol::{Alert, Fate, Outcome, Side, UnitId};
use gravefire_sim::{DeathCause, Store, Unit, World};
use std::collections::{BTreeMap, BTreeSet};

/// Each building of a player who is still playing, with that player's team.
fn team_buildings(store: &Store) -> impl Iterator<Item = (u8, &Unit)> {
    let team = |unit: &Unit| store.side(unit.owner()).filter(|side| side.fate == Fate::Playing).map(|side| side.team);
    store.buildings().filter_map(move |unit| Some((team(unit)?, unit)))
}

/// A team that stays without a hall has its buildings shown to all, so that a hidden farm cannot drag a match out.
pub(crate) fn reveal_teams_without_hall(world: &mut World) {
    let (rules, now) = (world.rules().clone(), world.time());
    let halls: Vec<_> = rules.constants.economy.races.iter().flat_map(|race| rules.equivalents(race.hall)).collect();
    let (mut without_hall, mut with_hall) = (BTreeMap::<u8, Vec<UnitId>>::new(), BTreeSet::new());
    for (team, building) in team_buildings(world) {
        without_hall.entry(team).or_default().push(building.id);
        with_hall.extend(halls.contains(&building.kind()).then_some(team));
    }
    without_hall.retain(|team, _| !with_hall.contains(team));
    world.contest_mut().teams_without_hall.retain(|team, _| without_hall.contains_key(team));
    for (team, buildings) in without_hall {
        let since = *world.contest_mut().teams_without_hall.entry(team).or_insert(now);
        for side in world.contest().sides.clone().iter() {
            if side.team == team && since == now {
                world.alert(side.player, Alert::NeedsHall, buildings[0]);
            } else if side.team != team && now - since >= rules.constants.economy.exposure_time {
                buildings.iter().for_each(|&id| world.reveal(side.player, id));
            }
        }
    }
}

/// Puts out the player who gives up and every team with no buildings, and ends the match if at most one is left.
/// Allies win together only if each of them is content to.
pub(crate) fn judge(world: &mut World, quitter: Option<PlayerId>) {
    let standing = team_buildings(world).filter(|(_, building)| Some(building.owner()) != quitter);
    let teams: BTreeSet<u8> = standing.map(|(team, _)| team).collect();
    let stays = |side: &&Side| side.fate == Fate::Playing && Some(side.player) != quitter && teams.contains(&side.team);
    let sharing: Vec<bool> =
        world.sides().iter().filter(stays).map(|side| world.player_terms(side.player).shares_victory).collect();
    let is_over = teams.len() <= 1 && (sharing.len() == 1 || !sharing.contains(&false));
    let new_fate = |side: &Side| match side.fate {
        Fate::Playing if Some(side.player) == quitter => Some((side.player, Fate::Surrendered)),
        Fate::Playing if !teams.contains(&side.team) => Some((side.player, Fate::Defeated)),
        Fate::Playing if is_over => Some((side.player, Fate::Won)),
        _ => None,
    };
    let changed: Vec<_> = world.sides().iter().filter_map(new_fate).collect();
    if changed.is_empty() {
        return;
    }
    crate::sample_statistics(world);
    if is_over {
        world.contest_mut().outcome = Some(Outcome { time: world.time(), winning_team: teams.first().copied() });
    }
    world.atomically(|sim| {
        for (player, fate) in changed {
            sim.set_fate(player, fate);
            if !is_over {
                // Left standing, its army would go on fighting for nobody.
                let units = sim.units().filter(|unit| unit.owner() == player).map(|unit| unit.id);
                units.collect::<Vec<_>>().into_iter().for_each(|id| sim.kill(id, DeathCause::Defeat));
            }
        }
    });
}
