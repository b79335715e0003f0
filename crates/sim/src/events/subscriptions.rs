//! Who listens for what.

use super::{Event, EventKind, Subject};
use gravefire_base::PlayerId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Which events of a kind a subscription hears.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scope {
    All,
    /// Those of a player, and of its units.
    Player(PlayerId),
    /// The subscription ends when this is removed.
    Subject(Subject),
}

/// It is never used again, so a stale one is harmless.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SubscriptionId {
    scope: Scope,
    kind: EventKind,
    serial: u64,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Subscriptions {
    /// The number by which the handler knows each, such as that of a trigger.
    tokens: BTreeMap<SubscriptionId, u64>,
    last_serial: u64,
    /// A bit for each kind that anyone may be listening for, so that an event nobody hears costs one test.
    #[serde(skip)]
    heard: u64,
    #[serde(skip)]
    counts: BTreeMap<EventKind, u32>,
}

const _: () = assert!(EventKind::ALL.len() <= u64::BITS as usize);

impl Subscriptions {
    #[inline]
    pub fn hears(&self, kind: EventKind) -> bool {
        self.heard >> kind as u8 & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn add(&mut self, kind: EventKind, scope: Scope, token: u64) -> SubscriptionId {
        self.last_serial = self.last_serial.wrapping_add(1);
        let id = SubscriptionId { scope, kind, serial: self.last_serial };
        self.tokens.insert(id, token);
        self.count(kind, 1);
        id
    }

    pub fn remove(&mut self, id: SubscriptionId) {
        if self.tokens.remove(&id).is_some() {
            self.count(id.kind, -1);
        }
    }

    pub fn forget(&mut self, subject: Subject) {
        let (first, last) = (EventKind::ALL[0], EventKind::ALL[EventKind::ALL.len() - 1]);
        for id in self.between(Scope::Subject(subject), first, last).collect::<Vec<_>>() {
            self.remove(id);
        }
    }

    pub fn token(&self, id: SubscriptionId) -> Option<u64> {
        self.tokens.get(&id).copied()
    }

    /// In the order in which they subscribed.
    pub fn listeners(&self, event: &Event) -> Vec<SubscriptionId> {
        let scopes = [Scope::All, Scope::Subject(event.subject)].into_iter().chain(event.player.map(Scope::Player));
        let mut ids: Vec<_> = scopes.flat_map(|scope| self.between(scope, event.kind, event.kind)).collect();
        ids.sort_unstable_by_key(|id| id.serial);
        ids
    }

    /// To be called once after loading.
    pub fn rebuild(&mut self) {
        for kind in self.tokens.keys().map(|id| id.kind).collect::<Vec<_>>() {
            self.count(kind, 1);
        }
    }

    fn between(&self, scope: Scope, first: EventKind, last: EventKind) -> impl Iterator<Item = SubscriptionId> {
        let id = |kind, serial| SubscriptionId { scope, kind, serial };
        self.tokens.range(id(first, 0)..=id(last, u64::MAX)).map(|(&id, _)| id)
    }

    fn count(&mut self, kind: EventKind, change: i32) {
        let count = self.counts.entry(kind).or_default();
        *count = count.saturating_add_signed(change);
        self.heard = self.heard & !(1 << kind as u8) | u64::from(*count > 0) << kind as u8;
    }
}
