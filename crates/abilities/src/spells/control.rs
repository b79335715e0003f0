//! Spells that take a unit from its owner.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("ANch", "Charm", "charm", charm).does("Takes a unit for good."),
    Registration::spell("AIco", "Command", ITEM_ORDER, charm).does("Takes a unit for good."),
    Registration::spell("Acmg", "Control Magic", "controlmagic", control_magic)
        .does("Takes a summon, for mana that goes by its life.")
        .ours("`DataC` is the share of the price that goes by its present life, and not by its greatest."),
    Registration::spell("Apos", "Possession", "possession", |row| {
        Ok(taking(row, at_unit())?.on_effect(on_subject(possess)))
    })
    .does("Takes a unit for good. The caster is used up."),
    Registration::spell("Aps2", "Possession (channelled)", "possession", slow_possession)
        .does("Takes a unit for good, and the caster is used up. Until then the unit is held, and the caster takes more damage."),
    Registration::spell("ANdc", "Dark Conversion", "darkconversion", conversion)
        .does("A unit of one race falls asleep, and wakes as another type of the caster's."),
    Registration::spell("ANsl", "Soul Preservation", "soulpreservation", preservation).does(
        "A unit of one type falls asleep, and is then hidden for the caster's owner, for a script to bring back.",
    ),
    Registration::spell("AIso", "Soul Theft", ITEM_ORDER, soul_theft)
        .does("Takes an enemy hero out of the world.")
        .ours("It returns when the thief dies, where the thief fell."),
];

fn taking(row: &mut Loader<'_>, ability: Ability) -> Loaded {
    let most = row.count("DataA")?;
    Ok(ability.check_target(move |store, caster, target| {
        require(target.owner() != caster.owner(), Refusal::BadTarget).and(check_level(store, target, most))
    }))
}

fn charm(row: &mut Loader<'_>) -> Loaded {
    Ok(taking(row, at_unit())?.on_effect(on_subject(|sim, casting, id| sim.set_owner(id, casting.player()))))
}

fn control_magic(row: &mut Loader<'_>) -> Loaded {
    let ([per_life, present], most) = (row.data(b"BC")?.map(f64::from), row.count("DataA")?);
    let price =
        move |unit: &Unit| per_life * (unit.life() * present + f64::from(unit.stats().max_life) * (1.0 - present));
    let cost = f64::from(row.numbers.mana_cost);
    let spell = at_unit().check_target(move |store, caster, target| {
        require(target.is_summoned() && target.owner() != caster.owner(), Refusal::BadTarget)?;
        check_level(store, target, most)?;
        require(store.mana(caster) >= cost + price(target), Refusal::NoMana)
    });
    Ok(spell.on_effect(on_subject(move |sim, casting, id| {
        take_mana(sim, casting.caster, sim.living(id).map_or(0.0, price));
        sim.set_owner(id, casting.player());
        sim.add_buff(id, casting.buff(), None);
    })))
}

fn possess(sim: &mut Sim, casting: &Casting<'_>, id: UnitId) {
    if sim.living(casting.caster).is_some() && sim.living(id).is_some() {
        sim.atomically(|sim| {
            sim.set_owner(id, casting.player());
            vanish(sim, casting.caster);
        });
    }
}

fn slow_possession(row: &mut Loader<'_>) -> Loaded {
    let (weakness, ids, length) =
        (f64::from(row.factor("DataB")?), [row.buff_id(0)?, row.buff_id(1)?], row.numbers.duration);
    let mut held = Statuses::STUNNED;
    held.set(Statuses::INVULNERABLE, row.flag("DataC")?);
    held.set(Statuses::MAGIC_IMMUNE, row.flag("DataD")?);
    let channel = Some(Channel { length, holds_target: true, ..Channel::default() });
    let spell = taking(row, Ability { channel, missile: MissileUse::Own, ..at_unit() })?
        .with_buff(physical([]).with(held))
        .and_buff(innate([]));
    let spell = spell.on_effect(on_subject(move |sim, casting, id| {
        sim.add_buff(id, casting.buff_named(ids[0]), Some(length + STEP));
        sim.add_buff(casting.caster, casting.buff_part(ids[1], 1), Some(length + STEP));
    }));
    let spell = spell.on_incoming_damage(Holder::Bearer, move |_, casting, damage| {
        damage.amount *= if casting.part() == 1 { weakness } else { 1.0 };
    });
    let spell = spell.on_channel(move |sim, casting, tick| {
        if tick.to >= length {
            possess(sim, casting, casting.subject());
        }
        None
    });
    Ok(spell.on_channel_end(move |sim, casting| {
        sim.remove_buff(casting.subject(), ids[0]);
        sim.remove_buff(casting.caster, ids[1]);
    }))
}

/// The target sleeps for the row's duration, and `wake` follows.
fn after_sleep(wake: impl Fn(&mut Sim, &Casting<'_>, UnitId) + Send + Sync + 'static) -> Ability {
    let spell = at_unit().gives(BuffRules { animation_word: Some("sleep"), ..physical([]).with(Statuses::STUNNED) });
    spell.on_buff_end(move |sim, casting| wake(sim, casting, casting.subject()))
}

fn conversion(row: &mut Loader<'_>) -> Loaded {
    let (race, kind) = (row.name("DataA").unwrap_or_default().to_owned(), row.required_unit_type("UnitID"));
    let spell = after_sleep(move |sim, casting, id| {
        if kind.is_some_and(|kind| sim.morph(id, kind)) {
            sim.set_owner(id, casting.player());
        }
    });
    Ok(spell.check_target(move |store, _, target| {
        let own = store.rules().tables.get(ObjectKind::Unit, target.kind()).and_then(|record| record.word("race"));
        require(race.is_empty() || own.is_some_and(|own| own.eq_ignore_ascii_case(&race)), Refusal::BadTarget)
    }))
}

fn preservation(row: &mut Loader<'_>) -> Loaded {
    let kind = row.required_unit_type("UnitID");
    let spell = after_sleep(|sim, casting, id| {
        sim.set_owner(id, casting.player());
        sim.switch_status(id, Statuses::HIDDEN, true);
    });
    Ok(spell.check_target(move |_, _, target| require(Some(target.kind()) == kind, Refusal::BadTarget)))
}

fn soul_theft(_: &mut Loader<'_>) -> Loaded {
    let gone = Statuses::HIDDEN | Statuses::PAUSED | Statuses::INVULNERABLE;
    Ok(at_unit().gives(physical([]).with(gone).pulsing(GLANCE)).on_buff_pulse(|sim, casting| {
        if sim.living(casting.caster).is_none() {
            place_of(sim, casting.caster).into_iter().for_each(|at| sim.place_unit(casting.subject(), at));
            remove_borne(sim, casting);
        }
    }))
}
