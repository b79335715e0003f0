//! Things that are shown once.

use super::Sim;
use crate::store::PendingCue;
use crate::trace::TraceEvent;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::rules::RowArt;
use gravefire_protocol::{Alert, ArtField, ArtRef, Cue, CueKind, Refusal, UnitId};

fn has_art(art: &RowArt, field: ArtField) -> bool {
    let models = match field {
        ArtField::Caster => &art.caster,
        ArtField::Target => &art.target,
        ArtField::Effect => &art.effect,
        ArtField::Special => &art.special,
    };
    // A client plays the row's sound with its caster art.
    !models.is_empty() || (field == ArtField::Caster && art.sound.is_some())
}

impl Sim {
    pub(super) fn cue(&mut self, only_for: Option<PlayerId>, kind: CueKind) {
        let store = &mut self.store;
        store.last_cue += 1;
        store.cues.push(PendingCue { time: store.state.time, only_for, cue: Cue { sequence: store.last_cue, kind } });
    }

    /// Tells a player why an order came to nothing.
    pub(crate) fn refuse(&mut self, player: PlayerId, unit: UnitId, order: &str, refusal: Refusal) {
        self.record(|| TraceEvent::Refused { unit, order: order.to_owned(), refusal });
        self.cue(Some(player), CueKind::Refused { unit, refusal });
    }

    /// Tells a player of something that has happened to a unit.
    pub fn alert(&mut self, player: PlayerId, alert: Alert, id: UnitId) {
        if let Some(unit) = self.unit(id) {
            self.cue(Some(player), CueKind::Alert { alert, unit: id, subject: unit.kind(), at: self.position(unit) });
        }
    }

    /// Shows a place to a player and its allies.
    pub(crate) fn ping(&mut self, player: PlayerId, at: Vec2) -> Result<(), Refusal> {
        if self.is_out(player) {
            return Err(Refusal::OutOfMatch);
        } else if !self.board.terrain.contains(at) {
            return Err(Refusal::OffMap);
        }
        self.cue(None, CueKind::Ping { player, at });
        Ok(())
    }

    /// Shows one kind of a row's art on a unit, if the row has any (S3). Effect art stays on the ground.
    pub fn show_art(&mut self, row: ObjectId, field: ArtField, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        if self.rules.row_art(row).is_some_and(|art| has_art(art, field)) {
            let on = (field != ArtField::Effect && unit.holder().is_none()).then_some(id);
            self.cue(None, CueKind::Art { art: ArtRef { row, field }, at: self.position(unit), on });
        }
    }

    /// The same on the ground.
    pub fn show_art_at(&mut self, row: ObjectId, field: ArtField, at: Vec2) {
        if self.rules.row_art(row).is_some_and(|art| has_art(art, field)) {
            self.cue(None, CueKind::Art { art: ArtRef { row, field }, at, on: None });
        }
    }

    /// Draws one of the row's kinds of lightning, from 0, between two units.
    pub fn show_lightning(&mut self, row: ObjectId, kind: u8, ends: [UnitId; 2], length: Millis) {
        if let [Some(from), Some(to)] = ends.map(|id| Some((id, self.position(self.unit(id)?)))) {
            self.cue(None, CueKind::Lightning { row, kind, ends: [from, to], length });
        }
    }

    /// Says how long the change of height that is about to happen should be seen to take.
    pub fn show_climb(&mut self, unit: UnitId, length: Millis) {
        if length > Millis::ZERO {
            self.cue(None, CueKind::Climb { unit, length });
        }
    }

    /// Makes the ground in a circle seem to move by `height` and back.
    pub fn show_ripple(&mut self, at: Vec2, radius: f32, height: f32, length: Millis) {
        if radius > 0.0 && height != 0.0 && length > Millis::ZERO {
            self.cue(None, CueKind::Ripple { at, radius, height, length });
        }
    }

    /// A buff's effect and special art mark its bearer's death.
    pub(super) fn show_buffs_ending(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        let rows = unit.buffs.iter().map(|buff| buff.id).filter(|&row| self.rules.buffs.get(row).is_some());
        let (at, rows): (_, Vec<_>) = (self.position(unit), rows.collect());
        for row in rows {
            self.show_art_at(row, ArtField::Effect, at);
            self.show_art_at(row, ArtField::Special, at);
        }
    }
}
