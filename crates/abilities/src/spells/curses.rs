//! Spells that weaken a unit, or hurt it over a while.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("Aslo", "Slow", "slow", slow).with_autocast().does("Slows a unit's walk and attacks."),
    Registration::spell("Acri", "Cripple", "cripple", cripple).does("Slows a unit and takes a share off its damage."),
    Registration::spell("Acrs", "Curse", "curse", curse).with_autocast().does("A unit misses a share of its attacks."),
    Registration::spell("Afae", "Faerie Fire", "faeriefire", faerie_fire).with_autocast().does("Takes from a unit's armour, and shows it to the caster's owner."),
    Registration::spell("AEsh", "Shadow Strike", "shadowstrike", shadow_strike).does("Hurts a unit at once and then every `Cast` seconds, and slows it less and less.").ours("The share of the slowing that has worn off is the share of the time that has passed, to the power `DataD`."),
    Registration::spell("ANab", "Acid Bomb", "acidbomb", acid_bomb).does("Eats the armour and life of a unit, and of those round it."),
    Registration::spell("ANso", "Soul Burn", "soulburn", soul_burn).does("Hurts a unit over a while, silences it and takes from its damage."),
    Registration::spell("ANmr", "Mind Rot", "mindrot", |row| Ok(at_unit().gives(harmful([(Stat::ManaPerSecond, -row.amount("DataA")?)])))).does("Drains a unit's mana over a while."),
    Registration::spell("ANsi", "Silence", "silence", |row| Ok(hindrance(row, at_point())?.on_effect(on_each(foes_in, give_buff)))).does("The enemies in an area cannot cast."),
    Registration::spell("ANdh", "Drunken Haze", "drunkenhaze", |row| Ok(hindrance(row, at_unit())?.on_effect(on_each(splashed, give_buff)))).does("Slows a unit and those round it, and makes them miss."),
    Registration::spell("Aclf", "Cloud", "cloudoffog", cloud).does("The enemy buildings in an area cannot shoot while the caster channels."),
];

fn slow(row: &mut Loader<'_>) -> Loaded {
    let [speed, attack_speed] = row.data(b"AB")?;
    Ok(at_unit().gives(harmful(slowing(speed, attack_speed))).autocasts_on_enemies(row.buff_id(0)?, row.flag("DataC")?))
}

fn cripple(row: &mut Loader<'_>) -> Loaded {
    let [speed, attack_speed, damage] = row.data(b"ABC")?;
    Ok(at_unit().gives(harmful([slowing(speed, attack_speed), vec![(Stat::DamageShare, -damage)]].concat())))
}

fn curse(row: &mut Loader<'_>) -> Loaded {
    Ok(at_unit().gives(harmful([])).misses(row.amount("DataA")?).autocasts_on_enemies(row.buff_id(0)?, false))
}

fn faerie_fire(row: &mut Loader<'_>) -> Loaded {
    let buff = harmful([(Stat::Armor, -row.amount("DataA")?)]).with(Statuses::REVEALED);
    Ok(at_unit().gives(buff).autocasts_on_enemies(row.buff_id(0)?, row.flag("DataB")?))
}

fn shadow_strike(row: &mut Loader<'_>) -> Loaded {
    const MAX_POWER: u32 = 16;
    let ([later, speed, attack_speed, first], power) = (row.data(b"ABCE")?, row.count("DataD")?.min(MAX_POWER));
    // This row's casting time is the time between the poison's pulses.
    let period = std::mem::take(&mut row.numbers.casting_time).max(STEP);
    let strike = at_unit().with_buff(harmful(slowing(speed, attack_speed)).pulsing(period));
    let strike = strike.on_effect(on_subject(move |sim, casting, id| {
        give_buff(sim, casting, id);
        hurt(sim, casting, id, first);
    }));
    Ok(strike.on_buff_pulse(move |sim, casting| {
        if let Some(passed) = share_passed(sim, casting).filter(|_| power > 0) {
            edit_borne(sim, casting, |buff| buff.faded = (0..power).map(|_| passed).product());
        }
        hurt(sim, casting, casting.subject(), later);
    }))
}

/// The target, whatever its side, and the enemies round it.
fn splashed(store: &Store, casting: &Casting<'_>, centre: Vec2, radius: f32) -> Vec<UnitId> {
    let others = foes_in(store, casting, centre, radius).into_iter().filter(|&id| id != casting.subject());
    [casting.subject()].into_iter().chain(others).collect()
}

fn acid_bomb(row: &mut Loader<'_>) -> Loaded {
    let [speed, attack_speed, armor, primary, secondary] = row.data(b"ABCDE")?;
    let buff =
        physical([vec![(Stat::Armor, -armor)], slowing(speed, attack_speed)].concat()).pulsing(row.period("DataF")?);
    let bomb = at_unit().with_buff(buff).on_effect(on_each(splashed, move |sim, casting, id| {
        give(
            sim,
            casting,
            id,
            casting.buff().holding(if id == casting.subject() { primary } else { secondary }.into()),
        );
    }));
    Ok(bomb.on_buff_pulse(|sim, casting| {
        hurt(sim, casting, casting.subject(), borne(sim, casting).map_or(0.0, |it| it.amount))
    }))
}

fn soul_burn(row: &mut Loader<'_>) -> Loaded {
    let [damage, penalty, speed, attack_speed] = row.data(b"ACDE")?;
    let buff = harmful([vec![(Stat::DamageShare, -penalty)], slowing(speed, attack_speed)].concat());
    Ok(at_unit().gives(buff.with(Statuses::SILENCED)).hurts_each(row.period("DataB")?, damage))
}

/// `DataA` has a bit for each thing that it forbids.
fn hindrance(row: &mut Loader<'_>, ability: Ability) -> Loaded {
    const BANS: [Statuses; 4] =
        [Statuses::NO_MELEE, Statuses::NO_RANGED, Statuses::NO_ATTACK_EFFECTS, Statuses::SILENCED];
    let (bits, [misses, speed, attack_speed]) = (row.count("DataA")?, row.data(b"BCD")?);
    let bans = BANS.into_iter().zip(0..).filter(|&(_, bit)| bits >> bit & 1 == 1).map(|(ban, _)| ban).collect();
    Ok(ability.with_buff(harmful(slowing(speed, attack_speed)).with(bans)).misses(misses))
}

fn cloud(row: &mut Loader<'_>) -> Loaded {
    Ok(channelled(hindrance(row, at_point())?, (GLANCE, row.numbers.duration), |sim, casting, centre| {
        for id in foes_in(sim, casting, centre, area(casting)) {
            sim.add_buff(id, casting.buff(), Some(GLANCE + GLANCE));
        }
    }))
}
