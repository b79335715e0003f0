//! Who saw each thing, as the simulation decided it, and one player's view made from that.

use super::moment::{change_entries, entries_changed};
use gravefire_base::{PlayerId, Vec2};
use gravefire_protocol::{CueKind, Stage, UnitFlags, UnitId, UnitView, View};
use gravefire_sim::{Sightings, UnitSighting};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::mem::take;

macro_rules! sightings_change {
    ($($field:ident: $key:ty),*) => {
        /// `None` for a thing that nobody sees any longer.
        #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct SightingsChange {
            $(#[serde(skip_serializing_if = "Vec::is_empty")] $field: Vec<($key, Option<u32>)>,)*
        }

        impl SightingsChange {
            fn between(old: &Sightings, new: &Sightings) -> Self {
                Self { $($field: entries_changed(&old.$field, &new.$field),)* }
            }

            pub fn apply(self, sightings: &mut Sightings) {
                $(change_entries(&mut sightings.$field, self.$field);)*
            }
        }
    };
}

sightings_change!(units: UnitId, shared_units: UnitId, missiles: u32, items: u32, effects: u32, cues: u64);

impl SightingsChange {
    /// Brings `sightings` up to date, and tells what that took. `others` has all but the units.
    pub fn make(sightings: &mut Sightings, units: Vec<(UnitId, UnitSighting)>, others: Sightings) -> Option<Self> {
        let (seen, shared) = (take(&mut sightings.units), take(&mut sightings.shared_units));
        let mut change = Self::between(sightings, &others);
        *sightings = Sightings { units: seen, shared_units: shared, ..others };
        let set = |masks: &mut BTreeMap<UnitId, u32>, id, mask| {
            let before = if mask == 0 { masks.remove(&id) } else { masks.insert(id, mask) };
            (before.unwrap_or(0) != mask).then_some((id, (mask != 0).then_some(mask)))
        };
        for (id, UnitSighting { seen_by, shared_with }) in units {
            change.units.extend(set(&mut sightings.units, id, seen_by));
            change.shared_units.extend(set(&mut sightings.shared_units, id, shared_with));
        }
        (change != Self::default()).then_some(change)
    }
}

/// Takes out of an all-seeing view what this player was not shown.
pub fn narrow(view: &mut View, player: PlayerId, sightings: &Sightings) {
    let is_shown = |players: Option<&u32>| players.is_some_and(|players| players & bit(player) != 0);
    view.units.retain(|id, _| is_shown(sightings.units.get(id)));
    for (id, unit) in &mut view.units {
        if unit.owner != player && !is_shown(sightings.shared_units.get(id)) {
            keep_secrets(unit);
        }
    }
    view.missiles.retain(|id, _| is_shown(sightings.missiles.get(id)));
    view.items.retain(|id, _| is_shown(sightings.items.get(id)));
    view.effects.retain(|id, _| is_shown(sightings.effects.get(id)));
    view.cues.retain(|cue| is_shown(sightings.cues.get(&cue.sequence)));
    view.players.retain(|&owner, _| owner == player);
}

fn bit(player: PlayerId) -> u32 {
    1u32.checked_shl(player.0.into()).unwrap_or(0)
}

/// Takes out what only a unit's owner is told.
fn keep_secrets(unit: &mut UnitView) {
    unit.private = None;
    unit.inventory.iter_mut().flatten().for_each(|item| item.button = None);
    if let Some(hero) = &mut unit.hero {
        (hero.skill_points, hero.skills) = (0, Vec::new());
    }
}

/// A replay of format 1 holds only each player's fog. These are that release's rules of sight, so they never change.
pub fn by_fog_alone(view: &View, player: PlayerId, sees: impl Fn(Vec2) -> bool) -> Sightings {
    fn shown<K: Ord>(player: PlayerId, keys: impl Iterator<Item = (K, bool)>) -> BTreeMap<K, u32> {
        keys.filter(|(_, is_shown)| *is_shown).map(|(key, _)| (key, bit(player))).collect()
    }
    let shows_unit = |unit: &UnitView| {
        let is_secret =
            unit.holder.is_some() || unit.stage == Stage::Revivable || unit.flags.contains(UnitFlags::INSIDE);
        unit.owner == player || (!is_secret && (sees(unit.motion.at(view.time)) || view.are_allies(player, unit.owner)))
    };
    let shows_cue = |kind: &CueKind| match *kind {
        CueKind::Alert { unit, .. } | CueKind::Refused { unit, .. } => {
            view.units.get(&unit).is_some_and(|unit| unit.owner == player)
        }
        CueKind::Lightning { .. } | CueKind::Climb { .. } | CueKind::Ripple { .. } | CueKind::Ping { .. } => false,
        CueKind::Art { at, .. } | CueKind::Income { at, .. } => sees(at),
    };
    Sightings {
        units: shown(player, view.units.iter().map(|(&id, unit)| (id, shows_unit(unit)))),
        missiles: shown(player, view.missiles.iter().map(|(&id, missile)| (id, sees(missile.motion.at(view.time))))),
        items: shown(player, view.items.iter().map(|(&id, item)| (id, sees(item.at)))),
        cues: shown(player, view.cues.iter().map(|cue| (cue.sequence, shows_cue(&cue.kind)))),
        ..Sightings::default()
    }
}
