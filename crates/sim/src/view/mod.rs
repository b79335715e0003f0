//! The world as one viewer may know it. Making a view changes nothing.

mod changes;
mod map;
mod memory;
mod sightings;
mod unit;
mod waypoints;
mod work;

pub(crate) use changes::Tracker;
pub use changes::{Changes, UnitSighting, ViewFeed};
pub use sightings::Sightings;

use crate::store::{Contest, ItemPlace, Missile, PendingCue, Store, Unit, Victim};
use gravefire_base::{PlayerId, STEP, Vec2};
use gravefire_protocol::{
    CueKind, Fate, History, ItemView, MissileView, Motion, PlayerView, UnitId, UnitView, View, Viewer,
};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

impl Store {
    /// The cues in it are those since the last tick whose sequence number is above `after_cue`.
    pub(crate) fn make_view(&self, viewer: Viewer, after_cue: u64) -> View {
        View {
            units: self.unit_views(viewer),
            destroyed_props: self.props_known_destroyed(viewer.player()),
            players: self.player_views(viewer.player()),
            camps: self.camps_known_to(viewer.player()),
            ..self.view_without_units(viewer, after_cue)
        }
    }

    /// The parts of a player's view that are out of sight: its fog, and what it remembers.
    pub fn view_of_knowledge(&self, player: PlayerId) -> View {
        let is_unseen = |id| self.unit(id).is_none_or(|unit| !self.can_see(player, unit));
        let memories = self.memories(player).filter(|&(id, _)| is_unseen(id));
        View {
            units: memories.map(|(id, memory)| (id, memory.clone())).collect(),
            destroyed_props: self.props_known_destroyed(Some(player)),
            camps: self.camps_known_to(Some(player)),
            fog: self.knowledge(player).map(|(fog, _)| fog),
            blight: self.blight_known_to(Some(player)),
            ..View::default()
        }
    }

    fn props_known_destroyed(&self, player: Option<PlayerId>) -> BTreeSet<u32> {
        let destroyed = self.state.prop_life.iter().filter(|&(_, &life)| life == 0.0).map(|(&id, _)| id);
        destroyed.filter(|&id| self.is_known_destroyed(player, id)).collect()
    }

    fn player_views(&self, player: Option<PlayerId>) -> BTreeMap<PlayerId, PlayerView> {
        let players = self.players().filter(|_| player.is_none()).chain(player);
        players.map(|player| (player, self.player_view(player))).collect()
    }

    /// It also lacks the players, the camps and the destroyed destructables.
    fn view_without_units(&self, viewer: Viewer, after_cue: u64) -> View {
        let missiles = self.state.missiles.iter().filter(|missile| self.shows_point(viewer, missile.position));
        let player = viewer.player();
        let cues =
            self.cues.iter().filter(|pending| pending.cue.sequence > after_cue && self.shows_cue(viewer, pending));
        View {
            time: self.state.time,
            units: BTreeMap::new(),
            missiles: missiles.map(|missile| (missile.id, self.missile_view(missile, viewer))).collect(),
            items: self.item_views(viewer).collect(),
            effects: self.effect_views(viewer).collect(),
            destroyed_props: BTreeSet::new(),
            camps: Vec::new(),
            cues: cues.map(|pending| pending.cue.clone()).collect(),
            players: BTreeMap::new(),
            fog: player.and_then(|player| self.knowledge(player)).map(|(fog, _)| fog),
            blight: self.blight_known_to(player),
            sides: self.state.contest.sides.clone(),
            alliances: Arc::clone(&self.state.alliances),
            clock: self.state.map.clock,
            map_changes: self.map_changes(),
            screen: Arc::default(),
            outcome: self.outcome(),
            history: self.history_for(viewer),
        }
    }

    fn unit_views(&self, viewer: Viewer) -> BTreeMap<UnitId, UnitView> {
        let shown = self.units().filter(|unit| self.shows_unit(viewer, unit));
        // The map would sort the views itself, but they are large, and moving them about costs more than making them.
        let mut shown: Vec<(u32, &Unit)> = shown.map(|unit| (unit.id.serial, unit)).collect();
        shown.sort_unstable_by_key(|&(serial, _)| serial);
        let mut views: BTreeMap<_, _> = shown.iter().map(|(_, unit)| (unit.id, self.unit_view(unit, viewer))).collect();
        for (id, memory) in viewer.player().into_iter().flat_map(|player| self.memories(player)) {
            views.entry(id).or_insert_with(|| memory.clone());
        }
        views
    }

    fn item_views(&self, viewer: Viewer) -> impl Iterator<Item = (u32, ItemView)> {
        self.items().filter_map(move |(id, item)| match item.place {
            ItemPlace::Ground(at) if self.shows_point(viewer, at) && !item.terms.is_hidden => {
                Some((id, ItemView { kind: item.kind, at }))
            }
            _ => None,
        })
    }

    fn shows_unit(&self, viewer: Viewer, unit: &Unit) -> bool {
        viewer.player().is_none_or(|player| self.can_see(player, unit))
    }

    fn shows_point(&self, viewer: Viewer, point: Vec2) -> bool {
        viewer.player().is_none_or(|player| self.sees(player, point))
    }

    fn shows_cue(&self, viewer: Viewer, pending: &PendingCue) -> bool {
        match pending.cue.kind {
            CueKind::Art { at, on, .. } => {
                let is_unseen =
                    |unit: &Unit| unit.has(crate::store::Statuses::INVISIBLE) && !self.shows_unit(viewer, unit);
                self.shows_point(viewer, at) && !on.and_then(|id| self.unit(id)).is_some_and(is_unseen)
            }
            CueKind::Lightning { ends, .. } => ends.iter().any(|&(_, at)| self.shows_point(viewer, at)),
            CueKind::Ripple { at, .. } => self.shows_point(viewer, at),
            CueKind::Climb { unit, .. } => self.unit(unit).is_some_and(|unit| self.shows_unit(viewer, unit)),
            CueKind::Ping { player, .. } => viewer.player().is_none_or(|other| self.are_allies(player, other)),
            _ => viewer.player().is_none_or(|player| pending.only_for == Some(player)),
        }
    }

    /// The figures would tell a team that still plays too much of its enemies.
    fn history_for(&self, viewer: Viewer) -> Arc<History> {
        let Contest { history, outcome, sides, .. } = self.contest();
        let plays_with = |player, other| self.are_allies(player, other);
        match viewer.player() {
            _ if outcome.is_some() => history.clone(),
            Some(player) if self.is_out(player) => {
                let team_plays = sides.iter().any(|side| side.fate == Fate::Playing && plays_with(player, side.player));
                let told = history.iter().filter(|&(&(other, _), _)| plays_with(player, other));
                if team_plays {
                    Arc::new(told.map(|(&key, &figures)| (key, figures)).collect())
                } else {
                    history.clone()
                }
            }
            _ => Arc::default(),
        }
    }

    fn missile_view(&self, missile: &Missile, viewer: Viewer) -> MissileView {
        let target = match (missile.victim, missile.homing) {
            (Victim::Unit(id), true) => self.living(id).filter(|unit| self.shows_unit(viewer, unit)),
            _ => None,
        };
        // Where an unseen shooter or target stands is a secret, but a player knows where it has aimed at the ground.
        let is_own_lob = !missile.homing && viewer.player() == Some(missile.owner);
        let if_seen = |point: Vec2| (is_own_lob || self.shows_point(viewer, point)).then_some(point);
        MissileView {
            shooter: missile.shooter_kind,
            weapon: missile.weapon,
            spell: missile.spell.as_ref().map(|source| source.row).or(missile.art),
            owner: missile.owner,
            launched_from: if_seen(missile.launched_from).unwrap_or(missile.position),
            motion: Motion { start: missile.position, velocity: missile.velocity, since: self.state.time },
            target: target.map(|unit| unit.id),
            aim: if_seen(missile.aim).unwrap_or(missile.position + missile.velocity * STEP.seconds_f32()),
        }
    }
}
