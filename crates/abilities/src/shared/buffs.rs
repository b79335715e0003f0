//! The usual kinds of buff, and what their hooks ask.

use crate::prelude::*;

/// The buff of every kind of frost, for a row whose own `BuffID` is another.
pub const FROST: ObjectId = ObjectId::new(b"Bfro");

/// Magic that a friend is glad of.
pub fn helpful(modifiers: impl Into<Vec<Modifier>>) -> BuffRules {
    BuffRules { modifiers: modifiers.into(), tags: BuffTags::MAGIC | BuffTags::POSITIVE, ..BuffRules::default() }
}

/// Magic that immunity stops and a dispel lifts.
pub fn harmful(modifiers: impl Into<Vec<Modifier>>) -> BuffRules {
    BuffRules { tags: BuffTags::MAGIC | BuffTags::NEGATIVE, ..helpful(modifiers) }
}

/// Harm that is no magic, such as a net or a poison.
pub fn physical(modifiers: impl Into<Vec<Modifier>>) -> BuffRules {
    BuffRules { tags: BuffTags::PHYSICAL | BuffTags::NEGATIVE, ..helpful(modifiers) }
}

/// A state of the unit's own, which no dispel ends.
pub fn innate(modifiers: impl Into<Vec<Modifier>>) -> BuffRules {
    BuffRules { tags: BuffTags::POSITIVE, ..helpful(modifiers) }
}

/// The shares that are taken off a unit's speed and its speed of attack.
pub fn slowing(speed: f32, attack_speed: f32) -> Vec<Modifier> {
    vec![(Stat::SpeedShare, -speed), (Stat::AttackSpeed, -attack_speed)]
}

pub fn frost(row: &Loader<'_>) -> Result<BuffRules, Problem> {
    Ok(harmful(slowing(row.constant("FrostMoveSpeedDecrease")?, row.constant("FrostAttackSpeedDecrease")?)))
}

pub trait BuffBuilder {
    fn with(self, statuses: Statuses) -> Self;
    fn pulsing(self, period: Millis) -> Self;
}

impl BuffBuilder for BuffRules {
    fn with(self, statuses: Statuses) -> Self {
        Self { statuses: self.statuses | statuses, ..self }
    }

    fn pulsing(self, period: Millis) -> Self {
        Self { pulse: Some(period.max(STEP)), ..self }
    }
}

pub trait AbilityBuilder {
    fn with_buff(self, buff: BuffRules) -> Self;
    /// Its next part.
    fn and_buff(self, buff: BuffRules) -> Self;
    /// Its whole effect is to give this buff to its target, or else to its caster.
    fn gives(self, buff: BuffRules) -> Self;
    /// Its buff hurts the bearer at the end of each period.
    fn hurts_each(self, period: Millis, amount: f32) -> Self;
    /// The bearer of its buff misses this share of its attacks.
    fn misses(self, share: f32) -> Self;
    /// It autocasts on the nearest friend that is fighting and lacks the buff.
    fn autocasts_in_fights(self, buff: ObjectId) -> Self;
    /// It autocasts on the nearest enemy that lacks the buff: on any, or only when it or the caster is fighting.
    fn autocasts_on_enemies(self, buff: ObjectId, on_any: bool) -> Self;
}

impl AbilityBuilder for Ability {
    fn with_buff(self, buff: BuffRules) -> Self {
        Self { buff, ..self }
    }

    fn and_buff(mut self, buff: BuffRules) -> Self {
        self.more_buffs.push(buff);
        self
    }

    fn gives(self, buff: BuffRules) -> Self {
        self.with_buff(buff).on_effect(on_subject(give_buff))
    }

    fn hurts_each(mut self, period: Millis, amount: f32) -> Self {
        self.buff.pulse = (amount > 0.0).then_some(period.max(STEP));
        self.on_buff_pulse(move |sim, casting| hurt(sim, casting, casting.subject(), amount))
    }

    fn misses(self, share: f32) -> Self {
        self.on_attack(Holder::Bearer, move |sim, _, attack| {
            if share > 0.0 && chance(sim, share * 100.0) {
                attack.damage.flags |= DamageFlags::MISSED;
            }
        })
    }

    fn autocasts_in_fights(self, buff: ObjectId) -> Self {
        self.urgency(move |store, caster, target| {
            (target.opponent().is_some() && !target.has_buff(buff)).then(|| store.gap(caster, target).into())
        })
    }

    fn autocasts_on_enemies(self, buff: ObjectId, on_any: bool) -> Self {
        Self { autocasts_on_enemies: true, ..self }.urgency(move |store, caster, target| {
            let is_due = on_any || caster.opponent().is_some() || target.opponent().is_some();
            (is_due && !target.has_buff(buff)).then(|| store.gap(caster, target).into())
        })
    }
}

pub fn give_buff(sim: &mut Sim, casting: &Casting<'_>, id: UnitId) {
    sim.add_spell_buff(id, casting);
}

/// The same for a buff that the ability has made ready.
pub fn give(sim: &mut Sim, casting: &Casting<'_>, id: UnitId, buff: Buff) {
    sim.add_buff(id, buff, unless_endless(sim.duration_on(id, casting)));
}

/// Shows a buff that does nothing on a unit, until just after the next pulse of whatever is acting on it.
pub fn label(sim: &mut Sim, id: UnitId, buff: Option<ObjectId>, period: Millis) {
    // A buff of that id that does something must not be replaced.
    let is_idle = |held: &Buff| held.source.is_none() && held.statuses.is_empty();
    let is_free = |&buff: &ObjectId| sim.unit(id).and_then(|unit| unit.buff(buff)).is_none_or(is_idle);
    if let Some(buff) = buff.filter(is_free) {
        sim.add_buff(id, Buff::new(buff).tagged(BuffTags::AURA), Some(period + STEP));
    }
}

/// In a buff's hook, that buff.
pub fn borne<'a>(store: &'a Store, casting: &Casting<'_>) -> Option<&'a Buff> {
    store.unit(casting.subject())?.buff(casting.buff_id())
}

pub fn edit_borne(sim: &mut Sim, casting: &Casting<'_>, change: impl FnOnce(&mut Buff)) {
    sim.edit_buff(casting.subject(), casting.buff_id(), change);
}

/// Adds to what the buff remembers, and gives the sum.
pub fn add_to_borne(sim: &mut Sim, casting: &Casting<'_>, more: f64) -> Option<f64> {
    edit_borne(sim, casting, |buff| buff.amount += more);
    Some(borne(sim, casting)?.amount)
}

pub fn remove_borne(sim: &mut Sim, casting: &Casting<'_>) {
    sim.remove_buff(casting.subject(), casting.buff_id());
}

/// Whether a unit has a buff from any ability with this code.
pub fn has_buff_from(store: &Store, id: UnitId, code: &[u8; 4]) -> bool {
    let sources = store.unit(id).into_iter().flat_map(|unit| &unit.buffs).filter_map(|buff| buff.source.as_ref());
    sources.filter_map(|source| store.rules().abilities.get(source.row)).any(|row| &row.code.0 == code)
}

pub fn is_magic(buff: &Buff) -> bool {
    buff.all_tags().contains(BuffTags::MAGIC)
}

pub fn is_curse(buff: &Buff) -> bool {
    buff.all_tags().contains(BuffTags::MAGIC | BuffTags::NEGATIVE)
}

pub fn is_blessing(buff: &Buff) -> bool {
    buff.all_tags().contains(BuffTags::MAGIC | BuffTags::POSITIVE)
}

/// Whether damage is a spell's or a magic weapon's.
pub fn is_magic_damage(damage: &Damage) -> bool {
    use gravefire_data::rules::AttackType::{Magic, Spells};
    damage.attack_type == Magic || (damage.attack_type == Spells && damage.damage_type != DamageType::IgnoresArmor)
}

/// Hurts a unit only if it is a summon. That undoes the summoning, so immunity to magic is no help.
pub fn hurt_if_summoned(sim: &mut Sim, casting: &Casting<'_>, id: UnitId, amount: f32) {
    if amount > 0.0 && sim.living(id).is_some_and(Unit::is_summoned) {
        sim.deal_damage(id, Damage { damage_type: DamageType::Universal, ..casting.damage(amount) });
    }
}

/// In a buff's hook, how much of the row's duration has passed, from 0 to 1. `None` for a buff with no end.
pub fn share_passed(sim: &Sim, casting: &Casting<'_>) -> Option<f32> {
    let (left, length) =
        (borne(sim, casting)?.remaining(sim.time())?, unless_endless(sim.duration_on(casting.subject(), casting))?);
    Some((length - left).seconds_f32() / length.seconds_f32())
}
