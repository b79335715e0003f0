//! Views as differences from the view that the other end already has.
//!
//! An update is a time, then lists of records. Each record is about one thing and stands alone. A unit's record has a
//! mask of the fields that changed, followed by their values.

use crate::{
    Corners, Cue, Fog, Gauge, History, ItemView, MissileView, Motion, Outcome, PlayerView, Side, UnitId, UnitView, View,
};
use gravefire_base::{Millis, PlayerId};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{collections::BTreeMap, sync::Arc};

/// How far a client's extrapolation may be from the truth before the value is sent again.
const POSITION_TOLERANCE: f32 = 0.25;
const FACING_TOLERANCE: f32 = 0.01;
const GAUGE_TOLERANCE: f32 = 0.05;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("a damaged update: {0}")]
    Damaged(#[from] postcard::Error),
    #[error("an update has bytes left over")]
    LeftOver,
    #[error("an update changes unit {0}, which was never sent whole")]
    UnknownUnit(u32),
}

#[derive(Serialize, Deserialize)]
struct Update {
    time: Millis,
    units: Vec<UnitRecord>,
    gone_units: Vec<UnitId>,
    missiles: Vec<(u32, MissileView)>,
    gone_missiles: Vec<u32>,
    items: Vec<(u32, ItemView)>,
    gone_items: Vec<u32>,
    /// Each of these has fallen, or stands again.
    toggled_props: Vec<u32>,
    cues: Vec<Cue>,
    // Each of these is sent whole when it changes.
    players: Option<BTreeMap<PlayerId, PlayerView>>,
    fog: Option<Option<Fog>>,
    blight: Option<Corners>,
    sides: Option<Arc<Vec<Side>>>,
    outcome: Option<Option<Outcome>>,
    history: Option<Arc<History>>,
}

#[derive(Serialize, Deserialize)]
struct UnitRecord {
    id: UnitId,
    mask: u32,
    values: Vec<u8>,
}

/// The one table of a unit's fields, for both directions. The most changeable come first, to keep the mask short.
macro_rules! unit_fields {
    ($($field:ident),*) => {
        fn write_unit(id: UnitId, old: Option<&UnitView>, new: &UnitView) -> UnitRecord {
            let mut record = UnitRecord { id, mask: 0, values: Vec::new() };
            let mut bits = (0..).map(|place| 1u32 << place);
            $(
                let bit = bits.next().unwrap_or(0);
                if old.is_none_or(|old| old.$field != new.$field) {
                    record.mask |= bit;
                    record.values = append(&new.$field, record.values);
                }
            )*
            record
        }

        fn read_unit(record: &UnitRecord, old: Option<&UnitView>) -> Result<UnitView, DecodeError> {
            let (mut mask, mut rest) = (record.mask, record.values.as_slice());
            let unit = UnitView {
                $($field: {
                    let sent = mask & 1 != 0;
                    mask >>= 1;
                    match old {
                        _ if sent => take(&mut rest)?,
                        Some(old) => old.$field.clone(),
                        None => return Err(DecodeError::UnknownUnit(record.id.serial)),
                    }
                },)*
            };
            if mask == 0 && rest.is_empty() { Ok(unit) } else { Err(DecodeError::LeftOver) }
        }
    };
}

unit_fields!(
    motion,
    facing,
    animation,
    health,
    life,
    mana,
    private,
    stage,
    flags,
    effect,
    effect_flags,
    casting,
    buffs,
    holder,
    gold,
    second_model,
    owner,
    kind,
    stats,
    hero,
    inventory
);

fn append(value: &impl Serialize, bytes: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, bytes).expect("plain data always serialises into a vector")
}

fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, DecodeError> {
    let (value, rest) = postcard::take_from_bytes(bytes)?;
    *bytes = rest;
    Ok(value)
}

/// The server's end of one viewer's stream.
#[derive(Debug, Clone, Default)]
pub struct Encoder {
    sent: View,
}

impl Encoder {
    pub fn encode(&mut self, mut view: View) -> Vec<u8> {
        let (old, time) = (&self.sent, view.time);
        let mut units = Vec::new();
        for (&id, unit) in &mut view.units {
            let known = old.units.get(&id);
            if let Some(known) = known {
                keep_what_still_holds(unit, known, time);
            }
            units.extend(Some(write_unit(id, known, unit)).filter(|record| record.mask != 0));
        }
        let mut missiles = Vec::new();
        for (&id, missile) in &mut view.missiles {
            let known = old.missiles.get(&id);
            if let Some(known) = known.filter(|known| motion_holds(&known.motion, &missile.motion, time)) {
                missile.motion = known.motion;
            }
            missiles.extend((known != Some(missile)).then(|| (id, missile.clone())));
        }
        let update = Update {
            time,
            units,
            gone_units: old.units.keys().filter(|id| !view.units.contains_key(id)).copied().collect(),
            missiles,
            gone_missiles: old.missiles.keys().filter(|id| !view.missiles.contains_key(id)).copied().collect(),
            items: view
                .items
                .iter()
                .map(|(&id, &item)| (id, item))
                .filter(|(id, item)| old.items.get(id) != Some(item))
                .collect(),
            gone_items: old.items.keys().filter(|id| !view.items.contains_key(id)).copied().collect(),
            toggled_props: old.fallen_props.symmetric_difference(&view.fallen_props).copied().collect(),
            cues: view.cues.clone(),
            players: changed(&old.players, &view.players),
            fog: changed(&old.fog, &view.fog),
            blight: changed(&old.blight, &view.blight),
            sides: changed(&old.sides, &view.sides),
            outcome: changed(&old.outcome, &view.outcome),
            history: changed(&old.history, &view.history),
        };
        self.sent = view;
        append(&update, Vec::new())
    }

    /// The view that the other end has once it has decoded every update.
    pub fn sent(&self) -> &View {
        &self.sent
    }
}

fn changed<T: Clone + PartialEq>(old: &T, new: &T) -> Option<T> {
    (old != new).then(|| new.clone())
}

fn keep_what_still_holds(unit: &mut UnitView, known: &UnitView, time: Millis) {
    if motion_holds(&known.motion, &unit.motion, time) {
        unit.motion = known.motion;
    }
    if (known.facing - unit.facing).abs() <= FACING_TOLERANCE {
        unit.facing = known.facing;
    }
    let holds = |known: &Gauge, true_value: &Gauge| {
        (known.rate, known.max) == (true_value.rate, true_value.max)
            && (known.at(time) - true_value.at(time)).abs() <= GAUGE_TOLERANCE
    };
    if holds(&known.life, &unit.life) {
        unit.life = known.life;
    }
    if holds(&known.mana, &unit.mana) {
        unit.mana = known.mana;
    }
}

fn motion_holds(known: &Motion, truth: &Motion, time: Millis) -> bool {
    // Velocities are compared as the drift of one second.
    known.velocity.distance(truth.velocity) <= POSITION_TOLERANCE
        && known.at(time).distance(truth.at(time)) <= POSITION_TOLERANCE
}

/// The client's end of the stream.
#[derive(Debug, Clone, Default)]
pub struct Decoder {
    view: View,
}

impl Decoder {
    /// Applies the next update. A bad one changes nothing.
    pub fn decode(&mut self, mut bytes: &[u8]) -> Result<&View, DecodeError> {
        let update: Update = take(&mut bytes)?;
        if !bytes.is_empty() {
            return Err(DecodeError::LeftOver);
        }
        let view = &mut self.view;
        let read = |record: &UnitRecord| Ok((record.id, read_unit(record, view.units.get(&record.id))?));
        let units = update.units.iter().map(read).collect::<Result<Vec<_>, DecodeError>>()?;
        view.time = update.time;
        view.units.extend(units);
        for id in &update.gone_units {
            view.units.remove(id);
        }
        view.missiles.extend(update.missiles);
        for id in &update.gone_missiles {
            view.missiles.remove(id);
        }
        view.items.extend(update.items);
        for id in &update.gone_items {
            view.items.remove(id);
        }
        for prop in update.toggled_props {
            if !view.fallen_props.remove(&prop) {
                view.fallen_props.insert(prop);
            }
        }
        view.cues = update.cues;
        update.players.into_iter().for_each(|players| view.players = players);
        update.fog.into_iter().for_each(|fog| view.fog = fog);
        update.blight.into_iter().for_each(|blight| view.blight = blight);
        update.sides.into_iter().for_each(|sides| view.sides = sides);
        update.outcome.into_iter().for_each(|outcome| view.outcome = outcome);
        update.history.into_iter().for_each(|history| view.history = history);
        Ok(view)
    }

    pub fn view(&self) -> &View {
        &self.view
    }
}

#[cfg(test)]
mod tests;
