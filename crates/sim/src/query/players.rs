//! How players stand towards each other, and in the match.

use crate::store::{Contest, Store, Unit};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_data::rules::Traits;
use gravefire_protocol::{Alliance, Fate, Outcome, Side};

impl Store {
    /// Each player who has had a unit or anything to spend, neutrals apart.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.state.economy.accounts.keys().copied()
    }

    /// Whether `one` attacks `other`. The reverse need not hold.
    #[inline]
    pub fn are_enemies(&self, one: PlayerId, other: PlayerId) -> bool {
        self.index
            .enemies
            .get(one.index())
            .and_then(|mask| mask.checked_shr(other.0.into()))
            .is_some_and(|bits| bits & 1 == 1)
    }

    /// Whether `one` is at peace with `other`, and neither is a neutral. A player is its own ally.
    pub fn are_allies(&self, one: PlayerId, other: PlayerId) -> bool {
        let is_neutral = |player| self.board.passive_players.contains(&player);
        one == other || !(self.are_enemies(one, other) || is_neutral(one) || is_neutral(other))
    }

    /// Whether a player may give a unit orders.
    #[inline]
    pub fn controls(&self, player: PlayerId, unit: &Unit) -> bool {
        let shared =
            || self.state.alliances.get(&(unit.owner(), player)).is_some_and(|it| it.contains(Alliance::CONTROL));
        unit.owner() == player || shared()
    }

    /// Its own unit or an ally's.
    pub fn is_friend(&self, actor: &Unit, target: &Unit) -> bool {
        self.are_allies(actor.owner(), target.owner())
    }

    /// What a target mask sees of `target` when `actor` aims at it (C7).
    pub fn traits(&self, actor: &Unit, target: &Unit) -> Traits {
        let traits = self.traits_for(actor.owner(), target);
        if actor.id == target.id { traits.difference(Traits::OTHER) | Traits::ITSELF } else { traits }
    }

    /// The same for a player's missile, whose shooter may be gone.
    pub fn traits_for(&self, player: PlayerId, target: &Unit) -> Traits {
        let side = if player == target.owner() {
            Traits::OWN
        } else if self.are_enemies(player, target.owner()) {
            Traits::ENEMY
        } else if self.are_allies(player, target.owner()) {
            Traits::ALLY
        } else {
            Traits::NEUTRAL
        };
        let own = target.unit_type().traits;
        let is_grounded = target.has(crate::store::Statuses::GROUNDED) && own.contains(Traits::AIR);
        (if is_grounded { own.difference(Traits::AIR) | Traits::GROUND } else { own })
            | side
            | Traits::OTHER
            | if target.is_alive() { Traits::ALIVE } else { Traits::DEAD }
            | if target.has(crate::store::Statuses::INVULNERABLE) { Traits::INVULNERABLE } else { Traits::VULNERABLE }
    }

    pub fn contest(&self) -> &Contest {
        &self.state.contest
    }

    /// Empty outside a skirmish.
    pub fn sides(&self) -> &[Side] {
        &self.state.contest.sides
    }

    pub fn side(&self, player: PlayerId) -> Option<&Side> {
        self.sides().iter().find(|side| side.player == player)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.contest.outcome
    }

    pub fn is_out(&self, player: PlayerId) -> bool {
        self.side(player).is_some_and(|side| matches!(side.fate, Fate::Defeated | Fate::Surrendered))
    }

    pub fn research_level(&self, player: PlayerId, upgrade: ObjectId) -> u32 {
        self.state.research.get(&(player, upgrade)).copied().unwrap_or(0)
    }

    /// The sum of a player's researched effects with this code, and with this subject if one is given. Upgrades act by
    /// effect code, never by id (R5).
    pub fn researched(&self, player: PlayerId, code: ObjectId, subject: Option<ObjectId>) -> f32 {
        let levels = self.state.research.range((player, ObjectId([0; 4]))..=(player, ObjectId([255; 4])));
        let upgrades = levels.filter_map(|(&(_, id), &level)| Some((self.rules.upgrades.get(id)?, level)));
        let effects = upgrades.flat_map(|(upgrade, level)| upgrade.effects.iter().map(move |effect| (effect, level)));
        let matching =
            effects.filter(|(effect, _)| effect.code == code && (subject.is_none() || effect.subject == subject));
        matching.map(|(effect, level)| effect.amount(level)).sum()
    }

    /// The same over the upgrades that a unit's type lists. `None` if none that is researched has such an effect.
    pub fn upgraded(&self, unit: &Unit, code: &[u8; 4]) -> Option<f32> {
        let levels = unit.unit_type().upgrades.iter().filter_map(|&id| {
            Some((*self.state.research.get(&(unit.researcher(), id))?, self.rules.upgrades.get(id)?))
        });
        let effects = levels.flat_map(|(level, upgrade)| upgrade.effects.iter().map(move |effect| (effect, level)));
        let amounts = effects.filter(|(effect, _)| &effect.code.0 == code).map(|(effect, level)| effect.amount(level));
        amounts.reduce(|sum, amount| sum + amount)
    }

    /// An upgrade's level, or the number of a player's finished units of a type and its equivalents.
    pub fn tech_count(&self, player: PlayerId, id: ObjectId) -> u32 {
        let units = || self.rules.equivalents(id).filter_map(|id| self.index.census.get(&(player, id))).sum();
        self.state.research.get(&(player, id)).copied().unwrap_or_else(units)
    }
}
