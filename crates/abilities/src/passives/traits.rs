//! Abilities that only say what kind of thing their owner is.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("Avul", "Invulnerable", |_| having(Statuses::INVULNERABLE))
        .does("Nothing can harm its owner."),
    Registration::passive("Aloc", "Locust", |_| {
        having(Statuses::UNTARGETABLE | Statuses::INVULNERABLE | Statuses::NO_COLLISION)
    })
    .does("Nothing can select its owner, aim at it, harm it or bump into it."),
    Registration::passive("Amim", "Spell Immunity", immunity)
        .does("Magic does its owner no harm, unless it is an ultimate.")
        .ours("With `DataA` between 0 and 1 its owner is not immune, and takes that share of magic damage."),
    Registration::passive("Arsk", "Resistant Skin", |_| having(Statuses::RESISTANT))
        .does("Spells last on its owner as on a hero, and none can take, eat or transform it."),
    Registration::passive("Aetl", "Ethereal", |_| having(Statuses::ETHEREAL))
        .does("Its owner cannot attack, only magic can harm it, and magic and healing do more."),
    Registration::passive("Aeth", "Ghost (visible)", |row| having(ghostly(row, ["DataA", "DataB"])?))
        .does("Its owner walks through others."),
    Registration::passive("Ault", "Ultravision", |_| having(Statuses::NIGHT_VISION))
        .does("Its owner sees as far by night as by day."),
    Registration::passive("Amov", "Move", |_| needed_for(Statuses::ROOTED))
        .does("A type moves by its speed. A unit that has this row and loses it cannot."),
    Registration::passive("Aatk", "Attack", |_| needed_for(Statuses::DISARMED))
        .does("A type attacks by its weapons. A unit that has this row and loses it cannot."),
    Registration::passive("Asph AIfl AIfe AIfm AIfn AIfo", "Sphere, Flag", |_| {
        Ok(Ability { is_worn: true, ..passive() })
    })
    .does("Its owner wears the row's target art."),
    Registration::passive("Asou", "Soul", soul).does("Its bearer wears the row's buff."),
    Registration::passive("APai Asth Agyb Amgl Aimp Arbr Atol", "Icon", |_| Ok(passive()))
        .does("Only a button, which tells of what an upgrade does."),
];

fn having(statuses: Statuses) -> Loaded {
    Ok(Ability { statuses, ..passive() })
}

/// The columns say whether it keeps its shape, and whether it lets a building be started where it stands.
pub(crate) fn ghostly(row: &Loader<'_>, [shape, buildings]: [&str; 2]) -> Result<Statuses, Problem> {
    let mut statuses = Statuses::NO_COLLISION;
    statuses.set(Statuses::KEEPS_SHAPE, row.flag(shape)?);
    statuses.set(Statuses::YIELDS_TO_BUILDINGS, row.flag(buildings)?);
    Ok(statuses)
}

fn immunity(row: &mut Loader<'_>) -> Loaded {
    match f64::from(row.amount("DataA")?) {
        share if share > 0.0 && share < 1.0 => Ok(passive().on_incoming_damage(Holder::Owner, move |_, _, damage| {
            damage.amount *= if is_magic_damage(damage) { share } else { 1.0 };
        })),
        _ => having(Statuses::MAGIC_IMMUNE),
    }
}

fn needed_for(without: Statuses) -> Loaded {
    let ability = passive().on_start(move |sim, casting| sim.switch_status(casting.caster, without, false));
    Ok(ability.on_stop(move |sim, casting| sim.switch_status(casting.caster, without, true)))
}

fn soul(_: &mut Loader<'_>) -> Loaded {
    Ok(passive().on_start(|sim, casting| sim.add_buff(casting.caster, casting.buff(), None)).on_stop(remove_borne))
}
