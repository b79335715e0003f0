//! Telling, without making a unit's view, whether anything in it but its hot fields may have changed.
//!
//! Whatever `unit_view` or `can_see` reads must be in one of four places: in the hot fields, in the [`signature`] of the
//! unit's own fields, among its [`Questions`], or in what `surroundings.rs` watches.

use crate::store::{AbilityInstance, Buff, BuffTags, Digest, Job, Level, Phase, Place, Store, Unit};
use gravefire_base::Millis;
use gravefire_protocol::Refusal;
use std::sync::Arc;

/// A digest of the unit's own fields that its view depends on, less those that only its hot fields do.
#[inline]
pub(super) fn signature(unit: &Unit) -> u64 {
    let mut digest = Digest::default();
    unit.add_private_fields(&mut digest);
    let inside = match unit.place() {
        Place::Ground(_) => None,
        Place::Inside { holder, entrance } => Some((holder, entrance.is_some())),
    };
    let cast = unit.cast().map(|cast| {
        (cast.order.row, cast.order.turns_off, matches!(cast.phase, Phase::CastPoint { .. } | Phase::Channel { .. }))
    });
    let order = unit.order.as_ref().map(|order| (order.target, order.was_queued));
    digest.add(&(inside, cast, order, unit.is_asleep(), unit.fire, unit.second_model, unit.task, &unit.queue));
    digest.add(&(unit.autocast, &unit.hero, &unit.inventory, &unit.settings, unit.reservation, unit.selectable));
    digest.add(&(unit.abilities.len() as u32, unit.buffs.len() as u32));
    for AbilityInstance { row, level, from_item, ready_at, overrides, flags, .. } in &unit.abilities {
        digest.add(&(row, level, from_item, ready_at, overrides.as_ref().map(Digest::of), flags));
    }
    for buff @ Buff { id, timer, source, statuses, tags, part, faded, amount, disguise, .. } in &unit.buffs {
        // An aura's timer starts again and again, and is not shown.
        let span = timer.filter(|_| !buff.all_tags().contains(BuffTags::AURA)).map(|timer| timer.span);
        digest.add(&(id, span, source, statuses, tags, part, faded, amount, disguise));
    }
    digest.finish()
}

/// A button that may change while its unit does not.
#[derive(Clone)]
struct Button {
    ready_at: Millis,
    level: Arc<Level>,
    is_working: bool,
}

/// What a unit's view depends on outside the unit: the time, its items, and whatever its abilities' own checks read.
/// They hold for as long as its [`signature`] does.
#[derive(Clone, Default)]
pub(super) struct Questions {
    /// Few units have more, and a list of their own would cost each visit a wait for memory.
    first: [Option<Button>; 2],
    more: Box<[Button]>,
}

impl Questions {
    pub fn of(store: &Store, unit: &Unit) -> Self {
        let button = |instance: &AbilityInstance| {
            let level = instance.spell.as_ref()?.level(store.ability_level(unit, instance))?;
            let (questions, is_working) = (&level.ability.questions, store.working_level(unit, instance).is_ok());
            let may_be_refused = is_working && (questions.check.is_some() || level.numbers.mana_cost > 0.0);
            (may_be_refused || questions.is_on.is_some() || store.time() < instance.ready_at).then(|| Button {
                ready_at: instance.ready_at,
                level: level.clone(),
                is_working,
            })
        };
        let mut buttons = unit.abilities.iter().filter(|_| unit.is_alive()).filter_map(button).fuse();
        Self { first: [buttons.next(), buttons.next()], more: buttons.collect() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.first.iter().all(Option::is_none) && self.more.is_empty()
    }

    /// A digest of the answers, and whether they could change while the unit and its mana do not.
    #[inline]
    pub fn ask(&self, store: &Store, unit: &Unit) -> (u64, bool) {
        let (mut digest, mut may_change) = (Digest::default(), false);
        for Button { ready_at, level, is_working } in self.first.iter().flatten().chain(&self.more) {
            let (questions, is_cooling) = (&level.ability.questions, store.time() < *ready_at);
            let check = questions.check.as_ref().filter(|_| *is_working);
            let refusal: Option<Refusal> = check.and_then(|check| check(store, unit).err());
            let lacks_mana = level.numbers.mana_cost > 0.0 && store.mana(unit) < f64::from(level.numbers.mana_cost);
            let is_on = questions.is_on.as_ref().map(|is_on| is_on(store, unit));
            digest.add(&(refusal, is_on, is_cooling, lacks_mana));
            may_change |= is_cooling || (questions.reads_store && (check.is_some() || is_on.is_some()));
        }
        if unit.inventory.is_some() {
            for (_, id) in unit.items() {
                digest.add(&store.item(id).map(|item| (item.kind, item.charges)));
                may_change = true;
            }
        }
        if let Some(Job::Repair { target, .. }) = unit.job() {
            digest.add(&store.unit(target).is_some_and(Unit::is_under_construction));
            may_change = true;
        }
        (digest.finish(), may_change)
    }
}
