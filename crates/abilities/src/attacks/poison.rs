//! Attacks that leave harm behind in their victim.

use super::on_each_hit;
use crate::prelude::*;
use gravefire_data::rules::AttackType;

pub const ALL: &[Registration] = &[
    Registration::passive("Aven Apoi Apo2", "Poison", |row| poisonous(row, on_each_hit(), b"ACBD")).does("Attacks poison the victim.").ours("Where `DataD` lets it stack, it counts once for each unit with the row that is attacking the victim. Without the flag for it, poison does not kill."),
    Registration::passive("Aspo", "Slow Poison", |row| poisonous(row, on_each_hit(), b"ABCD")).does("Attacks poison and slow the victim."),
    Registration::passive("Afra Afrb", "Frost Attack", chill).does("Attacks chill all whom they hit."),
    Registration::passive("Afrz", "Freezing Breath", freeze).does("Attacks freeze buildings, which then neither work nor can be repaired."),
    Registration::passive("Acor", "Corrosive Breath", corrosion).does("Attacks go on hurting a building for a while.").ours("`DataA` takes effect as the editor labels it, though the tooltip tells of no such harm."),
    Registration::passive("Aliq", "Liquid Fire", liquid_fire).does("Attacks set a building alight: it is hurt, slowed and cannot be repaired."),
];

// The bits of a column of stacking flags.
const DAMAGE_STACKS: u32 = 1;
const SLOWING_STACKS: u32 = 0b110;
const KILLS: u32 = 1 << 3;
/// How far off an attacker can be and still add to a stack.
const STACK_RANGE: f32 = 1200.0;

/// How many times a buff counts on its bearer.
fn stacks(store: &Store, casting: &Casting<'_>) -> f32 {
    let near = centre_of(store, casting).map(|at| store.living_within(at, STACK_RANGE)).unwrap_or_default();
    let adds = |unit: &&Unit| unit.opponent() == Some(casting.subject()) && unit.ability(casting.row()).is_some();
    near.into_iter().filter(adds).count().max(1) as f32
}

/// Gives the ability's buff to the victim of a hit.
pub(super) fn afflict(sim: &mut Sim, casting: &Casting<'_>, flags: u32) {
    let mut buff = casting.buff();
    buff.faded = if flags & SLOWING_STACKS != 0 { 1.0 - stacks(sim, casting) } else { 0.0 };
    give(sim, casting, casting.subject(), buff);
}

/// `letters` are the columns of the damage a second, the two kinds of slowing, and the flags.
pub(crate) fn poisonous(row: &Loader<'_>, ability: Ability, letters: &[u8; 4]) -> Loaded {
    let [damage, speed, attack_speed, flags] = row.data(letters)?;
    let flags = flags as u32;
    let ability = ability.with_buff(physical(slowing(speed, attack_speed)).pulsing(SECOND));
    Ok(ability.on_hit(move |sim, casting, _| afflict(sim, casting, flags)).on_buff_pulse(move |sim, casting| {
        let damage = f64::from(if flags & DAMAGE_STACKS != 0 { damage * stacks(sim, casting) } else { damage });
        let spared = sim.living(casting.subject()).filter(|_| flags & KILLS == 0);
        let most = spared.map_or(f64::MAX, |unit| (unit.life() - 1.0) / frailty(sim, unit));
        hurt(sim, casting, casting.subject(), damage.min(most));
    }))
}

/// How many times its amount a spell's damage may take from a unit.
fn frailty(store: &Store, unit: &Unit) -> f64 {
    let (constants, kind) = (&store.rules().constants, AttackType::Spells);
    let ethereal = constants.ethereal_damage.get(kind as usize).filter(|_| unit.has(Statuses::ETHEREAL));
    f64::from((constants.damage_factor(kind, unit.unit_type().armor_type, 0.0) * ethereal.unwrap_or(&1.0)).max(1.0))
}

/// Its buff goes to whoever the attack hits or splashes, if the row's mask allows.
fn splashing(buff: BuffRules) -> Ability {
    let ability = Ability { hits_splashed: true, ..passive() }
        .with_buff(buff)
        .on_attack(Holder::Owner, |_, it, attack| attack.carry(it));
    ability.on_hit(|sim, casting, _| {
        if sim.living(casting.subject()).is_some_and(|victim| is_foe(sim, casting, victim)) {
            give_buff(sim, casting, casting.subject());
        }
    })
}

fn chill(row: &mut Loader<'_>) -> Loaded {
    Ok(splashing(frost(row)?))
}

fn freeze(_: &mut Loader<'_>) -> Loaded {
    let ability = splashing(physical([]).with(Statuses::STUNNED | Statuses::NO_REPAIR).pulsing(GLANCE));
    Ok(ability.on_buff_pulse(|sim, casting| sim.delay_production(casting.subject(), GLANCE)))
}

fn corrosion(row: &mut Loader<'_>) -> Loaded {
    Ok(splashing(physical([])).hurts_each(SECOND, row.amount("DataA")?))
}

fn liquid_fire(row: &mut Loader<'_>) -> Loaded {
    let ([damage, speed, attack_speed], allows_repair) = (row.data(b"ABC")?, row.flag("DataD")?);
    let buff = physical(slowing(speed, attack_speed)).with(if allows_repair {
        Statuses::empty()
    } else {
        Statuses::NO_REPAIR
    });
    Ok(splashing(buff).hurts_each(SECOND, damage))
}
