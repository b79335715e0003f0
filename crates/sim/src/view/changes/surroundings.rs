//! Changes outside units that show in their views, in who sees them, or in the players' own entries.

use crate::store::{Digest, Hashed, Store};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_protocol::UnitId;
use serde::Serialize;
use std::collections::BTreeMap;

/// Whether a digest differs from the last one given.
#[derive(Clone, Default)]
pub(super) struct Stamp(Option<u64>);

impl Stamp {
    #[inline]
    pub fn moves_to(&mut self, digest: u64) -> bool {
        self.0.replace(digest) != Some(digest)
    }
}

/// A table that the economy keeps beside the units.
#[derive(Default)]
struct SideTable {
    stamp: Stamp,
    /// A digest of the part of each entry that is shown, by id.
    shown: Vec<(UnitId, u64)>,
}

impl SideTable {
    /// Names each unit whose entry has come or gone, or has changed in the part that `shown` gives the digest of.
    fn compare<V: Serialize>(
        &mut self,
        table: &Hashed<BTreeMap<UnitId, V>>,
        shown: impl Fn(&V) -> u64,
        changed: &mut Vec<UnitId>,
    ) {
        if !self.stamp.moves_to(table.digest()) {
            return;
        }
        let new = table.iter().map(|(&id, entry)| (id, shown(entry))).collect();
        let mut old = std::mem::replace(&mut self.shown, new).into_iter().peekable();
        for &(id, digest) in &self.shown {
            changed.extend(std::iter::from_fn(|| old.next_if(|it| it.0 < id)).map(|(gone, _)| gone));
            if old.next_if(|it| it.0 == id) != Some((id, digest)) {
                changed.push(id);
            }
        }
        changed.extend(old.map(|(gone, _)| gone));
    }
}

/// A player, an upgrade or a unit type, and how much of it an ability needs.
pub(super) type Requirement = (PlayerId, ObjectId, u32);

fn is_met(store: &Store, (player, id, amount): Requirement) -> bool {
    store.tech_count(player, id) >= amount
}

#[derive(Default)]
pub(super) struct Surroundings {
    rules: Stamp,
    census: Stamp,
    sight: Stamp,
    players: Stamp,
    /// Every one that a unit has had, and whether it is met.
    requirements: BTreeMap<Requirement, bool>,
    loads: SideTable,
    posts: SideTable,
    queues: SideTable,
    rallies: SideTable,
    mines: SideTable,
}

/// What the changes outside units call for.
#[derive(Default)]
pub(super) struct Effects {
    /// Any field of any unit's view may have changed.
    pub outdates_all: bool,
    /// The same for these.
    pub outdated: Vec<UnitId>,
    /// Only their hot fields may have.
    pub disturbed: Vec<UnitId>,
    pub changes_sight: bool,
    pub changes_players: bool,
}

impl Surroundings {
    /// `watchers` has a bit for each player for whom sight is tracked.
    pub fn compare(&mut self, store: &Store, watchers: u32) -> Effects {
        let (state, economy, mut effects) = (&store.state, &store.state.economy, Effects::default());
        let (research, census) = (state.research.digest(), Digest::of(&store.index.census));
        let rules = Digest::of(&(research, state.disabled_abilities.digest(), state.alliances.digest(), watchers));
        effects.outdates_all = self.rules.moves_to(rules);
        if self.census.moves_to(census) || effects.outdates_all {
            let mut players = 0u32;
            for (&requirement, was_met) in &mut self.requirements {
                let is_met = is_met(store, requirement);
                players |= u32::from(std::mem::replace(was_met, is_met) != is_met) << requirement.0.0;
            }
            if players != 0 {
                let has_needs = |spell: &crate::store::Spell| !spell.requires.is_empty();
                let own = store.units().filter(|unit| players >> unit.owner().0 & 1 == 1);
                let needy =
                    own.filter(|unit| unit.abilities.iter().any(|it| it.spell.as_deref().is_some_and(has_needs)));
                effects.outdated.extend(needy.map(|unit| unit.id));
            }
        }
        self.loads.compare(&economy.workers, |worker| Digest::of(&worker.load), &mut effects.outdated);
        self.posts.compare(&economy.workers, |worker| Digest::of(&worker.post), &mut effects.disturbed);
        self.queues.compare(&economy.queues, Digest::of, &mut effects.outdated);
        self.rallies.compare(&economy.rallies, Digest::of, &mut effects.outdated);
        self.mines.compare(&economy.mines, |it| Digest::of(&(it.gold, it.miners.is_empty())), &mut effects.outdated);

        let terms = state.terms.digest();
        let lights = (state.map.digest(), state.glimpses.digest(), store.is_daytime());
        effects.changes_sight = self.sight.moves_to(Digest::of(&(rules, terms, lights, state.prop_life.digest())));
        let means = (economy.accounts.digest(), economy.queues.digest(), &economy.builders);
        let limits = (state.tech_limits.digest(), state.contest.is_scripted);
        effects.changes_players = self.players.moves_to(Digest::of(&(research, census, terms, means, limits)));
        effects
    }

    pub fn watch(&mut self, store: &Store, requirement: Requirement) {
        self.requirements.entry(requirement).or_insert_with(|| is_met(store, requirement));
    }
}
