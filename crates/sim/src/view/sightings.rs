//! Who sees each thing. A replay records this beside the all-seeing view, and so needs no rules of sight of its own.

use crate::store::Store;
use gravefire_base::PlayerId;
use gravefire_protocol::{UnitId, Viewer};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// For each thing that any of some players is shown, a bit for each of those who are.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sightings {
    pub units: BTreeMap<UnitId, u32>,
    /// The units whose orders and buttons are also shown to a player who is not their owner.
    pub shared_units: BTreeMap<UnitId, u32>,
    pub missiles: BTreeMap<u32, u32>,
    pub items: BTreeMap<u32, u32>,
    pub effects: BTreeMap<u32, u32>,
    /// By sequence number.
    pub cues: BTreeMap<u64, u32>,
}

impl Store {
    pub(crate) fn make_sightings(&self, players: &[PlayerId], after_cue: u64) -> Sightings {
        let mask = |is_shown: &dyn Fn(PlayerId) -> bool| {
            Some(players.iter().filter(|&&player| is_shown(player)).fold(0, |mask, it| mask | 1 << it.0))
                .filter(|&it| it != 0)
        };
        let units = self.units().filter_map(|unit| Some((unit.id, mask(&|player| self.can_see(player, unit))?)));
        let shared = self
            .units()
            .filter(|_| !self.state.alliances.is_empty())
            .filter_map(|unit| Some((unit.id, mask(&|player| player != unit.owner() && self.controls(player, unit))?)));
        let missiles =
            self.state.missiles.iter().filter_map(|it| Some((it.id, mask(&|player| self.sees(player, it.position))?)));
        let cues = self.cues.iter().filter(|pending| pending.cue.sequence > after_cue).filter_map(|pending| {
            Some((pending.cue.sequence, mask(&|player| self.shows_cue(Viewer::Player(player), pending))?))
        });
        let mut sightings = Sightings {
            units: units.collect(),
            shared_units: shared.collect(),
            missiles: missiles.collect(),
            cues: cues.collect(),
            ..Sightings::default()
        };
        for &player in players {
            let (viewer, bit) = (Viewer::Player(player), 1 << player.0);
            self.item_views(viewer).for_each(|(id, _)| *sightings.items.entry(id).or_default() |= bit);
            self.effect_views(viewer).for_each(|(id, _)| *sightings.effects.entry(id).or_default() |= bit);
        }
        sightings
    }
}
