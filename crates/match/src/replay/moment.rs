//! What a replay shows at one tick, and how that differs from the tick before.
//!
//! The fields that change on most ticks are named here, for speed. Any other field of a view, however new, is found by
//! comparing stored forms.

use super::knowledge::{Knowledge, KnowledgeChange};
use super::screens::{Screens, ScreensChange};
use super::sightings::{SightingsChange, by_fog_alone, narrow};
use crate::format::{FormatError, changed_fields, with_fields};
use ciborium::Value;
use gravefire_base::{PlayerId, STEP};
use gravefire_data::Terrain;
use gravefire_protocol::{Animation, Cue, CueKind, Gauge, MissileView, Motion, Screen, UnitId, UnitView, View, Viewer};
use gravefire_sim::Sightings;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::mem::{replace, take};
use std::sync::Arc;

/// A keyframe.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// All-seeing.
    pub view: View,
    /// For each player who is under fog.
    knowledge: BTreeMap<PlayerId, Knowledge>,
    /// `None` in a replay of format 1.
    #[serde(default)]
    sightings: Option<Sightings>,
    /// What a script shows to each person.
    #[serde(default, skip_serializing_if = "Screens::is_empty")]
    screens: Screens,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    new_units: Vec<(UnitId, UnitView)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    units: Vec<(UnitId, UnitChange)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gone_units: Vec<UnitId>,
    /// `None` for one that has gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missiles: Vec<(u32, Option<MissileView>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cues: Vec<Cue>,
    /// The view's other fields that changed, by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    others: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    knowledge: Vec<(PlayerId, KnowledgeChange)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sightings: Option<SightingsChange>,
    #[serde(skip_serializing_if = "ScreensChange::is_empty")]
    screens: ScreensChange,
}

macro_rules! unit_change {
    ($($field:ident: $kind:ty),*) => {
        #[derive(Debug, Default, Serialize, Deserialize)]
        #[serde(default)]
        struct UnitChange {
            $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$kind>,)*
            /// The unit's other fields that changed, by name.
            #[serde(skip_serializing_if = "Option::is_none")]
            others: Option<Value>,
        }

        impl UnitChange {
            /// Makes `old` equal to `new`, and tells what that took.
            fn make(old: &mut UnitView, new: &UnitView) -> Result<Self, FormatError> {
                let mut change = Self::default();
                $(if old.$field != new.$field {
                    old.$field.clone_from(&new.$field);
                    change.$field = Some(Clone::clone(&new.$field));
                })*
                if old != new {
                    change.others = Some(changed_fields(&replace(old, new.clone()), new)?);
                }
                Ok(change)
            }

            fn apply(self, unit: &mut UnitView) -> Result<(), FormatError> {
                $(if let Some(value) = self.$field {
                    unit.$field = value;
                })*
                if let Some(others) = &self.others {
                    *unit = with_fields(unit, others)?;
                }
                Ok(())
            }
        }
    };
}

unit_change!(motion: Motion, facing: f32, animation: Animation, health: u8, life: Gauge, mana: Gauge);

impl Change {
    /// A measure of the work that it is to store and to apply.
    pub fn weight(&self) -> usize {
        const WHOLE_UNIT: usize = 10;
        let rewritten = self.units.iter().filter(|(_, change)| change.others.is_some()).count();
        self.units.len() + self.missiles.len() + WHOLE_UNIT * (self.new_units.len() + rewritten) + self.screens.weight()
    }
}

impl Moment {
    /// Moves on to the next tick, and tells what [`Self::apply`] needs to do the same. Units and missiles are taken from
    /// `new`, which is `truth` as a client has it. Its screen is left to [`Self::follow_screens`].
    pub fn follow(&mut self, mut truth: View, new: &View) -> Result<Change, FormatError> {
        let mut change = Change { cues: take(&mut truth.cues), ..Change::default() };
        let (mut units, mut missiles) = (take(&mut self.view.units), take(&mut self.view.missiles));
        let screen = take(&mut self.view.screen);
        let mut known = units.iter_mut().peekable();
        for (&id, unit) in &new.units {
            while let Some((&gone, _)) = known.next_if(|(known, _)| **known < id) {
                change.gone_units.push(gone);
            }
            match known.next_if(|(known, _)| **known == id) {
                Some((_, old)) if old == unit => {}
                Some((_, old)) => change.units.push((id, UnitChange::make(old, unit)?)),
                None => change.new_units.push((id, unit.clone())),
            }
        }
        change.gone_units.extend(known.map(|(&id, _)| id));
        change.gone_units.iter().for_each(|id| drop(units.remove(id)));
        units.extend(change.new_units.iter().cloned());

        change.missiles = entries_changed(&missiles, &new.missiles);
        change_entries(&mut missiles, change.missiles.iter().cloned());

        let others = View { units: BTreeMap::new(), missiles: BTreeMap::new(), ..truth };
        (self.view.time, self.view.cues) = (new.time, Vec::new());
        if self.view != others {
            change.others = Some(changed_fields(&self.view, &others)?);
        }
        self.view = View { units, missiles, screen, cues: change.cues.clone(), ..others };
        Ok(change)
    }

    /// Takes note of what a player knows at this tick, given that player's view.
    pub fn follow_player(&mut self, player: PlayerId, view: View, change: &mut Change) {
        let learnt = Knowledge::in_view(view).and_then(|new| self.knowledge.entry(player).or_default().follow(new));
        change.knowledge.extend(learnt.map(|learnt| (player, learnt)));
    }

    pub fn follow_sightings(&mut self, new: Sightings, change: &mut Change) {
        change.sightings = SightingsChange::between(self.sightings.get_or_insert_default(), &new);
        self.sightings = Some(new);
    }

    pub fn follow_screens(
        &mut self,
        watchers: Arc<Screen>,
        people: impl Iterator<Item = (PlayerId, Arc<Screen>)>,
        change: &mut Change,
    ) -> Result<(), FormatError> {
        change.screens.note(Viewer::AllSeeing, &self.view.screen, &watchers)?;
        self.view.screen = watchers;
        self.screens.follow(people, &mut change.screens)
    }

    pub fn apply(&mut self, change: Change) -> Result<(), FormatError> {
        self.screens.apply(&change.screens, &mut self.view.screen)?;
        if let Some(sightings) = change.sightings {
            sightings.apply(self.sightings.get_or_insert_default());
        }
        let view = &mut self.view;
        if let Some(others) = &change.others {
            let (units, missiles, screen) = (take(&mut view.units), take(&mut view.missiles), take(&mut view.screen));
            *view = View { time: view.time, units, missiles, screen, ..with_fields(view, others)? };
        }
        view.time += STEP;
        view.cues = change.cues;
        view.units.extend(change.new_units);
        for (id, change) in change.units {
            change.apply(
                view.units.get_mut(&id).ok_or_else(|| FormatError::damaged("a view changes an unknown unit"))?,
            )?;
        }
        change.gone_units.iter().for_each(|id| drop(view.units.remove(id)));
        change_entries(&mut view.missiles, change.missiles);
        change
            .knowledge
            .into_iter()
            .try_for_each(|(player, change)| self.knowledge.entry(player).or_default().apply(change))
    }

    pub fn view_for(&self, viewer: Viewer, terrain: &Terrain) -> View {
        let mut view = self.view.clone();
        match viewer {
            Viewer::Player(player) => {
                view.screen = self.screens.of(player);
                // With no knowledge, the match had no fog.
                let known = self.knowledge.get(&player);
                let sees = |point| known.is_none_or(|known| known.sees(terrain, point));
                match &self.sightings {
                    Some(sightings) => narrow(&mut view, player, sightings),
                    None => narrow(&mut view, player, &by_fog_alone(&self.view, player, sees)),
                }
                if let Some(known) = known {
                    known.add_to(&mut view);
                }
            }
            // Every player's alerts at once would only be noise.
            Viewer::AllSeeing => {
                view.cues.retain(|cue| !matches!(cue.kind, CueKind::Alert { .. } | CueKind::Refused { .. }))
            }
        }
        view
    }
}

/// Each entry that is new or different, and `None` for each that has gone.
pub fn entries_changed<K: Ord + Copy, V: PartialEq + Clone>(
    old: &BTreeMap<K, V>,
    new: &BTreeMap<K, V>,
) -> Vec<(K, Option<V>)> {
    let changed = new.iter().filter(|&(key, value)| old.get(key) != Some(value));
    let gone = old.keys().filter(|key| !new.contains_key(key));
    changed.map(|(&key, value)| (key, Some(value.clone()))).chain(gone.map(|&key| (key, None))).collect()
}

pub fn change_entries<K: Ord, V>(map: &mut BTreeMap<K, V>, changes: impl IntoIterator<Item = (K, Option<V>)>) {
    for (key, value) in changes {
        match value {
            Some(value) => map.insert(key, value),
            None => map.remove(&key),
        };
    }
}
