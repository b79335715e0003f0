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
    Registration::spell("Ashm Ahid", "Shadow Meld", "ambush", shadow_meld)
        .does("Its owner fades while it stands still at night. The order keeps it from picking fights.")
        .ours("It needs `DataB` of night and `DataC` of rest, and then `DataA` to fade."),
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
    let ([speed, backstab], never_misses) = (row.data(b"BC")?, row.flag("DataD")?);
    let walk = fading(instant(), innate([(Stat::SpeedShare, speed)]).with(Statuses::NO_COLLISION), row.time("DataA")?);
    Ok(walk.on_attack(Holder::Bearer, move |sim, casting, attack| {
        if sim.unit(casting.subject()).is_some_and(|unit| unit.has(Statuses::INVISIBLE)) {
            attack.damage.amount += f64::from(backstab);
            attack.damage.flags.set(DamageFlags::NEVER_MISSES, never_misses);
        }
        remove_borne(sim, casting);
    }))
}

/// The row's own id marks its owner while that is invisible.
fn set_unseen(sim: &mut Sim, casting: &Casting<'_>, statuses: Option<Statuses>) {
    match statuses {
        Some(statuses) => {
            sim.add_buff(casting.caster, Buff::new(casting.row()).with(statuses | Statuses::INVISIBLE), None)
        }
        None => sim.remove_buff(casting.caster, casting.row()),
    }
}

fn unseen(row: &mut Loader<'_>, statuses: Statuses) -> Loaded {
    let (fade_time, fights) =
        (row.numbers.duration, if row.flag("DataA")? { Statuses::FIGHTS_UNSEEN } else { Statuses::empty() });
    let show = move |sim: &mut Sim, casting: &Casting<'_>| {
        if fade_time > Millis::ZERO {
            set_unseen(sim, casting, None);
            sim.set_ability_timer(casting.caster, casting.row(), fade_time);
        } else {
            set_unseen(sim, casting, Some(fights));
        }
    };
    let unseen =
        Ability { statuses, ..passive() }.on_start(show).on_stop(|sim, casting| set_unseen(sim, casting, None));
    let unseen = unseen.on_timer(move |sim, casting| set_unseen(sim, casting, Some(fights)));
    Ok(unseen
        .on_attack(Holder::Owner, move |sim, it, _| show(sim, it))
        .on_cast(Holder::Owner, move |sim, it, _| show(sim, it)))
}

fn shadow_meld(row: &mut Loader<'_>) -> Loaded {
    /// The slots of its state: for how many seconds it has been night and it has rested, and whether it was told to hide.
    const NIGHT: usize = 0;
    const REST: usize = 1;
    const HIDING: usize = 2;
    let [fade, dusk, recovery] = row.data(b"ABC")?.map(f64::from);
    let meld = every(GLANCE).check(|store, _| require(!store.is_daytime(), Refusal::NotNow));
    let meld = meld.on_effect(on_subject(|sim, casting, id| sim.set_ability_state(id, casting.row(), HIDING, 1.0)));
    Ok(meld.on_stop(|sim, casting| set_unseen(sim, casting, None)).on_timer(move |sim, casting| {
        let (id, row) = (casting.caster, casting.row());
        let Some(unit) = sim.living(id) else { return };
        let is_at_rest = !unit.is_walking()
            && unit.opponent().is_none()
            && (!unit.is_casting() || sim.is_ordered_to_cast(unit, row));
        let count = |slot, goes_on| if goes_on { sim.ability_state(id, row, slot) + GLANCE.seconds() } else { 0.0 };
        let (night, rest) = (count(NIGHT, !sim.is_daytime()), count(REST, is_at_rest));
        let is_hiding = is_at_rest && sim.ability_state(id, row, HIDING) > 0.0;
        [night, rest, is_hiding.into()]
            .into_iter()
            .enumerate()
            .for_each(|(slot, it)| sim.set_ability_state(id, row, slot, it));
        let has_faded = night > 0.0 && rest > 0.0 && (night - dusk).min(rest - recovery) >= fade;
        set_unseen(
            sim,
            casting,
            has_faded.then_some(if is_hiding { Statuses::empty() } else { Statuses::FIGHTS_UNSEEN }),
        );
    }))
}
