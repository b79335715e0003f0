//! Bear Form: the caster becomes another type, until it turns back or the row's `HeroDur` runs out.

use crate::prelude::*;

pub const BEAR_FORM: Registration = Registration::spell(&[b"Abrf"], ("bearform", 852138), load);

fn load(row: &mut Loader<'_>) -> Loaded {
    let (Some(normal), Some(alternate)) = (row.required_unit_type("DataA"), row.required_unit_type("UnitID")) else {
        return Ok(Ability::default());
    };
    // This row's `Dur` is how long the change takes, either way.
    row.numbers.casting_time += row.numbers.duration;
    let form = Ability::default()
        .toggles(move |_, unit| unit.kind() == alternate)
        .check(move |_, unit| if unit.kind() == alternate { Err(Refusal::BadTarget) } else { Ok(()) })
        .on_effect(move |sim, casting| {
            if sim.morph(casting.caster, alternate) && casting.numbers.hero_duration > Millis::ZERO {
                sim.add_buff(casting.caster, casting.buff(), Some(casting.numbers.hero_duration));
            }
            vec![casting.caster]
        });
    let turn_back = move |sim: &mut Sim, casting: &Casting<'_>| {
        if sim.living(casting.subject()).is_some_and(|unit| unit.kind() == alternate) {
            sim.morph(casting.subject(), normal);
            sim.remove_buff(casting.subject(), casting.buff().id);
        }
    };
    Ok(form.on_turn_off(turn_back).on_buff_end(turn_back))
}
