//! Wind Walk: the caster speeds up, walks through others and fades from sight, until it attacks or casts.

use crate::prelude::*;
use gravefire_sim::DamageFlags;

pub const WIND_WALK: Registration = Registration::spell(&[b"AOwk"], ("windwalk", 852129), load);

fn load(row: &mut Loader<'_>) -> Loaded {
    let (fade_time, speed) = (Millis::from_seconds(row.amount("DataA")?.into()), row.amount("DataB")?);
    let (backstab, never_misses) = (f64::from(row.amount("DataC")?), row.flag("DataD")?);
    let (modifiers, statuses) = (vec![(Stat::SpeedShare, speed)], Statuses::NO_COLLISION);
    let buff = BuffRules { modifiers, statuses, tags: BuffTags::POSITIVE, ..BuffRules::default() };
    let walk = Ability { is_instant: true, buff, ..Ability::default() }
        .on_effect(move |sim, casting| {
            sim.set_ability_timer(casting.caster, casting.row(), fade_time);
            crate::stat_buff::give_buff(sim, casting)
        })
        .on_timer(|sim, casting| {
            let mut faded = casting.buff();
            faded.statuses = Statuses::INVISIBLE;
            if sim.unit(casting.caster).is_some_and(|unit| unit.has_buff(faded.id)) {
                sim.add_buff(casting.caster, faded, None);
            }
        })
        .on_cast(Holder::Bearer, |sim, casting| sim.remove_buff(casting.subject(), casting.buff().id));
    Ok(walk.on_attack(Holder::Bearer, move |sim, casting, attack| {
        if sim.unit(casting.subject()).is_some_and(|unit| unit.has(Statuses::INVISIBLE)) {
            attack.damage.amount += backstab;
            attack.damage.flags.set(DamageFlags::NEVER_MISSES, never_misses);
        }
        sim.remove_buff(casting.subject(), casting.buff().id);
    }))
}
