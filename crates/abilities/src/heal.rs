//! Heal: restores life to one unit, and by autocast to whichever friend is worst hurt.

use crate::prelude::*;

pub const HEAL: Registration = Registration::spell(&[b"Ahea", b"Anhe"], ("heal", 852063), load).with_autocast();

fn load(row: &mut Loader<'_>) -> Loaded {
    let life = f64::from(row.amount("DataA")?);
    let heal = Ability { aim: Aim::Unit, ..Ability::default() }.check_target(|_, _, target| target.check_hurt());
    let heal = heal.urgency(move |_, target| {
        // A scratch is not worth the mana.
        let max_life = f64::from(target.stats().max_life);
        (max_life - target.life() >= life.min(max_life) / 2.0).then(|| target.life_fraction())
    });
    Ok(heal.on_effect(move |sim, casting| {
        sim.heal(casting.subject(), life);
        vec![casting.subject()]
    }))
}
