//! The Meat Wagon (W1 to W4): its hold, loading and unloading it, and Exhume, which fills it.

use crate::prelude::*;
use gravefire_sim::{CorpseNeed, Ranking, Take};

pub const ALL: &[Registration] = &[
    Registration::passive("Amtc", "Corpse Hold", |row| {
        Ok(Ability { corpse_capacity: row.stock("DataA")?, ..passive() })
    })
    .does("Has room for corpses, which do not decay in it."),
    Registration::spell("Amel", "Get Corpse", "loadcorpse", load).with_autocast().does("Loads the nearest corpse."),
    Registration::spell("Amed", "Drop Corpses", "unloadcorpse", unload).does("Sets down all that is in the hold."),
    Registration::passive("Aexh", "Exhume Corpses", exhume).does("Adds a corpse to the hold now and then."),
];

fn unload(_: &mut Loader<'_>) -> Loaded {
    let unload = untargeted().check_caster(|wagon| require(!wagon.cargo.is_empty(), Refusal::HoldEmpty));
    Ok(unload.on_effect(|sim, casting| sim.unload_all(casting.caster)))
}

fn has_room(store: &Store, wagon: &Unit) -> bool {
    wagon.cargo.len() < store.capacity(wagon, |ability| ability.corpse_capacity) as usize
}

fn load(row: &mut Loader<'_>) -> Loaded {
    let (radius, ranking, take) = (row.search_radius(), Ranking::Nearest, Take::OneOrNamed);
    let corpses = Some(CorpseNeed { heroes: true, lying_only: true, ..CorpseNeed::new(radius, ranking, take) });
    let load = Ability { corpses, ..Ability::default() };
    let load = load.check(|store, wagon| if has_room(store, wagon) { Ok(()) } else { Err(Refusal::HoldFull) });
    Ok(load.on_effect(|sim, casting| {
        if let Some(player) = sim.owner(casting.caster) {
            sim.tally(player, |figures| &mut figures.wagon_loads);
        }
        casting.corpses.iter().copied().filter(|&corpse| sim.load(casting.caster, corpse)).collect()
    }))
}

/// It stops while the hold has `DataA` corpses, of any type.
fn exhume(row: &mut Loader<'_>) -> Loaded {
    let (pulse, kind, stock) = (row.interval("Dur")?, row.required_unit_type("UnitID"), row.stock("DataA")?);
    Ok(Ability { pulse, ..Ability::default() }.on_timer(move |sim, casting| {
        sim.atomically(|sim| {
            let wants =
                |wagon: &&Unit| wagon.cargo.len() < stock as usize && has_room(sim, wagon) && wagon.holder().is_none();
            let wagon = sim.living(casting.caster).filter(wants)?;
            let corpse = sim.create_corpse(kind?, wagon.owner(), sim.position(wagon), wagon.facing)?;
            sim.stow(casting.caster, corpse);
            sim.record(|| TraceEvent::CorpseMade { unit: casting.caster, ability: casting.row(), corpse });
            Some(())
        });
    }))
}
