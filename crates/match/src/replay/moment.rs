//! What a replay shows at one tick, and how that differs from the tick before.
//!
//! The parts that change often are named here, for speed. Any other field of a view, however new, is found by comparing
//! stored forms.

use super::knowledge::{Knowledge, KnowledgeChange};
use super::moves::{Moves, MovesWriter};
use super::screens::{Screens, ScreensChange};
use super::sightings::{SightingsChange, by_fog_alone, narrow};
use super::unit_change::UnitChange;
use super::writer::Frame;
use crate::format::{FormatError, changed_fields, with_fields};
use ciborium::Value;
use gravefire_base::{PlayerId, STEP};
use gravefire_data::Terrain;
use gravefire_protocol::{
    Changed, Cue, CueKind, EffectView, ItemView, MissileView, PlayerView, Reckoning, UnitId, UnitView, View,
    ViewUpdate, Viewer,
};
use gravefire_sim::Sightings;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::{replace, swap, take};

/// In a change's weight, which counts moves, a whole unit counts as this many.
const WHOLE_UNIT: usize = 10;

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
    #[serde(skip_serializing_if = "Moves::is_empty")]
    moves: Moves,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gone_units: Vec<UnitId>,
    /// `None` for one that has gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missiles: Vec<(u32, Option<MissileView>)>,
    #[serde(skip_serializing_if = "Moves::is_empty")]
    missile_moves: Moves,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    items: Vec<(u32, Option<ItemView>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    effects: Vec<(u32, Option<EffectView>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<(PlayerId, Option<PlayerView>)>,
    /// Each has been destroyed, or stands again.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    destroyed_props: BTreeSet<u32>,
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

/// Swaps the parts of two views that a [`Change`] tells of by name, and not among its `others`.
fn swap_named_parts(one: &mut View, other: &mut View) {
    macro_rules! swap_all {
        ($($part:ident)*) => { $(swap(&mut one.$part, &mut other.$part);)* };
    }
    swap_all!(time units missiles items effects players destroyed_props cues screen);
}

/// Whether two views differ in more than their named parts. It does not compile if a field is left out.
fn differ_in_others(one: &View, other: &View) -> bool {
    macro_rules! differ {
        ($($named:ident)*; $($part:ident)*) => {{
            let View { $($named: _,)* $($part,)* } = one;
            $(*$part != other.$part)||*
        }};
    }
    differ!(
        time units missiles items effects players destroyed_props cues screen;
        camps fog blight sides alliances clock map_changes outcome history
    )
}

/// The fields that differ, for views without their named parts.
fn other_changes(old: &View, new: &View) -> Result<Value, FormatError> {
    let (mut old, mut new) = (old.clone(), new.clone());
    macro_rules! leave_out_if_equal {
        ($($part:ident)*) => { $(if old.$part == new.$part { (old.$part, new.$part) = Default::default(); })* };
    }
    // These may be large, and comparing them is far cheaper than writing them.
    leave_out_if_equal!(blight camps alliances map_changes history);
    changed_fields(&old, &new)
}

impl Moment {
    /// Moves on to the next tick, and tells what [`Self::apply`] needs to do the same, with a measure of that work. The
    /// units' hot fields lag until [`Self::take_hot_fields`].
    pub(super) fn follow(&mut self, frame: Frame, reckoning: &mut Reckoning) -> Result<(Change, usize), FormatError> {
        let mut change = Change::default();
        let weight = self.follow_units_and_missiles(&frame.update, reckoning, &mut change)?;
        self.follow_rest(frame.update, &mut change)?;
        self.screens.follow(frame.screens.into_iter(), &mut change.screens)?;
        let sightings = self.sightings.get_or_insert_default();
        change.sightings = SightingsChange::make(sightings, frame.unit_sightings, frame.other_sightings);
        for (player, known) in frame.knowledge {
            change.knowledge.extend(self.knowledge.entry(player).or_default().follow(known).map(|it| (player, it)));
        }
        let weight = weight + change.screens.weight();
        Ok((change, weight))
    }

    fn follow_units_and_missiles(
        &mut self,
        update: &ViewUpdate,
        reckoning: &mut Reckoning,
        change: &mut Change,
    ) -> Result<usize, FormatError> {
        let (View { units, missiles, .. }, mut failure) = (&mut self.view, None);
        let [mut moves, mut missile_moves] = [update.rest.time; 2].map(MovesWriter::new);
        let visit_unit = |id: UnitId, unit: Option<&UnitView>, changed: Changed| match unit {
            None => change.gone_units.extend(units.remove(&id).map(|_| id)),
            Some(unit) if changed == Changed::PRESENCE => {
                units.insert(id, unit.clone());
                change.new_units.push((id, unit.clone()));
            }
            Some(unit) => {
                moves.add_unit(id.serial, unit, changed);
                if changed.contains(Changed::OTHERS)
                    && let Some(old) = units.get_mut(&id)
                {
                    match UnitChange::make(old, unit) {
                        Ok(made) => change.units.push((id, made)),
                        Err(error) => failure = Some(error),
                    }
                }
            }
        };
        let visit_missile = |id, missile: Option<&MissileView>, changed| {
            match missile {
                Some(missile) if changed == Changed::MOTION => missile_moves.add_missile(id, missile),
                _ => change.missiles.push((id, missile.cloned())),
            }
            change_entries(missiles, [(id, missile.cloned())]);
        };
        reckoning.follow(update, visit_unit, visit_missile);
        let whole = change.new_units.len() + change.units.iter().filter(|(_, change)| change.is_heavy()).count();
        let weight =
            moves.count + missile_moves.count + change.units.len() + change.missiles.len() + WHOLE_UNIT * whole;
        (change.moves, change.missile_moves) = (moves.finish()?, missile_moves.finish()?);
        failure.map_or(Ok(weight), Err)
    }

    fn follow_rest(&mut self, update: ViewUpdate, change: &mut Change) -> Result<(), FormatError> {
        let (view, mut new) = (&mut self.view, update.rest);
        change.items = entries_changed(&view.items, &new.items);
        change.effects = entries_changed(&view.effects, &new.effects);
        change.cues.clone_from(&new.cues);
        change.screens.note(Viewer::AllSeeing, &view.screen, &new.screen)?;
        if update.keeps_players {
            new.players = take(&mut view.players);
        } else {
            change.players = entries_changed(&view.players, &new.players);
        }
        if update.keeps_destroyed_props {
            new.destroyed_props = take(&mut view.destroyed_props);
        } else {
            change.destroyed_props = &view.destroyed_props ^ &new.destroyed_props;
        }
        (new.units, new.missiles) = (take(&mut view.units), take(&mut view.missiles));
        let mut old = replace(view, new);
        if differ_in_others(&old, view) {
            let mut named = View::default();
            swap_named_parts(&mut old, &mut View::default());
            swap_named_parts(view, &mut named);
            change.others = Some(other_changes(&old, view)?);
            swap_named_parts(view, &mut named);
        }
        Ok(())
    }

    /// Before it is stored as a keyframe.
    pub(super) fn take_hot_fields(&mut self, reckoning: &Reckoning) {
        for (&id, unit) in &mut self.view.units {
            if let Some(reckoned) = reckoning.unit(id) {
                unit.set_hot_fields(reckoned.hot_fields());
            }
        }
    }

    pub fn apply(&mut self, change: Change) -> Result<(), FormatError> {
        self.screens.apply(&change.screens, &mut self.view.screen)?;
        if let Some(sightings) = change.sightings {
            sightings.apply(self.sightings.get_or_insert_default());
        }
        let view = &mut self.view;
        if let Some(others) = &change.others {
            // In a replay of release 1, the other named parts are among these.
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
        change
            .moves
            .read_units(view.time, |serial, moved| by_serial(&mut view.units, serial).map(|it| moved.apply(it)))?;
        change.gone_units.iter().for_each(|id| drop(view.units.remove(id)));
        change_entries(&mut view.missiles, change.missiles);
        change.missile_moves.read_missiles(view.time, |id, course| {
            view.missiles.get_mut(&id).map(|missile| (missile.motion, missile.aim) = course)
        })?;
        change_entries(&mut view.items, change.items);
        change_entries(&mut view.effects, change.effects);
        change_entries(&mut view.players, change.players);
        if !change.destroyed_props.is_empty() {
            view.destroyed_props = &view.destroyed_props ^ &change.destroyed_props;
        }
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

pub fn by_serial<T>(units: &mut BTreeMap<UnitId, T>, serial: u32) -> Option<&mut T> {
    units.range_mut(UnitId { serial, slot: 0 }..).next().filter(|(id, _)| id.serial == serial).map(|(_, unit)| unit)
}

/// Each entry that is new or different, and `None` for each that has gone.
pub fn entries_changed<K: Ord + Copy, V: PartialEq + Clone>(
    old: &BTreeMap<K, V>,
    new: &BTreeMap<K, V>,
) -> Vec<(K, Option<V>)> {
    let (mut old, mut changes) = (old.iter().peekable(), Vec::new());
    for (&key, value) in new {
        changes.extend(std::iter::from_fn(|| old.next_if(|&(&gone, _)| gone < key)).map(|(&gone, _)| (gone, None)));
        if old.next_if(|&(&same, _)| same == key).is_none_or(|(_, old)| old != value) {
            changes.push((key, Some(value.clone())));
        }
    }
    changes.extend(old.map(|(&gone, _)| (gone, None)));
    changes
}

pub fn change_entries<K: Ord, V>(map: &mut BTreeMap<K, V>, changes: impl IntoIterator<Item = (K, Option<V>)>) {
    for (key, value) in changes {
        match value {
            Some(value) => map.insert(key, value),
            None => map.remove(&key),
        };
    }
}
