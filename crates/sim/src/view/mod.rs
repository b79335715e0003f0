//! The world as one viewer may know it.

mod cues;
mod knowledge;
mod unit;

pub(crate) use cues::PendingCue;
pub(crate) use knowledge::{Knowledge, SURVEY_PERIOD};

use crate::World;
use crate::combat::{Missile, Victim};
use crate::unit::Unit;
use gravefire_base::{PlayerId, STEP, Vec2};
use gravefire_protocol::{MissileView, Motion, Stage, UnitId, UnitView, View, Viewer};
use std::collections::BTreeMap;

impl World {
    /// The cues in it are those since the last tick whose sequence number is above `after_cue`.
    pub fn view(&self, viewer: Viewer, after_cue: u64) -> View {
        let missiles = self.state.missiles.iter().filter(|missile| self.point_shows_to(viewer, missile.position));
        let (player, accounts) = (viewer.player(), self.state.economy.accounts.keys().copied());
        let players = accounts.filter(|_| player.is_none()).chain(player);
        View {
            time: self.state.time,
            units: self.unit_views(viewer),
            missiles: missiles.map(|missile| (missile.id, self.missile_view(missile, viewer))).collect(),
            items: self.item_views(viewer.player()),
            fallen_props: self
                .state
                .prop_life
                .keys()
                .copied()
                .filter(|&prop| self.is_known_fallen(player, prop))
                .collect(),
            cues: self.cues_for(viewer, after_cue),
            players: players.map(|player| (player, self.player_view(player))).collect(),
            fog: player.and_then(|player| self.knowledge(player)).map(|(fog, _)| fog),
            blight: self.blight_known_to(player),
            sides: self.state.contest.sides.clone(),
            outcome: self.outcome(),
            history: self.history_for(viewer),
        }
    }

    fn unit_views(&self, viewer: Viewer) -> BTreeMap<UnitId, UnitView> {
        let shown = self.state.units.iter().filter(|unit| self.shows_to(viewer, unit));
        // The map would sort the views itself, but they are large, and moving them about costs more than making them.
        let mut shown: Vec<(u32, &Unit)> = shown.map(|unit| (unit.id.serial, unit)).collect();
        shown.sort_unstable_by_key(|&(serial, _)| serial);
        let mut views: BTreeMap<_, _> = shown.iter().map(|(_, unit)| (unit.id, self.unit_view(unit, viewer))).collect();
        for (id, memory) in viewer.player().into_iter().flat_map(|player| self.memories(player)) {
            views.entry(id).or_insert_with(|| memory.clone());
        }
        views
    }

    pub fn owner(&self, id: UnitId) -> Option<PlayerId> {
        Some(self.state.units.get(id)?.owner)
    }

    /// The ability row that summoned a unit.
    pub fn summoned_by(&self, id: UnitId) -> Option<gravefire_base::ObjectId> {
        Some(self.state.units.get(id)?.summon?.row)
    }

    /// A load, a worker in a mine and a waiting hero are their owner's secret.
    pub(crate) fn shows(&self, player: PlayerId, unit: &Unit) -> bool {
        if unit.holder().is_some() || unit.inside || unit.stage == Stage::Revivable {
            self.outermost(unit).owner == player
        } else {
            unit.owner == player || self.sees(player, self.position(unit)) || self.lingers(player, unit)
        }
    }

    fn shows_to(&self, viewer: Viewer, unit: &Unit) -> bool {
        viewer.player().is_none_or(|player| self.shows(player, unit))
    }

    fn point_shows_to(&self, viewer: Viewer, point: Vec2) -> bool {
        viewer.player().is_none_or(|player| self.sees(player, point))
    }

    fn missile_view(&self, missile: &Missile, viewer: Viewer) -> MissileView {
        let shooter = &self.setup.rules.units.all()[missile.shooter_kind as usize];
        let target = match (missile.victim, missile.homing) {
            (Victim::Unit(id), true) => self.state.units.living(id).filter(|unit| self.shows_to(viewer, unit)),
            _ => None,
        };
        // Where an unseen shooter or target stands is a secret, but a player knows where it has aimed at the ground.
        let is_own_lob = !missile.homing && viewer.player() == Some(missile.owner);
        let if_seen = |point: Vec2| (is_own_lob || self.point_shows_to(viewer, point)).then_some(point);
        MissileView {
            shooter: shooter.id,
            weapon: missile.weapon,
            spell: missile.spell.map(|source| source.row),
            owner: missile.owner,
            launched_from: if_seen(missile.launched_from).unwrap_or(missile.position),
            motion: Motion { start: missile.position, velocity: missile.velocity, since: self.state.time },
            target: target.map(|unit| unit.id),
            aim: if_seen(missile.aim).unwrap_or(missile.position + missile.velocity * STEP.seconds_f32()),
        }
    }
}
