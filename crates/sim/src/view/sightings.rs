//! Who sees each thing. A replay records this beside the all-seeing view, and so needs no rules of sight of its own.

use crate::store::{Store, Unit};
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

/// `None` if no player is shown it.
fn mask(players: &[PlayerId], is_shown: impl Fn(PlayerId) -> bool) -> Option<u32> {
    Some(players.iter().filter(|&&player| is_shown(player)).fold(0, |mask, it| mask | 1 << it.0)).filter(|&it| it != 0)
}

impl Store {
    pub(crate) fn make_sightings(&self, players: &[PlayerId], after_cue: u64) -> Sightings {
        let sees = |unit: &Unit| Some((unit.id, mask(players, |player| self.can_see(player, unit))?));
        let shares = |unit: &Unit| Some((unit.id, mask(players, |it| it != unit.owner() && self.controls(it, unit))?));
        Sightings {
            units: self.units().filter_map(sees).collect(),
            shared_units: self.units().filter_map(shares).collect(),
            ..self.sightings_without_units(players, after_cue)
        }
    }

    /// Which of these players' views hold each missile, item, effect and cue of the all-seeing one.
    pub fn sightings_without_units(&self, players: &[PlayerId], after_cue: u64) -> Sightings {
        let missiles = self.state.missiles.iter();
        let missiles = missiles.filter_map(|it| Some((it.id, mask(players, |player| self.sees(player, it.position))?)));
        let cues = self.cues.iter().filter(|pending| pending.cue.sequence > after_cue).filter_map(|pending| {
            Some((pending.cue.sequence, mask(players, |player| self.shows_cue(Viewer::Player(player), pending))?))
        });
        let mut sightings = Sightings { missiles: missiles.collect(), cues: cues.collect(), ..Sightings::default() };
        for &player in players {
            let (viewer, bit) = (Viewer::Player(player), 1 << player.0);
            self.item_views(viewer).for_each(|(id, _)| *sightings.items.entry(id).or_default() |= bit);
            self.effect_views(viewer).for_each(|(id, _)| *sightings.effects.entry(id).or_default() |= bit);
        }
        sightings
    }
}
