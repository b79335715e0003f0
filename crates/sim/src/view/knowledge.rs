//! What each team knows of the ground that it does not see: buildings, fallen trees and blight, as last seen.

use crate::World;
use crate::economy::Economy;
use crate::unit::Unit;
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::{Animation, Corners, Fog, Playback, Span, UnitFlags, UnitId, UnitView, Viewer};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// How often knowledge is brought up to date.
pub(crate) const SURVEY_PERIOD: Millis = Millis(250);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Knowledge {
    fog: Fog,
    blight: Corners,
    fallen_props: BTreeSet<u32>,
    /// Only those out of sight.
    buildings: BTreeMap<UnitId, UnitView>,
}

impl World {
    fn knowledge_of(&self, player: PlayerId) -> Option<&Knowledge> {
        self.state.knowledge.get(&self.sight_of(player))
    }

    /// The fog and the blight of a player's view. `None` where there is no fog.
    pub fn knowledge(&self, player: PlayerId) -> Option<(Fog, Corners)> {
        let known = || self.knowledge_of(player).map(|known| (known.fog.clone(), known.blight.clone()));
        self.setup.fog.then(|| known().unwrap_or_default())
    }

    /// With no player, what is so. The same goes for the next.
    pub(crate) fn blight_known_to(&self, player: Option<PlayerId>) -> Corners {
        player
            .and_then(|player| self.knowledge(player))
            .map_or_else(|| self.state.economy.blight.clone(), |known| known.1)
    }

    pub(crate) fn is_known_fallen(&self, player: Option<PlayerId>, place: u32) -> bool {
        self.state.prop_life.get(&place) == Some(&0.0)
            && player.is_none_or(|player| {
                let prop = &self.setup.board.props[place as usize];
                prop.life_fraction <= 0.0
                    || self.sees(player, prop.position)
                    || self.knowledge_of(player).is_some_and(|known| known.fallen_props.contains(&place))
            })
    }

    /// A building stays in view until the survey that remembers it, so that it never blinks.
    pub(super) fn lingers(&self, player: PlayerId, unit: &Unit) -> bool {
        let corner = || self.setup.board.terrain.corner_index(self.position(unit));
        self.type_of(unit).building
            && self.knowledge_of(player).is_some_and(|known| known.fog.visible.contains(corner()))
    }

    pub(crate) fn memories(&self, player: PlayerId) -> impl Iterator<Item = (UnitId, &UnitView)> {
        let all = self.knowledge_of(player).into_iter().flat_map(|known| &known.buildings);
        all.filter(move |(_, memory)| !self.sees(player, memory.motion.start)).map(|(&id, memory)| (id, memory))
    }

    pub(crate) fn memory(&self, player: PlayerId, id: UnitId) -> Option<&UnitView> {
        self.knowledge_of(player)?.buildings.get(&id).filter(|memory| !self.sees(player, memory.motion.start))
    }

    pub(crate) fn survey(&mut self) {
        if self.setup.fog {
            let teams: BTreeSet<PlayerId> =
                self.state.economy.accounts.keys().map(|&player| self.sight_of(player)).collect();
            teams.into_iter().for_each(|team| self.survey_for(team));
        }
    }

    fn survey_for(&mut self, team: PlayerId) {
        let terrain = &self.setup.board.terrain;
        let mut known = self
            .state
            .knowledge
            .remove(&team)
            .unwrap_or_else(|| Knowledge { blight: Economy::new(terrain).blight, ..Knowledge::default() });
        let visible = self.visible_corners(team);
        if visible != known.fog.visible {
            let lost = known.fog.visible.merge(&visible, |before, now| before & !now);
            let hidden = self.state.economy.buildings.iter().filter(|&(_, &corner)| lost.contains(corner as usize));
            known.buildings.extend(hidden.map(|(&id, _)| (id, self.memory_of(team, id))));
            let explored = known.fog.explored.merge(&visible, |explored, visible| explored | visible);
            known.fog = Fog { visible, explored };
        }
        let visible = &known.fog.visible;
        known.buildings.retain(|_, memory| !visible.contains(terrain.corner_index(memory.motion.start)));
        let news = known.blight.merge(&self.state.economy.blight, |known, real| known ^ real);
        let news = news.merge(visible, |news, visible| news & visible);
        if !news.words().is_empty() {
            known.blight = known.blight.merge(&news, |known, news| known ^ news);
        }
        let fallen = self.state.prop_life.iter().filter(|&(_, &life)| life == 0.0).map(|(&place, _)| place);
        known
            .fallen_props
            .extend(fallen.filter(|&place| self.sees(team, self.setup.board.props[place as usize].position)));
        self.state.knowledge.insert(team, known);
    }

    /// Lets a player know of a building wherever it is.
    pub(crate) fn reveal(&mut self, player: PlayerId, id: UnitId) {
        let team = self.sight_of(player);
        if !self.shows(player, &self.state.units[id]) && self.memory(player, id).is_none() {
            let memory = self.memory_of(team, id);
            if let Some(known) = self.state.knowledge.get_mut(&team) {
                known.buildings.retain(|_, other| other.motion.start != memory.motion.start);
                known.buildings.insert(id, memory);
            }
        }
    }

    /// The building as it looks now, with all that would change by itself stopped. Its fire burns on.
    fn memory_of(&self, team: PlayerId, id: UnitId) -> UnitView {
        let mut memory = self.unit_view(&self.state.units[id], Viewer::Player(team));
        memory.flags |= UnitFlags::REMEMBERED;
        (memory.life.rate, memory.mana.rate, memory.casting, memory.private) = (0.0, 0.0, None, None);
        memory.buffs.clear();
        match memory.animation.playback {
            Playback::Stretched(Span::Running { ends, length }) => {
                memory.animation.playback =
                    Playback::Stretched(Span::Paused { remaining: ends - self.state.time, length });
            }
            Playback::Stretched(Span::Paused { .. }) => {}
            Playback::Loop | Playback::Once { .. } => {
                memory.animation = Animation { words: "stand".into(), playback: Playback::Loop };
            }
        }
        memory
    }
}
