//! Potions, which restore life, mana or both to the drinker.

use crate::prelude::*;

pub const HEALING: Registration =
    Registration::spell(&[b"AIhe"], ("itemheal", 0), |row| potion(row.amount("DataA")?, 0.0));
pub const MANA: Registration =
    Registration::spell(&[b"AIma"], ("itemmana", 0), |row| potion(0.0, row.amount("DataA")?));
pub const RESTORATION: Registration =
    Registration::spell(&[b"AIre"], ("itemrestore", 0), |row| potion(row.amount("DataA")?, row.amount("DataB")?));

fn potion(life: f32, mana: f32) -> Loaded {
    let potion = Ability { is_instant: true, ..Ability::default() }.check(move |store, drinker| {
        if mana > 0.0 && store.mana(drinker) < f64::from(drinker.stats().max_mana) {
            Ok(())
        } else if life > 0.0 {
            drinker.check_hurt()
        } else {
            Err(Refusal::FullMana)
        }
    });
    Ok(potion.on_effect(move |sim, casting| {
        sim.add_mana(casting.caster, mana.into());
        sim.heal(casting.caster, life.max(0.0).into());
        vec![casting.caster]
    }))
}
