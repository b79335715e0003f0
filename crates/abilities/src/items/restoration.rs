//! Potions and scrolls, which restore life and mana or strengthen for a while.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AIhe", "Healing Potion", "itemheal", |row| Ok(potion(row.amount("DataA")?, 0.0)))
        .does("Restores the user's life."),
    Registration::spell("AIma", "Mana Potion", "itemmana", |row| Ok(potion(0.0, row.amount("DataA")?)))
        .does("Restores the user's mana."),
    Registration::spell("AIre", "Restoration Potion", "itemrestore", |row| {
        Ok(potion(row.amount("DataA")?, row.amount("DataB")?))
    })
    .does("Restores the user's life and mana."),
    Registration::spell("AIha", "Scroll of Healing", ITEM_ORDER, |row| Ok(scroll(row.amount("DataA")?, 0.0)))
        .does("Restores the life of the friends round the user."),
    Registration::spell("AImr", "Scroll of Mana", ITEM_ORDER, |row| Ok(scroll(0.0, row.amount("DataA")?)))
        .does("Restores the mana of the friends round the user."),
    Registration::spell("AIra", "Scroll of Restoration", ITEM_ORDER, |row| {
        Ok(scroll(row.amount("DataA")?, row.amount("DataB")?))
    })
    .does("Restores the life and mana of the friends round the user."),
    Registration::spell("AIda", "Scroll of Protection", ITEM_ORDER, protection)
        .does("Adds to the armour of the friends round the user, and may restore their life and mana."),
    Registration::spell("AIrg", "Regeneration", ITEM_ORDER, |row| regeneration(row, row.flag("DataE")?))
        .does("Restores life and mana over a while: a unit's, the user's, or with an `Area` those of all round it."),
    Registration::spell("AIsp", "Potion of Speed", ITEM_ORDER, |row| {
        Ok(instant().gives(helpful([(Stat::SpeedShare, row.amount("DataA")?)])))
    })
    .does("Speeds the user up."),
    Registration::spell("AIsa", "Scroll of Speed", "scrollofspeed", haste)
        .does("Speeds up the friends round the user."),
    Registration::spell("AIpv", "Vampiric Potion", ITEM_ORDER, vampiric)
        .does("For a while the user does more damage, and gains life by its attacks."),
];

fn restore(sim: &mut Sim, id: UnitId, life: f32, mana: f32) {
    sim.add_mana(id, mana.into());
    sim.heal(id, life.max(0.0).into());
}

fn check_need(store: &Store, unit: &Unit, life: f32, mana: f32) -> Result<(), Refusal> {
    if mana > 0.0 && lacks_mana(store, unit) {
        Ok(())
    } else if life > 0.0 {
        unit.check_hurt()
    } else {
        Err(Refusal::FullMana)
    }
}

fn potion(life: f32, mana: f32) -> Ability {
    let potion = instant().check(move |store, drinker| check_need(store, drinker, life, mana));
    potion.on_effect(on_subject(move |sim, _, id| restore(sim, id, life, mana)))
}

fn scroll(life: f32, mana: f32) -> Ability {
    instant().on_effect(on_each(friends_in, move |sim, _, id| restore(sim, id, life, mana)))
}

fn protection(row: &mut Loader<'_>) -> Loaded {
    let [armor, life, mana] = row.data(b"ABC")?;
    Ok(instant().with_buff(helpful([(Stat::Armor, armor)])).on_effect(on_each(friends_in, move |sim, casting, id| {
        give_buff(sim, casting, id);
        restore(sim, id, life, mana);
    })))
}

fn haste(row: &mut Loader<'_>) -> Loaded {
    Ok(instant()
        .with_buff(helpful([(Stat::SpeedShare, row.amount("DataA")?)]))
        .on_effect(on_each(friends_in, give_buff)))
}

/// With `is_fragile`, any damage to the bearer ends it.
pub(crate) fn regeneration(row: &Loader<'_>, is_fragile: bool) -> Loaded {
    // The bits of `DataC`: which of the two may be full.
    const LIFE: u32 = 1;
    const MANA: u32 = 1 << 1;
    let ([life, mana], when_full, length) = (row.data(b"AB")?, row.count("DataC")?, row.numbers.duration.max(STEP));
    let (needs_no_target, has_area) = (row.flag("DataD")?, row.numbers.area.is_some_and(|radius| radius > 0.0));
    let is_always_allowed = (life > 0.0 && when_full & LIFE != 0) || (mana > 0.0 && when_full & MANA != 0) || has_area;
    let check =
        move |store: &Store, unit: &Unit| if is_always_allowed { Ok(()) } else { check_need(store, unit, life, mana) };
    let ability = if needs_no_target {
        instant().check(check)
    } else {
        at_unit().check_target(move |store, _, it| check(store, it))
    };
    // The list has a buff for both, one for life and one for mana.
    let id = row.buff_id(if life <= 0.0 { 2 } else { usize::from(mana <= 0.0) })?;
    // A cast lands after its tick's regeneration, and a buff ends before it, so one more tick makes up the amount.
    let lasts = if needs_no_target { length } else { length + STEP };
    let start =
        move |sim: &mut Sim, casting: &Casting<'_>, unit| sim.add_buff(unit, casting.buff_named(id), Some(lasts));
    let rates =
        [(Stat::LifePerSecond, life / length.seconds_f32()), (Stat::ManaPerSecond, mana / length.seconds_f32())];
    let ability = ability.with_buff(helpful(rates)).on_incoming_damage(Holder::Bearer, move |sim, casting, damage| {
        if is_fragile && damage.amount > 0.0 {
            remove_borne(sim, casting);
        }
    });
    Ok(if has_area { ability.on_effect(on_each(friends_in, start)) } else { ability.on_effect(on_subject(start)) })
}

fn vampiric(row: &mut Loader<'_>) -> Loaded {
    let ([damage, amount], is_flat) = (row.data(b"AB")?, row.flag("DataC")?);
    let potion = instant()
        .gives(helpful([(Stat::Damage, damage)]))
        .on_attack(Holder::Bearer, |_, casting, attack| attack.carry(casting));
    Ok(potion.on_hit(move |sim, casting, hit| {
        leech(sim, casting, f64::from(amount) * if is_flat { 1.0 } else { hit.dealt })
    }))
}
