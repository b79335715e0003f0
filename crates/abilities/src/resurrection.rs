//! Spells that stand the strongest corpses up again (O1): Resurrection for their owners, Animate Dead for the caster.

use crate::prelude::*;
use gravefire_sim::{CorpseNeed, Ranking, SummonTerms, Take};

pub const RESURRECTION: Registration =
    Registration::spell(&[b"AHre", b"AIrs"], ("resurrection", 852094), |row| load(row, None));

pub const ANIMATE_DEAD: Registration =
    Registration::spell(&[b"AUan", b"ACad", b"AIan"], ("animatedead", 852217), |row| {
        let lifetime = Some(row.numbers.duration).filter(|&duration| duration > Millis::ZERO);
        load(
            row,
            Some(SummonTerms { lifetime, invulnerable: row.flag("DataB")?, reanimated: true, dies_with_caster: false }),
        )
    });

/// With no `terms`, a unit returns to its owner for good.
fn load(row: &Loader<'_>, terms: Option<SummonTerms>) -> Loaded {
    let (radius, ranking, most) = (row.search_radius(), Ranking::HighestLevel, row.count("DataA")?);
    let corpses = Some(CorpseNeed { radius, ranking, take: Take::UpTo(most), heroes: true, lying_only: false });
    let raise = move |sim: &mut Sim, casting: &Casting<'_>, corpse: UnitId| {
        let caster_owner = sim.owner(casting.caster)?;
        let player = if terms.is_some() { caster_owner } else { sim.owner(corpse)? };
        sim.record(|| TraceEvent::Revived { unit: casting.caster, ability: casting.row(), corpse, player });
        sim.revive(corpse, player);
        sim.tally(caster_owner, |figures| &mut figures.corpses_used);
        if let Some(terms) = terms {
            sim.bind_summon(corpse, casting, terms);
        }
        Some(corpse)
    };
    Ok(Ability { corpses, ..Ability::default() }.on_effect(move |sim, casting| {
        sim.atomically(|sim| {
            casting.corpses.iter().take(most as usize).filter_map(|&id| raise(sim, casting, id)).collect()
        })
    }))
}
