//! What is kept of one unit from round to round, and the visit that brings it up to date.

use super::signature::{Questions, signature};
use super::surroundings::Requirement;
use crate::store::{Digest, HookPoints, Statuses, Store, Unit};
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_protocol::{HotFields, Playback, Stage, UnitId, set_bits};

pub(super) struct Tracked {
    pub id: UnitId,
    /// The last round in which more than its hot fields may have changed. Zero makes the next visit count as one.
    pub version: u64,
    /// With no times in them, so that they compare equal while the unit is still.
    pub hot: HotFields,
    /// A bit for each watcher in whose view it is.
    pub seen_by: u32,
    /// A bit for each who controls it and does not own it.
    pub shared_with: u32,
    /// Its part of the state's hash.
    digest: u64,
    signature: u64,
    questions: Questions,
    answers: u64,
    /// The cell in which it last stood still.
    corner: Option<u32>,
    is_shop: bool,
    /// Its owner's entry in a view depends on more of it than the census has.
    is_listed: bool,
}

/// What is the same for every visit of a round.
#[derive(Clone, Copy)]
pub(super) struct Round<'a> {
    pub store: &'a Store,
    pub watchers: &'a [PlayerId],
    pub number: u64,
}

/// What the visits to some slots have found.
#[derive(Default)]
pub(super) struct Findings {
    /// The slots in which anything that is shown has changed, in order.
    pub changed: Vec<u32>,
    /// What the sum of the units' digests has gained.
    pub digest_gain: u64,
    /// Slots with their old cells and their new ones.
    pub shifts: Vec<(u32, Option<u32>, Option<u32>)>,
    /// Slots that have gained or lost a shop.
    pub shops: Vec<(u32, bool)>,
    pub requirements: Vec<Requirement>,
    pub changes_sight: bool,
    pub changes_players: bool,
}

/// A run of slots, with its part of each set of bits.
pub(super) struct Chunk<'a> {
    pub first_slot: usize,
    pub units: &'a mut [Option<Tracked>],
    pub marked: &'a [u64],
    /// Those that are visited in every round, since their views can change with no write to them.
    pub polled: &'a mut [u64],
}

impl Round<'_> {
    #[inline]
    pub fn seen_by(self, unit: &Unit) -> u32 {
        self.watchers.iter().fold(0, |mask, &player| mask | u32::from(self.store.can_see(player, unit)) << player.0)
    }

    pub fn visit_all(self, Chunk { first_slot, units, marked, polled }: Chunk) -> Findings {
        let mut findings = Findings::default();
        for (word, (&marked, polled)) in marked.iter().zip(polled).enumerate() {
            let due = marked | std::mem::take(polled);
            for bit in set_bits([due].into_iter()) {
                let Some(tracked) = units.get_mut(word * 64 + bit) else { break };
                let slot = (first_slot + word * 64 + bit) as u32;
                *polled |= u64::from(self.visit(slot, tracked, marked >> bit & 1 == 1, &mut findings)) << bit;
            }
        }
        findings
    }

    /// Gives whether the slot must be polled.
    #[inline]
    fn visit(self, slot: u32, kept: &mut Option<Tracked>, is_marked: bool, findings: &mut Findings) -> bool {
        let (store, unit) = (self.store, self.store.state.units.in_slot(slot));
        if let Some(gone) = kept.take_if(|kept| unit.is_none_or(|unit| unit.id != kept.id)) {
            gone.forget(findings);
            findings.changed.extend(unit.is_none().then_some(slot));
        }
        let Some(unit) = unit else { return false };
        let hot = store.hot_fields(unit).as_of(Millis::ZERO);
        let kept = match kept {
            Some(kept) => kept,
            None => kept.insert(Tracked::new(unit.id, hot.clone())),
        };
        let mut is_rewritten = kept.version == 0;
        if is_marked {
            let (digest, signature) = (Digest::of(unit), signature(unit));
            let gain = digest.wrapping_sub(std::mem::replace(&mut kept.digest, digest));
            findings.digest_gain = findings.digest_gain.wrapping_add(gain);
            is_rewritten |= std::mem::replace(&mut kept.signature, signature) != signature;
        }
        let mut asked = if is_rewritten { (0, false) } else { kept.questions.ask(store, unit) };
        if is_rewritten || asked.0 != kept.answers {
            is_rewritten = true;
            self.rewrite(kept, unit, findings);
            asked = kept.questions.ask(store, unit);
            kept.answers = asked.0;
        }

        let (position, is_moving) = (hot.motion.start, hot.motion.velocity != Vec2::ZERO);
        let (has_moved, is_still) = (position != kept.hot.motion.start, hot.is_still());
        // Who sees any other unit changes only with its signature and its cell.
        let is_elusive = unit.holder().is_some() || unit.has(Statuses::INVISIBLE);
        let corner = Some(store.board.terrain.corner_index(position) as u32);
        let is_off_its_cell = corner != kept.corner;
        let seen_by =
            if is_rewritten || is_elusive || has_moved || is_off_its_cell { self.seen_by(unit) } else { kept.seen_by };
        if is_off_its_cell && !is_moving {
            findings.shifts.push((slot, std::mem::replace(&mut kept.corner, corner), corner));
        }
        findings.changes_sight |= is_rewritten || has_moved || seen_by != kept.seen_by;
        // A death with no running timer is shown as starting now, and any other gesture ends by the clock.
        let is_timed = matches!(hot.animation.playback, Playback::Once { start } if start == store.time())
            && unit.stage() == Stage::Dying
            || unit.gesture.is_some_and(|gesture| store.time() < gesture.end);
        if is_rewritten || !is_still || seen_by != kept.seen_by || hot != kept.hot {
            (kept.hot, kept.seen_by) = (hot, seen_by);
            findings.changed.push(slot);
        }
        // A site's pace depends on its crew, and regeneration on the ground and the hour.
        let is_growing = unit.is_alive() && (unit.is_under_construction() || unit.may_regenerate());
        asked.1 || !is_still || is_elusive || is_timed || is_growing
    }

    #[inline(never)]
    fn rewrite(self, kept: &mut Tracked, unit: &Unit, findings: &mut Findings) {
        let (store, owner) = (self.store, unit.owner());
        (kept.version, kept.questions) = (self.number, Questions::of(store, unit));
        let sharers = self.watchers.iter().filter(|&&player| player != owner && store.controls(player, unit));
        kept.shared_with = sharers.fold(0, |mask, player| mask | 1 << player.0);
        let needs = unit.abilities.iter().filter_map(|it| it.spell.as_ref()).flat_map(|spell| &spell.requires);
        findings.requirements.extend(needs.map(|need| (owner, need.id, need.amount)));
        let is_shop = unit.stats().hook_points.contains(HookPoints::OFFERS);
        if std::mem::replace(&mut kept.is_shop, is_shop) != is_shop {
            findings.shops.push((unit.id.slot, is_shop));
        }
        let is_listed = unit.unit_type().hero || unit.eats_nothing() || unit.plans().next().is_some();
        findings.changes_players |= std::mem::replace(&mut kept.is_listed, is_listed) || is_listed;
    }
}

impl Tracked {
    fn new(id: UnitId, hot: HotFields) -> Self {
        let (version, seen_by, shared_with, digest, signature, questions, answers, corner, is_shop, is_listed) =
            Default::default();
        Self {
            id,
            version,
            hot,
            seen_by,
            shared_with,
            digest,
            signature,
            questions,
            answers,
            corner,
            is_shop,
            is_listed,
        }
    }

    #[cold]
    fn forget(self, findings: &mut Findings) {
        findings.digest_gain = findings.digest_gain.wrapping_sub(self.digest);
        findings.shifts.push((self.id.slot, self.corner, None));
        findings.shops.extend(self.is_shop.then_some((self.id.slot, false)));
        findings.changes_sight = true;
        findings.changes_players |= self.is_listed;
    }
}
