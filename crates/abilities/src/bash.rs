//! Bash: now and then an attack does more damage, and stuns.

use crate::prelude::*;
use gravefire_sim::DamageFlags;

pub const BASH: Registration = Registration::passive(&[b"AHbh"], load);

fn load(row: &mut Loader<'_>) -> Loaded {
    let (percent, multiplier, bonus) = (row.amount("DataA")?, row.amount("DataB")?, row.amount("DataC")?);
    let (miss_chance, never_misses) = (row.amount("DataD")?, row.flag("DataE")?);
    let bash = Ability::default().on_attack(Holder::Owner, move |sim, casting, attack| {
        let units = sim.unit(casting.caster).zip(sim.living(attack.target));
        let is_allowed = |(owner, target)| {
            casting.numbers.targets.allows(sim.traits(owner, target)) && !sim.is_friend(owner, target)
        };
        if !units.is_some_and(is_allowed) || !chance(sim, percent) {
            return;
        } else if miss_chance > 0.0 && chance(sim, miss_chance * 100.0) {
            return attack.damage.amount = 0.0;
        }
        // The stock rows leave the multiplier at 0, which means that there is none.
        attack.damage.amount *= f64::from(if multiplier == 0.0 { 1.0 } else { multiplier });
        attack.damage.amount += f64::from(bonus);
        attack.damage.flags.set(DamageFlags::NEVER_MISSES, never_misses);
        attack.carry(casting);
    });
    Ok(bash.on_hit(|sim, casting, _| sim.stun(casting.subject(), sim.duration_on(casting.subject(), casting))))
}
