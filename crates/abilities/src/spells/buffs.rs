//! Spells that make units stronger for a while, and the roars, one of which weakens.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("Ainf", "Inner Fire", "innerfire", inner_fire)
        .with_autocast()
        .does("Adds to a unit's damage and armour."),
    Registration::spell("Ablo", "Bloodlust", "bloodlust", |row| {
        Ok(at_unit().gives(bloodlust(row)?).autocasts_in_fights(row.buff_id(0)?))
    })
    .with_autocast()
    .does("Makes a unit larger and quicker."),
    Registration::spell("Afzy", "Frenzy", "frenzy", frenzy)
        .with_autocast()
        .does("Makes the caster larger and quicker."),
    Registration::spell("Auhf", "Unholy Frenzy", "unholyfrenzy", unholy_frenzy)
        .does("Quickens a unit's attacks, and drains its life."),
    Registration::spell("Absk", "Berserk", "berserk", berserk).does("The caster is quicker, and takes more damage."),
    Registration::spell("AHav", "Avatar", "avatar", avatar)
        .does("The caster grows, gains life, armour and damage, and is immune to magic.")
        .ours("`DataD` is the share that it is spared of the spells that immunity does not stop."),
    Registration::spell("AOww", "Bladestorm", "whirlwind", bladestorm)
        .does("The caster spins, hurts the enemies round it and is immune to magic.")
        .ours(
            "It lasts `Dur`, and the caster makes no attacks meanwhile. `DataB` is the share that it is spared of the spells that immunity does not stop.",
        ),
    Registration::spell("AUfa", "Frost Armor", "frostarmor", frost_armor)
        .does("Adds to a unit's armour, and chills those who hit it in melee."),
    Registration::spell("AUfu", "Frost Armor (autocast)", "frostarmor", frost_armor)
        .with_autocast()
        .does("Adds to a unit's armour, and chills those who hit it in melee."),
    Registration::spell("Aroa", "Roar", "roar", |row| roar(row, Stat::DamageShare, 1.0))
        .does("Adds a share to the damage of the friends round the caster.")
        .ours("`DataE` and `DataF` say who comes first when `DataG` limits the number."),
    Registration::spell("ANbr", "Battle Roar", "battleroar", |row| roar(row, Stat::Damage, 1.0))
        .does("Adds to the damage of the friends round the caster."),
    Registration::spell("ANht", "Howl of Terror", "howlofterror", |row| roar(row, Stat::DamageShare, -1.0))
        .does("Takes a share off the damage of the enemies round the caster."),
    Registration::spell("Arej", "Rejuvenation", "rejuvination", |row| crate::items::regeneration(row, false))
        .does("Restores a unit's life and mana over a while."),
];

fn inner_fire(row: &mut Loader<'_>) -> Loaded {
    let ([damage, armor, range, life], buff) = (row.data(b"ABCD")?, row.buff_id(0)?);
    let spell =
        at_unit().gives(helpful([(Stat::DamageShare, damage), (Stat::Armor, armor), (Stat::LifePerSecond, life)]));
    Ok(spell.urgency(move |store, caster, target| {
        let gap = store.gap(caster, target);
        (target.opponent().is_some() && !target.has_buff(buff) && gap <= range).then_some(gap.into())
    }))
}

fn bloodlust(row: &Loader<'_>) -> Result<BuffRules, Problem> {
    let [attack_speed, speed, growth] = row.data(b"ABC")?;
    Ok(BuffRules { growth, ..helpful([(Stat::AttackSpeed, attack_speed), (Stat::SpeedShare, speed)]) })
}

fn frenzy(row: &mut Loader<'_>) -> Loaded {
    let (buff, own) = (row.buff_id(0)?, row.row);
    Ok(instant().gives(bloodlust(row)?).on_autocast(move |sim, id| {
        if sim.living(id).is_some_and(|unit| unit.opponent().is_some() && !unit.has_buff(buff)) {
            cast_now(sim, id, own, None);
        }
        false
    }))
}

fn unholy_frenzy(row: &mut Loader<'_>) -> Loaded {
    let [attack_speed, drain] = row.data(b"AB")?;
    Ok(at_unit().gives(helpful([(Stat::AttackSpeed, attack_speed), (Stat::LifePerSecond, -drain)])))
}

fn berserk(row: &mut Loader<'_>) -> Loaded {
    let [speed, attack_speed, weakness] = row.data(b"ABC")?;
    let spell = instant().gives(innate([(Stat::SpeedShare, speed), (Stat::AttackSpeed, attack_speed)]));
    Ok(spell.on_incoming_damage(Holder::Bearer, move |_, _, damage| damage.amount *= 1.0 + f64::from(weakness)))
}

/// The bearer of its buff is spared a share of magic damage.
pub(super) fn resisting(spell: Ability, share: f32) -> Ability {
    spell.on_incoming_damage(Holder::Bearer, move |_, _, damage| {
        damage.amount *= if is_magic_damage(damage) { 1.0 - f64::from(share) } else { 1.0 };
    })
}

fn avatar(row: &mut Loader<'_>) -> Loaded {
    let [armor, life, damage] = row.data(b"ABC")?;
    let buff = innate([(Stat::Armor, armor), (Stat::Life, life), (Stat::Damage, damage)]).with(Statuses::MAGIC_IMMUNE);
    // This row's `Area` is how much the caster grows.
    let buff = BuffRules { growth: row.numbers.area.take().unwrap_or(0.0), ..buff };
    let spell = untargeted().with_buff(buff).on_effect(on_subject(move |sim, casting, id| {
        let before = sim.living(id).filter(|unit| !unit.has_buff(casting.buff_id())).map(Unit::life);
        sim.remove_buffs(id, is_curse);
        give_buff(sim, casting, id);
        // The life that it gains is whole, whatever share it had.
        before.into_iter().for_each(|before| sim.set_life(id, (before + f64::from(life)).max(1.0)));
    }));
    super::shields::with_off_switch(
        row,
        resisting(spell, row.amount("DataD")?),
        row.constant("CanDeactivateAvatar")? != 0.0,
    )
}

fn bladestorm(row: &mut Loader<'_>) -> Loaded {
    const PULSE: Millis = Millis(250);
    let damage = row.amount("DataA")? * PULSE.seconds_f32();
    row.numbers.hero_duration = row.numbers.duration;
    let buff = innate([]).with(Statuses::MAGIC_IMMUNE | Statuses::DISARMED).pulsing(PULSE);
    let spell = instant().with_buff(BuffRules { animation_word: Some("spin"), ..buff });
    let spell = spell.on_effect(on_subject(|sim, casting, id| {
        sim.remove_buffs(id, is_curse);
        give_buff(sim, casting, id);
    }));
    Ok(resisting(spell, row.amount("DataB")?).on_buff_pulse(move |sim, casting| {
        let foes = centre_of(sim, casting).map(|at| foes_in(sim, casting, at, area(casting))).unwrap_or_default();
        hurt_all(sim, casting, &foes, (damage, 0.0), 1.0);
    }))
}

fn frost_armor(row: &mut Loader<'_>) -> Loaded {
    let (length, armor) = (unless_endless(row.time("DataA")?), row.amount("DataB")?);
    let spell =
        at_unit().with_buff(helpful([(Stat::Armor, armor)])).and_buff(frost(row)?).autocasts_in_fights(row.buff_id(0)?);
    let spell = spell.on_effect(on_subject(move |sim, casting, id| sim.add_buff(id, casting.buff(), length)));
    Ok(spell.on_incoming_damage(Holder::Bearer, |sim, casting, damage| {
        if casting.part() == 0 && damage.flags.contains(DamageFlags::MELEE) {
            give(sim, casting, damage.source, casting.buff_part(FROST, 1));
        }
    }))
}

fn roar(row: &mut Loader<'_>, damage_stat: Stat, sign: f32) -> Loaded {
    let stats = [damage_stat, Stat::Armor, Stat::LifePerSecond, Stat::ManaPerSecond];
    let modifiers: Vec<Modifier> = stats.into_iter().zip(row.data(b"ABCD")?.map(|amount| amount * sign)).collect();
    let (buff, pick): (_, Picker) =
        if sign > 0.0 { (helpful(modifiers), targets_in) } else { (harmful(modifiers), foes_in) };
    let (prefers, most) = ([row.flag("DataE")?, row.flag("DataF")?], limit(row.count("DataG")?));
    Ok(untargeted().with_buff(buff).on_effect(move |sim, casting| {
        let Some(centre) = centre_of(sim, casting) else { return Vec::new() };
        let mut near = nearest(sim, pick(sim, casting, centre, area(casting)), centre, usize::MAX);
        near.sort_by_key(|&id| {
            !prefers[usize::from(sim.owner(id).is_some_and(|it| sim.are_allies(casting.player(), it)))]
        });
        near.truncate(most);
        near.iter().for_each(|&id| give_buff(sim, casting, id));
        near
    }))
}
