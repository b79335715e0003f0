//! What the client knows: the rules, the board, and the last two views with a moment between them.

mod decks;
mod own_side;
mod script;

pub(crate) use decks::{Decks, Floor};

use glam::Vec3;
use gravefire_base::{ObjectId, PlayerId, STEP, Vec2, wrap_angle};
use gravefire_data::rules::{Art, Movement, RowArt, UnitType};
use gravefire_data::{Board, Rules};
use gravefire_protocol::{ArtField, ArtRef, DecodeError, Decoder, Gauge, Span, Stage, UnitId, UnitView, View};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A unit that moves further than this in one tick was put there, and is not shown sliding.
const MAX_STEP_DISTANCE: f32 = 100.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    pub position: Vec2,
    pub facing: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Own,
    Ally,
    Neutral,
    Enemy,
}

/// A unit's last two positions. It is kept apart from the full record, so that culling every unit each frame is cheap.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Track {
    pub id: UnitId,
    pub kind: ObjectId,
    /// The ground under it in the view.
    pub ground: Vec3,
    latest: Placement,
    /// Where it was one tick before the view.
    earlier: Placement,
}

impl Track {
    fn at(&self, blend: f32) -> Placement {
        let Self { earlier, latest, .. } = self;
        let turn = if latest.facing == earlier.facing { 0.0 } else { wrap_angle(latest.facing - earlier.facing) };
        Placement {
            position: earlier.position + (latest.position - earlier.position) * blend,
            facing: earlier.facing + turn * blend,
        }
    }
}

pub struct World {
    pub rules: Arc<Rules>,
    pub board: Arc<Board>,
    pub player: PlayerId,
    pub(crate) palette: crate::colors::Palette,
    /// Empty until there is a battlefield, since they come from the models.
    pub(crate) decks: Arc<Decks>,
    decoder: Decoder,
    /// One for each unit of the view, in its order.
    tracks: Vec<Track>,
    /// The previous tracks, kept so that their allocation is reused.
    spare: Vec<Track>,
    /// The player's heroes, workers and busy buildings, which the HUD looks up in every frame.
    notable: Vec<UnitId>,
    /// Where each unit that a script has changed is in the screen's looks.
    looks: BTreeMap<UnitId, usize>,
    /// Counts views, for whatever is worked out once for each.
    pub(crate) revision: u64,
    /// How far the moment shown is from the earlier tick to the view, from 0 to 1.
    blend: f32,
}

impl World {
    pub fn new(rules: Arc<Rules>, board: Arc<Board>, player: PlayerId) -> Self {
        Self {
            rules,
            board,
            player,
            palette: Default::default(),
            decks: Arc::default(),
            decoder: Decoder::default(),
            tracks: Vec::new(),
            spare: Vec::new(),
            notable: Vec::new(),
            looks: BTreeMap::new(),
            revision: 0,
            blend: 1.0,
        }
    }

    pub fn receive(&mut self, update: &[u8]) -> Result<&View, DecodeError> {
        let last_time = self.view().time;
        let view = self.decoder.decode(update)?;
        std::mem::swap(&mut self.tracks, &mut self.spare);
        self.notable.clear();
        self.revision += 1;
        let mut before = self.spare.drain(..).peekable();
        self.tracks.extend(view.units.iter().map(|(&id, unit)| {
            let is_worker = || self.rules.units.get(unit.kind).is_some_and(|kind| kind.worker);
            let has_work = || unit.private.as_ref().is_some_and(|private| private.work.is_some());
            if unit.owner == self.player && (unit.hero.is_some() || has_work() || is_worker()) {
                self.notable.push(id);
            }
            while before.next_if(|track| track.id < id).is_some() {}
            let (before, latest) = (before.next_if(|track| track.id == id), latest(unit, view));
            let Vec2 { x, y } = latest.position;
            let ground = before.map(|track| track.ground).filter(|&ground| flat(ground) == latest.position);
            let ground = ground.unwrap_or_else(|| Vec3::new(x, y, self.board.terrain.height_at(latest.position)));
            let is_stride = |earlier: &Placement| earlier.position.distance(latest.position) <= MAX_STEP_DISTANCE;
            // A second view of the same tick, which answers an order, must not restart the interpolation.
            let earlier = before.map(|track| if view.time == last_time { track.earlier } else { track.latest });
            let earlier = earlier.filter(is_stride).unwrap_or(latest);
            Track { id, kind: unit.kind, ground, latest, earlier }
        }));
        drop(before);
        self.index_looks();
        Ok(self.view())
    }

    pub fn set_blend(&mut self, blend: f32) {
        self.blend = blend.clamp(0.0, 1.0);
    }

    pub fn view(&self) -> &View {
        self.decoder.view()
    }

    /// The moment shown, in game seconds. It trails the view by up to a tick.
    pub(crate) fn seconds(&self) -> f64 {
        (self.view().time.seconds() - STEP.seconds() * f64::from(1.0 - self.blend)).max(0.0)
    }

    pub(crate) fn unit(&self, id: UnitId) -> Option<&UnitView> {
        self.view().units.get(&id)
    }

    pub(crate) fn kind(&self, unit: &UnitView) -> Option<&UnitType> {
        self.rules.units.get(unit.kind)
    }

    /// The type that a spell has made it look like.
    pub(crate) fn disguise(&self, unit: &UnitView) -> Option<&UnitType> {
        self.rules.units.get(unit.stats.look.disguise?)
    }

    /// The first `EfctID` of an ability: the row that has the art and the sounds of its area.
    pub(crate) fn effect_row(&self, ability: ObjectId) -> Option<ObjectId> {
        self.rules.abilities.get(ability)?.record.ids("EfctID1").ok()?.first().copied()
    }

    pub(crate) fn name(&self, unit: &UnitView) -> String {
        let Some(kind) = self.kind(unit) else { return unit.kind.to_string() };
        let own =
            kind.heroic.as_ref().zip(unit.hero.as_ref()).and_then(|(kind, hero)| kind.names.get(hero.name as usize));
        let given = self.text_of(unit, "propernames").or_else(|| self.text_of(unit, "name").filter(|_| own.is_none()));
        given.unwrap_or_else(|| own.unwrap_or(&kind.name).clone())
    }

    pub(crate) fn side(&self, unit: &UnitView) -> Side {
        match unit.owner {
            owner if owner == self.player => Side::Own,
            owner if self.view().are_allies(owner, self.player) => Side::Ally,
            owner if self.board.passive_players.contains(&owner) => Side::Neutral,
            _ => Side::Enemy,
        }
    }

    /// Whether the view is that of someone who watches every player, and is none of them.
    pub fn sees_everyone(&self) -> bool {
        self.view().players.len() > 1
    }

    /// Whether the unit takes this player's orders, as its own or because its owner shares control.
    pub(crate) fn commands(&self, unit: &UnitView) -> bool {
        let granted = || self.view().alliances.get(&(unit.owner, self.player));
        let is_shared = || granted().is_some_and(|it| it.contains(gravefire_protocol::Alliance::CONTROL));
        (unit.owner == self.player || is_shared()) && unit.stage == Stage::Alive
    }

    /// How full a gauge is, from 0 to 1.
    pub(crate) fn share(&self, gauge: &Gauge) -> f32 {
        if gauge.max > 0.0 { gauge.at(self.view().time) / gauge.max } else { 0.0 }
    }

    pub(crate) fn seconds_left(&self, span: Span) -> f64 {
        match span {
            Span::Running { ends, .. } => (ends - self.view().time).seconds(),
            Span::Paused { remaining, .. } => remaining.seconds(),
        }
    }

    /// The corpses that a unit holds, oldest first.
    pub(crate) fn cargo(&self, holder: UnitId) -> impl Iterator<Item = &UnitView> {
        self.view().units.values().filter(move |unit| unit.holder == Some(holder))
    }

    /// Where a unit is at the moment shown.
    pub(crate) fn placement(&self, id: UnitId, unit: &UnitView) -> Placement {
        let found = self.tracks.binary_search_by_key(&id, |track| track.id);
        found.map_or_else(|_| latest(unit, self.view()), |index| self.tracks[index].at(self.blend))
    }

    /// The units whose tracks pass a test, in order of id, each with its place at the moment shown. The others' full
    /// records are not touched.
    pub(crate) fn units_where(
        &self,
        mut test: impl FnMut(&Track) -> bool,
    ) -> impl Iterator<Item = (UnitId, &UnitView, Placement)> {
        let pairs = self.tracks.iter().zip(&self.view().units);
        // An update that could not be decoded may have left the view out of step with the tracks.
        let wanted = pairs.filter(move |(track, (id, _))| test(track) && track.id == **id);
        wanted.map(|(track, (_, unit))| (track.id, unit, track.at(self.blend)))
    }

    /// The ground at a point, or the deck of a bridge over it.
    pub fn ground(&self, point: Vec2) -> Vec3 {
        let ground = Vec3::new(point.x, point.y, self.board.terrain.height_at(point));
        let deck = self.decks.height_at(ground.truncate(), &self.view().destroyed_props);
        ground.with_z(deck.map_or(ground.z, |deck| deck.max(ground.z)))
    }

    /// What a unit stands on or flies over: the ground, or the water for one that need not wade.
    pub(crate) fn surface_under(&self, point: Vec2, movement: Movement) -> Vec3 {
        let ground = self.ground(point);
        match (self.board.terrain.nearest_corner(point).water, movement) {
            (None, _) | (_, Movement::Foot) => ground,
            // Ships pass under bridges.
            (Some(water), Movement::Float) => ground.with_z(self.board.terrain.height_at(point).max(water)),
            (Some(water), _) => ground.with_z(ground.z.max(water)),
        }
    }

    /// The models that a reference to a row's art stands for.
    pub(crate) fn art(&self, reference: ArtRef) -> &[Art] {
        fn list(art: &RowArt, field: ArtField) -> &[Art] {
            match field {
                ArtField::Caster => &art.caster,
                ArtField::Target => &art.target,
                ArtField::Effect => &art.effect,
                ArtField::Special => &art.special,
            }
        }
        let art = self.rules.row_art(reference.row);
        art.map_or(&[], |art| list(art, reference.field))
    }
}

fn latest(unit: &UnitView, view: &View) -> Placement {
    Placement { position: unit.motion.at(view.time), facing: unit.facing }
}

/// The point on the ground plan under a point in space.
pub fn flat(point: Vec3) -> Vec2 {
    Vec2::new(point.x, point.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    #[test]
    fn a_unit_is_shown_between_its_last_two_ticks() {
        let mut fixture = Fixture::new();
        let id = fixture.spawn("ugho", 0, 100.0, 0.0);
        fixture.change(id, |unit| unit.motion.start = Vec2::new(110.0, 20.0));
        fixture.world.set_blend(0.25);
        assert_eq!(fixture.placement(id).position, Vec2::new(102.5, 5.0));
        assert!((fixture.world.seconds() - 0.0625).abs() < 1e-9);
    }

    #[test]
    fn a_second_view_of_one_tick_moves_nobody() {
        let mut fixture = Fixture::new();
        let id = fixture.spawn("ugho", 0, 100.0, 0.0);
        fixture.change(id, |unit| unit.motion.start = Vec2::new(110.0, 0.0));
        fixture.world.set_blend(0.5);
        fixture.view.time = fixture.view.time - STEP;
        fixture.tick();
        assert_eq!(fixture.placement(id).position, Vec2::new(105.0, 0.0));
    }

    #[test]
    fn a_turn_takes_the_short_way_round() {
        let mut fixture = Fixture::new();
        let id = fixture.spawn("ugho", 0, 0.0, 0.0);
        fixture.change(id, |unit| unit.facing = 170f32.to_radians());
        fixture.change(id, |unit| unit.facing = -170f32.to_radians());
        fixture.world.set_blend(0.5);
        assert!((fixture.placement(id).facing.to_degrees() - 180.0).abs() < 0.01);
    }

    #[test]
    fn a_new_or_displaced_unit_does_not_slide_into_place() {
        let mut fixture = Fixture::new();
        fixture.world.set_blend(0.1);
        let id = fixture.spawn("ugho", 0, 50.0, 0.0);
        assert_eq!(fixture.placement(id).position, Vec2::new(50.0, 0.0));
        fixture.change(id, |unit| unit.motion.start = Vec2::new(900.0, 0.0));
        assert_eq!(fixture.placement(id).position, Vec2::new(900.0, 0.0));
    }
}
