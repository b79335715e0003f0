//! Buffs, and the statuses that buffs, abilities and scripts give.

use super::{Source, Timer};
use gravefire_base::ObjectId;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

/// Its bearer dies when it runs out.
pub const TIMED_LIFE: ObjectId = ObjectId::new(b"BTLF");
pub(crate) const STUN: ObjectId = ObjectId::new(b"BPSE");
/// The buff whose art a sleeping creep wears.
pub(crate) const SLEEP: ObjectId = ObjectId::new(b"BUsl");

bitflags::bitflags! {
    /// A unit has a status for as long as anything gives it that status.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Statuses: u16 {
        /// A cast ends for good. Any other order waits.
        const STUNNED = 1;
        /// It can cast only from its items.
        const SILENCED = 1 << 1;
        /// It cannot walk.
        const ROOTED = 1 << 2;
        /// Only those who share its sight, or detect it, can see it.
        const INVISIBLE = 1 << 3;
        /// It takes no magic damage and no harmful magic buff, and enemies cannot aim spells at it.
        const MAGIC_IMMUNE = 1 << 4;
        /// It cannot attack, and takes no physical damage.
        const ETHEREAL = 1 << 5;
        /// It is off the map: it blocks nothing, sees nothing and picks no fight, and only its owner knows of it.
        const HIDDEN = 1 << 6;
        /// As stunned, with nothing to show for it.
        const PAUSED = 1 << 7;
        const INVULNERABLE = 1 << 8;
        /// It walks through other units.
        const NO_COLLISION = 1 << 9;
        /// Nobody can select it or aim at it, and no search by place finds it, as with Locust.
        const UNTARGETABLE = 1 << 10;
        /// It cannot attack.
        const DISARMED = 1 << 11;
    }

    /// What a dispel goes by.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct BuffTags: u8 {
        const MAGIC = 1;
        const PHYSICAL = 1 << 1;
        const POSITIVE = 1 << 2;
        const NEGATIVE = 1 << 3;
        /// It is renewed again and again, so its timer is of no interest to players.
        const AURA = 1 << 4;
    }
}

impl Statuses {
    pub(crate) const CANNOT_ACT: Self = Self::STUNNED.union(Self::PAUSED);
}

/// One entry for each time that a status was added and not yet removed, so that two scripts need not know of each other.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct StatusCounts(Vec<(Statuses, u32)>);

impl StatusCounts {
    /// A count never falls below zero.
    pub fn add(&mut self, statuses: Statuses, change: i32) {
        for status in statuses {
            match self.0.iter_mut().find(|(counted, _)| *counted == status) {
                Some((_, count)) => *count = count.saturating_add_signed(change),
                None => self.0.push((status, change.max(0) as u32)),
            }
        }
        self.0.retain(|&(_, count)| count > 0);
    }

    pub fn held(&self) -> Statuses {
        self.0.iter().map(|&(status, _)| status).collect()
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Buff {
    pub id: ObjectId,
    /// With none it lasts until it is removed or its bearer dies.
    pub(crate) timer: Option<Timer>,
    /// The ability whose modifiers, statuses, tags and hooks it carries.
    pub source: Option<Source>,
    /// Who gave it. That unit may be gone.
    #[serde(default)]
    pub caster: Option<UnitId>,
    /// Beside the source's, as are its tags.
    #[serde(default)]
    pub statuses: Statuses,
    #[serde(default)]
    pub tags: BuffTags,
}

impl Buff {
    /// One that only labels its bearer.
    pub fn new(id: ObjectId) -> Self {
        Self { id, timer: None, source: None, caster: None, statuses: Statuses::empty(), tags: BuffTags::empty() }
    }

    #[must_use]
    pub fn tagged(self, tags: BuffTags) -> Self {
        Self { tags: self.tags | tags, ..self }
    }

    pub(crate) fn rules(&self) -> Option<&super::BuffRules> {
        Some(&self.source.as_ref()?.data()?.ability.buff)
    }

    pub fn all_tags(&self) -> BuffTags {
        self.tags | self.rules().map_or(BuffTags::empty(), |rules| rules.tags)
    }
}
