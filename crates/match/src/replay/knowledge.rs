//! What one player knew at a tick. With the all-seeing view, it gives that player's view.

use super::moment::{change_entries, entries_changed};
use crate::format::FormatError;
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::Terrain;
use gravefire_formats::map::MAX_SIDE_TILES;
use gravefire_protocol::{Corners, CueKind, Fog, Stage, UnitFlags, UnitId, UnitView, View};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Knowledge {
    fog: Fog,
    blight: Corners,
    fallen_props: BTreeSet<u32>,
    /// Buildings as they were last seen.
    remembered: BTreeMap<UnitId, UnitView>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnowledgeChange {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    visible: Flips,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    explored: Flips,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blight: Flips,
    /// Each has fallen, or stands again.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    fallen_props: BTreeSet<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remembered: Vec<(UnitId, Option<UnitView>)>,
}

/// The corners that joined or left a set, each as its distance from the one before.
type Flips = Vec<u32>;

fn flips(old: &Corners, new: &Corners) -> Flips {
    let (flipped, mut last) = (old.merge(new, |old, new| old ^ new), 0);
    flipped.iter().map(|corner| (corner - std::mem::replace(&mut last, corner)) as u32).collect()
}

fn flip(set: &mut Corners, flips: &Flips) -> Result<(), FormatError> {
    if flips.iter().copied().map(u64::from).sum::<u64>() >= u64::from(MAX_SIDE_TILES + 1).pow(2) {
        return Err(FormatError::damaged("a player's fog reaches past any map"));
    }
    let corners = flips.iter().scan(0, |corner, &distance| {
        *corner += distance as usize;
        Some(*corner)
    });
    *set = set.merge(&corners.collect(), |old, flipped| old ^ flipped);
    Ok(())
}

impl Knowledge {
    /// `None` for a viewer who sees everything.
    pub fn in_view(mut view: View) -> Option<Self> {
        view.units.retain(|_, unit| unit.flags.contains(UnitFlags::REMEMBERED));
        Some(Self { fog: view.fog?, blight: view.blight, fallen_props: view.fallen_props, remembered: view.units })
    }

    /// Becomes `new`, and tells what [`Self::apply`] needs to do the same.
    pub fn follow(&mut self, new: Self) -> Option<KnowledgeChange> {
        let change = KnowledgeChange {
            visible: flips(&self.fog.visible, &new.fog.visible),
            explored: flips(&self.fog.explored, &new.fog.explored),
            blight: flips(&self.blight, &new.blight),
            fallen_props: &self.fallen_props ^ &new.fallen_props,
            remembered: entries_changed(&self.remembered, &new.remembered),
        };
        *self = new;
        (change != KnowledgeChange::default()).then_some(change)
    }

    pub fn apply(&mut self, change: KnowledgeChange) -> Result<(), FormatError> {
        flip(&mut self.fog.visible, &change.visible)?;
        flip(&mut self.fog.explored, &change.explored)?;
        flip(&mut self.blight, &change.blight)?;
        if !change.fallen_props.is_empty() {
            self.fallen_props = &self.fallen_props ^ &change.fallen_props;
        }
        change_entries(&mut self.remembered, change.remembered);
        Ok(())
    }
}

/// Takes out of an all-seeing view what this player could not see. With no knowledge, the match had no fog.
pub fn narrow(view: &mut View, player: PlayerId, knowledge: Option<&Knowledge>, terrain: &Terrain) {
    let sees = |point: Vec2| knowledge.is_none_or(|known| known.fog.visible.contains(terrain.corner_index(point)));
    let (time, mut units) = (view.time, std::mem::take(&mut view.units));
    units.retain(|_, unit| {
        let is_secret =
            unit.holder.is_some() || unit.stage == Stage::Revivable || unit.flags.contains(UnitFlags::INSIDE);
        unit.owner == player || (!is_secret && (sees(unit.motion.at(time)) || view.are_allies(player, unit.owner)))
    });
    units.values_mut().filter(|unit| unit.owner != player).for_each(keep_secrets);
    view.cues.retain(|cue| match cue.kind {
        CueKind::Alert { unit, .. } | CueKind::Refused { unit, .. } => {
            units.get(&unit).is_some_and(|unit| unit.owner == player)
        }
        CueKind::Art { at, .. } | CueKind::Income { at, .. } => sees(at),
    });
    view.missiles.retain(|_, missile| sees(missile.motion.at(time)));
    view.items.retain(|_, item| sees(item.at));
    view.players.retain(|&owner, _| owner == player);
    view.units = units;
    if let Some(Knowledge { fog, blight, fallen_props, remembered }) = knowledge.cloned() {
        (view.fog, view.blight, view.fallen_props) = (Some(fog), blight, fallen_props);
        remembered.into_iter().for_each(|(id, unit)| _ = view.units.entry(id).or_insert(unit));
    }
}

/// Takes out what only a unit's owner is told.
fn keep_secrets(unit: &mut UnitView) {
    unit.private = None;
    unit.inventory.iter_mut().flatten().for_each(|item| item.button = None);
    if let Some(hero) = &mut unit.hero {
        (hero.skill_points, hero.skills) = (0, Vec::new());
    }
}
