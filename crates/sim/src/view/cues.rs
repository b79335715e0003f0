//! Things that are shown once.

use crate::World;
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_data::rules::RowArt;
use gravefire_protocol::{ArtField, ArtRef, Command, Cue, CueKind, Refusal, UnitId, Viewer};

#[derive(Debug, Clone)]
pub(crate) struct PendingCue {
    time: Millis,
    /// With none, it is for all who see the place.
    only_for: Option<PlayerId>,
    cue: Cue,
}

fn has_art(art: &RowArt, field: ArtField) -> bool {
    let models = match field {
        ArtField::Caster => &art.caster,
        ArtField::Target => &art.target,
        ArtField::Effect => &art.effect,
        ArtField::Special => &art.special,
    };
    !models.is_empty()
}

impl World {
    pub(crate) fn cue(&mut self, only_for: Option<PlayerId>, kind: CueKind) {
        self.cues.push(PendingCue { time: self.state.time, only_for, cue: Cue { sequence: self.last_cue + 1, kind } });
        self.last_cue += 1;
    }

    pub(crate) fn cue_refusal(&mut self, player: PlayerId, unit: UnitId, refusal: Refusal) {
        self.cue(Some(player), CueKind::Refused { unit, refusal });
    }

    /// [`Self::command`], with the refusal that its player is told of.
    pub fn try_command(&mut self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        let earlier = self.cues.len();
        self.command(player, command);
        self.cues[earlier..].iter().try_for_each(|pending| match pending.cue.kind {
            CueKind::Refused { refusal, .. } if pending.only_for == Some(player) => Err(refusal),
            _ => Ok(()),
        })
    }

    /// Shows one kind of an ability row's art on a unit, if the row has any (S3). Effect art stays on the ground.
    pub(crate) fn show_art(&mut self, row: ObjectId, field: ArtField, id: UnitId) {
        let Some(unit) = self.state.units.get(id) else { return };
        if self.setup.rules.abilities.get(row).is_some_and(|ability| has_art(&ability.art, field)) {
            let on = (field != ArtField::Effect && unit.holder().is_none()).then_some(id);
            self.cue(None, CueKind::Art { art: ArtRef { row, field }, at: self.position(unit), on });
        }
    }

    /// A buff's effect and special art mark its bearer's death.
    pub(crate) fn show_buffs_ending(&mut self, id: UnitId) {
        let at = self.position(&self.state.units[id]);
        for place in 0..self.state.units[id].buffs.len() {
            let row = self.state.units[id].buffs[place].id;
            for field in [ArtField::Effect, ArtField::Special] {
                if self.setup.rules.buffs.get(row).is_some_and(|buff| has_art(&buff.art, field)) {
                    self.cue(None, CueKind::Art { art: ArtRef { row, field }, at, on: None });
                }
            }
        }
    }

    /// Those of the present moment stay, since a command may have added to them after the last view was taken.
    pub(crate) fn forget_old_cues(&mut self) {
        self.cues.retain(|pending| pending.time == self.state.time);
    }

    pub(super) fn cues_for(&self, viewer: Viewer, after: u64) -> Vec<Cue> {
        let reaches = |pending: &&PendingCue| match pending.cue.kind {
            CueKind::Art { at, .. } => self.point_shows_to(viewer, at),
            CueKind::Refused { .. } | CueKind::Alert { .. } | CueKind::Income { .. } => {
                viewer.player().is_none_or(|player| pending.only_for == Some(player))
            }
        };
        self.cues
            .iter()
            .filter(|pending| pending.cue.sequence > after)
            .filter(reaches)
            .map(|pending| pending.cue.clone())
            .collect()
    }
}
