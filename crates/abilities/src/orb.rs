//! Orbs, which add to their bearer's damage and give each attack an effect: fire that splashes, or frost that slows.

use crate::prelude::*;
use gravefire_sim::DamageFlags;

pub const ORB_OF_FIRE: Registration = Registration::passive(&[b"AIfb"], |row| {
    let amount = f64::from(row.amount("DataA")?);
    Ok(orb(row)?.on_hit(move |sim, casting, hit| {
        let Some(centre) = target_point(sim, casting) else { return };
        for id in targets_in_area(sim, casting, centre) {
            let is_enemy =
                sim.owner(casting.caster).zip(sim.owner(id)).is_some_and(|(one, other)| sim.are_enemies(one, other));
            if is_enemy && id != casting.subject() {
                sim.deal_damage(id, Damage { amount, flags: DamageFlags::SPLASH, ..hit });
            }
        }
    }))
});

pub const ORB_OF_FROST: Registration = Registration::passive(&[b"AIob"], |row| {
    let modifiers = vec![
        (Stat::SpeedShare, -row.constant("FrostMoveSpeedDecrease")?),
        (Stat::AttackSpeed, -row.constant("FrostAttackSpeedDecrease")?),
    ];
    let buff = BuffRules { modifiers, tags: BuffTags::MAGIC | BuffTags::NEGATIVE, ..BuffRules::default() };
    Ok(Ability { buff, ..orb(row)? }.on_hit(|sim, casting, _| sim.add_spell_buff(casting.subject(), casting)))
});

/// The effect is only for a victim that the row's mask allows.
fn orb(row: &Loader<'_>) -> Loaded {
    let orb = Ability { modifiers: vec![(Stat::Damage, row.amount("DataA")?)], ..Ability::default() };
    Ok(orb.on_attack(Holder::Owner, |sim, casting, attack| {
        let units = sim.unit(casting.caster).zip(sim.unit(attack.target));
        if units.is_some_and(|(bearer, victim)| casting.numbers.targets.allows(sim.traits(bearer, victim))) {
            attack.carry(casting);
        }
    }))
}
