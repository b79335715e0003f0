//! What one player knew at a tick. With the all-seeing view, it gives that player's view.

use super::moment::{change_entries, entries_changed};
use crate::format::FormatError;
use gravefire_base::Vec2;
use gravefire_data::Terrain;
use gravefire_formats::map::MAX_SIDE_TILES;
use gravefire_protocol::{Camp, Corners, Fog, UnitId, UnitView, View};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Knowledge {
    fog: Fog,
    blight: Corners,
    #[serde(rename = "fallen_props")]
    destroyed_props: BTreeSet<u32>,
    /// Buildings as they were last seen.
    remembered: BTreeMap<UnitId, UnitView>,
    #[serde(default)]
    camps: Vec<Camp>,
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
    /// Each has been destroyed, or stands again.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    #[serde(rename = "fallen_props")]
    destroyed_props: BTreeSet<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remembered: Vec<(UnitId, Option<UnitView>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    camps: Option<Vec<Camp>>,
}

/// The corners that joined or left a set, each as its distance from the one before.
type Flips = Vec<u32>;

fn flips(old: &Corners, new: &Corners) -> Flips {
    if old == new {
        return Flips::new();
    }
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
    /// From a view whose only units are memories. `None` for a viewer who sees everything.
    pub fn in_view(view: View) -> Option<Self> {
        Some(Self {
            fog: view.fog?,
            blight: view.blight,
            destroyed_props: view.destroyed_props,
            remembered: view.units,
            camps: view.camps,
        })
    }

    /// Becomes `new`, and tells what [`Self::apply`] needs to do the same.
    pub fn follow(&mut self, new: Self) -> Option<KnowledgeChange> {
        let change = KnowledgeChange {
            visible: flips(&self.fog.visible, &new.fog.visible),
            explored: flips(&self.fog.explored, &new.fog.explored),
            blight: flips(&self.blight, &new.blight),
            destroyed_props: &self.destroyed_props ^ &new.destroyed_props,
            remembered: entries_changed(&self.remembered, &new.remembered),
            camps: (self.camps != new.camps).then(|| new.camps.clone()),
        };
        *self = new;
        (change != KnowledgeChange::default()).then_some(change)
    }

    pub fn apply(&mut self, change: KnowledgeChange) -> Result<(), FormatError> {
        flip(&mut self.fog.visible, &change.visible)?;
        flip(&mut self.fog.explored, &change.explored)?;
        flip(&mut self.blight, &change.blight)?;
        if !change.destroyed_props.is_empty() {
            self.destroyed_props = &self.destroyed_props ^ &change.destroyed_props;
        }
        change_entries(&mut self.remembered, change.remembered);
        if let Some(camps) = change.camps {
            self.camps = camps;
        }
        Ok(())
    }

    pub fn sees(&self, terrain: &Terrain, point: Vec2) -> bool {
        self.fog.visible.contains(terrain.corner_index(point))
    }

    /// Puts the player's fog and memories into a view that holds only what the player sees.
    pub fn add_to(&self, view: &mut View) {
        let Self { fog, blight, destroyed_props, remembered, camps } = self.clone();
        (view.fog, view.blight, view.destroyed_props, view.camps) = (Some(fog), blight, destroyed_props, camps);
        for (id, unit) in remembered {
            view.units.entry(id).or_insert(unit);
        }
    }
}
