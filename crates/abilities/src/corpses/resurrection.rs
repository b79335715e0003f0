//! Spells that stand corpses up again (O1): for their owners, or for a while for the caster.

use crate::prelude::*;
use gravefire_sim::{CorpseNeed, Ranking, SummonTerms, Take};

pub const ALL: &[Registration] = &[
    Registration::spell("AHre AIrs", "Resurrection", "resurrection", |row| load(row, None)).does("Brings the strongest corpses near the caster back to life, for their owners.").ours("If `DataB` is set they are invulnerable for `Dur`, or with none for good."),
    Registration::spell("AUan ACad AIan", "Animate Dead", "animatedead", animate).does("Makes the strongest corpses near the caster fight for it for a while.").ours("The animated keep their passive abilities. They give no aura, and cannot cast, build or gather. They have the caster's upgrades, or with `DataC` those of their former owner."),
    Registration::spell("Aast", "Ancestral Spirit", "ancestralspirit", ancestral_spirit).does("Brings the nearest dead Tauren back to life."),
    Registration::spell("AIrb", "Rebirth", ITEM_ORDER, rebirth).does("Brings the nearest corpse back to life, for the user.").ours("A rune does not know who dropped it, and its row has no range, so it looks within 600."),
];

const REBIRTH_RANGE: f32 = 600.0;

fn animate(row: &mut Loader<'_>) -> Loaded {
    let (lifetime, invulnerable) = (unless_endless(row.numbers.duration), row.flag("DataB")?);
    load(row, Some(SummonTerms { lifetime, invulnerable, reanimated: true, ..SummonTerms::default() }))
}

/// With no `terms`, a unit returns to its owner for good.
fn load(row: &Loader<'_>, terms: Option<SummonTerms>) -> Loaded {
    let (most, is_shielded) = (row.count("DataA")?, terms.is_none() && row.flag("DataB")?);
    let inherits = terms.is_some() && row.flag("DataC")?;
    let need = CorpseNeed::new(row.search_radius(), Ranking::HighestLevel, Take::UpTo(most));
    let corpses = Some(CorpseNeed { heroes: true, ..need });
    let raise = move |sim: &mut Sim, casting: &Casting<'_>, corpse: UnitId| {
        let former = sim.owner(corpse)?;
        stand_up(sim, casting, corpse, if terms.is_some() { casting.player() } else { former });
        if let Some(terms) = terms {
            sim.bind_summon(corpse, casting, SummonTerms { research_of: inherits.then_some(former), ..terms });
        } else if is_shielded {
            give(sim, casting, corpse, casting.buff().with(Statuses::INVULNERABLE));
        }
        Some(corpse)
    };
    Ok(Ability { corpses, ..Ability::default() }.on_effect(move |sim, casting| {
        sim.atomically(|sim| {
            casting.corpses.iter().take(most as usize).filter_map(|&id| raise(sim, casting, id)).collect()
        })
    }))
}

fn stand_up(sim: &mut Sim, casting: &Casting<'_>, corpse: UnitId, player: gravefire_base::PlayerId) {
    sim.record(|| TraceEvent::Revived { unit: casting.caster, ability: casting.row(), corpse, player });
    sim.revive(corpse, player);
    sim.tally(casting.player(), |figures| &mut figures.corpses_used);
}

fn ancestral_spirit(row: &mut Loader<'_>) -> Loaded {
    let [life, mana] = row.data(b"AB")?.map(f64::from);
    let need =
        CorpseNeed { tauren_only: true, ..CorpseNeed::new(row.search_radius(), Ranking::Nearest, Take::OneOrNamed) };
    let raise = move |sim: &mut Sim, casting: &Casting<'_>| {
        let id = *casting.corpses.first()?;
        stand_up(sim, casting, id, sim.owner(id)?);
        let stats = *sim.living(id)?.stats();
        sim.set_life(id, (f64::from(stats.max_life) * life).max(1.0));
        sim.set_mana(id, f64::from(stats.max_mana) * mana);
        Some(id)
    };
    Ok(Ability { corpses: Some(need), ..untargeted() }
        .on_effect(move |sim, casting| Vec::from_iter(sim.atomically(|sim| raise(sim, casting)))))
}

fn rebirth(_: &mut Loader<'_>) -> Loaded {
    let corpses = Some(CorpseNeed::new(REBIRTH_RANGE, Ranking::Nearest, Take::UpTo(1)));
    Ok(Ability { corpses, ..untargeted() }.on_effect(|sim, casting| {
        casting.corpses.iter().for_each(|&id| stand_up(sim, casting, id, casting.player()));
        casting.corpses.to_vec()
    }))
}
