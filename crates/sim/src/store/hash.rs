//! The hash of a state: the sum of its units' digests, and the digest of each other part. A part that has not changed
//! need not be read again.

use super::{Digest, Economy, Hashed, State, Unit};
use serde::Serialize;

/// Whether the digests that parts have kept are used. Without them the hash is a check on them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Digests {
    Kept,
    Fresh,
}

impl Digests {
    #[inline]
    pub(super) fn of<T: Serialize>(self, part: &Hashed<T>) -> u64 {
        if self == Self::Kept { part.digest() } else { Digest::of(&**part) }
    }
}

/// Adds every field of a struct to a digest. It does not compile if one is left out.
macro_rules! add_fields {
    ($digest:ident, $digests:ident, $type:ident = $value:expr;
     plain: $($plain:ident)*; hashed: $($hashed:ident)*; $(apart: $($apart:ident)*;)?) => {
        let $type { $($plain,)* $($hashed,)* $($($apart: _,)*)? } = $value;
        $($digest.add($plain);)*
        $($digest.add(&$digests.of($hashed));)*
    };
}

impl Unit {
    /// Of its life, and the fields of a [`MovementMut`](super::MovementMut).
    #[inline]
    pub(crate) fn hot_digest(&self) -> u64 {
        Digest::of(&(self.id, self.life, &self.place, self.facing, self.velocity, &self.journey, &self.gesture))
    }

    /// Of every other field that is saved. It does not compile if one is left out.
    #[inline]
    pub(crate) fn other_digest(&self) -> u64 {
        let mut digest = Digest::default();
        add_fields! {
            digest, digests, Unit = self;
            plain: id kind owner stage construction ignores_collision summon mana status_counts second_model task
                order queue activity next_attack next_call_for_help abilities autocast buffs minions cargo detected_by
                hero inventory guard settings stage_timer reservation reincarnation decay_paused unraisable no_decay
                selectable;
            hashed: ;
            apart: life place facing velocity journey gesture stats fire order_count;
        }
        digest.finish()
    }
}

impl State {
    /// From every field.
    pub fn whole_hash(&self) -> u64 {
        let digests = self.units.iter().flat_map(|unit| [unit.hot_digest(), unit.other_digest()]);
        self.hash_with(digests.fold(0, u64::wrapping_add), Digests::Fresh)
    }

    /// `units` is the wrapping sum of the units' digests. Each holds its own slot, so their order is covered.
    pub fn hash_with(&self, units: u64, digests: Digests) -> u64 {
        let mut digest = Digest::default();
        digest.add(&(units, self.units.digest_of_slots(digests)));
        add_fields! {
            digest, digests, State = self;
            plain: time random timers missiles last_missile follow_ups path_queue formations empty_camps events_handled
                busy regenerating;
            hashed: script_timers items research prop_life map contest alliances tech_limits disabled_abilities terms
                knowledge glimpses subscriptions;
            apart: units economy;
        }
        add_fields! {
            digest, digests, Economy = &self.economy;
            plain: blight builders;
            hashed: accounts workers sites mines queues rallies;
        }
        digest.finish()
    }
}
