//! Ways to be unseen. Attacking or casting ends each, for good or for a while.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("Aivs", "Invisibility", "invisibility", |row| {
        Ok(fading(at_unit(), helpful([]), row.time("DataA")?))
    })
    .does("Makes a unit invisible."),
    Registration::spell("AIvi", "Invisibility (item)", ITEM_ORDER, |_| {
        Ok(fading(instant(), helpful([]), Millis::ZERO))
    })
    .does("Makes the user invisible."),
    Registration::spell("AOwk", "Wind Walk", "windwalk", wind_walk)
        .does("The caster speeds up, walks through others and fades. Its first attack does more damage."),
    Registration::passive("Apiv", "Permanent Invisibility", |row| unseen(row, Statuses::empty()))
        .does("Its owner is invisible, but for `Dur` after it attacks or casts."),
    Registration::passive("Agho", "Ghost", |row| unseen(row, crate::passives::ghostly(row, ["DataB", "DataC"])?))
        .does("Its owner is invisible, and walks through others."),
    Registration::spell("Ashm", "Shadow Meld", "ambush", |row| shadow_meld(row, row.flag("DataD")?))
        .does("Its owner fades while it stands still at night. The order keeps it from picking fights.")
        .ours("It needs `DataB` of night and `DataC` of rest, and then `DataA` to fade."),
    Registration::spell("Ahid", "Shadow Meld (by day too)", "ambush", |row| shadow_meld(row, true))
        .does("Its owner fades while it stands still. The order keeps it from picking fights.")
        .ours("It works by day too, and so has no use for `DataB`."),
];

/// A spell whose buff makes its bearer invisible after a while.
fn fading(ability: Ability, buff: BuffRules, fade_time: Millis) -> Ability {
    let buff = if fade_time > Millis::ZERO { buff.pulsing(fade_time) } else { buff.with(Statuses::INVISIBLE) };
    let spell = ability.with_buff(buff).on_effect(on_subject(|sim, casting, id| {
        sim.remove_buff(id, casting.buff_id());
        give_buff(sim, casting, id);
    }));
    let spell =
        spell.on_buff_pulse(|sim, casting| edit_borne(sim, casting, |buff| buff.statuses |= Statuses::INVISIBLE));
    let spell = spell.on_cast(Holder::Bearer, |sim, casting, _| remove_borne(sim, casting));
    spell.on_attack(Holder::Bearer, |sim, casting, _| remove_borne(sim, casting))
}

fn wind_walk(row: &mut Loader<'_>) -> Loaded {
    let ([speed, backstab], stabs, cools_after) = (row.data(b"BC")?, row.flag("DataD")?, row.flag("DataE")?);
    let walk = fading(instant(), innate([(Stat::SpeedShare, speed)]).with(Statuses::NO_COLLISION), row.time("DataA")?);
    let walk = walk.on_attack(Holder::Bearer, move |sim, casting, attack| {
        let is_unseen = sim.unit(casting.subject()).is_some_and(|unit| unit.has(Statuses::INVISIBLE));
        if stabs && is_unseen && attack.target.and_then(|id| sim.unit(id)).is_some_and(|it| allows(sim, casting, it)) {
            attack.damage.amount += f64::from(backstab);
        }
        remove_borne(sim, casting);
    });
    if !cools_after {
        return Ok(walk);
    }
    let buff = row.buff_id(0)?;
    let walk = walk.check_caster(move |unit| require(!unit.has_buff(buff), Refusal::Cooldown));
    Ok(walk.on_buff_end(|sim, casting| sim.set_cooldown(casting.caster, casting.row(), casting.numbers.cooldown)))
}

/// The row's own id marks its owner while that has any of the ability's statuses.
fn mark(sim: &mut Sim, casting: &Casting<'_>, statuses: Statuses) {
    match statuses.is_empty() {
        true => sim.remove_buff(casting.caster, casting.row()),
        false => sim.add_buff(casting.caster, Buff::new(casting.row()).with(statuses), None),
    }
}

fn unseen(row: &mut Loader<'_>, statuses: Statuses) -> Loaded {
    let (fade_time, fights) =
        (row.numbers.duration, if row.flag("DataA")? { Statuses::FIGHTS_UNSEEN } else { Statuses::empty() });
    let show = move |sim: &mut Sim, casting: &Casting<'_>| {
        if fade_time > Millis::ZERO {
            mark(sim, casting, Statuses::empty());
            sim.set_ability_timer(casting.caster, casting.row(), fade_time);
        } else {
            mark(sim, casting, Statuses::INVISIBLE | fights);
        }
    };
    let unseen =
        Ability { statuses, ..passive() }.on_start(show).on_stop(|sim, casting| mark(sim, casting, Statuses::empty()));
    let unseen = unseen.on_timer(move |sim, casting| mark(sim, casting, Statuses::INVISIBLE | fights));
    Ok(unseen
        .on_attack(Holder::Owner, move |sim, it, _| show(sim, it))
        .on_cast(Holder::Owner, move |sim, it, _| show(sim, it)))
}

fn shadow_meld(row: &Loader<'_>, works_by_day: bool) -> Loaded {
    /// The slots of its state: for how many seconds it has been night and it has rested, and whether it was told to hide.
    const NIGHT: usize = 0;
    const REST: usize = 1;
    const HIDING: usize = 2;
    let [fade, dusk, recovery] = row.data(b"ABC")?.map(f64::from);
    let dusk = if works_by_day { 0.0 } else { dusk };
    let is_dark = move |store: &Store| works_by_day || !store.is_daytime();
    let meld = every(GLANCE).check(move |store, _| require(is_dark(store), Refusal::NotNow));
    let meld = meld.on_effect(on_subject(|sim, casting, id| {
        sim.set_ability_state(id, casting.row(), HIDING, 1.0);
        let had = sim.unit(id).and_then(|unit| unit.buff(casting.row())).map(|buff| buff.statuses);
        mark(sim, casting, had.unwrap_or_default() | Statuses::HOLDS_FIRE);
    }));
    Ok(meld.on_stop(|sim, casting| mark(sim, casting, Statuses::empty())).on_timer(move |sim, casting| {
        let (id, row) = (casting.caster, casting.row());
        let Some(unit) = sim.living(id) else { return };
        let is_at_rest = !unit.is_walking()
            && unit.opponent().is_none()
            && (!unit.is_casting() || sim.is_ordered_to_cast(unit, row));
        let count = |slot, goes_on| if goes_on { sim.ability_state(id, row, slot) + GLANCE.seconds() } else { 0.0 };
        let (night, rest) = (count(NIGHT, is_dark(sim)), count(REST, is_at_rest));
        let is_hiding = is_at_rest && night > 0.0 && sim.ability_state(id, row, HIDING) > 0.0;
        [night, rest, is_hiding.into()]
            .into_iter()
            .enumerate()
            .for_each(|(slot, it)| sim.set_ability_state(id, row, slot, it));
        let has_faded = night > 0.0 && rest > 0.0 && (night - dusk).min(rest - recovery) >= fade;
        let mut statuses = if has_faded { Statuses::INVISIBLE | Statuses::FIGHTS_UNSEEN } else { Statuses::empty() };
        statuses.set(Statuses::HOLDS_FIRE, is_hiding);
        mark(sim, casting, statuses);
    }))
}
