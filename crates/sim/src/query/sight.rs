//! What a player sees and remembers. Views, orders, targeting and replays all ask here.

use crate::store::{Detection, Knowledge, Reveal, Statuses, Store, Unit};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_protocol::{Corners, Fog, Stage, UnitId, UnitView};

/// What a player knows of a unit that it can give orders about.
#[derive(Debug, Clone, Copy)]
pub struct KnownUnit {
    pub id: UnitId,
    pub kind: ObjectId,
    pub owner: PlayerId,
    pub at: Vec2,
    /// False for a building that is only remembered.
    pub in_sight: bool,
}

impl Store {
    pub fn has_fog(&self) -> bool {
        self.index.sight.is_some()
    }

    #[inline]
    fn sight_sources(&self, player: PlayerId) -> u32 {
        self.index.sight_sources.get(player.index()).copied().unwrap_or(0)
    }

    #[inline]
    pub fn sees(&self, player: PlayerId, point: Vec2) -> bool {
        self.index.sight.as_ref().is_none_or(|sight| sight.sees(self.sight_sources(player), point))
    }

    pub(crate) fn visible_corners(&self, player: PlayerId) -> Corners {
        self.index.sight.as_ref().map(|sight| sight.visible_corners(self.sight_sources(player))).unwrap_or_default()
    }

    /// Whether a unit is in a player's view. What is inside another, hidden or waiting to be revived is a secret.
    pub fn can_see(&self, player: PlayerId, unit: &Unit) -> bool {
        if unit.holder().is_some() || unit.stage() == Stage::Revivable || unit.has(Statuses::HIDDEN) {
            self.outermost(unit).owner() == player || (unit.is_alive() && unit.owner() == player)
        } else {
            unit.owner() == player || self.can_target(player, unit) || self.lingers(player, unit)
        }
    }

    /// Whether a player has a unit that is on the map in sight now.
    #[inline]
    pub(crate) fn can_target(&self, player: PlayerId, unit: &Unit) -> bool {
        self.sees(player, self.position(unit)) && (!unit.has(Statuses::INVISIBLE) || self.detects(player, unit))
    }

    /// Whether a player shares the sight of the unit itself, or of something that detects it.
    pub fn detects(&self, player: PlayerId, unit: &Unit) -> bool {
        let (at, is_burrowed) = (self.position(unit), unit.has(Statuses::BURROWED));
        let shares = |owner: PlayerId| self.sight_sources(player) >> owner.0 & 1 == 1;
        let reaches = |detector: &Unit| {
            let range =
                if is_burrowed { detector.stats().burrow_detection_range } else { detector.stats().detection_range };
            range > 0.0 && self.position(detector).distance(at) <= range
        };
        let needed = if is_burrowed { Detection::BURROWED } else { Detection::INVISIBLE };
        let lights =
            |it: &Reveal| shares(it.player) && it.detection.contains(needed) && it.centre.distance(at) <= it.radius;
        let shown_to = unit.settings().shares_sight | unit.stats().shown_to[0] | unit.stats().shown_to[1];
        shares(unit.owner())
            || shown_to & self.sight_sources(player) != 0
            || self.state.map.reveals.values().any(lights)
            || self.index.detectors.iter().filter_map(|&id| self.unit(id)).any(|it| shares(it.owner()) && reaches(it))
    }

    /// A building stays in view until the survey that remembers it, so that it never blinks.
    fn lingers(&self, player: PlayerId, unit: &Unit) -> bool {
        let corner = || self.board.terrain.corner_index(self.position(unit));
        unit.unit_type().building
            && !unit.has(Statuses::INVISIBLE)
            && self.knowledge_of(player).is_some_and(|known| known.fog.visible.contains(corner()))
    }

    pub(crate) fn knowledge_of(&self, player: PlayerId) -> Option<&Knowledge> {
        self.state.knowledge.get(&player)
    }

    /// The fog and the blight of a player's view. `None` where there is no fog.
    pub fn knowledge(&self, player: PlayerId) -> Option<(Fog, Corners)> {
        let fog = |own: &Fog| Fog {
            visible: own.visible.clone(),
            explored: self.state.terms.unmasked.as_ref().unwrap_or(&own.explored).clone(),
        };
        let known = || self.knowledge_of(player).map(|known| (fog(&known.fog), known.blight.clone()));
        self.has_fog().then(|| known().unwrap_or_default())
    }

    /// With no player, the blight as it really is.
    pub(crate) fn blight_known_to(&self, player: Option<PlayerId>) -> Corners {
        let known = player.and_then(|player| self.knowledge(player));
        known.map_or_else(|| self.state.economy.blight.clone(), |(_, blight)| blight)
    }

    /// With no player, whether it really is destroyed.
    pub fn is_known_destroyed(&self, player: Option<PlayerId>, id: u32) -> bool {
        self.state.prop_life.get(&id) == Some(&0.0)
            && player.zip(self.prop(id)).is_none_or(|(player, prop)| {
                prop.life_fraction <= 0.0
                    || self.sees(player, prop.position)
                    || self.knowledge_of(player).is_some_and(|known| known.destroyed_props.contains(&id))
            })
    }

    /// The buildings that a player remembers where it does not see.
    pub(crate) fn memories(&self, player: PlayerId) -> impl Iterator<Item = (UnitId, &UnitView)> {
        let all = self.knowledge_of(player).into_iter().flat_map(|known| &known.buildings);
        all.filter(move |(_, memory)| !self.sees(player, memory.motion.start)).map(|(&id, memory)| (id, memory))
    }

    pub(crate) fn memory(&self, player: PlayerId, id: UnitId) -> Option<&UnitView> {
        self.knowledge_of(player)?.buildings.get(&id).filter(|memory| !self.sees(player, memory.motion.start))
    }

    pub fn known_unit(&self, player: PlayerId, id: UnitId) -> Option<KnownUnit> {
        match self.unit(id).filter(|unit| self.can_see(player, unit)) {
            Some(unit) => {
                Some(KnownUnit { id, kind: unit.kind(), owner: unit.owner(), at: self.position(unit), in_sight: true })
            }
            None => self.memory(player, id).map(|memory| KnownUnit {
                id,
                kind: memory.kind,
                owner: memory.owner,
                at: memory.motion.start,
                in_sight: false,
            }),
        }
    }
}
