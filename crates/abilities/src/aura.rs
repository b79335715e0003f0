//! Auras, which keep a buff on everyone near their owner: Devotion Aura and Unholy Aura.

use crate::prelude::*;
use gravefire_sim::{Buff, Modifier};

pub const DEVOTION_AURA: Registration = Registration::passive(&[b"AHad"], |row| {
    let stat = if row.flag("DataB")? { Stat::ArmorShare } else { Stat::Armor };
    aura(row, vec![(stat, row.amount("DataA")?)])
});

pub const UNHOLY_AURA: Registration = Registration::passive(&[b"AUau"], |row| {
    let stat = if row.flag("DataC")? { Stat::LifeRegenerationShare } else { Stat::LifePerSecond };
    aura(row, vec![(Stat::SpeedShare, row.amount("DataA")?), (stat, row.amount("DataB")?)])
});

const RENEWAL: Millis = Millis(500);
/// How long the buff outlasts the last renewal.
const LINGER: Millis = Millis(2000);

fn aura(row: &Loader<'_>, modifiers: Vec<Modifier>) -> Loaded {
    let (radius, buff) = (row.search_radius(), BuffRules { modifiers, tags: BuffTags::AURA, ..BuffRules::default() });
    Ok(Ability { pulse: Some(RENEWAL), buff, ..Ability::default() }.on_timer(move |sim, casting| {
        let Some(owner) = sim.living(casting.caster).filter(|owner| owner.carrier().is_none()) else { return };
        let near = sim.living_within(sim.position(owner), radius).into_iter();
        let reached = near.filter(|unit| casting.numbers.targets.allows(sim.traits(owner, unit))).map(|unit| unit.id);
        let (reached, buff): (Vec<UnitId>, _) = (reached.collect(), casting.buff());
        // The row's own id marks the owner, who wears its target art.
        if buff.id != casting.row() {
            sim.add_buff(casting.caster, Buff::new(casting.row()).tagged(BuffTags::AURA), Some(LINGER));
        }
        reached.into_iter().for_each(|id| sim.add_buff(id, buff.clone(), Some(LINGER)));
    }))
}
