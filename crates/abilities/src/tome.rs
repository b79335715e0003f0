//! Tomes, which give a hero attributes or experience for good.

use crate::prelude::*;

pub const ATTRIBUTES: Registration =
    Registration::spell(&[b"AIam", b"AIim", b"AIsm", b"AIxm"], ("itemstudy", 0), |row| {
        tome([row.amount("DataC")?, row.amount("DataA")?, row.amount("DataB")?], 0)
    });
pub const EXPERIENCE: Registration =
    Registration::spell(&[b"AIem"], ("itemstudy", 0), |row| tome([0.0; 3], row.count("DataA")?));

fn tome(attributes: [f32; 3], experience: u32) -> Loaded {
    let tome = Ability { is_instant: true, ..Ability::default() };
    Ok(tome.check(|_, reader| reader.hero_level().map(drop).ok_or(Refusal::NoInventory)).on_effect(
        move |sim, casting| {
            sim.add_attributes(casting.caster, attributes);
            sim.add_experience(casting.caster, experience);
            vec![casting.caster]
        },
    ))
}
