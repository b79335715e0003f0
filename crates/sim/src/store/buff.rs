//! Buffs, and the statuses that buffs, abilities and scripts give.

use super::{Source, Timer};
use gravefire_base::{Millis, ObjectId};
use gravefire_protocol::{Span, UnitId};
use serde::{Deserialize, Serialize};

/// Its bearer dies when it runs out.
pub const TIMED_LIFE: ObjectId = ObjectId::new(b"BTLF");
pub const STUN: ObjectId = ObjectId::new(b"BPSE");
/// The buff whose art a sleeping creep wears.
pub(crate) const SLEEP: ObjectId = ObjectId::new(b"BUsl");

bitflags::bitflags! {
    /// A unit has a status for as long as anything gives it that status.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Statuses: u32 {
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
        const NO_MELEE = 1 << 12;
        const NO_RANGED = 1 << 13;
        /// Its abilities add nothing to its attacks.
        const NO_ATTACK_EFFECTS = 1 << 14;
        /// These four go by a weapon's number. Off wins.
        const WEAPON_1_ON = 1 << 15;
        const WEAPON_2_ON = 1 << 16;
        const WEAPON_1_OFF = 1 << 17;
        const WEAPON_2_OFF = 1 << 18;
        /// Spells last on it as they do on a hero, and those that a hero resists cannot be aimed at it.
        const RESISTANT = 1 << 19;
        /// A flier that counts as being on the ground.
        const GROUNDED = 1 << 20;
        /// With `INVISIBLE`, it takes detection of burrowed units to see it.
        const BURROWED = 1 << 21;
        /// While invisible it still picks fights.
        const FIGHTS_UNSEEN = 1 << 22;
        /// From a buff: its caster's owner detects it.
        const DETECTED = 1 << 23;
        /// From a buff: its caster's owner detects it, and sees what it sees.
        const REVEALED = 1 << 24;
        /// It sees as far by night as by day.
        const NIGHT_VISION = 1 << 25;
        const NO_REPAIR = 1 << 26;
        /// Spells cannot turn it into a critter.
        const KEEPS_SHAPE = 1 << 27;
        /// A building can be started where it stands.
        const YIELDS_TO_BUILDINGS = 1 << 28;
        /// It cannot use its items either.
        const POLYMORPHED = 1 << 29;
        /// It attacks only when told to.
        const HOLDS_FIRE = 1 << 30;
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
    /// Which of the source's buffs it is, from 0.
    #[serde(default)]
    pub part: u8,
    /// The share of its modifiers that has worn off.
    #[serde(default)]
    pub faded: f32,
    /// Whatever it must remember, such as what a shield has left. Only its ability knows what it means.
    #[serde(default)]
    pub amount: f64,
    /// The type that its bearer looks like.
    #[serde(default)]
    pub disguise: Option<ObjectId>,
    #[serde(default)]
    pub(crate) pulse: Option<Timer>,
}

impl Buff {
    /// One that only labels its bearer.
    pub fn new(id: ObjectId) -> Self {
        let (timer, source, caster, statuses, tags, part, faded, amount, disguise, pulse) = Default::default();
        Self { id, timer, source, caster, statuses, tags, part, faded, amount, disguise, pulse }
    }

    #[must_use]
    pub fn tagged(self, tags: BuffTags) -> Self {
        Self { tags: self.tags | tags, ..self }
    }

    #[must_use]
    pub fn with(self, statuses: Statuses) -> Self {
        Self { statuses: self.statuses | statuses, ..self }
    }

    #[must_use]
    pub fn holding(self, amount: f64) -> Self {
        Self { amount: if amount.is_finite() { amount } else { 0.0 }, ..self }
    }

    pub(crate) fn rules(&self) -> Option<&super::BuffRules> {
        let ability = &self.source.as_ref()?.data()?.ability;
        self.part.checked_sub(1).map_or(Some(&ability.buff), |place| ability.more_buffs.get(usize::from(place)))
    }

    /// `None` for one that does not run out.
    pub fn remaining(&self, now: Millis) -> Option<Millis> {
        self.timer.map(|timer| match timer.span {
            Span::Running { ends, .. } => ends - now,
            Span::Paused { remaining, .. } => remaining,
        })
    }

    pub fn all_statuses(&self) -> Statuses {
        self.statuses | self.rules().map_or(Statuses::empty(), |rules| rules.statuses)
    }

    pub fn all_tags(&self) -> BuffTags {
        self.tags | self.rules().map_or(BuffTags::empty(), |rules| rules.tags)
    }
}
