//! Changing the fog, and what players know.

use super::{MAX_OBJECTS, Sim};
use crate::events::EventKind;
use crate::store::{Area, Detection, FogModifier, FogState, Knowledge, Reveal};
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_protocol::{UnitId, UnitView};

impl FogModifier {
    pub(crate) fn is_valid(&self) -> bool {
        let is_finite = match self.area {
            Area::Circle { centre, radius } => centre.is_finite() && radius.is_finite(),
            Area::Rectangle { low, high } => low.is_finite() && high.is_finite(),
        };
        is_finite && self.player.is_valid()
    }
}

impl Sim {
    pub(crate) fn update_empty_camps(&mut self) {
        self.store.state.empty_camps = self.find_empty_camps();
    }

    /// Without fog every player sees the whole map.
    pub fn set_has_fog(&mut self, has_fog: bool) {
        self.store.write_has_fog(has_fog);
    }

    /// It lasts until it is removed. `None` for numbers that are not finite, and past [`MAX_OBJECTS`].
    pub fn create_fog_modifier(&mut self, modifier: FogModifier) -> Option<u32> {
        let id =
            (modifier.is_valid() && self.state.map.fog_modifiers.len() < MAX_OBJECTS).then(|| self.next_map_id())??;
        self.store.state.map.fog_modifiers.insert(id, modifier);
        self.store.index_fog_modifier(modifier, true);
        Some(id)
    }

    pub fn remove_fog_modifier(&mut self, id: u32) {
        if let Some(modifier) = self.store.state.map.fog_modifiers.remove(&id) {
            self.store.index_fog_modifier(modifier, false);
        }
    }

    /// Lets a player see a circle for a while, and what hides in it.
    pub fn reveal_area(
        &mut self,
        player: PlayerId,
        (centre, radius): (Vec2, f32),
        detection: Detection,
        length: Millis,
    ) {
        let area = Area::Circle { centre, radius };
        if let Some(id) = self.create_fog_modifier(FogModifier { player, area, state: FogState::Visible }) {
            let until = self.state.time + length;
            self.store.state.map.reveals.insert(id, Reveal { player, centre, radius, detection, until });
        }
    }

    /// Shows a player a unit's place for a moment: that of an attacker in the fog, so that its victim can answer.
    #[inline]
    pub(crate) fn glimpse(&mut self, player: PlayerId, unit: UnitId) {
        let Some(unit) = self.living(unit).filter(|_| self.has_fog()) else { return };
        let at = self.position(unit);
        let key = (player, self.board.terrain.corner_index(at) as u32);
        let until = self.state.time + self.rules.constants.economy.glimpse_time;
        if let Some(ends) = self.store.state.glimpses.get_mut(&key) {
            *ends = until;
        } else if !self.sees(player, at) {
            self.store.state.glimpses.insert(key, until);
            self.store.index_glimpse(key, true);
        }
    }

    pub(crate) fn end_glimpses(&mut self) {
        let now = self.state.time;
        let over: Vec<_> = self.store.state.glimpses.extract_if(.., |_, until| *until <= now).collect();
        over.into_iter().for_each(|(key, _)| self.store.index_glimpse(key, false));
        let over: Vec<_> = self.store.state.map.reveals.extract_if(.., |_, reveal| reveal.until <= now).collect();
        over.into_iter().for_each(|(id, _)| self.remove_fog_modifier(id));
    }

    /// No handler can run between taking a player's knowledge out and putting it back.
    pub(crate) fn update_knowledge(
        &mut self,
        player: PlayerId,
        update: impl FnOnce(&Self, Option<Knowledge>) -> Knowledge,
    ) {
        let known = self.store.state.knowledge.remove(&player);
        let known = update(self, known);
        self.store.state.knowledge.insert(player, known);
    }

    /// It takes the place of any other building that the player remembers there.
    pub(crate) fn remember(&mut self, player: PlayerId, id: UnitId, memory: UnitView) {
        if let Some(known) = self.store.state.knowledge.get_mut(&player) {
            known.buildings.retain(|_, other| other.motion.start != memory.motion.start);
            known.buildings.insert(id, memory);
        }
    }

    /// Notes which players now detect an invisible unit, a bit for each, and announces those that are new.
    pub(crate) fn set_detected_by(&mut self, id: UnitId, players: u32) {
        let Some(unit) = self.unit_mut(id) else { return };
        let new = players & !std::mem::replace(&mut unit.detected_by, players);
        for player in PlayerId::all().filter(|player| new >> player.0 & 1 == 1) {
            self.notify(EventKind::Detected, id, |event| event.other_player = Some(player));
        }
    }
}
