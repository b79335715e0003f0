//! Setting players, destructables, items, shops and the black mask apart from the rules.

use super::Sim;
use crate::events::EventKind;
use crate::store::{Area, ItemId, ItemTerms, PlayerTerms, PropTerms, Ware};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_protocol::{Corners, UnitId};

/// As many as a command card has room for.
const MAX_WARES: usize = 12;

impl Sim {
    /// It does nothing if a factor would be negative or absurd.
    pub fn edit_player_terms(&mut self, player: PlayerId, change: impl FnOnce(&mut PlayerTerms)) {
        let (before, food) = (*self.player_terms(player), self.food(player));
        let mut terms = before;
        change(&mut terms);
        if !player.is_valid() || !terms.is_valid() {
            return;
        }
        self.store.state.terms.players.insert(player, terms);
        if terms.life != before.life {
            self.refresh_abilities_of(player);
        }
        if self.food(player) != food {
            self.notify_player(EventKind::ResourcesChanged, player, None);
        }
    }

    /// One that stands keeps its share of life.
    pub fn edit_prop_terms(&mut self, id: u32, change: impl FnOnce(&mut PropTerms)) {
        let (mut terms, life) = (self.prop_terms(id), self.prop_life(id));
        change(&mut terms);
        let Some(before) = self.prop_max_life(id).filter(|_| terms.is_valid()) else { return };
        if self.store.state.terms.props.insert(id, terms).unwrap_or_default().is_hidden != terms.is_hidden {
            // The views' list of absent destructables is made again.
            self.map_mut();
        }
        if let Some(most) = terms.max_life.filter(|&most| most != before && life > 0.0) {
            self.set_prop_life(id, life / f64::from(before) * f64::from(most));
        }
    }

    pub fn edit_item_terms(&mut self, id: ItemId, change: impl FnOnce(&mut ItemTerms)) {
        if let Some(item) = self.store.state.items.all.get_mut(&id) {
            change(&mut item.terms);
        }
    }

    /// It takes the place of any of its type. Past `slots` of items, or of units, the oldest goes.
    pub fn stock_ware(&mut self, shop: UnitId, ware: Ware, slots: usize) {
        if self.living(shop).is_none() {
            return;
        }
        let state = &mut self.store.state;
        state.terms.wares.retain(|&id, _| state.units.get(id).is_some());
        let wares = state.terms.wares.entry(shop).or_default();
        match wares.iter_mut().find(|old| old.kind == ware.kind) {
            Some(old) => *old = ware,
            None => wares.push(ware),
        }
        let alike = |other: &Ware| other.is_item == ware.is_item;
        let mut excess = wares.iter().filter(|it| alike(it)).count().saturating_sub(slots.min(MAX_WARES));
        wares.retain(|old| !alike(old) || excess.checked_sub(1).map(|rest| excess = rest).is_none());
    }

    pub fn remove_ware(&mut self, shop: UnitId, kind: ObjectId) {
        if let Some(wares) = self.store.state.terms.wares.get_mut(&shop) {
            wares.retain(|ware| ware.kind != kind);
        }
    }

    /// Without the black mask every player is shown the whole map as explored.
    pub fn set_has_mask(&mut self, has_mask: bool) {
        self.store.state.terms.unmasked = (!has_mask).then(|| (0..self.board.terrain.corners.len()).collect());
    }

    /// Does nothing for a player who knows nothing yet, as before the first survey.
    pub fn set_explored(&mut self, player: PlayerId, area: Area, is_explored: bool) {
        let area: Corners = area.corners(&self.board.terrain).collect();
        if let Some(known) = self.store.state.knowledge.get_mut(&player) {
            let explored =
                known.fog.explored.merge(&area, |old, area| if is_explored { old | area } else { old & !area });
            known.fog.explored = explored.merge(&known.fog.visible, |explored, visible| explored | visible);
        }
    }
}
