//! The melee set-up: the map's own units, less the creeps near each used start, and each player's town.

use gravefire_base::{PlayerId, Vec2};
use gravefire_data::economy::{Race, snap};
use gravefire_data::{Skirmish, SkirmishError};
use gravefire_protocol::{Alliance, Fate, Order, Side, Target};
use gravefire_sim::{Area, Sim, Spawn, World};
use std::sync::Arc;

/// Where the first workers stand when there is no mine to stand towards.
const SOUTH: Vec2 = Vec2::new(0.0, -1000.0);
/// The first workers stand in a row this far apart, so that each can be seen and clicked, and this far from the hall.
const WORKER_SPACING: f32 = 80.0;
const WORKER_MARGIN: f32 = 48.0;

pub(crate) fn begin(world: &mut World, skirmish: &Skirmish) -> Result<(), SkirmishError> {
    let (rules, board) = (world.rules().clone(), world.board().clone());
    skirmish.check(&rules, &board)?;
    let constants = &rules.constants.economy;
    let towns = skirmish.players.iter().filter_map(|contestant| {
        Some((contestant, constants.race(&contestant.race)?, board.starts[usize::from(contestant.start)].1))
    });
    let towns: Vec<_> = towns.collect();
    let sides = towns.iter().map(|(contestant, race, _)| Side {
        player: contestant.player,
        name: contestant.name.clone(),
        race: race.name.clone(),
        team: contestant.team,
        fate: Fate::Playing,
        colour: contestant.colour,
    });
    world.contest_mut().sides = Arc::new(sides.collect());
    for one in &skirmish.players {
        if let Some(percent) = one.handicap {
            world.edit_player_terms(one.player, |terms| terms.life = f32::from(percent) / 100.0);
        }
        for ally in skirmish.players.iter().filter(|other| other.team == one.team) {
            world.set_alliance(one.player, ally.player, Alliance::TEAM);
        }
    }

    for spawn in Spawn::placed(&board, &rules) {
        let is_cleared = !board.passive_players.contains(&spawn.owner)
            && towns.iter().any(|(.., start)| start.distance(spawn.at) <= constants.creep_clearance);
        if if board.is_seat(spawn.owner) { world.side(spawn.owner).is_some() } else { !is_cleared } {
            world.create_unit(&spawn).map_err(|_| SkirmishError::TooManyUnits)?;
        }
    }
    world.create_placed_items();
    let usual = (constants.starting_gold, constants.starting_lumber);
    let (gold, lumber) = skirmish.resources.map_or(usual, |chosen| (chosen.gold, chosen.lumber));
    for (contestant, ..) in &towns {
        world.grant(contestant.player, gold, lumber);
        world.set_free_heroes(contestant.player, constants.free_heroes);
    }

    show_neutral_buildings(world, &towns.iter().map(|(contestant, ..)| contestant.player).collect::<Vec<_>>());
    for &(contestant, race, start) in &towns {
        world.atomically(|sim| settle(sim, contestant.player, race, start)).ok_or(SkirmishError::TooManyUnits)?;
    }
    world.survey();
    crate::sample_statistics(world);
    Ok(())
}

/// Everyone knows the map's mines and shops, as they were before anyone settled.
pub(crate) fn show_neutral_buildings(sim: &mut Sim, players: &[PlayerId]) {
    sim.survey();
    let neutral = sim.buildings().filter(|building| sim.board().passive_players.contains(&building.owner()));
    for id in neutral.map(|building| building.id).collect::<Vec<_>>() {
        players.iter().for_each(|&player| sim.reveal(player, id));
    }
}

pub(crate) fn settle(sim: &mut Sim, player: PlayerId, race: &Race, start: Vec2) -> Option<()> {
    let (rules, board) = (sim.rules().clone(), sim.board().clone());
    let constants = &rules.constants.economy;
    let start = board.terrain.nearest_point(snap(&board.terrain, rules.units.get(race.hall)?, start));
    let open = sim.mines().filter(|mine| mine.unit_type().economy.can_be_built_on);
    let near = open.map(|mine| (mine.id, sim.position(mine)));
    let near = near.filter(|(_, at)| at.distance(start) <= constants.mine_search_radius);
    let (open, mine) = near.min_by_key(|(_, at)| at.distance(start).to_bits()).unzip();
    let hall = sim.spawn_trained_unit(race.hall, player, start, constants.building_facing)?;
    if let Some((kind, at)) = race.mine.zip(mine) {
        let haunted = sim.spawn_trained_unit(kind, player, at, constants.building_facing)?;
        sim.cover_mine(haunted);
    }
    if let Some((order, open)) = race.mine_order.as_ref().zip(open) {
        // A map may have taken the ability from the hall, which then starts beside an open mine, as in the game.
        _ = sim.issue_order(hall, &Order::new(order, Some(Target::Unit(open))));
    }
    if race.blight_radius > 0.0 {
        sim.set_blight(Area::Circle { centre: mine.unwrap_or(start), radius: race.blight_radius }, true);
    }
    let (outline, towards) = (sim.outline(sim.unit(hall)?), mine.unwrap_or(start + SOUTH));
    let forward = (towards - start).direction().or(SOUTH.direction())?;
    for (place, &kind) in race.units.iter().enumerate() {
        let aside = (place as f32 - (race.units.len() - 1) as f32 / 2.0) * WORKER_SPACING;
        let wanted = start + forward * (outline.outer_radius() + WORKER_MARGIN) + forward.left() * aside;
        let at = sim.place_outside(rules.units.get(kind)?, outline, wanted);
        sim.spawn_trained_unit(kind, player, at, forward.angle())?;
    }
    Some(())
}
