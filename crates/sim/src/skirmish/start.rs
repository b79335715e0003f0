//! The melee set-up.

use crate::spawn::Spawn;
use crate::{Setup, World};
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::economy::{Race, snap};
use gravefire_data::{Skirmish, SkirmishError};
use gravefire_protocol::{Fate, Side};
use std::sync::Arc;

/// Where the first workers stand when there is no mine to stand towards.
const SOUTH: Vec2 = Vec2::new(0.0, -1000.0);

impl World {
    /// The start of a melee match: the map's own units, less the creeps near each used start, and each player's town.
    pub fn skirmish(setup: Setup, skirmish: &Skirmish) -> Result<Self, SkirmishError> {
        let mut world = Self::new(setup);
        world.begin_skirmish(skirmish).map(|()| world)
    }

    pub(crate) fn begin_skirmish(&mut self, skirmish: &Skirmish) -> Result<(), SkirmishError> {
        let (rules, board) = (self.setup.rules.clone(), self.setup.board.clone());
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
        });
        self.state.contest.sides = Arc::new(sides.collect());
        self.index_teams();
        self.refresh_all_sight();

        // A type that cannot be used has been reported with the map.
        for placed in board.units.iter().filter(|placed| rules.units.get(placed.kind).is_some()) {
            let is_cleared = !board.passive_players.contains(&placed.owner)
                && towns.iter().any(|(.., start)| start.distance(placed.position) <= constants.creep_clearance);
            if if board.is_seat(placed.owner) { self.side(placed.owner).is_some() } else { !is_cleared } {
                self.make(&Spawn::placed(placed, &rules)).map_err(|_| SkirmishError::TooManyUnits)?;
            }
        }
        self.lay_placed_items();
        for (contestant, ..) in &towns {
            self.grant(contestant.player, constants.starting_gold, constants.starting_lumber);
            self.account(contestant.player).free_heroes = constants.free_heroes;
        }
        // Everyone knows the map's mines and shops, as they were before anyone settled.
        self.survey();
        let buildings = self.state.economy.buildings.keys().copied();
        for id in
            buildings.filter(|&id| board.passive_players.contains(&self.state.units[id].owner)).collect::<Vec<_>>()
        {
            towns.iter().for_each(|(contestant, ..)| self.reveal(contestant.player, id));
        }
        for &(contestant, race, start) in &towns {
            self.settle(contestant.player, race, start).ok_or(SkirmishError::TooManyUnits)?;
        }
        self.survey();
        self.sample();
        self.ring_alarms();
        Ok(())
    }

    fn settle(&mut self, player: PlayerId, race: &Race, start: Vec2) -> Option<()> {
        let rules = self.setup.rules.clone();
        let constants = &rules.constants.economy;
        let start =
            self.setup.board.terrain.nearest_point(snap(&self.setup.board.terrain, rules.units.get(race.hall)?, start));
        let open =
            self.mines().filter(|mine| self.type_of(mine).economy.can_be_built_on).map(|mine| self.position(mine));
        let near = open.filter(|mine| mine.distance(start) <= constants.mine_search_radius);
        let mine = near.min_by_key(|mine| mine.distance(start).to_bits());
        let hall = self.muster(race.hall, player, start, constants.building_facing)?;
        if let Some((kind, at)) = race.mine.zip(mine) {
            let haunted = self.muster(kind, player, at, constants.building_facing)?;
            self.cover_mine(haunted);
        }
        if race.blight_radius > 0.0 {
            self.set_blight(mine.unwrap_or(start), race.blight_radius, true);
        }
        let (outline, towards) = (self.outline(&self.state.units[hall]), mine.unwrap_or(start + SOUTH));
        for &kind in &race.units {
            let door = self.door(rules.units.position(kind)? as u32, outline, towards);
            self.muster(kind, player, door, (towards - start).angle())?;
        }
        Some(())
    }
}
