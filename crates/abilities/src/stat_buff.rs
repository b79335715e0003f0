//! Spells that change one unit's numbers for a while: Cripple and Unholy Frenzy.

use crate::prelude::*;
use gravefire_sim::Modifier;

pub const CRIPPLE: Registration = Registration::spell(&[b"Acri"], ("cripple", 852189), |row| {
    let modifiers = vec![
        (Stat::SpeedShare, -row.amount("DataA")?),
        (Stat::AttackSpeed, -row.amount("DataB")?),
        (Stat::DamageShare, -row.amount("DataC")?),
    ];
    stat_buff(modifiers, BuffTags::NEGATIVE)
});

pub const UNHOLY_FRENZY: Registration = Registration::spell(&[b"Auhf"], ("unholyfrenzy", 852209), |row| {
    stat_buff(
        vec![(Stat::AttackSpeed, row.amount("DataA")?), (Stat::LifePerSecond, -row.amount("DataB")?)],
        BuffTags::POSITIVE,
    )
});

fn stat_buff(modifiers: Vec<Modifier>, tags: BuffTags) -> Loaded {
    let buff = BuffRules { modifiers, tags: tags | BuffTags::MAGIC, ..BuffRules::default() };
    Ok(Ability { aim: Aim::Unit, buff, ..Ability::default() }.on_effect(give_buff))
}

/// The effect of any spell that only gives its buff, to its target or else to its caster.
pub fn give_buff(sim: &mut Sim, casting: &Casting<'_>) -> Vec<UnitId> {
    sim.add_spell_buff(casting.subject(), casting);
    vec![casting.subject()]
}
