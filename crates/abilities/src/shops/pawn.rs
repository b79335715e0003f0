//! Selling an item back.

use super::readable;
use super::selling::price_of;
use crate::prelude::*;
use gravefire_sim::EventKind;

pub const PAWN: Registration = Registration::passive("Apit", "Buy Items", load)
    .does("Pays `PawnItemRate` of the price for a `pawnable` item that it is brought, less the share of its charges that are spent.");

fn load(row: &mut Loader<'_>) -> Loaded {
    let rate = f64::from(row.constant("PawnItemRate")?);
    Ok(passive().on_item_offered(move |sim, casting, seller, id| {
        let (&item, player) = sim.item(id).zip(sim.owner(seller)).ok_or(Refusal::NoItem)?;
        let record = sim.rules().tables.get(ObjectKind::Item, item.kind).ok_or(Refusal::NoItem)?;
        require(item.terms.pawnable.unwrap_or(readable(record.flag("pawnable"))?), Refusal::NotOffered)?;
        let (price, uses) = (price_of(record)?, readable(record.count("uses"))?);
        sim.notify_item(EventKind::ItemPawned, seller, id, Some(casting.caster));
        sim.remove_item(id);
        sim.refund(player, price, rate * if uses > 0 { f64::from(item.charges) / f64::from(uses) } else { 1.0 });
        Ok(())
    }))
}
