//! Orbs, which add to their bearer's damage, may enable its other weapon, and give its attacks an effect.

use super::each_attack;
use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("AIfb", "Orb of Fire", fire).does("Attacks also hurt the enemies round the victim."),
    Registration::passive("AIob", "Orb of Frost", |row| orb(row, marks(frost(row)?))).does("Attacks chill the victim."),
    Registration::passive("AIcb", "Orb of Corruption", |row| {
        orb(row, marks(physical([(Stat::Armor, -row.amount("DataB")?)])))
    })
    .does("Attacks take from the victim's armour.")
    .ours("The first attack meets the whole armour."),
    Registration::passive("AIzb", "Orb of Freezing", freezing).does("Attacks hold the victim for `Dur`."),
    Registration::passive("AIlb AIpb", "Orb of Lightning, of Venom", |row| orb(row, passive()))
        .does("Only adds damage. Another of the item's rows has the effect."),
    Registration::passive("AIsb AIll", "Orb of Slow", casting_orb)
        .does("Now and then an attack has another ability's effect."),
    Registration::passive("AIlp", "Purging Attack", purging).does("Attacks purge the victim."),
    Registration::passive("AIva", "Life Steal", life_steal)
        .does("Its bearer gains a share of the damage that its attacks do."),
    Registration::passive("Afbk", "Feedback", feedback)
        .does("Attacks burn the victim's mana, and hurt it by a share of that."),
];

fn orb(row: &mut Loader<'_>, ability: Ability) -> Loaded {
    let statuses = match row.count("DataE")? {
        1 => Statuses::WEAPON_1_ON,
        2 => Statuses::WEAPON_2_ON,
        _ => Statuses::empty(),
    };
    Ok(Ability { modifiers: vec![(Stat::Damage, row.amount("DataA")?)], statuses, is_worn: true, ..ability })
}

fn marks(buff: BuffRules) -> Ability {
    each_attack(0.0).with_buff(buff).on_hit(|sim, casting, _| give_buff(sim, casting, casting.subject()))
}

fn fire(row: &mut Loader<'_>) -> Loaded {
    let amount = f64::from(row.amount("DataA")?);
    orb(
        row,
        each_attack(0.0).on_hit(move |sim, casting, hit| {
            let Some(centre) = centre_of(sim, casting) else { return };
            for id in targets_in(sim, casting, centre, area(casting)) {
                if id != casting.subject()
                    && sim.owner(id).is_some_and(|owner| sim.are_enemies(casting.player(), owner))
                {
                    sim.deal_damage(id, Damage { amount, flags: DamageFlags::SPLASH, ..hit.damage });
                }
            }
        }),
    )
}

fn freezing(row: &mut Loader<'_>) -> Loaded {
    orb(
        row,
        each_attack(0.0).with_buff(harmful([]).with(Statuses::STUNNED)).on_hit(|sim, casting, _| {
            sim.add_buff(casting.subject(), casting.buff(), Some(sim.duration_on(casting.subject(), casting)));
        }),
    )
}

fn casting_orb(row: &mut Loader<'_>) -> Loaded {
    let ([units, heroes, summons], effect) =
        (row.data(b"BCD")?, row.listed(ObjectKind::Ability, "UnitID")?.first().copied());
    orb(
        row,
        each_attack(0.0).on_hit(move |sim, casting, _| {
            let percent = sim.living(casting.subject()).map(|unit| match unit {
                _ if unit.hero_level().is_some() => heroes,
                _ if unit.is_summoned() => summons,
                _ => units,
            });
            if let Some(effect) = effect.filter(|_| percent.is_some_and(|percent| chance(sim, percent))) {
                sim.borrow_effect(casting, effect, Target::Unit(casting.subject()));
            }
        }),
    )
}

fn purging(row: &mut Loader<'_>) -> Loaded {
    let (ability, purge) = crate::spells::purge(row, each_attack(0.0))?;
    Ok(ability.on_hit(move |sim, casting, _| purge(sim, casting, casting.subject())))
}

fn life_steal(row: &mut Loader<'_>) -> Loaded {
    let share = f64::from(row.amount("DataA")?);
    Ok(each_attack(0.0).on_hit(move |sim, casting, hit| leech(sim, casting, hit.dealt * share)))
}

fn feedback(row: &mut Loader<'_>) -> Loaded {
    let [most, share, hero_most, hero_share, to_summons] = row.data(b"ABCDE")?;
    Ok(each_attack(0.0).on_hit(move |sim, casting, _| {
        let id = casting.subject();
        if sim.living(id).is_some_and(|victim| can_harm(sim, casting, victim)) {
            let (most, share) = if sim.hero_level(id).is_some() { (hero_most, hero_share) } else { (most, share) };
            let burned = take_mana(sim, id, most);
            hurt(sim, casting, id, burned * f64::from(share));
            hurt_if_summoned(sim, casting, id, to_summons);
        }
    }))
}
