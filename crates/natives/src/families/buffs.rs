//! Buffs and timed life.

use crate::prelude::*;
use gravefire_base::STEP;
use gravefire_sim::{Buff, BuffTags, TIMED_LIFE};

/// Which buffs a script means: positive, negative, magic, physical, timed life, auras, and only what can be dispelled.
type Wanted = [bool; 7];

fn is_wanted(buff: &Buff, [positive, negative, magic, physical, timed_life, auras, dispellable]: Wanted) -> bool {
    let tags = buff.all_tags();
    let is_of_polarity = if tags.contains(BuffTags::NEGATIVE) { negative } else { positive };
    // Asking for neither kind means any, and asking for both means only what is both.
    let is_of_kind = (!(magic || dispellable) || tags.contains(BuffTags::MAGIC)) && (!physical || tags.contains(BuffTags::PHYSICAL));
    is_of_polarity && is_of_kind && (timed_life || buff.id != TIMED_LIFE) && (auras || !tags.contains(BuffTags::AURA))
}

fn find(world: &Store, id: UnitId, wanted: Wanted) -> Vec<ObjectId> {
    let buffs = world.unit(id).into_iter().flat_map(|unit| &unit.buffs);
    buffs.filter(|buff| is_wanted(buff, wanted)).map(|buff| buff.id).collect()
}

fn remove(sim: &mut Sim, id: UnitId, wanted: Wanted) {
    find(sim, id, wanted).into_iter().for_each(|buff| _ = sim.end_buff(id, buff));
}

natives! {
    write UnitRemoveBuffs(sim, unit: UnitId, positive: bool, negative: bool) {
        remove(sim, unit, [positive, negative, false, false, true, true, false])
    }
    write UnitRemoveBuffsEx(
        sim, unit: UnitId, positive: bool, negative: bool, magic: bool, physical: bool, life: bool, auras: bool,
        dispellable: bool,
    ) {
        remove(sim, unit, [positive, negative, magic, physical, life, auras, dispellable])
    }
    lane UnitCountBuffsEx(
        cx, unit: UnitId, positive: bool, negative: bool, magic: bool, physical: bool, life: bool, auras: bool,
        dispellable: bool,
    ) -> i32 {
        find(cx.world, unit, [positive, negative, magic, physical, life, auras, dispellable]).len() as i32
    }
    lane UnitHasBuffsEx(
        cx, unit: UnitId, positive: bool, negative: bool, magic: bool, physical: bool, life: bool, auras: bool,
        dispellable: bool,
    ) -> bool {
        !find(cx.world, unit, [positive, negative, magic, physical, life, auras, dispellable]).is_empty()
    }

    /// With no time, it never runs out.
    write UnitApplyTimedLife(sim, unit: UnitId, _: ObjectId, seconds: f32)
    where partial = "the buff is always the generic one" {
        let length = (seconds > 0.0).then(|| Millis::from_seconds(seconds.into()).max(STEP));
        sim.add_buff(unit, Buff::new(TIMED_LIFE), length);
        sim.hold_buffs(unit)
    }
    write UnitPauseTimedLife(sim, unit: UnitId, is_paused: bool) {
        sim.edit_settings(unit, |it| it.timed_life_paused = is_paused)
    }
    write BlzUnitCancelTimedLife(sim, unit: UnitId) { _ = sim.end_buff(unit, TIMED_LIFE) }
}
