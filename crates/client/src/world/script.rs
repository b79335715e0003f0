//! What a map's script has changed of how things look.

use super::World;
use crate::colors::{player_color, team_color};
use glam::Vec3;
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_formats::text::{is_unprintable, without_markup};
use gravefire_protocol::screen::{Anchor, Glide, Look, ObjectText};
use gravefire_protocol::{Screen, Target, UnitId, UnitView};

impl World {
    pub fn screen(&self) -> &Screen {
        &self.view().screen
    }

    /// Whether a map's script runs the match.
    pub fn is_scripted(&self) -> bool {
        self.screen().hearing.is_some()
    }

    pub(super) fn index_looks(&mut self) {
        let looks = self.decoder.view().screen.looks.iter().enumerate();
        self.looks = looks.filter_map(|(place, look)| Some((look.on.unit?, place))).collect();
    }

    pub(crate) fn look(&self, id: UnitId) -> Option<&Look> {
        self.screen().looks.get(*self.looks.get(&id)?)
    }

    /// What the script has put in a field of one of the view's units, such as `name`.
    pub(crate) fn text_of(&self, unit: &UnitView, field: &str) -> Option<String> {
        let is_its = |look: &&Look| look.on.unit.and_then(|id| self.unit(id)).is_some_and(|it| std::ptr::eq(it, unit));
        let look = self.screen().looks.iter().filter(|look| !look.texts.is_empty()).find(is_its)?;
        Some(plain(&look.texts.iter().find(|it| it.object.is_none() && it.field == field)?.text, 200))
    }

    /// What the script has put in a field of a row, such as `ubertip`, for a level from 1.
    pub(crate) fn row_text(&self, row: ObjectId, field: &str, level: u32) -> Option<String> {
        let is_it = |it: &&ObjectText| (it.object, &*it.field, it.index) == (Some(row), field, level.saturating_sub(1));
        Some(plain(&self.screen().object_texts.iter().find(is_it)?.text, 4096))
    }

    pub fn color_of(&self, player: PlayerId) -> Vec3 {
        let own = self.screen().session.players.iter().find(|it| it.player == player).and_then(|it| it.colour);
        let chosen = own.and_then(|it| it.try_into().ok()).or_else(|| self.view().side(player)?.colour);
        self.palette.seat(chosen.map_or_else(|| player_color(player, &self.board), team_color))
    }

    pub fn player_name(&self, player: PlayerId) -> String {
        let own = self.screen().session.players.iter().find(|it| it.player == player).and_then(|it| it.name.clone());
        let seated = || Some(self.view().side(player)?.name.clone());
        own.or_else(seated).unwrap_or_else(|| format!("Player {}", u32::from(player.0) + 1))
    }

    /// Its value at the moment shown.
    pub(crate) fn glide(&self, glide: &Glide) -> f32 {
        glide.at(Millis::from_seconds(self.seconds()))
    }

    /// From 0 with the usual interface to 1 in a cinematic.
    pub(crate) fn letterbox(&self) -> f32 {
        self.glide(&self.screen().cinematic.letterbox).clamp(0.0, 1.0)
    }

    /// `None` if it is on something out of sight.
    pub(crate) fn locate(&self, anchor: &Anchor) -> Option<Vec3> {
        let object = anchor.unit.map(Target::Unit).or(anchor.item.map(Target::Item)).or(anchor.prop.map(Target::Prop));
        Some(self.ground(self.place_of(object.unwrap_or(Target::Point(anchor.at)))?) + Vec3::Z * anchor.height)
    }
}

/// Its first `bytes`, with no colour codes, control characters or direction marks.
fn plain(text: &str, bytes: usize) -> String {
    without_markup(&text[..text.floor_char_boundary(bytes)]).replace(|it| it != '\n' && is_unprintable(it), "")
}
