//! What is kept of one unit from round to round, and the visit that brings it up to date.

use super::cells::MOST_STIRS;
use super::signature::{Questions, signature};
use super::surroundings::Requirement;
use crate::store::{AbilityInstance, Buff, HookPoints, Statuses, Store, Unit};
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_protocol::{HotFields, Playback, Stage, UnitId, set_bits};
use std::hint::black_box;

pub(super) struct Tracked {
    pub id: UnitId,
    /// The last round in which more than its hot fields may have changed. Zero makes the next visit count as one.
    pub version: u64,
    /// The same for its hot fields, but for its motion and its facing.
    pub hot_version: u64,
    /// With no times in them, so that they compare equal while the unit is still.
    pub hot: HotFields,
    /// A bit for each watcher in whose view it is.
    pub seen_by: u32,
    /// A bit for each who controls it and does not own it.
    pub shared_with: u32,
    /// Its two parts of the state's hash.
    hot_digest: u64,
    other_digest: u64,
    signature: u64,
    questions: Questions,
    answers: u64,
    /// The cell in which it last stood still.
    corner: Option<u32>,
    /// The farthest that it sees, by day, by night or as it dies.
    sight: f32,
    /// Whether more than its answers can change with no write to it.
    pub is_restless: bool,
    /// Whether not even they can. While only its movement is written, a visit then need read little else.
    pub is_steady: bool,
    /// Of its hot fields, what a steady unit is compared by.
    walk_and_life: (bool, f64),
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
    /// Whether the units are too many for the processor's cache.
    pub is_large: bool,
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
    /// Places round which sight may have changed, and how far round.
    pub stirs: Vec<(Vec2, f32)>,
    pub changes_sight: bool,
    pub changes_players: bool,
}

impl Findings {
    #[inline]
    fn renew(&mut self, kept: &mut u64, digest: u64) {
        self.digest_gain = self.digest_gain.wrapping_add(digest).wrapping_sub(std::mem::replace(kept, digest));
    }

    /// One more than [`MOST_STIRS`] stands for any number.
    pub fn stir(&mut self, at: Vec2, reach: f32) {
        self.changes_sight = true;
        if self.stirs.len() <= MOST_STIRS {
            self.stirs.push((at, reach));
        }
    }
}

/// A run of slots, with its part of each set of bits.
pub(super) struct Chunk<'a> {
    pub first_slot: usize,
    pub units: &'a mut [Option<Tracked>],
    /// Those of which any field may have been written.
    pub marked: &'a [u64],
    /// The same, and those of which only the movement or the life was.
    pub written: &'a [u64],
    /// Those that are visited in every round, since their views can change with no write to them.
    pub polled: &'a mut [u64],
}

/// Who sees any other unit changes only with its signature and its cell.
#[inline]
fn is_elusive(unit: &Unit) -> bool {
    unit.holder().is_some() || unit.has(Statuses::INVISIBLE)
}

impl Round<'_> {
    #[inline]
    pub fn seen_by(self, unit: &Unit) -> u32 {
        self.watchers.iter().fold(0, |mask, &player| mask | u32::from(self.store.can_see(player, unit)) << player.0)
    }

    pub fn visit_all(self, Chunk { first_slot, units, marked, written, polled }: Chunk) -> Findings {
        let mut findings = Findings::default();
        for (word, ((&marked, &written), polled)) in marked.iter().zip(written).zip(polled).enumerate() {
            let due = written | std::mem::take(polled);
            if self.is_large {
                self.read_ahead(first_slot + word * 64, &units[word * 64..], due, marked);
            }
            for bit in set_bits([due].into_iter()) {
                let Some(tracked) = units.get_mut(word * 64 + bit) else { break };
                let slot = (first_slot + word * 64 + bit) as u32;
                let [is_marked, is_written] = [marked, written].map(|bits| bits >> bit & 1 == 1);
                *polled |= u64::from(self.visit(slot, tracked, is_marked, is_written, &mut findings)) << bit;
            }
        }
        findings
    }

    /// Reads a word from the cache lines that these visits will need. These reads wait for memory together, where the
    /// visits would each wait in turn.
    fn read_ahead(self, first_slot: usize, kept: &[Option<Tracked>], due: u64, marked: u64) {
        let slots = || set_bits([due].into_iter());
        let unit = |bit: usize| self.store.state.units.in_slot((first_slot + bit) as u32);
        let mut in_full = marked;
        for (bit, kept) in slots().filter_map(|bit| Some((bit, kept.get(bit)?.as_ref()?))) {
            black_box(kept.version ^ kept.hot.motion.since.0 ^ u64::from(kept.seen_by));
            in_full |= u64::from(!kept.is_steady) << bit;
        }
        for unit in slots().filter_map(unit) {
            let stalled = unit.journey.as_ref().map(|it| (it.stalled, it.corners().first().copied()));
            black_box((stalled, unit.facing, unit.gesture.is_some(), unit.holder(), unit.has(Statuses::INVISIBLE)));
        }
        let in_full = || set_bits([in_full].into_iter());
        for (kept, unit) in in_full().filter_map(|bit| kept.get(bit)?.as_ref().zip(unit(bit))) {
            black_box((kept.answers ^ kept.hot.mana.since.0, kept.questions.is_empty(), unit.inventory.is_some()));
            let lists = unit.queue.len() ^ unit.abilities.len() ^ unit.buffs.len() ^ unit.cargo.len();
            let times = unit.next_attack.0 ^ unit.mana.since.0 ^ unit.life().to_bits();
            let floats = unit.facing + unit.stats().speed + unit.stats().damage_factor;
            let options =
                [unit.is_summoned(), unit.is_casting(), unit.is_walking(), unit.gesture.is_some(), unit.selectable];
            black_box((lists as u64 ^ times, floats, options, unit.stage_timer.is_some(), unit.job().is_some()));
        }
        for unit in set_bits([marked].into_iter()).filter_map(unit) {
            let ability = |it: &AbilityInstance| it.ready_at.0 ^ u64::from(it.level) ^ it.state.len() as u64;
            let buff = |it: &Buff| it.amount.to_bits() ^ u64::from(it.part) ^ u64::from(it.timer.is_some());
            let abilities = unit.abilities.first().map_or(0, ability) ^ unit.abilities.last().map_or(0, ability);
            let buffs = unit.buffs.first().map_or(0, buff) ^ unit.buffs.last().map_or(0, buff);
            black_box((abilities ^ buffs, unit.order.as_ref().and_then(|it| it.name.bytes().next())));
        }
    }

    /// Gives whether the slot must be polled.
    #[inline]
    fn visit(
        self,
        slot: u32,
        kept: &mut Option<Tracked>,
        is_marked: bool,
        is_written: bool,
        findings: &mut Findings,
    ) -> bool {
        let (store, unit) = (self.store, self.store.state.units.in_slot(slot));
        if let Some(gone) = kept.take_if(|kept| unit.is_none_or(|unit| unit.id != kept.id)) {
            gone.forget(findings);
            findings.changed.extend(unit.is_none().then_some(slot));
        }
        let Some(unit) = unit else { return false };
        let kept = kept.get_or_insert_with(|| Tracked::new(unit.id, store.hot_fields(unit).as_of(Millis::ZERO)));
        let (old_motion, old_facing, old_sight) = (kept.hot.motion, kept.hot.facing, kept.sight);
        if is_written {
            findings.renew(&mut kept.hot_digest, unit.hot_digest());
        }
        if kept.is_steady && !is_marked && kept.walk_and_life == (unit.shows_walk(), unit.life()) {
            (kept.hot.motion.start, kept.hot.motion.velocity) = (store.position(unit), unit.velocity);
            kept.hot.facing = unit.facing;
        } else {
            let has_open_questions = self.compare_view(kept, unit, is_marked, findings);
            if !(is_written || old_motion.velocity != Vec2::ZERO || kept.version == self.number || kept.is_restless) {
                return has_open_questions;
            }
            self.renew_hot_fields(kept, unit);
            kept.is_steady = !(has_open_questions || kept.is_restless);
        }

        let (position, is_moving) = (kept.hot.motion.start, kept.hot.motion.velocity != Vec2::ZERO);
        let (has_moved, is_rewritten) = (position != old_motion.start, kept.version == self.number);
        let corner = Some(store.board.terrain.corner_index(position) as u32);
        let (is_off_its_cell, was_seen_by) = (corner != kept.corner, kept.seen_by);
        if is_rewritten || has_moved || is_off_its_cell || is_elusive(unit) {
            kept.seen_by = self.seen_by(unit);
        }
        if is_off_its_cell && !is_moving {
            findings.shifts.push((slot, std::mem::replace(&mut kept.corner, corner), corner));
        }
        if is_rewritten || (has_moved && corner != Some(store.board.terrain.corner_index(old_motion.start) as u32)) {
            findings.stir(position, old_sight.max(kept.sight) + position.distance(old_motion.start));
        }
        findings.changes_sight |= kept.seen_by != was_seen_by;
        let has_new_course = (kept.hot.motion, kept.hot.facing) != (old_motion, old_facing);
        if is_moving || has_new_course || is_rewritten || kept.hot_version == self.number || kept.seen_by != was_seen_by
        {
            findings.changed.push(slot);
        }
        is_moving || !kept.is_steady
    }

    /// Notes whether more than the hot fields may have changed. Gives whether the answers to the unit's questions can
    /// change with no write to it.
    #[inline]
    fn compare_view(self, kept: &mut Tracked, unit: &Unit, is_marked: bool, findings: &mut Findings) -> bool {
        let mut is_rewritten = kept.version == 0;
        if is_marked {
            findings.renew(&mut kept.other_digest, unit.other_digest());
            let signature = signature(unit);
            is_rewritten |= std::mem::replace(&mut kept.signature, signature) != signature;
        }
        let mut asked = if is_rewritten { (0, false) } else { kept.questions.ask(self.store, unit) };
        if is_rewritten || asked.0 != kept.answers {
            self.rewrite(kept, unit, findings);
            asked = kept.questions.ask(self.store, unit);
            kept.answers = asked.0;
        }
        asked.1
    }

    #[inline]
    fn renew_hot_fields(self, kept: &mut Tracked, unit: &Unit) {
        let (hot, now) = (self.store.hot_fields(unit).as_of(Millis::ZERO), self.store.time());
        let has_running_gauge = hot.life.rate != 0.0 || hot.mana.rate != 0.0;
        // A death with no running timer is shown as starting now, and any other gesture ends by the clock.
        let is_timed = matches!(hot.animation.playback, Playback::Once { start } if start == now)
            && unit.stage() == Stage::Dying
            || unit.gesture.is_some_and(|gesture| now < gesture.end);
        // A site's pace depends on its crew, and regeneration on the ground and the hour.
        let is_growing = unit.is_alive() && (unit.is_under_construction() || unit.may_regenerate());
        let old = &kept.hot;
        if has_running_gauge
            || (hot.life, hot.mana, hot.health) != (old.life, old.mana, old.health)
            || hot.animation != old.animation
        {
            kept.hot_version = self.number;
        }
        (kept.hot, kept.walk_and_life) = (hot, (unit.shows_walk(), unit.life()));
        kept.is_restless = has_running_gauge || is_elusive(unit) || is_timed || is_growing;
    }

    #[inline(never)]
    fn rewrite(self, kept: &mut Tracked, unit: &Unit, findings: &mut Findings) {
        let (store, owner) = (self.store, unit.owner());
        (kept.version, kept.questions) = (self.number, Questions::of(store, unit));
        let own_sight = unit.unit_type().day_sight.max(unit.unit_type().night_sight) + unit.stats().extra_sight;
        kept.sight = own_sight.max(store.rules.constants.dying_sight).max(0.0);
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
        let (version, seen_by, shared_with, signature, questions, answers, corner, is_shop, is_listed) =
            Default::default();
        Self {
            id,
            version,
            hot,
            seen_by,
            shared_with,
            hot_digest: 0,
            other_digest: 0,
            signature,
            questions,
            answers,
            corner,
            sight: 0.0,
            hot_version: 0,
            is_restless: false,
            is_steady: false,
            walk_and_life: (false, 0.0),
            is_shop,
            is_listed,
        }
    }

    #[cold]
    fn forget(self, findings: &mut Findings) {
        findings.digest_gain = findings.digest_gain.wrapping_sub(self.hot_digest).wrapping_sub(self.other_digest);
        findings.shifts.push((self.id.slot, self.corner, None));
        findings.shops.extend(self.is_shop.then_some((self.id.slot, false)));
        findings.stir(self.hot.motion.start, self.sight);
        findings.changes_players |= self.is_listed;
    }
}
