//! Spells that hold a unit, or take it out of the fight.

use crate::prelude::*;
use gravefire_data::rules::Movement;

pub const ALL: &[Registration] = &[
    Registration::spell("AEer", "Entangling Roots", "entanglingroots", roots)
        .does("A unit cannot walk or attack, and is hurt each second."),
    Registration::spell("Aens", "Ensnare", "ensnare", net)
        .does("A unit loses its channel and cannot walk or hide, and a flier comes down.")
        .ours("A flier is drawn on the ground, so `DataB` is unused.")
        .ignores("B"),
    Registration::spell("Aweb", "Web", "web", net)
        .with_autocast()
        .does("A flier comes down, and cannot move.")
        .ours("It is drawn on the ground, so `DataB` is unused.")
        .ignores("B"),
    Registration::spell("AIwb", "Web (item)", "web", net)
        .does("A flier comes down, and cannot move.")
        .ours("It is drawn on the ground, so `DataB` is unused.")
        .ignores("B"),
    Registration::spell("Acyc", "Cyclone", "cyclone", |row| Ok(at_unit().gives(cyclone(row.flag("DataA")?))))
        .does("Tosses a unit into the air, where it can neither act nor be harmed."),
    Registration::spell("AUsl", "Sleep", "sleep", sleep)
        .does("A unit sleeps until it is hurt. At first nothing can hurt it."),
    Registration::spell("AHbn", "Banish", "banish", banish).does("Makes a unit ethereal and slow."),
    Registration::spell("Aply", "Polymorph", "polymorph", polymorph)
        .does("Turns a unit into a critter.")
        .ours("It keeps its life and armour, and walks at the least speed."),
    Registration::spell("AOhx", "Hex", "hex", polymorph)
        .does("Turns a unit into a critter.")
        .ours("It keeps its life and armour, and walks at the least speed."),
    Registration::spell("Amls", "Aerial Shackles", "magicleash", shackles)
        .does("Holds a unit and hurts it while the caster channels."),
];

fn roots(row: &mut Loader<'_>) -> Loaded {
    let roots = at_unit().with_buff(harmful([]).with(Statuses::ROOTED | Statuses::DISARMED | Statuses::DETECTED));
    Ok(roots.hurts_each(SECOND, row.amount("DataA")?).on_effect(on_subject(|sim, casting, id| {
        give_buff(sim, casting, id);
        interrupt(sim, id);
    })))
}

fn net(row: &mut Loader<'_>) -> Loaded {
    let (descent, melee_range, ids) = (row.time("DataA")?, row.amount("DataC")?, [row.buff_id(0)?, row.buff_id(1)?]);
    let held = Statuses::ROOTED | Statuses::GROUNDED | Statuses::DETECTED;
    // A flier's buff adds one to its range, and is scaled by how much a melee flier's range must change.
    let in_air = BuffRules { height: Some(0.0), ..physical([(Stat::Range, 1.0)]).with(held) };
    let net = Ability { is_physical: true, ..at_unit() }.with_buff(in_air).and_buff(physical([]).with(held));
    Ok(net.autocasts_on_enemies(ids[0], true).on_effect(on_subject(move |sim, casting, id| {
        let Some(unit) = sim.living(id) else { return };
        let flies = unit.unit_type().movement == Movement::Fly;
        let mut buff = casting.buff_part(ids[usize::from(!flies)], u8::from(!flies));
        buff.faded = 1.0 - unit.weapons().find(|(_, it)| it.is_melee()).map_or(0.0, |(_, it)| melee_range - it.range);
        sim.show_climb(id, if flies { descent } else { Millis::ZERO });
        give(sim, casting, id, buff);
        interrupt(sim, id);
    })))
}

pub(crate) fn cyclone(can_be_dispelled: bool) -> BuffRules {
    const HEIGHT: f32 = 300.0;
    let buff = if can_be_dispelled { harmful([]) } else { physical([]) };
    BuffRules { height: Some(HEIGHT), ..buff.with(Statuses::PAUSED | Statuses::INVULNERABLE) }
}

fn sleep(row: &mut Loader<'_>) -> Loaded {
    let (safe_for, guard) = (row.time("DataA")?, Some(row.buff_id(1)?).filter(|&id| Some(id) != row.numbers.buff));
    let asleep = BuffRules { animation_word: Some("sleep"), ..harmful([]).with(Statuses::STUNNED) };
    let sleep = at_unit().with_buff(asleep).on_effect(on_subject(move |sim, casting, id| {
        give_buff(sim, casting, id);
        let guard = Buff::new(guard.unwrap_or(casting.row())).tagged(BuffTags::MAGIC | BuffTags::NEGATIVE);
        sim.add_buff(id, guard.with(Statuses::INVULNERABLE), Some(safe_for));
    }));
    Ok(sleep.on_incoming_damage(Holder::Bearer, |sim, casting, _| remove_borne(sim, casting)))
}

fn banish(row: &mut Loader<'_>) -> Loaded {
    let [speed, attack_speed] = row.data(b"AB")?;
    Ok(at_unit().gives(harmful(slowing(speed, attack_speed)).with(Statuses::ETHEREAL)))
}

fn polymorph(row: &mut Loader<'_>) -> Loaded {
    let most = row.count("DataA")?;
    let [ground, air, amphibious, water] =
        ["DataB", "DataC", "DataD", "DataE"].map(|it| row.listed(ObjectKind::Unit, it));
    let (ground, air, amphibious, water) = (ground?, air?, amphibious?, water?);
    let is_hex = &row.code.0 == b"AOhx";
    let spell = at_unit().with_buff(harmful(slowing(1.0, 0.0)).with(Statuses::POLYMORPHED | Statuses::DISARMED));
    let spell = spell.check_target(move |store, _, target| match check_level(store, target, most) {
        _ if target.has(Statuses::KEEPS_SHAPE) => Err(Refusal::BadTarget),
        // Hex works on a hero, so it does on a resistant unit too.
        Err(_) if is_hex && target.has(Statuses::RESISTANT) => Ok(()),
        verdict => verdict,
    });
    Ok(spell.on_effect(on_subject(move |sim, casting, id| {
        let forms = match sim.living(id).map(|unit| unit.unit_type().movement) {
            Some(Movement::Fly) => &air,
            Some(Movement::Amphibious) => &amphibious,
            Some(Movement::Float) => &water,
            _ => &ground,
        };
        let mut buff = casting.buff();
        buff.disguise = one_of(sim, if forms.is_empty() { &ground } else { forms });
        give(sim, casting, id, buff);
    })))
}

fn shackles(row: &mut Loader<'_>) -> Loaded {
    let (damage, held) = (row.amount("DataA")?, row.buff_id(1)?);
    let spell = Ability { channel: channel(row.numbers.duration.max(row.numbers.hero_duration)), ..at_unit() };
    let spell = spell.with_buff(harmful([]).with(Statuses::STUNNED)).hurts_each(SECOND, damage);
    let spell = spell.on_effect(on_subject(move |sim, casting, id| give(sim, casting, id, casting.buff_named(held))));
    Ok(tethered(spell, held))
}

/// A channel that lasts while its target has a buff, that takes the buff with it, and that is drawn as lightning.
pub(crate) fn tethered(ability: Ability, buff: ObjectId) -> Ability {
    let ability = ability.on_channel(move |sim, casting, tick| {
        if tick.from == Millis::ZERO || tick.periods(GLANCE) > 0 {
            sim.show_lightning(casting.row(), 0, [casting.caster, casting.subject()], GLANCE + STEP);
        }
        (!sim.living(casting.subject())?.has_buff(buff)).then_some(EndReason::Done)
    });
    ability.on_channel_end(move |sim, casting| sim.remove_buff(casting.subject(), buff))
}
