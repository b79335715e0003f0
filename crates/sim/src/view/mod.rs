//! The world as one viewer may know it. Making a view changes nothing.

mod map;
mod memory;
mod sightings;
mod unit;
mod waypoints;
mod work;

pub use sightings::Sightings;

use crate::store::{Contest, ItemPlace, Missile, PendingCue, Store, Unit, Victim};
use gravefire_base::{STEP, Vec2};
use gravefire_protocol::{CueKind, Fate, History, ItemView, MissileView, Motion, UnitId, UnitView, View, Viewer};
use std::collections::BTreeMap;
use std::sync::Arc;

impl Store {
    /// The cues in it are those since the last tick whose sequence number is above `after_cue`.
    pub(crate) fn make_view(&self, viewer: Viewer, after_cue: u64) -> View {
        let missiles = self.state.missiles.iter().filter(|missile| self.shows_point(viewer, missile.position));
        let player = viewer.player();
        let players = self.players().filter(|_| player.is_none()).chain(player);
        let cues =
            self.cues.iter().filter(|pending| pending.cue.sequence > after_cue && self.shows_cue(viewer, pending));
        View {
            time: self.state.time,
            units: self.unit_views(viewer),
            missiles: missiles.map(|missile| (missile.id, self.missile_view(missile, viewer))).collect(),
            items: self.item_views(viewer).collect(),
            effects: self.effect_views(viewer).collect(),
            destroyed_props: self
                .state
                .prop_life
                .keys()
                .copied()
                .filter(|&id| self.is_known_destroyed(player, id))
                .collect(),
            camps: self.camps_known_to(player),
            cues: cues.map(|pending| pending.cue.clone()).collect(),
            players: players.map(|player| (player, self.player_view(player))).collect(),
            fog: player.and_then(|player| self.knowledge(player)).map(|(fog, _)| fog),
            blight: self.blight_known_to(player),
            sides: self.state.contest.sides.clone(),
            alliances: self.state.alliances.clone(),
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
        let Contest { history, outcome, sides, .. } = &self.state.contest;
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
