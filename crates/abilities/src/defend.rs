//! Defend: a stance that trades speed for shelter from piercing attacks, and turns some back on the shooter.

use crate::prelude::*;
use gravefire_data::rules::AttackType;
use gravefire_sim::DamageFlags;

pub const DEFEND: Registration = Registration::spell(&[b"Adef"], ("defend", 852055), load);

fn load(row: &mut Loader<'_>) -> Loaded {
    // The shares are of the damage that gets through.
    let (pierce_share, magic_share) = (row.factor("DataA")?, row.factor("DataE")?);
    let (deflection_percent, deflected_share) = (row.amount("DataF")?, row.amount("DataG")?);
    let modifiers = vec![
        (Stat::SpeedShare, -row.amount("DataC")?),
        (Stat::AttackSpeed, -row.amount("DataD")?),
        (Stat::DamageShare, row.factor("DataB")? - 1.0),
    ];
    let (stance, buff) = (row.row, BuffRules { modifiers, animation_word: Some("defend"), ..BuffRules::default() });
    let defend = Ability { is_instant: true, buff, ..Ability::default() }
        .toggles(move |_, unit| unit.has_buff(stance))
        .on_turn_off(move |sim, casting| sim.remove_buff(casting.caster, stance))
        .on_effect(move |sim, casting| {
            sim.add_buff(casting.caster, casting.buff_named(stance), None);
            Vec::new()
        });
    Ok(defend.on_incoming_damage(Holder::Bearer, move |sim, casting, damage| {
        let share = match damage.attack_type {
            _ if damage.flags.contains(DamageFlags::REFLECTED) => 1.0,
            AttackType::Pierce if chance(sim, deflection_percent) => {
                // A tower's arrow is turned aside, and not back.
                if sim.living(damage.source).is_some_and(|shooter| !shooter.unit_type().building) {
                    let flags = DamageFlags::REFLECTED | DamageFlags::RANGED;
                    sim.deal_damage(damage.source, Damage { source: casting.subject(), flags, ..*damage });
                }
                deflected_share
            }
            AttackType::Pierce => pierce_share,
            AttackType::Magic | AttackType::Spells => magic_share,
            _ => 1.0,
        };
        damage.amount *= f64::from(share);
    }))
}
