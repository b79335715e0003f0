//! Root: an Ancient is a building in its alternate form (F14), until it pulls itself up and walks.

use crate::economy::{bystanders, release_mine};
use crate::prelude::*;
use gravefire_data::rules::Rooting;
use gravefire_sim::Outline;

pub const ROOT: Registration = Registration::spell("Aroo", "Root", "root", load)
    .does("Its owner starts rooted. Uprooted, it walks, has other weapons and armour, and makes and takes in nothing.")
    .ours("The change takes `Dur`, either way. It cannot be uprooted while it has a queue. It is a building throughout, and burns as one.");

/// Where an Ancient would stand, and who would have to make way.
fn survey(store: &Store, ancient: &Unit, at: Vec2) -> Result<(Outline, Vec<UnitId>), Refusal> {
    let (own_type, is_seen) = (ancient.unit_type(), store.sees(ancient.owner(), at));
    let site = store.check_site((!is_seen).then_some(ancient.owner()), own_type, at)?;
    let outline = Outline::of(site, own_type.footprint.as_deref(), own_type.collision);
    Ok((outline, if is_seen { bystanders(store, ancient, outline)? } else { Vec::new() }))
}

fn load(row: &mut Loader<'_>) -> Loaded {
    let byte = |column| row.count(column).map(|number| number.min(u8::MAX.into()) as u8);
    let rooted = Rooting { is_rooted: true, weapons: byte("DataA")?, armor_type: None, turns: row.flag("DataC")? };
    let armor_type = row.fields.record.number(&row.fields.column("DataD"))?.and(Some(byte("DataD")?));
    let uprooted = Rooting { is_rooted: false, weapons: byte("DataB")?, armor_type, turns: true };
    let own_row = row.row;
    row.numbers.casting_time += row.numbers.duration;
    let stand = |sim: &mut Sim, id, rooting| sim.change_type(id, |changes| changes.rooting = rooting);

    let root =
        Ability { is_uninterruptible: true, roles: Roles { takes_root: true, ..Roles::default() }, ..at_point() };
    let root =
        root.toggles(|unit| !unit.is_uprooted()).check_caster(|unit| require(unit.is_uprooted(), Refusal::NotNow));
    let root = root.check_point(|store, unit, at| survey(store, unit, at).map(drop)).on_effect(move |sim, casting| {
        let found = sim.living(casting.caster).zip(centre_of(sim, casting)).map(|(unit, at)| survey(sim, unit, at));
        let (id, Some(Ok((outline, bystanders)))) = (casting.caster, found) else { return Vec::new() };
        sim.atomically(|sim| {
            sim.drop_orders(id, true);
            sim.set_position(id, outline.centre);
            sim.set_facing(id, sim.rules().constants.economy.building_facing);
            stand(sim, id, Some(rooted));
            bystanders.into_iter().filter(|&other| other != id).for_each(|other| sim.free_from(other, outline));
        });
        Vec::new()
    });
    let root = root.on_turn_off(move |sim, casting| {
        if !sim.is_producing(casting.caster) {
            sim.atomically(|sim| {
                stand(sim, casting.caster, Some(uprooted));
                release_mine(sim, casting.caster);
            });
        }
    });
    let undo = row.rules.abilities.get(own_row).and_then(|it| it.undo_order.clone()).unwrap_or("unroot".into());
    let root = root.on_order(move |store, unit, order| {
        (order.name == undo && store.is_producing(unit.id)).then_some(Err(Refusal::NotNow))
    });
    let root = root.on_start(move |sim, casting| {
        let walks = sim.unit(casting.caster).is_some_and(Unit::is_uprooted);
        stand(sim, casting.caster, Some(if walks { uprooted } else { rooted }));
    });
    // Maps take the row from an uprooted building so that it walks for good.
    Ok(root.on_stop(move |sim, casting| {
        if sim.unit(casting.caster).is_some_and(|unit| unit.ability(own_row).is_none() && !unit.is_uprooted()) {
            stand(sim, casting.caster, None);
        }
    }))
}
