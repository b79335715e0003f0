//! Death Pact: kills an undead unit, and turns its life into the caster's life and mana.

use crate::prelude::*;
use gravefire_sim::DeathCause;

pub const DEATH_PACT: Registration = Registration::spell(&[b"AUdp"], ("deathpact", 852223), load);

fn load(row: &mut Loader<'_>) -> Loaded {
    // Both are shares of the life that the victim has left.
    let (mana_share, life_share) = (f64::from(row.amount("DataA")?), f64::from(row.amount("DataB")?));
    let pact = Ability { aim: Aim::Unit, ..Ability::default() }
        .check(move |_, caster| if mana_share > 0.0 { Ok(()) } else { caster.check_hurt() })
        .check_target(|_, caster, target| {
            if target.unit_type().undead && target.id != caster.id { Ok(()) } else { Err(Refusal::BadTarget) }
        });
    Ok(pact.on_effect(move |sim, casting| {
        let victim = casting.subject();
        let life = sim.living(victim).map_or(0.0, Unit::life);
        sim.kill(victim, DeathCause::Sacrificed);
        sim.add_mana(casting.caster, life * mana_share);
        sim.heal(casting.caster, life * life_share);
        vec![victim]
    }))
}
