//! Second lives. The simulation takes the unit off the field meanwhile, and calls the effect when it returns.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("AOre ACrn", "Reincarnation", second_life)
        .does("Its owner comes back whole where it fell, unless it has done so within `Cool`.")
        .ours("Nobody hears of such a death or gains from it, and the body cannot be used."),
    Registration::passive("AIrc", "Ankh", ankh).does("Its bearer comes back where it fell, for a charge of the item."),
    Registration::passive("Aphx", "Phoenix Egg", egg)
        .does("Its owner becomes an egg when it dies, and hatches after `HeroDur`.")
        .ours("It takes `DataD` to fall and `DataC` to climb, unless its flags say at once. A permanent egg never hatches."),
];

fn second_life(row: &mut Loader<'_>) -> Loaded {
    let ability = Ability { reincarnation: Some(row.time("DataA")?), ..passive() };
    Ok(ability.on_effect(move |sim, casting| {
        sim.set_mana(casting.caster, f64::MAX);
        Vec::new()
    }))
}

fn ankh(row: &mut Loader<'_>) -> Loaded {
    let [life, mana] = row.data(b"BC")?.map(f64::from);
    Ok(second_life(row)?.on_effect(move |sim, casting| {
        sim.set_life(casting.caster, life.max(1.0));
        // Less than none means the mana that it died with.
        if mana >= 0.0 {
            sim.set_mana(casting.caster, mana);
        }
        Vec::new()
    }))
}

// The bits of the egg's `DataB`.
const LANDS_AT_ONCE: u32 = 1 << 1;
const TAKES_OFF_AT_ONCE: u32 = 1 << 2;
const PERMANENT: u32 = 1 << 3;

fn egg(row: &mut Loader<'_>) -> Loaded {
    let (Some(bird), Some(egg)) = (row.required_unit_type("DataA"), row.required_unit_type("UnitID")) else {
        return Ok(passive());
    };
    let flags = row.count("DataB")?;
    let unless_flagged = |flag, time| if flags & flag == 0 { time } else { Millis::ZERO };
    let landing = unless_flagged(LANDS_AT_ONCE, row.time("DataD")?);
    let climb = unless_flagged(TAKES_OFF_AT_ONCE, row.time("DataC")?);
    let change = move |sim: &mut Sim, id: UnitId, kind| {
        sim.show_climb(id, if kind == bird { climb.max(STEP) } else { STEP });
        sim.morph(id, kind);
        sim.set_life(id, f64::MAX);
        place_of(sim, id).into_iter().for_each(|at| sim.place_unit(id, at));
    };
    let ability = Ability { reincarnation: Some(landing), ..passive() }
        .check_caster(move |unit| require(unit.kind() != egg, Refusal::NotNow));
    Ok(ability.on_buff_end(move |sim, casting| change(sim, casting.subject(), bird)).on_effect(move |sim, casting| {
        change(sim, casting.caster, egg);
        if flags & PERMANENT == 0 {
            sim.add_buff(casting.caster, casting.buff(), Some(casting.numbers.hero_duration));
        }
        Vec::new()
    }))
}
