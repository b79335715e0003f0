//! Holy Light and Death Coil. Each heals one kind of friend, and hurts the other kind of enemy for half as much.

use crate::prelude::*;

pub const HOLY_LIGHT: Registration = Registration::spell(&[b"AHhb"], ("holybolt", 852092), |row| load(row, false));
pub const DEATH_COIL: Registration = Registration::spell(&[b"AUdc"], ("deathcoil", 852222), |row| load(row, true));

fn load(row: &Loader<'_>, heals_undead: bool) -> Loaded {
    let (life, heals) =
        (f64::from(row.amount("DataA")?), move |target: &Unit| target.unit_type().undead == heals_undead);
    let bolt = Ability { aim: Aim::Unit, ..Ability::default() }.check_target(move |store, caster, target| {
        match (heals(target), store.is_friend(caster, target)) {
            (true, true) => target.check_hurt(),
            (false, false) if !target.has(Statuses::INVULNERABLE) => Ok(()),
            _ => Err(Refusal::BadTarget),
        }
    });
    Ok(bolt.on_effect(move |sim, casting| {
        let target = casting.subject();
        if sim.unit(target).is_some_and(heals) {
            sim.heal(target, life);
        } else {
            sim.deal_damage(target, Damage::spell(casting.caster, life / 2.0));
        }
        vec![target]
    }))
}
