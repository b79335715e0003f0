//! Heroes' levels, attributes, skills and revival.

use super::display::Words;
use super::looks;
use super::units::known;
use crate::prelude::*;
use gravefire_protocol::Target;
use gravefire_sim::EventKind;

/// Strength, agility or intelligence: 0, 1 or 2.
pub fn attribute(world: &Store, id: UnitId, which: usize, with_bonuses: bool) -> Option<i32> {
    let (own, bonuses) = world.attributes(world.unit(id).filter(|unit| unit.hero_level().is_some())?);
    Some(own[which].saturating_add(if with_bonuses { bonuses[which] } else { 0 }))
}

pub fn set_attribute(sim: &mut Sim, id: UnitId, which: usize, value: i32) -> Option<()> {
    let mut more = [0.0; 3];
    more[which] = value.max(0).saturating_sub(attribute(sim, id, which, false)?) as f32;
    sim.add_attributes(id, more);
    Some(())
}

pub fn proper_name(cx: &Call<'_>, id: UnitId) -> Option<String> {
    let names = &known(cx.world, id)?.unit_type().heroic.as_ref()?.names;
    let given = looks::text(cx, Target::Unit(id), (None, "propernames", 0));
    given.or_else(|| names.get(id.serial as usize % names.len().max(1)).cloned())
}

/// To the start of a level.
fn set_level(sim: &mut Sim, id: UnitId, level: i64, shows: bool) -> Option<()> {
    let table = &sim.rules().constants.experience;
    let level = level.min(table.last_level().into()).max(1) as u32;
    let needed = table.needed_for(level).filter(|_| sim.hero_level(id).is_some_and(|had| had != level))?;
    sim.set_experience(id, needed, shows);
    Some(())
}

fn revive(sim: &mut Sim, id: UnitId, at: Vec2, shows: bool) -> bool {
    let is_revived = sim.revive_hero_now(id, at, shows);
    if is_revived {
        sim.notify(EventKind::ReviveFinish, id, |event| event.other = Some(id));
    }
    is_revived
}

/// A hero gets no more points than it has levels of skills left to learn.
fn add_skill_points(sim: &mut Sim, id: UnitId, more: i32) -> Option<bool> {
    let unit = sim.unit(id)?;
    let left = |&row: &ObjectId| {
        let known = unit.ability(row).map_or(0, |ability| ability.level);
        Some(sim.rules().abilities.get(row)?.level_count.saturating_sub(known))
    };
    let room = unit.unit_type().heroic.as_ref()?.skills.iter().filter_map(left).fold(0, u32::saturating_add);
    let had = unit.skill_points();
    sim.add_skill_points(id, more.min(room.saturating_sub(had).min(i32::MAX as u32) as i32));
    Some(more > 0 || (more < 0 && had > 0))
}

natives! {
    lane GetHeroLevel(cx, hero: UnitId) -> i32 { known(cx.world, hero)?.hero_level()? as i32 }
    /// It can only raise the level.
    write SetHeroLevel(sim, hero: UnitId, level: i32, shows: bool) {
        set_level(sim, hero, i64::from(level).max(sim.hero_level(hero)?.into()), shows)?
    }
    write UnitStripHeroLevel(sim, hero: UnitId, levels: i32) -> bool {
        let level = if levels < 0 { 1 } else { i64::from(sim.hero_level(hero)?) - i64::from(levels) };
        set_level(sim, hero, level, false).is_some() && levels > 0
    }
    lane GetHeroXP(cx, hero: UnitId) -> i32 { known(cx.world, hero)?.experience()?.min(i32::MAX as u32) as i32 }
    write SetHeroXP(sim, hero: UnitId, experience: i32, shows: bool) {
        sim.set_experience(hero, experience.max(0) as u32, shows)
    }
    /// Taking experience away never costs a level.
    write AddHeroXP(sim, hero: UnitId, more: i32, shows: bool) {
        let unit = sim.unit(hero).filter(|unit| !unit.settings().gains_no_experience)?;
        let least = sim.rules().constants.experience.needed_for(unit.hero_level()?)?;
        sim.set_experience(hero, unit.experience()?.saturating_add_signed(more).max(least), shows)
    }
    write SuspendHeroXP(sim, hero: UnitId, is_suspended: bool) {
        sim.edit_settings(hero, |it| it.gains_no_experience = is_suspended)
    }
    lane IsSuspendedXP(cx, hero: UnitId) -> bool { cx.world.unit(hero)?.settings().gains_no_experience }

    lane GetHeroStr(cx, hero: UnitId, with_bonuses: bool) -> i32 { attribute(cx.world, hero, 0, with_bonuses)? }
    lane GetHeroAgi(cx, hero: UnitId, with_bonuses: bool) -> i32 { attribute(cx.world, hero, 1, with_bonuses)? }
    lane GetHeroInt(cx, hero: UnitId, with_bonuses: bool) -> i32 { attribute(cx.world, hero, 2, with_bonuses)? }
    write SetHeroStr(sim, hero: UnitId, value: i32, _: bool) { set_attribute(sim, hero, 0, value)? }
    write SetHeroAgi(sim, hero: UnitId, value: i32, _: bool) { set_attribute(sim, hero, 1, value)? }
    write SetHeroInt(sim, hero: UnitId, value: i32, _: bool) { set_attribute(sim, hero, 2, value)? }

    lane GetHeroSkillPoints(cx, hero: UnitId) -> i32 { cx.world.unit(hero)?.skill_points() as i32 }
    write UnitModifySkillPoints(sim, hero: UnitId, more: i32) -> bool { add_skill_points(sim, hero, more)? }
    write SelectHeroSkill(sim, hero: UnitId, row: ObjectId) { _ = sim.learn(hero, row) }

    write ReviveHero(sim, hero: UnitId, x: f32, y: f32, shows: bool) -> bool {
        revive(sim, hero, Vec2::new(x, y), shows)
    }
    write ReviveHeroLoc(sim, hero: UnitId, at: Vec2, shows: bool) -> bool { revive(sim, hero, at, shows) }

    lane GetHeroProperName(cx, hero: UnitId) -> String { proper_name(cx, hero)? }
    lane BlzSetHeroProperName(cx, hero: UnitId, name: Words) {
        looks::set_text(cx, Target::Unit(hero), (None, "propernames", 0), name)?
    }
}
