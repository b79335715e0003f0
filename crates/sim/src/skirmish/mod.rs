//! A melee match: its teams, its figures and its end.

mod start;

use crate::World;
use crate::trace::{DeathCause, Event};
use crate::view::SURVEY_PERIOD;
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::{Alert, Fate, History, Outcome, Side, UnitId, Viewer};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// How often each player's figures are noted for the end screen, at first.
const SAMPLE_PERIOD: Millis = Millis(15_000);
/// Past this many for each player, every other one is dropped and the period doubles.
const MAX_SAMPLES: u64 = 240;

/// With no sides, there is no skirmish.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Contest {
    pub sides: Arc<Vec<Side>>,
    pub outcome: Option<Outcome>,
    history: Arc<History>,
    /// For each team with no hall, since when.
    homeless: BTreeMap<u8, Millis>,
}

impl World {
    /// Empty outside a skirmish.
    pub fn sides(&self) -> &[Side] {
        &self.state.contest.sides
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.contest.outcome
    }

    fn side(&self, player: PlayerId) -> Option<&Side> {
        self.sides().iter().find(|side| side.player == player)
    }

    /// Rebuilds the caches that follow from the teams.
    pub(crate) fn index_teams(&mut self) {
        let passive = self.setup.board.passive_players.iter().fold(0u32, |mask, player| mask | 1 << player.0);
        for player in (0..PlayerId::COUNT as u8).map(PlayerId) {
            let team = self.side(player).map(|side| side.team);
            let allies = self.sides().iter().filter(|side| Some(side.team) == team);
            let allies = allies.fold(1u32 << player.0, |mask, side| mask | 1 << side.player.0);
            self.enemies[player.index()] = if passive >> player.0 & 1 == 1 { 0 } else { !(passive | allies) };
            self.first_ally[player.index()] = PlayerId(allies.trailing_zeros() as u8);
        }
    }

    /// The player under whom a team's sight and knowledge are kept.
    #[inline]
    pub(crate) fn sight_of(&self, player: PlayerId) -> PlayerId {
        self.first_ally[player.index()]
    }

    /// A player is its own ally.
    #[inline]
    pub(crate) fn are_allies(&self, one: PlayerId, other: PlayerId) -> bool {
        self.sight_of(one) == self.sight_of(other)
    }

    pub(crate) fn is_out(&self, player: PlayerId) -> bool {
        self.side(player).is_some_and(|side| matches!(side.fate, Fate::Defeated | Fate::Surrendered))
    }

    /// The figures would tell a team that still plays too much of its enemies.
    pub(crate) fn history_for(&self, viewer: Viewer) -> Arc<History> {
        let Contest { history, outcome, sides, .. } = &self.state.contest;
        let plays_with = |player, other| self.are_allies(player, other);
        match viewer.player() {
            _ if outcome.is_some() => history.clone(),
            Some(player) if self.is_out(player) => {
                let team_plays = sides.iter().any(|side| side.fate == Fate::Playing && plays_with(player, side.player));
                let told = history.iter().filter(|&(&(other, _), _)| plays_with(player, other));
                if team_plays {
                    Arc::new(told.map(|(&key, &figures)| (key, figures)).collect())
                } else {
                    history.clone()
                }
            }
            _ => Arc::default(),
        }
    }

    pub(crate) fn step_skirmish(&mut self) {
        let now = self.state.time;
        let is_first = self.state.knowledge.is_empty();
        if !now.0.is_multiple_of(SURVEY_PERIOD.0) {
            return if is_first {
                self.survey()
            };
        }
        self.end_glimpses();
        self.survey();
        if self.sides().is_empty() || self.outcome().is_some() {
            return;
        }
        let period = SAMPLE_PERIOD.0 * now.0.div_ceil(SAMPLE_PERIOD.0 * MAX_SAMPLES).next_power_of_two();
        if now.0.is_multiple_of(period) {
            Arc::make_mut(&mut self.state.contest.history).retain(|(_, time), _| time.0.is_multiple_of(period));
            self.sample();
        }
        self.expose_the_homeless();
        self.judge(None);
    }

    fn sample(&mut self) {
        let samples: Vec<_> =
            self.sides().iter().map(|side| ((side.player, self.state.time), self.statistics(side.player))).collect();
        Arc::make_mut(&mut self.state.contest.history).extend(samples);
    }

    /// Each building of a player who is still playing, with that player's team.
    fn team_buildings(&self) -> impl Iterator<Item = (u8, UnitId)> {
        self.state.economy.buildings.keys().filter_map(|&id| {
            self.side(self.state.units[id].owner).filter(|side| side.fate == Fate::Playing).map(|side| (side.team, id))
        })
    }

    /// A team that stays without a hall has its buildings shown to all, so that a hidden farm cannot drag a match out.
    fn expose_the_homeless(&mut self) {
        let (rules, now) = (self.setup.rules.clone(), self.state.time);
        let halls: Vec<_> =
            rules.constants.economy.races.iter().flat_map(|race| rules.equivalents(race.hall)).collect();
        let mut homeless: BTreeMap<u8, Vec<UnitId>> = BTreeMap::new();
        self.team_buildings().for_each(|(team, id)| homeless.entry(team).or_default().push(id));
        homeless.retain(|_, buildings| {
            !buildings.iter().any(|&id| halls.contains(&self.type_of(&self.state.units[id]).id))
        });
        self.state.contest.homeless.retain(|team, _| homeless.contains_key(team));
        for (team, buildings) in homeless {
            let since = *self.state.contest.homeless.entry(team).or_insert(now);
            for side in self.state.contest.sides.clone().iter() {
                if side.team == team && since == now {
                    self.alert(side.player, Alert::NeedsHall, buildings[0]);
                } else if side.team != team && now - since >= rules.constants.economy.exposure_time {
                    buildings.iter().for_each(|&id| self.reveal(side.player, id));
                }
            }
        }
    }

    pub(crate) fn surrender(&mut self, player: PlayerId) {
        if self.side(player).is_some_and(|side| side.fate == Fate::Playing) {
            self.judge(Some(player));
        }
    }

    /// Puts out the player who gives up and every team with no buildings, and ends the match if at most one is left.
    fn judge(&mut self, quitter: Option<PlayerId>) {
        let standing = self.team_buildings().filter(|&(_, id)| Some(self.state.units[id].owner) != quitter);
        let teams: BTreeSet<u8> = standing.map(|(team, _)| team).collect();
        let fate = |side: &Side| match side.fate {
            Fate::Playing if Some(side.player) == quitter => Fate::Surrendered,
            Fate::Playing if !teams.contains(&side.team) => Fate::Defeated,
            Fate::Playing if teams.len() == 1 => Fate::Won,
            fate => fate,
        };
        let changed: Vec<_> =
            self.sides().iter().filter(|side| fate(side) != side.fate).map(|side| (side.player, fate(side))).collect();
        if changed.is_empty() {
            return;
        }
        Arc::make_mut(&mut self.state.contest.sides).iter_mut().for_each(|side| side.fate = fate(side));
        self.sample();
        if teams.len() <= 1 {
            self.state.contest.outcome = Some(Outcome { time: self.state.time, winning_team: teams.first().copied() });
        }
        for (player, fate) in changed {
            self.record(|| Event::Fate { player, fate });
            if teams.len() > 1 {
                // Left standing, its army would go on fighting for nobody.
                let units = self.state.units.iter().filter(|unit| unit.owner == player).map(|unit| unit.id);
                units.collect::<Vec<_>>().into_iter().for_each(|id| self.kill(id, DeathCause::Defeat));
            }
        }
    }
}
