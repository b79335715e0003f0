//! What a script has set apart from the rules.

use crate::store::{PlayerTerms, PropTerms, Store, Ware};
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_data::ObjectKind;
use gravefire_protocol::UnitId;

impl Store {
    #[inline]
    pub fn player_terms(&self, player: PlayerId) -> &PlayerTerms {
        self.state.terms.players.get(&player).unwrap_or(&PlayerTerms::USUAL)
    }

    pub fn gives_bounty(&self, player: PlayerId) -> bool {
        self.player_terms(player).gives_bounty.unwrap_or(!self.board.is_seat(player))
    }

    pub fn food_ceiling(&self, player: PlayerId) -> u32 {
        self.player_terms(player).food_ceiling.unwrap_or(self.rules.constants.economy.food_ceiling)
    }

    pub fn tech_limit(&self, player: PlayerId, id: ObjectId) -> Option<u32> {
        self.state.tech_limits.get(&(player, id)).copied()
    }

    pub fn prop_terms(&self, id: u32) -> PropTerms {
        self.state.terms.props.get(&id).copied().unwrap_or_default()
    }

    /// `None` for a doodad.
    pub fn prop_max_life(&self, id: u32) -> Option<f32> {
        let own = self.prop(id)?.kind.destructable.as_ref()?.max_life;
        Some(self.prop_terms(id).max_life.unwrap_or(own).max(0.0))
    }

    pub fn has_mask(&self) -> bool {
        self.state.terms.unmasked.is_none()
    }

    /// What has been added to a shop's stock, as it is now. It grows back at the pace of each product's type.
    pub fn wares(&self, shop: UnitId) -> impl Iterator<Item = Ware> {
        self.state.terms.wares.get(&shop).into_iter().flatten().map(|&ware| {
            let kind = if ware.is_item { ObjectKind::Item } else { ObjectKind::Unit };
            let interval = self.rules.tables.get(kind, ware.kind).and_then(|row| row.time("stockRegen").ok());
            let (interval, now) = (interval.map_or(0, |it| it.0), self.state.time);
            let grown = now.0.saturating_sub(ware.since.0).checked_div(interval).unwrap_or(u64::MAX);
            if grown >= ware.most.saturating_sub(ware.count).into() {
                Ware { count: ware.most.max(ware.count), since: now, ..ware }
            } else {
                Ware { count: ware.count + grown as u32, since: Millis(ware.since.0 + grown * interval), ..ware }
            }
        })
    }
}
